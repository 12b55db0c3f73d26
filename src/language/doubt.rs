//! Whether the words around a request leave any doubt that it is meant, here and now.

use std::ops::Range;

use super::boundaries::ends_sentence;
use super::clause::Clause;
use super::predicate::Action;
use super::sentence::Sentence;
use crate::config::Class::{self, *};
use crate::record::Act;
use crate::text::{Span, quotations};

/// What stands against a request, the mildest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Doubt {
    /// A "maybe", a question mark or a correction.
    Hesitant,
    Conditional,
    /// It is denied, or is a part of a question or of a report.
    NotMeant,
    /// It is quoted, supposed or taken back.
    Quoted,
}

/// For each clause, the gravest doubt about it.
pub(super) fn doubts(sentence: &Sentence, clauses: &[Clause]) -> Vec<Option<Doubt>> {
    let quotes = quotations(&sentence.typed);
    let mut doubts = Vec::new();
    // Set by "suppose" or by "he wrote:", and in force to the end of the phrase.
    let mut is_framed = false;
    for group in clauses.chunk_by(|_, next| !starts_sentence(sentence, next)) {
        let words = group[0].words.start..group[group.len() - 1].words.end;
        let is_question = sentence.ends_in_question_mark(&words) && !group.iter().any(|it| it.predicate.has_opener());
        let is_conditional = words.clone().any(|word| is_condition(sentence, word, words.start));
        let mut is_carried = false;
        for (place, clause) in group.iter().enumerate() {
            let has_report = |words: Range<usize>| words.into_iter().any(|it| sentence.is_free(it, &[Report]));
            let neighbours = group[place.saturating_sub(2)..group.len().min(place + 2)].iter();
            let is_reported = neighbours.filter(|it| !std::ptr::eq(*it, clause)).any(|it| has_report(it.words.clone()))
                || has_report(clause.words.start..clause.predicate.head);
            let start = sentence.words.get(clause.predicate.head).map_or(0, |word| word.span.start);
            let is_quoted =
                quotes.get(quotes.partition_point(|quote| quote.end <= start)).is_some_and(|quote| quote.start < start);
            is_carried &= !(clause.predicate.has_opener() && is_so(sentence, clause));
            is_carried |= place > 0 && carries_on(sentence, &group[place - 1], clause);
            // In "the bank said no, so please stop it" the request is the speaker's own.
            let is_own = clause.predicate.has_opener() || is_so(sentence, clause);
            let found = [
                (is_quoted || is_framed || clause.is_retracted).then_some(Doubt::Quoted),
                is_carried.then_some(Doubt::NotMeant),
                is_reported.then_some(if is_own { Doubt::Hesitant } else { Doubt::NotMeant }),
                is_conditional.then_some(Doubt::Conditional),
                (is_question || clause.predicate.has_lead_in).then_some(Doubt::Hesitant),
                own_doubt(sentence, clause),
                clauses.get(doubts.len() + 1).and_then(|next| afterthought(sentence, next)),
            ];
            doubts.push(found.into_iter().flatten().max());
            is_framed |= frames_what_follows(sentence, clause);
        }
    }
    doubts
}

/// What "Only if it rains", "sorry, I meant ..." or "under no circumstances" does to the clause before it.
fn afterthought(sentence: &Sentence, next: &Clause) -> Option<Doubt> {
    let opening = sentence.skip(sentence.head(next.words.start), &[Restrictor]);
    if sentence.find(next.words.start..opening + 1, &[Amendment]).is_some() {
        Some(Doubt::Hesitant)
    } else if next.prohibition.as_ref().is_some_and(|it| it.is_bare()) {
        Some(Doubt::NotMeant)
    } else {
        let is_condition = sentence.is(opening, &[Condition]) && !sentence.is(opening, &[Politeness]);
        (is_condition && next.predicate.action(sentence).is_none()).then_some(Doubt::Conditional)
    }
}

