//! What a grammar can call after `=>`. They are the same for every language, and `docs/value-grammar.md` lists them.
//!
//! A constructor that is given something it cannot use gives None, and then its pattern does not match.

mod amounts;
mod calendar;

use std::ops::RangeInclusive;

use jiff::civil::Weekday;

use super::ValueType;
use super::days::Days;
use super::length::{Length, Unit};
use super::locale::Locale;
use super::meaning::{Link, Meaning};
use super::moment::When;
use super::period::Direction;
use super::recurrence::Repeat;
use super::time::Half;
use amounts::*;
use calendar::*;

/// An argument that is left out is `Nothing`.
pub type Constructor = fn(&[Meaning; 4], Locale) -> Option<Meaning>;

/// Each with the numbers of arguments that it takes.
pub const ALL: &[(&str, RangeInclusive<usize>, Constructor)] = &[
    // Amounts
    ("number", 1..=1, |[it, ..], _| Some(Meaning::Number(it.number()?))),
    ("ordinal", 1..=1, |[it, ..], _| Some(Meaning::Ordinal(it.number()?))),
    ("add", 2..=2, |[a, b, ..], _| add(a, if b.is_nothing() { 0.0 } else { b.number()? })),
    ("append", 2..=2, |[a, b, ..], _| append(a.number()?, b.number()?)),
    ("multiply", 2..=2, |[a, b, ..], _| multiply(a, if b.is_nothing() { 1.0 } else { b.number()? })),
    ("divide", 2..=2, |[a, b, ..], _| Some(Meaning::Number(a.number()? / b.number().filter(|it| *it != 0.0)?))),
    ("money", 1..=2, |[amount, currency, ..], locale| money(amount, currency, locale)),
    ("temperature", 1..=2, |[amount, scale, ..], _| measure(ValueType::Temperature, amount, scale)),
    ("quantity", 2..=2, |[amount, unit, ..], _| measure(ValueType::Quantity, amount, unit)),
    ("length", 2..=2, |[count, it, ..], _| Some(Meaning::Length(Length::new(count.number()?, unit(it)?)))),
    ("like", 2..=2, |[amount, model, ..], _| like(amount.number()?, model)),
    ("short", 1..=1, |[it, ..], _| it.length().filter(|it| !it.is_whole_days()).map(Meaning::Length)),
    ("hours_and_minutes", 1..=1, |[it, ..], _| {
        it.number().map(|it| Meaning::Number((it / 100.0).floor() + it % 100.0 / 60.0))
    }),
    // Days
    ("today", 0..=0, |_, _| of(Days::Today)),
    ("period", 1..=1, |[it, ..], _| of(Days::Every(unit(it).filter(|unit| *unit >= Unit::Day)?))),
    ("weekday", 1..=1, |[it, ..], _| of(Days::Weekday(Weekday::from_monday_one_offset(small(it)?).ok()?))),
    ("day", 1..=1, |[it, ..], _| of(Days::DayOfMonth(small(it)?))),
    ("month", 1..=2, |[first, count, ..], _| months(first, count)),
    ("year", 1..=2, |[first, count, ..], _| years(first, count)),
    ("day_and_month", 2..=2, |[a, b, ..], locale| day_and_month(a, b, locale)),
    ("easter", 0..=0, |_, _| of(Days::Easter)),
    ("nth", 3..=4, |[place, what, within, count], _| nth(place, what, within, count)),
    ("step", 2..=2, |[it, step, ..], _| whole(step, -999..=999).and_then(|step| wrap(it, |it| Days::Step(it, step)))),
    ("shift", 2..=2, |[it, length, ..], _| shift(it, length.length()?)),
    ("after", 2..=2, |[what, anchor, ..], _| beyond(what, anchor, Direction::Forward)),
    ("before", 2..=2, |[what, anchor, ..], _| beyond(what, anchor, Direction::Back)),
    ("first_day", 1..=1, |[it, ..], _| wrap(it, |it| Days::Edge(it, Direction::Back))),
    ("last_day", 1..=1, |[it, ..], _| wrap(it, |it| Days::Edge(it, Direction::Forward))),
    ("around", 2..=2, |[size, it, ..], _| of(Days::Around(unit(size)?, days(it)?))),
    ("lasting", 2..=2, |[it, length, ..], _| {
        of(Days::Lasting(days(it)?, length.length().filter(|it| it.is_whole_days())?))
    }),
    ("past", 1..=1, |[it, ..], _| wrap(it, |it| Days::Towards(it, Direction::Back))),
    ("future", 1..=1, |[it, ..], _| wrap(it, |it| Days::Towards(it, Direction::Forward))),
    // Times
    ("now", 0..=0, |_, _| Some(When { is_from_now: true, ..When::default() }.into())),
    ("clock", 1..=3, |[hour, minute, second, _], _| clock(hour, minute, second, Half::Open)),
    ("clock24", 1..=3, |[hour, minute, second, _], _| clock(hour, minute, second, Half::Assumed)),
    ("minutes_past", 2..=2, |[it, minutes, ..], _| minutes_past(it.when()?, whole(minutes, -59..=59)?)),
    ("part_of_day", 2..=2, |[from, to, ..], _| part_of_day(from, to)),
    ("zone", 1..=2, |[a, b, ..], _| zone(a.name(), a.number().or(b.number()))),
    // Repeats
    ("every", 1..=2, |[what, interval, ..], _| every(what, interval)),
    ("except", 2..=2, |[it, left_out, ..], _| except(it, left_out)),
    ("times", 2..=2, |[it, count, ..], _| repeat(Repeat { count: Some(whole(count, 1..=9999)?), ..repeat_of(it)? })),
    ("until", 2..=2, |[it, end, ..], _| repeat(Repeat { until: Some(days(end)?), ..repeat_of(it)? })),
    // Any
    ("merge", 2..=4, |all, _| all.iter().try_fold(Meaning::Nothing, |merged, it| merged.merge(it))),
    ("first", 2..=4, |all, _| all.iter().find(|it| !it.is_nothing()).cloned()),
    ("in_region", 2..=2, |[region, it, ..], locale| locale.is_in(region.name()?).then(|| it.clone())),
    ("range", 2..=2, |[from, to, ..], _| pair(Link::Range, from, to)),
    ("from_to", 2..=2, |[from, to, ..], _| pair(Link::FromTo, from, to)),
    ("open", 0..=0, |_, _| Some(Meaning::Nothing)),
    ("list", 2..=2, |[a, b, ..], _| list(a, b)),
    ("unclear", 1..=1, |[it, ..], _| it.name().map_or(it.kind(), |it| ValueType::named(it)).map(Meaning::Unclear)),
];

