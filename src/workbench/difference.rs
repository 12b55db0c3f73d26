//! How two records of one phrase differ, beyond the intents that they name.

use std::fmt;

use serde_json::{Map, Value, json};

use super::slot_labels::without_midnight;
use crate::record::{Detection, Entity, Match, Turn};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    /// How an intent is carried out. It must hold even where the phrase is a known failure.
    Conduct,
    /// What was understood. It must hold as long as the phrase is right.
    Reading,
    /// A difference that is reported, but breaks nothing.
    Detail,
}

pub struct Difference {
    pub kind: Kind,
    /// The start of a sentence: "the slots were".
    subject: &'static str,
    before: Value,
    after: Value,
}

type Field<T> = (Kind, &'static str, fn(&T) -> Value);

const ENTITIES: &str = "the entities were";
const OF_MATCH: [Field<Match>; 9] = [
    (Kind::Conduct, "`dangerous` was", |it| json!(it.dangerous)),
    (Kind::Conduct, "the action was", |it| json!(it.action)),
    (Kind::Conduct, "the params were", |it| json!(it.params)),
    (Kind::Reading, "the slots were", |it| json!(it.slots)),
    (Kind::Reading, ENTITIES, entities),
    (Kind::Detail, "the excluded values were", |it| json!(it.excluded)),
    (Kind::Detail, "the unread words were", |it| json!(Vec::from_iter(it.unread.iter().map(|it| &it.text)))),
    (Kind::Detail, "the missing slots were", |it| json!(it.missing)),
    (Kind::Detail, "the reply was", |it| json!(it.reply)),
];
const OF_RECORD: [Field<Detection>; 6] = [
    (Kind::Reading, "the outcome was", |it| json!(it.outcome)),
    (Kind::Reading, "`negated` was", |it| sorted(it.negated.iter())),
    (Kind::Reading, "the fallback was", |it| json!(it.fallback)),
    (Kind::Detail, "`mentioned` was", |it| sorted(it.mentioned.iter())),
    (Kind::Detail, "the suggestion was", |it| json!(it.suggestion.as_ref().map(|it| &it.matched.name))),
    (Kind::Detail, "the options were", |it| sorted(it.options.iter().map(|option| &option.name))),
];
const OF_TURN: [Field<Turn>; 3] = [
    (Kind::Reading, "what ran was", |it| it.run.iter().map(as_run).collect()),
    (Kind::Reading, "the question was", question),
    (Kind::Detail, "what it said was", |it| json!(it.say)),
];

/// Of a reply in a conversation only the turn counts, and not what the words would match on their own.
pub fn differences(before: &Detection, after: &Detection) -> Vec<Difference> {
    let mut all = if before.needs_context() { Vec::new() } else { of_results(before, after) };
    if let Some((before, after)) = before.turn.as_ref().zip(after.turn.as_ref()) {
        let of_turn = OF_TURN.map(|(kind, subject, field)| Difference {
            kind,
            subject,
            before: field(before),
            after: field(after),
        });
        all.extend(of_turn.into_iter().filter(|it| it.before != it.after));
    }
    all
}

/// Matches are compared where both records have their intent.
fn of_results(before: &Detection, after: &Detection) -> Vec<Difference> {
    let mut shared = before.names();
    shared.retain(|name| after.intents.iter().any(|intent| intent.name == *name));
    let of_matches = OF_MATCH.map(|(kind, subject, field)| {
        let [before, after] = [before, after].map(|record| by_intent(record, &shared, field));
        Difference { kind, subject, before, after }
    });
    let of_record = OF_RECORD.map(|(kind, subject, field)| Difference {
        kind,
        subject,
        before: field(before),
        after: field(after),
    });
    // Release 0.1 wrote slots, but no entities.
    let holds_entities = before.intents.iter().all(|intent| intent.slots.is_empty() || !intent.entities.is_empty());
    let all = of_matches.into_iter().chain(of_record).filter(|it| holds_entities || it.subject != ENTITIES);
    all.filter(|it| it.before != it.after).collect()
}

/// Whether a caller could tell the two apart, by anything but their confidences.
pub fn differ(before: &Detection, after: &Detection) -> bool {
    (before.names() != after.names() && !before.needs_context()) || !differences(before, after).is_empty()
}

/// An intent that matched more than once has a list, in the phrase's order.
fn by_intent(record: &Detection, names: &[String], field: fn(&Match) -> Value) -> Value {
    let of_intent = |name: &String| {
        let mut matches: Vec<&Match> = record.intents.iter().filter(|intent| intent.name == *name).collect();
        matches.sort_by_key(|intent| intent.span);
        let mut values: Vec<Value> = matches.into_iter().map(field).collect();
        values.dedup();
        (name.clone(), if values.len() == 1 { values.remove(0) } else { values.into() })
    };
    Map::from_iter(names.iter().map(of_intent)).into()
}

/// Release 0.2 gave midnight for a day with no time, and that is no change of reading.
fn entities(intent: &Match) -> Value {
    let comparable = |it: &Entity| Entity {
        value: it.value.as_str().map_or(it.value.clone(), |it| without_midnight(it).into()),
        ..it.clone()
    };
    json!(Vec::from_iter(intent.entities.iter().map(comparable)))
}

/// All that the caller acts on.
fn as_run(intent: &Match) -> Value {
    let mut fields =
        json!({"name": intent.name, "arguments": intent.arguments, "action": intent.action, "params": intent.params});
    fields.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
    fields
}

fn question(turn: &Turn) -> Value {
    let Some(question) = &turn.question else { return Value::Null };
    let about: Vec<Value> =
        question.about.iter().map(|it| json!({"name": it.name, "arguments": it.arguments})).collect();
    match &question.slot {
        Some(slot) => json!({"slot": slot, "about": about}),
        None => json!({"kind": question.kind, "about": about}),
    }
}

fn sorted<'a>(names: impl Iterator<Item = &'a String>) -> Value {
    json!(std::collections::BTreeSet::from_iter(names))
}

impl fmt::Display for Difference {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let verb = if self.subject.ends_with("were") { "are" } else { "is" };
        write!(formatter, "{} {} and {verb} {}", self.subject, self.before, self.after)
    }
}
