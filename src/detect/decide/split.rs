//! Whether a section is one request, or is better read in parts.

use super::segment::{Prior, verdict};
use super::verdict::{Inputs, Pick, Reading, Verdict};
use crate::detect::evidence::{Section, SegmentId};
use crate::detect::judge::Case;
use crate::semantic::Scale;

/// The section as a whole, or the parts of its best split.
pub fn read<'a>(inputs: Inputs<'a, '_>, section: &Section) -> Vec<Reading<'a>> {
    let scale = inputs.evidence.query.policy.scale;
    let reading = |id: SegmentId, prior: Prior| {
        let segment = &inputs.evidence.segments[id];
        Reading { segment, verdict: verdict(inputs, segment, prior), llm_time: None }
    };
    if let Some(objects) = by_object(inputs, section.whole) {
        return objects.into_iter().map(|id| reading(id, Prior::Alone)).collect();
    }
    let whole = reading(section.whole, Prior::Alone);
    let read_parts = |ids: &Vec<SegmentId>| {
        let ids: Vec<SegmentId> =
            ids.iter().flat_map(|&id| by_object(inputs, id).unwrap_or_else(|| vec![id])).collect();
        let parts: Vec<Reading<'a>> = ids.iter().map(|&id| reading(id, Prior::Alone)).collect();
        let is_match = |part: &Reading<'a>| matches!(part.verdict, Verdict::Matches(_));
        let has_match = parts.iter().any(is_match);
        let again = |(part, id): (Reading<'a>, SegmentId)| {
            let second_try = (has_match && !is_match(&part)).then(|| reading(id, Prior::BesideAMatch));
            second_try.filter(is_match).unwrap_or(part)
        };
        Split::new(without_elaborations(inputs, parts.into_iter().zip(ids).map(again).collect(), &whole))
    };

    let splits = section.splits.iter().map(read_parts);
    let better = splits.filter(|split| split.beats(&whole, scale));
    let best = better.reduce(|best, next| if next.worth(scale) > best.worth(scale) { next } else { best });
    best.map_or_else(|| vec![whole], |split| split.parts)
}

/// The segments of a shared verb's objects, if each matches and they are not all one intent.
fn by_object(inputs: Inputs<'_, '_>, id: SegmentId) -> Option<Vec<SegmentId>> {
    let objects = &inputs.evidence.segments[id].by_object;
    let intent = |&object: &SegmentId| match verdict(inputs, &inputs.evidence.segments[object], Prior::Alone) {
        Verdict::Matches(picks) => Some(picks[0].intent),
        _ => None,
    };
    let intents: Vec<_> = objects.iter().map(intent).collect::<Option<_>>()?;
    intents.iter().any(|&intent| intent != intents[0]).then(|| objects.clone())
}

/// In "find me a flat in Rome. It needs a garden", the second clause may score best as `gardening`.
/// But the first one's intent is not far behind there, as it would be in a request of its own.
fn without_elaborations<'a>(
    inputs: Inputs<'a, '_>,
    mut parts: Vec<Reading<'a>>,
    whole: &Reading<'a>,
) -> Vec<Reading<'a>> {
    let scale = inputs.evidence.query.policy.scale;
    let matching = parts.iter().filter(|part| matches!(part.verdict, Verdict::Matches(_)));
    let best = matching
        .map(|part| part.verdict.picks()[0])
        .reduce(|best, next| if next.confidence > best.confidence { next } else { best });
    let main = if let Verdict::Matches(own) = &whole.verdict { Some(own[0]) } else { best };
    let Some(main) = main else { return parts };
    parts.retain(|part| {
        let own = part.verdict.picks().first().filter(|own| own.hit.is_none() && own.intent != main.intent);
        // A clause with a verb that only its own intent has is a request, however alike the two score.
        let has_verb_of = |intent| {
            let case = Case::new(inputs.judge, intent, &inputs.evidence.phrase);
            inputs.evidence.clauses(part.segment).iter().any(|clause| case.has_the_action(clause))
        };
        let own = own
            .filter(|own| own.confidence < scale.reports.sure || !has_verb_of(own.intent) || has_verb_of(main.intent));
        let raw = |intent| Some(f64::from(part.segment.scores()?.of(intent)?.raw));
        own.and_then(|own| raw(own.intent))
            .zip(raw(main.intent))
            .is_none_or(|(own, main)| main < scale.same_request * own)
    });
    parts
}

