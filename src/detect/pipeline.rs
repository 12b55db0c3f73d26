//! The path of a phrase, from request to record. Read this file first.

use super::ask_llm::ask_llm;
use super::decide::decide;
use super::engine::Engine;
use super::evidence::Evidence;
use super::gather::gather;
use super::output;
use super::request::Request;
use crate::error::{Result, UsageError};
use crate::record::Detection;

pub fn detect(engine: &Engine, requests: &[Request]) -> Result<Vec<Detection>> {
    // 1. Gather what the stages say. The whole batch shares one call to the model.
    let gathered = requests.iter().zip(gather(engine, requests)?);

    let answer = |(request, evidence): (&Request, Result<Evidence, UsageError>)| {
        let evidence = match evidence {
            Ok(evidence) => evidence,
            Err(cause) => {
                return Detection { id: request.id.clone(), ..Detection::refusal(&request.text, cause.to_string()) };
            }
        };
        // 2. Decide, from the evidence and the thresholds alone.
        let decision = decide(engine.inputs(&evidence, &evidence.query.policy.thresholds));
        // 3. Ask the LLM about what is still in doubt.
        let decision = ask_llm(engine, &evidence, decision);
        // 4. Write the record.
        output::record(engine, request, &evidence, &decision)
    };

    Ok(match engine.llm {
        // A local server answers one question at a time, and the others would time out.
        Some(_) => gathered.map(answer).collect(),
        None => engine.model.resources().workers.map(gathered, answer),
    })
}
