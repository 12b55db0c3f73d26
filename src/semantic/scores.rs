//! What the semantic stage says about one text.

use super::Rows;
use crate::config::IntentId;
use crate::record::rounded;

/// A counter-example less alike than this says nothing about the text.
const VETO_COSINE: f32 = 0.5;

/// A row, and its cosine to the text.
#[derive(Clone, Copy, Debug)]
pub struct Neighbour {
    pub row: u32,
    pub cosine: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Score {
    pub intent: IntentId,
    /// With any anchor's bonus.
    pub confidence: f64,
    /// The intent's nearest example.
    pub nearest: Neighbour,
}

#[derive(Clone, Debug)]
pub struct Scores {
    /// Every intent that has examples, best first.
    pub ranked: Vec<Score>,
    pub bonuses: Vec<(IntentId, f64)>,
    /// What is near enough to veto one intent, or, being out of scope, any.
    objections: Vec<(Option<IntentId>, Neighbour)>,
}

impl Scores {
    /// Without `confidences`, an intent scores its nearest example's cosine.
    pub(super) fn new(
        rows: &Rows,
        cosines: &[f32],
        confidences: Option<Vec<f32>>,
        bonuses: &[(IntentId, f64)],
        without: Option<usize>,
    ) -> Self {
        let neighbour =
            |row: usize| Neighbour { row: row as u32, cosine: if Some(row) == without { -1.0 } else { cosines[row] } };
        let nearest = |rows: std::ops::Range<usize>| rows.map(neighbour).reduce(nearer);
        let score = |(number, column): (usize, &super::rows::Column)| {
            let nearest = nearest(column.examples.clone())?;
            let plain = confidences.as_ref().map_or(nearest.cosine.max(0.0), |confidences| confidences[number]);
            let bonus = bonuses.iter().find(|(intent, _)| *intent == column.intent).map_or(0.0, |&(_, bonus)| bonus);
            Some(Score { intent: column.intent, confidence: rounded((f64::from(plain) + bonus).min(1.0)), nearest })
        };
        let mut ranked: Vec<Score> = rows.columns.iter().enumerate().filter_map(score).collect();
        ranked.sort_unstable_by(|a, b| b.confidence.total_cmp(&a.confidence).then(a.intent.cmp(&b.intent)));
        let counters = rows.counters.iter().map(|&(row, intent)| (Some(intent), neighbour(row)));
        let objections = counters.chain(nearest(rows.out_of_scope.clone()).map(|nearest| (None, nearest)));
        let objections = objections.filter(|(_, neighbour)| neighbour.cosine >= VETO_COSINE).collect();
        Self { ranked, bonuses: bonuses.to_vec(), objections }
    }

    pub fn of(&self, intent: IntentId) -> Option<&Score> {
        self.ranked.iter().find(|score| score.intent == intent)
    }

    /// The counter-example or out-of-scope example that is nearer than all the intent's own.
    pub fn veto(&self, intent: IntentId) -> Option<Neighbour> {
        let relevant = self.objections.iter().filter(|(against, _)| against.is_none_or(|against| against == intent));
        let objection = relevant.map(|&(_, neighbour)| neighbour).reduce(nearer)?;
        self.of(intent).is_none_or(|own| objection.cosine > own.nearest.cosine).then_some(objection)
    }
}

fn nearer(first: Neighbour, second: Neighbour) -> Neighbour {
    if second.cosine > first.cosine { second } else { first }
}
