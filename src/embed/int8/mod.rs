//! The int8 encoder: a candle model in which each layer is one fused operation.
//!
//! Texts are laid end to end with no padding. The matrix products are in integers and all else
//! works on one token or one text, so a text's result does not depend on its neighbours.

// A build without link-time optimisation leaves `zip` as a call, so the inner loops count instead.
#![allow(clippy::needless_range_loop)]

mod attention;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod gelu;
mod kernel;
mod layer;
mod line;
mod norm;
mod quantised;
mod rows;
mod vectors;
#[cfg(target_arch = "x86_64")]
mod vnni;
mod weights;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::cell::{Cell, RefCell};
use std::fs::File;
use std::io;
use std::path::Path;

use candle_core::{DType, Device, Tensor};
use candle_transformers::models::bert::Config;

use super::cause::Cause;
use super::modules::WEIGHTS;
use crate::cache::{Cache, Key};
use crate::workers::{Partner, Workers};
use kernel::Kernel;
use layer::{FusedLayer, Pass, Scratch};
use weights::Weights;

thread_local! {
    /// Kept between passes: freed, its pages would go back to the system, and fault again in the next.
    static SCRATCH: Cell<Scratch> = Cell::default();
}

/// Kernels round differently, so cached vectors are keyed by this.
pub fn kernel_name() -> String {
    Kernel::best().name()
}

pub struct Int8Encoder {
    config: Config,
    weights: Weights,
    /// The word table is half the model and a phrase needs a dozen rows, so it stays on disk.
    file: File,
}

impl Int8Encoder {
    pub fn load(folder: &Path, config: &Config, cache: &Cache, identity: u128) -> Result<Self, Cause> {
        let path = folder.join(WEIGHTS);
        let key = Key::new("weights", identity);
        let weights = match cache.read(&key, |reader| Weights::read(reader, config)) {
            Some(weights) => weights,
            None => {
                let weights = Weights::prepare(&std::fs::read(&path)?, config)?;
                cache.write(&key, |writer| weights.write(writer));
                weights
            }
        };
        Ok(Self { config: config.clone(), weights, file: File::open(path)? })
    }

    /// Whether any product falls to the portable kernel, which shares it among rayon's threads.
    pub fn uses_rayon(&self) -> bool {
        self.weights.matrices().any(|matrix| matches!(matrix.kernel, Kernel::Portable))
    }

    /// Fills `outputs` with each layer's state of every token, row after row. An idle worker may take half.
    pub fn forward(&self, texts: &[&[u32]], workers: &Workers, outputs: &mut Vec<Vec<f32>>) -> Result<(), Cause> {
        let lengths: Vec<usize> = texts.iter().map(|ids| ids.len()).collect();
        let layers = &self.weights.layers;
        let pass = Pass { config: &self.config, layers, lengths: &lengths, scratch: SCRATCH.take() };
        outputs.resize(layers.len(), Vec::new());
        let run = |partner: &Partner<'_>| -> Result<(), Cause> {
            let states = self.embeddings(texts)?;
            let length = states.len();
            let states = Tensor::from_vec(states, length, &Device::Cpu)?;
            for (number, output) in outputs.iter_mut().enumerate() {
                states.inplace_op1(&FusedLayer { pass: &pass, number, partner, copy: RefCell::new(output) })?;
            }
            Ok(())
        };
        // rten-gemm shares each product among the threads itself.
        let workers = if self.uses_rayon() { &Workers::new(Some(1)) } else { workers };
        workers.with_partner(2 * layers.len(), &|step| pass.half(step, 1), run)?;
        SCRATCH.set(pass.scratch);
        Ok(())
    }

    fn embeddings(&self, texts: &[&[u32]]) -> Result<Vec<f32>, Cause> {
        let width = self.config.hidden_size;
        let words = &self.weights.words;
        let ids = texts.concat();
        let row_bytes = width * words.dtype().size_in_bytes();
        let mut bytes = vec![0; ids.len() * row_bytes];
        for (&id, row) in ids.iter().zip(bytes.chunks_exact_mut(row_bytes)) {
            read_at(&self.file, row, words.offset + u64::from(id) * row_bytes as u64)?;
        }
        let rows = Tensor::from_raw_buffer(&bytes, words.dtype(), &[ids.len() * width], &Device::Cpu)?;
        let mut states: Vec<f32> = rows.to_dtype(DType::F32)?.to_vec1()?;
        let positions = Vec::from_iter(texts.iter().map(|ids| &self.weights.positions[..ids.len() * width])).concat();
        let segments = self.weights.segment.repeat(ids.len());
        self.weights.norm.add_and_normalise(&mut states, [&positions, &segments], self.config.layer_norm_eps as f32);
        Ok(states)
    }
}

/// One call, and no cursor that threads would have to share.
#[cfg(unix)]
fn read_at(file: &File, bytes: &mut [u8], offset: u64) -> io::Result<()> {
    std::os::unix::fs::FileExt::read_exact_at(file, bytes, offset)
}

#[cfg(windows)]
fn read_at(file: &File, bytes: &mut [u8], offset: u64) -> io::Result<()> {
    let count = std::os::windows::fs::FileExt::seek_read(file, bytes, offset)?;
    if count == bytes.len() { Ok(()) } else { Err(io::ErrorKind::UnexpectedEof.into()) }
}
