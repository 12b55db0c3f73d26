//! Threshold advice, checked on phrases that it was not drawn from.

mod examples;
mod search;

use serde::Serialize;

pub use examples::ExampleAdvice;
pub use search::FOLDS;

use super::corpus::Corpus;
use super::evaluation::{Evaluation, Scored};
use super::log;
use super::metrics::{Performance, Tally};
use super::phrases::{Columns, Entry};
use super::trial::Trial;
use crate::config::{IntentId, Project};
use crate::detect::{Detector, Thresholds};
use crate::error::{Result, shown};
use crate::text::count;
use examples::Labelled;
use search::{Safeguard, ThresholdSearch};

/// With fewer, one phrase moves the false-positive rate by more than its whole mark.
const FEW_OUT_OF_SCOPE: usize = 20;
const WORTH_LABELLING: usize = 10;

#[derive(Serialize)]
pub struct Tuning {
    #[serde(flatten)]
    pub evaluation: Evaluation,
    /// Phrases that are themselves examples, and so prove nothing.
    pub left_out: usize,
    /// The most doubtful of the phrases without a label.
    pub worth_labelling: Vec<Scored>,
    /// Absent without labels.
    pub advice: Option<Advice>,
    /// Only where no threshold helps, and more examples do.
    pub examples: Option<ExampleAdvice>,
    pub warnings: Vec<String>,
}

#[derive(Serialize)]
pub struct Advice {
    pub threshold: f64,
    pub global_minimum: f64,
    pub ambiguity_margin: f64,
    pub changes: Vec<Change>,
    /// Why these changes, or why none.
    pub reason: String,
    /// Each safeguard that kept the advice from a setting that scores better, and what would lift it.
    pub held_back: Vec<String>,
    /// The results with today's settings.
    pub before: Performance,
    /// On each fold, with the settings that the other folds chose.
    pub held_out: Performance,
    /// On all the labelled phrases with the advised settings: what `detect` will then do.
    pub after: Performance,
}

/// One number in `intents.yaml`.
#[derive(Serialize)]
pub struct Change {
    /// The keys that lead to it.
    pub path: Vec<String>,
    pub from: f64,
    pub to: f64,
    pub reason: String,
}

/// The project's logs, and a note on whether the known-good log is among them. That log is a test, so
/// it stays out if the others have as many labels.
pub fn logged(project: &Project, columns: &Columns) -> Result<(Corpus, Option<String>)> {
    let known_good = log::known_good(project);
    let others = Corpus::of_logs(project, columns, |file| file != known_good)?;
    let in_baseline = if project.is_starter() { 0 } else { Corpus::read_if_present(known_good.clone())?.labelled() };
    let [ours, theirs] = [others.labelled(), in_baseline].map(|labels| count(labels, "label"));
    let name = shown(&known_good);
    if others.labelled() >= in_baseline.max(1) {
        let note = format!("used the logs' {ours}, and kept {name} ({theirs}) aside as a test");
        return Ok((others, (in_baseline > 0).then_some(note)));
    }
    let note = format!("the logs have only {ours}, so {name} ({theirs}) was used too");
    Ok((Corpus::of_logs(project, columns, |_| true)?, (in_baseline > 0).then_some(note)))
}

