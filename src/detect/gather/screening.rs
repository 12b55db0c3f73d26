//! Guards in pasted material. No other rule looks there.

use std::time::Instant;

use crate::config::IntentId;
use crate::detect::engine::Engine;
use crate::detect::evidence::{Mention, Segment, StageResult, Strength};
use crate::detect::judge::Cause;
use crate::detect::policy::Query;
use crate::record::Stage;
use crate::rules::{Finding, Hit, Passage, Phrase};
use crate::text::{contains, overlaps};

/// A guard that screens settles each segment whose paste holds its keyword. Any other is mentioned.
pub fn screen_pastes(engine: &Engine, query: &Query, phrase: &Phrase, segments: &mut [Segment]) {
    if phrase.pastes.is_empty() || !query.policy.runs(Stage::Keywords) || !engine.rulebook.keywords.has_guards() {
        return;
    }
    let start = Instant::now();
    let in_full = engine.rulebook.scan_with_pastes(&phrase.typed);
    for segment in segments.iter_mut().filter(|it| phrase.pastes.iter().any(|paste| overlaps(paste, &it.span))) {
        let unless = engine.rulebook.keywords.ruled_out(&in_full, &segment.span);
        let allows = |intent: IntentId| {
            engine.catalogue[intent].dangerous && query.allows(intent) && !unless.contains_key(&intent)
        };
        let passage = Passage {
            phrase: &in_full,
            clauses: &[],
            span: segment.span.clone(),
            allows: &allows,
            slots: &engine.rulebook.slots,
        };
        let mut guards = engine.rulebook.keywords.search(&passage).hits;
        guards.retain(|hit| {
            hit.is_guard && hit.spans.iter().any(|span| phrase.pastes.iter().any(|paste| contains(paste, span)))
        });
        let (screening, others): (Vec<_>, Vec<_>) =
            guards.into_iter().partition(|hit| engine.catalogue[hit.intent].screens);
        let mention = |hit: Hit| Mention {
            intent: hit.intent,
            confidence: hit.confidence,
            stage: hit.stage,
            cause: Cause::Pasted,
        };
        segment.mentions.extend(others.into_iter().map(mention));
        if let Some(guard) = screening.into_iter().next() {
            let finding = Finding::tied(vec![guard]);
            segment.results = vec![StageResult {
                stage: Stage::Keywords,
                finding,
                strength: Strength::Settles,
                time: start.elapsed(),
            }];
        }
    }
}
