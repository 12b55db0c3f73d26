//! One segment's verdict, from the evidence of all the stages.

use super::verdict::{Inputs, MAX_OPTIONS, Pick, Reason, Verdict};
use crate::detect::evidence::{Block, Segment, StageResult, Strength};
use crate::record::rounded;
use crate::semantic::Score;

/// How likely a segment is to be a request, before its words are read.
#[derive(Clone, Copy, PartialEq)]
pub enum Prior {
    Alone,
    /// Another clause of the phrase has matched.
    BesideAMatch,
}

/// The first rule that applies gives the verdict.
pub fn verdict<'a>(inputs: Inputs<'a, '_>, segment: &'a Segment, prior: Prior) -> Verdict<'a> {
    if let Some(verdict) = settled_by_rule(segment) {
        return verdict;
    }
    let by_meaning = best_by_meaning(inputs, segment, prior);
    if let [best] = by_meaning[..] {
        return likelier_weak_hit(inputs, segment, &best).unwrap_or(Verdict::Matches(by_meaning));
    }
    if by_meaning.len() > 1 {
        return tie_broken_by_weak_hit(inputs, segment, &by_meaning).unwrap_or(Verdict::Ambiguous(by_meaning));
    }
    let weak = weak_verdicts(segment, |pick| passes(inputs, segment, pick));
    weak.into_iter().next().unwrap_or_else(|| Verdict::Nothing(why_nothing(inputs, segment)))
}

fn settled_by_rule(segment: &Segment) -> Option<Verdict<'_>> {
    let finding = &segment.settling()?.finding;
    Some(match finding.leaders() {
        [] => Verdict::Nothing(Reason::OutOfScope),
        leaders if leaders.iter().any(|hit| segment.has_unread(hit.intent)) => Verdict::Nothing(Reason::NotRequested),
        leaders => Verdict::of_hits(leaders.iter().map(Pick::from).collect(), finding.tied),
    })
}

/// One intent if the meaning is clear, several if it is torn between them, or none.
fn best_by_meaning<'a>(inputs: Inputs<'a, '_>, segment: &Segment, prior: Prior) -> Vec<Pick<'a>> {
    // At 0 the model could not read the text, whatever the thresholds allow.
    let is_over_minimum = |confidence: f64| confidence >= inputs.thresholds.minimum && confidence > 0.0;
    let pick = |score: &Score| match prior {
        Prior::BesideAMatch if !inputs.catalogue[score.intent].dangerous => {
            Pick { confidence: score.beside_a_match, ..score.into() }
        }
        _ => Pick::from(score),
    };
    let ranked = asked_for(inputs, segment).iter().map(pick).take_while(|pick| is_over_minimum(pick.confidence));
    let open: Vec<Pick<'a>> = ranked.filter(|pick| segment.block(pick.intent, inputs.catalogue).is_none()).collect();
    let Some(best) = open.iter().position(|pick| reaches_threshold(inputs, pick)) else {
        return passing_together(inputs, open);
    };
    // Confidences add up to at most 1, so a close rival is usually under the threshold. It still counts.
    let rivals = open[best + 1..].iter();
    let close = rivals.take_while(|pick| rounded(open[best].confidence - pick.confidence) < inputs.thresholds.margin);
    std::iter::once(&open[best]).chain(close).take(MAX_OPTIONS).copied().collect()
}

/// The scores by meaning, or none if the best intent is only mentioned: "who unlocked the door" is
/// about unlocking, and the second best is no more asked for.
pub fn asked_for<'s>(inputs: Inputs<'_, '_>, segment: &'s Segment) -> &'s [Score] {
    let block = segment.ranked().first().and_then(|best| segment.block(best.intent, inputs.catalogue));
    if matches!(block, Some(Block::NotAsked(_))) { &[] } else { segment.ranked() }
}

/// Two or three intents of which none is likely enough, though one of them is: the text is in scope, but torn.
fn passing_together<'a>(inputs: Inputs<'a, '_>, mut options: Vec<Pick<'a>>) -> Vec<Pick<'a>> {
    options.truncate(MAX_OPTIONS);
    let together = rounded(options.iter().map(|pick| pick.confidence).sum());
    let passes = options.len() > 1 && together >= inputs.thresholds.of(options[0].intent);
    if passes { options } else { Vec::new() }
}

