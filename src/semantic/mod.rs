//! The semantic stage: every intent's confidence for a text, from the examples' embeddings.
//!
//! `rows` lists the texts to learn from, a `scorer` turns a text's embedding into raw scores, and
//! a `scale` turns those into confidences. `model` loads all of it when a phrase first needs it.

pub mod arguments;
#[cfg(feature = "cli")]
pub mod calibration;
mod cholesky;
mod classifier;
#[cfg(feature = "cli")]
mod clusters;
mod copies;
mod embeddings;
mod kernel;
mod landmarks;
mod model;
mod ngrams;
mod rerank;
mod resources;
mod ridge;
mod rows;
mod scale;
mod scorer;
mod scores;
mod shape;
mod space;
mod spelling;
mod store;
mod tagger;
#[cfg(test)]
mod tests;

#[cfg(feature = "cli")]
pub use clusters::Points;
pub use model::SemanticModel;
pub use resources::Resources;
pub use rows::Rows;
pub use scale::Scale;
pub use scale::short_list::compare_words;
pub use scorer::Scorer;
#[cfg(test)]
pub use scores::Objection;
pub use scores::{Bonus, Neighbour, RawScores, Score, Scores, bonus_of};
pub use tagger::Tags;
