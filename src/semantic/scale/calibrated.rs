//! The `calibrated` scale, on which a confidence is the chance that the intent is the right answer.
//!
//! It is a product of two estimates: that the text is in scope at all, and that this is its intent
//! if so. Each is logistic in a few features, with the weights that `intently calibrate` fits.

use super::constants::Scale;
use super::{short_list, weights};
use crate::config::IntentId;
use crate::record::rounded_down;
use crate::semantic::scores::{Bonus, Neighbour, RawScore, RawScores, Score, Scores, bonus_of};
use crate::semantic::shape::Shape;

/// Keeps the logarithm of a score near 0 from swamping the other features.
const SCORE_OFFSET: f64 = 0.05;
/// A counter-example starts to count when its cosine comes this near to the intent's own.
const OBJECTION_REACH: f32 = 0.1;
/// A text that is unrelated to every intent scores about 0. Under this the chance of being in scope falls to 0 with the
/// score, whatever the catalogue's shape says for it.
const RELATED_SCORE: f32 = 0.15;
/// Past this many words, a longer text scores no lower.
const LONG_WORDS: usize = 30;

/// What a matched neighbour adds to the log odds that a clause is in scope.
const NEIGHBOUR_LOG_ODDS: f64 = 0.6;

pub(super) const CALIBRATED: Scale = Scale {
    confidences,
    total: 1.0,
    threshold: 0.5,
    minimum: 0.15,
    margin: 0.08,
    dangerous: 0.6,
    suggested: 0.08,
    suggested_beside_a_match: 0.3,
    checks_objects: true,
    split_allowance: 0.35,
    clause_lead: 0.2,
    second_request: 0.2,
    same_request: 0.4,
    split_gain: 1.0,
    clearly_another: 0.9,
    probably_another: 0.6,
    in_doubt: 0.3,
    reports: super::constants::ReportLimits {
        near_miss: 0.20,
        unrelated: 0.02,
        sure: 0.8,
        drift: 0.15,
        fragile: 0.05,
        margins: [0.0, 0.04, 0.08, 0.12, 0.2, 0.3, 0.4],
    },
};

/// The features of one intent's share, given that the text is in scope.
pub fn share_features(score: f32, shape: &Shape) -> [f64; 2] {
    let log_score = (f64::from(score.max(0.0)) + SCORE_OFFSET).ln();
    // Among many intents scores lie closer together, so the same ratio says more.
    [log_score, log_score * (shape.intents as f64).ln()]
}

/// The names of [`in_scope_features`].
pub const IN_SCOPE_NAMES: [&str; 14] = [
    "constant",
    "score",
    "log score",
    "self-score",
    "objection",
    "tightness",
    "crowding",
    "sparsity",
    "bare",
    "bare × score",
    "log intents",
    "log intents × score",
    "crowding × score",
    "excess length",
];

/// The features of the chance that the text is in scope. `best` is the intent that scores highest.
pub fn in_scope_features(best: &RawScore, raw: &RawScores) -> [f64; 14] {
    let against_best = raw.objections.iter().filter(|it| it.against.is_none_or(|intent| intent == best.intent));
    let objection = Neighbour::nearest(against_best.map(|it| it.example));
    // An example that is being left out may be its intent's only one, at a cosine of -1.
    let objection = objection.map_or(0.0, |it| (it.cosine - best.nearest.cosine.max(0.0) + OBJECTION_REACH).max(0.0));
    let log_intents = (raw.shape.intents as f64).ln();
    [
        1.0,
        best.score.into(),
        share_features(best.score, &raw.shape)[0],
        best.self_score.into(),
        objection.into(),
        raw.shape.tightness.into(),
        // A catalogue on one topic gets stray phrases on that topic, the fewer the more of it that it covers.
        f64::from(raw.shape.crowding) / (1.0 + log_intents),
        raw.shape.sparsity.into(),
        raw.shape.bare.into(),
        (raw.shape.bare * best.score).into(),
        log_intents,
        log_intents * f64::from(best.score),
        (raw.shape.crowding * best.score).into(),
        // A reason or a detail lowers the score of a text that is longer than the examples, and leaves it in scope.
        f64::from(raw.words.min(LONG_WORDS) as f32 / raw.shape.words).ln().max(0.0),
    ]
}

fn in_scope_log_odds(best: &RawScore, raw: &RawScores) -> f64 {
    const OBJECTION: usize = 4;
    let features = in_scope_features(best, raw);
    let usual = dot(&features, &weights::IN_SCOPE);
    // The lists that the other estimate was fitted on have no counter-examples.
    let for_a_list = short_list::log_odds(best, raw) + features[OBJECTION] * weights::IN_SCOPE[OBJECTION];
    usual + short_list::share(&raw.shape) * (for_a_list - usual)
}

/// An anchor's bonus is added to the raw score, so it counts most where the text is in doubt.
fn confidences(raw: &RawScores, bonuses: &[Bonus], allows: &dyn Fn(IntentId) -> bool) -> Scores {
    let with_bonus =
        |it: &RawScore| RawScore { score: it.score + bonus_of(it.intent, bonuses).unwrap_or(0.0) as f32, ..*it };
    let mut ranked: Vec<(RawScore, f32)> = raw.intents.iter().map(|it| (with_bonus(it), it.score)).collect();
    ranked.sort_unstable_by(|(a, _), (b, _)| b.score.total_cmp(&a.score).then(a.intent.cmp(&b.intent)));

    let log_odds = ranked.first().filter(|_| raw.is_readable).map(|(best, _)| in_scope_log_odds(best, raw));
    let related = ranked.first().map_or(0.0, |(best, _)| f64::from(best.score / RELATED_SCORE).clamp(0.0, 1.0));
    let in_scope = |prior: f64| log_odds.map_or(0.0, |log_odds| related * logistic(log_odds + prior));
    let [alone, beside_a_match] = [0.0, NEIGHBOUR_LOG_ODDS].map(in_scope);
    let odds: Vec<f64> =
        ranked.iter().map(|(it, _)| dot(&share_features(it.score, &raw.shape), &weights::SHARE).exp()).collect();
    let total: f64 = odds.iter().sum();
    // Rounding down keeps the sum of the confidences within 1.
    let score = |((it, without_bonus), odds): (&(RawScore, f32), &f64)| Score {
        intent: it.intent,
        confidence: rounded_down(alone * odds / total),
        beside_a_match: rounded_down(beside_a_match * odds / total),
        if_chosen: if raw.is_readable { odds / total } else { 0.0 },
        raw: *without_bonus,
        nearest: it.nearest,
    };
    let mut allowed: Vec<Score> = ranked.iter().zip(&odds).map(score).filter(|it| allows(it.intent)).collect();
    let share = allowed.iter().map(|it| it.if_chosen).sum::<f64>().max(f64::MIN_POSITIVE);
    allowed.iter_mut().for_each(|it| it.if_chosen = rounded_down(it.if_chosen / share));
    Scores::new(allowed, bonuses, &raw.objections)
}

pub fn dot(features: &[f64], weights: &[f64]) -> f64 {
    features.iter().zip(weights).map(|(feature, weight)| feature * weight).sum()
}

fn logistic(log_odds: f64) -> f64 {
    (1.0 + (-log_odds).exp()).recip()
}
