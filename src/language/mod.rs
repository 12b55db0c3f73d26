//! Clauses, negation and speech acts, from word lists.

mod clauses;
mod inflection;
mod lexicon;
mod mood;
mod negation;
mod opposites;
mod sentence;

pub use clauses::{Clause, split as clauses};

pub use inflection::inflections;

pub use lexicon::{Language, respellings};
pub use negation::Prohibition;
pub use opposites::{Opposites, Polarity};
pub use sentence::Sentence;

#[cfg(test)]
mod tests;
