//! Days, as people name them.

use jiff::ToSpan;
use jiff::civil::{Date, Weekday};

use super::clock::Clock;
use super::duration::duration;
use super::number::ordinal;
use super::tokens::{Read, Tokens};

const MONTHS: [(i8, &[&str]); 12] = [
    (1, &["january", "jan"]),
    (2, &["february", "feb"]),
    (3, &["march", "mar"]),
    (4, &["april", "apr"]),
    (5, &["may"]),
    (6, &["june", "jun"]),
    (7, &["july", "jul"]),
    (8, &["august", "aug"]),
    (9, &["september", "sept", "sep"]),
    (10, &["october", "oct"]),
    (11, &["november", "nov"]),
    (12, &["december", "dec"]),
];
const WEEKDAYS: [(Weekday, &[&str]); 7] = [
    (Weekday::Monday, &["monday", "mon"]),
    (Weekday::Tuesday, &["tuesday", "tues", "tue"]),
    (Weekday::Wednesday, &["wednesday", "weds", "wed"]),
    (Weekday::Thursday, &["thursday", "thurs", "thur", "thu"]),
    (Weekday::Friday, &["friday", "fri"]),
    (Weekday::Saturday, &["saturday", "sat"]),
    (Weekday::Sunday, &["sunday", "sun"]),
];
const NEAR_DAYS: [(i64, &[&str]); 5] = [
    (2, &["the day after tomorrow", "day after tomorrow"]),
    (-2, &["the day before yesterday", "day before yesterday"]),
    (1, &["tomorrow", "tommorow", "tomorow", "tommorrow", "tmrw", "tmr"]),
    (-1, &["yesterday", "last night"]),
    (0, &["today", "tonight", "this morning", "this afternoon", "this evening"]),
];
const FEASTS: [((i8, i8), &[&str]); 7] = [
    ((12, 24), &["christmas eve"]),
    ((12, 25), &["christmas day", "christmas", "xmas"]),
    ((12, 26), &["boxing day"]),
    ((12, 31), &["new year ' s eve", "new years eve"]),
    ((1, 1), &["new year ' s day", "new years day"]),
    ((2, 14), &["valentine ' s day", "valentines day"]),
    ((10, 31), &["halloween"]),
];
const STEPS: [(i64, &[&str]); 3] =
    [(0, &["this coming", "this", "coming"]), (1, &["next"]), (-1, &["last", "previous", "past"])];
/// Before these, "may", "march", "sat" and "sun" are no verbs or other nouns.
const DATE_CUES: [&str; 13] =
    ["in", "on", "for", "since", "of", "by", "until", "till", "from", "before", "after", "during", "mid"];

/// What may follow "the 5th" when it is a day.
const NO_NOUNS: [&str; 19] = [
    "at", "to", "and", "or", "for", "in", "please", "until", "till", "if", "so", "but", "is", "was", "will", "would",
    "should", "works", "suits",
];

pub struct DateReader<'a> {
    pub tokens: &'a Tokens,
    pub clock: &'a Clock,
    /// Whether what the text leaves open is the last such day, and not the next.
    pub prefers_past: bool,
}

/// The day, unless the text names one that does not exist.
type Day = Option<Date>;

