//! The `fitted` scorer: kernel ridge regression, blended with plain likeness.

use std::io;

use multiversion::multiversion;
use rten_simd::SimdUnaryOp;
use rten_vecmath::Exp;

use super::embeddings::Embeddings;
use super::ngrams::Ngrams;
use super::resources::Resources;
use super::ridge::Regression;
use super::rows::{Column, Rows};
use crate::cache::{Reader, Writer, digest};
use crate::error::Result;

/// Past this many rows the regression runs on a subset, so that fitting is not cubic in them.
const MAX_BASIS: usize = 3000;
/// The share of likeness that spelling has. Meaning has the rest.
const SPELLING: f32 = 0.2;
const SHARPNESS: f32 = 1.5;
/// The shares of the regression, the nearest row and the rows' mean in the raw score.
const BLEND: [f32; 3] = [0.6, 0.2, 0.2];

pub struct Fitted {
    kernel: Kernel,
    /// For each column, a weight for each row of the basis.
    weights: Vec<f32>,
    /// For each column, the length of the sum of its rows' vectors.
    lengths: Vec<f32>,
}

struct Kernel {
    /// The rows that a text is compared with.
    basis: Vec<u32>,
    ngrams: Ngrams,
}

impl Fitted {
    pub fn new(rows: &Rows, embeddings: &Embeddings, resources: &Resources) -> Result<Self> {
        let basis = basis(rows, MAX_BASIS);
        let kernel = Kernel { ngrams: Ngrams::new(&rows.texts, &basis), basis };
        let weights = kernel.regress(rows, embeddings, resources, |regression| regression.weights())?;
        let lengths = rows.columns.iter().map(|column| embeddings.length_of_sum(column.rows.clone())).collect();
        Ok(Self { kernel, weights, lengths })
    }

    pub fn read(reader: &mut Reader) -> Option<Self> {
        let kernel = Kernel { basis: reader.array()?, ngrams: Ngrams::read(reader)? };
        Some(Self { kernel, weights: reader.array()?, lengths: reader.array()? })
    }

    pub fn write(&self, writer: &mut Writer) -> io::Result<()> {
        writer.array(&self.kernel.basis)?;
        self.kernel.ngrams.write(writer)?;
        writer.array(&self.weights)?;
        writer.array(&self.lengths)
    }

    /// The regression's output for each column, from the text's cosine to every row.
    pub fn predict(&self, text: &str, cosines: &[f32]) -> Vec<f32> {
        let to_basis = self.kernel.basis.iter().map(|&row| cosines[row as usize]).collect();
        weighted_sums(&self.weights, &self.kernel.values(text, to_basis))
    }

    /// For each row, the regression's outputs had that row and its copies been left out.
    #[cfg(feature = "cli")]
    pub fn leave_out(
        &self,
        rows: &Rows,
        copies: &[Vec<usize>],
        embeddings: &Embeddings,
        resources: &Resources,
    ) -> Result<Vec<Vec<f32>>> {
        self.kernel.regress(rows, embeddings, resources, |regression| regression.held_out_predictions(copies))
    }

    /// Each column's raw score. `left_out` holds the text's own rows, if it is being left out.
    pub fn scores(
        &self,
        rows: &Rows,
        embeddings: &Embeddings,
        cosines: &[f32],
        predicted: &[f32],
        left_out: &[usize],
    ) -> Vec<f32> {
        let score = |((column, &length), predicted): ((&Column, &f32), &f32)| {
            let kept = column.rows.clone().filter(|row| !left_out.contains(row));
            let (best, sum) =
                kept.clone().fold((-1.0f32, 0.0), |(best, sum), row| (best.max(cosines[row]), sum + cosines[row]));
            let has_lost_rows = left_out.iter().any(|row| column.rows.contains(row));
            let length = if has_lost_rows { embeddings.length_of_sum(kept) } else { length };
            let to_mean = if length > f32::EPSILON { sum / length } else { 0.0 };
            BLEND[0] * predicted + BLEND[1] * best + BLEND[2] * to_mean
        };
        rows.columns.iter().zip(&self.lengths).zip(predicted).map(score).collect()
    }
}

impl Kernel {
    /// The kernel between a text and each row of the basis, from its cosines to them.
    fn values(&self, text: &str, mut likeness: Vec<f32>) -> Vec<f32> {
        likeness.iter_mut().for_each(|cosine| *cosine *= SHARPNESS * (1.0 - SPELLING));
        self.ngrams.add_cosines(text, SHARPNESS * SPELLING, &mut likeness);
        Exp {}.map_mut(&mut likeness);
        // Less 1, so that unrelated text scores 0: otherwise a lone intent would match half of all.
        let scale = SHARPNESS.exp_m1().recip();
        likeness.iter_mut().for_each(|value| *value = (*value - 1.0) * scale);
        likeness
    }

    fn regress<T>(
        &self,
        rows: &Rows,
        embeddings: &Embeddings,
        resources: &Resources,
        job: impl FnOnce(&Regression<'_>) -> T,
    ) -> T {
        let basis_vectors = embeddings.select(&self.basis);
        let kernel = |row: usize| self.values(&rows.texts[row], basis_vectors.cosines(embeddings.row(row)));
        job(&Regression { rows, basis: &self.basis, kernel: &kernel, resources })
    }
}

/// At most `most` rows, taken from each intent in turn, in the order of their texts' hashes.
fn basis(rows: &Rows, most: usize) -> Vec<u32> {
    let untargeted = rows.columns.last().map_or(0, |column| column.rows.end)..rows.texts.len();
    let mut turns: Vec<(usize, u128, usize)> = Vec::new();
    for group in rows.columns.iter().map(|column| column.rows.clone()).chain([untargeted]) {
        let mut shuffled: Vec<(u128, usize)> = group.map(|row| (digest(&rows.texts[row]), row)).collect();
        shuffled.sort_unstable();
        turns.extend(shuffled.into_iter().enumerate().map(|(turn, (hash, row))| (turn, hash, row)));
    }
    turns.sort_unstable();
    let mut basis: Vec<u32> = turns.into_iter().take(most).map(|(.., row)| row as u32).collect();
    basis.sort_unstable();
    basis
}

/// Each sum runs in fixed lanes, so it is the same whatever the width of the CPU's vectors.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn weighted_sums(weights: &[f32], values: &[f32]) -> Vec<f32> {
    const LANES: usize = 32;
    let (blocks, tail) = values.as_chunks::<LANES>();
    let mut sums = Vec::with_capacity(weights.len() / values.len());
    for column in weights.chunks_exact(values.len()) {
        let (column_blocks, column_tail) = column.as_chunks::<LANES>();
        let mut lanes = [0.0f32; LANES];
        for (weights, values) in column_blocks.iter().zip(blocks) {
            lanes = std::array::from_fn(|lane| lanes[lane] + weights[lane] * values[lane]);
        }
        sums.push(lanes.iter().sum::<f32>() + column_tail.iter().zip(tail).map(|(a, b)| a * b).sum::<f32>());
    }
    sums
}
