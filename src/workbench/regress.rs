//! Today's results against a baseline.

use std::collections::BTreeMap;

use indexmap::IndexMap;
use serde::Serialize;

use super::corpus::Corpus;
use super::difference::{Difference, Kind, differ, differences};
use super::phrases::Entry;
use super::{labels, log, trial};
use crate::detect::{Detector, Evidence, Request};
use crate::error::{Error, Result, UsageError};
use crate::files::TextFile;
use crate::record::{Detection, Match, Outcome, Verbatim, rounded};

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
    /// Whether it gives its label. One that does is broken only until `--update` accepts its change.
    #[serde(skip)]
    pub is_right: bool,
    /// Whether it is broken in a way that its label forbids.
    #[serde(skip)]
    pub defies_label: bool,
    /// Its label or its request names something that is gone, which no update mends.
    #[serde(skip)]
    has_fault: bool,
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
        let entries: Vec<&Entry> = baseline.entries().collect();
        let phrases =
            trial::gather(detector, &requests, |at, evidence| compare(detector, entries[at], &requests[at], evidence))?;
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
            let is_protected = phrase.defies_label && had_passed && !accept_broken;
            let has_changed = phrase
                .before
                .is_none_or(|before| differ(before, &phrase.after) || drift(detector, before, &phrase.after).is_some())
                || entry.model != detector.model_label()
                || entry.is_relabelled;
            let record = if is_protected || phrase.has_fault {
                update.refused.push(phrase);
                phrase.before
            } else {
                update.accepted.extend(has_changed.then_some(phrase));
                has_changed.then_some(&phrase.after).or(phrase.before)
            };
            let label = entry.label.as_ref().map(|_| &phrase.expected[..]);
            let line = log::baseline_line(
                detector,
                record.unwrap_or(&phrase.after),
                &entry.scope,
                label,
                entry.slots.as_ref(),
            );
            match log {
                None => update.text += &(line + "\n"),
                Some(_) if is_protected || phrase.has_fault || !has_changed => {}
                Some(log) => drop(lines.insert(entry.line, keeping_other_fields(&line, log.line(entry.line)))),
            }
        }
        if let Some(log) = log {
            let mut copied = 0;
            for (number, line) in lines {
                let replaced = log.line_range(number);
                update.text.extend([&log.text[copied..replaced.start], &line]);
                copied = replaced.end;
            }
            update.text += &log.text[copied..];
        }
        update
    }
}

impl Comparison<'_> {
    /// The intents that a phrase labelled `none` now matches, if it does.
    pub fn covered_by(&self) -> Option<Vec<String>> {
        let is_labelled_none = self.entry.label.is_some() && self.expected.is_empty();
        (is_labelled_none && self.after.outcome == Outcome::Match).then(|| self.after.names())
    }
}

