//! From a text's expressions to the values that a slot can take.

use std::ops::Range;

use super::chart::{Chart, Item};
use super::clock::Clock;
use super::days::Days;
use super::grammar::Symbol;
use super::locale::Locale;
use super::meaning::{Link, Meaning};
use super::moment::{Present, When};
use super::period::Direction;
use super::resolve::Resolver;
use super::select::{Chosen, choose};
use super::time::Part;
use super::{Cues, End, Expression, Found, ValueType, Wanted, contact, parts};
use crate::text::Span;

/// A text that has been parsed once, for any number of slots.
pub struct Reading<'a> {
    chart: Chart<'a>,
    earlier_hint: Option<Part>,
}

impl<'a> Reading<'a> {
    pub fn new(text: &'a str, locale: Locale) -> Self {
        Self { chart: Chart::new(text, locale), earlier_hint: None }
    }

    /// Every amount, date, time and repeat in order, understood or not. Labels ("room 12") and addresses are left out.
    pub fn expressions(&self) -> Vec<Expression> {
        let chosen =
            choose(&self.chart, |it| it.symbol == Symbol::POSSIBLE && !matches!(it.meaning, Meaning::Unclear(_)));
        let expression = |it: &Chosen<'_>| {
            // "At 5" is more likely a time than a number.
            let kind = it.readings.iter().filter_map(|it| it.meaning.kind()).max_by_key(|kind| kind.needs_clock())?;
            let is_understood = it.is_whole && !it.readings.iter().any(|it| matches!(it.meaning, Meaning::Unclear(_)));
            Some(Expression { span: self.chart.tokens.span(it.tokens.clone()), kind, is_understood })
        };
        chosen.iter().filter(|it| it.is_value()).filter_map(expression).collect()
    }

    /// The stretches that lose their meaning if they are cut: every expression but a list.
    pub fn wholes(&self) -> Vec<Span> {
        let is_list = |it: &&Item| matches!(it.meaning, Meaning::Several(Link::List, _));
        let chosen = choose(&self.chart, |it| it.symbol == Symbol::POSSIBLE);
        let wholes = chosen.iter().filter(|it| !it.readings.iter().any(is_list));
        wholes.map(|it| self.chart.tokens.span(it.tokens.clone())).collect()
    }

    pub fn cues(&self) -> Cues {
        Cues::of(&self.chart)
    }

    /// Every value that a slot could take, in order. What is not whole, does not exist or overflows is left out.
    pub fn find(&self, wanted: Wanted, clock: &Clock) -> Vec<Found> {
        if matches!(wanted.kind, ValueType::Email | ValueType::Url | ValueType::Phone) {
            return contact::find(wanted.kind, &self.chart);
        }
        let chosen = choose(&self.chart, |item| suits(&item.meaning, wanted.kind));
        if chosen.is_empty() {
            return Vec::new();
        }
        let direction = if wanted.prefers_past { Direction::Back } else { Direction::Forward };
        let resolver = Resolver {
            wanted,
            present: Present { now: &clock.now, direction },
            hint: self.hint().or(self.earlier_hint),
        };
        let partners = if wanted.kind.needs_clock() { self.partners(&chosen) } else { None };
        let values = |(place, it): (usize, &Chosen<'_>)| {
            let partner = partners.iter().flatten().find(|(own, _)| *own == place).map(|(_, other)| *other);
            self.values(it, partner, &resolver)
        };
        let whole = chosen.iter().enumerate().filter(|(_, it)| it.is_whole && !it.has(Symbol::NO_VALUE));
        let mut found: Vec<Found> = whole.flat_map(values).collect();
        // One day is a period only if nothing else is named: "arriving 3 May, leaving 6 May".
        if wanted.kind == ValueType::DateRange && found.iter().filter(|it| !it.is_guess).count() > 1 {
            found.retain(|it| it.value["from"] != it.value["to"]);
        }
        found
    }

    /// With no word of its own for a part of the day, the text is read in that of an earlier one.
    pub fn after(self, earlier: &Reading<'_>) -> Self {
        Self { earlier_hint: earlier.hint(), ..self }
    }

    /// The part of the day that words such as "breakfast" point to, if they all agree.
    fn hint(&self) -> Option<Part> {
        let hints = self.chart.items.iter().filter(|it| it.symbol == Symbol::HINT);
        let mut parts = hints.filter_map(|it| it.meaning.when()?.part);
        parts.next().filter(|first| parts.all(|other| other == *first))
    }

    /// "Tomorrow, remind me at five": a lone day and a lone time complete each other, as do a repeat and its day.
    /// Gives the place of each, with the meaning of the other.
    fn partners<'b>(&self, chosen: &[Chosen<'b>]) -> Option<[(usize, &'b Meaning); 2]> {
        let meaning = |it: &Chosen<'b>| {
            let mut sure = it.readings.iter().filter(|it| it.symbol != Symbol::GUESS).map(|it| &it.meaning);
            sure.find(|meaning| meaning.kind().is_some_and(ValueType::needs_clock))
        };
        let times = chosen.iter().enumerate().filter(|(_, it)| it.is_value() && !it.is_guessed_time());
        let times: Vec<(usize, &Meaning)> = times.filter_map(|(place, it)| Some((place, meaning(it)?))).collect();
        let [(first, a), (second, b)] = times[..] else { return None };
        let is_time = |it: &Meaning| it.members().iter().all(|it| it.kind().is_none_or(|it| it == ValueType::Time));
        let has_time = |it: &Meaning| it.members().iter().filter_map(Meaning::when).any(|it| it.time.is_some());
        let are_halves = (is_time(a) && !has_time(b)) || (is_time(b) && !has_time(a));
        let are_halves = are_halves || is_day_of_repeat(a, b) || is_day_of_repeat(b, a);
        let mut between = chosen[first].tokens.end..chosen[second].tokens.start;
        let are_apart = between.any(|at| self.chart.at(at, Symbol::SEPARATOR).next().is_some());
        (are_halves && !are_apart).then_some([(first, b), (second, a)])
    }

    /// The values of the best readings, if those agree.
    fn values(&self, chosen: &Chosen<'_>, partner: Option<&Meaning>, resolver: &Resolver<'_>) -> Vec<Found> {
        let Wanted { kind, takes_both_ends, .. } = resolver.wanted;
        let is_several = |it: &Item| matches!(it.meaning, Meaning::Several(..));
        let is_doubt = |it: &&Item| {
            matches!(it.meaning, Meaning::Unclear(_)) && (it.symbol == Symbol::VALUE || suits(&it.meaning, kind))
        };
        let has_ends = takes_both_ends && kind.needs_clock() && chosen.readings.iter().any(|it| is_several(it));
        if chosen.readings.iter().any(is_doubt) && !has_ends {
            return Vec::new();
        }
        let rank = |it: &Item| (it.symbol == Symbol::GUESS, is_several(it) != takes_both_ends, !it.has_context);
        let mut all: Vec<(&Item, Vec<Found>)> = Vec::new();
        for &item in chosen.readings.iter().filter(|it| chosen.is_value() || it.symbol == Symbol::LABEL) {
            let meaning = partner.and_then(|other| item.meaning.merge(other));
            // A time slot does not need the day, so it can do without one that is unclear.
            let meaning = meaning.filter(|it| kind != ValueType::Time || !matches!(it, Meaning::Unclear(_)));
            let is_only_partner = partner.is_some() && !has_own_share(&item.meaning, kind);
            if !is_only_partner {
                all.push((item, self.values_of(item, meaning.as_ref().unwrap_or(&item.meaning), resolver)));
            }
        }
        all.retain(|(_, found)| !found.is_empty());
        let Some(best) = all.iter().map(|(item, _)| rank(item)).min() else { return Vec::new() };
        all.retain(|(item, _)| rank(item) == best);
        let (_, first) = all.swap_remove(0);
        let agrees = |other: &[Found]| other.iter().map(|it| &it.value).eq(first.iter().map(|it| &it.value));
        if all.iter().all(|(_, other)| agrees(other)) { first } else { Vec::new() }
    }

    fn values_of(&self, item: &Item, meaning: &Meaning, resolver: &Resolver<'_>) -> Vec<Found> {
        let kind = resolver.wanted.kind;
        let found = |tokens: Range<usize>, value, end: Option<End>| Found {
            span: self.chart.tokens.span(tokens),
            expression: self.chart.tokens.span(item.tokens.clone()),
            value,
            is_guess: item.symbol == Symbol::GUESS || (kind == ValueType::Number && self.may_be_other(item)),
            is_label: item.symbol == Symbol::LABEL,
            end,
        };
        if item.symbol == Symbol::LABEL && kind != ValueType::Number {
            return Vec::new();
        }
        if let Some(value) = resolver.whole(meaning) {
            return parts::share(&self.chart, item, kind)
                .map(|tokens| found(tokens, value, None))
                .into_iter()
                .collect();
        }
        let members = parts::members(&self.chart, item);
        let values = resolver.members(meaning).into_iter().filter_map(|(place, value, end)| {
            let tokens = match members.get(place).filter(|_| members.len() == meaning.members().len()) {
                Some(member) => parts::share(&self.chart, member, kind)?,
                None => parts::share(&self.chart, item, kind)?,
            };
            Some(found(tokens, value, end))
        });
        values.collect()
    }

    /// Whether a number is in something more than a count: "4 nights", "at 7".
    fn may_be_other(&self, item: &Item) -> bool {
        let is_time = |it: &Item| it.tokens == item.tokens && it.meaning.when().is_some();
        let mut cued =
            (item.tokens.start.saturating_sub(3)..item.tokens.start).flat_map(|at| self.chart.at(at, Symbol::POSSIBLE));
        item.meaning.kind() != Some(ValueType::Number) || cued.any(is_time)
    }
}

