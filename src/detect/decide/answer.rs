//! `answers`: the phrase replies to a question for one slot's value.

use super::verdict::{Inputs, Pick, Reading, Verdict};
use crate::config::{Class, IntentId};
use crate::language::is_refused;
use crate::record::{Act, Stage};
use crate::rules::{SlotValue, Source};

/// Any text could be a learned slot's value, so only this sure a match is another request.
const CLEARLY_ANOTHER: f64 = 0.9;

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
        .saturating_sub(evidence.phrase.content_words(&value.span).count());
    let has_verb = evidence.clauses(whole)[0].predicate.verb(&evidence.phrase.sentence).is_some();
    let is_a_request = |pick: &Pick<'a>| {
        let is_clear = pick.confidence >= CLEARLY_ANOTHER || pick.hit.is_some();
        // "Send it to Bo" is a request for the same intent, and the usual reading finds its values.
        if is_free_text {
            is_clear && (pick.intent != intent || has_verb)
        } else {
            pick.intent != intent && beside_the_value > usize::from(!has_verb)
        }
    };
    let mut matched =
        readings.iter().filter(|it| matches!(it.verdict, Verdict::Matches(_))).flat_map(|it| it.verdict.picks());
    if matched.any(is_a_request) || !evidence.query.allows(intent) || is_no_reply(inputs, intent) {
        return readings;
    }
    let pick = Pick { intent, stage: Stage::Answer, confidence: 1.0, hit: None };
    vec![Reading { segment: whole, verdict: Verdict::Matches(vec![pick]), llm_time: None }]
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

/// The value that the phrase gives for the slot that was asked for.
pub fn value(inputs: Inputs<'_, '_>) -> Option<SlotValue> {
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
            intent,
            &evidence.phrase,
            &whole.span,
            &evidence.query.clock,
            &evidence.query.values,
        );
        let own = candidates.into_iter().filter(|it| it.slot == slot && !is_refused(sentence, &it.span, None));
        return own.min_by_key(|candidate| candidate.is_guess);
    }
    // "Um, to my landlord please" gives "my landlord". A question, or a bare "no", gives nothing.
    let first = sentence.skip(0, &[Class::Filler, Class::Courtesy, Class::Request, Class::Preposition]);
    let last = (first..sentence.words.len()).rfind(|&word| !sentence.is(word, &[Class::Courtesy]))?;
    let span = sentence.span(first..last + 1);
    let is_a_value = !whole.acts.iter().any(|act| matches!(act, Act::Question | Act::Explanation | Act::Confirmation))
        || sentence.words.len() == 1 && sentence.is_content(0);
    is_a_value.then(|| SlotValue::new(slot, span.clone(), evidence.phrase.typed[span].into()))
}
