//! The chance that a text is in scope, for a short list of tools that have only descriptions.
//!
//! An agent's prompts are often on a tool's topic and still not for it, and nothing but a description says so.

use super::calibrated::dot;
use super::short_list_weights::WEIGHTS;
use crate::semantic::rows::Rows;
use crate::semantic::scores::{RawScore, RawScores};
use crate::semantic::shape::Shape;

/// Up to so many intents this estimate counts alone, and from so many not at all.
const SHORT: f64 = 8.0;
const LONG: f64 = 32.0;
/// Past this many words, a longer text makes no difference.
const LONG_WORDS: usize = 40;

/// Whether this estimate has any say in the catalogue.
pub fn applies_to(rows: &Rows) -> bool {
    (rows.columns.len() as f64) < LONG && rows.columns.iter().any(|column| column.is_only_described)
}

pub const NAMES: [&str; 7] =
    ["constant", "score", "coverage", "log words", "log intents", "log intents × score", "cosine"];

pub fn features(best: &RawScore, raw: &RawScores) -> [f64; 7] {
    let (score, log_intents) = (f64::from(best.score), (raw.shape.intents as f64).ln());
    // An example that is being left out has no coverage. It is usually near the score.
    let coverage = raw.coverage.map_or(score, f64::from);
    // A longer prompt covers more of any description.
    let log_words = (raw.words.clamp(1, LONG_WORDS) as f64).ln();
    // A plain cosine that is high beside the others says that the two share only their topic.
    [1.0, score, coverage, log_words, log_intents, log_intents * score, best.nearest.cosine.into()]
}

pub(super) fn log_odds(best: &RawScore, raw: &RawScores) -> f64 {
    dot(&features(best, raw), &WEIGHTS)
}

/// How much it counts beside the usual estimate, from 0 to 1.
pub(super) fn share(shape: &Shape) -> f64 {
    let shortness = (LONG / shape.intents as f64).ln() / (LONG / SHORT).ln();
    f64::from(shape.described) * shortness.clamp(0.0, 1.0)
}
