//! A day and a time together.

use jiff::civil::{Date, Time};
use jiff::{ToSpan, ZonedDateTime};

use super::date::DateReader;
use super::duration::duration;
use super::time::{PARTS, Part, Said, time};
use super::tokens::Read;

/// What a text says of a moment.
#[derive(Clone)]
pub enum Moment {
    Exact(ZonedDateTime),
    Open { day: Option<Date>, time: Option<Said> },
}

/// The moment, unless the text names one that does not exist.
pub fn moment(reader: &DateReader<'_>, at: usize) -> Read<Option<Moment>> {
    from_now(reader, at).or_else(|| day_then_time(reader, at)).or_else(|| time_then_day(reader, at))
}

/// "In two hours", "ten minutes ago", "now".
pub fn from_now(reader: &DateReader<'_>, at: usize) -> Read<Option<Moment>> {
    let tokens = reader.tokens;
    if let Some(end) = tokens.after(at, &["right now", "right away"]) {
        return Some((Some(Moment::Exact(reader.clock.now.clone())), end));
    }
    let start = tokens.skip(at, &["in"]);
    let (length, end) = duration(tokens, start, reader.clock.locale)?;
    // "In two days at five" is a day with a time.
    if length.seconds == 0.0 && (tokens.is(end, &["at", "from", "after", "before"]) || tokens.is(end + 1, &["at"])) {
        return None;
    }
    let back = tokens.after(end, &["ago"]).map(|end| (-1, end));
    let (sign, end) =
        back.or(tokens.after(end, &["from now", "later"]).or((start > at).then_some(end)).map(|end| (1, end)))?;
    let moved = length.span().and_then(|span| reader.clock.now.checked_add(span.checked_mul(sign).ok()?).ok());
    // Nobody who says "in three weeks" means it to the second.
    let moved = if length.seconds == 0.0 { moved.and_then(|it| it.with().second(0).build().ok()) } else { moved };
    Some((moved.map(Moment::Exact), end))
}

fn day_then_time(reader: &DateReader<'_>, at: usize) -> Read<Option<Moment>> {
    let tokens = reader.tokens;
    let (day, end) = reader.date(at)?;
    let (part, end) = part_of_day(reader, end);
    let next = tokens.skip(tokens.skip(end, &[",", "t"]), &["at", "@", "around", "by"]);
    let Some((said, end)) = time(tokens, next).filter(|(said, _)| said.is_none_or(|said| said.is_marked)) else {
        return Some((day.map(|day| Moment::Open { day: Some(day), time: part.map(Part::usual) }), end));
    };
    Some((both(day, said, part), end))
}

fn time_then_day(reader: &DateReader<'_>, at: usize) -> Read<Option<Moment>> {
    let tokens = reader.tokens;
    let (said, end) = time(tokens, at)?;
    if let Some((day, end)) = reader.date(tokens.skip(tokens.skip(end, &[","]), &["on"])) {
        let (part, end) = part_of_day(reader, end);
        return Some((both(day, said, part), end));
    }
    said.is_none_or(|said| said.is_marked).then(|| (said.map(|said| Moment::Open { day: None, time: Some(said) }), end))
}

/// That which ends a date, as in "tonight", or follows it, as in "tomorrow evening".
fn part_of_day(reader: &DateReader<'_>, end: usize) -> (Option<Part>, usize) {
    let found = reader.tokens.look_up(end, &PARTS).or_else(|| reader.tokens.look_up(end - 1, &PARTS));
    found.map_or((None, end), |(part, end)| (Some(part), end))
}

fn both(day: Option<Date>, said: Option<Said>, part: Option<Part>) -> Option<Moment> {
    let said = said?;
    Some(Moment::Open { day: Some(day?), time: Some(part.map_or(said, |part| said.in_part(part))) })
}

impl Moment {
    /// "Tomorrow ... at five": each takes from the other what it leaves open.
    pub fn completed_by(&self, other: &Self) -> Self {
        match (self, other) {
            (Self::Open { day: Some(day), time: None }, Self::Open { day: None, time })
            | (Self::Open { day: None, time }, Self::Open { day: Some(day), time: None }) => {
                Self::Open { day: Some(*day), time: *time }
            }
            _ => self.clone(),
        }
    }

    /// A day alone is its start. A time alone is the next such moment, or the last.
    pub fn resolve(&self, reader: &DateReader<'_>) -> Option<ZonedDateTime> {
        let now = &reader.clock.now;
        let on = |day: Date, time: Time| day.to_datetime(time).to_zoned_datetime(now.time_zone().clone()).ok();
        let is_preferred = |moment: &ZonedDateTime| if reader.prefers_past { moment <= now } else { moment >= now };
        match self {
            Self::Exact(moment) => Some(moment.clone()),
            Self::Open { day, time: None } => on((*day)?, Time::midnight()),
            Self::Open { day: Some(day), time: Some(said) } => {
                let readings: Vec<ZonedDateTime> = said.readings().filter_map(|time| on(*day, time)).collect();
                readings.iter().find(|it| *day == now.date() && is_preferred(it)).or(readings.first()).cloned()
            }
            Self::Open { day: None, time: Some(said) } => {
                let days = [-1, 0, 1].map(|days: i64| now.date().checked_add(days.days()).ok());
                let all =
                    days.into_iter().flatten().flat_map(|day| said.readings().filter_map(move |time| on(day, time)));
                all.filter(is_preferred).min_by_key(|moment| moment.duration_since(now).abs())
            }
        }
    }
}
