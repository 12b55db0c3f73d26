//! Which labelled phrases would help most as examples, by cross-validation.
//!
//! Each fold in turn is held out, and the other folds' wrong phrases become examples. A held-out phrase
//! that this fixes or breaks is put down to the new example that is most like it.

use std::collections::BTreeMap;

use serde::Serialize;

use super::search::FOLDS;
use crate::detect::Detector;
use crate::error::Result;
use crate::workbench::labels;
use crate::workbench::metrics::{Performance, Tally};
use crate::workbench::phrases::Entry;
use crate::workbench::trial::Trial;

const KEPT: usize = 10;
/// Five fits of more examples than this would keep the user waiting, and a few more would add little.
const MAX_EXAMPLES: usize = 3000;
/// The most phrases that are tried as examples.
const MAX_TRIED: usize = 300;

#[derive(Serialize)]
pub struct ExampleAdvice {
    /// The most helpful first.
    pub phrases: Vec<HelpfulPhrase>,
    pub before: Performance,
    /// On each fold, with the other folds' wrong phrases as examples.
    pub held_out: Performance,
}

#[derive(Serialize)]
pub struct HelpfulPhrase {
    pub text: String,
    pub label: String,
    /// The other phrases that it fixed, less those that it broke.
    pub fixes: i64,
}

pub struct Labelled<'a> {
    pub entry: &'a Entry,
    pub trial: &'a Trial,
    pub fold: usize,
    pub is_right: bool,
}

/// Absent unless more examples gain on held-out phrases.
pub fn advise(detector: &Detector, phrases: &[Labelled<'_>]) -> Result<Option<ExampleAdvice>> {
    let can_be_example = |at: &usize| !phrases[*at].is_right && phrases[*at].label().len() <= 1;
    let mut tried: Vec<usize> = (0..phrases.len()).filter(can_be_example).collect();
    tried.sort_by_cached_key(|&at| crate::cache::digest(phrases[at].trial.text()));
    tried.truncate(MAX_TRIED);
    let examples: usize = detector.catalogue().iter().map(|intent| intent.examples.len()).sum();
    if tried.len() < 2 || examples > MAX_EXAMPLES || detector.model_label().is_none() {
        return Ok(None);
    }
    let after = right_when_held_out(detector, phrases, &tried)?;
    let tally = |is_right: &dyn Fn(usize) -> bool| -> Tally {
        phrases.iter().enumerate().map(|(at, it)| (it.trial.is_out_of_scope(), is_right(at))).collect()
    };
    let (before, held_out) = (tally(&|at| phrases[at].is_right), tally(&|at| after[at]));
    let mut helpful = Vec::from_iter(credits(detector, phrases, &tried, &after)?);
    helpful.retain(|(_, fixes)| *fixes > 0);
    helpful.sort_by_key(|(_, fixes)| std::cmp::Reverse(*fixes));
    let describe = |&(at, fixes): &(usize, i64)| HelpfulPhrase {
        text: phrases[at].trial.text().to_owned(),
        label: labels::join(&detector.catalogue().names_of(phrases[at].label())),
        fixes,
    };
    let gains = held_out.balanced() > before.balanced() && !helpful.is_empty();
    let phrases = helpful.iter().take(KEPT).map(describe).collect();
    Ok(gains.then(|| ExampleAdvice { phrases, before: before.into(), held_out: held_out.into() }))
}

impl Labelled<'_> {
    fn label(&self) -> &[usize] {
        self.trial.expected.as_deref().unwrap_or_default()
    }
}

fn right_when_held_out(detector: &Detector, phrases: &[Labelled<'_>], tried: &[usize]) -> Result<Vec<bool>> {
    let mut right = vec![false; phrases.len()];
    for fold in 0..FOLDS {
        let added = tried.iter().map(|&at| &phrases[at]).filter(|it| it.fold != fold);
        let taught = detector.with_examples(added.map(|it| (it.trial.text(), it.label().first().copied())))?;
        let held_out: Vec<usize> = (0..phrases.len()).filter(|&at| phrases[at].fold == fold).collect();
        let entries: Vec<&Entry> = held_out.iter().map(|&at| phrases[at].entry).collect();
        for (at, trial) in held_out.into_iter().zip(Trial::run(&taught, &entries)?) {
            right[at] = trial.is_right(&trial.decide(&taught, &taught.policy().thresholds));
        }
    }
    Ok(right)
}

/// For each phrase that was tried, the phrases that it fixed, less those that it broke.
fn credits(
    detector: &Detector,
    phrases: &[Labelled<'_>],
    tried: &[usize],
    after: &[bool],
) -> Result<BTreeMap<usize, i64>> {
    let changed: Vec<usize> = (0..phrases.len()).filter(|&at| after[at] != phrases[at].is_right).collect();
    let embed = |among: &[usize]| {
        let texts: Vec<&str> = among.iter().map(|&at| phrases[at].trial.text()).collect();
        detector.embedder()?.embed(&texts, &detector.resources().workers)
    };
    let vectors = embed(tried)?;
    let mut credits = BTreeMap::new();
    for (&at, own) in changed.iter().zip(embed(&changed)?) {
        // An example fixes phrases of its own label, and breaks those of another.
        let may_be_the_cause = |other: &Labelled<'_>| {
            other.fold != phrases[at].fold && (other.label() == phrases[at].label()) == after[at]
        };
        let cosine = |vector: &[f32]| crate::embed::dot(vector, &own.sentence);
        let causes = tried.iter().zip(&vectors).filter(|&(&other, _)| may_be_the_cause(&phrases[other]));
        let nearest = causes.map(|(&other, it)| (other, cosine(&it.sentence))).max_by(|a, b| a.1.total_cmp(&b.1));
        if let Some((other, _)) = nearest {
            *credits.entry(other).or_default() += if after[at] { 1 } else { -1 };
        }
    }
    Ok(credits)
}
