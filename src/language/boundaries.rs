//! Where a phrase may hold a new request. The cascade decides whether a split stands.

use std::ops::Range;

use super::mood;
use super::negation;
use super::retraction::{self, ChangeOfMind};
use super::sentence::Sentence;
use crate::config::Class::*;
use crate::record::Act;
use crate::text::quotations;

/// Past this many words without a break, the opening of a request is break enough.
const RUN_ON_WORDS: usize = 24;
/// No clause is longer, so that each fits in the model's 128 or more tokens.
const MAX_WORDS: usize = 80;
/// Connectors and fillers skipped in a row. Bounds the work on a phrase of nothing else.
const MAX_JOINERS: usize = 6;

/// The words of each clause.
pub(super) fn split(sentence: &Sentence) -> Vec<Range<usize>> {
    let quoted = quotations(&sentence.typed);
    let count = sentence.words.len();
    let mut clauses = Vec::new();
    let mut first = 0;
    let mut word = 1;
    while word < count {
        let at = sentence.words[word].span.start;
        let in_quotes = quoted
            .get(quoted.partition_point(|quote| quote.end <= at))
            .is_some_and(|quote| quote.start < sentence.words[word - 1].span.end);
        let next = if word - first >= MAX_WORDS {
            Some(word)
        } else if in_quotes {
            None
        } else if let Some(retraction) = retraction::at(sentence, first..word) {
            match retraction {
                ChangeOfMind::Final => Some(word),
                ChangeOfMind::Replaced { next } => Some(next),
                ChangeOfMind::Corrected { next } => {
                    word = next;
                    None
                }
            }
        } else {
            next_clause(sentence, first..word)
        };
        if let Some(next) = next {
            clauses.push(first..word);
            first = next;
            word = next;
        }
        word += 1;
    }
    clauses.push(first..count);
    clauses
}

/// The first word of the next clause, if the clause of the words `left` ends here.
fn next_clause(sentence: &Sentence, left: Range<usize>) -> Option<usize> {
    let word = left.end;
    let count = sentence.words.len();
    let gap = sentence.gap(word);
    if sentence.is(word, &[Avoider]) && !sentence.is(word, &[Verb]) && !ends_sentence(sentence, word) {
        // In a question or a remark, "without ..." is a part of what is asked or told.
        let follows_order = || mood::act(sentence, left.clone()) == Act::Command && sentence.head(left.start) < word;
        let is_deferred = || mood::deferred(sentence, left.clone()).is_some();
        let is_forbidden = || negation::marker(sentence, left.start).is_some();
        return (negation::marker(sentence, word).is_some() && follows_order() && !is_deferred() && !is_forbidden())
            .then_some(word);
    }
    let mut next = word;
    let mut in_sequence = false;
    while let Some(after) = sentence.after(next, &[Connector, Sequencer]).filter(|_| next - word < MAX_JOINERS) {
        in_sequence |= sentence.is(next, &[Sequencer]);
        next = after;
    }
    if next >= count {
        return None;
    }
    if ends_sentence(sentence, word) || gap.contains("&&") {
        return Some(next);
    }
    let joined = next > word || gap.trim() == "&";
    let paused = gap.contains(['，', '、', '—'])
        || [", ", ". ", ": ", " - ", " – "].iter().any(|mark| gap.contains(mark))
        || (gap == "," && !sentence.text(word).starts_with(char::is_numeric));
    let marked = joined || paused || sentence.is(word, &[Courtesy]);
    let runs_on =
        left.len() >= RUN_ON_WORDS && (sentence.is(word, &[Request, Courtesy]) || sentence.orders_for_us(word));
    if !marked && is_second_order(sentence, left.clone()) {
        return Some(word);
    }
    let opens_prohibition = negation::marker(sentence, next).is_some();
    if !marked && !runs_on && !opens_prohibition {
        return None;
    }
    let head = sentence.head(left.start);
    let forbidding = negation::marker(sentence, left.start);
    // In "don't, just send a text" the prohibition is over before it names anything.
    if paused
        && forbidding.as_ref().is_some_and(|marker| marker.end == word)
        && sentence.is(sentence.head(next), &[Verb])
        && sentence.head(next) > next
    {
        return Some(next);
    }
    let says_something = left.clone().any(|word| sentence.is_content(word) || sentence.starts_keyword(word));
    if !says_something {
        return None;
    }
    if opens_prohibition {
        // After a remark, "not the blue one" is more of the remark.
        let is_contrast = sentence.is(sentence.head(next), &[Negator]);
        let follows_order =
            || mood::act(sentence, left.clone()) == Act::Command && !sentence.is(word - 1, &[Auxiliary]);
        let opens = if is_contrast { follows_order() } else { marked || negation::breaks_in(sentence, left.clone()) };
        return opens.then_some(next);
    }
    if runs_on {
        return Some(next);
    }
    let forbids = forbidding.is_some();
    if !(joined || paused) || forbidding.is_some_and(|marker| negation::runs_on(sentence, &marker, left.clone(), next))
    {
        return None;
    }
    let depends = sentence.is(head, &[Subordinator])
        && !sentence.is(head + 1, &[Auxiliary, Question])
        && !left.clone().skip(1).any(|word| sentence.gap(word).contains(','));
    if depends && (!joined || sentence.is(head, &[Hypothetical])) {
        return None;
    }
    if !joined && continues_a_list(sentence, next) && mood::act(sentence, left.clone()) == Act::Command {
        return None;
    }
    let opening = sentence.head(next);
    let addresses_us = sentence.is(opening, &[Request, Question, Explanation, Auxiliary])
        || sentence.is(next, &[Courtesy])
        || sentence.orders_for_us(opening);
    let still_deferred =
        mood::deferred(sentence, left.clone()).is_some() && !forbids && !ends_in_time(sentence, word - 1);
    let opens = if still_deferred { addresses_us } else { addresses_us || opens_request(sentence, next, opening) };
    let offers_another = forbids && sentence.is(next, &[Restrictor]);
    ((in_sequence || opens || offers_another) && opening < count).then_some(next)
}

