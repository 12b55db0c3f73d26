//! Dates and times as spreadsheets save them.

use jiff::civil::{Date, Time};

/// These can be read in only one way. `%y` comes first, since `%Y` would take 30 for the year 30.
const PLAIN: [&str; 11] = [
    "%d.%m.%y",
    "%d.%m.%Y",
    "%d-%b-%y",
    "%d-%b-%Y",
    "%d %b %Y",
    "%d %B %Y",
    "%b %d, %Y",
    "%B %d, %Y",
    "%A, %B %d, %Y",
    "%Y/%m/%d",
    "%Y-%m-%d",
];
const DAY_FIRST: [&str; 4] = ["%d/%m/%y", "%d/%m/%Y", "%d-%m-%y", "%d-%m-%Y"];
const MONTH_FIRST: [&str; 4] = ["%m/%d/%y", "%m/%d/%Y", "%m-%d-%y", "%m-%d-%Y"];
const TIMES: [&str; 4] = ["%H:%M", "%H:%M:%S", "%I:%M %p", "%I:%M:%S %p"];

/// The label as a slot would give it, if it is a date, a time or both.
pub fn standard_form(label: &str, is_day_first: bool) -> Option<String> {
    let formats = || PLAIN.iter().chain(if is_day_first { &DAY_FIRST } else { &MONTH_FIRST });
    let date =
        |text: &str| formats().find_map(|format| Date::strptime(format, text).ok().filter(|it| it.year() >= 1000));
    let time = |text: &str| TIMES.iter().find_map(|format| Time::strptime(format, text).ok());
    let moment = || {
        let mut splits = label.match_indices(' ').map(|(at, _)| (&label[..at], &label[at + 1..]));
        splits.find_map(|(day, hour)| Some(date(day)?.to_datetime(time(hour)?)))
    };
    let clock = |time: Time| time.strftime(if time.second() == 0 { "%H:%M" } else { "%H:%M:%S" }).to_string();
    (date(label).or_else(|| serial_date(label)).map(|date| date.to_string()))
        .or_else(|| time(label).map(clock))
        .or_else(|| moment().map(|moment| moment.to_string()))
}

/// A date whose cell has lost its format shows as the days since the end of 1899.
fn serial_date(label: &str) -> Option<Date> {
    let days = label.parse::<i32>().ok().filter(|days| (10_000..100_000).contains(days))?;
    Date::constant(1899, 12, 30).checked_add(jiff::Span::new().days(days)).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_forms_that_spreadsheets_save_are_read() {
        for label in
            ["5/3/2030", "05/03/30", "03.05.2030", "3-May-30", "May 3, 2030", "2030/5/3", "47606", "2030-05-03"]
        {
            assert_eq!(standard_form(label, false).as_deref(), Some("2030-05-03"), "{label}");
        }
        assert_eq!(standard_form("5/3/2030", true).as_deref(), Some("2030-03-05"));
        for label in ["21:00:00", "9:00 PM", "9:00:00 PM"] {
            assert_eq!(standard_form(label, false).as_deref(), Some("21:00"), "{label}");
        }
        assert_eq!(standard_form("5/3/2030 9:00 PM", false).as_deref(), Some("2030-05-03T21:00:00"));
        for label in ["tomorrow", "5/3", "25/3/2030", "2030-05-03T21:00:00+02:00", ""] {
            assert_eq!(standard_form(label, false), None, "{label}");
        }
    }
}
