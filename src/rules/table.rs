//! The table of the stages. They run in the order of [`Stage`].

use std::sync::Arc;

use super::flags::Flags;
use super::fuzzy::Fuzzy;
use super::grammar::Grammar;
use super::keywords::Keywords;
use super::stage::RuleStage;
use super::stage::Trust::{self, Guess, SettlesAbove};
use super::word_vectors::WordVectors;
use crate::config::{Catalogue, Project};
use crate::language::Lexicon;
use crate::record::Stage;
use crate::text::MatcherBuilder;

pub struct Entry {
    pub stage: Stage,
    pub trust: Trust,
    pub rules: Arc<dyn RuleStage>,
}

/// Compiles every rule stage, and adds its keywords to `terms`. The flags and the keywords come
/// compiled, because the record and the lints read them too.
pub(super) fn compile(
    project: &Project,
    catalogue: &Catalogue,
    lexicon: &Lexicon,
    flags: &Arc<Flags>,
    keywords: &Arc<Keywords>,
    terms: &mut MatcherBuilder,
) -> Vec<Entry> {
    let entry = |stage: Stage| {
        let (trust, rules): (Trust, Arc<dyn RuleStage>) = match stage {
            Stage::Flags => (SettlesAbove(0.8), flags.clone()),
            Stage::Keywords => (SettlesAbove(0.8), keywords.clone()),
            Stage::Vectors => (SettlesAbove(0.8), Arc::new(WordVectors::new(project, catalogue, terms))),
            Stage::Grammar => (SettlesAbove(0.7), Arc::new(Grammar::new(&project.rules, catalogue, lexicon, terms))),
            Stage::Fuzzy => (Guess, Arc::new(Fuzzy::new(keywords.clone()))),
            // These search for no rule.
            Stage::Exact | Stage::Semantic | Stage::Llm | Stage::Answer => return None,
        };
        Some(Entry { stage, trust, rules })
    };
    Stage::ALL.into_iter().filter_map(entry).collect()
}
