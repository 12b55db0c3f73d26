//! Lets one process at a time change a file.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use same_file::Handle;

/// The right to change one file, until it is dropped. Take it before reading what is to be edited.
///
/// The file itself cannot carry the lock, since it is replaced and may not exist yet. So a hidden
/// file beside it does. One that a kill leaves behind blocks nobody.
pub struct Lock {
    /// The locked file's path as the user gave it, with links not resolved.
    pub(super) path: PathBuf,
    held: Option<(PathBuf, Handle)>,
}

impl Lock {
    /// Waits for other writers. A device, or a file system without locks, is written to without one.
    pub fn on(path: &Path) -> Self {
        let is_device = path.metadata().is_ok_and(|metadata| !metadata.is_file());
        Self { path: path.to_owned(), held: if is_device { None } else { hold(path).ok() } }
    }
}

impl Drop for Lock {
    fn drop(&mut self) {
        if let Some((path, _still_locked)) = &self.held {
            let _ = fs::remove_file(path);
        }
    }
}

fn hold(path: &Path) -> io::Result<(PathBuf, Handle)> {
    let target = soft_canonicalize::soft_canonicalize(path)?;
    let path = target.with_file_name(format!(".{}.lock", target.file_name().unwrap_or_default().display()));
    path.parent().map(fs::create_dir_all).transpose()?;
    loop {
        // Another user's lock file can be locked, though not written to.
        let file = File::options().append(true).create(true).open(&path).or_else(|_| File::open(&path))?;
        file.lock()?;
        let handle = Handle::from_file(file)?;
        // The writer before us has removed the file that we waited on, and a third may have made a new one.
        if Handle::from_path(&path).is_ok_and(|current| current == handle) {
            return Ok((path, handle));
        }
    }
}
