//! What "it" stands for, where the clause before names the thing.

use std::ops::Range;

use super::clause::Clause;
use super::sentence::Sentence;
use crate::config::Class::*;
use crate::record::Act;

/// The words of `before` that the object of `clause` stands for, if that is a pronoun.
///
/// Only two cases are plain enough: "turn on the fan, no wait, turn it off", and "the fan is on, turn it off".
pub fn antecedent(sentence: &Sentence, before: &Clause, clause: &Clause) -> Option<Range<usize>> {
    let object = clause.predicate.object(sentence);
    if object.len() != 1 || !sentence.is(object.start, &[Pronoun]) {
        return None;
    }
    if before.is_retracted {
        return Some(before.predicate.object(sentence)).filter(|named| !named.is_empty());
    }
    let switches = clause.predicate.verb(sentence).is_some_and(|verb| sentence.is(verb, &[Switching]));
    if !switches || before.act != Act::Statement {
        return None;
    }
    let first = before.words.clone().find(|&word| sentence.is(word, &[Determiner]))?;
    // In "I am in the shed, turn it off", the shed is only a place.
    let is_place = first > before.words.start && sentence.is(first - 1, &[Preposition]);
    let last = (first + 1..before.words.end).take_while(|&word| sentence.is_content(word)).last()?;
    (!is_place).then_some(first..last + 1)
}
