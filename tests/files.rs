//! Files as people save them, the limits, and writes that go wrong.

use proptest::prelude::*;
use serde_json::json;

use crate::library::seeded;
use crate::sandbox::{LABELLED, SHOP, Sandbox, answer, records};

fn as_people_save(text: &str) -> [Vec<u8>; 4] {
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    [
        windows.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        windows.into_bytes(),
        text.trim_end().into(),
        text.chars().map(|letter| u8::try_from(letter).unwrap()).collect(),
    ]
}

#[test]
fn every_kind_of_file_reads_alike_however_it_was_saved() {
    let files = [
        ("intents.yaml", "intents:\n  café: {reply: Voilà}\n"),
        ("rules.yaml", "vectors:\n  dictionary: words.csv\n  actions: {café: thé thé}\n"),
        ("words.csv", "Drinks\n\n Word ;hot\nthé;0,5\n"),
        ("table.csv", "Labels\n\nTEXT; Intent\n\"thé\nthé\"; CAFÉ\n;\nthé;none\n"),
        ("lines.log", "{\"text\": \"thé thé\", \"expected\": [\"café\"]}\n"),
    ];
    let sandbox = Sandbox::new(&files);
    for (name, text) in files {
        for bytes in as_people_save(text) {
            sandbox.write(name, &bytes);
            let run = sandbox.run(&["eval", "table.csv", "lines.log", "--json"]).exits(0);
            assert_eq!((&run.json()["accuracy"], &run.json()["phrases"]), (&json!(1.0), &json!(3)), "{name}");
            assert_eq!(run.err.contains("Windows-1252"), bytes.contains(&0xe9) && !bytes.contains(&0), "{name}");
        }
        sandbox.write(name, text);
    }
    for bytes in &as_people_save("thé thé\n")[..3] {
        assert_eq!(sandbox.pipe(&["detect"], bytes).out, "café\t0.9000\tthé thé\n");
    }
}

#[test]
fn a_file_over_a_limit_is_refused_by_name() {
    let bomb: String =
        (1..30).map(|level| format!("k{level}: &a{level} [{}]\n", format!("*a{},", level - 1).repeat(9))).collect();
    let cases = [
        (format!("# {}", "x".repeat(33 << 20)), "32 MiB"),
        (format!("intents: {}{}", "[".repeat(100), "]".repeat(100)), "64"),
        (format!("k0: &a0 x\n{bomb}"), "alias"),
        (format!("intents: {{{}}}", (0..5001).map(|n| format!("i{n}: {{}},")).collect::<String>()), "5000"),
        (format!("out_of_scope: [{}]", "x,".repeat(100_001)), "100000"),
    ];
    for (text, cause) in cases {
        Sandbox::new(&[("intents.yaml", &text)]).run(&["detect", "hi"]).exits(2).tells(&["intents.yaml", cause]);
    }
}

#[cfg(unix)]
#[test]
fn a_write_that_is_killed_or_finds_no_room_leaves_the_old_file() {
    let intents = format!("{SHOP}settings: {{threshold: 0.9999}}\n# {}\n", "padding ".repeat(200));
    let sandbox = Sandbox::new(&[("intents.yaml", &intents), ("labelled.csv", LABELLED)]);
    sandbox.run(&["regress", "labelled.csv", "--update", "-o", "base.log"]).exits(0);
    let baseline = sandbox.read("base.log");
    let commands = [
        "intently tune labelled.csv --write",
        "printf 'hello\\n:add hours\\n' | intently repl --no-log",
        "intently regress base.log --update --accept-broken --scoring nearest",
    ];
    sandbox.run(&["check", "--scoring", "nearest"]).exits(0);
    for command in commands {
        // Past the limit on a file's size a process is killed or, if it ignores that, its write fails.
        assert!(sandbox.shell(&format!("ulimit -c 0 -f 1; {command}")).code > 128);
        sandbox.shell(&format!("trap '' XFSZ; ulimit -f 1; {command}")).tells(&["cannot write"]);
        assert_eq!([sandbox.read("intents.yaml"), sandbox.read("base.log")], [intents.as_str(), &baseline]);
    }
}

