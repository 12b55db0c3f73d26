//! Self-attention within one text.
//!
//! The queries ride in the lanes of a vector, so no sum runs across lanes: the softmax is element-wise.

use rten_simd::ops::{BitOps, FloatOps, NumOps};
use rten_simd::{Isa, Simd, SimdOp, SimdUnaryOp};
use rten_vecmath::Exp;

use super::vectors::load_many;

/// Keys scored at once, so that no sum waits for its own last addition.
const KEYS: usize = 6;
/// Queries whose values are mixed at once, two vectors of each.
const QUERIES: usize = 4;
/// Below this a weight is nothing, and subnormal numbers would slow the sums that follow.
const LEAST_SCORE: f32 = -60.0;

pub struct Attention<'a> {
    /// Each token's query, key and value, side by side.
    pub projected: &'a [f32],
    pub context: &'a mut [f32],
    /// The length of a query, and of one head's part of it.
    pub width: usize,
    pub depth: usize,
}

impl SimdOp for Attention<'_> {
    type Output = ();

    #[inline(always)]
    fn eval<I: Isa>(self, isa: I) {
        let Self { projected, context, width, depth } = self;
        let ops = isa.f32();
        let lanes = ops.len();
        let stride = 3 * width;
        let mut queries = vec![0.0; width.next_multiple_of(4) * lanes];
        let mut scores = vec![ops.zero(); context.len() / width];
        let mut values = vec![[ops.zero(); 2]; scores.len()];
        let mut weights = vec![0.0; scores.len() * lanes];
        let mut inverse_totals = vec![0.0; lanes];
        for (asking, context) in projected.chunks(lanes * stride).zip(context.chunks_mut(lanes * width)) {
            transpose(asking, stride, &mut queries, lanes);
            for head in (0..width).step_by(depth) {
                score(isa, &queries[head * lanes..][..depth * lanes], &projected[width + head..], stride, &mut scores);
                ops.store(softmax(isa, &scores, (depth as f32).sqrt().recip(), &mut weights), &mut inverse_totals);
                for column in (head..head + depth).step_by(2 * lanes) {
                    let length = (2 * lanes).min(head + depth - column);
                    for (key, value) in values.iter_mut().enumerate() {
                        *value = load_two(isa, &projected[key * stride + 2 * width + column..][..length]);
                    }
                    mix(isa, &weights, &inverse_totals, &values, &mut context[column..], width, length);
                }
            }
        }
    }
}

/// Puts the start of each row into a lane. Inlined, this would become scatters, which are slower.
#[inline(never)]
fn transpose(rows: &[f32], stride: usize, columns: &mut [f32], lanes: usize) {
    for (lane, row) in (0..lanes).zip(rows.chunks_exact(stride)) {
        for (four, values) in columns.chunks_exact_mut(4 * lanes).zip(row.as_chunks::<4>().0) {
            for (column, &value) in values.iter().enumerate() {
                four[column * lanes + lane] = value;
            }
        }
    }
}

/// Each key's dot product with the queries.
#[inline(always)]
fn score<I: Isa>(isa: I, queries: &[f32], keys: &[f32], stride: usize, scores: &mut [I::F32]) {
    let ops = isa.f32();
    let depth = queries.len() / ops.len();
    let last = scores.len() - 1;
    for first in (0..scores.len()).step_by(KEYS) {
        // A short last group repeats its last key, which keeps the loop's shape.
        let mut rows = [&keys[..depth]; KEYS];
        for (chain, row) in rows.iter_mut().enumerate() {
            *row = &keys[last.min(first + chain) * stride..][..depth];
        }
        let mut sums = [ops.zero(); KEYS];
        for (column, query) in (0..depth).zip(queries.chunks_exact(ops.len())) {
            for chain in 0..KEYS {
                sums[chain] = ops.mul_add(ops.load(query), ops.splat(rows[chain][column]), sums[chain]);
            }
        }
        for chain in 0..KEYS {
            scores[last.min(first + chain)] = sums[chain];
        }
    }
}

