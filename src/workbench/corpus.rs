//! The phrases of several files, each once.

use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use indexmap::map::Entry::{Occupied, Vacant};

use super::labels;
use super::log::{self, Scope};
use super::phrases::{Columns, Entry, Folder, PhraseFile};
use crate::config::Project;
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
        Self::default().with_files(paths, columns)
    }

    pub fn with_files(mut self, paths: &[PathBuf], columns: &Columns) -> Result<Self> {
        for path in paths {
            let mut files = vec![path.clone()];
            if path.is_dir() {
                let folder = Folder::list(path)?;
                files = folder.files;
                self.skip(folder.unread);
            }
            for file in files {
                PhraseFile::read_in_parts(&file, columns, |part| self.add(part))?;
            }
        }
        Ok(self)
    }

    /// Reads the files in the project's `logs/` that `is_wanted` accepts. Other programs may log there too.
    pub fn of_logs(project: &Project, columns: &Columns, is_wanted: impl Fn(&Path) -> bool) -> Result<Self> {
        let path = log::folder(project);
        if project.is_starter() || is_absent(&path) {
            return Ok(Self::default());
        }
        let mut folder = Folder::list(&path)?;
        let (foreign, files): (Vec<_>, Vec<_>) = (folder.files.into_iter().filter(|file| is_wanted(file)))
            .partition(|file| columns.text.is_none() && log::is_foreign(file));
        for file in foreign {
            let problem = Problem::new(&file, "this is another program's log, and was not read");
            folder.unread.push(problem.help("if it holds phrases, name it on the command line"));
        }
        let mut corpus = Self::read(&files, columns)?;
        corpus.skip(folder.unread);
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
            match self.entries.entry((entry.text.clone(), entry.scope.as_key())) {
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

    /// Fails if anything was skipped. A gate must not pass because a failing phrase dropped out.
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
        self.entries.get(&(text.to_owned(), scope.as_key()))
    }

    pub fn get_mut(&mut self, text: &str, scope: &Scope) -> Option<&mut Entry> {
        self.entries.get_mut(&(text.to_owned(), scope.as_key()))
    }

    pub fn entries_mut(&mut self) -> impl Iterator<Item = &mut Entry> {
        self.entries.values_mut()
    }

    pub fn labelled(&self) -> usize {
        self.entries().filter(|entry| entry.label.is_some()).count()
    }

    pub fn retain(&mut self, is_kept: impl Fn(&Entry) -> bool) {
        self.entries.retain(|_, entry| is_kept(entry));
    }

    /// Leaves out the replies of conversations, which ask for nothing on their own, unless they have a label.
    pub fn without_replies(mut self) -> Self {
        self.retain(|entry| entry.label.is_some() || !entry.needs_context());
        self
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
