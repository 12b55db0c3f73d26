//! The exact stage: text that equals an example.

use rustc_hash::FxHashMap;

use super::hit::{Finding, Hit};
use crate::config::{Catalogue, IntentId};
use crate::record::Stage;
use crate::text::{Span, exact_key};

/// Where one text stands in `intents.yaml`.
#[derive(Default)]
pub struct Listing {
    pub example_of: Vec<IntentId>,
    pub counter_example_of: Vec<IntentId>,
    pub is_out_of_scope: bool,
}

pub struct Exact(FxHashMap<String, Listing>);

impl Exact {
    pub fn new(catalogue: &Catalogue) -> Self {
        let mut listings: FxHashMap<String, Listing> = FxHashMap::default();
        for (id, intent) in catalogue.iter().enumerate() {
            for text in &intent.examples {
                let intents = &mut listings.entry(exact_key(text)).or_default().example_of;
                if intents.last() != Some(&id) {
                    intents.push(id);
                }
            }
            for text in &intent.counter_examples {
                listings.entry(exact_key(text)).or_default().counter_example_of.push(id);
            }
        }
        for text in &catalogue.out_of_scope {
            listings.entry(exact_key(text)).or_default().is_out_of_scope = true;
        }
        Self(listings)
    }

    pub fn look_up(&self, text: &str) -> Option<&Listing> {
        self.0.get(&exact_key(text))
    }
}

impl Listing {
    pub fn finding(&self, span: &Span, allows: impl Fn(IntentId) -> bool) -> Finding {
        let hit = |&intent: &IntentId| Hit { spans: vec![span.clone()], ..Hit::new(intent, Stage::Exact, 1.0) };
        let intents = self.example_of.iter().filter(|&&id| allows(id) && !self.counter_example_of.contains(&id));
        Finding::tied(intents.map(hit).collect())
    }
}
