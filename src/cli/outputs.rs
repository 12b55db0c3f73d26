//! Guards on the files that commands are told to write.

use std::path::{Path, PathBuf};

use same_file::Handle;
use soft_canonicalize::soft_canonicalize;

use crate::config::Project;
use crate::error::{CommandError, Error, Result};
use crate::files::{has_extension, write_atomically};
use crate::workbench::log;
use crate::workbench::phrases::Folder;

pub const INPUT: &str = "an input of this command";

/// Files that a command must not write to, `--force` or not. Each comes with what it is.
#[derive(Default)]
pub struct Protected(Vec<(PathBuf, &'static str)>);

impl Protected {
    /// Protects a project's files, even those that it does not have yet.
    pub fn project(project: &Project) -> Self {
        Self::default().with(project.paths(), "a file of the project")
    }

    pub fn with(mut self, paths: impl IntoIterator<Item = PathBuf>, role: &'static str) -> Self {
        self.0.extend(paths.into_iter().map(|path| (path, role)));
        self
    }

    /// Also protects these files, and the files in these folders.
    pub fn inputs(self, paths: &[PathBuf]) -> Self {
        let inside = paths.iter().flat_map(|path| Folder::list(path).unwrap_or_default().files);
        self.with(paths.iter().cloned().chain(inside), INPUT)
    }

    pub fn baseline(self, project: &Project) -> Self {
        self.with([log::known_good(project)], "the project's baseline")
    }

    pub fn check<'a>(&self, outputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<()> {
        for output in outputs {
            if let Some((_, role)) = self.0.iter().find(|(path, _)| is_same_file(path, output)) {
                return Err(CommandError::OutputIsProtected { output: output.clone(), role }.into());
            }
            if is_open_as(output, Handle::stdin()) {
                return Err(CommandError::OutputIsProtected { output: output.clone(), role: INPUT }.into());
            }
        }
        Ok(())
    }

    /// A log must not be a baseline either, since nobody has accepted its records.
    pub fn check_log(&self, project: &Project, path: &PathBuf) -> Result<()> {
        let target = soft_canonicalize(path).unwrap_or_default();
        if log::is_baseline(path) || log::is_baseline(&target) || is_same_file(path, &log::known_good(project)) {
            return Err(CommandError::LogIsBaseline(path.clone()).into());
        }
        self.check([path])?;
        refuse_unless_log(path)
    }

    /// Refuses stdout that is a protected file. With `>>`, a command that streams would read its own output.
    pub fn check_stdout(&self) -> Result<()> {
        let is_file = |handle: &Handle| handle.as_file().metadata().is_ok_and(|metadata| metadata.is_file());
        let is_stdin = Handle::stdout().ok().filter(is_file).is_some_and(|stdout| Handle::stdin().ok() == Some(stdout));
        let role = self.0.iter().find(|(path, _)| is_open_as(path, Handle::stdout())).map(|&(_, role)| role);
        match role.or(is_stdin.then_some(INPUT)) {
            Some(role) => Err(CommandError::OutputIsProtected { output: "stdout".into(), role }.into()),
            None => Ok(()),
        }
    }
}

/// Through any links, and whether or not the file exists. A device or a pipe loses nothing by a write.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    // Twice, since `new/../link` comes to its link only once the folder that is not there has gone.
    let resolved =
        |path: &Path| soft_canonicalize(path).and_then(soft_canonicalize).unwrap_or_else(|_| path.to_owned());
    let [a, b] = [a, b].map(resolved);
    if a.exists() && b.exists() {
        a.is_file() && b.is_file() && same_file::is_same_file(a, b).unwrap_or(false)
    } else {
        a == b
    }
}

fn is_open_as(path: &Path, stream: std::io::Result<Handle>) -> bool {
    path.is_file() && stream.is_ok_and(|stream| Handle::from_path(path).is_ok_and(|file| file == stream))
}

/// A line of JSON would spoil a workbook, a JSON document or a list of phrases.
pub fn refuse_unless_log(path: &Path) -> Result<()> {
    // It is not parsed, since a crash may have torn it.
    let is_record = |line: String| line.trim_start().starts_with('{') && line.contains("\"text\"");
    let is_table = has_extension(path, &["csv", "tsv", "xlsx", "ods", "xls"]);
    let is_log = has_extension(path, &["log", "jsonl", "ndjson"]) || log::first_line(path).is_none_or(is_record);
    if is_table || !is_log {
        return Err(CommandError::OutputIsProtected { output: path.to_owned(), role: "not a log" }.into());
    }
    Ok(())
}

pub fn refuse_to_overwrite(path: &Path, force: bool) -> Result<()> {
    let is_dead_link = path.is_symlink() && !path.exists();
    if (path.is_file() || is_dead_link) && !force {
        return Err(CommandError::OutputExists(path.to_owned()).into());
    }
    Ok(())
}

/// Replaces only a page or a test report. `eval --html labels.csv` is a slip that must not destroy the labels.
pub fn write_report(path: &Path, markup: &str) -> Result<()> {
    let old = path.is_file().then(|| std::fs::read(path)).transpose().map_err(Error::io("read", path))?;
    let old = String::from_utf8_lossy(&old.unwrap_or_default()).trim().to_lowercase();
    let is_report =
        old.starts_with('<') && ["<html", "<!doctype html", "<testsuite"].iter().any(|tag| old.contains(tag));
    if !old.is_empty() && !is_report {
        return Err(CommandError::NotAReport(path.to_owned()).into());
    }
    write_atomically(path, markup.as_bytes())
}
