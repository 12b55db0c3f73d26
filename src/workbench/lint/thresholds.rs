//! Warnings about thresholds.

use crate::detect::Detector;
use crate::error::Problem;
use crate::yaml::{Step, path};

pub(super) fn lint(detector: &Detector) -> Vec<Problem> {
    let file = &detector.project().intents;
    let document = &detector.project().intents_document;
    let mut problems = Vec::new();
    let mut check = |path: &[Step<'_>], threshold: Option<f64>, minimum: f64| {
        problems.extend(threshold.filter(|&threshold| threshold < minimum).map(|threshold| {
            let message = format!("the threshold {threshold} is under the minimum, so it counts as {minimum}");
            document
                .problem(path, message)
                .help("raise it, or lower `global_minimum`")
                .kind("thresholds under the minimum")
        }));
    };
    let scale = detector.policy().scale;
    let minimum = file.settings.global_minimum.unwrap_or(scale.minimum);
    check(path!["settings", "threshold"], file.settings.threshold.or(Some(scale.threshold)), minimum);
    for (name, entry) in &file.intents {
        check(path!["intents", name, "threshold"], entry.threshold, minimum);
    }
    for (name, profile) in &file.profiles {
        let minimum = profile.global_minimum.unwrap_or(minimum);
        check(path!["profiles", name, "threshold"], profile.threshold, minimum);
        for (intent, &threshold) in &profile.thresholds {
            check(path!["profiles", name, "thresholds", intent], Some(threshold), minimum);
        }
    }
    let safe = scale.dangerous;
    let help = format!("give it a `threshold` of {safe:.2} or more");
    for (id, intent) in detector.catalogue().iter().enumerate().filter(|(_, intent)| intent.dangerous) {
        let mut check = |path: &[Step<'_>], threshold: f64| {
            if threshold < safe {
                let message = format!("`{}` is dangerous, but matches at {threshold:.2}", intent.name);
                problems
                    .push(document.problem(path, message).help(&help).kind("dangerous intents with a low threshold"));
            }
        };
        if !intent.examples.is_empty() || intent.entry.threshold.is_some() {
            check(path!["intents", &intent.name, "threshold"], detector.policy().thresholds.of(id));
        }
        for (name, profile) in &file.profiles {
            if let Some(threshold) = profile.thresholds.get(&intent.name) {
                check(
                    path!["profiles", name, "thresholds", &intent.name],
                    threshold.max(profile.global_minimum.unwrap_or(minimum)),
                );
            }
        }
    }
    problems
}
