//! The phrases of several files, each once.

use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use indexmap::map::Entry::{Occupied, Vacant};

use super::labels;
use super::log::Scope;
use super::phrases::{Columns, Entry, Folder, PhraseFile};
use crate::error::{Error, Problem, Result};
use crate::files::is_absent;

#[derive(Default)]
pub struct Corpus {
    entries: IndexMap<(String, Scope), Entry>,
    /// How many entries were a phrase that had come before.
    pub repeats: usize,
    pub warnings: Vec<Problem>,
    skipped: Vec<Problem>,
    without_labels: Vec<Problem>,
}

impl Corpus {
    /// Reads files, and the files in folders.
    pub fn read(paths: &[PathBuf], columns: &Columns) -> Result<Self> {
        let mut corpus = Self::default();
        for path in paths {
            let mut files = vec![path.clone()];
            if path.is_dir() {
                let folder = Folder::list(path)?;
                files = folder.files;
                corpus.skip(folder.unread);
            }
            for file in files {
                PhraseFile::read_in_parts(&file, columns, |part| corpus.add(part))?;
            }
        }
        Ok(corpus)
    }

    pub fn read_if_present(path: PathBuf) -> Result<Self> {
        if is_absent(&path) { Ok(Self::default()) } else { Self::read(&[path], &Columns::default()) }
    }

    /// Where a text occurs again, its last labelled line counts.
    pub fn add(&mut self, file: PhraseFile) {
        self.warnings.extend(file.warnings);
        self.skip(file.skipped);
        self.without_labels.extend(file.without_labels);
        for entry in file.entries {
            match self.entries.entry((entry.text.clone(), entry.scope.clone())) {
                Vacant(place) => drop(place.insert(entry)),
                Occupied(mut place) => {
                    self.repeats += 1;
                    let earlier = place.get();
                    // In a log a new label is a correction. In a table it is more likely a slip.
                    if let (Some(old), Some(new), false) = (&earlier.label, &entry.label, file.is_log)
                        && labels::loose(&labels::join(old)) != labels::loose(&labels::join(new))
                    {
                        let message = format!("this label replaces the phrase's earlier one, `{}`", labels::join(old));
                        self.warnings.push(entry.problem(message).warning());
                    }
                    let count = earlier.count + entry.count;
                    if !keeps_earlier(earlier, &entry) {
                        place.insert(entry);
                    }
                    place.get_mut().count = count;
                }
            }
        }
    }

    fn skip(&mut self, problems: Vec<Problem>) {
        self.warnings.extend(problems.iter().cloned().map(PhraseFile::warning_of));
        self.skipped.extend(problems);
    }

    /// For a gate, which must not pass because a phrase has dropped out.
    pub fn ensure_whole(&self) -> Result<()> {
        const SHOWN: usize = 20;
        let problems = self.skipped.iter().take(SHOWN).map(|it| {
            let help = it.help.as_deref().unwrap_or("restore the line, or remove it");
            it.clone().help(help)
        });
        if self.skipped.is_empty() { Ok(()) } else { Err(Error::Invalid(problems.collect())) }
    }

    /// For a gate that leaves unlabelled phrases out, and so would pass a table whose labels it has missed.
    pub fn ensure_labels_were_found(&self) -> Result<()> {
        if self.without_labels.is_empty() { Ok(()) } else { Err(Error::Invalid(self.without_labels.clone())) }
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.entries.values()
    }

    pub fn get(&self, text: &str, scope: &Scope) -> Option<&Entry> {
        self.entries.get(&(text.to_owned(), scope.clone()))
    }

    pub fn retain(&mut self, is_kept: impl Fn(&Entry) -> bool) {
        self.entries.retain(|_, entry| is_kept(entry));
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }
}

/// Of two lines with the same phrase, whether the earlier is the one that counts.
fn keeps_earlier(earlier: &Entry, later: &Entry) -> bool {
    match (&earlier.label, &later.label) {
        // Repeating the baseline's label in another log must not replace the accepted record.
        (Some(old), Some(new)) if old == new && earlier.is_accepted != later.is_accepted => earlier.is_accepted,
        // Files are read in the order of their names, which need not be that of their labels.
        (Some(_), Some(_)) => {
            earlier.path != later.path && later.labelled_at.is_some() && later.labelled_at < earlier.labelled_at
        }
        (Some(_), None) => true,
        (None, Some(_)) => false,
        (None, None) => earlier.is_accepted && !later.is_accepted,
    }
}

/// In the order of their names, which for logs is that of their dates.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    Ok(Folder::list(folder)?.files)
}
