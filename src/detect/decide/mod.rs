//! Step 3: the decision, a pure function of the evidence and the thresholds.
//!
//! `segment` gives each segment a verdict, `split` chooses between a section and its parts,
//! `choice` forces a match if the caller asks for one, `negation` sets aside what is forbidden, and
//! `exclusion` applies the exclusion groups. `framing` drops the greeting before a request. `mentions`
//! lists what is only talked about, and `suggestion` finds what is probably asked for.

mod answer;
mod choice;
mod exclusion;
mod framing;
mod mentions;
mod negation;
pub mod repeats;
mod segment;
mod split;
mod suggestion;

#[cfg(test)]
mod tests;
mod verdict;

pub use verdict::{Asked, Inputs, Pick, Reading, Reason, Verdict};

use crate::config::IntentId;
use crate::record::{Outcome, Why};

pub struct Decision<'a> {
    pub readings: Vec<Reading<'a>>,
    /// Best first.
    pub matches: Vec<Asked<'a>>,
    pub options: Vec<Pick<'a>>,
    pub suggestion: Option<(Asked<'a>, Why)>,
    pub negated: Vec<IntentId>,
    pub mentioned: Vec<IntentId>,
    pub suppressed: Vec<exclusion::Suppression>,
    /// Unless there is a match.
    pub reason: Option<Reason<'a>>,
    pub warnings: Vec<String>,
}

pub fn decide<'a>(inputs: Inputs<'a, '_>) -> Decision<'a> {
    let readings = inputs.evidence.sections.iter().flat_map(|section| {
        let readings = split::read(inputs, section);
        if inputs.evidence.query.choose { choice::apply(inputs, section, readings) } else { readings }
    });
    conclude(inputs, answer::apply(inputs, framing::apply(inputs, readings.collect())))
}

/// From the segments' verdicts to the phrase's. It runs again if the LLM changes a verdict.
pub fn conclude<'a>(inputs: Inputs<'a, '_>, readings: Vec<Reading<'a>>) -> Decision<'a> {
    let negation::Wishes { asked, options, negated } = negation::apply(inputs, &readings);
    let is_decided = |intent: IntentId| {
        negated.contains(&intent)
            || asked.iter().map(|(pick, _)| pick).chain(&options).any(|pick| pick.intent == intent)
    };
    let mentioned = mentions::mentioned(inputs, is_decided);
    let suggestion = suggestion::best(inputs, &readings, is_decided);
    let (mut matches, suppressed) = exclusion::apply(inputs.catalogue, asked);
    if inputs.evidence.query.single {
        matches.truncate(1);
    }
    let reason = if !matches.is_empty() {
        None
    } else if !options.is_empty() {
        Some(Reason::TooClose)
    } else if !negated.is_empty() {
        Some(Reason::Negated)
    } else if !mentioned.is_empty() {
        Some(Reason::NotRequested)
    } else {
        Some(first_reason(&readings))
    };
    Decision { readings, matches, options, suggestion, negated, mentioned, suppressed, reason, warnings: Vec::new() }
}

fn first_reason<'a>(readings: &[Reading<'a>]) -> Reason<'a> {
    let reason = |reading: &Reading<'a>| match reading.verdict {
        Verdict::Nothing(reason) => Some(reason),
        _ => None,
    };
    readings.iter().find_map(reason).unwrap_or(Reason::Empty)
}

impl Decision<'_> {
    pub fn outcome(&self) -> Outcome {
        match self.reason {
            None => Outcome::Match,
            Some(Reason::TooClose) => Outcome::Ambiguous,
            Some(_) => Outcome::None,
        }
    }
}

/// What the workbench compares with labels.
impl<'a> Decision<'a> {
    /// The matched intents, sorted.
    pub fn intents(&self) -> Vec<IntentId> {
        let mut intents: Vec<IntentId> = self.matches.iter().map(|(pick, _)| pick.intent).collect();
        intents.sort_unstable();
        intents
    }

    pub fn suggested(&self) -> Option<IntentId> {
        self.suggestion.as_ref().map(|((pick, _), _)| pick.intent)
    }

    pub fn pick(&self, intent: IntentId) -> Option<&Pick<'a>> {
        self.matches.iter().map(|(pick, _)| pick).find(|pick| pick.intent == intent)
    }

    pub fn matches_exactly(&self, intents: &[IntentId]) -> bool {
        intents.len() == self.matches.len() && intents.iter().all(|&intent| self.pick(intent).is_some())
    }
}
