//! The path of a phrase, from request to record. Read this file first.

use super::ask_llm::ask_llm;
use super::decide::decide;
use super::engine::Engine;
use super::evidence::Evidence;
use super::fill::{fill, taken};
use super::gather::gather;
use super::listen::take_turn;
use super::output;
use super::request::Request;
use crate::error::{Result, UsageError};
use crate::record::Detection;

/// The most phrases that one thread takes through all the steps together.
const LOT: usize = 32;

pub fn detect(engine: &Engine, requests: &[Request]) -> Result<Vec<Detection>> {
    // Loading or fitting a scorer needs the workers itself, and a profile may call for another one.
    let is_ready = engine.model.loaded(engine.policies.usual.scoring).is_some()
        && engine.llm.is_none()
        && requests.iter().all(|request| request.profile.is_none());
    if !is_ready {
        return detect_together(engine, requests);
    }
    // With a lot of its own, no thread waits for another between the steps.
    let workers = &engine.model.resources().workers;
    let lots = workers.map(requests.chunks(workers.lot_size(requests.len(), LOT)), |lot| detect_together(engine, lot));
    Ok(lots.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
}

fn detect_together(engine: &Engine, requests: &[Request]) -> Result<Vec<Detection>> {
    // 1. Gather what the stages say. The whole batch shares one call to the model.
    let gathered = gather(engine, requests)?;
    let may_ask_llm = gathered.iter().flatten().any(|evidence| engine.llm_for(&evidence.query.policy).is_some());
    let gathered = requests.iter().zip(gathered);

    let answer = |(request, evidence): (&Request, Result<Evidence, UsageError>)| match evidence {
        // 2. Judge whether what was found is asked for.
        Ok(evidence) => conclude(engine, request, &judge(engine, evidence)),
        Err(cause) => Detection { id: request.id.clone(), ..Detection::refusal(&request.text, cause.to_string()) },
    };

    // A local LLM answers one question at a time, and the others would time out.
    Ok(if may_ask_llm {
        gathered.map(answer).collect()
    } else {
        engine.model.resources().workers.map(gathered, answer)
    })
}

/// The evidence, with the intents set aside that were found but are not simply asked for.
pub fn judge(engine: &Engine, mut evidence: Evidence) -> Evidence {
    let values = |intent, segment: &_| taken(engine, &evidence, intent, segment);
    let findings = Vec::from_iter(evidence.segments.iter().map(|it| engine.judge().segment(&evidence, it, &values)));
    for (segment, (mentions, wrong_act)) in evidence.segments.iter_mut().zip(findings) {
        segment.mentions.extend(mentions);
        segment.limits.wrong_act = wrong_act;
    }
    evidence
}

/// The steps that depend on thresholds.
pub fn conclude(engine: &Engine, request: &Request, evidence: &Evidence) -> Detection {
    // 3. Decide, from the evidence and the thresholds alone. The LLM may settle what is still in doubt.
    let decision = decide(engine.inputs(evidence, &evidence.query.policy.thresholds));
    let decision = ask_llm(engine, evidence, decision);
    // 4. Fill the slots of what matched.
    let filling = fill(engine, evidence, &decision);
    // 5. Write the record.
    let mut record = output::record(engine, request, evidence, &decision, filling);
    // 6. In a conversation, hear the phrase as a part of it, and take the turn.
    if let Some(state) = &evidence.query.state {
        take_turn(engine, evidence, &decision, state, &mut record);
    }
    record
}
