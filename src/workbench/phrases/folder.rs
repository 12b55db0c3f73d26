//! The files of phrases in a folder and its subfolders.

use std::path::{Path, PathBuf};

use rustc_hash::FxHashSet;

use super::file::MAX_MIB;
use super::form::{is_json_document, is_rasa};
use crate::error::{Error, Problem, Result};
use crate::files::{TextFile, has_extension, is_hidden, listing};

const PHRASES: [&str; 8] = ["log", "jsonl", "ndjson", "csv", "tsv", "txt", "xlsx", "ods"];
/// Notes, reports, scripts and the like, which may lie beside the phrases.
const OTHERS: [&str; 22] = [
    "md", "rst", "pdf", "docx", "odt", "html", "htm", "xml", "png", "jpg", "jpeg", "svg", "py", "pyc", "ipynb", "sh",
    "js", "toml", "ini", "db", "bak", "orig",
];
const OTHER_NAMES: [&str; 4] = ["README", "LICENSE", "NOTICE", "Makefile"];

#[derive(Default)]
pub struct Folder {
    /// In the order of their names, which for logs is that of their dates.
    pub files: Vec<PathBuf>,
    /// What may hold phrases, but cannot be read.
    pub unread: Vec<Problem>,
    /// Links can lead in a circle.
    visited: FxHashSet<PathBuf>,
}

impl Folder {
    pub fn list(path: &Path) -> Result<Self> {
        let mut folder = Self::default();
        folder.walk(path)?;
        Ok(folder)
    }

    fn walk(&mut self, folder: &Path) -> Result<()> {
        if !self.visited.insert(folder.canonicalize().map_err(Error::io("read", folder))?) {
            return Ok(());
        }
        for path in listing(folder)?.into_iter().filter(|path| !is_hidden(path)) {
            if path.is_dir() {
                self.walk(&path)?;
                continue;
            }
            match holds_phrases(&path) {
                Ok(true) => self.files.push(path),
                Ok(false) => {}
                Err(problems) => self.unread.extend(problems),
            }
        }
        Ok(())
    }
}

/// Fails, with the reasons, if the file cannot be read far enough to tell.
fn holds_phrases(path: &Path) -> Result<bool, Vec<Problem>> {
    let unread = |cause: &str| {
        let help = "save it as CSV, as a JSON array or as a log; or move it out of the folder";
        vec![Problem::new(path, format!("this file was not read: {cause}")).help(help)]
    };
    let text = |limit_mib: u64| {
        TextFile::read(path, limit_mib).map_err(|error| match error {
            Error::Invalid(problems) => problems,
            other => unread(&other.to_string()),
        })
    };
    if has_extension(path, &OTHERS) || OTHER_NAMES.iter().any(|name| path.ends_with(name)) {
        Ok(false)
    } else if !path.is_file() {
        let cause = if path.exists() { "it is not a plain file" } else { "it is a link whose target is gone" };
        Err(vec![Problem::new(path, format!("this was not read: {cause}")).help("mend it, or remove it")])
    } else if has_extension(path, &PHRASES) {
        Ok(true)
    } else if has_extension(path, &["yml", "yaml"]) {
        Ok(is_rasa(&text(crate::yaml::MAX_MIB)?))
    } else if !has_extension(path, &["json"]) {
        Err(unread("it is not a kind of file that intently reads"))
    } else if path.to_string_lossy().ends_with(".schema.json") {
        Ok(false)
    } else if is_json_document(&text(MAX_MIB)?) {
        Err(unread("it is one JSON object, and not a list of phrases"))
    } else {
        Ok(true)
    }
}
