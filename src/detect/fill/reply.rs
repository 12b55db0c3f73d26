//! The values in a reply to a question, which need have none of the words of a request around them.

use std::ops::Range;

use super::filler::{Filler, Values};
use crate::config::{Class, ReplyClass};
use crate::record::Entity;
use crate::rules::{FreeText, Name, Role, SlotValue, Source, Style, Wording};
use crate::semantic::Tags;
use crate::text::{Span, contains, overlaps};
use crate::values::ValueType;

/// What each sign counts for that some words are a slot's value. The tagger and the word before count up to 1 each.
const ASKED: f32 = 1.3;
const KNOWN: f32 = 0.7;
const SURE: f32 = 0.5;
/// A name that is all that a correction says is meant as a value.
const ALONE: f32 = 0.6;
/// So is a name in a reply that says no, or asks for a change.
const CORRECTS: f32 = 0.45;
/// "The Lotus restaurant"
const NAMED_AFTER: f32 = 0.5;
/// After a yes, a sentence with this many words that frame no value is about something else.
const FOREIGN_WORDS: usize = 2;
/// What a value needs for a slot that was not asked for.
const UNASKED: f32 = 1.0;
/// Bounds the work on a reply that is nothing but names.
const MAX_NAMES: usize = 32;

/// What a reply is read for.
#[derive(Clone, Copy, Default)]
pub struct Expected<'a> {
    /// The slot that was asked for, if any was.
    pub slot: Option<usize>,
    /// The values that the request has so far.
    pub known: &'a [Entity],
}

