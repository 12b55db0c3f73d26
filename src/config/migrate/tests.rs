use crate::config::Project;

const WIPE: &str = "intents: {wipe: {dangerous: true, examples: [wipe it]}, hi: {examples: [hi], threshold: 0.9}}";

fn edits(intents: &str, rules: &str) -> Vec<String> {
    let project = Project::from_yaml(intents, rules).unwrap();
    project.migration.edits.iter().map(|edit| format!("{} {}", edit.path.join("."), edit.to)).collect()
}

#[test]
fn only_version_1_and_the_old_scorer_are_migrated() {
    let cases = [
        ("", "", false),
        ("version: 2", "version: 1", false),
        ("version: 1", "version: 2", false),
        ("version: 1", "", true),
        ("", "version: 1", true),
        ("profiles: {old: {scoring: fitted}}", "", true),
    ];
    for (intents, rules, is_migrated) in cases {
        assert_eq!(!Project::from_yaml(intents, rules).unwrap().migration.is_empty(), is_migrated, "{intents} {rules}");
    }
}

#[test]
fn thresholds_keep_their_distance_and_a_dangerous_intent_its_strictness() {
    let cases: [(&str, &[&str]); 6] = [
        ("version: 1", &[]),
        (
            "version: 1\nsettings: {threshold: 0.85, ambiguity_margin: 0}",
            &["settings.threshold 0.5", "intents.wipe.threshold 0.85", "intents.hi.threshold 0.6"],
        ),
        (
            "version: 1\nprofiles: {wary: {threshold: 0.95}}",
            &["profiles.wary.threshold 0.9", "profiles.wary.thresholds.wipe 0.95"],
        ),
        (
            "settings: {scoring: fitted, threshold: 0.8}\nprofiles: {plain: {scoring: nearest, threshold: 0.7}}",
            &[
                "settings.scoring calibrated",
                "settings.threshold 0.5",
                "intents.wipe.threshold 0.8",
                "intents.hi.threshold 0.69",
                "profiles.plain.thresholds.wipe 0.7",
                "profiles.plain.thresholds.hi 0.9",
            ],
        ),
        (
            "settings: {scoring: nearest, threshold: 0.8}\nprofiles: {old: {scoring: fitted}}",
            &[
                "profiles.old.scoring calibrated",
                "profiles.old.threshold 0.5",
                "profiles.old.thresholds.wipe 0.8",
                "profiles.old.thresholds.hi 0.69",
            ],
        ),
        ("version: 1\nsettings: {scoring: nearest, threshold: 0.8}", &[]),
    ];
    for (settings, expected) in cases {
        assert_eq!(edits(&format!("{settings}\n{WIPE}"), ""), expected, "{settings}");
    }
}

#[test]
fn a_guard_gets_every_act_unless_it_lists_its_own() {
    let rules =
        "version: 1\ndomains: {db: {intents: {a: {keywords: [a], tier: guard}, b: {keywords: [b], tier: guard}}}}";
    assert_eq!(
        edits("intents: {db/b: {acts: [command]}}", rules),
        ["intents.db/a.acts [command, question, explanation, confirmation, statement]"]
    );
}

#[test]
fn a_fault_is_reported_where_it_stands_and_not_converted_away() {
    let error = Project::from_yaml("version: 1\nsettings:\n  threshold: 85", "").unwrap_err().to_string();
    assert!(error.contains("not 85") && error.contains("intents.yaml:3"), "{error}");
}
