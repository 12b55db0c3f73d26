//! The regexes that users write.

use regex::{Regex, RegexBuilder};

use crate::text::fold_letters;

/// A regex that ignores case.
#[derive(Clone, Debug)]
pub struct Pattern(pub Regex);

impl Pattern {
    /// For text as it was typed. The error is the cause, on one line.
    pub fn for_typed(source: &str) -> Result<Self, String> {
        RegexBuilder::new(source).case_insensitive(true).build().map(Self).map_err(|error| {
            let text = error.to_string();
            text.lines().last().unwrap_or_default().trim_start_matches("error: ").to_owned()
        })
    }

    /// For folded text, which has no accents to match.
    pub fn for_folded(source: &str) -> Result<Self, String> {
        Self::for_typed(&fold_letters(source))
    }
}
