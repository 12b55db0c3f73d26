//! Edits to `intents.yaml`. Each gives the new text, checked but not yet saved.

use rustc_hash::FxHashSet;

use super::tune::Change;
use super::upgrade::migrated_intents;
use crate::config::{Project, example, name_fault};
use crate::error::{CommandError, Result};
use crate::files::{TextFile, is_absent};
use crate::text::exact_key;
use crate::yaml::{self, Step, path};

pub fn with_changes(project: &Project, changes: &[Change]) -> Result<TextFile> {
    ensure_editable(project)?;
    let patch = changes.iter().map(|it| (&it.path, yaml::Change::fraction(it.to, Some(&it.reason)))).collect();
    let document = migrated_intents(project)?.edited(&patch)?;
    project.with_intents(document.file.clone())?;
    Ok(document.file)
}

/// Adds a phrase as an example of an intent, which may be new, or else of none.
pub fn with_example(project: &Project, intent: Option<&str>, text: &str) -> Result<TextFile> {
    with_examples(project, intent, &[text.to_owned()])
}

pub fn with_examples(project: &Project, intent: Option<&str>, texts: &[String]) -> Result<TextFile> {
    with_marked_examples(project, intent, texts.iter().map(|text| example::escape(text.trim())).collect())
}

/// The same, for examples as the file is to have them.
pub fn with_marked_examples(project: &Project, intent: Option<&str>, mut written: Vec<String>) -> Result<TextFile> {
    ensure_editable(project)?;
    if let Some(fault) = intent.and_then(name_fault) {
        return Err(CommandError::BadIntentName(fault).into());
    }
    let key = |text: &String| exact_key(&example::plain(text));
    let mut added = FxHashSet::default();
    written.retain(|text| added.insert(key(text)));
    // A second listing would not fix the phrase, but make it ambiguous.
    let refuse = |texts: &[String], list: &[Step<'_>], role: &str| {
        let Some(index) = texts.iter().position(|text| added.contains(&key(text))) else { return Ok(()) };
        let path = [list, &[Step::Index(index)]].concat();
        let problem = project.intents_document.problem(&path, format!("the phrase is already {role}"));
        Err(problem.help("to move it, remove it there first"))
    };
    refuse(&project.intents.out_of_scope, path!["out_of_scope"], "out of scope")?;
    for (name, entry) in &project.intents.intents {
        refuse(&entry.examples, path!["intents", name, "examples"], &format!("an example of {name}"))?;
        if intent == Some(name) {
            let role = format!("a counter-example of {name}");
            refuse(&entry.counter_examples, path!["intents", name, "counter_examples"], &role)?;
        }
    }
    let list = intent.map_or_else(|| vec!["out_of_scope"], |name| vec!["intents", name, "examples"]);
    Ok(migrated_intents(project)?.with_items(&list, written)?.file)
}

pub fn ensure_editable(project: &Project) -> Result<()> {
    project.require_own_files()?;
    let file = &project.intents_document.file;
    if !file.is_stored() && !is_absent(&file.path) {
        return Err(CommandError::IntentsNotLoaded(file.path.clone()).into());
    }
    Ok(())
}
