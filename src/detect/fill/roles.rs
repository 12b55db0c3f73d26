//! The word before a value is its role. Roles come from examples, from marks and from slots' names.

use super::filler::Filler;
use crate::config::Class;
use crate::rules::{Role, Slot, SlotValue, Source, Taught};
use crate::text::are_one_word;
use crate::values::{Cue, End, Reading, ValueType};

/// How much a slot's name counts, beside marks that count up to 1.
const NAME_FIT: f32 = 0.8;
/// A slot with one of these in its name takes any number that labels something.
const IDENTIFIERS: [&str; 4] = ["id", "ref", "reference", "code"];

impl Filler<'_> {
    /// How well the words around a value suit its slot.
    pub(super) fn role_fit(&self, value: &SlotValue) -> f32 {
        self.marked_share(value) + self.name_fit(value)
    }

    /// How well they suit the slot's name.
    pub(super) fn name_fit(&self, value: &SlotValue) -> f32 {
        let slot = &self.slots()[value.slot];
        let by_role = match (slot.role, self.role_of(value)) {
            (Some(own), Some(given)) if own == given => 1.0,
            (Some(Role::Change), _) | (Some(_), Some(_)) => -1.0,
            _ => 0.0,
        };
        NAME_FIT * (by_role + f32::from(self.is_named_beside(value)))
    }

    /// Whether its role lets the slot take it at all.
    pub(super) fn may_take(&self, value: &SlotValue) -> bool {
        let slot = &self.slots()[value.slot];
        if value.is_label {
            return self.knows_label(value);
        }
        if self.is_unwanted_delay(value) || self.counts_something_else(value) {
            return false;
        }
        let is_for_changes = |other: &Slot| other.role == Some(Role::Change) && other.kind() == slot.kind();
        match (self.role_of(value), slot.role) {
            (Some(Role::Change), Some(Role::Change)) => true,
            (Some(Role::Change), _) => self.taught(value).has_change && !self.slots().iter().any(is_for_changes),
            (Some(given), Some(own)) if given != own && own != Role::Change => {
                // "Move it to 5pm" sets a `start`, but the end of a range does not, nor "to Oslo" a `from_city`.
                let is_clear = value.end.is_some()
                    || Role::is_end_in(&slot.name_words)
                    || matches!(slot.source, Source::Listed(_));
                !is_clear || self.marked_share(value) > 0.0
            }
            _ => true,
        }
    }

    /// "Open it in ten minutes" does not say for how long. A timer, which needs its duration, takes either.
    fn is_unwanted_delay(&self, value: &SlotValue) -> bool {
        let slot = &self.slots()[value.slot];
        let is_dangerous = self.engine.catalogue[self.intent].dangerous;
        slot.kind() == Some(ValueType::Duration)
            && self.cues().precedes(Cue::Delay, value.span.start)
            && (is_dangerous || !slot.is_required)
            && self.taught(value).has_only_lengths
    }

    /// "For 3 nights" and "250 g" are no number of `bags`.
    pub(super) fn counts_something_else(&self, value: &SlotValue) -> bool {
        let is_measure = || {
            let text = &self.evidence.phrase.typed[value.expression.clone()];
            let found = Reading::new(text, self.evidence.query.clock.locale).expressions();
            found.iter().any(|it| matches!(it.kind, ValueType::Duration | ValueType::Quantity))
        };
        let slot = &self.slots()[value.slot];
        let sentence = &self.evidence.phrase.sentence;
        let is_named = |word: usize| slot.name_words.iter().any(|own| are_one_word(own, sentence.text(word)));
        slot.kind() == Some(ValueType::Number)
            && value.expression != value.span
            && self.taught(value).has_counts
            && !sentence.words_in(&value.expression).any(is_named)
            && is_measure()
    }

    /// "Raise it by 5" gives no level to the one number slot that an intent has.
    pub(super) fn is_unwanted_change(&self, value: &SlotValue) -> bool {
        let slot = &self.slots()[value.slot];
        let is_described_so = || slot.description.as_deref().is_some_and(Role::is_change_in);
        self.slots().iter().filter(|it| it.kind() == slot.kind()).count() == 1
            && self.role_of(value) == Some(Role::Change)
            && !self.may_take(value)
            && !is_described_so()
    }

    /// "Move Monday's visit to Friday", "from large to small": the values that a slot's last one replaces.
    pub(super) fn take_replaced(&self, values: &mut Vec<SlotValue>) -> Vec<SlotValue> {
        let is_replaced_by = |old: &SlotValue, new: &SlotValue| {
            let is_change = match (self.role_of(old), &self.slots()[old.slot].source) {
                (Some(Role::From), _) => true,
                (None, Source::Typed { kind, .. }) if kind.needs_clock() => true,
                // Not "add 5 minutes to the 10 minute timer", nor "send 20 to 5551234".
                (None, Source::Typed { kind, .. }) => *kind != ValueType::Number && !self.has_determiner(new),
                _ => false,
            };
            is_change && old.span.end <= new.span.start && old.value != new.value && !new.is_guess
        };
        let mut replaced = Vec::new();
        for slot in (0..self.slots().len()).filter(|&slot| !self.slots()[slot].is_many) {
            let last =
                values.iter().rfind(|it| it.slot == slot).filter(|it| self.role_of(it) == Some(Role::To)).cloned();
            let Some(new) = last else { continue };
            replaced.extend(values.extract_if(.., |old| old.slot == slot && is_replaced_by(old, &new)));
        }
        replaced
    }

    pub(super) fn role_of(&self, value: &SlotValue) -> Option<Role> {
        let follows =
            |cue: Cue| [value.span.start, value.expression.start].iter().any(|&at| self.cues().precedes(cue, at));
        let is_amount = matches!(self.slots()[value.slot].source, Source::Typed { kind, .. } if kind.is_amount());
        match value.end {
            Some(End::From) => Some(Role::From),
            Some(End::To) => Some(Role::To),
            None if is_amount
                && (follows(Cue::Change) || self.cues().follows(Cue::ChangeAfter, value.expression.end)) =>
            {
                Some(Role::Change)
            }
            None if follows(Cue::From) => Some(Role::From),
            None => follows(Cue::To).then_some(Role::To),
        }
    }

    fn has_determiner(&self, value: &SlotValue) -> bool {
        let sentence = &self.evidence.phrase.sentence;
        let before = sentence.word_at(value.expression.start).checked_sub(1);
        before.is_some_and(|word| sentence.is(word, &[Class::Determiner]))
    }

    /// Of the marks that follow the same word as this value does, the share that are its slot's. With
    /// few examples the tagger goes by the value itself, and "from" or "to" is the better sign of a role.
    fn marked_share(&self, value: &SlotValue) -> f32 {
        let word_before = |text: &str, at: usize| text[..at].split_whitespace().next_back().map(str::to_lowercase);
        let own = word_before(&self.evidence.phrase.typed, value.span.start);
        let examples = self.engine.catalogue[self.intent].marked.iter();
        let marks =
            examples.flat_map(|it| it.marks.iter().filter(|(_, span)| word_before(&it.text, span.start) == own));
        let slots: Vec<&String> = marks.map(|(slot, _)| slot).collect();
        let name = &self.slots()[value.slot].name;
        slots.iter().filter(|slot| **slot == name).count() as f32 / slots.len().max(1) as f32
    }

    /// "Returning on Friday" for `return_date`, "3 children" for `children`.
    pub(super) fn is_named_beside(&self, value: &SlotValue) -> bool {
        let sentence = &self.evidence.phrase.sentence;
        let words = sentence.words_in(&value.span);
        let is_count = matches!(self.slots()[value.slot].source, Source::Typed { kind: ValueType::Number, .. });
        let beside =
            match is_count && !value.is_label && sentence.words.len() > words.end && sentence.is_content(words.end) {
                true => words.end..words.end + 1,
                false => words.start.saturating_sub(2)..words.start,
            };
        beside.into_iter().any(|word| self.is_in_name(value, sentence.text(word)))
    }

    /// Whether the word is in the slot's name and tells it from the intent's other slots.
    pub(super) fn is_in_name(&self, value: &SlotValue, word: &str) -> bool {
        let has = |slot: usize| self.slots()[slot].name_words.iter().any(|own| are_one_word(own, word));
        word.len() > 2 && has(value.slot) && (0..self.slots().len()).filter(|&slot| has(slot)).count() == 1
    }

    /// "Room 12" gives a number only to a slot that is named for rooms, or whose intent's examples number them.
    fn knows_label(&self, value: &SlotValue) -> bool {
        let sentence = &self.evidence.phrase.sentence;
        let words = || {
            sentence
                .words_in(&value.expression)
                .filter(|&word| sentence.is_content(word))
                .map(|word| sentence.text(word))
        };
        let is_named = |slot: &Slot| words().any(|word| slot.name_words.iter().any(|own| are_one_word(own, word)));
        let slot = &self.slots()[value.slot];
        if self.slots().iter().any(is_named) {
            return is_named(slot);
        }
        slot.name_words.iter().any(|word| IDENTIFIERS.contains(&word.as_str()))
            || words().any(|word| self.taught(value).labels.contains(word))
    }

    fn taught(&self, value: &SlotValue) -> &Taught {
        self.slots()[value.slot].taught(&self.engine.catalogue[self.intent].examples, &self.evidence.query.clock)
    }
}
