//! GELU by a polynomial, which needs neither an exponential nor a division.

use rten_simd::ops::{BitOps, NumOps};
use rten_simd::{Isa, Simd, SimdOp};

use super::vectors::load_many;

/// Vectors worked on at once, so that none waits for its own last step.
const CHAINS: usize = 4;
/// Beyond this the normal distribution's integral is taken as 0 or 1.
const REACH: f32 = 4.0;
/// A minimax fit of `(Φ(x) - 0.5) / x` in powers of `x²`, the highest first.
const COEFFICIENTS: [f32; 8] = [
    -1.0552941e-09,
    9.005142e-08,
    -3.3353429e-06,
    7.119562e-05,
    -9.850004e-04,
    9.446088e-03,
    -6.583619e-02,
    3.9869264e-01,
];

pub fn gelu(values: &mut [f32]) {
    Gelu(values).dispatch();
}

struct Gelu<'a>(&'a mut [f32]);

impl SimdOp for Gelu<'_> {
    type Output = ();

    #[inline(always)]
    fn eval<I: Isa>(self, isa: I) {
        let ops = isa.f32();
        let mut chunks = self.0.chunks_exact_mut(CHAINS * ops.len());
        for chunk in &mut chunks {
            let results = polynomial::<I, CHAINS>(isa, load_many(isa, chunk));
            for at in 0..CHAINS {
                ops.store(results[at], &mut chunk[at * ops.len()..]);
            }
        }
        for rest in chunks.into_remainder().chunks_mut(ops.len()) {
            let [result] = polynomial(isa, [ops.load_pad(rest).0]);
            rest.copy_from_slice(&result.to_array().as_ref()[..rest.len()]);
        }
    }
}

#[inline(always)]
fn polynomial<I: Isa, const N: usize>(isa: I, mut values: [I::F32; N]) -> [I::F32; N] {
    let ops = isa.f32();
    let (mut clamped, mut squares) = (values, values);
    for at in 0..N {
        clamped[at] = ops.min(ops.max(values[at], ops.splat(-REACH)), ops.splat(REACH));
        squares[at] = ops.mul(clamped[at], clamped[at]);
    }
    let mut ratios = [ops.splat(COEFFICIENTS[0]); N];
    for &coefficient in &COEFFICIENTS[1..] {
        for at in 0..N {
            ratios[at] = ops.mul_add(ratios[at], squares[at], ops.splat(coefficient));
        }
    }
    for at in 0..N {
        values[at] = ops.mul(values[at], ops.mul_add(clamped[at], ratios[at], ops.splat(0.5)));
    }
    values
}

#[cfg(test)]
mod tests {
    use rten_simd::SimdUnaryOp;

    #[test]
    fn the_error_is_far_below_a_step_of_quantisation() {
        let mut exact: Vec<f32> = (-3000..=3000).map(|step| step as f32 / 100.0).collect();
        let mut fitted = exact.clone();
        rten_vecmath::Gelu {}.map_mut(&mut exact);
        super::gelu(&mut fitted);
        assert!(exact.iter().zip(fitted).all(|(exact, fitted)| (exact - fitted).abs() < 3e-4));
    }
}
