//! The fuzzy stage: domain keywords and boosters with typos in them.

use std::sync::Arc;

use rapidfuzz::distance::osa;

use super::hit::{Finding, Hit};
use super::keywords::{Keywords, TermSpans, occurrences};
use super::passage::Passage;
use super::stage::{Context, RuleStage, Searcher};
use crate::record::Stage;
use crate::text::{Matcher, Span, Term};

const MAX_CONFIDENCE: f64 = 0.85;
/// From this many letters on, one edit is a typo whatever the threshold. Below, it is another word.
const ONE_EDIT_LETTERS: usize = 5;
/// Keywords of more words than this are not searched for typos.
const MAX_WINDOW_WORDS: usize = 8;

pub struct Fuzzy(pub Arc<Keywords>);

impl RuleStage for Fuzzy {
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn opens_request(&self, _: Term) -> bool {
        false
    }

    fn searcher<'a>(&'a self, context: &Context<'a, '_>) -> Searcher<'a> {
        let matcher = context.matcher;
        Box::new(move |passage| search(&self.0, matcher, passage))
    }
}

/// Words in a row.
struct Window {
    letters: Vec<char>,
    /// How many of the letters come before the last word.
    before_last: usize,
    span: Span,
}

struct Finder<'a> {
    matcher: &'a Matcher,
    threshold: f64,
    exact: TermSpans,
    windows: Vec<Window>,
}

fn search(keywords: &Keywords, matcher: &Matcher, passage: &Passage<'_>) -> Finding {
    let finder =
        Finder { matcher, threshold: keywords.fuzzy_threshold, exact: occurrences(passage), windows: windows(passage) };
    let near_all = |terms: &[Term]| terms.iter().filter_map(|&term| finder.nearest(term)).collect();
    let boosters: Vec<Vec<(f64, Span)>> = keywords.domains.iter().map(|domain| near_all(&domain.boosters)).collect();
    let hits = keywords.keywords.iter().filter_map(|keyword| {
        let target = keyword.target;
        let boosters = &boosters[keyword.target.domain];
        let support = match keywords.domains[target.domain].needs_booster {
            true => boosters.iter().map(|&(similarity, _)| similarity).reduce(f64::max)?,
            false => 1.0,
        };
        if target.dangerous || !(passage.allows)(target.intent) {
            return None;
        }
        let (own, span) = finder.nearest(keyword.term)?;
        let context: Vec<Span> = boosters.iter().map(|(_, span)| span.clone()).collect();
        // With no typo in it, this is the keywords stage's hit.
        let similarity = Some(if own < 1.0 { own } else { support }).filter(|&similarity| similarity < 1.0)?;
        let rank = (-similarity, std::cmp::Reverse((span.len(), target.tier)));
        let hit = passage.hit(target.intent, Stage::Fuzzy, similarity.min(MAX_CONFIDENCE), vec![span], &context);
        Some(((rank, -hit.confidence), Hit { keyword: keyword.text.clone(), ..hit }))
    });
    Finding::ranked(hits.collect())
}

/// The words that have a digit. Error 50013 is not a typo for error 50012, so these must be equal.
fn numbers(text: &str) -> impl Iterator<Item = &str> {
    text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| word.contains(char::is_numeric))
}

fn windows(passage: &Passage<'_>) -> Vec<Window> {
    let phrase = passage.phrase;
    let mut windows = Vec::new();
    for clause in passage.clauses {
        let words = &phrase.sentence.words[clause.words.clone()];
        for (index, first) in words.iter().enumerate() {
            windows.extend(words[index..].iter().take(MAX_WINDOW_WORDS).map(|last| Window {
                letters: phrase.sentence.folded.text[first.folded.start..last.folded.end].chars().collect(),
                before_last: phrase.sentence.folded.text[first.folded.start..last.folded.start].chars().count(),
                span: first.span.start..last.span.end,
            }));
        }
    }
    windows
}

impl Finder<'_> {
    /// The similarity and place of the window most like a term, if any is alike enough.
    fn nearest(&self, term: Term) -> Option<(f64, Span)> {
        if let Some(span) = self.exact.get(&term).and_then(|spans| spans.first()) {
            return Some((1.0, span.clone()));
        }
        let (text, is_prefix) = self.matcher.spelling(term);
        let length = text.chars().count();
        let forgives_one = text.chars().filter(|letter| letter.is_alphanumeric()).count() >= ONE_EDIT_LETTERS;
        let similarity = |typed: &[char]| {
            let longer = length.max(typed.len());
            let most = (((1.0 - self.threshold) * longer as f64 + 1e-9) as usize).max(usize::from(forgives_one));
            if most == 0 || length.abs_diff(typed.len()) > most {
                return None;
            }
            let cutoff = osa::Args::default().score_cutoff(most);
            let edits = osa::distance_with_args(text.chars(), typed.iter().copied(), &cutoff)?;
            ((1..=most).contains(&edits) && numbers(&String::from_iter(typed)).eq(numbers(text)))
                .then(|| 1.0 - edits as f64 / longer as f64)
        };
        let mut best: Option<(f64, Span)> = None;
        for Window { letters, before_last, span } in &self.windows {
            // A prefix is compared with the window cut short, within its last word.
            let cuts = (length.saturating_sub(1)..=length + 1).filter(|&cut| is_prefix && cut > *before_last);
            for found in cuts.filter_map(|cut| letters.get(..cut)).chain([&letters[..]]).filter_map(similarity) {
                if best.as_ref().is_none_or(|(known, _)| found > *known) {
                    best = Some((found, span.clone()));
                }
            }
        }
        best
    }
}
