//! Finds every stretch of a text that a category of the grammar matches.
//!
//! It works from the last token to the first, so whatever can follow a pattern's first element is already known.

use std::ops::Range;

use super::grammar::{Formula, Grammar, MAX_CAPTURES, Numerals, Sieve, Step, Symbol};
use super::locale::Locale;
use super::meaning::Meaning;
use super::numerals::{self, Numeral};
use super::tokens::{Shape, Tokens};

// These three keep the time linear in the text's length, whatever the grammar.
const MAX_TOKENS: usize = 32;
/// For each language.
const MAX_ITEMS_AT_A_TOKEN: usize = 250;
const MAX_MEANINGS: usize = 6;

/// A word, or a stretch of tokens that a category matches.
pub struct Item {
    pub symbol: Symbol,
    pub tokens: Range<usize>,
    pub meaning: Meaning,
    /// Whether the words before it decided its meaning, as "since" does.
    pub has_context: bool,
    /// Its stretch of [`Chart::parts`].
    parts: Range<usize>,
}

pub struct Chart<'a> {
    pub tokens: Tokens<'a>,
    pub items: Vec<Item>,
    grammar: &'a Grammar,
    locale: Locale,
    /// For each token, the items that were matched from there.
    matched_from: Vec<Range<usize>>,
    /// The symbols of those items, and one more entry for the end.
    present: Vec<Sieve>,
    /// The items that other items were made of.
    parts: Vec<usize>,
}

/// A pattern that is matched in part.
struct Attempt {
    /// The item that the pattern must start with.
    first: usize,
    origin: usize,
    begin: usize,
    finish: Option<usize>,
    captures: [Option<usize>; MAX_CAPTURES],
}

impl<'a> Chart<'a> {
    pub fn new(text: &'a str, locale: Locale) -> Self {
        Self::build(text, locale, true)
    }

    /// Much quicker, and enough for the words around a value.
    pub fn without_numbers(text: &'a str, locale: Locale) -> Self {
        Self::build(text, locale, false)
    }

    fn build(text: &'a str, locale: Locale, with_numbers: bool) -> Self {
        let grammar = locale.languages.grammar();
        let tokens = Tokens::new(text);
        let in_words = |language: &Numerals| {
            let is_barred = |at: usize| grammar.is_not_spelt(language, tokens.text(at));
            language.reader.as_ref().map_or(Vec::new(), |reader| numerals::spelt(&tokens, reader, is_barred))
        };
        let mut spelt = Vec::from_iter(grammar.numerals.iter().filter(|_| with_numbers).map(in_words));
        let matched_from = vec![0..0; tokens.count()];
        let present = vec![Sieve::ANYTHING; tokens.count() + 1];
        let items = Vec::with_capacity(tokens.count() * 6);
        let mut chart = Self { tokens, items, grammar, locale, matched_from, present, parts: Vec::new() };
        for at in (0..chart.tokens.count()).rev() {
            chart.matched_from[at] = chart.items.len()..chart.items.len();
            chart.add_token(at);
            if with_numbers {
                chart.add_digits(at);
            }
            for (language, spelt) in grammar.numerals.iter().zip(&mut spelt) {
                while let Some(Numeral { end, value, is_ordinal, .. }) = spelt.pop_if(|it| it.start == at) {
                    match is_ordinal {
                        true => chart.add_given(language.spelt_ordinal, at..end, Meaning::Ordinal(value)),
                        false => chart.add_given(language.spelt, at..end, Meaning::Number(value)),
                    }
                }
            }
        }
        chart
    }

    /// The items of a category that start at a token.
    pub fn at(&self, at: usize, symbol: Symbol) -> impl Iterator<Item = &Item> {
        let items = self.matched_from.get(at).map_or(&[][..], |places| &self.items[places.clone()]);
        items.iter().filter(move |item| item.symbol == symbol)
    }

    /// The items with a meaning that an item was made of.
    pub fn parts_of(&self, item: &Item) -> impl Iterator<Item = &Item> {
        self.parts[item.parts.clone()].iter().map(|&part| &self.items[part])
    }

    fn add_token(&mut self, at: usize) {
        let own = at..at + 1;
        // The word comes before `<word>`, so that `!<list> <word>` knows the list.
        let mut symbols = [None; 4];
        symbols.iter_mut().zip(self.grammar.symbols_of(self.tokens.text(at))).for_each(|(to, it)| *to = Some(it));
        for symbol in symbols.into_iter().flatten() {
            self.add_given(symbol, own.clone(), Meaning::Nothing);
        }
        match self.tokens.shape(at) {
            Shape::Boundary => self.add_given(if at == 0 { Symbol::START } else { Symbol::END }, own, Meaning::Nothing),
            Shape::Word => {
                if self.tokens.is_capitalised(at) {
                    self.add_given(Symbol::CAPITALISED, own.clone(), Meaning::Nothing);
                }
                self.add_given(Symbol::WORD, own, Meaning::Nothing);
            }
            Shape::Digits | Shape::Symbol => {}
        }
    }

    fn add_digits(&mut self, at: usize) {
        if let Some(digits) = self.tokens.digits(at) {
            let number = Meaning::Number(digits.parse().unwrap_or(f64::INFINITY));
            let widths = [Symbol::TWO_DIGITS, Symbol::THREE_DIGITS, Symbol::FOUR_DIGITS];
            let width = widths.get(digits.len().wrapping_sub(2)).copied();
            let padding = if digits.len() > 1 && digits.starts_with('0') { Symbol::PADDED } else { Symbol::UNPADDED };
            for symbol in [Symbol::DIGITS, padding].into_iter().chain(width) {
                self.add_given(symbol, at..at + 1, number.clone());
            }
        }
        for (value, end) in Vec::from_iter(numerals::figures(&self.tokens, at, self.locale)) {
            self.add_given(Symbol::FIGURE, at..end, Meaning::Number(value));
            let has_three_decimals =
                end == at + 3 && self.tokens.text(at + 2).len() == 3 && self.tokens.is_glued(at + 2);
            if has_three_decimals && (1.0..1000.0).contains(&value) {
                self.add_given(Symbol::THREE_DECIMALS, at..end, Meaning::Nothing);
            }
        }
    }

