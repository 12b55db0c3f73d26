//! Typed, listed and learned slots, through the real binary.

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, answer};

const NOW: &str = "2027-02-01T10:00:00+01:00";
const COURIER: &str = "version: 2
intents:
  ship:
    examples:
      - ship a parcel from [Porto](origin) to [Lyon](destination)
      - send a box to [Graz](destination) from [Leeds](origin)
      - courier this package to [Bergen](destination)
      - I have a parcel to ship from [Bari](origin)
      - get a crate from [Ghent](origin) to [Porto](destination)
    slots:
      day: {type: date, required: true, ask: Which day?}
      size: {values: {small: [small], large: [large, extra-large]}}
  insure:
    examples: [insure it for $50, add insurance, I want cover worth 20 euros, insure my goods, buy insurance]
    slots:
      sum: {type: money, required: true, ask: For how much?}
";

fn courier() -> Sandbox {
    Sandbox::new(&[("intents.yaml", COURIER)])
}

fn pairs(entities: &Value) -> Value {
    entities.as_array().unwrap().iter().map(|entity| json!([entity["slot"], entity["value"]])).collect()
}

#[test]
fn values_are_learned_typed_and_listed_in_one_phrase() {
    let phrase = "ship a small parcel to Córdoba from Utrecht on Thursday";
    let record = courier().run(&["detect", "--json", "--now", NOW, phrase]).json();
    let entities = &record["intents"][0]["entities"];
    let expected = json!([["size", "small"], ["destination", "Córdoba"], ["origin", "Utrecht"], ["day", "2027-02-04"]]);
    assert_eq!(pairs(entities), expected);
    assert_eq!(entities[2]["span"], json!([36, 43]));
}

#[test]
fn a_refused_value_is_excluded_and_a_required_one_is_missing() {
    let record = courier().detect("ship a small parcel, not a large one");
    let ship = &record["intents"][0];
    assert_eq!(ship["slots"]["size"], "small");
    assert_eq!(pairs(&ship["excluded"]), json!([["size", "large"]]));
    assert_eq!(ship["missing"], json!([{"slot": "day", "ask": "Which day?"}]));
}

#[test]
fn check_warns_of_slips_in_marks() {
    let slips =
        COURIER.replace("[Bergen](destination)", "[Bergen](destination").replace("[Bari](origin)", "[Bari](orign)");
    let run = Sandbox::new(&[("intents.yaml", &slips)]).shell("intently check 2>&1");
    run.prints(&["intents.yaml:7", "mark is not closed", "intents.yaml:8", "`orign` is marked only once"]);
}

#[test]
fn eval_scores_each_slot_that_a_table_labels() {
    let sandbox = courier();
    let table = "Text;Intent;Slot: Destination
ship a parcel to Turin;ship;turin
send a box to Cork from Basel;ship;Basel
ship a parcel;ship;";
    sandbox.write("labels.csv", table);
    let figures = json!([{"name": "destination", "support": 2, "precision": 0.5, "recall": 0.5, "f1": 0.5}]);
    assert_eq!(sandbox.run(&["eval", "--json", "labels.csv"]).json()["slots"], figures);
    let gate = sandbox.run(&["eval", "labels.csv", "--min-accuracy", "0.9"]).exits(1);
    gate.prints(&["Wrong slots", "should be \"Basel\", and is \"Cork\""]).tells(&["66.7%"]);
}

#[test]
fn regress_guards_the_values_that_were_kept() {
    let sandbox = courier();
    sandbox.pipe(&["repl"], "ship an extra-large parcel to Turin tomorrow\n:keep\n");
    sandbox.run(&["regress"]).exits(0);
    sandbox.write("intents.yaml", COURIER.replace("large: [large, extra-large]", "huge: [extra-large]"));
    sandbox
        .run(&["regress", "--junit", "r.xml"])
        .exits(1)
        .prints(&["the slot `size` should be \"large\", and is \"huge\""]);
    crate::sandbox::has(&sandbox.read("r.xml"), &["message=\"broken: the slot `size`"]);
}

