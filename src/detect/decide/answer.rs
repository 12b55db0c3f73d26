//! `answers`: the phrase replies to a question for one slot's value.

use super::verdict::{Inputs, Pick, Reading, Verdict};
use crate::config::{Class, IntentId};
use crate::detect::evidence::{Block, Evidence};
use crate::detect::judge::Case;
use crate::language::is_refused;
use crate::record::{Act, Stage};
use crate::rules::{FreeText, Name, Source};
use crate::text::Span;

/// Replaces the readings with the intent that asked, if the phrase is a value and not another request.
pub fn apply<'a>(inputs: Inputs<'a, '_>, readings: Vec<Reading<'a>>) -> Vec<Reading<'a>> {
    let evidence = inputs.evidence;
    let (Some((intent, slot)), Some(value)) = (evidence.query.answers, value(inputs)) else { return readings };
    let whole = &evidence.segments[0];
    let is_free_text = matches!(inputs.rulebook.slots.of(intent)[slot].source, Source::Learned);
    let beside_the_value = evidence
        .phrase
        .content_words(&whole.span)
        .count()
        .saturating_sub(evidence.phrase.content_words(&value).count());
    let has_verb = evidence.clauses(whole)[0].predicate.verb(&evidence.phrase.sentence).is_some();
    let is_a_request = |pick: &Pick<'a>| {
        let is_clear = evidence.query.outweighs_a_reply(pick.confidence) || pick.hit.is_some();
        // "Send it to Bo" is a request for the same intent, and the usual reading finds its values.
        if is_free_text {
            is_clear && (pick.intent != intent || has_verb)
        } else {
            pick.intent != intent && beside_the_value > usize::from(!has_verb)
        }
    };
    let mut matched =
        readings.iter().filter(|it| matches!(it.verdict, Verdict::Matches(_))).flat_map(|it| it.verdict.picks());
    let is_ruled_out = !evidence.query.allows(intent)
        || matches!(
            whole.limits.block(intent, &whole.acts, inputs.catalogue),
            Some(Block::Unless(_) | Block::CounterExample)
        );
    if matched.any(is_a_request) || is_ruled_out || is_no_reply(inputs, intent) {
        return readings;
    }
    if inputs.catalogue[intent].dangerous && has_unread_words(inputs, intent, value) {
        return readings;
    }
    let pick = Pick { intent, stage: Stage::Answer, confidence: 1.0, hit: None };
    vec![Reading { segment: whole, verdict: Verdict::Matches(vec![pick]), llm_time: None }]
}

/// "The north one, at midnight", where no slot takes a time.
fn has_unread_words(inputs: Inputs<'_, '_>, intent: IntentId, value: Span) -> bool {
    let Evidence { phrase, query, segments, .. } = inputs.evidence;
    let values =
        inputs.rulebook.slots.candidates((intent, &|_| true), phrase, &segments[0].span, &query.clock, &query.values);
    let taken = Vec::from_iter(values.into_iter().map(|it| it.expression).chain([value]));
    !Case::new(inputs.judge, intent, phrase).unread(phrase.clauses.iter(), &taken, &query.clock).is_empty()
}

/// "Is the front locked?" has a value, but answers nothing. For a dangerous intent, any doubt counts.
fn is_no_reply(inputs: Inputs<'_, '_>, intent: IntentId) -> bool {
    let sentence = &inputs.evidence.phrase.sentence;
    let is_other_action = |verb: usize| {
        sentence.is(verb, &[Class::Switching, Class::Undoing, Class::Informing])
            && !inputs.judge.usage(intent).has_verb(sentence, verb)
    };
    inputs.evidence.phrase.clauses.iter().any(|clause| {
        let is_doubtful = || {
            clause.doubt.is_some()
                || matches!(clause.act, Act::Question | Act::Explanation)
                || clause.predicate.verb(sentence).is_some_and(is_other_action)
        };
        sentence.is(clause.predicate.head, &[Class::StateQuestion])
            || (inputs.catalogue[intent].dangerous && is_doubtful())
    })
}

/// Where the phrase has a value for the slot that was asked for.
fn value(inputs: Inputs<'_, '_>) -> Option<Span> {
    let evidence = inputs.evidence;
    let (intent, slot) = evidence.query.answers?;
    let whole = evidence.segments.first()?;
    let sentence = &evidence.phrase.sentence;
    let takes_it_back = (0..sentence.words.len()).any(|word| sentence.is(word, &[Class::Retraction]));
    if takes_it_back || evidence.clauses(whole).iter().any(|clause| clause.prohibition.is_some() || clause.is_retracted)
    {
        return None;
    }
    if !matches!(inputs.rulebook.slots.of(intent)[slot].source, Source::Learned) {
        let candidates = inputs.rulebook.slots.candidates(
            (intent, &|_| true),
            &evidence.phrase,
            &whole.span,
            &evidence.query.clock,
            &evidence.query.values,
        );
        let own = candidates.into_iter().filter(|it| it.slot == slot && !is_refused(sentence, &it.span, None));
        return own.min_by_key(|candidate| candidate.is_guess).map(|candidate| candidate.span);
    }
    let text = FreeText {
        wording: &inputs.rulebook.replies(inputs.catalogue).read(sentence),
        phrasing: inputs.rulebook.phrasing(intent, inputs.catalogue),
        slots: inputs.rulebook.slots.of(intent),
        taken: &[],
        tagged: &[],
        expected: Some(slot),
    };
    let is_given = |name: &Name| name.is_sure && !text.is_in_question(name.words.start);
    let words = text.unframed(slot).or_else(|| text.names().into_iter().find(is_given).map(|name| name.words))?;
    Some(sentence.span(words))
}
