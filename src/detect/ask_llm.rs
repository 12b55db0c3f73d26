//! The end of step 3: puts the segments that are still in doubt to a language model, if the project has one.

use std::time::Instant;

use super::decide::{self, Asked, Decision, Pick, Reading, Reason, Verdict};
use super::engine::Engine;
use super::evidence::{Block, Evidence, Segment};
use crate::config::{Intent, IntentId};
use crate::llm::{Labelled, Offer};
use crate::record::{Stage, rounded};
use crate::text::overlaps;

pub const MAX_OFFERS: usize = 8;
const EXAMPLES_SHOWN: usize = 24;

/// The decision with the LLM's choices. Where it fails, the verdict stays and a warning is added.
pub fn ask_llm<'a>(engine: &Engine, evidence: &'a Evidence, decision: Decision<'a>) -> Decision<'a> {
    let Some(llm) = engine.llm_for(&evidence.query.policy) else { return decision };
    let is_dangerous = |pick: &Pick<'_>| engine.catalogue[pick.intent].dangerous;
    let suggested = decision.suggestion.map(|(asked, _)| asked);
    let mut warnings = Vec::new();
    let reconsider = |reading: Reading<'a>| {
        let own = suggested.filter(|(_, segment)| std::ptr::eq(*segment, reading.segment));
        let picks = in_doubt(engine, evidence, &reading, own.map(|(pick, _)| pick));
        if picks.iter().all(is_dangerous) {
            return reading;
        }
        let intents = Vec::from_iter(picks.iter().map(|pick| pick.intent));
        let offers = Vec::from_iter(intents.iter().map(|&intent| offer(&engine.catalogue[intent])));
        let examples = nearest_examples(engine, evidence, reading.segment, &intents);
        let start = Instant::now();
        let verdict = match llm.choose(evidence.text(reading.segment), &offers, &examples) {
            // A dangerous intent cannot be chosen. It is offered so that its text does not go to another.
            Ok(Some(chosen)) if is_dangerous(&picks[chosen]) => reading.verdict,
            Ok(Some(chosen)) => Verdict::Matches(vec![Pick { stage: Stage::Llm, ..picks[chosen] }]),
            Ok(None) => Verdict::Nothing(Reason::Declined),
            Err(cause) => {
                warnings.push(format!("the LLM gave no answer: {cause}"));
                reading.verdict
            }
        };
        Reading { verdict, llm_time: Some(start.elapsed()), ..reading }
    };
    let readings = with_reading_for(suggested, decision.readings).into_iter().map(reconsider).collect();
    warnings.dedup();
    Decision { warnings, ..decide::conclude(engine.inputs(evidence, &evidence.query.policy.thresholds), readings) }
}

pub fn offer(intent: &Intent) -> Offer<'_> {
    Offer { name: &intent.name, description: intent.description.as_deref() }
}

/// A suggestion may come from a clause that was not read by itself. What it overlaps has matched nothing.
fn with_reading_for<'a>(suggested: Option<Asked<'a>>, mut readings: Vec<Reading<'a>>) -> Vec<Reading<'a>> {
    let Some((pick, segment)) = suggested else { return readings };
    let replaced = Vec::from_iter(readings.extract_if(.., |it| overlaps(&it.segment.span, &segment.span)));
    let verdict = replaced.into_iter().next().map_or(Verdict::Nothing(Reason::BelowThreshold(pick)), |it| it.verdict);
    let place = readings.partition_point(|it| it.segment.span.start < segment.span.start);
    readings.insert(place, Reading { segment, verdict, llm_time: None });
    readings
}

/// The candidates to offer, or none if the verdict is clear.
fn in_doubt<'a>(
    engine: &Engine,
    evidence: &Evidence,
    reading: &Reading<'a>,
    suggested: Option<Pick<'a>>,
) -> Vec<Pick<'a>> {
    let policy = &evidence.query.policy;
    let ranked = reading.segment.ranked().iter().map(Pick::from);
    let open = ranked.filter(|pick| reading.segment.block(pick.intent, &engine.catalogue).is_none());
    let came_close =
        |pick: Pick<'_>| rounded(policy.thresholds.of(pick.intent) - pick.confidence) < policy.scale.in_doubt;
    let best = reading.segment.ranked().first().and_then(|best| reading.segment.block(best.intent, &engine.catalogue));
    let is_only_mentioned = matches!(best, Some(Block::NotAsked(_)));
    let options = match &reading.verdict {
        _ if suggested.is_some() => suggested.as_slice(),
        _ if reading.segment.is_forbidden || is_only_mentioned => return Vec::new(),
        Verdict::Ambiguous(options) => &options[..],
        Verdict::Nothing(_) if open.clone().take(MAX_OFFERS).any(came_close) => &[],
        _ => return Vec::new(),
    };
    let others = open.filter(|other| options.iter().all(|option| option.intent != other.intent));
    options.iter().copied().chain(others).take(MAX_OFFERS).collect()
}

/// Of these intents' examples and those that are out of scope, the nearest first.
fn nearest_examples<'e>(
    engine: &'e Engine,
    evidence: &Evidence,
    segment: &Segment,
    intents: &[IntentId],
) -> Vec<Labelled<'e>> {
    let catalogue = &engine.catalogue;
    let all = match (&segment.semantics, engine.model.loaded(evidence.query.policy.scoring)) {
        (Some(semantics), Some((_, scorer))) => {
            scorer.examples_by_likeness(&engine.model.rows, intents, &semantics.embedding)
        }
        _ => {
            let first = |id: IntentId| catalogue[id].examples.iter().take(EXAMPLES_SHOWN / MAX_OFFERS);
            intents.iter().flat_map(|&id| first(id).map(move |text| (text.as_str(), Some(id)))).collect()
        }
    };
    let is_no_description = |(text, intent): &(&str, Option<IntentId>)| {
        intent.and_then(|id| catalogue[id].description.as_deref()).is_none_or(|it| it.trim() != *text)
    };
    let labelled = |(text, intent): (&'e str, Option<IntentId>)| Labelled {
        text,
        intent: intent.map(|id| catalogue[id].name.as_str()),
    };
    all.into_iter().filter(is_no_description).take(EXAMPLES_SHOWN).map(labelled).collect()
}
