//! `discover`.

use serde_json::{Value, json};

use crate::sandbox::{SHOP, Sandbox};

const PASSWORD: [&str; 7] = [
    "I forgot my password",
    "how do I reset my password",
    "reset my password please",
    "my password does not work",
    "I need a new password",
    "can you reset the password for my account",
    "help me change my password",
];
const VOUCHER: [&str; 3] = ["do you sell gift vouchers", "I want to buy a gift voucher", "how much is a gift voucher"];

fn day() -> Sandbox {
    let others = ["where is my parcel now", "I would like a refund please", "who painted the Mona Lisa", VOUCHER[0]];
    let lines = [&others[..], &VOUCHER, &PASSWORD].concat().join("\n");
    Sandbox::new(&[("intents.yaml", SHOP), ("day.txt", &lines)])
}

fn sorted(phrases: &Value) -> Vec<&str> {
    let mut texts: Vec<&str> = phrases.as_array().unwrap().iter().map(|text| text.as_str().unwrap()).collect();
    texts.sort_unstable();
    texts
}

#[test]
fn missing_intents_come_as_named_groups_and_a_repeat_counts_but_is_shown_once() {
    let sandbox = day();
    let report = sandbox.run(&["discover", "day.txt", "--json"]).exits(0).json();
    let [password, voucher] = &report["groups"].as_array().unwrap()[..] else { panic!("{report}") };
    assert_eq!((&password["name"], sorted(&password["phrases"])), (&json!("reset_password"), sorted(&json!(PASSWORD))));
    assert_eq!((&voucher["size"], sorted(&voucher["phrases"])), (&json!(4), sorted(&json!(VOUCHER))));
    assert!(voucher["nearest"]["confidence"].as_f64().unwrap() < 0.5);
    sandbox.run(&["discover", "day.txt"]).prints(&["gift_voucher", "4 phrases, 28.6%", "×2", "make 2 groups"]);
    sandbox.shell("sort -r day.txt | intently detect --log logs/day.log").exits(0);
    assert_eq!(sandbox.run(&["discover", "--json", "--threads", "1"]).json(), report);
}

#[test]
fn a_suggested_name_is_never_one_that_the_project_has() {
    let sandbox = day();
    sandbox.write("intents.yaml", format!("version: 2\n{SHOP}  Reset Password: {{keywords: [unheard]}}"));
    let name = sandbox.run(&["discover", "day.txt", "--json"]).json()["groups"][0]["name"].to_string();
    assert!(name.contains("password") && name != "\"reset_password\"", "{name}");
}

#[test]
fn with_no_intents_everything_is_grouped_and_too_little_gets_a_sentence() {
    let sandbox = day();
    sandbox.write("sure.txt", "where is my parcel now\n");
    sandbox.run(&["discover", "sure.txt"]).exits(0).prints(&["nothing to discover"]);
    sandbox.run(&["discover"]).exits(2).tells(&["logs/ holds no phrases"]);
    std::fs::remove_file(sandbox.path("intents.yaml")).unwrap();
    sandbox.run(&["discover", "sure.txt"]).exits(0).prints(&["too few are alike"]);
    let report = sandbox.run(&["discover", "day.txt", "--json"]).exits(0).json();
    assert_eq!((&report["doubtful"], &report["groups"][0]["nearest"]), (&json!(14), &Value::Null));
}

#[test]
fn a_phrase_stays_text_on_the_page_and_in_the_terminal() {
    let sandbox = day();
    sandbox.write("odd.txt", "<script>alert(1)</script> \x1b[31m & co\n".repeat(3));
    let run = sandbox.run(&["discover", "odd.txt", "--html", "page.html", "--color", "always"]).exits(0);
    let page = sandbox.read("page.html");
    assert!(page.contains("<li>&lt;script&gt;alert(1)") && !page.contains("<script") && !run.out.contains("\x1b[31m"));
}

#[test]
fn a_review_adds_examples_and_labels_and_can_be_undone_and_resumed() {
    let sandbox = day();
    let review = |answers: &str| sandbox.pipe(&["discover", "day.txt", "--review"], answers).exits(0);
    let original = sandbox.read("intents.yaml");
    sandbox.write("logs/known_good.log", r#"{"text": "I have lost my password", "expected": []}"#);
    review("yes\nquit\n\n\n").tells(&["`:add quit` starts it"]).prints(&["No group is left", "Answered 0 groups"]);
    review("refnud\ny\n:undo\n").tells(&["did you mean `refund`"]).prints(&["broke \"I have lost", "Took 5 examples"]);
    assert_eq!([sandbox.read("intents.yaml"), sandbox.read("logs/discovered.log")], [original.as_str(), ""]);

    let first = sandbox.run(&["discover", "day.txt", "--json"]).json()["groups"][0]["phrases"][0].clone();
    let first = first.as_str().unwrap();
    review("-1\npassword\n").prints(&["Added 5 examples to the new intent password", "other 1 in logs/discovered.log"]);
    let written = sandbox.read("intents.yaml") + &sandbox.read("logs/discovered.log");
    assert!(written.starts_with(&original) && PASSWORD.iter().all(|text| written.contains(text) == (*text != first)));
    review("0\n").prints(&["1/1 gift_voucher", "Added 3 examples to out_of_scope"]);
    assert_eq!(sandbox.detect("I cannot remember my password")["intents"][0]["name"], "password");
}

#[test]
fn raw_messages_and_no_project_give_a_first_catalogue() {
    let sandbox = day();
    std::fs::remove_file(sandbox.path("intents.yaml")).unwrap();
    sandbox.pipe(&["discover", "day.txt", "--review"], "y\ny\n").exits(0).prints(&["Answered 2 groups"]);
    sandbox.run(&["detect", "have you got a gift voucher"]).prints(&["gift_voucher"]);
}

#[test]
fn a_handful_of_loosely_alike_phrases_is_a_group_and_bare_numbers_take_no_stray_word() {
    let sandbox = Sandbox::new(&[
        (
            "trains.txt",
            "when is the next train\nis the train to Leeds delayed\nwhich platform does my train leave from\n",
        ),
        ("numbers.txt", "560012\n560034\n560078\n560091\ncode 560011\n"),
    ]);
    let name = |file: &str| sandbox.run(&["discover", file, "--json"]).json()["groups"][0]["name"].to_string();
    assert!(name("trains.txt").contains("train"));
    assert_eq!(name("numbers.txt"), "\"group\"");
}
