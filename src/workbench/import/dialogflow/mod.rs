//! Dialogflow ES and CX. Their files differ, but their phrases and entities are alike.

mod cx;
mod es;
mod flows;

use std::path::Path;

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::Value;

pub(super) use cx::FORMAT as CX;
pub(super) use es::FORMAT as ES;

use super::draft::Import;
use super::entities::Entities;
use super::notes::COMPOSITES;
use super::slot::{List, Slot};
use super::source::Source;
use super::tree::Lenient;
use super::{language, types};
use crate::config::example::{Example, slot_name};

const DISABLED: &str = "disabled intents";
const PRIORITIES: &str = "priorities of intents";
const NORMAL_PRIORITY: i64 = 500_000;

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Phrase {
    #[serde(alias = "data")]
    parts: Vec<Part>,
    is_template: bool,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Part {
    text: String,
    #[serde(alias = "alias")]
    parameter_id: String,
    /// The entity's name. Only ES has it here.
    meta: String,
}

/// One value of an entity.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Entry {
    value: String,
    synonyms: Vec<String>,
}

/// The files of each agent, by the agent's folder.
fn by_agent(sources: &[Source], folder: fn(&Source) -> &Path) -> IndexMap<&Path, Vec<&Source>> {
    let mut agents: IndexMap<&Path, Vec<&Source>> = IndexMap::new();
    sources.iter().for_each(|source| agents.entry(folder(source)).or_default().push(source));
    agents
}

/// Whether the intent is on, and so to be imported. Says what its priority loses.
fn is_enabled(intent: &str, priority: &Value, import: &mut Import) -> bool {
    let priority = priority.integer().unwrap_or(NORMAL_PRIORITY);
    match priority {
        0 | NORMAL_PRIORITY => {}
        1.. => import.leave_out(PRIORITIES, intent),
        _ => import.leave_out(DISABLED, intent),
    }
    priority >= 0
}

/// Adds examples of an intent or of none, and gives the slots that they mark.
fn add_phrases(intent: Option<&str>, phrases: &[Phrase], import: &mut Import) -> Vec<String> {
    let mut marked = Vec::new();
    for phrase in phrases {
        let example = phrase.example();
        if phrase.is_template {
            import.leave_out("templates", &example.text);
        } else {
            import.add(intent, &example);
            marked.extend(example.marks.into_iter().map(|(slot, _)| slot));
        }
    }
    marked
}

impl Phrase {
    fn example(&self) -> Example {
        let mut example = Example::default();
        for Part { text, parameter_id, meta } in &self.parts {
            let start = example.text.len() + text.len() - text.trim_start().len();
            example.text.push_str(text);
            if !parameter_id.trim().is_empty() && meta != "@sys.ignore" {
                example.marks.push((slot_name(parameter_id), start..start + text.trim().len()));
            }
        }
        example
    }
}

/// The `ask` of a slot, from those of its prompts that are in the agent's language or state none.
fn ask(slot: &str, prompts: &[(Option<&str>, &str)], language: &str, import: &mut Import) -> Option<String> {
    let in_language = prompts.iter().filter(|(tag, _)| tag.is_none_or(|tag| language::normal(tag) == language));
    let ask = import.ask(slot, in_language.map(|(_, text)| text));
    if ask.is_none() && !prompts.is_empty() {
        import.leave_out("prompts that are only in another language", slot);
    }
    ask
}

/// The slot for one of the agent's own entities. An `open` one takes values that it does not list.
fn entity_slot(name: &str, entries: &[Entry], is_regex: bool, open: bool, import: &mut Import) -> Slot {
    let mut values = entries.iter().map(|entry| entry.value.as_str());
    if is_regex {
        return import.regex_slot(name, values);
    }
    if values.any(|value| value.starts_with('@') || value.contains(" @")) {
        import.leave_out(COMPOSITES, name);
        return Slot::default();
    }
    let mut list = List::named(name);
    entries.iter().for_each(|entry| list.add(&entry.value, &entry.synonyms));
    Slot::listed(list, open)
}

/// The slot for a parameter of a type such as `@sys.date` or `@size`.
fn parameter_slot(type_name: &str, entities: &mut Entities, import: &mut Import) -> Slot {
    let name = type_name.trim_start_matches('@');
    entities.slot(name).unwrap_or_else(|| match name.strip_prefix("sys.") {
        // Any text at all is just what a learned slot takes.
        Some("any") => Slot::default(),
        Some(system) => import.typed_slot(types::DIALOGFLOW, system),
        None => {
            import.leave_out("entities whose values are not in the files", name);
            Slot::default()
        }
    })
}
