//! Tables as people keep them.

use serde_json::json;

use crate::sandbox::{ROOT, Run, Sandbox, has, zipped};

const PROJECT: &str = "intents: {greet: {keywords: [hello, hi]}, buy: {keywords: [nail]}}";

fn regress(name: &str, table: &str, flags: &[&str]) -> Run {
    Sandbox::new(&[("intents.yaml", PROJECT), (name, table)]).run(&[&["regress", name, "--json"], flags].concat())
}

/// Each phrase as it was read. All must give their labels.
#[track_caller]
fn phrases(run: Run) -> Vec<serde_json::Value> {
    run.exits(0).json()["phrases"].as_array().unwrap().iter().map(|phrase| phrase["text"].clone()).collect()
}

#[test]
fn usual_headers_are_known_and_any_other_can_be_named() {
    for header in ["Question,Intent", "Utterances,Intent Name", "text,Expected Intent"] {
        assert_eq!(phrases(regress("a.csv", &format!("{header}\nhello,greet\n"), &[])), [json!("hello")]);
    }
    let table = "text,Said,Intent,Ziel\n1,hello,buy,greet\n";
    assert_eq!(phrases(regress("a.csv", table, &["--text-column", "said", "--label-column", "Ziel"])), ["hello"]);
    has(&regress("a.csv", table, &["--label-column", "Zeil"]).exits(2).err, &["a.csv:1", "`Ziel`"]);
    regress("a.csv", "Said,Ziel\nhello,greet\n", &[]).exits(2).tells(&["--text-column"]);
}

#[test]
fn notes_need_no_header_and_a_quote_in_a_tsv_is_text() {
    let cases = [
        ("a.csv", "text,intent,\nhello,greet,\"checked, twice\"\na nail,buy,\n", ["hello", "a nail"]),
        ("a.csv", "text,intent\nhello,greet,checked\na nail,buy\n", ["hello", "a nail"]),
        ("a.tsv", "text\tintent\n\"hi\" he said\tgreet\n\"a nail\"\tbuy\n", ["\"hi\" he said", "a nail"]),
        ("a.tsv", "text\tintent\n\"hello\tgreet\na nail of 5\"\tbuy\n", ["\"hello", "a nail of 5\""]),
        ("a.tsv", "intent\ttext\ngreet\t\"hello\nbuy\ta nail of 5\"\n", ["\"hello", "a nail of 5\""]),
        ("a.tsv", "text\tintent\n\"hello\nthere\"\tgreet\na nail\tbuy\n", ["hello\nthere", "a nail"]),
    ];
    for (name, table, expected) in cases {
        assert_eq!(phrases(regress(name, table, &[])), expected, "{table}");
    }
    regress("a.csv", "text,intent\nhello, you,greet\n", &[]).exits(2).tells(&["a.csv:2", "3 cells"]);
}

#[test]
fn a_phrase_that_starts_like_a_formula_is_written_as_text_and_read_back() {
    let typed = ["=1+1", "+44 20", "-5 degrees", "@ann", "'=quoted", "'tis"];
    let sandbox = Sandbox::new(&[("intents.yaml", PROJECT)]);
    sandbox.pipe(&["repl", "--no-log", "--labels", "a.csv"], typed.map(|text| format!("{text}\n:ok\n")).concat());
    assert!(!sandbox.read("a.csv").lines().any(|line| line.starts_with(['=', '+', '-', '@'])));
    assert_eq!(phrases(sandbox.run(&["regress", "a.csv", "--json"])), typed);
}

#[test]
fn a_failed_formula_is_no_intent_and_stops_a_gate() {
    let table = "text,intent\nhello,greet\na nail,#N/A\n";
    for error in ["#N/A", "#NV", "Err:502"] {
        regress("a.csv", &table.replace("#N/A", error), &[]).exits(2).tells(&["a.csv:3", "failed formula"]);
    }
    assert_eq!(phrases(regress("a.csv", "text,intent\nhello,Greet.\n", &[])), ["hello"]);
    let run = Sandbox::new(&[("a.csv", table)]).run(&["import", "a.csv"]).exits(0).tells(&["a.csv:3", "skipped"]);
    assert!(!run.out.contains("N/A"));
}

