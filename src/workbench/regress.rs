//! Today's results against a baseline.

use std::collections::BTreeMap;

use serde::Serialize;

use super::corpus::Corpus;
use super::phrases::Entry;
use super::{labels, log, trial};
use crate::detect::{Detector, Evidence, Request};
use crate::error::{Error, Result, UsageError};
use crate::files::TextFile;
use crate::record::{Detection, rounded};

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Status {
    Passed,
    Broken,
    Fixed,
    KnownFailure,
}

#[derive(Serialize)]
pub struct Comparison<'a> {
    pub text: &'a str,
    pub file: String,
    pub line: usize,
    pub status: Status,
    /// The label, or else the intents on record.
    pub expected: Vec<String>,
    pub before: Option<&'a Detection>,
    pub after: Detection,
    /// Why it gives what it gives, if that is wrong.
    pub why: Option<String>,
    /// What is worth knowing about a phrase that passes.
    pub notes: Vec<String>,
    #[serde(skip)]
    pub entry: &'a Entry,
    /// Its label names an intent that is gone, which no update mends.
    #[serde(skip)]
    names_missing_intent: bool,
}

#[derive(Serialize)]
pub struct Regression<'a> {
    pub passed: usize,
    pub broken: usize,
    pub fixed: usize,
    pub known_failures: usize,
    pub warnings: Vec<String>,
    pub phrases: Vec<Comparison<'a>>,
}

/// A baseline's new text.
pub struct Update<'a, 'b> {
    pub text: String,
    pub accepted: Vec<&'b Comparison<'a>>,
    /// Broken labelled phrases, which still fail the baseline.
    pub refused: Vec<&'b Comparison<'a>>,
}

impl<'a> Regression<'a> {
    pub fn new(detector: &Detector, baseline: &'a Corpus) -> Result<Self> {
        let request = |entry: &Entry| entry.request().explain(true);
        let requests: Vec<Request> = baseline.entries().map(request).collect();
        let gathered = trial::gather(detector, &requests, |_| &[])?;
        let all = baseline.entries().zip(&requests).zip(gathered);
        let phrases: Vec<_> =
            all.map(|((entry, request), evidence)| compare(detector, entry, request, evidence)).collect();
        let count = |status: Status| phrases.iter().filter(|phrase| phrase.status == status).count();
        let mut warnings: Vec<String> = phrases.iter().flat_map(|phrase| phrase.after.warnings.clone()).collect();
        if let Some(today) = detector.model_label() {
            let others = baseline.entries().filter_map(|entry| entry.model.as_ref()).filter(|&model| *model != today);
            warnings
                .extend(others.map(|model| format!("the baseline was made with {model}, and this run uses {today}")));
        }
        warnings.sort();
        warnings.dedup();
        Ok(Self {
            passed: count(Status::Passed),
            broken: count(Status::Broken),
            fixed: count(Status::Fixed),
            known_failures: count(Status::KnownFailure),
            warnings,
            phrases,
        })
    }

    /// Today's results written into `log`, which changes only in the lines that must. Without
    /// one, a new log, in which a mistake that has no record becomes a known failure.
    pub fn update(&self, detector: &Detector, log: Option<&TextFile>, accept_broken: bool) -> Update<'a, '_> {
        let mut update = Update { text: String::new(), accepted: Vec::new(), refused: Vec::new() };
        let mut lines: BTreeMap<usize, String> = BTreeMap::new();
        for phrase in &self.phrases {
            let entry = phrase.entry;
            let had_passed = log.is_some() || entry.record.is_some();
            let is_protected = phrase.status == Status::Broken && entry.label.is_some() && had_passed && !accept_broken;
            let has_changed = phrase
                .before
                .is_none_or(|before| differ(before, &phrase.after) || drift(detector, before, &phrase.after).is_some())
                || entry.model != detector.model_label();
            let record = if is_protected || phrase.names_missing_intent {
                update.refused.push(phrase);
                phrase.before
            } else {
                update.accepted.extend(has_changed.then_some(phrase));
                has_changed.then_some(&phrase.after).or(phrase.before)
            };
            let label = entry.label.as_ref().map(|_| &phrase.expected[..]);
            let line = log::line_with_slots(
                detector,
                record.unwrap_or(&phrase.after),
                &entry.scope,
                label,
                entry.slots.as_ref(),
            );
            match log {
                None => update.text += &(line + "\n"),
                Some(_) if record == phrase.before => {}
                Some(log) => drop(lines.insert(entry.line, keeping_other_fields(&line, log.line(entry.line)))),
            }
        }
        if let Some(log) = log {
            update.text.clone_from(&log.text);
            lines.iter().rev().for_each(|(&number, line)| update.text.replace_range(log.line_range(number), line));
        }
        update
    }
}

