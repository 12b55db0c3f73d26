//! `check`.

use crate::sandbox::{SHOP, Sandbox, has};

/// In these files, `# !` marks a line that must get a problem, with words from its message.
#[track_caller]
fn check(intents: &str, rules: &str, severity: &str, code: i32) -> Sandbox {
    let sandbox = Sandbox::new(&[("intents.yaml", intents), ("rules.yaml", rules)]);
    let report = sandbox.run(&["check", "--json"]).exits(code).json();
    let problems: Vec<_> =
        report["problems"].as_array().unwrap().iter().filter(|it| it["severity"] == severity).collect();
    let mut marked = 0;
    for (file, text) in [("intents.yaml", intents), ("rules.yaml", rules)] {
        for (words, line) in text.lines().zip(1..).filter_map(|(text, line)| Some((text.split_once("# ! ")?.1, line))) {
            let says =
                |problem: &serde_json::Value| format!("{} {}", problem["message"], problem["help"]).contains(words);
            assert!(
                problems.iter().any(|it| it["file"] == file && it["line"] == line && says(it)),
                "{file}:{line} in {problems:#?}"
            );
            marked += 1;
        }
    }
    assert_eq!(problems.len(), marked, "{problems:#?}");
    sandbox
}

#[test]
fn every_error_is_reported_in_one_run() {
    let intents = "version: 3                  # ! newer
intents:
  a:
    exampels: [x]           # ! `examples`
    threshold: 60           # ! write 0.6
    slots: {s: '('}         # ! bad regex
    reply: 'hi {t}'         # ! slot `t`
  b:
    dangerous: perhaps      # ! true
    examples:
      - note: this          # ! quot
  b: {}                     # ! `b`
  none: {}                  # ! outcome
exclusion_groups: {g: [c]}  # ! no intent `c`
profiles:
  p: {thresholds: {d: 1}}   # ! no intent `d`";
    let rules = "intent_flags: {has_help: {keywords: [help]}}
intent_rules:
  - {name: a, conditions: {has_hlep: T}}  # ! `has_help`";
    let sandbox = check(intents, rules, "error", 1);
    sandbox.run(&["detect", "hi"]).exits(2).tells(&["intents.yaml:4", "rules.yaml:3", "exampels: [x]"]);
}

#[test]
fn every_warning_is_reported_and_fails_only_under_strict() {
    let intents = format!(
        "{SHOP}  idle: {{}}                       # ! never matches
  few: {{examples: [play a song]}}  
  mixed:
    threshold: 0.1                # ! under the minimum
    examples:
      - Where is my order?        # ! two intents
      - which days is the shop shut  
      - 👍                        # ! cannot read
      - {}  # ! 51 words
      - bake a cake
  d/drop: {{threshold: 0.5}}        # ! dangerous",
        "la ".repeat(51)
    );
    let rules = "intent_flags:
  a: {keywords: [a]}
  b: {keywords: [b]}
  spare: {keywords: [c]}               # ! unused
intent_rules:
  - {name: one, conditions: {a: T}}    # ! always ties with `two`
  - {name: two, conditions: {a: T}}    # ! always ties with `one`
  - {name: three, conditions: {b: F}}  # ! can never win
domains:
  d:
    intents:
      drop: {keywords: [drop], tier: guard}
      fall: {keywords: [Drop]}         # ! two intents";
    check(&intents, rules, "warning", 0).run(&["check", "--strict"]).exits(1);
}

#[test]
fn the_starter_is_clean() {
    let sandbox = Sandbox::new(&[]);
    sandbox.run(&["init"]).exits(0);
    sandbox.run(&["check", "--strict"]).exits(0).prints(&["0 errors, 0 warnings"]);
}

/// The one warning that this edit of the shop gives.
#[track_caller]
fn warning_after(old: &str, new: &str) -> String {
    let sandbox = Sandbox::new(&[("intents.yaml", &SHOP.replace(old, new))]);
    sandbox.run(&["check", "--strict"]).exits(1).prints(&["0 errors, 1 warning"]).out
}

#[test]
fn yaml_that_reads_otherwise_than_it_looks_gets_a_warning() {
    let cases = [
        (
            "      - track my delivery",
            "      - track my delivery\n        - where is my parcel",
            "intents.yaml:17",
            "one above",
        ),
        ("where is my order", "where is my order #123 now", "intents.yaml:13", "`#123 now`"),
        ("description: Money back", "reply: Ticket #42 opened", "intents.yaml:4", "`#42 opened`"),
        ("description: Money back", "reply: Ticket #{{n}}", "intents.yaml:4", "`#{{n}}`"),
        ("description: Money back", "params:\n      channel: #general", "intents.yaml:5", "`#general`"),
        ("- track my", "- &more track my", "intents.yaml:16", "`&more`"),
        ("when do you open,", "are you open 1,000 hours a year,", "intents.yaml:19", "two items"),
    ];
    for (old, new, place, words) in cases {
        has(&warning_after(old, new), &[place, words]);
    }
    let meant = SHOP.replace("my order", "my order  #usual").replace("my delivery", "my delivery # or parcel");
    Sandbox::new(&[("intents.yaml", &meant)]).run(&["check", "--strict"]).exits(0);
}

