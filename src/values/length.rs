//! Units and lengths of time.

const DAY: f64 = 86_400.0;

#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub enum Unit {
    Second,
    Minute,
    Hour,
    Day,
    Weekend,
    Workweek,
    Week,
    Month,
    Quarter,
    Year,
    Decade,
    Century,
}

impl Unit {
    pub fn named(name: &str) -> Option<Self> {
        Some(match name {
            "second" => Self::Second,
            "minute" => Self::Minute,
            "hour" => Self::Hour,
            "day" => Self::Day,
            "weekend" => Self::Weekend,
            "workweek" => Self::Workweek,
            "week" => Self::Week,
            "month" => Self::Month,
            "quarter" => Self::Quarter,
            "year" => Self::Year,
            "decade" => Self::Decade,
            "century" => Self::Century,
            _ => return None,
        })
    }
}

/// Months and days are kept apart, since how long they are depends on when they start.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Length {
    pub months: f64,
    pub days: f64,
    pub seconds: f64,
    /// The smallest unit that was named.
    pub unit: Unit,
}

impl Length {
    pub fn new(count: f64, unit: Unit) -> Self {
        let (months, days, seconds) = match unit {
            Unit::Second => (0.0, 0.0, 1.0),
            Unit::Minute => (0.0, 0.0, 60.0),
            Unit::Hour => (0.0, 0.0, 3600.0),
            Unit::Day => (0.0, 1.0, 0.0),
            Unit::Weekend => (0.0, 2.0, 0.0),
            Unit::Workweek => (0.0, 5.0, 0.0),
            Unit::Week => (0.0, 7.0, 0.0),
            Unit::Month => (1.0, 0.0, 0.0),
            Unit::Quarter => (3.0, 0.0, 0.0),
            Unit::Year => (12.0, 0.0, 0.0),
            Unit::Decade => (120.0, 0.0, 0.0),
            Unit::Century => (1200.0, 0.0, 0.0),
        };
        Self { months, days, seconds, unit }.times(count)
    }

    pub fn times(self, factor: f64) -> Self {
        Self { months: self.months * factor, days: self.days * factor, seconds: self.seconds * factor, ..self }
    }

    pub fn plus(self, other: Self) -> Self {
        let (months, days) = (self.months + other.months, self.days + other.days);
        Self { months, days, seconds: self.seconds + other.seconds, unit: other.unit }
    }

    /// How many of its smallest unit it is.
    pub fn count(self) -> f64 {
        let one = Self::new(1.0, self.unit);
        // A year is 12 months, though not of 30 days.
        if one.months > 0.0 { self.months / one.months } else { self.in_seconds() / one.in_seconds() }
    }

    /// A month counts as 30 days, and a year as 365.
    pub fn in_seconds(self) -> f64 {
        let days = (self.months / 12.0).trunc() * 365.0 + self.months % 12.0 * 30.0 + self.days;
        days * DAY + self.seconds
    }

    pub fn is_whole_days(self) -> bool {
        self.unit >= Unit::Day && (self.unit > Unit::Day || self.days.fract() == 0.0)
    }

    /// None if it is longer than a calendar can count.
    pub fn span(self) -> Option<jiff::Span> {
        let days = self.days + self.months.fract() * 30.0;
        let seconds = (self.seconds + days.fract() * DAY).round();
        let span = jiff::Span::new().try_months(self.months as i64).ok()?.try_days(days as i64).ok()?;
        span.try_seconds(seconds as i64).ok().filter(|_| self.in_seconds().is_finite())
    }
}
