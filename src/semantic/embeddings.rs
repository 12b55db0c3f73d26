//! The rows' embeddings, in 16 bits: half the memory to stream, and sums that are exact.

use std::io;
use std::path::Path;

use multiversion::multiversion;
use rustc_hash::FxHashMap;

use super::resources::Resources;
use super::rows::Rows;
use crate::cache::{Key, Reader, Writer, digest};
use crate::embed::Embedder;
use crate::error::Result;
use crate::progress::Task;

/// The dot product of two unit vectors at this scale fits in 32 bits.
const SCALE: f32 = i16::MAX as f32;
/// Rows embedded between two reports of progress.
const STEP: usize = 512;

pub struct Embeddings {
    width: usize,
    values: Vec<i16>,
}

pub fn quantise(vector: &[f32]) -> Vec<i16> {
    vector.iter().map(|value| (value * SCALE).round_ties_even() as i16).collect()
}

pub fn is_readable(vector: &[i16]) -> bool {
    vector.iter().any(|&value| value != 0)
}

impl Embeddings {
    /// Reuses what the cache holds for `file`, by the hash of each text.
    pub fn embed(rows: &Rows, embedder: &Embedder, file: &Path, resources: &Resources) -> Result<Self> {
        let key = Key::new("vectors", (embedder.identity, file));
        let stored = resources.cache.read(&key, |reader| Some((reader.array::<u128>()?, Self::read(reader)?)));
        let known: FxHashMap<u128, &[i16]> = stored
            .iter()
            .flat_map(|(hashes, vectors)| hashes.iter().copied().zip(vectors.values.chunks_exact(vectors.width)))
            .collect();
        let hashes: Vec<u128> = rows.texts.iter().map(digest).collect();
        let mut values = vec![0; hashes.len() * embedder.width];
        let mut missing: Vec<(&str, &mut [i16])> = Vec::new();
        for ((text, hash), row) in rows.texts.iter().zip(&hashes).zip(values.chunks_exact_mut(embedder.width)) {
            match known.get(hash) {
                Some(vector) => row.copy_from_slice(vector),
                None => missing.push((text, row)),
            }
        }
        let total = missing.len();
        for (step, part) in missing.chunks_mut(STEP).enumerate() {
            resources.progress.report(Task::Embed, step * STEP, total);
            let texts: Vec<&str> = part.iter().map(|(text, _)| *text).collect();
            for ((_, row), vector) in part.iter_mut().zip(embedder.embed(&texts, &resources.workers)?) {
                row.copy_from_slice(&quantise(&vector.sentence));
            }
        }
        let vectors = Self { width: embedder.width, values };
        if total > 0 {
            resources.progress.report(Task::Embed, total, total);
            resources.cache.write(&key, |writer| writer.array(&hashes).and_then(|()| vectors.write(writer)));
        }
        Ok(vectors)
    }

    #[cfg(test)]
    pub fn of(vectors: &[Vec<f32>]) -> Self {
        Self { width: vectors[0].len(), values: quantise(&vectors.concat()) }
    }

    pub fn read(reader: &mut Reader) -> Option<Self> {
        Some(Self { width: reader.number()? as usize, values: reader.array()? })
    }

    pub fn write(&self, writer: &mut Writer) -> io::Result<()> {
        writer.number(self.width as u64)?;
        writer.array(&self.values)
    }

    pub fn row(&self, row: usize) -> &[i16] {
        &self.values[row * self.width..][..self.width]
    }

    /// The same vectors for these rows only.
    pub fn select(&self, rows: &[u32]) -> Self {
        Self { width: self.width, values: rows.iter().flat_map(|&row| self.row(row as usize)).copied().collect() }
    }

    /// The cosine of `query` to each row.
    pub fn cosines(&self, query: &[i16]) -> Vec<f32> {
        let mut cosines = vec![0.0; self.values.len() / self.width];
        dot_products(&self.values, query, &mut cosines);
        cosines
    }

    /// The length of the sum of these rows.
    pub fn length_of_sum(&self, rows: impl Iterator<Item = usize>) -> f32 {
        let mut sum = vec![0.0f32; self.width];
        for row in rows {
            sum.iter_mut().zip(self.row(row)).for_each(|(sum, &value)| *sum += f32::from(value) / SCALE);
        }
        sum.iter().map(|value| value * value).sum::<f32>().sqrt()
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn dot_products(rows: &[i16], query: &[i16], products: &mut [f32]) {
    for (product, row) in products.iter_mut().zip(rows.chunks_exact(query.len())) {
        let sum = row.iter().zip(query).fold(0i32, |sum, (&a, &b)| sum.wrapping_add(i32::from(a) * i32::from(b)));
        *product = sum as f32 * (SCALE * SCALE).recip();
    }
}
