//! The words and patterns of a project's languages, compiled from their packs. `docs/value-grammar.md` describes the format.

mod compile;
mod load;
mod syntax;

use std::borrow::Cow;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use text2num::Language;

use super::constructors::Constructor;
use crate::text::fold;

/// The most `<names>` that one pattern can have.
pub const MAX_CAPTURES: usize = 12;

/// A word or a category.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Symbol(usize);

macro_rules! known_categories {
    ($($constant:ident = $name:literal,)*) => {
        enum Place { $(#[allow(non_camel_case_types, clippy::upper_case_acronyms)] $constant,)* }
        impl Symbol { $(pub const $constant: Self = Self(Place::$constant as usize);)* }
        const KNOWN_CATEGORIES: &[&str] = &[$($name,)*];
    };
}

// The categories that the code gives to a grammar or asks of it. All languages share them.
known_categories! {
    START = "start",
    END = "end",
    WORD = "word",
    CAPITALISED = "capitalised",
    DIGITS = "digits",
    TWO_DIGITS = "two_digits",
    THREE_DIGITS = "three_digits",
    FOUR_DIGITS = "four_digits",
    PADDED = "padded",
    UNPADDED = "unpadded",
    FIGURE = "figure",
    THREE_DECIMALS = "three_decimals",
    VALUE = "value",
    POSSIBLE = "possible",
    GUESS = "guess",
    LABEL = "label",
    NO_VALUE = "no_value",
    BEFORE_AMOUNT = "before_amount",
    AFTER_AMOUNT = "after_amount",
    BEFORE_TIME = "before_time",
    AFTER_TIME = "after_time",
    AFTER_REPEAT = "after_repeat",
    BETWEEN_TIMES = "between_times",
    TIME_WORD = "time_word",
    SEPARATOR = "separator",
    HINT = "hint",
    ROLE_FROM = "role_from",
    ROLE_TO = "role_to",
    ROLE_CHANGE = "role_change",
    ROLE_CHANGE_AFTER = "role_change_after",
    ROLE_DELAY = "role_delay",
    CORRECTION = "correction",
    POSSIBLE_CORRECTION = "possible_correction",
    REFUSAL = "refusal",
    POSSIBLE_REFUSAL = "possible_refusal",
    REFUSAL_AFTER = "refusal_after",
    SPOKEN_DIGIT = "spoken_digit",
    SPOKEN_REPEAT = "spoken_repeat",
    SPOKEN_MARK = "spoken_mark",
    SPOKEN_AT = "spoken_at",
    SPOKEN_PLUS = "spoken_plus",
    NOT_SPOKEN_NAME = "not_spoken_name",
}

/// A set of symbols in one word. Symbols share its bits, so it can only rule a match out.
#[derive(Clone, Copy)]
pub struct Sieve(u128);

impl Sieve {
    pub const EMPTY: Self = Self(0);
    /// What the end of a pattern needs, and every token has.
    pub const ANYTHING: Self = Self(1);

    pub fn of(symbol: Symbol) -> Self {
        Self(2 << (symbol.0 % 127))
    }

    pub fn with(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    pub fn meets(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }
}

/// A pattern that can start with some symbol.
#[derive(Clone, Copy)]
pub struct Opening {
    pub step: usize,
    /// What can come second.
    pub then: Sieve,
}

/// One step of matching a pattern. `next` and the like are places in [`Grammar::steps`].
pub enum Step {
    /// A word, or a category whose number is within the bounds.
    Take {
        symbol: Symbol,
        bounds: Option<(f64, f64)>,
        capture: Option<usize>,
        next: usize,
    },
    Either(Vec<usize>),
    NoSpace {
        next: usize,
    },
    Not {
        symbol: Symbol,
        next: usize,
    },
    /// The context before the expression ends here.
    Begin {
        next: usize,
    },
    /// The context after it starts here.
    Finish {
        next: usize,
    },
    Done {
        category: Symbol,
        result: Option<Formula>,
    },
}

/// What stands after `=>`.
pub enum Formula {
    Number(f64),
    Name(Arc<str>),
    Capture(usize),
    /// The matched text in capitals.
    Code,
    Call(Constructor, Vec<Formula>),
}

/// How one language reads numbers in words.
pub struct Numerals {
    pub reader: Option<Language>,
    pub spelt: Symbol,
    pub spelt_ordinal: Symbol,
    /// The words that are never part of a number.
    barred: Vec<Symbol>,
}

pub struct Grammar {
    pub steps: Vec<Step>,
    /// For each step, what it can take next.
    pub sieves: Vec<Sieve>,
    /// One for each language.
    pub numerals: Vec<Numerals>,
    words: FxHashMap<String, Symbol>,
    endings: Vec<(String, Symbol)>,
    /// For each symbol, the patterns that can start with it.
    openings: Vec<Vec<Opening>>,
}

impl Grammar {
    fn empty() -> Self {
        let openings = vec![Vec::new(); KNOWN_CATEGORIES.len()];
        Self {
            steps: Vec::new(),
            sieves: Vec::new(),
            numerals: Vec::new(),
            words: FxHashMap::default(),
            endings: Vec::new(),
            openings,
        }
    }

    /// The symbols that a token stands for: itself, and each ending such as `*s` that it has.
    pub fn symbols_of(&self, text: &str) -> impl Iterator<Item = Symbol> {
        let text = without_accents(text);
        let word = self.words.get(&*text).copied();
        let has = move |ending: &str| text.len() > ending.len() + 1 && text.ends_with(ending);
        let endings = self.endings.iter().filter(move |(ending, _)| has(ending)).map(|(_, symbol)| *symbol);
        word.into_iter().chain(endings)
    }

    pub fn openings(&self, symbol: Symbol) -> &[Opening] {
        &self.openings[symbol.0]
    }

    pub fn is_not_spelt(&self, numerals: &Numerals, text: &str) -> bool {
        self.symbols_of(text).any(|symbol| numerals.barred.contains(&symbol))
    }

    fn new_symbol(&mut self) -> Symbol {
        self.openings.push(Vec::new());
        Symbol(self.openings.len() - 1)
    }
}

fn without_accents(word: &str) -> Cow<'_, str> {
    if word.is_ascii() || !word.starts_with(char::is_alphabetic) { word.into() } else { fold(word).into() }
}
