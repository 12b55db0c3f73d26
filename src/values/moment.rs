//! Days and a time together, and the moment that they come to.

use std::rc::Rc;

use jiff::civil::Date;
use jiff::{SignedDuration, ZonedDateTime};

use super::ValueType;
use super::days::{Days, Outlook};
use super::length::Length;
use super::period::{Direction, Period, add_days};
use super::time::{DAY, HOUR, Half, Part, Time, Zone};

/// Until this hour, "tonight" is the night that began yesterday.
const DAWN: i8 = 5;

/// What a text says of a day, a period or a moment.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct When {
    pub days: Option<Rc<Days>>,
    pub time: Option<Time>,
    pub part: Option<Part>,
    pub zone: Option<Zone>,
    /// Whether it counts from the present moment, and has neither days nor a time.
    pub is_from_now: bool,
    /// "Two hours before ...".
    pub shift: Option<Length>,
}

/// The present, and which way to look from it.
#[derive(Clone, Copy)]
pub struct Present<'a> {
    pub now: &'a ZonedDateTime,
    pub direction: Direction,
}

impl Present<'_> {
    pub fn outlook(self) -> Outlook {
        Outlook { today: self.now.date(), direction: self.direction }
    }

    fn prefers(self, moment: &ZonedDateTime) -> bool {
        if self.direction == Direction::Back { moment <= self.now } else { moment >= self.now }
    }
}

impl When {
    pub fn kind(&self) -> ValueType {
        match (&self.days, self.time) {
            _ if self.is_from_now => ValueType::Datetime,
            (Some(days), _) if days.size() > 1 => ValueType::DateRange,
            (Some(_), Some(_)) => ValueType::Datetime,
            (Some(_), None) => ValueType::Date,
            (None, Some(_)) => ValueType::Time,
            (None, None) => ValueType::TimeRange,
        }
    }

    pub fn merge(&self, other: &Self) -> Option<Self> {
        fn either<T: Clone>(one: &Option<T>, other: &Option<T>) -> Option<Option<T>> {
            (one.is_none() || other.is_none()).then(|| one.clone().or_else(|| other.clone()))
        }
        if self.is_from_now || other.is_from_now {
            return None;
        }
        let days = match (&self.days, &other.days) {
            (Some(one), Some(other)) => Some(Days::merge(one, other)?.into()),
            (one, other) => either(one, other)?,
        };
        let parts = self.part.into_iter().chain(other.part);
        let time = match either(&self.time, &other.time)? {
            Some(time) => Some(parts.clone().try_fold(time, Time::in_part)?),
            None => None,
        };
        // Once "pm" has settled the hour, only a night still matters: it runs into the next day.
        let part = parts.max_by_key(|part| part.to).filter(|part| time.is_none() || part.to > 24);
        let (zone, shift) = (either(&self.zone, &other.zone)?, either(&self.shift, &other.shift)?);
        Some(Self { days, time, part, zone, is_from_now: false, shift })
    }

    /// With an open hour put in a part of the day, if it fits there.
    pub fn hinted(&self, part: Option<Part>) -> Self {
        let time = self.time.filter(|time| time.half == Half::Open).zip(part).and_then(|(time, it)| time.in_part(it));
        Self { time: time.or(self.time), ..self.clone() }
    }

    pub fn period(&self, present: Present<'_>) -> Option<Period> {
        self.days.as_ref()?.resolve(present.outlook())
    }

    /// None for a period.
    pub fn day(&self, present: Present<'_>) -> Option<Date> {
        self.period(present).filter(|period| period.first == period.last).map(|period| period.first)
    }

    /// In the project's zone. A time alone is the next such moment, or the last.
    pub fn moment(&self, present: Present<'_>) -> Option<ZonedDateTime> {
        let moment = match (self.time, &self.days) {
            _ if self.is_from_now => present.now.clone(),
            (None, _) => return None,
            (Some(time), Some(_)) => self.on_its_day(time, present)?,
            (Some(time), None) => {
                let days = (-2..=2).filter_map(|days| add_days(present.now.date(), days));
                let all = days.flat_map(|day| time.readings().filter_map(move |it| self.on(day, it, present)));
                all.filter(|it| present.prefers(it)).min_by_key(|it| it.duration_since(present.now).abs())?
            }
        };
        self.shift.map_or(Some(moment.clone()), |shift| moment.checked_add(shift.span()?).ok())
    }

    /// In the project's zone, as seconds from midnight.
    pub fn time_of_day(&self, present: Present<'_>) -> Option<i32> {
        let has_day = self.days.as_ref().is_some_and(|days| days.size() == 1);
        if !has_day && !self.is_from_now && self.zone.is_none() && self.shift.is_none() {
            return Some(self.time?.likeliest().rem_euclid(DAY));
        }
        let time = self.time.map(|time| if has_day { time } else { Time::exactly(time.likeliest()) });
        let days = self.days.clone().filter(|_| has_day);
        let clock = Self { days, time, ..self.clone() }.moment(present)?.time();
        Some(i32::from(clock.hour()) * HOUR + i32::from(clock.minute()) * 60 + i32::from(clock.second()))
    }

    fn on_its_day(&self, time: Time, present: Present<'_>) -> Option<ZonedDateTime> {
        let day = self.day(present)?;
        let readings: Vec<ZonedDateTime> = time.readings().filter_map(|it| self.on(day, it, present)).collect();
        if day != present.now.date() {
            return readings.into_iter().next();
        }
        let preferred = readings.iter().find(|it| present.prefers(it));
        let is_tonight = self.days.as_deref() == Some(&Days::Today) && self.part.is_some_and(|part| part.to > 25);
        if !is_tonight || present.direction == Direction::Back {
            return preferred.or(readings.first()).cloned();
        }
        let before_dawn = self.on(add_days(day, -1)?, time.likeliest(), present).filter(|_| present.now.hour() < DAWN);
        before_dawn.filter(|it| present.prefers(it)).or(preferred.cloned())
    }

    fn on(&self, day: Date, seconds: i32, present: Present<'_>) -> Option<ZonedDateTime> {
        let own = present.now.time_zone();
        let civil = day.at(0, 0, 0, 0).checked_add(SignedDuration::from_secs(seconds.into())).ok()?;
        let zone = self.zone.as_ref().map_or(Some(own.clone()), |zone| zone.at(civil, own))?;
        Some(civil.to_zoned_datetime(zone).ok()?.with_time_zone(own.clone()))
    }
}

impl From<Days> for When {
    fn from(days: Days) -> Self {
        Self { days: Some(days.into()), ..Self::default() }
    }
}
