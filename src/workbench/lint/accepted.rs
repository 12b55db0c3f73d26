//! The warnings that the project accepts, each by a comment.

use rustc_hash::FxHashSet;

use crate::config::Project;
use crate::error::{Problem, Severity, shown};

const COMMENT: &str = "# intently: accept";

#[derive(Default)]
pub struct Accepted {
    /// The lines whose warnings are accepted: the file's name as a `Problem` has it, and the line's number.
    lines: FxHashSet<(String, usize)>,
    /// Files that cannot hold such a comment themselves, such as a dictionary.
    files: FxHashSet<String>,
}

impl Accepted {
    /// A comment speaks for its own line, or for the next if it stands alone.
    pub fn new(project: &Project) -> Self {
        let mut accepted = Self::default();
        for file in [&project.intents_document.file, &project.rules_document.file] {
            for (number, line) in file.lines() {
                let Some((before, after)) = line.split_once(COMMENT) else { continue };
                match after.strip_prefix("-file ").and_then(|rest| rest.split(',').next()) {
                    Some(name) => accepted.files.insert(shown(&project.folder.join(name.trim()))),
                    None => accepted.lines.insert((shown(&file.path), number + usize::from(before.trim().is_empty()))),
                };
            }
        }
        accepted
    }

    pub fn covers(&self, problem: &Problem) -> bool {
        let is_on_line = problem.line.is_some_and(|line| self.lines.contains(&(problem.file.clone(), line)));
        problem.severity != Severity::Error && (is_on_line || self.files.contains(&problem.file))
    }
}
