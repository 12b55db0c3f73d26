//! A value that is written out in any way that we read comes back as itself, or not at all.

use jiff::civil::date;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::{Value, json};

use super::corpus::corpus;
use super::{NOW, clock, values};
use crate::packs::Pack;
use crate::values::resolve::exact;
use crate::values::{Languages, Reading, ValueType, Wanted};

const UNITS: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
    sixteen seventeen eighteen nineteen";
const TENS: &str = "- - twenty thirty forty fifty sixty seventy eighty ninety";
/// What may stand around a value, with `N` for another number. None of it changes the value.
const BEFORE: [&str; 9] =
    ["", "make it", "for room N", "order #N:", "we are N people so", "N of us said", "about", "a", "on flight N,"];
const AFTER: [&str; 8] =
    ["", "please", "for N people", ", seat N", "and N towels", "to N Mill Road", ". N more things", "(ticket N)"];

fn in_words(number: u64) -> String {
    let word = |list: &str, place: u64| list.split(' ').nth(place as usize).unwrap().to_owned();
    let (head, joiner, rest) = match number {
        0..20 => return word(UNITS, number),
        20..100 => (word(TENS, number / 10), "-", number % 10),
        100..1000 => (in_words(number / 100) + " hundred", " and ", number % 100),
        1000..1_000_000 => (in_words(number / 1000) + " thousand", " ", number % 1000),
        _ => (in_words(number / 1_000_000) + " million", " ", number % 1_000_000),
    };
    if rest == 0 { head } else { format!("{head}{joiner}{}", in_words(rest)) }
}

fn grouped(number: u64, mark: &str) -> String {
    if number < 1000 {
        number.to_string()
    } else {
        format!("{}{mark}{:03}", grouped(number / 1000, mark), number % 1000)
    }
}

fn with_suffix(day: i8) -> String {
    let suffix = match day {
        1 | 21 | 31 => "st",
        2 | 22 => "nd",
        3 | 23 => "rd",
        _ => "th",
    };
    format!("{day}{suffix}")
}

fn surroundings() -> impl Strategy<Value = (String, String)> {
    let filled = |texts: &'static [&'static str]| {
        (select(texts), prop_oneof![1..32u32, 1..5000u32]).prop_map(|(text, it)| text.replace('N', &it.to_string()))
    };
    (filled(&BEFORE), filled(&AFTER))
}

