//! A person's answer about a group: a few of its phrases become examples, and the others labels.

use std::path::PathBuf;

use rustc_hash::FxHashSet;

use crate::config::Project;
use crate::detect::Detector;
use crate::error::Result;
use crate::files::{Lock, TextFile, create_private};
use crate::semantic::Points;
use crate::text::exact_key;
use crate::workbench::addition::Addition;
use crate::workbench::log::{self, Scope};
use crate::workbench::{edit, phrases};

/// A third of a group become examples, but no fewer or more than these.
const EXAMPLES: (usize, usize) = (5, 10);

pub struct Adoption {
    pub addition: Addition,
    pub examples: Vec<String>,
    /// Its lines in the log of labels.
    lines: Vec<String>,
}

impl Adoption {
    /// Saves examples from among `seen`, the phrases that the person has read. `intent` may be new,
    /// or none for out of scope. Also gives the edited project.
    pub fn new(detector: &Detector, intent: Option<&str>, seen: &[&String]) -> Result<(Self, Project)> {
        let examples = varied(detector, seen)?;
        let subject = examples.first().cloned().unwrap_or_default();
        let edit = |project: &Project, _: &str| edit::with_examples(project, intent, &examples);
        let (addition, project) = Addition::make(detector.project(), subject, edit)?;
        Ok((Self { addition, examples, lines: Vec::new() }, project))
    }

    /// Labels the phrases that did not become examples. Gives how many there are, and how many are now right.
    pub fn label(&mut self, detector: &Detector, intent: Option<&str>, phrases: &[&String]) -> Result<(usize, usize)> {
        let label = Vec::from_iter(intent.map(str::to_owned));
        let records = detector.detect_batch(phrases.iter().copied().filter(|text| !self.examples.contains(text)))?;
        let lines: Vec<String> =
            records.iter().map(|it| log::line(detector, it, &Scope::default(), Some(&label))).collect();
        if !lines.is_empty() {
            edit_labels(detector.project(), |file| file.with_line(&lines.join(file.newline())))?;
        }
        self.lines = lines;
        Ok((records.len(), records.iter().filter(|record| record.names() == label).count()))
    }

    /// Gives the project as it was before.
    pub fn undo(&self, project: &Project) -> Result<Project> {
        let restored = self.addition.undo(project)?;
        let own: FxHashSet<&str> = self.lines.iter().map(String::as_str).collect();
        let others = |file: &TextFile| {
            file.with_text(&String::from_iter(
                file.text.split_inclusive('\n').filter(|line| !own.contains(line.trim_end())),
            ))
        };
        if !own.is_empty() {
            edit_labels(project, others)?;
        }
        Ok(restored)
    }

    /// Under `logs/`, so that `tune` and the next `discover` find it.
    pub fn labels_file(project: &Project) -> PathBuf {
        log::folder(project).join("discovered.log")
    }
}

fn edit_labels(project: &Project, edit: impl FnOnce(&TextFile) -> TextFile) -> Result<()> {
    let path = Adoption::labels_file(project);
    log::keep_out_of_git(project, &path)?;
    let lock = Lock::on(&path);
    create_private(&path)?;
    edit(&TextFile::read_or_new(&path, phrases::MAX_MIB)?).save(&lock)
}

fn varied(detector: &Detector, phrases: &[&String]) -> Result<Vec<String>> {
    let mut keys = FxHashSet::default();
    let is_new = |text: &&str| !detector.is_listed(text) && keys.insert(exact_key(text));
    let texts: Vec<&str> = phrases.iter().map(|text| text.as_str()).filter(is_new).collect();
    let embedder = detector.embedder()?;
    let mut points = Points::new(embedder, detector.resources())?;
    embedder.embed(&texts, &detector.resources().workers)?.iter().for_each(|embedding| points.push(embedding));
    let chosen = points.most_varied((texts.len() / 3).clamp(EXAMPLES.0, EXAMPLES.1));
    Ok(chosen.into_iter().map(|point| texts[point].to_owned()).collect())
}
