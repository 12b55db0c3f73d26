//! Downloads a model into a Hugging Face cache. A file gets its name there only once it is verified.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::cause::Cause;
use super::environment;
use super::hub::{Hub, Remote};
use super::layout::Layout;
use super::modules::{MODULES, Modules, WEIGHTS};
use super::repository::Repository;
use super::verify::verify_contents;
use crate::progress::{Reporter, Task};

/// For a model that could not be fetched. One that is of the wrong kind needs no network.
pub const ADVICE: &str = "Run `intently check` once with a network (HTTPS_PROXY and HF_ENDPOINT are honoured), \
    or give --model a folder that holds a BERT model";

/// Waits until no other process of ours downloads this model. None if the cache cannot be written to.
pub fn take_turn(repository: &Repository, root: &Path) -> Option<File> {
    let lock = create(&repository.lock_in(root)).ok()?;
    // On a file system without locks, verification still keeps a mixed file out.
    let _ = lock.lock();
    Some(lock)
}

pub fn download(repository: &Repository, root: &Path, progress: &Reporter) -> Result<(), Cause> {
    let mut download = Download { hub: Hub::new()?, repository, root, commit: None, absent: Vec::new(), progress };
    let has_modules = download.file(MODULES, false)?;
    let modules = if has_modules { Modules::read(&download.snapshot())? } else { Modules::default() };
    let [_, small @ .., tokenizer, weights] = modules.files();
    let extra = modules.extra_files().into_iter().filter(|_| !repository.pinned);
    for (name, required) in small.into_iter().chain(extra) {
        download.file(&name, required)?;
    }
    // A model of another kind is refused before its large files are fetched.
    Layout::read(&download.snapshot())?;
    for (name, required) in [tokenizer, weights] {
        download.file(&name, required)?;
    }
    download.finish().map_err(|error| format!("cannot write to {}: {error}", root.display()).into())
}

struct Download<'a> {
    hub: Hub,
    repository: &'a Repository,
    root: &'a Path,
    /// The first file's, so that a branch which moves meanwhile gives no mixture.
    commit: Option<String>,
    /// The optional files that the repository does not have.
    absent: Vec<String>,
    progress: &'a Reporter,
}

impl Download<'_> {
    fn snapshot(&self) -> PathBuf {
        self.repository.cached_in(self.root).pointer_path(self.commit.as_deref().unwrap_or_default())
    }

    /// Tells whether the repository has the file.
    fn file(&mut self, name: &str, required: bool) -> Result<bool, Cause> {
        let found = self.fetch(name).and_then(|found| match found {
            false if required || self.repository.pinned => Err("the hub has no such model or file".into()),
            _ => Ok(found),
        });
        found.map_err(|cause| format!("downloading {name} failed: {}. {ADVICE}", described(cause)).into())
    }

    fn fetch(&mut self, name: &str) -> Result<bool, Cause> {
        let revision = self.commit.as_deref().unwrap_or(self.repository.revision());
        let Some(remote) = self.hub.find(&self.repository.id, revision, name)? else {
            self.absent.push(name.to_owned());
            return Ok(false);
        };
        // Both become names of files, so nothing but a hash will do.
        let is_hash = |text: &String| !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        self.commit = self.commit.take().or(remote.commit.clone().filter(is_hash));
        let (Some(etag), Some(_)) = (remote.etag.clone().filter(is_hash), &self.commit) else {
            return Err("the answer is not from a model hub".into());
        };
        let blob = self.repository.blob_in(self.root, &etag);
        let verify = |path: &Path| verify_contents(path, &etag, name, self.repository.pinned);
        if verify(&blob).is_err() {
            // `hf cache prune` knows this ending, and removes a download that was given up.
            let partial = blob.with_extension("intently.incomplete");
            let is_resumed = partial.exists();
            self.transfer(&remote, &partial, name)?;
            if is_resumed && verify(&partial).is_err() {
                fs::remove_file(&partial)?;
                self.transfer(&remote, &partial, name)?;
            }
            verify(&partial).inspect_err(|_| drop(fs::remove_file(&partial)))?;
            fs::rename(&partial, &blob)?;
        }
        link(&blob, &self.snapshot().join(name), name)?;
        Ok(true)
    }

    /// Completes a partial file. After a broken connection it goes on, as long as each try gets further.
    fn transfer(&self, remote: &Remote, partial: &Path, name: &str) -> Result<(), Cause> {
        let silent = Reporter::default();
        let progress = if name.ends_with(WEIGHTS) { self.progress } else { &silent };
        let mut file = create(partial)?;
        loop {
            let before = file.metadata()?.len();
            let (start, body) = self.hub.read(remote, before)?;
            file.set_len(start)?;
            file.seek(SeekFrom::Start(start))?;
            match save(body, start, &mut file, progress) {
                Err(_) if file.metadata()?.len() > before => {}
                result => return Ok(result?),
            }
        }
    }

    fn finish(&self) -> io::Result<()> {
        let commit = self.commit.as_deref().unwrap_or_default();
        for name in &self.absent {
            create(&self.repository.absence_in(self.root, commit, name))?;
        }
        self.repository.cached_in(self.root).create_ref(commit)
    }
}

fn save(body: ureq::Body, start: u64, file: &mut File, progress: &Reporter) -> io::Result<()> {
    const STEP: u64 = 1 << 18;
    let size = body.content_length().map_or(0, |rest| start.saturating_add(rest)) as usize;
    let mut reader = body.into_reader();
    let mut done = start as usize;
    let result = loop {
        match io::copy(&mut reader.by_ref().take(STEP), file) {
            Ok(0) => break Ok(()),
            Ok(bytes) => done += bytes as usize,
            Err(error) => break Err(error),
        }
        progress.report(Task::Download, done.min(size), size);
    };
    progress.report(Task::Download, size, size);
    result
}

/// A relative link, as huggingface_hub makes. Where there are no links, a copy.
fn link(blob: &Path, path: &Path, name: &str) -> io::Result<()> {
    let upwards = "../".repeat(name.split('/').count() + 1);
    let target = Path::new(&upwards).join("blobs").join(blob.file_name().unwrap_or_default());
    let make = |draft: &Path| {
        #[cfg(unix)]
        let linked = std::os::unix::fs::symlink(&target, draft);
        #[cfg(windows)]
        let linked = std::os::windows::fs::symlink_file(PathBuf::from_iter(target.components()), draft);
        linked.or_else(|_| fs::copy(blob, draft).map(drop))
    };
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    // Renamed into place, since another program may be reading the file that it replaces.
    Ok(tempfile::Builder::new().make_in(folder, make)?.persist(path)?)
}

/// Opens a file for writing, with what it holds. Makes it and its folder if need be.
fn create(path: &Path) -> io::Result<File> {
    path.parent().map(fs::create_dir_all).transpose()?;
    File::options().write(true).create(true).truncate(false).open(path)
}

fn described(cause: Cause) -> String {
    let inner = cause.downcast_ref::<io::Error>().and_then(io::Error::get_ref).unwrap_or(&*cause);
    match inner.downcast_ref::<ureq::Error>() {
        Some(ureq::Error::Timeout(_)) => format!("it stalled for {} s", environment::stall().as_secs()),
        _ => cause.to_string(),
    }
}