/// LibreOffice saved these: a sheet of notes, and one with a title, a number for a phrase and a date for a slot.
#[test]
fn a_workbook_reads_as_its_table() {
    let project = "intents: {greet: {keywords: [hello, '42'], slots: {day: {type: date}}}}";
    let sandbox = Sandbox::new(&[("intents.yaml", project)]);
    for name in ["phrases.xlsx", "phrases.ods"] {
        let run =
            sandbox.run(&["regress", "--json", &format!("{ROOT}/tests/data/{name}")]).tells(&["Notes", "not read"]);
        assert_eq!(run.json()["phrases"][0]["line"], 4);
        assert_eq!(phrases(run), ["hello, \"café\"", "42", "hello on 3 May 2030"]);
    }
}

#[test]
fn a_workbook_that_expands_past_the_limit_is_refused() {
    let cell =
        r#"<table:table-cell table:number-columns-repeated="16000" office:value-type="float" office:value="1"/>"#;
    let content = format!(
        r#"<table:table><table:table-row table:number-rows-repeated="5000">{cell}</table:table-row></table:table>"#
    );
    let sandbox = Sandbox::new(&[("intents.yaml", PROJECT)]);
    sandbox.write("repeated.ods", zipped(&[("content.xml", &content)]));
    sandbox.write("padded.xlsx", zipped(&[("xl/workbook.xml", &" ".repeat(257 << 20))]));
    for name in ["repeated.ods", "padded.xlsx"] {
        sandbox.run(&["eval", name]).exits(2).tells(&[name, "256 MiB"]);
    }
}

#[test]
fn a_json_array_is_a_table() {
    for array in [r#"[{"Utterance": "hello", "label": "greet"}]"#, r#"[["hello", "greet"]]"#] {
        assert_eq!(phrases(regress("a.json", array, &[])), ["hello"]);
    }
    regress("a.json", "[\n{\"text\": \"hi\"},\n{\"id\": 2}\n]", &[]).exits(2).tells(&["a.json:3", "no `text`"]);
}

#[test]
fn another_programs_log_may_use_the_names_of_our_fields() {
    let line = json!({"text": "hello", "intent": "greet", "outcome": "resolved", "answers": 2, "profile": {"id": 7}});
    assert_eq!(phrases(regress("a.jsonl", &line.to_string(), &[])), ["hello"]);
}

#[test]
fn the_closer_name_is_the_label_and_a_tie_is_refused() {
    for header in ["Category,Intent Name,Utterance", "Label,Intent Name,Utterance", "Intent,Correct Intent,Text"] {
        assert_eq!(phrases(regress("a.csv", &format!("{header}\nbuy,greet,hello\n"), &[])), ["hello"]);
    }
    let line = r#"{"category": "buy", "intent_name": "greet", "utterance": "hello"}"#;
    assert_eq!(phrases(regress("a.jsonl", line, &[])), ["hello"]);
    let table = "Category,Target Intent,Utterance\nbuy,greet,hello\n";
    regress("a.csv", table, &[]).exits(2).tells(&["a.csv:1", "`category` or `target intent`", "--label-column"]);
    regress("a.csv", table, &["--label-column", "target intent"]).exits(0);
    regress("a.csv", "query,question,intent\na nail,hello,greet\n", &[]).exits(2).tells(&["`query` or `question`"]);
}

#[test]
fn two_columns_for_one_slot_are_refused() {
    for header in ["slot:sum,slot:sum", "slot:sum,Slot: Sum"] {
        regress("a.csv", &format!("text,intent,{header}\nhello,greet,5,\n"), &[]).exits(2).tells(&["two columns"]);
    }
}

fn workbook(sheets: &[(&str, &[&[&str]])]) -> Vec<u8> {
    let cell = |text: &&str| {
        format!(r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#)
    };
    let row =
        |cells: &&[&str]| format!("<table:table-row>{}</table:table-row>", String::from_iter(cells.iter().map(cell)));
    let sheet = |(name, rows): &(&str, &[&[&str]])| {
        format!(r#"<table:table table:name="{name}">{}</table:table>"#, String::from_iter(rows.iter().map(row)))
    };
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &String::from_iter(sheets.iter().map(sheet))),
    ])
}

