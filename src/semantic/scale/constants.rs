//! What each scale must define.

use crate::config::IntentId;
use crate::semantic::scores::{Bonus, RawScores, Scores};

type Allows<'a> = dyn Fn(IntentId) -> bool + 'a;

#[derive(Debug)]
pub struct Scale {
    /// The scores of the intents that the last argument allows.
    pub confidences: fn(&RawScores, &[Bonus], &Allows<'_>) -> Scores,
    /// The most that all the intents' confidences can add up to.
    pub total: f64,

    /// The defaults of `threshold`, `global_minimum` and `ambiguity_margin`.
    pub threshold: f64,
    pub minimum: f64,
    pub margin: f64,
    /// The least threshold of a dangerous intent that has none of its own.
    pub dangerous: f64,
    /// What an intent needs in order to be suggested, and the same beside a match.
    pub suggested: f64,
    pub suggested_beside_a_match: f64,
    /// Whether the judge may compare objects. A plain cosine is left as it is.
    pub checks_objects: bool,

    /// Two requests replace the whole phrase if their mean confidence comes this near to its
    /// confidence. The whole has the advantage of scoring as the better of the two.
    pub split_allowance: f64,
    /// The lead with which one clause replaces the whole phrase, whose other words may hold slots.
    pub clause_lead: f64,
    /// Between two ways to split a phrase, what finding a second request is worth.
    pub second_request: f64,
    /// A clause only goes on about its neighbour's request if that intent gets this share of the
    /// clause's best raw score.
    pub same_request: f64,
    /// Two requests blur each other, so each scores higher alone than the whole does. Their mean raw
    /// score must be this many times the whole's.
    pub split_gain: f64,
    /// Any text could be a reply to a question, so only this sure a match is another request whatever its words.
    pub clearly_another: f64,
    /// Where its words also give the open request a value, a match needs this much, and a word of its own.
    pub probably_another: f64,
    /// The LLM is asked about text that misses a threshold by less than this.
    pub in_doubt: f64,

    pub reports: ReportLimits,
}

/// What `eval`, `tune`, `regress`, `check` and `discover` count as near, far or safe.
#[derive(Debug)]
pub struct ReportLimits {
    /// A phrase this close under a threshold is a near miss.
    pub near_miss: f64,
    /// Under this, a phrase has little to do with the intent's examples.
    pub unrelated: f64,
    /// `discover` groups the phrases under this. It is well over the threshold, since a missing
    /// intent's phrases often match its neighbour, but weakly.
    pub sure: f64,
    /// `regress` reports a confidence that has moved by more than this.
    pub drift: f64,
    /// It also reports a phrase that thresholds this much tighter or looser would break.
    pub fragile: f64,
    /// The margins that `tune` tries.
    pub margins: [f64; 7],
}
