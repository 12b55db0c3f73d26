//! One call to the model, for all that the rules left open in a batch.

use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;

use super::segments::Draft;
use crate::detect::engine::Engine;
use crate::detect::evidence::{Evidence, Segment};
use crate::embed::Embedding;
use crate::error::Result;
use crate::semantic::{RawScores, Scorer};
use crate::text::Span;

/// A paste's first lines show what kind of text it is, and the rest would only cost time.
const PASTE_BYTES: usize = 300;

/// What the model made of one phrase.
#[derive(Default)]
pub enum Embedded<'a> {
    #[default]
    NotNeeded,
    Done(Readout<'a>),
    /// The model cannot be had, for this reason.
    Failed(String),
}

pub struct Readout<'a> {
    pub scorer: &'a Scorer,
    /// For each text, what the model read in its place, and its embedding.
    pub by_text: FxHashMap<String, (String, Embedding)>,
    /// The scores of those texts that were scored ahead, together with other phrases'.
    pub scored: FxHashMap<String, RawScores>,
    pub time_each: Duration,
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

    let workers = &engine.model.resources().workers;
    let texts: Vec<Vec<(String, String)>> = workers.map(drafts, |draft| {
        let mended = |text: &str| engine.model.read_as(text, draft.evidence.query.policy.scoring, &engine.catalogue);
        texts_of(draft).into_iter().map(|text| (mended(&text), text)).collect()
    });
    let all: Vec<&str> = texts.iter().flatten().map(|(mended, _)| mended.as_str()).collect();
    let with_words = engine.catalogue.iter().any(|intent| !intent.marked.is_empty() || intent.has_described_slot)
        || engine.model.is_short_list()
        || drafts.iter().any(|draft| draft.evidence.query.wants_shortlist);
    let start = Instant::now();
    let mut embeddings = embedder.embed_with(&all, with_words, workers)?.into_iter();
    let time_each = start.elapsed() / all.len() as u32;
    let own_share = |(texts, loaded): (Vec<(String, String)>, &Option<(_, &'a Scorer)>)| {
        let by_text =
            texts.into_iter().zip(embeddings.by_ref()).map(|((mended, text), embedding)| (text, (mended, embedding)));
        let (by_text, scored) = (by_text.collect(), FxHashMap::default());
        loaded.map_or(Embedded::NotNeeded, |(_, scorer)| Embedded::Done(Readout { scorer, by_text, scored, time_each }))
    };
    Ok(texts.into_iter().zip(&loaded).map(own_share).collect())
}

/// Each text once.
fn texts_of(Draft { evidence, open }: &Draft) -> indexmap::IndexSet<String> {
    let segments = open.iter().map(|&id| &evidence.segments[id]);
    let texts = |segment: &Segment| [Some(segment.text.clone()), without_content(evidence, segment), paste(evidence)];
    segments.flat_map(texts).flatten().collect()
}

/// The outer request alone, if the segment has content: "remind me at six to".
pub fn without_content(evidence: &Evidence, segment: &Segment) -> Option<String> {
    let content: Vec<Span> =
        evidence.clauses(segment).iter().filter_map(|it| Some(it.content.as_ref()?.span.clone())).collect();
    (!content.is_empty()).then(|| evidence.phrase.words_of(&segment.span, &content))
}

/// The start of the phrase's first paste.
pub fn paste(evidence: &Evidence) -> Option<String> {
    let paste = &evidence.phrase.typed[evidence.phrase.pastes.first()?.clone()];
    Some(paste[..paste.floor_char_boundary(PASTE_BYTES)].to_owned())
}
