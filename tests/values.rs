//! Roles, corrections, refusals and arguments, through the real binary.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// A Tuesday.
const NOW: &str = "2026-03-10T09:00:00+01:00";
const PROJECT: &str = "settings: {stages: [keywords]}
intents:
  pay: {keywords: [pay], slots: {sum: {type: money}, contact: {values: {Ada: []}}}}
  heat: {keywords: [heating], examples: [heating to 20 degrees], slots: {target: {type: temperature}}}
  nudge: {keywords: [volume], examples: [volume up by 2], slots: {steps: {type: number}}}
  dim: {keywords: [dim], slots: {level: {type: quantity}, change: {type: quantity}}}
  visit: {keywords: [visit], slots: {day: {type: date}}}
  call: {keywords: [call], slots: {when: {type: datetime, required: true, ask: When?}}}
  shift: {keywords: [shift], slots: {end: {type: time}, start: {type: time}}}
  stay: {keywords: [stay], slots: {children: {type: number}, adults: {type: number}}}
  trip: {keywords: [trip], slots: {return_date: {type: date}, departure_date: {type: date}}}
  fly: {keywords: [fly], slots: {to_city: {list: cities}, from_city: {list: cities}}}
  towels: {keywords: [towels], slots: {count: {type: number}}}
  clean: {keywords: [clean], slots: {count: {type: number}, room: {type: number}}}
  track: {keywords: [track], examples: [track order 55012], slots: {which: {type: number}}}
  pizza: {keywords: [pizza], slots: {toppings: {many: true, values: {ham: [], onion: [onions], olive: [olives]}}}}
  lights: {keywords: [lights], slots: {room: {values: {hall: [], kitchen: []}}}}
  report: {keywords: [report], slots: {period: {type: date_range}, repeat: {type: recurrence}}}
lists:
  cities: {Oslo: [], Rome: []}
";

fn project() -> Sandbox {
    Sandbox::new(&[("intents.yaml", PROJECT)])
}

fn records(sandbox: &Sandbox, requests: &[Value], more: &[&str]) -> Vec<Value> {
    let lines: String = requests.iter().map(|request| format!("{request}\n")).collect();
    let arguments = [&["detect", "--json", "--input", "jsonl", "--now", NOW], more].concat();
    sandbox.pipe(&arguments, &lines).records()
}

/// Each case has a phrase, the `arguments` of its one match, and the values that it excludes.
#[track_caller]
fn check(cases: &[(&str, Value, Value)]) {
    let requests = Vec::from_iter(cases.iter().map(|(text, ..)| json!({"text": text})));
    let records = records(&project(), &requests, &[]);
    assert_eq!(records.len(), cases.len());
    let mistake = |((text, arguments, excluded), record): (&(&str, Value, Value), &Value)| {
        let of_match = |it: &Value| {
            let excluded = it["excluded"].as_array().into_iter().flatten().map(|it| it["value"].clone());
            (it.get("arguments").cloned().unwrap_or(json!({})), Value::from_iter(excluded))
        };
        let got = Vec::from_iter(record["intents"].as_array().unwrap().iter().map(of_match));
        (got != [(arguments.clone(), excluded.clone())]).then(|| format!("{text}: {}", json!(got)))
    };
    assert_eq!(Vec::from_iter(cases.iter().zip(&records).filter_map(mistake)), [""; 0]);
}

fn dollars(amount: u32) -> Value {
    json!({"amount": amount, "currency": "USD"})
}

#[test]
fn the_word_before_a_value_is_its_role() {
    let percent = |amount: u32| json!({"amount": amount, "unit": "%"});
    check(&[
        ("move the visit from Thursday to Monday", json!({"day": "2026-03-16"}), json!([])),
        ("move Thursday's visit to Monday", json!({"day": "2026-03-16"}), json!(["2026-03-12"])),
        ("a shift from 9 to 5", json!({"start": "09:00", "end": "17:00"}), json!([])),
        ("my shift runs until 6pm", json!({"end": "18:00"}), json!([])),
        ("fly from Oslo to Rome", json!({"from_city": "Oslo", "to_city": "Rome"}), json!([])),
        ("fly from Rome", json!({"from_city": "Rome"}), json!([])),
        ("a stay for 2 adults and 3 children", json!({"adults": 2, "children": 3}), json!([])),
        (
            "a trip departing 3 May, returning on 9 May",
            json!({"departure_date": "2026-05-03", "return_date": "2026-05-09"}),
            json!([]),
        ),
        ("heating down by 3 degrees", json!({}), json!([])),
        ("turn the heating up 3 degrees", json!({}), json!([])),
        ("heating 3 degrees warmer", json!({}), json!([])),
        ("volume down by 3", json!({"steps": 3}), json!([])),
        ("dim by 10%", json!({"change": percent(10)}), json!([])),
        ("dim to 10%", json!({"level": percent(10)}), json!([])),
    ]);
}

#[test]
fn a_number_that_labels_something_fills_only_a_slot_for_it() {
    check(&[
        ("towels for room 14", json!({}), json!([])),
        ("room 14 needs 3 towels", json!({"count": 3}), json!([])),
        ("clean room 14", json!({"room": 14}), json!([])),
        ("track order 90210", json!({"which": 90210}), json!([])),
    ]);
}

