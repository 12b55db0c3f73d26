//! Learned slots: the scorer's regression again, on the words of one intent's marked examples.

use std::io;

use ndarray::Array2;

use super::cholesky;
use super::classifier::weighted_sums;
use super::embeddings::{Embeddings, quantise};
use super::kernel::exponentiate;
use crate::cache::{Reader, Writer};
use crate::config::example::Example;
use crate::embed::{WORD_LAYERS, WordState, normalised};
use crate::error::Result;
use crate::text::{Span, overlaps};

const SHARPNESS: f32 = 2.0;
const RIDGE: f64 = 0.1;
/// The weights of the word before, the word after, and the marks of spelling and place.
const BEFORE: f32 = 0.5;
const AFTER: f32 = 0.35;
const MARK: f32 = 0.5;
/// What the order of labels in the examples counts for, beside the regression.
const TRANSITION_WEIGHT: f32 = 0.05;
/// Fitting is cubic in the words, so later examples are left out.
const MAX_WORDS: usize = 2000;
/// The label of a word that is in no value. Slot `n` has `2n + 1` for its first word and `2n + 2` for the others.
const OUTSIDE: usize = 0;

pub struct Tagger {
    /// The mean state of the examples' words.
    centre: Vec<f32>,
    rows: Embeddings,
    /// For each label, a weight for each row.
    weights: Vec<f32>,
    /// From each label, and last from the start of the text, to each label.
    transitions: Vec<f32>,
}

/// What the tagger makes of one text.
pub struct Tags {
    /// Each value with its slot's number.
    pub values: Vec<(usize, Span)>,
    /// Each word with its score for every label.
    words: Vec<(Span, Vec<f32>)>,
}

impl Tags {
    /// How well the words within `span` fit a slot.
    pub fn fit(&self, slot: usize, span: &Span) -> f32 {
        let inside = self.words.iter().filter(|(word, _)| overlaps(word, span));
        inside.map(|(_, scores)| scores[2 * slot + 1] + scores[2 * slot + 2]).sum()
    }

    /// The same for each word, so that spans of different lengths can be compared.
    pub fn mean_fit(&self, slot: usize, span: &Span) -> f32 {
        self.fit(slot, span) / self.words.iter().filter(|(word, _)| overlaps(word, span)).count().max(1) as f32
    }
}

impl Tagger {
    /// `slots` are the names that the marks use, and `states` the words of each example.
    pub fn fit(examples: &[Example], slots: &[&str], states: &[Vec<WordState>]) -> Result<Self> {
        let mut budget = MAX_WORDS;
        let kept: Vec<_> = examples
            .iter()
            .zip(states)
            .take_while(|(_, words)| budget.checked_sub(words.len()).map(|left| budget = left).is_some())
            .collect();
        let count = MAX_WORDS - budget;
        let mut centre = vec![0.0; states.iter().flatten().next().map_or(0, |word| word.layers.len())];
        for word in kept.iter().flat_map(|(_, words)| *words) {
            centre.iter_mut().zip(&word.layers).for_each(|(mean, value)| *mean += value / count as f32);
        }
        let features: Vec<Vec<i16>> =
            kept.iter().flat_map(|(example, words)| features(&example.text, words, &centre)).collect();
        let mut rows = Embeddings::zeros(count, features.first().map_or(1, Vec::len));
        features.iter().enumerate().for_each(|(row, vector)| rows.set(row, vector));

        let label_count = 2 * slots.len() + 1;
        let sequences: Vec<Vec<usize>> = kept.iter().map(|(example, words)| labels(example, slots, words)).collect();
        let labels = sequences.concat();
        let kernel: Vec<Vec<f32>> = features.chunks(16).flat_map(|block| kernel(&rows, block)).collect();
        let system =
            Array2::from_shape_fn((count, count), |(a, b)| f64::from(kernel[a][b]) + if a == b { RIDGE } else { 0.0 });
        let targets = Array2::from_shape_fn((label_count, count), |(label, row)| f64::from(labels[row] == label));
        let weights = cholesky::solve(system, targets)?.iter().map(|&weight| weight as f32).collect();
        Ok(Self { centre, rows, weights, transitions: transitions(&sequences, label_count) })
    }

    pub fn read(reader: &mut Reader) -> Option<Self> {
        Some(Self {
            centre: reader.array()?,
            rows: Embeddings::read(reader)?,
            weights: reader.array()?,
            transitions: reader.array()?,
        })
    }

    pub fn write(&self, writer: &mut Writer) -> io::Result<()> {
        writer.array(&self.centre)?;
        self.rows.write(writer)?;
        writer.array(&self.weights)?;
        writer.array(&self.transitions)
    }

    pub fn tag(&self, text: &str, words: &[WordState]) -> Tags {
        if self.weights.is_empty() {
            return Tags { values: Vec::new(), words: Vec::new() };
        }
        let scores = weighted_sums(&self.weights, &kernel(&self.rows, &features(text, words, &self.centre)));
        let mut values: Vec<(usize, Span)> = Vec::new();
        for (word, label) in
            words.iter().zip(best_path(&scores, &self.transitions)).filter(|(_, label)| *label != OUTSIDE)
        {
            match values.last_mut() {
                Some((_, span)) if is_continuation(label) => span.end = word.span.end,
                _ => values.push(((label - 1) / 2, word.span.clone())),
            }
        }
        Tags { values, words: words.iter().map(|word| word.span.clone()).zip(scores).collect() }
    }
}

