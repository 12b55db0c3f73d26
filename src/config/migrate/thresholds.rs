//! Converts the thresholds that were set for the old scorer.
//!
//! The old general threshold made up for the catalogue's size and crowding, which the calibration now
//! does. What is left to keep is how much stricter or looser than it each other threshold was.

use std::collections::BTreeSet;

use indexmap::IndexSet;

use super::{Edit, OldScorer};
use crate::config::{IntentsFile, Profile};
use crate::yaml::Change;

/// The defaults of `threshold` and `global_minimum` on the old scale.
const OLD_DEFAULTS: (f64, f64) = (0.5, 0.45);
/// What the three general settings become. They are fixed, so that a file always migrates alike.
const NEW_THRESHOLD: f64 = 0.5;
const NEW_MINIMUM: f64 = 0.15;
const NEW_MARGIN: f64 = 0.08;
/// How much a step of 1 on the old scale moves the log odds on the new one. It is about the
/// calibration's own slope, near the default threshold.
const LOG_ODDS_PER_STEP: f64 = 8.0;
/// A converted threshold stays within these, where it still lets some phrases in and keeps some out.
const CONVERTED: (f64, f64) = (0.3, 0.9);

const GENERAL_KEYS: [&str; 3] = ["threshold", "global_minimum", "ambiguity_margin"];

/// The settings under [`GENERAL_KEYS`], where they are stated.
type General = [Option<f64>; 3];

pub(super) fn convert(file: &IntentsFile, guards: &BTreeSet<String>, old_scorer: &OldScorer<'_>) -> Vec<Edit> {
    let settings = &file.settings;
    let general = [settings.threshold, settings.global_minimum, settings.ambiguity_margin];
    let base = Scope { file, guards, old: general, reference: general, had_old_scorer: old_scorer.in_settings };
    let strict: Vec<&String> = file
        .intents
        .iter()
        .filter(|(name, intent)| intent.threshold.is_some() || base.is_dangerous(name))
        .map(|(name, _)| name)
        .collect();

    let mut edits = Vec::new();
    for ((key, old), new) in GENERAL_KEYS.into_iter().zip(base.old).zip(base.general()) {
        edits.extend(base.edit(&["settings", key], old, old, new));
    }
    for name in &strict {
        let old = file.intents[*name].threshold;
        edits.extend(base.edit(&["intents", name, "threshold"], old, old, base.own(name, old)));
    }
    for (name, profile) in &file.profiles {
        let inherits_it = profile.scoring.is_none() && old_scorer.in_settings;
        let had_old_scorer = inherits_it || old_scorer.profiles.contains(name.as_str());
        edits.extend(base.profile(name, profile, had_old_scorer, &strict));
    }
    edits
}

/// The file's own settings, or a profile's over them.
#[derive(Clone, Copy)]
struct Scope<'a> {
    file: &'a IntentsFile,
    guards: &'a BTreeSet<String>,
    old: General,
    /// The settings whose threshold becomes the new default.
    reference: General,
    /// Only the old scorer's numbers are converted.
    had_old_scorer: bool,
}

impl Scope<'_> {
    /// A profile inherits converted numbers, so it may need numbers of its own that it did not have.
    fn profile(&self, name: &str, profile: &Profile, had_old_scorer: bool, strict: &[&String]) -> Vec<Edit> {
        let stated = [profile.threshold, profile.global_minimum, profile.ambiguity_margin];
        let old = std::array::from_fn(|at| stated[at].or(self.old[at]));
        let reference = if self.had_old_scorer { self.old } else { old };
        let scope = Self { old, reference, had_old_scorer, ..*self };

        let mut edits = Vec::new();
        for (at, key) in GENERAL_KEYS.into_iter().enumerate() {
            let unedited = stated[at].or(self.general()[at]);
            edits.extend(scope.edit(&["profiles", name, key], stated[at], unedited, scope.general()[at]));
        }
        for intent in IndexSet::<&String>::from_iter(strict.iter().copied().chain(profile.thresholds.keys())) {
            let stated = profile.thresholds.get(intent).copied();
            let in_file = self.file.intents.get(intent).and_then(|it| it.threshold);
            let unedited = stated.or(self.own(intent, in_file));
            // An intent that has just been given a threshold no longer follows the profile's general one.
            let general = unedited.map(|_| scope.general()[0].unwrap_or(NEW_THRESHOLD));
            let new = scope.own(intent, stated.or(in_file)).or(general);
            edits.extend(scope.edit(&["profiles", name, "thresholds", intent], stated, unedited, new));
        }
        edits
    }

    fn general(&self) -> General {
        let [threshold, minimum, margin] = self.old;
        if !self.had_old_scorer {
            return self.old;
        }
        let threshold = threshold.map(|_| self.scaled(effective(self.old)));
        // A margin of 0 means "never ask" on either scale.
        [threshold, minimum.map(|_| NEW_MINIMUM), margin.map(|old| if old == 0.0 { 0.0 } else { NEW_MARGIN })]
    }

    /// An intent's new threshold, given its `old` one. None if the general one will do.
    fn own(&self, name: &str, old: Option<f64>) -> Option<f64> {
        let entry = self.file.intents.get(name);
        let is_scored =
            entry.is_some_and(|it| !it.examples.is_empty() || !it.description.is_empty() || it.preset.is_some());
        if !self.had_old_scorer {
            return old;
        }
        // An intent with only rules has a threshold only for their hits, which keep their scale.
        let converted = |old: f64| if is_scored { self.scaled(old) } else { old };
        if !self.is_dangerous(name) || (old.is_none() && !is_scored) {
            return old.map(converted);
        }
        let strictness = effective([old.or(self.old[0]), self.old[1], None]);
        let new = converted(strictness).max(strictness);
        (old.is_some() || new > self.general()[0].unwrap_or(NEW_THRESHOLD)).then_some(new)
    }

    fn scaled(&self, threshold: f64) -> f64 {
        let converted = (1.0 + (-LOG_ODDS_PER_STEP * (threshold - effective(self.reference))).exp()).recip();
        (converted.clamp(CONVERTED.0, CONVERTED.1) * 100.0).round() / 100.0
    }

    fn is_dangerous(&self, name: &str) -> bool {
        self.guards.contains(name) || self.file.intents.get(name).is_some_and(|it| it.dangerous)
    }

    /// None if the value would be `new` without an edit. A number out of range stays, to be reported.
    fn edit(&self, path: &[&str], stated: Option<f64>, unedited: Option<f64>, new: Option<f64>) -> Option<Edit> {
        let new = new.filter(|_| new != unedited && stated.is_none_or(|it| (0.0..=1.0).contains(&it)))?;
        let reason = match (self.had_old_scorer, stated) {
            (true, Some(_)) => "converted to the new scale",
            (true, None) => "it stays as strict as it was",
            (false, _) => "the profile keeps its scorer and its old number",
        };
        Some(Edit::new(path, stated.map(|it| it.to_string()), new.to_string(), Change::fraction(new, None), reason))
    }
}

/// The general threshold, raised to the minimum.
fn effective([threshold, minimum, _]: General) -> f64 {
    threshold.unwrap_or(OLD_DEFAULTS.0).max(minimum.unwrap_or(OLD_DEFAULTS.1))
}
