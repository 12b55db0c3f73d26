//! The first phase: cuts a phrase into segments, and runs the cheap stages on each.

use std::ops::Range;
use std::time::Instant;

use super::evidence::{Evidence, Section, Segment, StageResult};
use super::policy::Query;
use crate::config::{Catalogue, IntentId};
use crate::language::Clause;
use crate::record::{Act, Stage};
use crate::rules::{Finding, Fired, FlagValues, Hit, Passage, Phrase, Rulebook};
use crate::text::{Span, overlaps};

/// A flags, keywords or vectors hit above this ends the cascade.
const SETTLES: f64 = 0.8;
const GRAMMAR_SETTLES: f64 = 0.7;
/// Up to this many clauses are also read in two halves, since a request can span several.
const MAX_HALVED_CLAUSES: usize = 4;

/// Whether a phrase may be found among the examples. Not when it is one that is being left out.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Detect,
    LeaveOut,
}

struct Reader<'a> {
    rulebook: &'a Rulebook,
    catalogue: &'a Catalogue,
    query: &'a Query,
    phrase: &'a Phrase,
    purpose: Purpose,
    segments: Vec<Segment>,
}

/// What the stages that read past a clause's edges have found.
struct Context {
    flags: FlagValues,
    fired: Fired,
}

pub fn gather(rulebook: &Rulebook, catalogue: &Catalogue, query: Query, text: &str, purpose: Purpose) -> Evidence {
    let phrase = rulebook.scan(text);
    let mut reader = Reader { rulebook, catalogue, query: &query, phrase: &phrase, purpose, segments: Vec::new() };
    let sections = reader.sections();
    let segments = reader.segments;
    let mut flags = FlagValues::default();
    let mut rules = Vec::new();
    if query.policy.runs(Stage::Flags) {
        flags = rulebook.flags.read(&phrase, &(0..text.len()), |_| true);
        rules = rulebook.flags.scores(&flags, &|intent| query.allows(intent));
    }
    Evidence { query, phrase, flags, rules, segments, sections, model_failure: None }
}

