//! Addresses and phone numbers in words. Each reader gives the written form, and the token after it.

use super::chart::{Chart, Item};
use super::contact::{COMMON_DOMAINS, PHONE_DIGITS};
use super::grammar::Symbol;

/// The words of one name. Bounds the work on a phrase of nothing else.
const MAX_PARTS: usize = 8;

/// "ana dot ruiz at example dot com".
pub fn email(chart: &Chart<'_>, at: usize) -> Option<(String, usize)> {
    let (mailbox, end) = name(chart, at)?;
    let (host, end) = host(chart, word(chart, end, Symbol::SPOKEN_AT)?.tokens.end)?;
    Some((format!("{mailbox}@{host}"), end))
}

/// "example dot com".
pub fn host(chart: &Chart<'_>, at: usize) -> Option<(String, usize)> {
    let is_host = |name: &str| name.rsplit_once('.').is_some_and(|(_, ending)| COMMON_DOMAINS.contains(&ending));
    name(chart, at).filter(|(name, _)| is_host(name))
}

/// "oh two oh, double seven ...".
pub fn phone(chart: &Chart<'_>, at: usize) -> Option<(String, usize)> {
    let number = |at: usize, symbol: Symbol| {
        let item = word(chart, at, symbol)?;
        Some((item.meaning.number()?.clamp(0.0, 9.0) as usize, item.tokens.end))
    };
    let mut digits = String::new();
    let mut end = at;
    let mut next = word(chart, at, Symbol::SPOKEN_PLUS).map_or(at, |plus| plus.tokens.end);
    let sign = if next > at { "+" } else { "" };
    while digits.len() <= *PHONE_DIGITS.end() {
        let (times, start) = number(next, Symbol::SPOKEN_REPEAT).unwrap_or((1, next));
        let Some((digit, after)) = number(start, Symbol::SPOKEN_DIGIT) else { break };
        digits.push_str(&digit.to_string().repeat(times));
        end = after;
        next = chart.tokens.skip(end, &[",", "-"]);
    }
    PHONE_DIGITS.contains(&digits.len()).then(|| (format!("{sign}{digits}"), end))
}

/// Words with "dot" and its like between them.
fn name(chart: &Chart<'_>, mut at: usize) -> Option<(String, usize)> {
    if word(chart, at, Symbol::NOT_SPOKEN_NAME).is_some() {
        return None;
    }
    let tokens = &chart.tokens;
    let mut name = String::new();
    for _ in 0..MAX_PARTS {
        // "ana7" is two tokens.
        let is_in_word = |token: &usize| tokens.is_alphanumeric(*token) && (*token == at || tokens.is_glued(*token));
        let end = (at..).take_while(is_in_word).last()? + 1;
        name.extend((at..end).map(|token| tokens.text(token)));
        let Some(mark) = word(chart, end, Symbol::SPOKEN_MARK).filter(|it| tokens.is_alphanumeric(it.tokens.end))
        else {
            return Some((name, end));
        };
        name.push_str(mark.meaning.name()?);
        at = mark.tokens.end;
    }
    None
}

fn word<'a>(chart: &'a Chart<'_>, at: usize, category: Symbol) -> Option<&'a Item> {
    chart.at(at, category).max_by_key(|item| item.tokens.end)
}
