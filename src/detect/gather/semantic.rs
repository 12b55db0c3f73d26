//! Asks the model about the segments that the rules left open.

use std::time::{Duration, Instant};

use super::segments::Draft;
use crate::config::{Catalogue, IntentId};
use crate::detect::engine::Engine;
use crate::detect::evidence::{Evidence, KEPT_SCORES, Segment, SegmentId, Semantics, Strength};
use crate::embed::Embedding;
use crate::error::Result;
use crate::record::rounded;
use crate::rules::Phrase;
use crate::semantic::{Bonus, RawScores, Scale, Scorer, Scores};
use crate::text::Span;

/// What the model made of one phrase's open segments.
#[derive(Default)]
pub enum Embedded<'a> {
    #[default]
    NotNeeded,
    Done {
        scorer: &'a Scorer,
        /// Each segment as the model read it, with its embedding.
        segments: Vec<(String, Embedding)>,
        time_each: Duration,
    },
    /// The model cannot be had, for this reason.
    Failed(String),
}

/// Without a model this fails only if some phrase has no rules to go on with.
pub fn embed<'a, 'b>(engine: &'a Engine, drafts: impl Iterator<Item = &'b Draft>) -> Result<Vec<Embedded<'a>>> {
    let drafts: Vec<&Draft> = drafts.collect();
    embed_all(engine, &drafts).or_else(|error| {
        let can_go_on = |draft: &&Draft| draft.open.is_empty() || engine.uses_rules(&draft.evidence.query.policy);
        let failed = |draft: &&Draft| match draft.open[..] {
            [] => Embedded::NotNeeded,
            _ => Embedded::Failed(error.to_string()),
        };
        if drafts.iter().all(can_go_on) { Ok(drafts.iter().map(failed).collect()) } else { Err(error) }
    })
}

fn embed_all<'a>(engine: &'a Engine, drafts: &[&Draft]) -> Result<Vec<Embedded<'a>>> {
    let load =
        |draft: &&Draft| (!draft.open.is_empty()).then(|| engine.model.load(draft.evidence.query.policy.scoring));
    let loaded: Vec<_> = drafts.iter().map(|draft| load(draft).transpose()).collect::<Result<_>>()?;
    let Some((embedder, _)) = loaded.iter().flatten().next() else { return Ok(Vec::new()) };

    let mut texts: Vec<String> = Vec::new();
    for Draft { evidence, open } in drafts {
        let typed = open.iter().map(|&id| evidence.text(&evidence.segments[id]));
        texts.extend(
            typed.map(|text| engine.model.mended(text, evidence.query.policy.scoring, &engine.catalogue).into_owned()),
        );
    }
    let start = Instant::now();
    let embeddings =
        embedder.embed(&Vec::from_iter(texts.iter().map(String::as_str)), &engine.model.resources().workers)?;
    let time_each = start.elapsed() / texts.len() as u32;
    let mut all = texts.into_iter().zip(embeddings);
    let own_share = |(draft, loaded): (&&Draft, &Option<(_, &'a Scorer)>)| match *loaded {
        Some((_, scorer)) => {
            Embedded::Done { scorer, segments: all.by_ref().take(draft.open.len()).collect(), time_each }
        }
        None => Embedded::NotNeeded,
    };
    Ok(drafts.iter().zip(&loaded).map(own_share).collect())
}

/// Completes a draft with the scores of its open segments.
pub fn score(engine: &Engine, Draft { evidence, open }: Draft, embedded: Embedded<'_>) -> Evidence {
    let (scorer, segments, time_each) = match embedded {
        Embedded::NotNeeded => return evidence,
        Embedded::Failed(cause) => return Evidence { model_failure: Some(cause), ..evidence },
        Embedded::Done { scorer, segments, time_each } => (scorer, segments, time_each),
    };
    let scale = evidence.query.policy.scale;
    let mut scored: Vec<Option<Semantics>> = evidence.segments.iter().map(|_| None).collect();
    for (id, (text, embedding)) in open.into_iter().zip(segments) {
        let start = Instant::now();
        let scores = confidences(engine, &evidence, id, &scorer.score(&engine.model.rows, &text, &embedding));
        let read_as = (text != evidence.text(&evidence.segments[id])).then_some(text);
        scored[id] = Some(Semantics {
            embedding,
            read_as,
            time: time_each + start.elapsed(),
            ..Semantics::new(scores, &evidence.query)
        });
    }
    let wrong_acts = wrong_acts(&engine.catalogue, &evidence, &scored);
    let complete = |((segment, semantics), wrong_act): ((Segment, Option<Semantics>), Vec<IntentId>)| match semantics {
        Some(semantics) => with_semantics(segment, Semantics { wrong_act, ..semantics }, scale),
        None => segment,
    };
    let segments = evidence.segments.into_iter().zip(scored).zip(wrong_acts).map(complete).collect();
    Evidence { segments, ..evidence }
}