#[test]
fn a_log_gives_the_same_dates_on_a_later_day() {
    let sandbox = courier();
    let line = json!({"text": "ship a parcel tomorrow", "now": "2020-02-28T12:00:00Z", "expected": "ship",
        "expected_slots": {"day": "2020-02-29"}});
    sandbox.write("old.log", line.to_string());
    sandbox.run(&["regress", "old.log"]).exits(0).prints(&["1 passed"]);
}

#[test]
fn the_repl_asks_for_what_is_missing_and_narrows() {
    let typed = "please add some insurance\nninety pounds\nbuy insurance\n\n:only ship\nbuy insurance\n";
    let run = courier().pipe(&["repl"], typed);
    run.prints(&["missing: sum", "For how much?", "✓ insure\n  sum: {", "GBP", "Allowing only ship.", "– none"]);
}

#[test]
fn add_takes_a_phrase_with_marks() {
    let sandbox = courier();
    sandbox.pipe(&["repl"], ":add ship post it to [Split](destination\n").tells(&["write a mark as"]);
    assert_eq!(sandbox.read("intents.yaml"), COURIER);
    let run = sandbox.pipe(&["repl"], ":add ship post this off to [Split](destination)\n");
    run.prints(&["Added to ship", "destination: Split"]);
    crate::sandbox::has(&sandbox.read("intents.yaml"), &["post this off to [Split](destination)"]);
}

#[test]
fn every_span_cuts_its_text_out_of_the_phrase() {
    use proptest::strategy::{Strategy, ValueTree};

    let words =
        "((ship a parcel|from|to|Łódź|İzmir|東京|𝒳ß|👍🏽|e\u{301}|ＡＢ|small|not large|tomorrow|3/4|€5|,)[ \u{a0}]){1,8}";
    let mut seeded = proptest::test_runner::TestRunner::deterministic();
    let phrases = (0..150).map(|_| format!("ship a parcel to {}\n", words.new_tree(&mut seeded).unwrap().current()));
    let mut checked = 0;
    for record in courier().pipe(&["detect", "--json"], phrases.collect::<String>()).records() {
        let letters: Vec<char> = record["text"].as_str().unwrap().chars().collect();
        let lists = record["intents"].as_array().unwrap().iter().flat_map(|it| [&it["entities"], &it["excluded"]]);
        for entity in lists.filter_map(Value::as_array).flatten() {
            let [start, end] = [0, 1].map(|side| entity["span"][side].as_u64().unwrap() as usize);
            assert_eq!(entity["text"], String::from_iter(&letters[start..end]), "{record}");
            checked += 1;
        }
    }
    assert!(checked > 50, "only {checked} values were found");
}

#[test]
fn an_open_list_names_the_values_that_it_knows_and_takes_others_as_typed() {
    let project = |open: bool| {
        let examples = "'fly to [Paris](city)', 'a flight to [Rome](city) please', 'book a flight to [Oslo](city)'";
        let city = format!("{{values: {{New York: [NYC]}}, open: {open}}}");
        Sandbox::new(&[(
            "intents.yaml",
            &format!("version: 2\nintents: {{fly: {{examples: [{examples}], slots: {{city: {city}}}}}}}"),
        )])
    };
    for (open, city, value) in
        [(true, "NYC", json!("New York")), (true, "Lisbon", json!("Lisbon")), (false, "Lisbon", json!(null))]
    {
        assert_eq!(project(open).detect(&format!("a flight to {city}"))["intents"][0]["slots"]["city"], value);
    }
}

#[test]
fn two_examples_teach_a_role_even_to_a_value_that_had_the_other() {
    let examples = "'a bus from [Graz](from) to [Linz](to)', 'a seat to [Linz](to) from [Graz](from)'";
    let slots = "{from: &town {values: {Graz: [], Linz: []}}, to: *town}";
    let project = format!("version: 2\nintents: {{bus: {{examples: [{examples}], slots: {slots}}}}}");
    let record = Sandbox::new(&[("intents.yaml", &project)]).detect("a bus to Graz from Linz");
    assert_eq!(record["intents"][0]["slots"], json!({"from": "Linz", "to": "Graz"}));
}

