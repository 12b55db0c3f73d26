//! The `intents.yaml` that an import builds.

use std::rc::Rc;

use indexmap::IndexMap;
use serde::{Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;

use super::notes::Notes;
use super::slot::{List, MERGE_KEY, Slot};
use crate::config::example::{Example, slot_name};
use crate::config::{Preset, name_fault};
use crate::error::Problem;
use crate::text::fold;
use crate::values::Locale;

/// What a YAML file may hold. Past it no more lists are kept, since the file will be refused.
pub(super) const MAX_VALUES: usize = 1_000_000;

/// The file being built.
#[derive(Default, Serialize)]
pub struct Import {
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub(super) settings: IndexMap<&'static str, serde_json::Value>,
    pub(super) intents: IndexMap<String, Draft>,
    #[serde(skip_serializing_if = "Examples::is_empty")]
    pub(super) out_of_scope: Examples,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub(super) lists: IndexMap<String, List>,
    /// How the examples write their values.
    #[serde(skip)]
    pub(super) locale: Locale,
    /// The size of the lists that slots do not share.
    #[serde(skip)]
    pub(super) unshared_values: usize,
    #[serde(skip)]
    pub(super) notes: Notes,
    #[serde(skip)]
    pub warnings: Vec<Problem>,
}

#[derive(Default, Serialize)]
pub(super) struct Draft {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub preset: Option<Preset>,
    #[serde(skip_serializing_if = "Examples::is_empty")]
    pub examples: Examples,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub slots: IndexMap<String, Slot>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub dangerous: bool,
}

/// By its plain text, each example as the file is to have it.
#[derive(Default)]
pub(super) struct Examples(pub IndexMap<String, String>);

impl Examples {
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn parsed(&self) -> impl Iterator<Item = Example> {
        self.0.values().map(|written| Example::parse(written))
    }
}

impl Serialize for Examples {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.values())
    }
}

impl Import {
    /// The intent's draft, which is made if it is new. None if the name cannot be one.
    pub(super) fn intent(&mut self, name: &str) -> Option<&mut Draft> {
        let new_name = usable(name)?;
        if !new_name.chars().eq(name.trim().nfc()) {
            self.advise(format!("`{}` names an outcome, so it became `{new_name}`", name.trim()));
        }
        Some(self.intents.entry(new_name).or_default())
    }

    /// The intent's draft, if it has one.
    pub(super) fn imported(&mut self, name: &str) -> Option<&mut Draft> {
        self.intents.get_mut(&usable(name)?)
    }

    pub(super) fn example_count(&self) -> usize {
        self.intents.values().map(|draft| draft.examples.0.len()).sum()
    }

    /// Adds an example of an intent, or of none.
    pub(super) fn add(&mut self, intent: Option<&str>, example: &Example) {
        let text = example.text.trim();
        let examples = match intent.map(str::trim) {
            _ if fold(text).is_empty() => return self.leave_out("blank examples", intent.unwrap_or("none")),
            Some(name) if name.contains('+') => return self.leave_out("examples with a multi-intent label", name),
            Some(name) => match self.intent(name) {
                Some(draft) => &mut draft.examples,
                None => return self.leave_out("examples whose intent has no usable name", text),
            },
            None => &mut self.out_of_scope,
        };
        if examples.0.contains_key(text) {
            return self.leave_out("exact repeats", text);
        }
        let mut marks = if intent.is_some() { example.marks.clone() } else { Vec::new() };
        marks.sort_by_key(|(_, span)| span.start);
        let given = marks.len();
        let written = Example { marks, text: example.text.clone() }.written();
        examples.0.insert(text.to_owned(), written.trim().to_owned());
        if Example::parse(&written).marks.len() < given {
            self.leave_out("marks that overlap, are blank or hold a bracket", text);
        }
    }

    pub(super) fn add_plain(&mut self, intent: Option<&str>, text: &str) {
        self.add(intent, &Example { text: text.to_owned(), marks: Vec::new() });
    }

    /// The first description counts.
    pub(super) fn describe(&mut self, intent: &str, description: &str) {
        let description = description.trim();
        let Some(draft) = self.imported(intent).filter(|_| !description.is_empty()) else { return };
        if draft.description.get_or_insert_with(|| description.to_owned()) != description {
            self.leave_out("second descriptions of one intent", intent);
        }
    }

    /// The first definition counts. A slot with nothing set is not written, since its marks declare it.
    pub(super) fn set_slot(&mut self, intent: &str, name: &str, slot: Slot) {
        if Rc::strong_count(&slot.values) == 1 {
            self.unshared_values += slot.values.size();
        }
        let has_room = self.unshared_values <= MAX_VALUES;
        let Some(draft) = self.imported(intent).filter(|_| has_room && !slot.is_blank()) else { return };
        let new_name = slot_name(name);
        if *draft.slots.entry(new_name.clone()).or_insert_with(|| slot.clone()) != slot {
            self.leave_out("second definitions of one slot", &format!("{intent}.{name}"));
        } else if !new_name.chars().eq(name.nfc()) {
            self.note_change("renamed slots", &format!("{name} (now {new_name})"));
        }
    }

    /// Gives the intent that has the preset. Two with one preset could never be told apart.
    pub(super) fn set_preset(&mut self, intent: &str, preset: Preset) -> String {
        if let Some((holder, _)) = self.intents.iter().find(|(_, draft)| draft.preset == Some(preset)) {
            return holder.clone();
        }
        self.intent(intent).into_iter().for_each(|draft| draft.preset = Some(preset));
        intent.to_owned()
    }

    /// Says so if nothing has come of an intent that the source declares.
    pub(super) fn expect(&mut self, intent: &str) {
        if self.imported(intent).is_none() {
            self.leave_out("intents without examples", intent);
        }
    }
}

fn usable(name: &str) -> Option<String> {
    // The two ways to write an accent look alike, and must not make two intents.
    match String::from_iter(name.nfc()).trim() {
        name if name.is_empty() || name == MERGE_KEY || name.contains('+') => None,
        name if name_fault(name).is_some() => Some(format!("{name}_intent")),
        name => Some(name.to_owned()),
    }
}
