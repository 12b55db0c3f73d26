//! Words as unit vectors, at three depths of the encoder.

use std::ops::Range;

use crate::embed::{Embedder, WORD_LAYERS, WordState, normalised};
use crate::error::Result;
use crate::semantic::embeddings::quantise;
use crate::text::Span;
use crate::workers::Workers;

/// Of a word's states: one that is still the word itself, one that is mostly its context, and one between.
const DEPTHS: [usize; LAYERS] = [0, 2, 4];
pub const LAYERS: usize = 3;
pub const SHALLOW: usize = 0;
pub const MIDDLE: usize = 1;
pub const DEEP: usize = 2;

pub type Vector = [Vec<i16>; LAYERS];

/// The state of each word of each text. This runs on a worker, and the others have phrases of their own.
pub fn states(embedder: &Embedder, texts: &[&str]) -> Result<Vec<Vec<WordState>>> {
    Ok(embedder.embed_with(texts, true, &Workers::new(Some(1)))?.into_iter().map(|it| it.words).collect())
}

/// The direction from `centre` to the letters and digits within a span. Zeros if the encoder has read none.
pub fn of_span(typed: &str, states: &[WordState], span: &Span, centre: &[f32]) -> Vector {
    let width = centre.len() / WORD_LAYERS;
    let touched = states[states.partition_point(|word| word.span.end <= span.start)..].iter();
    let parts = touched.take_while(|word| word.span.start < span.end);
    let parts = parts.filter(|word| typed.get(word.span.clone()).is_some_and(|it| it.contains(char::is_alphanumeric)));
    DEPTHS.map(|depth| {
        let layer: Range<usize> = depth * width..(depth + 1) * width;
        let mut sum = vec![0.0; width];
        for part in parts.clone() {
            let offsets = part.layers[layer.clone()].iter().zip(&centre[layer.clone()]);
            sum.iter_mut().zip(offsets).for_each(|(sum, (value, mean))| *sum += value - mean);
        }
        unit(sum)
    })
}

pub fn mean<'a>(vectors: impl Iterator<Item = &'a Vector> + Clone, width: usize) -> Vector {
    std::array::from_fn(|layer| {
        let mut sum = vec![0.0; width];
        for vector in vectors.clone() {
            sum.iter_mut().zip(&vector[layer]).for_each(|(sum, &value)| *sum += f32::from(value));
        }
        quantise(&normalised(sum))
    })
}

fn unit(vector: Vec<f32>) -> Vec<i16> {
    quantise(&crate::embed::normalised(vector))
}

/// The highest of some cosines, or 0 if there are none.
pub fn highest(cosines: &[f32]) -> f32 {
    cosines.iter().copied().reduce(f32::max).unwrap_or(0.0)
}
