//! Tables and logs.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

fn log(lines: &[Value]) -> String {
    lines.iter().map(|line| format!("{line}\n")).collect()
}

#[test]
fn a_corrected_label_replaces_the_old_one() {
    let label = |text: &str, intent: &str, day: u8| json!({"text": text, "expected": [intent], "time": format!("2030-01-0{day}T00:00:00Z")});
    let mut under_a_profile = label("who is it", "track", 1);
    under_a_profile["profile"] = json!("cautious");
    let sandbox = Sandbox::new(&[
        ("logs/a.log", &log(&[label("where is it", "refund", 1), label("where is it", "track", 1), under_a_profile])),
        ("logs/b.log", &log(&[label("money back", "refund", 3), label("who is it", "none", 2)])),
        ("logs/c.log", &log(&[label("money back", "track", 2), json!({"text": "where is it"})])),
    ]);
    let run = sandbox.run(&["import", "logs"]).exits(0).tells(&["the last label counts (4)"]);
    let intents = "  track:\n    examples:\n    - where is it\n  refund:\n    examples:\n    - money back\n";
    assert_eq!(run.out, format!("version: 2\nintents:\n{intents}out_of_scope:\n- who is it\n"));
}

#[test]
fn a_label_that_holds_only_for_its_request_is_no_example() {
    let lines = log(&[
        json!({"text": "send money", "expected": ["pay"], "expected_slots": {"to": "Bo"}}),
        json!({"text": "pay my bill", "expected": [], "only": ["track"]}),
        json!({"text": "fifty", "expected": ["pay"], "answers": {"intent": "pay", "slot": "sum"}}),
    ]);
    let run = Sandbox::new(&[("a.log", &lines)]).run(&["import", "a.log"]).exits(0);
    assert_eq!(run.out, "version: 2\nintents:\n  pay:\n    examples:\n    - send money\n");
    run.tells(&["(2): pay my bill, fifty", "labels of slots (1)"]);
}

#[test]
fn a_table_may_be_larger_than_a_yaml_file() {
    let note = "x".repeat(34_000);
    let rows: String = (0..1000).map(|row| format!("order {row},i{},{note}\n", row % 2)).collect();
    let sandbox = Sandbox::new(&[("data/a.csv", &format!("text,intent,note\n{rows}"))]);
    for path in ["data/a.csv", "data"] {
        sandbox.run(&["import", path]).exits(0).tells(&["2 intents with 1000 examples"]);
    }
}

#[test]
fn a_table_with_a_zero_byte_is_refused_with_its_line() {
    let sandbox = Sandbox::new(&[("a.csv", "text,intent\nhello\0,hi\n")]);
    sandbox.run(&["import", "a.csv"]).exits(2).tells(&["a.csv:2", "zero byte"]);
}

#[test]
fn more_examples_than_a_project_may_have_are_refused() {
    let table = |rows: std::ops::Range<usize>| -> String {
        format!("text,intent\n{}", String::from_iter(rows.map(|row| format!("order {row},buy\n"))))
    };
    let sandbox = Sandbox::new(&[("a.csv", &table(0..50_000)), ("b.csv", &table(50_000..100_001))]);
    sandbox.run(&["import", "a.csv", "b.csv"]).exits(2).tells(&["100001 examples are over the limit of 100000"]);
    sandbox.write("huge.csv", table(0..1_000_000));
    let run = sandbox.shell("ulimit -v 500000; intently import huge.csv");
    run.exits(2).tells(&["huge.csv are over the limit of 100000 examples"]);
}
