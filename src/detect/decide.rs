//! The decision: a pure function of the evidence and the thresholds.

use std::time::Duration;

use super::evidence::{Section, Segment};
use super::judge::{Judge, Pick, Reason, Verdict};
use crate::config::IntentId;
use crate::record::{Act, Outcome, Stage};
use crate::rules::Rulebook;
use crate::semantic::Scale;
use crate::text::overlaps;

/// A segment that the result is taken from.
#[derive(Clone)]
pub struct Reading<'a> {
    pub segment: &'a Segment,
    pub verdict: Verdict<'a>,
    pub forbids: bool,
    /// The time that the LLM took, if it was asked.
    pub consulted: Option<Duration>,
}

pub struct Decision<'a> {
    pub readings: Vec<Reading<'a>>,
    /// Best first, each with its place.
    pub matches: Vec<(Pick<'a>, &'a Segment)>,
    pub options: Vec<Pick<'a>>,
    pub negated: Vec<IntentId>,
    /// Each loser with the intent that beat it.
    pub suppressed: Vec<(IntentId, IntentId)>,
    /// Unless there is a match.
    pub reason: Option<Reason<'a>>,
    pub warnings: Vec<String>,
}

impl<'a> Decision<'a> {
    /// The matched intents, sorted.
    pub fn intents(&self) -> Vec<IntentId> {
        let mut intents: Vec<IntentId> = self.matches.iter().map(|(pick, _)| pick.intent).collect();
        intents.sort_unstable();
        intents
    }

    pub fn pick(&self, intent: IntentId) -> Option<&Pick<'a>> {
        self.matches.iter().map(|(pick, _)| pick).find(|pick| pick.intent == intent)
    }

    pub fn matches_exactly(&self, intents: &[IntentId]) -> bool {
        intents.len() == self.matches.len() && intents.iter().all(|&intent| self.pick(intent).is_some())
    }

    pub fn outcome(&self) -> Outcome {
        match self.reason {
            None => Outcome::Match,
            Some(Reason::TooClose) => Outcome::Ambiguous,
            Some(_) => Outcome::None,
        }
    }
}

