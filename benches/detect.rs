//! Times a project: `cargo bench --bench detect -- FOLDER [PHRASES]`.
//!
//! FOLDER holds `intents.yaml`, and PHRASES (by default `FOLDER/phrases.txt`) a phrase on each
//! line. With no arguments it times the starter on its known-good phrases.

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use intently::{Detection, Detector, Options, Project};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const REPEATS: usize = 5;
const SINGLE_PHRASES: usize = 1000;

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).map(PathBuf::from);
    let (folder, phrases) = match arguments.next() {
        Some(folder) => {
            let text = std::fs::read_to_string(arguments.next().unwrap_or_else(|| folder.join("phrases.txt")))?;
            (folder, text.lines().map(str::to_owned).collect())
        }
        None => (PathBuf::from(env!("CARGO_MANIFEST_DIR")), known_good()?),
    };
    // Downloads the model if need be, so that no timing includes that.
    Detector::new(Project::open(&folder)?)?.load_model()?;
    let cache = tempfile::tempdir()?;
    let start = || -> Result<Detector> {
        let detector = Detector::with_options(Project::open(&folder)?, Options::new().cache_dir(cache.path()))?;
        detector.load_model()?;
        Ok(detector)
    };
    show("start, empty cache", median(1, |_| start())?);
    show("start, warm cache", median(REPEATS, |_| start())?);
    let detector = start()?;
    // An intent's slots are fitted when it first matches, which is not what a phrase costs.
    detector.detect_batch(&phrases)?;
    let step = phrases.len().div_ceil(SINGLE_PHRASES).max(1);
    show("one phrase", median(phrases.len() / step, |number| Ok(detector.detect(&phrases[number * step])?))?);
    turns(&detector, &Vec::from_iter(phrases.iter().step_by(step)))?;
    let paste =
        format!("Summarise this:\n{}", "The council met on Monday, and it approved the new bridge. ".repeat(555));
    show("with a 32 KiB paste", median(REPEATS, |_| Ok(detector.detect(&paste)?))?);
    let batch = median(REPEATS, |_| Ok(detector.detect_batch(&phrases)?))?;
    println!("{:<20}{:>10.0} phrases a second", "batch", phrases.len() as f64 / batch.as_secs_f64());
    show(":add and refit", add_in_the_repl(&folder, cache.path())?);
    Ok(())
}

/// Each phrase as the start of a conversation, and as a turn while a question is open, which is the most work.
fn turns(detector: &Detector, phrases: &[&String]) -> Result<()> {
    let mut asking = Vec::new();
    for phrase in phrases {
        let turn = detector.conversation().say(phrase)?;
        asking.extend(turn.question.is_some().then_some(turn.state));
    }
    show("a first turn", median(phrases.len(), |number| Ok(detector.conversation().say(phrases[number])?))?);
    if !asking.is_empty() {
        let reply = |number: usize| Ok(detector.resume(asking[number % asking.len()].clone()).say(phrases[number])?);
        show("a later turn", median(phrases.len(), reply)?);
    }
    Ok(())
}

fn known_good() -> Result<Vec<String>> {
    include_str!("../logs/known_good.log")
        .lines()
        .map(|line| Ok(serde_json::from_str::<Detection>(line)?.text))
        .collect()
}

fn median<T>(runs: usize, mut work: impl FnMut(usize) -> Result<T>) -> Result<Duration> {
    let mut timed = |run: usize| {
        let start = Instant::now();
        work(run).map(|_| start.elapsed())
    };
    let mut times: Vec<Duration> = (0..runs).map(&mut timed).collect::<Result<_>>()?;
    times.sort();
    times.get(runs / 2).copied().ok_or_else(|| "there are no phrases".into())
}

fn show(name: &str, time: Duration) {
    println!("{name:<20}{:>10.2} ms", time.as_secs_f64() * 1e3);
}

/// From typing `:add` to its report, on a copy of `intents.yaml`.
fn add_in_the_repl(folder: &Path, cache: &Path) -> Result<Duration> {
    let copy = tempfile::tempdir()?;
    std::fs::write(copy.path().join("intents.yaml"), std::fs::read(folder.join("intents.yaml"))?)?;
    let mut command = Command::new(env!("CARGO_BIN_EXE_intently"));
    command.args(["repl", "--no-log"]).current_dir(&copy).env("INTENTLY_CACHE_DIR", cache);
    let mut repl = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut input, output) = repl.stdin.take().zip(repl.stdout.take()).ok_or("no pipes")?;
    let mut lines = BufReader::new(output).lines();
    let mut add = |run: usize| -> Result<String> {
        writeln!(input, "a phrase to time, number {run}\n:add none")?;
        let report = lines.by_ref().map_while(std::result::Result::ok).find(|line| line.contains("known-good"));
        report.ok_or_else(|| "the REPL ended".into())
    };
    add(REPEATS)?;
    let time = median(REPEATS, add)?;
    drop(input);
    repl.wait()?;
    Ok(time)
}
