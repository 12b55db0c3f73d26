//! All that the stages say about a phrase. None of it depends on a threshold.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use super::policy::{Query, Thresholds};
use crate::config::{Catalogue, IntentId};
use crate::language::Clause;
use crate::record::{Act, Stage};
use crate::rules::{Finding, FlagValues, Phrase};
use crate::semantic::{Neighbour, Score, Scores};
use crate::text::Span;

/// Scores kept where there are many segments: with no limit, they would fill the memory.
pub const KEPT_SCORES: usize = 32;

pub struct Evidence {
    pub query: Query,
    pub phrase: Phrase,
    pub flags: FlagValues,
    /// The rules in the running, best first, with their points.
    pub rules: Vec<(IntentId, u32)>,
    /// The whole phrase first. Empty for a blank one.
    pub segments: Vec<Segment>,
    pub sections: Vec<Section>,
    /// Why the model could not be asked, if it was wanted.
    pub model_failure: Option<String>,
}

/// A prohibition, or the clauses between two of them. It is decided on its own.
pub struct Section {
    /// The number of its segment.
    pub whole: usize,
    /// Other ways to read it, each as several segments in a row. The first is clause by clause.
    pub splits: Vec<Vec<usize>>,
    pub forbids: bool,
}

/// One or more clauses in a row, read as one request.
#[derive(Default)]
pub struct Segment {
    pub clauses: Range<usize>,
    pub span: Span,
    pub acts: Vec<Act>,
    /// The lexical stages that ran, in order.
    pub results: Vec<StageResult>,
    /// Whether the last search ends the cascade. An exact one with no hit says "out of scope".
    pub is_settled: bool,
    pub wants_meaning: bool,
    pub semantics: Option<Semantics>,
    pub unless: BTreeMap<IntentId, Span>,
    pub counter_example_of: Vec<IntentId>,
    /// Intents that belong to one of its clauses, which is the wrong speech act for them.
    pub misplaced: Vec<IntentId>,
}

pub struct StageResult {
    pub stage: Stage,
    pub finding: Finding,
    pub time: Duration,
}

pub struct Semantics {
    pub scores: Scores,
    pub vector: Vec<f32>,
    pub time: Duration,
}

/// What rules an intent out of a segment.
pub enum Block {
    Unless(Span),
    Act,
    CounterExample,
    Veto(Neighbour),
}

impl Evidence {
    pub fn clauses(&self, segment: &Segment) -> &[Clause] {
        &self.phrase.analysis.clauses[segment.clauses.clone()]
    }

    pub fn text(&self, segment: &Segment) -> &str {
        &self.phrase.typed[segment.span.clone()]
    }

    /// The whole phrase's scores by meaning, best first.
    pub fn ranked(&self) -> &[Score] {
        self.segments.first().and_then(Segment::scores).map_or(&[], |scores| &scores.ranked)
    }

    /// `proposed` stands in for the detector's thresholds, but not for those of another profile.
    pub fn thresholds<'a>(&'a self, proposed: &'a Thresholds) -> &'a Thresholds {
        if self.query.has_own_profile { &self.query.policy.thresholds } else { proposed }
    }

    /// Drops what no decision needs, so that many phrases can be held.
    pub fn slim(&mut self, kept: &[IntentId]) {
        for semantics in self.segments.iter_mut().flat_map(|segment| &mut segment.semantics) {
            semantics.slim(kept);
        }
    }

    /// An intent's best confidence by meaning, in any segment.
    pub fn confidence(&self, intent: IntentId) -> Option<f64> {
        let scores = self.segments.iter().filter_map(|segment| segment.scores()?.of(intent));
        scores.map(|score| score.confidence).reduce(f64::max)
    }
}

impl Semantics {
    /// Keeps the best scores, and those of these intents.
    pub fn slim(&mut self, kept: &[IntentId]) {
        let ranked = self.scores.ranked.iter().enumerate();
        let wanted = ranked.filter(|(rank, score)| *rank < KEPT_SCORES || kept.contains(&score.intent));
        self.scores.ranked = wanted.map(|(_, score)| *score).collect();
    }
}

impl Segment {
    pub fn scores(&self) -> Option<&Scores> {
        self.semantics.as_ref().map(|semantics| &semantics.scores)
    }

    pub fn settling(&self) -> Option<&StageResult> {
        self.results.last().filter(|_| self.is_settled)
    }

    pub fn block(&self, intent: IntentId, catalogue: &Catalogue) -> Option<Block> {
        let acts = &catalogue[intent].entry.acts;
        let fits = acts.is_empty() || self.acts.iter().any(|act| acts.contains(act));
        if let Some(span) = self.unless.get(&intent) {
            Some(Block::Unless(span.clone()))
        } else if !fits || self.misplaced.contains(&intent) {
            Some(Block::Act)
        } else if self.counter_example_of.contains(&intent) {
            Some(Block::CounterExample)
        } else {
            self.scores()?.veto(intent).map(Block::Veto)
        }
    }
}
