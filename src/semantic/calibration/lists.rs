//! Short lists of tools that have only descriptions, each with the prompts that it might meet.

use std::collections::BTreeMap;

use fastrand::Rng;
use rustc_hash::FxHashMap;

use super::draw::{Draw, Phrase};
use super::logit::{self, Observation};
use super::{embed, score};
use crate::embed::{Embedder, Embedding, dot};
use crate::error::Result;
use crate::language::{Lexicon, plain};
use crate::semantic::rerank::Reranker;
use crate::semantic::resources::Resources;
use crate::semantic::scale::short_list::{NAMES, compare_words, features};
use crate::semantic::store::Store;
use crate::text::name_as_words;

/// Each list is also drawn with so many tools added from the others.
const ADDED_TOOLS: [usize; 4] = [0, 2, 6, 15];
/// A list with no stray prompts of its own gets one from each of so many lists that are like it.
const NEIGHBOURS: usize = 4;
/// Stray prompts for each one in scope. This is the one assumption about users' traffic.
const STRAY: f64 = 0.9;
/// What the prompts in scope of one source weigh together: enough for the fit's ridge to make no difference.
const SOURCE_WEIGHT: f64 = 1000.0;

#[derive(Default)]
pub struct ToolList {
    /// Each tool's description, by its name.
    pub tools: BTreeMap<String, String>,
    /// Each with its tool, if it has one.
    pub prompts: Vec<(String, Option<String>)>,
}

impl ToolList {
    fn texts(&self) -> impl Iterator<Item = &str> {
        self.tools.values().chain(self.prompts.iter().map(|(text, _)| text)).map(String::as_str)
    }
}

/// The text of `scale/short_list_weights.rs`. Each source of lists counts the same.
pub fn fit(sources: &[Vec<ToolList>], embedder: &Embedder, resources: &Resources) -> Result<String> {
    let lists = || sources.iter().flatten();
    let names = Vec::from_iter(lists().flat_map(|list| list.tools.keys()).map(|name| name_as_words(name)));
    let texts = lists().flat_map(ToolList::texts).chain(names.iter().map(String::as_str));
    let embeddings = embed(texts.collect(), "tool lists", embedder, resources)?;
    let centre = Store::centre(embedder, resources)?;
    let (reranker, lexicon) = (Reranker::new(resources.cache.clone()), Lexicon::english());
    let mut coverages = FxHashMap::default();
    let mut observations = Vec::new();
    for draw in sources.iter().flat_map(|lists| draws(lists, &embeddings)) {
        for (phrase, mut raw) in draw.phrases.iter().zip(score(&draw, &lexicon, &embeddings, &centre, resources)?) {
            compare_words(&mut raw, |intent| {
                let (name, description) = draw.intents.iter().nth(intent)?;
                let read = || reranker.coverage_of(name, description[0], &plain(&lexicon, phrase.text), embedder).ok();
                *coverages.entry((name.clone(), description[0], phrase.text)).or_insert_with(read)
            });
            let Some(&best) = raw.intents.iter().max_by(|a, b| a.score.total_cmp(&b.score)) else { continue };
            observations.push(Observation {
                options: vec![[0.0; NAMES.len()], features(&best, &raw)],
                chosen: usize::from(phrase.intent.is_some()),
                weight: phrase.weight,
            });
        }
    }
    let weights = logit::fit(&observations).into_iter().zip(NAMES);
    let lines = weights.map(|(weight, name)| format!("    {:<8} // {name}\n", format!("{weight:.3},")));
    Ok(format!(
        "//! Written by `intently calibrate --tools`. docs/calibration.md has the method and credits the data.\n\n\
         #[rustfmt::skip]\npub const WEIGHTS: [f64; {}] = [\n{}];\n",
        NAMES.len(),
        String::from_iter(lines)
    ))
}

/// The draws from one source of lists.
fn draws<'a>(lists: &'a [ToolList], embeddings: &FxHashMap<&str, Embedding>) -> Vec<Draw<'a>> {
    let mut random = Rng::with_seed(1);
    let has_strays = lists.iter().flat_map(|list| &list.prompts).any(|(_, tool)| tool.is_none());
    let mut draws = Vec::new();
    for list in lists {
        let neighbours = if has_strays { Vec::new() } else { neighbours(list, lists, embeddings) };
        for added in ADDED_TOOLS {
            let others = Vec::from_iter((0..added).filter_map(|_| random.choice(lists)));
            let tools = others.iter().flat_map(|other| other.tools.first_key_value()).chain(&list.tools);
            let intents = BTreeMap::from_iter(tools.map(|(name, text)| (name.clone(), vec![text.as_str()])));
            let borrowed = neighbours.iter().filter_map(|other| random.choice(&other.prompts));
            let phrase = |(text, tool): &'a (String, Option<String>)| Phrase {
                text,
                intent: intents.keys().position(|name| Some(name) == tool.as_ref()),
                weight: 1.0,
            };
            let phrases = list.prompts.iter().chain(borrowed).map(phrase).collect();
            draws.push(Draw { intents, out_of_scope: Vec::new(), phrases });
        }
    }
    for (is_stray, total) in [(false, SOURCE_WEIGHT), (true, SOURCE_WEIGHT * STRAY)] {
        let all = draws.iter_mut().flat_map(|draw| &mut draw.phrases);
        let own = Vec::from_iter(all.filter(|phrase| phrase.intent.is_none() == is_stray));
        let weight = total / own.len() as f64;
        own.into_iter().for_each(|phrase| phrase.weight = weight);
    }
    draws
}

fn neighbours<'a>(list: &ToolList, all: &'a [ToolList], embeddings: &FxHashMap<&str, Embedding>) -> Vec<&'a ToolList> {
    let vector = |list: &ToolList| list.texts().next().map_or(&[][..], |text| &embeddings[text].sentence);
    let likeness = |other: &ToolList| dot(vector(list), vector(other));
    let mut others = Vec::from_iter(all.iter().filter(|other| !std::ptr::eq(*other, list)));
    others.sort_by(|a, b| likeness(b).total_cmp(&likeness(a)));
    others.truncate(NEIGHBOURS);
    others
}
