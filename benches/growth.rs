//! Times the inputs that once cost far more than they should, each at two sizes:
//! `cargo bench --bench growth [-- NAME...]`. It needs GNU time. `INTENTLY` names another binary to time.

use std::error::Error;
use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

type Result<T> = std::result::Result<T, Box<dyn Error>>;
/// Writes a project of this size, and `input`, which is also the command's stdin.
type Prepare = fn(&Path, usize) -> Result<()>;

struct Case {
    name: &'static str,
    /// The smaller size. The larger is ten times this.
    size: usize,
    prepare: Prepare,
    arguments: &'static [&'static str],
    start: Start,
    /// Whether the input is over a limit, so that it is the refusal which is timed.
    may_be_refused: bool,
}

/// How far the cache is filled before the timed run.
#[derive(Clone, Copy, PartialEq)]
enum Start {
    /// The model is ready, but has not seen the examples.
    Cold,
    /// The scorer is fitted.
    Fitted,
    /// `check` has run.
    Checked,
}

const fn case(name: &'static str, size: usize, prepare: Prepare, arguments: &'static [&'static str]) -> Case {
    Case { name, size, prepare, arguments, start: Start::Fitted, may_be_refused: false }
}

const CASES: &[Case] = &[
    case("regex-with-word", 100, regexes_with_a_word, &["detect"]),
    case("regex-no-word", 100, regexes_with_no_word, &["detect"]),
    case("fuzzy", 800, many_keywords, &["detect"]),
    case("flags", 100, equal_flag_rules, &["check"]),
    Case { start: Start::Checked, ..case("check", 200, overlapping_intents, &["check"]) },
    Case { start: Start::Cold, ..case("first-fit", 300, examples, &["detect", "--strict", "hello"]) },
    Case { start: Start::Cold, ..case("first-check", 300, examples, &["check"]) },
    Case { start: Start::Cold, ..case("first-eval", 300, examples, &["eval"]) },
    Case { start: Start::Checked, ..case("eval", 300, examples, &["eval"]) },
    case("tools", 200, tools, &["detect", "cancel my new invoice 'May'"]),
    case("regress", 2000, distinct_records, &["regress", "input"]),
    case("tune", 2000, distinct_records, &["tune", "input"]),
    case("regress-repeats", 20_000, repeated_records, &["regress", "input"]),
    case("regress-update", 10_000, outdated_records, &["regress", "input", "--update"]),
    case("upgrade", 300, old_thresholds, &["upgrade", "--write"]),
    Case { may_be_refused: true, ..case("sparse-dictionary", 75_000, sparse_dictionary, &["detect", "hello"]) },
    case("wide-table", 1000, wide_table, &["regress", "input"]),
    case("import-list", 1500, shared_lookup, &["import", "nlu.yml"]),
    case("import-table", 8000, table_with_notes, &["import", "phrases.csv"]),
    Case { may_be_refused: true, ..case("import-too-many", 200_000, long_table, &["import", "phrases.csv"]) },
    case("dont", 6500, |folder, bytes| starter(folder, "don't ".repeat(bytes / 6)), &["detect"]),
    case("unknown-words", 900, |folder, words| starter(folder, nonsense(words, 0)), &["detect"]),
    case("values", 6500, |folder, bytes| typed_slots(folder, VALUES.repeat(bytes / VALUES.len())), &["detect"]),
    case("numbers", 6500, |folder, bytes| typed_slots(folder, "1 ".repeat(bytes / 2)), &["detect"]),
    case("detect", 10_000, traffic, &["detect"]),
    case("detect-typed", 10_000, traffic_with_typed_slots, &["detect"]),
    case("discover", 10_000, traffic, &["discover", "input"]),
];

fn main() -> Result<()> {
    let wanted: Vec<String> = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).collect();
    println!("{:<18}{:>8}{:>9}{:>7}{:>11}{:>7}{:>8}", "", "size", "CPU s", "MB", "10x: CPU s", "MB", "growth");
    for case in CASES.iter().filter(|case| wanted.is_empty() || wanted.iter().any(|name| name == case.name)) {
        let (small, small_memory) = measure(case, case.size)?;
        let (large, large_memory) = measure(case, 10 * case.size)?;
        // GNU time counts in hundredths of a second.
        let growth = large / small.max(0.01);
        println!(
            "{:<18}{:>8}{small:>9.2}{small_memory:>7}{large:>11.2}{large_memory:>7}{growth:>8.1}",
            case.name, case.size
        );
    }
    Ok(())
}

