//! What a clause does: orders, asks or tells.

use std::ops::Range;

use super::negation;
use super::sentence::Sentence;
use crate::config::Class::*;
use crate::record::Act;

/// A verb later than this after a noun is more likely to belong to a relative clause.
const SUBJECT_REACH: usize = 7;

/// The words after "remind me to" and its like.
pub(super) fn deferred(sentence: &Sentence, words: Range<usize>) -> Option<Range<usize>> {
    let start = words.clone().find_map(|word| sentence.after(word, &[Deferral]))?;
    (start < words.end).then_some(start..words.end)
}

/// What is neither marked as a question nor built like a statement is a command: people ask a
/// bot for things in bare nouns, and in languages that the lists do not know.
pub(super) fn act(sentence: &Sentence, words: Range<usize>) -> Act {
    let confirms = words.clone().any(|word| sentence.is(word, &[Confirmation]));
    if confirms && sentence.skip(words.start, &[Confirmation, Courtesy, Filler]) >= words.end {
        return Act::Confirmation;
    }
    let head = main_clause(sentence, words.clone());
    if head >= words.end {
        return if words.is_empty() { Act::Command } else { Act::Statement };
    }
    let openers = [
        (Prohibition, Act::Command),
        (Request, Act::Command),
        (Explanation, Act::Explanation),
        (Question, Act::Question),
        (Auxiliary, Act::Question),
        (Subject, Act::Statement),
        (VerbNegator, Act::Statement),
        (Verb, Act::Command),
    ];
    // The longest entry decides, so "why don't you" is not "why"; of equal ones, the first listed.
    let opener = openers
        .iter()
        .rev()
        .filter_map(|&(class, act)| Some((sentence.after(head, &[class])?, class, act)))
        .max_by_key(|found| found.0);
    let asks = sentence.ends_in_question_mark(&words);
    let is_polite = words.clone().any(|word| sentence.is(word, &[Courtesy]));
    let act = match opener {
        Some((end, Prohibition, _)) if negation::marker(sentence, head).is_none() => {
            let urges = sentence.is(sentence.skip(end, &[Filler]), &[Urging]);
            if urges { Act::Command } else { Act::Statement }
        }
        // "Film is a dying art" opens with a noun.
        Some((end, Verb, _)) if end < words.end && sentence.is(end, &[Auxiliary]) => Act::Statement,
        Some((_, _, act)) => act,
        None if asks && !is_polite => Act::Question,
        None if is_compliment(sentence, words.start..head + 1, words.end) => Act::Statement,
        None if has_finite_verb(sentence, head..words.end) => Act::Statement,
        None => Act::Command,
    };
    match act {
        Act::Statement if is_polite || words.skip(1).any(|word| asks_outright(sentence, word)) => Act::Command,
        Act::Statement if asks => Act::Question,
        other => other,
    }
}

/// "Nice photo", "thanks for the tip": one of `openings` starts a remark that soon ends.
fn is_compliment(sentence: &Sentence, openings: Range<usize>, end: usize) -> bool {
    const NOUN_WORDS: usize = 3;
    openings.filter_map(|word| sentence.after(word, &[Compliment])).any(|noun| {
        let goes_on = |word: usize| sentence.gap(word).contains(',') || sentence.orders_for_us(word);
        noun + NOUN_WORDS >= end && !(noun..end).any(goes_on)
    })
}

/// "... can you ...", inside a clause that runs on without punctuation.
fn asks_outright(sentence: &Sentence, word: usize) -> bool {
    sentence.is(word, &[Auxiliary]) && sentence.is(word, &[Request])
}

/// The head of the main clause: past "if it rains," and "in ten minutes".
pub(super) fn main_clause(sentence: &Sentence, words: Range<usize>) -> usize {
    let head = sentence.head(words.start);
    let asks_when = sentence.is(head, &[Question]) && sentence.is(head + 1, &[Auxiliary, Question]);
    if !sentence.is(head, &[Subordinator]) || asks_when {
        return head;
    }
    let mut rest = head + 1..words.end;
    let after_comma = rest.clone().find(|&word| sentence.gap(word).contains(','));
    let orders = |&word: &usize| {
        sentence.is(word, &[Verb]) && sentence.is(word + 1, &[Object]) && !sentence.is(word - 1, &[Subject])
    };
    after_comma.or_else(|| rest.find(orders)).map_or(head, |word| sentence.head(word))
}

fn has_finite_verb(sentence: &Sentence, words: Range<usize>) -> bool {
    let first = words.start;
    // "That reminds me", "my sister paints": a third-person verb is known by its -s alone.
    let pronoun_and_verb = sentence.is(first, &[Demonstrative]) && sentence.may_be_plural(first + 1);
    let owned_subject = sentence.is(first, &[Determiner]) && !sentence.is(first, &[Indefinite]);
    if pronoun_and_verb || (owned_subject && words.len() > 3) {
        return true;
    }
    // After an object or a preposition a past form is a participle: "files changed", "list of stopped pods".
    let reach = if sentence.is(first, &[Determiner]) { SUBJECT_REACH } else { 3 };
    let subject = words
        .take(reach)
        .take_while(|&word| word == first || !sentence.is(word, &[Subject, Object, Question, Subordinator, Stop]));
    subject.into_iter().any(|word| {
        let takes_object = sentence.is(word + 1, &[Determiner, Object]);
        (word > first && sentence.is(word, &[Auxiliary])) || (sentence.is_past(word) && takes_object)
    })
}