/// Fills `weights` with the exponentials, and gives what each lane must be multiplied by.
#[inline(always)]
fn softmax<I: Isa>(isa: I, scores: &[I::F32], scale: f32, weights: &mut [f32]) -> I::F32 {
    let ops = isa.f32();
    let mut most = ops.splat(f32::MIN);
    for &score in scores {
        most = ops.max(most, score);
    }
    let mut total = ops.zero();
    for (&score, weight) in scores.iter().zip(weights.chunks_exact_mut(ops.len())) {
        let score = ops.mul(ops.sub(score, most), ops.splat(scale));
        let exponential = Exp {}.eval(isa, ops.max(score, ops.splat(LEAST_SCORE)));
        ops.store(exponential, weight);
        total = ops.add(total, exponential);
    }
    ops.div(ops.one(), total)
}

/// Starts each row of `context` with `length` sums of the `values`, weighted by that row's lane.
#[inline(always)]
fn mix<I: Isa>(
    isa: I,
    weights: &[f32],
    inverse_totals: &[f32],
    values: &[[I::F32; 2]],
    context: &mut [f32],
    width: usize,
    length: usize,
) {
    let ops = isa.f32();
    let rows = context.len().div_ceil(width);
    for first in (0..ops.len()).step_by(QUERIES).take_while(|&first| first < rows) {
        let mut sums = [[ops.zero(); 2]; QUERIES];
        for (weights, value) in weights.chunks_exact(ops.len()).zip(values) {
            let weights = &weights[first..first + QUERIES];
            for query in 0..QUERIES {
                for half in 0..2 {
                    sums[query][half] = ops.mul_add(value[half], ops.splat(weights[query]), sums[query][half]);
                }
            }
        }
        for (row, [low, high]) in (first..rows).zip(sums) {
            let inverse = ops.splat(inverse_totals[row]);
            store_two(isa, [ops.mul(low, inverse), ops.mul(high, inverse)], &mut context[row * width..][..length]);
        }
    }
}

/// Up to two vectors' worth, padded with zeros.
#[inline(always)]
fn load_two<I: Isa>(isa: I, values: &[f32]) -> [I::F32; 2] {
    let ops = isa.f32();
    if values.len() == 2 * ops.len() {
        return load_many(isa, values);
    }
    let (low, high) = values.split_at(ops.len().min(values.len()));
    [ops.load_pad(low).0, ops.load_pad(high).0]
}

#[inline(always)]
fn store_two<I: Isa>(isa: I, vectors: [I::F32; 2], place: &mut [f32]) {
    let ops = isa.f32();
    if place.len() == 2 * ops.len() {
        ops.store(vectors[0], place);
        ops.store(vectors[1], &mut place[ops.len()..]);
        return;
    }
    for (vector, part) in vectors.into_iter().zip(place.chunks_mut(ops.len())) {
        part.copy_from_slice(&vector.to_array().as_ref()[..part.len()]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn attention_agrees_with_plain_arithmetic_at_any_length_and_depth() {
        for (tokens, heads, depth) in [(1, 1, 32), (11, 6, 32), (17, 2, 26), (35, 3, 8)] {
            let width = heads * depth;
            let projected: Vec<f32> = (0..tokens * 3 * width).map(|at| (at as f32 * 0.7).sin()).collect();
            let mut context = vec![f32::NAN; tokens * width];
            Attention { projected: &projected, context: &mut context, width, depth }.dispatch();
            let part = |token: usize, part: usize, column: usize| projected[(3 * token + part) * width + column];
            for (at, got) in context.into_iter().enumerate() {
                let column = at % width;
                let head = column / depth * depth..(column / depth + 1) * depth;
                let query = |it| part(at / width, 0, it) * (depth as f32).sqrt().recip();
                let dot = |key| head.clone().map(|it| query(it) * part(key, 1, it)).sum::<f32>();
                let most = (0..tokens).map(dot).fold(f32::MIN, f32::max);
                let mut weights: Vec<f32> = (0..tokens).map(|key| dot(key) - most).collect();
                Exp {}.map_mut(&mut weights);
                let mixed: f32 = (0..tokens).map(|key| weights[key] * part(key, 2, column)).sum();
                assert!((got - mixed / weights.iter().sum::<f32>()).abs() < 1e-5, "{tokens} by {depth}");
            }
        }
    }
}
