//! How alike a text is to each row of the regression's basis.

use std::io;

use rten_simd::SimdUnaryOp;
use rten_vecmath::Exp;

use super::landmarks;
use super::ngrams::Ngrams;
use super::rows::Rows;
use super::space::{Point, Space};
use crate::cache::{Reader, Writer};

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
        Self { ngrams: Ngrams::new(&rows.texts, &basis), basis }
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

    /// `likeness` holds the point's cosines to the basis in the last layer.
    pub fn values(&self, space: &Space, point: &Point<'_>, mut likeness: Vec<f32>) -> Vec<f32> {
        likeness.iter_mut().for_each(|cosine| *cosine *= SHARPNESS * (1.0 - SPELLING_SHARE - MIDDLE_SHARE));
        let cosines = space.middle.cosines_to(&self.basis, &point.middle);
        likeness.iter_mut().zip(cosines).for_each(|(sum, cosine)| *sum += SHARPNESS * MIDDLE_SHARE * cosine);
        self.ngrams.add_cosines(point.text, SHARPNESS * SPELLING_SHARE, &mut likeness);
        exponentiate(&mut likeness, SHARPNESS);
        let distances = self.rows().map(|row| point.polarity.squared_distance(space.polarities[row]));
        let mut falls: Vec<f32> = distances.map(|distance| -POLARITY_FALL * distance as f32).collect();
        Exp {}.map_mut(&mut falls);
        likeness.iter_mut().zip(falls).for_each(|(value, fall)| *value *= fall);
        likeness
    }
}

/// Turns likenesses, each already multiplied by `sharpness`, into the kernel's values.
pub fn exponentiate(values: &mut [f32], sharpness: f32) {
    Exp {}.map_mut(values);
    // Less 1, so that unrelated text scores 0: otherwise a lone intent would match half of all.
    let scale = sharpness.exp_m1().recip();
    values.iter_mut().for_each(|value| *value = (*value - 1.0) * scale);
}