#[test]
fn a_date_slot_and_a_time_slot_share_one_moment() {
    let sandbox = Sandbox::new(&[(
        "intents.yaml",
        "intents: {book: {keywords: [book], slots: {day: {type: date}, at: {type: time}}}}",
    )]);
    for (moment, time) in [
        ("Friday at 3pm", Some("15:00")),
        ("3pm on Friday", Some("15:00")),
        ("Friday evening at 8", Some("20:00")),
        ("Friday morning", None),
    ] {
        let record = sandbox.run(&["detect", "--json", "--now", "2030-05-01T09:00:00Z", "book", moment]).json();
        let entities = record["intents"][0]["entities"].as_array().unwrap();
        let value = |slot: &str| entities.iter().find(|it| it["slot"] == slot).map(|it| it["value"].clone());
        assert_eq!([value("day"), value("at")], [Some(json!("2030-05-03")), time.map(Value::from)], "{moment}");
    }
}

fn reply(sandbox: &Sandbox, intent: &str, slot: &str, text: &str) -> Value {
    let request = json!({"text": text, "now": NOW, "answers": {"intent": intent, "slot": slot}});
    sandbox.pipe(&["detect", "--input", "jsonl"], request.to_string()).json()
}

#[test]
fn a_reply_that_asks_for_something_else_is_no_answer() {
    let sandbox = Sandbox::new(&[(
        "intents.yaml",
        "version: 2
intents:
  open: {dangerous: true, examples: [open the valve, open a valve now], slots: {valve: {values: {north: []}}}}
  close: {examples: [close the valve, close the north valve, close it]}",
    )]);
    for text in ["north", "the north valve, please", "open the north one"] {
        assert_eq!(answer(&reply(&sandbox, "open", "valve", text)), "open", "{text}");
    }
    for text in ["no, close the north", "is the north closed?", "north if it is dry", "check the north"] {
        assert_ne!(answer(&reply(&sandbox, "open", "valve", text)), "open", "{text}");
    }
}

#[test]
fn a_reply_may_give_more_than_was_asked_for() {
    let record = reply(&courier(), "ship", "day", "Friday, a large one");
    assert_eq!(pairs(&record["intents"][0]["entities"]), json!([["day", "2027-02-05"], ["size", "large"]]));
}

#[test]
fn a_corrected_value_replaces_the_one_before_it() {
    let dollars = |amount: u32| json!([["sum", {"amount": amount, "currency": "USD"}]]);
    let cases = [
        ("insure it for $5, no wait, $8", dollars(8), dollars(5)),
        ("insure it for $5, no wait, double", json!([]), dollars(5)),
        (
            "ship a small parcel to Cork, no wait, large",
            json!([["destination", "Cork"], ["size", "large"]]),
            json!([["size", "small"]]),
        ),
    ];
    for (text, wanted, excluded) in cases {
        let record = courier().detect(text);
        let values = |key: &str| record["intents"][0].get(key).map_or(json!([]), pairs);
        assert_eq!([values("entities"), values("excluded")], [wanted, excluded], "{text}");
    }
}

#[test]
fn a_remarks_value_yields_to_the_commands() {
    let record = courier().detect("it is worth $90, please add insurance for $40");
    assert_eq!(record["intents"][0]["slots"]["sum"], "$40");
}

#[test]
fn slots_share_a_list_by_its_name() {
    let intents = "version: 2
lists:
  cities: {Oslo: [], New York: [nyc]}
intents:
  weather: {keywords: [weather], slots: {city: {list: cities}}}
  fly: {keywords: [fly], slots: {to: {list: cities}}}
";
    let sandbox = Sandbox::new(&[("intents.yaml", intents)]);
    assert_eq!(sandbox.detect("weather in oslo")["intents"][0]["slots"], json!({"city": "Oslo"}));
    assert_eq!(sandbox.detect("fly to nyc")["intents"][0]["slots"], json!({"to": "New York"}));
    sandbox.write("intents.yaml", intents.replace("to: {list: cities", "to: {list: citys"));
    sandbox.run(&["check"]).exits(1).prints(&["intents.yaml:6", "there is no list `citys`"]);
}
