//! The semantic stage: every intent's confidence for a text, from the examples' vectors.

mod embeddings;
mod fitted;
mod ngrams;
mod ridge;
mod rows;
mod scores;

use std::path::Path;

pub use rows::Rows;
pub use scores::{Neighbour, Score, Scores};

use crate::cache::{Cache, Key};
use crate::config::{IntentId, Scoring};
use crate::embed::Embedder;
use crate::error::Result;
use crate::progress::Reporter;
use crate::workers::Workers;
use embeddings::Embeddings;
use fitted::Fitted;

/// What building a scorer may use.
#[derive(Clone, Copy)]
pub struct Resources<'a> {
    pub cache: &'a Cache,
    pub workers: &'a Workers,
    pub progress: &'a Reporter,
}

pub struct Scorer {
    vectors: Embeddings,
    /// Absent under `nearest` scoring.
    fitted: Option<Fitted>,
}

impl Scorer {
    /// The scorer for these rows and this model, if the cache has it.
    pub fn from_cache(rows: &Rows, scoring: Scoring, model: u128, cache: &Cache) -> Option<Self> {
        cache.read(&key(rows, scoring, model), |reader| {
            let vectors = Embeddings::read(reader)?;
            Some(Self { vectors, fitted: if scoring == Scoring::Fitted { Some(Fitted::read(reader)?) } else { None } })
        })
    }

    /// Embeds only the rows that were not in `file` the last time.
    pub fn build(
        rows: &Rows,
        scoring: Scoring,
        embedder: &Embedder,
        file: &Path,
        resources: Resources<'_>,
    ) -> Result<Self> {
        let vectors = Embeddings::embed(rows, embedder, file, resources)?;
        let fitted = (scoring == Scoring::Fitted).then(|| Fitted::new(rows, &vectors, resources)).transpose()?;
        resources.cache.write(&key(rows, scoring, embedder.identity), |writer| {
            vectors.write(writer)?;
            fitted.iter().try_for_each(|fitted| fitted.write(writer))
        });
        Ok(Self { vectors, fitted })
    }

    /// `bonuses` are those of the intents whose anchors occur in the text.
    pub fn score(&self, rows: &Rows, text: &str, vector: &[f32], bonuses: &[(IntentId, f64)]) -> Scores {
        let query = embeddings::quantise(vector);
        let cosines = self.vectors.cosines(&query);
        let confidences = self
            .fitted
            .as_ref()
            .filter(|_| embeddings::is_readable(&query))
            .map(|fitted| fitted.confidences(rows, &cosines, &fitted.predict(text, &cosines), None));
        Scores::new(rows, &cosines, confidences, if embeddings::is_readable(&query) { bonuses } else { &[] }, None)
    }

    /// The scores that each of `rows.held_out()` would get if it were not among the rows.
    pub fn leave_one_out(
        &self,
        rows: &Rows,
        bonuses: impl Fn(&str) -> Vec<(IntentId, f64)> + Sync,
        resources: Resources<'_>,
    ) -> Result<Vec<Scores>> {
        let predictions =
            self.fitted.as_ref().map(|it| it.leave_one_out(rows, &self.vectors, resources)).transpose()?;
        Ok(resources.workers.map(rows.held_out(), |(row, text, _)| {
            let cosines = self.vectors.cosines(self.vectors.row(row));
            let fitted = self.fitted.as_ref().zip(predictions.as_ref());
            let fitted = fitted.filter(|_| embeddings::is_readable(self.vectors.row(row)));
            let confidences = fitted.map(|(fitted, all)| fitted.confidences(rows, &cosines, &all[row], Some(row)));
            Scores::new(rows, &cosines, confidences, &bonuses(text), Some(row))
        }))
    }

    /// An intent's examples, the one most like `vector` first.
    pub fn examples_by_likeness<'a>(&self, rows: &'a Rows, intent: IntentId, vector: &[f32]) -> Vec<&'a str> {
        let cosines = self.vectors.cosines(&embeddings::quantise(vector));
        let columns = rows.columns.iter().filter(|column| column.intent == intent);
        let mut examples: Vec<usize> = columns.flat_map(|column| column.examples.clone()).collect();
        examples.sort_by(|&a, &b| cosines[b].total_cmp(&cosines[a]));
        examples.into_iter().map(|row| rows.texts[row].as_str()).collect()
    }
}

fn key(rows: &Rows, scoring: Scoring, model: u128) -> Key {
    let layout: Vec<_> = rows.columns.iter().map(|column| (&column.examples, &column.rows)).collect();
    Key::new("scorer", (model, scoring, &rows.texts, layout))
}