pub fn named(name: &str, arguments: usize) -> Result<Constructor, String> {
    match ALL.iter().find(|(known, ..)| *known == name) {
        Some((_, allowed, constructor)) if allowed.contains(&arguments) => Ok(*constructor),
        Some(_) => Err(format!("`{name}` cannot take {arguments} arguments")),
        None => Err(format!("there is no constructor `{name}`")),
    }
}

fn whole(meaning: &Meaning, bounds: RangeInclusive<i32>) -> Option<i32> {
    meaning.number().filter(|it| it.fract() == 0.0).map(|it| it as i32).filter(|it| bounds.contains(it))
}

fn whole_or(default: i32, meaning: &Meaning, bounds: RangeInclusive<i32>) -> Option<i32> {
    if meaning.is_nothing() { Some(default) } else { whole(meaning, bounds) }
}

fn small(meaning: &Meaning) -> Option<i8> {
    whole(meaning, 0..=99).map(|it| it as i8)
}

fn unit(meaning: &Meaning) -> Option<Unit> {
    Unit::named(meaning.name()?)
}

fn pair(link: Link, from: &Meaning, to: &Meaning) -> Option<Meaning> {
    let is_single = |it: &Meaning| !matches!(it, Meaning::Several(..) | Meaning::Repeat(_));
    let has_time = |it: &When| it.time.is_some() || it.is_from_now;
    let are_alike = match (from, to) {
        (Meaning::Nothing, _) | (_, Meaning::Nothing) => true,
        // "Friday to 5pm" is no range.
        (Meaning::When(a), Meaning::When(b)) => (has_time(a) && has_time(b)) || (a.days.is_some() && b.days.is_some()),
        _ => from.kind() == to.kind(),
    };
    (are_alike && is_single(from) && is_single(to)).then(|| Meaning::Several(link, [from.clone(), to.clone()].into()))
}

fn list(first: &Meaning, rest: &Meaning) -> Option<Meaning> {
    let is_range = |it: &Meaning| matches!(it, Meaning::Several(Link::Range | Link::FromTo, _));
    match rest {
        Meaning::Nothing => Some(first.clone()),
        _ if is_range(first) || is_range(rest) => None,
        _ => Some(Meaning::Several(Link::List, [first.members(), rest.members()].concat().into())),
    }
}
