//! Solves the regression in closed form. Every sum runs in a fixed order, at any thread count.

use std::ops::Range;

use faer::dyn_stack::{MemBuffer, MemStack};
use faer::linalg::cholesky::llt;
use faer::linalg::matmul::matmul;
use faer::linalg::triangular_solve::solve_lower_triangular_in_place;
use faer::{Accum, Mat, Par};

use super::resources::Resources;
use super::rows::Rows;
use crate::error::{Result, UsageError};
use crate::progress::Task;

const RIDGE: f64 = 0.05;
/// Keeps the normal equations solvable when two landmarks are the same text.
const JITTER: f64 = 1e-6;
/// Rows whose kernel values are held at once.
const BLOCK: usize = 1024;
/// Columns of the normal equations that one thread updates at a time.
const STRIPE: usize = 192;
/// Past the exact solution, this many of an intent's rows stand for all of them.
const SAMPLED_ROWS: usize = 16;

pub struct Regression<'a> {
    pub rows: &'a Rows,
    pub basis: &'a [u32],
    /// A row's kernel value to each row of the basis.
    pub kernel: &'a (dyn Fn(usize) -> Vec<f32> + Sync),
    pub resources: &'a Resources,
}

pub struct Solution {
    /// The Cholesky factor of the system that was solved.
    factor: Mat<f64>,
    weights: Mat<f64>,
}

impl Solution {
    /// Column after column, the weight of each row of the basis.
    pub fn weights(&self) -> Vec<f32> {
        (0..self.weights.ncols()).flat_map(|column| self.weights.col_as_slice(column)).map(|&it| it as f32).collect()
    }
}