    /// Adds what needs no pattern, and then all that patterns can build on it.
    fn add_given(&mut self, symbol: Symbol, tokens: Range<usize>, meaning: Meaning) {
        let origin = tokens.start;
        let mut first = self.items.len();
        self.add(origin, Item { symbol, tokens, meaning, has_context: false, parts: 0..0 });
        let mut attempt = Attempt { first, origin, begin: origin, finish: None, captures: [None; MAX_CAPTURES] };
        while first < self.items.len() {
            attempt.first = first;
            let following = self.present[self.items[first].tokens.end];
            let grammar = self.grammar;
            for opening in grammar.openings(self.items[first].symbol).iter().filter(|it| it.then.meets(following)) {
                self.walk(opening.step, origin, &mut attempt);
            }
            first += 1;
        }
    }

    fn add(&mut self, origin: usize, item: Item) {
        self.present[origin] = self.present[origin].with(Sieve::of(item.symbol));
        self.items.push(item);
        self.matched_from[origin].end = self.items.len();
    }

    fn walk(&mut self, step: usize, at: usize, attempt: &mut Attempt) {
        if !self.grammar.sieves[step].meets(self.present[at]) {
            return;
        }
        match &self.grammar.steps[step] {
            Step::Take { symbol, bounds, capture, next } => {
                let places = match at == attempt.origin {
                    true => attempt.first..attempt.first + 1,
                    false => self.matched_from.get(at).cloned().unwrap_or_default(),
                };
                for place in places {
                    let item = &self.items[place];
                    let fits = |(low, high)| item.meaning.number().is_some_and(|it| (low..=high).contains(&it));
                    if item.symbol != *symbol || item.has_context || !bounds.is_none_or(fits) {
                        continue;
                    }
                    let end = item.tokens.end;
                    capture.inspect(|&capture| attempt.captures[capture] = Some(place));
                    self.walk(*next, end, attempt);
                    capture.inspect(|&capture| attempt.captures[capture] = None);
                }
            }
            Step::Either(firsts) => firsts.iter().for_each(|&first| self.walk(first, at, attempt)),
            Step::NoSpace { next } if self.tokens.is_glued(at) => self.walk(*next, at, attempt),
            Step::Not { symbol, next } if self.at(at, *symbol).next().is_none() => self.walk(*next, at, attempt),
            Step::NoSpace { .. } | Step::Not { .. } => {}
            Step::Begin { next } => {
                attempt.begin = at;
                self.walk(*next, at, attempt);
                attempt.begin = attempt.origin;
            }
            Step::Finish { next } => {
                attempt.finish = Some(at);
                self.walk(*next, at, attempt);
                attempt.finish = None;
            }
            Step::Done { category, result } => {
                self.complete(*category, result.as_ref(), attempt.begin..attempt.finish.unwrap_or(at), attempt);
            }
        }
    }

    fn complete(&mut self, symbol: Symbol, result: Option<&Formula>, tokens: Range<usize>, attempt: &Attempt) {
        let known = &self.items[self.matched_from[attempt.origin].clone()];
        let room = MAX_ITEMS_AT_A_TOKEN * self.grammar.numerals.len();
        if tokens.is_empty() || tokens.len() > MAX_TOKENS || known.len() >= room {
            return;
        }
        let items = &self.items;
        let is_part = |&part: &usize| tokens.contains(&items[part].tokens.start) && !items[part].meaning.is_nothing();
        let parts = attempt.captures.iter().flatten().copied().filter(is_part);
        let meaning = match result {
            Some(formula) => self.evaluate(formula, &tokens, attempt),
            None if parts.clone().nth(1).is_none() => {
                Some(parts.clone().next().map_or(Meaning::Nothing, |part| items[part].meaning.clone()))
            }
            None => parts.clone().try_fold(Meaning::Nothing, |all, part| all.merge(&items[part].meaning)),
        };
        let Some(meaning) = meaning else { return };
        let mut rivals = known.iter().filter(|it| it.symbol == symbol && it.tokens == tokens);
        if rivals.clone().count() >= MAX_MEANINGS || rivals.any(|it| it.meaning == meaning) {
            return;
        }
        let first_part = self.parts.len();
        self.parts.extend(parts);
        let has_context = tokens.start > attempt.origin;
        self.add(attempt.origin, Item { symbol, tokens, meaning, has_context, parts: first_part..self.parts.len() });
    }

    fn evaluate(&self, formula: &Formula, tokens: &Range<usize>, attempt: &Attempt) -> Option<Meaning> {
        Some(match formula {
            Formula::Number(number) => Meaning::Number(*number),
            Formula::Name(name) => Meaning::Name(name.clone()),
            Formula::Code => Meaning::Name(self.tokens.typed[self.tokens.span(tokens.clone())].to_uppercase().into()),
            Formula::Capture(capture) => {
                attempt.captures[*capture].map_or(Meaning::Nothing, |place| self.items[place].meaning.clone())
            }
            Formula::Call(constructor, formulas) => {
                let mut arguments = [const { Meaning::Nothing }; 4];
                for (argument, formula) in arguments.iter_mut().zip(formulas) {
                    *argument = self.evaluate(formula, tokens, attempt)?;
                }
                constructor(&arguments, self.locale)?
            }
        })
    }
}
