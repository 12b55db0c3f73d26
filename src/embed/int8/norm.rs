//! Layer normalisation.

use rten_simd::ops::{BitOps, NumOps};
use rten_simd::{Isa, SimdOp};

use super::vectors::load_many;

pub struct Norm {
    pub gain: Vec<f32>,
    pub bias: Vec<f32>,
}

impl Norm {
    pub fn add_and_normalise(&self, states: &mut [f32], added: [&[f32]; 2], epsilon: f32) {
        AddAndNormalise { norm: self, states, added, epsilon }.dispatch();
    }
}

struct AddAndNormalise<'a> {
    norm: &'a Norm,
    states: &'a mut [f32],
    added: [&'a [f32]; 2],
    epsilon: f32,
}

impl SimdOp for AddAndNormalise<'_> {
    type Output = ();

    #[inline(always)]
    fn eval<I: Isa>(self, isa: I) {
        let Self { norm, states, added, epsilon } = self;
        let width = norm.gain.len();
        let added = added[0].chunks_exact(width).zip(added[1].chunks_exact(width));
        for (row, (first, second)) in states.chunks_exact_mut(width).zip(added) {
            for ((value, first), second) in row.iter_mut().zip(first).zip(second) {
                *value += first + second;
            }
            let (mean, variance) = moments(isa, row);
            let scale = (variance + epsilon).sqrt().recip();
            for ((value, gain), bias) in row.iter_mut().zip(&norm.gain).zip(&norm.bias) {
                *value = (*value - mean) * scale * gain + bias;
            }
        }
    }
}

/// The mean and the variance, in one pass. A state's mean is small beside its spread, so no digits cancel.
#[inline(always)]
fn moments<I: Isa>(isa: I, row: &[f32]) -> (f32, f32) {
    let ops = isa.f32();
    let (mut sums, mut squares) = (ops.zero(), ops.zero());
    let chunks = row.chunks_exact(4 * ops.len());
    let rest = chunks.remainder();
    for chunk in chunks {
        let [a, b, c, d] = load_many(isa, chunk);
        sums = ops.add(sums, ops.add(ops.add(a, b), ops.add(c, d)));
        squares = ops.add(squares, ops.mul_add(a, a, ops.mul_add(b, b, ops.mul_add(c, c, ops.mul(d, d)))));
    }
    let mean = (ops.sum(sums) + rest.iter().sum::<f32>()) / row.len() as f32;
    let mean_square = (ops.sum(squares) + rest.iter().map(|value| value * value).sum::<f32>()) / row.len() as f32;
    (mean, (mean_square - mean * mean).max(0.0))
}
