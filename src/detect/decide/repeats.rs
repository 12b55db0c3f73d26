//! The places where one intent is asked for. The decision keeps it once, but their values may differ.

use super::segment::{Prior, verdict};
use super::verdict::{Asked, Inputs, Verdict};
use crate::config::IntentId;
use crate::detect::judge::Case;
use crate::language::Clause;
use crate::record::Act;
use crate::text::{Span, overlaps};

/// Each clause that asks for the intent by itself, in order. Empty if there are under two.
pub fn of<'a>(inputs: Inputs<'a, '_>, negated: &[IntentId], (pick, segment): &Asked<'a>) -> Vec<(Asked<'a>, Span)> {
    let segments = &inputs.evidence.segments;
    let sections = inputs.evidence.sections.iter().filter(|section| !segments[section.whole].is_forbidden);
    let singles =
        sections.flat_map(|section| section.splits.first().map_or(std::slice::from_ref(&section.whole), Vec::as_slice));
    let case = Case::new(inputs.judge, pick.intent, &inputs.evidence.phrase);
    let mut places = Vec::new();
    for single in singles.map(|&id| &segments[id]).filter(|_| !negated.contains(&pick.intent)) {
        let Verdict::Matches(picks) = verdict(inputs, single, Prior::Alone) else { continue };
        let Some(own) = picks.into_iter().find(|own| own.intent == pick.intent) else { continue };
        // A rule that settles several clauses at once has its words in each.
        let asks = |clause: &&Clause| {
            own.hit.is_none_or(|hit| {
                hit.spans.iter().any(|it| overlaps(it, &clause.span))
                    && case.hit(hit, std::slice::from_ref(clause), false).is_ok()
            })
        };
        let clauses = inputs.evidence.clauses(single).iter().filter(asks);
        places.extend(clauses.map(|clause| ((own, single), clause)));
    }
    // In "it is worth $90, insure it for $40" the remark is no request of its own.
    let first_command = places.iter().position(|(_, clause)| clause.act == Act::Command).unwrap_or(0);
    let requests =
        places.into_iter().enumerate().filter(|(at, (_, it))| *at >= first_command || it.act != Act::Statement);
    let places: Vec<_> = requests.map(|(_, (asked, clause))| (asked, clause.span.clone())).collect();
    let is_repeated = places.len() > 1 && places.iter().any(|(_, span)| overlaps(span, &segment.span));
    if is_repeated { places } else { Vec::new() }
}
