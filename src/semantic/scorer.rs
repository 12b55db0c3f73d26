//! From a text's embedding to a raw score for each intent.

use super::embeddings::{self, Embeddings};
use super::fitted::Fitted;
use super::resources::Resources;
use super::rows::{Column, Rows};
use super::scores::{Neighbour, Objection, RawScore, RawScores};
use crate::cache::{Cache, Key};
use crate::config::{IntentId, Scoring};
use crate::error::Result;

pub struct Scorer {
    embeddings: Embeddings,
    /// Absent under `nearest` scoring.
    fitted: Option<Fitted>,
}

impl Scorer {
    pub(super) fn new(rows: &Rows, scoring: Scoring, embeddings: Embeddings, resources: &Resources) -> Result<Self> {
        let fitted = (scoring == Scoring::Fitted).then(|| Fitted::new(rows, &embeddings, resources)).transpose()?;
        Ok(Self { embeddings, fitted })
    }

    /// The scorer for these rows and this model, if the cache has it.
    pub(super) fn from_cache(rows: &Rows, scoring: Scoring, model: u128, cache: &Cache) -> Option<Self> {
        cache.read(&key(rows, scoring, model), |reader| {
            let embeddings = Embeddings::read(reader)?;
            let fitted = if scoring == Scoring::Fitted { Some(Fitted::read(reader)?) } else { None };
            Some(Self { embeddings, fitted })
        })
    }

    pub(super) fn store(&self, rows: &Rows, scoring: Scoring, model: u128, cache: &Cache) {
        cache.write(&key(rows, scoring, model), |writer| {
            self.embeddings.write(writer)?;
            self.fitted.iter().try_for_each(|fitted| fitted.write(writer))
        });
    }

    pub fn score(&self, rows: &Rows, text: &str, embedding: &[f32]) -> RawScores {
        let query = embeddings::quantise(embedding);
        let cosines = self.embeddings.cosines(&query);
        let fitted = self.fitted.as_ref().filter(|_| embeddings::is_readable(&query));
        let scores =
            fitted.map(|fitted| fitted.scores(rows, &self.embeddings, &cosines, &fitted.predict(text, &cosines), &[]));
        raw_scores(rows, &cosines, scores, &[])
    }

    /// The scores that each of `rows.held_out()` would get if neither it nor a copy were among the rows.
    #[cfg(feature = "cli")]
    pub fn leave_one_out(&self, rows: &Rows, resources: &Resources) -> Result<Vec<RawScores>> {
        let copies = rows.copies();
        let predictions =
            self.fitted.as_ref().map(|it| it.leave_out(rows, &copies, &self.embeddings, resources)).transpose()?;
        Ok(resources.workers.map(rows.held_out(), |(row, ..)| {
            let embedding = self.embeddings.row(row);
            let cosines = self.embeddings.cosines(embedding);
            let fitted = self.fitted.as_ref().zip(predictions.as_ref()).filter(|_| embeddings::is_readable(embedding));
            let scores =
                fitted.map(|(fitted, all)| fitted.scores(rows, &self.embeddings, &cosines, &all[row], &copies[row]));
            raw_scores(rows, &cosines, scores, &copies[row])
        }))
    }

    /// An intent's examples, the one most like `embedding` first.
    pub fn examples_by_likeness<'a>(&self, rows: &'a Rows, intent: IntentId, embedding: &[f32]) -> Vec<&'a str> {
        let cosines = self.embeddings.cosines(&embeddings::quantise(embedding));
        let columns = rows.columns.iter().filter(|column| column.intent == intent);
        let mut examples: Vec<usize> = columns.flat_map(|column| column.examples.clone()).collect();
        examples.sort_by(|&a, &b| cosines[b].total_cmp(&cosines[a]));
        examples.into_iter().map(|row| rows.texts[row].as_str()).collect()
    }
}

/// Without `scores`, an intent scores its nearest example's cosine.
fn raw_scores(rows: &Rows, cosines: &[f32], scores: Option<Vec<f32>>, left_out: &[usize]) -> RawScores {
    let neighbour =
        |row: usize| Neighbour { row: row as u32, cosine: if left_out.contains(&row) { -1.0 } else { cosines[row] } };
    let of_intent = |(number, column): (usize, &Column)| {
        let nearest = Neighbour::nearest(column.examples.clone().map(neighbour))?;
        let score = scores.as_ref().map_or(nearest.cosine, |scores| scores[number]);
        Some(RawScore { intent: column.intent, score, nearest })
    };
    let counters =
        rows.counters.iter().map(|&(row, intent)| Objection { against: Some(intent), example: neighbour(row) });
    let out_of_scope = Neighbour::nearest(rows.out_of_scope.clone().map(neighbour));
    RawScores {
        intents: rows.columns.iter().enumerate().filter_map(of_intent).collect(),
        objections: counters.chain(out_of_scope.map(|example| Objection { against: None, example })).collect(),
    }
}

fn key(rows: &Rows, scoring: Scoring, model: u128) -> Key {
    let layout: Vec<_> = rows.columns.iter().map(|column| (&column.examples, &column.rows)).collect();
    Key::new("scorer", (model, scoring, &rows.texts, layout))
}
