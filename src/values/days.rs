//! Days and periods as people name them, and where they fall in the calendar.

use std::rc::Rc;

use jiff::civil::{Date, Weekday};

use super::length::{Length, Unit};
use super::period::{Direction, Period, add_days};

/// Leap days can be eight years apart.
const MAX_TRIES: usize = 9;
pub const WEEKLY: i32 = 7;
pub const MONTHLY: i32 = 30;
pub const YEARLY: i32 = 365;

/// One day or period ("next week"), or one that comes round again ("Friday", "3 May").
#[derive(Clone, Debug, PartialEq)]
pub enum Days {
    Today,
    Fixed(Period),
    Every(Unit),
    Weekday(Weekday),
    DayOfMonth(i8),
    Months {
        first: i8,
        count: i8,
    },
    Easter,
    /// "The 3rd" within "May". There must be exactly one.
    Within(Rc<Days>, Rc<Days>),
    /// A day, and another name that must fit it: "13 March" and "Friday".
    Confirmed(Rc<Days>, Rc<Days>),
    /// "The first Monday in April", "the last 3 weeks of the year". A negative place counts from the end.
    Nth {
        place: i32,
        count: i32,
        what: Rc<Days>,
        within: Rc<Days>,
    },
    /// This (0), next (1) or last (-1).
    Step(Rc<Days>, i32),
    Shifted(Rc<Days>, Length),
    /// "The Monday after Easter".
    Beyond {
        what: Rc<Days>,
        anchor: Rc<Days>,
        direction: Direction,
    },
    /// The last day of a period, or its first.
    Edge(Rc<Days>, Direction),
    /// "The week of 10 April".
    Around(Unit, Rc<Days>),
    /// The period that starts on a day, or ends on it if the length is negative.
    Lasting(Rc<Days>, Length),
    /// Whatever the slot prefers: "since Monday".
    Towards(Rc<Days>, Direction),
}

/// Today, and which way to look from it.
#[derive(Clone, Copy)]
pub struct Outlook {
    pub today: Date,
    pub direction: Direction,
}

impl Days {
    /// None if there is no such day.
    pub fn resolve(&self, outlook: Outlook) -> Option<Period> {
        // A bare weekday is never today.
        let skipped = if matches!(self, Self::Weekday(_)) { outlook.direction.sign() } else { 0 };
        self.find(add_days(outlook.today, skipped)?, outlook.direction, outlook)
    }

    /// About how many days pass before it comes round again, if it does.
    pub fn cycle(&self) -> Option<i32> {
        match self {
            Self::Every(Unit::Weekend | Unit::Workweek) | Self::Weekday(_) => Some(WEEKLY),
            Self::Every(_) => Some(self.size()),
            Self::DayOfMonth(_) => Some(MONTHLY),
            Self::Months { .. } | Self::Easter => Some(YEARLY),
            Self::Within(_, it) | Self::Nth { within: it, .. } | Self::Edge(it, _) | Self::Around(_, it) => it.cycle(),
            Self::Confirmed(it, _) => it.cycle(),
            // "Two days before Easter" is yearly, but "a week on Friday" counts from the coming Friday.
            Self::Shifted(it, length) => it.cycle().filter(|&cycle| cycle == YEARLY && days_in(*length).abs() <= 70),
            _ => None,
        }
    }

    /// About how many days it has.
    pub fn size(&self) -> i32 {
        match self {
            Self::Fixed(period) => period.days(),
            Self::Every(unit) | Self::Around(unit, _) => days_in(Length::new(1.0, *unit)),
            Self::Months { count, .. } => MONTHLY * i32::from(*count),
            Self::Nth { count, what, .. } => count.saturating_mul(what.size()),
            Self::Lasting(_, length) => days_in(*length).saturating_abs().max(2),
            Self::Within(it, _) | Self::Step(it, _) | Self::Shifted(it, _) | Self::Towards(it, _) => it.size(),
            Self::Beyond { what, .. } => what.size(),
            _ => 1,
        }
    }

