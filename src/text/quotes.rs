//! Quotation marks.

use super::Span;

/// Each opening mark with its closing one.
pub const QUOTES: [(char, char); 7] =
    [('"', '"'), ('“', '”'), ('„', '“'), ('«', '»'), ('`', '`'), ('\'', '\''), ('‘', '’')];

pub fn ends_in_opening_quote(text: &str) -> bool {
    QUOTES.iter().any(|&(open, _)| text.ends_with(open))
}

/// From each double quotation mark to the next. Single marks are left out, since most are apostrophes.
pub fn quotations(text: &str) -> Vec<Span> {
    let marks = Vec::from_iter(text.match_indices(['"', '“', '”', '„', '«', '»']).map(|(at, _)| at));
    marks.chunks_exact(2).map(|pair| pair[0]..pair[1]).collect()
}
