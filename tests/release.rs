//! What each release wrote must keep opening, whole. Never edit the files in `tests/releases`.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::sandbox::{ROOT, Sandbox, answer, records};

const NOW: &str = "2027-03-01T09:00:00Z";
const LOGS: [&str; 2] = ["logs/known_good.log", "logs/session.log"];

/// A phrase for each intent, rule and slot of a release, with its answer and the slots of its best match.
type Probes = &'static [(&'static str, &'static str, &'static [(&'static str, &'static str)])];

const PROBES_0_1: Probes = &[
    ("order a big taxi to the harbour", "taxi", &[("place", "harbour"), ("size", "large")]),
    ("I drive a taxi", "none", &[]),
    ("will it rain on Friday", "weather", &[]),
    ("tell me a joke", "none", &[]),
    ("hlep", "help", &[]),
    ("no help", "none", &[]),
    ("why close account", "account/close", &[]),
    ("wipe that account", "account/close", &[]),
    ("pretend to close account", "none", &[]),
    ("account balances", "account/balance", &[]),
    ("print the tickets", "print_ticket", &[]),
    ("nie print the tickets", "none", &[]),
    ("ahoy", "greet", &[]),
];

const PROBES_0_2: Probes = &[
    (
        "ship a small parcel from Bari to Graz on Friday",
        "ship",
        &[("day", "Friday"), ("destination", "Graz"), ("origin", "Bari"), ("size", "small")],
    ),
    ("ship a parcel [fragile] to Porto", "ship", &[("destination", "Porto")]),
    ("insure my extra-large goods for $70", "insure", &[("size", "large"), ("sum", "$70")]),
    ("list the invoices since Monday", "history", &[("since", "Monday")]),
    ("track XY9876", "track", &[("code", "XY9876")]),
    ("track racing", "none", &[]),
    ("yep", "agree", &[]),
    ("nope", "refuse", &[]),
    ("what is the weather like", "none", &[]),
    ("close my account", "account/close", &[]),
];

const PROBES_0_3: Probes = &[
    (
        "book a crossing from Pico to Horta with a dog",
        "book",
        &[("extras", "dog"), ("from_port", "Madalena"), ("to_port", "Horta")],
    ),
    ("show the timetable for 3 to 5 May", "timetable", &[("days", "3 to 5 May")]),
    ("list the sailings between 2 and 4pm", "timetable", &[("hours", "between 2 and 4pm")]),
    (
        "ship 80 kg of chilled cargo every Friday",
        "freight",
        &[("chilled", "true"), ("repeat", "every Friday"), ("weight", "80 kg")],
    ),
    ("rename the vessel to \"Sea Star\"", "rename_vessel", &[("new_name", "Sea Star")]),
    ("cancel my blasted ticket 9001", "cancel_ticket", &[("ticket", "9001")]),
    ("man overboard", "deck/alarm", &[]),
];

const RELEASES: [(&str, Probes); 3] = [("0.1.0", PROBES_0_1), ("0.2.0", PROBES_0_2), ("0.3.0", PROBES_0_3)];

fn copy_of(release: &str) -> Sandbox {
    let sandbox = Sandbox::new(&[]);
    sandbox.shell(&format!("cp -R '{ROOT}/tests/releases/{release}/.' .")).exits(0);
    sandbox
}

fn yaml(sandbox: &Sandbox, file: &str) -> Value {
    serde_yaml::from_str(&sandbox.read(file)).unwrap()
}

