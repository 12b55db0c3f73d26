//! The `intents.yaml` that an import builds, and what it leaves out.

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use crate::config::{INTENTS_FILE, Project, example, name_fault};
use crate::error::{CommandError, Error, Problem, Result};
use crate::text::{count, fold};

/// YAML gives this key a meaning of its own, and the writer does not quote it.
pub(super) const MERGE_KEY: &str = "<<";

/// The file being built.
#[derive(Default, Serialize)]
pub struct Import {
    pub(super) intents: IndexMap<String, Draft>,
    #[serde(skip_serializing_if = "IndexSet::is_empty")]
    pub(super) out_of_scope: IndexSet<String>,
    /// Each kind of thing that was left out, with which ones.
    #[serde(skip)]
    left_out: IndexMap<&'static str, Vec<String>>,
    #[serde(skip)]
    renamed: IndexSet<String>,
    #[serde(skip)]
    pub warnings: Vec<Problem>,
}

#[derive(Default, Serialize)]
pub(super) struct Draft {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(super) description: Option<String>,
    pub(super) examples: IndexSet<String>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub(super) slots: IndexMap<String, Slot>,
}

#[derive(Default, Serialize)]
pub(super) struct Slot {
    pub(super) values: IndexMap<String, IndexSet<String>>,
}

impl Import {
    /// The text of `intents.yaml`, proved by reading it back.
    pub fn yaml(&self) -> Result<String> {
        let failure = |cause: String| Error::from(CommandError::CannotFormat { what: INTENTS_FILE, cause });
        let text = format!("version: 2\n{}", serde_yaml::to_string(self).map_err(|error| failure(error.to_string()))?);
        let read = Project::from_yaml(&text, "")?.intents;
        let is_whole = |(name, draft): (&String, &Draft)| {
            read.intents.get(name).is_some_and(|it| it.examples.iter().eq(&draft.examples))
        };
        if self.intents.iter().all(is_whole) && read.out_of_scope.iter().eq(&self.out_of_scope) {
            return Ok(text);
        }
        Err(failure("an example would not read back as it is".to_owned()))
    }

    /// What was imported, then what was left out or changed.
    pub fn notes(&self) -> Vec<String> {
        const NAMED: usize = 5;
        let examples = count(self.intents.values().map(|draft| draft.examples.len()).sum(), "example");
        let intents = count(self.intents.len(), "intent");
        let summary = format!("imported {intents} with {examples}, and {} out of scope", self.out_of_scope.len());
        let left_out = self.left_out.iter().map(|(kind, all)| {
            let which: IndexSet<&str> = all.iter().map(String::as_str).collect();
            let more = if which.len() > NAMED { ", ..." } else { "" };
            format!(
                "left out {kind} ({}): {}{more}",
                all.len(),
                Vec::from_iter(which.into_iter().take(NAMED)).join(", ")
            )
        });
        let renamed =
            self.renamed.iter().map(|name| format!("`{name}` names an outcome, so it became `{name}_intent`"));
        std::iter::once(summary).chain(left_out).chain(renamed).collect()
    }

    pub(super) fn leave_out(&mut self, kind: &'static str, which: &str) {
        self.left_out.entry(kind).or_default().push(which.to_owned());
    }

    /// Adds an example of an intent, or of none. Gives the intent's draft if it has one.
    pub(super) fn add(&mut self, intent: Option<&str>, text: &str) -> Option<&mut Draft> {
        let intent = intent.map(str::trim);
        let text = text.trim();
        let name = match intent {
            _ if fold(text).is_empty() => return self.refuse("blank examples", intent.unwrap_or("none")),
            Some("" | MERGE_KEY) => return self.refuse("examples whose intent has no usable name", text),
            Some(name) if name.contains('+') => return self.refuse("examples with a multi-intent label", name),
            Some(name) if name_fault(name).is_some() => {
                self.renamed.insert(name.to_owned());
                Some(format!("{name}_intent"))
            }
            other => other.map(str::to_owned),
        };
        let examples =
            name.clone().map_or(&mut self.out_of_scope, |name| &mut self.intents.entry(name).or_default().examples);
        if !examples.insert(example::escape(text)) {
            self.leave_out("exact repeats", text);
        }
        self.intents.get_mut(&name?)
    }

    fn refuse(&mut self, kind: &'static str, which: &str) -> Option<&mut Draft> {
        self.leave_out(kind, which);
        None
    }
}
