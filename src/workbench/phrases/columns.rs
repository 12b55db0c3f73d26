//! Which column holds the phrases, and which the labels.

use crate::files::column_name;

/// Names in order of preference. Those in one list are equally likely.
type Ranks = [&'static [&'static str]];

const PHRASES: &Ranks = &[
    &["text"],
    &["phrase", "phrases", "utterance", "utterances"],
    &["sentence", "sentences", "query", "queries", "question", "questions"],
    &["message"],
];
const LABELS: &Ranks = &[
    &["expected"],
    &["expected intent", "true intent", "correct intent"],
    &["intent"],
    &["intent name", "intent label"],
    &["label"],
    &[CATEGORY],
];
/// The least sure name for labels, since such a column often holds groups of intents.
const CATEGORY: &str = "category";

/// The names that the user has given, in place of the usual ones.
#[derive(Clone, Debug, Default)]
pub struct Columns {
    pub text: Option<String>,
    pub label: Option<String>,
}

impl Columns {
    /// `names` are as [`column_name`] gives them.
    pub fn phrases(&self, names: &[String]) -> Option<usize> {
        find(names, self.text.as_deref(), PHRASES)
    }

    pub fn labels(&self, names: &[String]) -> Option<usize> {
        find(names, self.label.as_deref(), LABELS)
    }

    /// Why it is not clear which columns are meant, if it is not.
    pub fn doubt(&self, names: &[String]) -> Option<String> {
        let between = |what: &str, given: &Option<String>, ranks: &Ranks| {
            let chosen = find(names, given.as_deref(), ranks)?;
            let name = &names[chosen];
            let rank = ranks.iter().find(|rank| rank.contains(&name.as_str())).filter(|_| given.is_none());
            let is_rival = |other: &String| {
                other == name
                    || rank
                        .is_some_and(|rank| rank.contains(&other.as_str()) || (name == CATEGORY && may_be_label(other)))
            };
            let (_, rival) = names.iter().enumerate().find(|&(column, other)| column != chosen && is_rival(other))?;
            Some(if rival == name {
                format!("two columns are named `{name}`")
            } else {
                format!("either `{name}` or `{rival}` could hold the {what}")
            })
        };
        between("phrases", &self.text, PHRASES).or_else(|| between("labels", &self.label, LABELS))
    }

    pub fn help() -> &'static str {
        "name the columns `text` and `intent`, or say which they are with --text-column and --label-column"
    }
}

fn find(names: &[String], given: Option<&str>, usual: &Ranks) -> Option<usize> {
    let place = |wanted: &str| names.iter().position(|name| name == wanted);
    match given {
        Some(given) => place(&column_name(given)),
        None => usual.iter().copied().flatten().find_map(|wanted| place(wanted)),
    }
}

/// True for a column such as `target intent`, and false for a prediction such as `detected intent`.
fn may_be_label(name: &str) -> bool {
    let has = |words: &[&str]| name.split([' ', '-', '.']).any(|word| words.contains(&word));
    has(&["intent", "intents", "intentname", "label", "labels"])
        && !has(&["predicted", "detected", "confidence", "score"])
}
