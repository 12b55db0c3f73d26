//! Slots that are filled from their names and descriptions.

use serde_json::{Value, json};

use crate::sandbox::Sandbox;

const TOOLS: &str = "\
intents:
  create_branch:
    description: Create a branch in a repository
    slots:
      branch: {description: The new branch's name, required: true}
      count: {type: number, description: How many commits to take}
  copy_file:
    description: Copy a file to another place
    slots:
      source: {description: The file to copy, required: true}
      destination: {description: Where the copy goes, required: true}
      overwrite: {type: boolean, description: Whether to overwrite an existing file}
  rent_van:
    description: Rent a van
    slots:
      city: {description: The city to collect it in, required: true}
      seats: {type: number, description: The number of seats}
      duration_hours: {type: number, description: How long it is needed}
  label_photo:
    description: Add labels to a photo
    slots:
      labels: {description: The labels to add, many: true}
  delete_file:
    description: Delete a file
    dangerous: true
    slots:
      path: {description: The path of the file, required: true}
";

/// The match for each text, with the intent given.
fn matches(project: &str, cases: &[(&str, &str)]) -> Vec<Value> {
    let line = |(intent, text): &(&str, &str)| format!("{}\n", json!({"text": text, "only": [intent], "choose": true}));
    let lines: String = cases.iter().map(line).collect();
    let run = Sandbox::new(&[("intents.yaml", project)]).pipe(&["detect", "--input", "jsonl"], lines).exits(0);
    run.records().iter().map(|record| record["intents"][0].clone()).collect()
}

#[test]
fn a_description_is_enough_to_fill_a_slot() {
    let cases = [
        ("create_branch", "create a branch called fix/login", json!({"branch": "fix/login"})),
        ("create_branch", "make a branch 'old ideas' with 3 commits", json!({"branch": "old ideas", "count": 3})),
        ("copy_file", "copy a.txt to /srv/b.txt", json!({"source": "a.txt", "destination": "/srv/b.txt"})),
        (
            "copy_file",
            "copy plan.md to docs/plan.md without overwriting",
            json!({"source": "plan.md", "destination": "docs/plan.md", "overwrite": false}),
        ),
        (
            "rent_van",
            "I need a van in San Diego for 2 days, with 9 seats",
            json!({"city": "San Diego", "duration_hours": 48, "seats": 9}),
        ),
        ("label_photo", "label the photo \"beach\" and \"family\"", json!({"labels": ["beach", "family"]})),
        ("delete_file", "delete the file build/out.log", json!({"path": "build/out.log"})),
    ];
    let found = matches(TOOLS, &cases.each_ref().map(|(intent, text, _)| (*intent, *text)));
    for ((_, text, arguments), found) in cases.iter().zip(found) {
        assert_eq!(found["arguments"], *arguments, "{text}");
    }
}

#[test]
fn the_verb_of_a_request_does_not_turn_its_switch_off() {
    let project =
        "intents: {stop_job: {description: Stop a job, slots: {force: {type: boolean}, alerts: {type: boolean}}}}";
    let found =
        matches(project, &[("stop_job", "stop the job with force"), ("stop_job", "stop it and disable alerts")]);
    assert_eq!([&found[0]["arguments"], &found[1]["arguments"]], [&json!({"force": true}), &json!({"alerts": false})]);
}

#[test]
fn a_list_of_paths_is_taken_whole_and_the_verb_is_no_listed_value() {
    let project = "intents:
  stage: {description: Stage changes, slots: {files: {description: Files, many: true}}}
  merge: {description: Merge a branch, slots: {method: {description: How, values: {merge: [], rebase: []}}}}";
    let found = matches(project, &[("stage", "stage a.py, b.py and c.py"), ("merge", "merge it by rebase")]);
    assert_eq!(found[0]["arguments"], json!({"files": ["a.py", "b.py", "c.py"]}));
    assert_eq!(found[1]["arguments"], json!({"method": "rebase"}));
}

#[test]
fn a_value_in_the_wrong_role_fills_no_slot() {
    let project = "settings: {timezone: UTC}
intents:
  open: {examples: [open the gate for 5 minutes], slots: {length: {type: duration}}}
  order: {examples: [order 2 bags], slots: {bags: {type: number}}}
  heat: {examples: [raise it by 2 degrees], slots: {temperature: {type: temperature}, change: {type: temperature}}}
  pause: {examples: [pause it], slots: {until: {type: date}}}
  timer: {examples: [set a timer], slots: {length: {type: duration}}}";
    let cases = [
        ("open", "open the gate in ten minutes", json!(null)),
        ("order", "order coffee for 3 weeks", json!(null)),
        ("heat", "raise the temperature by 3 degrees", json!({"change": {"degrees": 3, "unit": null}})),
        ("pause", "pause it from Friday", json!(null)),
        ("pause", "pause it from 3 May 2030 until 9 May 2030", json!({"until": "2030-05-09"})),
        ("pause", "pause it from 20 May to 10 May", json!(null)),
        ("timer", "set a ten minute timer, no wait, fifteen", json!(null)),
    ];
    let found = matches(project, &cases.each_ref().map(|(intent, text, _)| (*intent, *text)));
    for ((_, text, arguments), found) in cases.iter().zip(found) {
        assert_eq!((&found["name"].is_string(), &found["arguments"]), (&true, arguments), "{text}");
    }
}

#[test]
fn a_slot_that_the_phrase_does_not_give_is_missing() {
    let cases =
        [("create_branch", "create a new branch"), ("rent_van", "rent a van"), ("delete_file", "delete a file")];
    for ((_, text), found) in cases.iter().zip(matches(TOOLS, &cases)) {
        assert_eq!((found.get("arguments"), found["missing"].as_array().map(Vec::len)), (None, Some(1)), "{text}");
    }
}

#[test]
fn a_corrected_or_refused_value_is_no_argument() {
    let cases = [("rent_van", "rent a van in Leeds, sorry, York"), ("rent_van", "rent a van in York, not in Leeds")];
    for ((_, text), found) in cases.iter().zip(matches(TOOLS, &cases)) {
        assert_eq!(found["arguments"], json!({"city": "York"}), "{text}");
    }
}

#[test]
fn odd_text_gets_a_record_and_the_same_one_in_a_batch() {
    let long = format!("copy {}", "a.txt to 'b' 12 ".repeat(3000));
    let texts =
        ["copy '", "copy \"\" to ``", "copy é\u{301}.txt to 名前/„x", "copy\n```\n```", "copy 1e999 to -", &long];
    let cases = Vec::from_iter(texts.iter().flat_map(|&text| [("copy_file", text), ("rent_van", text)]));
    let together = matches(TOOLS, &cases);
    assert_eq!(together.len(), cases.len());
    assert_eq!(matches(TOOLS, &cases[4..5]), together[4..5]);
}

#[test]
fn a_described_slot_does_not_make_any_object_the_dangerous_one() {
    let texts =
        ["delete my account", "delete the last paragraph", "don't delete notes.txt", "delete the file a.txt tomorrow"];
    let run = Sandbox::new(&[("intents.yaml", TOOLS)]).pipe(&["detect", "--json"], texts.join("\n")).exits(0);
    assert_eq!(Vec::from_iter(run.records().iter().map(crate::sandbox::answer)), ["none"; 4]);
}
