//! A project's entities, which become the slots of the intents that use them.

use indexmap::IndexMap;
use regex::RegexBuilder;
use rustc_hash::FxHashSet;

use super::draft::Import;
use super::slot::Slot;
use super::types;
use crate::config::example::{Example, slot_name};
use crate::text::{Folded, MatcherBuilder, Span, overlaps};
use crate::values::{Clock, Locale, Reading, ValueType, Wanted};

#[derive(Default)]
pub(super) struct Entities {
    slots: IndexMap<String, Slot>,
    used: FxHashSet<String>,
}

impl Entities {
    pub fn define(&mut self, name: &str, slot: Slot) {
        self.slots.insert(name.to_owned(), slot);
    }

    /// A slot that takes the entity's values. The entity then counts as used.
    pub fn slot(&mut self, name: &str) -> Option<Slot> {
        let slot = self.slots.get(name)?.clone();
        self.used.insert(name.to_owned());
        Some(slot)
    }

    /// Some tools look for an entity in every phrase, with no labels. Here each such entity goes to the intents
    /// whose examples have a value of it that nothing else takes.
    pub fn spread(&mut self, is_everywhere: impl Fn(&str) -> bool, intents: &[&str], import: &mut Import) {
        let mut entities = Vec::from_iter(self.slots.iter().filter(|(name, it)| is_everywhere(name) && !it.is_blank()));
        // A date or an amount holds a number, so it goes first.
        entities.sort_by_key(|(_, slot)| matches!(slot.kind, Some(ValueType::Number | ValueType::Ordinal)));
        let finders = Vec::from_iter(entities.iter().map(|(_, slot)| finder(slot, import.locale)));
        for intent in intents {
            let Some(draft) = import.imported(intent) else { continue };
            let mut examples: Vec<Example> = draft.examples.parsed().collect();
            let declared = draft.slots.clone();
            for ((name, slot), find) in entities.iter().zip(&finders) {
                let has_slot =
                    declared.contains_key(&slot_name(name)) || declared.values().any(|it| it.has_source_of(slot));
                let mut occurs = false;
                for example in &mut examples {
                    for span in find(&example.text, has_slot) {
                        occurs |= !example.marks.iter().any(|(_, taken)| overlaps(taken, &span));
                        example.marks.push((String::new(), span));
                    }
                }
                if occurs && !has_slot {
                    import.set_slot(intent, name, Slot::clone(slot));
                    self.used.insert(String::clone(name));
                }
            }
        }
    }

    pub fn note_unused(&self, import: &mut Import) {
        for (name, _) in self.slots.iter().filter(|(name, slot)| !slot.is_blank() && !self.used.contains(*name)) {
            import.leave_out("entities that no intent uses", name);
        }
    }
}

impl Import {
    /// An entity's slot from its regexes. If they cannot be used, that is noted and the slot is learned.
    pub(super) fn regex_slot<'a>(&mut self, entity: &str, regexes: impl IntoIterator<Item = &'a str>) -> Slot {
        Slot::matching(regexes).unwrap_or_else(|| {
            self.leave_out("regexes that cannot be used here, or that match ordinary words", entity);
            Slot::default()
        })
    }

    /// The slot for one of a tool's built-in entities. If it has no type here, that is noted and the slot is learned.
    pub(super) fn typed_slot(&mut self, table: &types::Table, name: &str) -> Slot {
        types::find(table, name).map(Slot::typed).unwrap_or_else(|| {
            self.leave_out(types::UNTYPED, name);
            Slot::default()
        })
    }
}

/// Finds a slot's values in a text, with or without the guesses, such as a bare number for money.
fn finder(slot: &Slot, locale: Locale) -> impl Fn(&str, bool) -> Vec<Span> {
    let mut keywords = MatcherBuilder::default();
    slot.values.keywords.values().flatten().for_each(|keyword| _ = keywords.add(keyword));
    let list = keywords.build(true, None).ok();
    let regex = slot.regex.as_ref().and_then(|source| RegexBuilder::new(source).case_insensitive(true).build().ok());
    let clock = Clock::any(locale);
    move |text, with_guesses| {
        let listed = list.iter().flat_map(|list| list.find(&Folded::new(text))).map(|found| found.span);
        let matched = regex.iter().flat_map(|regex| regex.find_iter(text)).map(|found| found.range());
        let typed = slot.kind.iter().flat_map(|&kind| {
            Reading::new(text, clock.locale).find(Wanted { takes_both_ends: true, ..kind.into() }, &clock)
        });
        listed.chain(matched).chain(typed.filter(|it| with_guesses || !it.is_guess).map(|it| it.span)).collect()
    }
}
