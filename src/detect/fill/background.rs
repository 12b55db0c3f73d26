//! Values that stand in the phrase, but yield to those that the request itself names.

use super::filler::Filler;
use crate::record::Act;
use crate::rules::{SlotValue, Source};
use crate::text::{Span, contains, overlaps};

impl Filler<'_> {
    /// "It is 27 degrees, set it to 20 degrees": a remark's value yields to that of a command after it.
    pub(super) fn drop_background(&self, span: &Span, values: &mut Vec<SlotValue>) {
        let Some(command) = self.clauses_in(span).find(|clause| clause.act == Act::Command) else { return };
        let remarks = self.clauses_in(span).take_while(|clause| clause.act == Act::Statement);
        let remarks_end = remarks.last().map_or(0, |clause| clause.span.end);
        let is_commanded = |it: &&SlotValue| {
            contains(&command.span, &it.span)
                && matches!(self.slots()[it.slot].source, Source::Listed(_) | Source::Typed { .. })
        };
        let commanded: Vec<usize> = values.iter().filter(is_commanded).map(|it| it.slot).collect();
        values.retain(|it| {
            it.span.end > remarks_end || !commanded.contains(&it.slot) || self.slots()[it.slot].is_learned
        });
    }

    /// "Did you drain the north pond? Drain the south pond": a dangerous intent acts on what the command names.
    pub(super) fn drop_unasked(&self, span: &Span, values: &mut Vec<SlotValue>) {
        if !self.engine.catalogue[self.intent].needs_direct_request {
            return;
        }
        let is_commanded = |value: &SlotValue| {
            let mut own = self.clauses_in(&value.span).filter(|clause| overlaps(&clause.span, span));
            own.any(|it| it.act == Act::Command && it.doubt.is_none() && it.prohibition.is_none())
        };
        let commanded = Vec::from_iter(values.iter().filter(|it| is_commanded(it)).map(|it| it.slot));
        values.retain(|it| !commanded.contains(&it.slot) || is_commanded(it) || self.refuses(it, None));
    }

    /// In "merge it by rebase" the verb is one of the listed methods too.
    pub(super) fn drop_verbs(&self, span: &Span, values: &mut Vec<SlotValue>) {
        let sentence = &self.evidence.phrase.sentence;
        let is_verb = |value: &SlotValue| {
            let mut verbs = self.clauses_in(span).filter_map(|clause| clause.predicate.verb(sentence));
            let slot = &self.slots()[value.slot];
            matches!(slot.source, Source::Listed(_))
                && !slot.is_many
                && verbs.any(|verb| sentence.words[verb].span == value.span)
        };
        let named = Vec::from_iter(values.iter().filter(|it| !is_verb(it)).map(|it| it.slot));
        values.retain(|it| !(named.contains(&it.slot) && is_verb(it)));
    }
}
