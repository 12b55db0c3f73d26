//! Days, times and repeats.

use std::rc::Rc;
use std::sync::Arc;

use super::{small, unit, whole, whole_or};
use crate::values::days::Days;
use crate::values::length::{Length, Unit};
use crate::values::locale::Locale;
use crate::values::meaning::Meaning;
use crate::values::moment::When;
use crate::values::period::{Direction, Period};
use crate::values::recurrence::Repeat;
use crate::values::time::{HOUR, Half, Part, Time, Zone};

/// Two-digit years below this are in the 2000s.
const CENTURY_TURN: i32 = 50;

pub fn of(days: Days) -> Option<Meaning> {
    Some(When::from(days).into())
}

pub fn days(meaning: &Meaning) -> Option<Rc<Days>> {
    meaning.when()?.days.clone()
}

/// Changes the days, and keeps any time.
pub fn wrap(meaning: &Meaning, change: impl Fn(Rc<Days>) -> Days) -> Option<Meaning> {
    Some(When { days: Some(change(days(meaning)?).into()), ..meaning.when()?.clone() }.into())
}

pub fn months(first: &Meaning, count: &Meaning) -> Option<Meaning> {
    of(Days::Months { first: whole(first, 1..=12)? as i8, count: whole_or(1, count, 1..=12)? as i8 })
}

pub fn years(first: &Meaning, count: &Meaning) -> Option<Meaning> {
    let first = match whole(first, 0..=9999)? {
        short @ ..CENTURY_TURN => 2000 + short,
        short @ ..100 => 1900 + short,
        year => year,
    };
    of(Days::Fixed(Period::months(first as i16, 1, 12 * whole_or(1, count, 1..=1000)?)?))
}

/// The locale decides only where both orders are possible.
pub fn day_and_month(first: &Meaning, second: &Meaning, locale: Locale) -> Option<Meaning> {
    let (a, b) = (small(first)?, small(second)?);
    let is_day_first = if a.max(b) > 12 { a > 12 } else { locale.is_day_first };
    let (day, month) = if is_day_first { (a, second) } else { (b, first) };
    of(Days::DayOfMonth(day))?.merge(&months(month, &Meaning::Nothing)?)
}

pub fn nth(place: &Meaning, what: &Meaning, within: &Meaning, count: &Meaning) -> Option<Meaning> {
    let (place, count) = (whole(place, -366..=366)?, whole_or(1, count, 1..=366)?);
    let (what, within) = (days(what)?, days(within)?);
    (what.size() < within.size()).then_some(Days::Nth { place, count, what, within }).and_then(of)
}

pub fn shift(meaning: &Meaning, length: Length) -> Option<Meaning> {
    let when = meaning.when().filter(|when| when.shift.is_none())?;
    if when.days.is_some() && length.is_whole_days() {
        return wrap(meaning, |days| Days::Shifted(days, length));
    }
    (when.is_from_now || when.time.is_some()).then(|| When { shift: Some(length), ..when.clone() }.into())
}

pub fn beyond(what: &Meaning, anchor: &Meaning, direction: Direction) -> Option<Meaning> {
    of(Days::Beyond { what: days(what)?, anchor: days(anchor)?, direction })
}

pub fn clock(hour: &Meaning, minute: &Meaning, second: &Meaning, half: Half) -> Option<Meaning> {
    // "730" and "1530".
    if let Some(digits) = whole(hour, 100..=2400).filter(|_| minute.is_nothing()) {
        let [hour, minute] = [digits / 100, digits % 100].map(|it| Meaning::Number(it.into()));
        return clock(&hour, &minute, second, half);
    }
    let hour = whole(hour, 0..=24)?;
    let seconds = whole_or(0, minute, 0..=59)? * 60 + whole_or(0, second, 0..=59)?;
    let time = Time { hour, seconds, half: if (1..=12).contains(&hour) { half } else { Half::Known } };
    (hour < 24 || seconds == 0).then(|| When { time: Some(time), ..When::default() }.into())
}

pub fn minutes_past(hour: &When, minutes: i32) -> Option<Meaning> {
    let time = hour.time.filter(|time| time.seconds % HOUR == 0)?;
    Some(When { time: Some(Time { seconds: time.seconds + minutes * 60, ..time }), ..hour.clone() }.into())
}

pub fn part_of_day(from: &Meaning, to: &Meaning) -> Option<Meaning> {
    Some(When { part: Some(Part { from: whole(from, 0..=36)?, to: whole(to, 0..=36)? }), ..When::default() }.into())
}

pub fn zone(region: Option<&Arc<str>>, hours: Option<f64>) -> Option<Meaning> {
    let zone = Zone { region: region.cloned(), offset: hours.map(|hours| (hours * f64::from(HOUR)).round() as i32) };
    hours.is_none_or(|hours| hours.abs() <= 14.0).then(|| When { zone: Some(zone), ..When::default() }.into())
}

pub fn repeat(repeat: Repeat) -> Option<Meaning> {
    Some(Meaning::Repeat(repeat.into()))
}

/// Only one that has no end yet.
pub fn repeat_of(meaning: &Meaning) -> Option<Repeat> {
    let Meaning::Repeat(repeat) = meaning else { return None };
    (repeat.count.is_none() && repeat.until.is_none()).then(|| Repeat::clone(repeat))
}

/// Of a unit, of a length, or of days that come round.
pub fn every(what: &Meaning, interval: &Meaning) -> Option<Meaning> {
    let plain = Repeat { interval: whole_or(1, interval, 1..=99_999)?, ..Repeat::default() };
    match what {
        Meaning::Name(_) => repeat(Repeat { unit: Some(unit(what)?), ..plain }),
        Meaning::Length(length) => {
            // "Every hour and a half" is every 90 minutes.
            let finer = if length.months > 0.0 { Unit::Month } else { Unit::Minute };
            let count = |unit: Unit| whole(&Meaning::Number(Length { unit, ..*length }.count()), 1..=99_999);
            let is_mixed = length.months > 0.0 && length.unit < Unit::Month;
            let (unit, interval) =
                [length.unit, finer].into_iter().find_map(|it| Some((it, count(it)?))).filter(|_| !is_mixed)?;
            repeat(Repeat { unit: Some(unit), interval, ..plain })
        }
        _ => repeat(plain.merge(what)?),
    }
}

pub fn except(meaning: &Meaning, left_out: &Meaning) -> Option<Meaning> {
    let left_out = Repeat::default().merge(left_out).filter(|it| it.at.is_empty() && it.part.is_none())?;
    let mut all = repeat_of(meaning)?;
    all.except.extend(left_out.on);
    repeat(all)
}
