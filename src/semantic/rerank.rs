//! A second look at the best intents, word by word: for a shortlist, and for the confidence in a short list of tools.
//!
//! One vector for a whole description says too little where there are no examples beside it. The weights are those
//! of a conditional logit on ToolE's validation prompts; docs/tools.md credits the data.

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::{FxHashMap, FxHashSet};

use super::embeddings::{Embeddings, cosine, quantise};
use super::scores::Scores;
use super::store::BACKGROUND;
use crate::cache::{Cache, Key};
use crate::config::{Catalogue, Intent, IntentId};
use crate::embed::{Embedder, WordState, normalised};
use crate::error::Result;
use crate::text::name_as_words;
use crate::workers::Workers;

/// The intents that are looked at again.
const CONTENDERS: usize = 48;
/// The descriptions that are kept in memory, at about 40 kB each.
const MAX_KEPT: usize = 1024;
const MAX_BYTES: usize = 400;

/// Beside the raw score: how much of the description the phrase has, and how much of the phrase the description has.
const DESCRIPTION_COVERED: f32 = 0.5;
const PHRASE_COVERED: f32 = 0.36;
/// If the leader is wrong, the right intent is often one that is like it.
const LIKE_THE_LEADERS: f32 = 0.3;
const LEADER_SHARPNESS: f32 = 25.0;

pub struct Reranker {
    cache: Cache,
    /// The mean state of ordinary words, at each of the two depths.
    centre: OnceLock<[Vec<f32>; 2]>,
    /// How many intents have each word in their descriptions.
    frequencies: OnceLock<FxHashMap<String, usize>>,
    /// Each is embedded when its intent is first a contender.
    described: Mutex<FxHashMap<IntentId, Arc<Words>>>,
}

/// A text's words, each at two depths of the encoder.
struct Words {
    shallow: Embeddings,
    deep: Embeddings,
    /// They add up to 1, and rare words have most.
    weights: Vec<f32>,
    mean: Vec<i16>,
}

impl Reranker {
    pub fn new(cache: Cache) -> Self {
        Self { cache, centre: OnceLock::new(), frequencies: OnceLock::new(), described: Mutex::default() }
    }

    /// How much of the intent's description the text has: the mean cosine of its words to their nearest there.
    pub fn coverage(
        &self,
        intent: IntentId,
        (text, states): (&str, &[WordState]),
        catalogue: &Catalogue,
        embedder: &Embedder,
    ) -> Result<f32> {
        Ok(self.described(intent, catalogue, embedder)?.covered_by(&self.words(text, states, None, embedder)?))
    }

    /// The same for a tool that is in no catalogue, and a text that has not been embedded.
    pub fn coverage_of(&self, name: &str, description: &str, text: &str, embedder: &Embedder) -> Result<f32> {
        let words = |text: &str| self.words(text, &states(embedder, &[text])?, None, embedder);
        Ok(words(&with_name(name, description))?.covered_by(&words(text)?))
    }

    /// All the scored intents, best first. `states` are those of the words of `text`.
    pub fn order(
        &self,
        scores: &Scores,
        (text, states): (&str, &[WordState]),
        catalogue: &Catalogue,
        embedder: &Embedder,
    ) -> Result<Vec<IntentId>> {
        let mut order = Vec::from_iter(scores.ranked.iter().map(|score| score.intent));
        let contenders = &scores.ranked[..order.len().min(CONTENDERS)];
        // Examples say more than this can.
        let bare = contenders.iter().filter(|it| catalogue[it.intent].examples.len() == 1).count();
        if bare == 0 || states.is_empty() {
            return Ok(order);
        }
        let phrase = self.words(text, states, Some(catalogue), embedder)?;
        let described = contenders.iter().map(|it| self.described(it.intent, catalogue, embedder));
        let described: Vec<Arc<Words>> = described.collect::<Result<_>>()?;
        let raw = Vec::from_iter(contenders.iter().map(|it| scores.raw_with_bonus(it)));
        let odds = Vec::from_iter(raw.iter().map(|score| (LEADER_SHARPNESS * (score - raw[0])).exp()));
        let total: f32 = odds.iter().sum();
        let worth = |at: usize| {
            let own = &described[at];
            let others = (0..described.len()).filter(|&other| other != at);
            let likeness: f32 =
                others.map(|other| odds[other] / total * cosine(&own.mean, &described[other].mean)).sum();
            let by_words = DESCRIPTION_COVERED * own.weighted(nearest(&own.deep, &phrase.deep, own.weights.len()))
                + PHRASE_COVERED * phrase.weighted(phrase.shallow_matches(own))
                + LIKE_THE_LEADERS * likeness;
            raw[at] + by_words * bare as f32 / contenders.len() as f32
        };
        let mut worths = Vec::from_iter((0..contenders.len()).map(|at| (order[at], worth(at))));
        worths.sort_by(|a, b| b.1.total_cmp(&a.1));
        order.splice(..worths.len(), worths.into_iter().map(|(intent, _)| intent));
        Ok(order)
    }

