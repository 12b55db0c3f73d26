//! Runs the rule stages on one segment, in order, until one settles it.

use std::ops::Range;
use std::time::Instant;

use crate::config::IntentId;
use crate::detect::engine::Engine;
use crate::detect::evidence::{Limits, Segment, StageResult, Strength};
use crate::detect::policy::Query;
use crate::language::Clause;
use crate::record::{Act, Stage};
use crate::rules::{Context, Finding, Passage, Phrase, Searcher, Trust};
use crate::text::overlaps;

pub struct Cascade<'a> {
    engine: &'a Engine,
    query: &'a Query,
    phrase: &'a Phrase,
    looks_up_examples: bool,
    /// The stages that are turned on and have something to look for.
    steps: Vec<Step<'a>>,
}

struct Step<'a> {
    stage: Stage,
    trust: Trust,
    search: Searcher<'a>,
}

impl<'a> Cascade<'a> {
    pub fn new(engine: &'a Engine, query: &'a Query, context: &Context<'a, '_>, looks_up_examples: bool) -> Self {
        let stages = engine.rulebook.stages.iter().filter(|it| query.policy.runs(it.stage) && !it.rules.is_empty());
        let steps = stages.map(|it| Step { stage: it.stage, trust: it.trust, search: it.rules.searcher(context) });
        let looks_up_examples = looks_up_examples && query.policy.runs(Stage::Exact);
        Self { engine, query, phrase: context.phrase, looks_up_examples, steps: steps.collect() }
    }

    pub fn run(&self, clauses: Range<usize>) -> Segment {
        let span = self.phrase.span(&clauses);
        let mut acts: Vec<Act> = self.phrase.clauses[clauses.clone()].iter().map(|it| it.act).collect();
        acts.dedup();
        let unless = self.engine.rulebook.keywords.ruled_out(self.phrase, &span);
        let limits = Limits { unless, counter_example_of: Vec::new() };
        let segment = Segment { clauses, span, acts, results: Vec::new(), limits, semantics: None };

        // A guard beats even an example, so the keywords are searched ahead of their turn.
        let keywords = self.steps.iter().find(|step| step.stage == Stage::Keywords);
        let mut keywords = keywords.map(|step| self.search(step, &segment));
        if let Some(guard) = keywords.take_if(|result| result.finding.leaders().iter().any(|hit| hit.is_guard)) {
            return Segment { results: vec![guard], ..segment };
        }

        let (exact, counter_example_of) = self.look_up(&segment).unzip();
        let limits = Limits { counter_example_of: counter_example_of.unwrap_or_default(), ..segment.limits };
        let segment = Segment { limits, ..segment };
        // The early search did not know of counter-examples.
        keywords.take_if(|_| !segment.limits.counter_example_of.is_empty());

        let mut results = Vec::from_iter(exact);
        for step in &self.steps {
            if results.last().is_some_and(|last| last.strength == Strength::Settles) {
                break;
            }
            if step.trust != Trust::Guess || segment.clauses.len() == 1 {
                let early = keywords.take_if(|result| result.stage == step.stage);
                results.push(early.unwrap_or_else(|| self.search(step, &segment)));
            }
        }
        Segment { results, ..segment }
    }

    /// The exact stage's result, and the intents that have the text as a counter-example.
    fn look_up(&self, segment: &Segment) -> Option<(StageResult, Vec<IntentId>)> {
        if !self.looks_up_examples {
            return None;
        }
        let start = Instant::now();
        let listing = self.engine.rulebook.exact.look_up(&self.phrase.typed[segment.span.clone()]);
        let finding =
            listing.map(|it| it.finding(&segment.span, |intent| self.query.allows(intent))).unwrap_or_default();
        let is_out_of_scope = !self.query.choose && listing.is_some_and(|listing| listing.is_out_of_scope);
        let settles = is_out_of_scope || !finding.hits.is_empty();
        let strength = if settles { Strength::Settles } else { Strength::Weak };
        let result = StageResult { stage: Stage::Exact, finding, strength, time: start.elapsed() };
        Some((result, listing.map(|listing| listing.counter_example_of.clone()).unwrap_or_default()))
    }

    fn search(&self, step: &Step<'_>, segment: &Segment) -> StageResult {
        let start = Instant::now();
        let allows = |intent: IntentId| {
            self.query.allows(intent) && segment.limits.block(intent, &segment.acts, &self.engine.catalogue).is_none()
        };
        let passage = Passage {
            phrase: self.phrase,
            clauses: &self.phrase.clauses[segment.clauses.clone()],
            span: segment.span.clone(),
            allows: &allows,
            slots: &self.engine.rulebook.slots,
        };
        let finding = (step.search)(&passage);
        let strength = strength(step.trust, &finding, &passage);
        StageResult { stage: step.stage, finding, strength, time: start.elapsed() }
    }
}

fn strength(trust: Trust, finding: &Finding, passage: &Passage<'_>) -> Strength {
    let Trust::SettlesAbove(limit) = trust else { return Strength::Guess };
    let leaders = finding.leaders();
    let is_strong = leaders.iter().any(|hit| hit.is_guard || hit.confidence > limit);
    // A hit says nothing about a clause that holds none of its words.
    let is_covered = |clause: &Clause| {
        let mut words = leaders.iter().flat_map(|hit| &hit.spans);
        is_idle(passage.phrase, clause) || words.any(|span| overlaps(span, &clause.span))
    };
    let is_one_request = passage.clauses.len() == 1 || (leaders.len() == 1 && passage.clauses.iter().all(is_covered));
    if is_strong && is_one_request { Strength::Settles } else { Strength::Weak }
}

/// Whether a clause, such as "thanks", has nothing in it to ask for.
pub fn is_idle(phrase: &Phrase, clause: &Clause) -> bool {
    !matches!(clause.act, Act::Question | Act::Explanation) && phrase.content_words(&clause.span).next().is_none()
}
