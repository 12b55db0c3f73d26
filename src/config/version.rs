//! The edition of a project. New defaults come with a new one, so that old baselines stay valid.

use super::intents::Scoring;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Version {
    One,
    Two,
}

impl Version {
    /// From the `version` of each of the two files.
    pub fn of(stated: [Option<i64>; 2]) -> Self {
        if stated.contains(&Some(2)) { Self::Two } else { Self::One }
    }

    pub fn default_scoring(self) -> Scoring {
        if self == Self::One { Scoring::Fitted } else { Scoring::Calibrated }
    }
}
