//! `intents.yaml`. The comments on these types are also the editor's help, by way of the schema.

use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

use super::example::Example;
use super::preset::Preset;
use super::prompts::{Confirm, Prompts};
use super::rules::{KeywordIntent, Tier};
use crate::record::{Act, Stage};
use crate::values::ValueType;
use crate::yaml::TextOr;

pub const DEFAULT_MODEL: &str = "sentence-transformers/all-MiniLM-L6-v2";
/// The default where a language other than English is on.
pub const MULTILINGUAL_MODEL: &str = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";

/// The intents of an intently project, and example phrases for them.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(title = "intents.yaml")]
pub struct IntentsFile {
    /// The format of the two files. The default is today's, 2. Version 1 is migrated as it loads.
    #[schemars(range(min = 1, max = 2))]
    pub version: Option<i64>,
    pub settings: Settings,
    /// The intents, by name.
    pub intents: IndexMap<String, IntentEntry>,
    /// Examples of no intent at all.
    pub out_of_scope: Vec<String>,
    /// Sets of intents of which one phrase gets only the best.
    pub exclusion_groups: IndexMap<String, Vec<String>>,
    /// Values that several slots share, each with its keywords. A slot names one in `list`.
    pub lists: IndexMap<String, IndexMap<String, Vec<String>>>,
    /// Named sets of settings, chosen with --profile.
    pub profiles: IndexMap<String, Profile>,
}

/// Settings for the whole project.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    /// The languages to read: en, de, es, fr or pl, or the path of a pack of your own.
    pub languages: Vec<String>,
    /// A hub id, with an optional @revision, or a folder. With a language other than English, the default is multilingual.
    pub model: String,
    pub scoring: Scoring,
    /// No threshold counts as lower than this.
    #[schemars(range(min = 0, max = 1))]
    pub global_minimum: Option<f64>,
    /// The confidence needed by intents without a threshold of their own.
    #[schemars(range(min = 0, max = 1))]
    pub threshold: Option<f64>,
    /// A clause is ambiguous if its best two intents are closer than this.
    #[schemars(range(min = 0, max = 1))]
    pub ambiguity_margin: Option<f64>,
    /// Whether one phrase may match several intents.
    pub multi_intent: bool,
    /// If false, "don't ..." is scored like any other text.
    pub negation: bool,
    /// If true, every phrase is one of the allowed intents, and the best matches whatever its threshold.
    pub choose: bool,
    /// The stages to run. Their order is fixed.
    pub stages: Vec<Stage>,
    /// Whether `detect` also logs under logs/.
    pub log_detections: bool,
    pub llm: Option<LlmSettings>,
    /// The zone of dates and times, such as Europe/Warsaw. By default, the system's.
    pub timezone: Option<String>,
    /// How dates and numbers are written, such as en-GB. By default that of the first language: en-US, with the month first.
    pub locale: Option<String>,
    pub prompts: Prompts,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            languages: vec![crate::packs::ENGLISH.to_owned()],
            model: DEFAULT_MODEL.to_owned(),
            scoring: Scoring::Calibrated,
            global_minimum: None,
            threshold: None,
            ambiguity_margin: None,
            multi_intent: true,
            negation: true,
            choose: false,
            stages: Stage::ALL.to_vec(),
            log_detections: false,
            llm: None,
            timezone: None,
            locale: None,
            prompts: Prompts::default(),
        }
    }
}

/// How the semantic stage turns similarity into confidence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, serde::Serialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Scoring {
    /// The highest cosine to any one example.
    Nearest,
    /// A regression over all the examples. A confidence estimates the chance that the intent is right.
    Calibrated,
}

/// A language model to ask about doubtful text. Any key comes from INTENTLY_LLM_API_KEY.
#[derive(Clone, Debug, PartialEq, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct LlmSettings {
    /// The base of an OpenAI-style API, such as `http://127.0.0.1:11434/v1`.
    pub url: String,
    /// The server's name for the model.
    pub model: String,
    /// Seconds to wait for an answer.
    pub timeout: f64,
    /// Seconds to remember an answer.
    pub cache_ttl: f64,
    /// Fields to add to the request or to replace in it. A null takes one out.
    pub params: IndexMap<String, serde_json::Value>,
}

impl Default for LlmSettings {
    fn default() -> Self {
        Self { url: String::new(), model: String::new(), timeout: 10.0, cache_ttl: 3600.0, params: IndexMap::new() }
    }
}

