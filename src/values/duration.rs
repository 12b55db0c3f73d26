//! Lengths of time.

use super::locale::Locale;
use super::number::unsigned;
use super::tokens::{Read, Tokens};

const DAY: f64 = 86_400.0;
const UNITS: [(Length, &[&str]); 8] = [
    (Length::seconds(1.0), &["seconds", "second", "secs", "sec", "s"]),
    (Length::seconds(60.0), &["minutes", "minute", "mins", "min", "m"]),
    (Length::seconds(3600.0), &["hours", "hour", "hrs", "hr", "h"]),
    (Length { months: 0.0, days: 1.0, seconds: 0.0 }, &["days", "day", "d", "nights", "night"]),
    (Length { months: 0.0, days: 7.0, seconds: 0.0 }, &["weeks", "week", "wks", "wk"]),
    (Length { months: 0.0, days: 14.0, seconds: 0.0 }, &["fortnights", "fortnight"]),
    (Length { months: 1.0, days: 0.0, seconds: 0.0 }, &["months", "month"]),
    (Length { months: 12.0, days: 0.0, seconds: 0.0 }, &["years", "year", "yrs", "yr"]),
];
const FRACTIONS: [(f64, &[&str]); 3] = [
    (0.5, &["half an", "half a", "a half", "half"]),
    (0.25, &["a quarter of an", "quarter of an", "a quarter", "quarter"]),
    (0.75, &["three quarters of an"]),
];

/// Months and days are kept apart, since how long they are depends on when they start.
#[derive(Clone, Copy, Default)]
pub struct Length {
    pub months: f64,
    pub days: f64,
    pub seconds: f64,
}

impl Length {
    const fn seconds(seconds: f64) -> Self {
        Self { months: 0.0, days: 0.0, seconds }
    }

    fn plus(self, count: f64, unit: Self) -> Self {
        Self {
            months: self.months + count * unit.months,
            days: self.days + count * unit.days,
            seconds: self.seconds + count * unit.seconds,
        }
    }

    /// A month counts as 30 days, and a year as 365.
    pub fn in_seconds(self) -> f64 {
        let days = (self.months / 12.0).floor() * 365.0 + self.months % 12.0 * 30.0 + self.days;
        days * DAY + self.seconds
    }

    /// None if it is longer than a calendar can count.
    pub fn span(self) -> Option<jiff::Span> {
        let days = self.days + self.months.fract() * 30.0;
        let seconds = (self.seconds + days.fract() * DAY).round();
        jiff::Span::new()
            .try_months(self.months as i64)
            .ok()?
            .try_days(days as i64)
            .ok()?
            .try_seconds(seconds as i64)
            .ok()
    }
}

/// "An hour and a half", "1h30", "2 hours, 5 minutes".
pub fn duration(tokens: &Tokens, at: usize, locale: Locale) -> Read<Length> {
    let ((count, mut unit), mut end) = part(tokens, at, locale)?;
    let mut total = Length::default().plus(count, unit);
    loop {
        let is_smaller = |((_, next), _): &((f64, Length), usize)| next.in_seconds() < unit.in_seconds();
        if let Some(((count, next), after)) =
            part(tokens, tokens.skip(tokens.skip(end, &[","]), &["and"]), locale).filter(is_smaller)
        {
            total = total.plus(count, next);
            unit = next;
            end = after;
        } else if let Some(after) = tokens.after(end, &["and a half"]) {
            return Some((total.plus(0.5, unit), after));
        } else {
            let minutes = tokens.integer(end, 0..=59).filter(|_| unit.seconds == 3600.0 && tokens.is_glued(end));
            return Some(
                minutes.map_or((total, end), |(minutes, end)| (total.plus(minutes as f64, Length::seconds(60.0)), end)),
            );
        }
    }
}

fn part(tokens: &Tokens, at: usize, locale: Locale) -> Read<(f64, Length)> {
    // "A thirty second timer" has been read as the 32nd.
    if let Some(spelt) =
        tokens.spelt(at).filter(|it| it.is_ordinal && it.end > at + 1 && tokens.is(it.end - 1, &["second"]))
    {
        return Some(((spelt.value - 2.0, Length::seconds(1.0)), spelt.end));
    }
    let with_unit = |(count, end): (f64, usize)| {
        let (unit, end) = tokens.look_up(tokens.after_tie(end, &["-"]).unwrap_or(end), &UNITS)?;
        Some(((count, unit), end))
    };
    // "A second room" and "I'd" are no lengths.
    let is_one =
        tokens.is(at, &["a", "an"]) && tokens.text(at + 1).len() > 2 && !tokens.is(at + 1, &["second", "night"]);
    let counts = [tokens.look_up(at, &FRACTIONS), unsigned(tokens, at, locale), is_one.then_some((1.0, at + 1))];
    counts.into_iter().flatten().find_map(with_unit)
}
