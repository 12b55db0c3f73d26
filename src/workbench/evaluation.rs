//! How a project does on some phrases: the figures that `eval` and `tune` share.

use std::collections::BTreeMap;

use serde::Serialize;

use super::labels;
use super::metrics::{Histogram, Performance, Quantiles, ReliabilityBin, Tally, calibration_error, reliability, share};
use super::slot_labels::{self, SlotFigures};
use super::trial::Trial;
use crate::config::IntentId;
use crate::detect::{Decision, Detector, Request, Thresholds};
use crate::error::{CommandError, Result};
use crate::record::{Outcome, Stage, rounded};

const NEAR_MISSES_KEPT: usize = 5;

#[derive(Serialize)]
pub struct Evaluation {
    pub model: Option<String>,
    /// Whether the phrases are the project's own examples, each left out in turn.
    pub leave_one_out: bool,
    pub phrases: usize,
    pub in_scope: usize,
    pub out_of_scope: usize,
    /// The share of labelled phrases whose set of intents is exactly right.
    pub accuracy: Option<f64>,
    /// The same, with every labelled slot right too. Absent unless the labels hold slots.
    pub accuracy_with_slots: Option<f64>,
    /// The share of phrases with one intent whose first candidate is right, whatever its confidence.
    pub top1: Option<f64>,
    pub rates: Rates,
    pub suggestions: Suggestions,
    /// Confidence against the share right. An out-of-scope phrase counts as wrong.
    pub reliability: Vec<ReliabilityBin>,
    pub calibration_error: Option<f64>,
    pub threshold: f64,
    pub intents: Vec<IntentFigures>,
    /// Empty unless the labels hold slots.
    pub slots: Vec<SlotFigures>,
    /// The most frequent first.
    pub confusions: Vec<Confusion>,
    /// Wrong answers come before missing ones, since they do more harm.
    pub wrong: Vec<Mistake>,
    /// Phrases with the right intents, but a wrong value.
    pub wrong_slots: Vec<SlotMistake>,
    pub curve: Vec<CurvePoint>,
}

#[derive(Serialize)]
pub struct SlotMistake {
    pub text: String,
    pub why: String,
}

#[derive(Serialize)]
pub struct Rates {
    /// In-scope phrases answered right. With no labels at all, phrases that matched.
    pub detection: Option<f64>,
    /// Out-of-scope phrases that matched something.
    pub false_positive: Option<f64>,
    pub ambiguity: Option<f64>,
}

#[derive(Serialize)]
pub struct Suggestions {
    /// Labelled phrases that got one.
    pub made: usize,
    /// The share of those whose label has the suggested intent.
    pub right: Option<f64>,
    /// The share of out-of-scope phrases that got one.
    pub needless: Option<f64>,
}

#[derive(Default, Serialize)]
pub struct IntentFigures {
    pub name: String,
    /// How many phrases are labelled with this intent.
    pub support: usize,
    pub precision: Option<f64>,
    pub recall: Option<f64>,
    pub f1: Option<f64>,
    pub threshold: f64,
    pub histogram: Histogram,
    /// Its confidence for the phrases that are labelled with it, or that lack a label and are most like it.
    pub quantiles: Option<Quantiles>,
    pub near_misses: Vec<Scored>,
    #[serde(skip)]
    confidences: Vec<f64>,
}

#[derive(Serialize)]
pub struct Scored {
    pub text: String,
    pub confidence: f64,
}

#[derive(Serialize)]
pub struct Confusion {
    pub expected: String,
    pub got: String,
    pub count: usize,
}

#[derive(Serialize)]
pub struct Mistake {
    pub text: String,
    pub expected: Vec<String>,
    pub got: Vec<String>,
    pub outcome: Outcome,
    /// The confidence of the intent that was missed, or else of the one that matched wrongly.
    pub confidence: f64,
    pub remedy: String,
}

#[derive(Serialize)]
pub struct CurvePoint {
    pub threshold: f64,
    #[serde(flatten)]
    pub standing: Performance,
}

impl Mistake {
    pub fn answer(&self) -> String {
        if self.got.is_empty() { self.outcome.to_string() } else { self.got.join("+") }
    }
}

