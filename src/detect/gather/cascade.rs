//! Runs the rule stages on one segment, in order, until one settles it.

use std::ops::Range;
use std::time::Instant;

use crate::config::IntentId;
use crate::detect::engine::Engine;
use crate::detect::evidence::{Limits, Mention, Segment, StageResult, Strength};
use crate::detect::judge::Case;
use crate::detect::policy::Query;
use crate::language::Clause;
use crate::record::{Act, Stage};
use crate::rules::{Context, Finding, Hit, Listing, Passage, Phrase, Searcher, Trust};
use crate::text::{exact_key, overlaps};

pub struct Cascade<'a> {
    engine: &'a Engine,
    query: &'a Query,
    phrase: &'a Phrase,
    looks_up_examples: bool,
    /// The stages that are turned on and have something to look for.
    steps: Vec<Step<'a>>,
}

/// A stage's result, and the hits that it set aside.
type Found = (StageResult, Vec<Mention>);
type Allows<'a> = dyn Fn(IntentId) -> bool + 'a;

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
        let limits = Limits { unless, ..Limits::default() };
        let is_forbidden = self.phrase.clauses[clauses.clone()].iter().all(|clause| self.query.forbids(clause));
        let segment = Segment {
            text: self.phrase.words_of(&span, &[]),
            clauses,
            span,
            acts,
            is_forbidden,
            limits,
            mentions: Vec::new(),
            by_object: Vec::new(),
            results: Vec::new(),
            semantics: None,
        };

        // A guard beats even an example, so the keywords are searched ahead of their turn.
        let keywords = self.steps.iter().find(|step| step.stage == Stage::Keywords);
        let mut keywords = keywords.map(|step| self.search(step, &segment));
        if let Some((guard, mentions)) =
            keywords.take_if(|(result, _)| result.finding.leaders().iter().any(|hit| hit.is_guard))
        {
            return Segment { results: vec![guard], mentions, ..segment };
        }

        let listing = self
            .looks_up_examples
            .then(|| self.engine.rulebook.exact.look_up(&self.phrase.typed[segment.span.clone()]));
        let counter_example_of =
            listing.flatten().map(|listing| listing.counter_example_of.clone()).unwrap_or_default();
        // The early search did not know of counter-examples.
        keywords.take_if(|_| !counter_example_of.is_empty());
        let segment = Segment { limits: Limits { counter_example_of, ..segment.limits }, ..segment };

        let mut found = Vec::from_iter(listing.map(|listing| self.exact(listing, &segment)));
        for step in &self.steps {
            if found.last().is_some_and(|(last, _)| last.strength == Strength::Settles) {
                break;
            }
            if step.trust != Trust::Guess || segment.clauses.len() == 1 {
                let early = keywords.take_if(|(result, _)| result.stage == step.stage);
                found.push(early.unwrap_or_else(|| self.search(step, &segment)));
            }
        }
        let (results, mentions): (Vec<_>, Vec<_>) = found.into_iter().unzip();
        Segment { results, mentions: mentions.concat(), ..segment }
    }

    fn exact(&self, listing: Option<&Listing>, segment: &Segment) -> Found {
        let start = Instant::now();
        let search = |allows: &Allows<'_>| listing.map(|it| it.finding(&segment.span, allows)).unwrap_or_default();
        let allows = |intent: IntentId| self.query.allows(intent);
        // A phrase that is an example always matches. One that only holds an example may not ask for it.
        let is_whole_phrase = segment.clauses.len() == self.phrase.clauses.len();
        let (finding, mentions) = if is_whole_phrase && !listing.is_some_and(|it| self.adds_a_question_mark(it)) {
            (search(&allows), Vec::new())
        } else {
            self.without_mentions(segment, &allows, &search)
        };
        let is_out_of_scope = !self.query.choose && listing.is_some_and(|listing| listing.is_out_of_scope);
        let strength =
            if is_out_of_scope || !finding.leaders().is_empty() { Strength::Settles } else { Strength::Weak };
        (StageResult { stage: Stage::Exact, finding, strength, time: start.elapsed() }, mentions)
    }

    /// "Unlock the door?" is not the example "unlock the door".
    fn adds_a_question_mark(&self, listing: &Listing) -> bool {
        let (sentence, typed) = (&self.phrase.sentence, &self.phrase.typed);
        let is_asked = |clause: &Clause| {
            (clause.act == Act::Command || clause.predicate.action(sentence).is_some())
                && sentence.ends_in_question_mark(&clause.words)
        };
        let has_the_mark = |example: &String| example.contains(['?', '？']) && exact_key(example) == exact_key(typed);
        let mut intents = listing.example_of.iter().map(|&id| &self.engine.catalogue[id]);
        self.phrase.clauses.last().is_some_and(|last| is_asked(last) && !last.predicate.has_opener())
            && intents.any(|intent| intent.needs_direct_request && !intent.examples.iter().any(has_the_mark))
    }

    fn search(&self, step: &Step<'_>, segment: &Segment) -> Found {
        let start = Instant::now();
        let allows = |intent: IntentId| {
            self.query.allows(intent) && segment.limits.block(intent, &segment.acts, &self.engine.catalogue).is_none()
        };
        let clauses = &self.phrase.clauses[segment.clauses.clone()];
        let search = |allows: &Allows<'_>| {
            (step.search)(&Passage {
                phrase: self.phrase,
                clauses,
                span: segment.span.clone(),
                allows,
                slots: &self.engine.rulebook.slots,
            })
        };
        let (finding, mentions) = self.without_mentions(segment, &allows, &search);
        let strength = strength(step.trust, &finding, self.phrase, clauses);
        (StageResult { stage: step.stage, finding, strength, time: start.elapsed() }, mentions)
    }

    /// Searches, and if some hits only mention their intents, searches again without those.
    fn without_mentions(
        &self,
        segment: &Segment,
        allows: &Allows<'_>,
        search: &dyn Fn(&Allows<'_>) -> Finding,
    ) -> (Finding, Vec<Mention>) {
        let finding = search(allows);
        let clauses = &self.phrase.clauses[segment.clauses.clone()];
        let mention = |hit: &Hit| {
            let case = Case::new(self.engine.judge(), hit.intent, self.phrase);
            let cause = case.hit(hit, clauses, segment.is_forbidden).err()?;
            Some(Mention { intent: hit.intent, confidence: hit.confidence, stage: hit.stage, cause })
        };
        let mentions: Vec<Mention> = finding.hits.iter().filter_map(mention).collect();
        if mentions.is_empty() {
            return (finding, mentions);
        }
        let is_mentioned = |intent: IntentId| mentions.iter().any(|mention| mention.intent == intent);
        let asked = search(&|intent| allows(intent) && !is_mentioned(intent));
        // A rule that the first search had hidden may lead now, and must be asked for too.
        let is_checked = asked.leaders().iter().all(|hit| mention(hit).is_none());
        let runners_up = finding.hits.into_iter().filter(|hit| is_mentioned(hit.intent)).collect();
        (if is_checked { asked } else { Finding::default() }.with_runners_up(runners_up), mentions)
    }
}

fn strength(trust: Trust, finding: &Finding, phrase: &Phrase, clauses: &[Clause]) -> Strength {
    let Trust::SettlesAbove(limit) = trust else { return Strength::Guess };
    let leaders = finding.leaders();
    let is_strong = leaders.iter().any(|hit| hit.is_guard || hit.confidence > limit);
    // A hit says nothing about a clause that holds none of its words.
    let is_covered = |clause: &Clause| {
        let mut words = leaders.iter().flat_map(|hit| &hit.spans);
        is_idle(phrase, clause) || words.any(|span| overlaps(span, &clause.span))
    };
    let is_one_request = clauses.len() == 1 || (leaders.len() == 1 && clauses.iter().all(is_covered));
    if is_strong && is_one_request { Strength::Settles } else { Strength::Weak }
}

/// Whether a clause, such as "thanks", has nothing in it to ask for.
pub fn is_idle(phrase: &Phrase, clause: &Clause) -> bool {
    !matches!(clause.act, Act::Question | Act::Explanation) && phrase.content_words(&clause.span).next().is_none()
}
