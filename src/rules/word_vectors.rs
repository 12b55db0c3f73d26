//! The vectors stage: a word dictionary, and the actions that a phrase's sum activates.

use rustc_hash::FxHashMap;

use super::hit::BASE;
use super::{Finding, Passage, Phrase};
use crate::config::{Catalogue, Dictionary, IntentId, RulesFile};
use crate::record::Stage;
use crate::text::{Folded, Found, Matcher, MatcherBuilder, Span, Term, contains};

/// Decimal fractions do not add up exactly, and 0.1 + 0.2 must not differ from 0.3.
const SLACK: f64 = 1e-9;

type Words = FxHashMap<Term, Vec<f64>>;

pub struct WordVectors {
    words: Words,
    actions: Vec<(IntentId, Vec<f64>)>,
    tolerance: f64,
}

/// The actions that fired, each with the words that fired it.
#[derive(Default)]
pub struct Fired {
    actions: Vec<(IntentId, Vec<Span>)>,
    known_words: Vec<Span>,
}

impl WordVectors {
    pub(super) fn words(dictionary: &Dictionary, terms: &mut MatcherBuilder) -> Words {
        dictionary.rows.iter().map(|(word, row)| (terms.add(word), row.clone())).collect()
    }

    pub(super) fn new(file: &RulesFile, catalogue: &Catalogue, words: Words, matcher: &Matcher) -> Self {
        let tolerance = file.vectors.as_ref().map_or(0.0, |vectors| vectors.tolerance);
        let mut vectors = Self { words, actions: Vec::new(), tolerance };
        for (name, phrase) in file.vectors.iter().flat_map(|vectors| &vectors.actions) {
            let found = matcher.find(&Folded::new(phrase));
            vectors.actions.push((catalogue.id(name), vectors.sum(&vectors.known(&found))));
        }
        vectors.actions.sort_by_key(|&(intent, _)| intent);
        vectors
    }

    pub fn is_empty(&self) -> bool {
        self.actions.is_empty()
    }

    pub(super) fn opens(&self, term: Term) -> bool {
        self.words.contains_key(&term)
    }

    /// Sums the words within `scope` for which `asks` holds.
    pub fn read(&self, phrase: &Phrase, scope: &Span, asks: impl Fn(&Span) -> bool) -> Fired {
        let known = self.known(phrase.found_in(scope).filter(|found| asks(&found.span)));
        if known.is_empty() {
            return Fired::default();
        }
        let sum = self.sum(&known);
        let fires = |activation: &[f64]| {
            let differences = || sum.iter().zip(activation).map(|(has, needs)| has - needs);
            differences().all(|it| it > -SLACK) && differences().map(f64::abs).sum::<f64>() < self.tolerance - SLACK
        };
        let actions = self.actions.iter().filter(|(_, activation)| fires(activation)).map(|(intent, activation)| {
            let helps = |word: &Found| self.words[&word.term].iter().zip(activation).any(|(a, b)| a * b != 0.0);
            (*intent, known.iter().filter(|word| helps(word)).map(|word| word.span.clone()).collect())
        });
        Fired { actions: actions.collect(), known_words: known.iter().map(|word| word.span.clone()).collect() }
    }

    fn known<'a>(&self, found: impl IntoIterator<Item = &'a Found>) -> Vec<&'a Found> {
        Found::without_overlaps(found.into_iter().filter(|found| self.words.contains_key(&found.term)))
    }

    fn sum(&self, known: &[&Found]) -> Vec<f64> {
        let add = |sum: Vec<f64>, row: Vec<f64>| sum.iter().zip(row).map(|(a, b)| a + b).collect();
        known.iter().map(|word| self.words[&word.term].clone()).reduce(add).unwrap_or_default()
    }
}

impl Fired {
    pub fn search(&self, passage: &Passage<'_>) -> Finding {
        let belongs = |spans: &[Span]| spans.is_empty() || spans.iter().any(|span| contains(&passage.span, span));
        let here = self.actions.iter().filter(|(intent, spans)| (passage.allows)(*intent) && belongs(spans));
        let mut hits: Vec<_> =
            here.map(|(id, spans)| passage.hit(*id, Stage::Vectors, BASE, spans.clone(), &self.known_words)).collect();
        hits.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
        Finding::all(hits)
    }
}
