//! One segment's verdict, from the evidence of all the stages.

use super::evidence::{Block, Evidence, Segment, StageResult};
use super::policy::Thresholds;
use crate::config::{Catalogue, IntentId};
use crate::record::{Stage, rounded};
use crate::rules::Hit;
use crate::semantic::Score;

/// A user is asked to choose among at most this many.
pub const MAX_OPTIONS: usize = 3;

/// An intent, as one stage found it.
#[derive(Clone, Copy)]
pub struct Pick<'a> {
    pub intent: IntentId,
    pub stage: Stage,
    pub confidence: f64,
    pub hit: Option<&'a Hit>,
}

impl<'a> From<&'a Hit> for Pick<'a> {
    fn from(hit: &'a Hit) -> Self {
        Self { intent: hit.intent, stage: hit.stage, confidence: hit.confidence, hit: Some(hit) }
    }
}

impl From<&Score> for Pick<'_> {
    fn from(score: &Score) -> Self {
        Self { intent: score.intent, stage: Stage::Semantic, confidence: score.confidence, hit: None }
    }
}

#[derive(Clone)]
pub enum Verdict<'a> {
    /// Never empty, and best first. Only the vectors stage finds more than one.
    Matches(Vec<Pick<'a>>),
    /// Two or more, best first.
    Rivals(Vec<Pick<'a>>),
    Nothing(Reason<'a>),
}

/// Why there is no match, with the intent that came closest.
#[derive(Clone, Copy)]
pub enum Reason<'a> {
    Empty,
    OutOfScope,
    NoRule,
    ModelUnavailable,
    BelowMinimum(Pick<'a>),
    BelowThreshold(Pick<'a>),
    Vetoed(Pick<'a>),
    RuledOut(Pick<'a>),
    TooClose,
    Negated,
    Declined,
}

impl Reason<'_> {
    pub fn name(self) -> &'static str {
        match self {
            Self::Empty => "empty",
            Self::OutOfScope => "out_of_scope",
            Self::NoRule => "no_rule",
            Self::ModelUnavailable => "model_unavailable",
            Self::BelowMinimum(_) => "below_minimum",
            Self::BelowThreshold(_) => "below_threshold",
            Self::Vetoed(_) => "vetoed",
            Self::RuledOut(_) => "ruled_out",
            Self::TooClose => "too_close",
            Self::Negated => "negated",
            Self::Declined => "llm_declined",
        }
    }
}

impl<'a> Verdict<'a> {
    pub fn picks(&self) -> &[Pick<'a>] {
        match self {
            Self::Matches(picks) | Self::Rivals(picks) => picks,
            Self::Nothing(_) => &[],
        }
    }

    fn of(mut picks: Vec<Pick<'a>>, tied: bool) -> Self {
        if tied && picks.len() > 1 {
            picks.truncate(MAX_OPTIONS);
            return Self::Rivals(picks);
        }
        Self::Matches(picks)
    }
}

pub struct Judge<'a, 'b> {
    pub catalogue: &'b Catalogue,
    pub thresholds: &'b Thresholds,
    pub evidence: &'a Evidence,
}

impl<'a> Judge<'a, '_> {
    pub fn verdict(&self, segment: &'a Segment) -> Verdict<'a> {
        if let Some(StageResult { finding, .. }) = segment.settling() {
            return match finding.leaders() {
                [] => Verdict::Nothing(Reason::OutOfScope),
                leaders => Verdict::of(leaders.iter().map(Pick::from).collect(), finding.tied),
            };
        }
        let options = self.by_meaning(segment);
        if options.len() == 1 {
            return Verdict::Matches(options);
        }
        let mut weak = self.weak_verdicts(segment).into_iter();
        if options.is_empty() {
            return weak.next().unwrap_or_else(|| Verdict::Nothing(self.reason(segment)));
        }
        let resolves = |verdict: Verdict<'a>| {
            let mut named = verdict.picks().to_vec();
            named.retain(|pick| options.iter().any(|option| option.intent == pick.intent));
            (named.len() == 1).then_some(Verdict::Matches(named))
        };
        weak.find_map(resolves).unwrap_or(Verdict::Rivals(options))
    }

    /// The best intent at or above its threshold, and any others that are within the margin.
    fn by_meaning(&self, segment: &Segment) -> Vec<Pick<'a>> {
        let ranked = segment.scores().into_iter().flat_map(|scores| &scores.ranked);
        // At 0 the model could not read the text, whatever the thresholds allow.
        let mut passing = ranked
            .take_while(|score| score.confidence >= self.thresholds.minimum && score.confidence > 0.0)
            .filter(|score| score.confidence >= self.thresholds.of(score.intent))
            .filter(|score| segment.block(score.intent, self.catalogue).is_none());
        let Some(best) = passing.next() else { return Vec::new() };
        let close = passing.take_while(|score| rounded(best.confidence - score.confidence) < self.thresholds.margin);
        std::iter::once(best).chain(close).take(MAX_OPTIONS).map(Pick::from).collect()
    }

    /// What each rule stage would answer, the most trusted first.
    fn weak_verdicts(&self, segment: &'a Segment) -> Vec<Verdict<'a>> {
        let stands = |hit: &&Hit| {
            self.thresholds.for_hit(hit.intent).is_none_or(|threshold| hit.confidence >= threshold)
                && segment.block(hit.intent, self.catalogue).is_none()
        };
        let standing = |search: &'a StageResult| {
            let picks: Vec<Pick<'a>> = search.finding.leaders().iter().filter(stands).map(Pick::from).collect();
            (!picks.is_empty()).then(|| Verdict::of(picks, search.finding.tied))
        };
        let mut verdicts: Vec<Verdict<'a>> = segment.results.iter().filter_map(standing).collect();
        let fuzzy = verdicts.pop_if(|verdict| verdict.picks()[0].stage == Stage::Fuzzy);
        let confidence = |it: &Verdict<'_>| it.picks().iter().map(|pick| pick.confidence).fold(0.0, f64::max);
        let explained = |it: &Verdict<'_>| it.picks().iter().filter_map(|pick| Some(pick.hit?.explained)).max();
        verdicts.sort_by(|a, b| confidence(b).total_cmp(&confidence(a)));
        if let Some(fuzzy) = fuzzy {
            let leads = verdicts.first().is_none_or(|best| explained(&fuzzy) > explained(best));
            verdicts.insert(if leads { 0 } else { verdicts.len() }, fuzzy);
        }
        verdicts
    }

    fn reason(&self, segment: &'a Segment) -> Reason<'a> {
        if self.evidence.model_failure.is_some() {
            return Reason::ModelUnavailable;
        }
        let hit = segment.results.iter().find_map(|search| search.finding.leaders().first()).map(Pick::from);
        let scored = segment.scores().and_then(|scores| scores.ranked.first()).map(Pick::from);
        let Some(best) = hit.or(scored) else { return Reason::NoRule };
        let reaches = match best.hit {
            Some(_) => self.thresholds.for_hit(best.intent).is_none_or(|threshold| best.confidence >= threshold),
            None => best.confidence >= self.thresholds.of(best.intent),
        };
        match segment.block(best.intent, self.catalogue) {
            Some(Block::Veto(_) | Block::CounterExample) if reaches => Reason::Vetoed(best),
            Some(Block::Unless(_) | Block::Act) if reaches => Reason::RuledOut(best),
            _ if best.confidence < self.thresholds.minimum => Reason::BelowMinimum(best),
            _ => Reason::BelowThreshold(best),
        }
    }
}
