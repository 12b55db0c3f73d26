//! Arithmetic, and numbers with a unit.

use crate::values::ValueType;
use crate::values::length::Length;
use crate::values::locale::Locale;
use crate::values::meaning::Meaning;

/// In the unit that it has, and away from zero: "minus 5 dollars 50".
pub fn add(meaning: &Meaning, more: f64) -> Option<Meaning> {
    match meaning {
        Meaning::Length(length) => Some(Meaning::Length(length.plus(Length::new(more, length.unit)))),
        Meaning::Measure { amount, .. } => like(amount + more.copysign(*amount), meaning),
        _ => Some(Meaning::Number(meaning.number()? + more)),
    }
}

/// "4 thousand" and "3 hundred": the second must fit in the zeros of the first.
pub fn append(round: f64, rest: f64) -> Option<Meaning> {
    let place = 10f64.powf(rest.log10().floor() + 1.0);
    (rest >= 1.0 && round >= place && round % place == 0.0).then_some(Meaning::Number(round + rest))
}

pub fn multiply(meaning: &Meaning, factor: f64) -> Option<Meaning> {
    match meaning {
        Meaning::Length(length) => Some(Meaning::Length(length.times(factor))),
        Meaning::Measure { amount, .. } => like(amount * factor, meaning),
        _ => Some(Meaning::Number(meaning.number()? * factor)),
    }
}

pub fn measure(kind: ValueType, amount: &Meaning, unit: &Meaning) -> Option<Meaning> {
    Some(Meaning::Measure { kind, amount: amount.number()?, unit: unit.name().cloned() })
}

/// `$` is whichever dollar is the locale's.
pub fn money(amount: &Meaning, currency: &Meaning, locale: Locale) -> Option<Meaning> {
    if currency.name().is_some_and(|name| &**name == "$") {
        return measure(ValueType::Money, amount, &Meaning::Name(locale.dollar.unwrap_or("USD").into()));
    }
    measure(ValueType::Money, amount, currency)
}

/// An amount in the unit of another: the 2 of "2 to 3 hours".
pub fn like(amount: f64, model: &Meaning) -> Option<Meaning> {
    match model {
        Meaning::Length(length) => Some(Meaning::Length(Length::new(amount, length.unit))),
        Meaning::Measure { kind, unit, .. } => Some(Meaning::Measure { kind: *kind, amount, unit: unit.clone() }),
        _ => None,
    }
}
