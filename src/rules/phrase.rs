//! A phrase with its keywords found and its clauses cut.

use std::ops::Range;

use crate::language::{Clause, Sentence};
use crate::text::{Found, Span};

pub struct Phrase {
    pub typed: String,
    pub sentence: Sentence,
    pub clauses: Vec<Clause>,
    pub(super) found: Vec<Found>,
}

impl Phrase {
    pub(super) fn found_in(&self, span: &Span) -> impl Iterator<Item = &Found> + use<'_> {
        let before = |limit: usize| self.found.partition_point(|found| found.span.start < limit);
        let end = span.end;
        self.found[before(span.start)..before(end)].iter().filter(move |found| found.span.end <= end)
    }

    /// From the start of the first of these clauses to the end of the last.
    pub fn span(&self, clauses: &Range<usize>) -> Span {
        self.clauses[clauses.start].span.start..self.clauses[clauses.end - 1].span.end
    }

    pub fn content_words(&self, span: &Span) -> impl Iterator<Item = usize> + use<'_> {
        self.sentence.words_in(span).filter(|&word| self.sentence.is_content(word))
    }
}