/// Whether a slot of this type could take a value from it.
fn suits(meaning: &Meaning, wanted: ValueType) -> bool {
    use ValueType::*;
    // In "after 3" and "at 3 for an hour", a slot for one time takes the 3 alone.
    let is_stated = |end: &Meaning| end.when().is_some_and(|it| it.shift.is_none());
    let is_closed = matches!(meaning, Meaning::Several(_, ends) if ends.iter().all(is_stated));
    match meaning.kind() {
        Some(Date) => matches!(wanted, Date | Datetime | DateRange | Time | Recurrence),
        Some(Time) => matches!(wanted, Time | Datetime | Recurrence),
        Some(Datetime) => matches!(wanted, Date | Time | Datetime | DateRange),
        Some(DateRange) if is_closed => matches!(wanted, Date | Datetime | DateRange),
        Some(TimeRange) if is_closed => matches!(wanted, Time | Datetime | TimeRange),
        kind => kind == Some(wanted),
    }
}

/// Of a day and a time that stand apart, a date slot takes only the day, and a time slot only the time.
fn has_own_share(meaning: &Meaning, kind: ValueType) -> bool {
    let has = |test: fn(&When) -> bool| meaning.members().iter().filter_map(Meaning::when).any(test);
    match kind {
        ValueType::Date | ValueType::DateRange => has(|it| it.days.is_some()),
        ValueType::Time | ValueType::TimeRange => has(|it| it.time.is_some()),
        ValueType::Recurrence => matches!(meaning, Meaning::Repeat(_)),
        _ => true,
    }
}

/// "Every month, pay the rent on the 1st".
fn is_day_of_repeat(day: &Meaning, repeat: &Meaning) -> bool {
    let Meaning::Repeat(repeat) = repeat else { return false };
    let cycle = repeat.unit.filter(|_| repeat.on.is_empty()).and_then(|unit| Days::Every(unit).cycle());
    let comes_round = |day: &Meaning| day.when().and_then(|it| it.days.as_ref()?.cycle()) == cycle;
    cycle.is_some() && day.members().iter().all(comes_round)
}
