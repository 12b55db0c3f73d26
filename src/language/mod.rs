//! Clauses, negation and speech acts, from word lists.

mod clauses;
mod lexicon;
mod mood;
mod sentence;

use std::ops::Range;

pub use lexicon::Language;
use sentence::Sentence;

use crate::record::Act;
use crate::text::{Folded, Span, Word};

/// A phrase's words and clauses.
#[derive(Debug, Default)]
pub struct Analysis {
    pub words: Vec<Word>,
    /// For each word, whether a rule has to explain it.
    pub is_content: Vec<bool>,
    /// In order. There is at least one, unless the phrase is blank.
    pub clauses: Vec<Clause>,
}

#[derive(Clone, Debug)]
pub struct Clause {
    pub span: Span,
    pub words: Range<usize>,
    pub act: Act,
    pub prohibition: Option<Prohibition>,
    /// What the clause only puts off or mentions, as after "remind me to".
    pub deferred: Option<Span>,
}

#[derive(Clone, Debug)]
pub struct Prohibition {
    /// The words that forbid, such as "no need to".
    pub marker: Span,
    /// The stems of the content words after them, the verb first.
    stems: Vec<String>,
}

impl Prohibition {
    /// Whether both forbid the same thing: one's verb stands in the other.
    pub fn is_like(&self, other: &Self) -> bool {
        let has_verb_of = |a: &Self, b: &Self| b.stems.first().is_some_and(|verb| a.stems.contains(verb));
        has_verb_of(self, other) || has_verb_of(other, self)
    }
}

impl Language {
    /// `starts_keyword` tells whether one of the project's keywords starts at a byte: such a word
    /// can open a request, though no list knows it.
    pub fn analyse(&self, typed: &str, folded: &Folded, starts_keyword: &dyn Fn(usize) -> bool) -> Analysis {
        let sentence = Sentence::new(self, typed, folded, starts_keyword);
        let clauses = if folded.text.is_empty() { Vec::new() } else { clauses::split(&sentence) };
        let is_content = (0..sentence.words.len()).map(|word| sentence.is_content(word)).collect();
        Analysis { words: sentence.words, is_content, clauses }
    }
}

#[cfg(test)]
mod tests;