impl<'a> Judge<'a, '_> {
    /// Each section as a whole or in parts, whichever reads better.
    pub fn readings(&self) -> Vec<Reading<'a>> {
        self.evidence.sections.iter().flat_map(|section| self.read(section)).collect()
    }

    fn read(&self, section: &Section) -> Vec<Reading<'a>> {
        let reading = |number: usize| {
            let segment = &self.evidence.segments[number];
            Reading { segment, verdict: self.verdict(segment), forbids: section.is_prohibition, consulted: None }
        };
        let whole = reading(section.whole);
        let splits = section.splits.iter().map(|split| split.iter().copied().map(reading).collect());
        let better = splits.filter_map(|parts| weigh(&whole, parts, self.evidence.query.policy.scale));
        better
            .reduce(|best, next| if next.0 > best.0 { next } else { best })
            .map_or_else(|| vec![whole], |(_, parts)| parts)
    }

    /// Applies negation, then the exclusion groups.
    pub fn conclude(&self, readings: Vec<Reading<'a>>, rulebook: &Rulebook) -> Decision<'a> {
        let mut found = Vec::<(Pick<'a>, &Segment)>::new();
        let mut options = Vec::new();
        let mut negated = Vec::new();
        for Reading { segment, verdict, forbids, .. } in &readings {
            let is_wanted = |pick: &Pick<'_>| !forbids || self.survives(pick, segment, rulebook);
            let (wanted, unwanted): (Vec<Pick<'a>>, Vec<_>) = verdict.picks().iter().partition(|pick| is_wanted(pick));
            match verdict {
                // Nobody needs to be asked what it is that they do not want.
                Verdict::Rivals(rivals) if !is_wanted(&rivals[0]) => negated.push(rivals[0].intent),
                Verdict::Rivals(_) if wanted.len() > 1 => options = if options.is_empty() { wanted } else { options },
                Verdict::Rivals(_) => found.push((wanted[0], *segment)),
                _ => {
                    found.extend(wanted.into_iter().map(|pick| (pick, *segment)));
                    negated.extend(unwanted.iter().map(|pick| pick.intent));
                    found.retain(|(earlier, request)| {
                        !(unwanted.iter().any(|pick| pick.intent == earlier.intent) && self.retracts(segment, request))
                    });
                }
            }
        }
        negated.sort_unstable();
        negated.dedup();
        found.sort_by(|(a, _), (b, _)| b.confidence.total_cmp(&a.confidence).then(a.intent.cmp(&b.intent)));
        let mut matches = Vec::<(Pick<'a>, &Segment)>::new();
        let mut suppressed = Vec::new();
        for (pick, segment) in found {
            let groups = &self.catalogue[pick.intent].groups;
            let excludes = |&kept: &IntentId| {
                kept == pick.intent || self.catalogue[kept].groups.iter().any(|group| groups.contains(group))
            };
            match matches.iter().map(|(kept, _)| kept.intent).find(excludes) {
                None => matches.push((pick, segment)),
                Some(by) if by == pick.intent || suppressed.contains(&(pick.intent, by)) => {}
                Some(by) => suppressed.push((pick.intent, by)),
            }
        }
        matches.truncate(if self.evidence.query.single { 1 } else { usize::MAX });
        let mut reasons = readings.iter().filter_map(|reading| match reading.verdict {
            Verdict::Nothing(reason) => Some(reason),
            _ => None,
        });
        let reason = match (&matches[..], &options[..], &negated[..]) {
            ([_, ..], ..) => None,
            (_, [_, ..], _) => Some(Reason::TooClose),
            (.., [_, ..]) => Some(Reason::Negated),
            _ => reasons.next().or(Some(Reason::Empty)),
        };
        Decision { readings, matches, options, negated, suppressed, reason, warnings: Vec::new() }
    }

    /// "Delete it. No, don't delete it."
    fn retracts(&self, prohibition: &Segment, request: &Segment) -> bool {
        self.evidence.clauses(prohibition)[0]
            .prohibition
            .as_ref()
            .is_some_and(|it| it.retracts(self.evidence.text(request)))
    }

    /// Whether a prohibition asks for this intent, rather than forbidding it.
    fn survives(&self, pick: &Pick<'_>, segment: &Segment, rulebook: &Rulebook) -> bool {
        let Some(prohibition) = &self.evidence.clauses(segment)[0].prohibition else { return true };
        pick.stage == Stage::Exact
            || self.catalogue[pick.intent].entry.negation == Some(false)
            || pick.hit.is_some_and(|hit| hit.spans.iter().any(|span| overlaps(span, &prohibition.marker)))
            || rulebook.is_asked_by(prohibition, pick.intent, self.catalogue)
    }
}

/// The parts that say something, with their worth, if they read better than the whole.
fn weigh<'a>(whole: &Reading<'a>, mut parts: Vec<Reading<'a>>, scale: &Scale) -> Option<(f64, Vec<Reading<'a>>)> {
    let mut requests: Vec<Pick<'a>> = Vec::new();
    let matched = parts.iter().filter(|part| matches!(part.verdict, Verdict::Matches(_)));
    for pick in matched.flat_map(|part| part.verdict.picks()) {
        match requests.iter_mut().find(|known| known.intent == pick.intent) {
            Some(known) => known.confidence = known.confidence.max(pick.confidence),
            None => requests.push(*pick),
        }
    }
    // A doubt that another clause answers is no second request.
    let is_answered = |pick: &Pick<'_>| requests.iter().any(|request| request.intent == pick.intent);
    parts.retain(|part| match &part.verdict {
        Verdict::Matches(_) => true,
        Verdict::Rivals(rivals) => !rivals.iter().any(is_answered),
        Verdict::Nothing(_) => false,
    });
    let doubts = parts.iter().filter(|part| matches!(part.verdict, Verdict::Rivals(_)));
    let doubts: Vec<Pick<'a>> = doubts.map(|part| part.verdict.picks()[0]).collect();
    let count = requests.len() + doubts.len();
    let mean = requests.iter().chain(&doubts).map(|pick| pick.confidence).sum::<f64>() / count.max(1) as f64;
    let is_settled = parts.iter().any(|part| part.segment.is_settled());
    let worth = mean + if count > 1 { scale.second_request } else { 0.0 };
    let all_order = parts.iter().all(|part| part.segment.acts == [Act::Command]);
    let allowance = if all_order { scale.commands_allowance } else { scale.split_allowance };
    let stands = match &whole.verdict {
        _ if count == 0 => false,
        // A rule over several clauses, or the same request made twice: all of it is the clause.
        Verdict::Matches(own)
            if count == 1 && parts.len() > 1 && own[0].intent == parts[0].verdict.picks()[0].intent =>
        {
            whole.segment.clauses.len() > parts.len()
        }
        _ if is_settled => true,
        Verdict::Nothing(_) => true,
        Verdict::Rivals(_) => !requests.is_empty(),
        Verdict::Matches(_) if requests.is_empty() => false,
        Verdict::Matches(own) if count > 1 => mean + allowance > own[0].confidence,
        Verdict::Matches(own) => mean > own[0].confidence + scale.clause_lead,
    };
    stands.then_some((worth, parts))
}
