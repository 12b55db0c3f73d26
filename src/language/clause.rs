//! A clause, and the one reading of its structure that every stage uses.

use std::ops::Range;

use super::content::Content;
use super::doubt::Doubt;
use super::mood;
use super::negation::Prohibition;
use super::predicate::Predicate;
use super::retraction;
use super::sentence::Sentence;
use crate::record::Act;
use crate::text::Span;

#[derive(Clone, Debug)]
pub struct Clause {
    pub span: Span,
    pub words: Range<usize>,
    pub act: Act,
    pub predicate: Predicate,
    pub prohibition: Option<Prohibition>,
    /// Whether what follows takes it back: "no wait".
    pub is_retracted: bool,
    pub content: Option<Content>,
    /// What follows "remind me about" and its like. It may be asked for, but its keywords are weak.
    pub deferred: Option<Span>,
    /// What says that it may be anything else but a request for now.
    pub doubt: Option<Doubt>,
}

impl Clause {
    /// `next` holds the words of the clause after it. `doubt` is filled in once all the clauses are known.
    pub(super) fn new(sentence: &Sentence, words: Range<usize>, next: Option<&Range<usize>>) -> Self {
        let span = typed_span(sentence, words.clone());
        let prohibition = Prohibition::of(sentence, words.clone());
        let act = if prohibition.is_some() { Act::Command } else { mood::act(sentence, words.clone()) };
        let predicate = Predicate::of(sentence, words.clone());
        let verb = predicate.verb(sentence).filter(|_| act == Act::Command);
        // "Delete it. Actually, don't" names nothing else, and so takes back what went before.
        let is_bare_no = |next: &Range<usize>| {
            next.end == sentence.words.len() && Prohibition::of(sentence, next.clone()).is_some_and(|it| it.is_bare())
        };
        let can_be_retracted = next.is_some() && act == Act::Command && prohibition.is_none();
        Self {
            is_retracted: can_be_retracted
                && (retraction::at(sentence, words.clone()).is_some() || next.is_some_and(is_bare_no)),
            content: Content::of(sentence, words.clone(), &span, verb),
            deferred: mood::deferred(sentence, words.clone()).map(|it| sentence.words[it.start].span.start..span.end),
            doubt: None,
            span,
            words,
            act,
            predicate,
            prohibition,
        }
    }
}

/// The words with the symbols that cling to them, as in `--all` and `why?`, less what parts them from the next clause.
fn typed_span(sentence: &Sentence, words: Range<usize>) -> Span {
    let before = sentence.gap_span(words.start);
    let after = sentence.gap_span(words.end);
    let leading = match (words.start, sentence.gap(words.start)) {
        (0, gap) => gap.trim_start(),
        (_, gap) => gap.rsplit_once(char::is_whitespace).map_or("", |(_, clinging)| clinging),
    };
    let trailing = match sentence.gap(words.end) {
        gap if words.end == sentence.words.len() => gap.trim_end(),
        gap if gap.trim_end() == "." => "",
        gap => gap
            .rsplit_once(char::is_whitespace)
            .map_or(gap, |(clinging, _)| clinging)
            .trim_end_matches([',', ';', ':', '，', '；', '、', '&', '—', '–', '-', ' ', '\t', '\r', '\n']),
    };
    let start = before.end - leading.len();
    start..(after.start + trailing.len()).max(start)
}
