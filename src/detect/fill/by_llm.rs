//! The slots that are still empty, if the project has an LLM. It only points at words, and we read them.

use super::described::takes;
use super::filler::{Filler, Values};
use crate::detect::ask_llm::offer;
use crate::detect::decide::Pick;
use crate::llm::EmptySlot;
use crate::record::Stage;
use crate::rules::{Slot, SlotValue};
use crate::semantic::arguments::{Takes, Text};
use crate::text::{Span, contains, overlaps};
use crate::values::ValueType;

impl Filler<'_> {
    /// Asks only if a required slot is empty, or the LLM has chosen the intent. The error is a warning.
    pub(super) fn ask_llm(&self, pick: &Pick<'_>, scope: &Span, values: &mut Values) -> Result<(), String> {
        let intent = &self.engine.catalogue[self.intent];
        let may_ask = !intent.dangerous && pick.stage != Stage::Answer;
        let Some(llm) = self.engine.llm_for(&self.evidence.query.policy).filter(|_| may_ask) else { return Ok(()) };
        let is_empty = |&slot: &usize| values.wanted.iter().all(|it| it.slot != slot) && self.may_be_pointed_at(slot);
        let empty = Vec::from_iter((0..self.slots().len()).filter(is_empty));
        if !empty.iter().any(|&slot| self.slots()[slot].is_required || pick.stage == Stage::Llm) {
            return Ok(());
        }
        let slots = Vec::from_iter(empty.iter().map(|&slot| as_empty(&self.slots()[slot])));
        let found = llm.find(&self.evidence.phrase.typed[scope.clone()], &offer(intent), &slots);
        for (number, words) in found.map_err(|cause| format!("the LLM gave no answer: {cause}"))? {
            let words = scope.start + words.start..scope.start + words.end;
            let is_free = |own: &SlotValue| {
                values.wanted.iter().chain(&values.excluded).all(|other| !overlaps(&other.span, &own.span))
            };
            let value = self.read_at(empty[number], scope, &words).filter(|it| is_free(it) && self.stands(it, scope));
            values.wanted.extend(value);
        }
        values.wanted.sort_by_key(|value| value.span.start);
        Ok(())
    }

    /// A switch is set by its name alone, and a slot with only a question is meant for the answer.
    fn may_be_pointed_at(&self, slot: usize) -> bool {
        let own = &self.slots()[slot];
        let is_marked = || self.engine.catalogue[self.intent].marked_slots().contains(&own.name.as_str());
        own.kind() != Some(ValueType::Boolean) && (!own.is_learned || own.description.is_some() || is_marked())
    }

    /// The one value that the slot's type, list or regex finds at these words, or else the words if it takes any text.
    fn read_at(&self, slot: usize, scope: &Span, words: &Span) -> Option<SlotValue> {
        let (own, phrase) = (&self.slots()[slot], &self.evidence.phrase);
        let mut found = if takes(own) == Some(Takes::Number) {
            let text = Text::new(&phrase.typed, scope, &phrase.sentence, &phrase.pastes);
            self.numbers_for(slot, &self.numbers(scope, &text)).into_iter().map(|(value, _)| value).collect()
        } else {
            self.candidates(scope, |other| other.name == own.name)
        };
        found.retain(|it| overlaps(&it.span, words) && (contains(words, &it.span) || contains(&it.expression, words)));
        match found.len() {
            1 => found.pop(),
            _ => (own.is_learned && own.has_form(&phrase.typed[words.clone()]))
                .then(|| self.as_text(slot, words.clone())),
        }
    }

    /// Whether the phrase neither refuses nor corrects the value.
    fn stands(&self, value: &SlotValue, scope: &Span) -> bool {
        let sentence = &self.evidence.phrase.sentence;
        let corrections = self.corrections(scope, std::slice::from_ref(value));
        !self.refuses(value, None)
            && !self.is_in_free_forbidden_clause(&value.span)
            && !corrections.iter().any(|it| sentence.word_at(it.start) == sentence.words_in(&value.span).end)
    }
}

fn as_empty(slot: &Slot) -> EmptySlot<'_> {
    let description = slot.description.as_deref().or(slot.ask.as_deref());
    EmptySlot { name: &slot.name, description, kind: slot.kind(), many: slot.is_many }
}