impl DateReader<'_> {
    pub fn date(&self, at: usize) -> Read<Day> {
        self.by_distance(at).or_else(|| self.named(at))
    }

    fn named(&self, at: usize) -> Read<Day> {
        let near = self
            .tokens
            .look_up(at, &NEAR_DAYS)
            .map(|(days, end)| (self.clock.today().checked_add(days.days()).ok(), end));
        let feast = || self.tokens.look_up(at, &FEASTS).map(|((month, day), end)| self.with_year(month, day, end));
        near.or_else(|| self.weekday(at)).or_else(|| self.in_calendar(at)).or_else(|| self.in_period(at)).or_else(feast)
    }

    /// "Next week", or "next week on Friday".
    fn in_period(&self, at: usize) -> Read<Day> {
        let (first, end) = self.period(at)?;
        let weekday = self.tokens.look_up(self.tokens.skip(end, &["on"]), &WEEKDAYS);
        match weekday.filter(|_| self.tokens.is(end - 1, &["week"])) {
            Some((weekday, end)) => Some((first.and_then(|monday| in_week(monday, weekday)), end)),
            None => Some((first, end)),
        }
    }

    /// "In three days", "a week ago", "two days after Friday".
    fn by_distance(&self, at: usize) -> Read<Day> {
        let tokens = self.tokens;
        let start = tokens.skip(at, &["in"]);
        let (length, end) = duration(tokens, start, self.clock.locale).filter(|(it, _)| it.months + it.days > 0.0)?;
        let moved = |from: Day, sign: i64| from?.checked_add(length.span()?.checked_mul(sign).ok()?).ok();
        let today = Some(self.clock.today());
        if let Some(end) = tokens.after(end, &["ago", "back"]) {
            return Some((moved(today, -1), end));
        }
        let sign = if tokens.is(end, &["before"]) { -1 } else { 1 };
        if let Some((from, end)) =
            tokens.after(end, &["from", "after", "before", "on"]).and_then(|next| self.named(next))
        {
            return Some((moved(from, sign), end));
        }
        let end = tokens.after(end, &["from now", "later", "' time", "time"]).or((start > at).then_some(end))?;
        Some((moved(today, 1), end))
    }

    /// A bare weekday is never today. "Next Friday" is that of next week, and "this Friday" the first to come.
    fn weekday(&self, at: usize) -> Read<Day> {
        let tokens = self.tokens;
        let (step, start) = tokens.look_up(at, &STEPS).map_or((None, at), |(step, next)| (Some(step), next));
        let (weekday, end) = tokens.look_up(start, &WEEKDAYS)?;
        if let Some(found) = self.in_calendar(tokens.skip(end, &[","])) {
            return Some(found);
        }
        if tokens.is(start, &["sat", "sun", "wed", "mon"])
            && step.is_none()
            && !tokens.follows(at, &DATE_CUES)
            && tokens.all.len() > 1
        {
            return None;
        }
        let today = self.clock.today();
        let in_week_of = |day: Date| in_week(day, weekday);
        let week = self.period(tokens.skip(end, &["of"])).filter(|&(_, end)| tokens.is(end - 1, &["week"]));
        let in_weeks = || {
            self.by_distance(end)
                .filter(|&(_, after)| tokens.is(end, &["in"]) && tokens.is(after - 1, &["week", "weeks"]))
        };
        if let Some((day, end)) = week.or_else(in_weeks) {
            return Some((day.and_then(in_week_of), end));
        }
        let direction = if self.prefers_past { -1 } else { 1 };
        let day = match step {
            Some(1) => today.checked_add(1.week()).ok().and_then(in_week_of),
            Some(-1) => today.nth_weekday(-1, weekday).ok(),
            Some(_) if today.weekday() == weekday => Some(today),
            _ => today.nth_weekday(direction, weekday).ok(),
        };
        Some((day, end))
    }

    /// "Next week", "last month": the period's first day.
    fn period(&self, at: usize) -> Read<Day> {
        let tokens = self.tokens;
        let the_weekend = tokens.after(at, &["the weekend"]).map(|end| (0, end - 1));
        let (step, noun) = tokens.look_up(at, &STEPS).or(the_weekend)?;
        let today = self.clock.today();
        let monday = || today.checked_add((7 * step - i64::from(today.weekday().to_monday_zero_offset())).days()).ok();
        let day = match tokens.text(noun) {
            "week" => monday(),
            "weekend" => monday().and_then(|monday| monday.checked_add(5.days()).ok()),
            "month" => today.first_of_month().checked_add(step.months()).ok(),
            "year" => today.first_of_year().checked_add(step.years()).ok(),
            _ => {
                let (month, end) = tokens.look_up(noun, &MONTHS)?;
                let is_beyond = step != 0 && (i64::from(month - today.month()) * step) <= 0;
                return Some((Date::new(today.year() + if is_beyond { step as i16 } else { 0 }, month, 1).ok(), end));
            }
        };
        Some((day, noun + 1))
    }

    fn in_calendar(&self, at: usize) -> Read<Day> {
        self.in_digits(at).or_else(|| self.day_first(at)).or_else(|| self.month_first(at))
    }

    /// "2026-03-17", "17/3", "3/17/26". The locale decides only where both orders are possible.
    fn in_digits(&self, at: usize) -> Read<Day> {
        let tokens = self.tokens;
        let part = |at: usize| {
            tokens.digits(at).filter(|digits| digits.len() <= 4).and_then(|digits| digits.parse::<i16>().ok())
        };
        let first = part(at)?;
        let second = part(tokens.after_tie(at + 1, &["/", "-", "."])?)?;
        let third = tokens.after_tie(at + 3, &[tokens.text(at + 1)]).and_then(part);
        let small = |number: i16| i8::try_from(number).unwrap_or(0);
        if tokens.text(at).len() == 4 {
            return Some((Date::new(first, small(second), small(third?)).ok(), at + 5));
        }
        let is_day_first = if first.max(second) > 12 { first > 12 } else { self.clock.locale.is_day_first };
        let (month, day) = if is_day_first { (small(second), small(first)) } else { (small(first), small(second)) };
        match (third, tokens.text(at + 4).len()) {
            (Some(year), 2) => Some((Date::new(2000 + year, month, day).ok(), at + 5)),
            (Some(year), 4) => Some((Date::new(year, month, day).ok(), at + 5)),
            (None, _) if tokens.is(at + 1, &["/"]) => Some((self.nearest(Some(month), day), at + 3)),
            _ => None,
        }
    }

    /// "The 3rd of May", "3 May 2027", "on the 3rd".
    fn day_first(&self, at: usize) -> Read<Day> {
        let tokens = self.tokens;
        let start = tokens.skip(at, &["the"]);
        let (day, end) = self.day_number(start)?;
        let month = tokens.look_up(tokens.skip(tokens.after_tie(end, &["-"]).unwrap_or(end), &["of"]), &MONTHS);
        // In "these two may go" it is a verb.
        let is_verb = tokens.is(end, &["may"]) && tokens.spelt(start).is_some();
        if let Some((month, end)) = month.filter(|_| !is_verb) {
            return Some(self.with_year(month, day, end));
        }
        if let Some((first, end)) = tokens
            .after(end, &["of"])
            .and_then(|next| self.period(next))
            .filter(|&(_, end)| tokens.is(end - 1, &["month"]))
        {
            return Some((first.and_then(|first| first.with().day(day).build().ok()), end));
        }
        // "The second room" is no date, so a bare ordinal must not have a noun after it.
        let stands_alone = !tokens.is_alphanumeric(end) || tokens.is(end, &NO_NOUNS);
        let has_cue = start > at || tokens.follows(at, &DATE_CUES) || tokens.digits(start).is_some();
        (ordinal(tokens, start).is_some() && stands_alone && has_cue).then(|| (self.nearest(None, day), end))
    }

    /// "May 3rd", "March the third, 2027", "in May".
    fn month_first(&self, at: usize) -> Read<Day> {
        let tokens = self.tokens;
        let (month, end) = tokens.look_up(at, &MONTHS)?;
        let next = if tokens.text(at).len() == 3 { tokens.skip(end, &["."]) } else { end };
        if let Some((day, end)) =
            self.day_number(tokens.skip(next, &["the"])).filter(|&(_, end)| !tokens.is(end, &[":", "am", "pm"]))
        {
            return Some(self.with_year(month, day, end));
        }
        if let Some((year, end)) = self.year(end) {
            return Some((Date::new(year, month, 1).ok(), end));
        }
        let is_other_word = tokens.text(at).len() == 3 || tokens.is(at, &["march", "august"]);
        let today = self.clock.today();
        let day = if month == today.month() { Some(today.first_of_month()) } else { self.nearest(Some(month), 1) };
        (!is_other_word || tokens.follows(at, &DATE_CUES) || tokens.all.len() == 1).then_some((day, end))
    }

    /// Up to 39, so that "32 May" is read as a day that does not exist.
    fn day_number(&self, at: usize) -> Read<i8> {
        let nth = ordinal(self.tokens, at).map(|(day, end)| (day as i64, end));
        nth.or_else(|| self.tokens.integer(at, 1..=39)).filter(|(day, _)| *day <= 39).map(|(day, end)| (day as i8, end))
    }

    fn year(&self, at: usize) -> Read<i16> {
        let start = self.tokens.after_tie(at, &["-"]).unwrap_or(self.tokens.skip(at, &[",", "of"]));
        self.tokens.integer(start, 1900..=2199).map(|(year, end)| (year as i16, end))
    }

    fn with_year(&self, month: i8, day: i8, end: usize) -> (Day, usize) {
        let by_step = || {
            self.period(end)
                .filter(|&(_, end)| self.tokens.is(end - 1, &["year"]))
                .and_then(|(day, end)| Some((day?.year(), end)))
        };
        match self.year(end).or_else(by_step) {
            Some((year, end)) => (Date::new(year, month, day).ok(), end),
            None => (self.nearest(Some(month), day), end),
        }
    }

    /// The next such day, or the last, today included. Leap days can be eight years apart.
    fn nearest(&self, month: Option<i8>, day: i8) -> Day {
        let today = self.clock.today();
        let direction: i64 = if self.prefers_past { -1 } else { 1 };
        let firsts =
            (0..=96).filter_map(|months| today.first_of_month().checked_add((direction * months).months()).ok());
        let mut days = firsts
            .filter(|first| month.is_none_or(|month| first.month() == month))
            .filter_map(|it| it.with().day(day).build().ok());
        days.find(|&found| if self.prefers_past { found <= today } else { found >= today })
    }
}

fn in_week(day: Date, weekday: Weekday) -> Day {
    day.checked_add((weekday.to_monday_zero_offset() - day.weekday().to_monday_zero_offset()).days()).ok()
}