/// Gives each phrase labelled `none` the intents that it now matches, if they are all among `intents`.
pub fn relabel(detector: &Detector, baseline: &mut Corpus, intents: &[String]) -> Result<()> {
    let allowed = detector.catalogue().names_of(&labels::resolve(intents, detector.catalogue())?);
    let mut changes = Vec::new();
    for phrase in Regression::new(detector, baseline)?.phrases {
        if let Some(names) = phrase.covered_by().filter(|names| names.iter().all(|name| allowed.contains(name))) {
            changes.push((phrase.text.to_owned(), phrase.entry.scope.clone(), names));
        }
    }
    for (text, scope, names) in changes {
        if let Some(entry) = baseline.get_mut(&text, &scope) {
            entry.label = Some(names);
            entry.slots = None;
            entry.is_relabelled = true;
        }
    }
    Ok(())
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
    let before = entry.record.as_deref();
    let explanation = after.explain.take();
    let label = entry.label.as_ref().map(|names| labels::resolve(names, detector.catalogue()));
    let fault = label.clone().and_then(Result::err).or(evidence.as_ref().err().cloned());
    let expected = match &label {
        Some(Ok(intents)) => detector.catalogue().names_of(intents),
        Some(Err(_)) => entry.label.clone().unwrap_or_default(),
        None => before.unwrap_or(&after).names(),
    };
    let wrong_slot = |record: &Detection| entry.slots.as_ref().and_then(|label| label.mistake(record));
    // To a label, a question back to the user is not the same as no intent.
    let passes = |record: &Detection| {
        let is_as_expected = record.names() == expected
            && wrong_slot(record).is_none()
            && !(label.is_some() && record.outcome == Outcome::Ambiguous);
        is_as_expected || (entry.needs_context() && label.is_none())
    };
    let was_right = before.is_none_or(passes);
    let is_right = passes(&after);
    let new_danger = before.filter(|_| !was_right && !is_right).and_then(|before| new_danger(before, &after));
    let got_worse = fault.is_some() || (was_right && !is_right) || new_danger.is_some();
    let is_breaking = |it: &Difference| it.kind == Kind::Conduct || (it.kind == Kind::Reading && was_right);
    let (breaking, details): (Vec<_>, Vec<_>) =
        before.map(|before| differences(before, &after)).unwrap_or_default().into_iter().partition(is_breaking);
    let status = match (was_right, is_right) {
        _ if got_worse || !breaking.is_empty() => Status::Broken,
        (true, _) => Status::Passed,
        (false, true) => Status::Fixed,
        (false, false) => Status::KnownFailure,
    };
    let mut why = None;
    let mut notes = Vec::new();
    if let (Status::Passed | Status::Fixed, Ok(evidence)) = (status, &evidence) {
        if let Some(before) = before.filter(|_| was_right) {
            notes.extend(details.iter().map(Difference::to_string).chain(drift(detector, before, &after)));
        }
        let fragile = evidence.query.policy.scale.reports.fragile;
        notes.extend(
            (!entry.needs_context() && is_fragile(detector, evidence)).then(|| format!("within {fragile} of failing")),
        );
    } else {
        let changes = Some(breaking).filter(|all| {
            !all.is_empty() && before.is_some_and(|it| it.needs_context() || it.names() == after.names())
        });
        why = fault
            .as_ref()
            .map(UsageError::to_string)
            .or(new_danger)
            .or(wrong_slot(&after).filter(|_| after.names() == expected))
            .or(changes.map(|all| Vec::from_iter(all.iter().map(Difference::to_string)).join("; ")))
            .or(explanation.map(|explanation| explanation.why));
        let is_only_mentioned = expected.iter().any(|name| after.mentioned.contains(name));
        let migration = detector.project().migration.effect(is_only_mentioned);
        if let Some(migration) = migration.filter(|_| before.is_some() && fault.is_none() && status == Status::Broken) {
            why = Some(format!("{migration} {}", why.unwrap_or_default()));
        }
    }
    let text = &entry.text;
    let file = crate::error::shown(&entry.path);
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
        is_right,
        defies_label: got_worse && label.is_some(),
        has_fault: fault.is_some(),
    }
}

/// The same intent with other values counts too: it would act on something else.
fn new_danger(before: &Detection, after: &Detection) -> Option<String> {
    let is_new = |now: &&Match| {
        !before.intents.iter().any(|then| then.dangerous && (&then.name, &then.slots) == (&now.name, &now.slots))
    };
    let found = after.intents.iter().filter(|intent| intent.dangerous).find(is_new)?;
    Some(format!("it was a known failure, and now matches {}, which is dangerous", found.name))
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
    moved.filter(|_| !before.needs_context()).map(|(then, now)| format!("confidence moved from {then:.2} to {now:.2}"))
}

fn is_fragile(detector: &Detector, evidence: &Evidence) -> bool {
    let thresholds = &evidence.query.policy.thresholds;
    let now = detector.decide(evidence, thresholds).intents();
    let step = evidence.query.policy.scale.reports.fragile;
    [step, -step].into_iter().any(|by| !detector.decide(evidence, &thresholds.tightened(by)).matches_exactly(&now))
}

/// The new line, with any fields that the user added to the old one.
fn keeping_other_fields(new: &str, old: &str) -> String {
    let old = old.trim_start_matches('\u{feff}');
    let [mut new, old] =
        [new, old].map(|line| serde_json::from_str::<IndexMap<String, Verbatim>>(line).unwrap_or_default());
    for (key, value) in old.into_iter().filter(|(key, _)| key != "explain") {
        new.entry(key).or_insert(value);
    }
    serde_json::to_string(&new).unwrap_or_default()
}