fn starts_sentence(sentence: &Sentence, clause: &Clause) -> bool {
    let first = clause.words.start;
    // The joiners before a clause, such as "and then", are not among its words.
    let joiners = (1..=first).rev().take(4).take_while(|&word| word == first || !sentence.is_content(word));
    joiners.into_iter().any(|word| ends_sentence(sentence, word))
}

/// The first condition among the words, up to a pause or to the word `until`.
pub fn condition(sentence: &Sentence, words: Range<usize>, until: usize) -> Option<Span> {
    let first = words.clone().find(|&word| is_condition(sentence, word, words.start))?;
    let end = (first + 1..words.end).find(|&word| word == until || sentence.follows_pause(word));
    Some(sentence.span(first..end.unwrap_or(words.end)))
}

fn is_condition(sentence: &Sentence, word: usize, first: usize) -> bool {
    let opens_clause =
        |next: usize| sentence.is(next, &[Subject, Determiner]) || sentence.is_gerund(next) || word == first;
    let is_polite =
        (word.saturating_sub(2)..=word).any(|it| sentence.after(it, &[Politeness]).is_some_and(|end| end > word));
    // Without its accent, Spanish "sí" is "if".
    let is_a_yes = sentence.is(word, &[Confirmation]) && sentence.follows_pause(word + 1);
    let is_time_condition = sentence.is_free(word, &[TimeCondition]) && opens_clause(word + 1);
    (sentence.is_free(word, &[Condition]) || is_time_condition) && !is_polite && !is_a_yes
}

/// Whether a clause goes on with what the one before it tells, asks, forbids or passes on.
fn carries_on(sentence: &Sentence, before: &Clause, clause: &Clause) -> bool {
    let mut joint = before.words.end..=clause.words.start;
    let is_set_off = joint.any(|word| sentence.follows_pause(word)) || clause.predicate.has_opener();
    let verb = before.predicate.verb(sentence);
    let is_plain_command =
        before.prohibition.is_none() && verb.is_some_and(|verb| !takes_a_verb(sentence, verb..before.words.end));
    // "Ha llegado Ana" opens as a question does, but without its mark it only tells.
    let only_tells = sentence.is(before.predicate.head, &[Auxiliary])
        && sentence.is_past(before.predicate.head + 1)
        && !sentence.typed.contains(['?', '¿']);
    let is_question =
        matches!(before.act, Act::Question | Act::Explanation) && !clause.predicate.has_opener() && !only_tells;
    before.content.is_some()
        || is_question
        || !(is_set_off || is_plain_command || before.act == Act::Statement && is_so(sentence, clause))
}

/// "It is old so delete it": any joiner but "and" ends the remark.
fn is_so(sentence: &Sentence, clause: &Clause) -> bool {
    let joiner = clause.words.start.saturating_sub(1);
    sentence.is(joiner, &[Connector]) && !sentence.is(joiner, &[Conjunction, Sequencer])
}

/// "Teach me to ...", "show how ...".
fn takes_a_verb(sentence: &Sentence, mut words: Range<usize>) -> bool {
    words.any(|word| {
        sentence.is(word, &[Question]) || sentence.after(word, &[Infinitive]).is_some_and(|it| sentence.is(it, &[Verb]))
    })
}

/// A supposition, a report or a bare prohibition that ends with its clause, or a heading.
fn frames_what_follows(sentence: &Sentence, clause: &Clause) -> bool {
    let words = clause.words.clone();
    let is_supposed = words.clone().any(|word| sentence.is_free(word, &[Supposition]));
    let is_heading = words.end < sentence.words.len() && sentence.gap(words.end).contains(':');
    let is_order_to_run = clause.prohibition.is_none() && sentence.is(clause.predicate.head, &[LightVerb]);
    let says_something = clause.prohibition.is_some() || words.clone().any(|word| sentence.is_content(word));
    // "She wrote" and "she wrote this".
    let last = words.clone().rfind(|&word| !sentence.is(word, &[Demonstrative, Pointer, Speaker]));
    let ends_in_report = last.is_some_and(|last| sentence.is_free(last, &[Report]));
    let points_ahead =
        clause.prohibition.as_ref().is_some_and(|it| it.is_bare() || sentence.is(words.end - 1, &[Demonstrative]));
    is_supposed || ends_in_report || points_ahead || (is_heading && says_something && !is_order_to_run)
}