/// "..., the pump and the gate".
fn continues_a_list(sentence: &Sentence, first: usize) -> bool {
    let nouns = (first + 1..sentence.words.len()).take(2).take_while(|&word| sentence.is_content(word)).count();
    let next_item = sentence.after(first + 1 + nouns, &[Conjunction]);
    sentence.is(first, &[Determiner]) && nouns > 0 && next_item.is_some_and(|word| sentence.is(word, &[Determiner]))
}

/// Dictation has no commas: "open the gate start the pump" is a verb with its object, and then another.
fn is_second_order(sentence: &Sentence, left: Range<usize>) -> bool {
    let opens_order = |verb: usize| {
        sentence.is(verb, &[Switching]) && sentence.is(sentence.skip(verb + 1, &[Particle]), &[Determiner])
    };
    let is_plain = || !left.clone().any(|word| sentence.is(word, &[Infinitive, Relative, Question, Subject]));
    left.len() > 2
        && opens_order(left.end)
        && sentence.is_content(left.end - 1)
        && opens_order(sentence.head(left.start))
        && is_plain()
}

pub(super) fn ends_sentence(sentence: &Sentence, word: usize) -> bool {
    let gap = sentence.gap(word);
    if gap.contains(['\n', ';', '。', '！', '？', '；']) {
        return true;
    }
    // A mark with no space after it is inside a name or an address; a lone dot is a path.
    let Some((marks, _)) = gap.rsplit_once(char::is_whitespace) else { return false };
    let shortened = sentence.text(word - 1).chars().count() == 1 || sentence.is(word - 1, &[Abbreviation]);
    let attached = marks.split(char::is_whitespace).next().unwrap_or_default();
    marks.contains(['!', '?', '…']) || (attached.contains('.') && !shortened)
}

fn opens_request(sentence: &Sentence, next: usize, opening: usize) -> bool {
    let unlisted_verb = sentence.is_content(opening) && sentence.is(opening + 1, &[Determiner, Object]);
    let rest = opening..(opening + MAX_WORDS).min(sentence.words.len());
    // ", as a dry run" belongs to what went before; ", in Paris, what time is it" does not.
    let leads_to_request = || {
        rest.clone().skip(1).any(|word| {
            sentence.is(word, &[Request, Question, Explanation, Auxiliary])
                || sentence.gap(word).contains(',')
                || sentence.orders_for_us(word)
        })
    };
    let states = || {
        rest.len() > 3
            && if sentence.is(opening, &[Subordinator]) {
                leads_to_request()
            } else {
                sentence.is(opening, &[Determiner]) && mood::act(sentence, rest.clone()) != Act::Command
            }
    };
    sentence.is(opening, &[Verb, Subject, Prohibition])
        || sentence.starts_keyword(next)
        || sentence.starts_keyword(opening)
        || unlisted_verb
        || states()
}

fn ends_in_time(sentence: &Sentence, last: usize) -> bool {
    sentence.is(last, &[Time]) || sentence.text(last).starts_with(char::is_numeric)
}
