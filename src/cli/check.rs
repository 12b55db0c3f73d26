//! `check`: every problem in the two files, at once.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::console;
use super::exit::Exit;
use super::setup::Setup;
use crate::config::Project;
use crate::detect::Detector;
use crate::error::{Error, Problem, Result, Severity};
use crate::report::style::{BAD, DOUBT, GOOD, paint};
use crate::text::count;
use crate::workbench::lint;

/// How many warnings of one kind are shown without `--all`.
const SHOWN: usize = 5;

#[derive(clap::Args)]
pub struct Arguments {
    /// Exit 1 on warnings too, but not on hints, and refuse the built-in starter
    #[arg(long)]
    strict: bool,
    /// Print the problems as JSON
    #[arg(long)]
    json: bool,
    /// Show every warning, and not only the worst few of each kind
    #[arg(long)]
    all: bool,
}

impl Arguments {
    pub fn run(self, setup: &Setup) -> Result<Exit> {
        let inspection = setup.location()?.inspect()?;
        if self.strict {
            inspection.project.iter().try_for_each(Project::require_own_files)?;
        }
        let size = inspection.project.as_ref().map(size).unwrap_or_default();
        if let Some(note) = inspection.project.as_ref().and_then(|project| project.migration.note()) {
            console::note(note);
        }
        let mut problems = inspection.faults;
        let errors = problems.len();
        let accepted = inspection.project.as_ref().map(lint::Accepted::new).unwrap_or_default();
        let linted = inspection.project.map_or(Ok(()), |project| add_warnings(project, setup, &mut problems));
        let accepted = problems.extract_if(.., |problem| accepted.covers(problem)).count();
        let hints = problems.iter().filter(|problem| problem.severity == Severity::Hint).count();
        let warnings = problems.len() - errors - hints;
        let hidden = if self.all || self.json { String::new() } else { keep_the_worst(&mut problems) };
        // Errors come last, where they stay in sight.
        problems.sort_by_key(|problem| (Reverse(problem.severity), problem.file.clone(), problem.line));
        if self.json {
            let failure = linted.as_ref().err().map(Error::to_string);
            console::json(
                &serde_json::json!({"errors": errors, "warnings": warnings, "hints": hints, "accepted": accepted, "problems": problems, "failure": failure}),
            )?;
        } else {
            let style = if errors > 0 {
                BAD
            } else if warnings > 0 || linted.is_err() {
                DOUBT
            } else {
                GOOD
            };
            let mut counts = vec![count(errors, "error"), count(warnings, "warning")];
            counts.extend((hints > 0).then(|| count(hints, "hint")));
            counts.extend((accepted > 0).then(|| format!("{accepted} accepted")));
            let summary = paint(style.bold(), counts.join(", "));
            console::show(&format!("{}{hidden}{summary}{size}\n", console::rendered(&problems)))?;
        }
        if self.strict && warnings > 0 {
            console::note("to accept a warning, end its line with the comment `# intently: accept`");
        }
        match linted {
            // If the files have errors, those probably caused the failure, so only they are reported.
            Err(failure) if errors == 0 => Err(failure),
            _ => Ok(Exit::finding(errors > 0 || (self.strict && warnings > 0))),
        }
    }
}

fn add_warnings(project: Project, setup: &Setup, problems: &mut Vec<Problem>) -> Result<()> {
    let detector = Detector::with_options(project, crate::Options { skip_llm: true, ..setup.options() })?;
    problems.extend(lint::without_model(&detector));
    problems.extend(lint::with_model(&detector)?);
    Ok(())
}

/// Keeps the first few warnings of each kind, and returns lines that say how many were left out.
fn keep_the_worst(problems: &mut Vec<Problem>) -> String {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    problems.retain(|problem| {
        let seen = counts.entry(problem.kind).or_default();
        *seen += 1;
        problem.kind.is_empty() || *seen <= SHOWN
    });
    counts.retain(|kind, all| !kind.is_empty() && *all > SHOWN);
    let line = |(kind, all)| {
        format!("{} the worst {SHOWN} are above, and --all shows the rest\n", paint(DOUBT, format!("{all} {kind}:")))
    };
    counts.into_iter().map(line).collect()
}

fn size(project: &Project) -> String {
    let examples = project.intents.intents.values().map(|intent| intent.examples.len()).sum();
    format!(" in {} with {}", count(project.intent_names().len(), "intent"), count(examples, "example"))
}
