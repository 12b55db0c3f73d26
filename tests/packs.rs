//! `settings.languages`: built-in packs, a project's own, and what follows from them.

use intently::Project;
use serde_json::{Value, json};

use crate::sandbox::Sandbox;

/// A Tuesday.
const NOW: &str = "2026-03-10T09:00:00+01:00";
const ITALIAN: &str = "language: it
values:
  numerals: it
  base: european
  patterns: |
    the: il
    month: maggio => month(5)
    near_day: domani => shift(today(), length(1, \"day\"))
    currency_name: euro => \"EUR\"
";

fn intents(settings: &str) -> String {
    format!(
        "settings:\n  stages: [keywords]\n  {settings}\nintents:\n  pay: {{keywords: [pay], slots: {{sum: {{type: money}}, day: {{type: date}}}}}}\n"
    )
}

fn project(settings: &str) -> Sandbox {
    Sandbox::new(&[("intents.yaml", &intents(settings)), ("italian.yaml", ITALIAN)]).without_model()
}

fn arguments(sandbox: &Sandbox, text: &str) -> Value {
    sandbox.run(&["detect", "--json", "--now", NOW, text]).exits(0).json()["intents"][0]["arguments"].clone()
}

fn euros_on(amount: u32, day: &str) -> Value {
    json!({"sum": {"amount": amount, "currency": "EUR"}, "day": day})
}

#[test]
fn each_language_that_is_on_is_read_and_no_other() {
    let both = project("languages: [es, en]");
    assert_eq!(arguments(&both, "pay 2 mil euros mañana"), euros_on(2000, "2026-03-11"));
    assert_eq!(arguments(&both, "pay two euros tomorrow"), euros_on(2, "2026-03-11"));
    assert_eq!(arguments(&project("languages: [de]"), "pay 2 mil euros mañana")["sum"], Value::Null);
    assert_eq!(arguments(&project(""), "pay 2 mil euros mañana")["sum"], Value::Null);
}

#[test]
fn the_first_language_gives_the_default_locale() {
    let day = |settings: &str| arguments(&project(settings), "pay 3/4/2027")["day"].clone();
    assert_eq!(day("languages: [fr, en]"), "2027-04-03");
    assert_eq!(day("languages: [en, fr]"), "2027-03-04");
    assert_eq!(day("languages: [fr, en]\n  locale: en-US"), "2027-03-04");
}

#[test]
fn another_language_makes_the_multilingual_model_the_default() {
    let sought = |settings: &str| {
        let intents = format!("settings: {{{settings}}}\nintents: {{greet: {{examples: [hallo]}}}}");
        Sandbox::new(&[("intents.yaml", &intents)]).without_model().run(&["detect", "--strict", "guten Tag"])
    };
    sought("languages: [en, de]").tells(&["paraphrase-multilingual-MiniLM-L12-v2"]);
    sought("languages: [en]").tells(&["all-MiniLM-L6-v2"]);
    sought("languages: [de], model: all-MiniLM-L6-v2").tells(&["all-MiniLM-L6-v2"]);
}

#[test]
fn a_project_brings_its_own_pack() {
    let sandbox = project("languages: [italian.yaml]");
    assert_eq!(arguments(&sandbox, "pay ventitré euro il 3 maggio"), euros_on(23, "2026-05-03"));
    assert_eq!(arguments(&sandbox, "pay 1.500 euro domani"), euros_on(1500, "2026-03-11"));
}

#[test]
fn a_pack_adds_to_the_built_in_one_of_its_language() {
    let sandbox = project("languages: [en, more.yaml]");
    sandbox.write("more.yaml", "language: en\nvalues:\n  patterns: |-\n    holiday: payday => day(25)\n");
    assert_eq!(arguments(&sandbox, "pay 5 euros two days after payday"), euros_on(5, "2026-03-27"));
}

#[test]
fn a_projects_bytes_hold_its_packs() {
    let sandbox = project("languages: [italian.yaml]");
    let bytes = Project::open(sandbox.path("")).unwrap().to_bytes();
    drop(sandbox);
    assert_eq!(Project::from_bytes(&bytes).unwrap().to_bytes(), bytes);
}

#[test]
fn a_fault_in_the_list_or_in_a_pack_is_located() {
    let refuses = |sandbox: Sandbox, pieces: &[&str]| drop(sandbox.run(&["detect", "pay"]).exits(2).tells(pieces));
    refuses(project("languages: [de-AT]"), &["intents.yaml:3", "no language pack `de-AT`", "write `de`"]);
    refuses(project("languages: [de, de]"), &["`de` is listed twice"]);
    refuses(project("languages: []"), &["from 1 to 16"]);
    refuses(project("languages: [gone.yaml]"), &["intents.yaml:3", "gone.yaml"]);
    let with_pack = |text: &str| {
        let sandbox = project("languages: [italian.yaml]");
        sandbox.write("italian.yaml", text);
        sandbox
    };
    refuses(with_pack(&ITALIAN.replace("month:", "monht:")), &["italian.yaml:7", "did you mean `month`"]);
    refuses(with_pack("valeus: {}"), &["italian.yaml:1", "did you mean `values`"]);
}

#[test]
fn check_warns_of_a_language_that_is_not_on() {
    let check = |settings: &str, examples: &str| {
        let intents =
            format!("settings: {{stages: [exact], {settings}}}\nintents: {{close: {{examples: [{examples}]}}}}");
        Sandbox::new(&[("intents.yaml", &intents)]).without_model().run(&["check", "--strict"])
    };
    let spanish = "quiero cerrar mi cuenta, por favor cierra la cuenta";
    check("", spanish).exits(1).prints(&["`es` is not turned on", "2 examples"]);
    check("languages: [es]", spanish).exits(0);
    check("languages: [es]", "I want to close my account").exits(1).prints(&["`en` is not turned on"]);
    check("", "play La Vie en Rose, a bus from los angeles to las vegas").exits(0);
    check("locale: de-DE", "close it").exits(1).prints(&["add `de` to `settings.languages`"]);
    check("locale: de-CH, languages: [de]", "schließen").exits(0);
}

#[test]
fn the_manuals_pack_teaches_a_new_language_what_is_asked_for() {
    let manual = std::fs::read_to_string(format!("{}/docs/languages.md", crate::sandbox::ROOT)).unwrap();
    let pack = manual.split("```yaml\n").nth(2).unwrap().split("```").next().unwrap();
    let intents = "settings: {languages: [italian.yaml]}\nintents: {empty: {dangerous: true}}";
    let rules = "grammar: [{intent: empty, verbs: [svuotare], objects: [cestino]}]";
    let sandbox = Sandbox::new(&[("intents.yaml", intents), ("rules.yaml", rules), ("italian.yaml", pack)]);
    assert_eq!(sandbox.detect("per favore svuota il cestino")["intents"][0]["name"], "empty");
    assert_eq!(sandbox.detect("non svuotare il cestino")["negated"][0], "empty");
    assert_eq!(sandbox.detect("svuota il cestino se pieno")["suggestion"]["why"], "conditional");
    sandbox.write("italian.yaml", pack.replace("verbs:", "verbi:"));
    sandbox.run(&["detect", "svuota il cestino"]).exits(2).tells(&["italian.yaml:8", "verbi"]);
}

#[test]
fn the_manual_lists_every_key_of_the_word_lists() {
    let read = |path: &str| std::fs::read_to_string(format!("{}/{path}", crate::sandbox::ROOT)).unwrap();
    let schema: serde_json::Value = serde_json::from_str(&read("schemas/rules.schema.json")).unwrap();
    let types = schema.get("$defs").unwrap_or(&schema["definitions"]);
    let manual = read("docs/languages.md");
    for name in ["WordLists", "WordForms", "WordOrder"] {
        for key in types[name]["properties"].as_object().unwrap().keys() {
            assert!(manual.contains(&format!("| `{key}` |")), "{key}");
        }
    }
}
