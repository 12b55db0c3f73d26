//! Self-attention within one text.
//!
//! Sixteen queries ride in the lanes of a vector, so a phrase of usual length needs no sum across
//! lanes at all: its softmax is element-wise.

use multiversion::multiversion;
use rten_simd::SimdUnaryOp;
use rten_vecmath::Exp;

const LANES: usize = 16;
/// Sums kept going at once, so that none waits for its own last addition.
const CHAINS: usize = 4;

pub type Lanes = [f32; LANES];

/// `projected` holds each token's query, key and value, side by side.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
pub fn attend(projected: &[f32], context: &mut [f32], width: usize, heads: usize, scratch: &mut Vec<Lanes>) {
    let tokens = context.len() / width;
    let depth = width / heads;
    let stride = 3 * width;
    let scale = (depth as f32).sqrt().recip();
    scratch.resize(2 * depth + tokens, [0.0; LANES]);
    let (queries, rest) = scratch.split_at_mut(depth);
    let (mixed, weights) = rest.split_at_mut(depth);
    for first in (0..tokens).step_by(LANES) {
        let block = first..tokens.min(first + LANES);
        queries.fill([0.0; LANES]);
        for column in (0..width).step_by(depth) {
            for (lane, token) in block.clone().enumerate() {
                for (query, value) in queries.iter_mut().zip(&projected[token * stride + column..]) {
                    query[lane % LANES] = value * scale;
                }
            }
            combine(queries, &projected[width + column..], (stride, 1), weights);
            let inverse_totals = softmax(weights);
            combine(weights, &projected[2 * width + column..], (1, stride), mixed);
            for (lane, token) in block.clone().enumerate() {
                for (value, sums) in context[token * width + column..].iter_mut().zip(&*mixed) {
                    *value = sums[lane % LANES] * inverse_totals[lane % LANES];
                }
            }
        }
    }
}

/// `sums[i] = Σ vectors[j] × factors[i × steps.0 + j × steps.1]`.
#[inline(always)]
fn combine(vectors: &[Lanes], factors: &[f32], steps: (usize, usize), sums: &mut [Lanes]) {
    for (group, sums) in sums.chunks_mut(CHAINS).enumerate() {
        // A short last group repeats its last row, which keeps the loop's shape.
        let starts: [usize; CHAINS] =
            std::array::from_fn(|chain| (group * CHAINS + chain.min(sums.len() - 1)) * steps.0);
        let mut chains = [[0.0; LANES]; CHAINS];
        for (index, vector) in vectors.iter().enumerate() {
            for (chain, start) in chains.iter_mut().zip(starts) {
                let factor = factors[start + index * steps.1];
                *chain = std::array::from_fn(|lane| chain[lane] + vector[lane] * factor);
            }
        }
        sums.iter_mut().zip(chains).for_each(|(sum, chain)| *sum = chain);
    }
}

/// Leaves the exponentials in `scores`, and gives what each lane must be multiplied by.
#[inline(always)]
fn softmax(scores: &mut [Lanes]) -> Lanes {
    let mut most = [f32::MIN; LANES];
    for score in &*scores {
        most = std::array::from_fn(|lane| if score[lane] > most[lane] { score[lane] } else { most[lane] });
    }
    // Below this a weight is nothing, and subnormal numbers would slow the sums that follow.
    const FLOOR: f32 = -60.0;
    for score in &mut *scores {
        *score = std::array::from_fn(|lane| (score[lane] - most[lane]).max(FLOOR));
    }
    Exp {}.map_mut(scores.as_flattened_mut());
    let mut totals = [0.0f32; LANES];
    for score in &*scores {
        totals = std::array::from_fn(|lane| totals[lane] + score[lane]);
    }
    totals.map(f32::recip)
}
