//! Questions and remarks, in words.

use std::collections::BTreeMap;

use super::forms::Forms;
use super::state::{OpenQuestion, Task};
use crate::config::reply_slots;
use crate::record::{Entity, Match, Question, QuestionKind};
use crate::rules::Slot;
use crate::text::name_as_words;
use crate::values::ValueType;

/// What is said about the last reply, before any question.
#[derive(Clone, Copy)]
pub enum Remark {
    NotUnderstood,
    WhatToChange,
    Dropped,
    GaveUp,
}

impl Forms<'_> {
    pub(super) fn question(&self, task: &Task, asked: &OpenQuestion) -> Question {
        let about = task.matches().to_vec();
        let (kind, slot, text) = match (asked, &about[..]) {
            (OpenQuestion::Slot(slot), _) => (QuestionKind::Slot, Some(slot.clone()), self.ask(&about[0], slot)),
            (OpenQuestion::Confirmation, _) => (QuestionKind::Confirmation, None, self.confirmation(&about[0])),
            (OpenQuestion::Choice, [others @ .., last]) if !others.is_empty() => {
                (QuestionKind::Choice, None, self.choice(others, last))
            }
            (OpenQuestion::Choice, _) => {
                let text = filled(&self.prompts.suggestion, &[("request", &self.request(&about[0]))]);
                (QuestionKind::Choice, None, text)
            }
        };
        let caveat = if let (None, [only]) = (&slot, &about[..]) { self.caveat(only) } else { None };
        let text = caveat.map(|caveat| format!("{caveat} {text}")).unwrap_or(text);
        Question { kind, slot, about, text }
    }

    /// A yes must not be taken to cover words that would be ignored.
    fn caveat(&self, found: &Match) -> Option<String> {
        let words = Vec::from_iter(found.unread.iter().map(|it| it.text.as_str())).join(", ");
        Some(filled(&self.prompts.unread, &[("words", &words)])).filter(|text| !words.is_empty() && !text.is_empty())
    }

    /// All that is said after the replies of what ran.
    pub(super) fn closing(&self, remark: Option<Remark>, question: Option<&Question>) -> String {
        let prompt = remark.map(|remark| match remark {
            Remark::NotUnderstood => &self.prompts.not_understood,
            Remark::WhatToChange => &self.prompts.what_to_change,
            Remark::Dropped => &self.prompts.dropped,
            Remark::GaveUp => &self.prompts.gave_up,
        });
        let parts = [prompt.map(|it| filled(it, &[])), question.map(|it| it.text.clone())];
        Vec::from_iter(parts.into_iter().flatten().filter(|it| !it.is_empty())).join(" ")
    }

    fn ask(&self, found: &Match, name: &str) -> String {
        let places = [("slot", &*name_as_words(name))];
        let own = self.slot(&found.name, name).ok().and_then(|slot| slot.ask.clone());
        // It has its day already.
        if found.slots.contains_key(name) {
            return filled(&self.prompts.time, &places);
        }
        let is_time = self.slot(&found.name, name).is_ok_and(|slot| slot.kind() == Some(ValueType::Time));
        let is_the_time =
            is_time && self.slots(found).iter().filter(|it| it.kind() == Some(ValueType::Time)).count() == 1;
        let usual = if is_the_time { &self.prompts.time } else { &self.prompts.slot };
        own.filter(|it| !it.trim().is_empty()).unwrap_or_else(|| filled(usual, &places))
    }

    fn confirmation(&self, found: &Match) -> String {
        let values: BTreeMap<&str, String> = self.values(found, said).map(|(slot, text)| (&*slot.name, text)).collect();
        let own = self.intent(found).entry.confirm.text();
        let own = own.map(|text| reply_slots(text, |slot| values.get(slot).map_or("", String::as_str)));
        let usual = || filled(&self.prompts.confirm, &[("request", &self.request(found))]);
        own.filter(|text| !text.trim().is_empty()).unwrap_or_else(usual)
    }

    fn choice(&self, others: &[Match], last: &Match) -> String {
        let others = Vec::from_iter(others.iter().map(|it| self.title(it))).join(", ");
        filled(&self.prompts.choice, &[("options", &others), ("last", &self.title(last))])
    }

    /// "move visit (room: hall; day: Friday, 2030-05-03)"
    fn request(&self, found: &Match) -> String {
        let values =
            self.values(found, understood).map(|(slot, text)| format!("{}: {text}", name_as_words(&slot.name)));
        let values = Vec::from_iter(values).join("; ");
        if values.is_empty() { self.title(found) } else { format!("{} ({values})", self.title(found)) }
    }

    /// The intent's description if it is short, and else its name.
    fn title(&self, found: &Match) -> String {
        const MAX_CHARS: usize = 80;
        let description = self.intent(found).description.as_deref().unwrap_or_default().trim().trim_end_matches('.');
        let words = name_as_words(&found.name);
        if (1..=MAX_CHARS).contains(&description.chars().count()) {
            description.to_owned()
        } else if words.is_empty() {
            found.name.clone()
        } else {
            words
        }
    }

    /// Each slot that has a value, with all that its argument holds.
    fn values(&self, found: &Match, show: fn(&Slot, &Entity) -> String) -> impl Iterator<Item = (&Slot, String)> {
        self.slots(found).iter().filter_map(move |slot| {
            let own = found.entities.iter().filter(|it| it.slot == slot.name);
            let shown = Vec::from_iter(own.take(if slot.is_many { usize::MAX } else { 1 }).map(|it| show(slot, it)));
            (!shown.is_empty()).then(|| (slot, shown.join(", ")))
        })
    }
}

/// A listed value by its name, and any other as it was typed.
fn said(slot: &Slot, entity: &Entity) -> String {
    entity.value.as_str().filter(|_| slot.kind().is_none()).unwrap_or(&entity.text).to_owned()
}

/// With the day or the time that it was read as, so that a misreading shows.
fn understood(slot: &Slot, entity: &Entity) -> String {
    /// The length of "2030-05-03T15:00".
    const TO_THE_MINUTE: usize = 16;
    let said = said(slot, entity);
    let is_moment = matches!(slot.kind(), Some(ValueType::Date | ValueType::Time | ValueType::Datetime));
    match entity.value.as_str().filter(|value| is_moment && *value != said) {
        Some(value) => format!("{said}, {}", value.get(..TO_THE_MINUTE).unwrap_or(value).replace('T', " ")),
        None => said,
    }
}

/// What is put into a place is never searched for places again.
fn filled(prompt: &Option<String>, places: &[(&str, &str)]) -> String {
    let value = |name: &str| places.iter().find(|(own, _)| *own == name).map_or("", |(_, value)| *value);
    reply_slots(prompt.as_deref().unwrap_or_default(), value)
}
