//! Amazon's own intents and slot types.

use crate::config::Preset;

pub(super) const FALLBACK: &str = "AMAZON.FallbackIntent";

pub(super) fn preset(intent: &str) -> Option<Preset> {
    Some(match intent.strip_prefix("AMAZON.")? {
        "YesIntent" => Preset::Yes,
        "NoIntent" => Preset::No,
        "CancelIntent" | "StopIntent" => Preset::Cancel,
        "HelpIntent" => Preset::Help,
        "RepeatIntent" => Preset::Repeat,
        _ => return None,
    })
}

/// Some values of a type, by its name after `AMAZON.`, to fill samples with.
pub(super) fn values(name: &str) -> &'static [&'static str] {
    match name.to_lowercase().as_str() {
        "date" => &["tomorrow", "next Friday", "June 3rd"],
        "time" => &["7 am", "noon", "6:30 pm"],
        "duration" => &["ten minutes", "two hours", "3 days"],
        "number" => &["two", "15", "four"],
        "four_digit_number" => &["4821", "1990"],
        "ordinal" => &["second", "fifth"],
        "currency" => &["$20", "fifty euros"],
        "percentage" => &["10 percent", "25%"],
        "phonenumber" => &["202 555 0143"],
        "emailaddress" => &["kim@example.com", "info@example.org"],
        "alphanumeric" => &["AB1234", "7X42K"],
        "dayofweek" => &["Monday", "Thursday", "Saturday"],
        "month" => &["March", "August", "November"],
        "color" => &["red", "dark blue", "green"],
        "room" => &["kitchen", "living room", "bedroom"],
        "food" => &["pasta", "chicken soup", "apples"],
        "animal" => &["dog", "polar bear", "rabbit"],
        "language" => &["Spanish", "German", "Japanese"],
        "country" => &["Canada", "New Zealand", "Kenya"],
        "state" | "us_state" => &["Texas", "New Jersey", "Oregon"],
        "streetname" => &["Mill Lane", "Harbor Street"],
        "lastname" => &["Garcia", "Novak", "Chen"],
        "searchquery" => &["good places to eat", "the history of jazz", "batteries"],
        name if name == "city" || name.ends_with("_city") => &["Chicago", "San Diego", "London", "Madrid"],
        name if name == "firstname" || name == "person" || name.ends_with("_first_name") => &["Anna", "David", "Priya"],
        _ => &[],
    }
}
