//! The fixed words that the record and the files share.

use std::fmt;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How a detection ended.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// At least one intent matched.
    Match,
    /// Nothing matched, but there are options to ask the user about.
    Ambiguous,
    /// The phrase asks for no intent.
    #[default]
    None,
    /// The request was refused.
    Error,
}

/// A step of the cascade, in the order in which they are tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Stage {
    /// Text equal to an example.
    #[default]
    Exact,
    /// Three-valued rules over flags.
    Flags,
    /// Keyword domains, guards included.
    Keywords,
    /// The word dictionary.
    Vectors,
    /// A verb followed by its object.
    Grammar,
    /// Meaning, by the embedding model.
    Semantic,
    /// Keywords with typos.
    Fuzzy,
    /// A language model, for doubtful text.
    Llm,
    /// No stage that can be turned off: the phrase only gives values, to a question or to an earlier request.
    Answer,
}

impl Stage {
    pub(crate) const ALL: [Self; 8] = [
        Self::Exact,
        Self::Flags,
        Self::Keywords,
        Self::Vectors,
        Self::Grammar,
        Self::Semantic,
        Self::Fuzzy,
        Self::Llm,
    ];
}

/// What a clause does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Act {
    /// An order, a polite request, a wish or a prohibition.
    Command,
    /// A request for information.
    Question,
    /// A request for a reason.
    Explanation,
    /// Agreement or refusal.
    Confirmation,
    /// A remark.
    Statement,
}

/// Why an intent is suggested, and not matched.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Why {
    /// Its confidence is too low, or it does not know the phrase's verb, object or language.
    Unsure,
    /// The phrase hesitates, or is no direct request.
    Indirect,
    /// The phrase sets a condition.
    Conditional,
    /// The phrase narrows it by words that nothing took.
    Unread,
}

/// What the judge says of an intent that is not simply asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Ruling {
    /// It may be suggested.
    Probable,
    /// It is only mentioned.
    NotAsked,
}

/// The value of a flag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub enum Truth {
    /// One of its keywords occurs.
    #[serde(rename = "T", alias = "true")]
    True,
    /// One of its negative keywords occurs.
    #[serde(rename = "F", alias = "false")]
    False,
    /// Neither does.
    #[serde(rename = "U")]
    Unknown,
}

/// Each displays as it is spelt in JSON and YAML.
macro_rules! display_as_serialized {
    ($($kind:ty),*) => {$(
        impl fmt::Display for $kind {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.serialize(formatter)
            }
        }
    )*};
}
display_as_serialized!(Outcome, Stage, Act, Truth, Why);
