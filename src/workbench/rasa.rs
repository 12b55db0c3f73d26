//! Rasa's YAML, as both its training data and its tests are written.

use std::sync::LazyLock;

use regex::{Captures, Regex};
use serde_json::Value;

use crate::error::{Error, Result};
use crate::files::TextFile;
use crate::text::{Span, unquoted};
use crate::yaml::{Document, Node};

/// `[text](entity)`, `[text](entity:value)`, `[text]{json}` and `[text][{json}]`.
static ANNOTATION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\[([^\[\]]+)\](?:\(([^:)]+)(?::([^)]+))?\)|(\{[^}]+\}|\[\s*\{.*?\}\s*\]))")
        .expect("the regex is valid")
});
static FOLDED_LIST: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^([ -]*examples: *)>").expect("the regex is valid"));
/// A line up to its key's value.
static KEY: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?m)^[ \u{a0}-]*[\w./-]+[ \u{a0}]*:[ \u{a0}]*").expect("the regex is valid"));

/// An example without its annotations.
pub struct Annotated {
    pub text: String,
    pub mentions: Vec<Mention>,
    /// Annotations that name no entity, as they were written.
    pub unnamed: Vec<String>,
}

pub struct Mention {
    pub entity: String,
    pub role: Option<String>,
    /// What the words stand for, if that is not themselves.
    pub value: Option<String>,
    pub span: Span,
    pub has_group: bool,
}

/// Rasa knows its files by their keys, whatever their names.
pub fn has_key(file: &TextFile, keys: &[&str]) -> bool {
    file.lines()
        .any(|(_, line)| line.split_once(':').is_some_and(|(key, _)| keys.contains(&key.trim_matches(['"', '\'']))))
}

/// Mends two slips that are valid YAML. A no-break space beside a key, as copied from a web page, would make text
/// of the key and its value. `examples: >` would fold all its lines into one example.
pub fn mended(yaml: &str) -> String {
    let spaced = KEY.replace_all(yaml, |key: &Captures<'_>| key[0].replace('\u{a0}', " "));
    FOLDED_LIST.replace_all(&spaced, "${1}|").into_owned()
}

/// Any YAML file.
pub fn document(file: &TextFile) -> Result<Document> {
    let mut problems = Vec::new();
    let document = Document::parse(file.with_text(&mended(&file.text)), &mut problems);
    document.filter(|_| problems.is_empty()).ok_or(Error::Invalid(problems))
}

/// Each example with its line, from one text of dash-led lines or from a list. An error is one that Rasa would skip.
pub fn examples(node: &Node) -> Vec<(usize, Result<&str, String>)> {
    let block = node.text().filter(|_| !node.is_null()).unwrap_or_default();
    let lines = block.lines().map(str::trim).zip(node.line() + 1..).filter(|(line, _)| !line.is_empty());
    let lines = lines.map(|(text, line)| (line, text.strip_prefix('-').map(str::trim).ok_or_else(|| text.to_owned())));
    let items = node.items().iter().map(|item| {
        (item.line(), item.get("text").unwrap_or(item).text().map(str::trim).ok_or_else(|| item.as_typed().to_string()))
    });
    lines.chain(items).collect()
}

pub fn annotated(example: &str) -> Annotated {
    let mut read = Annotated { text: String::new(), mentions: Vec::new(), unnamed: Vec::new() };
    let mut done = 0;
    for annotation in ANNOTATION.captures_iter(example) {
        let whole = annotation.get_match();
        read.text.push_str(&example[done..whole.start()]);
        let span = read.text.len()..read.text.len() + annotation[1].len();
        read.text.push_str(&annotation[1]);
        done = whole.end();
        let mut mentions = mentions(&annotation, span);
        mentions.retain(|mention| mention.entity.contains(char::is_alphanumeric));
        read.unnamed.extend(mentions.is_empty().then(|| whole.as_str().to_owned()));
        read.mentions.append(&mut mentions);
    }
    read.text.push_str(&example[done..]);
    read
}

fn mentions(annotation: &Captures<'_>, span: Span) -> Vec<Mention> {
    if let Some(entity) = annotation.get(2) {
        let entity = entity.as_str().trim_matches([' ', '"', '\'']).to_owned();
        return vec![Mention {
            entity,
            role: None,
            value: annotation.get(3).map(|it| it.as_str().trim().to_owned()),
            span,
            has_group: false,
        }];
    }
    let json: Value = annotation.get(4).and_then(|json| serde_json::from_str(json.as_str()).ok()).unwrap_or_default();
    let objects = json.as_array().map_or(std::slice::from_ref(&json), Vec::as_slice);
    let of = |object: &Value| {
        Some(Mention {
            entity: object["entity"].as_str()?.trim().to_owned(),
            role: object["role"].as_str().map(str::to_owned),
            value: object.get("value").map(unquoted),
            span: span.clone(),
            has_group: !object["group"].is_null(),
        })
    };
    objects.iter().filter_map(of).collect()
}

impl Mention {
    /// The role, if it has one: a slot is what a value is for.
    pub fn slot(&self) -> String {
        crate::config::example::slot_name(self.role.as_deref().unwrap_or(&self.entity))
    }
}
