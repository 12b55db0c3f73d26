//! The two files as checked types.

mod catalogue;
mod dictionary;
pub mod example;
mod intents;
mod languages;
mod load;
mod location;
pub mod migrate;
mod pattern;
mod preset;
mod project;
mod prompts;
mod reply_words;
mod rules;
#[cfg(test)]
mod schema;
mod validate;
mod watch;
mod word_lists;

pub use catalogue::{Catalogue, Intent, IntentId, non_empty};
pub use dictionary::Dictionary;
pub use intents::{
    DEFAULT_MODEL, IntentEntry, IntentsFile, LlmSettings, Prefer, Profile, Scoring, SlotEntry, reply_slots,
};
pub use location::{INTENTS_FILE, Location, RULES_FILE, STARTER_INTENTS, STARTER_RULES};
pub use pattern::Pattern;
pub use preset::Preset;
pub use project::Project;
pub use prompts::Prompts;
pub use reply_words::{ReplyClass, ReplyWords};
pub use rules::{KeywordMatch, Rule, RuleScoring, RulesFile, Tier};
#[cfg(feature = "cli")]
pub use validate::MAX_EXAMPLES;
pub use validate::name_fault;
pub use word_lists::{Class, WordForms, WordLists, WordOrder};
