//! Logs, other JSON Lines, and JSON arrays.

use serde::Deserialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value};

use super::columns::Columns;
use super::entry::Entry;
use super::file::PhraseFile;
use crate::dialogue::State;
use crate::error::{Error, Result};
use crate::files::{TextFile, bad_json, column_name, without_position};
use crate::record::{Detection, Outcome, VERSION};
use crate::workbench::labels;
use crate::workbench::log::{Scope, is_named_as_baseline};
use crate::workbench::slot_labels::SlotLabel;

const MAX_PROBLEMS: usize = 20;
/// Other programs' logs have an `outcome` too, but not beside one of these.
const OWN_FIELDS: [&str; 2] = ["intents", "candidates"];

impl PhraseFile {
    pub(super) fn log(&mut self, columns: &Columns) -> Result<()> {
        let mut problems = Vec::new();
        // Files joined end to end have a byte-order mark at the start of a line.
        let lines = self.file.lines().map(|(number, line)| (number, line.trim_start_matches('\u{feff}')));
        for (number, line) in lines.filter(|(_, line)| !line.trim().is_empty()) {
            let entry = match serde_json::from_str::<Map<String, Value>>(line) {
                Err(error) if error.is_eof() || line.ends_with('\u{fffd}') => {
                    self.skipped.push(self.file.problem(number, "this line is cut short"));
                    continue;
                }
                Err(error) => Err(format!("this is not a JSON object: {}", without_position(&error))),
                Ok(fields) => log_entry(&self.file, number, fields, columns),
            };
            match entry {
                Ok(entry) => self.entries.push(entry),
                Err(_) if problems.len() == MAX_PROBLEMS => break,
                Err(message) => {
                    let help =
                        "each line is one JSON object with a `text`; --text-column and --label-column name other keys";
                    problems.push(self.file.problem(number, message).help(help));
                }
            }
        }
        if problems.is_empty() { Ok(()) } else { Err(Error::Invalid(problems)) }
    }

    /// Each item is an object, a phrase, or a pair of a phrase and its label.
    pub(super) fn array(&mut self, columns: &Columns) -> Result<()> {
        let file = &self.file;
        let items: Vec<&RawValue> = serde_json::from_str(&file.text).map_err(|error| bad_json(file, &error))?;
        for item in items {
            let line = file.line_of(item.get().as_ptr().addr() - file.text.as_ptr().addr());
            let fields = match serde_json::from_str(item.get()).unwrap_or_default() {
                Value::Object(fields) => fields,
                Value::Array(pair) => ["text", "intent"].map(str::to_owned).into_iter().zip(pair).collect(),
                other => Map::from_iter([("text".to_owned(), other)]),
            };
            let entry = log_entry(file, line, fields, columns)
                .map_err(|message| file.problem(line, message).help(Columns::help()))?;
            self.entries.push(entry);
        }
        Ok(())
    }
}

fn log_entry(file: &TextFile, line: usize, fields: Map<String, Value>, columns: &Columns) -> Result<Entry, String> {
    let names: Vec<String> = fields.keys().map(|key| column_name(key)).collect();
    if let Some(doubt) = columns.doubt(&names) {
        return Err(doubt);
    }
    // Our own logs may lie beside a table whose columns had to be named.
    let field = |find: fn(&Columns, &[String]) -> Option<usize>| {
        fields.values().nth(find(columns, &names).or_else(|| find(&Columns::default(), &names))?)
    };
    let text = field(Columns::phrases).and_then(Value::as_str).ok_or("this line has no `text`")?;
    let name = |value: &Value| match value {
        Value::String(name) => Ok(name.clone()),
        Value::Number(_) | Value::Bool(_) => Ok(value.to_string()),
        _ => Err("a label must be a name or a list of names"),
    };
    let label = match field(Columns::labels) {
        None | Some(Value::Null) => None,
        Some(Value::Array(names)) => Some(names.iter().map(name).collect::<Result<_, _>>()?),
        Some(other) => labels::split(&name(other)?),
    };
    let mut entry = Entry::new(file, line, text, label);
    entry.slots = fields.get("expected_slots").filter(|it| !it.is_null()).map(SlotLabel::from_log).transpose()?;
    entry.labelled_at = fields.get("time").and_then(Value::as_str).map(str::to_owned);
    entry.model = fields.get("model").and_then(Value::as_str).map(str::to_owned);
    let zone = fields.get("timezone").and_then(Value::as_str).map(|zone| format!("[{zone}]")).unwrap_or_default();
    // A line has `now` only if a slot needed the clock. For the others, the time of writing stands in.
    let written = entry.labelled_at.clone().filter(|time| time.parse::<jiff::Timestamp>().is_ok());
    entry.now = fields.get("now").and_then(Value::as_str).map(|now| format!("{now}{zone}")).or(written);
    entry.is_accepted = fields.get("baseline").is_some_and(|it| *it == true) || is_named_as_baseline(&file.path);
    let is_record = fields.contains_key("outcome") && OWN_FIELDS.iter().any(|&key| fields.contains_key(key));
    let fields = Value::Object(fields);
    entry.scope = match Scope::deserialize(&fields) {
        Err(error) if is_record || fields.get("expected").is_some() => return Err(error.to_string()),
        scope => scope.unwrap_or_default(),
    };
    if is_record {
        if let Some(newer) = fields["version"].as_u64().filter(|&version| version > VERSION.into()) {
            return Err(format!("this record is of version {newer}, and needs a newer intently"));
        }
        let record = Detection::deserialize(fields).map_err(|error| format!("this is not a record: {error}"))?;
        entry.scope.forget_idle_state(&record);
        entry.record = Some(Box::new(record));
    }
    // Another program's `state` may be anything, such as that of an address.
    let is_turn = entry.record.as_ref().is_some_and(|it| it.turn.is_some() || it.outcome == Outcome::Error);
    entry.scope.state.take_if(|state| !is_turn && State::read(state).is_err());
    Ok(entry)
}
