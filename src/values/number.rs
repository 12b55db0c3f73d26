//! Numbers and ordinals, in digits or in words.

use super::locale::Locale;
use super::tokens::{Read, Tokens};

const MULTIPLIERS: [(f64, &[&str]); 5] = [
    (12.0, &["dozen"]),
    (1e2, &["hundred"]),
    (1e3, &["k", "thousand", "grand"]),
    (1e6, &["million", "mn"]),
    (1e9, &["billion", "bn"]),
];

pub fn number(tokens: &Tokens, at: usize, locale: Locale) -> Read<f64> {
    // In "3-5" the hyphen is no sign.
    let has_sign = tokens.is(at, &["-", "−"])
        && tokens.is_glued(at + 1)
        && !(tokens.is_glued(at) && tokens.is_alphanumeric(at - 1));
    if has_sign || tokens.is(at, &["minus", "negative"]) {
        return unsigned(tokens, at + 1, locale).map(|(value, end)| (-value, end));
    }
    unsigned(tokens, at, locale)
}

pub fn unsigned(tokens: &Tokens, at: usize, locale: Locale) -> Read<f64> {
    let spelt = |at: usize| tokens.spelt(at).filter(|it| !it.is_ordinal).map(|it| (it.value, it.end));
    let (value, end) = if tokens.is(at, &["a"]) && tokens.look_up(at + 1, &MULTIPLIERS).is_some() {
        spelt(at + 1).unwrap_or((1.0, at + 1))
    } else if let Some(end) = tokens.after(at, &["a couple of", "a couple"]) {
        (2.0, end)
    } else {
        in_digits(tokens, at, locale).or_else(|| spelt(at))?
    };
    let (value, end) = tokens.after(end, &["and a half", "½"]).map_or((value, end), |end| (value + 0.5, end));
    Some(tokens.look_up(end, &MULTIPLIERS).map_or((value, end), |(times, end)| (value * times, end)))
}

/// A mark before three digits groups thousands, unless it is the locale's decimal mark. Any other is decimal.
fn in_digits(tokens: &Tokens, at: usize, locale: Locale) -> Read<f64> {
    let decimal_mark = if locale.has_decimal_comma { "," } else { "." };
    let next_group = |at: usize| tokens.digits(tokens.after_tie(at, &[",", "."])?);
    let starts_with_point = tokens.is(at, &["."]) && !tokens.is_glued(at) && tokens.is_glued(at + 1);
    if starts_with_point {
        return Some((format!("0.{}", tokens.digits(at + 1)?).parse().ok()?, at + 2));
    }
    let mut digits = tokens.digits(at)?.to_owned();
    let mut end = at + 1;
    let may_group = digits.len() <= 3 && !digits.starts_with('0');
    while let Some(group) = next_group(end) {
        // In "1.250,50" the last mark is the decimal one, whatever the locale.
        let is_decimal_mark = tokens.text(end) == decimal_mark && next_group(end + 2).is_none();
        end += 2;
        if may_group && group.len() == 3 && !is_decimal_mark {
            digits.push_str(group);
        } else {
            digits = format!("{digits}.{group}");
            break;
        }
    }
    Some((digits.parse().ok()?, end))
}

pub fn ordinal(tokens: &Tokens, at: usize) -> Read<f64> {
    let has_suffix = tokens.is(at + 1, &["st", "nd", "rd", "th"]) && tokens.is_glued(at + 1);
    let in_digits = tokens.digits(at).filter(|_| has_suffix).and_then(|digits| Some((digits.parse().ok()?, at + 2)));
    // "Wait a second" counts nothing.
    let is_unit = tokens.is(at, &["second"])
        && at > 0
        && (tokens.follows(at, &["a", "per", "one"]) || tokens.digits(at - 1).is_some());
    in_digits.or_else(|| tokens.spelt(at).filter(|it| it.is_ordinal && !is_unit).map(|it| (it.value, it.end)))
}
