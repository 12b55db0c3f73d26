//! One line of a grammar: `pattern => result`.

use super::{Formula, MAX_CAPTURES};
use crate::values::constructors;

/// Bounds the recursion on a line that is nothing but brackets.
const MAX_BRACKETS: usize = 100;

pub enum Element<'a> {
    Text(&'a str),
    /// `*s`
    Ending(&'a str),
    /// `<name>` or `<name 1..12>`
    Category {
        name: &'a str,
        bounds: Option<(f64, f64)>,
        capture: usize,
    },
    /// `!<name>`
    Not(&'a str),
    /// `~`
    NoSpace,
    /// `(a | b)`, or `[a | b]`, which has an empty choice too.
    Choice(Choices<'a>),
    /// `{a | b}`
    Context(Choices<'a>),
}

pub type Choices<'a> = Vec<Vec<Element<'a>>>;

pub fn rule(text: &str) -> Result<(Choices<'_>, Option<Formula>), String> {
    if text.bytes().filter(|byte| b"([{".contains(byte)).count() > MAX_BRACKETS {
        return Err(format!("a line can have at most {MAX_BRACKETS} brackets"));
    }
    let (pattern, result) = text.split_once("=>").map_or((text, None), |(pattern, result)| (pattern, Some(result)));
    let mut parser = Parser { rest: pattern, captures: Vec::new() };
    let choices = parser.choices(None)?;
    let Some(result) = result else { return Ok((choices, None)) };
    parser.rest = result;
    let formula = parser.formula()?;
    match parser.rest.trim() {
        "" => Ok((choices, Some(formula))),
        rest => Err(format!("unexpected `{rest}` after the result")),
    }
}

struct Parser<'a> {
    rest: &'a str,
    /// The categories of the pattern, in order.
    captures: Vec<&'a str>,
}

impl<'a> Parser<'a> {
    fn choices(&mut self, closer: Option<char>) -> Result<Choices<'a>, String> {
        let mut choices = Vec::new();
        let mut elements = Vec::new();
        loop {
            self.rest = self.rest.trim_start();
            let next = self.rest.chars().next();
            if next == closer || next == Some('|') {
                choices.push(std::mem::take(&mut elements));
                self.rest = self.rest.get(1..).unwrap_or_default();
                if next == closer {
                    return Ok(choices);
                }
            } else if let (None, Some(closer)) = (next, closer) {
                return Err(format!("`{closer}` is missing"));
            } else {
                elements.push(self.element()?);
            }
        }
    }

    fn element(&mut self) -> Result<Element<'a>, String> {
        Ok(if self.eat("(") {
            Element::Choice(self.choices(Some(')'))?)
        } else if self.eat("[") {
            let mut choices = self.choices(Some(']'))?;
            choices.push(Vec::new());
            Element::Choice(choices)
        } else if self.eat("{") {
            Element::Context(self.choices(Some('}'))?)
        } else if self.eat("~") {
            Element::NoSpace
        } else if self.eat("!<") {
            Element::Not(self.up_to('>')?)
        } else if self.eat("<") {
            self.category()?
        } else if self.eat("\"") {
            Element::Text(self.up_to('"')?)
        } else if self.eat("*") {
            Element::Ending(self.word()?)
        } else {
            Element::Text(self.word()?)
        })
    }

    fn category(&mut self) -> Result<Element<'a>, String> {
        let inside = self.up_to('>')?;
        let (name, bounds) = inside.split_once(' ').map_or((inside, None), |(name, bounds)| (name, Some(bounds)));
        let parse = |text: &str| {
            let (low, high) = text.split_once("..")?;
            Some((low.parse().ok()?, if high.is_empty() { f64::INFINITY } else { high.parse().ok()? }))
        };
        let bounds = bounds.map(|text| parse(text).ok_or_else(|| format!("`{text}` is no range such as 1..12")));
        if self.captures.len() == MAX_CAPTURES {
            return Err(format!("a line can name at most {MAX_CAPTURES} categories"));
        }
        self.captures.push(name);
        Ok(Element::Category { name, bounds: bounds.transpose()?, capture: self.captures.len() - 1 })
    }

    fn formula(&mut self) -> Result<Formula, String> {
        if self.eat("\"") {
            return Ok(Formula::Name(self.up_to('"')?.into()));
        }
        let word = self.take_while(|letter| letter.is_alphanumeric() || "_-.".contains(letter))?;
        if self.eat("(") {
            return self.call(word);
        }
        if word.starts_with(|letter: char| letter.is_ascii_digit() || letter == '-') {
            return word.parse().map(Formula::Number).map_err(|_| format!("`{word}` is no number"));
        }
        // `day.2` is the pattern's second `<day>`.
        let (name, place) = word.split_once('.').unwrap_or((word, "1"));
        let mut uses = (0..self.captures.len()).filter(|&capture| self.captures[capture] == name);
        let capture = place.parse::<usize>().ok().and_then(|place| uses.nth(place.checked_sub(1)?));
        capture.map(Formula::Capture).ok_or_else(|| format!("the pattern has no `{word}`"))
    }

    fn call(&mut self, name: &str) -> Result<Formula, String> {
        let mut arguments = Vec::new();
        while !self.eat(")") {
            if !arguments.is_empty() && !self.eat(",") {
                return Err(format!("expected `,` or `)` in `{name}(...)`"));
            }
            arguments.push(self.formula()?);
        }
        if name == "code" {
            return Ok(Formula::Code);
        }
        Ok(Formula::Call(constructors::named(name, arguments.len())?, arguments))
    }

    fn eat(&mut self, text: &str) -> bool {
        self.rest = self.rest.trim_start();
        self.rest.strip_prefix(text).map(|rest| self.rest = rest).is_some()
    }

    fn up_to(&mut self, closer: char) -> Result<&'a str, String> {
        let (inside, rest) = self.rest.split_once(closer).ok_or_else(|| format!("`{closer}` is missing"))?;
        self.rest = rest;
        Ok(inside)
    }

    fn word(&mut self) -> Result<&'a str, String> {
        let is_syntax =
            |letter: char| matches!(letter, '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>' | '|' | '~' | '"');
        self.take_while(|letter| !letter.is_whitespace() && !is_syntax(letter))
    }

    fn take_while(&mut self, belongs: impl Fn(char) -> bool) -> Result<&'a str, String> {
        let (word, rest) = self.rest.split_at(self.rest.find(|letter| !belongs(letter)).unwrap_or(self.rest.len()));
        if word.is_empty() {
            return Err(rest.chars().next().map_or("the line ends too soon".into(), |it| format!("unexpected `{it}`")));
        }
        self.rest = rest;
        Ok(word)
    }
}
