//! A language's words and patterns, read from its data file. `docs/value-grammar.md` describes the format.

mod syntax;

use std::borrow::Cow;
use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;
use text2num::Language;

use super::constructors::Constructor;
use super::tokens::{Shape, Tokens};
use crate::text::fold;
use syntax::Element;

/// The most `<names>` that one pattern can have.
pub const MAX_CAPTURES: usize = 12;
/// What every language writes alike: ISO dates, currency codes, the symbols of units.
const COMMON: &str = include_str!("../languages/common.grammar");

/// A word or a category.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Symbol(usize);

macro_rules! known_categories {
    ($($constant:ident = $name:literal,)*) => {
        enum Place { $(#[allow(non_camel_case_types, clippy::upper_case_acronyms)] $constant,)* }
        impl Symbol { $(pub const $constant: Self = Self(Place::$constant as usize);)* }
        const KNOWN_CATEGORIES: &[&str] = &[$($name,)*];
    };
}

// The categories that the code gives to a grammar or asks of it.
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
    SPELT = "spelt",
    SPELT_ORDINAL = "spelt_ordinal",
    NOT_SPELT = "not_spelt",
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
    SEPARATOR = "separator",
    HINT = "hint",
    ROLE_FROM = "role_from",
    ROLE_TO = "role_to",
    ROLE_CHANGE = "role_change",
    ROLE_CHANGE_AFTER = "role_change_after",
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

#[derive(Default)]
pub struct Grammar {
    pub steps: Vec<Step>,
    /// What reads numbers in words, if the file names a language for that.
    pub numerals: Option<Language>,
    words: FxHashMap<String, Symbol>,
    endings: Vec<(String, Symbol)>,
    categories: FxHashMap<String, Symbol>,
    /// For each symbol, the first step of each pattern that can start with it.
    openings: Vec<Vec<usize>>,
    not_spelt: Vec<Symbol>,
}

impl Grammar {
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Grammar> = LazyLock::new(|| {
            Grammar::parse(include_str!("../languages/en.grammar")).expect("a test reads the built-in grammar")
        });
        &ENGLISH
    }

    /// An error starts with the number of its line.
    pub fn parse(text: &str) -> Result<Self, String> {
        let mut grammar = Self::default();
        let mut defined: Vec<Symbol> = KNOWN_CATEGORIES.iter().map(|name| grammar.category(name)).collect();
        grammar.add_file(COMMON, &mut defined)?;
        // The common patterns may use categories that a language leaves empty.
        defined.extend(grammar.categories.values());
        grammar.add_file(text, &mut defined)?;
        let unknown = grammar.categories.iter().filter(|(_, symbol)| !defined.contains(symbol));
        let line_of = |name: &str| {
            let uses = |line: &str| line.contains(&format!("<{name}>")) || line.contains(&format!("<{name} "));
            text.lines().position(uses).unwrap_or(0) + 1
        };
        match unknown.map(|(name, _)| (line_of(name), name)).min() {
            Some((line, name)) => Err(format!("line {line}: no category is called <{name}>")),
            None => Ok(grammar),
        }
    }

    /// The symbols that a token stands for: itself, and each ending such as `*s` that it has.
    pub fn symbols_of(&self, text: &str) -> impl Iterator<Item = Symbol> {
        let has = move |ending: &str| text.len() > ending.len() + 1 && text.ends_with(ending);
        let endings = self.endings.iter().filter(move |(ending, _)| has(ending)).map(|(_, symbol)| *symbol);
        self.words.get(&*without_accents(text)).copied().into_iter().chain(endings)
    }

    pub fn openings(&self, symbol: Symbol) -> &[usize] {
        &self.openings[symbol.0]
    }

    pub fn is_not_spelt(&self, text: &str) -> bool {
        self.symbols_of(text).any(|symbol| self.not_spelt.contains(&symbol))
    }

    fn add_file(&mut self, text: &str, defined: &mut Vec<Symbol>) -> Result<(), String> {
        let mut category = None;
        for (number, line) in text.lines().enumerate() {
            self.add_line(line, &mut category, defined).map_err(|cause| format!("line {}: {cause}", number + 1))?;
        }
        Ok(())
    }

    fn add_line(&mut self, line: &str, category: &mut Option<Symbol>, defined: &mut Vec<Symbol>) -> Result<(), String> {
        let mut rule = line.trim();
        if rule.is_empty() || rule.starts_with('#') {
            return Ok(());
        }
        if !line.starts_with(char::is_whitespace) {
            let (name, rest) = rule.split_once(':').ok_or("expected `category:`, or an indented pattern")?;
            rule = rest.trim();
            if name == "numerals" {
                let language = text2num::get_interpreter_for(rule);
                self.numerals = Some(language.ok_or_else(|| format!("numbers in words cannot be read in `{rule}`"))?);
                return Ok(());
            }
            *category = Some(self.category(name));
            defined.extend(*category);
        }
        if rule.is_empty() {
            return Ok(());
        }
        self.add_rule(category.ok_or("a pattern needs a `category:` above it")?, rule)
    }

    fn add_rule(&mut self, category: Symbol, text: &str) -> Result<(), String> {
        let (choices, result) = syntax::rule(text)?;
        let done = self.push(Step::Done { category, result });
        for choice in &choices {
            let first = self.compile(choice, done);
            let mut symbols = Vec::new();
            self.first_symbols(first, &mut symbols)?;
            for symbol in symbols {
                self.openings[symbol.0].push(first);
                if category == Symbol::NOT_SPELT {
                    self.not_spelt.push(symbol);
                }
            }
        }
        Ok(())
    }

    /// The first of the steps that match `elements` and then go on to `next`.
    fn compile(&mut self, elements: &[Element<'_>], mut next: usize) -> usize {
        for (place, element) in elements.iter().enumerate().rev() {
            next = match element {
                Element::Text(text) => self.compile_text(text, next),
                Element::Ending(ending) => {
                    let symbol = self.ending(ending);
                    self.push(Step::Take { symbol, bounds: None, capture: None, next })
                }
                Element::Category { name, bounds, capture } => {
                    let symbol = self.category(name);
                    self.push(Step::Take { symbol, bounds: *bounds, capture: Some(*capture), next })
                }
                Element::Not(name) => {
                    let symbol = self.category(name);
                    self.push(Step::Not { symbol, next })
                }
                Element::NoSpace => self.push(Step::NoSpace { next }),
                Element::Choice(choices) => self.compile_choices(choices, next),
                Element::Context(choices) if place == 0 => {
                    let begin = self.push(Step::Begin { next });
                    self.compile_choices(choices, begin)
                }
                Element::Context(choices) => {
                    let next = self.compile_choices(choices, next);
                    self.push(Step::Finish { next })
                }
            };
        }
        next
    }

    fn compile_choices(&mut self, choices: &[Vec<Element<'_>>], next: usize) -> usize {
        let firsts = choices.iter().map(|choice| self.compile(choice, next)).collect();
        self.push(Step::Either(firsts))
    }

    /// "a.m." is four tokens, as it is in a phrase.
    fn compile_text(&mut self, text: &str, mut next: usize) -> usize {
        if text.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return self.compile_word(text, next);
        }
        let tokens = Tokens::new(text);
        for at in (0..tokens.count()).rev().filter(|&at| tokens.shape(at) != Shape::Boundary) {
            next = self.compile_word(&without_accents(tokens.text(at)), next);
        }
        next
    }

    fn compile_word(&mut self, word: &str, next: usize) -> usize {
        let symbol = intern(&mut self.words, &mut self.openings, word);
        self.push(Step::Take { symbol, bounds: None, capture: None, next })
    }

    fn first_symbols(&self, step: usize, found: &mut Vec<Symbol>) -> Result<(), String> {
        match &self.steps[step] {
            Step::Take { symbol, .. } if found.contains(symbol) => {}
            Step::Take { symbol, .. } => found.push(*symbol),
            Step::Either(firsts) => firsts.iter().try_for_each(|&first| self.first_symbols(first, found))?,
            Step::NoSpace { next } | Step::Not { next, .. } | Step::Begin { next } => {
                self.first_symbols(*next, found)?
            }
            Step::Finish { .. } | Step::Done { .. } => return Err("the pattern could match no words at all".into()),
        }
        Ok(())
    }

    fn push(&mut self, step: Step) -> usize {
        self.steps.push(step);
        self.steps.len() - 1
    }

    fn category(&mut self, name: &str) -> Symbol {
        intern(&mut self.categories, &mut self.openings, name)
    }

    fn ending(&mut self, ending: &str) -> Symbol {
        if let Some((_, symbol)) = self.endings.iter().find(|(known, _)| known == ending) {
            return *symbol;
        }
        let symbol = Symbol(self.openings.len());
        self.openings.push(Vec::new());
        self.endings.push((ending.to_owned(), symbol));
        symbol
    }
}

fn intern(known: &mut FxHashMap<String, Symbol>, openings: &mut Vec<Vec<usize>>, name: &str) -> Symbol {
    known.get(name).copied().unwrap_or_else(|| {
        let symbol = Symbol(openings.len());
        openings.push(Vec::new());
        known.insert(name.to_owned(), symbol);
        symbol
    })
}

fn without_accents(word: &str) -> Cow<'_, str> {
    if word.is_ascii() || !word.starts_with(char::is_alphabetic) { word.into() } else { fold(word).into() }
}
