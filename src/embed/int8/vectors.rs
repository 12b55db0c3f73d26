//! Loads of several vectors. rten-simd's own go through a closure, which is slow wherever it is not inlined.

use rten_simd::Isa;
use rten_simd::ops::BitOps;

#[inline(always)]
pub fn load_many<I: Isa, const N: usize>(isa: I, values: &[f32]) -> [I::F32; N] {
    let ops = isa.f32();
    let values = &values[..N * ops.len()];
    let mut vectors = [ops.zero(); N];
    for at in 0..N {
        vectors[at] = ops.load(&values[at * ops.len()..]);
    }
    vectors
}
