//! The end of step 3: puts the segments that are still in doubt to a language model, if the project has one.

use std::time::Instant;

use super::decide::{self, Decision, Pick, Reading, Reason, Verdict};
use super::engine::Engine;
use super::evidence::{Block, Evidence};
use crate::llm::Offer;
use crate::record::{Stage, rounded};

const MAX_OFFERS: usize = 5;
const EXAMPLES_SHOWN: usize = 3;

/// The decision with the LLM's choices. Where it fails, the verdict stays and a warning is added.
pub fn ask_llm<'a>(engine: &Engine, evidence: &'a Evidence, decision: Decision<'a>) -> Decision<'a> {
    let Some(llm) = engine.llm_for(&evidence.query.policy) else { return decision };
    let is_dangerous = |pick: &Pick<'_>| engine.catalogue[pick.intent].dangerous;
    let mut warnings = Vec::new();
    let reconsider = |reading: Reading<'a>| {
        let picks = in_doubt(engine, evidence, &reading);
        if picks.iter().all(is_dangerous) {
            return reading;
        }
        let offers: Vec<Offer<'_>> = picks.iter().map(|pick| offer(engine, evidence, pick, &reading)).collect();
        let start = Instant::now();
        let verdict = match llm.choose(evidence.text(reading.segment), &offers) {
            // A dangerous intent cannot be chosen. It is offered so that its text does not go to another.
            Ok(Some(chosen)) if is_dangerous(&picks[chosen]) => reading.verdict,
            Ok(Some(chosen)) => Verdict::Matches(vec![Pick { stage: Stage::Llm, ..picks[chosen] }]),
            Ok(None) => Verdict::Nothing(Reason::Declined),
            Err(cause) => {
                warnings.push(format!("the LLM gave no answer: {cause}"));
                reading.verdict
            }
        };
        Reading { verdict, llm_time: Some(start.elapsed()), ..reading }
    };
    let readings = decision.readings.into_iter().map(reconsider).collect();
    warnings.dedup();
    Decision { warnings, ..decide::conclude(engine.inputs(evidence, &evidence.query.policy.thresholds), readings) }
}

/// The candidates to offer, or none if the verdict is clear.
fn in_doubt<'a>(engine: &Engine, evidence: &Evidence, reading: &Reading<'a>) -> Vec<Pick<'a>> {
    let policy = &evidence.query.policy;
    let ranked = reading.segment.ranked().iter().map(Pick::from);
    let open = ranked.filter(|pick| reading.segment.block(pick.intent, &engine.catalogue).is_none());
    let came_close =
        |pick: Pick<'_>| rounded(policy.thresholds.of(pick.intent) - pick.confidence) < policy.scale.in_doubt;
    let best = reading.segment.ranked().first().and_then(|best| reading.segment.block(best.intent, &engine.catalogue));
    let is_only_mentioned = matches!(best, Some(Block::NotAsked(_)));
    let options = match &reading.verdict {
        _ if reading.segment.is_forbidden || is_only_mentioned => return Vec::new(),
        Verdict::Ambiguous(options) => &options[..],
        Verdict::Nothing(_) if open.clone().take(MAX_OFFERS).any(came_close) => &[],
        _ => return Vec::new(),
    };
    let others = open.filter(|other| options.iter().all(|option| option.intent != other.intent));
    options.iter().copied().chain(others).take(MAX_OFFERS).collect()
}

fn offer<'e>(engine: &'e Engine, evidence: &Evidence, pick: &Pick<'_>, reading: &Reading<'_>) -> Offer<'e> {
    let intent = &engine.catalogue[pick.intent];
    let mut examples = match (&reading.segment.semantics, engine.model.loaded(evidence.query.policy.scoring)) {
        (Some(semantics), Some((_, scorer))) => {
            scorer.examples_by_likeness(&engine.model.rows, pick.intent, &semantics.embedding)
        }
        _ => intent.examples.iter().map(String::as_str).collect(),
    };
    examples.truncate(EXAMPLES_SHOWN);
    Offer { name: &intent.name, description: intent.description.as_deref(), examples }
}
