//! A matched intent, with its values and its reply.

use std::collections::BTreeMap;

use super::entities::{Filled, Filler};
use crate::config::{non_empty, reply_slots};
use crate::detect::decide::{Asked, Decision, Pick, answer, repeats};
use crate::detect::engine::Engine;
use crate::detect::evidence::Evidence;
use crate::record::{Entity, Match, MissingSlot, Stage};
use crate::rules::{Candidate, Source};
use crate::text::{Span, code_points};

/// One match or, if the intent is asked for several times with different values, one for each.
pub fn describe(
    engine: &Engine,
    evidence: &Evidence,
    decision: &Decision<'_>,
    asked: &Asked<'_>,
    warnings: &mut Vec<String>,
) -> Vec<Match> {
    let (pick, segment) = asked;
    let filler = Filler { engine, evidence, decision, intent: pick.intent };
    if filler.slots().is_empty() {
        return vec![with_values(&filler, pick, &segment.span, Filled::default())];
    }
    let inputs = engine.inputs(evidence, &evidence.query.policy.thresholds);
    if pick.stage == Stage::Answer {
        let filled = answer::value(inputs).map(|value| filler.fill_around(value, &segment.span)).unwrap_or_default();
        return vec![with_values(&filler, pick, &segment.span, filled)];
    }
    let mut read = |(pick, segment): &Asked<'_>, span: &Span| {
        let tags = filler.tags(segment, span).unwrap_or_else(|error| {
            warnings.push(error.to_string());
            None
        });
        with_values(&filler, pick, span, filler.fill(span, tags.as_ref()))
    };
    if !evidence.query.single {
        let mut each: Vec<Match> =
            repeats::of(inputs, &decision.negated, asked).iter().map(|(asked, span)| read(asked, span)).collect();
        each.retain(|it| !it.entities.is_empty());
        each.dedup_by(|later, earlier| !differ(earlier, later));
        if each.len() > 1 {
            return each;
        }
    }
    vec![read(asked, &segment.span)]
}

/// Whether both have a value for one slot, and not the same. Otherwise one only adds to the other.
fn differ(first: &Match, second: &Match) -> bool {
    let value = |of: &Match, slot: &str| of.entities.iter().find(|it| it.slot == slot).map(|it| it.value.clone());
    first.slots.keys().any(|slot| value(second, slot).is_some_and(|other| Some(other) != value(first, slot)))
}

fn with_values(filler: &Filler<'_>, pick: &Pick<'_>, span: &Span, filled: Filled) -> Match {
    let typed = &filler.evidence.phrase.typed;
    let intent = &filler.engine.catalogue[pick.intent];
    let entity = |value: &Candidate| Entity {
        slot: filler.slots()[value.slot].name.clone(),
        text: typed[value.span.clone()].to_owned(),
        value: value.value.clone(),
        span: code_points(typed, &value.span),
    };
    let mut slots: BTreeMap<String, String> = BTreeMap::new();
    for value in &filled.wanted {
        let slot = &filler.slots()[value.slot];
        let name = value.value.as_str().filter(|_| matches!(slot.source, Source::Listed(_)));
        slots.entry(slot.name.clone()).or_insert_with(|| name.unwrap_or(&typed[value.span.clone()]).to_owned());
    }
    let missing = filler.slots().iter().filter(|slot| slot.is_required && !slots.contains_key(&slot.name));
    let reply = reply_slots(&intent.entry.reply, |slot| slots.get(slot).map_or("", String::as_str));
    Match {
        name: intent.name.clone(),
        confidence: pick.confidence,
        stage: pick.stage,
        clause: typed[span.clone()].to_owned(),
        span: code_points(typed, span),
        domain: intent.domain.clone(),
        action: action(filler.engine, pick),
        params: intent.entry.params.clone(),
        dangerous: intent.dangerous,
        keyword: pick.hit.and_then(|hit| non_empty(&hit.keyword)),
        reply: non_empty(&reply),
        position: pick.hit.and_then(|hit| hit.spans.iter().find(|it| it.start >= span.start)).unwrap_or(span).start,
        entities: filled.wanted.iter().map(entity).collect(),
        excluded: filled.excluded.iter().map(entity).collect(),
        missing: missing.map(|slot| MissingSlot { slot: slot.name.clone(), ask: slot.ask.clone() }).collect(),
        slots,
    }
}

/// That of the rule which fired, else the intent's.
pub fn action(engine: &Engine, pick: &Pick<'_>) -> Option<String> {
    pick.hit.and_then(|hit| hit.action.clone()).or_else(|| engine.catalogue[pick.intent].action.clone())
}
