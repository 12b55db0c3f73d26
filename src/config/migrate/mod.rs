//! Brings an older project to today's format as it loads. Only this module knows about older formats.
//!
//! A migration is a list of edits to `intents.yaml`. The loader makes them in memory, and `upgrade`
//! writes the same ones to disk, so both give the same project.

mod thresholds;

use std::borrow::Cow;

use serde::Serialize;

use super::catalogue::guards;
use super::{IntentsFile, RulesFile, example};
use crate::error::shown;
use crate::record::Act;
use crate::yaml::{Change, Document, Node, Patch, Step};

/// Today's version of the two files.
pub const VERSION: i64 = 2;

/// The scorer that is gone, and the one that takes its place.
pub const OLD_SCORER: &str = "fitted";
pub const NEW_SCORER: &str = "calibrated";
pub const SCORER_IS_GONE: &str = "the scorer `fitted` is gone, and `calibrated` takes its place";

const EVERY_ACT: [Act; 5] = [Act::Command, Act::Question, Act::Explanation, Act::Confirmation, Act::Statement];

/// Empty for a project in today's format.
#[derive(Clone, Debug, Default)]
pub struct Migration {
    pub edits: Vec<Edit>,
    is_version_1: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Edit {
    pub file: String,
    /// The keys that lead to the value.
    pub path: Vec<String>,
    pub from: Option<String>,
    pub to: String,
    pub reason: &'static str,
    /// The place in the list, if the path leads to one.
    #[serde(skip)]
    index: Option<usize>,
    #[serde(skip)]
    change: Change,
}

impl Migration {
    pub(super) fn of(document: &Document, rules: &RulesFile) -> Self {
        let stated = document.root.get("version").and_then(Node::text).and_then(|text| text.trim().parse().ok());
        let versions = [stated, rules.version];
        let is_version_1 = versions.contains(&Some(1)) && !versions.contains(&Some(VERSION));
        let mut migration = Self { edits: Vec::new(), is_version_1 };
        let named = migration.rename_scorer(document);
        if migration.is_empty() {
            return migration;
        }
        // The loader decodes the file again, and reports its faults then.
        let old: IntentsFile = migration.applied_to(document).decode(&mut Vec::new());
        let guards = guards(&old, rules);
        if is_version_1 {
            migration.escape_brackets(&old);
            let unrestricted = guards.iter().filter(|&name| old.intents.get(name).is_none_or(|it| it.acts.is_empty()));
            migration.edits.extend(unrestricted.map(|name| screening(name)));
        }
        let names_none = document.root.get("settings").and_then(|it| it.get("scoring")).is_none_or(Node::is_null);
        let in_settings = named.in_settings || (is_version_1 && names_none);
        migration.edits.extend(thresholds::convert(&old, &guards, &OldScorer { in_settings, ..named }));
        let file = shown(&document.file.path);
        migration.edits.iter_mut().for_each(|edit| edit.file.clone_from(&file));
        migration
    }

    pub fn is_empty(&self) -> bool {
        !self.is_version_1 && self.edits.is_empty()
    }

    /// One sentence for the user, unless nothing was migrated.
    pub fn note(&self) -> Option<String> {
        let what = if self.is_version_1 { "this is a version 1 project, read as version 2" } else { SCORER_IS_GONE };
        (!self.is_empty()).then(|| format!("{what}; `intently upgrade` shows the edits, and can write them"))
    }

    /// How the migration can have changed a result that was recorded before it.
    pub fn effect(&self, is_now_only_mentioned: bool) -> Option<&'static str> {
        if self.is_version_1 && is_now_only_mentioned {
            return Some(
                "The project was migrated from version 1, in which a dangerous intent needed no direct request.",
            );
        }
        (!self.is_empty()).then_some(
            "The project was migrated as it loaded: `calibrated` has replaced the scorer `fitted`, and the thresholds \
             were converted.",
        )
    }

    pub(super) fn applied_to<'a>(&self, document: &'a Document) -> Cow<'a, Document> {
        if self.edits.is_empty() { Cow::Borrowed(document) } else { Cow::Owned(document.patched(&self.patch())) }
    }

    pub fn patch(&self) -> Patch<'_> {
        let edits = self.edits.iter();
        edits.map(|it| (it.path.iter().map(Step::from).chain(it.index.map(Step::Index)), it.change.clone())).collect()
    }

    fn rename_scorer<'a>(&mut self, document: &'a Document) -> OldScorer<'a> {
        let mut rename = |node: &Node, path: &[&str]| {
            let name = node.get("scoring").and_then(Node::text);
            let is_named = name.is_some_and(|name| name.trim().eq_ignore_ascii_case(OLD_SCORER));
            self.edits.extend(is_named.then(|| Edit::text(path, OLD_SCORER, NEW_SCORER, "the old scorer is gone")));
            is_named
        };
        let in_settings = document.root.get("settings").is_some_and(|it| rename(it, &["settings", "scoring"]));
        let profiles = document.root.get("profiles").map_or(&[][..], Node::entries).iter();
        let profiles = profiles
            .filter_map(|(key, profile)| key.text().filter(|name| rename(profile, &["profiles", name, "scoring"])));
        OldScorer { in_settings, profiles: profiles.collect() }
    }

    /// In version 1, `[text](slot)` was no mark.
    fn escape_brackets(&mut self, file: &IntentsFile) {
        let mut lists = vec![(vec!["out_of_scope"], &file.out_of_scope)];
        for (name, intent) in &file.intents {
            lists.push((vec!["intents", name, "examples"], &intent.examples));
            lists.push((vec!["intents", name, "counter_examples"], &intent.counter_examples));
        }
        for (path, list) in lists {
            for (index, text) in list.iter().enumerate().filter(|(_, text)| example::escape(text) != **text) {
                let edit = Edit::text(&path, text, &example::escape(text), "these brackets are text");
                self.edits.push(Edit { index: Some(index), ..edit });
            }
        }
    }
}

/// The parts of the file that used the old scorer.
struct OldScorer<'a> {
    in_settings: bool,
    /// The profiles that name the old scorer themselves.
    profiles: rustc_hash::FxHashSet<&'a str>,
}

/// In version 1 a guard fired wherever its keyword stood. Today it must list its `acts` for that.
fn screening(intent: &str) -> Edit {
    let acts = EVERY_ACT.map(|act| act.to_string()).to_vec();
    let reason = "the guard still fires anywhere";
    Edit::new(&["intents", intent, "acts"], None, format!("[{}]", acts.join(", ")), Change::Append(acts), reason)
}

impl Edit {
    fn new(path: &[&str], from: Option<String>, to: String, change: Change, reason: &'static str) -> Self {
        let path = path.iter().map(|&key| key.to_owned()).collect();
        Self { file: String::new(), path, from, to, reason, index: None, change }
    }

    fn text(path: &[&str], from: &str, to: &str, reason: &'static str) -> Self {
        Self::new(path, Some(from.to_owned()), to.to_owned(), Change::Text(to.to_owned()), reason)
    }

    /// The edit that makes a file say today's version.
    pub fn version(document: &Document, from: Option<i64>) -> Self {
        let edit = Self::text(&["version"], "", &VERSION.to_string(), "");
        Self { file: shown(&document.file.path), from: from.map(|it| it.to_string()), ..edit }
    }
}

#[cfg(test)]
mod tests;
