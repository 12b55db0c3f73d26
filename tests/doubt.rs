//! Where a phrase is in doubt, the record suggests and does not match.

use intently::{Detection, Request};
use serde_json::json;

use crate::cascade::detector;
use crate::sandbox::{Sandbox, answer};

const FARM: &str = "
intents:
  pump_on: {examples: [turn on the pump, start the pump, switch the pump on, get the pump going]}
  feed: {examples: [feed the hens, give the hens their grain, put out the chicken feed, time to feed the birds]}
  harvest: {examples: [when is the wheat ready, is it time to harvest, how ripe is the crop]}
  content: {examples: [I am pleased with the crop, I am happy with this season, the yield is good]}
  drain:
    dangerous: true
    examples: [drain the pond, empty the pond, please drain the north pond, I want the pond emptied]
    slots: {pond: {values: {north: [north], south: [south]}}}
  hello: {preset: greet}
  thanks: {preset: thanks}
";

/// Such as `drain`, `none` or `none ?drain:unread`.
fn summary(found: &Detection) -> String {
    let suggestion = found.suggestion.iter().map(|it| format!(" ?{}:{}", it.matched.name, it.why));
    answer(&json!(found)) + &String::from_iter(suggestion)
}

#[track_caller]
fn check(cases: &[(&str, &str)]) {
    let detector = detector(FARM, "");
    let got = Vec::from_iter(cases.iter().map(|(text, _)| (*text, summary(&detector.detect(text).unwrap()))));
    assert_eq!(Vec::from_iter(got.iter().map(|(text, got)| (*text, got.as_str()))), cases);
}

#[test]
fn a_dangerous_intent_matches_a_request_in_any_ordinary_form() {
    check(&[
        ("good morning, could you drain the south pond?", "drain"),
        ("I'd like the south pond drained", "drain"),
        ("the pond needs to be drained", "drain"),
        ("empty the pond because it smells", "drain"),
    ]);
}

#[test]
fn a_dangerous_intent_that_is_only_probable_is_suggested_with_the_cause() {
    check(&[
        ("can I drain the pond?", "none ?drain:indirect"),
        ("drain the pond?", "none ?drain:indirect"),
        ("drain the pond if the fish are out", "none ?drain:conditional"),
        ("drain the pond at 7am", "none ?drain:unread"),
        ("drain the duck pond", "none ?drain:unread"),
        ("dredge the pond", "none ?drain:unsure"),
    ]);
}

#[test]
fn what_is_forbidden_quoted_past_or_asked_about_is_never_suggested() {
    let phrases = [
        "do not drain the pond",
        "Ola wrote \"drain the pond\"",
        "we drained the pond yesterday",
        "who drained the pond",
        "remind me to drain the pond",
    ];
    check(&phrases.map(|text| (text, "none")));
}

#[test]
fn a_match_lists_the_words_that_nothing_took() {
    let found = detector(FARM, "").detect(Request::new("turn on the pump in the orchard for 20 minutes")).unwrap();
    let unread = json!([{"text": "in the orchard", "span": [17, 31]}, {"text": "20 minutes", "span": [36, 46]}]);
    assert_eq!(json!(found.intents[0].unread), unread);
}

#[test]
fn a_suggestion_has_its_values_and_leaves_the_outcome_and_the_exit_code_alone() {
    let sandbox = Sandbox::new(&[("intents.yaml", FARM)]);
    let text = "could I drain the south pond";
    let record = sandbox.run(&["detect", "--json", "--exit-status", text]).exits(1).json();
    assert_eq!((&record["outcome"], &record["suggestion"]["arguments"]), (&json!("none"), &json!({"pond": "south"})));
    sandbox.run(&["detect", "--explain", text]).prints(&["did you mean", "drain is only probable"]);
}

#[test]
fn another_object_a_denial_and_a_question_of_state_are_no_match() {
    let detector = detector(FARM, "");
    for text in ["turn on the radio", "I am not happy with this season", "is the pump on"] {
        assert_eq!(detector.detect(text).unwrap().intents, [], "{text}");
    }
}

#[test]
fn a_greeting_that_frames_a_request_is_no_second_match() {
    check(&[("hello! feed the hens. thanks", "feed"), ("hello there!", "hello")]);
}

