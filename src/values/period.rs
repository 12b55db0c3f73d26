//! Stretches of the calendar.

use jiff::Span;
use jiff::civil::Date;

use super::length::{Length, Unit};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Forward,
    Back,
}

impl Direction {
    pub fn sign(self) -> i32 {
        if self == Self::Forward { 1 } else { -1 }
    }

    pub fn reversed(self) -> Self {
        if self == Self::Forward { Self::Back } else { Self::Forward }
    }
}

/// Both days are included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Period {
    pub first: Date,
    pub last: Date,
}

impl Period {
    pub fn day(day: Date) -> Self {
        Self { first: day, last: day }
    }

    pub fn months(year: i16, first: i8, count: i32) -> Option<Self> {
        let start = i32::from(year) * 12 + i32::from(first) - 1;
        let month = |it: i32| Date::new(i16::try_from(it.div_euclid(12)).ok()?, it.rem_euclid(12) as i8 + 1, 1).ok();
        Some(Self { first: month(start)?, last: month(start.checked_add(count - 1)?)?.last_of_month() })
    }

    /// The week, month or the like of a day, moved on by `step` of its kind. Weeks start on Monday.
    pub fn around(day: Date, unit: Unit, step: i32) -> Option<Self> {
        let of_week = |first: i32, last: i32| {
            let monday = add_days(day, 7 * step - i32::from(day.weekday().to_monday_zero_offset()))?;
            Some(Self { first: add_days(monday, first)?, last: add_days(monday, last)? })
        };
        match unit {
            Unit::Second | Unit::Minute | Unit::Hour => None,
            Unit::Day => add_days(day, step).map(Self::day),
            Unit::Weekend => of_week(5, 6),
            Unit::Workweek => of_week(0, 4),
            Unit::Week => of_week(0, 6),
            _ => {
                let months = Length::new(1.0, unit).months as i32;
                let start = ((i32::from(day.year()) * 12 + i32::from(day.month()) - 1) / months + step) * months;
                Self::months(i16::try_from(start.div_euclid(12)).ok()?, start.rem_euclid(12) as i8 + 1, months)
            }
        }
    }

    /// From a day on, or up to it if the length is negative.
    pub fn lasting(day: Date, length: Length) -> Option<Self> {
        let is_back = length.in_seconds() < 0.0;
        let (first, after) = match is_back {
            true => add_days(day, 1).and_then(|after| Some((after.checked_add(length.span()?).ok()?, after)))?,
            false => (day, day.checked_add(length.span()?).ok()?),
        };
        Some(Self { first, last: add_days(after, -1)? }).filter(|it| it.first <= it.last)
    }

    /// Easter Sunday in the Gregorian calendar, by Gauss's method as Lichtenberg completed it.
    pub fn easter(year: i16) -> Option<Self> {
        let (century, cycle) = (i32::from(year) / 100, i32::from(year) % 19);
        let moon_shift = 15 + (3 * century + 3) / 4 - (8 * century + 13) / 25;
        let seed = (19 * cycle + moon_shift) % 30;
        let full_moon = add_days(Date::new(year, 3, 21).ok()?, seed - (seed + cycle / 11) / 29)?;
        full_moon.nth_weekday(1, jiff::civil::Weekday::Sunday).ok().map(Self::day)
    }

    pub fn days(self) -> i32 {
        (self.last.duration_since(self.first).as_hours() / 24) as i32 + 1
    }

    pub fn holds(self, day: Date) -> bool {
        (self.first..=self.last).contains(&day)
    }

    /// Whether some of it is on the day or past it.
    pub fn reaches(self, day: Date, direction: Direction) -> bool {
        if direction == Direction::Forward { self.last >= day } else { self.first <= day }
    }

    pub fn edge(self, side: Direction) -> Date {
        if side == Direction::Forward { self.last } else { self.first }
    }

    /// The day after it, or the day before.
    pub fn beyond(self, side: Direction) -> Option<Date> {
        add_days(self.edge(side), side.sign())
    }

    pub fn joined(self, other: Self) -> Self {
        Self { first: self.first.min(other.first), last: self.last.max(other.last) }
    }

    pub fn shifted(self, length: Length) -> Option<Self> {
        let span = length.span()?;
        Some(Self { first: self.first.checked_add(span).ok()?, last: self.last.checked_add(span).ok()? })
    }
}

pub fn add_days(day: Date, count: i32) -> Option<Date> {
    day.checked_add(Span::new().try_days(count).ok()?).ok()
}
