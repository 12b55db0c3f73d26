//! Addresses and phone numbers.

use linkify::{LinkFinder, LinkKind};

use super::chart::Chart;
use super::grammar::Symbol;
use super::tokens::Tokens;
use super::{Found, ValueType, dictation};
use crate::text::Span;

/// Without a scheme, "notes.txt" would pass for an address. So the ending must be one of these.
pub const COMMON_DOMAINS: [&str; 14] =
    ["com", "org", "net", "edu", "gov", "io", "dev", "app", "ai", "co", "uk", "de", "fr", "eu"];

pub const PHONE_DIGITS: std::ops::RangeInclusive<usize> = 7..=15;

/// Each one that is typed or dictated, in order.
pub fn find(kind: ValueType, chart: &Chart<'_>) -> Vec<Found> {
    let text = chart.tokens.typed;
    let (typed, mut all) = match kind {
        ValueType::Email => (emails(text), scan(chart, |at| dictation::email(chart, at))),
        ValueType::Url => (urls(text), scan(chart, |at| dictation::host(chart, at))),
        _ => (phones(chart), scan(chart, |at| dictation::phone(chart, at))),
    };
    all.extend(typed.into_iter().map(|span| (span.clone(), text[span].to_owned())));
    all.sort_by_key(|(span, _)| span.start);
    let found = |(span, value): (Span, String)| Found {
        expression: span.clone(),
        span,
        value: value.into(),
        is_guess: false,
        is_label: false,
        end: None,
    };
    all.into_iter().map(found).collect()
}

/// Reads from left to right. `read` gives what starts at a token, and the token after it.
fn scan<T>(chart: &Chart<'_>, read: impl Fn(usize) -> Option<(T, usize)>) -> Vec<(Span, T)> {
    let tokens = &chart.tokens;
    let mut found = Vec::new();
    let mut at = 1;
    while at < tokens.count() {
        let is_inside_word = tokens.is_glued(at) && tokens.is_alphanumeric(at) && tokens.is_alphanumeric(at - 1);
        match (!is_inside_word).then(|| read(at)).flatten().filter(|(_, end)| tokens.stand_alone(at..*end)) {
            Some((value, end)) => {
                found.push((tokens.span(at..end), value));
                at = end;
            }
            None => at += 1,
        }
    }
    found
}

fn phones(chart: &Chart<'_>) -> Vec<Span> {
    let read = |at: usize| {
        let end = digit_groups(&chart.tokens, at)?;
        let is_date = |kind: ValueType| matches!(kind, ValueType::Date | ValueType::Datetime);
        let date =
            chart.at(at, Symbol::VALUE).find(|it| it.tokens.end >= end && it.meaning.kind().is_some_and(is_date));
        Some((date.is_none(), end))
    };
    scan(chart, read).into_iter().filter(|(_, is_phone)| *is_phone).map(|(span, _)| span).collect()
}

fn emails(text: &str) -> Vec<Span> {
    LinkFinder::new().kinds(&[LinkKind::Email]).links(text).map(|link| link.start()..link.end()).collect()
}

fn urls(text: &str) -> Vec<Span> {
    let is_address = |link: &linkify::Link<'_>| {
        let host = link.as_str().split(['/', ':', '?']).next().unwrap_or_default().to_lowercase();
        let is_known =
            host.starts_with("www.") || COMMON_DOMAINS.contains(&host.rsplit('.').next().unwrap_or_default());
        *link.kind() == LinkKind::Url && (link.as_str().contains("://") || is_known)
    };
    LinkFinder::new()
        .url_must_have_scheme(false)
        .links(text)
        .filter(is_address)
        .map(|link| link.start()..link.end())
        .collect()
}

/// The token after as many digits as a phone number has.
fn digit_groups(tokens: &Tokens<'_>, at: usize) -> Option<usize> {
    if !(tokens.digits(at).is_some() || tokens.is(at, &["+", "("]) && tokens.digits(at + 1).is_some()) {
        return None;
    }
    let mut digits = 0;
    let mut end = at;
    let mut next = tokens.skip(at, &["+", "("]);
    while let Some(group) = tokens.digits(next).filter(|_| digits <= *PHONE_DIGITS.end()) {
        digits += group.len();
        end = next + 1;
        next = tokens.skip(end, &[")"]);
        next = if tokens.is_tie(next, &["."]) { next + 1 } else { tokens.skip(tokens.skip(next, &["-"]), &["("]) };
    }
    PHONE_DIGITS.contains(&digits).then_some(end)
}
