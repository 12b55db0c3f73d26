//! The raw score of `calibrated`: kernel ridge regression, blended with plain likeness.

use std::io;

use multiversion::multiversion;

use super::copies::Copies;
use super::kernel::Kernel;
use super::resources::Resources;
use super::ridge::Regression;
use super::rows::{Column, Rows};
use super::space::{Point, Space};
use crate::cache::{Array, Key, Reader, Writer};
use crate::embed::dot;
use crate::error::Result;

/// The shares of the regression, the nearest row and the rows' mean in the raw score.
const BLEND: [f32; 3] = [0.6, 0.2, 0.2];
/// What is left of a score when every example of the intent says the opposite of the text. The
/// regression cannot learn this where the opposite is no intent: "lights off" with only `lights_on`.
const LEFT_WHEN_OPPOSED: f32 = 0.2;

/// The most left-out outputs that are cached before anything asks for them.
const MAX_CACHED_AHEAD: usize = 1 << 20;

pub struct Classifier {
    kernel: Kernel,
    /// For each column, a weight for each row of the basis.
    weights: Array<f32>,
    /// For each column, the length of the sum of its rows' vectors.
    pub lengths: Vec<f32>,
    /// For each column, the mean output for its own rows, each left out.
    pub self_scores: Vec<f32>,
}

impl Classifier {
    /// If the fit `is_kept`, what `check` and `eval` need of it is cached too, while that costs next to nothing.
    pub fn new(rows: &Rows, space: &Space, resources: &Resources, is_kept: bool) -> Result<Self> {
        let kernel = Kernel::new(rows, space);
        let (weights, self_scores) = regress(&kernel, rows, space, resources, |regression| {
            let solution = regression.solve()?;
            let self_scores = regression.self_scores(&solution)?;
            let weights = solution.weights();
            if is_kept && regression.is_exact() && rows.texts.len() * rows.columns.len() <= MAX_CACHED_AHEAD {
                let copies = Copies::new(rows);
                let outputs = regression.leave_out(&solution, &copies.groups)?;
                resources.cache.write(&left_out_key(&weights, rows, &copies), |writer| writer.array(&outputs));
            }
            Ok((weights, self_scores))
        })?;
        let lengths = rows.columns.iter().map(|column| space.sentence.length_of_sum(column.rows.clone())).collect();
        Ok(Self { kernel, weights: weights.into(), lengths, self_scores })
    }

    pub fn read(reader: &mut Reader) -> Option<Self> {
        let kernel = Kernel::read(reader)?;
        Some(Self { kernel, weights: reader.mapped()?, lengths: reader.array()?, self_scores: reader.array()? })
    }

    pub fn write(&self, writer: &mut Writer) -> io::Result<()> {
        self.kernel.write(writer)?;
        writer.array(&self.weights)?;
        writer.array(&self.lengths)?;
        writer.array(&self.self_scores)
    }

    /// Each point's output for each column. `cosines` are the points' to every row.
    pub fn predict(&self, space: &Space, points: &[Point<'_>], cosines: &[Vec<f32>]) -> Vec<Vec<f32>> {
        let to_basis = cosines.iter().map(|cosines| self.kernel.rows().map(|row| cosines[row]).collect()).collect();
        weighted_sums(&self.weights, &self.kernel.values(space, points, to_basis))
    }

    /// Row after row, the regression's outputs had that row and its copies been left out. They cost
    /// as much as the fit, so they are cached too.
    pub fn leave_out(&self, rows: &Rows, copies: &Copies, space: &Space, resources: &Resources) -> Result<Vec<f32>> {
        // More would push the scorers out of the cache.
        const MAX_CACHED: usize = 16 << 20;
        let key = left_out_key(&self.weights, rows, copies);
        if let Some(outputs) = resources.cache.read(&key, Reader::array) {
            return Ok(outputs);
        }
        let outputs = regress(&self.kernel, rows, space, resources, |regression| {
            regression.leave_out(&regression.solve()?, &copies.groups)
        })?;
        if outputs.len() <= MAX_CACHED {
            resources.cache.write(&key, |writer| writer.array(&outputs));
        }
        Ok(outputs)
    }

    /// Each column's raw score, from the regression's outputs.
    pub fn scores(&self, rows: &Rows, space: &Space, text: &Compared<'_>, predicted: &[f32]) -> Vec<f32> {
        let Compared { point, cosines, left_out } = text;
        let score = |((column, &length), predicted): ((&Column, &f32), &f32)| {
            let kept = column.rows.clone().filter(|row| !left_out.contains(row));
            let (best, sum) =
                kept.clone().fold((-1.0f32, 0.0), |(best, sum), row| (best.max(cosines[row]), sum + cosines[row]));
            let has_lost_rows = left_out.iter().any(|row| column.rows.contains(row));
            let length = if has_lost_rows { space.sentence.length_of_sum(kept) } else { length };
            let to_mean = if length > f32::EPSILON { sum / length } else { 0.0 };
            let opposed = point.polarity.opposed_share(&space.polarities[column.rows.clone()]);
            (BLEND[0] * predicted + BLEND[1] * best + BLEND[2] * to_mean) * (1.0 - opposed * (1.0 - LEFT_WHEN_OPPOSED))
        };
        rows.columns.iter().zip(&self.lengths).zip(predicted).map(score).collect()
    }
}

/// A text with its cosine to every row.
pub struct Compared<'a> {
    pub point: Point<'a>,
    pub cosines: Vec<f32>,
    /// The text's own rows, if it is an example that is being left out.
    pub left_out: &'a [usize],
}

/// The weights stand for the model and for all else that the fit depends on.
fn left_out_key(weights: &[f32], rows: &Rows, copies: &Copies) -> Key {
    Key::new("left-out", (bytemuck::cast_slice::<f32, u8>(weights), &rows.texts, &copies.groups))
}

fn regress<T>(
    kernel: &Kernel,
    rows: &Rows,
    space: &Space,
    resources: &Resources,
    job: impl FnOnce(&Regression<'_>) -> Result<T>,
) -> Result<T> {
    let values = |some: &[usize]| {
        let points = Vec::from_iter(some.iter().map(|&row| space.row(rows, row)));
        let sentences = Vec::from_iter(points.iter().map(|point| &point.sentence[..]));
        kernel.values(space, &points, space.sentence.cosines_of_many_to(&kernel.basis, &sentences))
    };
    job(&Regression { rows, basis: &kernel.basis, kernel: &values, resources })
}

/// For each text, its values' sum under each column of weights.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn weighted_sums(weights: &[f32], texts: &[Vec<f32>]) -> Vec<Vec<f32>> {
    let Some(length) = texts.first().map(Vec::len) else { return Vec::new() };
    let mut sums = vec![vec![0.0; weights.len() / length]; texts.len()];
    for (number, column) in weights.chunks_exact(length).enumerate() {
        for (sums, values) in sums.iter_mut().zip(texts) {
            sums[number] = dot(column, values);
        }
    }
    sums
}
