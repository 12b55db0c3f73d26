//! The f32 encoder: candle-transformers' BERT, run a layer at a time.

use std::path::Path;

use candle_core::{DType, Device, Tensor};
use candle_nn::VarBuilder;
use candle_transformers::models::bert::{BertEncoder, BertModel, Config};

use super::cause::Cause;
use super::modules::WEIGHTS;

/// candle shows only a model's last layer. So the embeddings are a model of no layers, and each
/// layer is an encoder of its own.
pub struct F32Encoder {
    embeddings: BertModel,
    layers: Vec<BertEncoder>,
}

impl F32Encoder {
    pub fn load(folder: &Path, config: &Config) -> Result<Self, Cause> {
        let all =
            VarBuilder::from_buffered_safetensors(std::fs::read(folder.join(WEIGHTS))?, DType::F32, &Device::Cpu)?;
        let weights = if all.contains_tensor("embeddings.word_embeddings.weight") { all } else { all.pp("bert") };
        let no_layers = Config { num_hidden_layers: 0, ..config.clone() };
        let mut layers = Vec::new();
        for layer in BertEncoder::load(weights.pp("encoder"), config)?.layers {
            let mut encoder = BertEncoder::load(weights.clone(), &no_layers)?;
            encoder.layers.push(layer);
            layers.push(encoder);
        }
        Ok(Self { embeddings: BertModel::load(weights, &no_layers)?, layers })
    }

    /// For each layer, the state of every token after it, row after row.
    pub fn forward(&self, texts: &[&[u32]]) -> Result<Vec<Vec<f32>>, Cause> {
        let mut outputs = vec![Vec::new(); self.layers.len()];
        let nothing_masked = Tensor::zeros((1, 1, 1, 1), DType::F32, &Device::Cpu)?;
        // One text a pass: in a batch, the order of the float sums would depend on its shape.
        for ids in texts {
            let ids = Tensor::new(*ids, &Device::Cpu)?.unsqueeze(0)?;
            let mut states = self.embeddings.forward(&ids, &ids.zeros_like()?, None)?;
            for (layer, output) in self.layers.iter().zip(&mut outputs) {
                states = layer.forward(&states, &nothing_masked)?;
                output.extend(states.flatten_all()?.to_vec1::<f32>()?);
            }
        }
        Ok(outputs)
    }
}