/// CPU seconds and peak megabytes.
fn measure(case: &Case, size: usize) -> Result<(f64, u64)> {
    let folder = tempfile::tempdir()?;
    let folder = folder.path();
    (case.prepare)(folder, size)?;
    let intents = fs::read_to_string(folder.join("intents.yaml"))?;
    if intents.contains("examples") || intents.contains("description") {
        fs::write(folder.join("tiny.yaml"), "intents: {greet: {examples: [hello]}}")?;
        let warm_up: &[&str] = match case.start {
            Start::Cold => &["detect", "--strict", "--intents", "tiny.yaml", "hello"],
            Start::Fitted => &["detect", "--strict", "cancel my new invoice"],
            Start::Checked => &["check"],
        };
        timed(folder, warm_up, false)?;
    }
    timed(folder, case.arguments, case.may_be_refused)
}

fn timed(folder: &Path, arguments: &[&str], may_be_refused: bool) -> Result<(f64, u64)> {
    let binary = std::env::var("INTENTLY").unwrap_or(env!("CARGO_BIN_EXE_intently").to_owned());
    let mut command = Command::new("time");
    command.args(["--quiet", "--format", "%U %S %M", "--output", "used", &binary]).args(arguments).current_dir(folder);
    command.env("INTENTLY_CACHE_DIR", folder.join("cache"));
    let output = command.stdin(File::open(folder.join("input"))?).stdout(Stdio::null()).output()?;
    let told = String::from_utf8_lossy(&output.stderr);
    let is_refused = may_be_refused && told.contains("over the limit");
    // 1 is a finding, such as a broken phrase.
    if !is_refused && !matches!(output.status.code(), Some(0 | 1)) {
        return Err(told.into());
    }
    let used: Vec<f64> = fs::read_to_string(folder.join("used"))?
        .split_whitespace()
        .map(str::parse)
        .collect::<std::result::Result<_, _>>()?;
    Ok((used[0] + used[1], used[2] as u64 / 1024))
}

fn write(folder: &Path, intents: &str, rules: &str, input: &str) -> Result<()> {
    for (name, text) in [("intents.yaml", intents), ("rules.yaml", rules), ("input", input)] {
        fs::write(folder.join(name), text)?;
    }
    Ok(())
}

fn lines(count: usize, line: impl FnMut(usize) -> String) -> String {
    (0..count).map(line).map(|line| line + "\n").collect()
}

fn domain(count: usize, mut rule: impl FnMut(usize) -> String) -> String {
    format!("domains:\n  d:\n    intents:\n{}", lines(count, |number| format!("      i{number}: {{{}}}", rule(number))))
}

fn regexes_with_a_word(folder: &Path, count: usize) -> Result<()> {
    write(
        folder,
        "",
        &domain(count, |number| format!(r"regex: ['\border\s+\w{{3,12}}\s+{number}\b']")),
        "order pizza 7\n",
    )
}

fn regexes_with_no_word(folder: &Path, count: usize) -> Result<()> {
    let rule = |number: usize| {
        format!(
            r"regex: ['\b\w{{3,{}}}[-_]\d{{{}}}\w{{{}}}\b']",
            8 + number % 10,
            1 + number / 10 % 10,
            1 + number / 100
        )
    };
    write(folder, "", &domain(count, rule), "find item-12345ab\nfind the café-12345ab\n")
}

