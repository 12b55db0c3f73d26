//! Likeness of spelling: the cosine of TF-IDF vectors over character n-grams.
//!
//! It catches what the embedding blurs, such as names, codes and typos. N-grams are kept as
//! hashes, so that the cache holds no text.

use std::io;

use bytemuck::{Pod, Zeroable};
use multiversion::multiversion;
use rustc_hash::FxHashMap;
use xxhash_rust::xxh3::xxh3_64;

use crate::cache::{Array, Reader, Writer};
use crate::text::compose;

const LENGTHS: std::ops::RangeInclusive<usize> = 2..=5;
/// About what the model reads of a text, so that both halves of the likeness see the same.
const MAX_WORDS: usize = 200;
/// An n-gram that is in one row of this many is quicker to add for all the rows at once.
const COMMON: usize = 12;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Posting {
    row: u32,
    weight: f32,
}

/// An inverted index over some of the rows.
pub struct Ngrams {
    /// Sorted.
    hashes: Vec<u32>,
    /// The inverse document frequency of each n-gram.
    rarities: Vec<f32>,
    /// Where each n-gram's postings start, and last where they all end.
    starts: Vec<u32>,
    postings: Array<Posting>,
    /// The n-grams that have no postings, but a weight in `dense` for every row. Sorted.
    common: Vec<u32>,
    dense: Array<f32>,
}

impl Ngrams {
    /// Rarity is counted over all `texts`, but only those in `indexed` are compared with.
    pub fn new(texts: &[String], indexed: &[u32]) -> Self {
        let mut frequencies: FxHashMap<u32, u32> = FxHashMap::default();
        texts.iter().flat_map(|text| counted(text)).for_each(|(hash, _)| *frequencies.entry(hash).or_default() += 1);
        let mut hashes: Vec<u32> = frequencies.keys().copied().collect();
        hashes.sort_unstable();
        let rarity = |rows: u32| ((1 + texts.len()) as f32 / (1 + rows) as f32).ln() + 1.0;
        let rarities = hashes.iter().map(|hash| frequencies[hash]).map(rarity).collect();
        let mut index = Self {
            hashes,
            rarities,
            starts: vec![0],
            postings: Vec::new().into(),
            common: Vec::new(),
            dense: Vec::new().into(),
        };
        let mut lists = vec![Vec::new(); index.hashes.len()];
        for (row, &text) in (0..).zip(indexed) {
            for (ngram, weight) in index.weights(&texts[text as usize]) {
                lists[ngram].push(Posting { row, weight });
            }
        }
        for (ngram, list) in (0..).zip(lists) {
            if list.len() * COMMON > indexed.len() {
                let mut weights = vec![0.0; indexed.len()];
                list.iter().for_each(|posting| weights[posting.row as usize] = posting.weight);
                index.common.push(ngram);
                index.dense.to_mut().extend(weights);
            } else {
                index.postings.to_mut().extend(list);
            }
            index.starts.push(index.postings.len() as u32);
        }
        index
    }

    pub fn read(reader: &mut Reader) -> Option<Self> {
        Some(Self {
            hashes: reader.array()?,
            rarities: reader.array()?,
            starts: reader.array()?,
            postings: reader.mapped()?,
            common: reader.array()?,
            dense: reader.mapped()?,
        })
    }

    pub fn write(&self, writer: &mut Writer) -> io::Result<()> {
        writer.array(&self.hashes)?;
        writer.array(&self.rarities)?;
        writer.array(&self.starts)?;
        writer.array(&self.postings)?;
        writer.array(&self.common)?;
        writer.array(&self.dense)
    }

    /// Adds `share` of the text's cosine to each indexed row to `sums`.
    pub fn add_cosines(&self, text: &str, share: f32, sums: &mut [f32]) {
        for (ngram, weight) in self.weights(text) {
            let weight = share * weight;
            if let Ok(place) = self.common.binary_search(&(ngram as u32)) {
                add_weighted(&self.dense[place * sums.len()..], weight, sums);
            }
            for posting in &self.postings[self.starts[ngram] as usize..self.starts[ngram + 1] as usize] {
                sums[posting.row as usize] += weight * posting.weight;
            }
        }
    }

    /// The text's unit vector over the known n-grams.
    fn weights(&self, text: &str) -> Vec<(usize, f32)> {
        let mut weights = Vec::new();
        let mut squares = 0.0;
        for (hash, count) in counted(text) {
            let Ok(ngram) = self.hashes.binary_search(&hash) else { continue };
            let weight = if count > 1 { 1.0 + (count as f32).ln() } else { 1.0 } * self.rarities[ngram];
            squares += weight * weight;
            weights.push((ngram, weight));
        }
        let length = f32::sqrt(squares);
        weights.iter_mut().for_each(|(_, weight)| *weight /= length);
        weights
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn add_weighted(values: &[f32], weight: f32, sums: &mut [f32]) {
    for (sum, value) in sums.iter_mut().zip(values) {
        *sum += weight * value;
    }
}

/// The hash of each n-gram inside a space-padded word, with its count, in the order of the hashes.
fn counted(text: &str) -> Vec<(u32, usize)> {
    let mut hashes = Vec::new();
    let mut padded = String::new();
    let mut edges = Vec::new();
    for word in compose(text).to_lowercase().split_whitespace().take(MAX_WORDS) {
        padded.clear();
        padded.extend([" ", word, " "]);
        edges.clear();
        edges.extend(padded.char_indices().map(|(at, _)| at).chain([padded.len()]));
        for window in LENGTHS.flat_map(|length| edges.windows(length + 1)) {
            hashes.push(xxh3_64(&padded.as_bytes()[window[0]..window[window.len() - 1]]) as u32);
        }
    }
    hashes.sort_unstable();
    hashes.chunk_by(|a, b| a == b).map(|run| (run[0], run.len())).collect()
}
