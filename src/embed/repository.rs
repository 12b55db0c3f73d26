//! A model's name on the hub, and its place in the Hugging Face cache.

use std::path::{Path, PathBuf};

use hf_hub::{CacheRepo, Repo, RepoType};

use super::modules::{CONFIG, MODULES, Modules};
use super::verify::PINNED_COMMIT;
use crate::config::DEFAULT_MODEL;

/// A repository on the hub, at a revision.
pub struct Repository {
    /// `owner/name`.
    pub id: String,
    /// Whether it is the default model, whose hashes we know.
    pub pinned: bool,
    repo: Repo,
}

impl Repository {
    /// A bare name is one of sentence-transformers', as it is in that library.
    pub fn parse(model: &str) -> Option<Self> {
        let (id, revision) = model.split_once('@').map_or((model, None), |(id, revision)| (id, Some(revision)));
        let (owner, name) = id.split_once('/').unwrap_or(("sentence-transformers", id));
        let id = format!("{owner}/{name}");
        let revision = revision.unwrap_or(if id == DEFAULT_MODEL { PINNED_COMMIT } else { "main" });
        let is_name = |part: &str| {
            part.starts_with(|c: char| c.is_ascii_alphanumeric())
                && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
        };
        [owner, name].into_iter().chain(revision.split('/')).all(is_name).then(|| Self {
            pinned: id == DEFAULT_MODEL && revision == PINNED_COMMIT,
            repo: Repo::with_revision(id.clone(), RepoType::Model, revision.to_owned()),
            id,
        })
    }

    pub fn revision(&self) -> &str {
        self.repo.revision()
    }

    /// Its refs and snapshots in the cache at `root`.
    pub fn cached_in(&self, root: &Path) -> CacheRepo {
        hf_hub::Cache::new(root.to_owned()).repo(self.repo.clone())
    }

    /// Where a file's contents are stored. The snapshots link to it.
    pub fn blob_in(&self, root: &Path, etag: &str) -> PathBuf {
        root.join(self.repo.folder_name()).join("blobs").join(etag)
    }

    /// The empty file which records that a commit has no file of this name.
    pub fn absence_in(&self, root: &Path, commit: &str, name: &str) -> PathBuf {
        root.join(self.repo.folder_name()).join(".no_exist").join(commit).join(name)
    }

    pub fn lock_in(&self, root: &Path) -> PathBuf {
        root.join(".locks").join(self.repo.folder_name()).join("intently.lock")
    }

    /// The folder of the revision's files, if each is there or is known not to exist.
    pub fn snapshot_in(&self, root: &Path) -> Option<PathBuf> {
        let cached = self.cached_in(root);
        // A commit that other tools have downloaded by its hash has no ref.
        let by_ref = cached.get(MODULES).or_else(|| cached.get(CONFIG));
        let snapshot = by_ref.and_then(|file| Some(file.parent()?.to_owned()));
        let snapshot = snapshot.unwrap_or_else(|| cached.pointer_path(self.revision()));
        let commit = snapshot.file_name()?.to_str()?;
        let is_settled = |(name, required): &(String, bool)| {
            snapshot.join(name).exists() || (!required && self.absence_in(root, commit, name).exists())
        };
        Modules::read(&snapshot).ok()?.files().iter().all(is_settled).then_some(snapshot)
    }

    /// Gives a commit a ref if it has none, since `hf cache prune` deletes such commits.
    pub fn keep_in(&self, root: &Path) {
        let cached = self.cached_in(root);
        if cached.get(CONFIG).is_none() && cached.pointer_path(self.revision()).is_dir() {
            // Nobody prunes a cache that is read-only.
            let _ = cached.create_ref(self.revision());
        }
    }
}
