//! The step from a scorer's raw scores to confidences, and every number that is tied to it.
//!
//! A gap of 0.1 is small on one scale and large on another, so no other module compares a
//! confidence with a constant of its own. A new scale is one file here and a line in [`Scale::of`].

pub(super) mod calibrated;
mod constants;
mod nearest;
pub(super) mod short_list;
mod short_list_weights;
mod weights;

pub use constants::Scale;

use crate::config::Scoring;

impl Scale {
    pub fn of(scoring: Scoring) -> &'static Self {
        match scoring {
            Scoring::Calibrated => &calibrated::CALIBRATED,
            Scoring::Nearest => &nearest::NEAREST,
        }
    }
}