/// "Maybe delete it", "delete file failed", "drop table is risky", "delete a, no wait, b".
fn own_doubt(sentence: &Sentence, clause: &Clause) -> Option<Doubt> {
    let head = clause.predicate.head;
    // "No, delete it" answers something else, and "no delete it" may be anything.
    let is_hesitant = |word: usize| {
        sentence.is(word, &[Class::Doubt])
            && sentence.is(word, &[Filler])
            && !sentence.follows_pause(word + 1)
            && !is_in_polite_formula(sentence, word)
    };
    // In "the files that are old" the verb is the relative clause's.
    let opens_relative = |word: usize| {
        let follows_noun = sentence.is_content(word - 1) || sentence.is(word - 1, &[Pronoun, Courtesy]);
        sentence.is_free(word, &[Relative, Subject, Subordinator, Reason]) && follows_noun && word > head + 1
    };
    // "..., not that one" and "... but not that one" only leave something out.
    let excepts = |word: usize| {
        sentence.is(word, &[Excluder])
            && (sentence.follows_pause(word) || sentence.is(word, &[Connector]))
            && !sentence.is(word + 1, &[Time, Filler])
            && word + 1 < clause.words.end
    };
    let mut main_part = (head + 1..clause.words.end)
        .take_while(|&word| (!opens_relative(word) || sentence.is(word, &[Preposition])) && !excepts(word));
    let casts_doubt = |word: usize| {
        let is_doubt = sentence.is_free(word, &[Auxiliary, Class::Doubt, Question, Denial, LateNegator, VerbNegator])
            && !sentence.is(word, &[Passive, Retraction])
            && !is_in_polite_formula(sentence, word)
            && !describes_the_object(sentence, word);
        let refuses_all = word == head + 1 && sentence.is(word, &[Refusal]) && !sentence.is_identifier(word + 1);
        is_doubt || refuses_all || sentence.is(word, &[Prohibition]) && !sentence.follows_pause(word)
    };
    let corrects = |word: usize| {
        sentence.is(word, &[Amendment]) || sentence.is(word, &[Retraction]) && sentence.follows_pause(word)
    };
    // A remark has an auxiliary of its own, and the judge reads it as a remark.
    let has_action = clause.predicate.action(sentence).is_some() || clause.act == Act::Command;
    // Where the verb comes last, a denial may come first.
    if has_action && (sentence.is(head, &[LateNegator]) || main_part.any(casts_doubt)) {
        return Some(Doubt::NotMeant);
    }
    let depends = |action: Action| {
        let before = if action.verb > head { sentence.text(action.verb - 1) } else { "" };
        !clause.predicate.has_opener()
            && sentence.language.forms.is_marked_infinitive(before, sentence.text(action.verb))
    };
    if clause.predicate.action(sentence).is_some_and(depends) {
        return Some(Doubt::Hesitant);
    }
    ((clause.words.start..head).any(is_hesitant) || (head + 1..clause.words.end).any(corrects))
        .then_some(Doubt::Hesitant)
}

/// "Delete the failed jobs" reports no failure.
fn describes_the_object(sentence: &Sentence, word: usize) -> bool {
    let is_participle = sentence.is_past(word) || sentence.is_gerund(word);
    let follows_determiner = sentence.is_free(word - 1, &[Determiner]) && !sentence.is(word - 1, &[Demonstrative]);
    let precedes_noun = !sentence.follows_pause(word + 1) && sentence.is_content(word + 1);
    is_participle && follows_determiner && precedes_noun && !sentence.is(word, &[Auxiliary])
}

/// "... if you can", "..., would you".
fn is_in_polite_formula(sentence: &Sentence, word: usize) -> bool {
    (word.saturating_sub(4)..=word)
        .any(|it| sentence.after(it, &[Politeness, DirectRequest]).is_some_and(|end| end > word))
}
