//! Turns lines of patterns into the steps that match them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::syntax::{self, Element};
use super::{Grammar, KNOWN_CATEGORIES, Numerals, Opening, Sieve, Step, Symbol, without_accents};
use crate::text::{closest, fold};
use crate::values::tokens::{Shape, Tokens};

pub struct Mistake {
    /// Counted from the first line of the patterns, which is 1.
    pub line: usize,
    pub cause: String,
    pub help: Option<String>,
}

/// The categories of one language.
pub struct Scope {
    pub numerals: Numerals,
    /// The names of the shared files that it has read.
    pub shared: Vec<&'static str>,
    not_spelt: Symbol,
    categories: FxHashMap<String, Symbol>,
    defined: FxHashSet<Symbol>,
    used: FxHashSet<Symbol>,
}

impl Scope {
    pub fn new(grammar: &mut Grammar) -> Self {
        let [spelt, spelt_ordinal, not_spelt] = [(); 3].map(|()| grammar.new_symbol());
        let own = [("spelt", spelt), ("spelt_ordinal", spelt_ordinal), ("not_spelt", not_spelt)];
        let known = KNOWN_CATEGORIES.iter().enumerate().map(|(place, name)| (*name, Symbol(place)));
        Self {
            numerals: Numerals { reader: None, spelt, spelt_ordinal, barred: Vec::new() },
            shared: Vec::new(),
            not_spelt,
            categories: known.chain(own).map(|(name, symbol)| (name.to_owned(), symbol)).collect(),
            defined: FxHashSet::default(),
            used: FxHashSet::default(),
        }
    }

    /// Counts every category so far as defined and as used.
    pub fn accept_all(&mut self) {
        self.defined.extend(self.categories.values());
        self.used.extend(self.categories.values());
    }
}

pub struct Compiler<'a> {
    pub grammar: &'a mut Grammar,
    pub scope: &'a mut Scope,
}

impl Compiler<'_> {
    pub fn add(&mut self, patterns: &str) -> Result<(), Mistake> {
        let mut category = None;
        for (number, line) in patterns.lines().enumerate() {
            self.add_line(line, &mut category).map_err(|cause| Mistake { line: number + 1, cause, help: None })?;
        }
        Ok(())
    }

    /// A category that is only used, or only defined, is a mistyped name.
    pub fn check_names(&self, patterns: &str) -> Result<(), Mistake> {
        let Scope { categories, defined, used, .. } = &self.scope;
        let is_sound = |symbol: &Symbol| defined.contains(symbol) && used.contains(symbol);
        let first_line = |name: &str| {
            let marks = [format!("<{name}>"), format!("<{name} ")];
            let has = |line: &str| marks.iter().any(|it| line.contains(it)) || line.split(':').next() == Some(name);
            patterns.lines().position(has).unwrap_or(0) + 1
        };
        let unsound = categories.iter().filter(|(_, symbol)| !is_sound(symbol));
        let first = unsound.map(|(name, symbol)| (defined.contains(symbol), first_line(name), name)).min();
        let Some((is_defined, line, name)) = first else { return Ok(()) };
        let cause = match is_defined {
            true => format!("no pattern uses the category `{name}`"),
            false => format!("no category is called <{name}>"),
        };
        let mut others = Vec::from_iter(categories.keys().map(String::as_str).filter(|it| it != name));
        others.sort_unstable();
        Err(Mistake { line, cause, help: closest(name, others).map(|it| format!("did you mean `{it}`?")) })
    }

    fn add_line(&mut self, line: &str, category: &mut Option<Symbol>) -> Result<(), String> {
        let mut rule = line.trim();
        if rule.is_empty() || rule.starts_with('#') {
            return Ok(());
        }
        if !line.starts_with(char::is_whitespace) {
            let (name, rest) = rule.split_once(':').ok_or("expected `category:`, or an indented pattern")?;
            rule = rest.trim();
            *category = Some(self.category(name));
            self.scope.defined.extend(*category);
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
            for (symbol, then) in symbols {
                self.grammar.openings[symbol.0].push(Opening { step: first, then });
                if category == self.scope.not_spelt {
                    self.scope.numerals.barred.push(symbol);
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
                    let symbol = self.used(name);
                    self.push(Step::Take { symbol, bounds: *bounds, capture: Some(*capture), next })
                }
                Element::Not(name) => {
                    let symbol = self.used(name);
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
        let symbol = self.grammar.words.get(word).copied().unwrap_or_else(|| {
            let symbol = self.grammar.new_symbol();
            self.grammar.words.insert(word.to_owned(), symbol);
            symbol
        });
        self.push(Step::Take { symbol, bounds: None, capture: None, next })
    }

    /// Each with what can follow it.
    fn first_symbols(&self, step: usize, found: &mut Vec<(Symbol, Sieve)>) -> Result<(), String> {
        match &self.grammar.steps[step] {
            Step::Take { symbol, next, .. } => match found.iter_mut().find(|(known, _)| known == symbol) {
                Some((_, then)) => *then = then.with(self.grammar.sieves[*next]),
                None => found.push((*symbol, self.grammar.sieves[*next])),
            },
            Step::Either(firsts) => firsts.iter().try_for_each(|&first| self.first_symbols(first, found))?,
            Step::NoSpace { next } | Step::Not { next, .. } | Step::Begin { next } => {
                self.first_symbols(*next, found)?
            }
            Step::Finish { .. } | Step::Done { .. } => return Err("the pattern could match no words at all".into()),
        }
        Ok(())
    }

    fn push(&mut self, step: Step) -> usize {
        let sieves = &self.grammar.sieves;
        let sieve = match &step {
            Step::Take { symbol, .. } => Sieve::of(*symbol),
            Step::Either(firsts) => firsts.iter().fold(Sieve::EMPTY, |all, &first| all.with(sieves[first])),
            Step::NoSpace { next } | Step::Not { next, .. } | Step::Begin { next } | Step::Finish { next } => {
                sieves[*next]
            }
            Step::Done { .. } => Sieve::ANYTHING,
        };
        self.grammar.sieves.push(sieve);
        self.grammar.steps.push(step);
        self.grammar.steps.len() - 1
    }

    fn category(&mut self, name: &str) -> Symbol {
        self.scope.categories.get(name).copied().unwrap_or_else(|| {
            let symbol = self.grammar.new_symbol();
            self.scope.categories.insert(name.to_owned(), symbol);
            symbol
        })
    }

    fn used(&mut self, name: &str) -> Symbol {
        let symbol = self.category(name);
        self.scope.used.insert(symbol);
        symbol
    }

    fn ending(&mut self, ending: &str) -> Symbol {
        let ending = fold(ending);
        if let Some((_, symbol)) = self.grammar.endings.iter().find(|(known, _)| *known == ending) {
            return *symbol;
        }
        let symbol = self.grammar.new_symbol();
        self.grammar.endings.push((ending, symbol));
        symbol
    }
}
