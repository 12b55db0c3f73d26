//! The numbers that a described slot could take.

use serde_json::Value;

use super::filler::Filler;
use crate::rules::{SlotValue, Unit};
use crate::semantic::arguments::Text;
use crate::text::{Span, contains, overlaps};
use crate::values::{End, Expression, Found, Reading, ValueType, Wanted};

/// The numbers and measures of one stretch of the phrase, for any number of slots.
pub(super) struct Numbers {
    numbers: Vec<SlotValue>,
    /// Durations and quantities.
    measures: Vec<(Span, Value)>,
}

impl Filler<'_> {
    pub(super) fn numbers(&self, scope: &Span, text: &Text<'_>) -> Numbers {
        let (typed, clock) = (&self.evidence.phrase.sentence.typed, &self.evidence.query.clock);
        let reading = Reading::new(&typed[scope.clone()], clock.locale);
        let moved = |span: &Span| scope.start + span.start..scope.start + span.end;
        let find = |kind: ValueType| reading.find(Wanted { takes_both_ends: true, ..kind.into() }, clock);
        let number = |it: Found| SlotValue {
            expression: moved(&it.expression),
            end: it.end,
            is_label: it.is_label,
            ..SlotValue::new(0, moved(&it.span), it.value)
        };
        let mut numbers = Vec::from_iter(find(ValueType::Number).into_iter().map(number));
        // The description says what a number is for, so it may be one that a bare `number` slot would leave alone.
        let is_unread = |span: &&Span| !numbers.iter().any(|it| overlaps(&it.span, span));
        let mut numerals =
            Vec::from_iter(text.spans().filter(is_unread).filter_map(|it| Some((it, numeral(&typed[it.clone()])?))));
        if !numerals.is_empty() {
            let others =
                Vec::from_iter(reading.expressions().into_iter().map(|it| Expression { span: moved(&it.span), ..it }));
            numerals.retain(|&(span, _)| {
                others.iter().all(|it| !overlaps(&it.span, span) || may_stand_alone(&typed[span.clone()], span, it))
            });
        }
        numbers.extend(numerals.into_iter().map(|(span, number)| SlotValue {
            is_label: is_year(&typed[span.clone()]),
            ..SlotValue::new(0, span.clone(), json_number(number))
        }));
        let mut measures = Vec::new();
        if self.slots().iter().any(|slot| slot.unit(clock).is_some()) {
            let found = [ValueType::Duration, ValueType::Quantity].into_iter().flat_map(find);
            measures.extend(found.filter(|it| !it.is_guess).map(|it| (moved(&it.span), it.value)));
        }
        Numbers { numbers, measures }
    }

    /// Each with whether it is in the slot's unit, if both have one.
    pub(super) fn numbers_for(&self, slot: usize, all: &Numbers) -> Vec<(SlotValue, Option<bool>)> {
        let unit = self.slots()[slot].unit(&self.evidence.query.clock);
        let mut own = Vec::new();
        for number in &all.numbers {
            let number = SlotValue { slot, ..number.clone() };
            match (unit, all.measures.iter().find(|(span, _)| overlaps(span, &number.span))) {
                (Some(unit), Some((_, measure))) if unit.count(measure).is_some() => {}
                (Some(Unit::Time(_) | Unit::Symbol(_)), Some(_)) => {}
                _ => own.push((number, None)),
            }
        }
        for (span, measure) in &all.measures {
            let Some(count) = unit.and_then(|unit| unit.count(measure)) else { continue };
            // Where the number stands as it is, its unit is the word after the value, as for any other slot.
            let plain = all.numbers.iter().find(|it| overlaps(span, &it.span));
            let is_as_typed = plain.is_some_and(|it| it.value.as_f64() == Some(count)) || unit == Some(&Unit::Fraction);
            let value = match plain.filter(|_| is_as_typed) {
                Some(plain) => SlotValue { slot, value: json_number(count), ..plain.clone() },
                None => SlotValue::new(slot, span.clone(), json_number(count)),
            };
            own.push((value, Some(is_as_typed)));
        }
        own.retain(|(value, _)| !(value.is_label && self.slots()[slot].is_count()));
        own.retain(|(value, _)| value.end == Some(End::To) || !self.is_unwanted_change(value));
        own
    }
}

/// A year may be taken from a date, and a number that is a whole expression from its reading as a time.
fn may_stand_alone(word: &str, span: &Span, expression: &Expression) -> bool {
    let is_all = contains(span, &expression.span);
    let has_exponent = word.contains('e') && word.parse::<f64>().is_ok();
    (is_year(word) && expression.kind.needs_clock()) || (is_all && expression.is_understood) || has_exponent
}

fn is_year(word: &str) -> bool {
    word.len() == 4 && word.bytes().all(|it| it.is_ascii_digit())
}

/// "2021", "1e-9", "16th", "5V". Not "1.500" or "10M", which depend on the language.
fn numeral(word: &str) -> Option<f64> {
    let word = word.trim_start_matches('#');
    let digits = word.trim_end_matches(|it: char| it.is_alphabetic() || it == '/');
    let is_scaled = ["k", "m", "b", "bn", "mil", "am", "pm"].contains(&word[digits.len()..].to_lowercase().as_str());
    let is_grouped =
        digits.split_once('.').is_some_and(|(whole, rest)| rest.len() == 3 && whole != "0" && !rest.contains('e'));
    digits.parse().ok().filter(|number: &f64| {
        !is_scaled && !is_grouped && (number.abs() < 1e15 || digits.contains('e')) && number.is_finite()
    })
}

fn json_number(number: f64) -> Value {
    // Division leaves 7 % as 0.07000000000000001.
    let number: f64 = format!("{number:.14e}").parse().unwrap_or(number);
    if number.fract() == 0.0 && number.abs() < 1e15 { (number as i64).into() } else { number.into() }
}
