//! The matrix product for AVX-512 VNNI.
//!
//! `vpdpbusd` multiplies 4 inputs by the weights of 16 outputs and adds them up. A tile of 6 rows
//! by 64 outputs keeps its sums in 24 of the 32 registers, and the weights in 4 more.

use std::arch::x86_64::{__m512i, _mm512_dpbusd_epi32, _mm512_set1_epi32, _mm512_setzero_si512};

use super::line::Line;

const TILE_ROWS: usize = 6;
pub const TILE_OUTPUTS: usize = 64;

#[target_feature(enable = "avx512f,avx512vnni")]
pub fn multiply(activations: &[u8], weights: &[Line], inputs: usize, products: &mut [i32]) {
    let outputs = size_of_val(weights) / inputs;
    let rows = activations.len() / inputs;
    // Tiles of even height: a last one of a single row would wait on each of its own sums.
    let height = rows.div_ceil(rows.div_ceil(TILE_ROWS).max(1)).max(1);
    for (number, panel) in weights.as_chunks::<4>().0.chunks_exact(inputs / 4).enumerate() {
        for (block, sums) in activations.chunks(height * inputs).zip(products.chunks_mut(height * outputs)) {
            let sums = &mut sums[number * TILE_OUTPUTS..];
            match block.len() / inputs {
                1 => tile::<1>(block, panel, sums, outputs),
                2 => tile::<2>(block, panel, sums, outputs),
                3 => tile::<3>(block, panel, sums, outputs),
                4 => tile::<4>(block, panel, sums, outputs),
                5 => tile::<5>(block, panel, sums, outputs),
                _ => tile::<TILE_ROWS>(block, panel, sums, outputs),
            }
        }
    }
}

#[target_feature(enable = "avx512f,avx512vnni")]
fn tile<const ROWS: usize>(block: &[u8], panel: &[[Line; 4]], products: &mut [i32], stride: usize) {
    let groups = block.as_chunks::<4>().0;
    let rows: [&[[u8; 4]]; ROWS] = std::array::from_fn(|row| &groups[row * panel.len()..][..panel.len()]);
    let mut sums = [[_mm512_setzero_si512(); 4]; ROWS];
    for (group, lines) in panel.iter().enumerate() {
        let weights: [__m512i; 4] = bytemuck::cast(*lines);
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
