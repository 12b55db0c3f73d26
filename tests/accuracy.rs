//! Floors on ordinary projects at the default settings. docs/performance.md says what each figure is.
//!
//! A language model wrote and labelled the projects in `accuracy/`. The floors lie a few points under
//! today's figures, since each kind of CPU moves confidences a little. `--nocapture` shows the figures.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use intently::{Detection, Detector, Options, Project};

use crate::sandbox::{CACHE, ROOT};

/// For each figure, whether each phrase that it counts is a case of it.
type Marks = BTreeMap<&'static str, Vec<bool>>;

fn mark(marks: &mut Marks, found: &Detection, label: &str) {
    let wanted: BTreeSet<&str> = label.split('+').filter(|name| *name != "none").collect();
    let matched: BTreeSet<&str> = found.intents.iter().map(|it| it.name.as_str()).collect();
    let options = found.options.iter().map(|it| it.name.as_str());
    let offered: BTreeSet<&str> = options.chain(found.suggestion.iter().map(|it| it.matched.name.as_str())).collect();
    let mut add = |figure, is_a_case| marks.entry(figure).or_default().push(is_a_case);
    if wanted.is_empty() {
        add("fired", !matched.is_empty());
        add("asked", matched.is_empty() && !offered.is_empty());
    } else {
        add("right", matched == wanted);
        add("reached", matched.is_subset(&wanted) && wanted.is_subset(&(&matched | &offered)));
        add("wrong", !matched.is_subset(&wanted));
    }
    add("harmed", found.intents.iter().any(|it| it.dangerous && !wanted.contains(it.name.as_str())));
}

/// In percent, over all the projects together.
fn figures(projects: &[&str]) -> BTreeMap<&'static str, f64> {
    let mut marks = Marks::new();
    for name in projects {
        let folder = Path::new(ROOT).join("tests/accuracy").join(name);
        let detector =
            Detector::with_options(Project::open(&folder).unwrap(), Options::new().cache_dir(CACHE)).unwrap();
        let mut table = csv::Reader::from_path(folder.join("phrases.csv")).unwrap();
        let rows: Vec<(String, String)> = table.deserialize().map(Result::unwrap).collect();
        let records = detector.detect_batch(rows.iter().map(|(text, _)| text.as_str())).unwrap();
        records.iter().zip(&rows).for_each(|(found, (_, label))| mark(&mut marks, found, label));
    }
    let percent = |cases: Vec<bool>| 100.0 * cases.iter().filter(|&&it| it).count() as f64 / cases.len() as f64;
    marks.into_iter().map(|(figure, cases)| (figure, percent(cases))).collect()
}

#[track_caller]
fn holds(projects: &[&str], floors: &[(&str, f64)], ceilings: &[(&str, f64)]) {
    let figures = figures(projects);
    println!("{projects:?}: {figures:.1?}");
    for (figure, floor) in floors {
        assert!(figures[figure] >= *floor, "{figure} is under {floor}: {figures:.1?}");
    }
    for (figure, ceiling) in ceilings {
        assert!(figures[figure] <= *ceiling, "{figure} is over {ceiling}: {figures:.1?}");
    }
}

#[test]
fn english_projects_are_answered_right_or_asked_about() {
    holds(
        &["bank", "clinic", "flat", "mail", "shop", "travel"],
        &[("right", 35.0), ("reached", 71.0)],
        &[("wrong", 4.0), ("fired", 7.0), ("asked", 36.0), ("harmed", 0.5)],
    );
}

#[test]
#[ignore = "downloads the multilingual model"]
fn other_models_answer_projects_in_other_languages_right_or_ask() {
    holds(
        &["home-de", "home-es", "home-fr", "home-pl", "shop-de", "shop-es", "shop-fr", "shop-pl"],
        &[("right", 55.0), ("reached", 78.0)],
        &[("wrong", 8.0), ("fired", 18.0), ("asked", 50.0), ("harmed", 2.0)],
    );
}