/// What each rule stage would answer, the most trusted first.
fn weak_verdicts<'a>(segment: &'a Segment, counts: impl Fn(&Pick<'a>) -> bool) -> Vec<Verdict<'a>> {
    let of_strength = |strength: Strength| {
        let verdict = |result: &'a StageResult| {
            let leaders = result.finding.leaders().iter().map(Pick::from);
            let picks: Vec<Pick<'a>> = leaders.filter(&counts).collect();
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

/// A weak hit yields to meaning, unless it has been weighed against it and still comes out ahead.
fn likelier_weak_hit<'a>(inputs: Inputs<'a, '_>, segment: &'a Segment, by_meaning: &Pick<'a>) -> Option<Verdict<'a>> {
    let is_weighed = |pick: &Pick<'a>| pick.hit.is_some_and(|hit| hit.unweighed.is_some());
    let best = weak_verdicts(segment, |pick| is_weighed(pick) && passes(inputs, segment, pick)).into_iter().next()?;
    best.picks()
        .iter()
        .all(|pick| pick.intent != by_meaning.intent && pick.confidence > by_meaning.confidence)
        .then_some(best)
}

/// A weak hit that names exactly one of the options chooses it.
fn tie_broken_by_weak_hit<'a>(
    inputs: Inputs<'a, '_>,
    segment: &'a Segment,
    options: &[Pick<'a>],
) -> Option<Verdict<'a>> {
    // Here a hit also claims its share of the other options' confidence.
    let others =
        |pick: &Pick<'a>| options.iter().filter(|it| it.intent != pick.intent).map(|it| it.confidence).sum::<f64>();
    let raised = |pick: &Pick<'a>| match pick.hit.and_then(|hit| hit.unweighed) {
        Some(own) => Pick { confidence: rounded(pick.confidence + own * others(pick)), ..*pick },
        None => *pick,
    };
    weak_verdicts(segment, |pick| passes(inputs, segment, &raised(pick))).iter().find_map(|verdict| {
        let is_option = |pick: &&Pick<'a>| options.iter().any(|option| option.intent == pick.intent);
        let named: Vec<Pick<'a>> = verdict.picks().iter().filter(is_option).map(raised).collect();
        (named.len() == 1).then_some(Verdict::Matches(named))
    })
}

fn why_nothing<'a>(inputs: Inputs<'a, '_>, segment: &'a Segment) -> Reason<'a> {
    if inputs.evidence.model_failure.is_some() {
        return Reason::ModelUnavailable;
    }
    let hit = segment.results.iter().find_map(|result| result.finding.leaders().first()).map(Pick::from);
    let scored = segment.ranked().first().map(Pick::from);
    // A hit that has been weighed against the meaning can be compared with it.
    let is_outweighed = |hit: &Pick<'_>| {
        hit.hit.is_some_and(|it| it.unweighed.is_some()) && scored.is_some_and(|it| it.confidence > hit.confidence)
    };
    let Some(best) = hit.filter(|hit| !is_outweighed(hit)).or(scored) else { return Reason::NoRule };
    let block = segment.block(best.intent, inputs.catalogue).filter(|_| reaches_threshold(inputs, &best));
    match block {
        Some(Block::Veto(_) | Block::CounterExample) => Reason::Vetoed(best),
        Some(Block::Unless(_) | Block::Act) => Reason::RuledOut(best),
        Some(Block::NotAsked(_)) => Reason::NotRequested,
        None if best.confidence < inputs.thresholds.minimum => Reason::BelowMinimum(best),
        None => Reason::BelowThreshold(best),
    }
}

pub fn passes(inputs: Inputs<'_, '_>, segment: &Segment, pick: &Pick<'_>) -> bool {
    reaches_threshold(inputs, pick) && segment.block(pick.intent, inputs.catalogue).is_none()
}

fn reaches_threshold(inputs: Inputs<'_, '_>, pick: &Pick<'_>) -> bool {
    pick.confidence >= inputs.thresholds.of(pick.intent)
}
