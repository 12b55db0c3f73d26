//! Where a prohibition starts, and what does not end it.

use std::ops::Range;

use super::predicate::{Opener, Predicate};
use super::sentence::Sentence;
use crate::config::Class::*;
use crate::text::Span;

/// The longest item in "no X please" or in "don't X, Y or Z".
const ITEM_WORDS: usize = 5;
/// The longest "instead of X," that may open a phrase.
const AVOIDED_WORDS: usize = 12;

#[derive(Clone, Debug)]
pub struct Prohibition {
    /// The words that forbid, such as "no need to".
    pub marker: Span,
    /// The stems of the content words after them, the verb first.
    stems: Vec<String>,
    /// Whether it is "stop ...ing", which may be a request to end something.
    pub is_stopping: bool,
    /// Whether it forbids ending something: "don't cancel".
    pub forbids_ending: bool,
}

impl Prohibition {
    pub(super) fn of(sentence: &Sentence, words: Range<usize>) -> Option<Self> {
        let leading = marker(sentence, words.start).filter(|marker| marker.end <= words.end);
        let first = leading.as_ref().map_or(sentence.head(words.start), |marker| marker.end);
        let marker = leading.or_else(|| late_marker(sentence, words.clone()))?;
        let content =
            (first..words.end).filter(|&word| sentence.is_content(word) && !sentence.is(word, &[LateNegator]));
        Some(Self {
            is_stopping: sentence.is(marker.start, &[Stopper]),
            forbids_ending: (first..words.end).any(|word| sentence.is(word, &[Ending, Undoing])),
            stems: content.map(|word| sentence.stem(word)).collect(),
            marker: sentence.words[marker.start].span.start..sentence.words[marker.end - 1].span.end,
        })
    }

    /// Whether both forbid the same thing: one's verb stands in the other.
    pub fn is_like(&self, other: &Self) -> bool {
        let has_verb_of = |a: &Self, b: &Self| b.stems.first().is_some_and(|verb| a.stems.contains(verb));
        has_verb_of(self, other) || has_verb_of(other, self)
    }

    /// Whether it names nothing at all, as "no, don't" does.
    pub(super) fn is_bare(&self) -> bool {
        self.stems.is_empty()
    }

    /// Whether it names nothing that a request does not, and so takes all of it back.
    pub fn retracts(&self, sentence: &Sentence, request: &Span) -> bool {
        let stems: Vec<String> = sentence.words_in(request).map(|word| sentence.stem(word)).collect();
        self.stems.iter().all(|stem| stems.contains(stem))
    }
}

/// The words that forbid, if a prohibition opens at `first`.
pub(super) fn marker(sentence: &Sentence, first: usize) -> Option<Range<usize>> {
    let head = sentence.head(first);
    let hedged = sentence.after(head, &[Hedge]).map(|next| sentence.head(next));
    // The marker needs a subject of its own: "I think cards don't work" is a remark.
    let start = hedged.filter(|&start| sentence.is(start, &[Prohibition])).unwrap_or(head);
    let Some(end) = sentence.after(start, &[Prohibition]) else {
        let other = gerund_marker(sentence, head).or_else(|| short_marker(sentence, first, head));
        return verb_marker(sentence, first..head + 1).or(other);
    };
    let verb = sentence.skip(end, &[Filler, Courtesy, Emphasis, Clitic]);
    // Only the bare markers can be statements that lack their subject: "never got it".
    let is_bare = end - start <= 2;
    let urges = sentence.is(verb, &[NotProhibition]) && (is_bare || sentence.is(verb, &[Urging]));
    (!(urges || (is_bare && sentence.is_past(verb)))).then_some(start..end)
}

/// "No lo cierres", but not "no llega". The negator may have passed for a filler, and so stands among `openings`.
fn verb_marker(sentence: &Sentence, openings: Range<usize>) -> Option<Range<usize>> {
    let (start, end) = openings.rev().find_map(|word| Some((word, sentence.after(word, &[VerbNegator])?)))?;
    let verb = sentence.skip(end, &[Clitic, Emphasis]);
    let is_command = match sentence.is(verb, &[Verb]) {
        true => !sentence.language.states_when_negated(sentence.text(verb)),
        false => sentence.starts_keyword(verb) || sentence.language.forms.looks_prohibitive(&sentence.accented(verb)),
    };
    let forbids = is_command && !sentence.is(verb, &[NotProhibition]) && !sentence.is_past(verb);
    (forbids && !sentence.follows_pause(end)).then_some(start..end)
}

/// "Schließ es nicht" and "bitte nicht schließen", but not "es schließt nicht".
fn late_marker(sentence: &Sentence, words: Range<usize>) -> Option<Range<usize>> {
    let negator = sentence.find(words.clone(), &[LateNegator])?;
    let predicate = Predicate::of(sentence, words.clone());
    let verb = predicate.action(sentence)?.verb;
    let is_order = matches!(predicate.opener, Opener::None | Opener::Direct) && sentence.is(verb, &[Verb]);
    let is_in_reason = sentence.find(predicate.head + 1..negator, &[Reason, Relative]).is_some();
    (is_order && !is_in_reason && !sentence.is(verb, &[NotProhibition])).then_some(negator..negator + 1)
}

