//! The vectors stage: a word dictionary, and the actions that a phrase's sum activates.

use std::sync::OnceLock;

use rustc_hash::FxHashMap;

use super::hit::{BASE, Finding};
use super::passage::Passage;
use super::stage::{Context, RuleStage, Searcher};
use crate::config::{Catalogue, IntentId, Project};
use crate::record::Stage;
use crate::text::{Folded, Found, Matcher, MatcherBuilder, Span, Term, contains};

/// Decimal fractions do not add up exactly, and 0.1 + 0.2 must not differ from 0.3.
const SLACK: f64 = 1e-9;

pub struct WordVectors {
    words: FxHashMap<Term, Vec<f64>>,
    /// Each action's activation phrase, by intent.
    activations: Vec<(IntentId, String)>,
    /// Their vectors. These need the finished matcher, so they are summed on first use.
    activation_vectors: OnceLock<Vec<(IntentId, Vec<f64>)>>,
    tolerance: f64,
}

/// The actions that fired, each with the words that fired it.
#[derive(Default)]
struct Fired {
    actions: Vec<(IntentId, Vec<Span>)>,
    known_words: Vec<Span>,
}

impl RuleStage for WordVectors {
    fn is_empty(&self) -> bool {
        self.activations.is_empty()
    }

    fn opens_request(&self, term: Term) -> bool {
        self.words.contains_key(&term)
    }

    fn searcher<'a>(&'a self, context: &Context<'a, '_>) -> Searcher<'a> {
        let fired = self.read(context);
        Box::new(move |passage| fired.search(passage))
    }
}

impl WordVectors {
    pub(super) fn new(project: &Project, catalogue: &Catalogue, terms: &mut MatcherBuilder) -> Self {
        let entry = project.rules.vectors.as_ref();
        let actions = entry.iter().flat_map(|entry| &entry.actions);
        let mut activations: Vec<_> = actions.map(|(name, phrase)| (catalogue.id(name), phrase.clone())).collect();
        activations.sort();
        Self {
            words: project.dictionary.rows.iter().map(|(word, row)| (terms.add(word), row.clone())).collect(),
            activations,
            activation_vectors: OnceLock::new(),
            tolerance: entry.map_or(0.0, |entry| entry.tolerance),
        }
    }

    fn activation_vectors(&self, matcher: &Matcher) -> &[(IntentId, Vec<f64>)] {
        let vector = |phrase: &str| self.sum(&self.known(&matcher.find(&Folded::new(phrase))));
        self.activation_vectors
            .get_or_init(|| self.activations.iter().map(|(intent, phrase)| (*intent, vector(phrase))).collect())
    }

    /// Sums the known words that ask for something.
    fn read(&self, context: &Context<'_, '_>) -> Fired {
        let known = self.known(context.phrase.found_in(&context.scope).filter(|found| (context.asks)(&found.span)));
        if known.is_empty() {
            return Fired::default();
        }
        let sum = self.sum(&known);
        let fires = |activation: &[f64]| {
            let differences = || sum.iter().zip(activation).map(|(has, needs)| has - needs);
            differences().all(|it| it > -SLACK) && differences().map(f64::abs).sum::<f64>() < self.tolerance - SLACK
        };
        let actions = self.activation_vectors(context.matcher).iter().filter(|(_, activation)| fires(activation)).map(
            |(intent, activation)| {
                let helps = |word: &Found| self.words[&word.term].iter().zip(activation).any(|(a, b)| a * b != 0.0);
                (*intent, known.iter().filter(|word| helps(word)).map(|word| word.span.clone()).collect())
            },
        );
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
    fn search(&self, passage: &Passage<'_>) -> Finding {
        let belongs = |spans: &[Span]| spans.is_empty() || spans.iter().any(|span| contains(&passage.span, span));
        let here = self.actions.iter().filter(|(intent, spans)| (passage.allows)(*intent) && belongs(spans));
        let mut hits: Vec<_> =
            here.map(|(id, spans)| passage.hit(*id, Stage::Vectors, BASE, spans.clone(), &self.known_words)).collect();
        hits.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
        Finding::all(hits)
    }
}
