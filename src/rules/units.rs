//! The unit in which a slot wants its number, by its name and description.

use serde_json::Value;

use crate::values::{Clock, Reading, ValueType};

const FRACTION_CUES: [&str; 6] = ["decimal", "fraction", "0 and 1 ", "0 to 1 ", "0 and 1.0 ", "0 to 1.0 "];
/// Only this much of a description is searched.
const MAX_WORDS: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub enum Unit {
    /// A length of time, of so many seconds.
    Time(f64),
    /// A quantity's symbol, such as `kg`.
    Symbol(String),
    /// A share of 1, so that 5 % is 0.05.
    Fraction,
}

impl Unit {
    /// From `timeout_seconds`, or "the weight in kilograms". None if they name several.
    pub fn wanted(name_words: &[String], description: &str, clock: &Clock) -> Option<Self> {
        let description = description.to_lowercase().replace(". ", " ").trim_end_matches('.').to_owned() + " ";
        let is_percentage = description.contains("percent") && !description.contains("decimal");
        if !is_percentage && FRACTION_CUES.iter().any(|cue| description.contains(cue)) && !description.contains(" in ")
        {
            return Some(Self::Fraction);
        }
        let words = Vec::from_iter(description.split([' ', ',', '(', ')']).filter(|it| !it.is_empty()).take(MAX_WORDS));
        if words.windows(2).any(|pair| pair == ["in", "decimal"] || pair == ["a", "decimal"]) {
            return Some(Self::Fraction);
        }
        let starts = (1..words.len()).filter(|&at| ["in", "of", "many"].contains(&words[at - 1]));
        let in_description = starts.map(|at| words[at..words.len().min(at + 3)].join(" "));
        // "Days" counts, but "day" may be a place in the month, and "min" a minimum.
        let in_name = name_words.last().filter(|word| word.ends_with('s') || (name_words.len() > 1 && word.len() == 2));
        let is_a_choice = |text: &str| text.split(' ').nth(1) == Some("or");
        let texts = in_name.cloned().into_iter().chain(in_description).filter(|text| !is_a_choice(text));
        let mut units = texts.filter_map(|text| Self::named(&text, clock));
        units.next().filter(|first| units.all(|other| other == *first))
    }

    /// The unit that a text starts with.
    fn named(text: &str, clock: &Clock) -> Option<Self> {
        let text = format!("2 {text}");
        let reading = Reading::new(&text, clock.locale);
        let first = |kind: ValueType| {
            reading.find(kind.into(), clock).into_iter().find(|it| it.span.start == 0 && !it.is_guess)
        };
        let symbol = first(ValueType::Quantity).and_then(|it| Some(it.value["unit"].as_str()?.to_owned()));
        symbol.map(Self::Symbol).or_else(|| Some(Self::Time(first(ValueType::Duration)?.value.as_f64()? / 2.0)))
    }

    /// A duration or a quantity as a number of this unit. None if it is in another, which is not converted.
    pub fn count(&self, measure: &Value) -> Option<f64> {
        let (amount, symbol) = (measure["amount"].as_f64(), measure["unit"].as_str());
        match self {
            Self::Time(seconds) => Some(in_units_of(*seconds, measure.as_f64()?)),
            Self::Symbol(own) => amount.filter(|_| symbol == Some(own)),
            Self::Fraction => Some(amount.filter(|_| symbol == Some("%"))? / 100.0),
        }
    }
}

/// A year lasts 365 days and a month 30, and still one is twelve of the other.
fn in_units_of(unit: f64, seconds: f64) -> f64 {
    const MONTH: f64 = 30.0 * 86_400.0;
    const YEAR: f64 = 365.0 * 86_400.0;
    let months = |seconds: f64| (seconds / YEAR).trunc() * 12.0 + seconds % YEAR / MONTH;
    if unit >= MONTH { months(seconds) / months(unit) } else { seconds / unit }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::values::Locale;

    #[test]
    fn a_measure_is_counted_in_the_unit_that_the_slot_names() {
        let share = json!({"amount": 5, "unit": "%"});
        let cases = [
            ("timeout_seconds", "", json!(120), Some(120.0)),
            ("length", "The length in minutes.", json!(5400), Some(90.0)),
            ("term", "The number of months", json!(2 * 365 * 86_400), Some(24.0)),
            ("weight", "Weight in kilograms", json!({"amount": 70, "unit": "kg"}), Some(70.0)),
            ("weight", "Weight in kilograms", json!({"amount": 150, "unit": "lb"}), None),
            ("rate", "The rate as a decimal", share.clone(), Some(0.05)),
            ("rate", "The rate in percent", share, Some(5.0)),
        ];
        for (name, description, measure, count) in cases {
            let words = Vec::from_iter(name.split('_').map(str::to_owned));
            let unit = Unit::wanted(&words, description, &Clock::any(Locale::default())).unwrap();
            assert_eq!(unit.count(&measure), count, "{description}");
        }
    }
}
