//! Each tool's built-in entities, and the types that read them here. One that is not listed is learned from its
//! marks, with a note.

use crate::values::ValueType::{self, *};

pub(super) type Table = [(&'static str, ValueType)];

/// Alexa and Lex, after `AMAZON.`.
pub(super) const AMAZON: &Table = &[
    ("Date", Date),
    ("Time", Time),
    ("Duration", Duration),
    ("Number", Number),
    ("FOUR_DIGIT_NUMBER", Number),
    ("Ordinal", Ordinal),
    ("Currency", Money),
    ("Percentage", Quantity),
    ("Speed", Quantity),
    ("Weight", Quantity),
    ("EmailAddress", Email),
    ("PhoneNumber", Phone),
];

/// CLU's prebuilt components.
pub(super) const CLU: &Table = &[
    ("DateTime", Datetime),
    ("Quantity.Number", Number),
    ("Quantity.Ordinal", Ordinal),
    ("Quantity.Currency", Money),
    ("Quantity.Temperature", Temperature),
    ("Quantity.Dimension", Quantity),
    ("Quantity.Percentage", Quantity),
    ("Email", Email),
    ("URL", Url),
    ("Phone Number", Phone),
];

/// Dialogflow ES and CX, after `@sys.`.
pub(super) const DIALOGFLOW: &Table = &[
    ("date", Date),
    ("time", Time),
    ("date-time", Datetime),
    ("duration", Duration),
    ("number", Number),
    ("number-integer", Number),
    ("cardinal", Number),
    ("ordinal", Ordinal),
    ("date-period", DateRange),
    ("time-period", TimeRange),
    ("unit-currency", Money),
    ("unit-area", Quantity),
    ("unit-information", Quantity),
    ("unit-length", Quantity),
    ("unit-speed", Quantity),
    ("unit-volume", Quantity),
    ("unit-weight", Quantity),
    ("percentage", Quantity),
    ("temperature", Temperature),
    ("email", Email),
    ("url", Url),
    ("phone-number", Phone),
];

/// Duckling's dimensions, as a Rasa pipeline names them.
pub(super) const DUCKLING: &Table = &[
    ("time", Datetime),
    ("duration", Duration),
    ("amount-of-money", Money),
    ("distance", Quantity),
    ("quantity", Quantity),
    ("volume", Quantity),
    ("temperature", Temperature),
    ("email", Email),
    ("url", Url),
    ("phone-number", Phone),
    ("ordinal", Ordinal),
    ("number", Number),
];

/// A `format` or a `type` in a tool's JSON Schema.
pub(super) const JSON_SCHEMA: &Table = &[
    ("date", Date),
    ("time", Time),
    ("date-time", Datetime),
    ("duration", Duration),
    ("email", Email),
    ("uri", Url),
    ("url", Url),
    ("number", Number),
    ("integer", Number),
    ("float", Number),
    ("boolean", Boolean),
];

/// LUIS's prebuilt entities.
pub(super) const LUIS: &Table = &[
    ("datetimeV2", Datetime),
    ("datetime", Datetime),
    ("number", Number),
    ("ordinal", Ordinal),
    ("ordinalV2", Ordinal),
    ("money", Money),
    ("dimension", Quantity),
    ("percentage", Quantity),
    ("temperature", Temperature),
    ("email", Email),
    ("url", Url),
    ("phonenumber", Phone),
];

/// The note for an entity that is in no table.
pub(super) const UNTYPED: &str = "built-in entities that have no type here (their marks are kept)";

/// Letter case and spaces do not count, since the tools' versions differ in them.
pub(super) fn find(table: &Table, name: &str) -> Option<ValueType> {
    let name = name.replace(' ', "");
    table.iter().find(|(known, _)| known.replace(' ', "").eq_ignore_ascii_case(&name)).map(|&(_, kind)| kind)
}