impl Regression<'_> {
    pub fn solve(&self) -> Result<Solution> {
        if self.is_exact() { self.solve_exact() } else { self.solve_by_landmarks() }
    }

    /// For each column, the mean output for its own rows, each as if it had been left out.
    pub fn self_scores(&self, solution: &Solution) -> Vec<f32> {
        let inverse = inverse_of(&solution.factor);
        let exactly = |column: usize, rows: Range<usize>| -> Vec<f64> {
            rows.map(|row| 1.0 - solution.weights[(row, column)] / dot(&inverse, row, row)).collect()
        };
        // A row's leverage `h` is its own part in its output `p`. Without it, that is `(p - h) / (1 - h)`.
        let by_leverage = |column: usize, rows: Range<usize>| -> Vec<f64> {
            let sample: Vec<usize> = rows.clone().step_by(rows.len().div_ceil(SAMPLED_ROWS)).collect();
            let values = self.kernel_columns(&sample);
            let mut whitened = Mat::<f64>::zeros(values.nrows(), values.ncols());
            matmul(&mut whitened, Accum::Replace, &inverse, &values, 1.0, Par::Seq);
            let left_out = |at: usize| {
                let output: f64 =
                    values.col_as_slice(at).iter().zip(solution.weights.col_as_slice(column)).map(|(a, b)| a * b).sum();
                let leverage = dot(&whitened, at, at);
                (output - leverage) / (1.0 - leverage).max(JITTER)
            };
            (0..sample.len()).map(left_out).collect()
        };
        self.resources.workers.map(self.rows.columns.iter().enumerate(), |(number, column)| {
            let rows = column.rows.clone();
            let outputs = if self.is_exact() { exactly(number, rows) } else { by_leverage(number, rows) };
            (outputs.iter().sum::<f64>() / outputs.len() as f64) as f32
        })
    }

    /// Row after row, the outputs of a regression that has seen no row of that row's group.
    pub fn leave_out(&self, groups: &[Vec<usize>]) -> Result<Vec<f32>> {
        let solution = self.solve()?;
        let inverse = self.is_exact().then(|| inverse_of(&solution.factor));
        let width = self.rows.columns.len();
        let mut outputs = vec![0.0; self.rows.texts.len() * width];
        let groups: Vec<&[usize]> = groups.iter().map(Vec::as_slice).filter(|group| !group.is_empty()).collect();
        let mut done = 0;
        for batch in batches(&groups) {
            let errors = match &inverse {
                Some(inverse) => batch.iter().map(|group| exact_errors(&solution, inverse, group)).collect(),
                None => self.errors_by_leverage(&solution, batch),
            };
            for (group, errors) in batch.iter().zip(errors?) {
                for (at, &row) in group.iter().enumerate() {
                    let own = self.rows.column_of(row);
                    for column in 0..width {
                        outputs[row * width + column] = (f64::from(own == Some(column)) - errors[(at, column)]) as f32;
                    }
                }
                done += group.len();
            }
            self.resources.progress.report(Task::Score, done, self.rows.texts.len());
        }
        Ok(outputs)
    }

    fn is_exact(&self) -> bool {
        self.basis.len() == self.rows.texts.len()
    }

    /// `(K + λI) W = Y`.
    fn solve_exact(&self) -> Result<Solution> {
        let size = self.basis.len();
        self.resources.progress.report(Task::Fit, 0, size);
        let mut system = self.kernel_columns(&(0..size).collect::<Vec<_>>());
        (0..size).for_each(|row| system[(row, row)] += RIDGE);
        let is_target = |row: usize, column: usize| self.rows.columns[column].rows.contains(&row);
        let mut weights = Mat::from_fn(size, self.rows.columns.len(), |row, column| f64::from(is_target(row, column)));
        solve(&mut system, &mut weights)?;
        self.resources.progress.report(Task::Fit, size, size);
        Ok(Solution { factor: system, weights })
    }

    /// The errors on a group `G` that is left out are `(I - H[G, G])⁻¹ (Y - P)[G]`, where `P` is the
    /// whole fit's outputs, and the leverages `H` are the products of the whitened kernel values.
    fn errors_by_leverage(&self, solution: &Solution, groups: &[&[usize]]) -> Result<Vec<Mat<f64>>> {
        let rows = groups.concat();
        let mut values = self.kernel_columns(&rows);
        let mut outputs = Mat::<f64>::zeros(rows.len(), solution.weights.ncols());
        matmul(&mut outputs, Accum::Replace, values.transpose(), &solution.weights, 1.0, Par::Seq);
        solve_lower_triangular_in_place(solution.factor.as_ref(), values.as_mut(), Par::Seq);
        let mut end = 0;
        let errors = |group: &&[usize]| {
            let first = end;
            end += group.len();
            let mut block = Mat::from_fn(group.len(), group.len(), |a, b| {
                f64::from(a == b) * (1.0 + JITTER) - dot(&values, first + a, first + b)
            });
            let mut errors = Mat::from_fn(group.len(), outputs.ncols(), |at, column| {
                f64::from(self.rows.column_of(group[at]) == Some(column)) - outputs[(first + at, column)]
            });
            solve(&mut block, &mut errors).map(|()| errors)
        };
        groups.iter().map(errors).collect()
    }

    /// Nyström: `(KᵀK + λ Kₘₘ) W = KᵀY`.
    fn solve_by_landmarks(&self) -> Result<Solution> {
        let size = self.basis.len();
        let mut system = self.kernel_columns(&self.basis.iter().map(|&row| row as usize).collect::<Vec<_>>());
        system *= faer::Scale(RIDGE);
        (0..size).for_each(|row| system[(row, row)] += JITTER);
        let mut weights = Mat::<f64>::zeros(size, self.rows.columns.len());
        let rows: Vec<usize> = (0..self.rows.texts.len()).collect();
        for (number, block) in rows.chunks(BLOCK).enumerate() {
            self.resources.progress.report(Task::Fit, number * BLOCK, rows.len());
            let values = self.kernel_columns(block);
            for (index, &row) in block.iter().enumerate() {
                if let Some(column) = self.rows.column_of(row) {
                    let sums = weights.col_as_slice_mut(column).iter_mut();
                    sums.zip(values.col_as_slice(index)).for_each(|(sum, value)| *sum += value);
                }
            }
            self.add_outer_products(&mut system, &values);
        }
        solve(&mut system, &mut weights)?;
        self.resources.progress.report(Task::Fit, rows.len(), rows.len());
        Ok(Solution { factor: system, weights })
    }

    /// Adds `V Vᵀ` to the lower triangle.
    fn add_outer_products(&self, system: &mut Mat<f64>, values: &Mat<f64>) {
        let size = system.nrows();
        let mut rest = system.as_mut();
        let mut stripes = Vec::new();
        for first in (0..size).step_by(STRIPE) {
            let (stripe, after) = rest.split_at_col_mut(STRIPE.min(size - first));
            stripes.push((first, stripe.subrows_mut(first, size - first)));
            rest = after;
        }
        self.resources.workers.map(stripes, |(first, stripe)| {
            let below = values.subrows(first, size - first);
            let own = values.subrows(first, stripe.ncols());
            matmul(stripe, Accum::Add, below, own.transpose(), 1.0, Par::Seq);
        });
    }

    /// A column of kernel values for each of these rows.
    fn kernel_columns(&self, rows: &[usize]) -> Mat<f64> {
        let mut matrix = Mat::<f64>::zeros(self.basis.len(), rows.len());
        self.resources.workers.map(matrix.col_iter_mut().zip(rows), |(column, &row)| {
            column.iter_mut().zip((self.kernel)(row)).for_each(|(cell, value)| *cell = f64::from(value));
        });
        matrix
    }
}

