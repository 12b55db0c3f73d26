//! The model's weights as the int8 encoder needs them: prepared once, then read from the cache.

use std::io;
use std::ops::Range;

use candle_core::safetensors::Load;
use candle_core::{DType, Device};
use candle_transformers::models::bert::Config;
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};

use super::kernel::{Kernel, Matrix};
use super::layer::{Half, Layer, Step};
use super::norm::Norm;
use crate::cache::{Array, Reader, Writer};
use crate::embed::cause::Cause;

const FLOAT_TYPES: [(Dtype, DType); 3] =
    [(Dtype::F32, DType::F32), (Dtype::F16, DType::F16), (Dtype::BF16, DType::BF16)];

/// Where the word table lies in the model's own file.
pub struct WordTable {
    pub offset: u64,
    /// An index into [`FLOAT_TYPES`].
    float_type: usize,
}

impl WordTable {
    pub fn dtype(&self) -> DType {
        FLOAT_TYPES[self.float_type].1
    }
}

pub struct Weights {
    pub words: WordTable,
    pub positions: Array<f32>,
    /// The row of the first segment, to which every token belongs.
    pub segment: Vec<f32>,
    pub norm: Norm,
    pub layers: Vec<Layer>,
}

impl Weights {
    pub fn prepare(file: &[u8], config: &Config) -> Result<Self, Cause> {
        let source = Source(SafeTensors::deserialize(file)?);
        let width = config.hidden_size;
        let words = source.view("embeddings.word_embeddings.weight", &[config.vocab_size, width])?;
        let float_type = FLOAT_TYPES
            .iter()
            .position(|known| known.0 == words.dtype())
            .ok_or("its weights are not floating-point numbers")?;
        let segments = source.floats("embeddings.token_type_embeddings.weight", &[config.type_vocab_size, width])?;
        let positions =
            source.floats("embeddings.position_embeddings.weight", &[config.max_position_embeddings, width])?;
        Ok(Self {
            words: WordTable { offset: (words.data().as_ptr().addr() - file.as_ptr().addr()) as u64, float_type },
            positions: positions.into(),
            segment: segments.get(..width).ok_or("its weights have no segment")?.to_vec(),
            norm: source.norm("embeddings.LayerNorm", width)?,
            layers: (0..config.num_hidden_layers)
                .map(|number| source.layer(number, config))
                .collect::<Result<_, _>>()?,
        })
    }

    pub fn read(reader: &mut Reader, config: &Config) -> Option<Self> {
        let words = WordTable { offset: reader.number()?, float_type: reader.number()? as usize };
        let (positions, segment) = (reader.mapped()?, reader.array()?);
        let norm = read_norm(reader)?;
        let mut layer = || Some(Layer { attention: read_step(reader)?, feed_forward: read_step(reader)? });
        Some(Self {
            words,
            positions,
            segment,
            norm,
            layers: (0..config.num_hidden_layers).map(|_| layer()).collect::<Option<_>>()?,
        })
    }

    /// Two for each layer, in the order in which they run.
    pub fn steps(&self) -> impl Iterator<Item = &Step> {
        self.layers.iter().flat_map(|layer| [&layer.attention, &layer.feed_forward])
    }

    pub fn matrices(&self) -> impl Iterator<Item = &Matrix> {
        self.steps().flat_map(|step| &step.halves).flat_map(|half| [&half.first, &half.second])
    }

    pub fn write(&self, writer: &mut Writer) -> io::Result<()> {
        writer.number(self.words.offset)?;
        writer.number(self.words.float_type as u64)?;
        writer.array(&self.positions)?;
        writer.array(&self.segment)?;
        write_norm(&self.norm, writer)?;
        self.steps().try_for_each(|step| write_step(step, writer))
    }
}

fn read_step(reader: &mut Reader) -> Option<Step> {
    let mut half = || Some(Half { first: Matrix::read(reader)?, second: Matrix::read(reader)? });
    let halves = [half()?, half()?];
    Some(Step { halves, balance: reader.array()?, norm: read_norm(reader)? })
}

fn write_step(step: &Step, writer: &mut Writer) -> io::Result<()> {
    for half in &step.halves {
        half.first.write(writer)?;
        half.second.write(writer)?;
    }
    writer.array(&step.balance)?;
    write_norm(&step.norm, writer)
}

fn read_norm(reader: &mut Reader) -> Option<Norm> {
    Some(Norm { gain: reader.array()?, bias: reader.array()? })
}

fn write_norm(norm: &Norm, writer: &mut Writer) -> io::Result<()> {
    writer.array(&norm.gain)?;
    writer.array(&norm.bias)
}

struct Source<'a>(SafeTensors<'a>);

