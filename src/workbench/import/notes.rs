//! What an import left out or changed.

use indexmap::{IndexMap, IndexSet};
use serde_json::Value;

use super::draft::Import;
use super::tree::Lenient;
use crate::text::count;

/// How many of each kind a note names.
const NAMED: usize = 5;

// Kinds of things that several tools have.
pub(super) const COMPOSITES: &str = "the parts of composite entities";
pub(super) const CONFIRMATIONS: &str = "confirmations, which `confirm` asks for here";
pub(super) const CONTEXTS: &str = "contexts, for which a request has `only`";
pub(super) const DEFAULTS: &str = "default values";
pub(super) const OTHER_LANGUAGE: &str = "examples in another language";
pub(super) const REPLY_SAMPLES: &str = "samples of a reply to a prompt, for which a request has `answers`";
pub(super) const RESPONSES: &str = "responses";
pub(super) const THRESHOLDS: &str = "thresholds, which belong to another scorer";
pub(super) const TIME_ZONES: &str = "time zones, which `settings.timezone` sets here";
pub(super) const WEBHOOKS: &str = "webhooks, for which an intent has `handler`";

/// Paths into a document, as [`Lenient::has`] takes them, and the kind of thing that is there.
pub(super) type LeftOut = [(&'static str, &'static str)];

#[derive(Default)]
pub(super) struct Notes {
    left_out: IndexMap<&'static str, Tally>,
    changed: IndexMap<&'static str, Tally>,
    advice: IndexSet<String>,
}

#[derive(Default)]
struct Tally {
    count: usize,
    /// The first names. One more is kept than is shown, to tell whether the list goes on.
    first: IndexSet<String>,
}

impl Tally {
    fn add(&mut self, which: &str) {
        self.count += 1;
        if self.first.len() <= NAMED {
            self.first.insert(which.to_owned());
        }
    }

    fn note(&self, kind: &str) -> String {
        let named = Vec::from_iter(self.first.iter().take(NAMED).map(String::as_str)).join(", ");
        let more = if self.first.len() > NAMED { ", ..." } else { "" };
        format!("{kind} ({}): {named}{more}", self.count)
    }
}

impl Import {
    /// What was imported, then what was left out or changed.
    pub fn notes(&self) -> Vec<String> {
        let examples = count(self.example_count(), "example");
        let intents = count(self.intents.len(), "intent");
        let mut notes =
            vec![format!("imported {intents} with {examples}, and {} out of scope", self.out_of_scope.0.len())];
        notes.extend(self.notes.left_out.iter().map(|(kind, tally)| format!("left out {}", tally.note(kind))));
        notes.extend(self.notes.changed.iter().map(|(change, tally)| tally.note(change)));
        notes.extend(self.notes.advice.iter().cloned());
        notes
    }

    pub(super) fn leave_out(&mut self, kind: &'static str, which: &str) {
        self.notes.left_out.entry(kind).or_default().add(which);
    }

    /// Notes each kind of thing that is set in `tree`, once, under the name of its `owner`.
    pub(super) fn leave_out_keys(&mut self, tree: &Value, keys: &LeftOut, owner: &str) {
        let kinds: IndexSet<&str> = keys.iter().filter(|(path, _)| tree.has(path)).map(|&(_, kind)| kind).collect();
        kinds.into_iter().for_each(|kind| self.leave_out(kind, owner));
    }

    pub(super) fn note_change(&mut self, change: &'static str, which: &str) {
        self.notes.changed.entry(change).or_default().add(which);
    }

    pub(super) fn advise(&mut self, advice: impl Into<String>) {
        self.notes.advice.insert(advice.into());
    }
}
