//! The int8 encoder: a candle model in which each layer is one fused operation.
//!
//! Texts are laid end to end with no padding. The matrix products are in integers and all else
//! works on one token or one text, so a text's result does not depend on its neighbours.

mod attention;
#[cfg(target_arch = "x86_64")]
mod avx2;
mod gelu;
mod kernel;
mod layer;
mod line;
mod linear;
mod norm;
mod rows;
mod share;
#[cfg(target_arch = "x86_64")]
mod vnni;
mod weights;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::cell::{Cell, RefCell};
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use candle_core::{DType, Device, Tensor};
use candle_transformers::models::bert::Config;

use super::cause::Cause;
use super::modules::WEIGHTS;
use crate::cache::{Cache, Key};
use crate::workers::Workers;
use kernel::Kernel;
use layer::{FusedLayer, Scratch};
use linear::Linear;
use share::Share;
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
    file: Mutex<File>,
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
        Ok(Self { config: config.clone(), weights, file: Mutex::new(File::open(path)?) })
    }

    /// Whether any product falls to the portable kernel, which shares it among rayon's threads.
    pub fn uses_rayon(&self) -> bool {
        self.weights.linears().any(Linear::is_portable)
    }

    /// Fills `outputs` with each layer's state of every token, row after row. An idle worker may take half.
    pub fn forward(&self, texts: &[&[u32]], workers: &Workers, outputs: &mut Vec<Vec<f32>>) -> Result<(), Cause> {
        let lengths: Vec<usize> = texts.iter().map(|ids| ids.len()).collect();
        let embeddings = self.embeddings(texts)?;
        let run = |(share, outputs): (Share, &mut [Vec<f32>])| self.layers(&embeddings, &lengths, &share, outputs);
        outputs.resize(self.weights.layers.len(), Vec::new());
        let [own, other] = Share::pair();
        // rten-gemm shares each product among the threads itself.
        let shared = (!self.uses_rayon()).then(|| workers.pair([(own, &mut outputs[..]), (other, &mut [])], run));
        match shared.flatten() {
            Some([first, second]) => Ok(first.and(second)?),
            None => Ok(run((Share::All, outputs))?),
        }
    }

    fn layers(
        &self,
        embeddings: &[f32],
        lengths: &[usize],
        share: &Share,
        outputs: &mut [Vec<f32>],
    ) -> candle_core::Result<()> {
        let scratch = &RefCell::new(SCRATCH.take());
        let states = Tensor::new(embeddings, &Device::Cpu)?;
        for (number, layer) in self.weights.layers.iter().enumerate() {
            let copy = outputs.get_mut(number).map(RefCell::new);
            states.inplace_op1(&FusedLayer { layer, config: &self.config, lengths, share, scratch, copy })?;
        }
        SCRATCH.set(scratch.take());
        Ok(())
    }

    fn embeddings(&self, texts: &[&[u32]]) -> Result<Vec<f32>, Cause> {
        let width = self.config.hidden_size;
        let words = &self.weights.words;
        let ids = texts.concat();
        let row_bytes = width * words.dtype().size_in_bytes();
        let mut bytes = vec![0; ids.len() * row_bytes];
        {
            let mut file = self.file.lock().unwrap_or_else(PoisonError::into_inner);
            for (&id, row) in ids.iter().zip(bytes.chunks_exact_mut(row_bytes)) {
                file.seek(SeekFrom::Start(words.offset + u64::from(id) * row_bytes as u64))?;
                file.read_exact(row)?;
            }
        }
        let rows = Tensor::from_raw_buffer(&bytes, words.dtype(), &[ids.len() * width], &Device::Cpu)?;
        let mut states: Vec<f32> = rows.to_dtype(DType::F32)?.to_vec1()?;
        let positions: Vec<f32> =
            texts.iter().flat_map(|ids| &self.weights.positions[..ids.len() * width]).copied().collect();
        self.weights.norm.add_and_normalise(&mut states, &positions, self.config.layer_norm_eps as f32);
        Ok(states)
    }
}
