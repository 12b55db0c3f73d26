//! A phrase with its keywords found and its clauses cut.

use std::ops::Range;

use crate::language::{Clause, Sentence, blanked};
use crate::text::{Found, Span, contains};

pub struct Phrase {
    pub typed: String,
    /// Pasted material, in order. `sentence` is the text with these blanked out, so no stage sees them.
    pub pastes: Vec<Span>,
    pub sentence: Sentence,
    pub clauses: Vec<Clause>,
    pub(super) found: Vec<Found>,
}

impl Phrase {
    pub fn found_in(&self, span: &Span) -> impl Iterator<Item = &Found> + use<'_> {
        let before = |limit: usize| self.found.partition_point(|found| found.span.start < limit);
        let end = span.end;
        self.found[before(span.start)..before(end)].iter().filter(move |found| found.span.end <= end)
    }

    /// From the start of the first of these clauses to the end of the last, with the pastes that they are about.
    pub fn span(&self, clauses: &Range<usize>) -> Span {
        let mut span = self.clauses[clauses.start].span.start..self.clauses[clauses.end - 1].span.end;
        let limit = self.clauses.get(clauses.end).map_or(self.typed.len(), |next| next.span.start);
        if let Some(paste) = self.pastes[..self.pastes.partition_point(|paste| paste.start < limit)].last() {
            span.end = span.end.max(self.typed[..paste.end].trim_end().len());
        }
        if let Some(paste) = self.pastes.first().filter(|_| clauses.start == 0) {
            span.start = span.start.min(paste.start);
        }
        span
    }

    /// The text of a span without its pastes, and without the parts `left_out`.
    pub fn words_of(&self, span: &Span, left_out: &[Span]) -> String {
        let text = &self.sentence.typed[span.clone()];
        if self.pastes.is_empty() && left_out.is_empty() {
            return text.to_owned();
        }
        let inside =
            left_out.iter().filter(|it| contains(span, it)).map(|it| it.start - span.start..it.end - span.start);
        Vec::from_iter(blanked(text, &Vec::from_iter(inside), ' ').split_whitespace()).join(" ")
    }

    pub fn content_words(&self, span: &Span) -> impl Iterator<Item = usize> + use<'_> {
        self.sentence.words_in(span).filter(|&word| self.sentence.is_content(word))
    }
}
