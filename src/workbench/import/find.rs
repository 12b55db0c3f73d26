//! The files that an import is given, and those inside its folders and zips.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};
use crate::files::archive::{MAX_EXPANDED_MIB, is_zip, unzip};
use crate::files::{has_extension, is_hidden, listing, read_bytes};
use crate::yaml;

/// What is looked at inside a folder or a zip.
const EXTENSIONS: [&str; 11] = ["yml", "yaml", "json", "jsonl", "ndjson", "log", "csv", "tsv", "xlsx", "xlsm", "ods"];
const WORKBOOKS: [&str; 3] = ["xlsx", "xlsm", "ods"];
/// Folders of other people's files, and Rasa's tests, which must not become examples.
const SKIPPED_FOLDERS: [&str; 4] = ["node_modules", "__MACOSX", "venv", "tests"];

pub struct Found {
    pub path: PathBuf,
    pub bytes: Vec<u8>,
    /// Whether the user named this very file.
    pub is_named: bool,
}

#[derive(Default)]
pub(super) struct Files {
    pub small: Vec<Found>,
    /// Tables and logs over the limit of a YAML file, not yet read, and whether the user named each.
    pub large_tables: Vec<(PathBuf, bool)>,
    pub skipped: Vec<PathBuf>,
}

pub(super) fn files(paths: &[PathBuf]) -> Result<Files> {
    let mut files = Files::default();
    for path in paths {
        if path.is_dir() { files.add_folder(path) } else { files.add_named(path) }?;
    }
    Ok(files)
}

impl Files {
    fn add_named(&mut self, path: &Path) -> Result<()> {
        if is_large(path) && is_table(path)? {
            self.large_tables.push((path.to_owned(), true));
            return Ok(());
        }
        let bytes = read_bytes(path, if has_extension(path, &["zip"]) { MAX_EXPANDED_MIB } else { yaml::MAX_MIB })?;
        if !is_zip(&bytes) || has_extension(path, &WORKBOOKS) {
            self.small.push(Found { path: path.to_owned(), bytes, is_named: true });
            return Ok(());
        }
        for (name, bytes) in unzip(path, &bytes)? {
            if name.ancestors().any(is_skipped) || !has_known_extension(&name) {
                self.skipped.push(path.join(name));
            } else {
                self.small.push(Found { path: path.join(name), bytes, is_named: false });
            }
        }
        Ok(())
    }

    /// Does not follow a link to a folder, which may lead in a circle.
    fn add_folder(&mut self, folder: &Path) -> Result<()> {
        for path in listing(folder)? {
            if is_skipped(&path) {
                self.skipped.push(path);
            } else if path.is_dir() && !path.is_symlink() {
                self.add_folder(&path)?;
            } else if !has_known_extension(&path) || (path.exists() && !path.is_file()) {
                self.skipped.push(path);
            } else if !is_large(&path) {
                self.small.push(Found { bytes: read_bytes(&path, yaml::MAX_MIB)?, path, is_named: false });
            } else if is_table(&path)? {
                self.large_tables.push((path, false));
            } else {
                self.skipped.push(path);
            }
        }
        Ok(())
    }
}

pub(super) fn has_known_extension(path: &Path) -> bool {
    has_extension(path, &EXTENSIONS)
}

fn is_large(path: &Path) -> bool {
    path.metadata().is_ok_and(|metadata| metadata.len() > yaml::MAX_MIB << 20)
}

/// Whether a file holds rows or lines of phrases, going by its name and its first bytes.
fn is_table(path: &Path) -> Result<bool> {
    let mut start = Vec::new();
    File::open(path).and_then(|file| file.take(64).read_to_end(&mut start)).map_err(Error::io("read", path))?;
    let first = start.iter().find(|byte| byte.is_ascii_graphic());
    Ok(if has_extension(path, &["json"]) {
        first == Some(&b'[')
    } else if has_extension(path, &["log"]) {
        first == Some(&b'{')
    } else {
        !has_extension(path, &["yml", "yaml", "zip"])
    })
}

fn is_skipped(path: &Path) -> bool {
    is_hidden(path) || SKIPPED_FOLDERS.iter().any(|name| path.ends_with(name))
}
