//! `tune` and `eval`.

use serde_json::json;

use crate::sandbox::{LABELLED, SHOP, Sandbox, answer, has};

fn too_strict(intents: &str) -> Sandbox {
    Sandbox::new(&[
        ("intents.yaml", &format!("{intents}settings:\n  threshold: 0.9999  # mine\n")),
        ("labelled.csv", LABELLED),
    ])
}

#[test]
fn writing_changes_only_the_numbers_and_detect_then_does_what_was_predicted() {
    let sandbox = too_strict(SHOP);
    let report = sandbox.run(&["tune", "labelled.csv", "--write", "--json"]).exits(0).tells(&["as few as 2"]).json();
    let written = sandbox.read("intents.yaml");
    let changed = written.strip_prefix(&format!("{SHOP}settings:\n  threshold: 0.")).unwrap();
    assert_eq!(changed.lines().count(), 1);
    has(changed, &["# mine  # tuned: "]);
    let rows: Vec<(&str, &str)> =
        LABELLED.lines().skip(1).filter_map(|row| row.split_once(',')).filter(|row| row.1 != "none").collect();
    let right = rows.iter().filter(|(text, label)| answer(&sandbox.detect(text)) == *label).count();
    assert_eq!((right, &report["advice"]["after"]["detection"]), (8, &json!(1.0)));
    sandbox.run(&["tune", "labelled.csv", "--write"]).prints(&["Change nothing: no other setting", "│"]);
    assert_eq!(sandbox.read("intents.yaml"), written);
}

#[test]
fn a_dangerous_intent_keeps_its_threshold() {
    let sandbox = too_strict(&SHOP.replace("description: Money back", "dangerous: true"));
    sandbox.run(&["tune", "labelled.csv", "--write"]).exits(0);
    has(&sandbox.read("intents.yaml"), &["threshold: 0.9999  # tuned: a dangerous intent"]);
    sandbox.run(&["detect", "refund this purchase"]).prints(&["none\t"]);
}

#[test]
fn a_limit_on_false_positives_is_kept_at_the_cost_of_detection() {
    let sandbox = Sandbox::shop();
    sandbox.write("labelled.csv", format!("{LABELLED}where is my package,none\n"));
    let report = sandbox.run(&["tune", "labelled.csv", "--json", "--max-false-positives", "0%"]).json();
    assert_eq!(
        (&report["advice"]["before"]["false_positive"], &report["advice"]["after"]["false_positive"]),
        (&json!(0.3333), &json!(0.0))
    );
}

