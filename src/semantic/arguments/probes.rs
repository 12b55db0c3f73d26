//! Known words to measure others against. The network sees only cosines, so it is not tied to one encoder's vectors.

use std::io;

use super::vectors::{self, MIDDLE, SHALLOW, Vector, highest};
use crate::cache::{Cache, Key, Reader, Writer};
use crate::embed::{Embedder, WORD_LAYERS};
use crate::error::Result;
use crate::semantic::embeddings::Embeddings;
use crate::semantic::store::BACKGROUND;

const KINDS: &str = include_str!("kinds.txt");
/// What a slot may be for, where that shows in a value's shape.
pub const PURPOSES: [&str; 9] = [
    "name, title",
    "id, identifier, code",
    "text, message, content, query",
    "type, category",
    "path, file, url",
    "number, count",
    "date, time",
    "city, location",
    "unit",
];
/// Words that stand before a value.
pub const LEADS: [&str; 8] = ["from", "to", "in", "of", "for", "by", "with", "named"];
pub const FROM: usize = 0;
pub const TO: usize = 1;
/// A word is embedded after this, since the first word of a text is unlike the others.
const FRAME: &str = "it is ";

pub struct Probes {
    /// The mean state of ordinary words.
    pub centre: Vec<f32>,
    /// The mean member of each kind.
    members: Embeddings,
    /// The words of each kind's name, then those of each purpose.
    labels: Embeddings,
    leads: Embeddings,
}

impl Probes {
    pub fn load(embedder: &Embedder, cache: &Cache) -> Result<Self> {
        let key = Key::new("probes", (embedder.identity, KINDS, PURPOSES, LEADS, BACKGROUND));
        if let Some(probes) = cache.read(&key, Self::read) {
            return Ok(probes);
        }
        let probes = Self::embed(embedder)?;
        cache.write(&key, |writer| probes.write(writer));
        Ok(probes)
    }

    /// How much a word is like a member of each kind.
    pub fn kinds_of(&self, word: &Vector) -> Vec<f32> {
        self.members.cosines(&word[MIDDLE])
    }

    pub fn leads_of(&self, word: &Vector) -> Vec<f32> {
        self.leads.cosines(&word[SHALLOW])
    }

    /// How near the nearest of these words comes to the name of each kind, and to each purpose.
    pub fn named_by(&self, words: &[&Vector]) -> (Vec<f32>, Vec<f32>) {
        let cosines = Vec::from_iter(words.iter().map(|word| self.labels.cosines(&word[SHALLOW])));
        let mut first = 0;
        let nearest = |label: &str| {
            let rows = first..first + label.split(", ").count();
            first = rows.end;
            highest(&Vec::from_iter(cosines.iter().map(|of_word| highest(&of_word[rows.clone()]))))
        };
        let mut kinds = Vec::from_iter(labels().map(nearest));
        let purposes = kinds.split_off(kinds.len() - PURPOSES.len());
        (kinds, purposes)
    }

    fn embed(embedder: &Embedder) -> Result<Self> {
        let ordinary = vectors::states(embedder, &Vec::from_iter(BACKGROUND.lines()))?.concat();
        let mut centre = vec![0.0; WORD_LAYERS * embedder.width];
        for word in &ordinary {
            centre.iter_mut().zip(&word.layers).for_each(|(mean, value)| *mean += value / ordinary.len() as f32);
        }
        let framed = |words: Vec<&str>| -> Result<Vec<Vector>> {
            let texts = Vec::from_iter(words.iter().map(|word| format!("{FRAME}{word}")));
            let states = vectors::states(embedder, &Vec::from_iter(texts.iter().map(String::as_str)))?;
            let own = texts.iter().zip(&states);
            Ok(own.map(|(text, states)| vectors::of_span(text, states, &(FRAME.len()..text.len()), &centre)).collect())
        };
        let table = |vectors: Vec<Vector>, layer: usize| {
            let mut table = Embeddings::zeros(0, embedder.width);
            vectors.iter().for_each(|vector| table.push(vector[layer].iter().copied()));
            table
        };
        let mean_member = |(_, members): (&str, &str)| {
            Ok(vectors::mean(framed(members.split(", ").collect())?.iter(), embedder.width))
        };
        Ok(Self {
            members: table(kinds().map(mean_member).collect::<Result<_>>()?, MIDDLE),
            labels: table(framed(labels().flat_map(|label| label.split(", ")).collect())?, SHALLOW),
            leads: table(framed(LEADS.to_vec())?, SHALLOW),
            centre,
        })
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        Some(Self {
            centre: reader.array()?,
            members: Embeddings::read(reader)?,
            labels: Embeddings::read(reader)?,
            leads: Embeddings::read(reader)?,
        })
    }

    fn write(&self, writer: &mut Writer) -> io::Result<()> {
        writer.array(&self.centre)?;
        [&self.members, &self.labels, &self.leads].into_iter().try_for_each(|table| table.write(writer))
    }
}

/// Each kind's name and members.
fn kinds() -> impl Iterator<Item = (&'static str, &'static str)> {
    KINDS.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(": "))
}

fn labels() -> impl Iterator<Item = &'static str> {
    kinds().map(|(name, _)| name).chain(PURPOSES)
}
