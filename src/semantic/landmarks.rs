//! The rows that stand for a catalogue which is too large for an exact regression.

use super::embeddings::Embeddings;
use super::rows::Rows;
use super::space::Space;
use crate::cache::digest;

/// Past this many rows the regression runs on a subset, so that fitting is not cubic in them.
const MAX_EXACT: usize = 3500;
/// The size of that subset. A fit on it costs twice as much as an exact one of its size, hence the gap.
const MAX_BASIS: usize = 3000;
/// Ordering rows by coverage is cubic too, so a large intent is ordered in lots of this size.
const LOT: usize = 128;

/// Rows taken from each intent in turn, sorted. In a small catalogue, that is all of them.
pub fn choose(rows: &Rows, space: &Space) -> Vec<u32> {
    if rows.texts.len() <= MAX_EXACT {
        return (0..rows.texts.len() as u32).collect();
    }
    let untargeted = rows.columns.last().map_or(0, |column| column.rows.end)..rows.texts.len();
    let mut turns: Vec<(usize, u128, u32)> = Vec::new();
    for group in rows.columns.iter().map(|column| column.rows.clone()).chain([untargeted]) {
        let hash = |row: u32| digest(&rows.texts[row as usize]);
        let mut order: Vec<u32> = group.map(|row| row as u32).collect();
        order.sort_by_cached_key(|&row| hash(row));
        let lots: Vec<Vec<u32>> = order.chunks(LOT).map(|lot| by_coverage(lot, &space.sentence)).collect();
        let order = (0..LOT).flat_map(|rank| lots.iter().filter_map(move |lot| lot.get(rank).copied()));
        turns.extend(order.enumerate().map(|(turn, row)| (turn, hash(row), row)));
    }
    turns.sort_unstable();
    let mut basis: Vec<u32> = turns.into_iter().take(MAX_BASIS).map(|(.., row)| row).collect();
    basis.sort_unstable();
    basis
}

/// Each next row is the one that brings all the others nearest to a row that has been taken.
fn by_coverage(rows: &[u32], vectors: &Embeddings) -> Vec<u32> {
    let with_cosines = |&row: &u32| (row, vectors.cosines_to(rows, vectors.row(row as usize)));
    let mut left: Vec<(u32, Vec<f32>)> = rows.iter().map(with_cosines).collect();
    let mut nearest = vec![0.0f32; rows.len()];
    let mut order = Vec::new();
    loop {
        let coverage = |cosines: &[f32]| cosines.iter().zip(&nearest).map(|(new, old)| new.max(*old)).sum::<f32>();
        let coverages = left.iter().map(|(_, cosines)| coverage(cosines)).enumerate();
        let Some((best, _)) = coverages.max_by(|a, b| a.1.total_cmp(&b.1)) else { return order };
        let (row, cosines) = left.swap_remove(best);
        nearest.iter_mut().zip(cosines).for_each(|(old, new)| *old = old.max(new));
        order.push(row);
    }
}

#[cfg(test)]
mod tests {
    use super::super::embeddings::quantise;
    use super::*;

    #[test]
    fn a_typical_row_comes_first_and_a_rare_wording_before_more_of_the_same() {
        let mut vectors = Embeddings::zeros(4, 3);
        for (row, vector) in
            [[0.96, 0.28, 0.0], [0.0, 0.0, 1.0], [1.0, 0.0, 0.0], [0.96, -0.28, 0.0]].iter().enumerate()
        {
            vectors.set(row, &quantise(vector));
        }
        assert_eq!(by_coverage(&[0, 1, 2, 3], &vectors)[..2], [2, 1]);
    }
}