#[test]
fn any_phrase_survives_import_the_log_and_a_baseline() {
    let property = |phrases: Vec<String>| {
        let texts: Vec<String> = phrases
            .iter()
            .enumerate()
            .map(|(number, text)| format!("{text}{number}{text}").trim().to_owned())
            .collect();
        let rows: String = texts.iter().map(|text| format!("{}\n", json!({"text": text, "intent": "a"}))).collect();
        let sandbox = Sandbox::new(&[("rows.jsonl", &rows)]);
        sandbox.run(&["init", "--from", "rows.jsonl"]).exits(0);
        let requests: String = texts.iter().map(|text| format!("{}\n", json!({"text": text}))).collect();
        let found = sandbox
            .pipe(&["detect", "--stages", "exact", "--input", "jsonl", "--log", "a.log"], requests)
            .exits(0)
            .records();
        prop_assert!(found.iter().all(|record| answer(record) == "a"));
        sandbox.run(&["regress", "a.log", "--stages", "exact", "--update", "-o", "b.log"]).exits(0);
        prop_assert_eq!(records(&sandbox.read("b.log")).iter().map(|it| it["text"].clone()).collect::<Vec<_>>(), texts);
        Ok(())
    };
    let text = "([a-z ,:'\"#&*!|>%@`{}\\[\\]?\\\\\n\r\t-]|[\u{0}\u{85}\u{2028}\u{feff}\u{fffd}]|(?s:.)){0,10}";
    seeded(20).run(&prop::collection::vec(text, 1..30), property).unwrap();
}

#[test]
fn a_value_tagged_as_text_stays_text() {
    let sandbox =
        Sandbox::new(&[("intents.yaml", "intents: {a: {keywords: [a], params: [!!str 123, !!str null, 123]}}")]);
    assert_eq!(sandbox.detect("a")["intents"][0]["params"], json!(["123", "null", 123]));
}

#[cfg(unix)]
#[test]
fn no_output_may_be_an_input_or_a_project_file_by_any_name() {
    let files = [
        ("intents.yaml", "intents: {a: {keywords: [a]}}"),
        ("rules.yaml", ""),
        ("b.csv", "text,intent\na,a\n"),
        ("p.txt", "a\n"),
        ("a.json", "[]"),
        ("package.json", "{\n\"name\": \"a\"\n}"),
        ("pom.xml", "<project/>"),
    ];
    let sandbox = Sandbox::new(&files);
    sandbox.shell("ln -s intents.yaml soft; ln intents.yaml hard; ln -s . here").exits(0);
    let commands = [
        "detect a --log intents.yaml",
        "detect a --log soft",
        "detect a --log hard",
        "detect a --log new/../here/intents.yaml",
        "detect a --log b.csv",
        "detect a --log p.txt",
        "detect a --log package.json",
        "repl --labels a.json",
        "repl --labels new.xlsx",
        "detect --log p.txt < p.txt",
        "detect < p.txt >> p.txt",
        "detect a >> rules.yaml",
        "repl --labels intents.yaml",
        "repl --review b.csv --labels ./b.csv",
        "regress b.csv --update -o intents.yaml --force",
        "regress . --update -o b.csv --force",
        "regress b.csv --junit rules.yaml",
        "regress b.csv --update -o new.log --junit new.log",
        "eval b.csv --html rules.yaml",
        "eval b.csv --html logs/known_good.log",
        "tune b.csv --html here/rules.yaml",
        "import b.csv -o here/b.csv --force",
        "import b.csv -o rules.yaml --force",
        "init --from intents.yaml --force",
    ];
    for command in commands {
        // The limit ends a command that feeds on itself.
        sandbox.shell(&format!("ulimit -c 0 -f 100; intently {command}")).exits(2).tells(&["write to another file"]);
        assert_eq!(files.map(|(name, _)| sandbox.read(name)), files.map(|(_, text)| text), "{command}");
    }
    sandbox.run(&["regress", "b.csv", "--junit", "pom.xml"]).exits(2).tells(&["pom.xml, which is not one"]);
    sandbox.shell("intently regress b.csv --junit r.xml && intently regress b.csv --junit r.xml").exits(0);
    sandbox.run(&["import", "b.csv", "-o", "intents.yaml", "--force"]).exits(0);
}

#[test]
fn a_no_break_space_that_breaks_the_yaml_is_named() {
    let sandbox =
        Sandbox::new(&[("intents.yaml", "intents:\n  greet:\n    action:\u{a0}wave\n    keywords: [hello]\n")]);
    sandbox.run(&["detect", "hello"]).exits(2).tells(&["no-break space"]);
}
