//! Paths, branch names and their like, which are values only with every one of their symbols.

use super::filler::Filler;
use crate::config::Class;
use crate::language::Address;
use crate::rules::SlotValue;
use crate::text::{QUOTES, Span, overlaps};

/// Multiplies the odds of a URL, an email address or a path for a slot that is named for one.
const ADDRESS_ODDS: f32 = 10.0;
/// Bounds the search for addresses in a long phrase.
const MAX_WORDS: usize = 400;

impl Filler<'_> {
    /// The whole reply, if that is one identifier or a piece of JSON. Its words are then no "no" and no frame.
    pub(super) fn literal_reply(&self) -> Option<Span> {
        let typed = &self.evidence.phrase.typed;
        let text = typed.trim();
        let start = typed.len() - typed.trim_start().len();
        if text.starts_with(['{', '[']) && serde_json::from_str::<serde_json::Value>(text).is_ok() {
            return Some(start..start + text.len());
        }
        identifier_at(typed, start).filter(|_| !text.contains(char::is_whitespace))
    }

    /// "etc/hosts" of "/etc/hosts", and "world" of "hello-world".
    pub(super) fn with_whole_identifiers(&self, value: SlotValue) -> SlotValue {
        let typed = &self.evidence.phrase.typed;
        let last = typed[..value.span.end].char_indices().next_back().map_or(0, |(at, _)| at);
        let start =
            identifier_at(typed, value.span.start).map_or(value.span.start, |it| it.start.min(value.span.start));
        let end = identifier_at(typed, last).map_or(value.span.end, |it| it.end.max(value.span.end));
        SlotValue { is_guess: value.is_guess, ..self.as_text(value.slot, start..end) }
    }

    /// A path belongs in a slot that is named for paths, if the intent has one.
    pub(super) fn address_odds(&self, value: &SlotValue) -> f32 {
        let text = &self.evidence.phrase.typed[value.span.clone()];
        match Address::of(text).filter(|_| !text.contains([' ', '*'])) {
            Some(address) if self.slots()[value.slot].is_for(address) => ADDRESS_ODDS,
            Some(address) if self.slots().iter().any(|slot| slot.is_for(address)) => ADDRESS_ODDS.recip(),
            _ => 1.0,
        }
    }

    /// The one address that no slot has `chosen`, for the one described slot that is named for it and is still empty.
    pub(super) fn lone_address(&self, scope: &Span, chosen: &[SlotValue]) -> Option<SlotValue> {
        let sentence = &self.evidence.phrase.sentence;
        let words = sentence.words_in(scope).take(MAX_WORDS).filter(|&word| sentence.is_in_name(word));
        let mut spans =
            Vec::from_iter(words.filter_map(|word| identifier_at(&sentence.typed, sentence.words[word].span.start)));
        spans.dedup();
        let is_free = |span: &Span| {
            !sentence.typed[span.clone()].contains('*') && !chosen.iter().any(|it| overlaps(&it.span, span))
        };
        let addresses = spans
            .into_iter()
            .filter(is_free)
            .filter_map(|span| Some((Address::of(&sentence.typed[span.clone()])?, span)));
        let [(address, span)] = Vec::from_iter(addresses).try_into().ok()?;
        let slots = Vec::from_iter((0..self.slots().len()).filter(|&slot| self.slots()[slot].is_for(address)));
        let [slot] = slots[..] else { return None };
        let own = &self.slots()[slot];
        let is_open = own.is_learned && own.description.is_some() && chosen.iter().all(|it| it.slot != slot);
        (is_open && !self.is_in_forbidden_clause(&span)).then(|| self.as_text(slot, span))
    }

    /// Adds to a slot of many values the identifiers that stand in a list with one of its own: "a.py, b.py and c.py".
    pub(super) fn complete_lists(&self, values: &mut Vec<SlotValue>) {
        let sentence = &self.evidence.phrase.sentence;
        let is_joined = |left: &Span, right: &Span| {
            let between = sentence.words_in(&(left.end..right.start));
            let has_comma = sentence.typed[left.end..right.start].trim() == ",";
            has_comma || (between.len() == 1 && sentence.is(between.start, &[Class::Conjunction]))
        };
        let mut done = 0;
        while let Some(value) = values.get(done).cloned() {
            done += 1;
            let slot = &self.slots()[value.slot];
            if !(slot.is_many && slot.is_learned) || identifier_at(&sentence.typed, value.span.start).is_none() {
                continue;
            }
            let words = sentence.words_in(&value.span);
            let near = [words.start.wrapping_sub(2), words.start.wrapping_sub(1), words.end, words.end + 1];
            for word in near.into_iter().filter_map(|word| sentence.words.get(word)) {
                let Some(other) = identifier_at(&sentence.typed, word.span.start) else { continue };
                if values.iter().any(|it| overlaps(&it.span, &other)) {
                    continue;
                }
                let (left, right) =
                    if other.start < value.span.start { (&other, &value.span) } else { (&value.span, &other) };
                if is_joined(left, right) {
                    values.push(self.as_text(value.slot, other));
                }
            }
        }
    }
}

/// The run between spaces that holds this byte, without the punctuation of its sentence, if a symbol is a part of it.
fn identifier_at(typed: &str, byte: usize) -> Option<Span> {
    /// Bounds the work on a phrase with no spaces.
    const MAX_BYTES: usize = 500;
    let before = typed[..byte].chars().rev().take(MAX_BYTES).take_while(|it| !it.is_whitespace());
    let after = typed[byte..].chars().take(MAX_BYTES).take_while(|it| !it.is_whitespace());
    let run = byte - before.map(char::len_utf8).sum::<usize>()..byte + after.map(char::len_utf8).sum::<usize>();
    let is_quote = |mark: char| QUOTES.iter().any(|&(open, close)| mark == open || mark == close);
    let opened = typed[run.clone()].trim_start_matches(|mark| is_quote(mark) || "(¿¡".contains(mark));
    let text = opened.trim_end_matches(|mark| is_quote(mark) || ".,;:!?)".contains(mark));
    let start = run.end - opened.len();
    let is_identifier = text.contains(['/', '\\', '_', '.', '-', '@', '~'])
        && text.contains(char::is_alphanumeric)
        && !text.contains("...");
    is_identifier.then(|| start..start + text.len())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_identifier_keeps_its_symbols_and_loses_those_of_the_sentence() {
        let cases = [
            ("see ../x.txt, then", Some("../x.txt")),
            ("(\"~/x\").", Some("~/x")),
            ("a .xrc file", Some(".xrc")),
            ("no-x?", Some("no-x")),
            ("just x.", None),
            ("well...x", None),
        ];
        for (text, expected) in cases {
            assert_eq!(identifier_at(text, text.find('x').unwrap()).map(|span| &text[span]), expected);
        }
    }
}
