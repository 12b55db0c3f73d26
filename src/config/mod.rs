//! The two files as checked types.

mod catalogue;
mod dictionary;
pub mod example;
mod intents;
mod pattern;
mod preset;
mod project;
mod rules;
#[cfg(test)]
mod schema;
mod validate;
mod version;
mod word_lists;

pub use catalogue::{Catalogue, Intent, IntentId, non_empty};
pub use dictionary::Dictionary;
pub use intents::{
    DEFAULT_MODEL, IntentEntry, IntentsFile, LlmSettings, Prefer, Profile, Scoring, SlotEntry, reply_slots,
};
pub use pattern::Pattern;
pub use preset::Preset;
pub use project::Project;
#[cfg(feature = "cli")]
pub use project::{INTENTS_FILE, Location, RULES_FILE, STARTER_INTENTS, STARTER_RULES};
pub use rules::{KeywordMatch, Rule, RuleScoring, RulesFile, Tier};
#[cfg(feature = "cli")]
pub use validate::name_fault;
pub use version::Version;
pub use word_lists::{Class, WordLists};
