//! Times of day, and the zones in which they are given.

use std::sync::Arc;

use jiff::civil::DateTime;
use jiff::tz::{Offset, TimeZone};

pub const HOUR: i32 = 3600;
pub const DAY: i32 = 24 * HOUR;

/// A time as it was said, which may leave the half of the day open.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Time {
    pub hour: i32,
    /// Past the hour. Negative in "ten to five" and "halb fünf".
    pub seconds: i32,
    pub half: Half,
}

/// How well the half of the day is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Half {
    Open,
    /// "07:30" is in the morning, unless "pm" follows.
    Assumed,
    Known,
}

/// The hours that "pm" or "at night" allow. Those past 24 are of the next day.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub from: i32,
    pub to: i32,
}

impl Time {
    pub fn exactly(seconds: i32) -> Self {
        Self { hour: 0, seconds, half: Half::Known }
    }

    /// None if it cannot be in that part of the day: "15:00 in the morning".
    pub fn in_part(self, part: Part) -> Option<Self> {
        let cycle = if self.half == Half::Known { DAY } else { DAY / 2 };
        let start = part.from * HOUR;
        let seconds = start + (self.hour * HOUR + self.seconds - start).rem_euclid(cycle);
        (seconds < part.to * HOUR).then(|| Self::exactly(seconds))
    }

    /// In seconds from the start of the day. In the waking day, 1 to 6 are in the afternoon and 7 to 11 can be either.
    pub fn readings(self) -> impl Iterator<Item = i32> {
        let is_either = self.half == Half::Open && (7..=11).contains(&self.hour);
        [self.likeliest()].into_iter().chain(is_either.then(|| self.likeliest() + DAY / 2))
    }

    pub fn likeliest(self) -> i32 {
        let is_afternoon = self.half == Half::Open && (1..=6).contains(&self.hour);
        (self.hour + if is_afternoon { 12 } else { 0 }) * HOUR + self.seconds
    }

    /// How long after another time it next comes round, or with a negative sign how long before.
    pub fn distance_from(self, other: i32, sign: i32) -> i32 {
        let cycle = if self.half == Half::Open { DAY / 2 } else { DAY };
        ((self.likeliest() - other) * sign - 1).rem_euclid(cycle) + 1
    }
}

/// A region, an offset in seconds, or both: "EST" is five hours behind UTC, and is said of New York.
#[derive(Clone, Debug, PartialEq)]
pub struct Zone {
    pub region: Option<Arc<str>>,
    pub offset: Option<i32>,
}

impl Zone {
    /// "EST" in July may mean standard time or New York's. So it has no zone, unless the project keeps New York's time.
    pub fn at(&self, moment: DateTime, own: &TimeZone) -> Option<TimeZone> {
        let fixed = || Offset::from_seconds(self.offset?).ok().map(TimeZone::fixed);
        let Some(region) = &self.region else { return fixed() };
        let region = TimeZone::get(region).ok()?;
        let offset_in = |zone: &TimeZone| moment.to_zoned_datetime(zone.clone()).ok().map(|it| it.offset().seconds());
        let actual = offset_in(&region);
        (self.offset.is_none() || actual == self.offset || actual == offset_in(own)).then_some(region)
    }
}
