//! A verb that serves several objects: "turn on the lights and the fan".

use std::ops::Range;

use super::clause::Clause;
use super::sentence::Sentence;
use crate::config::Class::*;
use crate::record::Act;
use crate::text::Span;

const MAX_OBJECT_WORDS: usize = 4;
const MAX_OBJECTS: usize = 4;

/// The request about one of the objects.
#[derive(Debug)]
pub struct Conjunct {
    /// Its own part of the clause.
    pub span: Span,
    /// What to leave out of the clause to read it: the other objects.
    pub others: Vec<Span>,
}

struct Object {
    words: Range<usize>,
    /// Whether it ends in a particle of its own: "the lights off".
    has_particle: bool,
}

/// Empty unless the clause is a command with two or more plain objects.
pub fn conjuncts(sentence: &Sentence, clause: &Clause) -> Vec<Conjunct> {
    if clause.act != Act::Command || clause.content.is_some() {
        return Vec::new();
    }
    let objects = objects(sentence, clause).unwrap_or_default();
    let (Some(first), Some(last)) = (objects.first(), objects.last()) else { return Vec::new() };
    // "Fan and lights on" has no verb, but a particle that does for one.
    if objects.len() < 2
        || objects.len() > MAX_OBJECTS
        || !(last.has_particle || clause.predicate.verb(sentence).is_some())
    {
        return Vec::new();
    }
    let conjunct = |(place, object): (usize, &Object)| {
        let is_last = place + 1 == objects.len();
        // A particle before the objects or after the last one serves those that have none.
        let has_leading_particle = first.words.start > 0 && sentence.is(first.words.start - 1, &[Particle]);
        let start = first.words.start - usize::from(object.has_particle && has_leading_particle);
        let end = last.words.end - usize::from(!object.has_particle && last.has_particle && !has_leading_particle);
        let others = [start..object.words.start, object.words.end..end].into_iter().filter(|words| !words.is_empty());
        let own = sentence.span(object.words.clone());
        Conjunct {
            span: if place == 0 { clause.span.start } else { own.start }..if is_last {
                clause.span.end
            } else {
                own.end
            },
            others: others.map(|words| sentence.span(words)).collect(),
        }
    };
    objects.iter().enumerate().map(conjunct).collect()
}

fn objects(sentence: &Sentence, clause: &Clause) -> Option<Vec<Object>> {
    let end = clause.words.end;
    let mut objects = Vec::new();
    let mut first = clause.predicate.object(sentence).start;
    loop {
        let is_noun = |&word: &usize| {
            let is_own = sentence.is_content(word) || sentence.is(word, &[Determiner]);
            is_own && !sentence.is(word, &[Particle, Time]) && (word == first || !sentence.follows_pause(word))
        };
        let noun_end = (first..end).take_while(is_noun).last()? + 1;
        // In "the lamp on the porch", "on" is no particle.
        let has_particle =
            noun_end < end && sentence.is(noun_end, &[Particle]) && !sentence.is(noun_end + 1, &[Determiner]);
        let next = noun_end + usize::from(has_particle);
        if noun_end - first > MAX_OBJECT_WORDS {
            return None;
        }
        objects.push(Object { words: first..next, has_particle });
        first = match sentence.after(next, &[Conjunction]) {
            _ if next >= end => return Some(objects),
            Some(after) => after,
            None if sentence.gap(next).contains(',') && sentence.is(next, &[Determiner]) => next,
            None => return Some(objects),
        };
    }
}