impl Filler<'_> {
    /// Free text that nothing shows to be a value, but for the question, is a guess.
    pub(super) fn fill_reply(&self, span: &Span, mut tags: Option<Tags>, expected: Expected<'_>) -> Values {
        let wording = self.engine.rulebook.replies(&self.engine.catalogue).read(&self.evidence.phrase.sentence);
        let is_any_text = |&slot: &usize| matches!(self.slots()[slot].source, Source::Learned);
        let is_stock = !wording.words().is_empty() && wording.is_stock(0) && wording.entry(0) == wording.words();
        if let Some((slot, literal)) = expected.slot.filter(is_any_text).zip(self.literal_reply()).filter(|_| !is_stock)
        {
            return Values { wanted: vec![self.as_text(slot, literal)], excluded: Vec::new() };
        }
        let tagged = tags.as_mut().map(|tags| std::mem::take(&mut tags.values)).unwrap_or_default();
        let marked_slots = self.engine.catalogue[self.intent].marked_slots();
        let tagged = tagged.iter().filter_map(|(marked, found)| self.learned(marked_slots[*marked], span, found));
        let tagged: Vec<Span> = tagged.map(|it| it.span).collect();
        let mut values = self.fill(span, tags.as_ref(), None);
        self.add_switches(span, &mut values);
        self.set_asked_switch(span, &wording, expected, &mut values);
        let has_other = |value: &SlotValue| expected.slot.map_or(values.wanted.len() > 1, |asked| asked != value.slot);
        let pronouns = values.wanted.iter().filter(|it| has_other(it) && self.may_be_pronoun(it, &wording));
        let pronouns: Vec<Span> = pronouns.map(|it| it.span.clone()).collect();
        values.wanted.retain(|it| !pronouns.contains(&it.span));
        values.wanted.retain(|it| !self.is_part_of_the_wording(it, &wording, expected));
        if let Some(asked) = expected.slot {
            self.give_to_asked(asked, span, &mut values);
        }

        let is_firm = |it: &&SlotValue| !it.is_guess && self.slots()[it.slot].kind() != Some(ValueType::Number);
        let is_asked = |it: &&SlotValue| Some(it.slot) == expected.slot;
        let all = values.wanted.iter().chain(&values.excluded);
        let taken: Vec<Span> = all.filter(|it| is_firm(it) || is_asked(it)).map(|it| it.expression.clone()).collect();
        let phrasing = self.engine.rulebook.phrasing(self.intent, &self.engine.catalogue);
        let text = FreeText {
            wording: &wording,
            phrasing,
            slots: self.slots(),
            taken: &taken,
            tagged: &tagged,
            expected: expected.slot,
        };
        let fit = |slot: usize, found: &Span| {
            let marked = marked_slots.iter().position(|name| *name == self.slots()[slot].name);
            let within = found.start.saturating_sub(span.start)..found.end.saturating_sub(span.start);
            tags.as_ref().zip(marked).map_or(0.0, |(tags, marked)| tags.mean_fit(marked, &within))
        };
        for value in self.free_values(text, &values.wanted, expected, &fit) {
            let value = self.with_whole_identifiers(value);
            values.wanted.retain(|it| !overlaps(&it.span, &value.span));
            if self.refuses(&value, None) { &mut values.excluded } else { &mut values.wanted }.push(value);
        }

        let corrected = values.excluded.extract_if(.., |it| self.follows_bare_no(it, &wording, expected));
        values.wanted.extend(Vec::from_iter(corrected));
        let is_verbatim =
            |it: &SlotValue| phrasing.slots[it.slot].style == Style::Text && Some(it.slot) == expected.slot;
        values.wanted.retain(|it| is_verbatim(it) || !self.is_only_talked_about(it, text, expected));
        let forbidden = values
            .wanted
            .extract_if(.., |it| !is_verbatim(it) && (self.is_forbidden(it) || self.is_denied_time(it, &wording)));
        values.excluded.extend(Vec::from_iter(forbidden));
        values.wanted.sort_by_key(|it| it.span.start);
        values.excluded.sort_by_key(|it| it.span.start);
        values
    }

    /// A yes or a no is the value of a `boolean` slot that was asked for.
    fn set_asked_switch(&self, span: &Span, wording: &Wording<'_>, expected: Expected<'_>, values: &mut Values) {
        let is_open = |&slot: &usize| {
            self.slots()[slot].kind() == Some(ValueType::Boolean) && values.wanted.iter().all(|it| it.slot != slot)
        };
        let Some(slot) = expected.slot.filter(is_open).filter(|_| !wording.words().is_empty()) else { return };
        let is_yes = wording.is(0, &[ReplyClass::Yes]);
        let first = wording.sentence.span(0..1);
        if (is_yes || wording.is(0, &[ReplyClass::No])) && contains(span, &first) {
            values.wanted.push(SlotValue::new(slot, first, is_yes.into()));
        }
    }

    /// The "one" of "get one at six", but not of "for one" or "one ticket".
    fn may_be_pronoun(&self, value: &SlotValue, wording: &Wording<'_>) -> bool {
        let words = wording.sentence.words_in(&value.span);
        let counts_something = !wording.is_set_off(words.end) && wording.sentence.is_content(words.end);
        let follows_content = !wording.is_set_off(words.start) && wording.sentence.is_content(words.start - 1);
        self.slots()[value.slot].kind() == Some(ValueType::Number)
            && wording.is(words.start, &[ReplyClass::Frame])
            && follows_content
            && !counts_something
    }

    /// The "one" of "one moment", or the "me" that a regex for "to ..." finds in "sounds good to me".
    fn is_part_of_the_wording(&self, value: &SlotValue, wording: &Wording<'_>, expected: Expected<'_>) -> bool {
        let words = wording.sentence.words_in(&value.span);
        let is_all = words == wording.words();
        let is_in_formula = wording.is_stock(words.start) && wording.entry(words.start).len() > 1;
        let is_loose = matches!(self.slots()[value.slot].source, Source::Regex(_))
            && Some(value.slot) != expected.slot
            && !words.is_empty()
            && words.clone().all(|word| wording.is_frame(word));
        is_loose || (is_in_formula && wording.entry(words.start).end >= words.end && !is_all)
    }

    /// Words that suit several slots are for the one that was asked for, unless the reply names another.
    fn give_to_asked(&self, asked: usize, span: &Span, values: &mut Values) {
        if values.wanted.iter().any(|it| it.slot == asked) {
            return;
        }
        let (phrase, query) = (&self.evidence.phrase, &self.evidence.query);
        let wording = self.engine.rulebook.replies(&self.engine.catalogue).read(&phrase.sentence);
        let yields = |other: &SlotValue, own: &SlotValue| {
            let role = self.slots()[other.slot].role;
            let is_listed = matches!(self.slots()[other.slot].source, Source::Listed(_));
            let has_its_role = role.is_some() && role == self.role_of(other) && (role != Some(Role::To) || is_listed);
            let is_named = self.is_named_beside(other) && !self.is_named_beside(own);
            contains(&own.span, &other.span) && !has_its_role && !is_named
        };
        let is_free = |own: &SlotValue| {
            let mut rivals = values.wanted.iter().filter(|other| overlaps(&other.span, &own.span));
            own.slot == asked
                && !self.counts_something_else(own)
                && !values.excluded.iter().any(|it| overlaps(&it.span, &own.span))
                && !self.is_part_of_the_wording(own, &wording, Expected { slot: Some(asked), known: &[] })
                && rivals.all(|other| yields(other, own))
        };
        let all =
            self.engine.rulebook.slots.candidates((self.intent, &|_| true), phrase, span, &query.clock, &query.values);
        if let Some(own) = all.into_iter().filter(is_free).min_by_key(|it| it.is_guess) {
            values.wanted.retain(|other| !overlaps(&other.span, &own.span));
            if self.refuses(&own, None) { &mut values.excluded } else { &mut values.wanted }.push(own);
        }
    }

    /// The values of learned slots. `typed` holds those of the others, and `fit` is the tagger's.
    fn free_values(
        &self,
        text: FreeText<'_>,
        typed: &[SlotValue],
        expected: Expected<'_>,
        fit: &dyn Fn(usize, &Span) -> f32,
    ) -> Vec<SlotValue> {
        let sentence = text.wording.sentence;
        let is_open = |&slot: &usize| self.slots()[slot].is_learned && typed.iter().all(|it| it.slot != slot);
        let open: Vec<usize> = (0..self.slots().len()).filter(is_open).collect();
        if open.is_empty() {
            return Vec::new();
        }
        let asked = expected.slot.filter(|slot| open.contains(slot));
        let style = |slot: usize| text.phrasing.slots[slot].style;
        let guess =
            |slot: usize, words: Range<usize>| SlotValue { is_guess: true, ..self.as_text(slot, sentence.span(words)) };
        if let Some(slot) = asked.filter(|&slot| style(slot) == Style::Text) {
            return Vec::from_iter(text.unframed(slot).map(|words| self.with_closing_marks(guess(slot, words))));
        }

        let mut names = text.names();
        names.retain(|name| !typed.iter().any(|it| contains(&it.span, &sentence.span(name.words.clone()))));
        let is_new = |span: &&Span| {
            let words = sentence.words_in(span);
            !words.clone().all(|word| text.is_frame(word))
                && !names.iter().any(|name| overlaps(&name.words, &words))
                && !typed.iter().any(|it| overlaps(&it.span, span))
        };
        let tagged = text.tagged.iter().filter(is_new);
        let tagged = tagged.map(|span| Name { words: sentence.words_in(span), is_sure: false, is_whole: false });
        names.extend(Vec::from_iter(tagged));
        names.truncate(MAX_NAMES);
        // "Flat 2, 19 Mill Lane": a reply with no small word in it is one value, where only one is to be had.
        let all = text.wording.words();
        let is_bare = |word: usize| !text.is_frame(word) && !text.is_taken(word) && sentence.is_content(word);
        if let Some(slot) = asked.filter(|&slot| open == [slot] && !self.slots()[slot].is_many)
            && names.len() > 1
            && all.clone().all(is_bare)
        {
            return vec![self.as_text(slot, sentence.span(all))];
        }

        let mut pairs: Vec<(f32, usize, &Name)> = Vec::new();
        for name in &names {
            let span = sentence.span(name.words.clone());
            let is_said = |word: usize| {
                text.is_frame(word)
                    || names.iter().any(|it| it.words.contains(&word))
                    || typed.iter().any(|it| overlaps(&it.expression, &sentence.words[word].span))
            };
            let is_alone = expected.slot.is_none() && text.wording.words().all(is_said);
            let corrects = expected.slot.is_none()
                && !expected.known.is_empty()
                && name.is_sure
                && text.wording.has(&[ReplyClass::No, ReplyClass::Change]);
            let before = (0..name.words.start).rfind(|&word| !sentence.is(word, &[Class::Determiner]));
            let before = before.map_or("", |word| sentence.text(word));
            for &slot in &open {
                let value = self.as_text(slot, span.clone());
                let is_named_after =
                    !text.wording.is_set_off(name.words.end) && self.is_in_name(&value, sentence.text(name.words.end));
                let score = fit(slot, &span)
                    + NAMED_AFTER * f32::from(is_named_after)
                    + CORRECTS * f32::from(corrects && !is_alone)
                    + text.phrasing.share_after(before, slot)
                    + self.name_fit(&value)
                    + KNOWN * f32::from(text.is_known(&name.words, slot))
                    + SURE * f32::from(name.is_sure)
                    + ALONE * f32::from(is_alone)
                    + ASKED * f32::from(Some(slot) == asked);
                pairs.extend((Some(slot) == asked || score >= UNASKED).then_some((score, slot, name)));
            }
        }
        pairs.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut found: Vec<(usize, &Name)> = Vec::new();
        let is_refused = |slot: usize, name: &Name| self.refuses(&guess(slot, name.words.clone()), None);
        for (_, slot, name) in pairs {
            let is_filled = found.iter().any(|(own, other)| *own == slot && !is_refused(slot, other));
            let has_room = !is_filled || self.slots()[slot].is_many || is_refused(slot, name);
            if has_room && found.iter().all(|(_, other)| other.words != name.words) {
                found.push((slot, name));
            }
        }

        let as_value = |&(slot, name): &(usize, &Name)| SlotValue {
            is_guess: !name.is_sure,
            ..self.as_text(slot, self.without_possessive(text, name))
        };
        let mut values: Vec<SlotValue> = found.iter().map(as_value).collect();
        let Some(asked) = asked else { return values };
        let own: Vec<&Name> = found.iter().filter(|(slot, _)| *slot == asked).map(|(_, name)| *name).collect();
        let others = values.iter().filter(|it| it.slot != asked).map(|it| it.span.clone());
        let taken: Vec<Span> = text.taken.iter().cloned().chain(others).collect();
        let unframed = FreeText { taken: &taken, ..text }.unframed(asked);
        // A capital or the tagger may show only a part: "Lunch with Bob".
        let is_better = |words: &Range<usize>| match own[..] {
            [] => !typed.iter().any(|it| contains(&it.span, &sentence.span(words.clone()))),
            [name] if name.is_whole || is_refused(asked, name) => false,
            [name] if name.is_sure && style(asked) == Style::Name => false,
            [name] if name.is_sure => {
                let adds =
                    (words.start..name.words.start).any(|word| !text.is_frame(word)) || words.end > name.words.end;
                adds && contains(words, &name.words)
            }
            [name] => contains(words, &name.words),
            _ => false,
        };
        if let Some(words) = unframed.filter(is_better) {
            values.retain(|it| it.slot != asked);
            values.push(guess(asked, words));
        }
        values
    }

    /// "Yumi's account" gives "Yumi", and "Luigi's" stays.
    fn without_possessive(&self, text: FreeText<'_>, name: &Name) -> Span {
        let sentence = text.wording.sentence;
        let span = sentence.span(name.words.clone());
        let next = name.words.end;
        let owns = !name.is_whole
            && !text.wording.is_set_off(next)
            && sentence.is_content(next)
            && !text.wording.is_frame(next)
            && !text.is_own(next);
        let typed = &sentence.typed[span.clone()];
        let bare = ["'s", "’s"].iter().find_map(|ending| typed.strip_suffix(ending)).filter(|_| owns);
        span.start..span.start + bare.unwrap_or(typed).len()
    }

    /// A message keeps its "!" or its emoji, but not a quotation mark that closes it.
    fn with_closing_marks(&self, value: SlotValue) -> SlotValue {
        let typed = &self.evidence.phrase.typed;
        let rest = typed[value.span.end..].trim_end().trim_end_matches('.');
        let is_kept = !rest.contains(char::is_alphanumeric) && !rest.contains(['"', '\'', '`', '”', '’', '“', '»']);
        let end = value.span.end + if is_kept { rest.len() } else { 0 };
        SlotValue { is_guess: true, ..self.as_text(value.slot, value.span.start..end) }
    }

    /// "No 48231" lacks a comma. It cannot refuse a value that the request does not have.
    fn follows_bare_no(&self, value: &SlotValue, wording: &Wording<'_>, expected: Expected<'_>) -> bool {
        let slot = &self.slots()[value.slot];
        let mut known = expected.known.iter().filter(|it| it.slot == slot.name).peekable();
        let mut between = 1..wording.sentence.word_at(value.expression.start);
        let is_no = wording.is(0, &[ReplyClass::No]) && wording.sentence.is(0, &[Class::Filler]);
        let is_last =
            (wording.sentence.words_in(&value.expression).end..wording.words().end).all(|it| wording.is_stock(it));
        is_no
            && is_last
            && between.all(|word| wording.sentence.is(word, &[Class::Preposition, Class::Determiner]))
            && !slot.is_many
            && known.peek().is_some()
            && known.all(|it| it.value != value.value)
    }

    /// "Let me check whether Friday works", "is Friday a holiday?"
    fn is_only_talked_about(&self, value: &SlotValue, text: FreeText<'_>, expected: Expected<'_>) -> bool {
        let wording = text.wording;
        let words = wording.sentence.words_in(&value.expression);
        if words.is_empty() {
            return false;
        }
        let piece = wording.piece(words.start);
        let puts_off = |word: usize| wording.is(word, &[ReplyClass::Stall]) && wording.entry(word).len() > 1;
        let is_foreign = |word: usize| {
            let is_value =
                words.contains(&word) || text.is_taken(word) || wording.typed(word).contains(char::is_numeric);
            !is_value && !text.is_frame(word) && !wording.typed(word).contains(char::is_uppercase)
        };
        let clause_start = (piece.start..words.start).rfind(|&word| wording.sentence.is(word, &[Class::Connector]));
        if (clause_start.unwrap_or(piece.start)..words.start).any(puts_off) {
            return true;
        }
        let is_any_word = value.is_guess && self.slots()[value.slot].is_learned;
        // "Tell me a joke" is no city.
        let head = wording.sentence.head(piece.start);
        let is_other_command = wording.sentence.is(head, &[Class::Verb])
            && !text.is_frame(head)
            && piece.contains(&(head + 1))
            && !wording.sentence.is_content(head + 1);
        if is_any_word && is_other_command && text.phrasing.slots[value.slot].style == Style::Name {
            return true;
        }
        if text.is_in_question(words.start) {
            // A value that will be confirmed can do no harm.
            let is_checked = expected.slot.is_some() && self.engine.catalogue[self.intent].needs_confirming();
            if is_any_word || (!is_checked && piece.clone().any(is_foreign)) {
                return true;
            }
        }
        // "Yes. And find out if they have Wi-Fi"
        let only_agrees = expected.slot.is_none()
            && wording.is(0, &[ReplyClass::Yes, ReplyClass::Approval])
            && !wording.has(&[ReplyClass::No, ReplyClass::Change]);
        let is_in_later_sentence = (1..=words.start).any(|word| wording.starts_sentence(word));
        only_agrees && is_in_later_sentence && piece.filter(|&word| is_foreign(word)).count() >= FOREIGN_WORDS
    }

    /// "I'm not home on Friday" offers no day. But "I don't mind Friday" does, and so does "not Monday but Friday".
    fn is_denied_time(&self, value: &SlotValue, wording: &Wording<'_>) -> bool {
        let (sentence, words) = (wording.sentence, wording.sentence.words_in(&value.expression));
        if words.is_empty() || !self.slots()[value.slot].kind().is_some_and(ValueType::needs_clock) {
            return false;
        }
        let piece = wording.piece(words.start);
        let goes_on = |&word: &usize| !sentence.is(word, &[Class::Connector, Class::Reason, Class::Subject]);
        let before = (piece.start..words.start).rev().take_while(goes_on);
        // A subject after the value may be that of its own clause: "Montag hab ich keine Zeit".
        let after = (words.end..piece.end).take_while(|&word| !sentence.is(word, &[Class::Connector, Class::Reason]));
        let denies = |word: usize| sentence.is(word, &[Class::Denial]) && wording.entry(word).len() <= 1;
        // In "Friday not Monday" and "not Monday, Friday" the denial is about the other day.
        let cues = self.cues();
        let is_about_another = |word: usize| {
            let next = sentence.skip(word + 1, &[Class::Preposition, Class::Determiner]);
            let wholes = cues.wholes(&sentence.typed, self.evidence.query.clock.locale);
            sentence.words.get(next).is_some_and(|it| wholes.iter().any(|other| overlaps(other, &it.span)))
        };
        before.chain(after).any(|word| denies(word) && !is_about_another(word))
    }

    fn is_forbidden(&self, value: &SlotValue) -> bool {
        self.is_in_forbidden_clause(&value.span) && value.correction_end.is_none()
    }
}