impl Evaluation {
    pub fn new(detector: &Detector, trials: &[Trial], leave_one_out: bool) -> Result<Self> {
        if trials.is_empty() || (leave_one_out && trials.iter().all(Trial::is_out_of_scope)) {
            return Err(CommandError::NothingToScore.into());
        }
        let thresholds = &detector.policy().thresholds;
        let decided: Vec<_> = trials.iter().map(|trial| (trial, detector.decide_as_detect(&trial.evidence))).collect();
        let labelled = || decided.iter().filter(|(trial, _)| trial.expected.is_some());
        let tally: Tally = labelled().map(|(trial, it)| (trial.is_out_of_scope(), trial.is_right(it))).collect();
        let rate_of =
            |outcome: Outcome| share(decided.iter().filter(|(_, it)| it.outcome() == outcome).count(), trials.len());
        let wrong = labelled().filter(|(trial, decision)| is_wrong(trial, decision));
        let mut wrong: Vec<Mistake> = wrong.map(|(trial, decision)| mistake(detector, trial, decision)).collect();
        wrong.sort_by(|a, b| a.got.is_empty().cmp(&b.got.is_empty()).then(b.confidence.total_cmp(&a.confidence)));
        let firsts: Vec<(f64, bool)> = trials.iter().filter_map(Trial::first_candidate).collect();
        let reliability = reliability(&firsts);
        let (slots, wrong_slots) = by_slot(detector, &decided);
        let right = labelled().count() - wrong.len();
        Ok(Self {
            top1: share(firsts.iter().filter(|(_, is_right)| *is_right).count(), firsts.len() - tally.out_of_scope),
            calibration_error: calibration_error(&reliability),
            reliability,
            model: detector.model_label(),
            leave_one_out,
            phrases: trials.len(),
            in_scope: tally.in_scope,
            out_of_scope: tally.out_of_scope,
            accuracy: share(right, labelled().count()),
            accuracy_with_slots: share(right - wrong_slots.len(), labelled().count()).filter(|_| !slots.is_empty()),
            rates: Rates {
                detection: if labelled().next().is_some() { tally.detection() } else { rate_of(Outcome::Match) },
                false_positive: tally.false_positives(),
                ambiguity: rate_of(Outcome::Ambiguous),
            },
            suggestions: suggestions(&decided, tally.out_of_scope),
            threshold: thresholds.general.max(thresholds.minimum),
            intents: by_intent(detector, &decided),
            slots,
            wrong_slots,
            confusions: confusions(&wrong),
            wrong,
            curve: curve(detector, trials),
        })
    }

    pub fn labelled(&self) -> usize {
        self.in_scope + self.out_of_scope
    }
}

