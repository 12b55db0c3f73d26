//! A text as the grammar sees it: words, runs of digits and single symbols.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use crate::text::Span;

/// Symbols that join the parts of one name, as in "v1.2" or "logs/2024".
const TIES: [&str; 8] = ["-", "_", ".", "/", ":", "@", "\\", "^"];

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Word,
    Digits,
    Symbol,
    /// The empty token at either end of the text.
    Boundary,
}

struct Token {
    shape: Shape,
    span: Span,
    lower_case: Span,
}

pub struct Tokens<'a> {
    pub typed: &'a str,
    lower_case: String,
    all: Vec<Token>,
}

impl<'a> Tokens<'a> {
    pub fn new(typed: &'a str) -> Self {
        let boundary = |at: usize| Token { shape: Shape::Boundary, span: at..at, lower_case: 0..0 };
        let mut lower_case = String::with_capacity(typed.len());
        let mut all = Vec::with_capacity(typed.len() / 4 + 3);
        let mut last = boundary(0);
        for (at, letter) in typed.char_indices().filter(|(_, letter)| !letter.is_whitespace()) {
            let shape = shape_of(letter);
            if shape == Shape::Symbol || shape != last.shape || last.span.end != at {
                let next = Token { shape, span: at..at, lower_case: lower_case.len()..lower_case.len() };
                all.push(std::mem::replace(&mut last, next));
            }
            lower_case.push(plain(letter));
            last.span.end = at + letter.len_utf8();
            last.lower_case.end = lower_case.len();
        }
        all.extend([last, boundary(typed.len())]);
        Self { typed, lower_case, all }
    }

    /// With the two boundaries.
    pub fn count(&self) -> usize {
        self.all.len()
    }

    /// In lower case. Empty past the end.
    pub fn text(&self, at: usize) -> &str {
        self.all.get(at).map_or("", |token| &self.lower_case[token.lower_case.clone()])
    }

    pub fn shape(&self, at: usize) -> Shape {
        self.all.get(at).map_or(Shape::Boundary, |token| token.shape)
    }

    pub fn span(&self, tokens: Range<usize>) -> Span {
        self.all[tokens.start].span.start..self.all[tokens.end - 1].span.end
    }

    pub fn is(&self, at: usize, texts: &[&str]) -> bool {
        texts.contains(&self.text(at))
    }

    /// Past the token, if it is one of these.
    pub fn skip(&self, at: usize, texts: &[&str]) -> usize {
        at + usize::from(self.is(at, texts))
    }

    pub fn digits(&self, at: usize) -> Option<&str> {
        (self.shape(at) == Shape::Digits).then(|| self.text(at))
    }

    pub fn is_alphanumeric(&self, at: usize) -> bool {
        matches!(self.shape(at), Shape::Word | Shape::Digits)
    }

    pub fn is_capitalised(&self, at: usize) -> bool {
        self.typed[self.span(at..at + 1)].starts_with(char::is_uppercase)
    }

    /// Whether no space stands between the token and the one before it.
    pub fn is_glued(&self, at: usize) -> bool {
        (2..self.all.len() - 1).contains(&at) && self.all[at - 1].span.end == self.all[at].span.start
    }

    /// Whether the token is one of these symbols, with a letter or digit right on each side.
    pub fn is_tie(&self, at: usize, symbols: &[&str]) -> bool {
        let is_joined = |right: usize, neighbour: usize| self.is_glued(right) && self.is_alphanumeric(neighbour);
        self.shape(at) == Shape::Symbol && self.is(at, symbols) && is_joined(at, at - 1) && is_joined(at + 1, at + 1)
    }

    /// Whether the tokens start and end at the edges of words. There is no value in "web1" or "v1.2".
    pub fn stand_alone(&self, tokens: Range<usize>) -> bool {
        let Range { start, end } = tokens;
        let is_inside_word = |at: usize| self.is_glued(at) && self.is_alphanumeric(at) && self.is_alphanumeric(at - 1);
        let is_among_digits = |at: usize| self.digits(at - 1).is_some() && self.digits(at + 1).is_some();
        let is_tie = |at: usize| self.is_tie(at, &TIES) || (self.is_tie(at, &[",", "'"]) && is_among_digits(at));
        // "A 10-minute-long call".
        let starts_compound = self.text(end) == "-" && self.shape(end + 1) == Shape::Word;
        let starts_well = start > 0 && !is_inside_word(start) && !is_tie(start - 1) && !is_tie(start);
        starts_well && end < self.count() && !is_inside_word(end) && (!is_tie(end) || starts_compound)
    }
}

fn shape_of(letter: char) -> Shape {
    match letter {
        '0'..='9' => Shape::Digits,
        'º' | 'ª' => Shape::Symbol,
        _ if letter.is_alphabetic() || (!letter.is_ascii() && is_combining_mark(letter)) => Shape::Word,
        _ => Shape::Symbol,
    }
}

/// In lower case, and with one form of the apostrophe and of the dash.
fn plain(letter: char) -> char {
    match letter {
        _ if letter.is_ascii() => letter.to_ascii_lowercase(),
        '’' | '‘' | '´' => '\'',
        '‐' | '‑' | '–' | '−' => '-',
        _ => letter.to_lowercase().next().unwrap_or(letter),
    }
}
