//! A text as the model reads it: without its politeness, and with kinds in place of addresses.
//!
//! "Could you" makes two requests alike that ask for different things, and the words inside a path or
//! a URL pull a request towards their own topic.

use super::lexicon::Lexicon;
use super::sentence::Sentence;
use crate::config::Class::*;

/// A number of this many digits names something, and says nothing.
const ID_DIGITS: usize = 4;
const MAX_EXTENSION: usize = 5;

pub fn plain(lexicon: &Lexicon, typed: &str) -> String {
    let text = without_politeness(&lexicon.read_plainly(typed));
    let words: Vec<&str> = text.split_whitespace().map(|word| kind(word).unwrap_or(word)).collect();
    if words.iter().copied().eq(text.split_whitespace()) || words.concat().is_empty() {
        return text;
    }
    Vec::from_iter(words.into_iter().filter(|word| !word.is_empty())).join(" ")
}

/// A text that is nothing but politeness stays whole.
fn without_politeness(sentence: &Sentence) -> String {
    let count = sentence.words.len();
    let first = sentence.skip(0, &[Greeting, PoliteOpener]);
    // In "say thank you" the words are the request's own.
    let is_set_off = |word: usize| sentence.follows_pause(word) || sentence.is(word, &[Courtesy]);
    let is_ending = |&word: &usize| sentence.after(word, &[PoliteEnding]) == Some(count) && is_set_off(word);
    let end = (count.saturating_sub(3).max(first + 1)..count).find(is_ending).unwrap_or(count);
    let says_something = (first..end).any(|word| !sentence.is(word, &[Filler, Object, Subject]));
    if (first, end) == (0, count) || !says_something || (first > 0 && sentence.is_in_name(first - 1)) {
        return sentence.typed.clone();
    }
    let start = sentence.gap_span(first).end - sentence.gap(first).rsplit([' ', ',', '\n']).next().map_or(0, str::len);
    let stop = if end < count { sentence.words[end - 1].span.end } else { sentence.typed.len() };
    let text = &sentence.typed[start..stop];
    let had_opener = (0..first).any(|word| sentence.is(word, &[PoliteOpener]));
    if had_opener { text.trim_end_matches(['?', ' ']) } else { text }.to_owned()
}

/// A word that names a place, and whose own words say nothing of the request.
#[derive(Clone, Copy, PartialEq)]
pub enum Address {
    Url,
    Email,
    File,
}

impl Address {
    pub fn of(word: &str) -> Option<Self> {
        let word = bare(word);
        let is_extension =
            |end: &str| (2..=MAX_EXTENSION).contains(&end.len()) && end.bytes().all(|it| it.is_ascii_lowercase());
        let has_extension = word.rsplit_once('.').is_some_and(|(_, end)| is_extension(end));
        if word.contains("://") || word.starts_with("www.") {
            Some(Self::Url)
        } else if has_extension && word.contains('@') {
            Some(Self::Email)
        } else if has_extension && [".com", ".org", ".net", ".io"].iter().any(|end| word.ends_with(end)) {
            None
        } else {
            (has_extension || ["~/", "./", "../"].iter().any(|start| word.starts_with(start))).then_some(Self::File)
        }
    }
}

/// The model's words for an address, or nothing for a long number.
fn kind(word: &str) -> Option<&'static str> {
    match Address::of(word) {
        Some(Address::Url) => Some("url"),
        Some(Address::Email) => Some("email address"),
        Some(Address::File) => Some("file"),
        None => (bare(word).len() >= ID_DIGITS && bare(word).bytes().all(|it| it.is_ascii_digit())).then_some(""),
    }
}

fn bare(word: &str) -> &str {
    word.trim_matches(|letter: char| ",;:!?\"'`()<>#".contains(letter)).trim_end_matches('.')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn politeness_goes_and_addresses_become_their_kinds() {
        let cases = [
            ("Hi there, could you please water the ferns?", "water the ferns"),
            ("where is the shed? Thanks!", "where is the shed"),
            ("hello, is it raining?", "is it raining?"),
            ("please ./run it", "file it"),
            ("good morning", "good morning"),
            ("no thanks", "no thanks"),
            ("say thank you", "say thank you"),
            ("hi-fi off", "hi-fi off"),
            ("mail docs/plan.md to ola@example.org.", "mail file to email address"),
            ("open https://example.org/a?b=1 at 9", "open url at 9"),
            ("find ticket #55021", "find ticket"),
            ("55021", "55021"),
        ];
        let lexicon = Lexicon::english();
        for (typed, expected) in cases {
            assert_eq!(plain(&lexicon, typed), expected);
        }
    }
}
