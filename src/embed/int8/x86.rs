//! The choice of an x86 kernel at run time.

use super::kernel::Matrix;
use super::quantised::Quantised;
use super::{avx2, vnni};

/// Proof that the CPU has a kernel's instructions: only [`Tuned::available`] makes one.
#[derive(Clone, Copy, Debug)]
pub struct Tuned {
    has_vnni: bool,
}

impl Tuned {
    /// The fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let vnni = is_x86_feature_detected!("avx512f") && is_x86_feature_detected!("avx512vnni");
        let avx2 = is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma");
        [vnni.then_some(Self { has_vnni: true }), avx2.then_some(Self { has_vnni: false })].into_iter().flatten()
    }

    pub fn has_vnni(self) -> bool {
        self.has_vnni
    }

    /// The outputs and inputs that a matrix must be a multiple of.
    pub fn tile(self) -> (usize, usize) {
        (if self.has_vnni { vnni::TILE_OUTPUTS } else { avx2::TILE_OUTPUTS }, 4)
    }

    /// Reorders rows of weights into panels of a tile's outputs, each holding 4 inputs at a time.
    pub fn pack(self, weights: &[i8], inputs: usize, packed: &mut [i8]) {
        let width = self.tile().0;
        for (output, row) in weights.chunks_exact(inputs).enumerate() {
            let panel = &mut packed[output / width * width * inputs..];
            for (group, four) in row.chunks_exact(4).enumerate() {
                panel[(group * width + output % width) * 4..][..4].copy_from_slice(four);
            }
        }
    }

    #[allow(unsafe_code)]
    pub fn multiply(self, input: &Quantised, matrix: &Matrix, output: &mut [f32]) {
        if self.has_vnni {
            // SAFETY: `self` shows that the CPU has the kernel's features. The kernel is safe code.
            unsafe { vnni::multiply(input, matrix, output) }
        } else {
            // SAFETY: as above.
            unsafe { avx2::multiply(input, matrix, output) }
        }
    }
}