impl Tuning {
    pub fn new(detector: &Detector, corpus: &Corpus, max_false_positives: Option<f64>) -> Result<Self> {
        let (listed, entries): (Vec<&Entry>, Vec<&Entry>) = corpus
            .entries()
            .filter(|it| it.label.is_some() || !it.needs_context())
            .partition(|it| detector.is_listed(&it.text));
        let trials = if entries.is_empty() { Trial::leave_one_out(detector)? } else { Trial::run(detector, &entries)? };
        let evaluation = Evaluation::new(detector, &trials, entries.is_empty())?;
        let (labelled, unlabelled): (Vec<&Trial>, Vec<&Trial>) = trials.iter().partition(|it| it.expected.is_some());
        let mut doubtful: Vec<(f64, &Trial)> = unlabelled.into_iter().map(|it| (it.certainty(detector), it)).collect();
        doubtful.sort_by(|a, b| a.0.total_cmp(&b.0));
        let scored = |(_, trial): &(f64, &Trial)| Scored {
            text: trial.text().to_owned(),
            confidence: trial.ranked().first().map_or(0.0, |best| best.confidence),
        };
        let search = (!labelled.is_empty()).then(|| ThresholdSearch::new(detector, &labelled, max_false_positives));
        let advice = search.as_ref().map(|search| advise(detector, search));
        let no_threshold_helps = advice.as_ref().is_some_and(|advice| advice.changes.is_empty());
        let examples = match search.filter(|_| no_threshold_helps) {
            Some(search) => examples::advise(detector, &in_folds(&search, &entries, &labelled))?,
            None => None,
        };
        let mut warnings = Vec::from_iter(advice.as_ref().and_then(|_| imbalance(&evaluation)));
        let exceeds = |standing: Performance| {
            standing.false_positive.zip(max_false_positives).is_some_and(|(rate, most)| rate > most)
        };
        match &advice {
            Some(advice) if exceeds(advice.after) => warnings
                .push("no threshold keeps the false positives within the limit; add them to out_of_scope".to_owned()),
            Some(advice) if exceeds(advice.held_out) => warnings
                .push("the false positives are within the limit on these phrases, but not on held-out ones".to_owned()),
            _ => {}
        }
        let worth_labelling = doubtful.iter().take(WORTH_LABELLING).map(scored).collect();
        Ok(Self { evaluation, left_out: listed.len(), worth_labelling, advice, examples, warnings })
    }
}

/// Empty where the trials are the project's own examples, which have no entries.
fn in_folds<'a>(search: &ThresholdSearch<'_>, entries: &[&'a Entry], trials: &[&'a Trial]) -> Vec<Labelled<'a>> {
    let labelled = entries.iter().filter(|entry| entry.label.is_some()).zip(trials).enumerate();
    let phrase = |(at, (&entry, &trial))| Labelled {
        entry,
        trial,
        is_right: search.is_right(at, search.current()),
        fold: search.folds[at],
    };
    labelled.map(phrase).collect()
}

fn imbalance(evaluation: &Evaluation) -> Option<String> {
    const REMEDY: &str = "label more as `none`";
    match (evaluation.in_scope, evaluation.out_of_scope) {
        (0, _) => Some("no phrase is labelled with an intent, so nothing shows what a threshold would miss".to_owned()),
        (_, 0) => Some(format!("there are no out-of-scope phrases, so false positives cannot be measured; {REMEDY}")),
        (_, few @ ..FEW_OUT_OF_SCOPE) => Some(format!(
            "with as few as {}, the false-positive rate is rough; {REMEDY}",
            count(few, "out-of-scope phrase")
        )),
        _ => None,
    }
}

fn advise(detector: &Detector, search: &ThresholdSearch<'_>) -> Advice {
    let current = search.current();
    let all = Vec::from_iter(0..search.folds.len());
    let on_all = |thresholds: &Thresholds| search.tally(&all, |at| search.is_right(at, thresholds));
    let others = |fold: usize| all.iter().copied().filter(|&at| search.folds[at] != fold).collect::<Vec<_>>();
    let held_out = |by_fold: &[Thresholds]| search.tally(&all, |at| search.is_right(at, &by_fold[search.folds[at]]));
    let general: Vec<Thresholds> = (0..FOLDS).map(|fold| search.fit_general(&others(fold), None)).collect();
    let refined: Vec<Thresholds> = (0..FOLDS).map(|fold| search.fit_intents(&general[fold], &others(fold))).collect();
    let before = on_all(current);
    let general = held_out(&general);
    let refined = held_out(&refined);
    let best = search.fit_general(&all, None);
    let mut held_back = held_back(search, &all, &best);
    // Among many intents, some seem to gain by chance. Together they must gain on unseen phrases.
    let (best, held_out) =
        if search.improves(&refined, &general) { (search.fit_intents(&best, &all), refined) } else { (best, general) };
    let refusal = if before.in_scope == 0 {
        Some("without in-scope phrases, rejecting everything would look best")
    } else if best == *current {
        Some("no other setting within the safeguards does better on these phrases")
    } else if !search.improves(&held_out, &before) && search.excess(&before) == 0.0 {
        Some("other settings fit these phrases better, but gain nothing on held-out ones")
    } else {
        None
    };
    let (advised, held_out) = if refusal.is_some() { (current, before) } else { (&best, held_out) };
    let reason = refusal.map_or_else(|| gain(&before, &held_out), str::to_owned);
    let pinned = (0..detector.catalogue().len()).filter(|&id| {
        detector.catalogue()[id].dangerous && advised.own[id].is_some() && advised.general < current.general
    });
    held_back.extend(pinned.map(|id| {
        format!(
            "{} is dangerous, so its threshold is never lowered; to lower it, edit the file",
            detector.catalogue()[id].name
        )
    }));
    Advice {
        held_back,
        threshold: advised.general,
        global_minimum: advised.minimum,
        ambiguity_margin: advised.margin,
        changes: changes(detector, advised, &reason),
        reason,
        before: before.into(),
        held_out: held_out.into(),
        after: on_all(advised).into(),
    }
}

