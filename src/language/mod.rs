//! Clauses, negation and speech acts, from word lists.

mod clauses;
mod inflection;
mod lexicon;
mod mood;
mod negation;
mod opposites;
mod sentence;

pub use clauses::Clause;

pub use inflection::inflections;

pub use lexicon::Language;
pub use negation::Prohibition;
pub use opposites::{Opposites, Polarity};
use sentence::Sentence;

use crate::config::Class;
use crate::text::{Folded, Word};

/// A phrase's words and clauses.
#[derive(Debug, Default)]
pub struct Analysis {
    pub words: Vec<Word>,
    /// For each word, whether a rule has to explain it.
    pub is_content: Vec<bool>,
    /// For each word, whether it opens a noun phrase, and whether it opens a place or a condition.
    pub is_determiner: Vec<bool>,
    pub is_subordinator: Vec<bool>,
    /// In order. There is at least one, unless the phrase is blank.
    pub clauses: Vec<Clause>,
}

impl Language {
    /// `starts_keyword` tells whether one of the project's keywords starts at a byte: such a word
    /// can open a request, though no list knows it.
    pub fn analyse(&self, typed: &str, folded: &Folded, starts_keyword: &dyn Fn(usize) -> bool) -> Analysis {
        let sentence = Sentence::new(self, typed, folded, starts_keyword);
        let clauses = if folded.text.is_empty() { Vec::new() } else { clauses::split(&sentence) };
        let words = || 0..sentence.words.len();
        Analysis {
            is_content: words().map(|word| sentence.is_content(word)).collect(),
            is_determiner: words().map(|word| sentence.is(word, &[Class::Determiner])).collect(),
            is_subordinator: words().map(|word| sentence.is(word, &[Class::Subordinator])).collect(),
            words: sentence.words,
            clauses,
        }
    }
}

#[cfg(test)]
mod tests;
