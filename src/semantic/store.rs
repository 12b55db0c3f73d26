//! The embeddings of a list of texts. They are cached, so that an edit embeds only what is new.

use std::path::Path;

use rustc_hash::FxHashMap;

use super::embeddings::{Embeddings, quantise};
use super::resources::Resources;
use crate::cache::{Key, Reader, digest};
use crate::embed::{Embedder, Embedding};
use crate::error::Result;
use crate::progress::Task;

/// Texts embedded between two reports of progress.
const STEP: usize = 512;
/// Sentences on no topic in particular, written by a language model.
pub const BACKGROUND: &str = include_str!("background.txt");

/// The two parts of an [`Embedding`], for each text.
pub struct Store {
    pub sentence: Embeddings,
    pub middle: Embeddings,
}

impl Store {
    pub fn zeros(rows: usize, width: usize) -> Self {
        Self { sentence: Embeddings::zeros(rows, width), middle: Embeddings::zeros(rows, width) }
    }

    /// Reuses what the cache holds for `file`, by the hash of each text.
    pub fn embed(texts: &[impl AsRef<str>], embedder: &Embedder, file: &Path, resources: &Resources) -> Result<Self> {
        let (store, has_new) = Self::embed_unsaved(texts, embedder, file, resources)?;
        if has_new {
            resources.cache.write(&key(embedder, file), |writer| {
                writer.array(&hashes(texts))?;
                store.sentence.write(writer)?;
                store.middle.write(writer)
            });
        }
        Ok(store)
    }

    /// The same, but adds nothing to the cache. Also tells whether the cache lacked any text.
    pub fn embed_unsaved(
        texts: &[impl AsRef<str>],
        embedder: &Embedder,
        file: &Path,
        resources: &Resources,
    ) -> Result<(Self, bool)> {
        let hashes = hashes(texts);
        let mut store = Self::zeros(texts.len(), embedder.width);
        let mut missing: Vec<usize> = (0..texts.len()).collect();
        if let Some((cached_hashes, cached)) = resources.cache.read(&key(embedder, file), Self::read) {
            let known: FxHashMap<u128, usize> = cached_hashes.into_iter().zip(0..).collect();
            missing.retain(|&row| known.get(&hashes[row]).map(|&from| store.copy(row, &cached, from)).is_none());
        }
        for (step, rows) in missing.chunks(STEP).enumerate() {
            resources.progress.report(Task::Embed, step * STEP, missing.len());
            let part: Vec<&str> = rows.iter().map(|&row| texts[row].as_ref()).collect();
            rows.iter().zip(embedder.embed(&part, &resources.workers)?).for_each(|(&row, new)| store.set(row, &new));
        }
        if !missing.is_empty() {
            resources.progress.report(Task::Embed, missing.len(), missing.len());
        }
        Ok((store, !missing.is_empty()))
    }

    /// What this model's embeddings of ordinary text have in common. Taking it away puts the cosines
    /// of different models in one range, with unrelated texts near 0. A project's own mean would
    /// not do: with one intent, it is that intent.
    pub fn centre(embedder: &Embedder, resources: &Resources) -> Result<Embedding> {
        Ok(Self::embed(&Vec::from_iter(BACKGROUND.lines()), embedder, Path::new("background"), resources)?.mean())
    }

    pub fn mean(&self) -> Embedding {
        Embedding { sentence: self.sentence.mean(), middle: self.middle.mean(), words: Vec::new() }
    }

    pub fn set(&mut self, row: usize, embedding: &Embedding) {
        self.sentence.set(row, &quantise(&embedding.sentence));
        self.middle.set(row, &quantise(&embedding.middle));
    }

    pub fn get(&self, row: usize) -> Embedding {
        let restored = |vector: &[i16]| crate::embed::normalised(vector.iter().copied().map(f32::from).collect());
        Embedding {
            sentence: restored(self.sentence.row(row)),
            middle: restored(self.middle.row(row)),
            words: Vec::new(),
        }
    }

    fn copy(&mut self, row: usize, other: &Self, from: usize) {
        self.sentence.set(row, other.sentence.row(from));
        self.middle.set(row, other.middle.row(from));
    }

    fn read(reader: &mut Reader) -> Option<(Vec<u128>, Self)> {
        Some((reader.array()?, Self { sentence: Embeddings::read(reader)?, middle: Embeddings::read(reader)? }))
    }
}

fn key(embedder: &Embedder, file: &Path) -> Key {
    Key::new("vectors", (embedder.identity, file))
}

fn hashes(texts: &[impl AsRef<str>]) -> Vec<u128> {
    texts.iter().map(|text| digest(text.as_ref())).collect()
}
