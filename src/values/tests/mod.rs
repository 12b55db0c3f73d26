mod corpus;
mod properties;

use serde_json::Value;

use super::*;
use crate::files::TextFile;
use crate::packs::Pack;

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
fn a_value_in_a_language_that_is_not_on_is_absent() {
    use ValueType::*;
    let clock = clock(NOW, "en");
    let cases = [
        (Money, "envía 2 mil euros"),
        (Number, "2 mil"),
        (Money, "3 Tausend Euro"),
        (Money, "1.500 €"),
        (Money, "12 euros 50 centimes"),
        (Money, "12 euros con 50"),
        (Number, "5 tysięcy"),
        (Number, "el 3 de mayo"),
        (Datetime, "morgen um 15:00"),
        (Datetime, "demain à 15:30"),
        (Time, "a las 8:30 de la noche"),
        (Date, "3 juin 2027"),
    ];
    for (kind, text) in cases {
        assert_eq!(values(kind, text, &clock), [""; 0], "{text}");
    }
}

#[test]
fn a_mistake_in_a_pack_names_its_line() {
    let cases = [
        ("value:\n  (a | b", 4, "`)` is missing"),
        ("value: a\n\n  <dya> b", 5, "no category is called <dya>"),
        ("value: a\nvalu: b", 4, "no pattern uses the category `valu`"),
        ("\nvalue: <digits> => dya(digits)", 4, "there is no constructor `dya`"),
        ("value: <digits> => day(digits, 2)", 3, "`day` cannot take 2 arguments"),
        ("value: <digits> => day(digits.2)", 3, "the pattern has no `digits.2`"),
        ("value: <digits 1-3>", 3, "`1-3` is no range such as 1..12"),
        ("value: [a]", 3, "the pattern could match no words at all"),
        ("# Days\n  a", 4, "a pattern needs a `category:` above it"),
    ];
    let first_problem = |text: &str| {
        let pack = Pack::own(TextFile::new("it.yaml", text), &mut Vec::new()).unwrap();
        let problem = Languages::new(&[pack]).unwrap_err().remove(0);
        (problem.line.unwrap(), problem.message)
    };
    for (patterns, line, message) in cases {
        let text = format!("values:\n  patterns: |\n    {}\n", patterns.replace('\n', "\n    "));
        assert_eq!(first_problem(&text), (line, message.to_owned()));
    }
    assert_eq!(first_problem("values:\n  numerals: xx"), (2, "numbers in words cannot be read in `xx`".to_owned()));
    assert_eq!(first_problem("values:\n  base: asian"), (2, "there is no base `asian`".to_owned()));
    assert_eq!(
        first_problem("values:\n  patterns: >\n    a: b"),
        (2, "`patterns` must be a block of lines".to_owned())
    );
}

#[test]
fn the_manual_names_every_word_that_a_pack_gives_the_european_base() {
    let manual = include_str!("../../../docs/value-grammar.md");
    let shared = [include_str!("../../packs/european.yaml"), include_str!("../../packs/common.yaml")].concat();
    let used = shared.split('<').skip(1).filter_map(|rest| rest.split([' ', '>']).next());
    let is_missing = |name: &&str| !shared.contains(&format!("\n  {name}:")) && !manual.contains(&format!("`{name}`"));
    assert_eq!(Vec::from_iter(used.filter(is_missing)), [""; 0]);
}

#[test]
fn the_manual_names_every_constructor() {
    let manual = include_str!("../../../docs/value-grammar.md");
    let missing =
        constructors::ALL.iter().map(|(name, ..)| *name).filter(|name| !manual.contains(&format!("`{name}(")));
    assert_eq!(Vec::from_iter(missing), [""; 0]);
}
