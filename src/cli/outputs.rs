//! Guards on the files that commands are told to write.

use std::path::Path;

use crate::error::{Error, Result, shown};
use crate::files::write_atomically;

pub fn refuse_to_overwrite(path: &Path, force: bool) -> Result<()> {
    if path.is_file() && !force {
        return Err(Error::Usage(format!("{} exists; pass --force to replace it", shown(path))));
    }
    Ok(())
}

/// Replaces only an earlier report: in `--html labels.csv` the report's own name was forgotten.
pub fn write_report(path: &Path, markup: &str) -> Result<()> {
    let old = path.is_file().then(|| std::fs::read(path)).transpose().map_err(Error::io("read", path))?;
    if old.is_some_and(|old| old.trim_ascii_start().first().is_some_and(|&first| first != b'<')) {
        return Err(Error::Usage(format!(
            "the report would replace {}, which is not one; name another file",
            shown(path)
        )));
    }
    write_atomically(path, markup.as_bytes())
}
