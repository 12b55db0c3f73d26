//! The disk cache. An entry that is missing, damaged or unwritable costs only time.

mod entry;

use std::fs::{self, File};
use std::hash::Hash;
use std::io;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use xxhash_rust::xxh3::Xxh3;

pub use entry::{Array, Reader, Writer};

/// Holds several models and catalogues. Past it, the entries longest unused go.
const MAX_BYTES: u64 = 512 << 20;
/// Every entry counts as at least this, which also bounds their number.
const MIN_ENTRY_BYTES: u64 = 64 << 10;
const EXTENSION: &str = "intently";
/// Raise it when the layout or the meaning of any entry changes within a version.
const LAYOUT: u32 = 14;

/// An entry's name: its kind, and a hash of all that it depends on.
pub struct Key(String);

impl Key {
    pub fn new(kind: &str, inputs: impl Hash) -> Self {
        Self(format!("{kind}-{:032x}", digest((env!("CARGO_PKG_VERSION"), LAYOUT, inputs))))
    }
}

pub fn digest(value: impl Hash) -> u128 {
    let mut hasher = Xxh3::new();
    value.hash(&mut hasher);
    hasher.digest128()
}

#[derive(Clone, Debug)]
pub struct Cache {
    folder: Option<PathBuf>,
}

impl Cache {
    /// The given folder, else `INTENTLY_CACHE_DIR`, else the platform's.
    pub fn new(folder: Option<PathBuf>) -> Self {
        let from_environment =
            || std::env::var_os("INTENTLY_CACHE_DIR").filter(|path| !path.is_empty()).map(PathBuf::from);
        Self { folder: folder.or_else(from_environment).or_else(|| Some(dirs::cache_dir()?.join("intently"))) }
    }

    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_deref()
    }

    pub fn read<T>(&self, key: &Key, parse: impl FnOnce(&mut Reader) -> Option<T>) -> Option<T> {
        let path = self.path(key)?;
        let file = File::open(&path).ok()?;
        // Windows sets the time only through a handle that may write.
        let _ = File::options().write(true).open(&path).and_then(|file| file.set_modified(SystemTime::now()));
        parse(&mut Reader::open(&file, &key.0)?)
    }

    pub fn write(&self, key: &Key, fill: impl FnOnce(&mut Writer) -> io::Result<()>) {
        let (Some(folder), Some(path)) = (&self.folder, self.path(key)) else { return };
        let attempt = || -> io::Result<()> {
            fs::create_dir_all(folder)?;
            // With the extension, a draft that a kill leaves behind is pruned like any entry.
            let suffix = format!(".{EXTENSION}");
            let (file, draft) =
                tempfile::Builder::new().suffix(&suffix).make_in(folder, |path| File::create_new(path))?.into_parts();
            let mut writer = Writer::new(file, &key.0);
            fill(&mut writer)?;
            writer.finish()?;
            draft.persist(path)?;
            prune(folder, MAX_BYTES)
        };
        let _ = attempt();
    }

    fn path(&self, key: &Key) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(&key.0).with_extension(EXTENSION))
    }
}

/// Removes only our own entries: the user may have named a folder that holds other things.
fn prune(folder: &Path, max_bytes: u64) -> io::Result<()> {
    let mut entries: Vec<(SystemTime, u64, PathBuf)> = fs::read_dir(folder)?
        .filter_map(|entry| {
            let path = entry.ok()?.path();
            let metadata = path.extension().filter(|&extension| extension == EXTENSION).and(path.metadata().ok())?;
            Some((metadata.modified().ok()?, metadata.len().max(MIN_ENTRY_BYTES), path))
        })
        .collect();
    entries.sort();
    let mut total = 0;
    for (_, bytes, path) in entries.iter().rev() {
        total += bytes;
        if total > max_bytes {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_flipped_bit_or_cut_makes_an_entry_absent() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::new(Some(folder.path().into()));
        let key = Key::new("test", 1);
        cache.write(&key, |writer| writer.array(&[1.5f32, 2.5]));
        assert_eq!(cache.read(&key, Reader::array::<f32>), Some(vec![1.5, 2.5]));
        let path = cache.path(&key).unwrap();
        let sound = fs::read(&path).unwrap();
        for at in 0..sound.len() {
            let mut flipped = sound.clone();
            flipped[at] ^= 0x40;
            for damaged in [&flipped, &sound[..at]] {
                fs::write(&path, damaged).unwrap();
                assert_eq!(cache.read(&key, Reader::array::<f32>), None);
            }
        }
    }

    #[test]
    fn reading_an_entry_marks_it_as_used() {
        let folder = tempfile::tempdir().unwrap();
        let cache = Cache::new(Some(folder.path().into()));
        let key = Key::new("test", 1);
        cache.write(&key, |writer| writer.number(1));
        let path = cache.path(&key).unwrap();
        File::options().write(true).open(&path).unwrap().set_modified(SystemTime::UNIX_EPOCH).unwrap();
        cache.read(&key, Reader::number);
        assert!(path.metadata().unwrap().modified().unwrap() > SystemTime::UNIX_EPOCH);
    }

    #[test]
    fn pruning_drops_the_longest_unused_entry_and_nothing_foreign() {
        let folder = tempfile::tempdir().unwrap();
        let names = ["notes.txt", "old.intently", "new.intently"];
        for (age, name) in names.iter().enumerate() {
            let time = SystemTime::UNIX_EPOCH + std::time::Duration::from_secs(age as u64);
            File::create(folder.path().join(name)).unwrap().set_modified(time).unwrap();
        }
        prune(folder.path(), MIN_ENTRY_BYTES).unwrap();
        assert_eq!(names.map(|name| folder.path().join(name).exists()), [true, false, true]);
    }
}
