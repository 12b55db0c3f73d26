//! Examples whose values are labelled by their offsets.

use serde_json::Value;

use super::draft::Import;
use super::tree::Lenient;
use crate::text::Span;

/// Where a label starts, and the place after its end.
pub(super) type Offsets = [Option<i64>; 2];
/// How many units a tool counts for a character.
pub(super) type Width = fn(char) -> usize;

pub(super) const UTF_8: Width = char::len_utf8;
pub(super) const UTF_16: Width = char::len_utf16;
pub(super) const CODE_POINTS: Width = |_| 1;

/// Whether a document is a bare list of examples, whose labels have this key.
pub(super) fn is_list_labelled_by(tree: &Value, key: &str) -> bool {
    tree.items().iter().flat_map(|example| example["entities"].items()).any(|label| label.get(key).is_some())
}

impl Import {
    /// The bytes of `text` that a label covers. One that does not fit, or lacks an offset, is noted.
    pub(super) fn span(&mut self, text: &str, [start, end]: Offsets, width: Width) -> Option<Span> {
        let byte = |unit: Option<i64>| {
            let unit = usize::try_from(unit?).ok()?;
            let mut counted = 0;
            text.char_indices().chain([(text.len(), ' ')]).find_map(|(at, letter)| {
                counted += width(letter);
                (counted > unit).then_some(at)
            })
        };
        let span = byte(start).zip(byte(end)).map(|(start, end)| start..end).filter(|it| !it.is_empty());
        if span.is_none() {
            self.leave_out("labels that do not fit their text", text);
        }
        span
    }
}