fn suggestions(decided: &[(&Trial, Decision<'_>)], out_of_scope: usize) -> Suggestions {
    let made = decided.iter().filter_map(|(trial, decision)| Some((trial.expected.as_ref()?, decision.suggested()?)));
    let right = made.clone().filter(|(expected, intent)| expected.contains(intent)).count();
    let needless = made.clone().filter(|(expected, _)| expected.is_empty()).count();
    let made = made.count();
    Suggestions { made, right: share(right, made), needless: share(needless, out_of_scope) }
}

fn by_intent(detector: &Detector, decided: &[(&Trial, Decision<'_>)]) -> Vec<IntentFigures> {
    let thresholds = &detector.policy().thresholds;
    let near_miss = detector.policy().scale.reports.near_miss;
    let mut figures: BTreeMap<IntentId, IntentFigures> = BTreeMap::new();
    for (trial, decision) in decided {
        let mut concerned: Vec<IntentId> = decision.intents();
        match &trial.expected {
            Some(expected) => concerned.extend(expected.iter().filter(|&&intent| decision.pick(intent).is_none())),
            None if concerned.is_empty() => concerned.extend(trial.ranked().first().map(|best| best.intent)),
            None => {}
        }
        for intent in concerned {
            let own = figures.entry(intent).or_default();
            let pick = decision.pick(intent);
            let confidence = pick.map(|pick| pick.confidence).or(trial.confidence(intent)).unwrap_or(0.0);
            let is_expected = trial.expected.as_ref().map(|expected| expected.contains(&intent));
            let series = match (is_expected, pick) {
                (None, _) => &mut own.histogram.unlabelled,
                (Some(true), Some(_)) => &mut own.histogram.right,
                (Some(true), None) => &mut own.histogram.missed,
                (Some(false), _) => &mut own.histogram.wrongly_matched,
            };
            series[Histogram::bin(confidence)] += 1;
            own.confidences.extend((is_expected != Some(false)).then_some(confidence));
            if pick.is_none() && (thresholds.of(intent) - near_miss..thresholds.of(intent)).contains(&confidence) {
                own.near_misses.push(Scored { text: trial.text().to_owned(), confidence });
            }
        }
    }
    let finish = |(intent, mut own): (IntentId, IntentFigures)| {
        let Histogram { right, missed, wrongly_matched, .. } = &own.histogram;
        let [right, missed, extra] = [right, missed, wrongly_matched].map(|bins| bins.iter().sum::<usize>());
        own.near_misses.sort_by(|a, b| b.confidence.total_cmp(&a.confidence));
        own.near_misses.truncate(NEAR_MISSES_KEPT);
        IntentFigures {
            name: detector.catalogue()[intent].name.clone(),
            support: right + missed,
            precision: share(right, right + extra),
            recall: share(right, right + missed),
            f1: share(2 * right, 2 * right + missed + extra),
            threshold: thresholds.of(intent),
            quantiles: Quantiles::of(std::mem::take(&mut own.confidences)),
            ..own
        }
    };
    figures.into_iter().map(finish).collect()
}

/// An ambiguous phrase is no false positive, but neither is it the `none` that a label asks for.
fn is_wrong(trial: &Trial, decision: &Decision<'_>) -> bool {
    !trial.is_right(decision) || decision.outcome() == Outcome::Ambiguous
}

fn by_slot(detector: &Detector, decided: &[(&Trial, Decision<'_>)]) -> (Vec<SlotFigures>, Vec<SlotMistake>) {
    let mut labelled = Vec::new();
    let mut mistakes = Vec::new();
    for (trial, decision) in decided.iter().filter(|(trial, _)| trial.expected.is_some()) {
        let Some(label) = &trial.slots else { continue };
        let record = detector.record(&Request::new(trial.text()), &trial.evidence);
        let why = label.mistake(&record).filter(|_| !is_wrong(trial, decision));
        mistakes.extend(why.map(|why| SlotMistake { text: trial.text().to_owned(), why }));
        labelled.push((label, record));
    }
    (slot_labels::figures(labelled.iter().flat_map(|(label, record)| label.judge(record))), mistakes)
}

fn mistake(detector: &Detector, trial: &Trial, decision: &Decision<'_>) -> Mistake {
    let catalogue = detector.catalogue();
    let thresholds = &detector.policy().thresholds;
    let expected = trial.expected.as_deref().unwrap_or_default();
    let extra = decision.matches.iter().map(|(pick, _)| pick).find(|pick| !expected.contains(&pick.intent));
    let missed = expected.iter().copied().find(|&intent| decision.pick(intent).is_none());
    let own = missed.map(|intent| trial.confidence(intent).unwrap_or(0.0));
    let confidence = own.or(extra.map(|pick| pick.confidence)).unwrap_or(0.0);
    let name = |intent: IntentId| &catalogue[intent].name;
    let rival = extra.or(decision.options.iter().find(|option| Some(option.intent) != missed));
    let remedy = match (missed, rival) {
        (None, _) if expected.is_empty() => "add it to out_of_scope".to_owned(),
        (None, _) => format!("add it as a counter-example of {}", rival.map_or("", |rival| name(rival.intent))),
        (Some(intent), _) if decision.negated.contains(&intent) => {
            format!("it reads as a prohibition: add it as an example of {}", name(intent))
        }
        (Some(intent), _) if decision.mentioned.contains(&intent) => {
            let reading = if decision.suggested() == Some(intent) { "is only suggested" } else { "reads as a mention" };
            format!("it {reading}: add it as an example of {}", name(intent))
        }
        (Some(_), Some(rival)) if rival.hit.is_some() && rival.stage != Stage::Exact => {
            format!("a rule of {} took it: narrow the rule, or add an example", name(rival.intent))
        }
        (Some(intent), Some(rival)) if rival.confidence - confidence < thresholds.margin => {
            format!("separate {} and {} with examples of each", name(intent), name(rival.intent))
        }
        (Some(intent), _) if catalogue[intent].examples.is_empty() => {
            format!("give {} a keyword or examples", name(intent))
        }
        (Some(intent), _) if confidence < detector.policy().scale.reports.unrelated => {
            format!("far from {}: perhaps it is another intent", name(intent))
        }
        (Some(intent), None) if (thresholds.minimum..thresholds.of(intent)).contains(&confidence) => {
            format!(
                "lower {}'s threshold to {:.2}, or add an example",
                name(intent),
                (confidence * 100.0).floor() / 100.0
            )
        }
        (Some(intent), _) => format!("add an example like it to {}", name(intent)),
    };
    let expected = catalogue.names_of(expected);
    let got = catalogue.names_of(&decision.intents());
    Mistake { text: trial.text().to_owned(), expected, got, outcome: decision.outcome(), confidence, remedy }
}

/// Pairs of a label and the intents given in its place. A plain miss is no confusion.
fn confusions(wrong: &[Mistake]) -> Vec<Confusion> {
    let mut counts: BTreeMap<(String, String), usize> = BTreeMap::new();
    for mistake in wrong.iter().filter(|mistake| !mistake.got.is_empty()) {
        *counts.entry((labels::join(&mistake.expected), mistake.answer())).or_default() += 1;
    }
    let mut pairs: Vec<_> =
        counts.into_iter().map(|((expected, got), count)| Confusion { expected, got, count }).collect();
    pairs.sort_by_key(|pair| std::cmp::Reverse(pair.count));
    pairs
}

fn curve(detector: &Detector, trials: &[Trial]) -> Vec<CurvePoint> {
    let labelled: Vec<&Trial> = trials.iter().filter(|trial| trial.expected.is_some()).collect();
    let point = |percent: u32| {
        let threshold = rounded(f64::from(percent) / 100.0);
        let thresholds = detector.policy().thresholds.with_general(threshold);
        CurvePoint { threshold, standing: tally(detector, &labelled, &thresholds).into() }
    };
    if labelled.is_empty() { Vec::new() } else { detector.resources().workers.map((10..=96).step_by(2), point) }
}

pub fn tally(detector: &Detector, trials: &[&Trial], thresholds: &Thresholds) -> Tally {
    trials.iter().map(|trial| (trial.is_out_of_scope(), trial.is_right(&trial.decide(detector, thresholds)))).collect()
}
