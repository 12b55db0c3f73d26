//! The values that a phrase gives to an earlier request.

use std::ops::Range;

use super::Listener;
use crate::config::ReplyClass;
use crate::detect::fill::{self, Expected};
use crate::detect::output;
use crate::dialogue::Change;
use crate::record::{Entity, Match};
use crate::rules::SlotValue;

/// A value, with where the phrase has it.
#[derive(Clone)]
pub struct Given {
    pub entity: Entity,
    pub words: Range<usize>,
    pub is_refused: bool,
    /// Free text that is a value only because one was expected.
    pub is_any_text: bool,
}

impl Given {
    pub fn is_in(&self, found: &Match) -> bool {
        found.entities.iter().any(|it| it.slot == self.entity.slot && it.value == self.entity.value)
    }
}

impl Listener<'_> {
    /// `asked` is the slot that the question was for.
    pub(super) fn values_for(&self, found: &Match, asked: Option<&str>) -> Vec<Given> {
        let slots = self.engine.rulebook.slots.of(self.id(found));
        let expected = Expected { slot: slots.iter().position(|it| Some(&*it.name) == asked), known: &found.entities };
        let values = fill::reply(self.engine, self.evidence, self.decision, self.id(found), expected);
        let given = |value: &SlotValue, is_refused: bool| {
            let slot = &slots[value.slot];
            let mut entity = output::entity(slot, &self.evidence.phrase.typed, value);
            self.read_in_context(found, value, &mut entity);
            if let Some(old) = found.entities.iter().find(|it| it.slot == slot.name && !slot.is_many) {
                self.keep_unsaid_parts(found, slot, old, &mut entity);
            }
            let words = self.wording.sentence.words_in(&value.expression);
            Given { entity, words, is_refused, is_any_text: value.is_guess && slot.is_learned }
        };
        let wanted = values.wanted.iter().map(|it| given(it, false));
        let all: Vec<Given> = wanted.chain(values.excluded.iter().map(|it| given(it, true))).collect();
        let is_single = |it: &Given| slots.iter().any(|slot| slot.name == it.entity.slot && !slot.is_many);
        all.iter().filter(|it| it.is_refused || !is_single(it) || self.is_the_one(it, &all, found)).cloned().collect()
    }

    /// Of two values for one slot, "I said 4 and you have 3" means the new one, and "Monday or Tuesday" neither.
    fn is_the_one(&self, value: &Given, all: &[Given], found: &Match) -> bool {
        let is_rival = |it: &&Given| {
            !it.is_refused && it.entity.slot == value.entity.slot && it.entity.value != value.entity.value
        };
        all.iter().filter(is_rival).all(|other| other.is_in(found))
    }

    pub(super) fn change(&self, values: &[Given]) -> Change {
        let entities =
            |is_refused: bool| values.iter().filter(move |it| it.is_refused == is_refused).map(|it| it.entity.clone());
        let wording = &self.wording;
        let is_outside = |word: &usize| values.iter().all(|it| !it.words.contains(word));
        let has = |classes: &[ReplyClass]| wording.words().filter(is_outside).any(|word| wording.is(word, classes));
        // The "and" of "ham and olives" adds nothing to what was said before.
        let first = values.iter().map(|it| it.words.start).min().unwrap_or(0);
        let last = values.iter().map(|it| it.words.end).max().unwrap_or(0);
        let mut around = (0..first).chain(last..wording.words().end);
        Change {
            wanted: entities(false).collect(),
            refused: entities(true).collect(),
            adds: around.any(|word| wording.is(word, &[ReplyClass::Addition])) && !has(&[ReplyClass::Change]),
            agrees: has(&[ReplyClass::Yes]) && !has(&[ReplyClass::No, ReplyClass::Stall]),
        }
    }
}
