//! Where a session's phrases and labels are written.

use std::path::{Path, PathBuf};

use super::Last;
use crate::detect::Detector;
use crate::error::{Result, shown};
use crate::files::{TextFile, append_line, has_extension, is_absent};
use crate::workbench::corpus::Corpus;
use crate::workbench::log;
use crate::workbench::phrases::{self, Columns, PhraseFile};

pub struct Journal {
    log: Option<PathBuf>,
    labels: Option<PathBuf>,
    pub columns: Columns,
    /// The log lines of this session's labels, which count even if no file gets them.
    labelled: String,
}

impl Journal {
    pub fn new(log: Option<PathBuf>, labels: Option<PathBuf>, columns: Columns) -> Self {
        Self { log, labels, columns, labelled: String::new() }
    }

    pub fn is_kept(&self) -> bool {
        self.log.is_some() || self.labels.is_some()
    }

    pub fn record(&mut self, detector: &Detector, last: &Last) -> Result<()> {
        let line = log::line(detector, &last.record, &last.scope, last.label.as_deref());
        self.log.iter().try_for_each(|path| append_line(path, &line))?;
        let Some(label) = &last.label else { return Ok(()) };
        self.labelled.extend([&line, "\n"]);
        match &self.labels {
            Some(path) if is_table(path) => phrases::append_row(path, &last.record.text, label, &self.columns),
            Some(path) => append_line(path, &line),
            None => Ok(()),
        }
    }

    /// The project's logs, and all that this session has labelled.
    pub fn labelled(&self, detector: &Detector) -> Result<Corpus> {
        let paths = [&self.log, &self.labels].into_iter().flatten().filter(|path| !is_absent(path));
        let logs = Corpus::of_logs(detector.project(), &self.columns, |_| true)?;
        let mut corpus = logs.with_files(&Vec::from_iter(paths.cloned()), &self.columns)?;
        corpus.add(PhraseFile::parse(TextFile::new("session.log", &self.labelled), &self.columns)?);
        Ok(corpus)
    }

    pub fn file_paths(&self) -> String {
        let line = |(title, path): (&str, &Option<PathBuf>)| {
            Some(format!("{title}: {}\n", shown(path.as_ref().filter(|it| it.exists())?)))
        };
        [("Log", &self.log), ("Labels", &self.labels)].into_iter().filter_map(line).collect()
    }
}

pub fn is_table(labels: &Path) -> bool {
    has_extension(labels, &["csv", "tsv"])
}
