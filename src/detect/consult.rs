//! The last phase: puts doubtful segments to the language model.

use std::time::Instant;

use super::Detector;
use super::decide::Reading;
use super::evidence::Evidence;
use super::judge::{Pick, Reason, Verdict};
use super::policy::Thresholds;
use crate::llm::Offer;
use crate::record::{Stage, rounded};

const OFFERED: usize = 5;
const EXAMPLES_SHOWN: usize = 3;

impl Detector {
    /// Changes the verdicts that the LLM decides. Gives a warning for each failure.
    pub(super) fn consult(
        &self,
        evidence: &Evidence,
        thresholds: &Thresholds,
        readings: &mut [Reading<'_>],
    ) -> Vec<String> {
        let Some(llm) = self.engine.llm.as_ref().filter(|_| evidence.query.policy.runs(Stage::Llm)) else {
            return Vec::new();
        };
        let mut warnings = Vec::new();
        for reading in readings.iter_mut().filter(|reading| !reading.forbids) {
            let picks = self.in_doubt(reading, thresholds);
            if picks.iter().all(|pick| self.engine.catalogue[pick.intent].dangerous) {
                continue;
            }
            let offers: Vec<Offer<'_>> = picks.iter().map(|pick| self.offer(pick, reading, evidence)).collect();
            let start = Instant::now();
            let answer = llm.choose(evidence.text(reading.segment), &offers);
            reading.consulted = Some(start.elapsed());
            match answer.map(|choice| choice.map(|at| picks[at])) {
                // A dangerous intent is offered all the same, or its text would go to a harmless one.
                Ok(Some(pick)) if self.engine.catalogue[pick.intent].dangerous => {}
                Ok(Some(pick)) => reading.verdict = Verdict::Matches(vec![Pick { stage: Stage::Llm, ..pick }]),
                Ok(None) => reading.verdict = Verdict::Nothing(Reason::Declined),
                Err(cause) => warnings.push(format!("the LLM gave no answer: {cause}")),
            }
        }
        warnings.dedup();
        warnings
    }

    /// The candidates to offer, or none if the verdict is clear.
    fn in_doubt<'a>(&self, reading: &Reading<'a>, thresholds: &Thresholds) -> Vec<Pick<'a>> {
        let ranked = reading.segment.scores().into_iter().flat_map(|scores| &scores.ranked);
        let open = ranked
            .filter(|score| reading.segment.block(score.intent, &self.engine.catalogue).is_none())
            .map(Pick::from);
        let came_close =
            |pick: Pick<'_>| rounded(thresholds.of(pick.intent) - pick.confidence) < self.policy().scale.in_doubt;
        let mut picks = match &reading.verdict {
            Verdict::Rivals(rivals) => rivals.clone(),
            Verdict::Nothing(_) if open.clone().take(OFFERED).any(came_close) => Vec::new(),
            _ => return Vec::new(),
        };
        let others: Vec<_> =
            open.filter(|other| picks.iter().all(|it| it.intent != other.intent)).take(OFFERED).collect();
        picks.extend(others);
        picks.truncate(OFFERED);
        picks
    }

    fn offer(&self, pick: &Pick<'_>, reading: &Reading<'_>, evidence: &Evidence) -> Offer<'_> {
        let intent = &self.engine.catalogue[pick.intent];
        let mut examples =
            match reading.segment.semantics.as_ref().zip(self.engine.model.loaded(evidence.query.policy.scoring)) {
                Some((semantics, (_, scorer))) => {
                    scorer.examples_by_likeness(&self.engine.model.rows, pick.intent, &semantics.embedding)
                }
                None => intent.entry.examples.iter().map(String::as_str).collect(),
            };
        examples.truncate(EXAMPLES_SHOWN);
        Offer { name: &intent.name, description: intent.description.as_deref(), examples }
    }
}
