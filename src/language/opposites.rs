//! Which side a text takes between opposites, such as on and off. A model's embeddings barely differ there.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use bytemuck::{Pod, Zeroable};
use indexmap::IndexSet;

use super::classes::Language;
use super::lexicon::Lexicon;
use super::sentence::Sentence;
use crate::config::{Class, WordLists};
use crate::text::fold;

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

/// A contrast has the same bit in every language, so that examples in one serve phrases in another.
pub struct Opposites(Vec<Sides>);

/// The words of one language that take a side.
struct Sides {
    language: Arc<Language>,
    by_word: BTreeMap<String, Polarity>,
    reversing_prefixes: Vec<String>,
}

impl Sides {
    fn new(language: &Arc<Language>, lists: &[WordLists], contrasts: &IndexSet<&String>) -> Self {
        let prefixes = || lists.iter().flat_map(|lists| &lists.reversing_prefixes);
        let mut by_word: BTreeMap<String, Polarity> = BTreeMap::new();
        let mut add = |word: &str, side: Polarity| {
            for form in language.forms.inflections(word) {
                let known = by_word.entry(fold(&form)).or_default();
                *known = known.with(side);
            }
        };
        // The first contrast is that of the reversing prefixes.
        for verb in lists.iter().flat_map(|lists| &lists.reversible_verbs) {
            add(verb, Polarity { these: 1, those: 0 });
            prefixes().for_each(|prefix| add(&format!("{prefix}{verb}"), Polarity { these: 0, those: 1 }));
        }
        for (number, &name) in (1..).zip(contrasts) {
            // Past 64, contrasts share a bit, which only blurs them.
            let bit = 1u64.rotate_left(number);
            for contrast in lists.iter().filter_map(|lists| lists.opposites.get(name)) {
                contrast.these.iter().for_each(|word| add(word, Polarity { these: bit, those: 0 }));
                contrast.those.iter().for_each(|word| add(word, Polarity { these: 0, those: bit }));
            }
        }
        Self { language: language.clone(), by_word, reversing_prefixes: prefixes().map(|it| fold(it)).collect() }
    }
}

impl Opposites {
    pub(super) fn new(lexicon: &Lexicon) -> Self {
        let contrasts = lexicon.lists.iter().flatten().flat_map(|lists| lists.opposites.keys()).collect();
        let languages = lexicon.languages.iter().zip(&lexicon.lists);
        Self(languages.map(|(language, lists)| Sides::new(language, lists, &contrasts)).collect())
    }

    fn of(&self, sentence: &Sentence) -> &Sides {
        self.0.iter().find(|sides| Arc::ptr_eq(&sides.language, &sentence.language)).unwrap_or(&self.0[0])
    }

    /// The verbs that this word would reverse: "delete" for "undelete".
    pub fn reversals<'a>(&'a self, sentence: &'a Sentence, verb: usize) -> impl Iterator<Item = &'a str> {
        let prefixes = self.of(sentence).reversing_prefixes.iter();
        prefixes.filter_map(move |prefix| sentence.text(verb).strip_prefix(prefix.as_str()))
    }

    /// Words of both sides take neither.
    pub fn polarity_of(&self, sentence: &Sentence, words: Range<usize>) -> Polarity {
        let by_word = &self.of(sentence).by_word;
        let side = |word: usize| {
            let side = by_word.get(sentence.language.without_pronoun(sentence.text(word)));
            side.filter(|_| !is_preposition(sentence, word)).copied()
        };
        let Polarity { these, those } = words.filter_map(side).fold(Polarity::default(), Polarity::with);
        Polarity { these: these & !those, those: those & !these }
    }
}

impl Lexicon {
    pub fn polarity(&self, text: &str) -> Polarity {
        let sentence = self.read_plainly(text);
        self.opposites().polarity_of(&sentence, 0..sentence.words.len())
    }
}

/// "On" in "the lamp on the porch", but not in "turn on the lamp" or "lamp on in the hall".
fn is_preposition(sentence: &Sentence, word: usize) -> bool {
    let follows_verb = word > 0 && sentence.is(word - 1, &[Class::Verb]);
    let has_noun = sentence.is(word + 1, &[Class::Determiner, Class::Object]) || sentence.is_content(word + 1);
    let is_prefix = sentence.language.forms.separable_prefix(sentence.text(word)).is_some();
    has_noun
        && (is_prefix && !sentence.follows_pause(word + 1)
            || sentence.is(word, &[Class::Subordinator]) && !follows_verb)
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
        let opposites = Lexicon::english();
        for (first, second, distance) in cases {
            assert_eq!(opposites.polarity(first).squared_distance(opposites.polarity(second)), distance, "{first}");
        }
    }

    #[test]
    fn a_text_is_opposed_only_where_no_example_agrees() {
        let opposites = Lexicon::english();
        let share = |text: &str, examples: [&str; 4]| {
            opposites.polarity(text).opposed_share(&examples.map(|it| opposites.polarity(it)))
        };
        assert_eq!(share("tap off", ["tap on", "start it", "water", "open it"]), 0.5);
        assert_eq!(share("tap off", ["tap on", "start it", "water", "stop it"]), 0.0);
    }
}
