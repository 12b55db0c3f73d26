//! What the names and descriptions of an intent's slots say, in the form that phrases are compared with.

use std::ops::Range;

use super::Tool;
use super::probes::Probes;
use super::vectors::{self, LAYERS, Vector, highest};
use super::words::{Gap, Text, stem};
use crate::embed::Embedder;
use crate::error::Result;
use crate::semantic::embeddings::Embeddings;
use crate::text::name_as_words;

/// A description says what matters first.
const MAX_BYTES: usize = 300;
const MAX_WORDS: usize = 12;
/// With the name, so many words of a description say what kind of thing the slot takes.
const HEAD_WORDS: usize = 3;
/// How sharply a slot goes to the kind that it names best.
const KIND_SHARPNESS: f32 = 12.0;
/// Sample values follow these. Tools are described in English, whatever their users speak.
const SAMPLE_CUES: [&str; 8] = ["e.g", "such as", "example", " like ", "default", "options", "one of", "either"];

/// A slot that has a description.
pub struct Parameter<'a> {
    pub name: &'a str,
    pub description: &'a str,
    pub takes: Takes,
    pub is_required: bool,
    pub is_many: bool,
    /// 1 if its name makes it a start or a source, -1 for an end or a goal, and else 0.
    pub direction: f32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Takes {
    Text,
    Number,
    /// Only what its list, regex or type finds.
    Offers,
}

pub struct Descriptions {
    /// The vectors of all the words below, for each layer.
    pub rows: [Embeddings; LAYERS],
    /// The words of the intent's own name and description. They have a row only in the first layer.
    pub topic: Range<usize>,
    pub slots: Vec<SlotProfile>,
}

pub struct SlotProfile {
    pub takes: Takes,
    pub is_required: bool,
    pub is_many: bool,
    pub direction: f32,
    /// The name and the description, in lower case.
    pub text: String,
    /// The words of its name, its description and its sample values.
    pub parts: [Part; 3],
    /// The row of the mean of the first two parts.
    pub mean: usize,
    /// The share of each kind of thing, and how near the nearest is.
    pub kinds: Vec<f32>,
    pub nearest_kind: f32,
    pub purposes: Vec<f32>,
    /// The shares of the samples' words that have a capital and a digit, or -1 if there are none.
    pub sample_shape: [f32; 2],
    /// Whether a sample is like "Austin, TX".
    pub has_sample_with_comma: bool,
}

pub struct Part {
    pub rows: Range<usize>,
    pub stems: Vec<String>,
}

/// A name and a description, with the vector of each word.
struct Read<'a> {
    text: Text<'a>,
    vectors: Vec<Vector>,
    name_end: usize,
}

impl Descriptions {
    pub fn new(tool: &Tool<'_>, probes: &Probes, embedder: &Embedder) -> Result<Self> {
        let written = |(name, description): (&str, &str)| {
            format!("{}: {}", spelt_out(name), &description[..description.floor_char_boundary(MAX_BYTES)])
        };
        let own = tool.parameters.iter().map(|it| (it.name, it.description));
        let texts = Vec::from_iter(own.chain([(tool.name, tool.description)]).map(written));
        let states = vectors::states(embedder, &Vec::from_iter(texts.iter().map(String::as_str)))?;
        let mut table = Table { rows: std::array::from_fn(|_| Embeddings::zeros(0, embedder.width)), count: 0 };
        let mut slots = Vec::new();
        let mut topic = 0..0;
        for (place, (typed, states)) in texts.iter().zip(&states).enumerate() {
            let sentence = (tool.read)(typed);
            let text = Text::new(typed, &(0..typed.len()), &sentence, &[]);
            let vectors = text.spans().map(|span| vectors::of_span(typed, states, span, &probes.centre)).collect();
            let read = Read { text, vectors, name_end: typed.find(':').unwrap_or(0) };
            match tool.parameters.get(place) {
                Some(parameter) => slots.push(read.describe(parameter, probes, &mut table)),
                None => topic = table.add(read.content().take(2 * MAX_WORDS).map(|word| &read.vectors[word]), 1),
            }
        }
        Ok(Self { rows: table.rows, topic, slots })
    }
}

impl SlotProfile {
    pub fn is_named(&self, stem: &str) -> bool {
        self.parts[0].stems.iter().any(|own| own == stem)
    }

    /// Whether these words stand in its name or description, and not inside other words.
    pub fn mentions(&self, lower_case: &str) -> bool {
        self.text.match_indices(lower_case).any(|(at, found)| {
            !self.text[..at].ends_with(char::is_alphanumeric)
                && !self.text[at + found.len()..].starts_with(char::is_alphanumeric)
        })
    }
}