#[test]
fn a_sheet_with_an_unknown_header_stops_a_gate() {
    let sandbox = Sandbox::new(&[("intents.yaml", PROJECT)]);
    let known: &[&[&str]] = &[&["text", "intent"], &["hello", "greet"]];
    sandbox.write("a.ods", workbook(&[("First", known), ("Second", &[&["Satz", "Ziel"], &["hello", "buy"]])]));
    sandbox.run(&["regress", "a.ods"]).exits(2).tells(&["Second", "hide the sheet"]);
    sandbox.run(&["eval", "a.ods", "--min-accuracy", "1"]).exits(2).tells(&["Second"]);
    sandbox.run(&["eval", "a.ods"]).exits(0).tells(&["Second", "not read"]);
}

#[test]
fn a_polish_table_from_excel_keeps_its_letters() {
    let sandbox = Sandbox::new(&[("intents.yaml", "intents: {light: {keywords: [światło]}}")]);
    sandbox.write("a.csv", b"text;intent\r\nw\xb3\xb9cz \x9cwiat\xb3o;light\r\n");
    assert_eq!(phrases(sandbox.run(&["regress", "a.csv", "--json"]).tells(&["Windows-1250"])), ["włącz światło"]);
}

#[cfg(target_os = "linux")]
#[test]
fn a_sparse_table_fits_in_500_mb_or_is_refused_by_its_limit() {
    let columns = |prefix: &str| String::from_iter((0..10_000).map(|number| format!(",{prefix}{number}")));
    let rows = |row: &str| String::from_iter((0..20_000).map(|number| format!("hello {number}{row}\n")));
    let sandbox = Sandbox::new(&[
        ("intents.yaml", PROJECT),
        ("wide.csv", &format!("text,intent{}\n{}", columns("c"), rows(",greet"))),
        ("slots.csv", &format!("text,intent{}\n{}", columns("slot:c"), rows(",greet"))),
        ("sparse/rules.yaml", "vectors: {dictionary: words.csv, actions: {a: hello}}"),
        ("sparse/words.csv", &format!("word{}\n{}", columns("c"), rows(",1"))),
    ]);
    let capped = |command: &str| sandbox.shell(&format!("ulimit -d 500000; intently --threads 1 {command}"));
    capped("regress wide.csv").exits(0);
    capped("regress slots.csv").exits(2).tells(&["slots.csv:1", "over the limit"]);
    capped("detect --project sparse hello").exits(2).tells(&["words.csv", "over the limit"]);
}

#[test]
fn a_date_label_may_be_as_a_spreadsheet_saved_it() {
    let project = |locale: &str| {
        let intents = "intents: {book: {keywords: [book], slots: {day: {type: date}}}}";
        Sandbox::new(&[("intents.yaml", &format!("{intents}\nsettings: {{locale: {locale}}}"))])
    };
    for (locale, rows, code) in [
        ("en-US", "book 3 May 2030,book,5/3/2030", 0),
        ("en-US", "book 3 May 2030,book,03.05.2030", 0),
        ("en-GB", "book 3 May 2030,book,03/05/2030", 0),
        ("en-GB", "book 3 May 2030,book,5/3/2030", 1),
        ("en-US", "book 3 May 2030,book,3/5/2030\nbook 25 May 2030,book,25/5/2030", 0),
        ("en-US", "book 3 May 2030,book,5/4/2030", 1),
    ] {
        let sandbox = project(locale);
        sandbox.write("a.csv", format!("text,intent,slot:day\n{rows}\n"));
        sandbox.run(&["regress", "a.csv"]).exits(code);
        sandbox.run(&["eval", "a.csv", "--min-accuracy", "1"]).exits(code);
    }
    let sandbox = Sandbox::new(&[
        ("intents.yaml", "intents: {book: {keywords: [book], slots: {start: {type: datetime}}}}"),
        ("a.csv", "text,intent,slot:start\nbook 3 May 2030 at 9pm,book,5/3/2030 21:00\n"),
    ]);
    sandbox.run(&["regress", "a.csv"]).exits(0);
}

#[test]
fn a_number_label_may_be_as_a_spreadsheet_saved_it() {
    let sandbox = Sandbox::new(&[("intents.yaml", "intents: {buy: {keywords: [buy], slots: {n: {type: number}}}}")]);
    for (rows, code) in [
        ("buy 1200;buy;1,200", 0),
        ("buy 1200;buy;1200.00", 0),
        ("buy 1200;buy;1.200\nbuy 2.5;buy;2,5", 0),
        ("buy 1200;buy;1.200", 1),
    ] {
        sandbox.write("a.csv", format!("text;intent;slot:n\n{rows}\n"));
        sandbox.run(&["regress", "a.csv"]).exits(code);
    }
}
