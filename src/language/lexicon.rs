//! The word lists, indexed for look-up.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use crate::config::{Class, WordLists};
use crate::files::TextFile;
use crate::text::Folded;
use crate::yaml::Document;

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

/// The built-in English word lists, with a project's additions.
#[derive(Clone, Default)]
pub struct Language {
    /// By an entry's folded words, joined by spaces.
    entries: FxHashMap<String, Classes>,
}

pub(super) static ENGLISH_LISTS: LazyLock<WordLists> = LazyLock::new(|| english(&mut Vec::new()));
static ENGLISH: LazyLock<Language> = LazyLock::new(|| Language::default().with(&ENGLISH_LISTS));

pub(super) fn english(problems: &mut Vec<crate::Problem>) -> WordLists {
    let document = Document::parse(TextFile::new("english.yaml", include_str!("english.yaml")), problems);
    document.map(|document| document.decode(problems)).unwrap_or_default()
}

/// The built-in ones, then the project's.
pub fn respellings(additions: &WordLists) -> impl Iterator<Item = (&String, &String)> {
    ENGLISH_LISTS.respellings.iter().chain(&additions.respellings)
}

impl Language {
    pub fn new(additions: &WordLists) -> Self {
        ENGLISH.clone().with(additions)
    }

    fn with(mut self, lists: &WordLists) -> Self {
        for (class, entries) in lists.by_class() {
            for entry in entries {
                self.add(class, entry);
                if class == Class::Aspect {
                    self.add(class, &super::inflection::plural(entry));
                }
                if entry.contains("n't") {
                    self.add(class, &entry.replace("n't", "nt"));
                }
            }
        }
        self
    }

    fn add(&mut self, class: Class, entry: &str) {
        let folded = Folded::new(entry);
        let mut key = String::new();
        for word in folded.words() {
            if !key.is_empty() {
                self.entries.entry(key.clone()).or_default().is_unfinished = true;
                key.push(' ');
            }
            key.push_str(&folded.text[word.folded]);
        }
        self.entries.entry(key).or_default().bits |= 1 << class as u32;
    }

    /// The classes of the first word, of the first two, and so on while an entry may still match.
    pub(super) fn classes<'a>(&self, words: impl Iterator<Item = &'a str>) -> Vec<Classes> {
        let mut key = String::new();
        let mut found = Vec::new();
        for word in words {
            key.push_str(word);
            let Some(&classes) = self.entries.get(&key) else { break };
            found.push(classes);
            if !classes.is_unfinished {
                break;
            }
            key.push(' ');
        }
        found
    }
}
