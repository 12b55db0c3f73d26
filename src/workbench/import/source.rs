//! A file that is one YAML or JSON document.

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::error::{Error, Problem, Result};
use crate::files::{TextFile, bad_json, without_position};
use crate::workbench::rasa;
use crate::yaml::Document;

/// The key of a null in JSON. A quote inside a string has a backslash before it, so no string matches.
static NULL_KEY: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#""\w+"(\s*:\s*null)"#).expect("the regex is valid"));
/// A broken file with one of these keys at its top is an error, and is not passed over.
const YAML_KEYS: [&str; 3] = ["nlu", "routes", "routers"];
/// So is one that has a Rasa project's types or forms.
const PROJECT_KEYS: [&str; 2] = ["pipeline", "forms"];
/// The same for JSON, at any depth.
const JSON_KEYS: [&str; 13] = [
    "intent",
    "intents",
    "utterances",
    "data",
    "responses",
    "synonyms",
    "trainingPhrases",
    "sampleUtterances",
    "slotTypeName",
    "entityType",
    "rasa_nlu_data",
    "inputSchema",
    "input_schema",
];

pub(super) struct Source {
    file: TextFile,
    /// From YAML, every scalar in it is text.
    pub tree: Value,
    pub yaml: Option<Document>,
}

impl Source {
    /// None for a file of rows or lines.
    pub fn parse(file: &TextFile) -> Result<Option<Self>> {
        let is_yaml = file.has_extension(&["yaml", "yml"]);
        if (file.text.trim_start().starts_with(['{', '[']) && !is_yaml) || file.has_extension(&["json"]) {
            // In JSON Lines, the first line is a whole value.
            let is_one_document = || {
                file.has_extension(&["json"])
                    && serde_json::from_str::<Value>(file.text.trim_start().lines().next().unwrap_or("0")).is_err()
            };
            return match serde_json::from_str(&file.text) {
                Ok(tree) => Ok(Some(Self { file: file.clone(), tree, yaml: None })),
                Err(error) if file.line(1).trim() == "{" || is_one_document() => Err(bad_json(file, &error).into()),
                Err(_) => Ok(None),
            };
        }
        if !is_yaml && (file.has_extension(&["csv", "tsv"]) || !rasa::has_key(file, &YAML_KEYS)) {
            return Ok(None);
        }
        let document = rasa::document(file).or_else(|error| loose_yaml(file, &error).ok_or(error))?;
        Ok(Some(Self { file: file.clone(), tree: document.root.as_typed(), yaml: Some(document) }))
    }

    pub fn path(&self) -> &Path {
        &self.file.path
    }

    /// The folder so many levels up: 1 is the one that holds the file.
    pub fn folder(&self, levels: usize) -> &Path {
        self.path().ancestors().nth(levels).unwrap_or(Path::new(""))
    }

    /// The file's name without its extension.
    pub fn stem(&self) -> &str {
        self.path().file_stem().and_then(|stem| stem.to_str()).unwrap_or_default()
    }

    /// The document as a type whose fields have defaults. A null counts as absent.
    pub fn decode<T: DeserializeOwned>(&self) -> Result<T> {
        let message = |error: &serde_json::Error| format!("this cannot be imported: {}", without_position(error));
        if self.yaml.is_some() {
            return T::deserialize(&self.tree).map_err(|error| Problem::new(self.path(), message(&error)).into());
        }
        // Nulls lose their keys in the text, and not in the tree, so that an error still has its line.
        serde_json::from_str(&NULL_KEY.replace_all(&self.file.text, "\"\"$1"))
            .map_err(|error| self.file.problem(error.line(), message(&error)).into())
    }
}

/// Python's YAML readers take a quoted text whose later lines are not indented, and Rasa's own examples have such
/// texts. The standard forbids them, but serde_yaml follows the same readers.
fn loose_yaml(file: &TextFile, error: &Error) -> Option<Document> {
    let Error::Invalid(problems) = error else { return None };
    problems.iter().find(|problem| problem.message.starts_with("bad YAML") && problem.message.contains("indent"))?;
    let tree: serde_yaml::Value = serde_yaml::from_str(&rasa::mended(&file.text)).ok()?;
    rasa::document(&file.with_text(&serde_yaml::to_string(&tree).ok()?)).ok()
}

/// Guesses from its keys whether a file that cannot be parsed holds examples.
pub(super) fn may_hold_examples(file: &TextFile) -> bool {
    rasa::has_key(file, &YAML_KEYS)
        || rasa::has_key(file, &PROJECT_KEYS)
        || file.text.contains("utterances:")
        || JSON_KEYS
            .iter()
            .any(|key| file.text.contains(&format!("\"{key}\"")) && !file.has_extension(&["yaml", "yml"]))
}
