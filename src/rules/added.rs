//! Values that a request adds to a slot's list, such as this user's contacts.

use std::collections::BTreeMap;

use rapidfuzz::distance::osa;
use rustc_hash::FxHashMap;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use super::phrase::Phrase;
use super::slots::{SlotValue, may_be_mistyped, typos};
use crate::text::{Span, fold, overlaps, words_of};

/// The most words of one value. Bounds the work for each word of a phrase.
const MAX_WORDS: usize = 12;

/// For each slot, the names of its added values with the words for each.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(from = "Option<BTreeMap<String, GivenValues>>")]
pub struct AddedValues(pub BTreeMap<String, BTreeMap<String, Vec<String>>>);

/// One slot's values: their names, or each name with the words that stand for it.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "`values` gives each slot a list of names, or a map from names to lists of words")]
enum GivenValues {
    Names(Vec<String>),
    WithWords(BTreeMap<String, Vec<String>>),
}

impl From<Option<BTreeMap<String, GivenValues>>> for AddedValues {
    fn from(slots: Option<BTreeMap<String, GivenValues>>) -> Self {
        let with_words = |(slot, given)| match given {
            GivenValues::Names(names) => (slot, names.into_iter().map(|name| (name, Vec::new())).collect()),
            GivenValues::WithWords(values) => (slot, values),
        };
        Self(slots.into_iter().flatten().map(with_words).collect())
    }
}

impl AddedValues {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many names and words it holds.
    pub fn count(&self) -> usize {
        self.0.values().flat_map(BTreeMap::values).map(|words| words.len().max(1)).sum()
    }

    /// Only the values that the text could name. A log needs no more, and should not hold a whole address book.
    pub fn named_in(&self, text: &str) -> Self {
        if self.is_empty() {
            return Self::default();
        }
        let typed = std::collections::BTreeSet::from_iter(words_of(text).into_iter().map(|it| owner(&it).to_owned()));
        let is_near = |word: &String| {
            let one_edit = osa::Args::default().score_cutoff(1);
            let initial = String::from_iter(word.chars().next());
            let mut alike = typed.range(initial.clone()..).take_while(|it| it.starts_with(&initial));
            typed.contains(owner(word))
                || alike.any(|it| osa::distance_with_args(word.chars(), it.chars(), &one_edit).is_some())
        };
        let mut kept = self.clone();
        for values in kept.0.values_mut() {
            values.retain(|name, words| keywords(name, words).iter().any(|it| words_of(it).iter().any(is_near)));
        }
        kept.0.retain(|_, values| !values.is_empty());
        kept
    }

    /// The values of the slot with this name and place that stand within `span`.
    pub(super) fn find(&self, (slot, name): (usize, &str), phrase: &Phrase, span: &Span) -> Vec<SlotValue> {
        let Some(values) = self.0.get(name) else { return Vec::new() };
        let all = || values.iter().flat_map(|(name, words)| keywords(name, words).iter().map(move |it| (it, name)));
        // Words that two values share name neither.
        let mut by_words: FxHashMap<Vec<String>, Option<&String>> = FxHashMap::default();
        for (keyword, name) in all() {
            by_words
                .entry(words_of(keyword))
                .and_modify(|it| *it = it.filter(|known| *known == name))
                .or_insert(Some(name));
        }
        let longest = by_words.keys().map(Vec::len).max().unwrap_or(0).min(MAX_WORDS);
        let sentence = &phrase.sentence;
        let places = sentence.words_in(span);
        let mut typed: Vec<String> = places.clone().map(|word| sentence.text(word).to_owned()).collect();
        let mut found: Vec<(Span, Option<&String>)> = Vec::new();
        let mut first = 0;
        while first < typed.len() {
            let known = (first + 1..=typed.len().min(first + longest)).rev().find_map(|end| {
                let exact = by_words.get(&typed[first..end]);
                // "Call Bo's phone".
                let bare = owner(&typed[end - 1]).to_owned();
                let last = std::mem::replace(&mut typed[end - 1], bare);
                let name = exact.or(by_words.get(&typed[first..end]));
                typed[end - 1] = last;
                Some((end, *name?))
            });
            found.extend(known.map(|(end, name)| (sentence.span(places.start + first..places.start + end), name)));
            first = known.map_or(first + 1, |(end, _)| end);
        }
        let spellings: Vec<(String, String)> =
            all().filter(|(keyword, _)| may_be_mistyped(keyword)).map(|(it, name)| (fold(it), name.clone())).collect();
        let mistyped =
            typos(&spellings, slot, phrase, span).filter(|it| !found.iter().any(|(own, _)| overlaps(own, &it.span)));
        let exact =
            found.iter().filter_map(|(span, name)| Some(SlotValue::new(slot, span.clone(), (*name)?.as_str().into())));
        exact.chain(mistyped).collect()
    }
}

/// A value with no words is its own.
fn keywords<'a>(name: &'a String, words: &'a [String]) -> &'a [String] {
    if words.is_empty() { std::slice::from_ref(name) } else { words }
}

/// The word without a possessive ending.
fn owner(word: &str) -> &str {
    word.strip_suffix("'s").unwrap_or(word)
}
