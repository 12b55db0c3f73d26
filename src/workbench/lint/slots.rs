//! Warns of required slots that no phrase can fill.

use crate::config::{Project, SlotEntry};
use crate::error::Problem;
use crate::yaml::{TextOr, path};

pub(super) fn lint(project: &Project) -> Vec<Problem> {
    let mut problems = Vec::new();
    for (name, intent) in &project.intents.intents {
        for (slot, entry) in &intent.slots {
            let TextOr::Other(entry) = entry else { continue };
            let is_marked = || intent.marked_examples().flat_map(|it| it.marks).any(|(marked, _)| marked == *slot);
            if !entry.required || has_source(entry) || is_marked() {
                continue;
            }
            let message = format!("nothing fills the required slot `{slot}`, so it is always missing");
            let problem = project
                .intents_document
                .key_problem(path!["intents", name, "slots", slot], message)
                .help(format!("give it a `description`, a `type`, `values` or a `regex`, or mark it in examples as `[text]({slot})`"));
            // With a question, it may be meant to come only from the answer.
            problems.push(if entry.ask.is_empty() {
                problem.kind("required slots that nothing fills")
            } else {
                problem.kind("slots that are always asked for").hint()
            });
        }
    }
    problems
}

fn has_source(slot: &SlotEntry) -> bool {
    let has_text = [&slot.description, &slot.list, &slot.regex].iter().any(|text| !text.trim().is_empty());
    has_text || slot.kind.is_some() || !slot.values.is_empty()
}
