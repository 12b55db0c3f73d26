//! Downloads a model without ever leaving a bad file where it would be used.
//!
//! hf-hub checks neither the status nor the hash of a body, sets no timeout, and gives up on
//! another process's lock. So it writes into a private cache under a watchdog, and the files
//! move into the shared one only once they are verified.

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::time::Duration;
use std::{fs, io};

use hf_hub::progress::{DownloadEvent, ProgressEvent, ProgressHandler};
use hf_hub::{HFClient, HFError};

use super::cause::Cause;
use super::layout::{FILES, Layout, TOKENIZER, WEIGHTS};
use super::repository::Repository;
use super::verify::verify_file;
use crate::progress::{Reporter, Task};

/// Seconds without a byte before giving up, unless `HF_HUB_DOWNLOAD_TIMEOUT` says otherwise.
const STALL_SECONDS: u64 = 30;
/// The hub's own default retries for longer than anyone waits at a prompt.
const ATTEMPTS: usize = 2;

enum Message {
    Alive,
    Bytes { done: u64, total: u64 },
    Finished(Result<(), Cause>),
}

pub fn download(repository: &Repository, staging: &Path, root: &Path, progress: &Reporter) -> Result<(), Cause> {
    let stall =
        std::env::var("HF_HUB_DOWNLOAD_TIMEOUT").ok().and_then(|seconds| seconds.parse().ok()).unwrap_or(STALL_SECONDS);
    let (sender, messages) = mpsc::channel();
    let job = (repository.clone(), staging.to_owned());
    std::thread::Builder::new().spawn(move || {
        let _ = sender.send(Message::Finished(fetch_all(&job.0, &job.1, &sender)));
    })?;
    let mut size = 0;
    let result = loop {
        match messages.recv_timeout(Duration::from_secs(stall)) {
            Ok(Message::Alive) => {}
            Ok(Message::Bytes { done, total }) => {
                size = total as usize;
                progress.report(Task::Download, done as usize, size);
            }
            Ok(Message::Finished(result)) => break result,
            Err(RecvTimeoutError::Timeout) => break Err(format!("the download stalled for {stall} s").into()),
            Err(RecvTimeoutError::Disconnected) => break Err("the download broke off".into()),
        }
    };
    progress.report(Task::Download, size, size);
    result?;
    let from = repository.folder_in(staging);
    let to = repository.folder_in(root);
    // Blobs first, so that another process never finds a link without its file.
    for part in ["blobs", ".no_exist", "snapshots", "refs"] {
        move_tree(&from.join(part), &to.join(part))
            .map_err(|error| format!("cannot write to {}: {error}", to.display()))?;
    }
    Ok(())
}

fn fetch_all(repository: &Repository, staging: &Path, sender: &Sender<Message>) -> Result<(), Cause> {
    let client = HFClient::builder().cache_dir(staging).retry_max_attempts(ATTEMPTS).build_sync()?;
    let hub = client.model(&repository.owner, &repository.name);
    let mut snapshot = PathBuf::new();
    for (name, required) in FILES {
        if name == TOKENIZER {
            Layout::read(&snapshot)?;
        }
        let listener = Listener { sender: sender.clone(), shown: name == WEIGHTS };
        match hub.download_file().filename(name).revision(&repository.revision).progress(listener).send() {
            Ok(path) => {
                verify_file(&path, name, repository.pinned).map_err(|damage| format!("as downloaded, {damage}"))?;
                if required {
                    snapshot = path.parent().unwrap_or(&path).to_owned();
                }
            }
            Err(HFError::EntryNotFound { .. }) if !required && !repository.pinned => {
                let marker = repository
                    .folder_in(staging)
                    .join(".no_exist")
                    .join(snapshot.file_name().unwrap_or_default())
                    .join(name);
                fs::create_dir_all(marker.parent().unwrap_or(staging))?;
                fs::write(marker, "")?;
            }
            Err(error) => return Err(format!("downloading {name} failed: {}", describe(&error)).into()),
        }
    }
    Ok(())
}

/// The error with its root cause, which is where "connection refused" hides.
fn describe(error: &HFError) -> String {
    const MAX_CHARS: usize = 300;
    let headline: String = error.to_string().lines().next().unwrap_or_default().chars().take(MAX_CHARS).collect();
    match std::iter::successors(std::error::Error::source(error), |error| error.source()).last() {
        Some(root) => format!("{headline}: {root}"),
        None => headline,
    }
}

struct Listener {
    sender: Sender<Message>,
    shown: bool,
}

impl ProgressHandler for Listener {
    fn on_progress(&self, event: &ProgressEvent) {
        let bytes = match event {
            ProgressEvent::Download(DownloadEvent::Progress { files }) => {
                files.first().map(|file| (file.bytes_completed, file.total_bytes))
            }
            ProgressEvent::Download(DownloadEvent::AggregateProgress { bytes_completed, total_bytes, .. }) => {
                Some((*bytes_completed, *total_bytes))
            }
            _ => None,
        };
        let _ = self
            .sender
            .send(bytes.filter(|_| self.shown).map_or(Message::Alive, |(done, total)| Message::Bytes { done, total }));
    }
}

/// Renames file by file, so that what another process has put there stays.
fn move_tree(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_dir() {
        fs::create_dir_all(to)?;
        fs::read_dir(from)?
            .try_for_each(|entry| entry.and_then(|entry| move_tree(&entry.path(), &to.join(entry.file_name()))))
    } else if from.symlink_metadata().is_ok() {
        fs::rename(from, to)
    } else {
        Ok(())
    }
}
