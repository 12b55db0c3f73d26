//! The second phase: one call to the model for all that rules left open.

use std::time::{Duration, Instant};

use super::Detector;
use super::evidence::{Evidence, KEPT_SCORES, Segment, Semantics};
use crate::config::IntentId;
use crate::error::Result;
use crate::record::Stage;
use crate::rules::Phrase;
use crate::semantic::{Bonus, Scorer};
use crate::text::Span;

impl Detector {
    /// Scores every segment that wants it. Without a model, each affected phrase says why.
    pub(super) fn add_meaning(&self, mut batch: Vec<&mut Evidence>) -> Result<()> {
        batch.retain(|evidence| self.uses_model(&evidence.query.policy) && wanted(evidence).next().is_some());
        let Err(error) = self.score_all(&mut batch) else { return Ok(()) };
        if !batch.iter().all(|evidence| self.uses_rules(&evidence.query.policy)) {
            return Err(error);
        }
        batch.into_iter().for_each(|evidence| evidence.model_failure = Some(error.to_string()));
        Ok(())
    }

    fn score_all(&self, batch: &mut [&mut Evidence]) -> Result<()> {
        let loaded: Vec<_> = batch.iter().map(|it| self.model.load(it.query.policy.scoring)).collect::<Result<_>>()?;
        let Some((embedder, _)) = loaded.first() else { return Ok(()) };
        let texts: Vec<&str> = batch.iter().flat_map(|it| wanted(it).map(|segment| it.text(segment))).collect();
        let workers = &self.resources().workers;
        let start = Instant::now();
        let mut vectors = embedder.embed(&texts, workers)?.into_iter();
        let share = start.elapsed() / texts.len() as u32;
        let jobs = batch.iter_mut().zip(&loaded).map(|(evidence, (_, scorer))| {
            let own = vectors.by_ref().take(wanted(evidence).count()).collect();
            (evidence, scorer, own)
        });
        workers.map(jobs, |(evidence, scorer, vectors)| self.score(evidence, scorer, vectors, share));
        Ok(())
    }

    /// `embedding` is the time that each of the vectors took.
    fn score(&self, evidence: &mut Evidence, scorer: &Scorer, vectors: Vec<Vec<f32>>, embedding: Duration) {
        let parts = evidence.segments.iter_mut().enumerate().filter(|(_, segment)| segment.wants_meaning);
        for ((number, segment), vector) in parts.zip(vectors) {
            let start = Instant::now();
            let text = &evidence.phrase.typed[segment.span.clone()];
            let is_readable = vector.iter().any(|&value| value != 0.0);
            let bonuses = if is_readable { self.bonuses(&evidence.phrase, &segment.span) } else { Vec::new() };
            let mut scores =
                (evidence.query.policy.scale.confidences)(&scorer.score(&self.model.rows, text, &vector), &bonuses);
            scores.ranked.retain(|score| evidence.query.allows(score.intent));
            let semantics = segment.semantics.insert(Semantics { scores, vector, time: embedding + start.elapsed() });
            if number > 0 {
                semantics.slim(&[]);
            }
        }
        self.place_acts(evidence);
    }

    pub(crate) fn uses_rules(&self, policy: &super::Policy) -> bool {
        policy.stages.iter().any(|&stage| self.rulebook.has(stage))
    }

    pub(super) fn uses_model(&self, policy: &super::Policy) -> bool {
        policy.runs(Stage::Semantic) && !self.model.rows.is_empty()
    }

    pub(super) fn bonuses(&self, phrase: &Phrase, span: &Span) -> Vec<Bonus> {
        let anchored = self.rulebook.anchored(phrase, span).into_iter();
        anchored.map(|intent| (intent, self.catalogue[intent].entry.anchors.bonus)).collect()
    }

    /// In "I loved that photo. Tell me a joke" the command is not the photo's. An intent that
    /// names its speech acts needs one of them in the clause that is most about it.
    fn place_acts(&self, evidence: &mut Evidence) {
        for section in &evidence.sections {
            let Some(singles) = section.splits.first() else { continue };
            for &number in section.splits.iter().flatten().chain([&section.whole]) {
                let segment = &evidence.segments[number];
                let parts = singles.iter().map(|&part| &evidence.segments[part]);
                let parts = parts.filter(|part| segment.clauses.contains(&part.clauses.start));
                let is_misplaced = |&intent: &IntentId| {
                    let acts = &self.catalogue[intent].entry.acts;
                    let scored = parts.clone().filter_map(|part| Some((part.scores()?.of(intent)?.confidence, part)));
                    let home = || scored.max_by(|a, b| a.0.total_cmp(&b.0));
                    !acts.is_empty() && home().is_some_and(|(_, part)| !acts.contains(&part.acts[0]))
                };
                let ranked =
                    segment.scores().filter(|_| segment.clauses.len() > 1).into_iter().flat_map(|it| &it.ranked);
                let misplaced = ranked.take(KEPT_SCORES).map(|score| score.intent).filter(is_misplaced).collect();
                evidence.segments[number].misplaced = misplaced;
            }
        }
    }
}

fn wanted(evidence: &Evidence) -> impl Iterator<Item = &Segment> {
    evidence.segments.iter().filter(|segment| segment.wants_meaning)
}
