//! Sorts what was found into what is asked for and what is forbidden.
//!
//! The stages do not know about "don't": in "don't delete notes.txt" they find `delete_file` as
//! they would without it. That clause is a prohibition, so here the intent goes to `negated`.

use super::verdict::{Asked, Inputs, Pick, Reading, Verdict};
use crate::config::{Class, IntentId, Preset};
use crate::detect::evidence::Segment;
use crate::language::Prohibition;
use crate::record::Stage;
use crate::text::overlaps;

#[derive(Default)]
pub struct Wishes<'a> {
    /// In the phrase's order.
    pub asked: Vec<Asked<'a>>,
    /// Those of the first ambiguous segment.
    pub options: Vec<Pick<'a>>,
    /// Sorted.
    pub negated: Vec<IntentId>,
}

pub fn apply<'a>(inputs: Inputs<'a, '_>, readings: &[Reading<'a>]) -> Wishes<'a> {
    let mut wishes = Wishes::default();
    let mut retracted = Vec::new();
    for reading in readings {
        let prohibition = inputs.evidence.clauses(reading.segment)[0].prohibition.as_ref();
        let prohibition = prohibition.filter(|_| reading.segment.is_forbidden);
        if reading.segment.is_forbidden && prohibition.is_none() {
            // What follows has taken it back.
            retracted.extend(reading.verdict.picks().first().map(|pick| pick.intent));
            continue;
        }
        // In "a tea, not a large one" the prohibition only qualifies the request before it.
        let is_an_answer =
            |pick: &Pick<'_>| matches!(inputs.catalogue[pick.intent].entry.preset, Some(Preset::Yes | Preset::No));
        if prohibition.is_some()
            && !wishes.asked.is_empty()
            && reading.verdict.picks().first().is_some_and(is_an_answer)
        {
            continue;
        }
        let refuses = prohibition.is_some() || calls_off(inputs, reading.segment);
        if let Some(no) = opposite_of_yes(inputs, &reading.verdict).filter(|_| refuses) {
            wishes.asked.push((no, reading.segment));
            continue;
        }
        let is_wanted = |pick: &Pick<'_>| prohibition.is_none_or(|it| is_asked_for_by(inputs, pick, it));
        let (wanted, forbidden): (Vec<Pick<'a>>, Vec<_>) = reading.verdict.picks().iter().partition(|it| is_wanted(it));
        match &reading.verdict {
            // There is no use in asking the user which of two things they do not want.
            Verdict::Ambiguous(options) if !is_wanted(&options[0]) => wishes.negated.push(options[0].intent),
            Verdict::Ambiguous(_) if wanted.len() == 1 => wishes.asked.push((wanted[0], reading.segment)),
            Verdict::Ambiguous(_) if wishes.options.is_empty() => wishes.options = wanted,
            Verdict::Ambiguous(_) | Verdict::Nothing(_) => {}
            Verdict::Matches(_) => {
                wishes.asked.extend(wanted.into_iter().map(|pick| (pick, reading.segment)));
                wishes.negated.extend(forbidden.iter().map(|pick| pick.intent));
                if let Some(prohibition) = prohibition {
                    wishes.asked.retain(|earlier| !is_taken_back(inputs, earlier, &forbidden, prohibition));
                }
            }
        }
    }
    // An intent that is then asked for anew was only corrected.
    retracted.retain(|&intent| wishes.asked.iter().all(|(pick, _)| pick.intent != intent));
    wishes.negated.append(&mut retracted);
    wishes.negated.sort_unstable();
    wishes.negated.dedup();
    wishes
}

/// "Never mind", "please cancel", but not "yes, cancel it".
pub fn calls_off(inputs: Inputs<'_, '_>, segment: &Segment) -> bool {
    let sentence = &inputs.evidence.phrase.sentence;
    let first = sentence.skip(sentence.word_at(segment.span.start), &[Class::Courtesy]);
    sentence.is(first, &[Class::Retraction, Class::Ending])
}

/// "Don't go ahead" reads as `yes` to the stages, and forbidding that is saying `no`.
fn opposite_of_yes<'a>(inputs: Inputs<'a, '_>, verdict: &Verdict<'a>) -> Option<Pick<'a>> {
    let has_preset = |intent: IntentId, preset: Preset| inputs.catalogue[intent].entry.preset == Some(preset);
    let yes =
        verdict.picks().first().filter(|pick| has_preset(pick.intent, Preset::Yes) && pick.stage != Stage::Exact)?;
    let no = (0..inputs.catalogue.len()).find(|&it| has_preset(it, Preset::No) && inputs.evidence.query.allows(it))?;
    Some(Pick { intent: no, hit: None, ..*yes })
}

/// Whether the prohibition is itself the request, as "don't email me" is for `unsubscribe`.
fn is_asked_for_by(inputs: Inputs<'_, '_>, pick: &Pick<'_>, prohibition: &Prohibition) -> bool {
    let is_an_example = pick.stage == Stage::Exact;
    let entry = &inputs.catalogue[pick.intent].entry;
    let is_a_refusal = match entry.preset {
        Some(Preset::Cancel) => !prohibition.forbids_ending,
        preset => preset == Some(Preset::No),
    };
    let ignores_negation = entry.negation.map_or(is_a_refusal, |negation| !negation);
    let rule_has_the_marker = pick.hit.is_some_and(|hit| hit.spans.iter().any(|it| overlaps(it, &prohibition.marker)));
    is_an_example
        || ignores_negation
        || rule_has_the_marker
        || inputs.judge.usage(pick.intent).is_asked_by(prohibition, inputs.catalogue[pick.intent].dangerous)
}

/// "Delete a.txt. No, don't delete it" takes the request back, and "don't delete b.txt" does not.
fn is_taken_back(inputs: Inputs<'_, '_>, earlier: &Asked<'_>, forbidden: &[Pick<'_>], by: &Prohibition) -> bool {
    let (request, segment) = earlier;
    forbidden.iter().any(|pick| pick.intent == request.intent)
        && by.retracts(&inputs.evidence.phrase.sentence, &segment.span)
}
