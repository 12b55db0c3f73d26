//! Rasa's `/model/parse`.

use serde_json::{Value, json};

use super::Served;
use crate::sandbox::{SHOP, Sandbox};

const PAY: &str = "  pay: {keywords: [pay], slots: {sum: {type: money}, payee: {values: {mum: [mother]}}}}\n";

fn served(sandbox: &Sandbox) -> Served {
    sandbox.write("intents.yaml", format!("{SHOP}{PAY}"));
    Served::start(sandbox, &[])
}

fn parse(served: &Served, text: &str) -> Value {
    // Rasa's own client sends these three keys.
    served.post("/model/parse", json!({"text": text, "message_id": "b2831e73", "token": null})).is(200).json()
}

fn ranking(result: &Value) -> Vec<&str> {
    let intents = result["intent_ranking"].as_array().unwrap();
    assert!(intents.is_sorted_by_key(|intent| -intent["confidence"].as_f64().unwrap()), "{result}");
    assert_eq!(intents[0], result["intent"]);
    intents.iter().map(|intent| intent["name"].as_str().unwrap()).collect()
}

#[test]
fn a_match_has_its_entities_and_anything_else_is_the_fallback() {
    let sandbox = Sandbox::new(&[]);
    let served = served(&sandbox);
    let result = parse(&served, "🙂 pay mother $20");
    assert_eq!((&result["text"], ranking(&result)[0]), (&json!("🙂 pay mother $20"), "pay"));
    let unit = json!({"type": "value", "value": 20, "unit": "USD"});
    let entities = json!([
        {"entity": "payee", "start": 6, "end": 12, "value": "mum", "extractor": "intently"},
        {"entity": "sum", "start": 13, "end": 16, "value": 20, "additional_info": unit, "extractor": "intently"},
    ]);
    assert_eq!(result["entities"], entities);

    let result = parse(&served, "has the parcel been shipped yet");
    assert!(matches!(ranking(&result)[..], ["track", _, ..]), "{result}");
    for text in ["who wrote Hamlet", "", "don't refund me"] {
        let result = parse(&served, text);
        assert_eq!((ranking(&result)[0], &result["entities"]), ("nlu_fallback", &json!([])), "{text}");
    }
    assert!(!ranking(&parse(&served, "don't refund me")).contains(&"refund"));
}

#[test]
fn a_button_names_its_intent_and_a_path_does_not() {
    let sandbox = Sandbox::new(&[]);
    let served = served(&sandbox);
    assert_eq!(parse(&served, "/restart")["intent"], json!({"name": "restart", "confidence": 1.0}));
    let result = parse(&served, r#"/pay{"payee": ["Bo", "Al"]}"#);
    let values = Vec::from_iter(result["entities"].as_array().unwrap().iter().map(|entity| &entity["value"]));
    assert_eq!((ranking(&result), values), (vec!["pay"], vec![&json!("Bo"), &json!("Al")]));
    assert_eq!(ranking(&parse(&served, "/usr/bin"))[0], "nlu_fallback");
}

#[test]
fn a_failure_has_rasas_form() {
    let sandbox = Sandbox::new(&[]).env("INTENTLY_TOKEN", "t");
    let served = served(&sandbox);
    let too_long = json!({"text": "a".repeat(70_000)}).to_string();
    let cases = [
        ("", r#"{"text": "hi"}"#, 401, "NotAuthenticated"),
        ("?token=t", r#"{"q": "hi"}"#, 400, "BadRequest"),
        ("?token=t", &too_long, 400, "BadRequest"),
        ("?emulation_mode=LUIS&token=t", r#"{"text": "hi"}"#, 400, "BadRequest"),
    ];
    for (query, body, status, reason) in cases {
        let error = served.post(&format!("/model/parse{query}"), body).is(status).json();
        assert_eq!(
            [&error["status"], &error["reason"], &error["code"]],
            [&json!("failure"), &json!(reason), &json!(status)]
        );
    }
}
