//! How an example is written in the file, where brackets have a meaning.

use unicode_normalization::UnicodeNormalization;

use crate::text::Span;

/// The text that an example stands for, and the values that it marks with `[text](slot)`.
#[derive(Clone, Debug, Default, PartialEq, Hash)]
pub struct Example {
    pub text: String,
    /// Each value's slot and its place in `text`.
    pub marks: Vec<(String, Span)>,
}

impl Example {
    pub fn parse(written: &str) -> Self {
        let mut example = Self::default();
        let mut rest = written;
        while let Some(at) = rest.find('[') {
            let before = &rest[..at];
            let after = &rest[at + 1..];
            let escaped = before.strip_suffix('\\');
            example.text.push_str(escaped.unwrap_or(before));
            rest = match mark(after).filter(|_| escaped.is_none()) {
                Some((value, slot, rest)) => {
                    let start = example.text.len();
                    example.text.push_str(value);
                    example.marks.push((slot.to_owned(), start..example.text.len()));
                    rest
                }
                None => {
                    example.text.push('[');
                    after
                }
            };
        }
        example.text.push_str(rest);
        example
    }
}

impl Example {
    /// How a file is to have it. A mark that cannot be written, as one with a bracket in it, is left out.
    pub fn written(&self) -> String {
        let mut written = String::new();
        let mut done = 0;
        for (slot, span) in &self.marks {
            let Some((before, value)) = self.text.get(done..span.start).zip(self.text.get(span.clone())) else {
                continue;
            };
            if !before.ends_with('\\') && !value.contains(['[', ']']) && !value.trim().is_empty() {
                written += &format!("{}[{value}]({slot})", before.replace('[', "\\["));
                done = span.end;
            }
        }
        written + &escape(&self.text[done..])
    }
}

/// The nearest name that a mark can hold.
pub fn slot_name(name: &str) -> String {
    // An accent that is written as a character of its own is no letter, and would cut the name.
    let name: String = name.nfc().collect();
    let words: Vec<&str> = name.split(|letter| !is_in_slot_name(letter)).filter(|word| !word.is_empty()).collect();
    if words.is_empty() { "value".to_owned() } else { words.join("_") }
}

/// The value, the slot and the rest, if a mark starts just before `text`.
fn mark(text: &str) -> Option<(&str, &str, &str)> {
    let (value, rest) = text.split_at(text.find(['[', ']'])?);
    let rest = rest.strip_prefix("](")?;
    let (slot, rest) = rest.split_at(rest.find(|letter| !is_in_slot_name(letter))?);
    (!value.trim().is_empty() && !slot.is_empty()).then_some((value, slot, rest.strip_prefix(')')?))
}

pub fn is_in_slot_name(letter: char) -> bool {
    letter.is_alphanumeric() || "_-.".contains(letter)
}

pub fn plain(example: &str) -> String {
    Example::parse(example).text
}

/// How to write a text so that it stands for itself. Brackets that cannot be misread stay as they are.
pub fn escape(text: &str) -> String {
    if text.contains("](") || text.contains("\\[") { text.replace('[', "\\[") } else { text.to_owned() }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn only_brackets_with_a_slot_straight_after_them_are_marks() {
        let example = Example::parse(r"pay [Zoë](to) [$5](amount) for a[0] [x] (y) \[z](w) [open](end");
        assert_eq!(example.text, "pay Zoë $5 for a[0] [x] (y) [z](w) [open](end");
        assert_eq!(example.marks, [("to".to_owned(), 4..8), ("amount".to_owned(), 9..11)]);
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(500))]

        #[test]
        fn an_escaped_text_stands_for_itself(text in r"[a \[\]()\\]{0,10}") {
            prop_assert_eq!(plain(&escape(&text)), text); }

        #[test]
        fn a_marked_text_stands_for_itself(text in r"[a \[\]()\\]{0,10}", start in 0..10usize, length in 0..4usize) {
            let example = Example { text, marks: vec![("s".to_owned(), start..start + length)] };
            prop_assert_eq!(plain(&example.written()), example.text);
        }
    }
}
