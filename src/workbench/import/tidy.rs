//! What is done to the draft once all the files have been read.

use std::rc::Rc;

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::draft::{Draft, Import};
use super::slot::{List, Slot};
use crate::config::example::{Example, slot_name};
use crate::text::name_as_words;
use crate::workbench::labels;

/// A list of up to this many values and keywords reads best in its slots.
const SHORT_LIST: usize = 40;

impl Import {
    pub(super) fn tidy(&mut self) {
        self.intents.values_mut().for_each(Draft::drop_idle_marks);
        self.ask_for_unfilled_slots();
        self.share_lists();
        self.note_alike_names();
    }

    /// A required slot with no description, type, list, regex or marks gets its value only as an answer, so it needs a question.
    fn ask_for_unfilled_slots(&mut self) {
        let mut changed = Vec::new();
        for (intent, draft) in &mut self.intents {
            let is_unfilled = |slot: &Slot| {
                slot.required
                    && slot.ask.is_none()
                    && slot.description.is_none()
                    && slot.has_source_of(&Slot::default())
            };
            for (name, slot) in draft.slots.iter_mut().filter(|(_, slot)| is_unfilled(slot)) {
                if !draft.examples.parsed().flat_map(|example| example.marks).any(|(marked, _)| marked == *name) {
                    slot.ask = Some(format!("What is the {}?", name_as_words(name)));
                    changed.push(format!("{intent}.{name}"));
                }
            }
        }
        changed
            .iter()
            .for_each(|slot| self.note_change("wrote a question for required slots that nothing fills", slot));
    }

    /// The tools take `Greet` and `greet` for two intents, but one is more likely a slip.
    fn note_alike_names(&mut self) {
        let mut by_spelling: IndexMap<String, Vec<String>> = IndexMap::new();
        self.intents.keys().for_each(|name| by_spelling.entry(labels::loose(name)).or_default().push(name.clone()));
        for names in by_spelling.values().filter(|names| names.len() > 1) {
            self.note_change("kept apart intents whose names differ only in spelling", &names.join(" and "));
        }
    }

    /// Moves each long list that several slots use to `lists`, so that it is written once.
    fn share_lists(&mut self) {
        let mut uses: FxHashMap<*const List, usize> = FxHashMap::default();
        for slot in self.intents.values().flat_map(|draft| draft.slots.values()) {
            *uses.entry(Rc::as_ptr(&slot.values)).or_default() += 1;
        }
        let mut names: FxHashMap<*const List, String> = FxHashMap::default();
        for slot in self.intents.values_mut().flat_map(|draft| draft.slots.values_mut()) {
            let address = Rc::as_ptr(&slot.values);
            if names.contains_key(&address) || (uses[&address] > 1 && slot.values.size() > SHORT_LIST) {
                let list = std::mem::take(&mut slot.values);
                let name = names.entry(address).or_insert_with(|| {
                    let mut name = slot_name(&list.name);
                    if self.lists.contains_key(&name) {
                        name = format!("{name} {}", self.lists.len() + 1);
                    }
                    self.lists.insert(name.clone(), List::clone(&list));
                    name
                });
                slot.list = Some(name.clone());
            }
        }
    }
}

impl Draft {
    /// A slot with a type, a regex or a closed list finds its values with no marks, unless it has to be told from
    /// a slot like it. A single mark on it teaches nothing, and `check` would take it for a misspelling.
    fn drop_idle_marks(&mut self) {
        let mut counts: FxHashMap<String, usize> = FxHashMap::default();
        for (slot, _) in self.examples.parsed().flat_map(|example| example.marks) {
            *counts.entry(slot).or_default() += 1;
        }
        let is_idle = |name: &String| {
            self.slots
                .get(name)
                .filter(|slot| counts[name] == 1 && !slot.is_learned())
                .is_some_and(|slot| self.slots.values().filter(|other| other.has_source_of(slot)).count() == 1)
        };
        for written in self.examples.0.values_mut() {
            let mut example = Example::parse(written);
            if example.marks.extract_if(.., |(slot, _)| is_idle(slot)).count() > 0 {
                *written = example.written();
            }
        }
    }
}
