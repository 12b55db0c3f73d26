//! Noticing that a project's files have been edited.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// A file's length and the time of its last change, if it exists.
type Stamp = Option<(u64, SystemTime)>;

#[derive(Clone, Debug, Default)]
pub(super) struct Watch(Vec<(PathBuf, Stamp)>);

impl Watch {
    /// Call it before reading the file, so that an edit made meanwhile still shows as a change.
    pub fn add(&mut self, path: &Path) {
        self.0.push((path.to_owned(), stamp(path)));
    }

    pub fn paths(&self) -> impl Iterator<Item = PathBuf> {
        self.0.iter().map(|(path, _)| path.clone())
    }

    /// Whether a file has changed since this was last asked, or since it was added.
    pub fn take_change(&mut self) -> bool {
        let mut changed = false;
        for (path, seen) in &mut self.0 {
            let now = stamp(path);
            changed |= std::mem::replace(seen, now) != now;
        }
        changed
    }
}

fn stamp(path: &Path) -> Stamp {
    let metadata = path.metadata().ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}