#[test]
fn eval_counts_right_and_needless_suggestions() {
    let labels = "text,label\ncan I drain the pond,drain\ndrain the duck pond,none\nwho won the cup,none\n";
    let sandbox = Sandbox::new(&[("intents.yaml", FARM), ("labelled.csv", labels)]);
    let report = sandbox.run(&["eval", "labelled.csv", "--json"]).json();
    assert_eq!(report["suggestions"], json!({"made": 2, "right": 0.5, "needless": 0.5}));
    sandbox.run(&["eval", "labelled.csv"]).prints(&["right suggestions", "needless suggestions"]);
}

/// The arguments of each match.
fn calls(intents: &str, rules: &str, request: impl Into<Request>) -> serde_json::Value {
    let found = detector(intents, rules).detect(request).unwrap();
    found.intents.iter().map(|it| json!(it.arguments)).collect()
}

#[test]
fn a_prohibition_in_a_description_or_beside_a_command_is_no_way_to_ask() {
    let described = "{description: Drain a pond. Do not drain the moat with this., examples: [drain the pond]";
    for entry in [described, "{examples: [drain the pond, drain the pond but don't drain the moat]"] {
        let intents = format!("intents:\n  drain: {entry}, dangerous: true}}");
        assert_eq!(calls(&intents, "", "don't drain the pond"), json!([]), "{entry}");
    }
}

#[test]
fn a_dangerous_match_takes_its_values_from_the_clause_that_asks() {
    let by_keyword = FARM.replace("    dangerous: true\n", "    dangerous: true\n    keywords: [drain]\n");
    for intents in [FARM, &by_keyword] {
        for text in [
            "Drain the south pond. Should I drain the north pond?",
            "Did you drain the north pond? Drain the south pond",
            "Drain the south pond. If it rains, drain the north pond",
        ] {
            assert_eq!(calls(intents, "", text), json!([{"pond": "south"}]), "{text}");
        }
    }
}

#[test]
fn an_answer_with_unread_words_matches_no_dangerous_intent() {
    let answer = |text: &str| calls(FARM, "", Request::new(text).answers("drain", "pond"));
    assert_eq!(answer("the north one"), json!([{"pond": "north"}]));
    assert_eq!(answer("the north one at midnight"), json!([]));
}

#[test]
fn a_command_between_guillemets_is_quoted() {
    check(&[("The sign has «Keep out. Drain the pond» on it", "none")]);
}

#[test]
fn a_condition_is_named_as_unread() {
    let detector = detector(FARM, "");
    for text in ["drain the pond if the fish are out", "if the fish are out, drain the pond"] {
        let suggestion = detector.detect(text).unwrap().suggestion.unwrap();
        assert_eq!(Vec::from_iter(suggestion.matched.unread.iter().map(|it| &it.text)), ["if the fish are out"]);
    }
}

#[test]
fn a_typo_leads_to_a_dangerous_intent_only_as_a_suggestion() {
    check(&[("drian the pnod", "none ?drain:unsure"), ("drain the pnod", "none ?drain:unsure")]);
}

#[test]
fn a_report_a_denial_and_a_switching_off_are_no_order() {
    let intents = "intents:
  rename: {examples: [rename the barn, give the barn a new name, please rename my field, rename this plot]}
  start_tractor: {examples: [start the tractor, start up the old tractor, get the tractor going]}
  seeds: {examples: [order a seed box, I want a box of seeds, send me a seed box]}";
    let detector = detector(intents, "");
    for text in [
        "who renamed the barn?",
        "Ola renamed the barn",
        "I didn't rename the barn",
        "stop the tractor",
        "I don't want a box",
    ] {
        assert_eq!(summary(&detector.detect(text).unwrap()), "none", "{text}");
    }
}

#[test]
fn what_a_dangerous_intent_takes_things_from_is_not_its_object() {
    let intents = "intents: {cull: {description: Remove a sheep from a flock, dangerous: true}}";
    assert_eq!(calls(intents, "", "remove the sheep").as_array().unwrap().len(), 1);
    assert_eq!(calls(intents, "", "remove my flock"), json!([]));
}
