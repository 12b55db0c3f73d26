//! Draws catalogues of many shapes from data sets, each with the traffic that it might meet.

use std::collections::BTreeMap;

use fastrand::Rng;
use rustc_hash::FxHashMap;

use crate::embed::{Embedding, dot, normalised};

const MAX_ROWS: usize = 1200;
const PHRASES_IN_SCOPE: usize = 120;
const PHRASES_OUT_OF_SCOPE: usize = 40;
/// The share of catalogues that get `out_of_scope` examples.
const WITH_OUT_OF_SCOPE: f64 = 0.3;

#[derive(Default)]
pub struct DataSet {
    pub intents: BTreeMap<String, Intent>,
    /// Phrases of no intent.
    pub unrelated: Vec<String>,
    /// A project's own `out_of_scope` examples.
    pub out_of_scope: Vec<String>,
}

#[derive(Default)]
pub struct Intent {
    pub examples: Vec<String>,
    pub phrases: Vec<String>,
}

impl DataSet {
    pub(super) fn texts(&self) -> impl Iterator<Item = &str> {
        let of_intents = self.intents.values().flat_map(|intent| intent.examples.iter().chain(&intent.phrases));
        of_intents.chain(&self.unrelated).chain(&self.out_of_scope).map(String::as_str)
    }

    /// A project as its author wrote it, with its own traffic.
    pub(super) fn whole(&self) -> Draw<'_> {
        let in_scope = self.intents.values().enumerate();
        let in_scope =
            in_scope.flat_map(|(number, intent)| intent.phrases.iter().map(move |text| (text, Some(number))));
        let weight = (in_scope.clone().count().max(1) as f64).recip();
        let phrases = in_scope.chain(self.unrelated.iter().map(|text| (text, None)));
        let examples =
            self.intents.iter().map(|(name, it)| (name.clone(), it.examples.iter().map(String::as_str).collect()));
        Draw {
            intents: examples.collect(),
            out_of_scope: self.out_of_scope.iter().map(String::as_str).collect(),
            phrases: phrases.map(|(text, intent)| Phrase { text, intent, weight }).collect(),
        }
    }

    fn has_only_descriptions(&self) -> bool {
        self.intents.values().all(|intent| intent.examples.len() == 1)
    }
}

pub struct Draw<'a> {
    pub intents: BTreeMap<String, Vec<&'a str>>,
    pub out_of_scope: Vec<&'a str>,
    pub phrases: Vec<Phrase<'a>>,
}

pub struct Phrase<'a> {
    pub text: &'a str,
    /// Its place among the draw's intents.
    pub intent: Option<usize>,
    pub weight: f64,
}

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// Any intents of the set.
    Mixed,
    /// Two thirds of a topic. Users will also ask for the other third.
    Topic,
    /// A few routes, each made of several intents that are alike.
    Routes,
}

pub struct Drawer<'a> {
    sets: &'a [DataSet],
    /// For each set, the mean embedding of each intent.
    centroids: Vec<Vec<Vec<f32>>>,
    random: Rng,
}

impl<'a> Drawer<'a> {
    pub fn new(sets: &'a [DataSet], embeddings: &FxHashMap<&str, Embedding>) -> Self {
        let centroid = |intent: &Intent| {
            let vectors = intent.examples.iter().map(|text| embeddings[text.as_str()].sentence.clone());
            normalised(
                vectors.reduce(|sum, next| sum.iter().zip(next).map(|(a, b)| a + b).collect()).unwrap_or_default(),
            )
        };
        let centroids = sets.iter().map(|set| set.intents.values().map(centroid).collect()).collect();
        Self { sets, centroids, random: Rng::with_seed(1) }
    }

