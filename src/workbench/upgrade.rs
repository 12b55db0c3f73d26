//! Writes out the migration that the loader makes in memory.

use crate::config::Project;
use crate::config::migrate::{Edit, VERSION};
use crate::error::Result;
use crate::files::TextFile;
use crate::yaml::Document;

pub struct Upgrade {
    /// The files that change, not yet saved. `intents.yaml` is first, and makes the project whole by itself.
    pub files: Vec<TextFile>,
    pub edits: Vec<Edit>,
}

impl Upgrade {
    pub fn new(project: &Project) -> Result<Self> {
        let mut upgrade = Self { files: Vec::new(), edits: Vec::new() };
        let (intents, rules) = (&project.intents_document, &project.rules_document);
        if intents.file.is_stored() || !project.migration.edits.is_empty() {
            super::edit::ensure_editable(project)?;
            upgrade.add(intents, project.intents.version, migrated_intents(project)?);
            upgrade.edits.extend(project.migration.edits.iter().cloned());
        }
        if project.rules.version.is_some() {
            upgrade.add(rules, project.rules.version, with_version(rules)?);
        }
        Ok(upgrade)
    }

    fn add(&mut self, old: &Document, version: Option<i64>, new: Document) {
        if new.file.text != old.file.text {
            self.edits.extend((version != Some(VERSION)).then(|| Edit::version(old, version)));
            self.files.push(new.file);
        }
    }
}

/// `intents.yaml` in today's format. Every other edit starts from this, so that no file mixes two formats.
pub fn migrated_intents(project: &Project) -> Result<Document> {
    let document = &project.intents_document;
    if project.migration.is_empty() {
        return Ok(document.clone());
    }
    Ok(with_version(document)?.edited(&project.migration.patch())?)
}

fn with_version(document: &Document) -> Result<Document> {
    Ok(document.with_first_key("version", &VERSION.to_string())?)
}
