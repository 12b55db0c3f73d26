//! `import`, `init` and `completions`.

mod amazon;
mod azure;
mod dialogflow;
mod labelled;
mod rasa;
mod router;
mod tools;

use serde_json::{Value, json};

use crate::sandbox::{Sandbox, answer, zipped};

#[test]
fn nothing_is_overwritten_without_force() {
    let sandbox = Sandbox::shop();
    sandbox.run(&["init", "--empty"]).exits(2).tells(&["--force"]);
    sandbox.run(&["import", "labelled.csv", "-o", "intents.yaml"]).exits(2);
    assert_eq!(sandbox.read("intents.yaml"), crate::sandbox::SHOP);
    sandbox.run(&["init", "--empty", "--force"]).exits(0);
    sandbox.pipe(&["repl"], "hello\n:add greet\nHello!\n").prints(&["0 intents", "new intent greet", "1 matched"]);
}

#[test]
fn completions_know_the_flags() {
    Sandbox::new(&[]).run(&["completions", "bash"]).exits(0).prints(&["--max-false-positives"]);
}

/// A project started from these files, and what the import said.
#[track_caller]
fn started_from(files: &[(&str, &str)], from: &str) -> (Sandbox, String) {
    let sandbox = Sandbox::new(files);
    sandbox.write("all.zip", zipped(files));
    let notes = sandbox.run(&["init", "--from", from]).exits(0).err;
    sandbox.run(&["check"]).exits(0);
    (sandbox, notes)
}

/// The intent and its slots.
fn found(sandbox: &Sandbox, text: &str) -> Value {
    let record = sandbox.run(&["detect", "--json", "--now", "2030-05-01T09:00:00Z", text]).exits(0).json();
    json!([answer(&record), record["intents"][0]["slots"]])
}

const TRAINS: &str = r#"nlu:
- intent: book_train
  examples: >
    - a train from [Leeds]{"entity": "station", "role": "origin"} to [York]{"entity": "station", "role": "goal"}
    - ride to [Leeds]{"entity": "station", "role": "goal"} from [Bath]{"entity": "station", "role": "origin"}
    - a [return]("ticket") to [Bath]{"entity": "station", "role": "goal"} by train
    - a [single] (ticket) by rail
- intent: out_of_scope/food
  examples: |
    - cook me dinner
"#;

#[test]
fn a_file_of_no_known_kind_gets_one_error_that_lists_the_known_ones() {
    let sandbox =
        Sandbox::new(&[("a.json", "{\n\"name\": \"x\"\n}"), ("a.yml", "a: 1"), ("a.txt", "hi"), ("a.png", "\0\0\0")]);
    for name in ["a.json", "a.yml", "a.txt", "a.png"] {
        let run = sandbox.run(&["import", name]).exits(2).tells(&[name, "Rasa", "semantic-router", ".xlsx"]);
        assert_eq!(run.err.matches("error").count(), 1);
    }
}

#[test]
fn a_large_file_in_a_folder_is_named_and_passed_over() {
    let sandbox = Sandbox::new(&[("bot/nlu.yml", TRAINS)]);
    std::fs::File::create(sandbox.path("bot/server.log")).unwrap().set_len(1 << 30).unwrap();
    sandbox.run(&["import", "bot"]).exits(0).prints(&["book_train"]).tells(&["not looked at (1)", "server.log"]);
}

/// A project started from a zip of these files.
#[track_caller]
fn started_from_json(files: &[(&str, Value)]) -> (Sandbox, String) {
    let texts = Vec::from_iter(files.iter().map(|(name, tree)| (*name, format!("{tree:#}"))));
    started_from(&Vec::from_iter(texts.iter().map(|(name, text)| (*name, text.as_str()))), "all.zip")
}

/// The required slots that the phrase leaves open.
fn missing(sandbox: &Sandbox, text: &str) -> Value {
    sandbox.detect(text)["intents"][0]["missing"].clone()
}

#[test]
fn a_value_of_the_wrong_type_is_an_error_with_its_line() {
    let app = "{\n\"intents\": [],\n\"composites\": null,\n\"utterances\": [\n{\"text\": [1], \"intent\": \"a\"}\n]\n}";
    Sandbox::new(&[("a.json", app)]).run(&["import", "a.json"]).exits(2).tells(&["a.json:5", "expected a string"]);
}

#[cfg(unix)]
#[test]
fn a_dead_link_in_a_folder_is_an_error() {
    let sandbox = Sandbox::new(&[("bot/nlu.yml", TRAINS)]);
    std::os::unix::fs::symlink("gone.yml", sandbox.path("bot/more.yml")).unwrap();
    sandbox.run(&["import", "bot"]).exits(2).tells(&["more.yml"]);
}

#[test]
fn a_sound_source_gives_a_project_with_no_warning() {
    let tools = json!([{"name": "wipe", "description": "Erase the disk", "annotations": {"destructiveHint": true}}]);
    let samples =
        ["book a table", "reserve a table", "get me a table", "I need a table", "find us a table", "hold a table"];
    let mut samples = Vec::from_iter(samples.iter().flat_map(|it| [it.to_string(), format!("{it} for dinner")]));
    samples.push("book a table in {city}".to_owned());
    let skill = json!({"languageModel": {"intents": [
        {"name": "book", "samples": samples, "slots": [{"name": "city", "type": "AMAZON.City"}]},
    ]}});
    let weather = ["will it rain", "is it sunny", "how cold is it", "the weather forecast"];
    let mut phrases = Vec::from_iter(weather.map(|text| json!({"data": [{"text": text}]})));
    phrases.push(json!({"data": [{"text": "will it snow "}, {"text": "today", "alias": "day"}]}));
    let response = json!({"parameters": [
        {"name": "day", "dataType": "@sys.date"},
        {"name": "homeTown", "dataType": "@sys.any", "required": true},
    ]});
    let intent = json!({"name": "weather", "responses": [response], "userSays": phrases});
    let fallback =
        json!({"name": "again", "responses": [], "fallbackIntent": true, "contexts": ["c"], "userSays": [phrases[0]]});
    let (sandbox, _) =
        started_from_json(&[("a.json", tools), ("b.json", skill), ("c.json", intent), ("d.json", fallback)]);
    sandbox.run(&["check", "--strict"]).exits(0);
    assert_eq!(missing(&sandbox, "is it sunny"), json!([{"slot": "homeTown", "ask": "What is the home town?"}]));
    assert_eq!(found(&sandbox, "will it rain tomorrow"), json!(["weather", {"day": "tomorrow"}]));
}
