//! The shortlist for an LLM.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const TOOLS: &str = "\
intents:
  get_weather: {description: Get the weather forecast for a city}
  get_climate: {description: Get a city's mean temperature and rainfall by month}
  get_pollen: {description: Get the pollen forecast for a city}
  send_email: {description: Send an email to a contact}
  translate: {description: Translate a text into another language, keywords: [translate]}
  play_music: {description: Play a song or an album}
";

fn shortlists(requests: &[Value]) -> Vec<Value> {
    let lines: String = requests.iter().map(|request| format!("{request}\n")).collect();
    let run = Sandbox::new(&[("intents.yaml", TOOLS)]).pipe(&["detect", "--input", "jsonl"], lines).exits(0);
    run.records().iter().map(|record| record["shortlist"].clone()).collect()
}

#[test]
fn it_covers_every_clause_and_leaves_out_what_is_not_allowed() {
    let cases = [
        (
            json!({"text": "what's the weather forecast in Oslo? Then put on some jazz", "shortlist": 2}),
            2,
            "play_music",
            "",
        ),
        (json!({"text": "translate", "shortlist": 3}), 3, "translate", ""),
        (json!({"text": "will it rain? Don't send an email", "shortlist": 9}), 5, "get_weather", "send_email"),
        (json!({"text": "will it rain", "shortlist": 2, "except": ["get_weather"]}), 2, "get_climate", "get_weather"),
    ];
    let found = shortlists(&cases.each_ref().map(|case| case.0.clone()));
    for ((request, size, has, lacks), found) in cases.iter().zip(found) {
        let names = found.as_array().unwrap();
        assert!(
            names.len() == *size && names.contains(&json!(has)) && !names.contains(&json!(lacks)),
            "{request}: {found}"
        );
    }
}

#[test]
fn it_is_there_only_if_it_is_asked_for() {
    let requests = [
        json!({"text": "play a song"}),
        json!({"text": "", "shortlist": 3}),
        json!({"text": "play a song", "shortlist": 0}),
    ];
    assert_eq!(shortlists(&requests), [Value::Null, json!([]), json!([])]);
    let sandbox = Sandbox::new(&[("intents.yaml", TOOLS)]);
    sandbox.run(&["detect", "--shortlist", "2", "play a song"]).exits(0).prints(&["\tplay a song\tplay_music,"]);
}