#[test]
fn a_project_that_cannot_work_fails_under_strict() {
    let ruled = "grammar: [{intent: a, verbs: [go], objects: [home]}]";
    let cases: [(&[(&str, &str)], &str); 7] = [
        (&[("rules.yaml", ruled), ("intents.yml", SHOP)], "intents.yml is not read"),
        (&[("intents.yaml", SHOP), ("rules.yml", ruled)], "rules.yml is not read"),
        (&[("intents.yaml", SHOP), ("rule.yaml", ruled)], "rule.yaml is not read"),
        (&[("intents.yaml", "# soon")], "no intents"),
        (&[("intents.yaml", "settings: {stages: []}"), ("rules.yaml", ruled)], "no stage runs"),
        (
            &[("intents.yaml", "intents: {a: {handler: [./missing.sh]}}"), ("rules.yaml", ruled)],
            "`./missing.sh` was not",
        ),
        (
            &[("intents.yaml", "intents: {a: {handler: [python3, gone.py]}}"), ("rules.yaml", ruled)],
            "`gone.py` was not",
        ),
    ];
    for (files, words) in cases {
        Sandbox::new(files).run(&["check", "--strict"]).exits(1).prints(&[words, "0 errors, 1 warning"]);
    }
    Sandbox::new(&[]).run(&["check", "--strict"]).exits(2).tells(&["no project was found"]);
}

#[test]
fn a_script_that_the_model_only_spells_out_gets_one_warning() {
    let intent =
        "  pay: {examples: [оплатить счёт, оплатить заказ, оплата картой, оплатить сейчас, оплата счёта]}\n  hours:";
    has(&warning_after("  hours:", intent), &["barely reads Cyrillic", "5 examples", "multilingual"]);
}

#[test]
fn many_warnings_of_one_kind_are_counted_and_the_worst_are_shown() {
    let intents: String = (0..8).map(|number| format!("  i{number}: {{examples: [a{number}, b{number}]}}\n")).collect();
    let text = format!("settings: {{stages: [exact]}}\nintents:\n{intents}  last: {{examples: [alone]}}");
    let sandbox = Sandbox::new(&[("intents.yaml", &text)]);
    let shown = |arguments: &[&str]| sandbox.run(arguments).out.matches("has only").count();
    sandbox.run(&["check"]).prints(&["`last` has only 1", "9 intents with few examples", "9 hints"]);
    assert_eq!([shown(&["check"]), shown(&["check", "--all"]), shown(&["check", "--json"])], [5, 9, 9]);
}

#[test]
fn a_warm_check_repeats_its_warnings_until_the_project_changes() {
    let misplaced = SHOP.replace("- track my delivery", "- what time do you open on monday");
    let sandbox = Sandbox::new(&[("intents.yaml", &misplaced)]);
    let first = sandbox.run(&["check"]).prints(&["scores as `hours`"]).out;
    assert_eq!(sandbox.run(&["check"]).out, first);
    sandbox.write("intents.yaml", SHOP);
    sandbox.run(&["check", "--strict"]).exits(0);
}

#[test]
fn answer_is_no_stage_to_choose() {
    let sandbox = Sandbox::new(&[("intents.yaml", "intents: {a: {keywords: [a]}}\nsettings: {stages: [answer]}")]);
    sandbox.run(&["detect", "a"]).exits(2).tells(&["intents.yaml:2", "`answer` is not a stage"]);
}

#[test]
fn a_keyword_that_unless_rules_out_and_a_slot_that_nothing_fills_get_a_warning() {
    let intents = "intents:
  stop:
    keywords: [Stop]            # ! can never match
    unless: [stop]
    slots:
      what: {required: true}    # ! nothing fills
      why: {}
      when: {required: true, type: date}
  start:
    keywords: [start*, go]
    unless: [start, go away]
  d/drop: {unless: [table*]}";
    let rules = "domains: {d: {intents: {drop: {keywords: [drop tables]}}}}  # ! can never match";
    check(intents, rules, "warning", 0).run(&["check", "--strict"]).exits(1);
}

#[test]
fn advice_on_sound_examples_is_a_hint_and_fails_nothing() {
    let intents = format!(
        "{SHOP}  few:                     # ! only 3 examples
    examples:
      - play [jazz](genre)              # ! marked only once
      - play some music
      - which days is the shop shut     # ! scores as `hours`
    slots:
      room: {{required: true, ask: Where?}}  # ! always missing"
    );
    check(&intents, "", "hint", 0).run(&["check", "--strict"]).exits(0).prints(&["0 warnings, 4 hints"]);
}

#[test]
fn a_comment_accepts_one_warning_and_no_error() {
    let intents = "# intently: accept-file rule.yaml, which another tool reads
intents:
  a: {}  # intently: accept
  # intently: accept, since its rule is still to come
  b: {}
";
    let sandbox = Sandbox::new(&[("intents.yaml", intents), ("rule.yaml", "")]);
    sandbox.run(&["check", "--strict"]).exits(0).prints(&["0 warnings, 3 accepted"]);
    sandbox.write("intents.yaml", format!("{intents}  c: {{}}\n"));
    sandbox.run(&["check", "--strict"]).exits(1).prints(&["`c` has no example", "1 warning"]);
    sandbox.write("intents.yaml", format!("{intents}  c: {{threshold: 60}}  # intently: accept\n"));
    sandbox.run(&["check"]).exits(1).prints(&["1 error"]);
}
