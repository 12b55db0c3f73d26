//! Facts about a catalogue that say how much a raw score is worth in it.

use super::classifier::Classifier;
use super::rows::Rows;
use super::space::Space;

/// The tightness of intents that have one row, and so no pairs to measure. It is a usual value.
const USUAL_TIGHTNESS: f32 = 0.4;

/// The calibration has seen few catalogues beyond these, such as one of only "pump on" and "pump off".
const MAX_TIGHTNESS: f32 = 0.65;
const MAX_CROWDING: f32 = 0.45;
/// Beside very short examples every real message is long, and that says nothing about its being in scope.
const WORDS: (f32, f32) = (4.75, 12.0);

#[derive(Clone, Copy, Debug, Default)]
pub struct Shape {
    pub intents: usize,
    /// The mean cosine between two rows of one intent. It is low for broad routes.
    pub tightness: f32,
    /// The mean cosine between rows of different intents. It is high if all are on one topic.
    pub crowding: f32,
    /// The mean of 1 / rows.
    pub sparsity: f32,
    /// The share of intents with one example or only a description.
    pub bare: f32,
    /// The share of intents with only a description.
    pub described: f32,
    /// The mean length of an example.
    pub words: f32,
}

impl Shape {
    pub fn new(rows: &Rows, space: &Space, classifier: &Classifier) -> Self {
        // The cosines among n unit vectors add up to the squared length of their sum.
        let sizes = || rows.columns.iter().map(|column| column.rows.len() as f32);
        let within = || classifier.lengths.iter().map(|length| length * length);
        let pairs = sizes().zip(within()).filter(|(size, _)| *size > 1.0);
        let tightness = mean(pairs.map(|(size, within)| (within - size) / (size * (size - 1.0))));

        let all_rows = rows.columns.last().map_or(0, |column| column.rows.end);
        let across = space.sentence.length_of_sum(0..all_rows).powi(2) - within().sum::<f32>();
        let pairs_across = (all_rows as f32).powi(2) - sizes().map(|size| size * size).sum::<f32>();
        let examples = rows.columns.iter().flat_map(|column| &rows.texts[column.examples.clone()]);
        let words = mean(examples.map(|text| text.split_ascii_whitespace().count() as f32));
        Self {
            words: words.unwrap_or(0.0).clamp(WORDS.0, WORDS.1),
            intents: rows.columns.len(),
            tightness: tightness.unwrap_or(USUAL_TIGHTNESS).min(MAX_TIGHTNESS),
            crowding: if rows.columns.len() > 1 { (across / pairs_across).min(MAX_CROWDING) } else { 0.0 },
            described: mean(rows.columns.iter().map(|it| f32::from(it.is_only_described))).unwrap_or(0.0),
            sparsity: mean(sizes().map(f32::recip)).unwrap_or(0.0),
            bare: mean(rows.columns.iter().map(|column| f32::from(column.examples.len() == 1))).unwrap_or(0.0),
        }
    }
}

fn mean(values: impl Iterator<Item = f32>) -> Option<f32> {
    let (sum, count) = values.fold((0.0, 0), |(sum, count), value| (sum + value, count + 1));
    (count > 0).then(|| sum / count as f32)
}
