//! A reply without its frame: "the person is yumi, thanks" gives "yumi".

use std::ops::Range;

use super::names::FreeText;
use super::phrasing::Style;
use crate::config::{Class, ReplyClass};

/// With nothing else to show that it is a name, a longer stretch is taken for a remark.
const NAME_WORDS: usize = 4;
const SHORT_WORDS: usize = 8;

impl FreeText<'_> {
    /// The words that a reply gives for the slot that was asked for, if it gives any.
    pub fn unframed(&self, slot: usize) -> Option<Range<usize>> {
        let wording = self.wording;
        let style = self.phrasing.slots[slot].style;
        if wording.words().all(|word| wording.is_stock(word))
            && (style != Style::Text || wording.has(&ReplyClass::STANCES))
        {
            return None;
        }
        if style == Style::Text {
            return self.word_for_word(slot);
        }
        let Some(inner) = wording.words().find(|&word| !self.is_frame(word) && !self.is_taken(word)) else {
            // "Will" and "Book" are names, if they are all that is said.
            let is_plain = !wording.sentence.is(0, &[Class::Question, Class::Explanation]) && !self.is_taken(0);
            return (wording.words().len() == 1 && is_plain).then(|| wording.words());
        };
        let stretch = self.stretch_around(inner);
        let start = self.frame_end(stretch.start..inner, stretch.end, slot);
        let value = start..self.value_end(start..stretch.end, slot);
        let limit = if style == Style::Name { NAME_WORDS } else { SHORT_WORDS };
        let is_remark = |word: usize| {
            let is_listed =
                wording.sentence.is(word, &[Class::Subject, Class::Auxiliary]) || wording.is(word, &[ReplyClass::No]);
            is_listed && !wording.sentence.is_in_name(word)
        };
        let puts_off = |word: usize| {
            let leads_in = wording.entry(word).len() == 1 && (value.contains(&word) || word + 1 == value.start);
            wording.is(word, &[ReplyClass::Stall]) && !leads_in
        };
        let is_value =
            (1..=limit).contains(&value.len()) && !value.clone().any(is_remark) && !wording.words().any(puts_off);
        (is_value && !self.is_in_question(stretch.start)).then_some(value)
    }

    /// Whether the word's part of the phrase opens as a question, and not as "could you" or "how about".
    pub fn is_in_question(&self, word: usize) -> bool {
        let sentence = self.wording.sentence;
        let head = sentence.head(self.wording.piece(word).start);
        let is_formula = sentence.is(head, &[Class::Request]) || self.wording.is(head, &[ReplyClass::Addition]);
        sentence.is(head, &[Class::Question, Class::Explanation, Class::Auxiliary]) && !is_formula
    }

    /// From the punctuation or the value before a word, to the end of its sentence or the next value.
    fn stretch_around(&self, word: usize) -> Range<usize> {
        let is_start = |at: usize| self.wording.is_set_off(at) || self.is_taken(at - 1);
        let is_end = |at: usize| self.wording.starts_sentence(at) || self.is_taken(at);
        (0..=word).rfind(|&at| is_start(at)).unwrap_or(0)..(word + 1..).find(|&at| is_end(at)).unwrap_or(word + 1)
    }

    /// Where the value starts. `opening` holds nothing but words of a frame, though "check the oven" opens so too.
    fn frame_end(&self, opening: Range<usize>, end: usize, slot: usize) -> usize {
        let (wording, sentence) = (self.wording, self.wording.sentence);
        let is_name = self.phrasing.slots[slot].style == Style::Name;
        let is_naming = |word: usize| wording.is(word, &[ReplyClass::Naming]) && wording.entry(word).end == word + 1;
        let has_more = |word: usize| (word + 1..end).any(|it| !self.is_frame(it));
        // "The person that I owe is ...", "I want to eat at ..."
        let describes = sentence.is(opening.start, &[Class::Determiner])
            && opening.clone().any(|word| self.is_own(word) || wording.is(word, &[ReplyClass::Frame]));
        let is_addressed = opening.clone().any(|word| {
            sentence.is(word, &[Class::Subject, Class::Request, Class::Object]) || is_naming(word) || self.is_own(word)
        });
        let leads_a_value =
            |word: usize| is_name && is_addressed && self.phrasing.share_after(sentence.text(word), slot) > 0.5;
        let is_late_hinge = |word: usize| ((describes || is_name) && is_naming(word)) || leads_a_value(word);
        if let Some(hinge) = (opening.end..end).find(|&word| is_late_hinge(word) && has_more(word)) {
            return hinge + 1;
        }
        let has_subject = opening.clone().any(|word| sentence.is(word, &[Class::Subject]));
        let is_hinge = |word: usize| {
            is_naming(word) || sentence.is(word, &[Class::Preposition, Class::Object]) || self.is_own(word)
        };
        let polite = [Class::Filler, Class::Courtesy, Class::Request, Class::Connector, Class::Preposition];
        let mut start = sentence.skip(opening.start, &polite).min(opening.end);
        if is_addressed {
            // "I'd choose Porto" has no hinge but its verb.
            let is_verb = |word: usize| has_subject && wording.is(word, &[ReplyClass::Frame]);
            let hinge = opening.clone().rfind(|&word| is_naming(word));
            let hinge = hinge.or_else(|| opening.clone().rfind(|&word| is_hinge(word) || is_verb(word)));
            start = hinge.map_or(start, |hinge| start.max(hinge + 1));
        }
        if is_name && (start > opening.start || !has_subject) {
            // "My landlord" keeps its first word.
            let before = opening.end.checked_sub(1).filter(|word| opening.contains(word));
            let is_possessive =
                |&word: &usize| sentence.is(word, &[Class::Determiner]) && !wording.is(word, &[ReplyClass::Joiner]);
            return before.filter(is_possessive).unwrap_or(opening.end);
        }
        start
    }

    /// Before a closing frame: ", thanks", "is fine", "for me", the "at" of a time that follows.
    fn value_end(&self, words: Range<usize>, slot: usize) -> usize {
        let (wording, sentence) = (self.wording, self.wording.sentence);
        let is_name = self.phrasing.slots[slot].style == Style::Name;
        let leads_another = |word: usize| {
            let mut others = (0..self.slots.len()).filter(|&other| other != slot);
            is_name && others.any(|other| self.phrasing.share_after(sentence.text(word), other) > 0.5)
        };
        let closes = |word: usize| {
            let is_small = |it: usize| wording.is_stock(it) || sentence.is(it, &[Class::Preposition, Class::Connector]);
            let opens_frame = is_name
                || wording.is_set_off(word)
                || sentence.is(word, &[Class::Auxiliary, Class::Connector, Class::Subordinator])
                || (word..words.end).all(is_small);
            // "Dumbo sounds fun"
            let opens_remark = is_name
                && wording.is(word, &[ReplyClass::Padding])
                && (sentence.is(word, &[Class::Auxiliary]) || sentence.is_content(word));
            leads_another(word) || opens_remark || (opens_frame && (word..words.end).all(|it| self.is_frame(it)))
        };
        let first = words.clone().find(|&word| !self.is_frame(word)).unwrap_or(words.start);
        (first + 1..words.end).find(|&word| closes(word)).unwrap_or(words.end)
    }

    /// A message is all that is said, but for "tell her" and the like.
    fn word_for_word(&self, slot: usize) -> Option<Range<usize>> {
        let (wording, sentence) = (self.wording, self.wording.sentence);
        let all = wording.words();
        let first_piece = wording.piece(0);
        let puts_off = |word: usize| wording.is(word, &[ReplyClass::Stall, ReplyClass::Cancel]);
        if first_piece.clone().all(|word| wording.is_frame(word)) && first_piece.clone().any(puts_off) {
            return None;
        }
        let opening = 0..all.clone().find(|&word| !self.is_frame(word)).unwrap_or(all.end);
        let leads_a_value = |word: usize| self.phrasing.slots[slot].after.contains_key(sentence.text(word));
        let is_hinge = |word: usize| {
            let is_about_it = (0..word).any(|it| self.is_own(it) || sentence.is(it, &[Class::Request]));
            let names = wording.is(word, &[ReplyClass::Naming]) || leads_a_value(word);
            let is_last = wording.entry(word).end == word + 1 && word + 1 < all.end;
            is_last
                && (wording.is(word, &[ReplyClass::TextFrame])
                    || (names && is_about_it)
                    || (word == 0 && leads_a_value(0)))
        };
        let start = opening.clone().find(|&word| is_hinge(word)).map_or(0, |hinge| hinge + 1);
        if let Some(quoted) = (0..=opening.end.min(all.end.checked_sub(1)?)).find_map(|word| self.quoted(word))
            && (quoted.words.end..all.end).all(|word| wording.is_stock(word))
        {
            return Some(quoted.words);
        }
        // "Feed the cat at six" gives its time to another slot.
        let is_loose =
            |word: usize| self.is_taken(word) || (sentence.is(word, &[Class::Preposition]) && self.is_taken(word + 1));
        let start = (start..all.end).find(|&word| !is_loose(word))?;
        Some(start..(start..all.end).rfind(|&word| !is_loose(word))? + 1)
    }
}
