//! One segment's verdict, from the evidence of all the stages.

use super::verdict::{Inputs, MAX_OPTIONS, Pick, Reason, Verdict};
use crate::detect::evidence::{Block, Segment, StageResult, Strength};
use crate::record::rounded;

/// The first rule that applies gives the verdict.
pub fn verdict<'a>(inputs: Inputs<'a, '_>, segment: &'a Segment) -> Verdict<'a> {
    if let Some(verdict) = settled_by_rule(segment) {
        return verdict;
    }
    let by_meaning = passing_by_meaning(inputs, segment);
    if by_meaning.len() == 1 {
        return Verdict::Matches(by_meaning);
    }
    let weak = weak_verdicts(inputs, segment);
    if by_meaning.len() > 1 {
        return tie_broken_by_weak_hit(&by_meaning, &weak).unwrap_or(Verdict::Ambiguous(by_meaning));
    }
    weak.into_iter().next().unwrap_or_else(|| Verdict::Nothing(why_nothing(inputs, segment)))
}

fn settled_by_rule(segment: &Segment) -> Option<Verdict<'_>> {
    let finding = &segment.settling()?.finding;
    Some(match finding.leaders() {
        [] => Verdict::Nothing(Reason::OutOfScope),
        leaders => Verdict::of_hits(leaders.iter().map(Pick::from).collect(), finding.tied),
    })
}

/// The best intent at or above its threshold, and any others that are within the margin.
fn passing_by_meaning<'a>(inputs: Inputs<'a, '_>, segment: &Segment) -> Vec<Pick<'a>> {
    // At 0 the model could not read the text, whatever the thresholds allow.
    let ranked =
        segment.ranked().iter().take_while(|it| it.confidence >= inputs.thresholds.minimum && it.confidence > 0.0);
    let mut passing = ranked.map(Pick::from).filter(|pick| passes(inputs, segment, pick));
    let Some(best) = passing.next() else { return Vec::new() };
    let close = passing.take_while(|pick| rounded(best.confidence - pick.confidence) < inputs.thresholds.margin);
    std::iter::once(best).chain(close).take(MAX_OPTIONS).collect()
}

/// What each rule stage would answer, the most trusted first.
fn weak_verdicts<'a>(inputs: Inputs<'a, '_>, segment: &'a Segment) -> Vec<Verdict<'a>> {
    let of_strength = |strength: Strength| {
        let verdict = |result: &'a StageResult| {
            let leaders = result.finding.leaders().iter().map(Pick::from);
            let picks: Vec<Pick<'a>> = leaders.filter(|pick| passes(inputs, segment, pick)).collect();
            (!picks.is_empty()).then(|| Verdict::of_hits(picks, result.finding.tied))
        };
        segment.results.iter().filter(|result| result.strength == strength).filter_map(verdict).collect::<Vec<_>>()
    };
    let confidence = |verdict: &Verdict<'_>| verdict.picks().iter().map(|pick| pick.confidence).fold(0.0, f64::max);
    let words_explained = |verdict: &Verdict<'_>| verdict.picks().iter().filter_map(|it| Some(it.hit?.explained)).max();

    let mut as_typed = of_strength(Strength::Weak);
    as_typed.sort_by(|a, b| confidence(b).total_cmp(&confidence(a)));
    // A guess at a typo goes first only if it explains more words than the best hit without one.
    let to_beat = as_typed.first().and_then(words_explained);
    let (ahead, behind): (Vec<_>, Vec<_>) =
        of_strength(Strength::Guess).into_iter().partition(|guess| words_explained(guess) > to_beat);
    ahead.into_iter().chain(as_typed).chain(behind).collect()
}

/// A weak hit that names exactly one of the options chooses it.
fn tie_broken_by_weak_hit<'a>(options: &[Pick<'a>], weak: &[Verdict<'a>]) -> Option<Verdict<'a>> {
    weak.iter().find_map(|verdict| {
        let is_option = |pick: &&Pick<'a>| options.iter().any(|option| option.intent == pick.intent);
        let named: Vec<Pick<'a>> = verdict.picks().iter().filter(is_option).copied().collect();
        (named.len() == 1).then_some(Verdict::Matches(named))
    })
}

fn why_nothing<'a>(inputs: Inputs<'a, '_>, segment: &'a Segment) -> Reason<'a> {
    if inputs.evidence.model_failure.is_some() {
        return Reason::ModelUnavailable;
    }
    let hit = segment.results.iter().find_map(|result| result.finding.leaders().first()).map(Pick::from);
    let Some(best) = hit.or(segment.ranked().first().map(Pick::from)) else { return Reason::NoRule };
    let block = segment.block(best.intent, inputs.catalogue).filter(|_| reaches_threshold(inputs, &best));
    match block {
        Some(Block::Veto(_) | Block::CounterExample) => Reason::Vetoed(best),
        Some(Block::Unless(_) | Block::Act) => Reason::RuledOut(best),
        None if best.confidence < inputs.thresholds.minimum => Reason::BelowMinimum(best),
        None => Reason::BelowThreshold(best),
    }
}

fn passes(inputs: Inputs<'_, '_>, segment: &Segment, pick: &Pick<'_>) -> bool {
    reaches_threshold(inputs, pick) && segment.block(pick.intent, inputs.catalogue).is_none()
}

fn reaches_threshold(inputs: Inputs<'_, '_>, pick: &Pick<'_>) -> bool {
    match pick.hit {
        Some(_) => inputs.thresholds.for_hit(pick.intent).is_none_or(|threshold| pick.confidence >= threshold),
        None => pick.confidence >= inputs.thresholds.of(pick.intent),
    }
}
