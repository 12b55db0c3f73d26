//! A gate on a folder reads every file of phrases in it, or stops.

use crate::sandbox::Sandbox;

const GATES: [&[&str]; 2] = [&["regress", "cases"], &["eval", "cases", "--min-accuracy", "1"]];

fn project() -> Sandbox {
    Sandbox::new(&[
        ("intents.yaml", "intents: {greet: {keywords: [hello]}, buy: {keywords: [nail]}}"),
        ("cases/good.csv", "text,intent\nhello,greet\n"),
        ("cases/README.md", "Our cases."),
        ("cases/report.html", "<html></html>"),
        ("cases/config.yml", "language: en"),
    ])
}

#[test]
fn a_failing_phrase_counts_in_a_json_array_and_in_a_subfolder() {
    for (name, text) in [
        ("cases/more.json", r#"[{"text": "a nail", "intent": "greet"}]"#),
        ("cases/more.json", r#"{"text": "a nail", "intent": "greet"}"#),
        ("cases/old/2029/more.csv", "text,intent\na nail,greet\n"),
    ] {
        let sandbox = project();
        GATES.iter().for_each(|gate| drop(sandbox.run(gate).exits(0)));
        sandbox.write(name, text);
        GATES.iter().for_each(|gate| drop(sandbox.run(gate).exits(1).prints(&["a nail"])));
    }
}

#[test]
fn a_file_that_cannot_be_read_stops_a_gate_and_only_warns_a_report() {
    let files: [(&str, &[u8]); 3] = [
        ("nlu.yml", b"nlu:\n- intent: greet\n  examples: |\n    - caf\xc3\xa9 th\xe9\n"),
        ("old.xls", b"\xd0\xcf\x11\xe0"),
        ("wrapped.json", b"{\n\"data\": [{\"text\": \"a nail\", \"intent\": \"greet\"}]\n}"),
    ];
    for (name, bytes) in files {
        let sandbox = project();
        sandbox.write(&format!("cases/{name}"), bytes);
        GATES.iter().for_each(|gate| drop(sandbox.run(gate).exits(2).tells(&[name])));
        sandbox.run(&["eval", "cases"]).exits(0).tells(&[name]);
    }
}

#[test]
fn a_table_whose_labels_are_not_found_stops_a_gate() {
    let sandbox = project();
    sandbox.write("cases/more.csv", "text,Ziel\na nail,greet\n");
    GATES.iter().for_each(|gate| drop(sandbox.run(gate).exits(2).tells(&["more.csv", "no column holds labels"])));
}

#[cfg(unix)]
#[test]
fn a_dead_link_stops_a_gate_and_a_circle_of_links_does_not() {
    for name in ["more.csv", "subfolder"] {
        let sandbox = project();
        sandbox.shell("ln -s . cases/again; intently regress cases").exits(0);
        sandbox.shell(&format!("ln -s gone cases/{name}")).exits(0);
        GATES.iter().for_each(|gate| drop(sandbox.run(gate).exits(2).tells(&[name, "target is gone"])));
    }
}

#[cfg(unix)]
#[test]
fn init_does_not_write_through_a_link_whose_target_is_gone() {
    let sandbox = Sandbox::new(&[]);
    sandbox.shell("ln -s guards.yaml rules.yaml; intently init").exits(2).tells(&["rules.yaml"]);
    assert!(!sandbox.path("guards.yaml").exists());
}

#[cfg(unix)]
#[test]
fn a_dead_link_to_the_rules_does_not_drop_their_guards() {
    let intents = "intents: {wipe: {keywords: [wipe], handler: [touch, wiped]}}";
    let sandbox = Sandbox::new(&[("intents.yaml", intents)]);
    sandbox.shell("ln -s guards.yaml rules.yaml; intently detect --run wipe").exits(2).tells(&["rules.yaml"]);
    assert!(!sandbox.path("wiped").exists());
}
