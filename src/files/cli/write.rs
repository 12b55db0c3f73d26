//! Writes that a kill or a full disk cannot turn into a loss.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::Path;

use encoding_rs::{Encoding, UTF_8};
use tempfile::NamedTempFile;

use super::edit::encode;
use super::lock::Lock;
use super::path::listing;
use crate::error::{Error, Result};

const DRAFT_PREFIX: &str = ".intently-";
const DRAFT_SUFFIX: &str = ".draft";

impl Lock {
    /// Replaces the file whole or not at all, keeping its mode, its owner and any symlink to it.
    pub fn replace(&self, bytes: &[u8]) -> Result<()> {
        replace(&self.path, bytes).map_err(Error::io("write", &self.path))
    }
}

/// Replaces a file without checking whether somebody else has changed it.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> Result<()> {
    Lock::on(path).replace(bytes)
}

fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let old = fs::metadata(path).ok();
    if old.as_ref().is_some_and(|old| !old.is_file()) {
        // A device or a pipe, such as /dev/stdout, is written to and never replaced.
        return fs::write(path, bytes);
    }
    if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let target = soft_canonicalize::soft_canonicalize(path)?;
    let folder = target.parent().unwrap_or(&target);
    fs::create_dir_all(folder)?;
    remove_abandoned_drafts(folder);
    let mut draft = new_draft(folder)?;
    if let Some(old) = old {
        #[cfg(unix)]
        keep_owner(draft.as_file(), &old);
        draft.as_file().set_permissions(old.permissions())?;
    }
    draft.as_file_mut().write_all(bytes)?;
    draft.as_file().sync_all()?;
    draft.persist(&target).map(drop).map_err(|error| error.error)
}

/// A draft is locked for as long as its writer lives.
fn new_draft(folder: &Path) -> io::Result<NamedTempFile> {
    let mut builder = tempfile::Builder::new();
    builder.prefix(DRAFT_PREFIX).suffix(DRAFT_SUFFIX);
    loop {
        // Made by `create_new`, so that a new file gets the user's usual mode, not a private one.
        let draft = builder.make_in(folder, |path| File::create_new(path))?;
        let _ = draft.as_file().lock();
        // Another writer may have taken it for abandoned before it was locked.
        if draft.path().try_exists()? {
            return Ok(draft);
        }
    }
}

/// Removes the temporary files of writers that were killed.
fn remove_abandoned_drafts(folder: &Path) {
    for path in listing(folder).unwrap_or_default() {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if name.starts_with(DRAFT_PREFIX)
            && name.ends_with(DRAFT_SUFFIX)
            && path.is_file()
            && let Ok(draft) = File::open(&path)
            && draft.try_lock().is_ok()
        {
            let _ = fs::remove_file(&path);
        }
    }
}

/// Only root may give a file away. Anyone else can keep just the group, and only one of their own.
#[cfg(unix)]
fn keep_owner(draft: &File, old: &fs::Metadata) {
    use std::os::unix::fs::{MetadataExt, fchown};

    let _ = fchown(draft, Some(old.uid()), Some(old.gid())).or_else(|_| fchown(draft, None, Some(old.gid())));
}

/// Makes an empty file that only its owner can read, unless the file is there.
pub fn create_private(path: &Path) -> Result<()> {
    open_private(path).map(drop).map_err(Error::io("write", path))
}

fn open_private(path: &Path) -> io::Result<File> {
    path.parent().map(fs::create_dir_all).transpose()?;
    let mut options = OpenOptions::new();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.read(true).append(true).create(true).open(path)
}

/// Appends a whole line or nothing. A torn last line is ended first. A new file is private, since
/// these lines hold what users typed.
pub fn append_line(path: &Path, line: &str) -> Result<()> {
    let _lock = Lock::on(path);
    append(path, line).map_err(Error::io("append to", path))
}

fn append(path: &Path, line: &str) -> io::Result<()> {
    let mut file = open_private(path)?;
    let length = file.metadata()?.len();
    let mut start = Vec::new();
    (&file).take(length.min(4)).read_to_end(&mut start)?;
    let encoding = Encoding::for_bom(&start).map_or(UTF_8, |(encoding, _)| encoding);
    let encoded = |text: &str| encode(encoding, text).unwrap_or_default();
    let newline = encoded("\n");
    let mut end = newline.clone();
    if length >= end.len() as u64 {
        file.seek(SeekFrom::End(-(end.len() as i64)))?;
        file.read_exact(&mut end)?;
    }
    let fresh_start = if end == newline { "" } else { "\n" };
    file.write_all(&encoded(&format!("{fresh_start}{line}\n"))).inspect_err(|_| drop(file.set_len(length)))
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{MetadataExt, PermissionsExt, chown, symlink};

    use super::*;

    #[test]
    fn replacing_keeps_the_owner_and_the_group() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        fs::write(&path, "old").unwrap();
        // This takes root. Without it, the file stays ours.
        let _ = chown(&path, Some(1234), Some(5678));
        let owner = || fs::metadata(&path).map(|file| (file.uid(), file.gid())).unwrap();
        let before = owner();
        write_atomically(&path, b"new").unwrap();
        assert_eq!(owner(), before);
    }

    #[test]
    fn a_write_removes_the_drafts_of_dead_writers_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let living = new_draft(folder.path()).unwrap();
        let dead = new_draft(folder.path()).unwrap().into_temp_path().keep().unwrap();
        let foreign = folder.path().join(".intently-backup");
        fs::write(&foreign, "").unwrap();
        write_atomically(&folder.path().join("file"), b"new").unwrap();
        assert_eq!([living.path(), &dead, &foreign].map(Path::exists), [true, false, true]);
    }

    #[test]
    fn replacing_keeps_the_mode_and_the_symlink() {
        let folder = tempfile::tempdir().unwrap();
        let real = folder.path().join("real");
        let link = folder.path().join("link");
        fs::write(&real, "old").unwrap();
        fs::set_permissions(&real, fs::Permissions::from_mode(0o640)).unwrap();
        symlink(&real, &link).unwrap();
        write_atomically(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read_to_string(&real).unwrap(), "new");
        assert_eq!(fs::metadata(&real).unwrap().permissions().mode() & 0o777, 0o640);
    }
}
