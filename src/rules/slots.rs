//! The values that a slot's regex, list or type finds. Which slot gets which is settled later.

use std::sync::Arc;

use indexmap::IndexMap;
use rapidfuzz::distance::osa;
use rustc_hash::FxHashMap;
use serde_json::Value;

use super::phrase::Phrase;
use crate::config::{Catalogue, Intent, IntentId, Pattern, Prefer, Project, SlotEntry, non_empty};
use crate::text::{Found, MatcherBuilder, Span, Term, compose, fold, overlaps};
use crate::values::{self, Clock, ValueType};
use crate::yaml::TextOr;

/// Shorter words are one edit from too many others.
const TYPO_LETTERS: usize = 5;

/// By intent: its declared slots in the file's order, then those that only marks declare.
pub struct Slots(Vec<Vec<Slot>>);

pub struct Slot {
    pub name: String,
    pub source: Source,
    /// Whether its marks find values, and do not only teach its role.
    pub is_learned: bool,
    pub is_required: bool,
    pub ask: Option<String>,
}

pub enum Source {
    Regex(Pattern),
    Listed(Arc<List>),
    Typed { kind: ValueType, prefers_past: bool },
    Learned,
}

#[derive(Default)]
pub struct List {
    /// Each keyword as it was written, with its value's name.
    by_term: FxHashMap<Term, Vec<(String, String)>>,
    /// The folded keywords that a typo may stand for, with their values' names.
    words: Vec<(String, String)>,
}

/// The file's `lists` by name. Each is built once, however many slots use it.
type SharedLists = FxHashMap<String, Arc<List>>;

/// A value that a slot might take.
#[derive(Clone)]
pub struct SlotValue {
    /// The slot's place among its intent's.
    pub slot: usize,
    pub span: Span,
    pub value: Value,
    /// A typo, or a bare number for money or a time.
    pub is_guess: bool,
}

impl Slots {
    pub(super) fn new(project: &Project, catalogue: &Catalogue, terms: &mut MatcherBuilder) -> Self {
        let lists = project.intents.lists.iter();
        let shared: SharedLists = lists.map(|(name, values)| (name.clone(), List::new(values, terms))).collect();
        let mut of_intent = |intent: &Intent| {
            let mut slots: Vec<Slot> = intent
                .entry
                .slots
                .iter()
                .map(|(name, entry)| Slot::new(name, entry, project, &shared, terms))
                .collect();
            let only_marked = intent.marked_slots().into_iter().filter(|name| !intent.entry.slots.contains_key(*name));
            slots.extend(only_marked.map(|name| Slot {
                name: name.to_owned(),
                source: Source::Learned,
                is_learned: true,
                is_required: false,
                ask: None,
            }));
            slots
        };
        Self(catalogue.iter().map(&mut of_intent).collect())
    }

    pub fn of(&self, intent: IntentId) -> &[Slot] {
        &self.0[intent]
    }

    pub fn need_a_clock(&self) -> bool {
        self.0.iter().flatten().any(|slot| matches!(slot.source, Source::Typed { kind, .. } if kind.needs_clock()))
    }

    /// Within `span`, slot by slot. They may overlap.
    pub fn candidates(&self, intent: IntentId, phrase: &Phrase, span: &Span, clock: &Clock) -> Vec<SlotValue> {
        let text = &phrase.typed[span.clone()];
        let moved = |found: Span| span.start + found.start..span.start + found.end;
        let of_slot = |(slot, own): (usize, &Slot)| -> Vec<SlotValue> {
            match &own.source {
                Source::Regex(pattern) => {
                    let found = by_regex(pattern, text).into_iter();
                    found
                        .map(|it| SlotValue { slot, value: text[it.clone()].into(), span: moved(it), is_guess: false })
                        .collect()
                }
                Source::Listed(list) => list.find(slot, phrase, span),
                Source::Typed { kind, prefers_past } => {
                    let found =
                        values::find(*kind, &phrase.sentence.typed[span.clone()], clock, *prefers_past).into_iter();
                    found
                        .map(|it| SlotValue { slot, span: moved(it.span), value: it.value, is_guess: it.is_guess })
                        .collect()
                }
                Source::Learned => Vec::new(),
            }
        };
        self.0[intent].iter().enumerate().flat_map(of_slot).collect()
    }
}

