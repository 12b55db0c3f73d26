//! A decision, written out as a record.

use std::collections::BTreeMap;

use super::Detector;
use super::decide::Decision;
use super::evidence::{Evidence, Segment};
use super::judge::Pick;
use crate::config::{IntentId, non_empty, reply_slots};
use crate::record::{Act, Candidate, Choice, Detection, Fallback, Match, Outcome, Suppressed, Truth, VERSION};
use crate::text::Span;

impl Detector {
    pub(super) fn describe(&self, evidence: &Evidence, decision: &Decision<'_>, top: usize) -> Detection {
        let name = |intent: IntentId| self.engine.catalogue[intent].name.clone();
        let choice = |pick: &Pick<'_>| Choice {
            name: name(pick.intent),
            description: self.engine.catalogue[pick.intent].description.clone(),
            action: self.action(pick),
        };
        let outcome = decision.outcome();
        let mut detection = Detection {
            version: VERSION,
            text: evidence.phrase.typed.clone(),
            outcome,
            intents: decision.matches.iter().map(|(pick, segment)| self.matched(pick, segment, evidence)).collect(),
            candidates: self.candidates(evidence, top),
            options: decision.options.iter().map(choice).collect(),
            negated: decision.negated.iter().copied().map(name).collect(),
            suppressed: decision
                .suppressed
                .iter()
                .map(|&(it, by)| Suppressed { name: name(it), by: name(by) })
                .collect(),
            fallback: (outcome == Outcome::None).then(|| self.fallback(evidence)).flatten(),
            reason: decision.reason.map(|reason| reason.name().to_owned()),
            warnings: evidence.model_failure.iter().chain(&decision.warnings).cloned().collect(),
            ..Detection::default()
        };
        detection.join_replies();
        detection
    }

    fn matched(&self, pick: &Pick<'_>, segment: &Segment, evidence: &Evidence) -> Match {
        let intent = &self.engine.catalogue[pick.intent];
        let values = self.engine.rulebook.slots.find(pick.intent, &evidence.phrase, &segment.span);
        let slots: BTreeMap<_, _> = values.iter().map(|it| (it.slot.to_owned(), it.value.to_owned())).collect();
        let reply = reply_slots(&intent.entry.reply, |slot| slots.get(slot).map_or("", String::as_str));
        Match {
            name: intent.name.clone(),
            confidence: pick.confidence,
            stage: pick.stage,
            clause: evidence.text(segment).to_owned(),
            span: code_points(&evidence.phrase.typed, &segment.span),
            domain: intent.domain.clone(),
            action: self.action(pick),
            params: intent.entry.params.clone(),
            dangerous: intent.dangerous,
            keyword: pick.hit.and_then(|hit| non_empty(&hit.keyword)),
            reply: non_empty(&reply),
            position: pick.hit.and_then(|hit| hit.spans.first()).unwrap_or(&segment.span).start,
            slots,
        }
    }

    fn action(&self, pick: &Pick<'_>) -> Option<String> {
        pick.hit.and_then(|hit| hit.action.clone()).or_else(|| self.engine.catalogue[pick.intent].action.clone())
    }

    /// Each intent at its best over the stages. Where rules settled the clauses one by one,
    /// their hits speak for the phrase.
    fn candidates(&self, evidence: &Evidence, top: usize) -> Vec<Candidate> {
        let scores = evidence.segments.first().and_then(Segment::scores);
        let segments = evidence.segments.iter().take(if scores.is_some() { 1 } else { usize::MAX });
        let hits = segments.flat_map(|it| &it.results).flat_map(|search| &search.finding.hits).map(Pick::from);
        let mut picks: Vec<Pick<'_>> =
            hits.chain(scores.into_iter().flat_map(|it| &it.ranked).take(top).map(Pick::from)).collect();
        picks.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
        let mut seen = rustc_hash::FxHashSet::default();
        let candidate = |pick: &Pick<'_>| Candidate {
            name: self.engine.catalogue[pick.intent].name.clone(),
            confidence: pick.confidence,
        };
        picks.iter().filter(|pick| seen.insert(pick.intent)).take(top).map(candidate).collect()
    }

    fn fallback(&self, evidence: &Evidence) -> Option<Fallback> {
        let entry = self.engine.project.rules.fallback.as_ref()?;
        if evidence.flags.0.iter().any(|(value, _)| *value != Truth::Unknown) {
            return Some(Fallback { intent: None, action: Some("ask_clarification".to_owned()) });
        }
        let asks = evidence.phrase.analysis.clauses.iter().any(|it| matches!(it.act, Act::Question | Act::Explanation));
        (asks || !entry.only_questions)
            .then(|| Fallback { intent: non_empty(&entry.intent), action: non_empty(&entry.action) })
    }
}

pub(super) fn code_points(text: &str, span: &Span) -> [usize; 2] {
    let start = text[..span.start].chars().count();
    [start, start + text[span.clone()].chars().count()]
}
