//! The fields of a match that follow from its entities.

use serde_json::Value;

use super::slots::Slot;
use crate::config::{non_empty, reply_slots};
use crate::record::{Match, MissingSlot};
use crate::values::is_day_alone;

/// Sets `slots`, `arguments`, `missing` and `reply`. `declared` and `reply` are the intent's.
pub fn summarise(found: &mut Match, declared: &[Slot], reply: &str) {
    found.slots.clear();
    found.arguments.clear();
    for slot in declared {
        let own = || found.entities.iter().filter(|it| it.slot == slot.name);
        let Some(first) = own().next() else { continue };
        let name = first.value.as_str().filter(|_| slot.kind().is_none());
        let name = name.or(first.value.as_bool().map(|is_set| if is_set { "true" } else { "false" }));
        found.slots.insert(slot.name.clone(), name.unwrap_or(&first.text).to_owned());
        let mut all: Vec<Value> = Vec::new();
        for entity in own() {
            // "Ham, lots of ham" names one topping, but "2 and 2" are two numbers.
            if slot.kind().is_some_and(|kind| kind.is_amount()) || !all.contains(&entity.value) {
                all.push(entity.value.clone());
            }
        }
        found.arguments.insert(slot.name.clone(), if slot.is_many { all.into() } else { first.value.clone() });
    }
    let is_filled =
        |slot: &Slot| found.arguments.get(&slot.name).is_some_and(|value| !is_day_alone(slot.kind(), value));
    let missing = declared.iter().filter(|slot| slot.is_required && !is_filled(slot));
    found.missing = missing.map(|slot| MissingSlot { slot: slot.name.clone(), ask: slot.ask.clone() }).collect();
    found.reply = non_empty(&reply_slots(reply, |slot| found.slots.get(slot).map_or("", String::as_str)));
}
