//! `expand`, against mocks.

use serde_json::json;

use crate::llm::{prompt, replying, saying, scripted};
use crate::mock_server::Server;
use crate::sandbox::{SHOP, Sandbox, answer, has};

const SPARSE: &str = "  gift_card:\n    description: Buy a gift card\n";

fn project(server: &Server, more: &str) -> Sandbox {
    let intents = format!("{SHOP}{more}settings: {{llm: {{url: '{}/v1', model: m}}}}\n", server.url);
    let sandbox = Sandbox::new(&[("intents.yaml", &intents)]);
    let cache = sandbox.path("cache");
    sandbox.env("INTENTLY_CACHE_DIR", cache)
}

fn writing(examples: &[&str]) -> Server {
    saying(&json!({"examples": examples}).to_string())
}

#[test]
fn only_new_requests_for_the_intent_are_added_and_only_with_write() {
    let server = writing(&[
        "I need a gift voucher for my niece",
        "Please, buy a gift card!",
        "i need a gift voucher for my niece.",
        "where is my parcel now",
        "don't buy a gift card",
        "gift card\nout_of_scope: [x]",
        "gift card: {a: [b](c)} # &d",
    ]);
    let sandbox = project(&server, SPARSE);
    sandbox.write("logs/day.csv", "text,intent\nI need a gift voucher for my niece,none\n");
    let before = sandbox.read("intents.yaml");
    let reasons = ["+ I need a gift voucher", "it is a copy", "scores as track", "does not ask", "not one short line"];
    sandbox.run(&["expand"]).exits(0).prints(&reasons).prints(&["Checked 1"]).tells(&["--write adds 2 examples"]);
    assert_eq!(sandbox.read("intents.yaml"), before);

    sandbox.run(&["expand", "--write"]).exits(0);
    let after = sandbox.read("intents.yaml");
    has(&after, &["- I need a gift voucher for my niece  # model-written\n", "examples:   # in transit"]);
    assert_eq!(after.lines().count(), before.lines().count() + 3);
    let record = sandbox.detect("gift card: {a: [b](c)} # &d");
    assert_eq!((answer(&record).as_str(), &record["intents"][0]["stage"]), ("gift_card", &json!("exact")));
    // What is written is what was shown.
    let [asked] = &server.asked()[..] else { panic!("{:?}", server.asked()) };
    let prompt = prompt(&serde_json::from_str(&asked.body).unwrap());
    assert_eq!(
        (&prompt["intent"]["name"], prompt["other_intents"].as_array().unwrap().len()),
        (&json!("gift_card"), 3)
    );
}

#[test]
fn a_list_in_brackets_says_how_many_of_its_items_are_model_written() {
    let sandbox = project(&writing(&["how late is the shop open on fridays"]), "");
    let report = sandbox.run(&["expand", "hours", "--write", "--json"]).exits(0).json();
    assert_eq!(report["intents"][0]["examples"], json!(["how late is the shop open on fridays"]));
    has(&sandbox.read("intents.yaml"), &["on fridays]  # the last 1 of hours.examples are model-written\n"]);
}

#[test]
fn a_dangerous_intent_must_be_named_and_gets_only_direct_requests() {
    let server = writing(&["close my account for good", "what happens if I close my account?", "I closed my account"]);
    let sandbox = project(&server, "  close:\n    dangerous: true\n    examples: [close my account]\n");
    sandbox.run(&["expand", "--write"]).exits(0).tells(&["only if you name it: close"]);
    assert!(server.asked().is_empty());
    let report = sandbox.run(&["expand", "close", "--json"]).exits(0).json();
    assert_eq!(report["intents"][0]["examples"], json!(["close my account for good"]));
}

#[test]
fn a_failure_names_its_cause_and_loses_nothing() {
    Sandbox::shop().run(&["expand"]).exits(2).tells(&["has no LLM"]);
    let cases = [
        (replying(500, json!({"error": "out of memory"})), "out of memory"),
        (saying("examples:\n- buy a voucher"), "JSON"),
        (saying(r#"{"examples": "buy a voucher"}"#), "JSON"),
    ];
    for (server, cause) in cases {
        let sandbox = project(&server, SPARSE);
        let before = sandbox.read("intents.yaml");
        sandbox.run(&["expand", "--write"]).exits(2).tells(&["gift_card", cause]);
        sandbox.run(&["expand", "gift_crad"]).exits(2).tells(&["gift_card"]);
        assert_eq!(sandbox.read("intents.yaml"), before);
    }
    let content = json!({"examples": ["I need a gift voucher"]}).to_string();
    let server = scripted(move |_, body| match prompt(&body)["intent"]["name"] == "gift_card" {
        true => (200, "", json!({"choices": [{"message": {"content": content}}]})),
        false => (500, "", json!({})),
    });
    let sandbox = project(&server, SPARSE);
    sandbox.run(&["expand", "hours", "gift_card", "--write"]).exits(2).tells(&["nothing for hours", "added 1 example"]);
}
