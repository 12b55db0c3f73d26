//! One language's word lists, indexed for look-up.

use rustc_hash::FxHashMap;

use super::forms::Forms;
use crate::config::{Class, WordForms, WordLists, WordOrder};
use crate::text::{Folded, Word, fold};

/// The lists whose entries are verbs, and so count in each form that their language gives a command.
const VERBS: [Class; 14] = {
    use Class::*;
    [
        Verb, Switching, Undoing, Making, Informing, LightVerb, Separating, RelayVerb, TextVerb, Lookup, Ending,
        Urging, Stopper, Avoider,
    ]
};

#[derive(Clone, Copy, Default)]
pub(super) struct Classes {
    bits: u128,
    /// Whether a longer entry starts with these words.
    is_unfinished: bool,
}

impl Classes {
    pub fn is_empty(self) -> bool {
        self.bits == 0
    }

    pub fn only(self, class: Class) -> Self {
        Self { bits: self.bits & (1 << class as u32), ..self }
    }

    pub fn has_any(self, classes: &[Class]) -> bool {
        classes.iter().any(|&class| self.bits & (1 << class as u32) != 0)
    }
}

/// A language's word lists, with a project's additions.
#[derive(Default)]
pub struct Language {
    /// By an entry's folded words, joined by spaces.
    entries: FxHashMap<String, Classes>,
    /// By a folded command, the listed verb that it is a form of.
    infinitives: FxHashMap<String, String>,
    /// By stem, the stems that stand for it.
    synonyms: FxHashMap<String, Vec<String>>,
    pub(super) forms: Forms,
    pub(super) order: WordOrder,
}

impl Language {
    pub(super) fn of(all: &[&WordLists]) -> Self {
        let mut forms = WordForms::default();
        all.iter().for_each(|lists| forms.extend(lists.word_forms.clone()));
        let order = WordOrder {
            verb_last: all.iter().any(|lists| lists.word_order.verb_last),
            noun_first: all.iter().any(|lists| lists.word_order.noun_first),
        };
        let mut language = Self { forms: Forms::new(forms), order, ..Self::default() };
        for (class, entries) in all.iter().flat_map(|lists| lists.by_class()) {
            entries.iter().for_each(|entry| language.add_in_every_form(class, entry));
        }
        for group in all.iter().flat_map(|lists| &lists.synonyms) {
            let stems: Vec<String> = group.iter().map(|entry| language.stems(entry)).collect();
            stems.iter().for_each(|stem| language.synonyms.entry(stem.clone()).or_default().extend(stems.clone()));
        }
        language
    }

    fn add_in_every_form(&mut self, class: Class, entry: &str) {
        let listed = &self.forms.listed;
        let mut forms = if VERBS.contains(&class) { self.forms.commands(entry) } else { Vec::new() };
        let first_word = |entry: &str| fold(entry.split(' ').next().unwrap_or_default());
        self.infinitives.extend(forms.iter().map(|form| (first_word(form), first_word(entry))));
        if class == Class::Aspect {
            forms.extend(listed.plural_endings.iter().map(|ending| format!("{entry}{ending}")));
        }
        forms.extend(Vec::from_iter(
            forms.iter().map(String::as_str).chain([entry]).filter_map(|it| self.forms.respelt(it)),
        ));
        forms.iter().map(String::as_str).chain([entry]).for_each(|form| self.add(class, form));
    }

    fn add(&mut self, class: Class, entry: &str) {
        let folded = Folded::new(entry);
        let mut key = String::new();
        for word in self.words(&folded) {
            if !key.is_empty() {
                self.entries.entry(key.clone()).or_default().is_unfinished = true;
                key.push(' ');
            }
            key.push_str(&folded.text[word.folded]);
        }
        self.entries.entry(key).or_default().bits |= 1 << class as u32;
    }

    /// The words of a text. "L'eau" is two.
    pub(super) fn words(&self, folded: &Folded) -> Vec<Word> {
        let elisions = &self.forms.listed.elisions;
        if elisions.is_empty() {
            return folded.words();
        }
        let mut words = Vec::new();
        for mut word in folded.words() {
            let whole = |range: std::ops::Range<usize>| Word { span: folded.span(range.clone()), folded: range };
            let text = &folded.text[word.folded.clone()];
            if let Some((short, _)) = text.split_once('\'').filter(|(short, _)| elisions.iter().any(|it| it == short)) {
                let end = word.folded.start + short.len();
                words.push(whole(word.folded.start..end));
                word = whole(end + 1..word.folded.end);
            }
            words.push(word);
        }
        words
    }

    /// The classes of the first word, of the first two, and so on while an entry may still match.
    pub(super) fn classes<'a>(&self, words: impl Iterator<Item = &'a str>) -> Vec<Classes> {
        let mut key = String::new();
        let mut found = Vec::new();
        for word in words {
            key.push_str(if found.is_empty() { self.without_pronoun(word) } else { word });
            let Some(&classes) = self.entries.get(&key) else { break };
            found.push(classes);
            if !classes.is_unfinished {
                break;
            }
            key.push(' ');
        }
        found
    }

    /// The listed verb in "bloquéala". Any other word stays as it is.
    pub(super) fn without_pronoun<'a>(&'a self, word: &'a str) -> &'a str {
        let is_verb = |verb: &&str| self.entries.get(*verb).is_some_and(|classes| classes.has_any(&VERBS));
        self.forms.without_pronoun(word).find(is_verb).filter(|_| !self.entries.contains_key(word)).unwrap_or(word)
    }

    /// Of a folded word.
    pub fn stem(&self, word: &str) -> String {
        let word = self.without_pronoun(word);
        self.forms.stem(self.infinitives.get(word).map_or(word, String::as_str))
    }

    /// Whether a verb negator before this command only makes a statement, as in "no enciende".
    pub(super) fn states_when_negated(&self, word: &str) -> bool {
        self.infinitives.get(word).is_some_and(|verb| {
            let mut fitting = self.forms.listed.statement_endings.iter().filter(|(ending, _)| verb.ends_with(*ending));
            fitting.any(|(_, endings)| endings.iter().any(|ending| word.ends_with(ending)))
        })
    }

    /// The classes of a folded word by itself, or of the elided word that it starts with.
    pub(super) fn classes_of(&self, word: &str) -> Classes {
        let elided = word.split_once('\'').map(|(short, _)| short);
        let word = elided.filter(|short| self.forms.listed.elisions.iter().any(|it| it == short)).unwrap_or(word);
        self.entries.get(self.without_pronoun(word)).copied().unwrap_or_default()
    }

    /// The stem of each word of an entry, joined by spaces.
    pub(super) fn stems(&self, entry: &str) -> String {
        Vec::from_iter(fold(entry).split(' ').map(|word| self.stem(word))).join(" ")
    }

    /// The stems that stand for this one.
    pub fn synonyms(&self, stem: &str) -> &[String] {
        self.synonyms.get(stem).map_or(&[], Vec::as_slice)
    }
}
