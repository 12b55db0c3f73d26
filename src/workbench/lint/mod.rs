//! Warnings about files that load, but probably do not do what was meant.

mod examples;
mod rules;
mod thresholds;

pub use examples::by_meaning;

use crate::detect::Detector;
use crate::error::Problem;

/// The warnings that need no model.
pub fn by_reading(detector: &Detector) -> Vec<Problem> {
    let found = [examples::by_reading(detector.project()), thresholds::lint(detector), rules::lint(detector)];
    detector.project().warnings().iter().cloned().chain(found.into_iter().flatten().map(Problem::warning)).collect()
}
