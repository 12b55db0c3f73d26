//! Runs each language's corpus.

use serde_json::Value;

use super::{NOW, clock};
use crate::values::grammar::Grammar;
use crate::values::{Clock, Found, Reading, ValueType, Wanted};

#[test]
fn english() {
    check(Grammar::english(), include_str!("../languages/en.corpus"), "en-US");
}

fn check(grammar: &Grammar, corpus: &str, locale: &str) {
    let mut section = None;
    let mut wrong = Vec::new();
    for line in corpus.lines().filter(|line| !line.is_empty() && !line.starts_with("# ")) {
        if let Some(heading) = line.strip_prefix('[').and_then(|it| it.strip_suffix(']')) {
            section = Some(settings(heading, locale));
            continue;
        }
        let (wanted, clock) = section.as_ref().expect("a corpus starts with a [type]");
        let (text, expected) = line.split_once(" =>").expect("a case has `=>`");
        let found = Reading::with_grammar(text, grammar, clock.locale).find(*wanted, clock);
        let printed = Vec::from_iter(found.iter().filter(|it| !it.is_label).map(print)).join("; ");
        if printed != expected.trim() {
            wrong.push(format!("{:?}: {line}, but got: {printed}", wanted.kind));
        }
    }
    assert!(wrong.is_empty(), "\n{}", wrong.join("\n"));
}

fn settings(heading: &str, locale: &str) -> (Wanted, Clock) {
    let words: Vec<&str> = heading.split(' ').collect();
    let wanted = Wanted {
        kind: ValueType::named(words[0]).expect("a heading starts with a type"),
        prefers_past: words.contains(&"past"),
        takes_both_ends: words.contains(&"both"),
        takes_time_apart: words.contains(&"apart"),
    };
    (wanted, clock(NOW, words.iter().find(|word| word.contains('-')).unwrap_or(&locale)))
}

fn print(found: &Found) -> String {
    let plain = |value: &Value| value.as_str().map_or(value.to_string(), str::to_owned);
    let fields = found.value.as_object().map(|fields| Vec::from_iter(fields.values().map(plain)).join(" "));
    fields.unwrap_or(plain(&found.value)) + if found.is_guess { "?" } else { "" }
}
