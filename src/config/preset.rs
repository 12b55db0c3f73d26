//! Intents that every bot needs, with examples built in.

use std::collections::BTreeMap;

use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::Deserialize;

use crate::packs::Pack;
use crate::text::exact_key;

/// Built-in examples for an intent, beside any of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Deserialize, serde::Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Preset {
    Yes,
    No,
    Cancel,
    Help,
    Repeat,
    Greet,
    Thanks,
    Goodbye,
    Human,
}

/// The `presets` part of a language pack.
pub type PresetExamples = BTreeMap<Preset, Vec<String>>;

/// The examples of all the packs together. Of two that are the same, the first stays.
pub fn examples(packs: &[Pack]) -> PresetExamples {
    let mut all = PresetExamples::new();
    let mut seen = FxHashSet::default();
    let parts = packs.iter().filter_map(|pack| pack.part("presets"));
    // The loader has reported any fault.
    for (preset, texts) in parts.flat_map(|part| part.decode::<PresetExamples>(&mut Vec::new())) {
        all.entry(preset).or_default().extend(texts.into_iter().filter(|text| seen.insert(exact_key(text))));
    }
    all
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_language_has_every_preset_and_no_example_is_under_two() {
        for pack in Pack::codes().filter_map(Pack::built_in) {
            let mut problems = Vec::new();
            let written: PresetExamples = pack.part("presets").unwrap().decode(&mut problems);
            assert_eq!((written.len(), problems), (9, Vec::new()), "{}", pack.tag);
            assert_eq!(examples(&[pack]), written);
        }
    }
}