impl Source<'_> {
    /// Checkpoints name tensors with or without `bert.`, and older ones say `gamma` and `beta`.
    fn view(&self, name: &str, shape: &[usize]) -> Result<TensorView<'_>, Cause> {
        let older = name.replace("LayerNorm.weight", "LayerNorm.gamma").replace("LayerNorm.bias", "LayerNorm.beta");
        let names = [name.to_owned(), format!("bert.{name}"), format!("bert.{older}"), older];
        let view = names.iter().find_map(|name| self.0.tensor(name).ok());
        view.filter(|view| view.shape() == shape)
            .ok_or_else(|| format!("its weights lack {name} of shape {shape:?}").into())
    }

    fn floats(&self, name: &str, shape: &[usize]) -> Result<Vec<f32>, Cause> {
        Ok(self.view(name, shape)?.load(&Device::Cpu)?.to_dtype(DType::F32)?.flatten_all()?.to_vec1()?)
    }

    fn norm(&self, name: &str, width: usize) -> Result<Norm, Cause> {
        Ok(Norm {
            gain: self.floats(&format!("{name}.weight"), &[width])?,
            bias: self.floats(&format!("{name}.bias"), &[width])?,
        })
    }

    fn layer(&self, number: usize, config: &Config) -> Result<Layer, Cause> {
        let Config { hidden_size: width, intermediate_size: inner, num_attention_heads: heads, .. } = *config;
        if heads < 2 || inner < 2 {
            return Err("it is too narrow for int8, which needs two attention heads: use `--precision f32`".into());
        }
        let name = |part: &str| format!("encoder.layer.{number}.{part}");
        let projections = ["query", "key", "value"].map(|part| name(&format!("attention.self.{part}")));
        let cut = heads / 2 * (width / heads);
        Ok(Layer {
            attention: self.step(&projections, &name("attention.output"), width, [0..cut, cut..width])?,
            feed_forward: self.step(
                &[name("intermediate.dense")],
                &name("output"),
                width,
                [0..inner / 2, inner / 2..inner],
            )?,
        })
    }

    /// The `first` products, side by side, lead to the units, and the one in `output` leads back from them.
    fn step(&self, first: &[String], output: &str, width: usize, halves: [Range<usize>; 2]) -> Result<Step, Cause> {
        let inner = halves[1].end;
        let all = |part: &str, shape: &[usize]| -> Result<Vec<Vec<f32>>, Cause> {
            first.iter().map(|name| self.floats(&format!("{name}.{part}"), shape)).collect()
        };
        let mut first_weights = all("weight", &[inner, width])?.concat();
        let first_biases = all("bias", &[inner])?.concat();
        // Errors in the values count for far more than those in the queries and keys.
        let balance = balance(&first_weights[(first.len() - 1) * inner * width..], width);
        for row in first_weights.chunks_exact_mut(width) {
            row.iter_mut().zip(&balance).for_each(|(weight, factor)| *weight /= factor);
        }
        let second_weights = self.floats(&format!("{output}.dense.weight"), &[width, inner])?;
        // The first half takes the bias, and leaves zeros for the second.
        let mut second_biases = self.floats(&format!("{output}.dense.bias"), &[width])?;
        let half = |units: Range<usize>| {
            let weights = part_of_each(&first_weights, inner * width, units.start * width..units.end * width);
            let first = Matrix::quantise(Kernel::best(), &weights, part_of_each(&first_biases, inner, units.clone()));
            let weights = part_of_each(&second_weights, inner, units);
            let biases = std::mem::replace(&mut second_biases, vec![0.0; width]);
            Half { first, second: Matrix::quantise(Kernel::best(), &weights, biases) }
        };
        Ok(Step { balance, halves: halves.map(half), norm: self.norm(&format!("{output}.LayerNorm"), width)? })
    }
}

fn part_of_each(rows: &[f32], length: usize, part: Range<usize>) -> Vec<f32> {
    Vec::from_iter(rows.chunks_exact(length).map(|row| &row[part.clone()])).concat()
}

/// A factor for each input, by which its weights are divided. A model's few very large inputs have small
/// weights, so this shrinks them, and leaves more of the 256 levels to the others.
fn balance(weights: &[f32], inputs: usize) -> Vec<f32> {
    /// A dead input's factor, beside the greatest. Other products may have weights for it.
    const LEAST: f32 = 0.1;
    let mut squares = vec![0.0f32; inputs];
    for row in weights.chunks_exact(inputs) {
        squares.iter_mut().zip(row).for_each(|(sum, weight)| *sum += weight * weight);
    }
    let most = squares.iter().copied().fold(f32::MIN_POSITIVE, f32::max);
    // The root of a column's length, so that the inputs and the weights share the unevenness.
    squares.iter().map(|sum| (sum / most).sqrt().sqrt().max(LEAST)).collect()
}
