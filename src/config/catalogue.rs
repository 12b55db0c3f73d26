//! Every intent of a project, with what both files say about it.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::example::{self, Example};
use super::{IntentEntry, IntentsFile, Project, RulesFile, SlotEntry, Tier, preset};
use crate::error::UsageError;
use crate::text::{did_you_mean, exact_key};
use crate::yaml::TextOr;

/// An intent's place among the sorted names, so that a tie that goes by number goes by name.
pub type IntentId = usize;

#[derive(Debug, Default)]
pub struct Intent {
    pub name: String,
    /// Blank for an intent that only `rules.yaml` names.
    pub entry: IntentEntry,
    /// As plain text: those of the entry, its preset's and its description.
    pub examples: Vec<String>,
    pub counter_examples: Vec<String>,
    /// The examples that its slots are learned from. Empty if none has a mark.
    pub marked: Vec<Example>,
    pub has_described_slot: bool,
    pub description: Option<String>,
    pub action: Option<String>,
    pub domain: Option<String>,
    pub dangerous: bool,
    /// Whether it matches only a direct request, as a dangerous intent does unless it screens.
    pub needs_direct_request: bool,
    /// Whether it has a guard that fires wherever its keyword stands, content and pastes included.
    pub screens: bool,
    /// The numbers of its exclusion groups.
    pub groups: Vec<usize>,
}

impl Intent {
    pub fn needs_confirming(&self) -> bool {
        self.dangerous || self.entry.confirm.is_on()
    }

    /// The slots that its marks name, sorted.
    pub fn marked_slots(&self) -> Vec<&str> {
        let names = self.marked.iter().flat_map(|example| &example.marks).map(|(slot, _)| slot.as_str());
        Vec::from_iter(names.collect::<BTreeSet<_>>())
    }
}

#[derive(Debug)]
pub struct Catalogue {
    intents: Vec<Intent>,
    /// As plain text.
    pub out_of_scope: Vec<String>,
}

impl Catalogue {
    pub fn new(project: &Project) -> Self {
        let plain = |texts: &[String]| texts.iter().map(|text| example::plain(text)).collect::<Vec<_>>();
        let entries = project.intents.intents.values();
        let has_preset = entries.clone().any(|entry| entry.preset.is_some());
        let texts = entries.flat_map(|entry| &entry.examples).chain(&project.intents.out_of_scope);
        let listed: FxHashSet<String> = texts.filter(|_| has_preset).map(|text| exact_key(text)).collect();
        let presets = if has_preset { preset::examples(&project.packs) } else { Default::default() };
        let intent = |name: String| {
            let entry = project.intents.intents.get(&name).cloned().unwrap_or_default();
            let description = non_empty(&entry.description);
            let action = non_empty(&entry.action);
            let mut examples = plain(&entry.examples);
            // A preset gives way to what the file itself says about a phrase.
            let built_in = entry.preset.iter().filter_map(|preset| presets.get(preset)).flatten();
            examples.extend(built_in.filter(|text| !listed.contains(&exact_key(text))).cloned());
            examples.extend(description.clone().filter(|text| !text.trim().is_empty()));
            let counter_examples = plain(&entry.counter_examples);
            let marked = to_learn_from(&entry);
            let is_described =
                |slot: &TextOr<SlotEntry>| matches!(slot, TextOr::Other(it) if !it.description.is_empty());
            Intent {
                has_described_slot: entry.slots.values().any(is_described),
                name,
                marked,
                examples,
                counter_examples,
                description,
                action,
                dangerous: entry.dangerous,
                entry,
                ..Intent::default()
            }
        };
        let mut catalogue = Self {
            intents: project.intent_names().into_iter().map(intent).collect(),
            out_of_scope: plain(&project.intents.out_of_scope),
        };
        let mut rules: Vec<_> = project.rules.intent_rules.iter().collect();
        rules.sort_by_key(|rule| (std::cmp::Reverse(rule.priority), &rule.action, &rule.description));
        for rule in rules {
            let intent = catalogue.named_mut(&rule.name);
            intent.description = intent.description.take().or_else(|| non_empty(&rule.description));
            intent.action = intent.action.take().or_else(|| non_empty(&rule.action));
        }
        for (name, [domain, _], _) in project.rules.keyword_intents() {
            let intent = catalogue.named_mut(&name);
            intent.domain = Some(domain.clone());
        }
        let guards = guards(&project.intents, &project.rules);
        for intent in &mut catalogue.intents {
            intent.dangerous |= guards.contains(&intent.name);
            intent.screens = guards.contains(&intent.name) && !intent.entry.acts.is_empty();
            intent.needs_direct_request = intent.dangerous && !intent.screens;
        }
        for (group, members) in project.intents.exclusion_groups.values().enumerate() {
            for member in members {
                if let Some(id) = catalogue.find(member) {
                    catalogue.intents[id].groups.push(group);
                }
            }
        }
        catalogue
    }

    pub fn find(&self, name: &str) -> Option<IntentId> {
        self.intents.binary_search_by(|intent| intent.name.as_str().cmp(name)).ok()
    }

    /// Looks up a name that the user gave. The error suggests the nearest one.
    pub fn resolve(&self, name: &str) -> Result<IntentId, UsageError> {
        self.find(name)
            .ok_or_else(|| UsageError::UnknownIntent { name: name.to_owned(), hint: did_you_mean(name, self.names()) })
    }

    /// Looks up a name from the project's own files. It exists, since they were checked on loading.
    pub fn id(&self, name: &str) -> IntentId {
        self.intents.partition_point(|intent| intent.name.as_str() < name)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.intents.iter().map(|intent| intent.name.as_str())
    }

    pub fn names_of(&self, intents: &[IntentId]) -> Vec<String> {
        intents.iter().map(|&intent| self.intents[intent].name.clone()).collect()
    }

    fn named_mut(&mut self, name: &str) -> &mut Intent {
        let id = self.id(name);
        &mut self.intents[id]
    }
}

impl std::ops::Deref for Catalogue {
    type Target = [Intent];

    fn deref(&self) -> &[Intent] {
        &self.intents
    }
}

/// The names of the intents that have a guard, in either file.
pub(super) fn guards(intents: &IntentsFile, rules: &RulesFile) -> BTreeSet<String> {
    let in_domains = rules.keyword_intents().map(|(name, _, rule)| (name, rule.tier));
    let own = intents.intents.iter().map(|(name, entry)| (name.clone(), entry.tier));
    in_domains.chain(own).filter(|(_, tier)| *tier == Tier::Guard).map(|(name, _)| name).collect()
}

/// An example with no mark shows what is no value. But where most have none, they were just not marked.
fn to_learn_from(entry: &IntentEntry) -> Vec<Example> {
    if !entry.examples.iter().any(|written| written.contains("](")) {
        return Vec::new();
    }
    let (mut marked, mut plain): (Vec<_>, Vec<_>) = entry.marked_examples().partition(|it| !it.marks.is_empty());
    if plain.len() <= marked.len() {
        marked.append(&mut plain);
    }
    marked.sort_by(|a, b| a.text.cmp(&b.text));
    marked
}

/// In the files, empty text means that the key is absent.
pub fn non_empty(text: &str) -> Option<String> {
    (!text.is_empty()).then(|| text.to_owned())
}
