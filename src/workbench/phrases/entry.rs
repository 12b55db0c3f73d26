//! One phrase, with all that its file says about it.

use std::path::PathBuf;

use crate::detect::Request;
use crate::error::Problem;
use crate::files::TextFile;
use crate::record::Detection;
use crate::workbench::log::Scope;
use crate::workbench::slot_labels::SlotLabel;

const EXCERPT_CHARS: usize = 200;

#[derive(Clone, Debug)]
pub struct Entry {
    pub text: String,
    pub scope: Scope,
    /// How many times it occurs.
    pub count: usize,
    /// The names as they are written.
    pub label: Option<Vec<String>>,
    /// Whether the label is new, and not yet in the file.
    pub is_relabelled: bool,
    pub slots: Option<SlotLabel>,
    /// When the label was given, if a log says so.
    pub labelled_at: Option<String>,
    /// Boxed, since a table has very many entries and no records.
    pub record: Option<Box<Detection>>,
    /// Whether the record is a baseline's.
    pub is_accepted: bool,
    pub model: Option<String>,
    /// The moment that its dates were counted from.
    pub now: Option<String>,
    pub path: PathBuf,
    pub line: usize,
    /// The start of that line, to show with a problem.
    pub(super) excerpt: String,
}

impl Entry {
    pub(super) fn new(file: &TextFile, line: usize, text: &str, label: Option<Vec<String>>) -> Self {
        Self {
            text: text.to_owned(),
            scope: Scope::default(),
            count: 1,
            label,
            is_relabelled: false,
            slots: None,
            labelled_at: None,
            record: None,
            is_accepted: false,
            model: None,
            now: None,
            path: file.path.clone(),
            excerpt: file.line(line).chars().take(EXCERPT_CHARS).collect(),
            line,
        }
    }

    /// The request that gives its record again, on any later day.
    pub fn request(&self) -> Request {
        Request { now: self.now.clone(), ..self.scope.request(&self.text) }
    }

    /// Whether its record shows it to mean something only in its conversation.
    pub fn needs_context(&self) -> bool {
        self.record.as_deref().is_some_and(Detection::needs_context)
    }

    pub fn problem(&self, message: impl Into<String>) -> Problem {
        Problem::new(&self.path, message).on_line(self.line).showing(&self.excerpt, 0, usize::MAX)
    }
}
