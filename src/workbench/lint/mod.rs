//! Warnings about files that load, but probably do not do what was meant, and hints for those
//! that could be better. Of each kind, the worst come first.

mod accepted;
mod examples;
mod languages;
mod marks;
mod project;
mod rules;
mod scripts;
mod slots;
mod strays;
mod thresholds;
mod unless;

pub use accepted::Accepted;

use crate::detect::Detector;
use crate::error::{Problem, Result, Severity};

/// The warnings that need no model.
pub fn without_model(detector: &Detector) -> Vec<Problem> {
    let found = [
        examples::without_model(detector.project(), detector.catalogue()),
        detector.project().intents_document.slips(),
        detector.project().rules_document.slips(),
        project::lint(detector.project()),
        languages::lint(detector.project()),
        marks::lint(detector.project()),
        thresholds::lint(detector),
        rules::lint(detector),
        slots::lint(detector.project()),
        unless::lint(detector.project()),
    ];
    detector.project().warnings().iter().cloned().chain(found.into_iter().flatten().map(as_lint)).collect()
}

pub fn with_model(detector: &Detector) -> Result<Vec<Problem>> {
    Ok(examples::with_model(detector)?.into_iter().chain(scripts::lint(detector)).map(as_lint).collect())
}

/// A problem starts as an error, but no lint is one.
fn as_lint(problem: Problem) -> Problem {
    if problem.severity == Severity::Error { problem.warning() } else { problem }
}
