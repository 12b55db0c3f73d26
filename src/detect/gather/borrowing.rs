//! Requests that borrow words from their neighbours: a shared verb, or the object of "it".

use super::cascade::Cascade;
use crate::detect::engine::Engine;
use crate::detect::evidence::Segment;
use crate::detect::policy::Query;
use crate::language::{Conjunct, antecedent, blanked, conjuncts};
use crate::record::Stage;
use crate::rules::Phrase;

/// Each object costs a scan of the phrase, and long messages are not where people share verbs.
const MAX_BYTES: usize = 400;

/// Gives each clause whose verb has several objects a segment for each of them.
pub fn share_verbs(engine: &Engine, query: &Query, phrase: &Phrase, segments: &mut Vec<Segment>) {
    if phrase.typed.len() > MAX_BYTES {
        return;
    }
    for id in 0..segments.len() {
        let shared = &segments[id];
        if shared.clauses.len() > 1 || shared.settling().is_some_and(|result| result.stage == Stage::Exact) {
            continue;
        }
        let clause = &phrase.clauses[shared.clauses.start];
        let parts = conjuncts(&phrase.sentence, clause)
            .into_iter()
            .map(|conjunct| read(engine, query, phrase, shared, conjunct));
        let parts: Vec<Segment> = parts.collect::<Option<_>>().unwrap_or_default();
        segments[id].by_object = (segments.len()..segments.len() + parts.len()).collect();
        segments.extend(parts);
    }
}

/// Runs the stages on the phrase with the other objects blanked out, so that spans keep their places.
fn read(engine: &Engine, query: &Query, phrase: &Phrase, shared: &Segment, conjunct: Conjunct) -> Option<Segment> {
    let view = engine.rulebook.scan(&blanked(&phrase.typed, &conjunct.others, ' '));
    let clause = view.clauses.iter().position(|clause| crate::text::overlaps(&clause.span, &conjunct.span))?;
    let context = engine.rulebook.context(&view, view.clauses[clause].span.clone(), &|_| true);
    let segment = Cascade::new(engine, query, &context, true).run(clause..clause + 1);
    let text = phrase.words_of(&shared.span, &conjunct.others);
    Some(Segment {
        clauses: shared.clauses.clone(),
        span: conjunct.span,
        text,
        is_forbidden: shared.is_forbidden,
        ..segment
    })
}

/// In "turn on the fan, no wait, turn it off", the model must read "turn the fan off".
pub fn resolve_pronouns(phrase: &Phrase, segments: &mut [Segment]) {
    let sentence = &phrase.sentence;
    for segment in segments.iter_mut().filter(|segment| segment.clauses.start > 0) {
        let [before, clause] = [segment.clauses.start - 1, segment.clauses.start].map(|place| &phrase.clauses[place]);
        if let Some(named) = antecedent(sentence, before, clause) {
            let pronoun = sentence.span(clause.predicate.object(sentence));
            let around = [segment.span.start..pronoun.start, sentence.span(named), pronoun.end..segment.span.end];
            segment.text = around.iter().filter_map(|span| sentence.typed.get(span.clone())).collect();
        }
    }
}
