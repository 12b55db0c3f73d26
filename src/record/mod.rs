//! The record of one detection. Its JSON form is what `detect --json` prints.

mod explain;
mod kinds;
mod turn;

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

pub use explain::{ClauseExplanation, Explanation, IntentScore, RuleScore, StageExplanation};
pub use kinds::{Act, Outcome, Ruling, Stage, Truth, Why};
pub use turn::{Question, QuestionKind, TakenAs, Turn};

/// The version of the record, and so of logs. New fields do not raise it.
pub(crate) const VERSION: u32 = 1;

/// What a phrase asks for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Detection {
    /// The version of this record's format.
    pub version: u32,
    /// The request's own id, handed back.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub id: Option<serde_json::Value>,
    /// The command's id, in place of `id`, which would round a long number.
    #[serde(rename = "id", skip_deserializing, skip_serializing_if = "Option::is_none")]
    #[schemars(skip)]
    pub(crate) written_id: Option<Verbatim>,
    /// The phrase as it was typed. One over the size limit is cut short.
    pub text: String,
    /// Whether anything matched.
    pub outcome: Outcome,
    /// The intents that matched, best first.
    pub intents: Vec<Match>,
    /// The best intents for the phrase as a whole, whatever the outcome and however low.
    pub candidates: Vec<Candidate>,
    /// The intents to hand to an LLM, best first, if the request asked for them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shortlist: Option<Vec<String>>,
    /// Two or three intents to ask the user about, when a clause is ambiguous.
    pub options: Vec<Choice>,
    /// What a clause that matches nothing probably asks for. Ask the user before acting on it.
    pub suggestion: Option<Suggestion>,
    /// Intents that the phrase says *not* to do.
    pub negated: Vec<String>,
    /// Intents that the phrase only talks about, as in a question, a quotation or a reminder.
    pub mentioned: Vec<String>,
    /// Matches that an exclusion group removed.
    pub suppressed: Vec<Suppressed>,
    /// What `rules.yaml` says to do when nothing matches.
    pub fallback: Option<Fallback>,
    /// The matched intents' replies, in the phrase's order.
    pub response: Option<String>,
    /// Why nothing matched, such as `below_threshold`, or the error's text.
    pub reason: Option<String>,
    /// What went wrong on the way, such as a stage that could not run.
    pub warnings: Vec<String>,
    /// What to run and what to say, if the request has a `state`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub turn: Option<Turn>,
    #[serde(flatten, skip_serializing)]
    #[schemars(skip)]
    pub(crate) clock: ClockStamp,
    /// Each stage's evidence, if the request asked for it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explain: Option<Explanation>,
}

impl Detection {
    /// The best intent, if any matched.
    pub fn best(&self) -> Option<&Match> {
        self.intents.first()
    }

    /// The best intent's confidence, else the best candidate's, else 0.
    pub fn confidence(&self) -> f64 {
        let candidate = self.candidates.first().map(|candidate| candidate.confidence);
        self.best().map(|best| best.confidence).or(candidate).unwrap_or(0.0)
    }

    /// The record of a line that was refused.
    pub(crate) fn refusal(text: &str, reason: String) -> Self {
        // Enough to recognise the line by, without echoing what was too large to take.
        const KEPT_CHARS: usize = 200;
        let text = text.chars().take(KEPT_CHARS).collect();
        Self { version: VERSION, text, outcome: Outcome::Error, reason: Some(reason), ..Self::default() }
    }

    /// The matched intents' names, sorted.
    pub(crate) fn names(&self) -> Vec<String> {
        let mut names: Vec<String> = self.intents.iter().map(|intent| intent.name.clone()).collect();
        names.sort();
        names.dedup();
        names
    }

    /// The answer in one word: `a`, `a+b`, `ambiguous`, `none` or `error`.
    pub(crate) fn answer(&self) -> String {
        match self.outcome {
            Outcome::Match => self.intents.iter().map(|intent| intent.name.as_str()).collect::<Vec<_>>().join("+"),
            other => other.to_string(),
        }
    }

    /// Whether the phrase means something only in its conversation, as "48213" and "and tomorrow?" do.
    pub(crate) fn needs_context(&self) -> bool {
        self.turn.as_ref().is_some_and(|turn| matches!(turn.taken_as, TakenAs::Reply | TakenAs::FollowUp))
    }

    /// Sets `response` from the intents' replies.
    pub(crate) fn join_replies(&mut self) {
        // The reply of a request that still waits would say that it is done.
        if let Some(turn) = &self.turn {
            self.response = Some(turn.replies()).filter(|it| !it.is_empty());
            return;
        }
        let mut intents: Vec<&Match> = self.intents.iter().collect();
        intents.sort_by_key(|intent| intent.position);
        let replies: Vec<&str> = intents.iter().filter_map(|intent| intent.reply.as_deref()).collect();
        self.response = (!replies.is_empty()).then(|| replies.join(" "));
    }
}

