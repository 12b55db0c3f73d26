//! Files by their names.

use std::path::{Path, PathBuf};

use crate::error::{Error, Result};

/// Ignores letter case.
pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    path.extension().is_some_and(|found| extensions.iter().any(|wanted| found.eq_ignore_ascii_case(wanted)))
}

/// Excel keeps a `~$` file beside one that is open.
pub fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(['.', '~']))
}

/// What a folder holds, in the order of the names.
pub fn listing(folder: &Path) -> Result<Vec<PathBuf>> {
    let paths = std::fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let mut paths: Vec<PathBuf> = paths.map_err(Error::io("read", folder))?;
    paths.sort();
    Ok(paths)
}

/// Whether nothing is there. A link whose target is gone, or a file that cannot be looked at, is not
/// absent: reading it must fail, and say why.
pub fn is_absent(path: &Path) -> bool {
    let is_dead_link = |part: &Path| part.is_symlink() && !part.exists();
    path.try_exists().is_ok_and(|exists| !exists) && !path.ancestors().any(is_dead_link)
}
