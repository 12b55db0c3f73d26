//! All that the stages say about a phrase. None of it depends on a threshold.

use std::collections::BTreeMap;
use std::ops::Range;
use std::time::Duration;

use super::judge::Cause;
use super::policy::Query;
use crate::config::{Catalogue, IntentId};
use crate::embed::Embedding;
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
    /// The flag rules in the running, best first, with their points.
    pub rules: Vec<(IntentId, u32)>,
    /// The whole phrase first. Empty for a blank one.
    pub segments: Vec<Segment>,
    pub sections: Vec<Section>,
    /// Whether it is so long that the model has read only its first and last segments.
    pub is_cut: bool,
    /// Why the model could not be asked, if it was needed.
    pub model_failure: Option<String>,
}

/// A segment's place in [`Evidence::segments`].
pub type SegmentId = usize;

/// A prohibition, a request that is taken back, or the clauses between those. Each section is decided on its own.
pub struct Section {
    pub whole: SegmentId,
    /// Other ways to read it, each as several segments in a row. The first is clause by clause.
    pub splits: Vec<Vec<SegmentId>>,
}

/// One or more clauses in a row, read as one request.
pub struct Segment {
    pub clauses: Range<usize>,
    pub span: Span,
    /// What the model is to read: the span without pastes, and with any words that it borrows.
    pub text: String,
    pub acts: Vec<Act>,
    /// Whether it is a prohibition, or is taken back.
    pub is_forbidden: bool,
    /// The intents that were found in it, but are not asked for.
    pub mentions: Vec<Mention>,
    /// If its verb has several objects, a segment for each.
    pub by_object: Vec<SegmentId>,
    /// The rule stages that ran, in order. Only the last can have settled the segment.
    pub results: Vec<StageResult>,
    pub limits: Limits,
    /// Absent if the model was not asked.
    pub semantics: Option<Semantics>,
}

#[derive(Clone, Copy)]
pub struct Mention {
    pub intent: IntentId,
    /// What it would have matched with.
    pub confidence: f64,
    pub stage: Stage,
    pub cause: Cause,
}

/// What the project's files say against intents in one segment.
#[derive(Default)]
pub struct Limits {
    /// Where each intent's `unless` keyword stands.
    pub unless: BTreeMap<IntentId, Span>,
    pub counter_example_of: Vec<IntentId>,
    /// Intents that belong to one of the segment's clauses, which is the wrong speech act for them.
    pub wrong_act: Vec<IntentId>,
}

pub struct StageResult {
    pub stage: Stage,
    pub finding: Finding,
    pub strength: Strength,
    pub time: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Strength {
    /// It ends the cascade. An exact result that settles with no hit says "out of scope".
    Settles,
    Weak,
    /// Weak, and a guess at mistyped words.
    Guess,
}

pub struct Semantics {
    pub scores: Scores,
    pub embedding: Embedding,
    /// The text that the model read.
    pub read: String,
    /// The same, to show, if that is not the text as typed.
    pub read_as: Option<String>,
    /// The leading intents that owe their scores to the content, and not to the request around it.
    pub in_content: Vec<Score>,
    /// Whether the caller says that the phrase is one of the allowed intents.
    pub is_in_scope: bool,
    pub time: Duration,
}

/// What rules an intent out of a segment.
pub enum Block {
    Unless(Span),
    Act,
    CounterExample,
    Veto(Neighbour),
    NotAsked(Cause),
}

impl Evidence {
    pub fn clauses(&self, segment: &Segment) -> &[Clause] {
        &self.phrase.clauses[segment.clauses.clone()]
    }

    /// Each of the segment's clauses as it was read alone. Empty if it is one clause, or was not split.
    pub fn singles(&self, segment: &Segment) -> Vec<&Segment> {
        let is_inside = |other: &&Segment| other.clauses.len() == 1 && segment.clauses.contains(&other.clauses.start);
        let splits = self.sections.iter().filter(|_| segment.clauses.len() > 1).flat_map(|it| it.splits.first());
        splits.flatten().map(|&id| &self.segments[id]).filter(is_inside).collect()
    }

    pub fn text(&self, segment: &Segment) -> &str {
        &self.phrase.typed[segment.span.clone()]
    }
}

impl Segment {
    pub fn scores(&self) -> Option<&Scores> {
        self.semantics.as_ref().map(|semantics| &semantics.scores)
    }

    /// The scores by meaning, best first.
    pub fn ranked(&self) -> &[Score] {
        self.scores().map_or(&[], |scores| &scores.ranked)
    }

    pub fn settling(&self) -> Option<&StageResult> {
        self.results.last().filter(|result| result.strength == Strength::Settles)
    }

    /// Whether the phrase narrows a rule's hit by words that nothing takes.
    pub fn has_unread(&self, intent: IntentId) -> bool {
        self.mentions.iter().any(|it| it.intent == intent && it.cause == Cause::Unread && it.stage != Stage::Semantic)
    }

    pub fn is_settled(&self) -> bool {
        self.settling().is_some()
    }

    pub fn block(&self, intent: IntentId, catalogue: &Catalogue) -> Option<Block> {
        match self.limits.block(intent, &self.acts, catalogue) {
            unless @ Some(Block::Unless(_)) => unless,
            _ if self.limits.wrong_act.contains(&intent) => Some(Block::Act),
            other => other
                .or_else(|| self.semantics.as_ref()?.veto(intent).map(Block::Veto))
                .or_else(|| self.not_asked(intent)),
        }
    }

    fn not_asked(&self, intent: IntentId) -> Option<Block> {
        // A keyword may stand in the content and the words around it still ask for the same intent.
        let holds = |it: &&Mention| it.stage == Stage::Semantic || it.cause < Cause::Content;
        let causes = self.mentions.iter().filter(|it| it.intent == intent).filter(holds).map(|it| it.cause);
        causes.max().map(Block::NotAsked)
    }
}

impl Semantics {
    pub fn new(scores: Scores, query: &Query) -> Self {
        Self {
            scores,
            embedding: Embedding::default(),
            read: String::new(),
            read_as: None,
            in_content: Vec::new(),
            is_in_scope: query.choose,
            time: Duration::ZERO,
        }
    }
    fn veto(&self, intent: IntentId) -> Option<Neighbour> {
        self.scores.veto(intent, self.is_in_scope)
    }
}

impl Limits {
    /// What rules an intent out before the model has been asked. `acts` are the segment's.
    pub fn block(&self, intent: IntentId, acts: &[Act], catalogue: &Catalogue) -> Option<Block> {
        let allowed = &catalogue[intent].entry.acts;
        if let Some(span) = self.unless.get(&intent) {
            Some(Block::Unless(span.clone()))
        } else if !allowed.is_empty() && !acts.iter().any(|act| allowed.contains(act)) {
            Some(Block::Act)
        } else {
            self.counter_example_of.contains(&intent).then_some(Block::CounterExample)
        }
    }
}
