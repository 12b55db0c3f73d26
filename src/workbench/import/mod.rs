//! Other tools' files, turned into an `intents.yaml`.

mod labelled;
mod rasa;
mod router;

use std::path::PathBuf;

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;
use serde_json::Value;

use super::phrases::{PhraseFile, without_position};
use crate::config::{INTENTS_FILE, Project, name_fault};
use crate::error::{CommandError, Error, Problem, Result};
use crate::files::TextFile;
use crate::text::{count, fold};
use crate::yaml::{self, Document};

/// YAML gives this key a meaning of its own, and the writer does not quote it.
const MERGE_KEY: &str = "<<";

/// The file being built. Its public fields are what is written.
#[derive(Default, Serialize)]
pub struct Import {
    intents: IndexMap<String, Draft>,
    #[serde(skip_serializing_if = "IndexSet::is_empty")]
    out_of_scope: IndexSet<String>,
    /// Each kind of thing that was left out, with which ones.
    #[serde(skip)]
    left_out: IndexMap<&'static str, Vec<String>>,
    #[serde(skip)]
    renamed: IndexSet<String>,
    #[serde(skip)]
    pub warnings: Vec<Problem>,
}

#[derive(Default, Serialize)]
struct Draft {
    #[serde(skip_serializing_if = "Option::is_none")]
    description: Option<String>,
    examples: IndexSet<String>,
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    slots: IndexMap<String, Slot>,
}

#[derive(Default, Serialize)]
struct Slot {
    values: IndexMap<String, IndexSet<String>>,
}

impl Import {
    pub fn read(paths: &[PathBuf]) -> Result<Self> {
        Self::of(paths.iter().map(|path| TextFile::read(path, yaml::MAX_MIB)).collect::<Result<_>>()?)
    }

    pub fn of(files: Vec<TextFile>) -> Result<Self> {
        let mut import = Self::default();
        let mut entities = rasa::Entities::default();
        let mut entries = Vec::new();
        for file in files {
            let unknown = Problem::new(&file.path, "this file holds no intents or labelled phrases to import")
                .help("give Rasa NLU YAML (`nlu:`), a semantic-router file (`routes:`), or labelled CSV, TSV or JSONL");
            let Some(tree) = tree(&file)? else {
                let read = PhraseFile::parse(file)?;
                if read.entries.iter().all(|entry| entry.label.is_none()) {
                    return Err(unknown.into());
                }
                import.warnings.extend(read.warnings);
                entries.extend(read.entries);
                continue;
            };
            import.warnings.extend(file.warning);
            match (tree["nlu"].as_array(), tree["routes"].as_array()) {
                (Some(items), _) => rasa::add(&mut import, &mut entities, &tree, items),
                (_, Some(routes)) => router::add(&mut import, routes),
                _ => return Err(unknown.into()),
            }
        }
        labelled::add(&mut import, &entries);
        entities.fill_slots(&mut import);
        if import.intents.is_empty() {
            return Err(CommandError::NothingToImport.into());
        }
        Ok(import)
    }

    /// The text of `intents.yaml`, proved by reading it back.
    pub fn yaml(&self) -> Result<String> {
        let failure = |cause: String| Error::from(CommandError::CannotFormat { what: INTENTS_FILE, cause });
        let text = format!("version: 1\n{}", serde_yaml::to_string(self).map_err(|error| failure(error.to_string()))?);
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

    fn leave_out(&mut self, kind: &'static str, which: &str) {
        self.left_out.entry(kind).or_default().push(which.to_owned());
    }

    /// Adds an example of an intent, or of none. Gives the intent's draft if it has one.
    fn add(&mut self, intent: Option<&str>, text: &str) -> Option<&mut Draft> {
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
        if !examples.insert(text.to_owned()) {
            self.leave_out("exact repeats", text);
        }
        self.intents.get_mut(&name?)
    }

    fn refuse(&mut self, kind: &'static str, which: &str) -> Option<&mut Draft> {
        self.leave_out(kind, which);
        None
    }
}

/// The contents of a file that is one YAML or JSON document, rather than rows or lines.
fn tree(file: &TextFile) -> Result<Option<Value>> {
    if file.text.trim_start().starts_with('{') && !file.has_extension(&["yaml", "yml"]) {
        return match serde_json::from_str::<Value>(&file.text) {
            Ok(tree) => Ok(Some(tree).filter(|tree| tree.get("routes").or(tree.get("nlu")).is_some())),
            Err(error) if file.line(1).trim() == "{" => {
                Err(file.problem(error.line(), format!("bad JSON: {}", without_position(&error))).into())
            }
            Err(_) => Ok(None),
        };
    }
    let has_root_key = || file.lines().any(|(_, line)| line.starts_with("nlu:") || line.starts_with("routes:"));
    if !file.has_extension(&["yaml", "yml"]) && (file.has_extension(&["csv", "tsv"]) || !has_root_key()) {
        return Ok(None);
    }
    let mut problems = Vec::new();
    let document = Document::parse(file.clone(), &mut problems).filter(|_| problems.is_empty());
    document.map(|document| Some(document.root.as_typed())).ok_or(Error::Invalid(problems))
}
