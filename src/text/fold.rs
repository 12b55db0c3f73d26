//! Folding away case, accents, kinds of apostrophe and runs of spaces, with a way back.

use std::borrow::Cow;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::{decompose_compatible, is_combining_mark};

use super::span::Span;

/// Folded text that remembers where each of its bytes was typed.
#[derive(Clone, Debug, Default)]
pub struct Folded {
    pub text: String,
    origins: Vec<Span>,
    /// Empty if it is ASCII, which has no accents to lose.
    typed: String,
}

/// A word, which keeps its inner apostrophes. In a script without spaces each letter is one.
#[derive(Clone, Debug)]
pub struct Word {
    pub folded: Range<usize>,
    pub span: Span,
}

impl Folded {
    pub fn new(typed: &str) -> Self {
        let mut origins = Vec::with_capacity(typed.len());
        let text = fold_with(typed, |span, length| origins.resize(length, span));
        origins.truncate(text.len());
        Self { text, origins, typed: if typed.is_ascii() { String::new() } else { typed.to_owned() } }
    }

    pub fn has_accents(&self) -> bool {
        !self.typed.is_empty()
    }

    /// A word in lower case, with the accents that it was typed with.
    pub fn accented(&self, word: &Word) -> Cow<'_, str> {
        let folded = &self.text[word.folded.clone()];
        // A word that was replaced is no longer the one that was typed.
        let typed = self.typed.get(word.span.clone()).filter(|typed| fold(typed) == folded);
        typed.map_or(folded.into(), |typed| compose(typed).to_lowercase().into())
    }

    /// Where a non-empty range of the folded text was typed.
    pub fn span(&self, range: Range<usize>) -> Span {
        self.origins[range.start].start..self.origins[range.end - 1].end
    }

    /// The part of the folded text that was typed within `span`.
    pub fn range(&self, span: &Span) -> Range<usize> {
        let before = |limit: usize| self.origins.partition_point(|origin| origin.start < limit);
        before(span.start)..before(span.end)
    }

    pub fn words(&self) -> Vec<Word> {
        let mut ranges: Vec<Range<usize>> = Vec::new();
        let mut open = false;
        for (at, letter) in self.text.char_indices() {
            let end = at + letter.len_utf8();
            let joins = || letter == '\'' && self.text[end..].starts_with(needs_boundary);
            match ranges.last_mut() {
                Some(word) if word.end == at && is_mark(letter) => word.end = end,
                Some(word) if open && (needs_boundary(letter) || joins()) => word.end = end,
                _ => {
                    open = needs_boundary(letter);
                    if letter.is_alphanumeric() {
                        ranges.push(at..end);
                    }
                }
            }
        }
        ranges.into_iter().map(|folded| Word { span: self.span(folded.clone()), folded }).collect()
    }

    /// A copy with ranges replaced. They must be in order and not overlap.
    pub fn replacing<'a>(&self, edits: impl IntoIterator<Item = (Range<usize>, Cow<'a, str>)>) -> Self {
        let mut copy = Self { typed: self.typed.clone(), ..Self::default() };
        let mut done = 0;
        for (range, replacement) in edits {
            copy.text.push_str(&self.text[done..range.start]);
            copy.origins.extend_from_slice(&self.origins[done..range.start]);
            done = range.end;
            copy.text.push_str(&replacement);
            copy.origins.resize(copy.text.len(), self.span(range));
        }
        copy.text.push_str(&self.text[done..]);
        copy.origins.extend_from_slice(&self.origins[done..]);
        copy
    }
}

pub fn fold(typed: &str) -> String {
    fold_with(typed, |_, _| ())
}

/// Calls `grew` with each typed character's span and the folded text's length after it.
fn fold_with(typed: &str, mut grew: impl FnMut(Span, usize)) -> String {
    let mut text = String::with_capacity(typed.len());
    for (at, letter) in typed.char_indices() {
        if letter.is_ascii_alphanumeric() {
            text.push(letter.to_ascii_lowercase());
        } else {
            fold_char(letter, &mut text);
        }
        grew(at..at + letter.len_utf8(), text.len());
    }
    if text.ends_with(' ') {
        text.pop();
    }
    text
}