/// Checks every intent, example, rule, slot and label, and gives the records of the probes.
fn open_whole(sandbox: &Sandbox, probes: Probes) -> Vec<Value> {
    sandbox.run(&["check"]).exits(0);
    sandbox.run(&["tune"]).exits(0);
    for (name, intent) in yaml(sandbox, "intents.yaml")["intents"].as_object().unwrap() {
        let examples = intent["examples"].as_array().into_iter().flatten().map(|it| it.as_str().unwrap());
        let unmarked: String = examples.filter(|it| !it.contains('[')).map(|it| format!("{it}\n")).collect();
        for record in sandbox.pipe(&["detect", "--json"], unmarked).exits(0).records() {
            assert_eq!((&answer(&record), &record["intents"][0]["stage"]), (name, &json!("exact")));
        }
    }
    if sandbox.path("labels.csv").exists() {
        assert_eq!(sandbox.run(&["regress", "labels.csv", "--json"]).exits(0).json()["passed"], 3);
    }
    LOGS.iter().for_each(|log| keeps_its_labels(sandbox, log));

    let phrases: String = probes.iter().map(|(text, ..)| format!("{text}\n")).collect();
    let found = sandbox.pipe(&["detect", "--json", "--now", NOW], phrases).exits(0).records();
    for (record, (text, expected, slots)) in found.iter().zip(probes) {
        let filled: BTreeMap<String, String> =
            serde_json::from_value(record["intents"][0]["slots"].clone()).unwrap_or_default();
        let filled = Vec::from_iter(filled.iter().map(|(slot, value)| (slot.as_str(), value.as_str())));
        assert_eq!((answer(record).as_str(), &filled[..]), (*expected, *slots), "{text}");
    }
    found
}

fn keeps_its_labels(sandbox: &Sandbox, log: &str) {
    let mut labels = BTreeMap::new();
    for line in records(&sandbox.read(log)) {
        let label: &mut Value = labels.entry(line["text"].to_string()).or_default();
        if !line["expected"].is_null() {
            *label = line["expected"].clone();
        }
    }
    let report = sandbox.run(&["regress", "--json", log]).exits(0).json();
    let phrases = report["phrases"].as_array().unwrap();
    assert_eq!(phrases.len(), labels.len());
    for phrase in phrases {
        let label = &labels[&phrase["text"].to_string()];
        assert!(label.is_null() || *label == phrase["expected"], "{phrase}");
    }
}

/// All that a file says, but for the keys that a migration converts.
fn without_converted(mut value: Value) -> Value {
    const CONVERTED: [&str; 7] =
        ["version", "scoring", "threshold", "thresholds", "global_minimum", "ambiguity_margin", "account/close"];
    if let Value::Object(map) = &mut value {
        map.retain(|key, _| !CONVERTED.contains(&key.as_str()));
        map.values_mut().for_each(|inner| *inner = without_converted(inner.take()));
    }
    value
}

/// The user's own. Those that `tune` wrote go with the number that they explain.
fn comments(text: &str) -> Vec<String> {
    let all = text.lines().filter_map(|line| Some(line.split_once("# ")?.1.to_owned()));
    all.filter(|comment| !comment.starts_with("tuned: ")).collect()
}

#[test]
fn every_release_opens_whole_before_and_after_an_upgrade() {
    assert_eq!(std::fs::read_dir(format!("{ROOT}/tests/releases")).unwrap().count(), RELEASES.len());
    for (release, probes) in RELEASES {
        let sandbox = copy_of(release);
        let content = || {
            ["intents.yaml", "rules.yaml"]
                .map(|file| (without_converted(yaml(&sandbox, file)), comments(&sandbox.read(file))))
        };
        let state = || (open_whole(&sandbox, probes), content(), LOGS.map(|log| sandbox.read(log)));
        let before = state();
        sandbox.run(&["upgrade", "--write"]).exits(0);
        assert_eq!(state(), before, "{release}");
        assert_eq!(yaml(&sandbox, "intents.yaml")["version"], 2);
    }
}

#[test]
fn a_conversation_that_a_release_kept_is_still_guarded_and_its_state_goes_on() {
    let sandbox = copy_of("0.3.0");
    let kept = records(&sandbox.read(LOGS[0]));
    let confirming = kept.iter().find(|line| line["text"] == "no, 5512").unwrap();
    let request = json!({"text": "aye aye", "state": confirming["turn"]["state"]});
    let turn = &sandbox.pipe(&["detect", "--input", "jsonl"], format!("{request}\n")).exits(0).records()[0]["turn"];
    assert_eq!(turn["say"], "Ticket 5512 is cancelled.");

    sandbox.write("intents.yaml", sandbox.read("intents.yaml").replace(", required: true}}", "}}"));
    sandbox.run(&["regress"]).exits(1);
}
