//! Unit vectors in 16 bits: half the memory to stream, and sums that are exact.

use std::io;

use multiversion::multiversion;

use crate::cache::{Array, Reader, Writer};

/// The dot product of two unit vectors at this scale fits in 32 bits.
const SCALE: f32 = i16::MAX as f32;

pub struct Embeddings {
    width: usize,
    values: Array<i16>,
}

pub fn quantise(vector: &[f32]) -> Vec<i16> {
    // Adding 1.5 × 2²³ and taking it away rounds a float, with no call for each value.
    const SHIFT: f32 = 12_582_912.0;
    vector.iter().map(|value| ((value * SCALE + SHIFT) - SHIFT) as i16).collect()
}

pub fn is_readable(vector: &[i16]) -> bool {
    vector.iter().any(|&value| value != 0)
}

#[inline(always)]
pub fn cosine(a: &[i16], b: &[i16]) -> f32 {
    // Blocks of a known length compile to whole vectors, with no loop around each.
    let ((a_blocks, a_tail), (b_blocks, b_tail)) = (a.as_chunks::<128>(), b.as_chunks::<128>());
    let mut sum = integer_dot(a_tail, b_tail);
    for (a, b) in a_blocks.iter().zip(b_blocks) {
        sum = sum.wrapping_add(integer_dot(a, b));
    }
    sum as f32 * (SCALE * SCALE).recip()
}

#[inline(always)]
fn integer_dot(a: &[i16], b: &[i16]) -> i32 {
    let mut sum = 0i32;
    for (&a, &b) in a.iter().zip(b) {
        sum = sum.wrapping_add(i32::from(a) * i32::from(b));
    }
    sum
}

/// The direction from `centre` to a vector. Zeros, which stand for unreadable text, stay zeros.
pub fn centred(vector: &[i16], centre: &[f32]) -> Vec<i16> {
    if !is_readable(vector) {
        return vector.to_vec();
    }
    let offsets = vector.iter().zip(centre).map(|(&value, centre)| f32::from(value) / SCALE - centre);
    quantise(&crate::embed::normalised(offsets.collect()))
}

impl Embeddings {
    pub fn zeros(rows: usize, width: usize) -> Self {
        Self { width, values: vec![0; rows * width].into() }
    }

    pub fn read(reader: &mut Reader) -> Option<Self> {
        Some(Self { width: reader.number()? as usize, values: reader.mapped()? })
    }

    pub fn write(&self, writer: &mut Writer) -> io::Result<()> {
        writer.number(self.width as u64)?;
        writer.array(&self.values)
    }

    pub fn row(&self, row: usize) -> &[i16] {
        &self.values[row * self.width..][..self.width]
    }

    pub fn set(&mut self, row: usize, vector: &[i16]) {
        self.values.to_mut()[row * self.width..][..self.width].copy_from_slice(vector);
    }

    pub fn push(&mut self, vector: impl IntoIterator<Item = i16>) {
        self.values.to_mut().extend(vector);
    }

    pub fn centred(mut self, centre: &[f32]) -> Self {
        self.values.to_mut().chunks_exact_mut(self.width).for_each(|row| row.copy_from_slice(&centred(row, centre)));
        self
    }

    /// The cosine of `query` to each row.
    pub fn cosines(&self, query: &[i16]) -> Vec<f32> {
        self.cosines_of_many(&[query]).swap_remove(0)
    }

    pub fn cosines_to(&self, rows: &[u32], query: &[i16]) -> Vec<f32> {
        self.cosines_of_many_to(rows, &[query]).swap_remove(0)
    }

    /// The same for several queries, which share each fetch of a row.
    pub fn cosines_of_many(&self, queries: &[&[i16]]) -> Vec<Vec<f32>> {
        self.cosines_of_many_to(&Vec::from_iter(0..(self.values.len() / self.width) as u32), queries)
    }

    pub fn cosines_of_many_to(&self, rows: &[u32], queries: &[&[i16]]) -> Vec<Vec<f32>> {
        dot_products(self, rows, queries)
    }

    pub fn mean(&self) -> Vec<f32> {
        let count = self.values.len() / self.width;
        self.sum(0..count).iter().map(|sum| sum / count as f32).collect()
    }

    /// The length of the sum of these rows.
    pub fn length_of_sum(&self, rows: impl Iterator<Item = usize>) -> f32 {
        let sum = self.sum(rows);
        crate::embed::dot(&sum, &sum).sqrt()
    }

    pub fn sum(&self, rows: impl Iterator<Item = usize>) -> Vec<f32> {
        let mut sum = vec![0.0f32; self.width];
        for row in rows {
            sum.iter_mut().zip(self.row(row)).for_each(|(sum, &value)| *sum += f32::from(value) * SCALE.recip());
        }
        sum
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn dot_products(all: &Embeddings, rows: &[u32], queries: &[&[i16]]) -> Vec<Vec<f32>> {
    let mut products = vec![vec![0.0; rows.len()]; queries.len()];
    let (values, width) = (&all.values[..], all.width);
    for (place, &row) in rows.iter().enumerate() {
        let row = &values[row as usize * width..][..width];
        for (products, query) in products.iter_mut().zip(queries) {
            products[place] = cosine(row, query);
        }
    }
    products
}
