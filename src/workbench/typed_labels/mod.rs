//! Labels of typed slots that a spreadsheet has rewritten, such as `5/3/2030`, `9:00:00 AM` or `1,200.00`.

mod dates;
mod numbers;

use std::path::PathBuf;

use rustc_hash::{FxHashMap, FxHashSet};

use super::corpus::Corpus;
use crate::config::Project;
use crate::values::ValueType;
use crate::yaml::TextOr;

/// Reads a label in one of two styles: the day or the month first, a decimal comma or a point.
type Reader = fn(&str, bool) -> Option<String>;

/// Writes these labels as the slots give their values.
pub fn standardise(corpus: &mut Corpus, project: &Project) {
    let locale = project.locale;
    let temporal = slots_of(project, &[ValueType::Date, ValueType::Time, ValueType::Datetime]);
    rewrite(corpus, &temporal, dates::standard_form, locale.is_day_first);
    rewrite(corpus, &slots_of(project, &[ValueType::Number]), numbers::standard_form, locale.has_decimal_comma);
}

/// A label that fits only one style, as 25/3/2030 does, shows the style of its whole file. Where
/// none does, it is `usual_style`.
fn rewrite(corpus: &mut Corpus, slots: &FxHashSet<String>, read: Reader, usual_style: bool) {
    let mut labels: Vec<(&PathBuf, &mut String)> = Vec::new();
    for entry in corpus.entries_mut() {
        for (slot, label) in entry.slots.iter_mut().flat_map(|it| it.values_mut()) {
            // A label may also quote the phrase.
            if slots.contains(&slot.to_lowercase()) && !entry.text.contains(label.as_str()) {
                labels.push((&entry.path, label));
            }
        }
    }
    let mut styles: FxHashMap<&PathBuf, bool> = FxHashMap::default();
    for (path, label) in &labels {
        let [one, other] = [true, false].map(|style| read(label, style).is_some());
        if one != other {
            styles.entry(path).or_insert(one);
        }
    }
    for (path, label) in labels {
        // A label that is written as a slot gives it, as 1.125 is, needs no locale.
        let is_standard = read(label, false).as_ref() == Some(label);
        let style = styles.get(path).copied().unwrap_or(usual_style && !is_standard);
        if let Some(standard) = read(label, style) {
            *label = standard;
        }
    }
}

/// The names of the slots of these types, in lower case.
fn slots_of(project: &Project, types: &[ValueType]) -> FxHashSet<String> {
    let slots = project.intents.intents.values().flat_map(|intent| &intent.slots);
    let typed = slots
        .filter(|(_, slot)| matches!(slot, TextOr::Other(slot) if slot.kind.is_some_and(|it| types.contains(&it))));
    typed.map(|(name, _)| name.to_lowercase()).collect()
}
