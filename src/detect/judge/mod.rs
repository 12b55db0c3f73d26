//! Step 2: whether each intent that the stages found is asked for, probable, or not asked for.
//!
//! A `case` is one intent in one phrase. It is judged by the phrase's structure and the intent's
//! `usage`; `dangerous` and `unread` hold the further checks of a dangerous intent. The form of a rule's
//! hit is judged as soon as it is found, since only one that is asked for may end the cascade.

mod case;
mod cause;
mod dangerous;
mod unread;
mod usage;

use std::sync::OnceLock;

pub use case::Case;
pub use cause::Cause;
pub use usage::Usage;

use super::ask_llm::MAX_OFFERS;
use super::evidence::{Evidence, KEPT_SCORES, Mention, Segment};
use crate::config::{Catalogue, IntentId};
use crate::embed::dot;
use crate::language::{Clause, Opposites};
use crate::record::{Act, Stage};
use crate::rules::{Hit, Rulebook};
use crate::semantic::{Score, SemanticModel};
use crate::text::{Span, name_as_words};
use case::{Judgement, mildest, touched};

/// Only this many of the best intents are judged, or as many as an LLM is offered, and every dangerous one.
const CONTENDERS: usize = 5;
/// The most nouns of one intent that an object is compared with.
const COMPARED_NOUNS: usize = 32;

/// The spans that an intent's slots take from a segment. The judge reads values, but filling slots is a later step's work.
pub type TakenSpans<'v> = dyn Fn(IntentId, &Segment) -> Vec<Span> + 'v;

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub catalogue: &'a Catalogue,
    pub rulebook: &'a Rulebook,
    pub model: &'a SemanticModel,
    /// By intent. Each costs a scan of all the intent's examples, so it waits until a phrase needs it.
    pub usages: &'a [OnceLock<Usage>],
}

/// The intents of one segment that are not simply asked for, and those whose `acts` are not met.
pub type Findings = (Vec<Mention>, Vec<IntentId>);

impl<'a> Judge<'a> {
    pub fn usage(self, id: IntentId) -> &'a Usage {
        self.usages[id].get_or_init(|| {
            let intent = &self.catalogue[id];
            let name = name_as_words(&intent.name);
            let texts = intent.examples.iter().map(String::as_str).chain(self.rulebook.keywords.of(id));
            let texts = texts.chain([name.as_str()]).map(|text| {
                // A tool's description may say what it is not for.
                let is_a_request = intent.description.as_deref().is_none_or(|it| it.trim() != text.trim());
                (self.rulebook.scan(text), is_a_request)
            });
            Usage::of(texts, self.opposites())
        })
    }

    fn opposites(self) -> &'a Opposites {
        self.rulebook.lexicon.opposites()
    }

    /// The cosine between a noun and the nearest of those that the intent acts on.
    fn nearness(self, id: IntentId, noun: &str) -> Option<f32> {
        let usage = self.usage(id);
        let nouns = || Vec::from_iter(usage.nouns.iter().take(COMPARED_NOUNS).map(String::as_str));
        let own = usage.noun_vectors.get_or_init(|| self.model.word_vectors(&nouns()));
        let vector = self.model.word_vectors(&[noun]).pop()?;
        own.iter().map(|own| dot(own, &vector)).reduce(f32::max)
    }

    pub fn segment(self, evidence: &Evidence, segment: &Segment, values: &TakenSpans<'_>) -> Findings {
        let hearing = Hearing { judge: self, evidence, segment, singles: evidence.singles(segment), values };
        let is_wrong_act = |&intent: &IntentId| {
            let acts = &self.catalogue[intent].entry.acts;
            !acts.is_empty() && hearing.best_single(intent).is_some_and(|single| !acts.contains(&single.acts[0]))
        };
        let wrong_act = segment.ranked().iter().take(KEPT_SCORES).map(|score| score.intent).filter(is_wrong_act);
        (hearing.mentions(), wrong_act.collect())
    }
}

/// One segment before the judge.
struct Hearing<'a> {
    judge: Judge<'a>,
    evidence: &'a Evidence,
    segment: &'a Segment,
    singles: Vec<&'a Segment>,
    values: &'a TakenSpans<'a>,
}

