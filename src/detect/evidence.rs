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

/// Scores kept where there are many stretches: with no limit, they would fill the memory.
pub const KEPT_SCORES: usize = 32;

pub struct Evidence {
    pub query: Query,
    pub phrase: Phrase,
    pub flags: FlagValues,
    /// The rules in the running, best first, with their points.
    pub rules: Vec<(IntentId, u32)>,
    /// The whole phrase first. Empty for a blank one.
    pub stretches: Vec<Stretch>,
    pub sections: Vec<Section>,
    /// Why the model could not be asked, if it was wanted.
    pub model_failure: Option<String>,
}

/// A prohibition, or the clauses between two of them. It is decided on its own.
pub struct Section {
    /// The number of its stretch.
    pub whole: usize,
    /// Other ways to read it, each as several stretches in a row. The first is clause by clause.
    pub splits: Vec<Vec<usize>>,
    pub forbids: bool,
}

/// One or more clauses in a row, read as one request.
#[derive(Default)]
pub struct Stretch {
    pub clauses: Range<usize>,
    pub span: Span,
    pub acts: Vec<Act>,
    /// The lexical stages that ran, in order.
    pub searches: Vec<Search>,
    /// Whether the last search ends the cascade. An exact one with no hit says "out of scope".
    pub is_settled: bool,
    pub wants_meaning: bool,
    pub semantics: Option<Semantics>,
    pub unless: BTreeMap<IntentId, Span>,
    pub counter_example_of: Vec<IntentId>,
    /// Intents that belong to one of its clauses, which is the wrong speech act for them.
    pub misplaced: Vec<IntentId>,
}

pub struct Search {
    pub stage: Stage,
    pub finding: Finding,
    pub time: Duration,
}

pub struct Semantics {
    pub scores: Scores,
    pub vector: Vec<f32>,
    pub time: Duration,
}

/// What rules an intent out of a stretch.
pub enum Block {
    Unless(Span),
    Act,
    CounterExample,
    Veto(Neighbour),
}

impl Evidence {
    pub fn clauses(&self, stretch: &Stretch) -> &[Clause] {
        &self.phrase.analysis.clauses[stretch.clauses.clone()]
    }

    pub fn text(&self, stretch: &Stretch) -> &str {
        &self.phrase.typed[stretch.span.clone()]
    }

    /// The whole phrase's scores by meaning, best first.
    pub fn ranked(&self) -> &[Score] {
        self.stretches.first().and_then(Stretch::scores).map_or(&[], |scores| &scores.ranked)
    }

    /// `proposed` stands in for the detector's thresholds, but not for those of another profile.
    pub fn thresholds<'a>(&'a self, proposed: &'a Thresholds) -> &'a Thresholds {
        if self.query.has_own_profile { &self.query.policy.thresholds } else { proposed }
    }

    /// Drops what no decision needs, so that many phrases can be held.
    pub fn slim(&mut self, kept: &[IntentId]) {
        for semantics in self.stretches.iter_mut().flat_map(|stretch| &mut stretch.semantics) {
            semantics.slim(kept);
        }
    }

    /// An intent's best confidence by meaning, in any stretch.
    pub fn confidence(&self, intent: IntentId) -> Option<f64> {
        let scores = self.stretches.iter().filter_map(|stretch| stretch.scores()?.of(intent));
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

impl Stretch {
    pub fn scores(&self) -> Option<&Scores> {
        self.semantics.as_ref().map(|semantics| &semantics.scores)
    }

    pub fn settling(&self) -> Option<&Search> {
        self.searches.last().filter(|_| self.is_settled)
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
