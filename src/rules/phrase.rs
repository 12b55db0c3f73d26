//! A phrase with its keywords found and its clauses cut.

use std::ops::Range;

use crate::language::Analysis;
use crate::text::{Folded, Found, Span};

pub struct Phrase {
    pub typed: String,
    pub analysis: Analysis,
    pub(super) folded: Folded,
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
        self.analysis.clauses[clauses.start].span.start..self.analysis.clauses[clauses.end - 1].span.end
    }

    pub fn content_words(&self, span: &Span) -> impl Iterator<Item = usize> + use<'_> {
        let words = &self.analysis.words;
        let first = words.partition_point(|word| word.span.end <= span.start);
        (first..words.partition_point(|word| word.span.start < span.end)).filter(|&word| self.analysis.is_content[word])
    }
}