/// The errors on a group `G` that is left out are `(A[G, G])⁻¹ W[G]`, where `A = (K + λI)⁻¹`.
fn exact_errors(solution: &Solution, inverse: &Mat<f64>, group: &[usize]) -> Result<Mat<f64>> {
    let weights = &solution.weights;
    let mut block = Mat::from_fn(group.len(), group.len(), |a, b| dot(inverse, group[a], group[b]));
    let mut errors = Mat::from_fn(group.len(), weights.ncols(), |at, column| weights[(group[at], column)]);
    solve(&mut block, &mut errors).map(|()| errors)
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

/// `L⁻¹`, for the Cholesky factor `L` of a matrix. That matrix's inverse is `L⁻ᵀ L⁻¹`.
fn inverse_of(factor: &Mat<f64>) -> Mat<f64> {
    let mut inverse = Mat::<f64>::zeros(factor.nrows(), factor.nrows());
    faer::linalg::triangular_inverse::invert_lower_triangular(inverse.as_mut(), factor.as_ref(), Par::Seq);
    inverse
}

/// The dot product of two columns.
fn dot(matrix: &Mat<f64>, first: usize, second: usize) -> f64 {
    matrix.col_as_slice(first).iter().zip(matrix.col_as_slice(second)).map(|(a, b)| a * b).sum()
}

/// Leaves the Cholesky factor in the lower triangle of `system`, and the solution in `targets`.
pub fn solve(system: &mut Mat<f64>, targets: &mut Mat<f64>) -> Result<()> {
    let scratch = llt::factor::cholesky_in_place_scratch::<f64>(system.nrows(), Par::Seq, Default::default());
    let mut buffer = MemBuffer::new(scratch);
    let stack = MemStack::new(&mut buffer);
    llt::factor::cholesky_in_place(system.as_mut(), Default::default(), Par::Seq, stack, Default::default())
        .map_err(|_| UsageError::CannotFit)?;
    llt::solve::solve_in_place(system.as_ref(), targets.as_mut(), Par::Seq, stack);
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::cache::Cache;
    use crate::config::{Catalogue, Project};
    use crate::progress::Reporter;
    use crate::workers::Workers;

    /// A row whose kernel values are all zero has no part in the fit, and so is as good as left out.
    #[test]
    fn leverages_give_what_a_fit_without_the_group_gives() {
        let project = Project::from_yaml("intents: {x: {examples: [a, b, c]}, y: {examples: [d, e, f]}}", "").unwrap();
        let rows = &Rows::new(&Catalogue::new(&project), &project.rules.language);
        let resources =
            &Resources { cache: Cache::new(None), workers: Workers::new(Some(1)), progress: Reporter::default() };
        let basis = &[0, 3, 5, 7];
        let kernel = |row: usize| Vec::from(basis.map(|other| (-0.3 * (row as f32 - other as f32).abs()).exp()));
        let groups = [vec![0], vec![3], vec![1, 4], vec![2], vec![5], vec![6], vec![7]];
        let outputs = Regression { rows, basis, kernel: &kernel, resources }.leave_out(&groups).unwrap();

        let without = |row: usize| if groups[2].contains(&row) { vec![0.0; basis.len()] } else { kernel(row) };
        let weights = Regression { rows, basis, kernel: &without, resources }.solve().unwrap().weights();
        for &row in &groups[2] {
            for (column, weights) in weights.chunks(basis.len()).enumerate() {
                let refitted: f32 = weights.iter().zip(kernel(row)).map(|(weight, value)| weight * value).sum();
                assert!((outputs[2 * row + column] - refitted).abs() < 1e-4, "{outputs:?}, {refitted}");
            }
        }
    }
}
