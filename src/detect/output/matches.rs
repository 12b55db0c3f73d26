//! A matched intent, with its values and its reply.

use crate::config::non_empty;
use crate::detect::decide::Pick;
use crate::detect::engine::Engine;
use crate::detect::fill::Filled;
use crate::record::{Entity, Match, Unread};
use crate::rules::{Slot, SlotValue, summarise};
use crate::text::code_points;

/// `typed` is the whole phrase.
pub fn describe(engine: &Engine, typed: &str, Filled { pick, span, values, unread }: &Filled<'_>) -> Match {
    let intent = &engine.catalogue[pick.intent];
    let declared = engine.rulebook.slots.of(pick.intent);
    let entity = |value: &SlotValue| entity(&declared[value.slot], typed, value);
    let mut found = Match {
        name: intent.name.clone(),
        confidence: pick.confidence,
        stage: pick.stage,
        clause: typed[span.clone()].to_owned(),
        span: code_points(typed, span),
        domain: intent.domain.clone(),
        action: action(engine, pick),
        params: intent.entry.params.clone(),
        dangerous: intent.dangerous,
        keyword: pick.hit.and_then(|hit| non_empty(&hit.keyword)),
        position: pick.hit.and_then(|hit| hit.spans.iter().find(|it| it.start >= span.start)).unwrap_or(span).start,
        entities: values.wanted.iter().map(entity).collect(),
        excluded: values.excluded.iter().map(entity).collect(),
        unread: unread
            .iter()
            .map(|it| Unread { text: typed[it.clone()].to_owned(), span: code_points(typed, it) })
            .collect(),
        ..Match::default()
    };
    summarise(&mut found, declared, &intent.entry.reply);
    found
}

pub fn entity(slot: &Slot, typed: &str, value: &SlotValue) -> Entity {
    Entity {
        slot: slot.name.clone(),
        text: typed[value.span.clone()].to_owned(),
        value: value.value.clone(),
        span: code_points(typed, &value.span),
    }
}

/// That of the rule which fired, else the intent's.
pub fn action(engine: &Engine, pick: &Pick<'_>) -> Option<String> {
    pick.hit.and_then(|hit| hit.action.clone()).or_else(|| engine.catalogue[pick.intent].action.clone())
}
