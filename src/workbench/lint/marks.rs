//! Warnings about the marks in examples.

use indexmap::IndexMap;

use crate::config::Project;
use crate::config::example::{Example, is_in_slot_name};
use crate::error::Problem;
use crate::yaml::path;

pub(super) fn lint(project: &Project) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (name, entry) in &project.intents.intents {
        let problem = |index: usize, message: String| {
            project.intents_document.problem(path!["intents", name, "examples", index], message)
        };
        let mut uses: IndexMap<String, Vec<usize>> = IndexMap::new();
        for (index, written) in entry.examples.iter().enumerate() {
            let example = Example::parse(written);
            if !written.contains("\\[") && has_broken_mark(&example.text) {
                let help = "write `[text](slot)`, or `\\[` for a bracket that is text";
                problems.push(
                    problem(index, "this mark is not closed, so it is read as text".to_owned())
                        .help(help)
                        .kind("marks that are not closed"),
                );
            }
            example.marks.into_iter().for_each(|(slot, _)| uses.entry(slot).or_default().push(index));
        }
        for (slot, examples) in uses {
            if let [index] = examples[..] {
                let help = "mark it in more examples, or check the spelling of its name";
                problems.push(
                    problem(index, format!("the slot `{slot}` is marked only once"))
                        .help(help)
                        .kind("slots that are marked only once")
                        .hint(),
                );
            }
        }
    }
    problems
}

/// Whether what is left after the marks has `[text](slot` or `[text(slot)`.
fn has_broken_mark(text: &str) -> bool {
    let has_slot = |rest: &str| {
        let name = rest.split_once('(').and_then(|(_, rest)| rest.split_once(')'));
        name.is_some_and(|(name, _)| !name.is_empty() && name.chars().all(is_in_slot_name))
    };
    text.contains("](") || text.split('[').skip(1).any(|rest| !rest.contains(']') && has_slot(rest))
}