fn many_keywords(folder: &Path, words: usize) -> Result<()> {
    let rule = |intent: usize| {
        format!("keywords: [{}]", lines(10, |at| nonsense(2, 1 + 10 * intent + at) + ",").replace('\n', " "))
    };
    write(folder, "", &domain(1000, rule), &nonsense(words, 0))
}

fn equal_flag_rules(folder: &Path, count: usize) -> Result<()> {
    let rules = lines(count, |number| format!("- {{name: i{number}, conditions: {{f: T}}}}"));
    write(folder, "", &format!("intent_flags: {{f: {{keywords: [go]}}}}\nintent_rules:\n{rules}"), "")
}

fn overlapping_intents(folder: &Path, count: usize) -> Result<()> {
    write(folder, &catalogue(count, 5), "", "")
}

fn examples(folder: &Path, count: usize) -> Result<()> {
    write(folder, &catalogue(count / 20, 20), "", "")
}

/// Each has only a description, and five described slots.
fn tools(folder: &Path, count: usize) -> Result<()> {
    let tool = |number: usize| {
        let slot = |at| format!("      s{at}: {{description: The {} of it}}", nonsense(1, 5 * number + at));
        format!("  i{number}:\n    description: {}\n    slots:\n{}", phrase(number, 0), lines(5, slot))
    };
    write(folder, &format!("intents:\n{}", lines(count, tool)), "", "")
}

const GREET: &str = "intents: {greet: {keywords: [hello]}}";

