//! From the odds of all the pairs to the values: one for each slot, and one slot for each stretch of text.

use crate::text::{Span, overlaps};

/// Bounds the work, which grows with the square of their number.
const MAX_CLAIMS: usize = 300;

/// A slot's claim to a stretch of text.
#[derive(Clone)]
pub struct Claim {
    /// Claims with the same number compete for one place, unless the slot takes many values.
    pub place: usize,
    pub is_many: bool,
    pub span: Span,
    pub odds: f32,
    /// The chance at which it is granted.
    pub threshold: f32,
}

/// The numbers of the claims that are granted, each with its chance.
pub fn assign(claims: &[Claim]) -> Vec<(usize, f32)> {
    let mut order = Vec::from_iter(0..claims.len());
    order.sort_by(|&a, &b| claims[b].odds.total_cmp(&claims[a].odds));
    order.truncate(MAX_CLAIMS);
    let contest = Vec::from_iter(order.iter().map(|&number| &claims[number]));
    let mut ranked = Vec::from_iter(order.into_iter().zip(chances(&contest)));
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    let mut granted: Vec<(usize, f32)> = Vec::new();
    for (number, chance) in ranked {
        let own = &claims[number];
        let is_free = |&(other, _): &(usize, f32)| !own.excludes(&claims[other]) && !own.contests(&claims[other]);
        if chance >= own.threshold && granted.iter().all(is_free) {
            granted.push((number, chance));
        }
    }
    granted
}

/// One round of belief propagation: a claim loses by how much other slots need the same words.
fn chances(claims: &[&Claim]) -> Vec<f32> {
    let sum = |of: &[f64], counts: &dyn Fn(usize) -> bool| -> f64 {
        (0..claims.len()).filter(|&other| counts(other)).map(|other| of[other]).sum()
    };
    let against = |odds: &[f64], at: usize| 1.0 + sum(odds, &|other| other != at && claims[at].excludes(claims[other]));
    let odds = Vec::from_iter(claims.iter().map(|claim| f64::from(claim.odds)));
    let needs = Vec::from_iter((0..claims.len()).map(|at| odds[at] / against(&odds, at)));
    let contested = |at: usize| odds[at] / (1.0 + sum(&needs, &|other| claims[at].contests(claims[other])));
    let odds = Vec::from_iter((0..claims.len()).map(contested));
    (0..claims.len()).map(|at| (odds[at] / (odds[at] + against(&odds, at))) as f32).collect()
}

impl Claim {
    fn excludes(&self, other: &Self) -> bool {
        self.place == other.place && (!self.is_many || overlaps(&self.span, &other.span))
    }

    fn contests(&self, other: &Self) -> bool {
        self.place != other.place && overlaps(&self.span, &other.span)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each claim is a slot, a word and its odds.
    fn granted(is_many: bool, claims: &[(usize, usize, f32)]) -> Vec<usize> {
        let claim = |&(place, word, odds)| Claim { place, is_many, span: word..word + 1, odds, threshold: 0.5 };
        let mut numbers = Vec::from_iter(assign(&Vec::from_iter(claims.iter().map(claim))).into_iter().map(|it| it.0));
        numbers.sort_unstable();
        numbers
    }

    #[test]
    fn a_slot_yields_a_word_to_one_that_has_no_other() {
        assert_eq!(granted(false, &[(0, 0, 60.0), (0, 1, 40.0), (1, 0, 50.0)]), [1, 2]);
    }

    #[test]
    fn a_slot_in_doubt_stays_empty_unless_it_takes_many() {
        let claims = [(0, 0, 20.0), (0, 1, 20.0), (0, 2, 0.5)];
        assert!(granted(false, &claims).is_empty());
        assert_eq!(granted(true, &claims), [0, 1]);
    }
}
