//! Conditional logistic regression, by Newton's method.

use ndarray::Array2;

use crate::semantic::cholesky;
use crate::semantic::scale::calibrated::dot;

const STEPS: usize = 25;
/// Keeps a step finite when a feature never varies.
const RIDGE: f64 = 1e-3;

/// Options with their features, and the one that turned out right.
pub struct Observation<const N: usize> {
    pub options: Vec<[f64; N]>,
    pub chosen: usize,
    pub weight: f64,
}

/// The weights under which a softmax over each choice's options makes the chosen ones most likely.
pub fn fit<const N: usize>(choices: &[Observation<N>]) -> [f64; N] {
    let mut weights = [0.0; N];
    for _ in 0..STEPS {
        let mut gradient = Array2::from_shape_fn((1, N), |(_, feature)| -RIDGE * weights[feature]);
        let mut curvature = Array2::eye(N) * RIDGE;
        for Observation { options, chosen, weight } in choices {
            let odds: Vec<f64> = options.iter().map(|features| dot(features, &weights).exp()).collect();
            let total: f64 = odds.iter().sum();
            let mean: [f64; N] =
                std::array::from_fn(|at| options.iter().zip(&odds).map(|(it, odds)| it[at] * odds / total).sum());
            for row in 0..N {
                gradient[[0, row]] += weight * (options[*chosen][row] - mean[row]);
                for (option, odds) in options.iter().zip(&odds) {
                    let part = weight * odds / total * (option[row] - mean[row]);
                    (0..N).for_each(|column| curvature[[row, column]] += part * (option[column] - mean[column]));
                }
            }
        }
        let Ok(step) = cholesky::solve(curvature, gradient) else { break };
        weights = std::array::from_fn(|feature| weights[feature] + step[[0, feature]]);
    }
    weights
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_give_back_the_odds_in_the_data() {
        // Even odds without the feature, and 3 to 1 with it.
        let counts = [(0.0, 0, 50.0), (0.0, 1, 50.0), (1.0, 0, 25.0), (1.0, 1, 75.0)];
        let choices = counts.map(|(feature, chosen, weight)| Observation {
            options: vec![[0.0, 0.0], [1.0, feature]],
            chosen,
            weight,
        });
        let [constant, slope] = fit(&choices);
        assert!(constant.abs() < 1e-3 && (slope - 3f64.ln()).abs() < 1e-3, "{constant}, {slope}");
    }
}
