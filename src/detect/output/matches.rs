//! One matched intent, with its slots and its reply.

use std::collections::BTreeMap;

use crate::config::{non_empty, reply_slots};
use crate::detect::decide::{Asked, Pick};
use crate::detect::engine::Engine;
use crate::detect::evidence::Evidence;
use crate::record::Match;
use crate::text::code_points;

pub fn describe(engine: &Engine, evidence: &Evidence, (pick, segment): &Asked<'_>) -> Match {
    let intent = &engine.catalogue[pick.intent];
    let values = engine.rulebook.slots.find(pick.intent, &evidence.phrase, &segment.span);
    let slots: BTreeMap<_, _> = values.iter().map(|it| (it.slot.to_owned(), it.value.to_owned())).collect();
    let reply = reply_slots(&intent.entry.reply, |slot| slots.get(slot).map_or("", String::as_str));
    Match {
        name: intent.name.clone(),
        confidence: pick.confidence,
        stage: pick.stage,
        clause: evidence.text(segment).to_owned(),
        span: code_points(&evidence.phrase.typed, &segment.span),
        domain: intent.domain.clone(),
        action: action(engine, pick),
        params: intent.entry.params.clone(),
        dangerous: intent.dangerous,
        keyword: pick.hit.and_then(|hit| non_empty(&hit.keyword)),
        reply: non_empty(&reply),
        position: pick.hit.and_then(|hit| hit.spans.first()).unwrap_or(&segment.span).start,
        slots,
    }
}

/// That of the rule which fired, else the intent's.
pub fn action(engine: &Engine, pick: &Pick<'_>) -> Option<String> {
    pick.hit.and_then(|hit| hit.action.clone()).or_else(|| engine.catalogue[pick.intent].action.clone())
}