fn is_continuation(label: usize) -> bool {
    label != OUTSIDE && label.is_multiple_of(2)
}

fn labels(example: &Example, slots: &[&str], words: &[WordState]) -> Vec<usize> {
    let label = |(place, word): (usize, &WordState)| {
        let (slot, span) = example.marks.iter().find(|(_, span)| overlaps(span, &word.span))?;
        let goes_on = place > 0 && overlaps(span, &words[place - 1].span);
        Some(2 * slots.iter().position(|name| name == slot)? + 1 + usize::from(goes_on))
    };
    words.iter().enumerate().map(|word| label(word).unwrap_or(OUTSIDE)).collect()
}

/// A word's deeper layers, its neighbours' first layer, and five marks of spelling and place.
fn features(text: &str, words: &[WordState], centre: &[f32]) -> Vec<Vec<i16>> {
    let width = centre.len() / WORD_LAYERS;
    let centred = |word: &WordState| -> Vec<Vec<f32>> {
        let layers = word.layers.chunks(width).zip(centre.chunks(width));
        layers
            .map(|(layer, centre)| normalised(layer.iter().zip(centre).map(|(value, mean)| value - mean).collect()))
            .collect()
    };
    let layers: Vec<Vec<Vec<f32>>> = words.iter().map(centred).collect();
    let nothing = vec![0.0; width];
    let own_weight = ((WORD_LAYERS - 1) as f32).sqrt().recip();
    let of_word = |(place, word): (usize, &WordState)| {
        let mut vector = Vec::with_capacity((WORD_LAYERS + 1) * width + 5);
        layers[place][1..].iter().for_each(|layer| vector.extend(layer.iter().map(|value| value * own_weight)));
        for (neighbour, weight) in [(place.wrapping_sub(1), BEFORE), (place + 1, AFTER)] {
            vector
                .extend(layers.get(neighbour).map_or(&nothing, |layers| &layers[0]).iter().map(|value| value * weight));
        }
        let typed = &text[word.span.clone()];
        let marks = [
            typed.starts_with(char::is_uppercase),
            typed.contains(char::is_numeric),
            !typed.contains(char::is_alphanumeric),
            place == 0,
            place + 1 == words.len(),
        ];
        vector.extend(marks.map(|mark| MARK * f32::from(mark)));
        quantise(&normalised(vector))
    };
    words.iter().enumerate().map(of_word).collect()
}

fn kernel(rows: &Embeddings, words: &[Vec<i16>]) -> Vec<Vec<f32>> {
    let mut all = rows.cosines_of_many(&Vec::from_iter(words.iter().map(Vec::as_slice)));
    for values in &mut all {
        values.iter_mut().for_each(|cosine| *cosine *= SHARPNESS);
        exponentiate(values, SHARPNESS);
    }
    all
}

/// The smoothed log probability of each step. A value's later word can only follow that value.
fn transitions(sequences: &[Vec<usize>], labels: usize) -> Vec<f32> {
    let mut counts = vec![0.5f32; (labels + 1) * labels];
    for sequence in sequences {
        std::iter::once(&labels).chain(sequence).zip(sequence).for_each(|(from, to)| counts[from * labels + to] += 1.0);
    }
    let row = |(from, counts): (usize, &[f32])| {
        let total: f32 = counts.iter().sum();
        let is_possible = |to: usize| !is_continuation(to) || from == to || from + 1 == to;
        let step = |(to, count): (usize, &f32)| {
            if is_possible(to) { TRANSITION_WEIGHT * (count / total).ln() } else { f32::NEG_INFINITY }
        };
        counts.iter().enumerate().map(step).collect::<Vec<f32>>()
    };
    counts.chunks(labels).enumerate().flat_map(row).collect()
}

/// The Viterbi algorithm.
fn best_path(scores: &[Vec<f32>], transitions: &[f32]) -> Vec<usize> {
    let Some(labels) = scores.first().map(Vec::len) else { return Vec::new() };
    let best_of = |values: &mut dyn Iterator<Item = f32>| {
        values.enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
    };
    let mut totals: Vec<f32> =
        (0..labels).map(|label| transitions[labels * labels + label] + scores[0][label]).collect();
    let mut sources: Vec<Vec<usize>> = Vec::new();
    for word in &scores[1..] {
        let step = |to: usize| {
            let (from, total) = best_of(&mut (0..labels).map(|from| totals[from] + transitions[from * labels + to]));
            (from, total + word[to])
        };
        let (from, next) = (0..labels).map(step).unzip();
        sources.push(from);
        totals = next;
    }
    let mut path = vec![best_of(&mut totals.into_iter()).0];
    sources.iter().rev().for_each(|from| path.push(from[path[path.len() - 1]]));
    path.reverse();
    path
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_value_cannot_start_in_its_middle() {
        let steps = transitions(&[vec![0, 1, 2]], 3);
        assert_eq!(best_path(&[vec![0.0, 0.4, 0.6], vec![0.1, 0.0, 0.9], vec![0.9, 0.0, 0.1]], &steps), [1, 2, 0]);
    }
}
