//! Times of day.

use jiff::civil::Time;

use super::tokens::{Read, Tokens};

#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Morning,
    Afternoon,
    Evening,
    Night,
}

pub const PARTS: [(Part, &[&str]); 4] = [
    (Part::Morning, &["in the morning", "morning"]),
    (Part::Afternoon, &["in the afternoon", "afternoon"]),
    (Part::Evening, &["in the evening", "evening"]),
    (Part::Night, &["in the night", "at night", "night", "tonight"]),
];
const MERIDIEMS: [(Part, &[&str]); 2] =
    [(Part::Morning, &["am", "a . m .", "a . m"]), (Part::Afternoon, &["pm", "p . m .", "p . m"])];
const MIDDAYS: [(i64, &[&str]); 2] = [(12, &["12 noon", "noon", "midday"]), (0, &["12 midnight", "midnight"])];
const FRACTIONS: [(i64, &[&str]); 2] = [(30, &["half"]), (15, &["a quarter", "quarter"])];
const TIME_CUES: [&str; 11] =
    ["at", "@", "by", "around", "before", "after", "until", "till", "from", "than", "between"];

/// A time as it was said, which may leave the half of the day open.
#[derive(Clone, Copy)]
pub struct Said {
    hour: i64,
    /// Negative in "ten to five".
    minutes: i64,
    /// Whether the hour counts to 24.
    is_definite: bool,
    /// Whether anything says that it is a time, and not just a number.
    pub is_marked: bool,
}

impl Said {
    pub fn in_part(self, part: Part) -> Self {
        let hour = match part {
            _ if self.is_definite => self.hour,
            Part::Morning => self.hour % 12,
            Part::Night if self.hour % 12 < 6 => self.hour % 12,
            _ => self.hour % 12 + 12,
        };
        Self { hour, is_definite: true, is_marked: true, ..self }
    }

    /// The waking one first: 1 to 6 are in the afternoon. 7 to 11 can be either.
    pub fn readings(self) -> impl Iterator<Item = Time> {
        let hours = match self.hour {
            _ if self.is_definite => [Some(self.hour), None],
            1..=6 => [Some(self.hour + 12), None],
            7..=11 => [Some(self.hour), Some(self.hour + 12)],
            _ => [Some(self.hour), None],
        };
        let time = move |hour: i64| {
            let minutes = (hour * 60 + self.minutes).rem_euclid(24 * 60);
            Time::new((minutes / 60) as i8, (minutes % 60) as i8, 0, 0).ok()
        };
        hours.into_iter().flatten().filter_map(time)
    }
}

impl Part {
    /// The hour that it stands for alone.
    pub fn usual(self) -> Said {
        let hour = match self {
            Self::Morning => 9,
            Self::Afternoon => 15,
            Self::Evening => 19,
            Self::Night => 20,
        };
        Said { hour, minutes: 0, is_definite: true, is_marked: true }
    }
}

/// The time, unless the text names one that does not exist.
pub fn time(tokens: &Tokens, at: usize) -> Read<Option<Said>> {
    let (said, end) = match from_the_hour(tokens, at) {
        Some((said, end)) => (Some(said), end),
        None => on_the_clock(tokens, at)?,
    };
    let (said, end) = match tokens.after(end, &["o ' clock", "oclock", "o clock", "sharp"]) {
        Some(end) => (said.map(|said| Said { is_marked: true, ..said }), end),
        None => (said, end),
    };
    let this_part = || tokens.look_up(tokens.after(end, &["this"])?, &PARTS);
    if let Some((part, end)) =
        tokens.look_up(end, &MERIDIEMS).or_else(|| tokens.look_up(end, &PARTS)).or_else(this_part)
    {
        // "07:30 pm" looked like a time on the 24-hour clock.
        return Some((
            said.map(|said| Said { is_definite: !(1..=12).contains(&said.hour), ..said }.in_part(part)),
            end,
        ));
    }
    // "At 5" is a time, and "at 5 percent" is not.
    let has_cue = tokens.follows(at, &TIME_CUES)
        && !tokens
            .is(end, &["%", "percent", "degrees", "minutes", "hours", "days", "weeks", "months", "years", "people"]);
    Some((said.map(|said| Said { is_marked: said.is_marked || has_cue, ..said }), end))
}

/// "Half past five", "ten to six".
fn from_the_hour(tokens: &Tokens, at: usize) -> Read<Said> {
    let (minutes, after_count) = tokens.look_up(at, &FRACTIONS).or_else(|| tokens.integer(at, 1..=59))?;
    let word = tokens.skip(after_count, &["minutes", "minute", "mins", "min"]);
    // "From 2 to 4" is a range. People count to the hour in fives, or else say "minutes".
    let counts_down =
        word > after_count || (minutes % 5 == 0 || minutes > 12) && !tokens.follows(at, &["from", "between"]);
    let (minutes, next) = match tokens.text(word) {
        "past" | "after" => (minutes, word + 1),
        "to" | "till" | "before" if counts_down => (-minutes, word + 1),
        _ if tokens.is(at, &["half"]) => (30, word),
        _ => return None,
    };
    let (said, end) = whole_hour(tokens, next).filter(|&(_, end)| tokens.after_tie(end, &[":"]).is_none())?;
    Some((Said { minutes, is_marked: true, ..said }, end))
}

/// "17:30", "5.30", "five thirty", "5".
fn on_the_clock(tokens: &Tokens, at: usize) -> Read<Option<Said>> {
    let tied = tokens
        .after_tie(at + 1, &[":", ".", "h"])
        .filter(|&next| tokens.digits(at).is_some() && tokens.digits(next).is_some_and(|it| it.len() == 2));
    if let Some(next) = tied {
        let has_colon = tokens.is(at + 1, &[":"]);
        let said = whole_hour(tokens, at).zip(tokens.integer(next, 0..=59));
        let said = said.map(|((said, _), (minutes, _))| Said { minutes, is_marked: has_colon, ..said });
        let end =
            tokens.after_tie(next + 1, &[":"]).filter(|&seconds| tokens.digits(seconds).is_some()).unwrap_or(next) + 1;
        return (has_colon || said.is_some()).then_some((said, end));
    }
    let (said, end) = whole_hour(tokens, at)?;
    let after_zero = tokens.skip(end, &["oh", "o"]);
    let is_two_digits =
        |&(minutes, _): &(i64, usize)| minutes >= 10 || after_zero > end || tokens.text(end).starts_with('0');
    let minutes = tokens.integer(
        tokens.after_tie(after_zero, &["-"]).filter(|_| tokens.spelt(at).is_some()).unwrap_or(after_zero),
        0..=59,
    );
    Some(
        minutes.filter(is_two_digits).map_or((Some(said), end), |(minutes, end)| (Some(Said { minutes, ..said }), end)),
    )
}

fn whole_hour(tokens: &Tokens, at: usize) -> Read<Said> {
    if let Some((hour, end)) = tokens.look_up(at, &MIDDAYS) {
        return Some((Said { hour, minutes: 0, is_definite: true, is_marked: true }, end));
    }
    let (hour, end) = tokens.integer(at, 0..=24)?;
    let is_definite = hour > 12 || hour == 0 || tokens.text(at).starts_with('0');
    Some((Said { hour, minutes: 0, is_definite, is_marked: false }, end))
}
