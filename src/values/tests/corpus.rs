//! Runs each language's corpus.

use serde_json::Value;

use super::{NOW, clock};
use crate::packs::{ENGLISH, Pack};
use crate::values::{Clock, Found, Languages, Reading, ValueType, Wanted};

pub fn corpus(code: &str) -> String {
    std::fs::read_to_string(format!("{}/src/packs/{code}/values.corpus", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

#[test]
fn each_language_reads_its_corpus() {
    let wrong = Vec::from_iter(Pack::codes().flat_map(|code| mistakes(code, &[code])));
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

/// Then a value may be in doubt, or be read in the other language, but none may change.
#[test]
fn english_beside_a_language_changes_no_value_of_either() {
    let others = Pack::codes().filter(|code| *code != ENGLISH);
    let all = others.flat_map(|code| [mistakes(code, &[code, ENGLISH]), mistakes(ENGLISH, &[ENGLISH, code])]);
    let wrong = Vec::from_iter(all.flatten().filter(|it| !it.ends_with("but got: ") && !it.contains("=>, but")));
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

fn mistakes(code: &str, on: &[&str]) -> Vec<String> {
    let corpus = corpus(code);
    let languages = Languages::new(&Vec::from_iter(on.iter().filter_map(|code| Pack::built_in(code)))).unwrap();
    let mut section = None;
    let mut wrong = Vec::new();
    for line in corpus.lines().filter(|line| !line.is_empty() && !line.starts_with("# ")) {
        if let Some(heading) = line.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
            section = Some(settings(heading, code, languages));
            continue;
        }
        let (wanted, clock) = section.as_ref().expect("a corpus starts with a [type]");
        let (text, expected) = line.split_once(" =>").expect("a case has `=>`");
        let found = Reading::new(text, clock.locale).find(*wanted, clock);
        let printed = Vec::from_iter(found.iter().filter(|it| !it.is_label).map(print)).join("; ");
        if printed != expected.trim() {
            wrong.push(format!("{on:?} {:?}: {line}, but got: {printed}", wanted.kind));
        }
    }
    wrong
}

fn settings(heading: &str, locale: &str, languages: Languages) -> (Wanted, Clock) {
    let words: Vec<&str> = heading.split(' ').collect();
    let wanted = Wanted {
        kind: ValueType::named(words[0]).expect("a heading starts with a type"),
        prefers_past: words.contains(&"past"),
        takes_both_ends: words.contains(&"both"),
        takes_time_apart: words.contains(&"apart"),
    };
    let mut clock = clock(NOW, words.iter().find(|word| word.contains('-')).unwrap_or(&locale));
    clock.locale.languages = languages;
    (wanted, clock)
}

fn print(found: &Found) -> String {
    let plain = |value: &Value| value.as_str().map_or(value.to_string(), str::to_owned);
    let fields = found.value.as_object().map(|fields| Vec::from_iter(fields.values().map(plain)).join(" "));
    fields.unwrap_or(plain(&found.value)) + if found.is_guess { "?" } else { "" }
}
