//! The stretches of a phrase that could be values.

use std::ops::Range;

use indexmap::IndexMap;

use super::Offer;
use super::description::{SlotProfile, Takes};
use super::words::{Gap, Text};
use crate::config::Class;
use crate::language::Address;
use crate::text::Span;

/// A longer value is quoted, or runs to the end of its sentence.
const MAX_RUN: usize = 5;
const MAX_TAIL: usize = 40;

pub struct ValueCandidate {
    pub span: Span,
    pub words: Range<usize>,
    pub form: Form,
    /// The slots that could take it, each with the offer that it is for that slot.
    pub takers: Vec<(usize, Option<usize>)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    Run,
    Quotation,
    /// All from a word such as "saying" to the end of the sentence.
    Tail,
    Number(f64),
    Offer,
}

pub fn all(text: &Text<'_>, offers: &[Offer], slots: &[SlotProfile]) -> Vec<ValueCandidate> {
    let free = Vec::from_iter((0..slots.len()).filter(|&slot| slots[slot].takes == Takes::Text).map(|it| (it, None)));
    let mut by_span: IndexMap<(Span, Takes), ValueCandidate> = IndexMap::new();
    for (span, form) in stretches(text, slots).into_iter().filter(|_| !free.is_empty()) {
        let candidate = ValueCandidate { words: text.words_in(&span), span: span.clone(), form, takers: free.clone() };
        by_span.insert((span, Takes::Text), candidate);
    }
    for (number, offer) in offers.iter().enumerate() {
        let takes = slots[offer.parameter].takes;
        let plain = if takes == Takes::Text { Form::Run } else { Form::Offer };
        let candidate = by_span.entry((offer.span.clone(), takes)).or_insert_with(|| ValueCandidate {
            span: offer.span.clone(),
            words: text.words_in(&offer.span),
            form: offer.number.map_or(plain, Form::Number),
            takers: Vec::new(),
        });
        match candidate.takers.iter_mut().find(|(slot, _)| *slot == offer.parameter) {
            Some((_, known)) => *known = known.or(Some(number)),
            None => candidate.takers.push((offer.parameter, Some(number))),
        }
    }
    by_span.into_values().filter(|candidate| !candidate.words.is_empty()).collect()
}

fn stretches(text: &Text<'_>, slots: &[SlotProfile]) -> Vec<(Span, Form)> {
    let words = &text.words;
    let mut all = Vec::from_iter(text.quotes.iter().map(|quote| (quote.clone(), Form::Quotation)));
    let may_be_an_end = |word: usize| !words[word].is_function_word || words[word].is_capitalised;
    for first in (0..words.len()).filter(|&first| words[first].quote.is_none()) {
        let (mut commas, mut is_broken) = (0, false);
        for last in (first..words.len().min(first + MAX_TAIL)).take_while(|&last| words[last].quote.is_none()) {
            match words[last].gap {
                _ if last == first => {}
                Gap::FullStop => break,
                Gap::Comma => commas += 1,
                Gap::Colon | Gap::Other => is_broken = true,
                // A path or a URL is a whole value, so a run ends with it.
                _ if Address::of(text.text(last - 1)).is_some() => is_broken = true,
                Gap::Space | Gap::Possessive | Gap::Operator => {}
            }
            let span = text.span(&(first..last + 1));
            if last - first < MAX_RUN && commas < 2 && !is_broken && may_be_an_end(first) && may_be_an_end(last) {
                all.push((span, Form::Run));
            } else if text.gap(last + 1) == Gap::FullStop && opens_a_tail(text, first, slots) {
                all.push((with_closing_bracket(text.typed, span), Form::Tail));
            }
        }
    }
    all
}

fn opens_a_tail(text: &Text<'_>, first: usize, slots: &[SlotProfile]) -> bool {
    let Some(before) = first.checked_sub(1).filter(|_| text.gap(first) != Gap::FullStop) else { return false };
    text.gap(first) == Gap::Colon
        || text.is(before, &[Class::Complementiser, Class::Preposition, Class::Report])
        || slots.iter().any(|slot| slot.is_named(&text.words[before].stem))
}

fn with_closing_bracket(typed: &str, span: Span) -> Span {
    let inside = &typed[span.clone()];
    let is_open = inside.matches('(').count() > inside.matches(')').count();
    span.start..span.end + usize::from(is_open && typed[span.end..].starts_with(')'))
}
