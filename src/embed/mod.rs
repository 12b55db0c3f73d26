//! Texts to vectors: the download, the tokenizer and the encoder.

mod ascii;
mod cause;
mod download;
mod environment;
mod hub;
mod inspect;
mod int8;
mod layout;
mod locate;
mod model;
mod modules;
mod pooling;
mod reference;
mod repository;
#[cfg(test)]
mod tests;
mod tokenizer;
mod verify;
mod vocabulary;

use std::cell::Cell;

pub use model::{Model, Precision};
pub use pooling::{Embedding, WORD_LAYERS, WordState, dot, normalised};

use crate::cache::{Cache, digest};
use crate::error::Result;
use crate::progress::Reporter;
use crate::workers::Workers;
use cause::Cause;
use layout::{Layout, Pooling};
use pooling::States;
use tokenizer::{TokenIds, Tokenizer};

/// Tokens in one pass: enough to pay for fetching each weight, few enough to stay in the L2 cache.
const PASS_TOKENS: usize = 96;

thread_local! {
    /// Room for the layers' outputs, kept between passes to spare its page faults.
    static LAYERS: Cell<Vec<Vec<f32>>> = Cell::default();
}

impl Model {
    /// Finds or downloads the files, and verifies them, but does not load them.
    pub fn fetch(&self, cache: &Cache, progress: &Reporter) -> Result<Fetched> {
        let (folder, contents) = locate::locate(self, cache, progress).map_err(|cause| self.error(cause))?;
        let arithmetic = if self.precision == Precision::Int8 { int8::kernel_name() } else { "f32".to_owned() };
        let layout = Layout::read(&folder).map_err(|cause| self.error(cause))?;
        let identity = digest((contents, arithmetic, &layout.prompt, layout.max_tokens));
        Ok(Fetched { model: self.clone(), layout, identity })
    }
}

/// A model whose files are on disk and sound.
pub struct Fetched {
    model: Model,
    layout: Layout,
    /// A hash of all that the vectors depend on.
    pub identity: u128,
}

impl Fetched {
    pub fn load(&self, cache: &Cache) -> Result<Embedder> {
        self.load_parts(cache).map_err(|cause| self.model.error(cause))
    }

    fn load_parts(&self, cache: &Cache) -> Result<Embedder, Cause> {
        let layout = &self.layout;
        let (tokenizer, encoder) = crate::workers::side_by_side(
            || Tokenizer::load(&layout.encoder_folder, layout, cache, self.identity),
            || match self.model.precision {
                // The int8 encoder works on two halves of the heads.
                Precision::Int8 if layout.bert.num_attention_heads > 1 => {
                    int8::Int8Encoder::load(&layout.encoder_folder, &layout.bert, cache, self.identity)
                        .map(Encoder::Int8)
                }
                _ => reference::F32Encoder::load(&layout.encoder_folder, &layout.bert).map(Encoder::F32),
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
    /// No embedding depends on the other texts or on the number of threads.
    pub fn embed(&self, texts: &[&str], workers: &Workers) -> Result<Vec<Embedding>> {
        self.embed_with(texts, false, workers)
    }

    /// `with_words` also keeps the state of each word, for learned slots.
    pub fn embed_with(&self, texts: &[&str], with_words: bool, workers: &Workers) -> Result<Vec<Embedding>> {
        self.embed_tokens(texts, with_words, workers).map_err(|cause| self.model.error(cause))
    }

    /// Whether the word is one token of the vocabulary, and not several fragments.
    pub fn knows_word(&self, word: &str) -> bool {
        self.tokenizer.encode(word, false).is_ok_and(|tokens| tokens.of_text.len() == 1)
    }

    fn embed_tokens(&self, texts: &[&str], with_words: bool, workers: &Workers) -> Result<Vec<Embedding>, Cause> {
        // One phrase and its clauses are done before other threads would have woken.
        const FEW_TEXTS: usize = 4;
        let encode = |text: &&str| self.tokenizer.encode(text, with_words);
        let tokens: Vec<TokenIds> = if texts.len() <= FEW_TEXTS {
            texts.iter().map(encode).collect::<Result<_, _>>()?
        } else {
            workers.map(texts, encode).into_iter().collect::<Result<_, _>>()?
        };
        let mut in_pass = 0;
        let passes = tokens.chunk_by(|last, next| {
            in_pass += last.ids.len();
            let fits = in_pass + next.ids.len() <= PASS_TOKENS;
            in_pass = if fits { in_pass } else { 0 };
            fits
        });
        let vectors: Result<Vec<_>, _> = workers.map(passes, |pass| self.pass(pass, workers)).into_iter().collect();
        Ok(vectors?.into_iter().flatten().collect())
    }

    fn pass(&self, texts: &[TokenIds], workers: &Workers) -> Result<Vec<Embedding>, Cause> {
        let readable: Vec<&[u32]> = texts.iter().map(|text| &text.ids[..]).filter(|ids| !ids.is_empty()).collect();
        let mut layers = LAYERS.take();
        match &self.encoder {
            _ if readable.is_empty() => {}
            Encoder::Int8(encoder) if encoder.uses_rayon() => {
                workers.confine(|| encoder.forward(&readable, workers, &mut layers))?
            }
            Encoder::Int8(encoder) => encoder.forward(&readable, workers, &mut layers)?,
            Encoder::F32(encoder) => layers = workers.confine(|| encoder.forward(&readable))?,
        }
        let states = States { layers, width: self.width };
        let mut embeddings = Vec::new();
        let mut first = 0;
        for tokens in texts {
            embeddings.push(states.pool(first, tokens, self.pooling));
            first += tokens.ids.len();
        }
        LAYERS.set(states.layers);
        Ok(embeddings)
    }
}
