//! The scale of `nearest`, on which a confidence is a cosine.

use super::constants::Scale;
use crate::config::IntentId;
use crate::record::rounded;
use crate::semantic::scores::{Bonus, RawScore, RawScores, Score, Scores, bonus_of};

pub(super) const NEAREST: Scale = Scale {
    confidences,
    total: f64::INFINITY,
    threshold: 0.5,
    minimum: 0.45,
    margin: 0.08,
    dangerous: 0.6,
    suggested: 0.4,
    suggested_beside_a_match: 0.45,
    checks_objects: false,
    split_allowance: 0.2,
    clause_lead: 0.1,
    second_request: 0.1,
    same_request: 1.0,
    split_gain: 0.0,
    clearly_another: 0.8,
    probably_another: 0.6,
    in_doubt: 0.15,
    reports: super::constants::ReportLimits {
        near_miss: 0.10,
        unrelated: 0.30,
        sure: 0.8,
        drift: 0.05,
        fragile: 0.02,
        margins: [0.0, 0.02, 0.04, 0.06, 0.08, 0.12, 0.16],
    },
};

/// Each intent's confidence depends on its own cosine alone, and an anchor's bonus is added to it.
fn confidences(raw: &RawScores, bonuses: &[Bonus], allows: &dyn Fn(IntentId) -> bool) -> Scores {
    let score = |&RawScore { intent, score, nearest, .. }: &RawScore| {
        let confidence = f64::from(score.clamp(0.0, 1.0)) + bonus_of(intent, bonuses).unwrap_or(0.0);
        let confidence = rounded(confidence.min(1.0));
        Score { intent, confidence, beside_a_match: confidence, if_chosen: confidence, raw: score, nearest }
    };
    let mut ranked: Vec<Score> = raw.intents.iter().filter(|it| allows(it.intent)).map(score).collect();
    ranked.sort_unstable_by(|a, b| b.confidence.total_cmp(&a.confidence).then(a.intent.cmp(&b.intent)));
    let unclaimed = 1.0 - ranked.first().map_or(0.0, |best| best.confidence);
    Scores { unclaimed, allows_for_objections: false, ..Scores::new(ranked, bonuses, &raw.objections) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cosine_is_clamped_and_given_its_bonus() {
        for (score, bonus, expected) in
            [(0.6, None, 0.6), (-0.2, None, 0.0), (0.6, Some(0.05), 0.65), (1.0, Some(0.05), 1.0)]
        {
            let intents = vec![RawScore { intent: 0, score, ..RawScore::default() }];
            let bonuses = Vec::from_iter(bonus.map(|bonus| (0, bonus)));
            let scores = confidences(&RawScores { intents, ..RawScores::default() }, &bonuses, &|_| true);
            assert_eq!(scores.ranked[0].confidence, expected, "{score} with {bonus:?}");
        }
    }
}
