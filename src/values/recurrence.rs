//! What repeats, and its rule in RFC 5545.

use std::collections::BTreeSet;
use std::rc::Rc;

use jiff::civil::Weekday;

use super::days::Days;
use super::length::Unit;
use super::meaning::{Link, Meaning};
use super::moment::{Present, When};
use super::period::Direction;
use super::sharing;
use super::time::{DAY, HOUR, Part};

const WEEKDAYS: [&str; 7] = ["MO", "TU", "WE", "TH", "FR", "SA", "SU"];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Repeat {
    /// Without it, the days give the frequency.
    pub unit: Option<Unit>,
    pub interval: i32,
    pub on: Vec<Rc<Days>>,
    pub except: Vec<Rc<Days>>,
    pub at: Vec<When>,
    pub part: Option<Part>,
    pub count: Option<i32>,
    pub until: Option<Rc<Days>>,
}

/// The `BY` parts that name days.
#[derive(Default)]
struct Filters {
    months: BTreeSet<i32>,
    month_days: BTreeSet<i32>,
    /// Each with its place in the month, or 0.
    weekdays: BTreeSet<(i32, i8)>,
}

impl Repeat {
    /// With the days or times that it happens at.
    pub fn merge(&self, other: &Meaning) -> Option<Self> {
        let mut merged = self.clone();
        if let Meaning::Several(Link::Range | Link::FromTo, ends) = other {
            let [first, last] = [0, 1].map(|end| match ends[end].when()? {
                When { days: Some(days), time: None, .. } => days.weekday(),
                _ => None,
            });
            let (first, last) = (first?, last?);
            let all = first.cycle_forward().take(last.since(first) as usize + 1);
            merged.on.extend(all.map(|it| Rc::new(Days::Weekday(it))));
            return Some(merged);
        }
        let members: Vec<&When> = other.members().iter().map(Meaning::when).collect::<Option<_>>()?;
        // One rule cannot give each day a time of its own.
        let is_uniform = |it: &&When| it.days == members[0].days || it.time == members[0].time;
        if !members.iter().all(is_uniform) || members.iter().any(|it| it.time.is_some() && !self.at.is_empty()) {
            return None;
        }
        for when in sharing::list(&members) {
            merged.on.extend(when.days.clone());
            merged.part = when.part.or(merged.part);
            merged.at.extend(when.time.map(|_| When { days: None, ..when }));
        }
        Some(merged)
    }

    /// Its times of day, in seconds from midnight. None for a time in another zone, which shifts through the year.
    pub fn times(&self, hint: Option<Part>) -> Option<BTreeSet<i32>> {
        let seconds = |when: &When| {
            let when = when.merge(&When { part: self.part, ..When::default() })?.hinted(hint);
            let seconds = when.time.filter(|_| when.zone.is_none() && when.shift.is_none())?.likeliest();
            // "Every Friday at midnight" falls on Saturdays.
            ((0..DAY).contains(&seconds) || self.on.is_empty()).then_some(seconds.rem_euclid(DAY))
        };
        self.at.iter().map(seconds).collect()
    }

    /// None if a rule cannot say all that the text does: "every morning" names no hour.
    pub fn rule(&self, hint: Option<Part>, present: Present<'_>) -> Option<String> {
        let (unit, interval, filters) = self.days()?;
        let times = self.times(hint).filter(|times| self.part.is_none() || !times.is_empty())?;
        let hours: BTreeSet<i32> = times.iter().map(|it| it / HOUR).collect();
        let minutes: BTreeSet<i32> = times.iter().map(|it| it % HOUR / 60).collect();
        if hours.len() * minutes.len() != times.len() || (unit < Unit::Day && !times.is_empty()) {
            return None;
        }
        let frequency = match unit {
            Unit::Second => "SECONDLY",
            Unit::Minute => "MINUTELY",
            Unit::Hour => "HOURLY",
            Unit::Day => "DAILY",
            Unit::Week => "WEEKLY",
            Unit::Month => "MONTHLY",
            Unit::Year => "YEARLY",
            _ => return None,
        };
        let until = match &self.until {
            Some(days) => days.resolve(Present { direction: Direction::Forward, ..present }.outlook()).map(Some)?,
            None => None,
        };
        let weekday = |&(place, day): &(i32, i8)| match place {
            0 => WEEKDAYS[day as usize].to_owned(),
            _ => format!("{place}{}", WEEKDAYS[day as usize]),
        };
        let parts = [
            ("FREQ", frequency.to_owned()),
            ("INTERVAL", joined((interval > 1).then_some(interval))),
            ("BYMONTH", joined(&filters.months)),
            ("BYMONTHDAY", joined(&filters.month_days)),
            ("BYDAY", joined(filters.weekdays.iter().map(weekday))),
            ("BYHOUR", joined(hours)),
            ("BYMINUTE", joined(minutes)),
            ("COUNT", joined(self.count)),
            ("UNTIL", joined(until.map(|period| period.last.strftime("%Y%m%d")))),
        ];
        let given = parts.iter().filter(|(_, value)| !value.is_empty()).map(|(name, value)| format!("{name}={value}"));
        Some(Vec::from_iter(given).join(";"))
    }

