//! A text as the value readers see it: words, runs of digits and single symbols.

use std::borrow::Cow;

use crate::text::Span;

pub struct Token {
    /// In lower case.
    pub text: String,
    pub span: Span,
}

/// A number that is written in words.
#[derive(Clone, Copy)]
pub struct Spelt {
    pub value: f64,
    pub is_ordinal: bool,
    pub end: usize,
}

pub struct Tokens {
    pub all: Vec<Token>,
    /// For each token, the number in words that starts there.
    spelt: Vec<Option<Spelt>>,
}

/// What a reader found, and the token after it.
pub type Read<T> = Option<(T, usize)>;

impl Tokens {
    pub fn new(text: &str) -> Self {
        let mut all: Vec<Token> = Vec::new();
        for (at, letter) in text.char_indices().filter(|(_, letter)| !letter.is_whitespace()) {
            let is_same_kind = |last: &Token| match last.text.chars().next_back() {
                Some(before) if before.is_ascii_digit() => letter.is_ascii_digit(),
                before => before.is_some_and(char::is_alphabetic) && letter.is_alphabetic(),
            };
            if !all.last().is_some_and(|last| last.span.end == at && is_same_kind(last)) {
                all.push(Token { text: String::new(), span: at..at });
            }
            if let Some(last) = all.last_mut() {
                // "İ" lowers to a letter and a mark, which would end the word.
                last.text.extend(if letter == '’' { '\'' } else { letter }.to_lowercase().take(1));
                last.span.end = at + letter.len_utf8();
            }
        }
        let mut tokens = Self { spelt: vec![None; all.len()], all };
        tokens.find_spelt_numbers();
        tokens
    }

    fn find_spelt_numbers(&mut self) {
        let is_hyphen = |at: usize| self.text(at) == "-" && self.is_glued(at) && self.is_glued(at + 1);
        let kept: Vec<usize> = (0..self.all.len()).filter(|&at| !is_hyphen(at)).collect();
        let words = kept.iter().map(|&at| Word(self.text(at)));
        for found in text2num::find_numbers(words, &text2num::Language::english(), 0.0) {
            let spelt = Spelt { value: found.value, is_ordinal: found.is_ordinal, end: kept[found.end - 1] + 1 };
            self.spelt[kept[found.start]] = Some(spelt);
        }
    }

    /// Nothing past the end.
    pub fn text(&self, at: usize) -> &str {
        self.all.get(at).map_or("", |token| &token.text)
    }

    pub fn is(&self, at: usize, words: &[&str]) -> bool {
        words.contains(&self.text(at))
    }

    /// Whether the token before `at` is one of these.
    pub fn follows(&self, at: usize, words: &[&str]) -> bool {
        at > 0 && self.is(at - 1, words)
    }

    /// Past the token, if it is one of these.
    pub fn skip(&self, at: usize, words: &[&str]) -> usize {
        at + usize::from(self.is(at, words))
    }

    /// The token after the first of these phrases that starts at `at`. Spaces part a phrase's tokens.
    pub fn after(&self, at: usize, phrases: &[&str]) -> Option<usize> {
        let end = |phrase: &&str| phrase.split(' ').try_fold(at, |at, word| (self.text(at) == word).then_some(at + 1));
        phrases.iter().find_map(end)
    }

    /// The value of the first row of `table` that has a phrase at `at`.
    pub fn look_up<T: Copy>(&self, at: usize, table: &[(T, &[&str])]) -> Read<T> {
        table.iter().find_map(|(value, phrases)| Some((*value, self.after(at, phrases)?)))
    }

    /// Whether no space stands between the token and the one before it.
    pub fn is_glued(&self, at: usize) -> bool {
        (1..self.all.len()).contains(&at) && self.all[at - 1].span.end == self.all[at].span.start
    }

    /// The token after one of these symbols, if it has no space on either side.
    pub fn after_tie(&self, at: usize, symbols: &[&str]) -> Option<usize> {
        (self.is(at, symbols) && self.is_glued(at) && self.is_glued(at + 1)).then_some(at + 1)
    }

    pub fn is_alphanumeric(&self, at: usize) -> bool {
        self.text(at).starts_with(char::is_alphanumeric)
    }

    pub fn digits(&self, at: usize) -> Option<&str> {
        Some(self.text(at)).filter(|text| text.starts_with(|letter: char| letter.is_ascii_digit()))
    }

    pub fn spelt(&self, at: usize) -> Option<Spelt> {
        *self.spelt.get(at)?
    }

    /// A whole number in the range, in digits or in words.
    pub fn integer(&self, at: usize, range: std::ops::RangeInclusive<i64>) -> Read<i64> {
        let in_words = || {
            self.spelt(at).filter(|it| !it.is_ordinal && it.value.fract() == 0.0).map(|it| (it.value as i64, it.end))
        };
        let read = self.digits(at).and_then(|digits| Some((digits.parse().ok()?, at + 1))).or_else(in_words);
        read.filter(|(value, _)| range.contains(value))
    }
}

struct Word<'a>(&'a str);

impl text2num::Token for Word<'_> {
    fn text(&self) -> Cow<'_, str> {
        self.0.into()
    }

    fn text_lowercase(&self) -> Cow<'_, str> {
        self.0.into()
    }

    /// To text2num this is a zero, but here it is the start of "o'clock".
    fn not_a_number_part(&self) -> bool {
        self.0 == "o"
    }
}
