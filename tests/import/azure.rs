//! LUIS and CLU.

use serde_json::json;

use super::{found, started_from, started_from_json};
use crate::sandbox::{Sandbox, has};

#[test]
fn a_luis_app_keeps_its_roles_lists_and_prebuilt_entities() {
    let label = |role: &str, start: usize, end: usize| json!({"entity": "City", "role": role, "startPos": start, "endPos": end});
    let app = json!({
            "luis_schema_version": "7.0.0",
            "intents": [{"name": "Fly"}, {"name": "None"}, {"name": "Utilities.Help"}, {"name": "Idle"}],
            "closedLists": [{"name": "City", "subLists": [
                {"canonicalForm": "Paris"}, {"canonicalForm": "Rome"}, {"canonicalForm": "New York", "list": ["nyc"]}]}],
            "composites": [{"name": "Via", "children": ["City"]}],
    "prebuiltEntities": [{"name": "number"}],
            "regex_entities": [{"name": "Any", "regexPattern": "[a-z]{3}"}],
            "patterns": [{"pattern": "fly to {City}", "intent": "Fly"}],
            "utterances": [
                {"text": "😀 fly from paris to rome", "intent": "Fly", "entities": [label("from", 12, 16), label("to", 21, 24)]},
                {"text": "2 seats to paris from nyc", "intent": "Fly",
                 "entities": [{"entity": "Trip", "startPos": 8, "endPos": 24, "children": [label("to", 11, 15), label("from", 22, 24)]}]},
                {"text": "fly via nyc", "intent": "Fly", "entities": [{"entity": "Via", "startPos": 8, "endPos": 10}]},
    {"text": "bark", "intent": "None", "entities": []},
            ],
        });
    let (sandbox, notes) = started_from(&[("app.json", &app.to_string())], "app.json");
    has(&notes, &["2 intents with 3 examples, and 1 out of scope", "Idle", "patterns (1)", "ordinary words (1): Any"]);
    has(&sandbox.read("intents.yaml"), &["😀 fly from [paris](from) to [rome](to)", "preset: help"]);
    let slots = json!({"number": "3", "to": "New York", "from": "Rome"});
    assert_eq!(found(&sandbox, "3 seats to nyc from rome"), json!(["Fly", slots]));
    assert_eq!(found(&sandbox, "fly via rome"), json!(["Fly", {"Via": "Rome"}]));
}

#[test]
fn a_long_list_may_be_labelled_often() {
    let cities = Vec::from_iter((0..1000).map(|number| json!({"canonicalForm": format!("town{number}"), "list": []})));
    let label = json!([{"entity": "city", "startPos": 0, "endPos": 4}]);
    let utterances =
        (0..600).map(|number| json!({"text": format!("town1 {number}"), "intent": "go", "entities": label}));
    let app = json!({
        "intents": [{"name": "go"}],
        "closedLists": [{"name": "city", "subLists": cities}],
        "utterances": Vec::from_iter(utterances),
    });
    Sandbox::new(&[("a.json", &app.to_string())]).run(&["import", "a.json"]).exits(0).prints(&["town999"]);
}

#[test]
fn a_clu_project_keeps_its_components_and_leaves_out_its_test_set() {
    let said = |text: &str, labels| json!({"text": text, "intent": "Dock", "language": "en-us", "entities": labels});
    let port = |offset: usize, length: usize| json!({"category": "Port", "offset": offset, "length": length});
    let synonyms = json!([{"language": "en-us", "values": ["the Hook"]}, {"language": "nl", "values": ["de Hoek"]}]);
    let project = json!({
        "stringIndexType": "Utf16CodeUnit",
        "metadata": {"projectKind": "Conversation", "language": "en-us", "settings": {"confidenceThreshold": 0.4}},
        "assets": {
            "intents": [{"category": "Dock"}, {"category": "None"}, {"category": "Idle"}],
            "entities": [
                {"category": "Port", "prebuilts": null, "list": {"sublists": [{"listKey": "Hoek", "synonyms": synonyms}]}},
                {"category": "When", "prebuilts": [{"category": "DateTime"}]},
                {"category": "Ship", "regex": {"expressions": [{"language": "en-us", "regexPattern": "IMO\\d+"}]}},
                {"category": "Age", "prebuilts": [{"category": "Quantity.Age"}]},
                {"category": "Fee", "prebuilts": [{"category": "Quantity.Currency"}]},
            ],
            "utterances": [
                said("🚢 dock at Kiel tomorrow", json!([port(11, 4)])),
                said("dock IMO77 at Hoek", json!([port(14, 4)])),
                {"text": "aanmeren", "intent": "Dock", "language": "nl"},
                {"text": "moor it", "intent": "Dock", "dataset": "Test"},
                {"text": "bark", "intent": "None"},
            ],
        },
    });
    let (sandbox, notes) = started_from_json(&[("project.json", project.clone())]);
    has(&notes, &["1 intent with 2 examples, and 1 out", "Idle", "(1): nl", "test set (1)", "Quantity.Age"]);
    has(&notes, &["thresholds", "no intent uses (1): Fee"]);
    assert!(!sandbox.read("intents.yaml").contains("de Hoek"));
    let slots = json!({"Ship": "IMO9", "Port": "Hoek", "When": "tomorrow at 9 am"});
    assert_eq!(found(&sandbox, "dock IMO9 at the Hook tomorrow at 9 am"), json!(["Dock", slots]));
    sandbox.write("list.json", project["assets"]["utterances"].to_string());
    sandbox.run(&["import", "list.json"]).prints(&["🚢 dock at [Kiel](Port) tomorrow"]);
}