#[test]
fn without_files_it_reads_the_logs_or_else_leaves_examples_out() {
    let sandbox = Sandbox::shop();
    let phrases = |sandbox: &Sandbox| sandbox.run(&["tune", "--json"]).exits(0).json();
    assert_eq!((&phrases(&sandbox)["leave_one_out"], &phrases(&sandbox)["phrases"]), (&json!(true), &json!(16)));
    sandbox.pipe(&["detect", "--log", "logs/a.log"], "is it on its way\nI want a refund\n");
    let unlabelled = phrases(&sandbox);
    assert_eq!((&unlabelled["advice"], &unlabelled["left_out"]), (&json!(null), &json!(1)));
    assert_eq!(unlabelled["worth_labelling"][0]["text"], "is it on its way");
    sandbox.run(&["regress", "labelled.csv", "--update", "-o", "logs/known_good.log"]).exits(0);
    assert_eq!(phrases(&sandbox)["phrases"], 11);
    sandbox.write("logs/0.log", r#"{"text": "is it on its way", "expected": ["track"]}"#);
    assert_eq!((&phrases(&sandbox)["phrases"], &phrases(&sandbox)["in_scope"]), (&json!(11), &json!(9)));
    sandbox.run(&["tune"]).tells(&["only 1 label", "known_good.log (10 labels) was used too"]);
    let more: String = (0..10).map(|number| format!("where is parcel {number},track\n")).collect();
    sandbox.write("logs/more.csv", format!("text,intent\n{more}"));
    assert_eq!(sandbox.run(&["tune", "--json"]).tells(&["aside as a test"]).json()["out_of_scope"], 0);
}

#[test]
fn the_newest_label_counts_whichever_file_has_it() {
    let line = |day: u8, label: &str| json!({"text": "refund me", "time": format!("2030-01-0{day}T00:00:00Z"), "expected": [label]});
    let sandbox = Sandbox::shop();
    sandbox.write("logs/a.log", format!("{}\n{{\"text\": \"refund me\"}}", line(2, "refund")));
    sandbox.write("logs/b.log", line(1, "track").to_string());
    sandbox.run(&["eval", "logs", "--min-accuracy", "1"]).exits(0);
}

#[test]
fn a_report_never_replaces_its_input() {
    let sandbox = Sandbox::shop();
    for (command, flag) in [("eval", "--html"), ("tune", "--html"), ("regress", "--junit")] {
        sandbox.run(&[command, "labelled.csv", flag, "./labelled.csv"]).exits(2).tells(&["an input of this command"]);
        sandbox.run(&[command, "labelled.csv", flag, "intents.yaml"]).exits(2);
        sandbox.write("notes.txt", "mine");
        sandbox.run(&[command, "labelled.csv", flag, "notes.txt"]).exits(2).tells(&["would replace"]);
    }
    assert_eq!([sandbox.read("labelled.csv"), sandbox.read("intents.yaml")], [LABELLED, SHOP]);
}

#[test]
fn eval_counts_exact_sets_and_gates_on_accuracy() {
    let sandbox = Sandbox::shop();
    sandbox.write(
        "labelled.csv",
        format!("{LABELLED}track my shipment,refund\nwhere is my parcel; refund me,track+refund\n"),
    );
    let report = sandbox.run(&["eval", "labelled.csv", "--json", "--min-accuracy", "0.9"]).exits(0).json();
    assert_eq!(report["accuracy"], 0.9167);
    assert_eq!(report["confusions"], json!([{"expected": "refund", "got": "track", "count": 1}]));
    assert_eq!(["recall", "precision"].map(|key| report["intents"][1][key].clone()), [0.8, 1.0]);
    sandbox.run(&["eval", "labelled.csv", "--min-accuracy", "95%"]).exits(1).prints(&["track my shipment", "91.7%"]);
    sandbox.write("typo.csv", "text,intent\nhello,refnud\n");
    sandbox.run(&["eval", "typo.csv"]).exits(2).tells(&["typo.csv:2", "did you mean `refund`"]);
}

#[test]
fn the_page_holds_phrases_as_text_and_needs_no_network() {
    let sandbox = Sandbox::shop();
    sandbox.write("labelled.csv", format!("{LABELLED}<script>alert(1)</script>,refund\n"));
    sandbox.run(&["tune", "labelled.csv", "--html", "page.html"]).exits(0);
    let page = sandbox.read("page.html");
    has(&page, &["&lt;script&gt;alert(1)", "<svg", "<polyline"]);
    assert!(!page.contains("<script") && !page.contains("://"));
}

#[test]
fn copies_of_an_example_are_left_out_with_it() {
    let twice = |texts: [&str; 4]| texts.map(|text| format!("{text}, {}!", text.to_uppercase())).join(", ");
    let first = twice(["polish the anchor", "geese fly south", "my kiln cracked", "seven is prime"]);
    let second = twice(["fold the map", "the choir was late", "ink dries slowly", "who owns this canoe"]);
    let sandbox = Sandbox::new(&[(
        "intents.yaml",
        &format!("intents: {{a: {{examples: [{first}]}}, b: {{examples: [{second}]}}}}"),
    )]);
    for scoring in ["calibrated", "nearest"] {
        assert_eq!(sandbox.run(&["eval", "--json", "--scoring", scoring]).json()["accuracy"], 0.0, "{scoring}");
    }
}

#[test]
fn eval_gives_top1_whatever_the_threshold_and_plots_reliability() {
    let sandbox = too_strict(SHOP);
    let report = sandbox.run(&["eval", "labelled.csv", "--json", "--html", "page.html"]).exits(0).json();
    assert!(report["top1"] == 1.0 && report["accuracy"].as_f64() < Some(0.6), "{report}");
    let bins = report["reliability"].as_array().unwrap();
    assert_eq!(bins.iter().map(|bin| bin["phrases"].as_u64().unwrap()).sum::<u64>(), 10);
    assert_eq!([&bins[0]["right"], &bins[bins.len() - 1]["right"]], [0.0, 1.0]);
    assert_eq!(sandbox.read("page.html").matches("<circle").count(), bins.len());
    sandbox.run(&["eval", "labelled.csv"]).prints(&["Reliability, with a calibration error of", "top-1"]);
}

#[test]
fn a_safeguard_that_holds_the_advice_back_is_named_with_what_would_lift_it() {
    let sandbox = Sandbox::shop();
    let faint = "the courier never rang,track\nthe mug came broken,refund\ncan I pop by at dawn,hours\n";
    sandbox.write("labelled.csv", format!("{LABELLED}{faint}"));
    sandbox
        .run(&["tune", "labelled.csv"])
        .exits(0)
        .prints(&["Held back: a threshold of 0.", "label 10 or more as `none`"]);
    sandbox.write("labelled.csv", format!("{LABELLED}where is my package,none\n"));
    sandbox.run(&["tune", "labelled.csv", "--max-false-positives", "0"]).prints(&["raise --max-false-positives"]);
}

#[test]
fn doubling_each_example_with_a_polite_word_does_not_flatter_eval() {
    let intents = [
        ("a", ["play some jazz", "how warm is it outside", "order a large pizza"]),
        ("b", ["put on some music", "will it rain today", "get me a taxi"]),
        ("c", ["I am hungry for pasta", "call a cab for me", "wake me at seven"]),
    ];
    let accuracy = |endings: &[&str]| {
        let entries = intents.map(|(name, examples)| {
            let examples = examples.iter().flat_map(|text| endings.iter().map(move |end| format!("{text}{end}")));
            (name.to_owned(), json!({"examples": Vec::from_iter(examples)}))
        });
        let project = json!({"intents": serde_json::Map::from_iter(entries)}).to_string();
        Sandbox::new(&[("intents.yaml", &project)]).run(&["eval", "--json"]).exits(0).json()["top1"].as_f64().unwrap()
    };
    let plain = accuracy(&[""]);
    let doubled = accuracy(&["", " please"]);
    assert!(plain < 0.5 && (doubled - plain).abs() < 0.15, "{plain}, {doubled}");
}

#[test]
fn where_no_threshold_helps_it_names_the_phrases_that_would_help_as_examples() {
    let jargon = ["raise an RMA", "raise an RMA for me", "I need an RMA", "RMA please", "open an RMA", "get me an RMA"];
    let labelled = format!("{LABELLED}{}", jargon.map(|text| format!("{text},refund\n")).concat());
    let sandbox = Sandbox::new(&[("intents.yaml", SHOP), ("labelled.csv", &labelled)]);
    let sandbox = sandbox.env("INTENTLY_CACHE_DIR", "cache");
    sandbox.run(&["check"]).exits(0);
    let entries = || std::fs::read_dir(sandbox.path("cache")).unwrap().map(|it| it.unwrap().metadata().unwrap().len());
    let cached: u64 = entries().sum();
    let advice = &sandbox.run(&["tune", "labelled.csv", "--json"]).exits(0).json()["examples"];
    assert_eq!(advice["phrases"][0]["label"], "refund");
    assert!(jargon.contains(&advice["phrases"][0]["text"].as_str().unwrap()));
    assert!(advice["held_out"]["detection"].as_f64() > advice["before"]["detection"].as_f64());
    assert_eq!((sandbox.read("intents.yaml").as_str(), entries().sum::<u64>()), (SHOP, cached));
    sandbox.run(&["tune", "labelled.csv"]).prints(&["Most worth adding as examples", "to refund"]);
}
