//! `rules.yaml`. The comments on these types are also the editor's help, by way of the schema.

use indexmap::IndexMap;
use rust_stemmers::Algorithm;
use schemars::JsonSchema;
use serde::Deserialize;

use super::word_lists::WordLists;
use crate::record::Truth;

/// The keyword rules of an intently project.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(title = "rules.yaml")]
pub struct RulesFile {
    /// The format of the two files. The default is today's, 2. Version 1 is migrated as it loads.
    #[schemars(range(min = 1, max = 2))]
    pub version: Option<i64>,
    pub settings: RuleSettings,
    /// Whole words to replace before matching.
    pub replace: IndexMap<String, String>,
    /// Flags, each true, false or unknown for a phrase.
    pub intent_flags: IndexMap<String, Flag>,
    /// Intents that follow from flags.
    pub intent_rules: Vec<Rule>,
    pub fallback: Option<FallbackEntry>,
    /// Groups of keyword intents. Each is named domain/intent.
    pub domains: IndexMap<String, Domain>,
    /// Intents that a verb and its object ask for.
    pub grammar: Vec<GrammarEntry>,
    pub vectors: Option<VectorsEntry>,
    pub language: WordLists,
}

impl RulesFile {
    /// Each keyword intent with its full name, and its domain's name and its own.
    pub fn keyword_intents(&self) -> impl Iterator<Item = (String, [&String; 2], &KeywordIntent)> {
        self.domains.iter().flat_map(|(domain, entry)| {
            entry.intents.iter().map(move |(name, intent)| (format!("{domain}/{name}"), [domain, name], intent))
        })
    }

    /// The name of every intent that a rule can find, some more than once.
    pub fn intent_names(&self) -> impl Iterator<Item = String> {
        let flags = self.intent_rules.iter().map(|rule| &rule.name);
        let grammar = self.grammar.iter().map(|entry| &entry.intent);
        let vectors = self.vectors.iter().flat_map(|vectors| vectors.actions.keys());
        flags.chain(grammar).chain(vectors).cloned().chain(self.keyword_intents().map(|(name, ..)| name))
    }
}

/// Settings for all the rule stages.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct RuleSettings {
    pub keyword_match: KeywordMatch,
    pub rule_scoring: RuleScoring,
    /// The similarity at which a mistyped keyword still matches.
    #[schemars(range(min = 0, max = 1))]
    pub fuzzy_threshold: f64,
    /// A Snowball language, so that keywords also match in other inflections.
    pub stem: Option<String>,
}

impl Default for RuleSettings {
    fn default() -> Self {
        Self {
            keyword_match: KeywordMatch::Word,
            rule_scoring: RuleScoring::Evidence,
            fuzzy_threshold: 0.85,
            stem: None,
        }
    }
}

pub(super) const STEMMERS: [(&str, Algorithm); 18] = [
    ("arabic", Algorithm::Arabic),
    ("danish", Algorithm::Danish),
    ("dutch", Algorithm::Dutch),
    ("english", Algorithm::English),
    ("finnish", Algorithm::Finnish),
    ("french", Algorithm::French),
    ("german", Algorithm::German),
    ("greek", Algorithm::Greek),
    ("hungarian", Algorithm::Hungarian),
    ("italian", Algorithm::Italian),
    ("norwegian", Algorithm::Norwegian),
    ("portuguese", Algorithm::Portuguese),
    ("romanian", Algorithm::Romanian),
    ("russian", Algorithm::Russian),
    ("spanish", Algorithm::Spanish),
    ("swedish", Algorithm::Swedish),
    ("tamil", Algorithm::Tamil),
    ("turkish", Algorithm::Turkish),
];

impl RuleSettings {
    pub fn stemmer(&self) -> Option<Algorithm> {
        let wanted = self.stem.as_deref()?;
        STEMMERS.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted)).map(|&(_, algorithm)| algorithm)
    }
}

/// Where a keyword may match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum KeywordMatch {
    /// Only whole words.
    Word,
    /// Inside words too.
    Substring,
}

/// How rules over flags are ranked.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum RuleScoring {
    /// By the conditions that the phrase bears out.
    Evidence,
    /// By all points, of which unknown flags earn some.
    Additive,
}

/// False if a negative keyword occurs, else true if a keyword does, else unknown.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Flag {
    pub keywords: Vec<String>,
    pub negative_keywords: Vec<String>,
    /// A note for the reader.
    #[serde(rename = "description")]
    _description: String,
}

/// An intent that follows from flags.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Rule {
    /// The intent.
    pub name: String,
    /// T, F or U for each flag that matters.
    #[schemars(with = "IndexMap<String, String>")]
    pub conditions: IndexMap<String, Truth>,
    /// A label for the caller.
    pub action: String,
    /// Orders rules that have the same score, the higher first.
    pub priority: i64,
    /// Shown when the user is asked to choose between intents.
    pub description: String,
}

/// What to suggest when nothing matches and no flag is known.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct FallbackEntry {
    pub intent: String,
    pub action: String,
    /// Suggest it only for a question.
    pub only_questions: bool,
}

/// A group of keyword intents about one subject.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Domain {
    /// Words that show the subject, and raise confidence.
    pub boosters: Vec<String>,
    /// Search this domain only if a booster occurs.
    pub needs_booster: bool,
    pub intents: IndexMap<String, KeywordIntent>,
}

/// An intent that keywords or regexes ask for.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct KeywordIntent {
    /// Whole words or phrases. A final * makes one a prefix.
    pub keywords: Vec<String>,
    /// Searched for in the text with its case and accents folded.
    pub regex: Vec<String>,
    /// Keywords that rule the intent out, in every stage.
    pub unless: Vec<String>,
    pub tier: Tier,
}

/// How much a keyword is to be trusted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Tier {
    /// Starts at 0.70.
    #[default]
    General,
    /// Starts at 0.85.
    Priority,
    /// Starts at 0.90.
    Explicit,
    /// Starts at 0.90, beats all else in its clause, and makes the intent dangerous.
    Guard,
}

/// A command in which one of the verbs is followed by one of the objects.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct GrammarEntry {
    pub intent: String,
    /// In their base form. Regular inflections match too.
    pub verbs: Vec<String>,
    pub objects: Vec<String>,
}

/// A word dictionary, and the intents that it activates.
#[derive(Clone, Debug, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "Vectors")]
pub struct VectorsEntry {
    /// A CSV file with a `word` column, then one column per dimension.
    pub dictionary: String,
    /// An action fires only if the phrase's vector differs from its own by less than this.
    pub tolerance: f64,
    /// The activation phrase of each intent.
    pub actions: IndexMap<String, String>,
}

impl Default for VectorsEntry {
    fn default() -> Self {
        Self { dictionary: String::new(), tolerance: 10.0, actions: IndexMap::new() }
    }
}
