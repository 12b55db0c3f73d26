//! The values that a slot's regex, list or type finds. Which slot gets which is settled later.

use std::sync::{Arc, OnceLock};

use indexmap::IndexMap;
use rapidfuzz::distance::osa;
use rustc_hash::FxHashMap;
use serde_json::Value;

use super::added::AddedValues;
use super::formats::Format;
use super::phrase::Phrase;
use super::roles::{Role, Taught};
use super::switches::Switch;
use super::units::Unit;
use crate::config::{Catalogue, Intent, IntentId, Pattern, Prefer, Project, SlotEntry, non_empty};
use crate::text::{Found, MatcherBuilder, Span, Term, compose, fold, name_as_words, overlaps};
use crate::values::{Clock, End, Locale, Reading, ValueType, Wanted};
use crate::yaml::TextOr;

/// Shorter words are one edit from too many others.
const TYPO_LETTERS: usize = 5;

pub struct Slots {
    /// Each intent's declared slots in the file's order, then those that only marks declare.
    by_intent: Vec<Vec<Slot>>,
    pub locale: Locale,
}

pub struct Slot {
    pub name: String,
    pub description: Option<String>,
    pub source: Source,
    /// Whether its marks find values, and do not only teach its role.
    pub is_learned: bool,
    pub is_required: bool,
    pub ask: Option<String>,
    /// Whether its argument is a list of all its values.
    pub is_many: bool,
    /// In lower case: "from" and "city" of `fromCity`.
    pub name_words: Vec<String>,
    pub role: Option<Role>,
    taught: OnceLock<Taught>,
    format: OnceLock<Option<Format>>,
    unit: OnceLock<Option<Unit>>,
    switch: OnceLock<Switch>,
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
    /// All that it was read from: "Friday at 3" for the date of "Friday".
    pub expression: Span,
    /// Whether it is a number that names something, as in "room 12".
    pub is_label: bool,
    pub end: Option<End>,
    /// Where the words end that make it a correction, if any do.
    pub correction_end: Option<usize>,
}

