//! Keeps the manual's examples true.
//!
//! A `console` block is run, and must print what it shows: `...` stands for any lines, and a
//! number with decimals may be a little off. A `text repl` block is typed into the REPL. A block
//! with a file's name after its kind, as in `yaml intents.yaml`, is saved as that file.

use std::sync::LazyLock;

use regex::Regex;

use crate::sandbox::{ROOT, Sandbox};

/// What another CPU may do to a confidence.
const TOLERANCE: f64 = 0.04;
const PROMPT: &str = "Enter phrase: ";
static DECIMAL: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\d+\.\d+").unwrap());
/// The fill of a bar follows its number.
static BAR: LazyLock<Regex> = LazyLock::new(|| Regex::new("[█·]").unwrap());

fn is_like(shown: &str, printed: &str) -> bool {
    let shape = |line: &str| BAR.replace_all(&DECIMAL.replace_all(line.trim_end(), "0.0"), "#").into_owned();
    let numbers = |line| DECIMAL.find_iter(line).map(|number| number.as_str().parse::<f64>().unwrap());
    shape(shown) == shape(printed) && numbers(shown).zip(numbers(printed)).all(|(a, b)| (a - b).abs() <= TOLERANCE)
}

fn matches(shown: &[&str], printed: &[&str]) -> bool {
    match shown.split_first() {
        None => printed.is_empty(),
        Some((&"...", rest)) => (0..=printed.len()).any(|skipped| matches(rest, &printed[skipped..])),
        Some((line, rest)) => printed.first().is_some_and(|first| is_like(line, first)) && matches(rest, &printed[1..]),
    }
}

#[track_caller]
pub fn expect(shown: &str, printed: &str) {
    assert!(
        matches(&Vec::from_iter(shown.lines()), &Vec::from_iter(printed.lines())),
        "shown:\n{shown}\nprinted:\n{printed}"
    );
}

fn follow(page: &str) {
    let text = std::fs::read_to_string(format!("{ROOT}/{page}")).unwrap();
    let sandbox = Sandbox::new(&[]);
    let mut checked = 0;
    for (kind, block) in text.split("```").skip(1).step_by(2).map(|block| block.split_once('\n').unwrap()) {
        match kind.split_once(' ').unwrap_or((kind, "")) {
            ("console", _) => {
                for step in format!("\n{block}").split("\n$ ").skip(1) {
                    let (command, shown) = step.split_once('\n').unwrap_or((step, ""));
                    expect(shown, &sandbox.shell(&command.replace("examples/", &format!("{ROOT}/examples/"))).out);
                    checked += 1;
                }
            }
            ("text", "repl") => {
                let typed: String =
                    block.lines().filter_map(|line| Some(format!("{}\n", line.strip_prefix(PROMPT)?))).collect();
                expect(&format!("...\n{block}..."), &sandbox.pipe(&["repl"], typed).out);
                checked += 1;
            }
            (_, "") => {}
            (_, name) => sandbox.write(name, block),
        }
    }
    assert!(checked > 0, "{page} has no examples");
}

#[test]
fn the_readme_is_true() {
    follow("README.md");
}

#[test]
fn the_tutorial_is_true() {
    follow("docs/tutorial.md");
}

#[test]
fn the_slots_page_is_true() {
    follow("docs/slots.md");
}

#[test]
fn the_conversations_page_is_true() {
    follow("docs/conversations.md");
}

#[test]
fn the_tools_page_is_true() {
    follow("docs/tools.md");
}

#[test]
fn the_importing_page_is_true() {
    follow("docs/importing.md");
}

#[test]
fn the_examples_page_is_true() {
    follow("examples/README.md");
}