/// One intent that a phrase asks for.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Match {
    /// The intent's name.
    pub name: String,
    /// From 0 to 1, rounded to four decimals.
    pub confidence: f64,
    /// The stage that found it.
    pub stage: Stage,
    /// The part of the phrase that asks for it.
    pub clause: String,
    /// Where the clause starts and ends in the phrase, in code points.
    pub span: [usize; 2],
    /// The keyword domain that the intent belongs to.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub domain: Option<String>,
    /// The intent's label for the caller.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub action: Option<String>,
    /// Each slot's first value, as text.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    pub slots: BTreeMap<String, String>,
    /// Each slot's first value as it is read, or a list of all its values if the slot has `many: true`.
    #[serde(skip_serializing_if = "serde_json::Map::is_empty")]
    pub arguments: serde_json::Map<String, serde_json::Value>,
    /// Every value, in the phrase's order.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub entities: Vec<Entity>,
    /// The values that the phrase refuses, as in "not large".
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub excluded: Vec<Entity>,
    /// The words that narrow the request, and that nothing took: "at six", "in the attic".
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub unread: Vec<Unread>,
    /// The required slots that have no value, or a day where they need a time too.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub missing: Vec<MissingSlot>,
    /// The intent's `params`, as they are in the file.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub params: Option<serde_json::Value>,
    /// Whether to confirm before acting on it.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub dangerous: bool,
    /// What a rule stage matched.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keyword: Option<String>,
    /// The intent's reply, with its slots filled in.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub reply: Option<String>,
    /// The byte at which its words begin, which orders the replies within one clause.
    #[serde(skip)]
    pub(crate) position: usize,
}

/// An intent that a clause probably asks for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Suggestion {
    /// What the match would be. In JSON its fields stand beside `why`.
    #[serde(flatten)]
    pub matched: Match,
    /// Why it is no match.
    pub why: Why,
}

/// Words of a request that no slot, example or keyword accounts for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Unread {
    /// As they were typed.
    pub text: String,
    /// Where they start and end in the phrase, in code points.
    pub span: [usize; 2],
}

/// JSON as it was written.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Verbatim(Box<serde_json::value::RawValue>);

impl PartialEq for Verbatim {
    fn eq(&self, other: &Self) -> bool {
        self.0.get() == other.0.get()
    }
}

/// What dates and times were counted from, if the project has such slots. Only a log writes it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct ClockStamp {
    /// In RFC 3339.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub now: Option<String>,
    /// The zone's name, unless it is only an offset.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub timezone: Option<String>,
}

/// Two records with the same results are equal, whenever they were made.
impl PartialEq for ClockStamp {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

/// One value of a slot.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Entity {
    /// The slot's name.
    pub slot: String,
    /// The value as it was typed.
    pub text: String,
    /// A typed slot's value, a listed value's name, or else the text.
    pub value: serde_json::Value,
    /// Where it starts and ends in the phrase, in code points.
    pub span: [usize; 2],
}

/// A required slot that the phrase does not fill.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct MissingSlot {
    /// The slot's name.
    pub slot: String,
    /// The question that the project gives for it.
    pub ask: Option<String>,
}

/// An intent's score for the phrase as a whole.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Candidate {
    /// The intent's name.
    pub name: String,
    /// From 0 to 1, rounded to four decimals.
    pub confidence: f64,
}

/// One reading of an ambiguous clause.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Choice {
    /// The intent's name.
    pub name: String,
    /// Its description, to show to the user.
    pub description: Option<String>,
    /// Its label for the caller.
    pub action: Option<String>,
}

/// A match that lost to another in its exclusion group.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Suppressed {
    /// The intent that was removed.
    pub name: String,
    /// The intent that was kept.
    pub by: String,
}

/// What to do with a phrase that no intent matched.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct Fallback {
    /// The fallback's intent, or none when the user should be asked to clarify.
    pub intent: Option<String>,
    /// The fallback's action, or `ask_clarification`.
    pub action: Option<String>,
}

/// Confidences are compared as they are printed, to four decimals.
pub(crate) fn rounded(number: f64) -> f64 {
    // Adding zero turns -0.0 into 0.0.
    (number * 1e4).round() / 1e4 + 0.0
}

pub(crate) fn rounded_down(number: f64) -> f64 {
    (number * 1e4).floor() / 1e4
}

/// A difference between confidences, with all its decimals where two would show it as 0.
pub(crate) fn format_gap(gap: f64) -> String {
    let gap = rounded(gap);
    if gap != 0.0 && gap.abs() < 0.005 { format!("{gap}") } else { format!("{gap:.2}") }
}
