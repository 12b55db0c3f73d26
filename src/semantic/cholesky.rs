//! The Cholesky factorisation, by halves, so that nearly all of its work is in matrix products.
//!
//! Work is shared out in stripes of a fixed size, so every sum is the same at any thread count.

use ndarray::linalg::general_mat_mul;
use ndarray::{Array2, ArrayView2, ArrayViewMut2, Axis, s};

use crate::error::{Result, UsageError};
use crate::workers::Workers;

/// Rows that one thread works on at a time.
const STRIPE: usize = 192;
/// Up to this many columns, plain substitution is quicker than halving.
const NARROW: usize = 16;

/// The lower triangular `L` for which `L Lᵀ` is the given system. Each method takes its vectors as rows.
pub struct Cholesky(Array2<f64>);

impl Cholesky {
    /// Reads only the lower triangle. Fails unless the system is positive definite.
    pub fn new(mut system: Array2<f64>, workers: &Workers) -> Result<Self> {
        factorise(system.view_mut(), workers)?;
        Ok(Self(system))
    }

    /// Turns each row `b` into the `x` that solves `L Lᵀ x = b`.
    pub fn solve(&self, mut rows: Array2<f64>, workers: &Workers) -> Array2<f64> {
        self.whiten(&mut rows, workers);
        // Read from its last row and column, `Lᵀ` is lower triangular too.
        substitute_all(self.0.t().slice(s![..;-1, ..;-1]), rows.slice_mut(s![.., ..;-1]), workers);
        rows
    }

    /// Turns each row `b` into `L⁻¹ b`.
    pub fn whiten(&self, rows: &mut Array2<f64>, workers: &Workers) {
        substitute_all(self.0.view(), rows.view_mut(), workers);
    }

    /// The whitened unit vectors. The dot product of two of these rows is a cell of the system's inverse.
    pub fn inverse_rows(&self, workers: &Workers) -> Array2<f64> {
        let mut rows = Array2::eye(self.0.nrows());
        workers.map(stripes(&mut rows.view_mut()), |(first, mut stripe)| {
            substitute(self.0.slice(s![first.., first..]), stripe.slice_mut(s![.., first..]));
        });
        rows
    }
}

/// Solves `system x = b` for each row `b`, on the caller's thread.
pub fn solve(system: Array2<f64>, rows: Array2<f64>) -> Result<Array2<f64>> {
    let alone = &Workers::new(Some(1));
    Ok(Cholesky::new(system, alone)?.solve(rows, alone))
}

/// Adds `factor V Vᵀ` to the lower triangle of `system`.
pub fn add_products(mut system: ArrayViewMut2<'_, f64>, factor: f64, v: ArrayView2<'_, f64>, workers: &Workers) {
    workers.map(stripes(&mut system), |(first, mut stripe)| {
        let end = first + stripe.nrows();
        let (own, earlier) = (v.slice(s![first..end, ..]), v.slice(s![..end, ..]));
        general_mat_mul(factor, &own, &earlier.t(), 1.0, &mut stripe.slice_mut(s![.., ..end]));
    });
}

fn factorise(mut system: ArrayViewMut2<'_, f64>, workers: &Workers) -> Result<()> {
    let half = system.nrows() / 2;
    if half == 0 {
        system.mapv_inplace(f64::sqrt);
        return if system.iter().all(|root| root.is_normal()) { Ok(()) } else { Err(UsageError::CannotFit.into()) };
    }
    let (mut first, mut below, mut rest) =
        system.multi_slice_mut((s![..half, ..half], s![half.., ..half], s![half.., half..]));
    factorise(first.view_mut(), workers)?;
    substitute_all(first.view(), below.view_mut(), workers);
    add_products(rest.view_mut(), -1.0, below.view(), workers);
    factorise(rest, workers)
}

fn substitute_all(lower: ArrayView2<'_, f64>, mut rows: ArrayViewMut2<'_, f64>, workers: &Workers) {
    workers.map(stripes(&mut rows), |(_, stripe)| substitute(lower, stripe));
}

/// Turns each row `b` into the `x` that solves `lower x = b`.
fn substitute(lower: ArrayView2<'_, f64>, mut rows: ArrayViewMut2<'_, f64>) {
    let size = lower.nrows();
    if size <= NARROW {
        for mut row in rows.rows_mut() {
            for at in 0..size {
                let known: f64 = (0..at).map(|column| lower[[at, column]] * row[column]).sum();
                row[at] = (row[at] - known) / lower[[at, at]];
            }
        }
        return;
    }
    let half = size / 2;
    let (mut left, mut right) = rows.split_at(Axis(1), half);
    substitute(lower.slice(s![..half, ..half]), left.view_mut());
    general_mat_mul(-1.0, &left, &lower.slice(s![half.., ..half]).t(), 1.0, &mut right);
    substitute(lower.slice(s![half.., half..]), right);
}

/// Each stripe of rows, with the number of its first row.
fn stripes<'a>(rows: &'a mut ArrayViewMut2<'_, f64>) -> impl Iterator<Item = (usize, ArrayViewMut2<'a, f64>)> {
    (0..).step_by(STRIPE).zip(rows.axis_chunks_iter_mut(Axis(0), STRIPE))
}

#[cfg(test)]
mod tests {
    use ndarray::array;

    use super::*;

    fn is_close(a: &Array2<f64>, b: &Array2<f64>) -> bool {
        (a - b).iter().all(|difference| difference.abs() < 1e-9)
    }

    #[test]
    fn solutions_and_the_inverse_hold_at_any_size_and_thread_count() {
        for size in [0, 1, 2, NARROW + 1, 2 * STRIPE + 9] {
            let system = Array2::from_shape_fn((size, size), |(a, b)| (-0.3 * a.abs_diff(b) as f64).exp());
            let targets = Array2::from_shape_fn((3, size), |(row, at)| ((row * size + at) as f64).sin());
            let [alone, shared] = [1, 3].map(|threads| {
                let workers = &Workers::new(Some(threads));
                let factor = Cholesky::new(system.clone(), workers).unwrap();
                (factor.solve(targets.clone(), workers), factor.inverse_rows(workers))
            });
            assert_eq!(alone, shared);
            let (solutions, inverse) = alone;
            assert!(is_close(&solutions.dot(&system), &targets), "{size}");
            assert!(is_close(&inverse.dot(&inverse.t()).dot(&system), &Array2::eye(size)), "{size}");
        }
    }

    #[test]
    fn a_system_that_is_not_positive_definite_is_refused() {
        for system in [array![[1.0, 1.0], [1.0, 1.0]], array![[1.0, 2.0], [2.0, 1.0]], array![[f64::NAN]]] {
            assert!(Cholesky::new(system, &Workers::new(Some(1))).is_err());
        }
    }
}
