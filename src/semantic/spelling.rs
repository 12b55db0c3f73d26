//! Mends typos before a text is embedded. To the model "cancle" is three fragments that mean nothing.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::OnceLock;

use rapidfuzz::distance::osa;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::config::Catalogue;
use crate::text::fold;

/// Shorter words are one edit from too many others.
const MIN_LETTERS: usize = 4;
/// Bounds the work. In a longer text the other words carry the meaning.
const MAX_WORDS: usize = 30;

/// What a project's examples say about spelling. Each part is built when a text first needs it.
#[derive(Default)]
pub struct Spelling {
    words: OnceLock<Words>,
    /// The first two words of those examples whose second word is short.
    openings: OnceLock<FxHashSet<String>>,
}

struct Words {
    counts: BTreeMap<String, usize>,
    /// Those that have accents, by the ways to type them without.
    accented: FxHashMap<String, String>,
}

impl Spelling {
    /// `is_word` tells whether the model knows a word whole: "cancer" is no typo for "cancel". The judge reads
    /// a phrase as it was typed, so a mended typo leads at most to the suggestion of a dangerous intent.
    pub fn mend<'a>(&self, text: &'a str, catalogue: &Catalogue, is_word: impl Fn(&str) -> bool) -> Cow<'a, str> {
        if words(text).nth(MAX_WORDS).is_some() {
            return text.into();
        }
        let right = |typed: &str| {
            let known = self.words.get_or_init(|| Words::new(catalogue));
            known.with_accents(typed).or_else(|| known.nearest(typed))
        };
        let mend = |(place, piece): (usize, &'a str)| -> Cow<'a, str> {
            let word = piece.trim_end_matches(|letter| !is_in_word(letter));
            if place == 1 && word.len() == 2 && word.is_ascii() && self.lacks_a_double_letter(text, catalogue) {
                return format!("{word}{}", &piece[1..]).into();
            }
            let is_suspect =
                word.chars().count() >= MIN_LETTERS && word.chars().all(char::is_alphabetic) && !is_word(word);
            match is_suspect.then(|| right(&word.to_lowercase())).flatten() {
                Some(right) => format!("{right}{}", &piece[word.len()..]).into(),
                None => piece.into(),
            }
        };
        text.split_inclusive(|letter| !is_in_word(letter)).enumerate().map(mend).collect::<String>().into()
    }

    /// A dropped double letter makes another word, so only the verb before it shows the slip: "switch of".
    fn lacks_a_double_letter(&self, text: &str, catalogue: &Catalogue) -> bool {
        let is_short = |example: &&str| words(example).nth(1).is_some_and(|second| (2..=3).contains(&second.len()));
        let openings = self.openings.get_or_init(|| examples(catalogue).filter(is_short).map(opening).collect());
        let typed = opening(text);
        let doubled = String::from_iter(typed.chars().chain(typed.chars().next_back()));
        !openings.contains(&typed) && openings.contains(&doubled)
    }
}

impl Words {
    fn new(catalogue: &Catalogue) -> Self {
        let mut as_typed: FxHashMap<&str, usize> = FxHashMap::default();
        examples(catalogue).flat_map(words).for_each(|word| *as_typed.entry(word).or_default() += 1);
        let mut counts = BTreeMap::new();
        as_typed.into_iter().for_each(|(word, count)| *counts.entry(word.to_lowercase()).or_default() += count);
        let accented = counts.keys().filter(|word| !word.is_ascii());
        let accented = accented.flat_map(|word| unaccented(word).map(|plain| (plain, word.clone()))).collect();
        Self { counts, accented }
    }

    fn with_accents(&self, typed: &str) -> Option<&str> {
        self.accented.get(typed).filter(|_| !self.counts.contains_key(typed)).map(String::as_str)
    }

    fn nearest(&self, typed: &str) -> Option<&str> {
        if self.counts.contains_key(typed) {
            return None;
        }
        // A typo seldom hits the first letter.
        let first = typed.chars().next()?.to_string();
        let alike = self.counts.range(first.clone()..).take_while(|(word, _)| word.starts_with(&first));
        let one_edit = osa::Args::default().score_cutoff(1);
        let near = alike.filter(|(word, _)| osa::distance_with_args(word.chars(), typed.chars(), &one_edit).is_some());
        // Dropping, doubling or swapping letters is likelier than hitting a wrong one.
        let has_same_letters =
            |word: &str| word.chars().all(|it| typed.contains(it)) && typed.chars().all(|it| word.contains(it));
        // A short word with another letter is mostly another word: "bake" and "bike".
        let is_short = |word: &str| word.chars().count() == MIN_LETTERS;
        let near = near.filter(|(word, _)| has_same_letters(word) || !(is_short(word) && is_short(typed)));
        near.max_by_key(|&(word, &count)| (has_same_letters(word), word.len(), count)).map(|(word, _)| word.as_str())
    }
}

fn examples(catalogue: &Catalogue) -> impl Iterator<Item = &str> {
    catalogue.iter().flat_map(|intent| &intent.examples).map(String::as_str)
}

/// "Grüße" is typed as "grusse" or as "gruesse".
fn unaccented(word: &str) -> [String; 2] {
    [fold(word), fold(&word.replace('ä', "ae").replace('ö', "oe").replace('ü', "ue"))]
}

fn opening(text: &str) -> String {
    Vec::from_iter(words(text).take(2)).join(" ").to_lowercase()
}

fn is_in_word(letter: char) -> bool {
    letter.is_alphanumeric() || "'’_-".contains(letter)
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter| !is_in_word(letter)).filter(|word| !word.is_empty())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::Project;

    #[test]
    fn an_unknown_word_becomes_the_example_word_that_is_one_edit_away() {
        let intents = "intents: {a: {examples: [Print invoice, batch7, spool, spot, shut off power, żółta tür]}, b: {examples: [shred all], dangerous: true}}";
        let catalogue = Catalogue::new(&Project::from_yaml(intents, "").unwrap());
        let cases = [
            ("pirnt my Invoce!", "print my invoice!"),
            ("spol", "spool"),
            ("paint", "paint"),
            ("spat", "spat"),
            ("shut of power", "shut off power"),
            ("print of it", "print of it"),
            ("batch8", "batch8"),
            ("shrde", "shred"),
            ("and then at last the zolta tuer", "and then at last the żółta tür"),
        ];
        for (typed, expected) in cases {
            assert_eq!(Spelling::default().mend(typed, &catalogue, |word| word == "paint"), expected);
        }
    }
}
