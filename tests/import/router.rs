//! semantic-router.

use super::started_from;
use crate::sandbox::{Sandbox, has};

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
fn a_chain_of_routers_is_read_whole_and_its_thresholds_are_mentioned() {
    let chain = "router_type: chain\nconfidence_threshold: 0.4\nrouters:\n\
                 - routes: [{name: hi, utterances: [hello], confidence_threshold: 0.7}]\n\
                 - {router_type: decision, routes: [{name: bye, description: Says goodbye}]}";
    has(&started_from(&[("r.yaml", chain)], "r.yaml").1, &["2 intents", "another scorer (2)"]);
}

#[test]
fn a_bare_list_of_routes_keeps_its_utterances() {
    let files = [
        ("a.json", r#"[{"name": "hi", "utterances": ["hello"], "description": "Greets", "llm": {"class": "X"}}]"#),
        ("b.yaml", "- name: hi\n  utterances: [hello]\n  llm: gpt"),
        ("c.json", r#"{"name": "hi", "utterances": ["hello"], "llm": "gpt"}"#),
    ];
    for (name, _) in files {
        Sandbox::new(&files).run(&["import", name]).exits(0).prints(&["- hello"]).tells(&["a route (1): llm"]);
    }
}
