//! Projects in an older format: read as today's, and written so by `upgrade`.

use serde_json::{Value, json};

use crate::sandbox::{LABELLED, SHOP, Sandbox, answer, has};

const GUARD: &str = "domains: {db: {intents: {drop: {keywords: [drop table], tier: guard}}}}\n";

fn old_shop() -> String {
    let link = "  link:\n    threshold: 0.9\n    examples:\n      - open [the docs](url)  # markdown\n";
    let wipe = "  wipe: {dangerous: true, examples: [erase my order history, wipe my orders]}\n";
    let profiles = "profiles:\n  old: {scoring: nearest}\n  wary: {threshold: 0.95}\n";
    format!("{SHOP}{link}{wipe}settings:\n  threshold: 0.85  # strict\n{profiles}version: 1\n")
}

fn records(sandbox: &Sandbox) -> Vec<Value> {
    let phrases = format!("{LABELLED}open [the docs](url)\nwhat does drop table do?\nerase all my orders\n");
    let profiles = [&[][..], &["--profile", "old"], &["--profile", "wary"]];
    profiles
        .iter()
        .flat_map(|it| sandbox.pipe(&[&["detect", "--json"], *it].concat(), &phrases).exits(0).records())
        .collect()
}

#[test]
fn a_file_with_no_version_is_in_todays_format() {
    let intents = r"intents:
      forecast: {description: Tell the weather forecast for a city}
      index: {examples: ['what is a\[0](x)']}";
    let sandbox = Sandbox::new(&[("intents.yaml", intents), ("rules.yaml", GUARD)]);
    let phrases = ["weather forecast for Lima", "what is a[0](x)", "drop table users"];
    assert_eq!(phrases.map(|text| answer(&sandbox.detect(text))), ["forecast", "index", "db/drop"]);
    assert_eq!(sandbox.detect("why drop table?")["mentioned"], json!(["db/drop"]));
    assert_eq!(sandbox.run(&["detect", "hello"]).exits(0).err, "");
    sandbox.run(&["upgrade"]).exits(0).tells(&["already in today's format"]);
}

#[test]
fn upgrading_writes_what_loading_did_and_keeps_the_comments() {
    let intents = old_shop();
    let sandbox = Sandbox::new(&[("intents.yaml", &intents), ("rules.yaml", GUARD), ("logs/app.log", "{oops\n\0")]);
    let before = records(&sandbox);
    sandbox.run(&["check"]).exits(0).tells(&["version 1 project"]);
    sandbox
        .run(&["upgrade"])
        .exits(0)
        .prints(&["0.85 → 0.5", "as strict as it was", "still fires"])
        .tells(&["--write"]);
    assert_eq!(sandbox.read("intents.yaml"), intents);

    sandbox.run(&["upgrade", "--write"]).exits(0);
    let written = sandbox.read("intents.yaml");
    let expected = [
        "# A small shop.\n",
        "threshold: 0.60\n",
        "- 'open \\[the docs](url)'  # markdown",
        "wipe my orders], threshold: 0.85}",
        "threshold: 0.50  # strict",
        "old: {scoring: nearest, threshold: 0.85, thresholds: {link: 0.90}}",
        "wary: {threshold: 0.69, thresholds: {wipe: 0.95}}",
        "version: 2\n",
    ];
    has(&written, &expected);
    assert_eq!(records(&sandbox), before);
    assert_eq!(answer(&sandbox.detect("what does drop table do?")), "db/drop");
    assert_eq!(sandbox.detect("open [the docs](url)")["intents"][0]["stage"], "exact");
    sandbox.run(&["upgrade", "--write"]).exits(0).tells(&["already in today's format"]);
    assert_eq!(sandbox.read("intents.yaml"), written);
}

#[test]
fn a_guard_still_screens_when_the_old_project_is_only_rules() {
    let sandbox = Sandbox::new(&[("rules.yaml", &format!("version: 1\n{GUARD}"))]);
    let pasted = || answer(&sandbox.detect("proofread this:\nHello. Then drop table users"));
    assert_eq!(pasted(), "db/drop");
    sandbox.run(&["upgrade", "--write"]).exits(0);
    assert_eq!((pasted().as_str(), sandbox.read("rules.yaml")), ("db/drop", format!("version: 2\n{GUARD}")));
}

#[test]
fn an_edit_of_an_old_project_writes_the_migration_with_it() {
    let sandbox = Sandbox::new(&[("intents.yaml", &old_shop()), ("rules.yaml", GUARD)]);
    sandbox.pipe(&["repl", "--no-log"], "see [a](b)\n:add link\n").exits(0);
    has(&sandbox.read("intents.yaml"), &["version: 2", "threshold: 0.50  # strict", "'see \\[a](b)'"]);
    assert_eq!(["see [a](b)", "why drop table?"].map(|text| answer(&sandbox.detect(text))), ["link", "db/drop"]);
}

#[test]
fn the_old_scorer_is_read_as_the_new_one_with_a_note() {
    let detect = |sandbox: Sandbox, flags: &[&str]| {
        sandbox.run(&[&["detect", "--json", "is my parcel near"], flags].concat()).exits(0)
    };
    let named = Sandbox::new(&[("intents.yaml", &format!("{SHOP}settings: {{scoring: fitted}}"))]);
    for run in [detect(named, &[]), detect(Sandbox::shop(), &["--scoring", "fitted"])] {
        assert_eq!(run.tells(&["`fitted` is gone"]).json(), detect(Sandbox::shop(), &[]).json());
    }
}

#[test]
fn regress_and_upgrade_say_which_recorded_result_the_migration_changes() {
    let intents = "version: 1\nintents: {wipe: {dangerous: true, keywords: [wipe the disk]}}";
    let line = json!({
        "version": 1, "text": "did you wipe the disk", "outcome": "match", "expected": ["wipe"],
        "intents": [{"name": "wipe", "confidence": 0.87, "stage": "keywords", "dangerous": true}],
    });
    let sandbox = Sandbox::new(&[("intents.yaml", intents), ("logs/known_good.log", &line.to_string())]);
    let report = sandbox.run(&["regress", "--json"]).exits(1).json();
    has(report["phrases"][0]["why"].as_str().unwrap(), &["migrated from version 1", "no direct request"]);
    assert_eq!(sandbox.run(&["upgrade", "--json"]).exits(0).json()["phrases"]["broken"][0]["text"], line["text"]);
}
