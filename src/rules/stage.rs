//! What every rule stage has in common. `table` lists them.

use super::hit::Finding;
use super::passage::Passage;
use super::phrase::Phrase;
use crate::text::{Matcher, Span, Term};

pub trait RuleStage: Send + Sync {
    /// Whether the project gives it nothing to look for.
    fn is_empty(&self) -> bool;

    /// Whether a request may start with this keyword, so that a new clause may too.
    fn opens_request(&self, term: Term) -> bool;

    /// A stage that reads across clauses does so here, once. The searcher is then asked about
    /// each segment.
    fn searcher<'a>(&'a self, context: &Context<'a, '_>) -> Searcher<'a>;
}

pub type Searcher<'a> = Box<dyn Fn(&Passage<'_>) -> Finding + 'a>;

/// The part of a phrase that a stage may read beyond the segment that it is asked about.
pub struct Context<'a, 'b> {
    pub matcher: &'a Matcher,
    pub phrase: &'a Phrase,
    pub scope: Span,
    /// False for words that ask for nothing, such as those of a prohibition.
    pub asks: &'b dyn Fn(&Span) -> bool,
}

/// How far a stage's hits are trusted.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trust {
    /// A hit above this confidence ends the cascade. One under it is weak.
    SettlesAbove(f64),
    /// A guess at mistyped words. It reads one clause at a time, and its hits are always weak.
    Guess,
}
