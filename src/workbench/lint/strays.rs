//! The examples that score as another intent when they are left out.

use bytemuck::{Pod, Zeroable};

use crate::cache::{Key, Reader};
use crate::config::IntentId;
use crate::detect::Detector;
use crate::error::Result;
use crate::workbench::trial::Trial;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, packed)]
pub struct Stray {
    pub intent: IntentId,
    /// Its place among that intent's examples.
    pub example: usize,
    pub other: IntentId,
    pub confidence: f64,
}

/// The surest first. Finding them costs more than fitting the scorer, so they are cached as it is.
pub fn strays(detector: &Detector) -> Result<Vec<Stray>> {
    let Some(identity) = detector.identity()? else { return Ok(Vec::new()) };
    let cache = &detector.resources().cache;
    let key = Key::new("strays", identity);
    if let Some(strays) = cache.read(&key, Reader::array) {
        return Ok(strays);
    }
    let mut strays: Vec<Stray> = Trial::leave_one_out(detector)?.iter().filter_map(|it| stray(detector, it)).collect();
    strays.sort_by(|&Stray { confidence: a, .. }, &Stray { confidence: b, .. }| b.total_cmp(&a));
    cache.write(&key, |writer| writer.array(&strays));
    Ok(strays)
}

fn stray(detector: &Detector, trial: &Trial) -> Option<Stray> {
    let &[intent] = trial.expected.as_deref()? else { return None };
    let text = trial.text();
    let decision = trial.decide(detector, &detector.policy().thresholds);
    let best = decision.matches.first().map(|(pick, _)| pick).or(decision.options.first())?;
    let is_clear = best.hit.is_none() && best.intent != intent && decision.options.iter().all(|it| it.intent != intent);
    // A phrase under two intents has its own warning, as has one that the model cannot read.
    let is_shared = detector.rulebook().exact.look_up(text).is_some_and(|listing| listing.example_of.len() > 1);
    if !is_clear || is_shared || !detector.can_read(text) {
        return None;
    }
    // A description is no line of `examples`, and is not expected to resemble them.
    let example = detector.catalogue()[intent]
        .entry
        .examples
        .iter()
        .position(|it| crate::config::example::plain(it).trim() == text)?;
    Some(Stray { intent, example, other: best.intent, confidence: best.confidence })
}
