//! Which side a text takes between opposites, such as on and off. A model's embeddings barely differ there.

use std::collections::BTreeMap;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};

use super::inflection::inflections;
use super::lexicon::{ENGLISH_LISTS, Language};

use super::sentence::Sentence;
use crate::config::{Class, WordLists};
use crate::text::{Folded, fold};

/// A bit for each contrast on which a text takes the one side, and for each on which it takes the other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Pod, Zeroable)]
#[repr(C)]
pub struct Polarity {
    these: u64,
    those: u64,
}

impl Polarity {
    /// Each contrast adds 1 if only one text takes a side, and 4 if they take opposite sides.
    #[inline]
    pub fn squared_distance(self, other: Self) -> u32 {
        let one_sided = (self.these | self.those) ^ (other.these | other.those);
        one_sided.count_ones() + 4 * ((self.these & other.those) | (self.those & other.these)).count_ones()
    }

    /// The largest share of `texts` that oppose this one, on a contrast where none agrees with it.
    pub fn opposed_share(self, texts: &[Self]) -> f32 {
        let agreed = texts.iter().fold(0, |bits, text| bits | (self.these & text.these) | (self.those & text.those));
        let disputed = (self.these | self.those) & !agreed;
        if disputed == 0 {
            return 0.0;
        }
        let contrasts = (0..u64::BITS).map(|contrast| 1 << contrast).filter(|bit| disputed & bit != 0);
        let opposing = contrasts.map(|bit| texts.iter().filter(|text| (text.these | text.those) & bit != 0).count());
        opposing.max().unwrap_or(0) as f32 / texts.len() as f32
    }

    pub fn takes_a_side(self) -> bool {
        self != Self::default()
    }

    fn with(self, other: Self) -> Self {
        Self { these: self.these | other.these, those: self.those | other.those }
    }
}

pub struct Opposites {
    pub language: Arc<Language>,
    by_word: BTreeMap<String, Polarity>,
    reversing_prefixes: Vec<String>,
}

impl Opposites {
    pub fn new(additions: &WordLists) -> Self {
        let lists = [&*ENGLISH_LISTS, additions];
        let mut by_word: BTreeMap<String, Polarity> = BTreeMap::new();
        let mut add = |word: &str, side: Polarity| {
            for form in inflections(&fold(word)) {
                let known = by_word.entry(form).or_default();
                *known = known.with(side);
            }
        };
        // The first contrast is that of the reversing prefixes.
        for verb in lists.iter().flat_map(|lists| &lists.reversible_verbs) {
            add(verb, Polarity { these: 1, those: 0 });
            for prefix in lists.iter().flat_map(|lists| &lists.reversing_prefixes) {
                add(&format!("{prefix}{verb}"), Polarity { these: 0, those: 1 });
            }
        }
        let names: indexmap::IndexSet<&String> = lists.iter().flat_map(|lists| lists.opposites.keys()).collect();
        for (number, name) in (1..).zip(names) {
            // Past 64, contrasts share a bit, which only blurs them.
            let bit = 1u64.rotate_left(number);
            for contrast in lists.iter().filter_map(|lists| lists.opposites.get(name)) {
                contrast.these.iter().for_each(|word| add(word, Polarity { these: bit, those: 0 }));
                contrast.those.iter().for_each(|word| add(word, Polarity { these: 0, those: bit }));
            }
        }
        let reversing_prefixes = lists.iter().flat_map(|lists| &lists.reversing_prefixes).map(|it| fold(it)).collect();
        Self { reversing_prefixes, language: Arc::new(Language::new(additions)), by_word }
    }

    /// The verbs that this one would reverse: "delete" for "undelete".
    pub fn reversals<'a>(&'a self, verb: &'a str) -> impl Iterator<Item = &'a str> {
        self.reversing_prefixes.iter().filter_map(|prefix| verb.strip_prefix(prefix.as_str()))
    }

    /// A text with words of both sides takes neither.
    pub fn polarity(&self, text: &str) -> Polarity {
        let sentence = Sentence::new(&self.language, text, Folded::new(text), &|_| false);
        self.polarity_of(&sentence, 0..sentence.words.len())
    }

    pub fn polarity_of(&self, sentence: &Sentence, words: std::ops::Range<usize>) -> Polarity {
        let words = words.filter(|&word| !is_preposition(sentence, word));
        let sides = words.filter_map(|word| self.by_word.get(sentence.text(word)).copied());
        let Polarity { these, those } = sides.fold(Polarity::default(), Polarity::with);
        Polarity { these: these & !those, those: those & !these }
    }
}

/// "On" in "the lamp on the porch", but not in "turn on the lamp" or "lamp on in the hall".
fn is_preposition(sentence: &Sentence, word: usize) -> bool {
    let follows_verb = word > 0 && sentence.is(word - 1, &[Class::Verb]);
    let has_noun = sentence.is(word + 1, &[Class::Determiner, Class::Object]) || sentence.is_content(word + 1);
    sentence.is(word, &[Class::Subordinator]) && has_noun && !follows_verb
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn texts_are_as_far_apart_as_their_sides() {
        let cases = [
            ("turn on the tap", "tap off", 4),
            ("tap on in the yard", "stopping the tap", 4),
            ("stop the tap on the left", "tap off", 0),
            ("mute it", "Unmuted", 4),
            ("raise it", "move it", 1),
            ("start or stop", "hello", 0),
        ];
        let opposites = Opposites::new(&WordLists::default());
        for (first, second, distance) in cases {
            assert_eq!(opposites.polarity(first).squared_distance(opposites.polarity(second)), distance, "{first}");
        }
    }

    #[test]
    fn a_text_is_opposed_only_where_no_example_agrees() {
        let opposites = Opposites::new(&WordLists::default());
        let share = |text: &str, examples: [&str; 4]| {
            opposites.polarity(text).opposed_share(&examples.map(|it| opposites.polarity(it)))
        };
        assert_eq!(share("tap off", ["tap on", "start it", "water", "open it"]), 0.5);
        assert_eq!(share("tap off", ["tap on", "start it", "water", "stop it"]), 0.0);
    }
}
