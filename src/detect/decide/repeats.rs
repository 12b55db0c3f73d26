//! The places where one intent is asked for. The decision keeps it once, but their values may differ.

use super::segment::{Prior, verdict};
use super::verdict::{Asked, Inputs, Verdict};
use crate::config::IntentId;
use crate::text::{Span, overlaps};

/// Each clause that asks for the intent by itself, in order. Empty if there are under two.
pub fn of<'a>(inputs: Inputs<'a, '_>, negated: &[IntentId], (pick, segment): &Asked<'a>) -> Vec<(Asked<'a>, Span)> {
    let segments = &inputs.evidence.segments;
    let sections = inputs.evidence.sections.iter().filter(|section| !segments[section.whole].is_forbidden);
    let singles =
        sections.flat_map(|section| section.splits.first().map_or(std::slice::from_ref(&section.whole), Vec::as_slice));
    let mut places = Vec::new();
    for single in singles.map(|&id| &segments[id]).filter(|_| !negated.contains(&pick.intent)) {
        let Verdict::Matches(picks) = verdict(inputs, single, Prior::Alone) else { continue };
        let Some(own) = picks.into_iter().find(|own| own.intent == pick.intent) else { continue };
        // A rule that settles several clauses at once has its words in each.
        let has_hit = |span: &Span| own.hit.is_none_or(|hit| hit.spans.iter().any(|it| overlaps(it, span)));
        let clauses = inputs.evidence.clauses(single).iter().map(|clause| clause.span.clone());
        places.extend(clauses.filter(has_hit).map(|span| ((own, single), span)));
    }
    let is_repeated = places.len() > 1 && places.iter().any(|(_, span)| overlaps(span, &segment.span));
    if is_repeated { places } else { Vec::new() }
}
