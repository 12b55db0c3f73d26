//! A loaded project, and the ways to get one.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::load::{inspect, texts};
use super::location::{Enclosed, INTENTS_FILE, Location, Origin, RULES_FILE};
use super::migrate::Migration;
use super::validate::Patterns;
use super::watch::Watch;
use super::{Dictionary, IntentsFile, RulesFile, example};
use crate::error::{Problem, Result, UsageError};
use crate::files::TextFile;
use crate::packs::Pack;
use crate::values::Locale;
use crate::yaml::Document;

/// A project's `intents.yaml` and `rules.yaml`, read and checked. Either may be absent.
#[derive(Clone, Debug)]
pub struct Project {
    pub(crate) folder: PathBuf,
    pub(crate) intents: IntentsFile,
    pub(crate) rules: RulesFile,
    pub(crate) dictionary: Dictionary,
    /// One for each entry of `settings.languages`.
    pub(crate) packs: Vec<Pack>,
    /// With the languages of those packs.
    pub(crate) locale: Locale,
    pub(crate) patterns: Arc<Patterns>,
    /// As the user wrote it, before any migration.
    pub(crate) intents_document: Document,
    pub(crate) rules_document: Document,
    pub(crate) migration: Migration,
    pub(super) origin: Origin,
    pub(super) warnings: Vec<Problem>,
    pub(super) watch: Watch,
}

/// A project in the form that `to_bytes` writes. Users may have stored these, so a field that is added needs a default.
#[derive(serde::Serialize, serde::Deserialize)]
struct Packed {
    folder: String,
    intents: String,
    rules: String,
    dictionary: String,
    #[serde(default)]
    packs: BTreeMap<String, String>,
}

impl Project {
    /// Loads the files in `folder`, which must have at least one of them.
    pub fn open(folder: impl AsRef<Path>) -> Result<Self> {
        Location::folder(folder.as_ref())?.load()
    }

    /// Loads the nearest project from `folder` upwards, if there is one.
    pub fn find(folder: impl AsRef<Path>) -> Result<Option<Self>> {
        Location::nearest(folder.as_ref())?.map(Location::load).transpose()
    }

    /// Loads only the files named. The project's folder is the first one's.
    pub fn from_files(intents: Option<&Path>, rules: Option<&Path>) -> Result<Self> {
        Location::files(intents, rules)?.load()
    }

    /// Builds a project from the text of the two files. Either may be empty, and paths in them
    /// are relative to the current folder.
    pub fn from_yaml(intents: &str, rules: &str) -> Result<Self> {
        inspect(PathBuf::new(), Origin::Text(None), texts(intents, rules))?.sound()
    }

    /// The built-in catalogue for a developer's assistant.
    pub fn starter() -> Result<Self> {
        Location::starter().load()
    }

    /// The text of its files as they were loaded, for [`from_bytes`](Self::from_bytes) in another process.
    pub fn to_bytes(&self) -> Vec<u8> {
        let packs = self.intents.settings.languages.iter().zip(&self.packs);
        let packed = Packed {
            folder: self.folder.to_string_lossy().into_owned(),
            intents: self.intents_document.file.text.clone(),
            rules: self.rules_document.file.text.clone(),
            dictionary: self.dictionary.source.clone(),
            packs: packs.filter_map(|(entry, pack)| Some((entry.clone(), pack.file()?.text.clone()))).collect(),
        };
        serde_json::json!(packed).to_string().into_bytes()
    }

    /// Needs none of the project's files, except a model that it names by its folder.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        let Packed { folder, intents, rules, dictionary, packs } =
            serde_json::from_slice(bytes).map_err(|_| UsageError::NotAProject)?;
        inspect(folder.into(), Origin::Text(Some(Enclosed { dictionary, packs })), texts(&intents, &rules))?.sound()
    }

    /// What was doubtful in reading the files, such as a guessed encoding.
    pub fn warnings(&self) -> &[Problem] {
        &self.warnings
    }

    /// The names of all the intents, sorted.
    pub fn intent_names(&self) -> Vec<String> {
        let names: BTreeSet<String> = self.intents.intents.keys().cloned().chain(self.rules.intent_names()).collect();
        names.into_iter().collect()
    }

    pub(crate) fn is_starter(&self) -> bool {
        matches!(self.origin, Origin::Starter)
    }

    /// Whether its files were looked for under their usual names.
    pub(crate) fn is_found_by_name(&self) -> bool {
        matches!(self.origin, Origin::Folder | Origin::Starter)
    }

    /// Each example as plain text, with its intent and its place in the list.
    pub(crate) fn examples(&self) -> impl Iterator<Item = (&String, usize, String)> {
        self.intents.intents.iter().flat_map(move |(name, intent)| {
            intent.examples.iter().enumerate().map(move |(index, text)| (name, index, example::plain(text)))
        })
    }

    /// The name of each intent that a rule can find, once for each rule.
    pub(crate) fn names_in_rules(&self) -> impl Iterator<Item = String> {
        let own = self.intents.intents.iter().filter(|(_, it)| !it.keywords.is_empty() || !it.regex.is_empty());
        self.rules.intent_names().chain(own.map(|(name, _)| name.clone()))
    }

    /// Every file that it reads or runs, or would read if it were there.
    pub(crate) fn paths(&self) -> Vec<PathBuf> {
        let usual = [INTENTS_FILE, RULES_FILE].map(|name| self.folder.join(name));
        let programs = self.intents.intents.values().filter_map(|intent| intent.handler.first());
        let programs = programs.map(|program| self.folder.join(program)).filter(|path| path.is_file());
        self.watch.paths().chain(usual).chain(programs).collect()
    }

    /// Refuses the starter, for commands that edit a project or gate on it.
    pub(crate) fn require_own_files(&self) -> Result<()> {
        if self.is_starter() { Err(crate::error::CommandError::OnlyTheStarter.into()) } else { Ok(()) }
    }

    /// Whether a file has changed since this was last asked, or since loading.
    pub(crate) fn take_change(&mut self) -> bool {
        self.watch.take_change()
    }

    /// Reads the same files again.
    pub(crate) fn reloaded(&self) -> Result<Self> {
        match &self.origin {
            Origin::Starter | Origin::Text(_) => Ok(self.clone()),
            Origin::Folder => Self::open(&self.folder),
            Origin::Files { .. } => inspect(self.folder.clone(), self.origin.clone(), [None, None])?.sound(),
        }
    }

    /// The project as it would be with this `intents.yaml`, which need not be saved yet.
    pub(crate) fn with_intents(&self, file: TextFile) -> Result<Self> {
        let mut origin = self.origin.clone();
        if let Origin::Files { intents: unnamed @ None, .. } = &mut origin {
            *unnamed = Some(file.path.clone());
        }
        inspect(self.folder.clone(), origin, [Some(file), Some(self.rules_document.file.clone())])?.sound()
    }
}
