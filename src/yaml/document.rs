//! A parsed file, and the problems that point into it.

use super::parse::parse;
use super::tree::{Node, Step, problem_at};
use crate::error::Problem;
use crate::files::TextFile;

#[derive(Clone, Debug)]
pub struct Document {
    pub file: TextFile,
    pub root: Node,
}

impl Document {
    /// Adds the file's faults to `problems`. Only bad syntax or a limit leaves no document.
    pub fn parse(file: TextFile, problems: &mut Vec<Problem>) -> Option<Self> {
        match parse(&file, problems) {
            Ok(root) => Some(Self { file, root }),
            Err(problem) => {
                problems.push(problem);
                None
            }
        }
    }

    pub fn empty(path: &std::path::Path) -> Self {
        Self { file: TextFile::new(path, ""), root: Node::scalar("") }
    }

    /// A problem at the value that `path` leads to, or at its key if the value is a block.
    pub fn problem(&self, path: &[Step<'_>], message: impl Into<String>) -> Problem {
        let (key, value) = self.follow(path);
        let is_inline = value.text().is_some_and(|text| !text.is_empty());
        problem_at(&self.file, if is_inline { value } else { key }, message)
    }

    pub fn key_problem(&self, path: &[Step<'_>], message: impl Into<String>) -> Problem {
        problem_at(&self.file, self.follow(path).0, message)
    }

    pub fn line(&self, path: &[Step<'_>]) -> usize {
        self.follow(path).0.line()
    }

    /// The key and the value as far along `path` as the file goes. A list's item is its own key.
    pub(super) fn follow(&self, path: &[Step<'_>]) -> (&Node, &Node) {
        let mut reached = (&self.root, &self.root);
        for step in path {
            let next = match *step {
                Step::Key(name) => reached.1.entry(name).map(|(key, value)| (key, value)),
                Step::Index(index) => reached.1.items().get(index).map(|item| (item, item)),
            };
            let Some(next) = next else { break };
            reached = next;
        }
        reached
    }
}
