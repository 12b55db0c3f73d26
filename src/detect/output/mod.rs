//! Step 5: a decision, written out as the record that the caller gets.

mod candidates;
mod explain;
mod matches;
mod shortlist;
mod why;

pub use candidates::candidates;
pub use matches::{describe, entity};

use super::decide::{Decision, Pick};
use super::engine::Engine;
use super::evidence::Evidence;
use super::fill::{Filled, Filling};
use super::request::Request;
use crate::config::{IntentId, non_empty};
use crate::record::{
    Act, Candidate, Choice, ClockStamp, Detection, Fallback, Outcome, Suggestion, Suppressed, Truth, VERSION,
};
use crate::values::rfc_3339;

pub fn record(
    engine: &Engine,
    request: &Request,
    evidence: &Evidence,
    decision: &Decision<'_>,
    filling: Filling<'_>,
) -> Detection {
    let name = |&intent: &IntentId| engine.catalogue[intent].name.clone();
    let choice = |pick: &Pick<'_>| Choice {
        name: name(&pick.intent),
        description: engine.catalogue[pick.intent].description.clone(),
        action: matches::action(engine, pick),
    };
    let describe = |filled: &Filled<'_>| matches::describe(engine, &evidence.phrase.typed, filled);
    let candidate = |pick: &Pick<'_>| Candidate { name: name(&pick.intent), confidence: pick.confidence };
    let mut warnings: Vec<String> = evidence.model_failure.iter().chain(&decision.warnings).cloned().collect();
    warnings
        .extend(evidence.is_cut.then(|| "the phrase is so long that only the rules have read its middle".to_owned()));
    warnings.extend(filling.warnings);
    warnings.dedup();
    let clock = engine.policies.needs_clock.then_some(&evidence.query.clock);
    let outcome = decision.outcome();
    let mut detection = Detection {
        version: VERSION,
        id: request.id.clone(),
        written_id: None,
        text: evidence.phrase.typed.clone(),
        outcome,
        intents: filling.matches.iter().map(describe).collect(),
        candidates: candidates(evidence, request.candidates()).iter().map(candidate).collect(),
        shortlist: request
            .shortlist
            .map(|size| shortlist::shortlist(engine, evidence, decision, size).iter().map(name).collect()),
        options: decision.options.iter().map(choice).collect(),
        suggestion: filling.suggestion.as_ref().map(|(it, why)| Suggestion { matched: describe(it), why: *why }),
        negated: decision.negated.iter().map(name).collect(),
        mentioned: decision.mentioned.iter().map(name).collect(),
        suppressed: decision.suppressed.iter().map(|(it, by)| Suppressed { name: name(it), by: name(by) }).collect(),
        fallback: (outcome == Outcome::None).then(|| fallback(engine, evidence)).flatten(),
        response: None,
        reason: decision.reason.map(|reason| reason.name().to_owned()),
        warnings,
        turn: None,
        clock: ClockStamp {
            now: clock.map(|clock| rfc_3339(&clock.now)),
            timezone: clock.and_then(|clock| clock.now.time_zone().iana_name()).map(str::to_owned),
        },
        explain: request.explain.then(|| explain::explanation(engine, evidence, decision, request.candidates().max(1))),
    };
    detection.join_replies();
    detection
}

fn fallback(engine: &Engine, evidence: &Evidence) -> Option<Fallback> {
    let entry = engine.project.rules.fallback.as_ref()?;
    if evidence.flags.0.iter().any(|(value, _)| *value != Truth::Unknown) {
        return Some(Fallback { intent: None, action: Some("ask_clarification".to_owned()) });
    }
    let asks = evidence.phrase.clauses.iter().any(|it| matches!(it.act, Act::Question | Act::Explanation));
    (asks || !entry.only_questions)
        .then(|| Fallback { intent: non_empty(&entry.intent), action: non_empty(&entry.action) })
}
