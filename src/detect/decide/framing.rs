//! A greeting, thanks or "no" that only frames a request is not a request of its own.

use super::verdict::{Inputs, Reading};
use crate::config::Class::*;
use crate::config::Preset;
use crate::language::{Action, Clause};
use crate::record::{Act, Stage};
use crate::text::overlaps;

pub fn apply<'a>(inputs: Inputs<'a, '_>, mut readings: Vec<Reading<'a>>) -> Vec<Reading<'a>> {
    let phrase = &inputs.evidence.phrase;
    if phrase.clauses.len() < 2 {
        return readings;
    }
    let sentence = &phrase.sentence;
    let is_formula = |clause: &Clause| {
        let mut words = clause.words.clone();
        sentence.skip(words.start, &[Greeting, PoliteEnding, Refusal, Filler]) >= words.end
            && words.any(|word| sentence.is(word, &[Greeting, PoliteEnding, Refusal]))
    };
    let is_frame = |reading: &Reading<'a>| {
        // A rule that names the greeting is meant to find it.
        let pick = reading.verdict.picks().first().filter(|pick| matches!(pick.stage, Stage::Exact | Stage::Semantic));
        let preset = pick.map(|pick| inputs.catalogue[pick.intent].entry.preset);
        matches!(preset, Some(Some(Preset::Greet | Preset::Thanks | Preset::No)))
            || (preset.is_some() && inputs.evidence.clauses(reading.segment).iter().all(is_formula))
    };
    let (frames, others): (Vec<_>, Vec<_>) = readings.iter().partition(|reading| is_frame(reading));
    // A request that matches nothing is still not a greeting.
    let asks = |clause: &Clause| {
        let names_a_thing = |action: Action| sentence.is(action.object.start, &[Determiner]) && action.object.len() > 1;
        let is_order = clause.prohibition.is_none() && clause.predicate.action(sentence).is_some_and(names_a_thing);
        let is_request =
            clause.act == Act::Question || is_order || clause.predicate.has_opener() && !is_formula(clause);
        is_request && !inputs.evidence.query.choose && frames.iter().all(|it| !overlaps(&it.segment.span, &clause.span))
    };
    let has_request = others.iter().any(|it| !it.verdict.picks().is_empty() && !it.segment.is_forbidden);
    // Read whole, the phrase may plainly be about something else: "I'm leaving, stop it" is no "no".
    let best = inputs.evidence.segments[0].ranked().first().filter(|_| !inputs.evidence.query.choose);
    let is_about_another = best.is_some_and(|best| {
        inputs.catalogue[best.intent].entry.preset.is_none()
            && best.confidence >= inputs.thresholds.of(best.intent)
            && frames.iter().all(|it| !inputs.evidence.clauses(it.segment).iter().all(is_formula))
    });
    if has_request || is_about_another || phrase.clauses.iter().any(asks) {
        let unmatched = |reading: Reading<'a>| match is_frame(&reading) {
            true => Reading { verdict: super::Verdict::Nothing(super::Reason::NotRequested), ..reading },
            false => reading,
        };
        readings = readings.into_iter().map(unmatched).collect();
    }
    readings
}
