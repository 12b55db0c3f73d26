//! What the semantic stage says about one text: first as raw scores, then as confidences.

use super::shape::Shape;
use crate::config::IntentId;

/// A counter-example less alike than this says nothing about the text.
const VETO_COSINE: f32 = 0.5;

/// What a paste counts for, beside the instruction that it goes with.
const PASTE_WEIGHT: f32 = 0.7;
/// What the clause that asks counts for, beside the whole of a long text.
const REQUEST_SHARE: f32 = 0.5;

/// A row, and its cosine to the text.
#[derive(Clone, Copy, Debug, Default)]
pub struct Neighbour {
    pub row: u32,
    pub cosine: f32,
}

impl Neighbour {
    /// Of equals, the first.
    pub fn nearest(all: impl Iterator<Item = Self>) -> Option<Self> {
        all.reduce(|best, next| if next.cosine > best.cosine { next } else { best })
    }
}

/// A counter-example of one intent or, being out of scope, of all.
#[derive(Clone, Copy, Debug)]
pub struct Objection {
    pub against: Option<IntentId>,
    pub example: Neighbour,
}

/// An intent that has an anchor in the text, with that anchor's bonus.
pub type Bonus = (IntentId, f64);

pub fn bonus_of(intent: IntentId, bonuses: &[Bonus]) -> Option<f64> {
    bonuses.iter().find(|(anchored, _)| *anchored == intent).map(|&(_, bonus)| bonus)
}

/// A scorer's output. Only a [`Scale`](super::Scale) gives the numbers a meaning.
#[derive(Clone, Debug, Default)]
pub struct RawScores {
    /// Every intent that has examples.
    pub intents: Vec<RawScore>,
    pub objections: Vec<Objection>,
    pub shape: Shape,
    /// In a short list of tools, how much the text has of the description of the intent that the scorer put first.
    pub coverage: Option<f32>,
    /// The length of the text.
    pub words: usize,
    /// If not, every score is 0.
    pub is_readable: bool,
}

impl RawScores {
    pub fn best(&self) -> f32 {
        self.intents.iter().map(|it| it.score).fold(0.0, f32::max)
    }

    /// With the scores of the text's request mixed in.
    pub fn drawn_to(mut self, request: Self) -> Self {
        for (own, asked) in self.intents.iter_mut().zip(request.intents) {
            own.score += REQUEST_SHARE * (asked.score - own.score);
        }
        self
    }

    /// A paste adds to each intent's score at most what the instruction gave it, so it can tell "review
    /// this" of code from that of prose, but gives no match of its own. Unless `may_stand_in`, that
    /// holds even where there is no instruction.
    pub fn informed_by(mut self, paste: Self, may_stand_in: bool) -> Self {
        if may_stand_in && !self.is_readable {
            return paste;
        }
        for (own, pasted) in self.intents.iter_mut().zip(paste.intents) {
            own.score += (PASTE_WEIGHT * pasted.score).min(own.score).max(0.0);
        }
        self
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct RawScore {
    pub intent: IntentId,
    pub score: f32,
    /// The intent's nearest example.
    pub nearest: Neighbour,
    /// What the regression gives the intent's own examples, each left out.
    pub self_score: f32,
}

#[derive(Clone, Debug)]
pub struct Scores {
    /// Best first.
    pub ranked: Vec<Score>,
    pub bonuses: Vec<Bonus>,
    /// The confidence that is left for "none of these".
    pub unclaimed: f64,
    /// Those that are near enough to veto.
    pub(super) objections: Vec<Objection>,
    /// Whether an objection has already lowered the confidences, so that it need not veto too.
    pub(super) allows_for_objections: bool,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Score {
    pub intent: IntentId,
    /// With any anchor's bonus.
    pub confidence: f64,
    /// The confidence once a neighbouring clause has matched, which makes a request here likelier.
    pub beside_a_match: f64,
    /// The confidence if the text is known to be one of the ranked intents.
    pub if_chosen: f64,
    /// The scorer's own number, without any bonus.
    pub raw: f32,
    /// The intent's nearest example.
    pub nearest: Neighbour,
}

impl Scores {
    /// `ranked` must be in order.
    pub fn new(ranked: Vec<Score>, bonuses: &[Bonus], objections: &[Objection]) -> Self {
        let objections = objections.iter().filter(|it| it.example.cosine >= VETO_COSINE).copied().collect();
        let unclaimed = 1.0 - ranked.iter().map(|score| score.confidence).sum::<f64>();
        Self { ranked, bonuses: bonuses.to_vec(), unclaimed, objections, allows_for_objections: true }
    }

    /// Drops all but the `best` scores and those of `kept`, to save memory.
    pub fn keep(&mut self, best: usize, kept: &[IntentId]) {
        let wanted =
            self.ranked.iter().enumerate().filter(|(rank, score)| *rank < best || kept.contains(&score.intent));
        self.ranked = wanted.map(|(_, score)| *score).collect();
    }

    pub fn raw_with_bonus(&self, score: &Score) -> f32 {
        score.raw + bonus_of(score.intent, &self.bonuses).unwrap_or(0.0) as f32
    }

    pub fn of(&self, intent: IntentId) -> Option<&Score> {
        self.ranked.iter().find(|score| score.intent == intent)
    }

    /// The objection that rules the intent out. If the text is sure to be in scope, none rules out a scored intent.
    pub fn veto(&self, intent: IntentId, is_in_scope: bool) -> Option<Neighbour> {
        let is_spared = (self.allows_for_objections || is_in_scope) && self.of(intent).is_some();
        self.nearer_objection(intent).filter(|_| !is_spared)
    }

    /// The counter-example or out-of-scope example that is nearer than all the intent's own.
    pub fn nearer_objection(&self, intent: IntentId) -> Option<Neighbour> {
        let relevant = self.objections.iter().filter(|it| it.against.is_none_or(|against| against == intent));
        let objection = Neighbour::nearest(relevant.map(|it| it.example))?;
        self.of(intent).is_none_or(|own| objection.cosine > own.nearest.cosine).then_some(objection)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_objection_vetoes_only_if_it_is_near_nearer_and_against_that_intent() {
        // The cosine of the intent's own example, the objection's cosine, and whom it is against.
        let cases = [
            (0.6, 0.7, None, true),
            (0.6, 0.7, Some(0), true),
            (0.6, 0.7, Some(1), false),
            (0.8, 0.7, None, false),
            (0.3, 0.4, None, false),
        ];
        for (own, cosine, against, vetoes) in cases {
            let score =
                Score { intent: 0, confidence: 0.9, nearest: Neighbour { row: 0, cosine: own }, ..Score::default() };
            let objection = Objection { against, example: Neighbour { row: 1, cosine } };
            let scores = Scores::new(vec![score], &[], &[objection]);
            assert_eq!(scores.nearer_objection(0).is_some(), vetoes, "{own} against {objection:?}");
        }
    }
}
