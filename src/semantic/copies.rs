//! Which rows are copies of each other. They are left out together, or each would find its copy.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::rows::Rows;
use crate::text::{exact_key, fold};

/// A near-copy has up to this many more words around the original, as "can you ... please" has.
const MAX_ADDED_WORDS: usize = 3;
/// Near-copies can form long chains, as in generated examples. Leaving a group out is cubic in its size.
const MAX_GROUP: usize = 64;
/// A word more or less in a longer text is not looked for, since that is quadratic in its length.
const MAX_WORDS: usize = 50;

pub struct Copies {
    /// Every row is in just one.
    pub groups: Vec<Vec<usize>>,
    group_of: Vec<usize>,
}

impl Copies {
    /// Groups the rows that the exact stage cannot tell apart, and near-copies among one intent's examples.
    pub fn new(rows: &Rows) -> Self {
        let size = rows.texts.len();
        let mut copies = Self { groups: (0..size).map(|row| vec![row]).collect(), group_of: (0..size).collect() };
        let mut first_rows = FxHashMap::default();
        for (row, text) in rows.texts.iter().enumerate() {
            copies.join(*first_rows.entry(exact_key(text)).or_insert(row), row, usize::MAX);
        }
        for examples in rows.columns.iter().map(|column| &column.examples).chain([&rows.out_of_scope]) {
            copies.join_near_copies(rows, examples.clone());
        }
        copies
    }

    /// The row and its copies.
    pub fn of(&self, row: usize) -> &[usize] {
        &self.groups[self.group_of[row]]
    }

    /// Whether these rows are all copies of one, so that leaving it out leaves none of them.
    pub fn are_one(&self, mut rows: Range<usize>) -> bool {
        let first = rows.start;
        rows.all(|row| self.group_of[row] == self.group_of[first])
    }

    fn join_near_copies(&mut self, rows: &Rows, examples: Range<usize>) {
        let folded: Vec<String> = rows.texts[examples.clone()].iter().map(|text| fold(text)).collect();
        let texts: Vec<Vec<&str>> = folded.iter().map(|text| words(text)).collect();
        let by_words: FxHashMap<&[&str], usize> = texts.iter().map(Vec::as_slice).zip(examples.clone()).collect();
        for (text, row) in texts.iter().zip(examples).filter(|(text, _)| !text.is_empty()) {
            for original in shortened(text) {
                if let Some(&other) = by_words.get(&original[..]) {
                    self.join(other, row, MAX_GROUP);
                }
            }
        }
    }

    fn join(&mut self, first: usize, second: usize, max_size: usize) {
        let [kept, emptied] = [first, second].map(|row| self.group_of[row]);
        if kept != emptied && self.groups[kept].len() + self.groups[emptied].len() <= max_size {
            for row in std::mem::take(&mut self.groups[emptied]) {
                self.group_of[row] = kept;
                self.groups[kept].push(row);
            }
        }
    }
}

fn words(text: &str) -> Vec<&str> {
    let bare = text.split_whitespace().map(|word| word.trim_matches(|c: char| !c.is_alphanumeric()));
    bare.filter(|word| !word.is_empty()).collect()
}

/// The texts of which this one would be a near-copy: itself, without a few words at its ends, or without one inside.
fn shortened<'a>(words: &[&'a str]) -> Vec<Vec<&'a str>> {
    let mut texts = Vec::new();
    // At least half of the words must stay.
    for added in 0..=MAX_ADDED_WORDS.min(words.len() / 2) {
        texts.extend(words.windows(words.len() - added).map(<[&str]>::to_vec));
    }
    if words.len() <= MAX_WORDS {
        texts.extend((1..words.len() - 1).map(|at| [&words[..at], &words[at + 1..]].concat()));
    }
    texts
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::config::{Catalogue, Project};

    fn are_copies(intents: &str, first: &str, second: &str) -> bool {
        let project = Project::from_yaml(&format!("intents: {intents}"), "").unwrap();
        let rows = Rows::new(&Catalogue::new(&project), crate::language::Lexicon::of(&project));
        let [first, second] = [first, second].map(|text| rows.texts.iter().position(|it| it == text).unwrap());
        Copies::new(&rows).of(first).contains(&second)
    }

    #[test]
    fn a_few_added_words_make_a_copy_and_a_changed_word_does_not() {
        let original = "open the front door";
        for (other, expected) in [
            ("Open the front door!", true),
            ("open the front door, please", true),
            ("could you open the front door now", true),
            ("open up the front door", true),
            ("open the back door", false),
            ("my hands are full so open the front door", false),
            ("door", false),
        ] {
            let intents = format!("{{a: {{examples: ['{original}', '{other}']}}}}");
            assert_eq!(are_copies(&intents, original, other), expected, "{other}");
        }
    }

    #[test]
    fn copies_of_one_original_go_together_but_not_across_intents() {
        let intents = "{a: {examples: [stop it, stop it please, stop it now]}, b: {examples: [never stop it]}}";
        assert!(are_copies(intents, "stop it please", "stop it now"));
        assert!(!are_copies(intents, "stop it", "never stop it"));
    }
}
