//! Texts to vectors: the download, the tokenizer and the encoder.

mod cause;
mod download;
mod int8;
mod layout;
mod locate;
mod model;
mod reference;
mod repository;
#[cfg(test)]
mod tests;
mod tokenizer;
mod verify;

use std::path::PathBuf;

pub use model::{Model, Precision};

use crate::cache::{Cache, digest};
use crate::error::Result;
use crate::progress::Reporter;
use crate::workers::Workers;
use cause::Cause;
use layout::{Layout, Pooling};
use tokenizer::Tokenizer;

/// Tokens in one pass: enough to pay for fetching each weight, few enough to stay in the L2 cache.
const PASS_TOKENS: usize = 48;

impl Model {
    /// Finds or downloads the files, and verifies them, but does not load them.
    pub fn fetch(&self, cache: &Cache, progress: &Reporter) -> Result<Fetched> {
        let (folder, contents) = locate::locate(self, cache, progress).map_err(|cause| self.error(cause))?;
        let arithmetic = if self.precision == Precision::Int8 { int8::kernel_name() } else { "f32".to_owned() };
        Ok(Fetched { model: self.clone(), folder, identity: digest((contents, arithmetic)) })
    }
}

/// A model whose files are on disk and sound.
pub struct Fetched {
    model: Model,
    folder: PathBuf,
    /// A hash of all that the vectors depend on.
    pub identity: u128,
}

impl Fetched {
    pub fn load(&self, cache: &Cache) -> Result<Embedder> {
        self.load_parts(cache).map_err(|cause| self.model.error(cause))
    }

    fn load_parts(&self, cache: &Cache) -> Result<Embedder, Cause> {
        let layout = Layout::read(&self.folder)?;
        let (tokenizer, encoder) = crate::workers::side_by_side(
            || Tokenizer::load(&self.folder, &layout),
            || match self.model.precision {
                Precision::Int8 => {
                    int8::Int8Encoder::load(&self.folder, &layout.bert, cache, self.identity).map(Encoder::Int8)
                }
                Precision::F32 => reference::F32Encoder::load(&self.folder, &layout.bert).map(Encoder::F32),
            },
        );
        Ok(Embedder {
            model: self.model.clone(),
            identity: self.identity,
            width: layout.bert.hidden_size,
            pooling: layout.pooling,
            tokenizer: tokenizer?,
            encoder: encoder?,
        })
    }
}

enum Encoder {
    Int8(int8::Int8Encoder),
    F32(reference::F32Encoder),
}

pub struct Embedder {
    model: Model,
    pub identity: u128,
    /// The length of a vector.
    pub width: usize,
    pooling: Pooling,
    tokenizer: Tokenizer,
    encoder: Encoder,
}

impl Embedder {
    /// A unit vector for each text, or zeros if the model cannot read it. No vector depends on
    /// the other texts or on the number of threads.
    pub fn embed(&self, texts: &[&str], workers: &Workers) -> Result<Vec<Vec<f32>>> {
        self.embed_tokens(texts, workers).map_err(|cause| self.model.error(cause))
    }

    #[cfg(feature = "cli")]
    pub fn can_read(&self, text: &str) -> bool {
        self.tokenizer.encode(text).is_ok_and(|ids| !ids.is_empty())
    }

    fn embed_tokens(&self, texts: &[&str], workers: &Workers) -> Result<Vec<Vec<f32>>, Cause> {
        // One phrase and its clauses are done before other threads would have woken.
        const FEW_TEXTS: usize = 4;
        let encode = |text: &&str| self.tokenizer.encode(text);
        let tokens: Vec<Vec<u32>> = if texts.len() <= FEW_TEXTS {
            texts.iter().map(encode).collect::<Result<_, _>>()?
        } else {
            workers.map(texts, encode).into_iter().collect::<Result<_, _>>()?
        };
        let mut in_pass = 0;
        let passes = tokens.chunk_by(|last, next| {
            in_pass += last.len();
            let fits = in_pass + next.len() <= PASS_TOKENS;
            in_pass = if fits { in_pass } else { 0 };
            fits
        });
        let vectors: Result<Vec<_>, _> = workers.map(passes, |pass| self.pass(pass, workers)).into_iter().collect();
        Ok(vectors?.into_iter().flatten().collect())
    }

    fn pass(&self, texts: &[Vec<u32>], workers: &Workers) -> Result<Vec<Vec<f32>>, Cause> {
        let readable: Vec<&[u32]> = texts.iter().map(Vec::as_slice).filter(|ids| !ids.is_empty()).collect();
        let states = match &self.encoder {
            _ if readable.is_empty() => Vec::new(),
            Encoder::Int8(encoder) => encoder.forward(&readable, workers)?,
            Encoder::F32(encoder) => encoder.forward(&readable)?,
        };
        let mut rows = states.chunks_exact(self.width);
        Ok(texts.iter().map(|ids| self.pool(rows.by_ref().take(ids.len()))).collect())
    }

    fn pool<'a>(&self, rows: impl Iterator<Item = &'a [f32]>) -> Vec<f32> {
        let mut vector = vec![0.0; self.width];
        for (_, row) in rows.enumerate().filter(|(token, _)| self.pooling == Pooling::Mean || *token == 0) {
            vector.iter_mut().zip(row).for_each(|(sum, value)| *sum += value);
        }
        let length = vector.iter().map(|value| value * value).sum::<f32>().sqrt();
        vector.iter().map(|value| if length.is_normal() { value / length } else { 0.0 }).collect()
    }
}
