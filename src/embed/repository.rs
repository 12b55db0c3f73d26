//! A model's name on the hub, and its place in the Hugging Face cache.

use std::path::{Path, PathBuf};

use super::layout::FILES;
use super::verify::PINNED_COMMIT;
use crate::config::DEFAULT_MODEL;

/// A repository on the hub, at a revision.
#[derive(Clone)]
pub struct Repository {
    pub owner: String,
    pub name: String,
    pub revision: String,
    pub pinned: bool,
}

impl Repository {
    /// A bare name is one of sentence-transformers', as it is in that library.
    pub fn parse(model: &str) -> Option<Self> {
        let (id, revision) = model.split_once('@').map_or((model, None), |(id, revision)| (id, Some(revision)));
        let (owner, name) = id.split_once('/').unwrap_or(("sentence-transformers", id));
        let is_default = format!("{owner}/{name}") == DEFAULT_MODEL;
        let revision = revision.unwrap_or(if is_default { PINNED_COMMIT } else { "main" });
        let is_name = |part: &str| {
            part.starts_with(|c: char| c.is_ascii_alphanumeric())
                && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c))
        };
        [owner, name].into_iter().chain(revision.split('/')).all(is_name).then(|| Self {
            owner: owner.to_owned(),
            name: name.to_owned(),
            revision: revision.to_owned(),
            pinned: is_default && revision == PINNED_COMMIT,
        })
    }

    pub fn folder_in(&self, root: &Path) -> PathBuf {
        root.join(format!("models--{}--{}", self.owner, self.name))
    }

    /// The folder of the revision's files, if each is there or is known not to exist.
    pub fn snapshot_in(&self, root: &Path) -> Option<PathBuf> {
        let folder = self.folder_in(root);
        let commit =
            std::fs::read_to_string(folder.join("refs").join(&self.revision)).unwrap_or_else(|_| self.revision.clone());
        let snapshot = folder.join("snapshots").join(commit.trim());
        let absent = folder.join(".no_exist").join(commit.trim());
        let is_settled = |&(name, required): &(&str, bool)| {
            snapshot.join(name).exists() || (!required && absent.join(name).exists())
        };
        FILES.iter().all(is_settled).then_some(snapshot)
    }
}
