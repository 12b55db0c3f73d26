//! A conversation that keeps its own state.

use serde_json::Value;

use super::detector::Detector;
use super::request::Request;
use crate::dialogue::State;
use crate::error::{Error, Result};
use crate::record::Turn;

/// Asks for missing values, takes corrections and confirms. Keep one for each user.
///
/// ```
/// let yaml = r"intents: {cancel: {keywords: [cancel], confirm: true, slots: {order: {regex: '\d+', required: true}}}}";
/// let detector = intently::Detector::new(intently::Project::from_yaml(yaml, "")?)?;
/// let mut conversation = detector.conversation();
/// assert_eq!(conversation.say("cancel my order")?.say, "What is the order?");
/// assert!(conversation.say("it's 48213")?.run.is_empty());
/// assert_eq!(conversation.say("yes")?.run[0].arguments["order"], "48213");
/// # Ok::<(), intently::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Conversation<'a> {
    detector: &'a Detector,
    state: Value,
    warnings: Vec<String>,
}

impl Detector {
    /// Starts a conversation.
    pub fn conversation(&self) -> Conversation<'_> {
        self.resume(State::start())
    }

    /// Goes on with a conversation, from the `state` of its last turn.
    pub fn resume(&self, state: Value) -> Conversation<'_> {
        let state = if state.is_null() { State::start() } else { state };
        Conversation { detector: self, state, warnings: Vec::new() }
    }
}

impl Conversation<'_> {
    /// Takes the user's next phrase: plain text, or a [`Request`].
    ///
    /// # Errors
    ///
    /// If the request is refused or the model cannot be had. The conversation then stays as it was.
    pub fn say(&mut self, request: impl Into<Request>) -> Result<Turn> {
        let record = self.detector.detect(request.into().state(self.state.clone()))?;
        let turn = record.turn.ok_or_else(|| Error::Usage(record.reason.unwrap_or_default()))?;
        self.state = turn.state.clone();
        self.warnings = record.warnings;
        Ok(turn)
    }

    /// What to store, to [`resume`](Detector::resume) it later or in another process.
    pub fn state(&self) -> &Value {
        &self.state
    }

    /// What went wrong in the last turn, such as a stage that could not run.
    pub fn warnings(&self) -> &[String] {
        &self.warnings
    }
}
