//! The few intents to hand to an LLM, in place of the whole catalogue.

use indexmap::IndexSet;

use crate::config::IntentId;
use crate::detect::decide::Decision;
use crate::detect::engine::Engine;
use crate::detect::evidence::{Evidence, Segment};
use crate::record::Act;

/// A clause keeps a place if its best raw score is this share of the whole phrase's. "Can you help?" does not.
const TELLING_CLAUSE: f32 = 0.6;

/// What was decided, then the best of each clause, then the best of the whole. Never what the phrase forbids.
pub fn shortlist(engine: &Engine, evidence: &Evidence, decision: &Decision<'_>, size: usize) -> Vec<IntentId> {
    let Some(whole) = evidence.segments.first() else { return Vec::new() };
    let by_meaning = by_meaning(engine, evidence, whole);
    let hits = evidence.segments.iter().flat_map(|it| &it.results).flat_map(|result| &result.finding.hits);
    let mut all: IndexSet<IntentId> = decision.matches.iter().map(|(pick, _)| pick.intent).collect();
    all.extend(by_meaning.first());
    all.extend(of_clauses(evidence, 0));
    all.extend(decision.suggestion.iter().map(|((pick, _), _)| pick.intent));
    all.extend(decision.options.iter().map(|pick| pick.intent));
    all.extend(hits.map(|hit| hit.intent));
    all.extend(of_clauses(evidence, 1));
    all.extend(by_meaning);
    let is_matched = |intent: &IntentId| decision.matches.iter().any(|(pick, _)| pick.intent == *intent);
    all.into_iter().filter(|intent| is_matched(intent) || !decision.negated.contains(intent)).take(size).collect()
}

fn by_meaning(engine: &Engine, evidence: &Evidence, whole: &Segment) -> Vec<IntentId> {
    // Where the model can read nothing, the order would be that of the names.
    let is_read = whole.ranked().first().is_some_and(|best| best.if_chosen > 0.0);
    let Some(semantics) = whole.semantics.as_ref().filter(|_| is_read) else { return Vec::new() };
    let reranked = engine.model.encoder(evidence.query.policy.scoring).and_then(|embedder| {
        let words = (semantics.read.as_str(), &semantics.embedding.words[..]);
        engine.model.reranker.order(&semantics.scores, words, &engine.catalogue, embedder)
    });
    reranked.unwrap_or_else(|_| whole.ranked().iter().map(|score| score.intent).collect())
}

/// The intent at this rank in each clause that asks for something, the likeliest first.
fn of_clauses(evidence: &Evidence, rank: usize) -> Vec<IntentId> {
    let scale = evidence.query.policy.scale;
    let singles = evidence.sections.iter().flat_map(|it| it.splits.first().map_or(vec![it.whole], Vec::clone));
    let singles = singles.filter(|&id| id > 0).map(|id| &evidence.segments[id]).filter(|it| !it.is_forbidden);
    let best_raw = evidence.segments[0].ranked().first().map_or(0.0, |best| best.raw);
    let likely = |single: &Segment| {
        let score = single.ranked().get(rank).filter(|_| single.acts.iter().any(|&act| act != Act::Statement))?;
        let is_telling = rank == 0 && score.raw >= TELLING_CLAUSE * best_raw && best_raw > 0.0;
        (is_telling || score.confidence >= scale.minimum).then_some(*score)
    };
    let mut scores = Vec::from_iter(singles.filter_map(likely));
    scores.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
    scores.iter().map(|score| score.intent).collect()
}
