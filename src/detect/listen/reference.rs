//! Referring back: "and 90212?", "the bedroom too", "cancel that order".

use super::Listener;
use crate::config::{Class, ReplyClass};
use crate::dialogue::{Change, Heard, Task};
use crate::record::{Entity, Match, Stage};
use crate::rules::Slot;
use crate::text::are_one_word;
use crate::values::ValueType;

impl Listener<'_> {
    /// The last request again, if the phrase is nothing but new values for it.
    pub(super) fn follow_up(&self, last: Option<&Match>, requests: &[Task]) -> Option<Heard> {
        /// Longer phrases are requests of their own, and are spared the search.
        const MAX_WORDS: usize = 12;
        let (wording, sentence) = (&self.wording, self.wording.sentence);
        let last = last.filter(|_| wording.words().len() <= MAX_WORDS)?;
        let is_whole_request = |task: &Task| {
            let is_of_last = |found: &Match| found.name == last.name && !wording.has(&[ReplyClass::Addition]);
            matches!(task, Task::Request(found) if found.stage != Stage::Semantic || is_of_last(found))
        };
        if requests.iter().any(is_whole_request) {
            return None;
        }
        let values = self.values_for(last, None);
        let is_value = |word: usize| values.iter().any(|it| it.words.contains(&word));
        // "On" leads into a value in "and on Friday?", but asks for something else in "and the bedroom on".
        let leads_in = |word: usize| {
            let slots = self.engine.rulebook.slots.of(self.id(last));
            let is_noun = slots.iter().flat_map(|it| &it.name_words).any(|own| are_one_word(own, sentence.text(word)));
            is_noun
                || (sentence.is(word, &[Class::Preposition]) && is_value(sentence.skip(word + 1, &[Class::Determiner])))
        };
        let is_understood = |word: usize| {
            let around = [ReplyClass::Addition, ReplyClass::Repeat, ReplyClass::Change, ReplyClass::Approval];
            let is_polite = sentence.is(word, &[Class::Determiner, Class::Courtesy, Class::Filler])
                && !wording.is(word, &[ReplyClass::Stall]);
            is_value(word) || is_polite || wording.is(word, &around) || leads_in(word)
        };
        let is_new = values.iter().any(|it| !it.is_in(last)) && values.iter().all(|it| !it.is_refused);
        let is_any_text = values.iter().any(|it| it.is_any_text);
        if !is_new || !wording.words().all(is_understood) || (is_any_text && !requests.is_empty()) {
            return None;
        }
        let again = self.again_with(last, &self.change(&values));
        // A bare value, or "no, I meant ...", may be meant otherwise, and the last request has run already.
        let is_clear = wording.has(&[ReplyClass::Addition, ReplyClass::Repeat])
            && !wording.has(&[ReplyClass::No, ReplyClass::Change])
            && !is_any_text;
        let task = if is_clear { Task::Request(again) } else { Task::Suggestion(again) };
        Some(Heard { requests: vec![task], refers_back: true, ..Heard::default() })
    }

    /// An earlier request, as this phrase asks for it again with other values.
    pub(super) fn again_with(&self, earlier: &Match, change: &Change) -> Match {
        let clause = self.evidence.phrase.typed.clone();
        let span = [0, clause.chars().count()];
        let mut again = Match { stage: Stage::Answer, clause, span, keyword: None, ..earlier.clone() };
        self.engine.forms().apply(&mut again, &Change { adds: false, ..change.clone() });
        again.excluded.clear();
        again.unread.clear();
        again
    }

    /// Gives each request that points back the values that it lacks, from the request before it. Tells whether any took one.
    pub(super) fn complete_from(&self, earlier: Option<&Match>, requests: &mut [Task]) -> bool {
        let mut earlier = earlier.cloned();
        let mut has_taken = false;
        for task in requests {
            for found in task.matches_mut() {
                let wanted = earlier.as_ref().map(|earlier| self.pointed_at(found, earlier)).unwrap_or_default();
                has_taken |= self.engine.forms().apply(found, &Change { wanted, ..Change::default() });
            }
            let is_preset = |found: &&Match| self.engine.catalogue[self.id(found)].entry.preset.is_some();
            earlier = task.matches().first().filter(|it| !is_preset(it)).cloned().or(earlier);
        }
        has_taken
    }

    fn pointed_at(&self, found: &Match, earlier: &Match) -> Vec<Entity> {
        let (wording, sentence) = (&self.wording, self.wording.sentence);
        let slots = self.engine.rulebook.slots.of(self.id(found));
        let earlier_slots = self.engine.rulebook.slots.of(self.id(earlier));
        let is_in_a_value = |word: usize| found.entities.iter().any(|it| self.words_in(it.span).contains(&word));
        let words = self.words_in(found.span).filter(|&word| !is_in_a_value(word));
        let points = |word: usize| {
            let next = sentence.text(word + 1);
            if sentence.is(word, &[Class::Determiner]) && !wording.is_set_off(word + 1) {
                // "That order" and "that one", but not "this evening" or "that is fine".
                let names = slots.iter().flat_map(|slot| &slot.name_words).chain(&self.phrasing(earlier).name);
                let is_known = names.into_iter().any(|own| are_one_word(own, next)) || self.phrasing(earlier).has(next);
                return wording.is(word + 1, &[ReplyClass::Frame]) || (is_known && sentence.is_content(word + 1));
            }
            // The "it" of "it is dark" and the "there" of "is there" stand for nothing.
            let opens = sentence.head(wording.piece(word).start) == word;
            let is_existential =
                !sentence.is(word, &[Class::Pronoun]) && word > 0 && sentence.is(word - 1, &[Class::Auxiliary]);
            !opens && !is_existential
        };
        let means_the_same = words.clone().any(|word| wording.is(word, &[ReplyClass::Repeat]));
        if !means_the_same && !words.clone().any(|word| wording.is(word, &[ReplyClass::Pointer]) && points(word)) {
            return Vec::new();
        }
        // "It" stands for a thing, and not for a day or a sum.
        let is_thing = |slot: &Slot| match slot.kind() {
            Some(ValueType::Number) => slot.is_required,
            kind => matches!(kind, None | Some(ValueType::Email | ValueType::Url | ValueType::Phone)),
        };
        let is_alike = |slot: &Slot| earlier_slots.iter().any(|it| it.name == slot.name && it.kind() == slot.kind());
        let takes = |entity: &&Entity| {
            let is_refused = found.excluded.iter().any(|it| it.slot == entity.slot);
            let mut own = slots.iter().filter(|slot| slot.name == entity.slot && !found.slots.contains_key(&slot.name));
            !is_refused
                && own.any(|slot| is_alike(slot) && slot.admits(&entity.value) && (means_the_same || is_thing(slot)))
        };
        earlier.entities.iter().filter(takes).cloned().collect()
    }
}
