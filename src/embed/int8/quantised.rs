//! Activations in 8 bits.
//!
//! They are scaled per token and have a zero point, because GELU's output is lopsided: without one,
//! half of the 256 levels would go unused.

use rten_simd::ops::{BitOps, FloatOps, NarrowSaturate, NumOps};
use rten_simd::{Isa, Simd, SimdOp};

use super::kernel::Kernel;
use super::vectors::load_many;

/// The inputs that a kernel may add up in two 16-bit sums, which take them pair and pair about.
pub const BLOCK: usize = 192;

/// A byte of this token's row stands for `(byte - zero) * scale`.
#[derive(Clone, Copy)]
pub struct Token {
    pub scale: f32,
    pub zero: u8,
}

pub struct Quantised {
    /// The greatest length of the levels that meet in one 16-bit sum, if the kernel has such sums.
    longest: Option<f32>,
    /// It never shrinks, so that it need not be zeroed again.
    bytes: Vec<u8>,
    used: usize,
    tokens: Vec<Token>,
}

impl Default for Quantised {
    fn default() -> Self {
        Self::new(Kernel::best())
    }
}

impl Quantised {
    pub fn new(kernel: Kernel) -> Self {
        Self { longest: kernel.longest_inputs(), bytes: Vec::new(), used: 0, tokens: Vec::new() }
    }

    pub fn clear(&mut self) {
        self.used = 0;
        self.tokens.clear();
    }

    pub fn push(&mut self, row: &[f32]) {
        let place = self.used..self.used + row.len();
        self.used = place.end;
        self.bytes.resize(self.bytes.len().max(place.end), 0);
        self.tokens.push(QuantiseRow { row, longest: self.longest, bytes: &mut self.bytes[place] }.dispatch());
    }

    /// Row after row.
    pub fn bytes(&self) -> &[u8] {
        &self.bytes[..self.used]
    }

    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }
}

struct QuantiseRow<'a> {
    row: &'a [f32],
    longest: Option<f32>,
    bytes: &'a mut [u8],
}

impl SimdOp for QuantiseRow<'_> {
    type Output = Token;

    #[inline(always)]
    fn eval<I: Isa>(self, isa: I) -> Token {
        let Self { row, longest, bytes } = self;
        let ops = isa.f32();
        let token = finest_token(isa, row, longest);
        let (inverse, zero) = (token.scale.recip(), f32::from(token.zero));
        let step = 4 * ops.len();
        for (values, bytes) in row.chunks_exact(step).zip(bytes.chunks_exact_mut(step)) {
            let mut levels = [isa.i32().zero(); 4];
            let values = load_many::<I, 4>(isa, values);
            for at in 0..4 {
                levels[at] = ops.to_int_round(ops.mul_add(values[at], ops.splat(inverse), ops.splat(zero)));
            }
            let low = isa.i32().narrow_saturate(levels[0], levels[1]);
            let high = isa.i32().narrow_saturate(levels[2], levels[3]);
            isa.u8().store(isa.i16().narrow_saturate(low, high), bytes);
        }
        for at in row.len() / step * step..row.len() {
            bytes[at] = (row[at] * inverse + zero).round() as u8;
        }
        token
    }
}

/// The finest scale at which the row fits both a byte and the kernel's sums.
#[inline(always)]
fn finest_token<I: Isa>(isa: I, row: &[f32], longest: Option<f32>) -> Token {
    let ops = isa.f32();
    let step = 4 * ops.len();
    // Starting both from 0 keeps 0 in the range.
    let (mut lowest, mut highest) = (ops.zero(), ops.zero());
    let mut longest_squared = 0.0f32;
    for block in row.chunks(BLOCK) {
        let mut squares = ops.zero();
        for values in block.chunks_exact(step) {
            let [a, b, c, d] = load_many(isa, values);
            lowest = ops.min(lowest, ops.min(ops.min(a, b), ops.min(c, d)));
            highest = ops.max(highest, ops.max(ops.max(a, b), ops.max(c, d)));
            squares = ops.add(squares, ops.mul_add(a, a, ops.mul_add(b, b, ops.mul_add(c, c, ops.mul(d, d)))));
        }
        for rest in block.chunks_exact(step).remainder().chunks(ops.len()) {
            let value = ops.load_pad(rest).0;
            (lowest, highest) = (ops.min(lowest, value), ops.max(highest, value));
            squares = ops.mul_add(value, value, squares);
        }
        if longest.is_some() {
            let [a, b, c, d] = fold_to_four(squares, |a, b| a + b);
            longest_squared = greater(longest_squared, greater(a + b, c + d));
        }
    }
    let below = fold_to_four(ops.neg(lowest), greater).into_iter().fold(0.0, greater);
    let above = fold_to_four(highest, greater).into_iter().fold(0.0, greater);
    let for_sums = longest.map_or(0.0, |longest| longest_squared.sqrt() / longest);
    let scale = ((below + above) / 255.0).max(for_sums).max(f32::MIN_POSITIVE);
    Token { scale, zero: (below / scale + 0.5) as u8 }
}

/// Joins every fourth lane.
#[inline(always)]
fn fold_to_four(vector: impl Simd<Elem = f32>, join: impl Fn(f32, f32) -> f32) -> [f32; 4] {
    let lanes = vector.to_array();
    let fours = lanes.as_ref().as_chunks::<4>().0;
    let mut all = fours[0];
    for four in &fours[1..] {
        for lane in 0..4 {
            all[lane] = join(all[lane], four[lane]);
        }
    }
    all
}

/// One instruction, where `f32::max` takes three to deal with NaN.
#[inline(always)]
fn greater(a: f32, b: f32) -> f32 {
    if a > b { a } else { b }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_level_is_the_nearest_and_a_sum_s_levels_are_no_longer_than_asked() {
        for (width, longest) in [(1, None), (30, Some(195.0)), (384, None), (384, Some(195.0)), (500, Some(60.0))] {
            let row = Vec::from_iter((0..width).map(|at| (at as f32 * 0.7).sin() + 0.6));
            let mut quantised = Quantised { longest, ..Quantised::default() };
            quantised.push(&row);
            let Token { scale, zero } = quantised.tokens()[0];
            let levels = Vec::from_iter(quantised.bytes().iter().map(|&byte| f32::from(byte) - f32::from(zero)));
            assert!(levels.iter().zip(&row).all(|(level, value)| (level - value / scale).abs() < 0.501), "{width}");
            let lanes = levels.chunks(BLOCK).flat_map(|block| [0, 1].map(|lane| block.chunks(2).skip(lane).step_by(2)));
            let lengths = lanes.map(|pairs| pairs.flatten().map(|level| level * level).sum::<f32>().sqrt());
            let length = lengths.fold(0.0, f32::max);
            assert!(longest.is_none_or(|longest| (length - longest).abs() < 5.0), "{length}");
        }
    }
}
