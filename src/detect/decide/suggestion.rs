//! The intent that a clause probably asks for, where it matches nothing.

use super::verdict::{Asked, Inputs, Pick, Reading, Verdict};
use crate::config::{IntentId, Preset};
use crate::detect::evidence::{Block, Segment};
use crate::detect::judge::{Case, Cause};
use crate::record::{Act, Stage, Why};
use crate::text::overlaps;

/// The likeliest one, of those that `is_decided` leaves open.
pub fn best<'a>(
    inputs: Inputs<'a, '_>,
    readings: &[Reading<'a>],
    is_decided: impl Fn(IntentId) -> bool,
) -> Option<(Asked<'a>, Why)> {
    let evidence = inputs.evidence;
    let is_answered = |it: &&Reading<'a>| !matches!(it.verdict, Verdict::Nothing(reason) if !reason.is_final());
    let answered: Vec<&Segment> = readings.iter().filter(is_answered).map(|reading| reading.segment).collect();
    let is_beside_a_match = answered.iter().any(|segment| !segment.is_forbidden);
    if is_beside_a_match && evidence.query.single {
        return None;
    }
    let scale = evidence.query.policy.scale;
    let least = if is_beside_a_match { scale.suggested_beside_a_match } else { scale.suggested };
    let is_open = |segment: &&Segment| {
        let is_a_remark = segment.acts.iter().all(|&act| matches!(act, Act::Statement | Act::Confirmation));
        !(segment.is_forbidden || (is_beside_a_match && is_a_remark))
            && answered.iter().all(|other| !overlaps(&other.span, &segment.span))
    };
    let parts = evidence.sections.iter().flat_map(|it| it.splits.first().into_iter().flatten().chain([&it.whole]));
    let open = parts.map(|&id| &evidence.segments[id]).filter(is_open);
    let found =
        open.flat_map(|segment| probable(inputs, segment, least).map(move |(pick, why)| ((pick, segment), why)));
    let found = found.filter(|((pick, _), _)| !is_decided(pick.intent));
    let ((pick, segment), why) = found.max_by(|a, b| a.0.0.confidence.total_cmp(&b.0.0.confidence))?;
    // Nobody wants to be asked whether they meant to say hello.
    let is_small_talk =
        !matches!(inputs.catalogue[pick.intent].entry.preset, None | Some(Preset::Human | Preset::Help));
    (!is_small_talk).then_some(((pick, segment), why))
}

/// The segment's best intent by meaning, and those that rules found, if they reach `least`.
fn probable<'a>(inputs: Inputs<'a, '_>, segment: &'a Segment, least: f64) -> impl Iterator<Item = (Pick<'a>, Why)> {
    let block = move |intent: IntentId| segment.block(intent, inputs.catalogue);
    let is_for_another = move |intent| matches!(block(intent), Some(Block::NotAsked(it)) if it.points_to_another());
    let by_meaning = segment.ranked().iter().take(2).find(|score| !is_for_another(score.intent)).map(Pick::from);
    // A best intent that was ruled out has taken most of the confidence, so the runner-up needs less.
    let is_outshone = segment.ranked().first().is_some_and(|best| {
        let is_an_order = matches!(block(best.intent), Some(Block::NotAsked(cause)) if cause != Cause::AskedAbout);
        is_an_order && best.confidence >= least
    });
    let floor = if is_outshone { inputs.evidence.query.policy.scale.reports.unrelated.min(least) } else { least };
    let by_meaning = by_meaning.filter(|pick| pick.confidence >= floor);
    let is_judged =
        |intent: IntentId| segment.mentions.iter().any(|it| it.intent == intent && it.stage != Stage::Semantic);
    let hits = segment.results.iter().flat_map(|result| &result.finding.hits).filter(move |hit| is_judged(hit.intent));
    by_meaning.into_iter().chain(hits.map(Pick::from).filter(move |pick| pick.confidence >= least)).filter_map(
        move |pick| {
            let why = match block(pick.intent) {
                Some(Block::NotAsked(cause)) => cause.why()?,
                None if pick.hit.is_none() && !is_reported(inputs, segment, pick.intent) => Why::Unsure,
                _ => return None,
            };
            Some((pick, why))
        },
    )
}

/// Whether all that the segment says of the intent is quoted or past, or an example speaks against it.
fn is_reported(inputs: Inputs<'_, '_>, segment: &Segment, intent: IntentId) -> bool {
    let case = Case::new(inputs.judge, intent, &inputs.evidence.phrase);
    let clauses = inputs.evidence.clauses(segment);
    let is_asked = clauses.iter().any(|clause| clause.act != Act::Statement && !case.is_reported(clause));
    (!is_asked && clauses.iter().any(|clause| case.is_reported(clause)))
        || segment.scores().is_some_and(|scores| scores.nearer_objection(intent).is_some())
}
