//! The part of a phrase that a stage is asked about, and what a hit in it is worth.

use super::hit::Hit;
use super::phrase::Phrase;
use super::slots::Slots;
use crate::config::IntentId;
use crate::language::Clause;
use crate::record::{Stage, rounded};
use crate::text::{Found, Span, contains};
use crate::values::Clock;

/// What a hit is worth when it explains nothing.
const FLOOR: f64 = 0.5;
/// Above 1, so that one argument among a few words ("restart service nginx") costs little.
const FALL_EXPONENT: f64 = 1.5;
/// After "remind me to" a keyword is only mentioned, and counts as leaving this much unexplained.
const DEFERRED_SHARE: f64 = 0.75;

/// One or more clauses in a row, and the intents that may be found in them.
pub struct Passage<'a> {
    pub phrase: &'a Phrase,
    pub clauses: &'a [Clause],
    pub span: Span,
    pub allows: &'a dyn Fn(IntentId) -> bool,
    pub slots: &'a Slots,
}

impl<'a> Passage<'a> {
    pub(super) fn found(&self) -> impl Iterator<Item = &'a Found> + use<'a> {
        self.phrase.found_in(&self.span)
    }

    /// A hit on `spans`. It falls from `base` with the share of content words that neither they,
    /// nor `context`, nor the intent's slot values explain.
    pub(super) fn hit(&self, intent: IntentId, stage: Stage, base: f64, spans: Vec<Span>, context: &[Span]) -> Hit {
        let spans: Vec<Span> = spans.into_iter().filter(|span| contains(&self.span, span)).collect();
        let values = self.slots.candidates(
            (intent, &|_| true),
            self.phrase,
            &self.span,
            &Clock::any(self.slots.locale),
            &Default::default(),
        );
        let context: Vec<Span> = context
            .iter()
            .chain(values.iter().filter(|value| !value.is_guess).map(|value| &value.expression))
            .cloned()
            .collect();
        let inside = spans.iter().chain(&context).filter(|span| contains(&self.span, span));
        let mut explained: Vec<usize> = inside.flat_map(|span| self.phrase.content_words(span)).collect();
        explained.sort_unstable();
        explained.dedup();
        let content = self.phrase.content_words(&self.span).count();
        let mut share = (content - explained.len()) as f64 / content.max(1) as f64;
        let deferred = || self.clauses.iter().filter_map(|clause| clause.deferred.as_ref());
        if spans.first().is_some_and(|first| deferred().any(|deferred| contains(deferred, first))) {
            share = share.max(DEFERRED_SHARE);
        }
        let confidence = rounded(base - (base - FLOOR).max(0.0) * share.powf(FALL_EXPONENT));
        let keyword = self.quote(&spans);
        Hit { keyword, spans, context, explained: explained.len(), ..Hit::new(intent, stage, confidence) }
    }

    /// The words at `spans`, each once.
    fn quote(&self, spans: &[Span]) -> String {
        const MOST: usize = 8;
        let mut words: Vec<&str> = Vec::new();
        for word in spans.iter().map(|span| &self.phrase.typed[span.clone()]) {
            if words.len() < MOST && !words.contains(&word) {
                words.push(word);
            }
        }
        words.join(" ")
    }
}
