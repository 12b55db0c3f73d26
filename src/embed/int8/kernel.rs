//! The integer matrix product, by the best means that this CPU has.

use std::io;
use std::sync::OnceLock;

use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix};
use rten_simd::SimdOp;
use rten_tensor::NdTensorView;
use rten_vecmath::MinMax;

use super::line::Line;
use super::quantised::Quantised;
#[cfg(target_arch = "x86_64")]
use super::{avx2, x86::Tuned};
use crate::cache::{Array, Reader, Writer};

type Portable = GemmExecutor<u8, i8, i32>;

#[derive(Clone, Copy, Debug)]
pub enum Kernel {
    #[cfg(target_arch = "x86_64")]
    Tuned(Tuned),
    /// rten-gemm, for NEON and the rest.
    Portable,
}

impl Kernel {
    /// The kernels that this CPU can run, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(target_arch = "x86_64")]
        let tuned = Tuned::available().map(Self::Tuned);
        #[cfg(not(target_arch = "x86_64"))]
        let tuned = std::iter::empty();
        tuned.chain([Self::Portable])
    }

    pub fn best() -> Self {
        Self::available().next().unwrap_or(Self::Portable)
    }

    pub fn name(self) -> String {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Tuned(tuned) => if tuned.has_vnni() { "avx512-vnni" } else { "avx2" }.to_owned(),
            Self::Portable => PORTABLE.with(|gemm| gemm.kernel_name().to_owned()),
        }
    }

    /// How much of the kernel's range one output's weights take up. Over 1, its sums could overflow.
    pub fn strain(self, weights: &[f32]) -> f32 {
        let (least, most) = MinMax::new(weights).dispatch();
        let largest = most.max(-least);
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Tuned(tuned) if !tuned.has_vnni() => (largest / 127.0).max(avx2::strain(weights)),
            Self::Portable if PORTABLE.with(Portable::may_saturate) => largest / 63.0,
            _ => largest / 127.0,
        }
    }

    /// The greatest length of the inputs that meet in one 16-bit sum, if the kernel has such sums.
    pub fn longest_inputs(self) -> Option<f32> {
        match self {
            #[cfg(target_arch = "x86_64")]
            Self::Tuned(tuned) if !tuned.has_vnni() => Some(avx2::LONGEST_INPUTS),
            _ => None,
        }
    }

    /// This kernel, unless the matrix does not divide into its tiles.
    pub fn for_shape(self, outputs: usize, inputs: usize) -> Self {
        let (tile_outputs, tile_inputs) = match self {
            #[cfg(target_arch = "x86_64")]
            Self::Tuned(tuned) => tuned.tile(),
            Self::Portable => (1, 1),
        };
        if outputs.is_multiple_of(tile_outputs) && inputs.is_multiple_of(tile_inputs) { self } else { Self::Portable }
    }
}

thread_local! {
    static PORTABLE: Portable = Portable::new();
}

/// A matrix of 8-bit weights, laid out for one kernel, with a scale and a bias for each output.
pub struct Matrix {
    pub kernel: Kernel,
    pub inputs: usize,
    pub lines: Array<Line>,
    pub scales: Vec<f32>,
    pub biases: Vec<f32>,
    /// Sums of weights, by which the inputs' zero point comes out again. Only AVX2 has several for an output.
    pub sums: Vec<i32>,
    /// rten-gemm's own layout cannot be stored, so it is made on first use.
    packed: OnceLock<PackedBMatrix<i8>>,
}

impl Matrix {
    /// From one row of weights per bias.
    pub fn quantise(kernel: Kernel, weights: &[f32], biases: Vec<f32>) -> Self {
        let inputs = weights.len() / biases.len();
        let kernel = kernel.for_shape(biases.len(), inputs);
        let mut levels = Vec::with_capacity(weights.len());
        let mut scales = Vec::new();
        for row in weights.chunks_exact(inputs) {
            let (scale, rounded) = quantise_weights(kernel, row);
            levels.extend(rounded.iter().map(|&level| level as i8));
            scales.push(scale);
        }
        let mut lines: Vec<Line> = bytemuck::zeroed_vec(levels.len().div_ceil(size_of::<Line>()));
        let laid_out = &mut bytemuck::cast_slice_mut(&mut lines)[..levels.len()];
        match kernel {
            #[cfg(target_arch = "x86_64")]
            Kernel::Tuned(tuned) => tuned.pack(&levels, inputs, laid_out),
            Kernel::Portable => laid_out.copy_from_slice(&levels),
        }
        let sums = match kernel {
            #[cfg(target_arch = "x86_64")]
            Kernel::Tuned(tuned) if !tuned.has_vnni() => avx2::weight_sums(&lines, inputs),
            _ => levels.chunks_exact(inputs).map(|row| row.iter().map(|&level| i32::from(level)).sum()).collect(),
        };
        Self { kernel, inputs, lines: lines.into(), scales, biases, sums, packed: OnceLock::new() }
    }

    pub fn read(reader: &mut Reader) -> Option<Self> {
        let inputs = reader.number()? as usize;
        let (lines, scales, biases, sums) = (reader.mapped()?, reader.array()?, reader.array()?, reader.array()?);
        let kernel = Kernel::best().for_shape(biases.len(), inputs);
        Some(Self { kernel, inputs, lines, scales, biases, sums, packed: OnceLock::new() })
    }

