//! Neighbours share their parts: "the 21st to the 24th of May", "2-3pm", "Monday or Tuesday next week".

use std::rc::Rc;

use super::days::{Days, MONTHLY, Outlook, WEEKLY, YEARLY};
use super::length::Unit;
use super::moment::{Present, When};
use super::period::{Direction, Period};
use super::time::{DAY, Half, Time};

/// The two ends of a range, each complete. The end is never before the start.
pub fn range(from: &When, to: &When, present: Present<'_>) -> Option<[When; 2]> {
    let (mut from, mut to) = (from.clone(), to.clone());
    share_zone(&mut from, &mut to);
    let has_two_days = from.days.is_some() && to.days.is_some() && from.days != to.days;
    if let (Some(start), Some(end), false) = (from.time, to.time, has_two_days) {
        let start = match (start.half, end.half) {
            (Half::Open, Half::Known | Half::Assumed) => {
                (end.likeliest() - start.distance_from(end.likeliest(), -1)).rem_euclid(DAY)
            }
            _ => start.likeliest(),
        };
        // "At 3 for two hours" ends by a shift from the same time.
        let end = if to.shift.is_some() && to.time == from.time { start } else { start + end.distance_from(start, 1) };
        // In "10pm to 6am on Friday" the day may be that of either end.
        if end > DAY && from.days.is_none() && to.days.is_some() {
            (from.time, to.time) = (Some(Time::exactly(start)), Some(Time::exactly(end - DAY)));
            return Some([from, When { days: None, ..to }]);
        }
        (from.time, to.time) = (Some(Time::exactly(start)), Some(Time::exactly(end)));
    }
    match (&from.days, &to.days) {
        (Some(start), Some(end)) if has_two_days || from.time.is_none() => {
            let has_no_year = start.cycle().is_some() && end.cycle().is_some();
            let [start, end] = periods(start, end, present.outlook())?;
            // "20 May to 10 May" is more likely a slip than most of a year.
            if has_no_year && start.first.month() == end.first.month() && start.first.day() > end.first.day() {
                return None;
            }
            (from.days, to.days) = (Some(Days::Fixed(start).into()), Some(Days::Fixed(end).into()));
        }
        _ if from.is_from_now || to.is_from_now => {}
        (None, None) => {
            let first = Rc::new(Days::Fixed(Period::day(When { zone: None, ..from.clone() }.moment(present)?.date())));
            (from.days, to.days) = (Some(first.clone()), Some(first));
        }
        (Some(days), _) | (_, Some(days)) => (from.days, to.days) = (Some(days.clone()), Some(days.clone())),
    }
    Some([from, to])
}

/// Where "from ... to ..." leads when it is a change. That may well be earlier.
pub fn target(from: &When, to: &When, present: Present<'_>) -> Option<When> {
    let mut to = completed(to, from);
    if let (Some(old), Some(new @ Days::DayOfMonth(_))) = (&from.days, to.days.as_deref()) {
        // "From the 30th to the 2nd" crosses into the next month, and "from the 20th to the 15th" does not.
        let old = old.resolve(present.outlook())?;
        let both = [Direction::Forward, Direction::Back].map(|it| new.find(old.first, it, present.outlook()));
        let open = both.into_iter().flatten().filter(|it| it.reaches(present.now.date(), present.direction));
        to.days = Some(Days::Fixed(open.min_by_key(|it| it.joined(old).days())?).into());
    }
    Some(to)
}

/// The members of a list, each with what it leaves to its neighbours.
pub fn list(members: &[&When]) -> Vec<When> {
    let mut all: Vec<When> = members.iter().map(|&it| it.clone()).collect();
    for at in (1..all.len()).rev() {
        all[at - 1] = completed(&all[at - 1], &all[at]);
    }
    for at in 1..all.len() {
        all[at] = completed(&all[at], &all[at - 1]);
        // "Next Thursday or Friday" are in one week.
        if let (Some(first), Some(second)) = (all[at - 1].days.clone(), all[at].days.clone())
            && matches!((&*first, &*second), (Days::Step(..), Days::Weekday(_)))
            && first
                .weekday()
                .zip(second.weekday())
                .is_some_and(|(a, b)| a.to_monday_one_offset() < b.to_monday_one_offset())
        {
            all[at].days = Some(Days::Within(second, Days::Around(Unit::Week, first).into()).into());
        }
    }
    all
}

fn completed(when: &When, neighbour: &When) -> When {
    let mut when = when.clone();
    when.zone = when.zone.or(neighbour.zone.clone());
    when.days = match (&when.days, &neighbour.days) {
        (Some(own), Some(other)) => Some(placed_like(own, other).unwrap_or(own.clone())),
        (own, other) => own.clone().or(other.clone()),
    };
    if let (Some(own), Some(other)) = (when.time, neighbour.time)
        && own.half == Half::Open
        && other.half != Half::Open
    {
        // The reading that is nearer to the neighbour's: "11 or 1pm", "7pm or 8".
        let ahead = own.distance_from(other.likeliest(), 1);
        let seconds = other.likeliest() + if ahead <= DAY / 4 { ahead } else { ahead - DAY / 2 };
        when.time = Some(Time::exactly(seconds.rem_euclid(DAY)));
    }
    when
}

/// "The 3rd" in the month of "4 May", or "Monday" in the week of "Friday next week".
fn placed_like(own: &Rc<Days>, other: &Days) -> Option<Rc<Days>> {
    let Days::Within(inner, outer) = other else { return None };
    let is_alike = own.cycle().is_some() && own.cycle() == inner.cycle() && own.size() == inner.size();
    let inner = if is_alike { own.clone() } else { placed_like(own, inner)? };
    Some(Days::Within(inner, outer.clone()).into())
}

fn share_zone(from: &mut When, to: &mut When) {
    from.zone = from.zone.take().or(to.zone.clone());
    to.zone = to.zone.take().or(from.zone.clone());
}

/// The end that says more is placed first, and the other is the nearest that fits.
fn periods(from: &Days, to: &Days, outlook: Outlook) -> Option<[Period; 2]> {
    let is_end_first = match (from.cycle(), to.cycle()) {
        (None, _) => false,
        (Some(WEEKLY), _) => matches!(to, Days::Within(day, week) if day.weekday().is_some() && week.size() == WEEKLY),
        (Some(MONTHLY), Some(MONTHLY)) => false,
        // So a range of this year that has begun is not put off to the next.
        (Some(YEARLY), Some(YEARLY)) => outlook.direction == Direction::Forward,
        (Some(start), end) => end.is_none_or(|end| end > start),
    };
    let (start, end) = if is_end_first {
        let end = to.resolve(outlook)?;
        (from.find(end.first, Direction::Back, outlook)?, end)
    } else {
        let start = from.resolve(outlook)?;
        // "Friday to Friday" is a week.
        let is_weekly = to.cycle() == Some(WEEKLY) && *to != Days::Every(Unit::Weekend);
        let earliest = if is_weekly { start.beyond(Direction::Forward)? } else { start.first };
        (start, to.find(earliest, Direction::Forward, outlook)?)
    };
    (start.first <= end.last).then_some([start, end])
}
