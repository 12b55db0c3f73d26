//! Fits the weights of the `calibrated` scale, on catalogues drawn from labelled data sets.

mod draw;
pub mod lists;
mod logit;

use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;

pub use draw::DataSet;

use super::resources::Resources;
use super::rows::Rows;
use super::scale::calibrated::{IN_SCOPE_NAMES, in_scope_features, share_features};
use super::scorer::Scorer;
use super::scores::RawScores;
use super::space::Space;
use super::store::Store;
use crate::config::{Catalogue, Project, Scoring};
use crate::embed::{Embedder, Embedding};
use crate::error::Result;
use crate::language::{Lexicon, plain};
use crate::progress::Task;
use crate::text::name_as_words;
use draw::{Draw, Drawer, Phrase};
use logit::Observation;

/// A phrase whose label ranks lower than this does not teach the shares. In data sets with
/// overlapping intents most such labels are one right answer among several.
const LOWEST_RANK: usize = 3;
/// The intents that are compared for one phrase. The others have next to no share.
const COMPARED: usize = 30;

/// What the whole projects count for together, beside all the drawn catalogues.
const PROJECTS_SHARE: f64 = 0.2;

pub struct Weights {
    share: [f64; 2],
    in_scope: [f64; 14],
}

/// The same data sets, model and number of draws give the same weights.
pub fn fit(
    sets: &[DataSet],
    projects: &[DataSet],
    draws: usize,
    embedder: &Embedder,
    resources: &Resources,
) -> Result<Weights> {
    let all = || sets.iter().chain(projects);
    let names: Vec<String> = all().flat_map(|set| set.intents.keys()).map(|name| name_as_words(name)).collect();
    let lexicon = Lexicon::english();
    let texts = all().flat_map(DataSet::texts).chain(names.iter().map(String::as_str));
    let embeddings = embed(texts.collect(), "calibration", embedder, resources)?;
    let centre = Store::centre(embedder, resources)?;

    let mut drawer = Drawer::new(sets, &embeddings);
    let mut shares = Vec::new();
    let mut scopes = Vec::new();
    let project_weight = PROJECTS_SHARE * draws as f64 / projects.len().max(1) as f64;
    let whole = projects.iter().map(|project| (project.whole(), project_weight));
    for (done, (draw, weight)) in whole.chain((0..draws).map(|_| (drawer.draw(), 1.0))).enumerate() {
        resources.progress.report(Task::Score, done.min(draws), draws);
        for (phrase, raw) in draw.phrases.iter().zip(score(&draw, &lexicon, &embeddings, &centre, resources)?) {
            shares.extend(share_choice(phrase, &raw).map(|it| Observation { weight, ..it }));
            scopes.extend(scope_choice(phrase, &raw).map(|it| Observation { weight: weight * it.weight, ..it }));
        }
    }
    resources.progress.report(Task::Score, draws, draws);
    Ok(Weights { share: logit::fit(&shares), in_scope: logit::fit(&scopes) })
}

/// Each text's embedding as `calibrated` reads it. They are cached under `name`.
fn embed<'a>(
    mut texts: Vec<&'a str>,
    name: &str,
    embedder: &Embedder,
    resources: &Resources,
) -> Result<FxHashMap<&'a str, Embedding>> {
    texts.sort_unstable();
    texts.dedup();
    let lexicon = Lexicon::english();
    let read: Vec<String> = texts.iter().map(|text| plain(&lexicon, text)).collect();
    let store = Store::embed(&read, embedder, Path::new(name), resources)?;
    Ok(texts.into_iter().zip(0..).map(|(text, row)| (text, store.get(row))).collect())
}

/// Scores a draw's phrases with the real scorer.
fn score(
    draw: &Draw<'_>,
    lexicon: &Arc<Lexicon>,
    embeddings: &FxHashMap<&str, Embedding>,
    centre: &Embedding,
    resources: &Resources,
) -> Result<Vec<RawScores>> {
    let intents = draw.intents.iter().map(|(name, examples)| (name.clone(), serde_json::json!({"examples": examples})));
    let file = serde_json::json!({"intents": serde_json::Map::from_iter(intents), "out_of_scope": draw.out_of_scope});
    let rows = Rows::new(&Catalogue::new(&Project::from_yaml(&file.to_string(), "")?), lexicon.clone());
    let mut store = Store::zeros(rows.texts.len(), centre.sentence.len());
    for (row, text) in rows.texts.iter().enumerate() {
        embeddings.get(text.as_str()).into_iter().for_each(|embedding| store.set(row, embedding));
    }
    let quiet = Resources {
        progress: Default::default(),
        cache: resources.cache.clone(),
        workers: crate::workers::Workers::new(None),
    };
    let scorer = Scorer::fit(&rows, Scoring::Calibrated, Space::new(&rows, store, centre.clone()), &quiet, false)?;
    Ok(resources.workers.map(&draw.phrases, |phrase| {
        let mut raw = scorer.score(&rows, &rows.plain(phrase.text), &embeddings[phrase.text]);
        raw.intents.sort_by(|a, b| b.score.total_cmp(&a.score));
        raw
    }))
}

fn share_choice(phrase: &Phrase<'_>, raw: &RawScores) -> Option<Observation<2>> {
    let chosen = raw.intents.iter().take(LOWEST_RANK).position(|it| Some(it.intent) == phrase.intent)?;
    let options = raw.intents.iter().take(COMPARED).map(|it| share_features(it.score, &raw.shape)).collect();
    Some(Observation { options, chosen, weight: 1.0 })
}

/// A choice between "out of scope", which has no features, and "in scope".
fn scope_choice(phrase: &Phrase<'_>, raw: &RawScores) -> Option<Observation<14>> {
    let options = vec![[0.0; 14], in_scope_features(raw.intents.first()?, raw)];
    Some(Observation { options, chosen: usize::from(phrase.intent.is_some()), weight: phrase.weight })
}

impl Weights {
    /// The text of `scale/weights.rs`.
    pub fn source(&self) -> String {
        let [first, second] = self.share;
        let lines = self
            .in_scope
            .iter()
            .zip(IN_SCOPE_NAMES)
            .map(|(weight, name)| format!("    {:<8} // {name}\n", format!("{weight:.3},")));
        format!(
            "//! Written by `intently calibrate`. docs/calibration.md has the method and credits the data.\n\n\
             pub const SHARE: [f64; 2] = [{first:.3}, {second:.3}];\n\
             #[rustfmt::skip]\npub const IN_SCOPE: [f64; 14] = [\n{}];\n",
            String::from_iter(lines)
        )
    }
}
