//! Numbers with a unit: money and temperatures.

use super::locale::Locale;
use super::number::{number, unsigned};
use super::tokens::{Read, Tokens};

/// Longer names stand before those that they end in or start with.
const CURRENCIES: [(&str, &[&str]); 22] = [
    ("CAD", &["cad", "c $", "canadian dollars", "canadian dollar"]),
    ("AUD", &["aud", "australian dollars", "australian dollar"]),
    ("NZD", &["nzd", "nz $"]),
    ("HKD", &["hkd", "hk $"]),
    ("SGD", &["sgd"]),
    ("BRL", &["brl", "r $", "reais"]),
    ("USD", &["usd", "us $", "us dollars", "us dollar", "american dollars"]),
    (DOLLAR, &["$", "dollars", "dollar", "bucks", "buck"]),
    ("EUR", &["€", "eur", "euros", "euro"]),
    ("GBP", &["£", "gbp", "pounds sterling", "british pounds", "pounds", "pound", "quid"]),
    ("JPY", &["¥", "jpy", "yen"]),
    ("CNY", &["cny", "rmb", "yuan"]),
    ("INR", &["₹", "inr", "rs .", "rs", "rupees", "rupee"]),
    ("CHF", &["chf", "swiss francs", "francs"]),
    ("PLN", &["pln", "zł", "zl", "zloty", "zlotys", "złoty"]),
    ("SEK", &["sek"]),
    ("NOK", &["nok"]),
    ("DKK", &["dkk"]),
    ("CZK", &["czk"]),
    ("MXN", &["mxn", "mexican pesos"]),
    ("KRW", &["₩", "krw"]),
    ("ZAR", &["zar", "rand"]),
];
/// Whichever dollar is the locale's.
const DOLLAR: &str = "$";
const HUNDREDTHS: [(&str, &[&str]); 2] = [(DOLLAR, &["cents", "cent"]), ("GBP", &["pence", "p"])];
const SCALES: [(&str, &[&str]); 2] = [("C", &["c", "celsius", "centigrade"]), ("F", &["f", "fahrenheit"])];

/// An amount, with its currency's ISO code if it names one.
pub fn money(tokens: &Tokens, at: usize, locale: Locale) -> Read<(f64, Option<&'static str>)> {
    let code =
        |currency: &'static str| Some(if currency == DOLLAR { locale.dollar.unwrap_or("USD") } else { currency });
    // A name stands after its amount. Before one, "dollars 5" is the end of something else.
    let leads = |&(_, end): &(&str, usize)| tokens.text(end - 1).chars().count() <= 3;
    if let Some((currency, next)) = tokens.look_up(at, &CURRENCIES).filter(leads) {
        let (amount, end) = number(tokens, next, locale)?;
        let named_again = tokens
            .look_up(end, &CURRENCIES)
            .filter(|(again, _)| currency == DOLLAR && *again != DOLLAR && again.ends_with('D'));
        return Some(
            named_again.map_or(((amount, code(currency)), end), |(currency, end)| ((amount, code(currency)), end)),
        );
    }
    let one = || (tokens.is(at, &["a"]) && tokens.look_up(at + 1, &CURRENCIES).is_some()).then_some((1.0, at + 1));
    let (amount, end) = number(tokens, at, locale).or_else(one)?;
    if let Some((currency, end)) = tokens.look_up(end, &HUNDREDTHS) {
        return Some(((amount / 100.0, code(currency)), end));
    }
    let Some((currency, end)) = tokens.look_up(tokens.after_tie(end, &["-"]).unwrap_or(end), &CURRENCIES) else {
        return Some(((amount, None), end));
    };
    let cents = unsigned(tokens, tokens.skip(end, &["and"]), locale).filter(|(cents, _)| *cents < 100.0);
    // "Ten dollars fifty" names no unit, so it must end there.
    let cents = cents.and_then(|(cents, next)| match tokens.look_up(next, &HUNDREDTHS) {
        Some((_, next)) => Some((cents, next)),
        None => (!tokens.is(end, &["and"]) && cents >= 10.0 && tokens.is(next, &["", ".", ",", "to", "please"]))
            .then_some((cents, next)),
    });
    let (amount, end) = cents.map_or((amount, end), |(cents, end)| ((amount * 100.0 + cents).round() / 100.0, end));
    Some(((amount, code(currency)), end))
}

/// Degrees, with `C` or `F` if it names one, and whether anything says that it is a temperature.
pub fn temperature(tokens: &Tokens, at: usize, locale: Locale) -> Read<(f64, Option<&'static str>, bool)> {
    let (degrees, after_number) = number(tokens, at, locale)?;
    let end = tokens.skip(after_number, &["°", "º", "degrees", "degree", "deg"]);
    let (unit, end) = tokens.look_up(end, &SCALES).map_or((None, end), |(unit, end)| (Some(unit), end));
    let (degrees, end) = tokens.after(end, &["below zero"]).map_or((degrees, end), |end| (-degrees, end));
    Some(((degrees, unit, end > after_number), end))
}
