//! The intents that a phrase only talks about.

use super::verdict::Inputs;
use crate::config::IntentId;
use crate::detect::evidence::{Block, Mention, Segment};
use crate::record::Stage;

/// Those that would have matched had they been asked for, less those in `decided`. Sorted.
pub fn mentioned(inputs: Inputs<'_, '_>, decided: impl Fn(IntentId) -> bool) -> Vec<IntentId> {
    let segments = inputs.evidence.segments.iter();
    let mentions =
        segments.flat_map(|segment| segment.mentions.iter().filter(move |it| would_match(inputs, segment, it)));
    let mut intents: Vec<IntentId> =
        mentions.map(|mention| mention.intent).filter(|&intent| !decided(intent)).collect();
    intents.sort_unstable();
    intents.dedup();
    intents
}

fn would_match(inputs: Inputs<'_, '_>, segment: &Segment, mention: &Mention) -> bool {
    let thresholds = inputs.thresholds;
    let own = thresholds.of(mention.intent);
    // An intent's own threshold is the price of acting on it, and a mention is not acted on.
    let threshold = if mention.stage == Stage::Semantic { own.min(thresholds.general) } else { own };
    let is_otherwise_open = matches!(segment.block(mention.intent, inputs.catalogue), None | Some(Block::NotAsked(_)));
    is_otherwise_open && mention.confidence >= threshold
}