impl SlotValue {
    pub fn new(slot: usize, span: Span, value: Value) -> Self {
        let expression = span.clone();
        Self { slot, span, value, is_guess: false, expression, is_label: false, end: None, correction_end: None }
    }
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
            slots.extend(
                only_marked.map(|name| Slot::new(name, &TextOr::Other(SlotEntry::default()), project, &shared, terms)),
            );
            slots
        };
        Self { by_intent: catalogue.iter().map(&mut of_intent).collect(), locale: project.locale }
    }

    pub fn of(&self, intent: IntentId) -> &[Slot] {
        &self.by_intent[intent]
    }

    pub fn need_a_clock(&self) -> bool {
        self.by_intent
            .iter()
            .flatten()
            .any(|slot| matches!(slot.source, Source::Typed { kind, .. } if kind.needs_clock()))
    }

    /// Within `span`, for each of the intent's slots that is wanted. They may overlap.
    pub fn candidates(
        &self,
        (intent, is_wanted): (IntentId, &dyn Fn(&Slot) -> bool),
        phrase: &Phrase,
        span: &Span,
        clock: &Clock,
        added: &AddedValues,
    ) -> Vec<SlotValue> {
        let text = &phrase.typed[span.clone()];
        let moved = |found: Span| span.start + found.start..span.start + found.end;
        let mut reading = None;
        let mut all = Vec::new();
        for (slot, own) in self.by_intent[intent].iter().enumerate().filter(|(_, own)| is_wanted(own)) {
            match &own.source {
                Source::Regex(pattern) => {
                    let found = by_regex(pattern, text).into_iter();
                    all.extend(found.map(|it| SlotValue::new(slot, moved(it.clone()), text[it].into())));
                }
                Source::Typed { kind, prefers_past } => {
                    let reading =
                        reading.get_or_insert_with(|| Reading::new(&phrase.sentence.typed[span.clone()], clock.locale));
                    let count = |wanted: ValueType| {
                        self.by_intent[intent].iter().filter(|it| it.kind() == Some(wanted)).count()
                    };
                    let is_an_end = own.role == Some(Role::From) || Role::is_end_in(&own.name_words);
                    let wanted = Wanted {
                        kind: *kind,
                        prefers_past: *prefers_past,
                        takes_both_ends: count(*kind) > 1 || (is_an_end && kind.needs_clock()),
                        takes_time_apart: count(ValueType::Time) > 0,
                    };
                    all.extend(reading.find(wanted, clock).into_iter().map(|it| SlotValue {
                        is_guess: it.is_guess,
                        expression: moved(it.expression),
                        is_label: it.is_label,
                        end: it.end,
                        ..SlotValue::new(slot, moved(it.span), it.value)
                    }));
                }
                // Where the request and the file know the same words, the request's value comes first and wins.
                Source::Listed(list) => {
                    all.extend(added.find((slot, &own.name), phrase, span));
                    all.extend(list.find(slot, phrase, span));
                }
                Source::Learned => all.extend(added.find((slot, &own.name), phrase, span)),
            }
        }
        all
    }

    /// The names of the slots that a request can add values to.
    pub fn with_lists(&self) -> impl Iterator<Item = &str> {
        let slots =
            self.by_intent.iter().flatten().filter(|slot| matches!(slot.source, Source::Listed(_) | Source::Learned));
        slots.map(|slot| slot.name.as_str())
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
        let name_words: Vec<String> = fold(&name_as_words(name)).split_whitespace().map(str::to_owned).collect();
        Self {
            name: name.to_owned(),
            description: non_empty(entry.description.trim()),
            source,
            is_learned,
            is_required: entry.required,
            ask: non_empty(&entry.ask),
            is_many: entry.many,
            role: Role::of_name(&name_words),
            name_words,
            taught: OnceLock::new(),
            format: OnceLock::new(),
            unit: OnceLock::new(),
            switch: OnceLock::new(),
        }
    }

    pub fn kind(&self) -> Option<ValueType> {
        if let Source::Typed { kind, .. } = self.source { Some(kind) } else { None }
    }

    /// Whether a value of another intent's slot could be this one's.
    pub fn admits(&self, value: &Value) -> bool {
        match &self.source {
            Source::Listed(list) if !self.is_learned => list.by_term.values().flatten().any(|(_, name)| value == name),
            _ => true,
        }
    }

    /// Whether a text has the form that the description states, if it states one.
    pub fn has_form(&self, text: &str) -> bool {
        self.format.get_or_init(|| Format::stated_in(self.description.as_deref()?)).is_none_or(|it| it.fits(text))
    }

    /// Whether its description makes it a count, which no year or house number is.
    pub fn is_count(&self) -> bool {
        let description = self.description.as_deref().unwrap_or_default().to_lowercase();
        let start = description.trim_start_matches("the ").trim_start_matches("total ");
        start.starts_with("how many") || (start.starts_with("number of") && !start.starts_with("number of the"))
    }

    /// The unit that a described `number` slot names.
    pub fn unit(&self, clock: &Clock) -> Option<&Unit> {
        let description = self.description.as_deref().filter(|_| self.kind() == Some(ValueType::Number))?;
        self.unit.get_or_init(|| Unit::wanted(&self.name_words, description, clock)).as_ref()
    }

    /// How a phrase names a `boolean` slot. `intent` is the one that has it.
    pub fn switch(&self, intent: &Intent) -> Option<&Switch> {
        let new = || {
            let topic = format!("{} {}", intent.name, intent.description.as_deref().unwrap_or_default());
            Switch::new(&self.name, self.description.as_deref().unwrap_or_default(), &topic)
        };
        (self.kind() == Some(ValueType::Boolean)).then(|| self.switch.get_or_init(new))
    }

    /// `examples` are its intent's. They are read once, when a phrase first needs them.
    pub fn taught(&self, examples: &[String], clock: &Clock) -> &Taught {
        self.taught.get_or_init(|| {
            self.kind().map(|kind| Taught::new(kind, &self.name_words, examples, clock)).unwrap_or_default()
        })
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
                if may_be_mistyped(keyword) {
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
            SlotValue::new(slot, found.span.clone(), name.as_str().into())
        };
        let mut found: Vec<SlotValue> = listed.iter().map(exact).collect();
        let typos: Vec<SlotValue> = typos(&self.words, slot, phrase, span)
            .filter(|it| !listed.iter().any(|exact| overlaps(&exact.span, &it.span)))
            .collect();
        found.extend(typos);
        found
    }
}

pub(super) fn may_be_mistyped(keyword: &str) -> bool {
    keyword.chars().count() >= TYPO_LETTERS && !keyword.contains(|letter: char| letter.is_numeric() || letter == '*')
}

/// One letter dropped, added or swapped, but not replaced: "smell" is no typo for "small".
/// `keywords` are folded, each with its value's name.
pub(super) fn typos(
    keywords: &[(String, String)],
    slot: usize,
    phrase: &Phrase,
    span: &Span,
) -> impl Iterator<Item = SlotValue> {
    /// A long text has many words that are nearly a value, and would cost time for each.
    const MAX_WORDS: usize = 80;
    let sentence = &phrase.sentence;
    let words = sentence.words_in(span);
    let end = words.end;
    words.take(MAX_WORDS).filter(|&word| sentence.is_content(word)).filter_map(move |first| {
        keywords.iter().filter(|(keyword, _)| keyword.chars().next() == sentence.text(first).chars().next()).find_map(
            |(keyword, name)| {
                let last = Some(first + keyword.matches(' ').count()).filter(|&last| last < end)?;
                let typed = &sentence.folded.text[sentence.words[first].folded.start..sentence.words[last].folded.end];
                osa::distance_with_args(keyword.chars(), typed.chars(), &osa::Args::default().score_cutoff(1))?;
                let is_replaced =
                    typed.chars().count() == keyword.chars().count() && !typed.chars().all(|it| keyword.contains(it));
                let span = sentence.span(first..last + 1);
                (!is_replaced && !typed.contains(char::is_numeric))
                    .then(|| SlotValue { is_guess: true, ..SlotValue::new(slot, span, name.as_str().into()) })
            },
        )
    })
}
