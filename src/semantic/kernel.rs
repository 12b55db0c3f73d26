//! How alike a text is to each row of the regression's basis.

use std::io;

use multiversion::multiversion;
use rten_simd::SimdUnaryOp;
use rten_vecmath::Exp;

use super::landmarks;
use super::ngrams::Ngrams;
use super::rows::Rows;
use super::space::{Point, Space};
use crate::cache::{Reader, Writer};
use crate::language::Polarity;

/// Texts that are compared with the rows together. Fetching the rows costs more than comparing one text.
pub const TEXTS_AT_ONCE: usize = 8;

const SHARPNESS: f32 = 1.5;
/// How fast the kernel falls with the squared distance between two polarities.
const POLARITY_FALL: f32 = 0.05;

/// The parts of likeness. The model's last layer has the rest.
const MIDDLE_SHARE: f32 = 0.40;
const SPELLING_SHARE: f32 = 0.15;

pub struct Kernel {
    /// The rows that a text is compared with.
    pub basis: Vec<u32>,
    ngrams: Ngrams,
}

impl Kernel {
    pub fn new(rows: &Rows, space: &Space) -> Self {
        let basis = landmarks::choose(rows, space);
        Self { ngrams: Ngrams::new(rows.plain_texts(), &basis), basis }
    }

    pub fn read(reader: &mut Reader) -> Option<Self> {
        Some(Self { basis: reader.array()?, ngrams: Ngrams::read(reader)? })
    }

    pub fn write(&self, writer: &mut Writer) -> io::Result<()> {
        writer.array(&self.basis)?;
        self.ngrams.write(writer)
    }

    pub fn rows(&self) -> impl Iterator<Item = usize> {
        self.basis.iter().map(|&row| row as usize)
    }

    /// The values of each point. `likenesses` hold their cosines to the basis in the last layer.
    pub fn values(&self, space: &Space, points: &[Point<'_>], mut likenesses: Vec<Vec<f32>>) -> Vec<Vec<f32>> {
        const LAST_SHARE: f32 = 1.0 - SPELLING_SHARE - MIDDLE_SHARE;
        let middles = Vec::from_iter(points.iter().map(|point| &point.middle[..]));
        let middles = space.middle.cosines_of_many_to(&self.basis, &middles);
        for ((point, likeness), middle) in points.iter().zip(&mut likenesses).zip(middles) {
            for (last, middle) in likeness.iter_mut().zip(middle) {
                *last = SHARPNESS * LAST_SHARE * *last + SHARPNESS * MIDDLE_SHARE * middle;
            }
            self.ngrams.add_cosines(point.text, SHARPNESS * SPELLING_SHARE, likeness);
            exponentiate(likeness, SHARPNESS);
            let falls = falls(point.polarity, &space.polarities, &self.basis);
            likeness.iter_mut().zip(falls).for_each(|(value, fall)| *value *= fall);
        }
        likenesses
    }
}

/// What is left of the kernel's value for each of the rows, given its polarity.
#[multiversion(targets("x86_64+avx2+popcnt"))]
fn falls(own: Polarity, polarities: &[Polarity], rows: &[u32]) -> Vec<f32> {
    let mut falls = vec![0.0; rows.len()];
    for (fall, &row) in falls.iter_mut().zip(rows) {
        *fall = -POLARITY_FALL * own.squared_distance(polarities[row as usize]) as f32;
    }
    Exp {}.map_mut(&mut falls);
    falls
}

/// Turns likenesses, each already multiplied by `sharpness`, into the kernel's values.
pub fn exponentiate(values: &mut [f32], sharpness: f32) {
    Exp {}.map_mut(values);
    // Less 1, so that unrelated text scores 0: otherwise a lone intent would match half of all.
    let scale = sharpness.exp_m1().recip();
    values.iter_mut().for_each(|value| *value = (*value - 1.0) * scale);
}
