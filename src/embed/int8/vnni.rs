//! The matrix product for AVX-512 VNNI.
//!
//! `vpdpbusd` multiplies 4 inputs by the weights of 16 outputs and adds them up. A tile of 6 rows
//! by 64 outputs keeps its sums in 24 of the 32 registers, and the weights in 4 more.

use std::arch::x86_64::{
    __m512i, _MM_HINT_T1, _mm_prefetch, _mm512_dpbusd_epi32, _mm512_set1_epi32, _mm512_setzero_si512,
};

use super::kernel::tiles;
use super::line::Line;

const TILE_ROWS: usize = 6;
pub const TILE_OUTPUTS: usize = 64;

#[target_feature(enable = "avx512f,avx512vnni")]
pub fn multiply(activations: &[u8], weights: &[Line], inputs: usize, products: &mut [i32]) {
    let outputs = size_of_val(weights) / inputs;
    let tiles = Vec::from_iter(tiles(activations.len() / inputs, TILE_ROWS));
    for (number, panel) in weights.as_chunks::<4>().0.chunks_exact(inputs / 4).enumerate() {
        for (done, rows) in tiles.iter().enumerate() {
            let block = &activations[rows.start * inputs..rows.end * inputs];
            let sums = &mut products[rows.start * outputs + number * TILE_OUTPUTS..];
            // The weights are too many for the L2 cache, so each tile fetches half of the next panel.
            let ahead = panel.as_ptr_range().end.cast::<[Line; 2]>().wrapping_add(done % 2 * panel.len());
            match rows.len() {
                1 => tile::<1>(block, panel, ahead, sums, outputs),
                2 => tile::<2>(block, panel, ahead, sums, outputs),
                3 => tile::<3>(block, panel, ahead, sums, outputs),
                4 => tile::<4>(block, panel, ahead, sums, outputs),
                5 => tile::<5>(block, panel, ahead, sums, outputs),
                _ => tile::<TILE_ROWS>(block, panel, ahead, sums, outputs),
            }
        }
    }
}

#[target_feature(enable = "avx512f,avx512vnni")]
fn tile<const ROWS: usize>(
    block: &[u8],
    panel: &[[Line; 4]],
    ahead: *const [Line; 2],
    products: &mut [i32],
    stride: usize,
) {
    let groups = block.as_chunks::<4>().0;
    // Slices of one known length, so that the loop has no bounds checks.
    let length = panel.len();
    let mut rows = [&groups[..length]; ROWS];
    for row in 1..ROWS {
        rows[row] = &groups[row * length..][..length];
    }
    let mut sums = [[_mm512_setzero_si512(); 4]; ROWS];
    for group in 0..length {
        let weights: [__m512i; 4] = bytemuck::cast(panel[group]);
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
    for (row, sums) in sums.into_iter().enumerate() {
        let sums: [i32; TILE_OUTPUTS] = bytemuck::cast(sums);
        products[row * stride..][..TILE_OUTPUTS].copy_from_slice(&sums);
    }
}
