//! The rows' vectors as a scorer compares them, and a text brought into the same form.

use std::io;

use super::embeddings::{Embeddings, centred, quantise};
use super::rows::Rows;
use super::store::Store;
use crate::cache::{Reader, Writer};
use crate::embed::Embedding;
use crate::language::Polarity;

pub struct Space {
    /// What has been taken away from every vector.
    centre: Embedding,
    pub sentence: Embeddings,
    pub middle: Embeddings,
    pub polarities: Vec<Polarity>,
}

/// One text.
pub struct Point<'a> {
    pub text: &'a str,
    pub sentence: Vec<i16>,
    pub middle: Vec<i16>,
    pub polarity: Polarity,
}

impl Space {
    pub fn new(rows: &Rows, store: Store, centre: Embedding) -> Self {
        let sentence = store.sentence.centred(&centre.sentence);
        let middle = store.middle.centred(&centre.middle);
        Self {
            centre,
            sentence,
            middle,
            polarities: rows.plain_texts().iter().map(|text| rows.polarity(text)).collect(),
        }
    }

    pub fn point<'a>(&self, rows: &Rows, text: &'a str, embedding: &Embedding) -> Point<'a> {
        Point {
            text,
            sentence: centred(&quantise(&embedding.sentence), &self.centre.sentence),
            middle: centred(&quantise(&embedding.middle), &self.centre.middle),
            polarity: rows.polarity(text),
        }
    }

    pub fn row<'a>(&self, rows: &'a Rows, row: usize) -> Point<'a> {
        Point {
            text: &rows.plain_texts()[row],
            sentence: self.sentence.row(row).to_vec(),
            middle: self.middle.row(row).to_vec(),
            polarity: self.polarities[row],
        }
    }

    pub fn read(reader: &mut Reader) -> Option<Self> {
        Some(Self {
            centre: Embedding { sentence: reader.array()?, middle: reader.array()?, words: Vec::new() },
            sentence: Embeddings::read(reader)?,
            middle: Embeddings::read(reader)?,
            polarities: reader.array()?,
        })
    }

    pub fn write(&self, writer: &mut Writer) -> io::Result<()> {
        writer.array(&self.centre.sentence)?;
        writer.array(&self.centre.middle)?;
        self.sentence.write(writer)?;
        self.middle.write(writer)?;
        writer.array(&self.polarities)
    }
}
