//! One turn of a conversation.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::Match;

/// What to do and what to say, after a request that has a `state`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Turn {
    /// The matches that are now complete and confirmed, with all their arguments. Act on these alone.
    pub run: Vec<Match>,
    /// What the user is asked next.
    pub question: Option<Question>,
    /// The replies of what ran, then the question.
    pub say: String,
    /// What the phrase was to the conversation.
    pub taken_as: TakenAs,
    /// Goes into the next request as it is.
    pub state: serde_json::Value,
}

/// A question to the user.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Question {
    /// What is asked for.
    pub kind: QuestionKind,
    /// The slot, if a value is asked for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub slot: Option<String>,
    /// The request with its values so far, or the options of a choice.
    pub about: Vec<Match>,
    /// The question in words.
    pub text: String,
}

/// What a question asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum QuestionKind {
    /// The value of a slot.
    Slot,
    /// Whether to run a request.
    Confirmation,
    /// Which of several intents was meant, or whether one suggestion was.
    Choice,
}

/// What a phrase was to a conversation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum TakenAs {
    /// A request of its own.
    Request,
    /// A reply to the question.
    Reply,
    /// A request that takes its intent or a value from an earlier one.
    FollowUp,
    /// It was not understood.
    #[default]
    Nothing,
}

impl Turn {
    /// The replies of what ran, with which `say` starts.
    pub(crate) fn replies(&self) -> String {
        Vec::from_iter(self.run.iter().filter_map(|it| it.reply.as_deref())).join(" ")
    }

    /// What `say` has after the replies.
    pub(crate) fn closing(&self) -> &str {
        self.say.strip_prefix(&self.replies()).unwrap_or(&self.say).trim_start()
    }

    pub(crate) fn close_with(&mut self, closing: &str) {
        let replies = self.replies();
        let gap = if replies.is_empty() || closing.is_empty() { "" } else { " " };
        self.say = format!("{replies}{gap}{closing}");
    }
}
