//! The value that a meaning has for a type of slot, at the present moment.

use serde_json::{Value, json};

use super::clock::rfc_3339;
use super::days::Days;
use super::meaning::{Link, Meaning};
use super::moment::{Present, When};
use super::period::{Direction, Period};
use super::time::{HOUR, Part};
use super::{End, ValueType, Wanted, sharing};

/// Past this, a number in floating point is no longer the one that was typed.
const MAX_EXACT: f64 = 9e15;

pub struct Resolver<'a> {
    pub wanted: Wanted,
    pub present: Present<'a>,
    /// Where an hour with no "am" or "pm" is likely to fall.
    pub hint: Option<Part>,
}

impl Resolver<'_> {
    /// The one value that all of it stands for.
    pub fn whole(&self, meaning: &Meaning) -> Option<Value> {
        match (self.wanted.kind, meaning) {
            (ValueType::Number, Meaning::Number(it) | Meaning::Measure { amount: it, .. }) => exact(*it),
            (ValueType::Number, Meaning::Length(it)) => exact(it.count()),
            (ValueType::Ordinal, Meaning::Ordinal(it)) => exact(*it),
            (ValueType::Duration, Meaning::Length(it)) => it.span().and(exact(it.in_seconds())),
            (wanted, Meaning::Measure { kind, amount, unit }) if wanted == *kind => {
                let (amount, unit) = (exact(*amount)?, unit.as_deref());
                Some(match kind {
                    ValueType::Money => json!({"amount": amount, "currency": unit}),
                    ValueType::Temperature => json!({"degrees": amount, "unit": unit}),
                    _ => json!({"amount": amount, "unit": unit}),
                })
            }
            (ValueType::Recurrence, Meaning::Repeat(it)) => it.rule(self.hint, self.present).map(Value::from),
            (ValueType::Time, Meaning::Repeat(it)) => {
                it.times(self.hint).filter(|times| times.len() == 1)?.first().map(|time| clock_face(*time))
            }
            (_, Meaning::When(when)) => self.when(&when.hinted(self.hint)),
            (_, Meaning::Several(Link::Range | Link::FromTo, ends)) => self.range(ends[0].when(), ends[1].when()),
            (ValueType::DateRange, Meaning::Several(Link::List, members)) => self.unbroken(members),
            _ => None,
        }
    }

    /// "Monday and Tuesday" are one period.
    fn unbroken(&self, members: &[Meaning]) -> Option<Value> {
        let whens: Vec<&When> = members.iter().map(Meaning::when).collect::<Option<_>>()?;
        let periods: Vec<Period> =
            sharing::list(&whens).iter().map(|it| it.period(self.present)).collect::<Option<_>>()?;
        let follows = |pair: &[Period]| pair[0].beyond(Direction::Forward) == Some(pair[1].first);
        periods.windows(2).all(follows).then_some(both_days(periods.first()?.joined(*periods.last()?)))
    }

    /// The values of a range's ends or a list's members, each with its place.
    pub fn members(&self, meaning: &Meaning) -> Vec<(usize, Value, Option<End>)> {
        let Meaning::Several(link, members) = meaning else { return Vec::new() };
        let whens: Option<Vec<When>> = members.iter().map(|it| Some(it.when()?.hinted(self.hint))).collect();
        let of_when = |when: &When| self.when(when);
        if *link == Link::List {
            let values: Option<Vec<Value>> = match whens {
                Some(whens) => sharing::list(&Vec::from_iter(&whens)).iter().map(of_when).collect(),
                None => members.iter().map(|it| self.whole(it)).collect(),
            };
            let mut values = Vec::from_iter(values.into_iter().flatten().enumerate());
            // "Monday or Tuesday at 3" has one time.
            values.dedup_by(|a, b| a.1 == b.1);
            return values.into_iter().map(|(place, value)| (place, value, None)).collect();
        }
        if matches!(self.wanted.kind, ValueType::DateRange | ValueType::TimeRange) {
            return Vec::new();
        }
        let [from, to] = match (whens.as_deref(), self.wanted.takes_both_ends, link) {
            (Some([from, to]), true, _) => self.ends(from, to).unwrap_or_default(),
            (Some([from, to]), false, Link::FromTo) => {
                [None, sharing::target(from, to, self.present).as_ref().and_then(of_when)]
            }
            (None, true, _) => [self.whole(&members[0]), self.whole(&members[1])],
            (None, false, Link::FromTo) => [None, self.whole(&members[1])],
            _ => [None, None],
        };
        [(0, from, End::From), (1, to, End::To)]
            .into_iter()
            .filter_map(|(at, it, end)| Some((at, it?, Some(end))))
            .collect()
    }

    fn ends(&self, from: &When, to: &When) -> Option<[Option<Value>; 2]> {
        let has_day = from.days.is_some() || to.days.is_some();
        let is_unplaced = from.days.is_none() && to.days.is_some();
        let ends = sharing::range(from, to, self.present)?;
        let has_lost_day = is_unplaced && ends[1].days.is_none();
        let can_tell = match self.wanted.kind {
            ValueType::Date => has_day && !has_lost_day,
            ValueType::Datetime => !has_lost_day,
            ValueType::Time => true,
            _ => false,
        };
        can_tell.then(|| ends.each_ref().map(|end| self.when(end)))
    }

    fn when(&self, when: &When) -> Option<Value> {
        let present = self.present;
        match self.wanted.kind {
            ValueType::Date => self.date(when).map(|day| day.to_string().into()),
            ValueType::Time => when.time_of_day(present).map(clock_face),
            ValueType::Datetime if when.time.is_none() && !when.is_from_now => {
                Some(when.day(present)?.to_string().into())
            }
            ValueType::Datetime => Some(rfc_3339(&when.moment(present)?).into()),
            // "The end of March" is a day as a deadline, but as a period it has no clear start.
            ValueType::DateRange if matches!(when.days.as_deref(), Some(Days::Edge(..))) => None,
            ValueType::DateRange => when.period(present).map(both_days),
            _ => None,
        }
    }

    /// "Friday at midnight" is Friday, but with the time 00:00 beside it, it must be Saturday.
    fn date(&self, when: &When) -> Option<jiff::civil::Date> {
        let is_moved = when.shift.is_some() || when.zone.is_some() || self.wanted.takes_time_apart;
        match when.shift {
            // "In ten minutes" names no day.
            Some(shift) if when.is_from_now && shift.in_seconds().abs() >= 86_400.0 => {
                Some(when.moment(self.present)?.date())
            }
            _ if when.days.is_some() && when.time.is_some() && is_moved => Some(when.moment(self.present)?.date()),
            _ => when.day(self.present),
        }
    }

    fn range(&self, from: Option<&When>, to: Option<&When>) -> Option<Value> {
        let present = self.present;
        let given = [from, to].map(|end| end.map(|it| it.hinted(self.hint)));
        let has_day = given.iter().flatten().any(|it| it.days.is_some());
        let has_two_days = from.zip(to).is_some_and(|(a, b)| a.days.is_some() && b.days.is_some() && a.days != b.days);
        let [from, to] = match &given {
            [Some(from), Some(to)] => sharing::range(from, to, present)?.map(Some),
            _ => given,
        };
        let both = |first: &dyn Fn(&When) -> Option<Value>, last: &dyn Fn(&When) -> Option<Value>| {
            let from = from.as_ref().map_or(Some(Value::Null), first)?;
            let to = to.as_ref().map_or(Some(Value::Null), last)?;
            (!from.is_null() || !to.is_null()).then(|| json!({"from": from, "to": to}))
        };
        let time = |it: &When| it.time_of_day(present).map(clock_face);
        match self.wanted.kind {
            ValueType::DateRange if has_day => both(&|it| Some(it.period(present)?.first.to_string().into()), &|it| {
                Some(it.period(present)?.last.to_string().into())
            }),
            ValueType::TimeRange if !has_two_days || self.is_under_a_day(from.as_ref()?, to.as_ref()?) => {
                both(&time, &time)
            }
            // "Thursday from 2 to 3" is on one day.
            ValueType::Date if has_day && !has_two_days && from.as_ref()?.time.is_some() => self.when(from.as_ref()?),
            _ => None,
        }
    }

    fn is_under_a_day(&self, from: &When, to: &When) -> bool {
        let moments = from.moment(self.present).zip(to.moment(self.present));
        moments.is_some_and(|(from, to)| (0..24).contains(&to.duration_since(&from).as_hours()))
    }
}

fn both_days(period: Period) -> Value {
    json!({"from": period.first.to_string(), "to": period.last.to_string()})
}

fn clock_face(seconds: i32) -> Value {
    format!("{:02}:{:02}", seconds / HOUR, seconds % HOUR / 60).into()
}

/// A whole number is written without a point.
pub fn exact(number: f64) -> Option<Value> {
    // Rounding to 15 digits takes off what binary fractions add, as in 1.1 thousand.
    let number = if number.fract() == 0.0 { number } else { format!("{number:.14e}").parse().ok()? };
    (number.abs() < MAX_EXACT).then(|| if number.fract() == 0.0 { json!(number as i64) } else { json!(number) })
}
