//! The structure of a phrase, from word lists: what is pasted, where the clauses are, and what each does.

mod boundaries;
mod classes;
mod clause;
mod content;
mod coordination;
mod doubt;
mod exclusion;
mod forms;
mod inflection;
mod lexicon;
mod mood;
mod negation;
mod opposites;
mod paste;
mod plain;
mod predicate;
mod pronoun;
mod retraction;
mod sentence;

pub use clause::Clause;
pub use content::Content;
pub use coordination::{Conjunct, conjuncts};
pub use doubt::{Doubt, condition};
pub use exclusion::is_refused;
pub use lexicon::Lexicon;
pub use negation::Prohibition;
pub use opposites::{Opposites, Polarity};
pub use paste::{blanked, pastes};
pub use plain::{Address, plain};
pub use predicate::{Action, Opener};
pub use pronoun::antecedent;
pub use retraction::corrections;
pub use sentence::Sentence;

/// In order. There is at least one, even if the text has no words.
pub fn clauses(sentence: &Sentence) -> Vec<Clause> {
    let ranges = boundaries::split(sentence);
    let read =
        |(place, words): (usize, &std::ops::Range<usize>)| Clause::new(sentence, words.clone(), ranges.get(place + 1));
    let clauses: Vec<Clause> = ranges.iter().enumerate().map(read).collect();
    let doubts = doubt::doubts(sentence, &clauses);
    clauses.into_iter().zip(doubts).map(|(clause, doubt)| Clause { doubt, ..clause }).collect()
}

#[cfg(test)]
mod corpus;
#[cfg(test)]
mod tests;