/// Alone it must be read. Among other words and numbers it may be absent, but nothing else may be read for sure.
fn check(kind: ValueType, forms: &[String], expected: Value, around: &(String, String)) -> Result<(), TestCaseError> {
    let clock = clock(NOW, "en-US");
    for form in forms {
        prop_assert_eq!(values(kind, form, &clock), [expected.clone()], "{}", form);
        let text = format!("{} {form} {}", around.0, around.1);
        for found in Reading::new(&text, clock.locale).find(kind.into(), &clock) {
            prop_assert!(found.is_guess || found.value == expected, "{text} gave {}", found.value);
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn amounts(whole in prop_oneof![1..100u64, 100..100_000u64, 1..999_999_999u64], cents in 1..100u64, around in surroundings()) {
        let (commas, words) = (grouped(whole, ","), in_words(whole));
        let round = [
            format!("${whole}"),
            format!("$ {commas}"),
            format!("USD {commas}"),
            format!("{commas}$"),
            format!("{} dollars", grouped(whole, " ")),
            format!("{words} bucks"),
            format!("{} US dollars", words.replace('-', " ").replace(" and", "")),
        ];
        check(ValueType::Money, &round, json!({"amount": whole, "currency": "USD"}), &around)?;
        let broken = [
            format!("€{commas}.{cents:02}"),
            format!("{},{cents:02} EUR", grouped(whole, ".")),
            format!("{words} euros and {} cents", in_words(cents)),
        ];
        let amount = exact((whole * 100 + cents) as f64 / 100.0);
        check(ValueType::Money, &broken, json!({"amount": amount, "currency": "EUR"}), &around)?;
        let weights = [format!("{whole}kg"), format!("{commas} kilograms"), format!("{words} kilos")];
        check(ValueType::Quantity, &weights, json!({"amount": whole, "unit": "kg"}), &around)?;
        let clock = clock(NOW, "en-US");
        for form in [commas, words] {
            prop_assert_eq!(values(ValueType::Number, &form, &clock), [whole], "{}", form);
        }
    }

    #[test]
    fn dates(days in 0..40_000i64, around in surroundings()) {
        let day = date(1950, 1, 1).checked_add(jiff::Span::new().days(days)).unwrap();
        let nth = with_suffix(day.day());
        let formats = ["%F", "%m/%d/%Y", "%-d %B %Y", "%b %-d, %Y", "%A, %B # %Y", "the # of %B %Y", "%a %d-%b-%Y"];
        let forms = formats.map(|format| day.strftime(format).to_string().replace('#', &nth));
        check(ValueType::Date, &forms, day.to_string().into(), &around)?;
    }

    #[test]
    fn days_from_today(days in 2..365u64, around in surroundings()) {
        let day = date(2026, 3, 10).checked_add(jiff::Span::new().days(days as i64)).unwrap();
        let forms = [
            format!("in {days} days"),
            format!("{} days from today", in_words(days)),
            day.strftime("%B %-d").to_string(),
            day.strftime(&format!("%A the {} of %B", with_suffix(day.day()))).to_string(),
        ];
        check(ValueType::Date, &forms, day.to_string().into(), &around)?;
    }

    #[test]
    fn times(hour in 0..24u64, minute in 1..60u64, around in surroundings()) {
        let (on_the_face, half) = ((hour + 11) % 12 + 1, if hour < 12 { "am" } else { "pm" });
        let spoken_minute = format!("{}{}", if minute < 10 { "oh " } else { "" }, in_words(minute));
        let forms = [
            format!("{hour:02}:{minute:02}"),
            format!("{on_the_face}:{minute:02}{half}"),
            format!("{on_the_face}.{minute:02} {half}"),
            format!("{} {spoken_minute} {half}", in_words(on_the_face)),
            format!("{minute} minutes past {on_the_face} {half}"),
        ];
        check(ValueType::Time, &forms, format!("{hour:02}:{minute:02}").into(), &around)?;
        let moments = Vec::from_iter(forms.iter().flat_map(|it| [format!("tomorrow at {it}"), format!("{it} on 11 March")]));
        check(ValueType::Datetime, &moments, format!("2026-03-11T{hour:02}:{minute:02}:00+01:00").into(), &around)?;
    }

    #[test]
    fn durations(hours in 1..100u64, minutes in 1..60u64, around in surroundings()) {
        let forms = [
            format!("{hours}h{minutes:02}"),
            format!("{hours}h {minutes}m"),
            format!("{hours} hrs, {minutes} mins"),
            format!("{} hours and {} minutes", in_words(hours), in_words(minutes)),
            format!("{} minutes", hours * 60 + minutes),
        ];
        check(ValueType::Duration, &forms, (hours * 3600 + minutes * 60).into(), &around)?;
    }

    #[test]
    fn no_mix_of_the_grammars_words_panics_and_spans_cut_the_text(
        picks in prop::collection::vec((any::<Index>(), "( | | |[0-9]{1,4} |[0-9]{1,21}|[-.,:/$€+(]|İ|退|(?s:.))"), 0..10),
        year in select(vec!["0001", "2026", "9999"]),
    ) {
        let corpus: String = Pack::codes().map(corpus).collect();
        let words = Vec::from_iter(corpus.lines().flat_map(|it| it.split(" =>").next()?.split(' ').next_back()));
        let text: String = picks.iter().map(|(index, gap)| format!("{}{gap}", index.get(&words))).collect();
        let mut clock = clock(&format!("{year}-12-29T10:00:00Z"), "en");
        clock.locale.languages = Languages::new(&Vec::from_iter(Pack::codes().filter_map(Pack::built_in))).unwrap();
        let reading = Reading::new(&text, clock.locale);
        for kind in ValueType::ALL {
            let wanted = Wanted { prefers_past: year == "0001", takes_both_ends: picks.len() % 2 == 0, ..kind.into() };
            prop_assert!(reading.find(wanted, &clock).into_iter().all(|it| text.get(it.span).is_some_and(|it| !it.is_empty())));
        }
    }
}
