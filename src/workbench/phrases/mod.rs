//! Files of phrases: logs, labelled tables and plain text.

mod columns;
mod entry;
mod file;
mod folder;
mod form;
mod log;
mod parts;
mod rasa;
mod table;

use std::path::Path;

pub use columns::Columns;
pub use entry::Entry;
pub use file::{MAX_MIB, PhraseFile};
pub use folder::Folder;
pub use table::append_row;

use crate::error::{Problem, Result};
use crate::files::archive::is_zip;
use crate::files::{TextFile, read_bytes, workbook};
use crate::record::Outcome;
use form::Form;

impl PhraseFile {
    pub fn read(path: &Path, columns: &Columns) -> Result<Self> {
        Self::decode(path, &read_bytes(path, MAX_MIB)?, columns)
    }

    pub fn decode(path: &Path, bytes: &[u8], columns: &Columns) -> Result<Self> {
        match is_zip(bytes).then(|| workbook::sheets(path, bytes)).transpose()?.flatten() {
            Some(sheets) => Self::workbook(path, sheets, columns),
            None => Self::parse(TextFile::decode(path, bytes)?, columns),
        }
    }

    /// A skipped line, for a command that goes on without it.
    pub fn warning_of(skipped: Problem) -> Problem {
        if skipped.help.is_some() { skipped } else { skipped.help("it was skipped") }.warning()
    }

    pub fn parse(file: TextFile, columns: &Columns) -> Result<Self> {
        Self::parse_as(Form::of(&file), file, columns)
    }

    fn parse_as(form: Form, file: TextFile, columns: &Columns) -> Result<Self> {
        let warnings = file.warning.iter().cloned().collect();
        let mut read = Self {
            file,
            is_log: form == Form::Log,
            entries: Vec::new(),
            warnings,
            skipped: Vec::new(),
            without_labels: Vec::new(),
        };
        match form {
            Form::Log => read.log(columns)?,
            Form::Array => read.array(columns)?,
            Form::Rasa => read.rasa()?,
            Form::TableOrText => read.table_or_text(columns)?,
        }
        // A blank line or a refused one is logged, but says nothing about any intent.
        for entry in std::mem::take(&mut read.entries) {
            let was_refused = entry.record.as_ref().is_some_and(|record| record.outcome == Outcome::Error);
            if !was_refused && !entry.text.trim().is_empty() {
                read.entries.push(entry);
            } else if entry.label.is_some() && was_refused {
                read.skipped.push(entry.problem("this labelled line records an error, and not a result"));
            } else if entry.label.is_some() {
                read.skipped.push(entry.problem("this row has a label, but no phrase"));
            }
        }
        Ok(read)
    }
}
