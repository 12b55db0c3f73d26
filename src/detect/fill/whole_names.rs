//! A name is a value whole or not at all, though the tagger may see only a part of it.

use super::filler::Filler;
use crate::rules::{FreeText, SlotValue, Style};
use crate::text::{Span, contains, overlaps};
use crate::values::ValueType;

/// Bounds the work, which is done for the whole phrase and each value.
const MAX_WORDS: usize = 200;

impl Filler<'_> {
    /// Widens the tagger's values within `span`. `others` are the candidates of the other kinds of slot.
    pub(super) fn widen_names(&self, learned: &mut Vec<SlotValue>, span: &Span, others: &[SlotValue]) {
        let (rulebook, catalogue) = (&self.engine.rulebook, &self.engine.catalogue);
        let sentence = &self.evidence.phrase.sentence;
        let is_capitalised = |it: &SlotValue| sentence.typed[it.span.clone()].contains(char::is_uppercase);
        if sentence.words.len() > MAX_WORDS || !learned.iter().any(is_capitalised) {
            return;
        }
        let wording = rulebook.replies(catalogue).read(sentence);
        let phrasing = rulebook.phrasing(self.intent, catalogue);
        let is_firm = |it: &&SlotValue| !it.is_guess && self.slots()[it.slot].kind() != Some(ValueType::Number);
        let tagged: Vec<Span> = learned.iter().map(|it| it.span.clone()).collect();
        for at in 0..learned.len() {
            let (slot, part) = (learned[at].slot, learned[at].span.clone());
            let words = sentence.words_in(&part);
            if phrasing.slots[slot].style != Style::Name || words.is_empty() {
                continue;
            }
            // "Paris France" may be a city and a country, but a slot with a role needs a word to lead its value.
            let lacks_its_word =
                |it: &SlotValue| self.slots()[it.slot].role.is_some() && sentence.word_at(it.span.start) == words.end;
            let rivals =
                learned.iter().filter(|it| it.slot != slot && !lacks_its_word(it)).chain(others.iter().filter(is_firm));
            let taken: Vec<Span> = rivals.map(|it| it.span.clone()).filter(|it| !overlaps(it, &part)).collect();
            let slots = self.slots();
            let text =
                FreeText { wording: &wording, phrasing, slots, taken: &taken, tagged: &tagged, expected: Some(slot) };
            let whole = text.whole(words.clone(), &text.names());
            let wider = sentence.span(whole.clone());
            let wider = wider.start.min(part.start)..wider.end.max(part.end);
            if whole != words && contains(span, &wider) {
                learned[at] = self.as_text(slot, wider);
            }
        }
        learned.dedup_by(|later, earlier| later.slot == earlier.slot && later.span == earlier.span);
    }
}
