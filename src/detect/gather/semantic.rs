//! Scores the open segments by meaning.

use std::time::Instant;

use super::embed::{Embedded, Readout, paste, without_content};
use super::segments::Draft;
use crate::config::Scoring;
use crate::detect::engine::Engine;
use crate::detect::evidence::{Evidence, KEPT_SCORES, Segment, SegmentId, Semantics, Strength};
use crate::record::{Act, rounded};
use crate::rules::{DistinctiveValues, Phrase};
use crate::semantic::{Bonus, RawScores, Score, Scores, compare_words};
use crate::text::Span;

/// An intent is the outer request's if that alone gives it this share of its raw score.
const OUTER_SHARE: f32 = 0.4;
/// A text of this many words is long.
const LONG_WORDS: usize = 20;
/// Its request counts apart if that alone gets this share of the text's best raw score.
const TELLING_REQUEST: f32 = 0.8;
/// The clauses of a long text that are tried as its request.
const MAX_REQUESTS: usize = 4;
/// What a value that fits one of its slots adds to an intent's raw score.
const FITTING_BONUS: f64 = 0.05;
/// An intent that is further behind the best raw score gains nothing by a fitting value.
const CONTENDER_REACH: f32 = 0.2;

/// A long phrase's other texts are scored one by one, so that their scores are not all held at once.
const TEXTS_AHEAD: usize = 8;

