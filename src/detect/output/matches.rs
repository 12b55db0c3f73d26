//! A matched intent, with its values and its reply.

use std::collections::BTreeMap;

use serde_json::{Map, Value};

use crate::config::{non_empty, reply_slots};
use crate::detect::decide::Pick;
use crate::detect::engine::Engine;
use crate::detect::fill::Filled;
use crate::record::{Entity, Match, MissingSlot, Unread};
use crate::rules::{Slot, SlotValue};
use crate::text::code_points;
use crate::values::is_day_alone;

/// `typed` is the whole phrase.
pub fn describe(engine: &Engine, typed: &str, Filled { pick, span, values, unread }: &Filled<'_>) -> Match {
    let intent = &engine.catalogue[pick.intent];
    let declared = engine.rulebook.slots.of(pick.intent);
    let entity = |value: &SlotValue| Entity {
        slot: declared[value.slot].name.clone(),
        text: typed[value.span.clone()].to_owned(),
        value: value.value.clone(),
        span: code_points(typed, &value.span),
    };
    let mut slots: BTreeMap<String, String> = BTreeMap::new();
    for value in &values.wanted {
        let slot = &declared[value.slot];
        let name = value.value.as_str().filter(|_| slot.kind().is_none());
        slots.entry(slot.name.clone()).or_insert_with(|| name.unwrap_or(&typed[value.span.clone()]).to_owned());
    }
    let arguments = arguments(declared, &values.wanted);
    let is_filled = |slot: &Slot| arguments.get(&slot.name).is_some_and(|value| !is_day_alone(slot.kind(), value));
    let missing = declared.iter().filter(|slot| slot.is_required && !is_filled(slot));
    let reply = reply_slots(&intent.entry.reply, |slot| slots.get(slot).map_or("", String::as_str));
    Match {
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
        reply: non_empty(&reply),
        position: pick.hit.and_then(|hit| hit.spans.iter().find(|it| it.start >= span.start)).unwrap_or(span).start,
        entities: values.wanted.iter().map(entity).collect(),
        excluded: values.excluded.iter().map(entity).collect(),
        unread: unread
            .iter()
            .map(|it| Unread { text: typed[it.clone()].to_owned(), span: code_points(typed, it) })
            .collect(),
        missing: missing.map(|slot| MissingSlot { slot: slot.name.clone(), ask: slot.ask.clone() }).collect(),
        slots,
        arguments,
    }
}

fn arguments(declared: &[Slot], values: &[SlotValue]) -> Map<String, Value> {
    let argument = |(place, slot): (usize, &Slot)| {
        let mut own: Vec<Value> = Vec::new();
        for value in values.iter().filter(|it| it.slot == place) {
            // "Ham, lots of ham" names one topping, but "2 and 2" are two numbers.
            if slot.kind().is_some_and(|kind| kind.is_amount()) || !own.contains(&value.value) {
                own.push(value.value.clone());
            }
        }
        let first = own.first()?.clone();
        Some((slot.name.clone(), if slot.is_many { own.into() } else { first }))
    };
    declared.iter().enumerate().filter_map(argument).collect()
}

/// That of the rule which fired, else the intent's.
pub fn action(engine: &Engine, pick: &Pick<'_>) -> Option<String> {
    pick.hit.and_then(|hit| hit.action.clone()).or_else(|| engine.catalogue[pick.intent].action.clone())
}