    fn described(&self, id: IntentId, catalogue: &Catalogue, embedder: &Embedder) -> Result<Arc<Words>> {
        let kept = || self.described.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = kept().get(&id) {
            return Ok(known.clone());
        }
        let text = description(&catalogue[id]);
        let words = Arc::new(self.words(&text, &states(embedder, &[&text])?, Some(catalogue), embedder)?);
        let mut kept = kept();
        if kept.len() >= MAX_KEPT {
            kept.clear();
        }
        Ok(kept.entry(id).or_insert(words).clone())
    }

    /// With no catalogue, all words weigh the same.
    fn words(
        &self,
        text: &str,
        states: &[WordState],
        catalogue: Option<&Catalogue>,
        embedder: &Embedder,
    ) -> Result<Words> {
        let centre = self.centre(embedder)?;
        let rarity = |catalogue: &Catalogue, word: &str| {
            let frequency = self.frequencies.get_or_init(|| frequencies(catalogue)).get(&word.to_lowercase());
            ((2 + catalogue.len()) as f32 / (1 + frequency.unwrap_or(&0)) as f32).ln()
        };
        let [mut shallow, mut deep] = [(); 2].map(|()| Embeddings::zeros(0, embedder.width));
        let mut weights = Vec::new();
        for state in states {
            let Some(word) = text.get(state.span.clone()).filter(|it| it.contains(char::is_alphanumeric)) else {
                continue;
            };
            for ((table, own), centre) in [&mut shallow, &mut deep].into_iter().zip(depths(state)).zip(centre) {
                table.push(quantise(&normalised(own.iter().zip(centre).map(|(value, mean)| value - mean).collect())));
            }
            weights.push(catalogue.map_or(1.0, |catalogue| rarity(catalogue, word)));
        }
        let total: f32 = weights.iter().sum();
        weights.iter_mut().for_each(|weight| *weight /= total);
        Ok(Words { mean: quantise(&normalised(deep.sum(0..weights.len()))), shallow, deep, weights })
    }

    fn centre(&self, embedder: &Embedder) -> Result<&[Vec<f32>; 2]> {
        if let Some(centre) = self.centre.get() {
            return Ok(centre);
        }
        let key = Key::new("word-centre", (embedder.identity, BACKGROUND));
        if let Some(centre) = self.cache.read(&key, |reader| Some([reader.array()?, reader.array()?])) {
            return Ok(self.centre.get_or_init(|| centre));
        }
        let ordinary = states(embedder, &Vec::from_iter(BACKGROUND.lines()))?;
        let mut centre = [(); 2].map(|()| vec![0.0; embedder.width]);
        for word in &ordinary {
            for (means, own) in centre.iter_mut().zip(depths(word)) {
                means.iter_mut().zip(own).for_each(|(mean, value)| *mean += value / ordinary.len() as f32);
            }
        }
        self.cache.write(&key, |writer| centre.iter().try_for_each(|means| writer.array::<f32>(means)));
        Ok(self.centre.get_or_init(|| centre))
    }
}

impl Words {
    fn covered_by(&self, other: &Self) -> f32 {
        nearest(&self.deep, &other.deep, self.weights.len()).sum::<f32>() / self.weights.len().max(1) as f32
    }

    fn weighted(&self, values: impl Iterator<Item = f32>) -> f32 {
        values.zip(&self.weights).map(|(value, weight)| value * weight).sum()
    }

    /// Squared, so that only a word that is nearly the same counts.
    fn shallow_matches<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = f32> {
        nearest(&self.shallow, &other.shallow, self.weights.len()).map(|cosine| cosine * cosine)
    }
}

/// For each of so many words, its cosine to the nearest of the others.
fn nearest<'a>(words: &'a Embeddings, others: &'a Embeddings, count: usize) -> impl Iterator<Item = f32> {
    (0..count).map(|word| others.cosines(words.row(word)).into_iter().fold(0.0, f32::max))
}

/// A state that is still mostly the word itself, and one that is mostly its text's topic.
fn depths(word: &WordState) -> [&[f32]; 2] {
    let width = word.last.len();
    [&word.layers[width..2 * width], &word.last]
}

/// The words of all the texts. This runs on a worker, and the others have phrases of their own.
fn states(embedder: &Embedder, texts: &[&str]) -> Result<Vec<WordState>> {
    Ok(embedder.embed_with(texts, true, &Workers::new(Some(1)))?.into_iter().flat_map(|it| it.words).collect())
}

fn description(intent: &Intent) -> String {
    let text = intent.description.as_ref().or(intent.examples.iter().min()).map_or("", String::as_str);
    with_name(&intent.name, text)
}

fn with_name(name: &str, text: &str) -> String {
    format!("{}: {}", name_as_words(name), &text[..text.floor_char_boundary(MAX_BYTES)])
}

fn frequencies(catalogue: &Catalogue) -> FxHashMap<String, usize> {
    let mut frequencies = FxHashMap::default();
    for text in catalogue.iter().map(|intent| description(intent).to_lowercase()) {
        for word in FxHashSet::from_iter(text.split(|it: char| !it.is_alphanumeric())) {
            *frequencies.entry(word.to_owned()).or_default() += 1;
        }
    }
    frequencies
}
