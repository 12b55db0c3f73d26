//! The rows' vectors as a scorer compares them, and a text brought into the same form.

use std::io;

use super::embeddings::{Embeddings, centred, quantise};
use super::rows::Rows;
use super::store::Store;
use crate::cache::{Reader, Writer};
use crate::embed::Embedding;
use crate::language::Polarity;

pub struct Space {
    pub sentence: Embeddings,
    /// Only the `calibrated` scorer has it.
    pub wording: Option<Wording>,
}

pub struct Wording {
    /// What has been taken away from every vector.
    centre: Embedding,
    pub middle: Embeddings,
    pub polarities: Vec<Polarity>,
}

/// One text. Without [`Wording`], `middle` is empty and `polarity` neutral.
pub struct Point<'a> {
    pub text: &'a str,
    pub sentence: Vec<i16>,
    pub middle: Vec<i16>,
    pub polarity: Polarity,
}

impl Space {
    /// With a `centre`, the space has wording too.
    pub fn new(rows: &Rows, store: Store, centre: Option<Embedding>) -> Self {
        let Some(centre) = centre else { return Self { sentence: store.sentence, wording: None } };
        let sentence = store.sentence.centred(&centre.sentence);
        let middle = store.middle.centred(&centre.middle);
        let polarities = rows.texts.iter().map(|text| rows.polarity(text)).collect();
        Self { sentence, wording: Some(Wording { centre, middle, polarities }) }
    }

    pub fn point<'a>(&self, rows: &Rows, text: &'a str, embedding: &Embedding) -> Point<'a> {
        let sentence = quantise(&embedding.sentence);
        match &self.wording {
            None => Point { text, sentence, middle: Vec::new(), polarity: Polarity::default() },
            Some(Wording { centre, .. }) => Point {
                text,
                sentence: centred(&sentence, &centre.sentence),
                middle: centred(&quantise(&embedding.middle), &centre.middle),
                polarity: rows.polarity(text),
            },
        }
    }

    pub fn row<'a>(&self, rows: &'a Rows, row: usize) -> Point<'a> {
        Point {
            text: &rows.texts[row],
            sentence: self.sentence.row(row).to_vec(),
            middle: self.wording.as_ref().map(|it| it.middle.row(row).to_vec()).unwrap_or_default(),
            polarity: self.wording.as_ref().map(|it| it.polarities[row]).unwrap_or_default(),
        }
    }

    pub fn read(reader: &mut Reader, has_wording: bool) -> Option<Self> {
        let sentence = Embeddings::read(reader)?;
        if !has_wording {
            return Some(Self { sentence, wording: None });
        }
        let centre = Embedding { sentence: reader.array()?, middle: reader.array()?, words: Vec::new() };
        let wording = Wording { centre, middle: Embeddings::read(reader)?, polarities: reader.array()? };
        Some(Self { sentence, wording: Some(wording) })
    }

    pub fn write(&self, writer: &mut Writer) -> io::Result<()> {
        self.sentence.write(writer)?;
        let Some(Wording { centre, middle, polarities }) = &self.wording else { return Ok(()) };
        writer.array(&centre.sentence)?;
        writer.array(&centre.middle)?;
        middle.write(writer)?;
        writer.array(polarities)
    }
}
