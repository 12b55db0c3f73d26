//! Plain numbers, in digits or in words. Fractions, signs and multiples are left to the grammar.

use text2num::digit_string::DigitString;
use text2num::error::Error;
use text2num::{LangInterpreter, Language};

use super::locale::Locale;
use super::tokens::{Shape, Tokens};

/// More than any number that can be held exactly needs. Bounds the work on a phrase of nothing else.
const MAX_GROUPS: usize = 7;
const MAX_WORDS: usize = 30;
const MARKS: [&str; 3] = [",", ".", "'"];

pub struct Numeral {
    pub start: usize,
    pub end: usize,
    pub value: f64,
    pub is_ordinal: bool,
}

/// The numbers in digits that start at a token, each with its end. "1 500" may be 1 or 1500.
pub fn figures(tokens: &Tokens<'_>, at: usize, locale: Locale) -> impl Iterator<Item = (f64, usize)> {
    let unspaced = figure(tokens, at, locale, false);
    let spaced = figure(tokens, at, locale, true).filter(|spaced| Some(*spaced) != unspaced);
    unspaced.into_iter().chain(spaced)
}

fn figure(tokens: &Tokens<'_>, at: usize, locale: Locale, allows_spaces: bool) -> Option<(f64, usize)> {
    if tokens.text(at) == "." {
        let ends_something = tokens.is_glued(at) && (tokens.is_alphanumeric(at - 1) || tokens.is(at - 1, &[".", ")"]));
        let decimals = tokens.digits(at + 1).filter(|_| tokens.is_glued(at + 1) && !ends_something)?;
        return Some((format!("0.{decimals}").parse().ok()?, at + 2));
    }
    let first = tokens.digits(at)?;
    // Each further run of digits, with the mark before it.
    let mut groups: Vec<(&str, &str)> = Vec::new();
    let mut end = at + 1;
    while groups.len() < MAX_GROUPS {
        if let Some(group) = tokens.digits(end).filter(|group| allows_spaces && group.len() == 3) {
            groups.push((" ", group));
            end += 1;
        } else if let Some(group) = tokens.digits(end + 1).filter(|_| tokens.is_tie(end, &MARKS)) {
            groups.push((tokens.text(end), group));
            end += 2;
        } else {
            break;
        }
    }
    let Some(&(last_mark, last)) = groups.last() else { return Some((first.parse().ok()?, end)) };
    let may_group = first.len() <= 3 && !first.starts_with('0');
    let has_decimals = match groups.len() {
        _ if !matches!(last_mark, "," | ".") => false,
        1 => last.len() != 3 || !may_group || last_mark == if locale.has_decimal_comma { "," } else { "." },
        // In "1.250,50" the last mark is the decimal one, whatever the locale.
        _ => last_mark != groups[0].0,
    };
    let thousands = &groups[..groups.len() - usize::from(has_decimals)];
    if !(thousands.is_empty() || may_group && are_thousands(thousands)) {
        return None;
    }
    let whole: String = thousands.iter().map(|(_, group)| *group).collect();
    Some((format!("{first}{whole}.{}", if has_decimals { last } else { "0" }).parse().ok()?, end))
}

/// Groups of three, or of two before the last as in India: "1,00,000".
fn are_thousands(groups: &[(&str, &str)]) -> bool {
    let Some(((mark, last), before)) = groups.split_last() else { return false };
    let all_have = |digits: usize| before.iter().all(|(own, group)| own == mark && group.len() == digits);
    last.len() == 3 && (all_have(3) || (*mark == "," && all_have(2)))
}

/// The numbers in words, by their start. "Twenty five" is never cut in two, but a number may end before
/// a linking word ("one hundred and two hundred") or an ordinal ("a thirty second timer").
pub fn spelt(tokens: &Tokens<'_>, language: &Language, is_barred: impl Fn(usize) -> bool) -> Vec<Numeral> {
    let mut found: Vec<Numeral> = Vec::new();
    let mut continues_a_number = vec![false; tokens.count()];
    let mut digits = DigitString::new();
    for start in 0..tokens.count() {
        if continues_a_number[start] {
            continue;
        }
        digits.reset();
        let mut at = start;
        let mut may_grow = false;
        while at < start + MAX_WORDS && tokens.shape(at) == Shape::Word && !is_barred(at) {
            match language.apply(tokens.text(at), &mut digits) {
                Ok(()) if digits.len() <= 16 && !digits.marker.is_fraction() => {
                    let is_ordinal = digits.is_ordinal();
                    if may_grow && !is_ordinal {
                        found.pop();
                        continues_a_number[at] = true;
                    }
                    found.push(Numeral { start, end: at + 1, value: digits.parse() as f64, is_ordinal });
                    // "Zero five" is two digits.
                    if is_ordinal || digits.is_null() {
                        break;
                    }
                    may_grow = true;
                }
                Err(Error::Incomplete) if at > start => may_grow = false,
                _ => break,
            }
            at += if tokens.is_tie(at + 1, &["-"]) { 2 } else { 1 };
        }
    }
    found
}