impl Slot {
    fn new(
        name: &str,
        entry: &TextOr<SlotEntry>,
        project: &Project,
        shared: &SharedLists,
        terms: &mut MatcherBuilder,
    ) -> Self {
        let entry = match entry {
            TextOr::Text(regex) => &SlotEntry { regex: regex.clone(), ..SlotEntry::default() },
            TextOr::Other(entry) => entry,
        };
        let source = match (project.patterns.for_typed.get(&entry.regex), entry.kind) {
            (Some(pattern), _) => Source::Regex(pattern.clone()),
            (_, Some(kind)) => Source::Typed { kind, prefers_past: entry.prefer == Prefer::Past },
            _ if entry.values.is_empty() => shared.get(&entry.list).cloned().map_or(Source::Learned, Source::Listed),
            _ => Source::Listed(List::new(&entry.values, terms)),
        };
        let is_learned = matches!(source, Source::Learned) || (entry.open && matches!(source, Source::Listed(_)));
        Self { name: name.to_owned(), source, is_learned, is_required: entry.required, ask: non_empty(&entry.ask) }
    }
}

/// A match whose group is empty ends the search, so a regex can say "none after this".
fn by_regex(pattern: &Pattern, text: &str) -> Vec<Span> {
    let all = pattern.regex_for(text).into_iter().flat_map(|regex| regex.captures_iter(text));
    // Of alternatives that each have a group, only one takes part.
    let values = all.filter_map(|groups| groups.iter().skip(1).flatten().next().or(groups.get(0)));
    values.take_while(|value| !value.is_empty()).map(|value| value.range()).collect()
}

impl List {
    fn new(values: &IndexMap<String, Vec<String>>, terms: &mut MatcherBuilder) -> Arc<Self> {
        let mut list = Self::default();
        for (name, keywords) in values {
            // A value with no keywords is its own.
            for keyword in if keywords.is_empty() { std::slice::from_ref(name) } else { keywords } {
                for spelling in
                    indexmap::IndexSet::from([keyword.clone(), keyword.replace(' ', "-"), keyword.replace('-', " ")])
                {
                    list.by_term.entry(terms.add(&spelling)).or_default().push((spelling, name.clone()));
                }
                if keyword.chars().count() >= TYPO_LETTERS
                    && !keyword.contains(|letter: char| letter.is_numeric() || letter == '*')
                {
                    list.words.push((fold(keyword), name.clone()));
                }
            }
        }
        Arc::new(list)
    }

    fn find(&self, slot: usize, phrase: &Phrase, span: &Span) -> Vec<SlotValue> {
        let listed =
            Found::without_overlaps(phrase.found_in(span).filter(|found| self.by_term.contains_key(&found.term)));
        let exact = |found: &&Found| {
            // "Pâte" and "pâté" are one term, and the one that was typed wins.
            let typed = compose(&phrase.typed[found.span.clone()]).to_lowercase();
            let spellings = &self.by_term[&found.term];
            let (_, name) =
                spellings.iter().find(|(keyword, _)| compose(keyword).to_lowercase() == typed).unwrap_or(&spellings[0]);
            SlotValue { slot, span: found.span.clone(), value: name.as_str().into(), is_guess: false }
        };
        let mut found: Vec<SlotValue> = listed.iter().map(exact).collect();
        let typos: Vec<SlotValue> = self
            .typos(slot, phrase, span)
            .filter(|it| !listed.iter().any(|exact| overlaps(&exact.span, &it.span)))
            .collect();
        found.extend(typos);
        found
    }

    /// One letter dropped, added or swapped, but not replaced: "smell" is no typo for "small".
    fn typos(&self, slot: usize, phrase: &Phrase, span: &Span) -> impl Iterator<Item = SlotValue> {
        /// A long text has many words that are nearly a value, and would cost time for each.
        const MAX_WORDS: usize = 80;
        let sentence = &phrase.sentence;
        let words = sentence.words_in(span);
        let end = words.end;
        words.take(MAX_WORDS).filter(|&word| sentence.is_content(word)).filter_map(move |first| {
            self.words
                .iter()
                .filter(|(keyword, _)| keyword.chars().next() == sentence.text(first).chars().next())
                .find_map(|(keyword, name)| {
                    let last = Some(first + keyword.matches(' ').count()).filter(|&last| last < end)?;
                    let typed =
                        &sentence.folded.text[sentence.words[first].folded.start..sentence.words[last].folded.end];
                    osa::distance_with_args(keyword.chars(), typed.chars(), &osa::Args::default().score_cutoff(1))?;
                    let is_replaced = typed.chars().count() == keyword.chars().count()
                        && !typed.chars().all(|it| keyword.contains(it));
                    let span = sentence.span(first..last + 1);
                    (!is_replaced && !typed.contains(char::is_numeric)).then(|| SlotValue {
                        slot,
                        span,
                        value: name.as_str().into(),
                        is_guess: true,
                    })
                })
        })
    }
}
