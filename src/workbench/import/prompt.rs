//! Another tool's prompt as a slot's `ask`, which is plain text.

use std::sync::LazyLock;

use regex::{Captures, Regex};

use super::draft::Import;
use crate::text::name_as_words;

/// Where a tool would fill in a value: `{size}`, `$size.original`, `$session.params.size` or `#context.size`.
static REFERENCE: LazyLock<Regex> = LazyLock::new(|| {
    let name = r"[[:alpha:]][\w-]*";
    let source = format!(r"\{{({name})[^{{}}]*\}}|(?:\$(?:\w+\.params\.)?|#{name}\.)({name})(?:\.{name})*");
    Regex::new(&source).expect("the regex is valid")
});
static SSML_TAG: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"</?[[:alpha:]][^<>]*>").expect("the regex is valid"));
static SENTENCE: LazyLock<Regex> = LazyLock::new(|| Regex::new(r".+?(?:[.!?]+ |$)").expect("the regex is valid"));

impl Import {
    /// The first wording that needs no value filled in, or else the first, reworded.
    pub(super) fn ask(&mut self, slot: &str, wordings: impl IntoIterator<Item = impl AsRef<str>>) -> Option<String> {
        let mut wordings = Vec::from_iter(wordings.into_iter().map(|wording| plain(wording.as_ref())));
        wordings.retain(|wording| !wording.is_empty());
        if wordings.len() > 1 {
            self.leave_out("further wordings of a prompt", slot);
        }
        if let Some(wording) = wordings.iter().find(|wording| !REFERENCE.is_match(wording)) {
            return Some(wording.clone());
        }
        let ask = without_references(wordings.first()?);
        self.note_change("reworded prompts that referred to a value", &ask);
        Some(ask)
    }
}

fn plain(ssml: &str) -> String {
    Vec::from_iter(SSML_TAG.replace_all(ssml, "").split_whitespace()).join(" ")
}

/// Drops the sentences with a reference if a question remains. If none does, names the value in words.
fn without_references(prompt: &str) -> String {
    let sentences = SENTENCE.find_iter(prompt).map(|sentence| sentence.as_str());
    let rest: String = sentences.filter(|sentence| !REFERENCE.is_match(sentence)).collect();
    if rest.contains('?') {
        return rest.trim().to_owned();
    }
    let in_words = |reference: &Captures<'_>| {
        let name = reference.get(1).or(reference.get(2)).map_or("", |name| name.as_str());
        format!("that {}", name_as_words(name))
    };
    REFERENCE.replace_all(prompt, in_words).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_prompt_keeps_no_reference_and_no_tag() {
        let cases: [(&[&str], &str); 7] = [
            (&["Is $5 or #2 fine? Say a < b."], "Is $5 or #2 fine? Say a < b."),
            (&["What time on $date?", "What time?"], "What time?"),
            (&["What time on $date.original?"], "What time on that date?"),
            (&["Thanks, $session.params.first-name. Which size? Say one."], "Which size? Say one."),
            (&["How many nights in #trip.city?"], "How many nights in that city?"),
            (&["When is {FlowerType} due?"], "When is that flower type due?"),
            (&["<speak>Which <break time='1s'/> day?</speak>"], "Which day?"),
        ];
        for (wordings, ask) in cases {
            assert_eq!(Import::default().ask("slot", wordings).as_deref(), Some(ask));
        }
    }
}
