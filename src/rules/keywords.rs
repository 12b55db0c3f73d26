//! The keywords stage: domains, boosters, tiers and guards.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use super::by_term::ByTerm;
use super::hit::{Finding, Hit};
use super::passage::Passage;
use super::phrase::Phrase;
use super::stage::{Context, RuleStage, Searcher};
use crate::config::{Catalogue, IntentId, Pattern, Project, Tier};
use crate::record::Stage;
use crate::text::{MatcherBuilder, Span, Term, contains};

const MAX_CONFIDENCE: f64 = 0.95;
const BONUS_PER_FURTHER_WORD: f64 = 0.05;
const BONUS_PER_LETTER: f64 = 0.005;
const MAX_LENGTH_BONUS: f64 = 0.20;
const BONUS_PER_BOOSTER: f64 = 0.05;
const MAX_BOOSTER_BONUS: f64 = 0.15;
/// For a keyword whose words stand apart or in another order.
const SCATTER_PENALTY: f64 = 0.05;

pub struct Keywords {
    pub(super) keywords: Vec<Keyword>,
    pub(super) domains: Vec<Domain>,
    pub(super) fuzzy_threshold: f64,
    regexes: Vec<(Target, Pattern)>,
    /// The keywords that a term is, or is the first word of.
    pub(super) openers: ByTerm<usize>,
    unless: ByTerm<IntentId>,
}

/// The intent that a keyword or a regex asks for.
#[derive(Clone, Copy)]
pub(super) struct Target {
    pub intent: IntentId,
    pub domain: usize,
    pub tier: Tier,
    pub dangerous: bool,
}

pub(super) struct Keyword {
    pub target: Target,
    pub text: String,
    pub term: Term,
    /// Empty for a keyword of one word.
    words: Vec<Term>,
}

#[derive(Default)]
pub(super) struct Domain {
    pub boosters: Vec<Term>,
    pub needs_booster: bool,
}

/// Where each term occurs in a passage.
pub(super) type TermSpans = BTreeMap<Term, Vec<Span>>;

/// A keyword or a regex that occurs.
struct Matched<'a> {
    target: Target,
    text: &'a str,
    spans: Vec<Span>,
    is_scattered: bool,
}

impl RuleStage for Keywords {
    fn is_empty(&self) -> bool {
        self.keywords.is_empty() && self.regexes.is_empty()
    }

    fn opens_request(&self, term: Term) -> bool {
        self.openers.has(term)
    }

    fn searcher<'a>(&'a self, _: &Context<'a, '_>) -> Searcher<'a> {
        Box::new(|passage| self.search(passage))
    }
}

impl Keywords {
    pub(super) fn new(project: &Project, catalogue: &Catalogue, terms: &mut MatcherBuilder) -> Self {
        let file = &project.rules;
        let mut keywords = Vec::new();
        let mut regexes = Vec::new();
        let mut openers = ByTerm::new();
        let mut unless = ByTerm::new();
        // The intents of intents.yaml share a last domain, which has no boosters.
        let own =
            catalogue.iter().enumerate().map(|(id, intent)| (id, file.domains.len(), intent.entry.keyword_rule()));
        let in_domains = file.keyword_intents().map(|(name, [domain, _], entry)| {
            (catalogue.id(&name), file.domains.get_index_of(domain).unwrap_or_default(), entry.clone())
        });
        for (intent, domain, entry) in in_domains.chain(own) {
            let target = Target { intent, domain, tier: entry.tier, dangerous: catalogue[intent].dangerous };
            for text in &entry.keywords {
                let words: Vec<Term> = text.split_whitespace().map(|word| terms.add(word)).collect();
                let term = terms.add(text);
                let words = if words.len() > 1 { words } else { Vec::new() };
                words.first().into_iter().chain([&term]).for_each(|&opener| openers.add(opener, keywords.len()));
                keywords.push(Keyword { target, text: text.clone(), term, words });
            }
            let compiled = entry.regex.iter().filter_map(|source| project.patterns.for_folded.get(source));
            regexes.extend(compiled.map(|pattern| (target, pattern.clone())));
            terms.add_all(&entry.unless).into_iter().for_each(|term| unless.add(term, intent));
        }
        let domains = file.domains.values();
        let domains =
            domains.map(|it| Domain { boosters: terms.add_all(&it.boosters), needs_booster: it.needs_booster });
        let fuzzy_threshold = file.settings.fuzzy_threshold;
        Self {
            keywords,
            domains: domains.chain([Domain::default()]).collect(),
            fuzzy_threshold,
            regexes,
            openers,
            unless,
        }
    }

    pub fn of(&self, intent: IntentId) -> impl Iterator<Item = &str> {
        self.keywords.iter().filter(move |keyword| keyword.target.intent == intent).map(|keyword| keyword.text.as_str())
    }

    /// The intents that an `unless` keyword rules out within `span`, each with its place.
    pub fn ruled_out(&self, phrase: &Phrase, span: &Span) -> BTreeMap<IntentId, Span> {
        self.unless.among(phrase.found_in(span)).map(|(found, &intent)| (intent, found.span.clone())).collect()
    }

    pub fn has_guards(&self) -> bool {
        let targets =
            self.keywords.iter().map(|keyword| keyword.target).chain(self.regexes.iter().map(|(target, _)| *target));
        targets.into_iter().any(|target| target.tier == Tier::Guard)
    }