/// Completes each draft with the scores of its open segments. Several phrases take less time together.
pub fn score_all<E>(engine: &Engine, mut jobs: Vec<Result<(Draft, Embedded<'_>), E>>) -> Vec<Result<Evidence, E>> {
    let mut readouts = Vec::from_iter(jobs.iter_mut().filter_map(|job| match job {
        Ok((_, Embedded::Done(readout))) => Some(readout),
        _ => None,
    }));
    for alike in readouts.chunk_by_mut(|a, b| std::ptr::eq(a.scorer, b.scorer)) {
        score_ahead(engine, alike);
    }
    jobs.into_iter().map(|job| job.map(|(draft, embedded)| score(engine, draft, embedded))).collect()
}

/// The readouts share one scorer.
fn score_ahead(engine: &Engine, readouts: &mut [&mut Readout<'_>]) {
    let start = Instant::now();
    let texts = readouts.iter().flat_map(|readout| readout.by_text.values().take(TEXTS_AHEAD));
    let texts = Vec::from_iter(texts.map(|(read, embedding)| (read.as_str(), embedding)));
    let mut scores = readouts[0].scorer.score_all(&engine.model.rows, &texts).into_iter();
    let time_each = start.elapsed() / texts.len().max(1) as u32;
    for readout in readouts {
        readout.scored = readout.by_text.keys().take(TEXTS_AHEAD).cloned().zip(&mut scores).collect();
        readout.time_each += time_each;
    }
}

fn score(engine: &Engine, Draft { evidence, open }: Draft, embedded: Embedded<'_>) -> Evidence {
    let readout = match embedded {
        Embedded::NotNeeded => return evidence,
        Embedded::Failed(cause) => return Evidence { model_failure: Some(cause), ..evidence },
        Embedded::Done(readout) => readout,
    };
    let scoring = PhraseScorer { engine, evidence: &evidence, readout };
    let scored: Vec<Option<Semantics>> =
        (0..evidence.segments.len()).map(|id| open.binary_search(&id).ok().map(|_| scoring.segment(id))).collect();
    let complete = |(segment, semantics): (Segment, Option<Semantics>)| match semantics {
        Some(semantics) => with_semantics(segment, semantics),
        None => segment,
    };
    let segments = evidence.segments.into_iter().zip(scored).map(complete).collect();
    Evidence { segments, ..evidence }
}

struct PhraseScorer<'a> {
    engine: &'a Engine,
    evidence: &'a Evidence,
    readout: Readout<'a>,
}

impl PhraseScorer<'_> {
    fn segment(&self, id: SegmentId) -> Semantics {
        let start = Instant::now();
        let segment = &self.evidence.segments[id];
        let whole = self.scores(&segment.text, segment, false);
        let outer = without_content(self.evidence, segment).map(|text| self.scores(&text, segment, true));
        let in_content = outer.as_ref().map(|outer| self.in_content(segment, &whole, outer)).unwrap_or_default();
        // Content usually helps to find the outer request. Only where it misleads is that read alone.
        let mut scores = outer.filter(|_| !in_content.is_empty()).unwrap_or(whole);
        // A request may ask for any number of candidates, and those come from the first segment.
        if id > 0 {
            scores.keep(KEPT_SCORES, &[]);
        }
        let (read, embedding) = &self.readout.by_text[&segment.text];
        Semantics {
            in_content,
            embedding: embedding.clone(),
            read: read.clone(),
            read_as: (read != self.evidence.text(segment) && self.evidence.phrase.pastes.is_empty())
                .then(|| read.clone()),
            time: self.readout.time_each + start.elapsed(),
            ..Semantics::new(scores, &self.evidence.query)
        }
    }

    fn scores(&self, text: &str, segment: &Segment, is_outer: bool) -> Scores {
        let query = &self.evidence.query;
        let mut raw = self.raw(text);
        if let Some(request) = self.request_in(segment, &raw).filter(|_| !is_outer) {
            raw = raw.drawn_to(request);
        }
        if let Some(paste) = paste(self.evidence) {
            raw = raw.informed_by(self.raw(&paste), query.choose);
        }
        self.compare_words(text, &mut raw);
        let content =
            self.evidence.clauses(segment).iter().find_map(|clause| clause.content.as_ref()).filter(|_| is_outer);
        let anchored = segment.span.start..content.map_or(segment.span.end, |content| content.span.start);
        // Text that the model cannot read scores 0, and an anchor does not lift it.
        let mut bonuses = Vec::new();
        if raw.is_readable {
            bonuses = self::bonuses(self.engine, &self.evidence.phrase, &anchored);
            self.add_fitting(&raw, &anchored, &mut bonuses);
        }
        (query.policy.scale.confidences)(&raw, &bonuses, &|intent| query.allows(intent))
    }

    /// In a long text with remarks, the scores of the clause that asks, unless that says too little: "can you help?"
    fn request_in(&self, segment: &Segment, whole: &RawScores) -> Option<RawScores> {
        let is_long = whole.words >= LONG_WORDS && segment.acts.contains(&Act::Statement);
        if !is_long || self.evidence.query.policy.scoring != Scoring::Calibrated {
            return None;
        }
        let asks =
            |single: &&Segment| single.acts != [Act::Statement] && self.readout.by_text.contains_key(&single.text);
        let requests = self.evidence.singles(segment).into_iter().filter(asks).take(MAX_REQUESTS);
        let best = requests.map(|single| self.raw(&single.text)).max_by(|a, b| a.best().total_cmp(&b.best()));
        best.filter(|request| request.best() >= TELLING_REQUEST * whole.best())
    }

    fn compare_words(&self, text: &str, raw: &mut RawScores) {
        let (model, scoring) = (&self.engine.model, self.evidence.query.policy.scoring);
        let is_needed = scoring == Scoring::Calibrated && model.is_short_list() && raw.is_readable;
        let Some((embedder, _)) = model.loaded(scoring).filter(|_| is_needed) else { return };
        let (read, embedding) = &self.readout.by_text[text];
        let catalogue = &self.engine.catalogue;
        compare_words(raw, |intent| {
            model.reranker.coverage(intent, (read, &embedding.words), catalogue, embedder).ok()
        });
    }

    /// A value that fits a contender's slot counts as an anchor does.
    fn add_fitting(&self, raw: &RawScores, span: &Span, bonuses: &mut Vec<Bonus>) {
        let distinctive = DistinctiveValues::new(&self.evidence.phrase.sentence.typed[span.clone()]);
        if distinctive.is_empty() || self.evidence.query.policy.scoring != Scoring::Calibrated {
            return;
        }
        let least = raw.best() - CONTENDER_REACH;
        let contenders = raw.intents.iter().filter(|it| it.score >= least).map(|it| it.intent);
        for intent in contenders.filter(|&it| distinctive.fits(self.engine.rulebook.slots.of(it))).take(KEPT_SCORES) {
            match bonuses.iter_mut().find(|(anchored, _)| *anchored == intent) {
                Some((_, own)) => *own += FITTING_BONUS,
                None => bonuses.push((intent, FITTING_BONUS)),
            }
        }
    }

    fn raw(&self, text: &str) -> RawScores {
        let (read, embedding) = &self.readout.by_text[text];
        let scored = self.readout.scored.get(text).cloned();
        scored.unwrap_or_else(|| self.readout.scorer.score(&self.engine.model.rows, read, embedding))
    }

    /// The leading intents that owe their scores to the content, and not to the request around it.
    fn in_content(&self, segment: &Segment, whole: &Scores, outer: &Scores) -> Vec<Score> {
        let scale = self.evidence.query.policy.scale;
        let contents = || self.evidence.clauses(segment).iter().filter_map(|clause| clause.content.as_ref());
        let is_leading = |score: &&Score| {
            let is_best = score.intent == whole.ranked[0].intent;
            (is_best && self.evidence.query.choose) || score.confidence >= scale.minimum
        };
        let is_inner = |score: &&Score| {
            let usage = self.engine.judge().usage(score.intent);
            outer.of(score.intent).is_none_or(|it| it.raw < OUTER_SHARE * score.raw)
                && !contents().any(|it| usage.takes(it))
        };
        whole.ranked.iter().take_while(is_leading).filter(is_inner).copied().collect()
    }
}

/// A weak hit has its own odds against "no intent". So it keeps its confidence if the meaning finds
/// nothing, adds to its intent's, and is worth little against a sure rival.
pub fn with_semantics(mut segment: Segment, semantics: Semantics) -> Segment {
    let weak = segment.results.iter_mut().filter(|result| result.strength != Strength::Settles);
    for hit in weak.flat_map(|result| &mut result.finding.hits) {
        let own = semantics.scores.of(hit.intent).map_or(0.0, |score| score.confidence);
        hit.unweighed = Some(hit.confidence);
        let claimed = semantics.scores.unclaimed * hit.confidence / (1.0 - hit.confidence).max(f64::EPSILON);
        hit.confidence = rounded((own + claimed) / (1.0 + claimed));
    }
    Segment { semantics: Some(semantics), ..segment }
}

pub fn bonuses(engine: &Engine, phrase: &Phrase, span: &Span) -> Vec<Bonus> {
    let anchored = engine.rulebook.anchored(phrase, span).into_iter();
    anchored.map(|intent| (intent, engine.catalogue[intent].entry.anchors.bonus)).collect()
}
