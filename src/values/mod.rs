//! Typed values, as people type and dictate them. A value is read whole or not at all.
//!
//! A language's words and patterns are data, in its pack. A text goes through these steps:
//!
//! 1. `chart` finds all that the patterns match, and `constructors` give each match its `meaning`.
//! 2. `select` picks the longest expressions, and refuses those that touch a value word which no pattern took.
//! 3. `reading` and `resolve` turn them into values of the type that a slot wants, by the clock.

mod chart;
mod clock;
mod constructors;
mod contact;
mod cues;
mod days;
mod dictation;
mod grammar;
mod languages;
mod length;
mod locale;
mod meaning;
mod moment;
mod numerals;
mod parts;
mod period;
mod reading;
mod recurrence;
mod resolve;
mod select;
mod sharing;
#[cfg(test)]
mod tests;
mod time;
mod tokens;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

pub use clock::{Clock, rfc_3339};
pub use cues::{Cue, Cues};
pub use languages::Languages;
pub use locale::Locale;
pub use reading::Reading;

use crate::text::Span;

/// The type of a slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, JsonSchema)]
#[serde(rename_all = "snake_case")]
pub enum ValueType {
    Number,
    Ordinal,
    Duration,
    Money,
    Temperature,
    Quantity,
    Date,
    Time,
    Datetime,
    DateRange,
    TimeRange,
    Recurrence,
    Email,
    Url,
    Phone,
    Boolean,
}

impl ValueType {
    #[cfg(any(test, feature = "fuzzing"))]
    pub const ALL: [Self; 15] = {
        use ValueType::*;
        [
            Number,
            Ordinal,
            Duration,
            Money,
            Temperature,
            Quantity,
            Date,
            Time,
            Datetime,
            DateRange,
            TimeRange,
            Recurrence,
            Email,
            Url,
            Phone,
        ]
    };

    pub fn needs_clock(self) -> bool {
        matches!(self, Self::Date | Self::Time | Self::Datetime | Self::DateRange | Self::TimeRange | Self::Recurrence)
    }

    pub fn is_amount(self) -> bool {
        matches!(self, Self::Number | Self::Duration | Self::Money | Self::Temperature | Self::Quantity)
    }

    /// By its name in a project's file.
    fn named(name: &str) -> Option<Self> {
        Self::deserialize(serde::de::value::StrDeserializer::<serde::de::value::Error>::new(name)).ok()
    }
}

/// Whether it is the value of a `datetime` slot, and has no time of day.
pub fn is_day_alone(kind: Option<ValueType>, value: &Value) -> bool {
    match value {
        Value::Array(all) => all.iter().any(|it| is_day_alone(kind, it)),
        _ => kind == Some(ValueType::Datetime) && value.as_str().is_some_and(|text| !text.contains('T')),
    }
}

/// What a slot asks of a text.
#[derive(Clone, Copy, PartialEq)]
pub struct Wanted {
    pub kind: ValueType,
    /// Whether what the text leaves open is the last such day, and not the next.
    pub prefers_past: bool,
    /// Whether there is room for both ends of a range. If not, "from 2 to 3" gives 3, and "2-3" nothing.
    pub takes_both_ends: bool,
    /// Whether another slot takes the time of day, so that a date must fit it.
    pub takes_time_apart: bool,
}

impl From<ValueType> for Wanted {
    fn from(kind: ValueType) -> Self {
        Self { kind, prefers_past: false, takes_both_ends: false, takes_time_apart: false }
    }
}

/// A value that a slot could take.
pub struct Found {
    pub span: Span,
    /// All that it was read from: "Friday at 3" for the date of "Friday".
    pub expression: Span,
    pub value: Value,
    /// Whether nothing but the slot's type says so, as for the amount in "send 20".
    pub is_guess: bool,
    /// Whether it is a number that names something, as in "room 12". The expression starts with what it names.
    pub is_label: bool,
    pub end: Option<End>,
}

/// An end of a range.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum End {
    From,
    To,
}

/// Words that give an amount, a date, a time or a repeat.
#[derive(Clone, Debug, PartialEq)]
pub struct Expression {
    pub span: Span,
    /// The type of slot that it suits best.
    pub kind: ValueType,
    /// False for "in a few days", and for a fragment of something longer.
    pub is_understood: bool,
}
