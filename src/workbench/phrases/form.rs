//! Tells the kinds of phrase file apart.

use serde::de::IgnoredAny;

use super::rasa::KEYS;
use crate::files::TextFile;
use crate::workbench::rasa::has_key;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Form {
    Log,
    Array,
    Rasa,
    TableOrText,
}

impl Form {
    pub fn of(file: &TextFile) -> Self {
        let start = file.text.trim_start();
        let opens_object = start.starts_with("{\"") || start.starts_with("{ \"");
        // A log whose first line is foreign is still a log, with a fault there.
        let has_records = || start.starts_with('{') || file.text.contains("\n{\"");
        if start.starts_with('[')
            && (file.has_extension(&["json"]) || serde_json::from_str::<IgnoredAny>(start).is_ok())
        {
            Self::Array
        } else if opens_object
            || file.has_extension(&["jsonl", "ndjson", "json"])
            || (file.has_extension(&["log"]) && has_records())
        {
            Self::Log
        } else if file.has_extension(&["yaml", "yml"]) && is_rasa(file) {
            Self::Rasa
        } else {
            Self::TableOrText
        }
    }
}

pub(super) fn is_rasa(file: &TextFile) -> bool {
    has_key(file, &KEYS)
}

/// Whether the file is one object over several lines, as a report is, and so no JSON Lines.
pub(super) fn is_json_document(file: &TextFile) -> bool {
    let text = file.text.trim();
    text.starts_with('{') && text.contains('\n') && serde_json::from_str::<IgnoredAny>(text).is_ok()
}
