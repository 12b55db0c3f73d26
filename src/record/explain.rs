//! The evidence behind a detection.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::{Act, Ruling, Stage, Truth};

/// Why a phrase got its result.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Explanation {
    /// Every flag's value.
    pub flags: BTreeMap<String, Truth>,
    /// The rules that were in the running, best first.
    pub rules: Vec<RuleScore>,
    /// The whole phrase, then each part of it that was also read alone.
    pub clauses: Vec<ClauseExplanation>,
    /// One sentence on why, and on what would change the result.
    pub why: String,
}

/// A three-valued rule's points.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct RuleScore {
    /// The rule's intent.
    pub name: String,
    /// The points that it is ranked by.
    pub score: u32,
}

/// The evidence for one segment of the phrase.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct ClauseExplanation {
    /// The segment as it was typed.
    pub text: String,
    /// Where it starts and ends in the phrase, in code points.
    pub span: [usize; 2],
    /// The text that the model read, if that is not the text as it was typed.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub read_as: Option<String>,
    /// The speech acts in it.
    pub acts: Vec<Act>,
    /// Whether it says not to do something.
    pub prohibition: bool,
    /// Whether what follows takes it back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub retracted: bool,
    /// The words that it only carries, as after "remind me to".
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub content: Option<String>,
    /// Whether the result comes from this reading.
    pub used: bool,
    /// The stages that ran on it, in order.
    pub stages: Vec<StageExplanation>,
}

/// What one stage found in one segment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[non_exhaustive]
pub struct StageExplanation {
    /// The stage.
    pub stage: Stage,
    /// The time it took. Work shared with other phrases is divided evenly.
    pub milliseconds: f64,
    /// Its best intents, best first.
    pub scores: Vec<IntentScore>,
}

/// One intent's standing in one stage.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct IntentScore {
    /// The intent's name.
    pub name: String,
    /// With any bonus.
    pub confidence: f64,
    /// What the confidence was made from: the scorer's raw score, or a weak
    /// hit's own confidence before it was weighed against the meaning.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub raw: Option<f64>,
    /// For a rule's hit, the content words that it explains, and all of those in the segment.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub explains: Option<[usize; 2]>,
    /// What it has to reach, where a threshold applies.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub threshold: Option<f64>,
    /// What an anchor added.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bonus: Option<f64>,
    /// What a rule stage matched.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub keyword: Option<String>,
    /// The intent's example that is most like the text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub nearest: Option<String>,
    /// The cosine between that example and the text.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub cosine: Option<f64>,
    /// What rules the intent out here, such as a counter-example.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub blocked: Option<String>,
    /// The judge's ruling, if that is what rules it out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ruling: Option<Ruling>,
}