/// Refuses a baseline that could not fail.
pub fn ensure_testable(baseline: &Corpus) -> Result<()> {
    let Some(bare) = baseline.entries().find(|entry| entry.label.is_none() && entry.record.is_none()) else {
        return Ok(());
    };
    let help = "label it, or record today's results with `intently regress FILE --update -o NEW.log`";
    Err(Error::from(bare.problem("this phrase has neither a label nor a recorded result").help(help)))
}

fn compare<'a>(
    detector: &Detector,
    entry: &'a Entry,
    request: &Request,
    evidence: Result<Evidence, UsageError>,
) -> Comparison<'a> {
    let mut after = match &evidence {
        Ok(evidence) => detector.record(request, evidence),
        Err(reason) => Detection::refusal(&entry.text, reason.to_string()),
    };
    let before = entry.record.as_ref();
    let explanation = after.explain.take();
    let label = entry.label.as_ref().map(|names| labels::resolve(names, detector.catalogue()));
    let fault = label.clone().and_then(Result::err).or(evidence.as_ref().err().cloned());
    let expected = match &label {
        Some(Ok(intents)) => detector.catalogue().names_of(intents),
        Some(Err(_)) => entry.label.clone().unwrap_or_default(),
        None => before.unwrap_or(&after).names(),
    };
    let slot_change = before.filter(|before| before.names() == after.names() && slots(before) != slots(&after));
    let wrong_slot = |record: &Detection| entry.slots.as_ref().and_then(|label| label.mistake(record));
    let passes = |record: &Detection| record.names() == expected && wrong_slot(record).is_none();
    let is_right = passes(&after) && (label.is_some() || slot_change.is_none());
    let status = match (is_right, before.is_none_or(passes)) {
        _ if fault.is_some() => Status::Broken,
        (true, true) => Status::Passed,
        (true, false) => Status::Fixed,
        (false, true) => Status::Broken,
        (false, false) => Status::KnownFailure,
    };
    let slot_change = slot_change.map(|before| format!("the slots were {} and are {}", slots(before), slots(&after)));
    let mut why = None;
    let mut notes = Vec::new();
    if let (Status::Passed | Status::Fixed, Ok(evidence)) = (status, &evidence) {
        let moved = before.filter(|_| status == Status::Passed).and_then(|before| drift(detector, before, &after));
        let fragile = is_fragile(detector, evidence)
            .then(|| format!("within {} of failing", evidence.query.policy.scale.reports.fragile));
        notes.extend([slot_change, moved, fragile].into_iter().flatten());
    } else {
        why = fault
            .as_ref()
            .map(UsageError::to_string)
            .or(wrong_slot(&after).filter(|_| after.names() == expected))
            .or(slot_change)
            .or(explanation.map(|explanation| explanation.why));
    }
    let text = &entry.text;
    let file = crate::error::shown(&entry.file.path);
    let line = entry.line;
    Comparison {
        text,
        file,
        line,
        status,
        expected,
        before,
        after,
        why,
        notes,
        entry,
        names_missing_intent: fault.is_some(),
    }
}

fn slots(record: &Detection) -> serde_json::Value {
    let filled = record.intents.iter().filter(|intent| !intent.slots.is_empty());
    filled.map(|intent| (intent.name.clone(), serde_json::json!(intent.slots))).collect()
}

pub fn differ(before: &Detection, after: &Detection) -> bool {
    (before.outcome, before.names(), slots(before)) != (after.outcome, after.names(), slots(after))
}

fn drift(detector: &Detector, before: &Detection, after: &Detection) -> Option<String> {
    let pairs = after
        .intents
        .iter()
        .filter_map(|now| Some((before.intents.iter().find(|then| then.name == now.name)?.confidence, now.confidence)));
    // With no match to go by, the best candidate shows how near one is.
    let unmatched = (before.intents.is_empty() && after.intents.is_empty() && !before.candidates.is_empty())
        .then(|| (before.confidence(), after.confidence()));
    let moved =
        pairs.chain(unmatched).find(|(then, now)| rounded((now - then).abs()) > detector.policy().scale.reports.drift);
    moved.map(|(then, now)| format!("confidence moved from {then:.2} to {now:.2}"))
}

fn is_fragile(detector: &Detector, evidence: &Evidence) -> bool {
    let thresholds = &evidence.query.policy.thresholds;
    let now = detector.decide(evidence, thresholds).intents();
    let step = evidence.query.policy.scale.reports.fragile;
    [step, -step].into_iter().any(|by| !detector.decide(evidence, &thresholds.tightened(by)).matches_exactly(&now))
}

/// The new line, with any fields that the user added to the old one.
fn keeping_other_fields(new: &str, old: &str) -> String {
    let [mut new, old] = [new, old].map(|line| serde_json::from_str::<serde_json::Map<_, _>>(line).unwrap_or_default());
    for (key, value) in old.into_iter().filter(|(key, _)| key != "explain") {
        new.entry(key).or_insert(value);
    }
    serde_json::Value::Object(new).to_string()
}
