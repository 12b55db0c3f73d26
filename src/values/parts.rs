//! Which words of an expression belong to which of its values.

use std::ops::Range;

use super::ValueType;
use super::chart::{Chart, Item};
use super::grammar::Symbol;
use super::length::Length;
use super::meaning::Meaning;

/// The tokens that give a slot its value: "Friday" or "3" of "Friday at 3".
pub fn share(chart: &Chart<'_>, item: &Item, kind: ValueType) -> Option<Range<usize>> {
    let own = first_of_kind(chart, item, kind);
    let count = own.and_then(|own| own.meaning.number());
    // A number slot takes the 4 of "4 nights", but neither number of "1 hour 30".
    let is_all_of_it = match (kind, &item.meaning) {
        (ValueType::Number, Meaning::Length(length)) => count.is_some_and(|it| *length == Length::new(it, length.unit)),
        (ValueType::Number, Meaning::Measure { amount, .. }) => count == Some(*amount),
        _ => true,
    };
    let label = chart.parts_of(item).next().filter(|_| item.symbol == Symbol::LABEL);
    is_all_of_it.then(|| label.or(own).unwrap_or(item).tokens.clone())
}

/// The items that the ends of a range, or the members of a list, were read from.
pub fn members<'a>(chart: &'a Chart<'_>, item: &'a Item) -> Vec<&'a Item> {
    let count = item.meaning.members().len();
    if count == 1 {
        return vec![item];
    }
    match chart.parts_of(item).find(|part| part.meaning.members().len() == count) {
        Some(all) => members(chart, all),
        None => chart.parts_of(item).flat_map(|part| members(chart, part)).collect(),
    }
}

fn first_of_kind<'a>(chart: &'a Chart<'_>, item: &'a Item, kind: ValueType) -> Option<&'a Item> {
    if item.meaning.kind() == Some(kind) {
        return Some(item);
    }
    chart.parts_of(item).find_map(|part| first_of_kind(chart, part, kind))
}