    pub fn search(&self, passage: &Passage<'_>) -> Finding {
        let occurrences = occurrences(passage);
        let matching = self.matching(passage, &occurrences).into_iter();
        let hits: Vec<(Tier, Hit)> = matching.filter_map(|it| self.hit(it, passage, &occurrences)).collect();
        let mut explained: BTreeMap<IntentId, BTreeSet<usize>> = BTreeMap::new();
        for (_, hit) in &hits {
            let words = hit.spans.iter().flat_map(|span| passage.phrase.content_words(span));
            explained.entry(hit.intent).or_default().extend(words);
        }
        let rank = |(tier, hit): &(Tier, Hit)| {
            let outdone = hits.iter().any(|(_, other)| other.is_guard == hit.is_guard && encloses(other, hit));
            let position = hit.spans.first().map(|span| span.start);
            (
                (
                    !hit.is_guard,
                    outdone,
                    Reverse(*tier),
                    -hit.confidence,
                    Reverse(explained[&hit.intent].len()),
                    position,
                ),
                hit.clone(),
            )
        };
        Finding::ranked(hits.iter().map(rank).collect())
    }

    fn matching<'a>(&'a self, passage: &Passage<'a>, occurrences: &TermSpans) -> Vec<Matched<'a>> {
        let possible: BTreeSet<usize> = self.openers.among(passage.found()).map(|(_, &keyword)| keyword).collect();
        let by_keyword = possible.into_iter().map(|number| &self.keywords[number]).filter_map(|keyword| {
            let together = occurrences.get(&keyword.term).cloned();
            let is_scattered = together.is_none();
            let spans = together.or_else(|| scattered(&keyword.words, occurrences))?;
            Some(Matched { target: keyword.target, text: &keyword.text, spans, is_scattered })
        });
        let folded = &passage.phrase.sentence.folded;
        let range = folded.range(&passage.span);
        let text = &folded.text[range.clone()];
        let by_regex = self.regexes.iter().filter_map(|(target, pattern)| {
            // Some text must match: a regex such as `x*` would otherwise hit everything.
            let found = pattern.regex_for(text)?.find_iter(text).find(|found| !found.is_empty())?;
            let span = folded.span(range.start + found.start()..range.start + found.end());
            Some(Matched { target: *target, text: found.as_str(), spans: vec![span], is_scattered: false })
        });
        by_keyword.chain(by_regex).collect()
    }

    fn hit(&self, found: Matched<'_>, passage: &Passage<'_>, occurrences: &TermSpans) -> Option<(Tier, Hit)> {
        let Matched { target, text, spans, is_scattered } = found;
        let domain = &self.domains[target.domain];
        let boosters: BTreeMap<_, _> = domain.boosters.iter().filter_map(|it| occurrences.get_key_value(it)).collect();
        if !(passage.allows)(target.intent) || (domain.needs_booster && boosters.is_empty()) {
            return None;
        }
        let base = match target.tier {
            Tier::Guard | Tier::Explicit => 0.90,
            Tier::Priority => 0.85,
            Tier::General => 0.70,
        };
        let further_words = text.split_whitespace().count().saturating_sub(1);
        let length = BONUS_PER_FURTHER_WORD * further_words as f64 + BONUS_PER_LETTER * text.chars().count() as f64;
        let bonus = length.min(MAX_LENGTH_BONUS) + (BONUS_PER_BOOSTER * boosters.len() as f64).min(MAX_BOOSTER_BONUS);
        let confidence = (base + bonus).min(MAX_CONFIDENCE) - if is_scattered { SCATTER_PENALTY } else { 0.0 };
        let context: Vec<Span> = boosters.into_values().flatten().cloned().collect();
        let hit = passage.hit(target.intent, Stage::Keywords, confidence, spans, &context);
        // Scattered words are too loose a sign to override everything else.
        Some((
            target.tier,
            Hit { keyword: text.to_owned(), is_guard: target.tier == Tier::Guard && !is_scattered, ..hit },
        ))
    }
}

pub(super) fn occurrences(passage: &Passage<'_>) -> TermSpans {
    let mut occurrences = TermSpans::new();
    for found in passage.found() {
        occurrences.entry(found.term).or_default().push(found.span.clone());
    }
    occurrences
}

/// Where each of the words stands, if they all occur without overlapping.
fn scattered(words: &[Term], occurrences: &TermSpans) -> Option<Vec<Span>> {
    let mut spans: Vec<Span> = Vec::new();
    for word in words {
        let free =
            occurrences.get(word)?.iter().find(|span| !spans.iter().any(|it| crate::text::overlaps(it, span)))?;
        spans.push(free.clone());
    }
    spans.sort_by_key(|span| span.start);
    Some(spans)
}

/// Whether one hit holds all the words of another, and more.
fn encloses(outer: &Hit, inner: &Hit) -> bool {
    // Only the first occurrences are compared, or a much repeated keyword would take quadratic time.
    const COMPARED: usize = 16;
    let covers = |a: &Hit, b: &Hit| {
        b.spans.iter().take(COMPARED).all(|span| a.spans.iter().take(COMPARED).any(|it| contains(it, span)))
    };
    covers(outer, inner) && !covers(inner, outer)
}
