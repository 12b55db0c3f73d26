//! The matrix product for AVX2.
//!
//! `vpmaddubsw` multiplies bytes into 16-bit sums, and widening each would cost as much again. So a
//! whole block of inputs is added up in 16 bits. The sums may wrap on the way, but end in range: by
//! Cauchy-Schwarz, none exceeds the length of its inputs times that of its weights, and both are
//! quantised to keep that product under 2¹⁵.

use std::arch::x86_64::{
    __m256, __m256i, _MM_HINT_T0, _mm_prefetch, _mm256_add_epi16, _mm256_add_epi32, _mm256_cvtepi32_ps,
    _mm256_fmadd_ps, _mm256_madd_epi16, _mm256_maddubs_epi16, _mm256_mul_ps, _mm256_mullo_epi16, _mm256_set1_epi16,
    _mm256_set1_epi32, _mm256_set1_ps, _mm256_setzero_si256,
};
use std::ops::Range;

use super::kernel::{Matrix, tiles};
use super::line::Line;
use super::quantised::{BLOCK, Quantised, Token};

const TILE_ROWS: usize = 6;
pub const TILE_OUTPUTS: usize = 16;
/// A block's inputs, four at a time.
const GROUPS: usize = BLOCK / 4;
/// In cache lines. One phrase uses each weight only a dozen times, so it must be on its way early.
const PREFETCH: usize = 96;
/// The greatest length of the inputs that meet in one sum, before rounding adds up to 4.9 to it.
pub const LONGEST_INPUTS: f32 = 195.0;
const LONGEST_WEIGHTS: f32 = i16::MAX as f32 / (LONGEST_INPUTS + 5.0);
/// `vpmaddubsw` saturates a pair's sum, and 255 times this still fits.
const LARGEST_PAIR: f32 = 128.0;

/// How much of the range of the sums one output's weights take up.
pub fn strain(weights: &[f32]) -> f32 {
    let mut longest = 0.0f32;
    let mut pairs = [0.0f32; 2];
    for block in weights.chunks(BLOCK) {
        let mut squares = [0.0f32; 2];
        for four in block.as_chunks::<4>().0 {
            for (lane, &[a, b]) in four.as_chunks().0.iter().enumerate() {
                squares[lane] += a * a + b * b;
                pairs[lane] = if (a + b).abs() > pairs[lane] { (a + b).abs() } else { pairs[lane] };
            }
        }
        longest = longest.max(squares[0].max(squares[1]).sqrt());
    }
    (longest / LONGEST_WEIGHTS).max(pairs[0].max(pairs[1]) / LARGEST_PAIR)
}

/// From packed weights: for each block of each panel, the sum of the weights in each 16-bit lane.
pub fn weight_sums(lines: &[Line], inputs: usize) -> Vec<i32> {
    let of_block = |block: &[Line]| {
        let mut sums = [0i16; 2 * TILE_OUTPUTS];
        for line in block {
            for (sum, &[a, b]) in sums.iter_mut().zip(line.0.as_chunks().0) {
                *sum += i16::from(a) + i16::from(b);
            }
        }
        bytemuck::cast::<_, [i32; TILE_OUTPUTS]>(sums)
    };
    lines.chunks_exact(inputs / 4).flat_map(|panel| panel.chunks(GROUPS)).flat_map(of_block).collect()
}

/// All that sixteen outputs need.
struct Panel<'a> {
    lines: &'a [Line],
    weight_sums: &'a [[i32; TILE_OUTPUTS]],
    scales: &'a [f32; TILE_OUTPUTS],
    biases: &'a [f32; TILE_OUTPUTS],
}

/// One block of one token's inputs. Those of a tile lie together, so that one pointer reaches them all.
struct Block {
    groups: [[u8; 4]; GROUPS],
    minus_zero: [i16; 2],
    scale: f32,
}

