//! What a reply's value leaves unsaid, and the earlier request supplies.

use jiff::civil::{Date, Time};
use serde_json::Value;

use super::Listener;
use crate::record::{Entity, Match};
use crate::rules::{Role, Slot, SlotValue, Source};
use crate::values::{Clock, Cue, Reading, ValueType, Wanted, is_day_alone, rfc_3339};

impl Listener<'_> {
    /// "6:30" is in the morning after "wake me up", and "until the 17th" follows the day that the stay starts on.
    pub(super) fn read_in_context(&self, found: &Match, value: &SlotValue, entity: &mut Entity) {
        let slots = self.engine.rulebook.slots.of(self.id(found));
        let slot = &slots[value.slot];
        let Some(kind @ (ValueType::Date | ValueType::Time | ValueType::Datetime)) = slot.kind() else { return };
        let (typed, clock) = (&self.evidence.phrase.typed, &self.evidence.query.clock);
        let reading = Reading::new(typed, clock.locale).after(&Reading::new(&found.clause, clock.locale));
        let read = |clock: &Clock| {
            let Source::Typed { prefers_past, .. } = slot.source else { return None };
            let found = reading.find(Wanted { prefers_past, ..kind.into() }, clock);
            found.into_iter().find(|it| it.span == value.span).map(|it| it.value)
        };
        entity.value = read(clock).unwrap_or(entity.value.take());

        let is_until = reading.cues().precedes(Cue::To, value.span.start) && slot.role.is_none();
        let is_start =
            |it: &&Entity| slots[..value.slot].iter().any(|own| own.name == it.slot && own.kind() == slot.kind());
        let start = found.entities.iter().find(is_start).and_then(|it| day(&it.value));
        let ends_before = |start: &Date| day(&entity.value).is_some_and(|end| end < *start);
        let Some(start) = start.filter(ends_before).filter(|_| is_until || Role::is_end_in(&slot.name_words)) else {
            return;
        };
        let Ok(now) = start.to_zoned_datetime(clock.now.time_zone().clone()) else { return };
        let is_soon = |end: &Value| {
            day(end).is_some_and(|end| (end.year() - start.year()) * 12 + i16::from(end.month() - start.month()) <= 1)
        };
        entity.value = read(&Clock { now, ..clock.clone() }).filter(is_soon).unwrap_or(entity.value.take());
    }

    /// A correction keeps what it does not name: the currency after "no, 60", the day after "at five".
    pub(super) fn keep_unsaid_parts(&self, found: &Match, slot: &Slot, old: &Entity, new: &mut Entity) {
        match slot.kind() {
            Some(ValueType::Money | ValueType::Temperature) => {
                for (key, part) in new.value.as_object_mut().into_iter().flatten().filter(|(_, part)| part.is_null()) {
                    *part = old.value.get(key).cloned().unwrap_or_default();
                }
            }
            Some(ValueType::Datetime) => {
                if let Some(moment) = self.joined_moment(found, old, new) {
                    // Confirmations and replies show the text, which must not lose its day.
                    if is_day_alone(slot.kind(), &old.value) {
                        new.text = format!("{} {}", old.text, new.text);
                    }
                    new.value = moment;
                }
            }
            _ => {}
        }
    }

    fn joined_moment(&self, found: &Match, old: &Entity, new: &Entity) -> Option<Value> {
        let clock = &self.evidence.query.clock;
        let (old, said) = (&old.value, &new.value);
        let time = |moment: &Value| moment.as_str()?.split_once('T')?.1.get(.."00:00:00".len())?.parse::<Time>().ok();
        let reading = Reading::new(&new.text, clock.locale).after(&Reading::new(&found.clause, clock.locale));
        let names = |kind: ValueType| reading.find(kind.into(), clock).iter().any(|it| !it.is_guess);
        let (day, time) = if is_day_alone(Some(ValueType::Datetime), &new.value) {
            (day(said)?, time(old)?)
        } else if names(ValueType::Date) || names(ValueType::Duration) {
            return None;
        } else {
            // By itself, "at 9" is the next nine o'clock, which says nothing about another day.
            let of_any_day = reading.find(ValueType::Time.into(), clock);
            (day(old)?, of_any_day.first().and_then(|it| it.value.as_str()?.parse().ok()).or(time(said))?)
        };
        Some(rfc_3339(&day.to_datetime(time).to_zoned_datetime(clock.now.time_zone().clone()).ok()?).into())
    }
}

fn day(moment: &Value) -> Option<Date> {
    moment.as_str()?.split('T').next()?.parse().ok()
}
