//! The `calibrated` scale, on the real model.

use intently::Request;

use crate::cascade::{check, detector};
use crate::sandbox::{SHOP, Sandbox};

#[test]
fn the_default_threshold_serves_one_intent_and_descriptions_alone() {
    let one =
        "{version: 2, intents: {track: {examples: [where is my order, has my parcel shipped, track my delivery]}}}";
    check(one, "", &[("where has my package got to", "track"), ("who painted the Mona Lisa", "none")]);
    let tools = "{version: 2, intents: {maps: {description: Plan a route between two places}, stocks: {description: Look up share prices}}}";
    check(
        tools,
        "",
        &[
            ("find the best route from Turin to Milan", "maps"),
            ("how are Nokia shares doing", "stocks"),
            ("boil an egg", "none"),
        ],
    );
}

#[test]
fn opposites_are_told_apart_even_if_only_one_is_an_intent() {
    let on = "version: 2\nintents:\n  pump_on: {examples: [turn on the pump, start the pump, switch the pump on]}\n";
    let off = "  pump_off: {examples: [turn off the pump, stop the pump, switch the pump off]}";
    check(&format!("{on}{off}"), "", &[("switch on the garden pump", "pump_on"), ("disable the pump", "pump_off")]);
    check(on, "", &[("turn the garden pump on", "pump_on"), ("turn the garden pump off", "none")]);
}

#[test]
fn candidates_add_up_to_at_most_one_and_explain_shows_the_raw_score() {
    let rules = "domains: {d: {intents: {a: {keywords: [parcel], tier: explicit}, b: {keywords: [parcel, refund], tier: explicit}}}}";
    let detector = detector(SHOP, rules);
    for text in ["parcel", "refund my lost parcel at once", "is the store open", "zzz"] {
        let found = detector.detect(Request::new(text).top(10)).unwrap();
        assert!(found.candidates.iter().map(|it| it.confidence).sum::<f64>() <= 1.0 + 1e-9, "{:?}", found.candidates);
    }
    let sandbox = Sandbox::new(&[("intents.yaml", SHOP), ("rules.yaml", rules)]);
    sandbox
        .run(&["detect", "--explain", "has the blue parcel left the depot"])
        .prints(&["raw 0.", "explains 1 of 4 words"]);
}

#[test]
fn a_counter_example_lowers_a_confidence_and_an_anchor_raises_it() {
    let confidence = |more: &str| {
        let intents = format!("version: 2\n{}", SHOP.replace("description: Money back", more));
        let found = detector(&intents, "").detect(Request::new("what is the refund policy").only(["refund"])).unwrap();
        found.candidates[0].confidence
    };
    let plain = confidence("action: a");
    assert!(confidence("counter_examples: [tell me your refund policy]") < plain - 0.2);
    assert!(confidence("anchors: {phrases: [policy]}") > plain);
}

#[test]
fn choosing_always_answers_and_is_replayed_from_a_log() {
    let sandbox = Sandbox::new(&[("intents.yaml", SHOP)]);
    let text = "the courier is a mystery to me";
    assert_eq!(sandbox.detect(text)["outcome"], "none");
    let only = sandbox.run(&["detect", "--json", "--choose", "--only", "hours", "--log", "a.log", text]).json();
    assert_eq!((&only["intents"][0]["name"], &only["intents"][0]["confidence"]), (&"hours".into(), &1.0.into()));
    sandbox.run(&["regress", "a.log"]).exits(0).prints(&["1 passed"]);
    let lines = format!("{{\"text\": \"{text}\", \"choose\": true}}\n{{\"text\": \"🙂\", \"choose\": true}}");
    let records = sandbox.pipe(&["detect", "--input", "jsonl"], lines).records();
    assert_eq!([&records[0]["outcome"], &records[1]["outcome"]], ["match", "none"]);
}

#[test]
fn presets_know_that_dont_is_no_and_give_way_to_the_file() {
    let intents =
        "{version: 2, intents: {agree: {preset: yes}, refuse: {preset: no, examples: [okay]}, hi: {preset: greet}}}";
    let cases = [
        ("yes, by all means", "agree"),
        ("👍", "agree"),
        ("don't proceed", "refuse"),
        ("okay", "refuse"),
        ("hullo there", "hi"),
    ];
    check(intents, "", &cases);
}

#[test]
fn calling_off_is_never_yes_and_may_itself_be_forbidden() {
    let intents = "{version: 2, intents: {agree: {preset: yes}, refuse: {preset: no}, quit: {preset: cancel}}}";
    let detector = detector(intents, "");
    for (text, expected) in [("never mind", "refuse"), ("cancel", "refuse"), ("yes, cancel it", "agree")] {
        let found = detector.detect(Request::new(text).only(["agree", "refuse"]).choose(true)).unwrap();
        assert_eq!(found.best().unwrap().name, expected, "{text}");
    }
    check(intents, "", &[("don't cancel", "none !quit"), ("please don't bother", "quit")]);
}

#[test]
fn a_typo_is_mended_but_never_matches_a_dangerous_intent() {
    let intents = "{version: 2, intents: {bill: {examples: [invoice, my bill]}, wipe: {examples: [obliterate], dangerous: true}}}";
    let detector = detector(intents, "");
    let found = detector.detect(Request::new("invocie").explain(true)).unwrap();
    assert_eq!(
        (found.best().unwrap().name.as_str(), found.explain.as_ref().unwrap().clauses[0].read_as.as_deref()),
        ("bill", Some("invoice"))
    );
    let found = detector.detect(Request::new("oblitreate").explain(true)).unwrap();
    assert_eq!((found.intents.len(), found.suggestion.unwrap().matched.name.as_str()), (0, "wipe"));
}

#[test]
fn calibrate_prints_weights_under_which_a_higher_score_is_likelier() {
    let sandbox = Sandbox::shop();
    let printed = sandbox.run(&["calibrate", "--set", "intents.yaml", "labelled.csv", "--draws", "40"]).exits(0).out;
    let share = printed.split_once("= [").unwrap().1.split_once(']').unwrap().0;
    assert!(share.split(", ").map(|weight| weight.parse::<f64>().unwrap()).sum::<f64>() > 0.0, "{printed}");
}

#[test]
fn a_refused_value_is_no_refusal() {
    let tea = "tea: {examples: [make me a tea, brew some tea, a cup of tea please]}";
    let intents = format!("{{version: 2, intents: {{{tea}, refuse: {{preset: no}}}}}}");
    check(&intents, "", &[("make me a tea, not a large one", "tea")]);
}
