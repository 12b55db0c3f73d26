//! `choose`: the caller knows that the phrase is one of the allowed intents, and asks which.

use super::negation::calls_off;
use super::segment::{Prior, asked_for, passes, verdict};
use super::verdict::{Inputs, Pick, Reading, Reason, Verdict};
use crate::config::{Class, IntentId, Preset};
use crate::detect::evidence::{Section, Segment};
use crate::record::{Act, Stage};

/// About what the model reads of a text. Past it, the request may be in a part that it did not see.
const LONG_BYTES: usize = 1000;

/// Replaces the usual `readings` of a section with its best intent.
pub fn apply<'a>(inputs: Inputs<'a, '_>, section: &Section, readings: Vec<Reading<'a>>) -> Vec<Reading<'a>> {
    let whole = &inputs.evidence.segments[section.whole];
    // A prohibition beside a request is not what the caller wants routed.
    if whole.is_forbidden
        && inputs.evidence.sections.iter().any(|other| !inputs.evidence.segments[other.whole].is_forbidden)
    {
        return readings;
    }
    // In "hi! write me a poem" one part is an example of a greeting, but the whole is the request.
    let is_final = |reading: &Reading<'a>| {
        let Verdict::Matches(picks) = &reading.verdict else { return false };
        let is_by_rule = reading.segment.is_settled() && picks[0].stage != Stage::Exact;
        is_by_rule || whole.span.len() > LONG_BYTES || whole.ranked().is_empty()
    };
    if readings.iter().any(is_final) {
        return readings;
    }
    let usual = verdict(inputs, whole, Prior::Alone);
    // A wrong "yes" would confirm whatever the caller has asked about. One that is refused becomes a "no" later.
    let is_refused = whole.is_forbidden || calls_off(inputs, whole);
    let is_plain = is_refused || opens_with_yes(inputs, whole);
    let needs_threshold = |intent: IntentId| {
        inputs.catalogue[intent].dangerous || inputs.catalogue[intent].entry.preset == Some(Preset::Yes) && !is_plain
    };
    let is_settled = |pick: &Pick<'a>| whole.is_settled() && pick.hit.is_some();
    let verdict = match best(inputs, section, &usual) {
        // It does not pass to the second best: the text is about the dangerous intent, not that one.
        Some(pick) if needs_threshold(pick.intent) && !is_settled(&pick) && !passes(inputs, whole, &pick) => {
            Verdict::Nothing(Reason::BelowThreshold(pick))
        }
        Some(pick) if inputs.catalogue[pick.intent].dangerous && matches!(usual, Verdict::Ambiguous(_)) => usual,
        Some(pick) => {
            let by_meaning = whole.scores().and_then(|scores| scores.of(pick.intent)).map(|score| score.if_chosen);
            let confidence = if pick.hit.is_some() { None } else { by_meaning };
            Verdict::Matches(vec![Pick { confidence: confidence.unwrap_or(pick.confidence), ..pick }])
        }
        None => usual,
    };
    vec![Reading { segment: whole, verdict, llm_time: None }]
}

/// "Yes, cancel it" scores low as a whole, but leaves no doubt.
fn opens_with_yes(inputs: Inputs<'_, '_>, segment: &Segment) -> bool {
    let sentence = &inputs.evidence.phrase.sentence;
    let word = sentence.after(0, &[Class::Confirmation]).filter(|_| !sentence.is(0, &[Class::Refusal]));
    let qualifies = sentence.find(0..sentence.words.len(), &[Class::Connector, Class::Condition, Class::Doubt]);
    word.is_some_and(|next| sentence.follows_pause(next))
        && qualifies.is_none()
        && !segment.acts.iter().any(|act| matches!(act, Act::Question | Act::Explanation))
}

/// With the confidence that it has without choosing.
fn best<'a>(inputs: Inputs<'a, '_>, section: &Section, usual: &Verdict<'a>) -> Option<Pick<'a>> {
    let whole = &inputs.evidence.segments[section.whole];
    let hits = whole.results.iter().flat_map(|result| result.finding.leaders()).map(Pick::from);
    // At 0 the model could not read the text.
    let by_meaning = asked_for(inputs, whole).iter().filter(|score| score.if_chosen > 0.0).map(Pick::from);
    let is_open = |pick: &Pick<'a>| whole.block(pick.intent, inputs.catalogue).is_none();
    let open = by_meaning.filter(is_open).take(1).chain(hits.filter(is_open));
    let strongest = open.reduce(|best, next| if next.confidence > best.confidence { next } else { best });
    let by_rule = usual.picks().first().filter(|pick| pick.hit.is_some());
    by_rule.copied().or(strongest)
}
