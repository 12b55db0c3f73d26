//! Replaces whole words in folded text.

use std::borrow::Cow;

use aho_corasick::BuildError;
use rustc_hash::FxHashMap;

use super::fold::{Folded, fold};
use super::matcher::{Found, Matcher, MatcherBuilder, Term};

pub struct Replacer {
    matcher: Matcher,
    replacements: FxHashMap<Term, String>,
}

impl Replacer {
    /// Of two pairs for the same words, the later counts.
    pub fn new<'a>(pairs: impl Iterator<Item = (&'a String, &'a String)>) -> Result<Self, BuildError> {
        let mut terms = MatcherBuilder::default();
        let replacements = pairs.map(|(from, to)| (terms.add(from), fold(to))).collect();
        Ok(Self { matcher: terms.build(true, None)?, replacements })
    }

    pub fn fold(&self, typed: &str) -> Folded {
        let folded = Folded::new(typed);
        let found = self.matcher.find(&folded);
        if found.is_empty() {
            return folded;
        }
        let edit = |it: &Found| (folded.range(&it.span), Cow::from(&self.replacements[&it.term]));
        folded.replacing(Found::without_overlaps(&found).into_iter().map(edit))
    }
}
