//! A phrase whose evidence is kept, so that the real decision can be replayed on it.

use super::labels;
use super::phrases::Entry;
use super::slot_labels::SlotLabel;
use crate::config::IntentId;
use crate::detect::{Decision, Detector, Evidence, KEPT_SCORES, Request, Thresholds, candidates};
use crate::error::{CommandError, Error, Result, UsageError};
use crate::progress::Task;
use crate::record::{Outcome, Stage};
use crate::semantic::Score;

/// Phrases scored between two reports of progress.
const STEP: usize = 512;
const MAX_PROBLEMS: usize = 20;

pub struct Trial {
    pub evidence: Evidence,
    /// Sorted. Empty for a phrase of no intent, and absent for one without a label.
    pub expected: Option<Vec<IntentId>>,
    pub slots: Option<SlotLabel>,
}

impl Trial {
    /// A trial for each entry. A label that the project lacks is an error.
    pub fn run(detector: &Detector, entries: &[&Entry]) -> Result<Vec<Self>> {
        let mut expected = Vec::new();
        let mut problems = Vec::new();
        let mut seen = Vec::new();
        for entry in entries {
            let label = entry.label.as_ref().map(|names| labels::resolve(names, detector.catalogue())).transpose();
            let refusal = || detector.refusal(&entry.request());
            match label.and_then(|label| refusal().map_or(Ok(label), Err)) {
                Ok(label) => expected.push(label),
                Err(cause) if seen.contains(&cause) || problems.len() == MAX_PROBLEMS => {}
                Err(cause) => {
                    problems.push(entry.problem(cause.to_string()));
                    seen.push(cause);
                }
            }
        }
        if !problems.is_empty() {
            return Err(Error::Invalid(problems));
        }
        let requests: Vec<Request> = entries.iter().map(|entry| entry.request()).collect();
        let trial = |number: usize, gathered: Result<Evidence, UsageError>| {
            let expected = expected[number].clone();
            let evidence = trimmed(detector, gathered.ok()?, expected.as_deref().unwrap_or_default());
            Some(Self { evidence, expected, slots: entries[number].slots.clone() })
        };
        Ok(gather(detector, &requests, trial)?.into_iter().flatten().collect())
    }

    /// A trial for each example, scored as if it were not one. An intent's only example has none.
    pub fn leave_one_out(detector: &Detector) -> Result<Vec<Self>> {
        let trial = |(evidence, intent): (Evidence, Option<IntentId>)| Self {
            evidence,
            expected: Some(Vec::from_iter(intent)),
            slots: None,
        };
        Ok(detector.leave_one_out()?.into_iter().map(trial).collect())
    }

    pub fn text(&self) -> &str {
        &self.evidence.phrase.typed
    }

    /// The whole phrase's scores by meaning, best first.
    pub fn ranked(&self) -> &[Score] {
        self.evidence.segments.first().map_or(&[], |whole| whole.ranked())
    }

    /// An intent's best confidence by meaning, in any segment.
    pub fn confidence(&self, intent: IntentId) -> Option<f64> {
        let scores = self.evidence.segments.iter().filter_map(|segment| segment.scores()?.of(intent));
        scores.map(|score| score.confidence).reduce(f64::max)
    }

    /// The first candidate's confidence, and whether it is the label. None unless the label is one intent or none.
    pub fn first_candidate(&self) -> Option<(f64, bool)> {
        let expected = self.expected.as_ref().filter(|expected| expected.len() <= 1)?;
        let first = candidates(&self.evidence, 1).pop();
        Some(first.map_or((0.0, false), |first| (first.confidence, *expected == [first.intent])))
    }

    pub fn is_out_of_scope(&self) -> bool {
        self.expected.as_ref().is_some_and(Vec::is_empty)
    }

    /// `proposed` stands in for the detector's thresholds, but not for those of another profile.
    pub fn decide(&self, detector: &Detector, proposed: &Thresholds) -> Decision<'_> {
        let policy = &*self.evidence.query.policy;
        let has_own_profile = !std::ptr::eq(policy, detector.policy());
        detector.decide(&self.evidence, if has_own_profile { &policy.thresholds } else { proposed })
    }

    /// Whether the set of matched intents is exactly the label's.
    pub fn is_right(&self, decision: &Decision<'_>) -> bool {
        self.expected.as_ref().is_some_and(|expected| decision.matches_exactly(expected))
    }

    /// How far the scores are from another result. The nearer, the more a label teaches.
    pub fn certainty(&self, detector: &Detector) -> f64 {
        let thresholds = &detector.policy().thresholds;
        let decision = self.decide(detector, thresholds);
        let by_rule = decision.matches.first().filter(|(pick, _)| pick.stage != Stage::Semantic);
        let ranked = self.ranked();
        match (decision.outcome(), by_rule, ranked.first()) {
            (Outcome::Ambiguous, ..) => 0.0,
            (_, Some((pick, _)), _) => pick.confidence - thresholds.general.min(pick.confidence),
            (outcome, _, Some(best)) => {
                let rival = ranked.get(1).filter(|_| outcome == Outcome::Match);
                let lead = rival.map_or(1.0, |rival| best.confidence - rival.confidence);
                (best.confidence - thresholds.of(best.intent)).abs().min(lead)
            }
            _ => 1.0,
        }
    }
}

/// What `keep` makes of each request's evidence, given its number. Only a few are held at once.
pub fn gather<T>(
    detector: &Detector,
    requests: &[Request],
    keep: impl Fn(usize, Result<Evidence, UsageError>) -> T,
) -> Result<Vec<T>> {
    let mut all = Vec::with_capacity(requests.len());
    for step in requests.chunks(STEP) {
        for mut gathered in detector.gather(step)? {
            // A report must not pass on the rules alone.
            if let Some(failure) = gathered.as_mut().ok().and_then(|evidence| evidence.model_failure.take()) {
                return Err(CommandError::ModelUnavailable(failure).into());
            }
            all.push(keep(all.len(), gathered));
        }
        detector.resources().progress.report(Task::Score, all.len(), requests.len());
    }
    Ok(all)
}

/// Only what deciding again needs: the best scores, and those of the `expected` intents.
fn trimmed(detector: &Detector, mut evidence: Evidence, expected: &[IntentId]) -> Evidence {
    for semantics in evidence.segments.iter_mut().flat_map(|segment| &mut segment.semantics) {
        semantics.scores.keep(KEPT_SCORES, expected);
        // The LLM is shown the examples that are nearest to it.
        if !detector.uses_llm() {
            semantics.embedding = Default::default();
        }
    }
    evidence
}
