//! Solves the regression in closed form. Every sum runs in a fixed order, at any thread count.

use std::ops::Range;

use ndarray::{Array2, ArrayView2, Axis, aview1, s};

use super::cholesky::{Cholesky, add_products, solve};
use super::kernel::TEXTS_AT_ONCE;
use super::resources::Resources;
use super::rows::Rows;
use crate::error::Result;
use crate::progress::Task;
use crate::workers::Workers;

const RIDGE: f64 = 0.05;
/// Keeps the normal equations solvable when two landmarks are the same text.
const JITTER: f64 = 1e-6;
/// Rows whose kernel values are held at once.
const BLOCK: usize = 768;
/// Past the exact solution, this many of an intent's rows stand for all of them.
const SAMPLED_ROWS: usize = 16;

/// For each of some rows, its kernel value to each row of the basis.
type KernelValues<'a> = dyn Fn(&[usize]) -> Vec<Vec<f32>> + Sync + 'a;

pub struct Regression<'a> {
    pub rows: &'a Rows,
    pub basis: &'a [u32],
    pub kernel: &'a KernelValues<'a>,
    pub resources: &'a Resources,
}

pub struct Solution {
    /// Of the system that was solved.
    factor: Cholesky,
    /// The rows of the factor's inverse, if the solution is exact.
    inverse: Option<Array2<f64>>,
    /// For each column, the weight of each row of the basis.
    weights: Array2<f64>,
}

impl Solution {
    /// Column after column, the weight of each row of the basis.
    pub fn weights(&self) -> Vec<f32> {
        self.weights.iter().map(|&weight| weight as f32).collect()
    }
}

impl Regression<'_> {
    pub fn solve(&self) -> Result<Solution> {
        let count = self.rows.texts.len();
        self.resources.progress.report(Task::Fit, 0, count);
        let (system, targets) = if self.is_exact() { self.exact_equations() } else { self.landmark_equations() };
        let factor = Cholesky::new(system, self.workers())?;
        let weights = factor.solve(targets, self.workers());
        self.resources.progress.report(Task::Fit, count, count);
        let inverse = self.is_exact().then(|| factor.inverse_rows(self.workers()));
        Ok(Solution { factor, inverse, weights })
    }

    /// For each column, the mean output for its own rows, each as if it had been left out.
    pub fn self_scores(&self, solution: &Solution) -> Result<Vec<f32>> {
        let step = |rows: &Range<usize>| if self.is_exact() { 1 } else { rows.len().div_ceil(SAMPLED_ROWS) };
        let sample = self.rows.columns.iter().flat_map(|column| column.rows.clone().step_by(step(&column.rows)));
        let groups: Vec<Vec<usize>> = sample.map(|row| vec![row]).collect();
        let mut sums = vec![(0.0, 0.0); self.rows.columns.len()];
        self.each_left_out(solution, &groups, |row, outputs| {
            if let Some(column) = self.rows.column_of(row) {
                let (sum, count) = &mut sums[column];
                *sum += outputs[column];
                *count += 1.0;
            }
        })?;
        Ok(sums.into_iter().map(|(sum, count)| (sum / count) as f32).collect())
    }

    /// Row after row, the outputs of a regression that has seen no row of that row's group.
    pub fn leave_out(&self, solution: &Solution, groups: &[Vec<usize>]) -> Result<Vec<f32>> {
        let width = self.rows.columns.len();
        let mut all = vec![0.0; self.rows.texts.len() * width];
        self.each_left_out(solution, groups, |row, outputs| {
            all[row * width..].iter_mut().zip(outputs).for_each(|(place, &output)| *place = output as f32);
        })?;
        Ok(all)
    }

    /// Hands each row of the groups to `take`, with the outputs that it would get had its group been left out.
    fn each_left_out(
        &self,
        solution: &Solution,
        groups: &[Vec<usize>],
        mut take: impl FnMut(usize, &[f64]),
    ) -> Result<()> {
        let groups: Vec<&[usize]> = groups.iter().map(Vec::as_slice).filter(|group| !group.is_empty()).collect();
        let mut done = 0;
        for batch in batches(&groups) {
            let errors = match &solution.inverse {
                Some(inverse) => batch.iter().map(|group| exact_errors(solution, inverse, group)).collect(),
                None => self.errors_by_leverage(solution, batch),
            };
            for (group, errors) in batch.iter().zip(errors?) {
                for (&row, errors) in group.iter().zip(errors.columns()) {
                    let output = |(column, error): (usize, &f64)| self.target(column, row) - error;
                    take(row, &Vec::from_iter(errors.iter().enumerate().map(output)));
                }
            }
            done += batch.len();
            self.resources.progress.report(Task::Fit, done, groups.len());
        }
        Ok(())
    }

    /// `(K + λI) W = Y`.
    fn exact_equations(&self) -> (Array2<f64>, Array2<f64>) {
        let size = self.basis.len();
        let mut system = self.kernel_rows(&Vec::from_iter(0..size));
        system.diag_mut().map_inplace(|cell| *cell += RIDGE);
        let mut targets = Array2::zeros((self.rows.columns.len(), size));
        for (number, column) in self.rows.columns.iter().enumerate() {
            targets.slice_mut(s![number, column.rows.clone()]).fill(1.0);
        }
        (system, targets)
    }

    /// Nyström: `(KᵀK + λ Kₘₘ) W = KᵀY`.
    fn landmark_equations(&self) -> (Array2<f64>, Array2<f64>) {
        let mut system = self.kernel_rows(&Vec::from_iter(self.basis.iter().map(|&row| row as usize)));
        system *= RIDGE;
        system.diag_mut().map_inplace(|cell| *cell += JITTER);
        let mut targets = Array2::zeros((self.rows.columns.len(), self.basis.len()));
        let rows = Vec::from_iter(0..self.rows.texts.len());
        for block in rows.chunks(BLOCK) {
            self.resources.progress.report(Task::Fit, block[0], rows.len());
            let values = self.kernel_rows(block);
            for (&row, values) in block.iter().zip(values.rows()) {
                if let Some(column) = self.rows.column_of(row) {
                    targets.row_mut(column).scaled_add(1.0, &values);
                }
            }
            add_products(system.view_mut(), 1.0, values.t(), self.workers());
        }
        (system, targets)
    }

    /// The errors on a group `G` that is left out are `(I - H[G, G])⁻¹ (Y - P)[G]`, where `P` is the
    /// whole fit's outputs, and the leverages `H` are the products of the whitened kernel values.
    fn errors_by_leverage(&self, solution: &Solution, groups: &[&[usize]]) -> Result<Vec<Array2<f64>>> {
        let mut values = self.kernel_rows(&groups.concat());
        let outputs = solution.weights.dot(&values.t());
        solution.factor.whiten(&mut values, self.workers());
        let mut end = 0;
        let errors = |group: &&[usize]| {
            let first = end;
            end += group.len();
            let block = Array2::eye(group.len()) - products(values.slice(s![first..end, ..]));
            let errors = Array2::from_shape_fn((outputs.nrows(), group.len()), |(column, at)| {
                self.target(column, group[at]) - outputs[[column, first + at]]
            });
            solve(block, errors)
        };
        groups.iter().map(errors).collect()
    }

    /// The kernel values of each of these rows.
    fn kernel_rows(&self, rows: &[usize]) -> Array2<f64> {
        let mut matrix = Array2::zeros((rows.len(), self.basis.len()));
        let blocks = matrix.axis_chunks_iter_mut(Axis(0), TEXTS_AT_ONCE).zip(rows.chunks(TEXTS_AT_ONCE));
        self.workers().map(blocks, |(mut block, rows)| {
            for (mut cells, values) in block.outer_iter_mut().zip((self.kernel)(rows)) {
                cells.zip_mut_with(&aview1(&values), |cell, &value| *cell = f64::from(value));
            }
        });
        matrix
    }

    fn target(&self, column: usize, row: usize) -> f64 {
        f64::from(self.rows.columns[column].rows.contains(&row))
    }

    pub fn is_exact(&self) -> bool {
        self.basis.len() == self.rows.texts.len()
    }

    fn workers(&self) -> &Workers {
        &self.resources.workers
    }
}