    pub fn draw(&mut self) -> Draw<'a> {
        let number = self.pick_set();
        let set = &self.sets[number];
        let kinds = [Kind::Mixed, Kind::Mixed, Kind::Topic, Kind::Topic, Kind::Routes];
        let kind = if set.has_only_descriptions() { Kind::Mixed } else { kinds[self.random.usize(..kinds.len())] };
        let (groups, left_out) = self.groups(number, kind);
        let all: Vec<(&String, &Intent)> = set.intents.iter().collect();
        let examples_of =
            |group: &[usize]| group.iter().flat_map(|&it| &all[it].1.examples).map(String::as_str).collect();
        let phrases_of = |group: &[usize]| -> Vec<&'a str> {
            group.iter().flat_map(|&it| &all[it].1.phrases).map(String::as_str).collect()
        };

        let fewest = if kind == Kind::Routes { 5 } else { 2 };
        let examples_each = self.spread(fewest, 32).min(MAX_ROWS / groups.len()).max(1);
        let by_name: BTreeMap<&String, &Vec<usize>> = groups.iter().map(|group| (all[group[0]].0, group)).collect();
        let intents = by_name
            .iter()
            .map(|(&name, group)| (name.clone(), self.sample(examples_of(group), examples_each)))
            .collect();
        let listed = if self.random.f64() < WITH_OUT_OF_SCOPE { self.random.usize(2..25) } else { 0 };
        let out_of_scope = self.sample(examples_of(&left_out), listed);

        let in_scope = by_name
            .values()
            .enumerate()
            .flat_map(|(intent, group)| phrases_of(group).into_iter().map(move |it| (it, Some(intent))));
        let neighbouring = phrases_of(&left_out).into_iter().map(|text| (text, None));
        let unrelated = self.sets.iter().flat_map(|set| &set.unrelated).map(|text| (text.as_str(), None));

        let [neighbouring_weight, unrelated_weight] = traffic(set, kind, groups.len());
        let parts = [
            (self.sample(in_scope.collect(), PHRASES_IN_SCOPE), 1.0),
            (self.sample(neighbouring.collect(), PHRASES_OUT_OF_SCOPE), neighbouring_weight),
            (self.sample(unrelated.collect(), PHRASES_OUT_OF_SCOPE), unrelated_weight),
        ];
        let mut phrases = Vec::new();
        for (part, weight) in parts {
            let weight = weight / part.len() as f64;
            phrases.extend(part.into_iter().map(|(text, intent)| Phrase { text, intent, weight }));
        }
        Draw { intents, out_of_scope, phrases }
    }

    /// A set is drawn in proportion to its examples, and at least one time in ten.
    fn pick_set(&mut self) -> usize {
        let size = |set: &DataSet| set.intents.values().map(|intent| intent.examples.len()).sum::<usize>();
        let least = self.sets.iter().map(size).sum::<usize>() / 8;
        let tickets =
            self.sets.iter().enumerate().flat_map(|(number, set)| std::iter::repeat_n(number, size(set).max(least)));
        self.random.choice(tickets.collect::<Vec<_>>()).unwrap_or(0)
    }

    /// The set's intents that make up each drawn intent, and those left out, whose phrases are out of scope.
    fn groups(&mut self, set: usize, kind: Kind) -> (Vec<Vec<usize>>, Vec<usize>) {
        let count = self.centroids[set].len();
        let mut free: Vec<usize> = (0..count).collect();
        self.random.shuffle(&mut free);
        if kind == Kind::Routes {
            let routes = self.random.usize(2..=8).min(count);
            let size = self.random.usize(1..=(count / routes).min(25));
            let route = |_| {
                self.random.shuffle(&mut free);
                self.sort_by_likeness(set, &mut free);
                free.drain(..size).collect()
            };
            return ((0..routes).map(route).collect(), free);
        }
        let size = self.spread(1, if kind == Kind::Topic { count.min(25) } else { count });
        if kind == Kind::Topic {
            self.sort_by_likeness(set, &mut free);
            free.truncate(size + size / 2 + 1);
            self.random.shuffle(&mut free);
        }
        (free.drain(..size).map(|intent| vec![intent]).collect(), free)
    }

    /// Puts the intents that are most like the first one first.
    fn sort_by_likeness(&self, set: usize, intents: &mut [usize]) {
        let centroids = &self.centroids[set];
        let first = &centroids[intents[0]];
        let likeness = |intent: usize| dot(first, &centroids[intent]);
        intents.sort_by(|&a, &b| likeness(b).total_cmp(&likeness(a)));
    }

    /// As likely to be from 1 to 10 as from 10 to 100.
    fn spread(&mut self, least: usize, most: usize) -> usize {
        let ratio = (most + 1) as f64 / least as f64;
        ((least as f64 * ratio.powf(self.random.f64())) as usize).min(most)
    }

    fn sample<T>(&mut self, mut items: Vec<T>, most: usize) -> Vec<T> {
        self.random.shuffle(&mut items);
        items.truncate(most);
        items
    }
}

/// Out-of-scope phrases for each one in scope: those of the intents that were left out, and those
/// of none. This is the calibration's one assumption about users' traffic.
fn traffic(set: &DataSet, kind: Kind, intents: usize) -> [f64; 2] {
    let shares = match kind {
        // Tools overlap, so a phrase for one that was left out is often right for another.
        _ if set.has_only_descriptions() => [0.0, 0.10],
        Kind::Topic => [0.52, 0.20],
        Kind::Mixed | Kind::Routes => [0.05, 0.20],
    };
    // Each intent is one more way to fire wrongly. Expecting more stray phrases of a larger
    // catalogue keeps its false positives about level with a small one's.
    shares.map(|share| share * (intents as f64).powf(0.325))
}