fn held_back(search: &ThresholdSearch<'_>, all: &[usize], best: &Thresholds) -> Vec<String> {
    let balanced = |thresholds: &Thresholds| 100.0 * search.tally(all, |at| search.is_right(at, thresholds)).balanced();
    let describe = |safeguard: Safeguard| {
        let free = search.fit_general(all, Some(safeguard));
        let setting = format!("a threshold of {:.2} with a margin of {:.2}", free.general, free.margin);
        (balanced(&free) > balanced(best))
            .then(|| format!("{setting} reaches {:.1}% balanced, but {}", balanced(&free), safeguard.explanation()))
    };
    Safeguard::ALL.into_iter().filter_map(describe).collect()
}

fn gain(before: &Tally, after: &Tally) -> String {
    let phrases = count(before.in_scope + before.out_of_scope, "phrase");
    format!(
        "balanced accuracy {:.1}% to {:.1}%, held out, on {phrases}",
        100.0 * before.balanced(),
        100.0 * after.balanced()
    )
}

/// Under a profile it is the profile that changes.
fn changes(detector: &Detector, advised: &Thresholds, reason: &str) -> Vec<Change> {
    let current = &detector.policy().thresholds;
    let profile = detector.options().profile.as_deref();
    let mut changes = Vec::new();
    let mut change = |path: &[&str], from: f64, to: f64, reason: &str| {
        let path = path.iter().map(|&key| key.to_owned()).collect();
        changes.push(Change { path, from, to, reason: reason.to_owned() });
    };
    let general = [
        ("threshold", current.general, advised.general, reason),
        ("global_minimum", current.minimum, advised.minimum, "follows the threshold"),
        ("ambiguity_margin", current.margin, advised.margin, reason),
    ];
    for (key, from, to, reason) in general.into_iter().filter(|(_, from, to, _)| from != to) {
        change(&profile.map_or_else(|| vec!["settings", key], |name| vec!["profiles", name, key]), from, to, reason);
    }
    let differs = |&intent: &IntentId| advised.own[intent] != current.own[intent];
    for id in (0..detector.catalogue().len()).filter(differs) {
        let intent = &detector.catalogue()[id];
        let from = current.of(id);
        let to = advised.of(id);
        let reason = if intent.dangerous && from == to {
            "a dangerous intent keeps its threshold"
        } else {
            "gains on held-out phrases"
        };
        if let Some(name) = profile {
            change(&["profiles", name, "thresholds", &intent.name], from, to, reason);
            continue;
        }
        change(&["intents", &intent.name, "threshold"], from, to, reason);
        // An intent's own threshold beats a profile's general one, which may be higher.
        for (name, other) in
            detector.project().intents.profiles.iter().filter(|_| intent.dangerous && current.own[id].is_none())
        {
            if let Some(held) =
                other.threshold.filter(|&held| held > to && !other.thresholds.contains_key(&intent.name))
            {
                change(
                    &["profiles", name, "thresholds", &intent.name],
                    held,
                    held,
                    "a dangerous intent keeps its threshold",
                );
            }
        }
    }
    changes
}
