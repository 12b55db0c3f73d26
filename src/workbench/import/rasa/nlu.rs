//! Rasa's training data: examples, and what they and the synonyms, lookups and regexes say about the entities.

use indexmap::{IndexMap, IndexSet};
use rustc_hash::FxHashSet;

use crate::config::Pattern;
use crate::config::example::Example;
use crate::text::fold;
use crate::values::{Clock, Reading, ValueType};
use crate::workbench::import::draft::Import;
use crate::workbench::import::entities::Entities;
use crate::workbench::import::slot::{List, Slot};
use crate::workbench::labels;
use crate::workbench::rasa::{self, Annotated};
use crate::yaml::Node;

/// An entity with more values than this, and no synonyms, is free text such as a name.
const LISTED: usize = 12;

#[derive(Default)]
pub(super) struct Nlu {
    pub intents: IndexSet<String>,
    pub synonyms: IndexMap<String, Vec<String>>,
    pub lookups: IndexMap<String, Vec<String>>,
    pub regexes: IndexMap<String, Vec<String>>,
    /// By intent and slot, its entity.
    pub slots: IndexMap<(String, String), String>,
    /// By entity, each value that an example gives it, with the words there.
    seen: IndexMap<String, IndexSet<(String, String)>>,
}

impl Nlu {
    /// One item of a YAML file's `nlu`.
    pub fn read_item(&mut self, item: &Node, import: &mut Import) {
        let name = |key: &str| item.get(key)?.text();
        let mut examples = Vec::new();
        for (_, example) in item.get("examples").map(rasa::examples).unwrap_or_default() {
            match example {
                Ok(text) => examples.push(text.to_owned()),
                Err(written) => import.leave_out("examples without a dash or `text`", &written),
            }
        }
        if let Some(intent) = name("intent") {
            self.intents.insert(intent.to_owned());
            examples.iter().for_each(|example| self.add_example(intent, rasa::annotated(example), import));
            let listed = item.get("examples").map_or(&[][..], Node::items);
            if listed.iter().chain([item]).any(|node| node.get("metadata").is_some()) {
                import.leave_out("metadata", intent);
            }
        } else if let Some(value) = name("synonym") {
            self.synonyms.entry(value.to_owned()).or_default().extend(examples);
        } else if let Some(entity) = name("lookup") {
            self.lookups.entry(entity.to_owned()).or_default().extend(examples);
        } else if let Some(regex) = name("regex") {
            self.regexes.entry(regex.to_owned()).or_default().extend(examples);
        } else {
            import.leave_out("items of no known kind", &item.as_typed().to_string());
        }
    }

    pub fn add_example(&mut self, intent: &str, example: Annotated, import: &mut Import) {
        let Annotated { text, mentions, unnamed } = example;
        unnamed.iter().for_each(|annotation| import.leave_out("annotations that name no entity", annotation));
        for mention in &mentions {
            let words = text[mention.span.clone()].trim().to_owned();
            let value = mention.value.clone().unwrap_or_else(|| words.clone());
            self.seen.entry(mention.entity.clone()).or_default().insert((value, words));
            self.slots.insert((intent.to_owned(), mention.slot()), mention.entity.clone());
            if mention.has_group {
                import.leave_out("groups of entities", &text);
            }
        }
        let marks = mentions.iter().map(|mention| (mention.slot(), mention.span.clone())).collect();
        import.add(Some(intent).filter(|_| !is_out_of_scope(intent)), &Example { text, marks });
    }

    pub fn define_entities(&self, entities: &mut Entities, import: &mut Import) {
        let spellings =
            self.synonyms.iter().flat_map(|(value, all)| all.iter().chain([value]).map(move |it| (fold(it), value)));
        let meant: IndexMap<String, &String> = spellings.collect();
        let names: IndexSet<&String> = self.seen.keys().chain(self.lookups.keys()).chain(self.regexes.keys()).collect();
        let mut listed = FxHashSet::default();
        for name in names {
            let by_regex = self.regex(name);
            match (&by_regex, self.regexes.contains_key(name)) {
                (None, true) => import.leave_out("regexes that do not describe all of an entity's values", name),
                (Some(_), _) if self.lookups.contains_key(name) => import.leave_out("lookups beside a regex", name),
                _ => {}
            }
            let slot = by_regex.unwrap_or_else(|| self.list(name, &meant));
            listed.extend(slot.values.keywords.keys().filter(|value| self.synonyms.contains_key(*value)).cloned());
            entities.define(name, slot);
        }
        for value in self.synonyms.keys().filter(|value| !listed.contains(*value)) {
            import.leave_out("synonyms of values that no example has", value);
        }
    }

    /// A project may mark "the full balance" as an amount, and leave the rest to its code.
    pub fn note_unreadable_marks(&self, typed: &IndexMap<&str, ValueType>, import: &mut Import) {
        let clock = Clock::any(import.locale);
        for (entity, &kind) in typed {
            let words: IndexSet<&String> = self.seen_of(entity).map(|(_, words)| words).collect();
            for words in
                words.into_iter().filter(|words| Reading::new(words, clock.locale).find(kind.into(), &clock).is_empty())
            {
                import.leave_out("marked values that the slot's type cannot read", &format!("{words} ({entity})"));
            }
        }
    }

    fn seen_of(&self, entity: &str) -> impl Iterator<Item = &(String, String)> {
        self.seen.get(entity).into_iter().flatten()
    }

    /// A regex that is named after an entity describes it, if it takes every value in the examples.
    fn regex(&self, entity: &str) -> Option<Slot> {
        let slot = Slot::matching(self.regexes.get(entity)?.iter().map(String::as_str))?;
        let pattern = Pattern::for_typed(slot.regex.as_ref()?).ok()?;
        let takes =
            |words: &str| pattern.regex_for(words).and_then(|it| it.find(words)).is_some_and(|it| it.as_str() == words);
        self.seen_of(entity).all(|(_, words)| takes(words)).then_some(slot)
    }

    /// An entity is never limited to its known values, so its list is open. `meant` gives a synonym's value.
    fn list(&self, entity: &str, meant: &IndexMap<String, &String>) -> Slot {
        let mut list = List::named(entity);
        let mut spellings: IndexMap<String, &String> = IndexMap::new();
        let mut has_synonyms = false;
        let seen = self.seen_of(entity).map(|(value, words)| (value, words));
        for (value, words) in seen.chain(self.lookups.get(entity).into_iter().flatten().map(|words| (words, words))) {
            let name = *meant.get(&fold(value)).unwrap_or_else(|| spellings.entry(fold(value)).or_insert(value));
            let synonyms = self.synonyms.get(name).filter(|_| !list.keywords.contains_key(name));
            has_synonyms |= synonyms.is_some() || value != words;
            list.add(name, synonyms.into_iter().flatten().chain([words]));
        }
        let is_list = has_synonyms || self.lookups.contains_key(entity) || list.keywords.len() <= LISTED;
        if is_list { Slot::listed(list, true) } else { Slot::default() }
    }
}

/// To Rasa, `none` and `unknown` are names like any other.
pub(super) fn is_out_of_scope(intent: &str) -> bool {
    labels::means_no_intent(intent) && intent.contains('_')
}
