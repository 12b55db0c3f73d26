//! One encoder layer, as a single candle operation on plain slices.

use std::cell::RefCell;
use std::ops::Range;

use candle_core::{CpuStorage, CustomOp1, Layout, Result, Shape};
use candle_transformers::models::bert::{Config, HiddenAct};
use rten_simd::{SimdOp, SimdUnaryOp};
use rten_vecmath::{ApproxGelu, Gelu, Normalize, NormalizeOptions, Sum, SumSquareSub};

use super::attention::{Lanes, attend};
use super::linear::{Linear, Quantised};

pub struct Layer {
    pub query_key_value: Linear,
    pub attention_out: Linear,
    pub attention_norm: Norm,
    pub expand: Linear,
    pub contract: Linear,
    pub out_norm: Norm,
}

pub struct Norm {
    pub gain: Vec<f32>,
    pub bias: Vec<f32>,
}

impl Norm {
    pub fn add_and_normalise(&self, states: &mut [f32], residual: &[f32], epsilon: f32) {
        let width = self.gain.len();
        for (row, residual) in states.chunks_exact_mut(width).zip(residual.chunks_exact(width)) {
            row.iter_mut().zip(residual).for_each(|(value, residual)| *value += residual);
            let mean = Sum::new(row).dispatch() / width as f32;
            let variance = SumSquareSub::new(row, mean).dispatch() / width as f32;
            let options = NormalizeOptions {
                pre_scale_bias: mean,
                scale: (variance + epsilon).sqrt().recip(),
                element_scale: Some(&self.gain),
                bias: 0.0,
                element_bias: Some(&self.bias),
            };
            Normalize::new_mut(row, options).dispatch();
        }
    }
}

/// Buffers that the layers of one pass share.
#[derive(Default)]
pub struct Scratch {
    projected: Vec<f32>,
    context: Vec<f32>,
    lanes: Vec<Lanes>,
    halves: [Buffers; 2],
}

/// Those of one thread.
#[derive(Default)]
struct Buffers {
    quantised: Quantised,
    attended: Vec<f32>,
    expanded: Vec<f32>,
}

pub struct FusedLayer<'a> {
    pub layer: &'a Layer,
    pub config: &'a Config,
    /// The tokens of each text, which attend only to each other.
    pub lengths: &'a [usize],
    /// Whether two threads share the tokens. All but attention works on each token alone.
    pub in_halves: bool,
    pub scratch: &'a RefCell<Scratch>,
}

impl CustomOp1 for FusedLayer<'_> {
    fn name(&self) -> &'static str {
        "bert-layer-int8"
    }

    fn cpu_fwd(&self, storage: &CpuStorage, layout: &Layout) -> Result<(CpuStorage, Shape)> {
        let Some((start, end)) = layout.contiguous_offsets() else {
            candle_core::bail!("the states are not contiguous")
        };
        let input = &storage.as_slice::<f32>()?[start..end];
        let (layer, config, width) = (self.layer, self.config, self.config.hidden_size);
        let Scratch { projected, context, lanes, halves } = &mut *self.scratch.borrow_mut();

        projected.resize(3 * input.len(), 0.0);
        self.share(input.len(), projected, halves, |part, projected, buffers| {
            layer.query_key_value.apply(&input[part], &mut buffers.quantised, projected)
        })?;
        context.resize(input.len(), 0.0);
        let mut first = 0;
        for length in self.lengths {
            let text = first * width..(first + length) * width;
            attend(
                &projected[3 * text.start..3 * text.end],
                &mut context[text],
                width,
                config.num_attention_heads,
                lanes,
            );
            first += length;
        }
        let mut output = vec![0.0; input.len()];
        self.share(input.len(), &mut output, halves, |part, output, buffers| {
            layer.finish(config, &input[part.clone()], &context[part], output, buffers)
        })?;
        Ok((CpuStorage::F32(output), layout.shape().clone()))
    }
}

impl FusedLayer<'_> {
    /// Gives `work` a range of the `length` input values, with its part of the output.
    fn share(
        &self,
        length: usize,
        output: &mut [f32],
        [first, second]: &mut [Buffers; 2],
        work: impl Fn(Range<usize>, &mut [f32], &mut Buffers) -> Result<()> + Sync,
    ) -> Result<()> {
        if !self.in_halves {
            return work(0..length, output, first);
        }
        let tokens = length / self.config.hidden_size;
        let (own, cut) = (tokens.div_ceil(2), tokens.div_ceil(2) * self.config.hidden_size);
        let (head, tail) = output.split_at_mut(own * (output.len() / tokens));
        let (head, tail) = rayon::join(|| work(0..cut, head, first), || work(cut..length, tail, second));
        head.and(tail)
    }
}

impl Layer {
    /// All that follows attention.
    fn finish(
        &self,
        config: &Config,
        input: &[f32],
        context: &[f32],
        output: &mut [f32],
        buffers: &mut Buffers,
    ) -> Result<()> {
        let (Buffers { quantised, attended, expanded }, epsilon) = (buffers, config.layer_norm_eps as f32);
        attended.resize(input.len(), 0.0);
        self.attention_out.apply(context, quantised, attended)?;
        self.attention_norm.add_and_normalise(attended, input, epsilon);
        expanded.resize(input.len() / config.hidden_size * self.expand.outputs(), 0.0);
        self.expand.apply(attended, quantised, expanded)?;
        match config.hidden_act {
            HiddenAct::Gelu => Gelu {}.map_mut(expanded),
            HiddenAct::GeluApproximate => ApproxGelu {}.map_mut(expanded),
            HiddenAct::Relu => expanded.iter_mut().for_each(|value| *value = value.max(0.0)),
        }
        self.contract.apply(expanded, quantised, output)?;
        self.out_norm.add_and_normalise(output, attended, epsilon);
        Ok(())
    }
}