    pub fn write(&self, writer: &mut Writer) -> io::Result<()> {
        writer.number(self.inputs as u64)?;
        writer.array(&self.lines)?;
        writer.array(&self.scales)?;
        writer.array(&self.biases)?;
        writer.array(&self.sums)
    }

    pub fn outputs(&self) -> usize {
        self.biases.len()
    }

    /// Fills `output` with a row for each of the input's tokens.
    pub fn multiply(&self, input: &Quantised, output: &mut [f32]) {
        match self.kernel {
            #[cfg(target_arch = "x86_64")]
            Kernel::Tuned(tuned) => tuned.multiply(input, self, output),
            Kernel::Portable => {
                PORTABLE.with(|gemm| self.multiply_by(gemm, input, bytemuck::cast_slice_mut(output)));
                restore(input, self, output);
            }
        }
    }

    fn multiply_by(&self, gemm: &Portable, input: &Quantised, products: &mut [i32]) {
        let packed = self.packed.get_or_init(|| {
            let weights: &[i8] = &bytemuck::cast_slice(&self.lines)[..self.outputs() * self.inputs];
            gemm.prepack_b(NdTensorView::from_data([self.outputs(), self.inputs], weights).transposed())
        });
        let rows = NdTensorView::from_data([input.tokens().len(), self.inputs], input.bytes());
        gemm.gemm(products, GemmInputA::Unpacked(rows), GemmInputB::Packed(packed), GemmOptions::default())
            .expect("both sides have this matrix's number of inputs");
    }
}

/// Tiles of even height: a last one of a single row would spend its time fetching weights.
#[cfg(target_arch = "x86_64")]
pub fn tiles(rows: usize, highest: usize) -> impl Iterator<Item = std::ops::Range<usize>> {
    let count = rows.div_ceil(highest);
    (0..count).map(move |tile| tile * rows / count..(tile + 1) * rows / count)
}

/// Turns the integer products, whose bits `output` holds, into floats.
fn restore(input: &Quantised, matrix: &Matrix, output: &mut [f32]) {
    for (row, token) in output.chunks_exact_mut(matrix.outputs()).zip(input.tokens()) {
        for (((value, sum), scale), bias) in row.iter_mut().zip(&matrix.sums).zip(&matrix.scales).zip(&matrix.biases) {
            let product = (value.to_bits() as i32).wrapping_sub(sum.wrapping_mul(token.zero.into()));
            *value = product as f32 * (token.scale * scale) + bias;
        }
    }
}

/// The finest scale at which the kernel can take one output's weights, and their levels.
fn quantise_weights(kernel: Kernel, weights: &[f32]) -> (f32, Vec<f32>) {
    // Adding 1.5 × 2²³ and taking it away rounds a float, with no call for each value.
    const SHIFT: f32 = 12_582_912.0;
    const LEAST_STEP: f32 = 1.002;
    let mut scale = kernel.strain(weights).max(f32::MIN_POSITIVE);
    loop {
        let levels: Vec<f32> = weights.iter().map(|weight| (weight / scale + SHIFT) - SHIFT).collect();
        // Rounding may have added to a sum that was at its limit.
        let strain = kernel.strain(&levels);
        if strain <= 1.0 || !scale.is_finite() || strain.is_nan() {
            return (scale, levels);
        }
        scale *= strain.max(LEAST_STEP);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded(40))]

        /// The first rows are weights themselves, which takes the sums to their limit.
        #[test]
        fn every_kernel_of_this_cpu_agrees_with_plain_arithmetic(
            rows in 1..20usize,
            (outputs, inputs) in prop::sample::select(vec![(64, 4), (64, 384), (64, 496), (40, 30)]),
            noise in prop::collection::vec(prop_oneof![Just(-1.0f32), Just(1.0), -1.0..1.0f32], 1009),
            shift in prop::sample::select(vec![0.0, 1.0, -1.0]),
        ) {
            for kernel in Kernel::available() {
                let values = |count: usize| Vec::from_iter(noise.iter().cycle().take(count).map(|value| value + shift));
                let (weights, activations) = (values(outputs * inputs), values(rows * inputs));
                let matrix = Matrix::quantise(kernel, &weights, vec![0.5; outputs]);
                let mut input = Quantised::new(kernel);
                activations.chunks(inputs).for_each(|row| input.push(row));
                let mut output = vec![f32::NAN; rows * outputs];
                matrix.multiply(&input, &mut output);

                for (column, weights) in weights.chunks(inputs).enumerate() {
                    let (scale, levels) = quantise_weights(matrix.kernel, weights);
                    for (row, (bytes, token)) in input.bytes().chunks(inputs).zip(input.tokens()).enumerate() {
                        let centred = bytes.iter().map(|&byte| i32::from(byte) - i32::from(token.zero));
                        let sum: i32 = centred.zip(&levels).map(|(input, &level)| input * level as i32).sum();
                        let (unit, got) = (token.scale * scale, output[row * outputs + column]);
                        prop_assert!((got - (sum as f32 * unit + 0.5)).abs() < 0.5 * unit + 1e-6 * got.abs(), "{kernel:?}");
                    }
                }
            }
        }
    }
}
