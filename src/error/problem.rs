//! A fault in a file, shown with its line and a way to mend it.

use std::fmt;
use std::path::Path;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use serde::Serialize;

/// Whether a [`Problem`] stops a file from being used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// The file is refused.
    Error,
    /// The file works, but probably not as meant.
    Warning,
    /// The file is sound, and could be better.
    Hint,
}

/// One fault in one file. It displays with its line shown and a way to mend it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// Whether the file is refused.
    pub severity: Severity,
    /// The file, relative to the current folder where it lies below it.
    pub file: String,
    /// The line, counted from 1, unless the fault is the whole file's.
    pub line: Option<usize>,
    /// What is wrong.
    pub message: String,
    /// How to mend it.
    pub help: Option<String>,
    /// What several warnings like it are, in the plural.
    #[serde(skip)]
    pub(crate) kind: &'static str,
    #[serde(skip)]
    excerpt: Option<Box<Excerpt>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Excerpt {
    text: String,
    marked: std::ops::Range<usize>,
}

/// Characters shown on each side of a fault: a whole file can be one line.
const EXCERPT_REACH: usize = 200;

impl Problem {
    pub(crate) fn new(file: &Path, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            file: shown(file),
            line: None,
            message: message.into(),
            help: None,
            kind: "",
            excerpt: None,
        }
    }

    pub(crate) fn on_line(mut self, line: usize) -> Self {
        self.line = Some(line);
        self
    }

    /// Shows the line's `text`, marking `width` characters from `column`.
    pub(crate) fn showing(mut self, text: &str, column: usize, width: usize) -> Self {
        let skipped = column.saturating_sub(EXCERPT_REACH);
        let printable = |c: char| if c.is_control() && c != '\t' { '\u{fffd}' } else { c };
        let text: String = text.chars().skip(skipped).take(2 * EXCERPT_REACH).map(printable).collect();
        let offset = |chars: usize| text.char_indices().nth(chars).map_or(text.len(), |(at, _)| at);
        let marked = offset(column - skipped)..offset((column - skipped).saturating_add(width.max(1)));
        self.excerpt = Some(Box::new(Excerpt { text, marked }));
        self
    }

    pub(crate) fn help(mut self, help: impl Into<String>) -> Self {
        self.help = Some(help.into());
        self
    }

    pub(crate) fn kind(mut self, kind: &'static str) -> Self {
        self.kind = kind;
        self
    }

    pub(crate) fn warning(mut self) -> Self {
        self.severity = Severity::Warning;
        self
    }

    pub(crate) fn hint(mut self) -> Self {
        self.severity = Severity::Hint;
        self
    }

    /// Whether two problems mark the same characters.
    pub(crate) fn same_place(&self, other: &Self) -> bool {
        (&self.file, self.line, &self.excerpt) == (&other.file, other.line, &other.excerpt)
    }

    pub(crate) fn render(&self, renderer: &Renderer) -> String {
        let level = match self.severity {
            Severity::Error => Level::ERROR,
            Severity::Warning => Level::WARNING,
            Severity::Hint => Level::NOTE.with_name("hint"),
        };
        let title = Group::with_title(level.primary_title(&self.message));
        let mut group = match (self.line, &self.excerpt) {
            (Some(line), Some(excerpt)) => title.element(
                Snippet::source(&excerpt.text)
                    .path(&self.file)
                    .line_start(line)
                    .annotation(AnnotationKind::Primary.span(excerpt.marked.clone())),
            ),
            (Some(line), None) => title.element(Origin::path(&self.file).line(line)),
            (None, _) => title.element(Origin::path(&self.file)),
        };
        if let Some(help) = &self.help {
            // Help may quote the user's text, and the renderer passes messages through as they are.
            group = group.element(Level::HELP.message(help.replace(char::is_control, "\u{fffd}")));
        }
        renderer.render(&[group])
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.write_str(&self.render(&Renderer::plain()))
    }
}

/// A path as messages show it: relative to the current folder where it lies below it.
pub(crate) fn shown(path: &Path) -> String {
    let here = std::env::current_dir().unwrap_or_default();
    let short = path.strip_prefix(here).or_else(|_| path.strip_prefix(".")).unwrap_or(path);
    if short.as_os_str().is_empty() { ".".to_owned() } else { short.display().to_string() }
}
