//! Warns of examples in a script that the model only spells out, letter by letter.

use regex::Regex;

use crate::detect::Detector;
use crate::error::Problem;
use crate::text::count;
use crate::yaml::path;

/// The scripts that are checked, by their Unicode names.
const SCRIPTS: [&str; 23] = [
    "Arabic",
    "Armenian",
    "Bengali",
    "Cyrillic",
    "Devanagari",
    "Ethiopic",
    "Georgian",
    "Greek",
    "Gujarati",
    "Gurmukhi",
    "Han",
    "Hangul",
    "Hebrew",
    "Hiragana",
    "Kannada",
    "Katakana",
    "Khmer",
    "Lao",
    "Malayalam",
    "Myanmar",
    "Tamil",
    "Telugu",
    "Thai",
];
/// The English model has under 500 tokens of any of these scripts. One that was trained on a script has thousands.
const ENOUGH_TOKENS: usize = 1000;

pub(super) fn lint(detector: &Detector) -> Vec<Problem> {
    let project = detector.project();
    let foreign: Vec<_> = project.examples().filter(|(.., text)| !text.is_ascii()).collect();
    let vocabulary = if foreign.is_empty() { Vec::new() } else { detector.vocabulary() };
    if vocabulary.is_empty() {
        return Vec::new();
    }
    let problem = |script: &str| {
        let letter = Regex::new(&format!(r"\p{{{script}}}")).ok()?;
        let is_written_in =
            |text: &str| 2 * letter.find_iter(text).count() > text.chars().filter(|c| c.is_alphabetic()).count();
        let examples: Vec<_> = foreign.iter().filter(|(.., text)| is_written_in(text)).collect();
        let &(name, index, _) = examples.first()?;
        if vocabulary.iter().filter(|token| letter.is_match(token)).count() >= ENOUGH_TOKENS {
            return None;
        }
        let message = format!("the model barely reads {script}, the script of {}", count(examples.len(), "example"));
        let problem = project.intents_document.problem(path!["intents", name, "examples", *index], message);
        Some(problem.help("set `settings.model` to paraphrase-multilingual-MiniLM-L12-v2"))
    };
    SCRIPTS.into_iter().filter_map(problem).collect()
}