struct Split<'a> {
    /// Only those that ask for something.
    parts: Vec<Reading<'a>>,
    /// Each matched intent once, at its best confidence.
    matched: Vec<Pick<'a>>,
    /// The best option of each ambiguous part.
    ambiguous: Vec<Pick<'a>>,
}

impl<'a> Split<'a> {
    fn new(mut parts: Vec<Reading<'a>>) -> Self {
        let mut matched: Vec<Pick<'a>> = Vec::new();
        let matching = parts.iter().filter(|part| matches!(part.verdict, Verdict::Matches(_)));
        for pick in matching.flat_map(|part| part.verdict.picks()) {
            match matched.iter_mut().find(|known| known.intent == pick.intent) {
                Some(known) => known.confidence = known.confidence.max(pick.confidence),
                None => matched.push(*pick),
            }
        }
        let is_matched = |option: &Pick<'_>| matched.iter().any(|pick| pick.intent == option.intent);
        parts.retain(|part| match &part.verdict {
            Verdict::Matches(_) => true,
            // If another part matches one of the options, both parts are about the same request.
            Verdict::Ambiguous(options) => !options.iter().any(is_matched),
            Verdict::Nothing(_) => false,
        });
        let ambiguous = parts.iter().filter(|part| matches!(part.verdict, Verdict::Ambiguous(_)));
        let ambiguous = ambiguous.map(|part| part.verdict.picks()[0]).collect();
        Self { parts, matched, ambiguous }
    }

    fn beats(&self, whole: &Reading<'_>, scale: &Scale) -> bool {
        if self.requests() == 0 {
            return false;
        }
        if self.repeats_the_match_of(whole) {
            // The whole is then the better clause, unless it also holds clauses that ask for nothing.
            return whole.segment.clauses.len() > self.parts.len();
        }
        if self.parts.iter().any(|part| part.segment.is_settled()) {
            return true;
        }
        match &whole.verdict {
            Verdict::Nothing(_) => true,
            _ if self.matched.is_empty() => false,
            Verdict::Ambiguous(_) => true,
            Verdict::Matches(_) if !self.is_sharper_than(whole, scale) => false,
            Verdict::Matches(own) if self.requests() > 1 => {
                self.confidence() + scale.split_allowance > own[0].confidence
            }
            Verdict::Matches(own) => self.confidence() > own[0].confidence + scale.clause_lead,
        }
    }

    /// Whether several parts all give the whole's intent: one rule spans them, or it is asked twice.
    fn repeats_the_match_of(&self, whole: &Reading<'_>) -> bool {
        let Verdict::Matches(own) = &whole.verdict else { return false };
        self.requests() == 1 && self.parts.len() > 1 && self.parts[0].verdict.picks()[0].intent == own[0].intent
    }

    /// High confidences all lie near 1, so this compares the raw scores. Rules' hits have none, and pass.
    fn is_sharper_than(&self, whole: &Reading<'_>, scale: &Scale) -> bool {
        let raw = |reading: &Reading<'_>| {
            let pick = reading.verdict.picks().first().filter(|pick| pick.hit.is_none())?;
            Some(f64::from(reading.segment.scores()?.of(pick.intent)?.raw))
        };
        let total: Option<f64> = self.parts.iter().map(raw).sum();
        match (total, raw(whole)) {
            (Some(total), Some(whole)) => total / self.parts.len() as f64 >= scale.split_gain * whole,
            _ => true,
        }
    }

    fn requests(&self) -> usize {
        self.matched.len() + self.ambiguous.len()
    }

    /// The mean over the requests.
    fn confidence(&self) -> f64 {
        self.matched.iter().chain(&self.ambiguous).map(|pick| pick.confidence).sum::<f64>() / self.requests() as f64
    }

    fn worth(&self, scale: &Scale) -> f64 {
        self.confidence() + if self.requests() > 1 { scale.second_request } else { 0.0 }
    }
}
