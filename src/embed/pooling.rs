//! From the states of a text's tokens to its embedding.

use std::ops::Range;

use super::layout::Pooling;
use super::tokenizer::TokenIds;
use crate::text::Span;

/// All zeros for a text that the model cannot read.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Embedding {
    /// The model's own unit vector, from its last layer. It keeps the topic and forgets the wording.
    pub sentence: Vec<f32>,
    /// A unit vector from the layers at a third and two thirds of the depth, which keep the wording.
    pub middle: Vec<f32>,
    /// Empty unless they were asked for.
    pub words: Vec<WordState>,
}

/// One word or symbol in its context.
#[derive(Clone, Debug, PartialEq)]
pub struct WordState {
    pub span: Span,
    /// The mean of its tokens after each of the first five sixths of the model, end to end.
    pub layers: Vec<f32>,
    /// The same after the last layer.
    pub last: Vec<f32>,
}

pub const WORD_LAYERS: usize = 5;

/// Each layer's output for the texts of one pass.
pub(super) struct States {
    pub layers: Vec<Vec<f32>>,
    pub width: usize,
}

impl States {
    /// `first` is the row of the text's first token.
    pub fn pool(&self, first: usize, tokens: &TokenIds, pooling: Pooling) -> Embedding {
        if tokens.ids.is_empty() {
            return Embedding { sentence: vec![0.0; self.width], middle: vec![0.0; self.width], words: Vec::new() };
        }
        let depth = self.layers.len();
        let pooled = if pooling == Pooling::Mean { tokens.first_pooled..tokens.ids.len() } else { 0..1 };
        let words = first + tokens.of_text.start..first + tokens.of_text.end;
        let word = |(span, own): &(Span, Range<usize>)| {
            let mean = |layer: usize| {
                self.sum(layer, first + own.start..first + own.end).into_iter().map(|sum| sum / own.len() as f32)
            };
            let mut layers = Vec::with_capacity(WORD_LAYERS * self.width);
            (1..=WORD_LAYERS).for_each(|sixths| layers.extend(mean((sixths * depth).div_ceil(6))));
            WordState { span: span.clone(), layers, last: mean(depth).collect() }
        };
        let [lower, upper] = [1, 2].map(|thirds| self.unit_mean((thirds * depth).div_ceil(3), words.clone()));
        Embedding {
            sentence: self.unit_mean(depth, first + pooled.start..first + pooled.end),
            middle: normalised(lower.iter().zip(upper).map(|(lower, upper)| lower + upper).collect()),
            words: tokens.words.iter().map(word).collect(),
        }
    }

    fn unit_mean(&self, layer: usize, rows: Range<usize>) -> Vec<f32> {
        normalised(self.sum(layer, rows))
    }

    /// Layers are counted from 1.
    fn sum(&self, layer: usize, rows: Range<usize>) -> Vec<f32> {
        let mut sum = vec![0.0; self.width];
        for row in self.layers[layer - 1][rows.start * self.width..rows.end * self.width].chunks_exact(self.width) {
            sum.iter_mut().zip(row).for_each(|(sum, value)| *sum += value);
        }
        sum
    }
}

/// The sum runs in fixed lanes, so it is the same whatever the width of the CPU's vectors.
#[inline(always)]
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    const LANES: usize = 32;
    let ((a_blocks, a_tail), (b_blocks, b_tail)) = (a.as_chunks::<LANES>(), b.as_chunks::<LANES>());
    let mut lanes = [0.0f32; LANES];
    for (a, b) in a_blocks.iter().zip(b_blocks) {
        for lane in 0..LANES {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    lanes.iter().sum::<f32>() + a_tail.iter().zip(b_tail).map(|(a, b)| a * b).sum::<f32>()
}

/// The vector at length 1, or zeros if it has no length.
pub fn normalised(mut vector: Vec<f32>) -> Vec<f32> {
    let length = dot(&vector, &vector).sqrt();
    let scale = if length.is_normal() { length.recip() } else { 0.0 };
    vector.iter_mut().for_each(|value| *value = if scale > 0.0 { *value * scale } else { 0.0 });
    vector
}
