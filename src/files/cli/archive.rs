//! Zip archives, within limits.

use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use zip::ZipArchive;

use crate::error::Problem;

pub const MAX_EXPANDED_MIB: u64 = 256;
const MAX_FILES: usize = 20_000;

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

pub(super) fn too_large(path: &Path) -> Problem {
    Problem::new(path, format!("it expands to over the limit of {MAX_EXPANDED_MIB} MiB")).help("make it smaller")
}

/// Each file's name and bytes, by name. Nothing is written to disk, so a name can lead nowhere.
pub fn unzip(path: &Path, bytes: &[u8]) -> Result<Vec<(PathBuf, Vec<u8>)>, Problem> {
    let damaged = |cause: String| Problem::new(path, format!("it cannot be unpacked: {cause}")).help("export it again");
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(error.to_string()))?;
    if archive.len() > MAX_FILES {
        return Err(Problem::new(path, format!("it holds over the limit of {MAX_FILES} files")).help("make it smaller"));
    }
    let mut total = 0u64;
    for index in 0..archive.len() {
        total = total.saturating_add(archive.by_index_raw(index).map_err(|error| damaged(error.to_string()))?.size());
    }
    if total > MAX_EXPANDED_MIB << 20 {
        return Err(too_large(path));
    }
    let mut files = Vec::new();
    for index in 0..archive.len() {
        let file = archive.by_index(index).map_err(|error| damaged(error.to_string()))?;
        let Some(name) = file.enclosed_name().filter(|_| file.is_file()) else { continue };
        // The size that an archive states may be false, so one byte more is asked for.
        let size = file.size();
        let mut contents = Vec::with_capacity(size as usize + 1);
        file.take(size + 1).read_to_end(&mut contents).map_err(|error| damaged(error.to_string()))?;
        if contents.len() as u64 > size {
            return Err(damaged(format!("{} is larger than the archive says", name.display())));
        }
        files.push((name, contents));
    }
    files.sort();
    Ok(files)
}