/// Runs of whole groups, each with about `BLOCK` rows.
fn batches<'a>(groups: &'a [&'a [usize]]) -> impl Iterator<Item = &'a [&'a [usize]]> {
    let mut rows = 0;
    groups.split_inclusive(move |group| {
        rows += group.len();
        let is_full = rows >= BLOCK;
        if is_full {
            rows = 0;
        }
        is_full
    })
}

/// The errors on a group `G` that is left out are `(A[G, G])⁻¹ W[G]`, where `A = (K + λI)⁻¹`.
fn exact_errors(solution: &Solution, inverse: &Array2<f64>, group: &[usize]) -> Result<Array2<f64>> {
    solve(products(inverse.select(Axis(0), group).view()), solution.weights.select(Axis(1), group))
}

/// The dot product of each row with each. Most groups have one row, too few for a matrix product to pay.
fn products(rows: ArrayView2<'_, f64>) -> Array2<f64> {
    Array2::from_shape_fn((rows.nrows(), rows.nrows()), |(a, b)| rows.row(a).dot(&rows.row(b)))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cache::Cache;
    use crate::config::{Catalogue, Project};
    use crate::progress::Reporter;

    /// A row whose kernel values are all zero has no part in the fit, and so is as good as left out.
    #[test]
    fn leverages_give_what_a_fit_without_the_group_gives() {
        let project = Project::from_yaml("intents: {x: {examples: [a, b, c]}, y: {examples: [d, e, f]}}", "").unwrap();
        let rows = &Rows::new(&Catalogue::new(&project), crate::language::Lexicon::of(&project));
        let resources =
            &Resources { cache: Cache::new(None), workers: Workers::new(Some(1)), progress: Reporter::default() };
        let basis = &[0, 3, 5, 7];
        let kernel = |row: usize| Vec::from(basis.map(|other| (-0.3 * (row as f32 - other as f32).abs()).exp()));
        let groups = [vec![0], vec![3], vec![1, 4], vec![2], vec![5], vec![6], vec![7]];
        let all = |rows: &[usize]| rows.iter().copied().map(kernel).collect();
        let regression = Regression { rows, basis, kernel: &all, resources };
        let outputs = regression.leave_out(&regression.solve().unwrap(), &groups).unwrap();

        let without = |row: usize| if groups[2].contains(&row) { vec![0.0; basis.len()] } else { kernel(row) };
        let without = |rows: &[usize]| rows.iter().copied().map(without).collect();
        let weights = Regression { rows, basis, kernel: &without, resources }.solve().unwrap().weights();
        for &row in &groups[2] {
            for (column, weights) in weights.chunks(basis.len()).enumerate() {
                let refitted: f32 = weights.iter().zip(kernel(row)).map(|(weight, value)| weight * value).sum();
                assert!((outputs[2 * row + column] - refitted).abs() < 1e-4, "{outputs:?}, {refitted}");
            }
        }
    }
}