/// "Stop calling", "avoid calling", "without calling him", "instead of a call".
fn gerund_marker(sentence: &Sentence, head: usize) -> Option<Range<usize>> {
    let verb = sentence.after(head, &[Request]).map_or(head, |next| sentence.head(next));
    if let Some(end) = sentence.after(verb, &[Stopper, Avoider]).filter(|_| sentence.is(verb, &[Verb, Stopper])) {
        return sentence.names_an_action(end).then_some(verb..end);
    }
    let end = sentence.after(head, &[Avoider])?;
    // A gerund with nothing after it is as often a noun: "salad without dressing".
    let has_object = end + 1 < sentence.words.len() && sentence.gap(end + 1).trim().is_empty();
    let is_action = sentence.names_an_action(end) && (has_object || sentence.starts_keyword(end));
    let is_replaced =
        sentence.is(head, &[Replacer]) && (sentence.is(end, &[Determiner]) || sentence.names_an_action(end));
    // At the start of a phrase, only a comma shows where the request itself begins.
    let ends =
        head > 0 || (end..sentence.words.len().min(end + AVOIDED_WORDS)).any(|word| sentence.gap(word).contains(','));
    // A keyword such as `without building` deals with these words itself.
    ((is_action || is_replaced) && ends && !sentence.starts_keyword(head)).then_some(head..end)
}

/// "No calls please", and the end of "send a text, not a call".
fn short_marker(sentence: &Sentence, first: usize, head: usize) -> Option<Range<usize>> {
    // In "ferme pas mon compte" the word belongs to the verb.
    let is_set_off = || sentence.follows_pause(head) || sentence.is(head - 1, &[Connector]);
    let contrasts = head > 0
        && (!sentence.is(head, &[LateNegator]) || is_set_off())
        && sentence.is(head, &[Negator])
        && sentence.is(head + 1, &[Determiner]);
    if contrasts && !sentence.gap(head).contains(['.', '!', '?', '\n']) {
        return Some(head..head + 1);
    }
    let follows_no = head > first && sentence.is(head - 1, &[Refusal]) && sentence.gap(head).trim().is_empty();
    let opens_anew = sentence.is(head, &[Subject, Request, Question]) || sentence.is(head + 1, &[Determiner, Object]);
    // In "no parcel came, please send one" the word opens the next request.
    let opens_request = |word: usize| sentence.follows_pause(word) && !sentence.follows_pause(word + 1);
    let declines = |word: usize| sentence.is(word, &[Courtesy, Necessity]) && !opens_request(word);
    (follows_no && !opens_anew && (head + 1..head + ITEM_WORDS).any(declines)).then(|| head - 1..head)
}

/// Whether a prohibition starts right after the words `left`, with no mark before it: after a
/// name ("Bob don't send it") or a condition, but not after its subject ("cards don't work").
pub(super) fn breaks_in(sentence: &Sentence, left: Range<usize>) -> bool {
    let Some(end) = sentence.after(left.end, &[Prohibition]) else { return false };
    let verb = sentence.skip(end, &[Filler]);
    let head = sentence.head(left.start);
    let Some(last) = left.clone().rfind(|&word| !sentence.is(word, &[Filler])) else { return false };
    let has = |classes| left.clone().any(|word| sentence.is(word, classes));
    // A lone word in -s may be a name, as in "James don't delete it".
    let may_be_name = last == head && !sentence.is(verb, &[Intransitive]);
    let may_be_plural = sentence.may_be_plural(last) && !may_be_name;
    let is_its_subject = match sentence.is(head, &[Subordinator]) {
        true => may_be_plural && !has(&[Subject, Auxiliary]),
        false => may_be_plural || has(&[Determiner, Subject, Question, Explanation, Auxiliary]),
    };
    (sentence.is(verb, &[Verb]) || sentence.starts_keyword(verb))
        && !is_its_subject
        && !sentence.is(last, &[Subject, Question, Explanation, Auxiliary, Determiner])
        && marker(sentence, left.end).is_some()
}

/// Whether the prohibition in the words `left` runs on past a comma or a connector, to `next`.
pub(super) fn runs_on(sentence: &Sentence, marker: &Range<usize>, left: Range<usize>, next: usize) -> bool {
    if next > left.end {
        return left.end == marker.end + 1 && sentence.is(marker.end, &[SerialVerb]);
    }
    // "Do not, for any reason, delete it".
    let mut commas = (marker.end..left.end).filter(|&word| sentence.gap(word).contains(','));
    let closes_aside = commas.next() == Some(marker.end) && commas.next().is_none();
    // "Don't copy, move or delete it".
    let is_fresh = sentence.head(next) > next || sentence.orders_for_us(next);
    closes_aside || (!is_fresh && (next..next + ITEM_WORDS).any(|word| sentence.is(word, &[Alternative])))
}
