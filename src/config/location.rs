//! Finding a project's files.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::load::{self, Inspection};
use super::project::Project;
use crate::error::{Error, Result, UsageError};

pub const INTENTS_FILE: &str = "intents.yaml";
pub const RULES_FILE: &str = "rules.yaml";
pub const STARTER_INTENTS: &str = include_str!("../../intents.yaml");
pub const STARTER_RULES: &str = include_str!("../../rules.yaml");

/// Where a project's text comes from.
#[derive(Clone, Debug)]
pub(super) enum Origin {
    Starter,
    /// The files were given as text. This holds the text of those that they name, unless that is to be read from disk.
    Text(Option<Enclosed>),
    Folder,
    Files {
        intents: Option<PathBuf>,
        rules: Option<PathBuf>,
    },
}

/// The text of the files that a project's two files name.
#[derive(Clone, Debug)]
pub(super) struct Enclosed {
    pub dictionary: String,
    /// By their entry in `settings.languages`.
    pub packs: BTreeMap<String, String>,
}

/// Where a project's files are.
pub struct Location {
    folder: PathBuf,
    origin: Origin,
}

impl Location {
    pub fn folder(folder: &Path) -> Result<Self> {
        if !has_files(folder) {
            return Err(UsageError::NoProject(folder.to_owned()).into());
        }
        Ok(Self { folder: absolute(folder)?, origin: Origin::Folder })
    }

    /// The nearest folder, from this one upwards, that has either file.
    pub fn nearest(folder: &Path) -> Result<Option<Self>> {
        absolute(folder)?.ancestors().find(|folder| has_files(folder)).map(Self::folder).transpose()
    }

    pub fn files(intents: Option<&Path>, rules: Option<&Path>) -> Result<Self> {
        let intents = intents.map(absolute).transpose()?;
        let rules = rules.map(absolute).transpose()?;
        let first = intents.as_ref().or(rules.as_ref());
        let folder = first.and_then(|file| file.parent()).ok_or(UsageError::NoFileNamed)?;
        Ok(Self { folder: folder.to_owned(), origin: Origin::Files { intents, rules } })
    }

    pub fn starter() -> Self {
        Self { folder: PathBuf::new(), origin: Origin::Starter }
    }

    pub fn load(self) -> Result<Project> {
        self.inspect()?.sound()
    }

    pub fn inspect(self) -> Result<Inspection> {
        let built_in = matches!(self.origin, Origin::Starter).then(|| load::texts(STARTER_INTENTS, STARTER_RULES));
        load::inspect(self.folder, self.origin, built_in.unwrap_or_default())
    }
}

/// A dead link, or a file that may not be read, is there. Taking it for absent would drop its guards.
pub(super) fn is_there(path: &Path) -> bool {
    let is_absent = |kind: ErrorKind| matches!(kind, ErrorKind::NotFound | ErrorKind::NotADirectory);
    !path.symlink_metadata().is_err_and(|error| is_absent(error.kind()))
}

fn has_files(folder: &Path) -> bool {
    [INTENTS_FILE, RULES_FILE].iter().any(|name| is_there(&folder.join(name)))
}

fn absolute(path: &Path) -> Result<PathBuf> {
    std::path::absolute(if path.as_os_str().is_empty() { Path::new(".") } else { path })
        .map_err(Error::io("find", path))
}
