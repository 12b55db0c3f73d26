//! From a text's embedding to a raw score for each intent.

use super::classifier::{Classifier, Compared};
use super::copies::Copies;
use super::embeddings::is_readable;
use super::kernel::TEXTS_AT_ONCE;
use super::resources::Resources;
use super::rows::{Column, Rows};
use super::scores::{Neighbour, Objection, RawScore, RawScores};
use super::shape::Shape;
use super::space::{Point, Space};
use crate::cache::{Cache, Key};
use crate::config::{IntentId, Scoring};
use crate::embed::Embedding;
use crate::error::Result;

pub struct Scorer {
    space: Space,
    /// Absent under `nearest` scoring.
    classifier: Option<Classifier>,
    shape: Shape,
}

impl Scorer {
    /// A scorer that `is_kept` will go to the cache.
    pub(super) fn fit(
        rows: &Rows,
        scoring: Scoring,
        space: Space,
        resources: &Resources,
        is_kept: bool,
    ) -> Result<Self> {
        let classifier =
            (scoring != Scoring::Nearest).then(|| Classifier::new(rows, &space, resources, is_kept)).transpose()?;
        Ok(Self::new(rows, space, classifier))
    }

    fn new(rows: &Rows, space: Space, classifier: Option<Classifier>) -> Self {
        let shape = classifier.as_ref().map(|classifier| Shape::new(rows, &space, classifier)).unwrap_or_default();
        Self { space, classifier, shape }
    }

    /// The scorer for these rows and this model, if the cache has it.
    pub(super) fn from_cache(rows: &Rows, scoring: Scoring, model: u128, cache: &Cache) -> Option<Self> {
        let (space, classifier) = cache.read(&key(rows, scoring, model), |reader| {
            let space = Space::read(reader)?;
            Some((space, if scoring == Scoring::Nearest { None } else { Some(Classifier::read(reader)?) }))
        })?;
        Some(Self::new(rows, space, classifier))
    }

    pub(super) fn store(&self, rows: &Rows, scoring: Scoring, model: u128, cache: &Cache) {
        cache.write(&key(rows, scoring, model), |writer| {
            self.space.write(writer)?;
            self.classifier.iter().try_for_each(|classifier| classifier.write(writer))
        });
    }

    pub fn score(&self, rows: &Rows, text: &str, embedding: &Embedding) -> RawScores {
        self.score_together(rows, &[(text, embedding)]).swap_remove(0)
    }

    /// Gives each text the scores that it would get alone, in less time.
    pub fn score_all(&self, rows: &Rows, texts: &[(&str, &Embedding)]) -> Vec<RawScores> {
        texts.chunks(TEXTS_AT_ONCE).flat_map(|texts| self.score_together(rows, texts)).collect()
    }

    fn score_together(&self, rows: &Rows, texts: &[(&str, &Embedding)]) -> Vec<RawScores> {
        let points = Vec::from_iter(texts.iter().map(|(text, embedding)| self.space.point(rows, text, embedding)));
        let cosines = self.space.sentence.cosines_of_many(&Vec::from_iter(points.iter().map(|it| &it.sentence[..])));
        let predicted = self.classifier.as_ref().map(|classifier| classifier.predict(&self.space, &points, &cosines));
        let raw_scores = |(number, (point, cosines))| {
            let predicted = predicted.as_deref().and_then(|all| all.get(number)).map(Vec::as_slice);
            self.raw_scores(rows, &Compared { point, cosines, left_out: &[] }, predicted)
        };
        points.into_iter().zip(cosines).enumerate().map(raw_scores).collect()
    }

    /// What `keep` makes of the scores that each of `rows.held_out()` would get if neither it nor a
    /// copy were among the rows. An example that would leave its intent with none is passed over.
    pub fn leave_one_out<T: Send>(
        &self,
        rows: &Rows,
        resources: &Resources,
        keep: impl Fn(&str, Option<IntentId>, RawScores) -> T + Sync,
    ) -> Result<Vec<T>> {
        let copies = Copies::new(rows);
        let outputs =
            self.classifier.as_ref().map(|it| it.leave_out(rows, &copies, &self.space, resources)).transpose()?;
        let is_lone: Vec<bool> = rows.columns.iter().map(|column| copies.are_one(column.examples.clone())).collect();
        let testable = rows.held_out().filter(|&(row, ..)| rows.column_of(row).is_none_or(|column| !is_lone[column]));
        let width = rows.columns.len();
        Ok(resources.workers.map(testable, |(row, example, intent)| {
            let text = self.compare(self.space.row(rows, row), copies.of(row));
            let predicted = outputs.as_ref().map(|all| &all[row * width..][..width]);
            keep(example, intent, self.raw_scores(rows, &text, predicted))
        }))
    }

    /// The examples of these intents and of none, each with its intent. The one most like `embedding` is first.
    pub fn examples_by_likeness<'a>(
        &self,
        rows: &'a Rows,
        intents: &[IntentId],
        embedding: &Embedding,
    ) -> Vec<(&'a str, Option<IntentId>)> {
        let cosines = self.compare(self.space.point(rows, "", embedding), &[]).cosines;
        let mut examples =
            Vec::from_iter(rows.held_out().filter(|(.., own)| own.is_none_or(|it| intents.contains(&it))));
        examples.sort_by(|a, b| cosines[b.0].total_cmp(&cosines[a.0]));
        examples.into_iter().map(|(_, text, intent)| (text, intent)).collect()
    }

    fn compare<'a>(&self, point: Point<'a>, left_out: &'a [usize]) -> Compared<'a> {
        Compared { cosines: self.space.sentence.cosines(&point.sentence), point, left_out }
    }

    /// Without a regression's outputs, an intent scores its nearest example's cosine.
    fn raw_scores(&self, rows: &Rows, text: &Compared<'_>, predicted: Option<&[f32]>) -> RawScores {
        let is_readable = is_readable(&text.point.sentence);
        let classifier = self.classifier.as_ref().zip(predicted).filter(|_| is_readable);
        let scores = classifier.map(|(classifier, predicted)| classifier.scores(rows, &self.space, text, predicted));
        let neighbour = |row: usize| Neighbour {
            row: row as u32,
            cosine: if text.left_out.contains(&row) { -1.0 } else { text.cosines[row] },
        };
        let of_intent = |(number, column): (usize, &Column)| {
            let nearest = Neighbour::nearest(column.examples.clone().map(neighbour))?;
            let score = scores.as_ref().map_or(nearest.cosine, |scores| scores[number]);
            let self_score = self.classifier.as_ref().and_then(|it| it.self_scores.get(number).copied()).unwrap_or(0.0);
            Some(RawScore { intent: column.intent, score, nearest, self_score })
        };
        let counters =
            rows.counters.iter().map(|&(row, intent)| Objection { against: Some(intent), example: neighbour(row) });
        let out_of_scope = Neighbour::nearest(rows.out_of_scope.clone().map(neighbour));
        RawScores {
            intents: rows.columns.iter().enumerate().filter_map(of_intent).collect(),
            objections: counters.chain(out_of_scope.map(|example| Objection { against: None, example })).collect(),
            shape: self.shape,
            coverage: None,
            words: text.point.text.split_whitespace().count(),
            is_readable,
        }
    }
}

fn key(rows: &Rows, scoring: Scoring, model: u128) -> Key {
    let layout: Vec<_> = rows.columns.iter().map(|column| (&column.examples, &column.rows)).collect();
    Key::new("scorer", (model, scoring, &rows.texts, layout, rows.lexicon.identity))
}