/// Where confidences are chances, a weak hit claims its share of what the meaning leaves unclaimed.
/// So it adds to its own intent's confidence, and is worth little against a likely rival.
pub fn with_semantics(mut segment: Segment, semantics: Semantics, scale: &Scale) -> Segment {
    if scale.is_probability {
        let unclaimed = 1.0 - semantics.scores.ranked.iter().map(|score| score.confidence).sum::<f64>();
        let weak = segment.results.iter_mut().filter(|result| result.strength != Strength::Settles);
        for hit in weak.flat_map(|result| &mut result.finding.hits) {
            let own = semantics.scores.of(hit.intent).map_or(0.0, |score| score.confidence);
            hit.unweighed = Some(hit.confidence);
            hit.confidence = rounded(own + hit.confidence * unclaimed);
        }
    }
    Segment { semantics: Some(semantics), ..segment }
}

fn confidences(engine: &Engine, evidence: &Evidence, id: SegmentId, raw: &RawScores) -> Scores {
    let segment = &evidence.segments[id];

    // Text that the model cannot read scores 0, and an anchor does not lift it.

    let bonuses = if raw.is_readable { bonuses(engine, &evidence.phrase, &segment.span) } else { Vec::new() };
    let mut scores = (evidence.query.policy.scale.confidences)(raw, &bonuses);
    scores.narrow(|intent| evidence.query.allows(intent), evidence.query.policy.scale.is_probability);
    // A request may ask for any number of candidates, and those come from the first segment.
    if id > 0 {
        scores.keep(KEPT_SCORES, &[]);
    }
    scores
}

pub fn bonuses(engine: &Engine, phrase: &Phrase, span: &Span) -> Vec<Bonus> {
    let anchored = engine.rulebook.anchored(phrase, span).into_iter();
    anchored.map(|intent| (intent, engine.catalogue[intent].entry.anchors.bonus)).collect()
}

/// For each segment, the intents whose `acts` are met only by a clause that is about something else.
///
/// "I loved that photo. Tell me a joke" holds a command, but not one about a photo. So an intent
/// needs one of its acts in the clause where it scores best.
fn wrong_acts(catalogue: &Catalogue, evidence: &Evidence, scored: &[Option<Semantics>]) -> Vec<Vec<IntentId>> {
    let segments = &evidence.segments;
    let mut wrong = vec![Vec::new(); segments.len()];
    for section in &evidence.sections {
        let Some(singles) = section.splits.first() else { continue };
        for &id in section.splits.iter().flatten().chain([&section.whole]) {
            let Some(semantics) = scored[id].as_ref().filter(|_| segments[id].clauses.len() > 1) else { continue };
            let best_clause = |intent: IntentId| {
                let inside = singles.iter().filter(|&&it| segments[id].clauses.contains(&segments[it].clauses.start));
                let confidences =
                    inside.filter_map(|&it| Some((scored[it].as_ref()?.scores.of(intent)?.confidence, it)));
                confidences.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, single)| &segments[single])
            };
            let is_wrong = |&intent: &IntentId| {
                let acts = &catalogue[intent].entry.acts;
                !acts.is_empty() && best_clause(intent).is_some_and(|clause| !acts.contains(&clause.acts[0]))
            };
            let best = semantics.scores.ranked.iter().take(KEPT_SCORES);
            wrong[id] = best.map(|score| score.intent).filter(is_wrong).collect();
        }
    }
    wrong
}
