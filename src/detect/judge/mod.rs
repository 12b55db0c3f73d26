//! Step 2: whether the phrase asks for what the stages found, or only mentions it.
//!
//! `asking` judges one intent in one clause, by the phrase's structure and the intent's `usage`.
//! A rule's hit is judged as soon as it is found, since only one that is asked for may end the cascade.
//! What was found by meaning is judged here.

mod asking;
mod usage;

use std::sync::OnceLock;

pub use asking::Asking;
pub use usage::Usage;

use super::evidence::{Evidence, KEPT_SCORES, Mention, Segment};
use crate::config::{Catalogue, IntentId};
use crate::record::Stage;
use crate::rules::Rulebook;
use crate::semantic::Score;
use crate::text::name_as_words;

/// Only this many of the best intents are judged, and every dangerous one.
const CONTENDERS: usize = 5;

/// Why an intent is only mentioned.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NotAsked {
    Content,
    Pasted,
    Undone,
    AskedAbout,
    NoDirectRequest,
}

impl NotAsked {
    pub fn explanation(self) -> &'static str {
        match self {
            Self::Content => "it stands only in what the request passes on",
            Self::Pasted => "it stands only in pasted material",
            Self::Undone => "the phrase undoes it",
            Self::AskedAbout => "the phrase asks or tells how things stand, and its examples change them",
            Self::NoDirectRequest => "it is dangerous, and the phrase is no direct request for it",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub catalogue: &'a Catalogue,
    pub rulebook: &'a Rulebook,
    /// By intent. Each costs a scan of all the intent's examples, so it waits until a phrase needs it.
    pub usages: &'a [OnceLock<Usage>],
}

impl<'a> Judge<'a> {
    /// The evidence, with the intents set aside that were found by meaning but are not asked for.
    pub fn judge(self, mut evidence: Evidence) -> Evidence {
        let findings: Vec<_> = evidence.segments.iter().map(|segment| self.segment(&evidence, segment)).collect();
        for (segment, (mentions, wrong_act)) in evidence.segments.iter_mut().zip(findings) {
            segment.mentions.extend(mentions);
            segment.limits.wrong_act = wrong_act;
        }
        evidence
    }

    pub fn usage(self, id: IntentId) -> &'a Usage {
        self.usages[id].get_or_init(|| {
            let intent = &self.catalogue[id];
            let name = name_as_words(&intent.name);
            let texts = intent.examples.iter().map(String::as_str).chain(self.rulebook.keywords.of(id));
            Usage::of(texts.chain([name.as_str()]).map(|text| self.rulebook.scan(text)))
        })
    }

    /// The intents that are only mentioned, and those whose `acts` are not met.
    ///
    /// "I loved that photo. Tell me a joke" holds a command, but not one about a photo. So each
    /// intent is judged by the clause in which it scores best.
    fn segment(self, evidence: &Evidence, segment: &Segment) -> (Vec<Mention>, Vec<IntentId>) {
        let Some(semantics) = &segment.semantics else { return Default::default() };
        let singles = evidence.singles(segment);
        let best_single = |intent: IntentId| {
            let scored = singles.iter().filter_map(|&single| Some((single.scores()?.of(intent)?.confidence, single)));
            scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, single)| single)
        };
        let is_wrong_act = |&intent: &IntentId| {
            let acts = &self.catalogue[intent].entry.acts;
            !acts.is_empty() && best_single(intent).is_some_and(|single| !acts.contains(&single.acts[0]))
        };
        let not_asked = |score: &Score| {
            let asking = Asking::new(self, score.intent, &evidence.phrase, segment.is_forbidden);
            let single = best_single(score.intent).unwrap_or(segment);
            let by_rule =
                single.mentions.iter().find(|it| it.intent == score.intent && it.cause == NotAsked::NoDirectRequest);
            by_rule.map(|mention| mention.cause).or_else(|| asking.meaning(&evidence.clauses(single)[0]).err())
        };
        let mention = |score: &Score, cause: NotAsked| Mention {
            intent: score.intent,
            confidence: score.confidence,
            stage: Stage::Semantic,
            cause,
        };
        let ranked = &semantics.scores.ranked;
        let is_contender = |(rank, it): &(usize, &Score)| *rank < CONTENDERS || self.catalogue[it.intent].dangerous;
        let contenders = ranked.iter().enumerate().filter(is_contender);
        let mentions = contenders.filter_map(|(_, score)| Some(mention(score, not_asked(score)?)));
        let in_content = semantics.in_content.iter().map(|score| mention(score, NotAsked::Content));
        let wrong_act = ranked.iter().take(KEPT_SCORES).map(|score| score.intent).filter(is_wrong_act);
        (mentions.chain(in_content).collect(), wrong_act.collect())
    }
}