    /// The weekday of "Friday" or "next Friday".
    pub fn weekday(&self) -> Option<Weekday> {
        match self {
            Self::Weekday(weekday) => Some(*weekday),
            Self::Step(it, _) | Self::Towards(it, _) => it.weekday(),
            _ => None,
        }
    }

    /// What both name together.
    pub fn merge(one: &Rc<Self>, other: &Rc<Self>) -> Option<Self> {
        let (smaller, larger) = if one.size() <= other.size() { (one, other) } else { (other, one) };
        if smaller.size() < larger.size() {
            return Some(Self::Within(smaller.clone(), larger.clone()));
        }
        let vagueness = |it: &Self| (it.weekday().is_some(), it.cycle().is_some());
        let (day, name) = if vagueness(one) <= vagueness(other) { (one, other) } else { (other, one) };
        (day.size() == 1 && day.weekday().is_none()).then(|| Self::Confirmed(day.clone(), name.clone()))
    }

    /// The nearest one in a direction, which may hold `from` itself. What happens only once ignores both.
    pub fn find(&self, from: Date, direction: Direction, outlook: Outlook) -> Option<Period> {
        let nearest = |at_step: &dyn Fn(i32) -> Option<Period>| {
            let steps = (-1..MAX_TRIES as i32).map(|step| step * direction.sign());
            steps.filter_map(at_step).find(|period| period.reaches(from, direction))
        };
        let year = |step: i32| i16::try_from(i32::from(from.year()) + step).ok();
        match self {
            Self::Today => Some(Period::day(outlook.today)),
            Self::Fixed(period) => Some(*period),
            Self::Every(unit) => nearest(&|step| Period::around(from, *unit, step)),
            Self::Weekday(weekday) if from.weekday() == *weekday => Some(Period::day(from)),
            Self::Weekday(weekday) => from.nth_weekday(direction.sign(), *weekday).ok().map(Period::day),
            Self::DayOfMonth(day) => nearest(&|step| {
                let month = Period::around(from, Unit::Month, step)?.first;
                Date::new(month.year(), month.month(), *day).ok().map(Period::day)
            }),
            Self::Months { first, count } => nearest(&|step| Period::months(year(step)?, *first, (*count).into())),
            Self::Easter => nearest(&|step| Period::easter(year(step)?)),
            Self::Within(what, outer) => {
                outer.search(from, direction, outlook, MAX_TRIES, |it| what.only_one_in(it, outlook))
            }
            Self::Nth { place, count, what, within } => within.search(from, direction, outlook, 2, |outer| {
                let one = what.nth_in(*place, outer, outlook)?;
                Some(one.joined(what.nth_in(place + place.signum() * (count - 1), outer, outlook)?))
            }),
            Self::Confirmed(day, name) => day.confirmed(name, from, direction, outlook),
            Self::Step(what, step) => what.stepped(*step, outlook),
            Self::Shifted(what, length) if self.cycle().is_some() => {
                what.find(from.checked_sub(length.span()?).ok()?, direction, outlook)?.shifted(*length)
            }
            Self::Shifted(what, length) => what.resolve(outlook)?.shifted(*length),
            Self::Beyond { what, anchor, direction } => what.following(anchor.resolve(outlook)?, *direction, outlook),
            Self::Edge(what, side) => Some(Period::day(what.find(from, direction, outlook)?.edge(*side))),
            Self::Around(unit, what) => Period::around(what.find(from, direction, outlook)?.first, *unit, 0),
            Self::Lasting(what, length) => Period::lasting(what.resolve(outlook)?.first, *length),
            Self::Towards(what, direction) => what.resolve(Outlook { direction: *direction, ..outlook }),
        }
    }

