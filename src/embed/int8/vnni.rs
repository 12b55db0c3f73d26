//! The matrix product for AVX-512 VNNI.
//!
//! `vpdpbusd` multiplies 4 inputs by the weights of 16 outputs and adds them up. A tile of 6 rows
//! by 64 outputs keeps its sums in 24 of the 32 registers, and the weights in 4 more.

use std::arch::x86_64::{
    __m512i, _MM_HINT_T1, _mm_prefetch, _mm512_cvtepi32_ps, _mm512_dpbusd_epi32, _mm512_fmadd_ps, _mm512_mul_ps,
    _mm512_mullo_epi32, _mm512_set1_epi32, _mm512_set1_ps, _mm512_setzero_si512, _mm512_sub_epi32,
};

use bytemuck::cast;

use super::kernel::{Matrix, tiles};
use super::line::Line;
use super::quantised::{Quantised, Token};

const TILE_ROWS: usize = 6;
pub const TILE_OUTPUTS: usize = 64;

/// What a matrix has for the outputs of one tile.
struct Panel<'a> {
    lines: &'a [[Line; 4]],
    weight_sums: &'a [[i32; 16]],
    scales: &'a [[f32; 16]],
    biases: &'a [[f32; 16]],
}

#[target_feature(enable = "avx512f,avx512vnni")]
pub fn multiply(input: &Quantised, matrix: &Matrix, output: &mut [f32]) {
    let (inputs, outputs) = (matrix.inputs, matrix.outputs());
    let tiles = Vec::from_iter(tiles(input.tokens().len(), TILE_ROWS));
    for (number, lines) in matrix.lines.as_chunks::<4>().0.chunks_exact(inputs / 4).enumerate() {
        let own = number * TILE_OUTPUTS..(number + 1) * TILE_OUTPUTS;
        let panel = &Panel {
            lines,
            weight_sums: matrix.sums[own.clone()].as_chunks().0,
            scales: matrix.scales[own.clone()].as_chunks().0,
            biases: matrix.biases[own.clone()].as_chunks().0,
        };
        for (done, rows) in tiles.iter().enumerate() {
            let block = (&input.bytes()[rows.start * inputs..rows.end * inputs], &input.tokens()[rows.clone()]);
            let output = &mut output[rows.start * outputs + own.start..];
            // The weights are too many for the L2 cache, so each tile fetches half of the next panel.
            let ahead = lines.as_ptr_range().end.cast::<[Line; 2]>().wrapping_add(done % 2 * lines.len());
            match rows.len() {
                1 => tile::<1>(block, panel, ahead, output, outputs),
                2 => tile::<2>(block, panel, ahead, output, outputs),
                3 => tile::<3>(block, panel, ahead, output, outputs),
                4 => tile::<4>(block, panel, ahead, output, outputs),
                5 => tile::<5>(block, panel, ahead, output, outputs),
                _ => tile::<TILE_ROWS>(block, panel, ahead, output, outputs),
            }
        }
    }
}

#[target_feature(enable = "avx512f,avx512vnni")]
fn tile<const ROWS: usize>(
    (bytes, tokens): (&[u8], &[Token]),
    panel: &Panel<'_>,
    ahead: *const [Line; 2],
    output: &mut [f32],
    stride: usize,
) {
    let groups = bytes.as_chunks::<4>().0;
    // Slices of one known length, so that the loop has no bounds checks.
    let length = panel.lines.len();
    let mut rows = [&groups[..length]; ROWS];
    for row in 1..ROWS {
        rows[row] = &groups[row * length..][..length];
    }
    let mut sums = [[_mm512_setzero_si512(); 4]; ROWS];
    for group in 0..length {
        let weights: [__m512i; 4] = cast(panel.lines[group]);
        for line in 0..2 {
            _mm_prefetch::<_MM_HINT_T1>(ahead.wrapping_add(group).cast::<Line>().wrapping_add(line).cast());
        }
        for row in 0..ROWS {
            let four = _mm512_set1_epi32(i32::from_ne_bytes(rows[row][group]));
            for part in 0..4 {
                sums[row][part] = _mm512_dpbusd_epi32(sums[row][part], four, weights[part]);
            }
        }
    }
    for row in 0..ROWS {
        let (zero, scale) = (_mm512_set1_epi32(tokens[row].zero.into()), _mm512_set1_ps(tokens[row].scale));
        let output = output[row * stride..][..TILE_OUTPUTS].as_chunks_mut::<16>().0;
        for part in 0..4 {
            let product = _mm512_sub_epi32(sums[row][part], _mm512_mullo_epi32(cast(panel.weight_sums[part]), zero));
            let scale = _mm512_mul_ps(scale, cast(panel.scales[part]));
            output[part] = cast(_mm512_fmadd_ps(_mm512_cvtepi32_ps(product), scale, cast(panel.biases[part])));
        }
    }
}
