//! What an intent's examples show of how its requests and its values are worded.

use rustc_hash::{FxHashMap, FxHashSet};

use super::replies::ReplyLexicon;
use super::slots::Slot;
use crate::config::{Catalogue, IntentId, ReplyClass};
use crate::text::{Folded, Span, name_as_words, overlaps, words_of};

/// A slot holds names if this share of its marks have capitals.
const NAME_SHARE: f32 = 0.7;
/// A slot holds running text if its marks have this many words on average.
const TEXT_WORDS: usize = 3;
/// Shorter words go without a capital even in a title.
const TITLE_LETTERS: usize = 4;
/// A word is typical of an intent if one example in this many has it.
const TYPICAL: usize = 7;

pub struct Phrasing {
    /// The words of the intent's name.
    pub name: Vec<String>,
    /// The words of its description.
    pub description: Vec<String>,
    /// For each word, how many examples have it.
    counts: FxHashMap<String, usize>,
    examples: usize,
    /// The words that its marked examples have outside their marks.
    carriers: FxHashSet<String>,
    /// By slot.
    pub slots: Vec<Marks>,
}

/// What the marks of one learned slot show.
#[derive(Default)]
pub struct Marks {
    pub style: Style,
    /// Each value as its folded words, also from slots of the same name in other intents.
    pub values: FxHashSet<String>,
    /// The words of those values.
    pub words: FxHashSet<String>,
    /// How many of this intent's marks follow each word.
    pub after: FxHashMap<String, usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Style {
    /// People, places and titles, which have capitals.
    Name,
    /// A few words, or nothing is known.
    #[default]
    Short,
    /// A message or a task, which is taken word for word.
    Text,
}

impl Phrasing {
    pub fn new(id: IntentId, catalogue: &Catalogue, slots: &[Slot], lexicon: &ReplyLexicon) -> Self {
        let intent = &catalogue[id];
        let mut counts: FxHashMap<String, usize> = FxHashMap::default();
        for text in intent.examples.iter().chain(&intent.entry.keywords) {
            FxHashSet::from_iter(words_of(text)).into_iter().for_each(|word| *counts.entry(word).or_default() += 1);
        }
        let mut carriers = FxHashSet::default();
        for example in &intent.marked {
            let is_marked = |span: &Span| example.marks.iter().any(|(_, marked)| overlaps(marked, span));
            let folded = Folded::new(&example.text);
            let outside = folded.words().into_iter().filter(|word| !is_marked(&word.span));
            carriers.extend(outside.map(|word| folded.text[word.folded].to_owned()));
        }
        let marks =
            |slot: &Slot| if slot.is_learned { Marks::new(slot, id, catalogue, lexicon) } else { Marks::default() };
        Self {
            name: words_of(&name_as_words(&intent.name)),
            description: words_of(intent.description.as_deref().unwrap_or_default()),
            counts,
            examples: intent.examples.len(),
            carriers,
            slots: slots.iter().map(marks).collect(),
        }
    }

    /// Whether its name, its description or any example has the folded word.
    pub fn has(&self, word: &str) -> bool {
        self.counts.contains_key(word) || self.name.iter().chain(&self.description).any(|own| own == word)
    }

    pub fn is_typical(&self, word: &str) -> bool {
        self.name.iter().any(|own| own == word) || self.counts.get(word).is_some_and(|it| it * TYPICAL >= self.examples)
    }

    /// Whether the examples have the word around their values, and never in one.
    pub fn is_carrier(&self, word: &str) -> bool {
        self.carriers.contains(word) && !self.slots.iter().any(|marks| marks.words.contains(word))
    }

    /// Of the learned slots' marks that follow the word, the share that are this slot's.
    pub fn share_after(&self, word: &str, slot: usize) -> f32 {
        let count = |marks: &Marks| marks.after.get(word).copied().unwrap_or(0);
        count(&self.slots[slot]) as f32 / self.slots.iter().map(count).sum::<usize>().max(1) as f32
    }
}

impl Marks {
    fn new(slot: &Slot, intent: IntentId, catalogue: &Catalogue, lexicon: &ReplyLexicon) -> Self {
        let mut marks = Self::default();
        let mut texts: Vec<&str> = Vec::new();
        for (id, other) in catalogue.iter().enumerate() {
            for example in &other.marked {
                for (_, span) in example.marks.iter().filter(|(name, _)| *name == slot.name) {
                    texts.push(&example.text[span.clone()]);
                    if id == intent {
                        let before = words_of(&example.text[..span.start]).pop();
                        before.into_iter().for_each(|word| *marks.after.entry(word).or_default() += 1);
                    }
                }
            }
        }
        let values: Vec<Vec<String>> = texts.iter().map(|text| words_of(text)).collect();
        let titles = texts.iter().filter(|text| is_title(text)).count();
        let is_long = !texts.is_empty() && values.iter().map(Vec::len).sum::<usize>() >= TEXT_WORDS * texts.len();
        marks.style = if titles > 0 && titles as f32 >= NAME_SHARE * texts.len() as f32 {
            Style::Name
        } else if is_long || slot.name_words.iter().any(|word| lexicon.has(word, ReplyClass::TextSlot)) {
            Style::Text
        } else {
            Style::Short
        };
        marks.values = values.iter().map(|words| words.join(" ")).collect();
        marks.words = values.into_iter().flatten().collect();
        marks
    }
}

fn is_title(text: &str) -> bool {
    let is_small = |word: &str| word.starts_with(char::is_lowercase) && word.chars().count() >= TITLE_LETTERS;
    text.contains(char::is_uppercase) && !text.split_whitespace().any(is_small)
}
