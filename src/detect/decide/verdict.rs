//! What the decision works with: picks, verdicts and readings.

use std::time::Duration;

use crate::config::{Catalogue, IntentId};
use crate::detect::evidence::{Evidence, Segment};
use crate::detect::judge::Judge;
use crate::detect::policy::Thresholds;
use crate::record::Stage;
use crate::rules::{Hit, Rulebook};
use crate::semantic::Score;

/// All that a decision depends on.
#[derive(Clone, Copy)]
pub struct Inputs<'a, 'b> {
    pub evidence: &'a Evidence,
    pub thresholds: &'b Thresholds,
    pub catalogue: &'b Catalogue,
    pub rulebook: &'b Rulebook,
    pub judge: Judge<'b>,
}

/// A segment that the result is taken from, with its verdict.
#[derive(Clone)]
pub struct Reading<'a> {
    pub segment: &'a Segment,
    pub verdict: Verdict<'a>,

    /// The time that the LLM took, if it was asked.
    pub llm_time: Option<Duration>,
}

/// An intent that the phrase asks for, with the segment that asks.
pub type Asked<'a> = (Pick<'a>, &'a Segment);

/// A user is asked to choose among at most this many.
pub const MAX_OPTIONS: usize = 3;

/// An intent, as one stage found it.
#[derive(Clone, Copy)]
pub struct Pick<'a> {
    pub intent: IntentId,
    pub stage: Stage,
    pub confidence: f64,
    pub hit: Option<&'a Hit>,
}

impl<'a> From<&'a Hit> for Pick<'a> {
    fn from(hit: &'a Hit) -> Self {
        Self { intent: hit.intent, stage: hit.stage, confidence: hit.confidence, hit: Some(hit) }
    }
}

impl From<&Score> for Pick<'_> {
    fn from(score: &Score) -> Self {
        Self { intent: score.intent, stage: Stage::Semantic, confidence: score.confidence, hit: None }
    }
}

/// What one segment asks for.
#[derive(Clone)]
pub enum Verdict<'a> {
    /// Never empty, and best first. Only the vectors stage finds more than one.
    Matches(Vec<Pick<'a>>),
    /// Two or more, best first.
    Ambiguous(Vec<Pick<'a>>),
    Nothing(Reason<'a>),
}

/// Why there is no match, with the intent that came closest.
#[derive(Clone, Copy)]
pub enum Reason<'a> {
    Empty,
    OutOfScope,
    NoRule,
    ModelUnavailable,
    BelowMinimum(Pick<'a>),
    BelowThreshold(Pick<'a>),
    Vetoed(Pick<'a>),
    RuledOut(Pick<'a>),
    TooClose,
    Negated,
    NotRequested,
    Declined,
}

impl Reason<'_> {
    /// Whether the file or the LLM has said that the text asks for nothing.
    pub fn is_final(self) -> bool {
        matches!(self, Self::OutOfScope | Self::Declined)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::OutOfScope => "out_of_scope",
            Self::NoRule => "no_rule",
            Self::ModelUnavailable => "model_unavailable",
            Self::BelowMinimum(_) => "below_minimum",
            Self::BelowThreshold(_) => "below_threshold",
            Self::Vetoed(_) => "vetoed",
            Self::RuledOut(_) => "ruled_out",
            Self::TooClose => "too_close",
            Self::Negated => "negated",
            Self::NotRequested => "not_requested",
            Self::Declined => "llm_declined",
        }
    }
}

impl<'a> Verdict<'a> {
    /// A stage's leading hits: options if they are `tied`, else matches.
    pub fn of_hits(mut picks: Vec<Pick<'a>>, tied: bool) -> Self {
        if tied && picks.len() > 1 {
            picks.truncate(MAX_OPTIONS);
            return Self::Ambiguous(picks);
        }
        Self::Matches(picks)
    }

    pub fn picks(&self) -> &[Pick<'a>] {
        match self {
            Self::Matches(picks) | Self::Ambiguous(picks) => picks,
            Self::Nothing(_) => &[],
        }
    }
}
