//! Each stage's evidence, for `--explain`.

use std::time::Duration;

use super::why::{blocked, why};
use crate::config::{IntentId, non_empty};
use crate::detect::decide::{Decision, Reading};
use crate::detect::engine::Engine;
use crate::detect::evidence::{Evidence, Segment};
use crate::record::{ClauseExplanation, Explanation, IntentScore, RuleScore, Stage, StageExplanation, rounded};
use crate::rules::Hit;
use crate::semantic::{Score, bonus_of};
use crate::text::code_points;

/// `top` is the number of intents to show for each stage.
pub fn explanation(engine: &Engine, evidence: &Evidence, decision: &Decision<'_>, top: usize) -> Explanation {
    let flag_names = engine.project.rules.intent_flags.keys().cloned();
    let rule = |&(intent, score): &(IntentId, u32)| RuleScore { name: engine.catalogue[intent].name.clone(), score };
    let clause = |segment: &Segment| {
        let reading = decision.readings.iter().find(|reading| std::ptr::eq(reading.segment, segment));
        SegmentView { engine, evidence, segment }.explanation(reading, top)
    };
    Explanation {
        flags: flag_names.zip(evidence.flags.0.iter().map(|&(value, _)| value)).collect(),
        rules: evidence.rules.iter().map(rule).collect(),
        clauses: evidence.segments.iter().map(clause).collect(),
        why: why(engine, evidence, decision),
    }
}

struct SegmentView<'a> {
    engine: &'a Engine,
    evidence: &'a Evidence,
    segment: &'a Segment,
}

impl SegmentView<'_> {
    /// `reading` is absent if the result was not taken from this segment.
    fn explanation(&self, reading: Option<&Reading<'_>>, top: usize) -> ClauseExplanation {
        let mut stages = Vec::new();
        let mut add = |stage: Stage, time: Duration, scores: Vec<IntentScore>| {
            stages.push(StageExplanation { stage, milliseconds: rounded(time.as_secs_f64() * 1e3), scores });
        };
        for result in &self.segment.results {
            add(result.stage, result.time, result.finding.hits.iter().take(top).map(|hit| self.hit(hit)).collect());
        }
        if let Some(semantics) = &self.segment.semantics {
            let best = semantics.scores.ranked.iter().take(top);
            add(Stage::Semantic, semantics.time, best.map(|score| self.score(score)).collect());
        }
        if let Some(Reading { verdict, llm_time: Some(time), .. }) = reading {
            let chosen = verdict.picks().iter().filter(|pick| pick.stage == Stage::Llm);
            add(Stage::Llm, *time, chosen.map(|pick| self.plain(pick.intent, pick.confidence)).collect());
        }
        stages.sort_by_key(|stage| stage.stage);
        let clauses = self.evidence.clauses(self.segment);
        ClauseExplanation {
            text: self.evidence.text(self.segment).to_owned(),
            span: code_points(&self.evidence.phrase.typed, &self.segment.span),
            read_as: self.segment.semantics.as_ref().and_then(|semantics| semantics.read_as.clone()),
            acts: self.segment.acts.clone(),
            prohibition: reading.is_some() && self.segment.is_forbidden && !clauses[0].is_retracted,
            retracted: self.segment.is_forbidden && clauses[0].is_retracted,
            content: clauses
                .iter()
                .find_map(|it| Some(self.evidence.phrase.typed[it.content.as_ref()?.span.clone()].to_owned())),
            used: reading.is_some(),
            stages,
        }
    }

    fn plain(&self, intent: IntentId, confidence: f64) -> IntentScore {
        let causes = self.segment.mentions.iter().filter(|it| it.intent == intent).map(|it| it.cause);
        let cause = causes.max();
        let blocked = blocked(self.engine, self.evidence, intent, self.segment).filter(|_| !self.segment.is_settled());
        IntentScore {
            name: self.engine.catalogue[intent].name.clone(),
            confidence,
            blocked: blocked.or(cause.map(|it| it.explanation().to_owned())),
            ruling: cause.map(|it| it.ruling()),
            ..IntentScore::default()
        }
    }

    fn hit(&self, hit: &Hit) -> IntentScore {
        IntentScore {
            threshold: (!self.segment.is_settled()).then(|| self.evidence.query.policy.thresholds.of(hit.intent)),
            keyword: non_empty(&hit.keyword),
            raw: hit.unweighed,
            explains: (hit.stage != Stage::Exact)
                .then(|| [hit.explained, self.evidence.phrase.content_words(&self.segment.span).count()]),
            ..self.plain(hit.intent, hit.confidence)
        }
    }

    fn score(&self, score: &Score) -> IntentScore {
        IntentScore {
            threshold: (!self.evidence.query.choose).then(|| self.evidence.query.policy.thresholds.of(score.intent)),
            bonus: self.segment.scores().and_then(|scores| bonus_of(score.intent, &scores.bonuses)),
            raw: Some(rounded(score.raw.into())),
            nearest: Some(self.engine.model.rows.texts[score.nearest.row as usize].clone()),
            cosine: Some(rounded(score.nearest.cosine.into())),
            ..self.plain(score.intent, self.evidence.query.shown(score))
        }
    }
}