/// One intent.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct IntentEntry {
    /// Shown when the user is asked to choose between intents.
    pub description: String,
    /// Phrases that ask for this intent. Five to twenty varied ones work well.
    pub examples: Vec<String>,
    pub preset: Option<Preset>,
    /// Phrases that look like it, but are not.
    pub counter_examples: Vec<String>,
    /// The confidence that this intent needs.
    #[schemars(range(min = 0, max = 1))]
    pub threshold: Option<f64>,
    pub anchors: Anchors,
    /// Whole words or phrases that ask for it, as in a domain of rules.yaml.
    pub keywords: Vec<String>,
    /// Searched for in the text with its case and accents folded.
    pub regex: Vec<String>,
    /// Keywords that rule the intent out, in every stage.
    pub unless: Vec<String>,
    pub tier: Tier,
    /// Match only these speech acts. By default, any.
    pub acts: Vec<Act>,
    /// If false, "don't ..." is scored like any other text for this intent.
    pub negation: Option<bool>,
    /// Values to take from the clause. Plain text is a regex. A mark in an example declares a slot too.
    pub slots: IndexMap<String, TextOr<SlotEntry>>,
    /// A label for the caller.
    pub action: String,
    /// Any data, handed back as it is.
    pub params: Option<serde_json::Value>,
    /// What to answer. {slot} stands for a slot's value; {{ and }} for braces.
    pub reply: String,
    /// A program and its arguments, started under --run.
    pub handler: Vec<String>,
    /// Never matched by a typo or by the LLM, and confirmed before it runs.
    pub dangerous: bool,
    /// Whether to confirm it before it runs: true, or the question, in which {slot} stands for a slot's value.
    pub confirm: Confirm,
}

impl IntentEntry {
    /// Its examples with their marks.
    pub fn marked_examples(&self) -> impl Iterator<Item = Example> {
        self.examples.iter().map(|written| Example::parse(written.trim()))
    }
    pub fn keyword_rule(&self) -> KeywordIntent {
        KeywordIntent {
            keywords: self.keywords.clone(),
            regex: self.regex.clone(),
            unless: self.unless.clone(),
            tier: self.tier,
        }
    }
}

/// Keywords that raise the intent's confidence.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Anchors {
    pub phrases: Vec<String>,
    /// Added once, however many of the phrases occur.
    #[schemars(range(min = 0, max = 1))]
    pub bonus: f64,
}

impl Default for Anchors {
    fn default() -> Self {
        Self { phrases: Vec::new(), bonus: 0.05 }
    }
}

/// A slot. With no `values`, `list`, `type` or `regex`, it is filled from its description and the examples' marks.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct SlotEntry {
    /// What it is for. That is enough to fill it, with no marks.
    pub description: String,
    /// The keywords of each value. The slot gives the value's name.
    pub values: IndexMap<String, Vec<String>>,
    /// The name of one of the file's `lists`, in place of `values`.
    pub list: String,
    /// Whether a value that is not among `values` counts too, where the examples' marks show one to stand.
    pub open: bool,
    #[serde(rename = "type")]
    pub kind: Option<ValueType>,
    /// Searched for in the clause as it was typed, ignoring case.
    pub regex: String,
    /// Whether a match without it lists it as `missing`.
    pub required: bool,
    /// The question to ask when it is missing.
    pub ask: String,
    /// Whether its argument is a list of all its values, and not just the first.
    pub many: bool,
    pub prefer: Prefer,
}

/// Which date or time is meant, where the phrase leaves that open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Prefer {
    /// The next one.
    #[default]
    Future,
    /// The last one.
    Past,
}

/// Settings that replace the file's.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Profile {
    #[schemars(range(min = 0, max = 1))]
    pub threshold: Option<f64>,
    #[schemars(range(min = 0, max = 1))]
    pub global_minimum: Option<f64>,
    #[schemars(range(min = 0, max = 1))]
    pub ambiguity_margin: Option<f64>,
    /// Thresholds by intent, which replace the intents' own.
    pub thresholds: IndexMap<String, f64>,
    pub scoring: Option<Scoring>,
    pub multi_intent: Option<bool>,
    pub negation: Option<bool>,
    pub choose: Option<bool>,
    pub stages: Option<Vec<Stage>>,
}

/// A reply with each `{slot}` replaced by what `value` gives for it. Other braces are text.
pub fn reply_slots<'a>(reply: &'a str, mut value: impl FnMut(&'a str) -> &'a str) -> String {
    let is_name = |name: &str| !name.is_empty() && name.chars().all(super::example::is_in_slot_name);
    let mut filled = String::new();
    let mut rest = reply;
    while let Some(at) = rest.find(['{', '}']) {
        filled.push_str(&rest[..at]);
        let (brace, after) = rest[at..].split_at(1);
        rest = match after.split_once('}').filter(|(name, _)| brace == "{" && is_name(name)) {
            Some((name, tail)) => {
                filled.push_str(value(name));
                tail
            }
            None => {
                filled.push_str(brace);
                after.strip_prefix(brace).unwrap_or(after)
            }
        };
    }
    filled + rest
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_reply_fills_names_once_and_keeps_other_braces() {
        assert_eq!(super::reply_slots("{a} {{a}} {\"b\": 1} {", |_| "{a}"), "{a} {a} {\"b\": 1} {");
    }
}
