//! Alexa and Lex. Both have samples with `{slot}` in them, which are filled in to make examples.

mod alexa;
mod built_in;
mod lex;

use std::sync::LazyLock;

use indexmap::{IndexMap, IndexSet};
use regex::Regex;

pub(super) use alexa::FORMAT as ALEXA;
pub(super) use lex::FORMAT as LEX;

use super::draft::Import;
use super::entities::Entities;
use super::slot::{List, Slot};
use super::{language, types};
use crate::config::example::{Example, slot_name};
use crate::text::name_as_words;

/// An intent with fewer samples than this has each filled several ways, so that its slots can be learned.
const ENOUGH_SAMPLES: usize = 12;
const MOST_FILLINGS: usize = 3;

/// `{slot}`, or in the oldest models `{words|slot}`.
static PLACE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"\{(?:(?<words>[^{}]*)\|)?(?<slot>[^{}|]*)\}").expect("the regex is valid"));

/// One locale of a skill or a bot.
struct Bot {
    is_english: bool,
    types: Entities,
}

struct Intent<'a> {
    name: &'a str,
    /// The name of the built-in intent that it is or extends, if any.
    built_in: &'a str,
    samples: Vec<&'a str>,
    slots: Vec<Declared<'a>>,
}

struct Declared<'a> {
    name: &'a str,
    type_name: &'a str,
    required: bool,
    many: bool,
    prompts: Vec<&'a str>,
}

/// A slot, and the words to fill its samples with.
#[derive(Default)]
struct Filler {
    slot: Slot,
    words: Vec<String>,
    used: usize,
}

impl Bot {
    fn new(locale: &str) -> Self {
        Self { is_english: language::is_english(locale), types: Entities::default() }
    }

    fn add_intent(&mut self, intent: &Intent<'_>, import: &mut Import) {
        let name = match built_in::preset(intent.built_in) {
            Some(preset) => import.set_preset(intent.name, preset),
            None => intent.name.to_owned(),
        };
        if name != intent.name {
            import.leave_out("intents that another stands for", &format!("{} (now {name})", intent.name));
        }
        let label = Some(name.as_str()).filter(|_| intent.built_in != built_in::FALLBACK);
        let mut fillers: IndexMap<&str, Filler> =
            intent.slots.iter().map(|slot| (slot.name, self.filler(slot, intent.name, import))).collect();
        let mut uses: IndexMap<&str, usize> = IndexMap::new();
        for slot in intent.samples.iter().flat_map(|sample| slots_in(sample)) {
            *uses.entry(slot).or_default() += 1;
            fillers.entry(slot).or_default();
        }
        for sample in &intent.samples {
            // One mark is too few to learn a slot from.
            let has_rare_slot = slots_in(sample).any(|slot| uses[slot] == 1);
            let times = if has_rare_slot { MOST_FILLINGS } else { ENOUGH_SAMPLES / intent.samples.len() };
            let mut examples = Vec::from_iter((0..times.clamp(1, MOST_FILLINGS)).map(|_| filled(sample, &mut fillers)));
            examples.sort_by(|a, b| a.text.cmp(&b.text));
            examples.dedup();
            examples.iter().for_each(|example| import.add(label, example));
        }
        label.into_iter().for_each(|name| import.expect(name));
        for (slot, filler) in fillers {
            if filler.words.is_empty() && filler.used > 0 {
                let change = "wrote a slot's name in its samples, since no value of its type is known";
                import.note_change(change, &format!("{name}.{slot}"));
            }
            import.set_slot(&name, slot, filler.slot);
        }
    }

    fn filler(&mut self, declared: &Declared<'_>, intent: &str, import: &mut Import) -> Filler {
        let built_in = declared.type_name.strip_prefix("AMAZON.");
        let kind = built_in.and_then(|name| types::find(types::AMAZON, name));
        let source = kind.map(Slot::typed).or_else(|| self.types.slot(declared.type_name));
        match (&source, built_in) {
            (Some(_), _) => {}
            (None, Some(_)) => import.leave_out(types::UNTYPED, declared.type_name),
            (None, None) => import.leave_out("slot types whose values are not in the files", declared.type_name),
        }
        let ask = import.ask(&format!("{intent}.{}", declared.name), &declared.prompts);
        let slot = Slot { required: declared.required, ask, many: declared.many, ..source.unwrap_or_default() };
        let mut words = self.spoken(&slot.values);
        words.extend(built_in.map_or(&[][..], built_in::values).iter().map(|&value| value.to_owned()));
        if !self.is_english && built_in.is_some_and(|name| !built_in::values(name).is_empty()) {
            import.note_change("filled samples with English words for a built-in type", declared.type_name);
        }
        Filler { slot, words, used: 0 }
    }

    /// How the first values are said. A value is often an id for the code, such as `ICED_TEA`, or
    /// an English word that every locale shares. Its synonyms are then what people say.
    fn spoken(&self, list: &List) -> Vec<String> {
        const MOST_VALUES: usize = 500;
        let say = |(value, keywords): (&String, &IndexSet<String>)| {
            let synonym = keywords.iter().find(|&words| words != value && !is_id(words));
            let is_spoken = self.is_english && !is_id(value) && value.contains(char::is_lowercase);
            synonym.filter(|_| !is_spoken).unwrap_or(value).clone()
        };
        list.keywords.iter().take(MOST_VALUES).map(say).collect()
    }
}

/// Adds a value. One that is an id can also be said as words, unless it has synonyms for that.
fn add_value(list: &mut List, value: &str, synonyms: &[&str]) {
    let as_words = (is_id(value) && synonyms.iter().all(|words| is_id(words))).then(|| name_as_words(value));
    list.add(value, synonyms.iter().copied().chain(as_words.as_deref()));
}

/// `iced_tea` or `icedTea`, but not `iPhone` or `McCoy`.
fn is_id(value: &str) -> bool {
    let lower_case = value.chars().take_while(|letter| letter.is_lowercase()).count();
    let is_camel_case = lower_case > 1 && value.contains(char::is_uppercase);
    !value.contains(' ') && (value.contains('_') || is_camel_case)
}

fn slots_in(sample: &str) -> impl Iterator<Item = &str> {
    PLACE.captures_iter(sample).filter_map(|place| Some(place.name("slot")?.as_str().trim()))
}

/// Each `{slot}` takes its type's next value.
fn filled(sample: &str, fillers: &mut IndexMap<&str, Filler>) -> Example {
    let mut example = Example::default();
    let mut done = 0;
    for place in PLACE.captures_iter(sample) {
        let slot = place["slot"].trim();
        let given = place.name("words").map(|words| words.as_str().to_owned());
        example.text.push_str(&sample[done..place.get_match().start()]);
        let start = example.text.len();
        example.text.push_str(&given.or_else(|| next_value(slot, fillers)).unwrap_or_else(|| name_as_words(slot)));
        example.marks.push((slot_name(slot), start..example.text.len()));
        done = place.get_match().end();
    }
    example.text.push_str(&sample[done..]);
    example
}

/// Slots of one type start at different values, so that nobody flies from Paris to Paris.
fn next_value(slot: &str, fillers: &mut IndexMap<&str, Filler>) -> Option<String> {
    let (place, _, filler) = fillers.get_full_mut(slot)?;
    filler.used += 1;
    filler.words.get((place + filler.used).checked_rem(filler.words.len())?).cloned()
}
