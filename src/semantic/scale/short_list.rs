//! The chance that a text is in scope, for a short list of tools that have only descriptions.
//!
//! An agent's prompts are often on a tool's topic and still not for it, and nothing but a description says so.

use super::calibrated::dot;
use super::short_list_weights::WEIGHTS;
use crate::config::IntentId;
use crate::semantic::rows::Rows;
use crate::semantic::scores::{RawScore, RawScores};
use crate::semantic::shape::Shape;

/// Up to so many intents this estimate counts alone, and from so many not at all.
const SHORT: f64 = 8.0;
const LONG: f64 = 32.0;
/// So many of the best intents are compared with the text word by word, if they are this near to the best raw score.
const CONTENDERS: usize = 3;
const CONTENDER_REACH: f32 = 0.25;

/// Whether this estimate has any say in the catalogue.
pub fn applies_to(rows: &Rows) -> bool {
    (rows.columns.len() as f64) < LONG && rows.columns.iter().any(|column| column.is_only_described)
}

/// Adds to each contender's score how much more of its description the text covers than of the leader's.
pub fn compare_words(raw: &mut RawScores, mut coverage: impl FnMut(IntentId) -> Option<f32>) {
    let (weight, least) = (share(&raw.shape) as f32, raw.best() - CONTENDER_REACH);
    let mut contenders = Vec::from_iter(raw.intents.iter_mut().filter(|it| it.score >= least));
    contenders.sort_by(|a, b| b.score.total_cmp(&a.score));
    raw.coverage = contenders.first().and_then(|leader| coverage(leader.intent));
    let Some(of_leader) = raw.coverage else { return };
    for rival in contenders.into_iter().take(CONTENDERS).skip(1) {
        rival.score += weight * coverage(rival.intent).map_or(0.0, |own| own - of_leader);
    }
}

pub const NAMES: [&str; 2] = ["constant", "score + coverage"];

pub fn features(best: &RawScore, raw: &RawScores) -> [f64; 2] {
    // An example that is being left out has no coverage. It is usually near the score.
    [1.0, f64::from(best.score + raw.coverage.unwrap_or(best.score))]
}

pub(super) fn log_odds(best: &RawScore, raw: &RawScores) -> f64 {
    dot(&features(best, raw), &WEIGHTS)
}

/// How much it counts beside the usual estimate, from 0 to 1.
pub(super) fn share(shape: &Shape) -> f64 {
    let shortness = (LONG / shape.intents as f64).ln() / (LONG / SHORT).ln();
    f64::from(shape.described) * shortness.clamp(0.0, 1.0)
}
