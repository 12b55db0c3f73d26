//! Values taken from a clause, by regex or by keyword.

use rustc_hash::FxHashMap;

use super::phrase::Phrase;
use crate::config::{Catalogue, IntentId, Pattern, Project};
use crate::text::{MatcherBuilder, Span, Term};
use crate::yaml::TextOr;

/// By intent, each slot with its name.
pub struct Slots(Vec<Vec<(String, Slot)>>);

enum Slot {
    Regex(Pattern),
    /// The name of each keyword's value.
    Values(FxHashMap<Term, String>),
}

pub struct SlotValue<'a> {
    pub slot: &'a str,
    pub value: &'a str,
    pub span: Span,
}

impl Slots {
    pub(super) fn new(project: &Project, catalogue: &Catalogue, terms: &mut MatcherBuilder) -> Self {
        let mut compile = |entry: &TextOr<crate::config::SlotValues>| match entry {
            TextOr::Text(source) => project.patterns.for_typed.get(source).cloned().map(Slot::Regex),
            TextOr::Other(slot) => {
                let mut names = FxHashMap::default();
                for (name, keywords) in &slot.values {
                    // A value with no keywords is its own.
                    let keywords = if keywords.is_empty() { std::slice::from_ref(name) } else { keywords };
                    for term in terms.add_all(keywords) {
                        names.entry(term).or_insert_with(|| name.clone());
                    }
                }
                Some(Slot::Values(names))
            }
        };
        let of_intent = |intent: &crate::config::Intent| {
            intent.entry.slots.iter().filter_map(|(name, entry)| Some((name.clone(), compile(entry)?))).collect()
        };
        Self(catalogue.iter().map(of_intent).collect())
    }

    /// The first value of each of the intent's slots within `span`.
    pub fn find<'a>(&'a self, intent: IntentId, phrase: &'a Phrase, span: &Span) -> Vec<SlotValue<'a>> {
        let value = |(name, slot): &'a (String, Slot)| match slot {
            Slot::Regex(pattern) => {
                let text = &phrase.typed[span.clone()];
                let groups = pattern.regex_for(text)?.captures(text)?;
                // Of alternatives that each have a group, only one takes part.
                let found = groups.iter().skip(1).flatten().next().or(groups.get(0)).filter(|it| !it.is_empty())?;
                let span = span.start + found.start()..span.start + found.end();
                Some(SlotValue { slot: name, value: found.as_str(), span })
            }
            Slot::Values(names) => phrase.found_in(span).find_map(|found| {
                Some(SlotValue { slot: name, value: names.get(&found.term)?, span: found.span.clone() })
            }),
        };
        self.0[intent].iter().filter_map(value).collect()
    }
}