#[target_feature(enable = "avx2,fma")]
pub fn multiply(input: &Quantised, matrix: &Matrix, output: &mut [f32]) {
    let outputs = matrix.outputs();
    let depth = matrix.inputs.div_ceil(BLOCK);
    let tiles = Vec::from_iter(tiles(input.tokens().len(), TILE_ROWS));
    let blocks = blocks_by_tile(input, matrix.inputs, &tiles);
    let lines = matrix.lines.chunks_exact(matrix.inputs / 4);
    let weight_sums = matrix.sums.as_chunks().0.chunks_exact(depth);
    let scalings = matrix.scales.as_chunks().0.iter().zip(matrix.biases.as_chunks().0);
    for (number, ((lines, weight_sums), (scales, biases))) in lines.zip(weight_sums).zip(scalings).enumerate() {
        let panel = Panel { lines, weight_sums, scales, biases };
        for rows in &tiles {
            let blocks = &blocks[rows.start * depth..rows.end * depth];
            let output = &mut output[rows.start * outputs + number * TILE_OUTPUTS..];
            match rows.len() {
                1 => tile::<1>(blocks, &panel, output, outputs),
                2 => tile::<2>(blocks, &panel, output, outputs),
                3 => tile::<3>(blocks, &panel, output, outputs),
                4 => tile::<4>(blocks, &panel, output, outputs),
                5 => tile::<5>(blocks, &panel, output, outputs),
                _ => tile::<TILE_ROWS>(blocks, &panel, output, outputs),
            }
        }
    }
}

fn blocks_by_tile(input: &Quantised, inputs: usize, tiles: &[Range<usize>]) -> Vec<Block> {
    let mut blocks = Vec::with_capacity(input.tokens().len() * inputs.div_ceil(BLOCK));
    for rows in tiles {
        for first in (0..inputs).step_by(BLOCK) {
            for row in rows.clone() {
                let Token { scale, zero } = input.tokens()[row];
                let bytes = &input.bytes()[row * inputs + first..][..BLOCK.min(inputs - first)];
                let mut groups = [[0; 4]; GROUPS];
                groups.as_flattened_mut()[..bytes.len()].copy_from_slice(bytes);
                blocks.push(Block { groups, minus_zero: [-i16::from(zero); 2], scale });
            }
        }
    }
    blocks
}

/// Six rows keep their sums in 12 of the 16 registers.
#[target_feature(enable = "avx2,fma")]
fn tile<const ROWS: usize>(blocks: &[Block], panel: &Panel<'_>, output: &mut [f32], stride: usize) {
    let mut totals = [[_mm256_setzero_si256(); 2]; ROWS];
    for (number, rows) in blocks.as_chunks::<ROWS>().0.iter().enumerate() {
        let lines = &panel.lines[number * GROUPS..];
        let mut sums: [[__m256i; 2]; ROWS] = [bytemuck::cast(panel.weight_sums[number]); ROWS];
        for row in 0..ROWS {
            let minus_zero = _mm256_set1_epi32(bytemuck::cast(rows[row].minus_zero));
            sums[row] = [_mm256_mullo_epi16(sums[row][0], minus_zero), _mm256_mullo_epi16(sums[row][1], minus_zero)];
        }
        for group in 0..lines.len().min(GROUPS) {
            _mm_prefetch::<_MM_HINT_T0>(lines.as_ptr().wrapping_add(group + PREFETCH).cast());
            let weights: [__m256i; 2] = bytemuck::cast(lines[group]);
            for row in 0..ROWS {
                let four = _mm256_set1_epi32(i32::from_ne_bytes(rows[row].groups[group]));
                for half in 0..2 {
                    sums[row][half] = _mm256_add_epi16(sums[row][half], _mm256_maddubs_epi16(four, weights[half]));
                }
            }
        }
        for row in 0..ROWS {
            for half in 0..2 {
                let widened = _mm256_madd_epi16(sums[row][half], _mm256_set1_epi16(1));
                totals[row][half] = _mm256_add_epi32(totals[row][half], widened);
            }
        }
    }
    let [scales, biases]: [[__m256; 2]; 2] = bytemuck::cast([*panel.scales, *panel.biases]);
    for row in 0..ROWS {
        let mut values = biases;
        for half in 0..2 {
            let scale = _mm256_mul_ps(scales[half], _mm256_set1_ps(blocks[row].scale));
            values[half] = _mm256_fmadd_ps(_mm256_cvtepi32_ps(totals[row][half]), scale, values[half]);
        }
        output[row * stride..][..TILE_OUTPUTS].copy_from_slice(bytemuck::cast_slice(&values));
    }
}
