//! Solves the regression in closed form. Every sum runs in a fixed order, at any thread count.

use std::ops::Range;

use faer::dyn_stack::{MemBuffer, MemStack};
use faer::linalg::cholesky::llt;
use faer::linalg::matmul::matmul;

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
const FOLDS: usize = 5;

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
        if self.is_exact() { self.solve_exact() } else { self.solve_by_landmarks(|_| true) }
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

    /// For each row, what a regression that has seen neither it nor its `copies` predicts.
    pub fn held_out_predictions(&self, copies: &[Vec<usize>]) -> Result<Vec<Vec<f32>>> {
        if self.is_exact() { self.leave_out(copies) } else { self.by_folds(copies) }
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

    /// Leaving out the rows `G` has a closed form: `Y[G] - (A[G, G])⁻¹ W[G]`, where `A = (K + λI)⁻¹`.
    fn leave_out(&self, copies: &[Vec<usize>]) -> Result<Vec<Vec<f32>>> {
        let Solution { factor, weights } = self.solve_exact()?;
        let inverse = inverse_of(&factor);
        let mut predictions = vec![Vec::new(); copies.len()];
        for (_, group) in copies.iter().enumerate().filter(|(row, group)| group[0] == *row) {
            let mut block = Mat::from_fn(group.len(), group.len(), |a, b| dot(&inverse, group[a], group[b]));
            let mut errors = Mat::from_fn(group.len(), weights.ncols(), |at, column| weights[(group[at], column)]);
            solve(&mut block, &mut errors)?;
            for (at, &row) in group.iter().enumerate() {
                let own = self.rows.column_of(row);
                let predict = |column: usize| (f64::from(own == Some(column)) - errors[(at, column)]) as f32;
                predictions[row] = (0..weights.ncols()).map(predict).collect();
            }
        }
        Ok(predictions)
    }

    /// Nyström: `(KᵀK + λ Kₘₘ) W = KᵀY`, over the rows that `counts` accepts.
    fn solve_by_landmarks(&self, counts: impl Fn(usize) -> bool) -> Result<Solution> {
        let size = self.basis.len();
        let mut system = self.kernel_columns(&self.basis.iter().map(|&row| row as usize).collect::<Vec<_>>());
        system *= faer::Scale(RIDGE);
        (0..size).for_each(|row| system[(row, row)] += JITTER);
        let mut weights = Mat::<f64>::zeros(size, self.rows.columns.len());
        let rows: Vec<usize> = (0..self.rows.texts.len()).filter(|&row| counts(row)).collect();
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

    fn by_folds(&self, copies: &[Vec<usize>]) -> Result<Vec<Vec<f32>>> {
        let mut predictions = vec![Vec::new(); self.rows.texts.len()];
        for fold in 0..FOLDS {
            let is_held_out = |row: usize| copies[row][0] % FOLDS == fold;
            let weights = self.solve_by_landmarks(|row| !is_held_out(row))?.weights;
            let held_out: Vec<usize> = (0..copies.len()).filter(|&row| is_held_out(row)).collect();
            for block in held_out.chunks(BLOCK) {
                let mut outputs = Mat::<f64>::zeros(weights.ncols(), block.len());
                matmul(&mut outputs, Accum::Replace, weights.transpose(), self.kernel_columns(block), 1.0, Par::Seq);
                for (index, &row) in block.iter().enumerate() {
                    predictions[row] = outputs.col_as_slice(index).iter().map(|&output| output as f32).collect();
                }
            }
        }
        Ok(predictions)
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
