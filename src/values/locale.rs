//! How a place writes dates and numbers.

use super::Languages;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Locale {
    /// Those whose words are read. A tag does not set them.
    pub languages: Languages,
    pub is_day_first: bool,
    pub has_decimal_comma: bool,
    /// The currency that `$` and "dollars" stand for, if not the US dollar.
    pub dollar: Option<&'static str>,
    /// The country's two letters in capitals, if it is not the United States.
    region: Option<[u8; 2]>,
}

impl Locale {
    /// From a tag such as `en-GB`. None if it is not one.
    pub fn parse(tag: &str) -> Option<Self> {
        let tag = tag.to_ascii_lowercase();
        let (language, region) = tag.split_once(['-', '_']).unwrap_or((&tag, ""));
        let is_code = |code: &str| (2..=3).contains(&code.len()) && code.chars().all(|it| it.is_ascii_alphanumeric());
        let dollars = [("ca", "CAD"), ("au", "AUD"), ("nz", "NZD"), ("sg", "SGD"), ("hk", "HKD"), ("mx", "MXN")];
        let has_point =
            ["en", "ja", "zh", "ko", "hi", "he", "th"].contains(&language) || ["ch", "mx", "us"].contains(&region);
        let is_month_first = ["us", "ph"].contains(&region) || tag == "en" || ["ja", "zh", "ko"].contains(&language);
        (is_code(language) && (region.is_empty() || is_code(region))).then(|| Self {
            languages: Languages::default(),
            is_day_first: !is_month_first,
            has_decimal_comma: !has_point,
            dollar: dollars.iter().find(|(known, _)| *known == region).map(|&(_, code)| code),
            region: (tag != "en" && region != "us")
                .then(|| region.to_ascii_uppercase().as_bytes().try_into().unwrap_or_default()),
        })
    }

    /// `region` is a country's code, such as `GB`.
    pub fn is_in(self, region: &str) -> bool {
        self.region.unwrap_or(*b"US") == region.as_bytes()
    }
}
