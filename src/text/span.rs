//! Places in a phrase.

/// A range of bytes in the text as it was typed.
pub type Span = std::ops::Range<usize>;

pub fn overlaps(a: &Span, b: &Span) -> bool {
    a.start < b.end && b.start < a.end
}

pub fn contains(outer: &Span, inner: &Span) -> bool {
    outer.start <= inner.start && inner.end <= outer.end
}

/// A span as the record gives it.
pub fn code_points(text: &str, span: &Span) -> [usize; 2] {
    let start = text[..span.start].chars().count();
    [start, start + text[span.clone()].chars().count()]
}