/// Each line records no match, and now has one.
fn outdated_records(folder: &Path, count: usize) -> Result<()> {
    let record = |number| format!(r#"{{"version":1,"text":"hello {number}","outcome":"none","intents":[]}}"#);
    write(folder, GREET, "", &lines(count, record))
}

fn old_thresholds(folder: &Path, count: usize) -> Result<()> {
    let intents = lines(count, |number| format!("  i{number}:\n    keywords: [w{number}]\n    threshold: 0.6"));
    write(folder, &format!("version: 1\nintents:\n{intents}"), "", "")
}

/// Half of the bytes are the header, and half are rows with one number each.
fn sparse_dictionary(folder: &Path, bytes: usize) -> Result<()> {
    let rows = lines(bytes / 18, |number| format!("w{number},1"));
    fs::write(folder.join("words.csv"), format!("word{}\n{rows}", more_columns(bytes / 14)))?;
    write(folder, "", "vectors: {dictionary: words.csv, actions: {greet: w1}}", "")
}

fn wide_table(folder: &Path, columns: usize) -> Result<()> {
    let rows = lines(2 * columns, |number| format!("hello {number},greet"));
    write(folder, GREET, "", &format!("text,intent{}\n{rows}", more_columns(columns)))
}

fn more_columns(count: usize) -> String {
    (0..count).map(|number| format!(",c{number}")).collect()
}

/// A Rasa file whose 40 intents share one list of names.
fn shared_lookup(folder: &Path, names: usize) -> Result<()> {
    let intent = |number| format!("- intent: i{number}\n  examples: |\n    - {} for [Ann](name)", phrase(number, 0));
    let names = lines(names, |number| format!("    - {}", nonsense(2, number)));
    fs::write(folder.join("nlu.yml"), format!("nlu:\n{}- lookup: name\n  examples: |\n{names}", lines(40, intent)))?;
    write(folder, "", "", "")
}

/// About 500 bytes a row.
fn table_with_notes(folder: &Path, rows: usize) -> Result<()> {
    let row = |number| format!("{},i{},{}", phrase(number % 2000, number / 2000), number % 2000, nonsense(64, number));
    fs::write(folder.join("phrases.csv"), format!("text,intent,note\n{}", lines(rows, row)))?;
    write(folder, "", "", "")
}

fn long_table(folder: &Path, rows: usize) -> Result<()> {
    fs::write(folder.join("phrases.csv"), format!("text,intent\n{}", lines(rows, |row| format!("order {row},buy"))))?;
    write(folder, "", "", "")
}

fn distinct_records(folder: &Path, count: usize) -> Result<()> {
    write(folder, &catalogue(150, 10), "", &lines(count, record))
}

fn repeated_records(folder: &Path, count: usize) -> Result<()> {
    write(folder, &catalogue(150, 10), "", &lines(count, |number| record(number % 2000)))
}

fn traffic(folder: &Path, count: usize) -> Result<()> {
    write(folder, &catalogue(150, 10), "", &lines(count, |number| phrase(number % 250, 10 + number / 250)))
}

fn starter(folder: &Path, phrase: String) -> Result<()> {
    write(folder, include_str!("../intents.yaml"), include_str!("../rules.yaml"), &phrase)
}

const VALUES: &str = "$1,250 on May 3 or 4 from 2 to half past five, two hours after noon and ";

const TYPED_SLOTS: &str = "slots: {a: {type: money}, b: {type: number}, c: {type: datetime}, d: {type: time_range}}";

fn typed_slots(folder: &Path, phrase: String) -> Result<()> {
    write(folder, &format!("intents: {{any: {{regex: ['.'], {TYPED_SLOTS}}}}}"), "", &phrase)
}

/// To compare with `traffic`.
fn traffic_with_typed_slots(folder: &Path, count: usize) -> Result<()> {
    traffic(folder, count)?;
    let intents = catalogue(150, 10).replace("    examples:", &format!("    {TYPED_SLOTS}\n    examples:"));
    Ok(fs::write(folder.join("intents.yaml"), intents)?)
}

fn catalogue(intents: usize, examples: usize) -> String {
    let intent = |number| {
        format!("  i{number}:\n    examples:\n{}", lines(examples, |way| format!("      - {}", phrase(number, way))))
    };
    format!("intents:\n{}", lines(intents, intent))
}

/// A labelled line, of about the size of a real one.
fn record(number: usize) -> String {
    let text = phrase(number % 150, 10 + number / 150);
    let name = format!("i{}", number % 150);
    let found = serde_json::json!({"name": name, "confidence": 0.9, "stage": "semantic", "clause": text, "span": [0, text.len()]});
    let candidates = vec![serde_json::json!({"name": name, "confidence": 0.9}); 3];
    let time = "2030-01-01T00:00:00Z";
    serde_json::json!({"version": 1, "text": text, "outcome": "match", "intents": [found], "candidates": candidates, "time": time, "expected": [name]}).to_string()
}

/// One of 480 ways to ask for one of 2,000 things.
fn phrase(intent: usize, way: usize) -> String {
    let pick = |words: &'static str, number: usize| {
        words.split(',').cycle().nth(number % words.split(',').count()).unwrap_or_default()
    };
    let verb = pick("cancel,renew,find,print,share,change,check,pay,hide,copy", intent);
    let things = "invoice,ticket,card,booking,photo,password,loan,address,playlist,alarm,parcel,lease,recipe,contract,visa,\
                  route,lesson,licence,voucher,prescription";
    let kind = pick("new,old,family,work,spare,travel,school,holiday,online,monthly", intent / 200);
    let opener = pick("please,can you,I want to,help me,how do I,I need to,could you,let me", way);
    let place = pick(
        "here,at home,in Paris,by email,on my phone,for my mother,at the office,in the app,abroad,in town",
        way / 8,
    );
    let time = pick("today,now,tomorrow,this week,on Monday,soon", way / 80);
    format!("{opener} {verb} my {kind} {} {place} {time}", pick(things, intent / 10))
}

/// Words of no language.
fn nonsense(words: usize, seed: usize) -> String {
    let mut random = fastrand::Rng::with_seed(seed as u64);
    let mut letter = |letters: &str| random.choice(letters.as_bytes()).map_or('a', |&letter| char::from(letter));
    let mut word = |_| (0..3).flat_map(|_| [letter("bcdfghklmnprstvz"), letter("aeiou")]).collect::<String>();
    Vec::from_iter((0..words).map(&mut word)).join(" ")
}
