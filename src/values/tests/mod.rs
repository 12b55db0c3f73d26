mod corpus;
mod properties;

use serde_json::Value;

use super::grammar::Grammar;
use super::*;

/// A Tuesday.
const NOW: &str = "2026-03-10T09:00:00+01:00[Europe/Warsaw]";

fn clock(now: &str, locale: &str) -> Clock {
    Clock::new(Some(now), None, Locale::parse(locale).unwrap()).unwrap()
}

fn values(kind: ValueType, text: &str, clock: &Clock) -> Vec<Value> {
    Reading::new(text, clock.locale).find(kind.into(), clock).into_iter().map(|found| found.value).collect()
}

#[test]
fn a_day_and_24_hours_differ_when_the_clocks_change() {
    let clock = clock("2026-03-28T12:00:00+01:00[Europe/Warsaw]", "en");
    let read = |text: &str| values(ValueType::Datetime, text, &clock);
    assert_eq!(read("this time tomorrow"), ["2026-03-29T12:00:00+02:00"]);
    assert_eq!(read("in 24 hours"), ["2026-03-29T13:00:00+02:00"]);
    // That hour is skipped.
    assert_eq!(read("tomorrow at 2:30 am"), ["2026-03-29T03:30:00+02:00"]);
}

#[test]
fn tonight_is_never_in_the_past() {
    let read = |now: &str, text: &str| values(ValueType::Datetime, text, &clock(now, "en"));
    assert_eq!(read("2026-03-10T22:00:00Z", "tonight at 8"), [""; 0]);
    assert_eq!(read("2026-03-10T00:30:00Z", "tonight at 2"), ["2026-03-10T02:00:00+00:00"]);
    assert_eq!(read("2026-03-10T00:30:00Z", "tonight at 9"), ["2026-03-10T21:00:00+00:00"]);
}

#[test]
fn est_in_summer_is_the_local_time_of_a_project_in_new_york() {
    let clock = clock("2026-07-01T09:00:00-04:00[America/New_York]", "en");
    assert_eq!(values(ValueType::Time, "3pm EST", &clock), ["15:00"]);
}

#[test]
fn each_slot_takes_its_own_words_of_an_expression() {
    let clock = clock(NOW, "en");
    let words = |kind: ValueType, text: &'static str| {
        let wanted = Wanted { takes_both_ends: true, ..kind.into() };
        Vec::from_iter(Reading::new(text, clock.locale).find(wanted, &clock).into_iter().map(|it| &text[it.span]))
    };
    assert_eq!(words(ValueType::Date, "on Friday at 3 please"), ["Friday"]);
    assert_eq!(words(ValueType::Time, "on Friday at 3 please"), ["3"]);
    assert_eq!(words(ValueType::Datetime, "on Friday at 3 please"), ["Friday at 3"]);
    assert_eq!(words(ValueType::Datetime, "Thursday from 2pm to 3pm"), ["2pm", "3pm"]);
    assert_eq!(words(ValueType::Number, "für 4 nights"), ["4"]);
}

#[test]
fn expressions_are_found_whatever_the_slots() {
    use ValueType::*;
    let text = "at 6pm or so lock room 12 every day, pay $5 in ten minutes, then in a few days, right now";
    let found = Reading::new(text, Locale::default()).expressions();
    let found = Vec::from_iter(found.into_iter().map(|it| (&text[it.span], it.kind, it.is_understood)));
    let expected = [
        ("6pm", Time, true),
        ("every day", Recurrence, true),
        ("$5", Money, true),
        ("in ten minutes", Datetime, true),
        ("in a few days", Date, false),
    ];
    assert_eq!(found, expected);
}

#[test]
fn other_languages_need_only_data() {
    let german = "numerals: de
month: märz => month(3)
value:
  <spelt> | <figure>
  halb <spelt> => minutes_past(clock(spelt), -30)
  <day_digits> ~ . <month>
  <figure> <currency_sign> => money(figure, currency_sign)";
    let french = "numerals: fr\nvalue: <spelt>";
    let spanish = "numerals: es\nvalue: <spelt>";
    let clock = clock(NOW, "de-DE");
    let read = |grammar: &str, kind: ValueType, text: &str| {
        let grammar = Grammar::parse(grammar).unwrap();
        let found = Reading::with_grammar(text, &grammar, clock.locale).find(kind.into(), &clock);
        Vec::from_iter(found.into_iter().map(|it| it.value))
    };
    assert_eq!(read(german, ValueType::Time, "um halb fünf"), ["16:30"]);
    assert_eq!(read(german, ValueType::Date, "am 21. Marz"), ["2026-03-21"]);
    assert_eq!(read(german, ValueType::Number, "zweihunderteinunddreißig"), [231]);
    assert_eq!(read(german, ValueType::Money, "1.250,50 €")[0]["amount"], 1250.5);
    assert_eq!(read(french, ValueType::Number, "quatre-vingt-dix-sept ou vingt et un"), [97, 21]);
    assert_eq!(read(spanish, ValueType::Number, "veintiuno o treinta y dos"), [21, 32]);
}

#[test]
fn a_mistake_in_a_grammar_names_its_line() {
    let cases = [
        ("value:\n  (a | b", "line 2: `)` is missing"),
        ("value: a\n\n  <dya> b", "line 3: no category is called <dya>"),
        ("value: <digits> => dya(digits)", "line 1: there is no constructor `dya`"),
        ("value: <digits> => day(digits, 2)", "line 1: `day` cannot take 2 arguments"),
        ("value: <digits> => day(digits.2)", "line 1: the pattern has no `digits.2`"),
        ("value: <digits 1-3>", "line 1: `1-3` is no range such as 1..12"),
        ("value: [a]", "line 1: the pattern could match no words at all"),
        ("  a", "line 1: a pattern needs a `category:` above it"),
        ("numerals: xx", "line 1: numbers in words cannot be read in `xx`"),
    ];
    for (grammar, error) in cases {
        assert_eq!(Grammar::parse(grammar).err().as_deref(), Some(error));
    }
}

#[test]
fn the_manual_names_every_constructor() {
    let manual = include_str!("../../../docs/value-grammar.md");
    let missing =
        constructors::ALL.iter().map(|(name, ..)| *name).filter(|name| !manual.contains(&format!("`{name}(")));
    assert_eq!(Vec::from_iter(missing), [""; 0]);
}
