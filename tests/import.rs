//! `import`, `init` and `completions`.

use serde_json::json;

use crate::sandbox::{Sandbox, answer};

const RASA: &str = r#"version: "3.1"
nlu:
- intent: pay
  examples: |
    - pay my [visa](card) bill # today
    - pay "the" [plastic](card:visa) off
    - pay [it](<<)
    - pay [amex]{"entity": "card", "value": "american express"}
- intent: faq/fees
  examples:
  - text: |
      fees for [visa][{"entity": "card"}]
- intent: pay
  examples: |
    - yes
    - yes
- intent: pay+faq
  examples: |
    - both
- intent: out_of_scope
  examples: |
    - sing
- synonym: visa
  examples: |
    - blue card
- lookup: card
  examples: |
    - maestro
- regex: zip
  examples: |
    - \d{5}
"#;

#[test]
fn rasa_keeps_its_text_and_its_entities_and_says_what_it_left_out() {
    let sandbox = Sandbox::new(&[("nlu.yml", RASA)]);
    sandbox.run(&["init", "--from", "nlu.yml"]).exits(0).tells(&[
        "2 intents with 6 examples",
        "[it](<<)",
        "pay+faq",
        "zip",
        "exact repeats (1)",
    ]);
    let cases = [
        ("pay my visa bill # today", "pay", json!("visa")),
        ("pay \"the\" plastic off", "pay", json!("visa")),
        ("pay amex", "pay", json!("american express")),
        ("pay my blue card bill", "pay", json!("visa")),
        ("pay my maestro bill", "pay", json!("maestro")),
        ("fees for visa", "faq/fees", json!("visa")),
        ("sing", "none", json!(null)),
    ];
    for (text, intent, card) in cases {
        let record = sandbox.detect(text);
        assert_eq!((answer(&record).as_str(), &record["intents"][0]["slots"]["card"]), (intent, &card), "{text}");
    }
}

#[test]
fn router_files_and_labelled_files_join_into_one() {
    let sandbox = Sandbox::new(&[
        (
            "a.json",
            r#"{"routes": [{"name": "hi", "utterances": ["\ud83d\udc4b"], "description": "Greets", "score_threshold": 0.8}]}"#,
        ),
        ("b.yaml", "router_type: semantic\nroutes:\n- {name: hi, utterances: [007], description: null}"),
        ("c.tsv", "Utterance\tCategory\nhey\thi\nyo\t HＩ\nhiya\thi\nmeh\toos\n"),
        ("d.jsonl", r#"{"text": "bye", "label": "bye"}"#),
    ]);
    let run = sandbox.run(&["import", "a.json", "b.yaml", "c.tsv", "d.jsonl"]).exits(0).tells(&["left out thresholds"]);
    let hi = "  hi:\n    description: Greets\n    examples:\n    - 👋\n    - '007'\n    - hey\n    - yo\n    - hiya\n";
    assert_eq!(run.out, format!("version: 2\nintents:\n{hi}  bye:\n    examples:\n    - bye\nout_of_scope:\n- meh\n"));
}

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
