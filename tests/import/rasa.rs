//! Rasa projects.

use serde_json::json;

use super::{TRAINS, found, missing, started_from};
use crate::sandbox::{Sandbox, answer, has};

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
fn a_rasa_folder_or_zip_gives_roles_and_skips_what_holds_no_intents() {
    let files = [
        ("bot/data/any/name.yml", TRAINS),
        ("bot/data/rules.yml", "rules:\n- rule: a\n  steps: [{intent: book_train}]"),
        ("bot/data/responses.yml", "responses: {utter_hi: [{text: Hi}]}"),
        ("bot/tests/test_nlu.yml", "nlu: [{intent: tested, examples: [a test]}]"),
        ("bot/package.json", "{ // a comment\n}"),
    ];
    for from in ["bot", "all.zip"] {
        let (sandbox, notes) = started_from(&files, from);
        has(
            &notes,
            &["1 intent with 4 examples, and 1 out of scope", "rules.yml", "responses.yml", "package.json", "tests"],
        );
        has(&sandbox.read("intents.yaml"), &["[return](ticket)", "a [single] (ticket) by rail"]);
        assert_eq!(
            found(&sandbox, "a train to Bath from York"),
            json!(["book_train", {"goal": "Bath", "origin": "York"}])
        );
    }
}

#[test]
fn rasa_test_files_are_labelled_phrases_with_their_slots() {
    let (sandbox, _) = started_from(&[("nlu.yml", TRAINS)], "nlu.yml");
    let marked = |role: &str| format!(r#"a train to [York]{{"entity": "station", "role": "{role}"}}"#);
    let stories =
        "stories:\n- story: a\n  steps:\n  - user: |\n      bake a pie\n    intent: out_of_scope/food\n  - action: x";
    sandbox.write("tests/test_stories.yml", stories);
    let write = |role| {
        sandbox.write("tests/nlu.yml", format!("nlu:\n- intent: book_train\n  examples: |\n    - {}\n", marked(role)))
    };
    write("goal");
    let report = sandbox.run(&["eval", "tests", "--json"]).exits(0).json();
    assert_eq!(
        (&report["phrases"], &report["accuracy"], &report["slots"][0]["f1"]),
        (&json!(2), &json!(1.0), &json!(1.0))
    );
    write("origin");
    sandbox.run(&["regress", "tests"]).exits(1).prints(&["nlu.yml:4", "the slot `origin` should be \"York\""]);
}

#[test]
fn a_rasa_regex_that_takes_an_entitys_values_is_its_slot() {
    let nlu = r"nlu:
- {intent: trace, examples: '- trace parcel [AB12](code) to [Ulm](town)'}
- {regex: code, examples: '- [A-Z]{2}\d+'}
- {regex: town, examples: '- \w+burg'}";
    let (sandbox, notes) = started_from(&[("nlu.yml", nlu)], "nlu.yml");
    has(&notes, &["entity's values (1): town"]);
    assert_eq!(found(&sandbox, "trace parcel XY907 to Ulm"), json!(["trace", {"code": "XY907", "town": "Ulm"}]));
}

#[test]
fn loose_yaml_is_read_as_rasa_reads_it_and_broken_yaml_stops_only_a_file_of_examples() {
    let loose = "responses:\n  utter_help:\n  - text: \"Our nlu guide is long,\n  so take your time.\"\n";
    let files = [
        ("data/nlu.yml", &*format!("{TRAINS}{loose}")),
        ("data/responses.yml", loose),
        ("data/stories.yml", "stories:\n- steps: [{intent: a}\n"),
    ];
    let (sandbox, notes) = started_from(&files, "data");
    has(&notes, &["1 intent with 4 examples", "responses in data/responses.yml", "YAML (1): data/stories.yml"]);
    has(&notes, &["config.yml"]);
    sandbox.write("data/more.yml", "nlu:\n- {intent: a\n");
    sandbox.run(&["import", "data"]).exits(2).tells(&["more.yml"]);
    sandbox.write("data/more.yml", "forms: {a\n");
    sandbox.run(&["import", "data"]).exits(2).tells(&["more.yml"]);
}

const BANK: &str = "nlu:
- intent: transfer
  examples: |
    - send $40 to [Ida](person)
    - wire [everything](amount-of-money) to [Leo](person)
    - I want to transfer money
- intent: spending
  examples: |
    - what did I spend yesterday
    - show my purchases
- intent: agree
  examples: |
    - yes
";
const PIPELINE: &str = "language: en
pipeline:
- name: DIETClassifier
- {name: DucklingEntityExtractor, dimensions: [amount-of-money, time, number, distance], locale: en_GB}
";
const FORM_STORIES: &str = "stories:
- steps: [{intent: spending}, {action: utter_spent}, {intent: agree}, {action: transfer_form}]
- steps: [{intent: agree}, {action: utter_good}]
";

#[test]
fn duckling_gives_types_and_a_form_gives_required_slots() {
    let shared = "intents: [transfer, spending, agree, restart]
responses:
  utter_ask_transfer_form_sum: [{text: 'How much?'}]
  utter_ask_payee: [{text: 'That makes {sum}. Who gets it?'}]
";
    let mappings = "
    sum: [{type: from_entity, entity: amount-of-money}, {type: from_entity, entity: number}]
    payee: [{type: from_entity, entity: person}]
    sure: [{type: from_intent, intent: agree, value: true}]
";
    let in_slots = mappings.replace(": [", ": {mappings: [").replace("]\n", "]}\n");
    let rasa_2 = format!("{shared}forms:\n  transfer_form:{mappings}");
    let rasa_3 = format!("{shared}forms: {{transfer_form: {{required_slots: [sum, payee, sure]}}}}\nslots:{in_slots}");
    let rule = "rules:\n- steps: [{or: [{intent: transfer}]}, {action: transfer_form}]\n";
    let story = "stories:\n- steps: [{intent: spending}, {intent: transfer}, {action: transfer_form}]\n";
    for (domain, start) in [(rasa_2, story), (rasa_3, rule)] {
        let files = [
            ("bot/config.yml", PIPELINE),
            ("bot/domain.yml", &domain),
            ("bot/data/nlu.yml", BANK),
            ("bot/data/start.yml", start),
            ("bot/data/stories.yml", FORM_STORIES),
        ];
        let (sandbox, notes) = started_from(&files, "bot");
        has(&notes, &["distance", "DIETClassifier", "transfer_form.sure", "everything (amount-of-money)", "restart"]);
        has(&sandbox.read("intents.yaml"), &["locale: en-GB"]);
        assert_eq!(
            found(&sandbox, "send $75 to Leo"),
            json!(["transfer", {"amount-of-money": "$75", "person": "Leo"}])
        );
        assert_eq!(
            found(&sandbox, "what did I spend on Monday")[1].as_object().unwrap().keys().next().unwrap(),
            "time"
        );
        assert_eq!(
            missing(&sandbox, "I want to transfer money"),
            json!([{"slot": "amount-of-money", "ask": "How much?"}, {"slot": "person", "ask": "Who gets it?"}])
        );
        assert!(!sandbox.detect("yes").to_string().contains("How much"));
    }
}

#[test]
fn a_prompt_is_read_past_a_no_break_space_or_else_noted() {
    let domain = "forms: {pay: {required_slots: [sum, payee]}}
rules: [{steps: [{intent: transfer}, {action: pay}]}]
responses:
  utter_ask_sum:\u{a0}
  - text:\u{a0}How much?
  utter_ask_payee:
  - image: payees.png
";
    let (sandbox, notes) = started_from(&[("bot/domain.yml", domain), ("bot/nlu.yml", BANK)], "bot");
    has(&sandbox.read("intents.yaml"), &["ask: How much?"]);
    has(&notes, &["prompts with no `text` (1): pay.payee"]);
}

#[test]
fn a_list_that_many_intents_share_is_written_once() {
    let intent = |number| format!("- intent: i{number}\n  examples: |\n    - task {number} for [name1](person)\n");
    let intents: String = (0..40).map(intent).collect();
    let names: String = (0..15_000).map(|number| format!("    - name{number}\n")).collect();
    let (sandbox, _) =
        started_from(&[("a.yml", &format!("nlu:\n{intents}- lookup: person\n  examples: |\n{names}"))], "a.yml");
    assert_eq!(sandbox.read("intents.yaml").matches("name14999").count(), 1);
    let record = sandbox.run(&["detect", "--json", "--only", "i39", "--choose", "task 39 for NAME14999"]).json();
    assert_eq!(record["intents"][0]["slots"], json!({"person": "name14999"}));
}

#[test]
fn rasa_json_counts_characters_and_keeps_synonyms_lookups_and_regexes() {
    let data = json!({"rasa_nlu_data": {
            "common_examples": [
                {"text": "😀 a thai meal in 10115", "intent": "eat", "entities": [
                    {"start": 4, "end": 8, "entity": "food", "value": "Thai", "group": "1"},
                    {"start": 17.0, "end": "22", "entity": "zip", "role": "near"},
                ]},
                {"text": "find a meal", "intent": "eat", "entities": [{"start": 7, "end": 99, "entity": "food"}]},
                {"text": "sing", "intent": "out_of_scope", "entities": null},
                {"text": "no label"},
    {"text": "a meal", "intent": "Eat", "entities": [{"start": null, "end": 6, "entity": "food"}]},
            ],
            "entity_synonyms": [{"value": "Thai", "synonyms": ["siamese"]}],
            "lookup_tables": [{"name": "food", "elements": ["greek"]}, {"name": "town", "elements": "towns.txt"}],
            "regex_features": [{"name": "zip", "pattern": "[0-9]{5}"}],
        }});
    let (sandbox, notes) = started_from(&[("nlu.json", &data.to_string())], "nlu.json");
    has(
        &notes,
        &[
            "2 intents with 3 examples, and 1 out",
            "eat and Eat",
            "no label",
            "another file (1): town",
            "fit their text (2)",
            "groups",
        ],
    );
    has(&sandbox.read("intents.yaml"), &["😀 a [thai](food) meal in 10115", "greek"]);
    assert_eq!(found(&sandbox, "find a siamese meal in 80331"), json!(["eat", {"food": "Thai", "near": "80331"}]));
}

#[test]
fn a_name_is_the_same_however_its_accent_is_written() {
    let intent = |name: &str, drink: &str| format!("- intent: {name}\n  examples: |\n    - one [{drink}]({name})\n");
    let nlu = format!("nlu:\n{}{}", intent("café", "mocha"), intent("cafe\u{301}", "latte"));
    let run = Sandbox::new(&[("nlu.yml", &nlu)]).run(&["import", "nlu.yml"]).exits(0);
    run.tells(&["1 intent with 2 examples"]).prints(&["[mocha](café)", "[latte](café)"]);
}
