//! The f32 encoder: candle-transformers' BERT as it comes.

use std::path::Path;

use candle_core::{DType, Device, Tensor};
use candle_nn::VarBuilder;
use candle_transformers::models::bert::{BertModel, Config};

use super::cause::Cause;
use super::layout::WEIGHTS;

pub struct F32Encoder(BertModel);

impl F32Encoder {
    pub fn load(folder: &Path, config: &Config) -> Result<Self, Cause> {
        let weights =
            VarBuilder::from_buffered_safetensors(std::fs::read(folder.join(WEIGHTS))?, DType::F32, &Device::Cpu)?;
        Ok(Self(BertModel::load(weights, config)?))
    }

    /// The last layer's state of every token, row after row.
    pub fn forward(&self, texts: &[&[u32]]) -> Result<Vec<f32>, Cause> {
        let mut states = Vec::new();
        // One text a pass: in a batch, the order of the float sums would depend on its shape.
        for ids in texts {
            let ids = Tensor::new(*ids, &Device::Cpu)?.unsqueeze(0)?;
            states.extend(self.0.forward(&ids, &ids.zeros_like()?, None)?.flatten_all()?.to_vec1::<f32>()?);
        }
        Ok(states)
    }
}
