//! The integer matrix product, by the best means that this CPU has.

use std::sync::OnceLock;

use bytemuck::{Pod, Zeroable};
use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix};
use rten_tensor::NdTensorView;

#[cfg(target_arch = "x86_64")]
use super::vnni;

/// One cache line of weights, aligned so that a vector load never straddles two.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Line(pub [i8; 64]);

type Portable = GemmExecutor<u8, i8, i32>;

#[derive(Clone, Copy, Debug)]
pub enum Kernel {
    #[cfg(target_arch = "x86_64")]
    Vnni(vnni::Support),
    /// rten-gemm, which picks among AVX2, NEON and plain code.
    Portable,
}

impl Kernel {
    /// The kernels that this CPU can run, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let tuned = vnni::Support::detect().map(Self::Vnni);
        #[cfg(not(target_arch = "x86_64"))]
        let tuned = None;
        tuned.into_iter().chain([Self::Portable])
    }

    pub fn best() -> Self {
        Self::available().next().unwrap_or(Self::Portable)
    }

    pub fn name(self) -> String {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Vnni(_) => "avx512-vnni".to_owned(),
            Self::Portable => PORTABLE.with(|gemm| gemm.kernel_name().to_owned()),
        }
    }

    /// AVX2 adds pairs of products in 16 bits, which full 8-bit weights would overflow.
    pub fn largest_weight(self) -> f32 {
        if matches!(self, Self::Portable) && PORTABLE.with(Portable::may_saturate) { 63.0 } else { 127.0 }
    }

    /// This kernel, unless the matrix does not divide into its tiles.
    fn for_shape(self, outputs: usize, inputs: usize) -> Self {
        const TILE: (usize, usize) = (64, 4);
        if outputs.is_multiple_of(TILE.0) && inputs.is_multiple_of(TILE.1) { self } else { Self::Portable }
    }
}

thread_local! {
    static PORTABLE: Portable = Portable::new();
}

/// A matrix of 8-bit weights, laid out for one kernel.
pub struct Matrix {
    kernel: Kernel,
    pub inputs: usize,
    outputs: usize,
    pub lines: Vec<Line>,
    /// rten-gemm's own layout cannot be stored, so it is made on first use.
    packed: OnceLock<PackedBMatrix<i8>>,
}

impl Matrix {
    /// From one row of weights per output.
    pub fn pack(kernel: Kernel, weights: &[i8], outputs: usize) -> Self {
        let inputs = weights.len() / outputs;
        let mut matrix =
            Self::from_lines(kernel, bytemuck::zeroed_vec(weights.len().div_ceil(size_of::<Line>())), outputs, inputs);
        let laid_out = &mut bytemuck::cast_slice_mut(&mut matrix.lines)[..weights.len()];
        match matrix.kernel {
            #[cfg(target_arch = "x86_64")]
            Kernel::Vnni(_) => vnni::pack(weights, inputs, laid_out),
            Kernel::Portable => laid_out.copy_from_slice(weights),
        }
        matrix
    }

    pub fn from_lines(kernel: Kernel, lines: Vec<Line>, outputs: usize, inputs: usize) -> Self {
        Self { kernel: kernel.for_shape(outputs, inputs), inputs, outputs, lines, packed: OnceLock::new() }
    }

    /// For each row of `activations`, its dot product with each output's weights.
    pub fn multiply(&self, activations: &[u8], products: &mut [i32]) -> candle_core::Result<()> {
        match self.kernel {
            #[cfg(target_arch = "x86_64")]
            Kernel::Vnni(support) => {
                support.multiply(activations, &self.lines, self.inputs, products);
                Ok(())
            }
            Kernel::Portable => {
                let packed = self.packed.get_or_init(|| {
                    let weights: &[i8] = &bytemuck::cast_slice(&self.lines)[..self.outputs * self.inputs];
                    PORTABLE.with(|gemm| {
                        gemm.prepack_b(NdTensorView::from_data([self.outputs, self.inputs], weights).transposed())
                    })
                });
                let rows = NdTensorView::from_data([activations.len() / self.inputs, self.inputs], activations);
                PORTABLE
                    .with(|gemm| {
                        gemm.gemm(
                            products,
                            GemmInputA::Unpacked(rows),
                            GemmInputB::Packed(packed),
                            GemmOptions::default(),
                        )
                    })
                    .map_err(candle_core::Error::msg)
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(60))]

        #[test]
        fn every_kernel_of_this_cpu_agrees_with_plain_arithmetic(
            rows in 1..20usize,
            (outputs, inputs) in prop::sample::select(vec![(64, 4), (128, 384), (64, 1536), (40, 30)]),
            noise in prop::collection::vec(prop_oneof![Just(0u8), Just(255), any::<u8>()], 1009),
        ) {
            for kernel in Kernel::available() {
                let weight = |byte: &u8| ((f32::from(*byte) / 127.5 - 1.0) * kernel.largest_weight()) as i8;
                let weights: Vec<i8> = noise.iter().cycle().take(outputs * inputs).map(weight).collect();
                let activations: Vec<u8> = noise.iter().rev().cycle().take(rows * inputs).copied().collect();
                let mut products = vec![-1; rows * outputs];
                Matrix::pack(kernel, &weights, outputs).multiply(&activations, &mut products).unwrap();
                let dot = |a: &[u8], w: &[i8]| a.iter().zip(w).map(|(&a, &w)| i32::from(a) * i32::from(w)).sum::<i32>();
                let plain: Vec<i32> = activations.chunks(inputs).flat_map(|a| weights.chunks(inputs).map(move |w| dot(a, w))).collect();
                prop_assert_eq!(products, plain, "{:?}", kernel);
            }
        }
    }
}
