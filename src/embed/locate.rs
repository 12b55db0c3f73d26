//! Finds a model: in a folder, in the Hugging Face cache, or else by download.

use std::path::PathBuf;

use super::cause::Cause;
use super::model::Model;
use super::repository::Repository;
use super::verify::verify_folder;
use super::{download, environment};
use crate::cache::Cache;
use crate::progress::Reporter;

/// The folder of the model's verified files, and a hash of their contents.
pub fn locate(model: &Model, cache: &Cache, progress: &Reporter) -> Result<(PathBuf, u128), Cause> {
    let folder = model.base.join(&model.name);
    if folder.is_dir() {
        return verify_folder(&folder, false, cache).map(|contents| (folder, contents));
    }
    let repository =
        Repository::parse(&model.name).ok_or("that is neither a folder nor a hub id such as owner/name")?;
    let mut lack: Cause = "it is not in the cache".into();
    for root in roots(cache) {
        if let Some(snapshot) = repository.snapshot_in(&root) {
            match verify_folder(&snapshot, repository.pinned, cache) {
                Ok(contents) => {
                    repository.keep_in(&root);
                    return Ok((snapshot, contents));
                }
                Err(damage) => lack = format!("in the cache, {damage}").into(),
            }
        }
    }
    if let Some(switch) = model.offline.then_some("--offline").or_else(environment::offline_variable) {
        return Err(format!("{lack}, and {switch} forbids the download. {}", download::ADVICE).into());
    }
    let (_turn, root) = roots(cache)
        .into_iter()
        .find_map(|root| Some((download::take_turn(&repository, &root)?, root)))
        .ok_or("no cache folder can be written to; set HF_HOME to one that can")?;
    let verified = || -> Result<(PathBuf, u128), Cause> {
        let snapshot =
            repository.snapshot_in(&root).ok_or("the downloaded files are gone from the cache; try again")?;
        verify_folder(&snapshot, repository.pinned, cache).map(|contents| (snapshot, contents))
    };
    // Another process may have downloaded it while this one waited for its turn.
    verified().or_else(|_| download::download(&repository, &root, progress).and_then(|()| verified()))
}

/// The cache that Hugging Face's tools share, then our own for when that one is read-only.
fn roots(cache: &Cache) -> Vec<PathBuf> {
    environment::hub_cache().into_iter().chain(cache.folder().map(|folder| folder.join("models"))).collect()
}
