//! Names a group by the words that set it apart from the other phrases.

use indexmap::IndexMap;
use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::config::name_fault;
use crate::detect::Detector;
use crate::text::fold;
use crate::workbench::labels;

/// Enough phrases to tell how common a word is, in a group or among all.
const SAMPLE: usize = 5000;
/// A word that fewer of a group's phrases have does not describe it.
const LEAST_SHARE: f64 = 0.25;
/// A further word joins the name if it scores this share of the first one.
const FURTHER_WORD: f64 = 0.25;
/// Keeps a word that occurs nowhere else from winning on one or two phrases.
const SMOOTHING: f64 = 0.02;

pub struct Namer<'a> {
    detector: &'a Detector,
    stemmer: Stemmer,
    /// By stem, the share of all the phrases that have it.
    usual: FxHashMap<String, f64>,
    /// The names in use, in the form that `labels::loose` gives.
    taken: FxHashSet<String>,
}

/// One stem in a group's phrases.
#[derive(Default)]
struct Usage {
    /// For each phrase that has it, its number and the word's place.
    places: IndexMap<usize, usize>,
    spellings: IndexMap<String, usize>,
}

impl<'a> Namer<'a> {
    pub fn new<'b>(detector: &'a Detector, phrases: impl Iterator<Item = &'b str>) -> Self {
        let stemmer = Stemmer::create(detector.project().rules.settings.stemmer().unwrap_or(Algorithm::English));
        let taken = detector.catalogue().names().map(labels::loose).collect();
        let mut namer = Self { detector, stemmer, usual: FxHashMap::default(), taken };
        let sample: Vec<&str> = phrases.take(SAMPLE).collect();
        let usages = namer.usages(&sample).into_iter();
        namer.usual = usages.map(|(stem, usage)| (stem, usage.places.len() as f64 / sample.len() as f64)).collect();
        namer
    }

    /// Never the same name twice, nor one that the project has.
    pub fn name(&mut self, phrases: &[String]) -> String {
        let sample: Vec<&str> = phrases.iter().take(SAMPLE).map(String::as_str).collect();
        let usages = self.usages(&sample);
        let score = |stem: &String, usage: &Usage| {
            let share = usage.places.len() as f64 / sample.len() as f64;
            share * (share / (self.usual.get(stem).unwrap_or(&0.0) + SMOOTHING)).ln_1p()
        };
        let mut ranked: Vec<(f64, &Usage)> = usages.iter().map(|(stem, usage)| (score(stem, usage), usage)).collect();
        ranked.retain(|(_, usage)| usage.places.len() as f64 >= LEAST_SHARE * sample.len() as f64);
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        // Words that never meet in a phrase are two ways to say one thing.
        let best = ranked.first().copied();
        ranked.retain(|(_, usage)| best.is_some_and(|(_, best)| 2 * usage.shared(best).count() >= usage.places.len()));
        let words = ranked.iter().take(2).filter(|(score, _)| *score >= FURTHER_WORD * ranked[0].0).count();
        let joined = |words: usize| joined(ranked.iter().take(words).map(|(_, usage)| *usage).collect());
        let numbered = (2..).map(|number| format!("{}_{number}", joined(words)));
        let is_free = |name: &String| {
            name_fault(name).is_none() && !labels::means_no_intent(name) && !self.taken.contains(&labels::loose(name))
        };
        let name = (words..=3).map(joined).chain(numbered).find(is_free).unwrap_or_default();
        self.taken.insert(labels::loose(&name));
        name
    }

    /// By stem. Words with a digit are values, and no part of a name.
    fn usages(&self, phrases: &[&str]) -> IndexMap<String, Usage> {
        let mut usages: IndexMap<String, Usage> = IndexMap::new();
        for (number, text) in phrases.iter().enumerate() {
            let phrase = self.detector.rulebook().scan(text);
            for place in phrase.content_words(&(0..text.len())) {
                let word = text[phrase.sentence.words[place].span.clone()].to_lowercase();
                if word.len() > 1 && word.chars().all(char::is_alphabetic) {
                    let usage = usages.entry(self.stemmer.stem(&fold(&word)).into_owned()).or_default();
                    usage.places.entry(number).or_insert(place);
                    *usage.spellings.entry(word).or_default() += 1;
                }
            }
        }
        usages
    }
}

impl Usage {
    /// The two words' places in each phrase that has both.
    fn shared<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = (usize, usize)> {
        self.places.iter().filter_map(|(phrase, &own)| Some((own, *other.places.get(phrase)?)))
    }
}

/// The words in their commonest spelling, and in the order in which they stand to the first of them.
fn joined(mut words: Vec<&Usage>) -> String {
    let Some(&first) = words.first() else { return "group".to_owned() };
    words.sort_by_key(|usage| {
        let mut offsets: Vec<isize> = usage.shared(first).map(|(own, other)| own as isize - other as isize).collect();
        offsets.sort_unstable();
        offsets.get(offsets.len() / 2).copied()
    });
    let commonest =
        |usage: &Usage| usage.spellings.iter().rev().max_by_key(|&(_, count)| count).map(|(word, _)| word.clone());
    words.into_iter().filter_map(commonest).collect::<Vec<_>>().join("_")
}