#[test]
fn a_corrected_value_is_excluded() {
    check(&[
        ("pay $20, sorry, $25", json!({"sum": dollars(25)}), json!([dollars(20)])),
        ("pay $20. Actually, make it 25", json!({"sum": dollars(25)}), json!([dollars(20)])),
        ("pay $20, sorry for the delay", json!({"sum": dollars(20)}), json!([])),
        ("towels: 5, no 6", json!({"count": 6}), json!([5])),
        ("lights in the hall, I mean the kitchen", json!({"room": "kitchen"}), json!(["hall"])),
        ("visit on May 3, sorry, the 4th", json!({"day": "2026-05-04"}), json!(["2026-05-03"])),
        (
            "call on Friday at 3, no, at 4",
            json!({"when": "2026-03-13T16:00:00+01:00"}),
            json!(["2026-03-13T15:00:00+01:00"]),
        ),
        ("a pizza with ham and actually olives too", json!({"toppings": ["ham", "olive"]}), json!([])),
    ]);
}

#[test]
fn a_refused_value_is_excluded() {
    check(&[
        ("all the lights but the hall", json!({}), json!(["hall"])),
        ("visit any day except Monday or Friday", json!({}), json!(["2026-03-16", "2026-03-13"])),
        ("Monday doesn't work for the visit, Friday does", json!({"day": "2026-03-13"}), json!(["2026-03-16"])),
        ("visit on Friday, I can't do Monday", json!({"day": "2026-03-13"}), json!(["2026-03-16"])),
        ("I can't make it on Friday, can the visit be Monday", json!({"day": "2026-03-16"}), json!(["2026-03-13"])),
        ("I can't make it on Friday, cancel the visit", json!({"day": "2026-03-13"}), json!([])),
        ("a pizza with ham, no onions", json!({"toppings": ["ham"]}), json!(["onion"])),
        ("a pizza, I'm allergic to olives and onions", json!({}), json!(["olive", "onion"])),
    ]);
}

#[test]
fn a_value_is_whole_across_the_edge_of_a_clause() {
    check(&[
        ("visit on Wed, the 1st of July", json!({"day": "2026-07-01"}), json!([])),
        ("report between April 28 and May 2", json!({"period": {"from": "2026-04-28", "to": "2026-05-02"}}), json!([])),
    ]);
}

#[test]
fn ranges_and_repeats_are_arguments() {
    let period = json!({"from": "2026-02-01", "to": "2026-02-28"});
    check(&[
        ("report on last month", json!({"period": period}), json!([])),
        ("report every other Friday", json!({"repeat": "FREQ=WEEKLY;INTERVAL=2;BYDAY=FR"}), json!([])),
    ]);
}

#[test]
fn a_moment_with_no_time_is_its_day_and_is_asked_for() {
    let call = &records(&project(), &[json!({"text": "call on Friday"})], &[])[0]["intents"][0];
    assert_eq!(call["arguments"], json!({"when": "2026-03-13"}));
    assert_eq!(call["missing"], json!([{"slot": "when", "ask": "When?"}]));
}

#[test]
fn the_repl_keeps_the_day_while_it_asks_for_the_time() {
    project()
        .pipe(&["repl", "--now", NOW], "call on Friday\n3pm\n")
        .prints(&["At what time?", "2026-03-13T15:00:00+01:00"]);
    project().pipe(&["repl", "--now", NOW], "call on Friday\nMonday at 4\n").prints(&["2026-03-16T16:00:00+01:00"]);
}

#[test]
fn a_reply_may_correct_itself() {
    let request = json!({"text": "48, sorry, 84", "answers": {"intent": "towels", "slot": "count"}});
    assert_eq!(records(&project(), &[request], &[])[0]["intents"][0]["arguments"], json!({"count": 84}));
}

#[test]
fn a_request_adds_values_for_itself_alone() {
    let requests = [
        json!({"text": "pay Zoë Ruiz", "values": {"contact": ["Zoe Ruiz", "Zoe", "Bartholomew"]}}),
        json!({"text": "pay mum's bill", "values": {"contact": {"c-17": ["mum", "mother"]}}}),
        json!({"text": "pay Ada", "values": {"contact": ["Zoe"]}}),
        json!({"text": "pay Zoe"}),
        json!({"text": "pay Sam", "values": {"contact": {"a": ["Sam"], "b": ["Sam"]}}}),
        json!({"text": "pay Zoe", "values": {"contacts": ["Zoe"]}}),
    ];
    let sandbox = project();
    let records = records(&sandbox, &requests, &["--log", "run.log"]);
    let contacts = Value::from_iter(records.iter().map(|it| it["intents"][0]["arguments"]["contact"].clone()));
    assert_eq!(contacts, json!(["Zoe Ruiz", "c-17", "Ada", null, null, null]));
    assert!(records[5].to_string().contains("did you mean `contact`"), "{}", records[5]);
    let log = sandbox.read("run.log");
    assert!(log.contains(r#""c-17":["mum","mother"]"#) && !log.contains("Bartholomew"), "{log}");
}

#[test]
fn a_label_gives_a_value_in_any_of_its_forms() {
    let table = r#"text,intent,slot:period,slot:sum,slot:when,slot:toppings
report on May 2020,report,2020-05-01/2020-05-31,,,
report on June 2020,report,"{""to"": ""2020-06-30"", ""from"": ""2020-06-01""}",,,
pay five euros,pay,,5 EUR,,
call on 3 May 2020,call,,,2020-05-03T00:00:00+02:00,
a pizza with ham and olives,pizza,,,,"[""ham"", ""olive""]"
"#;
    let sandbox =
        Sandbox::new(&[("intents.yaml", PROJECT), ("a.csv", table), ("b.csv", &table.replace("5 EUR", "5 USD"))]);
    assert_eq!(sandbox.run(&["regress", "a.csv"]).code, 0);
    assert_eq!(sandbox.run(&["regress", "b.csv"]).code, 1);
}
