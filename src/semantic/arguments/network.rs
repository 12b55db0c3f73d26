//! One hidden layer, from a pair's features to its odds.

use std::sync::OnceLock;

use multiversion::multiversion;

const HIDDEN: usize = 64;
/// Written by `training/arguments.py`, as little-endian 32-bit floats: the output's bias, its weights, the hidden
/// layer's biases, and its weights for each feature. docs/tools.md has the method and credits the data.
const WEIGHTS: &[u8] = include_bytes!("weights.bin");

type Layer = [f32; HIDDEN];

pub struct Network {
    bias: f32,
    output: Layer,
    biases: Layer,
    /// A candidate's features come first, and a pair's last.
    inputs: Vec<Layer>,
}

impl Network {
    pub fn built_in() -> &'static Self {
        static NETWORK: OnceLock<Network> = OnceLock::new();
        NETWORK.get_or_init(|| {
            let numbers = Vec::from_iter(WEIGHTS.as_chunks().0.iter().copied().map(f32::from_le_bytes));
            let (layers, _) = numbers[1..].as_chunks();
            Self { bias: numbers[0], output: layers[0], biases: layers[1], inputs: layers[2..].to_vec() }
        })
    }

    pub fn inputs(&self) -> usize {
        self.inputs.len()
    }

    /// The hidden layer's sums over a candidate's features, which all its pairs share.
    pub fn start(&self, features: &[f32]) -> Layer {
        add(&self.biases, &self.inputs, features)
    }

    pub fn odds(&self, start: &Layer, features: &[f32]) -> f32 {
        let hidden = add(start, &self.inputs[self.inputs.len().saturating_sub(features.len())..], features);
        let sum: f32 = hidden.iter().zip(self.output).map(|(sum, weight)| sum.max(0.0) * weight).sum();
        (self.bias + sum).min(30.0).exp()
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn add(start: &Layer, inputs: &[Layer], features: &[f32]) -> Layer {
    let mut sums = *start;
    for (weights, feature) in inputs.iter().zip(features) {
        for (sum, weight) in sums.iter_mut().zip(weights) {
            *sum += weight * feature;
        }
    }
    sums
}
