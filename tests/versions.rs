//! What depends on a project's `version`.

use serde_json::json;

use crate::sandbox::{LABELLED, ROOT, SHOP, Sandbox, answer, has};

#[test]
fn in_version_2_a_description_is_an_example_and_a_bracket_may_be_escaped() {
    let intents = r"intents:
      forecast: {description: Tell the weather forecast for a city}
      index: {examples: ['what is a\[0](x)']}";
    let old = Sandbox::new(&[("intents.yaml", intents)]);
    // Either file may say it.
    let new = Sandbox::new(&[("intents.yaml", intents), ("rules.yaml", "version: 2")]);
    assert_eq!([&old, &new].map(|it| answer(&it.detect("weather forecast for Lima"))), ["none", "forecast"]);
    assert_eq!([&old, &new].map(|it| it.detect("what is a[0](x)")["intents"][0]["stage"] == "exact"), [false, true]);
}

#[test]
fn upgrading_keeps_the_comments_predicts_the_changes_and_is_done_after_one_run() {
    let intents = format!(
        "{SHOP}  link:\n    threshold: 0.9\n    examples:\n      - open [the docs](url)  # markdown\n\
         settings:\n  threshold: 0.8  # strict\nprofiles:\n  old: {{scoring: nearest}}\n  wary: {{threshold: 0.85}}\n"
    );
    let sandbox = Sandbox::new(&[("intents.yaml", &intents), ("labelled.csv", LABELLED)]);
    sandbox.run(&["regress", "labelled.csv", "--update", "-o", "logs/known_good.log"]).exits(0);
    let by_old_profile =
        || sandbox.run(&["detect", "--json", "--profile", "old", "refund this purchase"]).json()["outcome"].clone();
    let outcome = by_old_profile();
    sandbox.run(&["check"]).exits(0).tells(&["version 1 project"]);
    sandbox.run(&["upgrade"]).exits(0).prints(&["0.8 → 0.5", "`old` names its scorer", "fixed"]).tells(&["--write"]);
    assert_eq!(sandbox.read("intents.yaml"), intents);

    let report = sandbox.run(&["upgrade", "--write", "--json"]).exits(0).json();
    let written = sandbox.read("intents.yaml");
    let expected = [
        "# A small shop.\nversion: 2\n",
        "threshold: 0.69\n",
        "- 'open \\[the docs](url)'  # markdown",
        "threshold: 0.50  # strict",
        "old: {scoring: nearest, threshold: 0.80, thresholds: {link: 0.90}}",
        "wary: {threshold: 0.60}",
    ];
    has(&written, &expected);
    assert_eq!(
        (sandbox.detect("open [the docs](url)")["intents"][0]["stage"].clone(), by_old_profile()),
        (json!("exact"), outcome)
    );
    let regression = sandbox.run(&["regress", "--json"]).json();
    let fixed = regression["phrases"].as_array().unwrap().iter().filter(|it| it["status"] != "passed");
    let predicted = report["phrases"]["fixed"].as_array().unwrap();
    assert!(!predicted.is_empty() && fixed.map(|it| &it["text"]).eq(predicted.iter().map(|it| &it["text"])));
    sandbox.run(&["upgrade", "--write"]).exits(0).tells(&["already version 2"]);
    assert_eq!(sandbox.read("intents.yaml"), written);
}

#[test]
fn a_project_that_names_its_scorer_keeps_it_and_its_numbers() {
    let names = ["intents.yaml", "rules.yaml", "words.csv", "logs/known_good.log"];
    let texts = names.map(|name| std::fs::read_to_string(format!("{ROOT}/tests/releases/0.1.0/{name}")).unwrap());
    let sandbox = Sandbox::new(&Vec::from_iter(names.into_iter().zip(texts.iter().map(String::as_str))));
    sandbox.run(&["upgrade", "--write"]).exits(0).prints(&["names its scorer"]);
    for (name, text) in names.iter().zip(&texts) {
        assert_eq!(sandbox.read(name), text.replacen("version: 1", "version: 2", 1));
    }
    sandbox.run(&["check"]).exits(0);
}