fn fold_char(letter: char, text: &mut String) {
    let mut push = |letter: char| match letter {
        _ if letter.is_whitespace() || letter.is_control() => {
            if !text.is_empty() && !text.ends_with(' ') {
                text.push(' ');
            }
        }
        '`' | '‘' | '’' | 'ʼ' | '′' => text.push('\''),
        _ if letter.is_ascii() => text.push(letter.to_ascii_lowercase()),
        _ => letter.to_lowercase().filter(|&c| !is_ignored(c)).for_each(|lower| match lower {
            // Letters whose accent Unicode does not decompose.
            'ı' => text.push('i'),
            'ł' => text.push('l'),
            'đ' => text.push('d'),
            'ø' => text.push('o'),
            'ħ' => text.push('h'),
            'ς' => text.push('σ'),
            'ß' => text.push_str("ss"),
            'æ' => text.push_str("ae"),
            'œ' => text.push_str("oe"),
            _ => text.push(lower),
        }),
    };
    match letter {
        '´' => push('\''),
        _ if letter.is_ascii() => push(letter),
        _ => decompose_compatible(letter, push),
    }
}

/// Accents and invisible characters. The marks of Indic scripts, Thai and kana spell other words.
fn is_ignored(letter: char) -> bool {
    matches!(letter,
        '\u{300}'..='\u{36f}' | '\u{5b0}'..='\u{5bd}' | '\u{64b}'..='\u{652}' | '\u{ad}'
        | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

pub(super) fn is_mark(letter: char) -> bool {
    !letter.is_ascii() && is_combining_mark(letter)
}

/// Whether this is a letter or digit of a script that is written with spaces.
pub fn needs_boundary(letter: char) -> bool {
    let unspaced = matches!(letter,
        '\u{e00}'..='\u{109f}' // Thai, Lao, Tibetan, Myanmar
        | '\u{1780}'..='\u{17ff}' // Khmer
        | '\u{2e80}'..='\u{312f}' | '\u{31f0}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' // Han, kana
        | '\u{20000}'..='\u{3ffff}');
    !unspaced && (letter.is_alphanumeric() || is_mark(letter))
}

/// One spelling for what Unicode can write in several ways, such as `é` or full-width letters.
pub fn compose(text: &str) -> Cow<'_, str> {
    if text.is_ascii() { text.into() } else { text.nfkc().collect() }
}

/// What two texts share when they are equal but for case, spacing and final punctuation.
pub fn exact_key(typed: &str) -> String {
    let mut key = fold(typed);
    let bare = key.trim_end_matches(['.', '!', '?', ',', ';', ':', '。', '、', '؟', '।', ' ']).len();
    if bare > 0 {
        key.truncate(bare);
    }
    key
}

/// `card_arrival`, `CardArrival` and `card/arrival` all read "card arrival".
pub fn name_as_words(name: &str) -> String {
    let mut spaced = String::new();
    let mut after_lower = false;
    for letter in name.chars() {
        if after_lower && letter.is_uppercase() {
            spaced.push(' ');
        }
        after_lower = letter.is_lowercase();
        spaced.push(if letter.is_alphanumeric() || is_mark(letter) { letter } else { ' ' });
    }
    spaced.to_lowercase().split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The text's words, folded.
pub fn words_of(text: &str) -> Vec<String> {
    let folded = Folded::new(text);
    folded.words().into_iter().map(|word| folded.text[word.folded].to_owned()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn case_accents_apostrophes_and_spaces_fold_away() {
        assert_eq!(fold("  İPTAL\tKapı  Usługę don’t STRAẞE "), "iptal kapi usluge don't strasse");
        assert_ne!(fold("か"), fold("が"));
    }

    #[test]
    fn words_point_back_at_what_was_typed() {
        let typed = "Zażółć  l’alarme, 退款!";
        let words: Vec<_> = Folded::new(typed).words().into_iter().map(|word| &typed[word.span]).collect();
        assert_eq!(words, ["Zażółć", "l’alarme", "退", "款"]);
    }

    #[test]
    fn only_final_punctuation_is_dropped_and_never_all_of_a_text() {
        assert_eq!(exact_key("Book a  Taxi ?!"), "book a taxi");
        assert_eq!(exact_key("C#"), "c#");
        assert_ne!(exact_key("?"), exact_key("!"));
    }

    #[test]
    fn names_read_as_words() {
        for name in ["card_arrival", "CardArrival", "card/arrival", "CARD-ARRIVAL"] {
            assert_eq!(name_as_words(name), "card arrival");
        }
    }
}
