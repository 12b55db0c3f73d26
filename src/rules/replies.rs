//! The words of replies, indexed for look-up, and a phrase as they read it.

use std::ops::Range;

use rustc_hash::FxHashMap;

use crate::config::{Catalogue, Class, Preset, ReplyClass, ReplyWords, example};
use crate::language::Sentence;
use crate::packs::Pack;
use crate::text::words_of;

/// No entry is read past this many words.
const LONGEST_ENTRY: usize = 8;

#[derive(Clone, Copy, Default)]
struct Classes(u32);

impl Classes {
    fn has_any(self, classes: &[ReplyClass]) -> bool {
        classes.iter().any(|&class| self.0 & (1 << class as u32) != 0)
    }
}

#[derive(Default)]
pub struct ReplyLexicon {
    /// By an entry's folded words, joined by spaces. An apostrophe counts as a space.
    entries: FxHashMap<String, Classes>,
    /// The entries that have no word, such as emoji.
    symbols: Vec<(String, ReplyClass)>,
}

impl ReplyLexicon {
    /// The project's own examples for the presets `yes`, `no` and `cancel` count too.
    pub fn new(packs: &[Pack], catalogue: &Catalogue) -> Self {
        let mut lexicon = Self::default();
        for words in packs.iter().map(ReplyWords::of) {
            for (class, entries) in words.by_class() {
                entries.iter().for_each(|entry| lexicon.add(class, entry));
            }
        }
        for intent in catalogue.iter() {
            let class = match intent.entry.preset {
                Some(Preset::Yes) => ReplyClass::Yes,
                Some(Preset::No) => ReplyClass::No,
                Some(Preset::Cancel) => ReplyClass::Cancel,
                _ => continue,
            };
            intent.entry.examples.iter().for_each(|written| lexicon.add(class, &example::plain(written)));
        }
        lexicon
    }

    fn add(&mut self, class: ReplyClass, entry: &str) {
        let words = words_of(entry).join(" ");
        if words.is_empty() {
            self.symbols.extend(Some((entry.trim().to_owned(), class)).filter(|(symbol, _)| !symbol.is_empty()));
            return;
        }
        for apostrophe in [" ", ""] {
            self.entries.entry(words.replace('\'', apostrophe)).or_default().0 |= 1 << class as u32;
        }
    }

    /// Whether a folded word is an entry of this class.
    pub fn has(&self, word: &str, class: ReplyClass) -> bool {
        self.entries.get(word).is_some_and(|classes| classes.has_any(&[class]))
    }

    pub fn read<'a>(&self, sentence: &'a Sentence) -> Wording<'a> {
        let symbols = self.symbols.iter().filter(|(symbol, _)| sentence.typed.contains(symbol));
        let symbols = Classes(symbols.fold(0, |bits, (_, class)| bits | 1 << *class as u32));
        let mut wording = Wording { sentence, entries: Vec::new(), symbols };
        while wording.entries.len() < sentence.words.len() {
            let first = wording.entries.len();
            let mut longest = (first..first + 1, Classes::default());
            let mut key = String::new();
            for word in (first..sentence.words.len()).take(LONGEST_ENTRY) {
                if word > first && wording.is_set_off(word) {
                    break;
                }
                key.push_str(sentence.text(word).replace('\'', " ").trim());
                if let Some(&classes) = self.entries.get(&key) {
                    longest = (first..word + 1, classes);
                }
                key.push(' ');
            }
            wording.entries.resize(longest.0.end, longest);
        }
        wording
    }
}

/// A phrase's words, each with the entry that it is a part of.
pub struct Wording<'a> {
    pub sentence: &'a Sentence,
    entries: Vec<(Range<usize>, Classes)>,
    symbols: Classes,
}

impl Wording<'_> {
    pub fn words(&self) -> Range<usize> {
        0..self.entries.len()
    }

    pub fn is(&self, word: usize, classes: &[ReplyClass]) -> bool {
        self.entries.get(word).is_some_and(|(_, own)| own.has_any(classes))
    }

    /// The words of the entry that this word is in, or else the word alone.
    pub fn entry(&self, word: usize) -> Range<usize> {
        self.entries.get(word).map_or(word..word + 1, |(words, _)| words.clone())
    }

    pub fn has(&self, classes: &[ReplyClass]) -> bool {
        self.has_symbol(classes) || self.words().any(|word| self.is(word, classes))
    }

    pub fn has_symbol(&self, classes: &[ReplyClass]) -> bool {
        self.symbols.has_any(classes)
    }

    /// Whether the word answers a question without giving a value, or pads such an answer.
    pub fn is_stock(&self, word: usize) -> bool {
        self.is(word, &ReplyClass::STANCES) || self.is(word, &[ReplyClass::Padding, ReplyClass::Change])
    }

    /// Whether the word could stand around any value.
    pub fn is_frame(&self, word: usize) -> bool {
        use ReplyClass::*;
        self.is_stock(word)
            || self.is(word, &[Addition, Pointer, Repeat, Naming, Frame, TextFrame])
            || !self.sentence.is_content(word)
            || self.sentence.is(word, &[Class::Preposition])
    }

    /// Whether punctuation parts the word from the one before it.
    pub fn is_set_off(&self, word: usize) -> bool {
        self.starts_sentence(word) || self.sentence.gap(word).contains([',', ';', ':', '—', '–', '(', ')'])
    }

    pub fn starts_sentence(&self, word: usize) -> bool {
        if word == 0 || word >= self.sentence.words.len() {
            return true;
        }
        let gap = self.sentence.gap(word);
        let before = self.sentence.text(word - 1);
        let is_initial = before.chars().count() == 1 && before.chars().all(char::is_alphabetic);
        let is_abbreviation =
            is_initial || (self.sentence.is(word - 1, &[Class::Abbreviation]) && !self.is_stock(word - 1));
        // "No.Make it six" lacks its space, and "notes.txt" has none to lack.
        let has_stop = gap.contains('.') && (gap.len() > 1 || self.is_stock(word - 1));
        gap.contains(['!', '?', '¿', '¡', '\n', '…']) || (has_stop && !is_abbreviation)
    }

    /// The words between the punctuation marks on either side of this one.
    pub fn piece(&self, word: usize) -> Range<usize> {
        let start = (0..=word).rfind(|&at| self.is_set_off(at)).unwrap_or(0);
        start..(word + 1..self.entries.len()).find(|&at| self.is_set_off(at)).unwrap_or(self.entries.len())
    }

    pub fn typed(&self, word: usize) -> &str {
        self.sentence.words.get(word).map_or("", |word| &self.sentence.typed[word.span.clone()])
    }
}