impl<'a> Hearing<'a> {
    fn mentions(&self) -> Vec<Mention> {
        let by_meaning = |score: &Score, cause: Cause| Mention {
            intent: score.intent,
            confidence: score.confidence,
            stage: Stage::Semantic,
            cause,
        };
        let in_content = self.segment.semantics.iter().flat_map(|semantics| &semantics.in_content);
        let mut mentions: Vec<Mention> = in_content.map(|score| by_meaning(score, Cause::Content)).collect();
        if self.segment.is_forbidden {
            return mentions;
        }
        for hit in self.segment.results.iter().flat_map(|result| result.finding.leaders()) {
            let mention = |cause| Mention { intent: hit.intent, confidence: hit.confidence, stage: hit.stage, cause };
            mentions.extend(self.hit_is_read_whole(hit).err().map(mention));
        }
        let contenders = if self.evidence.query.policy.runs(Stage::Llm) { MAX_OFFERS } else { CONTENDERS };
        for (rank, score) in self.segment.ranked().iter().enumerate() {
            if rank < contenders || self.judge.catalogue[score.intent].dangerous {
                mentions.extend(self.meaning(score, rank).err().map(|cause| by_meaning(score, cause)));
            }
        }
        mentions
    }

    fn case(&self, intent: IntentId) -> Case<'a> {
        Case::new(self.judge, intent, &self.evidence.phrase)
    }

    /// "I loved that photo. Tell me a joke" holds a command, but not one about a photo. So each
    /// intent is judged by the clause in which it scores best.
    fn best_single(&self, intent: IntentId) -> Option<&'a Segment> {
        let scored = self.singles.iter().filter_map(|&it| Some((it.scores()?.of(intent)?.confidence, it)));
        scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, single)| single)
    }

    fn hit_is_read_whole(&self, hit: &Hit) -> Judgement {
        let case = self.case(hit.intent);
        if !case.intent.needs_direct_request || hit.stage == Stage::Exact {
            return Ok(());
        }
        let clauses = touched(hit, self.evidence.clauses(self.segment));
        let mut taken = (self.values)(hit.intent, self.segment);
        taken.extend(hit.spans.iter().chain(&hit.context).cloned());
        self.is_read_whole(&case, clauses.filter(|it| case.hit_in(hit, it, false).is_ok()), &taken)
    }

    fn is_read_whole<'c>(
        &self,
        case: &Case<'_>,
        clauses: impl Iterator<Item = &'c Clause>,
        taken: &[Span],
    ) -> Judgement {
        let is_whole = case.unread(clauses, taken, &self.evidence.query.clock).is_empty();
        if is_whole { Ok(()) } else { Err(Cause::Unread) }
    }

    fn meaning(&self, score: &Score, rank: usize) -> Judgement {
        let case = self.case(score.intent);
        let single = self.best_single(score.intent).unwrap_or(self.segment);
        let clause = &self.evidence.clauses(single)[0];
        let query = &self.evidence.query;
        if case.intent.needs_direct_request {
            // A rule's own words say more about the form of the request than the examples can.
            let by_rule = single.mentions.iter().find(|it| it.intent == score.intent && it.cause < Cause::Content);
            return match by_rule {
                Some(mention) => Err(mention.cause),
                // It cannot match, and reading its values would cost time.
                None if score.confidence < query.policy.scale.reports.unrelated => Err(Cause::Unrelated),
                None => self.dangerous_meaning(&case, clause),
            };
        }
        case.meaning(clause)?;
        // It takes the model one more pass, so it is done only where it can change the result.
        let may_match = rank == 0 && score.confidence >= query.policy.scale.suggested && !query.choose;
        if !may_match || self.segment.clauses.len() > 1 || !query.policy.scale.checks_objects {
            return Ok(());
        }
        case.has_a_near_object(clause, &|| (self.values)(score.intent, self.segment))
    }

    /// Judges the clauses that order the intent's action, or else those that name it, or else the one that scores `best`.
    fn dangerous_meaning(&self, case: &Case<'_>, best: &Clause) -> Judgement {
        let taken = (self.values)(case.id, self.segment);
        let all = self.evidence.clauses(self.segment);
        let mut clauses: Vec<&Clause> = all.iter().filter(|it| case.has_the_action(it)).collect();
        if clauses.is_empty() {
            clauses.extend(all.iter().filter(|it| it.act == Act::Statement && case.verbs(it).next().is_some()));
        }
        clauses.extend(clauses.is_empty().then_some(best));
        let judge = |clause: &Clause| case.meaning(clause).and_then(|()| case.meaning_is_direct(clause, &taken));
        let judged: Vec<Judgement> = clauses.iter().map(|clause| judge(clause)).collect();
        mildest(judged.iter().copied())?;
        let asking = clauses.into_iter().zip(judged).filter(|(_, judgement)| judgement.is_ok());
        self.is_read_whole(case, asking.map(|(clause, _)| clause), &taken)
    }
}