    /// The frequency, the interval and the days.
    fn days(&self) -> Option<(Unit, i32, Filters)> {
        let mut filters = Filters::default();
        let units: Vec<Unit> = self.on.iter().map(|days| filters.add(days)).collect::<Option<_>>()?;
        let is_daily = self.unit == Some(Unit::Day) && self.interval == 1;
        let mut unit = match (self.unit, units.first()) {
            (Some(_), Some(Unit::Week)) if is_daily => Unit::Week,
            (Some(unit), Some(Unit::Week)) if unit < Unit::Day => unit,
            (Some(Unit::Quarter), None) => Unit::Quarter,
            (Some(stated), Some(own)) if stated != *own => return None,
            (stated, own) => stated.or(own.copied())?,
        };
        // "1 May and 2 June" would give four days.
        let is_crossed = filters.months.len() > 1 && filters.month_days.len() + filters.weekdays.len() > 1;
        if is_crossed || units.iter().any(|it| *it != units[0]) {
            return None;
        }
        if !self.except.is_empty() {
            if is_daily && self.on.is_empty() {
                unit = Unit::Week;
                filters.weekdays.extend((0..7).map(|day| (0, day)));
            }
            let mut left_out = Filters::default();
            let are_weekdays = self.except.iter().all(|days| left_out.add(days) == Some(Unit::Week));
            filters.weekdays.retain(|day| !left_out.weekdays.contains(day));
            if !are_weekdays || unit != Unit::Week || filters.weekdays.is_empty() {
                return None;
            }
        }
        let is_quarterly = unit == Unit::Quarter;
        Some(if is_quarterly { (Unit::Month, self.interval * 3, filters) } else { (unit, self.interval, filters) })
    }
}

impl Filters {
    /// Gives how often the days come round.
    fn add(&mut self, days: &Days) -> Option<Unit> {
        let offset = |weekday: &Weekday| weekday.to_monday_zero_offset();
        match days {
            Days::Weekday(weekday) => self.weekdays.extend([(0, offset(weekday))]),
            Days::Every(Unit::Weekend) => self.weekdays.extend([(0, 5), (0, 6)]),
            Days::Every(Unit::Workweek) => self.weekdays.extend((0..5).map(|day| (0, day))),
            Days::DayOfMonth(day @ 1..=31) => self.month_days.extend([i32::from(*day)]),
            Days::Months { first, count: 1 } => self.months.extend([i32::from(*first)]),
            Days::Within(day, month) if matches!(**day, Days::DayOfMonth(_)) => {
                self.add(day)?;
                return self.add_month(month);
            }
            Days::Edge(month, side) => {
                self.month_days.insert(-side.sign());
                return self.add_month(month);
            }
            Days::Nth { place, count: 1, what, within } => {
                match &**what {
                    Days::Weekday(weekday) if place.abs() <= 5 => self.weekdays.insert((*place, offset(weekday))),
                    Days::Every(Unit::Day) if place.abs() <= 31 => self.month_days.insert(*place),
                    _ => return None,
                };
                return self.add_month(within);
            }
            _ => return None,
        }
        Some(match days {
            Days::DayOfMonth(_) => Unit::Month,
            Days::Months { .. } => Unit::Year,
            _ => Unit::Week,
        })
    }

    fn add_month(&mut self, month: &Days) -> Option<Unit> {
        match month {
            Days::Every(Unit::Month) => Some(Unit::Month),
            Days::Months { .. } => self.add(month),
            _ => None,
        }
    }
}

fn joined(values: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(values.into_iter().map(|value| value.to_string())).join(",")
}
