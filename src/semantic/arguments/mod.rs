//! The argument model: which stretch of a phrase suits which slot, from the slots' names and descriptions alone.
//!
//! `words` cuts the phrase up, and `candidates` lists the stretches that could be values. Each pair of a candidate
//! and a slot gets `features`: the stretch's shape, and its `likeness` to the slot's `description`. The `network`
//! turns those into odds, and `assign` settles the rivals. `training/arguments.py` fits the network.

mod assign;
mod candidates;
mod description;
mod features;
mod likeness;
mod network;
mod probes;
mod vectors;
mod words;

use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use rustc_hash::FxHashMap;

pub use assign::{Claim, assign};
pub use description::{Parameter, Takes};
pub use words::Text;

use super::resources::Resources;
use crate::config::IntentId;
use crate::embed::{Embedder, WordState};
use crate::error::Result;
use crate::language::Sentence;
use crate::text::Span;
use description::Descriptions;
use features::Features;
use network::Network;
use probes::Probes;

/// The intents whose descriptions are kept in memory, at about 150 kB each.
const MAX_KEPT: usize = 256;

/// A value that a slot's type, list or regex has found, or that its marks have.
pub struct Offer {
    /// The slot's place among the described ones.
    pub parameter: usize,
    pub span: Span,
    /// What it comes to, for a slot that takes a number.
    pub number: Option<f64>,
    /// Whether its unit is the one that the description names, if both have one.
    pub has_right_unit: Option<bool>,
}

/// A stretch of the phrase as the value of one slot.
pub struct Pair {
    pub parameter: usize,
    pub span: Span,
    /// The offer that it is, unless it is plain text.
    pub offer: Option<usize>,
    /// Against the slot staying empty.
    pub odds: f32,
    /// Empty unless they were asked for.
    pub features: Vec<f32>,
}

/// A phrase, as the model reads it.
pub struct Question<'a> {
    pub text: &'a Text<'a>,
    /// The whole phrase as the encoder reads it, and the states of its words if a pass has kept them.
    pub read: &'a str,
    pub states: &'a [WordState],
    pub offers: &'a [Offer],
    pub keeps_features: bool,
}

/// An intent, as the model reads it.
pub struct Tool<'a> {
    pub id: IntentId,
    pub name: &'a str,
    pub description: &'a str,
    pub parameters: Vec<Parameter<'a>>,
    /// Tags the words of a description.
    pub read: &'a dyn Fn(&str) -> Sentence,
}

#[derive(Default)]
pub struct ArgumentModel {
    probes: OnceLock<Probes>,
    /// Each is embedded when its intent first matches, so a large catalogue starts no slower for them.
    described: Mutex<FxHashMap<IntentId, Arc<Descriptions>>>,
}

impl ArgumentModel {
    pub fn pairs(
        &self,
        tool: &Tool<'_>,
        question: Question<'_>,
        embedder: &Embedder,
        resources: &Resources,
    ) -> Result<Vec<Pair>> {
        let probes = match self.probes.get() {
            Some(probes) => probes,
            None => Probes::load(embedder, &resources.cache).map(|loaded| self.probes.get_or_init(|| loaded))?,
        };
        let unread = Vec::from_iter(question.states.is_empty().then_some(question.read));
        let fresh = vectors::states(embedder, &unread)?.pop();
        let question = &Question { states: fresh.as_deref().unwrap_or(question.states), ..question };
        let descriptions = self.descriptions(tool, probes, embedder)?;
        let candidates = candidates::all(question.text, question.offers, &descriptions.slots);
        let features = Features::new(question, &descriptions, probes, &candidates);
        let network = Network::built_in();
        let mut pairs = Vec::new();
        let mut own = Vec::new();
        for candidate in &candidates {
            let around = features.surroundings(candidate);
            let shared = features.of_candidate(candidate, &around);
            let start = network.start(&shared);
            for &(parameter, offer) in &candidate.takers {
                features.of_pair((candidate, &around), parameter, offer.map(|offer| &question.offers[offer]), &mut own);
                assert_eq!(shared.len() + own.len(), network.inputs(), "the features have changed: refit the network");
                pairs.push(Pair {
                    parameter,
                    span: candidate.span.clone(),
                    offer,
                    odds: network.odds(&start, &own),
                    features: if question.keeps_features { [&shared[..], &own].concat() } else { Vec::new() },
                });
            }
        }
        Ok(pairs)
    }

    fn descriptions(&self, tool: &Tool<'_>, probes: &Probes, embedder: &Embedder) -> Result<Arc<Descriptions>> {
        let kept = || self.described.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = kept().get(&tool.id) {
            return Ok(known.clone());
        }
        // Two threads may both embed them. That costs less than every phrase waiting for one lock.
        let descriptions = Arc::new(Descriptions::new(tool, probes, embedder)?);
        let mut kept = kept();
        if kept.len() >= MAX_KEPT {
            kept.clear();
        }
        Ok(kept.entry(tool.id).or_insert(descriptions).clone())
    }
}
