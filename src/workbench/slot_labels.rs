//! The values that a phrase should give, and how often each slot gives them.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use super::metrics::share;
use crate::record::Detection;
use crate::text::{exact_key, unquoted};

#[derive(Clone, Debug, Default)]
pub struct SlotLabel {
    /// An empty text means that the slot must have no value.
    values: BTreeMap<String, String>,
    /// A log's label speaks for every slot, and a table's only for its columns.
    covers_all: bool,
}

/// One slot of one phrase. At least one of the two values is present.
pub struct Verdict<'a> {
    slot: &'a str,
    expected: Option<&'a str>,
    got: Option<&'a str>,
    is_right: bool,
}

#[derive(Serialize)]
pub struct SlotFigures {
    pub name: String,
    /// Phrases labelled with a value for it.
    pub support: usize,
    pub precision: Option<f64>,
    pub recall: Option<f64>,
    pub f1: Option<f64>,
}

impl SlotLabel {
    pub fn from_log(field: &Value) -> Result<Self, &'static str> {
        let fields = field.as_object().ok_or("`expected_slots` must be an object of slots and their values")?;
        Ok(Self {
            values: fields.iter().map(|(slot, value)| (slot.clone(), as_text(value))).collect(),
            covers_all: true,
        })
    }

    /// None if the table has no `slot:NAME` column.
    pub fn from_row(header: &[String], row: &[String]) -> Option<Self> {
        let value = |(title, cell): (&String, &String)| {
            let (prefix, slot) = title.split_once(':')?;
            prefix.trim().eq_ignore_ascii_case("slot").then(|| (slot.trim().to_owned(), cell.clone()))
        };
        Self::for_some(header.iter().zip(row).filter_map(value).collect())
    }

    /// A label that speaks only for these slots. None if there are none.
    pub fn for_some(values: BTreeMap<String, String>) -> Option<Self> {
        (!values.is_empty()).then_some(Self { values, covers_all: false })
    }

    /// Each slot with the value that it should have.
    pub fn values_mut(&mut self) -> impl Iterator<Item = (&String, &mut String)> {
        self.values.iter_mut()
    }

    /// The label that the record would pass. None if it has no values.
    pub fn of(record: &Detection) -> Option<Self> {
        let values = Self::default().for_log(record);
        (!values.is_empty()).then_some(Self { values, covers_all: true })
    }

    /// A log has no way to leave a slot open, so those take the record's values.
    pub fn for_log(&self, record: &Detection) -> BTreeMap<String, String> {
        let mut values = self.values.clone();
        for (slot, value) in filled(record).into_iter().filter(|(slot, _)| !self.covers(slot)) {
            values.insert(slot.to_owned(), value.to_owned());
        }
        values.retain(|_, value| !value.is_empty());
        values
    }

    /// A label may give a value as it was typed, or as it is read.
    pub fn judge<'a>(&'a self, record: &'a Detection) -> Vec<Verdict<'a>> {
        let mut filled = filled(record);
        let mut verdicts = Vec::new();
        for (name, expected) in self.values.iter().filter(|(_, value)| !value.is_empty()) {
            let slot = filled.keys().copied().find(|slot| slot.eq_ignore_ascii_case(name)).unwrap_or(name);
            let got = filled.remove(slot);
            let first = record.intents.iter().flat_map(|intent| &intent.entities).find(|entity| entity.slot == slot);
            let readings = first.into_iter().flat_map(|entity| {
                let value = as_text(&entity.value);
                // A spreadsheet has no place for a moment's offset.
                let local = value.parse::<jiff::Timestamp>().ok().and(value.get(..19)).map(str::to_owned);
                [entity.text.clone(), value].into_iter().chain(local)
            });
            let argument = record.intents.iter().find_map(|intent| intent.arguments.get(slot));
            let mut values = first.map(|entity| &entity.value).into_iter().chain(argument);
            let is_right = readings.chain(got.map(str::to_owned)).any(|it| exact_key(&it) == exact_key(expected))
                || values.any(|value| is_written_as(value, expected));
            verdicts.push(Verdict { slot, expected: Some(expected), got, is_right });
        }
        let extra = filled.into_iter().filter(|(slot, _)| self.covers(slot));
        verdicts.extend(extra.map(|(slot, got)| Verdict { slot, expected: None, got: Some(got), is_right: false }));
        verdicts
    }

    /// The first slot that the record has wrong, in words.
    pub fn mistake(&self, record: &Detection) -> Option<String> {
        let wrong = self.judge(record).into_iter().find(|verdict| !verdict.is_right)?;
        let [expected, got] =
            [wrong.expected, wrong.got].map(|it| it.map_or("empty".to_owned(), |it| format!("\"{it}\"")));
        Some(format!("the slot `{}` should be {expected}, and is {got}", wrong.slot))
    }

    fn covers(&self, slot: &str) -> bool {
        self.covers_all || self.values.keys().any(|name| name.eq_ignore_ascii_case(slot))
    }
}

pub fn figures<'a>(verdicts: impl Iterator<Item = Verdict<'a>>) -> Vec<SlotFigures> {
    let mut by_slot: BTreeMap<String, Vec<Verdict<'a>>> = BTreeMap::new();
    verdicts.for_each(|verdict| by_slot.entry(verdict.slot.to_lowercase()).or_default().push(verdict));
    let of_slot = |verdicts: Vec<Verdict<'a>>| {
        let right = verdicts.iter().filter(|it| it.is_right).count();
        let given = verdicts.iter().filter(|it| it.got.is_some()).count();
        let support = verdicts.iter().filter(|it| it.expected.is_some()).count();
        SlotFigures {
            name: verdicts[0].slot.to_owned(),
            support,
            precision: share(right, given),
            recall: share(right, support),
            f1: share(2 * right, given + support),
        }
    };
    by_slot.into_values().map(of_slot).collect()
}

/// Each slot's value in the best match that has one.
fn filled(record: &Detection) -> BTreeMap<&str, &str> {
    let slots = record.intents.iter().rev().flat_map(|intent| &intent.slots);
    slots.map(|(slot, value)| (slot.as_str(), value.as_str())).collect()
}

/// The other ways to write a value in a label: as JSON with its fields in any order, or as its fields alone ("20 EUR",
/// "2027-05-01/2027-05-31").
fn is_written_as(value: &Value, label: &str) -> bool {
    fn is_same(a: &Value, b: &Value) -> bool {
        match (a, b) {
            (Value::Object(a), Value::Object(b)) => a
                .keys()
                .chain(b.keys())
                .all(|key| is_same(a.get(key).unwrap_or(&Value::Null), b.get(key).unwrap_or(&Value::Null))),
            (Value::Array(a), Value::Array(b)) => a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_same(a, b)),
            _ => a == b || a.as_f64().is_some_and(|a| Some(a) == b.as_f64()),
        }
    }
    let plain = match value {
        Value::Object(fields) if fields.contains_key("from") => {
            Vec::from_iter(fields.values().map(|end| end.as_str().unwrap_or(".."))).join("/")
        }
        Value::Object(fields) => Vec::from_iter(fields.values().map(as_text)).join(" "),
        _ => as_text(value),
    };
    plain.trim().eq_ignore_ascii_case(without_midnight(label.trim()))
        || serde_json::from_str(label).is_ok_and(|label| is_same(value, &label))
}

/// The day of a moment at midnight, which is what release 0.2 gave for a day with no time.
pub fn without_midnight(text: &str) -> &str {
    text.split_once("T00:00:00").map_or(text, |(day, _)| day)
}

fn as_text(value: &Value) -> String {
    if value.is_null() { String::new() } else { unquoted(value) }
}