    /// The nearest one that lies wholly past a period.
    pub fn following(&self, period: Period, direction: Direction, outlook: Outlook) -> Option<Period> {
        let from = period.beyond(direction)?;
        let found = self.find(from, direction, outlook)?;
        if found.holds(period.edge(direction)) {
            return self.find(found.beyond(direction)?, direction, outlook);
        }
        Some(found)
    }

    /// The nearest thing that `pick` finds in the first few of these periods.
    fn search(
        &self,
        from: Date,
        direction: Direction,
        outlook: Outlook,
        tries: usize,
        pick: impl Fn(Period) -> Option<Period>,
    ) -> Option<Period> {
        let first = self.find(from, direction, outlook);
        if self.cycle().is_none() {
            return pick(first?);
        }
        let all = std::iter::successors(first, |it| self.find(it.beyond(direction)?, direction, outlook));
        all.take(tries).filter_map(pick).find(|it| it.reaches(from, direction))
    }

    fn only_one_in(&self, outer: Period, outlook: Outlook) -> Option<Period> {
        let has_second = self.cycle().is_some() && self.nth_in(2, outer, outlook).is_some();
        self.nth_in(1, outer, outlook).filter(|_| !has_second)
    }

    fn nth_in(&self, place: i32, outer: Period, outlook: Outlook) -> Option<Period> {
        // As in ISO 8601, a week belongs to the month or year of its Thursday.
        if *self == Self::Every(Unit::Week) {
            let thursday = Self::Weekday(Weekday::Thursday).nth_in(place, outer, outlook)?;
            return Period::around(thursday.first, Unit::Week, 0);
        }
        let direction = if place < 0 { Direction::Back } else { Direction::Forward };
        let first = self.find(outer.edge(direction.reversed()), direction, outlook);
        let next = |it: &Period| self.cycle().and_then(|_| self.find(it.beyond(direction)?, direction, outlook));
        let all = std::iter::successors(first, next).take_while(|it| it.first <= outer.last && it.last >= outer.first);
        all.filter(|it| outer.holds(it.first)).nth((place.unsigned_abs() as usize).checked_sub(1)?)
    }

    /// The name may also pick a day that lies a little way in the other direction, as "Monday 2 March" does a week later.
    fn confirmed(&self, name: &Self, from: Date, direction: Direction, outlook: Outlook) -> Option<Period> {
        let fits = |day: &Period| match name.weekday() {
            Some(weekday) => day.first.weekday() == weekday,
            None => name.find(day.first, direction, outlook) == Some(*day),
        };
        let is_near = |day: &Period| self.cycle().is_some_and(|it| day.joined(Period::day(from)).days() <= it / 2);
        let other_way = || self.find(from, direction.reversed(), outlook).filter(is_near).filter(fits);
        self.find(from, direction, outlook).filter(fits).or_else(other_way)
    }

    fn stepped(&self, step: i32, outlook: Outlook) -> Option<Period> {
        let today = outlook.today;
        let direction = if step < 0 { Direction::Back } else { Direction::Forward };
        match self {
            Self::Every(unit) => Period::around(today, *unit, step),
            // "Next Friday" is that of next week.
            Self::Weekday(_) if step > 0 => self.only_one_in(Period::around(today, Unit::Week, step)?, outlook),
            Self::Weekday(_) if step == 0 => self.find(today, outlook.direction, outlook),
            // "This March" is the one of this year, unless that is long gone.
            _ if step == 0 => {
                let earliest = today.first_of_year().max(add_days(today, -YEARLY / 2)?);
                let from = if outlook.direction == Direction::Back { today.first_of_year() } else { earliest };
                self.find(from, Direction::Forward, outlook)
            }
            _ => (0..step.abs()).try_fold(Period::day(today), |it, _| self.following(it, direction, outlook)),
        }
    }
}

fn days_in(length: Length) -> i32 {
    (length.in_seconds() / 86_400.0).clamp(-1e9, 1e9) as i32
}
