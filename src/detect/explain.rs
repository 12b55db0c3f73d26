//! The evidence behind a decision, and one sentence on it.

use std::time::Duration;

use super::Detector;
use super::decide::Decision;
use super::describe::code_points;
use super::evidence::{Block, Evidence, Segment, StageResult};
use super::judge::{Pick, Reason};
use super::policy::Thresholds;
use crate::config::IntentId;
use crate::record::{
    ClauseExplanation, Explanation, IntentScore, RuleScore, Stage, StageExplanation, format_gap, rounded,
};
use crate::rules::Hit;
use crate::semantic::{Score, bonus_of};

pub struct Explainer<'a> {
    pub detector: &'a Detector,
    pub evidence: &'a Evidence,
    pub decision: &'a Decision<'a>,
    pub thresholds: &'a Thresholds,
    pub top: usize,
}

impl Explainer<'_> {
    pub fn explanation(&self) -> Explanation {
        let names = self.detector.engine.project.rules.intent_flags.keys().cloned();
        let rule = |&(intent, score): &(IntentId, u32)| RuleScore { name: self.name(intent).to_owned(), score };
        Explanation {
            flags: names.zip(self.evidence.flags.0.iter().map(|&(value, _)| value)).collect(),
            rules: self.evidence.rules.iter().map(rule).collect(),
            clauses: self.evidence.segments.iter().map(|segment| self.clause(segment)).collect(),
            why: self.why(),
        }
    }

    fn name(&self, intent: IntentId) -> &str {
        &self.detector.engine.catalogue[intent].name
    }

    fn clause(&self, segment: &Segment) -> ClauseExplanation {
        let timed = |stage: Stage, time: Duration, scores: Vec<IntentScore>| StageExplanation {
            stage,
            milliseconds: rounded(time.as_secs_f64() * 1e3),
            scores,
        };
        let lexical = |search: &StageResult| {
            let hits = search.finding.hits.iter().take(self.top);
            timed(search.stage, search.time, hits.map(|hit| self.hit(hit, segment)).collect())
        };
        let mut stages: Vec<StageExplanation> = segment.results.iter().map(lexical).collect();
        stages.extend(segment.semantics.iter().map(|semantics| {
            let ranked = semantics.scores.ranked.iter().take(self.top);
            timed(Stage::Semantic, semantics.time, ranked.map(|score| self.score(score, segment)).collect())
        }));
        let reading = self.decision.readings.iter().find(|reading| std::ptr::eq(reading.segment, segment));
        stages.extend(reading.and_then(|reading| {
            let picks = reading.verdict.picks().iter().filter(|pick| pick.stage == Stage::Llm);
            let scores = picks.map(|pick| self.plain(pick.intent, pick.confidence, segment)).collect();
            Some(timed(Stage::Llm, reading.consulted?, scores))
        }));
        stages.sort_by_key(|stage| stage.stage);
        ClauseExplanation {
            text: self.evidence.text(segment).to_owned(),
            span: code_points(&self.evidence.phrase.typed, &segment.span),
            acts: segment.acts.clone(),
            prohibition: reading.is_some_and(|reading| reading.forbids),
            used: reading.is_some(),
            stages,
        }
    }

    fn plain(&self, intent: IntentId, confidence: f64, segment: &Segment) -> IntentScore {
        let blocked = (!segment.is_settled()).then(|| self.blocked(intent, segment)).flatten();
        IntentScore { name: self.name(intent).to_owned(), confidence, blocked, ..IntentScore::default() }
    }

    fn hit(&self, hit: &Hit, segment: &Segment) -> IntentScore {
        IntentScore {
            threshold: self.thresholds.for_hit(hit.intent).filter(|_| !segment.is_settled()),
            keyword: crate::config::non_empty(&hit.keyword),
            ..self.plain(hit.intent, hit.confidence, segment)
        }
    }

    fn score(&self, score: &Score, segment: &Segment) -> IntentScore {
        IntentScore {
            threshold: Some(self.thresholds.of(score.intent)),
            bonus: segment.scores().and_then(|scores| bonus_of(score.intent, &scores.bonuses)),
            nearest: Some(self.row(score.nearest.row).to_owned()),
            cosine: Some(rounded(score.nearest.cosine.into())),
            ..self.plain(score.intent, score.confidence, segment)
        }
    }

    fn row(&self, row: u32) -> &str {
        &self.detector.engine.model.rows.texts[row as usize]
    }

    fn blocked(&self, intent: IntentId, segment: &Segment) -> Option<String> {
        Some(match segment.block(intent, &self.detector.engine.catalogue)? {
            Block::Unless(span) => format!("`{}` is among its `unless` keywords", &self.evidence.phrase.typed[span]),
            Block::CounterExample => "the text is one of its counter-examples".to_owned(),
            Block::Veto(nearer) => format!("\"{}\" is nearer than any of its examples", self.row(nearer.row)),
            Block::Act => {
                let acts: Vec<String> =
                    self.detector.engine.catalogue[intent].entry.acts.iter().map(ToString::to_string).collect();
                format!("its `acts` allow only: {}", acts.join(", "))
            }
        })
    }

    fn why(&self) -> String {
        let decision = self.decision;
        let Some(reason) = decision.reason else {
            let each = decision.matches.iter().map(|(pick, segment)| self.why_matched(pick, segment));
            return each.collect::<Vec<_>>().join("; and ") + ".";
        };
        let under = |pick: Pick<'_>| {
            let name = self.name(pick.intent);
            let threshold = self.thresholds.of(pick.intent);
            format!("{} under {name}'s threshold of {threshold:.2}", format_gap(threshold - pick.confidence))
        };
        match reason {
            Reason::Empty => "The phrase is blank.".to_owned(),
            Reason::OutOfScope => {
                "The phrase is listed under `out_of_scope`; remove it there to have it scored.".to_owned()
            }
            Reason::NoRule => {
                "No rule matched and nothing was scored by meaning; add a keyword or examples.".to_owned()
            }
            Reason::ModelUnavailable => {
                "No rule matched, and the model could not be loaded to score the model.".to_owned()
            }
            Reason::BelowMinimum(pick) => {
                format!("The best is {}; if that intent is right, add an example like this.", under(pick))
            }
            Reason::BelowThreshold(pick) => {
                format!("The best is {}; add an example like this, or lower the threshold.", under(pick))
            }
            Reason::Vetoed(pick) | Reason::RuledOut(pick) => {
                let cause = decision.readings.iter().find_map(|reading| self.blocked(pick.intent, reading.segment));
                let name = self.name(pick.intent);
                let cause = cause.unwrap_or_default();
                format!("{name} reached {:.2}, but {cause}; as an example the phrase would match.", pick.confidence)
            }
            Reason::TooClose => self.why_ambiguous(&decision.options[0], &decision.options[1]),
            Reason::Negated => format!(
                "The phrase forbids {}; if it asks for it, add it as an example or set `negation: false` there.",
                self.name(decision.negated[0])
            ),
            Reason::Declined => "The phrase was in doubt, and the LLM chose none of the candidates.".to_owned(),
        }
    }

    fn why_ambiguous(&self, first: &Pick<'_>, second: &Pick<'_>) -> String {
        let pair = format!("{} and {}", self.name(first.intent), self.name(second.intent));
        match first.stage {
            Stage::Exact => format!("The phrase is an example of both {pair}; keep it under one."),
            Stage::Semantic => format!(
                "{pair} are {} apart, under the margin of {:.2}; add examples that tell them apart.",
                format_gap(first.confidence - second.confidence),
                self.thresholds.margin
            ),
            stage => format!("{pair} tie in the {stage} stage; give one a rule that says more, or an example."),
        }
    }

    fn why_matched(&self, pick: &Pick<'_>, segment: &Segment) -> String {
        let name = self.name(pick.intent);
        let confidence = pick.confidence;
        match (pick.stage, pick.hit) {
            (Stage::Exact, _) => format!("{name} has this text as an example, which only a guard would override"),
            (Stage::Llm, _) => format!("{name} was in doubt at {confidence:.2}, and the LLM chose it"),
            (_, Some(hit)) if hit.is_guard => format!("{name} has the guard `{}`, which beats all else", hit.keyword),
            (stage, Some(hit)) if segment.is_settled() => {
                format!(
                    "{name} settled it by `{}` in the {stage} stage, which only an example or a guard would override",
                    hit.keyword
                )
            }
            (stage, Some(hit)) => {
                format!(
                    "{name} is a weak {stage} hit on `{}`, which a clear match by meaning would override",
                    hit.keyword
                )
            }
            (_, None) => {
                let threshold = self.thresholds.of(pick.intent);
                let mut ranked = segment.scores().into_iter().flat_map(|scores| &scores.ranked);
                let rival = ranked.find(|score| score.intent != pick.intent && score.confidence <= confidence);
                let lead = rival.map(|it| {
                    format!(" and {} ahead of {}", format_gap(confidence - it.confidence), self.name(it.intent))
                });
                format!(
                    "{name} is {} over its threshold of {threshold:.2}{}",
                    format_gap(confidence - threshold),
                    lead.unwrap_or_default()
                )
            }
        }
    }
}
