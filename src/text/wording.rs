//! Pieces of messages: suggestions, plurals, and users' text made safe to show.

use rapidfuzz::distance::osa;

/// Below this similarity a suggestion misleads more than it helps.
const MIN_SIMILARITY: f64 = 0.5;
/// Only this much of a name is compared, since the time grows with its length.
const MAX_NAME_CHARS: usize = 128;

/// The known name most like `wrong`, if any is alike.
pub fn closest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let letters = |name: &str| name.chars().take(MAX_NAME_CHARS).flat_map(char::to_lowercase).collect::<Vec<_>>();
    let scorer = osa::BatchComparator::new(letters(wrong));
    known
        .into_iter()
        .map(|name| (scorer.normalized_similarity(letters(name)), name))
        .filter(|(similarity, _)| *similarity >= MIN_SIMILARITY)
        .max_by(|a, b| a.0.total_cmp(&b.0).then(b.1.cmp(a.1)))
        .map(|(_, name)| name)
}

/// Suggests the nearest known name, or lists the first of them.
pub fn did_you_mean<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    const LISTED: usize = 14;
    let known: Vec<&str> = known.into_iter().collect();
    match closest(wrong, known.iter().copied()) {
        Some(name) => format!("did you mean `{name}`?"),
        None if known.is_empty() => "none is defined".to_owned(),
        None if known.len() > LISTED => format!("choose from: {}, ...", known[..LISTED].join(", ")),
        None => format!("choose from: {}", known.join(", ")),
    }
}

/// "1 phrase", "2 phrases".
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Escapes what a terminal would obey, and what would end a line or a tab-separated field.
pub fn visible(text: &str) -> std::borrow::Cow<'_, str> {
    let hidden = |c: char| {
        c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}')
    };
    if !text.contains(hidden) {
        return text.into();
    }
    text.chars().map(|c| if hidden(c) { c.escape_default().to_string() } else { c.to_string() }).collect()
}

/// A string without its quotes, and any other value as JSON.
pub fn unquoted(value: &serde_json::Value) -> String {
    value.as_str().map_or_else(|| value.to_string(), str::to_owned)
}
