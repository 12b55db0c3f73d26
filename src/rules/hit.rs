//! What a rule stage finds.

use crate::config::IntentId;
use crate::record::Stage;
use crate::text::Span;

/// The base confidence of a flags, vectors or grammar hit.
pub(super) const BASE: f64 = 0.9;

#[derive(Clone, Debug)]
pub struct Hit {
    pub intent: IntentId,
    pub stage: Stage,
    pub confidence: f64,
    /// The rule's own confidence, if `confidence` has since been weighed against the meaning.
    pub unweighed: Option<f64>,
    /// What matched.
    pub keyword: String,
    /// Where it matched, in order.
    pub spans: Vec<Span>,
    /// The boosters and slot values that go with it.
    pub context: Vec<Span>,
    /// How many content words it accounts for.
    pub explained: usize,
    /// The action of the rule that fired, if it states one.
    pub action: Option<String>,
    pub is_guard: bool,
}

impl Hit {
    /// A hit on no words yet.
    pub fn new(intent: IntentId, stage: Stage, confidence: f64) -> Self {
        Self {
            intent,
            stage,
            confidence,
            unweighed: None,
            keyword: String::new(),
            spans: Vec::new(),
            context: Vec::new(),
            explained: 0,
            action: None,
            is_guard: false,
        }
    }
}

/// One stage's hits in one passage, best first.
#[derive(Clone, Debug, Default)]
pub struct Finding {
    pub hits: Vec<Hit>,
    /// How many of the first hits the stage stands by.
    leading: usize,
    /// Whether the user must choose one of the leaders.
    pub tied: bool,
}

impl Finding {
    /// The user must choose among the hits, if there are several.
    pub fn tied(hits: Vec<Hit>) -> Self {
        Self::with_leaders(hits, usize::MAX)
    }

    fn with_leaders(hits: Vec<Hit>, leading: usize) -> Self {
        Self { leading: leading.min(hits.len()), tied: leading.min(hits.len()) > 1, hits }
    }

    /// Every hit is a match.
    pub(super) fn all(hits: Vec<Hit>) -> Self {
        Self { leading: hits.len(), tied: false, hits }
    }

    /// Keeps each intent's best hit, by the least `rank`. Those of the best rank are tied.
    pub(super) fn ranked<R: PartialOrd>(mut hits: Vec<(R, Hit)>) -> Self {
        hits.sort_by(|(a, first), (b, second)| {
            let by_name = (first.intent, &first.keyword).cmp(&(second.intent, &second.keyword));
            a.partial_cmp(b).map_or(by_name, |order| order.then(by_name))
        });
        let mut seen = rustc_hash::FxHashSet::default();
        hits.retain(|(_, hit)| seen.insert(hit.intent));
        let leading = hits.iter().take_while(|(rank, _)| *rank == hits[0].0).count();
        Self::with_leaders(hits.into_iter().map(|(_, hit)| hit).collect(), leading)
    }

    /// Adds hits that the stage does not stand by. They still count as candidates.
    pub fn with_runners_up(mut self, hits: Vec<Hit>) -> Self {
        self.hits.extend(hits);
        self
    }

    pub fn leaders(&self) -> &[Hit] {
        &self.hits[..self.leading]
    }
}