impl Read<'_> {
    fn content(&self) -> impl Iterator<Item = usize> {
        (0..self.vectors.len()).filter(|&word| !self.text.words[word].is_function_word)
    }

    /// The words of the name, of the description and of the sample values.
    fn parts(&self) -> [Vec<usize>; 3] {
        let words = &self.text.words;
        let described = self.text.typed[self.name_end..].to_ascii_lowercase();
        let cues = SAMPLE_CUES.iter().filter_map(|cue| Some(self.name_end + described.find(cue)? + cue.len()));
        let samples_start = cues.min().unwrap_or(usize::MAX);
        let in_name = self.text.words_in(&(0..self.name_end));
        let mut name = Vec::from_iter(self.content().take_while(|word| in_name.contains(word)));
        if name.is_empty() {
            name.extend(in_name.clone());
        }
        let is_sample = |&word: &usize| words[word].quote.is_some() || words[word].span.start >= samples_start;
        let (samples, plain) = self.content().filter(|word| !in_name.contains(word)).partition(is_sample);
        [name, plain, samples].map(|part: Vec<usize>| part.into_iter().take(MAX_WORDS).collect())
    }

    fn describe(&self, parameter: &Parameter<'_>, probes: &Probes, table: &mut Table) -> SlotProfile {
        let words = &self.text.words;
        let parts = self.parts();
        let [name, plain, samples] =
            parts.each_ref().map(|part| Vec::from_iter(part.iter().map(|&it| &self.vectors[it])));
        let (by_name, _) = probes.named_by(&name);
        let (by_head, purposes) = probes.named_by(&[&name[..], &plain[..plain.len().min(HEAD_WORDS)]].concat());
        let nearness = Vec::from_iter(by_name.iter().zip(by_head).map(|(name, head)| (name + head) / 2.0));
        let odds = Vec::from_iter(nearness.iter().map(|it| (KIND_SHARPNESS * it).exp()));
        let total: f32 = odds.iter().sum();
        let share = |has: &dyn Fn(usize) -> bool| match samples.len() {
            0 => -1.0,
            count => parts[2].iter().filter(|&&word| has(word)).count() as f32 / count as f32,
        };
        let ends_a_pair = |word: usize| {
            let is_in_quote = words[word].quote.is_some() && words[word].quote == words[word - 1].quote;
            let is_code = self.text.text(word).len() == 2 && words[word - 1].span.len() > 3;
            words[word].gap == Gap::Comma && words[word].is_capitalised && (is_in_quote || is_code)
        };
        let mean = vectors::mean(name.iter().chain(&plain).copied(), probes.centre.len() / crate::embed::WORD_LAYERS);
        SlotProfile {
            takes: parameter.takes,
            is_required: parameter.is_required,
            is_many: parameter.is_many,
            direction: parameter.direction,
            text: self.text.typed.to_lowercase(),
            mean: table.add([&mean].into_iter(), LAYERS).start,
            kinds: odds.iter().map(|odds| odds / total).collect(),
            nearest_kind: highest(&nearness),
            purposes,
            sample_shape: [share(&|word| words[word].is_capitalised), share(&|word| words[word].has_digit)],
            has_sample_with_comma: (1..words.len()).any(ends_a_pair),
            parts: parts.each_ref().map(|part| Part {
                rows: table.add(part.iter().map(|&word| &self.vectors[word]), LAYERS),
                stems: part.iter().map(|&word| stem(self.text.text(word))).collect(),
            }),
        }
    }
}

struct Table {
    rows: [Embeddings; LAYERS],
    count: usize,
}

impl Table {
    /// Adds the first `layers` of each vector, and gives their rows.
    fn add<'a>(&mut self, vectors: impl Iterator<Item = &'a Vector>, layers: usize) -> Range<usize> {
        let first = self.count;
        for vector in vectors {
            self.rows.iter_mut().zip(vector).take(layers).for_each(|(rows, own)| rows.push(own.iter().copied()));
            self.count += 1;
        }
        first..self.count
    }
}

/// `team1` gives "team 1".
fn spelt_out(name: &str) -> String {
    let mut spelt = String::new();
    for character in name_as_words(name).chars() {
        if character.is_numeric() && spelt.ends_with(char::is_alphabetic) {
            spelt.push(' ');
        }
        spelt.push(character);
    }
    spelt
}