impl<'a> Reader<'a> {
    fn clauses(&self) -> &'a [Clause] {
        &self.phrase.analysis.clauses
    }

    fn forbids(&self, clause: &Clause) -> bool {
        self.query.policy.negation && clause.prohibition.is_some()
    }

    fn sections(&mut self) -> Vec<Section> {
        let all = self.clauses();
        if all.is_empty() {
            return Vec::new();
        }
        // What a prohibition names is not asked for, so it counts only within that clause.
        let asks = |span: &Span| !self.forbids(&all[all.partition_point(|it| it.span.start <= span.start).max(1) - 1]);
        let runs: Vec<&[Clause]> = all.chunk_by(|a, b| !self.forbids(a) && !self.forbids(b)).collect();
        let only_forbids = runs.len() == 1 && self.forbids(&all[0]);
        let context = self.context(&(0..self.phrase.typed.len()), |span| only_forbids || asks(span));
        let whole = self.read(0..all.len(), &context);
        let is_example = self.segments[whole].settling().is_some_and(|search| search.stage == Stage::Exact);
        if is_example || self.purpose == Purpose::LeaveOut {
            self.segments[whole].wants_meaning = !is_example;
            return vec![Section { whole, splits: Vec::new(), forbids: false }];
        }
        let mut sections = Vec::new();
        let mut first = 0;
        for run in &runs {
            let clauses = first..first + run.len();
            let forbids = self.forbids(&run[0]);
            first = clauses.end;
            let whole = match (runs.len(), forbids) {
                (1, _) => whole,
                (_, true) => self.read(clauses, &self.context(&run[0].span, |_| true)),
                (_, false) => self.read(clauses, &context),
            };
            sections.push(Section { whole, splits: self.splits(whole, &context), forbids });
        }
        // The candidates are the whole phrase's.
        self.segments[whole].wants_meaning = self.segments.iter().any(|segment| segment.wants_meaning);
        sections
    }

    fn context(&self, scope: &Span, asks: impl Fn(&Span) -> bool + Copy) -> Context {
        Context {
            flags: self.rulebook.flags.read(self.phrase, scope, asks),
            fired: self.rulebook.vectors.read(self.phrase, scope, asks),
        }
    }

    /// Reads a section's parts, and marks the segments that rules leave to the model.
    fn splits(&mut self, whole: usize, context: &Context) -> Vec<Vec<usize>> {
        let clauses = self.segments[whole].clauses.clone();
        if self.segments[whole].is_settled || clauses.len() == 1 {
            self.segments[whole].wants_meaning = !self.segments[whole].is_settled;
            return Vec::new();
        }
        let singles: Vec<usize> = clauses.clone().map(|clause| self.read(clause..clause + 1, context)).collect();
        let settled = singles.iter().filter(|&&part| self.segments[part].is_settled).count();
        let is_open = |&part: &usize| {
            let segment = &self.segments[part];
            !segment.is_settled && !self.is_idle(&self.clauses()[segment.clauses.start])
        };
        let wants_meaning = settled == 0 || singles.iter().any(is_open);
        let mut splits = vec![singles.clone()];
        if (3..=MAX_HALVED_CLAUSES).contains(&clauses.len()) && settled == 0 {
            for cut in clauses.start + 1..clauses.end {
                let halves = [clauses.start..cut, cut..clauses.end].map(|half| match half.len() {
                    1 => singles[half.start - clauses.start],
                    _ => self.read(half, context),
                });
                splits.push(halves.to_vec());
            }
        }
        for &part in splits.iter().flatten().chain([&whole]) {
            self.segments[part].wants_meaning = wants_meaning && !self.segments[part].is_settled;
        }
        splits
    }

    /// "Thanks" after a command is no reason to load the model.
    fn is_idle(&self, clause: &Clause) -> bool {
        !matches!(clause.act, Act::Question | Act::Explanation)
            && self.phrase.content_words(&clause.span).next().is_none()
    }

    /// Runs the cascade's lexical stages until one settles, and gives the new segment's number.
    fn read(&mut self, clauses: Range<usize>, context: &Context) -> usize {
        let span = self.phrase.span(&clauses);
        let mut acts: Vec<Act> = self.clauses()[clauses.clone()].iter().map(|clause| clause.act).collect();
        acts.dedup();
        let unless = self.rulebook.keywords.ruled_out(self.phrase, &span);
        let mut segment = Segment { clauses, span, acts, unless, ..Segment::default() };
        self.cascade(&mut segment, context);
        self.segments.push(segment);
        self.segments.len() - 1
    }

    fn cascade(&self, segment: &mut Segment, context: &Context) {
        let has_guard = |search: &StageResult| search.finding.leaders().iter().any(|hit| hit.is_guard);
        let mut keywords = self.search(Stage::Keywords, segment, context);
        if let Some(guard) = keywords.take_if(|search| has_guard(search)) {
            self.record(segment, guard);
            return;
        }
        if self.query.policy.runs(Stage::Exact) && self.purpose == Purpose::Detect && self.look_up(segment) {
            return;
        }
        for stage in [Stage::Flags, Stage::Keywords, Stage::Vectors, Stage::Grammar, Stage::Fuzzy] {
            let done = keywords.take_if(|_| stage == Stage::Keywords && segment.counter_example_of.is_empty());
            if let Some(search) = done.or_else(|| self.search(stage, segment, context))
                && self.record(segment, search)
            {
                return;
            }
        }
    }

    /// The exact stage. Tells whether it settles the segment.
    fn look_up(&self, segment: &mut Segment) -> bool {
        let start = Instant::now();
        let mut finding = Finding::default();
        if let Some(listing) = self.rulebook.exact.look_up(&self.phrase.typed[segment.span.clone()]) {
            finding = listing.finding(&segment.span, |intent| self.query.allows(intent));
            segment.counter_example_of.clone_from(&listing.counter_example_of);
            segment.is_settled = listing.is_out_of_scope || !finding.hits.is_empty();
        }
        segment.results.push(StageResult { stage: Stage::Exact, finding, time: start.elapsed() });
        segment.is_settled
    }

    /// None if the stage is turned off, or has nothing to look for.
    fn search(&self, stage: Stage, segment: &Segment, context: &Context) -> Option<StageResult> {
        let rules = self.rulebook;
        let start = Instant::now();
        let allows = |intent: IntentId| self.query.allows(intent) && segment.block(intent, self.catalogue).is_none();
        let clauses = &self.clauses()[segment.clauses.clone()];
        let passage =
            Passage { phrase: self.phrase, clauses, span: segment.span.clone(), allows: &allows, slots: &rules.slots };
        let finding = match stage {
            _ if !self.query.policy.runs(stage) || !rules.has(stage) => return None,
            Stage::Flags => rules.flags.search(&context.flags, &passage),
            Stage::Keywords => rules.keywords.search(&passage),
            Stage::Vectors => context.fired.search(&passage),
            Stage::Grammar => rules.grammar.search(&passage),
            Stage::Fuzzy if clauses.len() == 1 => rules.fuzzy(&passage),
            _ => return None,
        };
        Some(StageResult { stage, finding, time: start.elapsed() })
    }

    /// Tells whether the search settles the segment.
    fn record(&self, segment: &mut Segment, search: StageResult) -> bool {
        let is_strong = |hit: &Hit| match search.stage {
            Stage::Fuzzy => false,
            Stage::Grammar => hit.confidence > GRAMMAR_SETTLES,
            _ => hit.is_guard || hit.confidence > SETTLES,
        };
        // A hit says nothing about a clause that holds none of its words.
        let leaders = search.finding.leaders();
        let clauses = &self.clauses()[segment.clauses.clone()];
        let is_reached = |clause: &Clause| {
            self.is_idle(clause) || leaders.iter().flat_map(|hit| &hit.spans).any(|span| overlaps(span, &clause.span))
        };
        let is_one_request = clauses.len() == 1 || (leaders.len() == 1 && clauses.iter().all(is_reached));
        segment.is_settled = is_one_request && leaders.iter().any(is_strong);
        segment.results.push(search);
        segment.is_settled
    }
}
