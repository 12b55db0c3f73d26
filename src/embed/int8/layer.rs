//! One encoder layer, as a single candle operation on plain slices.

use std::cell::RefCell;
use std::sync::{Mutex, MutexGuard, PoisonError, RwLock};

use candle_core::{CpuStorage, InplaceOp1, Layout, Result};
use candle_transformers::models::bert::{Config, HiddenAct};
use multiversion::multiversion;
use rten_simd::SimdOp;

use super::attention::Attention;
use super::gelu::gelu;
use super::kernel::Matrix;
use super::norm::Norm;
use super::quantised::Quantised;
use super::rows::Rows;
use crate::workers::Partner;

pub struct Layer {
    pub attention: Step,
    pub feed_forward: Step,
}

/// Adds what both halves make of the states to them, and normalises the sum.
pub struct Step {
    /// A factor for each of the states, by which the first products' weights have been divided.
    pub balance: Vec<f32>,
    pub halves: [Half; 2],
    pub norm: Norm,
}

/// Half of the heads or of the inner units. It needs nothing from the other half, so two threads can
/// share a short phrase. One thread works by halves too, and so gets the same result.
pub struct Half {
    pub first: Matrix,
    pub second: Matrix,
}

/// Buffers that the steps of a pass share. No thread ever waits for their locks.
#[derive(Default)]
pub struct Scratch {
    input: RwLock<Quantised>,
    halves: [Mutex<HalfScratch>; 2],
}

/// Aligned, so that two threads never write to one cache line.
#[derive(Default)]
#[repr(align(128))]
struct HalfScratch {
    inner: Rows,
    between: Quantised,
    output: Rows,
}

/// Some texts on their way through the model.
pub struct Pass<'a> {
    pub config: &'a Config,
    pub layers: &'a [Layer],
    /// The tokens of each text, which attend only to each other.
    pub lengths: &'a [usize],
    pub scratch: Scratch,
}

impl Pass<'_> {
    /// Steps are counted through the whole model, so the even ones attend.
    fn step(&self, number: usize) -> &Step {
        let layer = &self.layers[number / 2];
        if number.is_multiple_of(2) { &layer.attention } else { &layer.feed_forward }
    }

    fn run(&self, number: usize, states: &mut [f32], partner: &Partner<'_>) {
        let step = self.step(number);
        self.set_input(states, &step.balance);
        partner.beside(number, || self.half(number, 0));
        let (first, second) = (self.buffers(0), self.buffers(1));
        step.norm.add_and_normalise(states, [&first.output, &second.output], self.config.layer_norm_eps as f32);
    }

    fn set_input(&self, states: &[f32], balance: &[f32]) {
        let mut input = self.scratch.input.write().unwrap_or_else(PoisonError::into_inner);
        let mut balanced = vec![0.0; balance.len()];
        input.clear();
        for row in states.chunks_exact(balance.len()) {
            multiply(row, balance, &mut balanced);
            input.push(&balanced);
        }
    }

    /// Leaves in the half's buffers what it makes of the step's input.
    pub fn half(&self, step: usize, half: usize) {
        let Half { first, second } = &self.step(step).halves[half];
        let HalfScratch { inner, between, output } = &mut *self.buffers(half);
        let input = self.scratch.input.read().unwrap_or_else(PoisonError::into_inner);
        let tokens = input.tokens().len();
        let inner = inner.resize(tokens * first.outputs());
        first.multiply(&input, inner);
        between.clear();
        if step.is_multiple_of(2) {
            let contexts = output.resize(tokens * second.inputs);
            self.attend(inner, second.inputs, contexts);
            contexts.chunks_exact(second.inputs).for_each(|row| between.push(row));
        } else {
            inner.chunks_exact_mut(second.inputs).for_each(|row| between.push(self.activated(row)));
        }
        second.multiply(between, output.resize(tokens * second.outputs()));
    }

    fn attend(&self, projected: &[f32], width: usize, contexts: &mut [f32]) {
        let depth = self.config.hidden_size / self.config.num_attention_heads;
        let mut first = 0;
        for &length in self.lengths {
            let projected = &projected[first * 3 * width..][..length * 3 * width];
            let context = &mut contexts[first * width..][..length * width];
            Attention { projected, context, width, depth }.dispatch();
            first += length;
        }
    }

    fn activated<'a>(&self, row: &'a mut [f32]) -> &'a [f32] {
        match self.config.hidden_act {
            HiddenAct::Gelu | HiddenAct::GeluApproximate => gelu(row),
            HiddenAct::Relu => row.iter_mut().for_each(|value| *value = value.max(0.0)),
        }
        row
    }

    fn buffers(&self, half: usize) -> MutexGuard<'_, HalfScratch> {
        self.scratch.halves[half].lock().unwrap_or_else(PoisonError::into_inner)
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn multiply(values: &[f32], factors: &[f32], products: &mut [f32]) {
    for ((product, value), factor) in products.iter_mut().zip(values).zip(factors) {
        *product = value * factor;
    }
}

pub struct FusedLayer<'a> {
    pub pass: &'a Pass<'a>,
    pub number: usize,
    /// Does each step's second half.
    pub partner: &'a Partner<'a>,
    /// Gets the layer's output too, since the next layer overwrites it.
    pub copy: RefCell<&'a mut Vec<f32>>,
}

impl InplaceOp1 for FusedLayer<'_> {
    fn name(&self) -> &'static str {
        "bert-layer-int8"
    }

    fn cpu_fwd(&self, storage: &mut CpuStorage, _: &Layout) -> Result<()> {
        let CpuStorage::F32(states) = storage else { candle_core::bail!("the states are not f32") };
        for step in [2 * self.number, 2 * self.number + 1] {
            self.pass.run(step, states, self.partner);
        }
        self.copy.borrow_mut().clone_from(states);
        Ok(())
    }
}
