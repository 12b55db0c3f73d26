//! The names in a phrase: what is quoted, has capitals, or was marked in an example.

use std::ops::Range;

use super::phrasing::Phrasing;
use super::replies::Wording;
use super::slots::Slot;
use crate::config::{Class, ReplyClass};
use crate::text::{QUOTES, Span, are_one_word, overlaps};

/// No name is read past this many words.
const LONGEST: usize = 12;
/// The small words in a row that a name may hold: "Lord of the Rings".
const SMALL_WORDS: usize = 2;

/// Finds the values of one intent's learned slots, where no sentence of its examples need stand around them.
#[derive(Clone, Copy)]
pub struct FreeText<'a> {
    pub wording: &'a Wording<'a>,
    pub phrasing: &'a Phrasing,
    pub slots: &'a [Slot],
    /// The values of its other slots.
    pub taken: &'a [Span],
    /// What the tagger takes for values.
    pub tagged: &'a [Span],
    /// The slot that a value is expected for, if any is.
    pub expected: Option<usize>,
}

pub struct Name {
    pub words: Range<usize>,
    /// False if its only capital is that of a sentence's first word.
    pub is_sure: bool,
    /// Whether quotes or an example show where it ends.
    pub is_whole: bool,
}

impl FreeText<'_> {
    /// In order.
    pub fn names(&self) -> Vec<Name> {
        let mut names = Vec::new();
        let mut word = 0;
        while word < self.wording.words().end {
            let name = self.quoted(word).or_else(|| self.name_at(word));
            word = name.as_ref().map_or(word + 1, |it| it.words.end);
            names.extend(name);
        }
        names
    }

    /// The whole name that these words are a part of: "San Francisco" for "San".
    pub fn whole(&self, part: Range<usize>, names: &[Name]) -> Range<usize> {
        let sentence = self.wording.sentence;
        let around = || names.iter().filter(|name| name.is_sure && overlaps(&name.words, &part));
        let start = around().map(|name| name.words.start).fold(part.start, usize::min);
        let end = around().map(|name| name.words.end).fold(part.end, usize::max);
        // "Bo and Al" may be two, and the "Call" of "Call Bo" has its capital from its place.
        let before = start.checked_sub(1).map_or("", |word| sentence.text(word));
        let is_led = self.expected.is_some_and(|slot| self.phrasing.share_after(before, slot) > 0.5);
        let is_outside = |word: usize| {
            // The "in" of "try Lotus in Oslo" leads the value, unless an earlier word does.
            let leads =
                !is_led && sentence.is(word, &[Class::Preposition]) && !self.wording.is(word, &[ReplyClass::Joiner]);
            sentence.is(word, &[Class::Conjunction])
                || (word < part.start && (leads || self.wording.starts_sentence(word)))
        };
        let start = (start..part.start).rfind(|&word| is_outside(word)).map_or(start, |word| word + 1);
        let start = (start..part.start).find(|&word| self.is_upper(word) || !self.is_frame(word)).unwrap_or(part.start);
        start..(part.end..end).find(|&word| is_outside(word)).unwrap_or(end)
    }

    /// Whether an example marks these very words as a value of the slot.
    pub fn is_known(&self, words: &Range<usize>, slot: usize) -> bool {
        let key = Vec::from_iter(words.clone().map(|word| self.wording.sentence.text(word))).join(" ");
        self.phrasing.slots[slot].values.contains(&key)
    }

    /// Whether the word could stand around a value of this intent.
    pub fn is_frame(&self, word: usize) -> bool {
        self.wording.is_frame(word) || self.is_own(word) || self.phrasing.is_carrier(self.wording.sentence.text(word))
    }

    /// Whether the word is in the name of the intent or of a slot.
    pub fn is_own(&self, word: usize) -> bool {
        let mut own = self.phrasing.name.iter().chain(self.slots.iter().flat_map(|slot| &slot.name_words));
        own.any(|own| are_one_word(own, self.wording.sentence.text(word)))
    }

    pub fn is_taken(&self, word: usize) -> bool {
        self.is_within(word, self.taken)
    }

    fn is_within(&self, word: usize, spans: &[Span]) -> bool {
        self.wording.sentence.words.get(word).is_some_and(|word| spans.iter().any(|span| overlaps(span, &word.span)))
    }

    pub(super) fn quoted(&self, first: usize) -> Option<Name> {
        let sentence = self.wording.sentence;
        let before = sentence.gap(first);
        let opens = |(open, _): &&(char, char)| {
            let rest = before.trim_end_matches(['\u{a0}', '\u{202f}']).strip_suffix(*open);
            let rest = rest.or_else(|| before.strip_suffix("« ").filter(|_| *open == '«'));
            rest.is_some_and(|rest| first == 0 || rest.ends_with(char::is_whitespace))
        };
        let (_, close) = QUOTES.iter().find(opens)?;
        let end = (first + 1..=sentence.words.len()).find(|&next| sentence.gap(next).contains(*close))?;
        Some(Name { words: first..end, is_sure: true, is_whole: true })
    }

    fn name_at(&self, first: usize) -> Option<Name> {
        let known = self.known_from(first);
        let leads = known.is_some() || self.has_capital(first) || self.leads_name(first);
        if !leads || self.is_taken(first) {
            return None;
        }
        let mut end = known.unwrap_or(first + 1);
        while let Some(next) = self.goes_on(first..end).filter(|&next| next - first <= LONGEST) {
            end = next;
        }
        let sentence = self.wording.sentence;
        let says_nothing = |word: usize| {
            self.wording.is(word, &[ReplyClass::Frame, ReplyClass::Padding, ReplyClass::Yes, ReplyClass::No])
                || self.phrasing.is_carrier(sentence.text(word))
                || self.is_own(word)
                || sentence.is(word, &[Class::Time, Class::Filler])
        };
        let is_whole = known == Some(end);
        let is_sure = is_whole || end > first + 1 || !self.wording.starts_sentence(first);
        (is_whole || !(first..end).all(says_nothing)).then_some(Name { words: first..end, is_sure, is_whole })
    }

    /// The end of the longest marked value that starts here, unless it is only a part of something longer.
    fn known_from(&self, first: usize) -> Option<usize> {
        let sentence = self.wording.sentence;
        let slots =
            || (0..self.slots.len()).filter(|&slot| self.phrasing.slots[slot].words.contains(sentence.text(first)));
        let is_known = |&end: &usize| slots().any(|slot| self.is_known(&(first..end), slot));
        slots().next()?;
        let end = (first + 1..=sentence.words.len().min(first + LONGEST)).rfind(is_known)?;
        let parts = |word: usize, beside: usize| {
            self.wording.is_set_off(word) || self.is_frame(beside) || self.is_taken(beside) || self.is_upper(beside)
        };
        let is_stock = (first..end).all(|word| self.wording.is_frame(word) && !self.is_upper(word));
        (!is_stock && parts(first, first.saturating_sub(1)) && parts(end, end)).then_some(end)
    }

    fn is_upper(&self, word: usize) -> bool {
        let sentence = self.wording.sentence;
        let is_shouted = sentence.words.len() > 2 && !sentence.typed.contains(char::is_lowercase);
        !is_shouted && self.wording.typed(word).contains(char::is_uppercase)
    }

    /// Whether the word has a capital that its place does not explain.
    fn has_capital(&self, word: usize) -> bool {
        let sentence = self.wording.sentence;
        if !self.is_upper(word) || self.is_taken(word) || sentence.is(word, &[Class::Subject]) {
            return false;
        }
        if !self.wording.starts_sentence(word) {
            // "I Want Thai House"
            return !(sentence.is(word - 1, &[Class::Subject]) && self.is_frame(word));
        }
        let is_usual_opening = self.is_frame(word) || sentence.is(word, &[Class::Verb]);
        let is_marked = self.phrasing.slots.iter().any(|marks| marks.words.contains(sentence.text(word)));
        !is_usual_opening || (is_marked && sentence.is_content(word) && self.is_followed_by_capital(word))
    }

    /// "71 Saint Peter", and the first word of "The Slanted Door" or "Good Luck Cafe" where that is the whole sentence.
    fn leads_name(&self, word: usize) -> bool {
        let sentence = self.wording.sentence;
        let is_number = |word: usize| sentence.text(word).starts_with(char::is_numeric);
        if is_number(word) {
            let has_second_number = is_number(word + 1) && !self.wording.is_set_off(word + 1);
            return self.is_followed_by_capital(word + usize::from(has_second_number));
        }
        if !self.is_followed_by_capital(word) {
            return false;
        }
        let mut rest = (word + 1..sentence.words.len()).take_while(|&at| !self.wording.starts_sentence(at));
        let is_title = rest.all(|at| self.is_upper(at) || !sentence.is_content(at) && self.is_followed_by_capital(at));
        let is_article = self.wording.is(word, &[ReplyClass::Joiner]) && sentence.is(word, &[Class::Determiner]);
        let is_ordinary = sentence.is_content(word)
            && !self.is_own(word)
            && !sentence.is(word, &[Class::Verb, Class::Preposition])
            && (!self.wording.is_frame(word) || self.wording.is(word, &[ReplyClass::Approval]));
        self.is_upper(word)
            && (self.wording.is(word, &[ReplyClass::NameOpener]) || (is_title && (is_article || is_ordinary)))
    }

    fn is_followed_by_capital(&self, word: usize) -> bool {
        !self.wording.is_set_off(word + 1) && self.has_capital(word + 1)
    }

    /// The name's new end, if the next words belong to it.
    fn goes_on(&self, name: Range<usize>) -> Option<usize> {
        let sentence = self.wording.sentence;
        let next = name.end;
        if self.wording.starts_sentence(next) || self.is_taken(next) {
            return None;
        }
        if self.wording.is_set_off(next) {
            // "Portland, OR", "Ann Lee, MD"
            let is_code = (2..=3).contains(&self.wording.typed(next).len())
                && self.wording.typed(next).chars().all(char::is_uppercase)
                && !self.wording.is_stock(next);
            let is_tagged = self.tagged.iter().any(|it| it.contains(&sentence.gap_span(next).start));
            return (self.has_capital(next) && (is_code || is_tagged)).then_some(next + 1);
        }
        let is_tied = !sentence.gap(next).contains(char::is_whitespace);
        let is_last_number = sentence.text(next).starts_with(char::is_numeric)
            && (self.wording.is_set_off(next + 1) || !sentence.is_content(next + 1) || self.is_upper(next + 1));
        if is_tied || is_last_number || self.has_capital(next) {
            return Some(next + 1);
        }
        let is_small = |word: usize| !self.wording.is_set_off(word) && self.joins(name.start, word);
        let small = (next..next + SMALL_WORDS).take_while(|&word| is_small(word));
        small.into_iter().find(|&word| self.is_followed_by_capital(word)).map(|word| word + 2)
    }

    /// Whether a word without a capital may stand inside the name that starts at `first`.
    fn joins(&self, first: usize, word: usize) -> bool {
        let sentence = self.wording.sentence;
        if sentence.is(word, &[Class::Conjunction]) && self.slots.iter().any(|slot| slot.is_many && slot.is_learned) {
            return false;
        }
        let leads = |slot: &usize| self.phrasing.slots[*slot].after.contains_key(sentence.text(word));
        let leads_another = (0..self.slots.len()).filter(|&slot| Some(slot) != self.expected).any(|slot| leads(&slot));
        // A slot does not get two values in a row, so "at" stands inside "Inn at Spanish Bay".
        let is_between_parts = if self.expected.is_some_and(|slot| leads(&slot)) {
            let may_be_a_verb = self.wording.starts_sentence(first) && !sentence.is(word + 1, &[Class::Determiner]);
            !may_be_a_verb && !sentence.is(word, &[Class::Infinitive])
        } else {
            first == 0
        };
        let is_inside_a_title = is_between_parts
            && !leads_another
            && self.expected.is_none_or(|slot| self.slots[slot].role.is_none())
            && !self.wording.is(word, &[ReplyClass::Naming])
            && !sentence.is(word, &[Class::Excluder]);
        let is_small = sentence.is(word, &[Class::Preposition, Class::Determiner]);
        self.wording.is(word, &[ReplyClass::Joiner])
            || (is_small && (is_inside_a_title || self.is_within(word, self.tagged)))
    }
}
