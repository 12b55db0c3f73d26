//! What a conversation remembers. The caller keeps it, so it is checked whenever it comes back.

use std::fmt::Write;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::forms::Forms;
use crate::error::UsageError;
use crate::record::Match;

/// The largest state, in bytes of JSON.
const MAX_BYTES: usize = 256 * 1024;
/// The most requests that may wait.
pub const MAX_OPEN: usize = 16;
const CHECKSUM: &str = "check";

/// It never holds that something is confirmed: a yes runs its request in the same turn.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct State {
    /// The requests that have not run. The question is about the first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub open: Vec<Task>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub asked: Option<OpenQuestion>,
    /// How many replies in a row have not helped.
    #[serde(skip_serializing_if = "is_zero")]
    pub misses: u8,
    /// The last request that ran.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub last: Option<Match>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Task {
    Request(Match),
    /// What the user probably wants.
    Suggestion(Match),
    /// Two or more readings of one clause.
    Options(Vec<Match>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum OpenQuestion {
    Slot(String),
    /// Whether to run it. All its values were shown.
    Confirmation,
    Choice,
}

fn is_zero(number: &u8) -> bool {
    *number == 0
}

impl Task {
    pub fn matches(&self) -> &[Match] {
        match self {
            Self::Request(only) | Self::Suggestion(only) => std::slice::from_ref(only),
            Self::Options(all) => all,
        }
    }

    pub fn matches_mut(&mut self) -> &mut [Match] {
        match self {
            Self::Request(only) | Self::Suggestion(only) => std::slice::from_mut(only),
            Self::Options(all) => all,
        }
    }
}

impl State {
    /// The open question, with what it is about.
    pub fn question(&self) -> Option<(&Task, &OpenQuestion)> {
        self.open.first().zip(self.asked.as_ref())
    }

    /// Whether a state, as the caller has it, waits for a reply.
    pub fn is_asking(written: &Value) -> bool {
        written.get("asked").is_some()
    }

    /// What a caller sends to start a conversation.
    pub fn start() -> Value {
        Map::new().into()
    }

    pub fn read(written: &Value) -> Result<Self, UsageError> {
        let bad = UsageError::BadState;
        let fields = written.as_object().ok_or_else(|| bad("it is not an object"))?;
        if fields.is_empty() {
            return Ok(Self::default());
        }
        if written.to_string().len() > MAX_BYTES {
            return Err(UsageError::StateTooLarge { limit_kib: MAX_BYTES / 1024 });
        }
        let mut fields = fields.clone();
        let check = fields.remove(CHECKSUM).ok_or_else(|| bad("it did not come from a turn"))?;
        if check != checksum(&fields) {
            return Err(bad("it has been changed or damaged"));
        }
        let state: Self = serde_json::from_value(fields.into()).map_err(|_| bad("it is of another release"))?;
        let has_empty_task = state.open.iter().any(|task| task.matches().is_empty());
        if has_empty_task || state.open.len() > MAX_OPEN { Err(bad("it did not come from a turn")) } else { Ok(state) }
    }

    /// Brings it up to date with the project. The error says what the project no longer has.
    pub fn revive(mut self, forms: &Forms<'_>) -> Result<Self, String> {
        for found in self.matches_mut() {
            forms.revive(found)?;
        }
        if let Some((task, OpenQuestion::Slot(slot))) = self.question() {
            forms.slot(&task.matches()[0].name, slot)?;
        }
        Ok(self)
    }

    /// Forgets what there is no room for, the oldest first, and tells whether a request was among it.
    pub fn shrink(&mut self) -> bool {
        /// Left for the checksum and the question.
        const SPARE: usize = 4096;
        let count = self.open.len();
        self.open.truncate(MAX_OPEN);
        let is_too_large = |state: &Self| serde_json::to_vec(state).map_or(0, |it| it.len()) + SPARE > MAX_BYTES;
        while is_too_large(self) && (self.last.take().is_some() || self.open.pop().is_some()) {}
        self.open.len() < count
    }

    pub fn written(mut self) -> Value {
        self.matches_mut().for_each(Forms::strip);
        let Ok(Value::Object(mut fields)) = serde_json::to_value(&self) else { return Self::start() };
        if !fields.is_empty() {
            fields.insert(CHECKSUM.to_owned(), checksum(&fields).into());
        }
        fields.into()
    }

    fn matches_mut(&mut self) -> impl Iterator<Item = &mut Match> {
        self.open.iter_mut().flat_map(Task::matches_mut).chain(&mut self.last)
    }
}

/// It shows damage, and is no signature. It survives a store that sorts keys or writes 1.0 as 1.
fn checksum(fields: &Map<String, Value>) -> String {
    let mut text = String::new();
    write_fields(fields, &mut text);
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(text.as_bytes()))
}

fn write_fields(fields: &Map<String, Value>, text: &mut String) {
    let mut sorted = Vec::from_iter(fields);
    sorted.sort_by_key(|(key, _)| *key);
    text.push('{');
    for (key, value) in sorted {
        write_value(&key.as_str().into(), text);
        write_value(value, text);
    }
    text.push('}');
}

fn write_value(value: &Value, text: &mut String) {
    match value {
        Value::Object(fields) => write_fields(fields, text),
        Value::Array(items) => {
            text.push('[');
            items.iter().for_each(|item| write_value(item, text));
            text.push(']');
        }
        // Parsers may differ in a float's last digit.
        Value::Number(number) => drop(write!(text, "{:.13e},", number.as_f64().unwrap_or_default() + 0.0)),
        other => drop(write!(text, "{other},")),
    }
}
