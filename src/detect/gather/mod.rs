//! Step 1: what the stages say about each phrase.
//!
//! `segments` cuts a phrase up, and `cascade` runs the cheap rule stages on each segment. `borrowing`
//! and `screening` add what shared verbs and pastes need. `embed` asks the model about all that is
//! still open, and `semantic` scores it.

mod borrowing;
mod cascade;
mod embed;
mod screening;
mod segments;
mod semantic;

use super::engine::Engine;
use super::evidence::Evidence;
use super::request::Request;
use crate::error::{Result, UsageError};
pub(super) use segments::{Draft, Purpose, draft};
pub(super) use semantic::bonuses;
pub(super) use semantic::with_semantics;

/// Phrases that share each fetch of the scorer's rows.
const PHRASES_AT_ONCE: usize = 6;

/// Each request's evidence, or why it is refused.
pub fn gather(engine: &Engine, requests: &[Request]) -> Result<Vec<Result<Evidence, UsageError>>> {
    let workers = &engine.model.resources().workers;
    let drafts: Vec<Result<Draft, UsageError>> = workers.map(requests, |request| {
        let query = engine.policies.resolve(request, &engine.catalogue, &engine.rulebook)?;
        Ok(draft(engine, query, &request.text, Purpose::Detect))
    });
    // One call to the model for the whole batch, which is much faster than one for each phrase.
    let embedded = embed::embed(engine, drafts.iter().flatten())?;
    let mut embedded = embedded.into_iter();
    let jobs = drafts.into_iter().map(|draft| draft.map(|draft| (draft, embedded.next().unwrap_or_default())));
    Ok(workers.map_in_lots(jobs, PHRASES_AT_ONCE, |lot| semantic::score_all(engine, lot)))
}
