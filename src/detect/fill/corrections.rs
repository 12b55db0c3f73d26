//! Values that the phrase corrects or refuses.

use rustc_hash::FxHashSet;

use super::filler::{Filler, Values};
use crate::config::Class;
use crate::language::{corrections, is_refused};
use crate::rules::{SlotValue, Source};
use crate::text::{Span, overlaps};
use crate::values::Cue;

/// Where several slots could take a corrected value, it is most likely for the last one that was filled.
const CORRECTED_FIT: f32 = 0.75;
/// The words that may stand between a cue and its value: "sorry, to the kitchen".
const REACH: usize = 2;
/// Bounds the work on a phrase that is nothing but corrections.
const MAX_CORRECTIONS: usize = 20;

impl Filler<'_> {
    /// A span with the clauses after it that correct it: "send $20. Sorry, I mean $30".
    pub(super) fn with_corrections(&self, span: &Span) -> Span {
        let clauses = &self.evidence.phrase.clauses;
        let later = clauses[clauses.partition_point(|clause| clause.span.start < span.end)..].iter();
        let mut end = span.end;
        let mut expects_more = false;
        for clause in later.take(MAX_CORRECTIONS).take_while(|clause| self.is_free(clause)) {
            if !expects_more && !self.opens_with_correction(end, &clause.span) {
                break;
            }
            end = clause.span.end;
            // The clause may be no more than "sorry".
            expects_more = self.correcting_words().any(|words| words.start < end && end <= words.end + 1);
        }
        span.start..end
    }

    /// Whether the text from `after` up to the clause's first words corrects what came before.
    pub(super) fn opens_with_correction(&self, after: usize, clause: &Span) -> bool {
        let sentence = &self.evidence.phrase.sentence;
        let first = sentence.word_at(clause.start);
        self.correcting_words().any(|words| words.end >= after && sentence.word_at(words.start) <= first)
    }

    /// In "five minutes, no wait, ten minutes", the value after the correction takes the place of the one before it.
    pub(super) fn settle_with_corrections(
        &self,
        span: &Span,
        mut candidates: Vec<SlotValue>,
        fit: impl Fn(&SlotValue) -> f32,
    ) -> Values {
        let sentence = &self.evidence.phrase.sentence;
        let corrections = self.corrections(span, &candidates);
        candidates.retain(|it| !corrections.iter().any(|words| words.contains(&it.span.start)));
        let mut up_to = |next: Option<&Span>| {
            Vec::from_iter(candidates.extract_if(.., |it| next.is_none_or(|words| it.span.start < words.start)))
        };
        let mut filled = Values { wanted: self.settle(up_to(corrections.first()), &fit), excluded: Vec::new() };
        for (number, words) in corrections.iter().enumerate() {
            filled.wanted.sort_by_key(|value| value.span.start);
            let last_slot = filled.wanted.last().map(|value| value.slot);
            let fit = |it: &SlotValue| fit(it) + if Some(it.slot) == last_slot { CORRECTED_FIT } else { 0.0 };
            let mut new = self.settle(up_to(corrections.get(number + 1)), fit);
            // What stands before the correction says nothing of the new values: the "no" of "5, no 6" refuses nothing.
            new.iter_mut().for_each(|it| it.correction_end = Some(words.end));
            // A correction removes the old value even if the new one cannot be read.
            let is_replaced = |old: &SlotValue| match new.is_empty() {
                true => {
                    // "A ten minute timer, no wait, fifteen"
                    let is_amount = self.slots()[old.slot].kind().is_some_and(|kind| kind.is_amount());
                    let reach = if is_amount && Some(old.slot) == last_slot { REACH } else { 0 };
                    sentence.words_in(&old.span).end + reach >= sentence.word_at(words.start)
                }
                false => new.iter().any(|it| it.slot == old.slot && !self.refuses(it, None)),
            };
            let mut seen = FxHashSet::default();
            for at in (0..filled.wanted.len()).rev() {
                if is_replaced(&filled.wanted[at]) && seen.insert(filled.wanted[at].slot) {
                    filled.excluded.push(filled.wanted.remove(at));
                }
            }
            filled.wanted.extend(new);
        }
        filled
    }

    /// `last_refused` is the value before this one, if that was refused: a list is refused as a whole.
    pub(super) fn refuses(&self, value: &SlotValue, last_refused: Option<&Span>) -> bool {
        let sentence = &self.evidence.phrase.sentence;
        let is_corrected =
            |at: usize| value.correction_end.is_some_and(|end| sentence.word_at(at) <= sentence.word_at(end));
        let is_refused_at = |start: usize| {
            is_refused(sentence, &(start..value.span.end), last_refused) || self.comes_after(Cue::Refusal, start)
        };
        let mut starts = [value.span.start, value.expression.start].into_iter().filter(|&at| !is_corrected(at));
        starts.any(is_refused_at) || self.cues().follows(Cue::RefusalAfter, value.expression.end)
    }

    /// "I can't make it on Friday" may name the booking to cancel. It refuses Friday only if the slot is for a new
    /// value, or another is offered.
    pub(super) fn may_refuse(&self, value: &SlotValue) -> bool {
        self.comes_after(Cue::PossibleRefusal, value.expression.start)
    }

    /// Whether nothing but small words stands between the cue and the byte.
    fn comes_after(&self, cue: Cue, start: usize) -> bool {
        let sentence = &self.evidence.phrase.sentence;
        let first = sentence.word_at(start);
        let small = (first.saturating_sub(REACH)..first).rev().take_while(|&word| self.is_small(word));
        small.map(|word| sentence.words[word].span.start).chain([start]).any(|at| self.cues().precedes(cue, at))
    }

    fn correcting_words(&self) -> impl Iterator<Item = &Span> {
        self.cues().spans(Cue::Correction).chain(self.cues().spans(Cue::PossibleCorrection))
    }

    /// The words that correct within a span, in order and apart.
    pub(super) fn corrections(&self, span: &Span, candidates: &[SlotValue]) -> Vec<Span> {
        let sentence = &self.evidence.phrase.sentence;
        let is_between_values = |words: &&Span| {
            let (first, next) = (sentence.word_at(words.start), sentence.word_at(words.end));
            // "Ham and actually onions too" adds one.
            let adds = first > 0 && sentence.is(first - 1, &[Class::Conjunction]);
            let is_near =
                |it: &SlotValue| it.span.start >= words.end && sentence.word_at(it.span.start) <= next + REACH;
            !adds && candidates.iter().any(is_near)
        };
        let is_inside = |words: &&Span| overlaps(words, span) && candidates.iter().any(|it| it.span.end <= words.start);
        let mut all = Vec::from_iter(self.clauses_in(span).flat_map(|it| corrections(sentence, it.words.clone())));
        all.extend(self.cues().spans(Cue::Correction).filter(is_inside).take(MAX_CORRECTIONS).cloned());
        let possible = self.cues().spans(Cue::PossibleCorrection).filter(is_inside).take(MAX_CORRECTIONS);
        all.extend(possible.filter(is_between_values).cloned());
        all.extend(candidates.windows(2).filter_map(|pair| self.bare_no(&pair[0], &pair[1])).take(MAX_CORRECTIONS));
        all.sort_by_key(|words| words.start);
        all.dedup_by(|next, words| {
            let touches = sentence.word_at(next.start) <= sentence.word_at(words.end);
            words.end = if touches { words.end.max(next.end) } else { words.end };
            touches
        });
        all
    }

    /// The "no" of "at 5, no 6". Before a listed value it refuses: "ham, no onions".
    fn bare_no(&self, old: &SlotValue, new: &SlotValue) -> Option<Span> {
        let sentence = &self.evidence.phrase.sentence;
        let word = sentence.words_in(&old.span).end;
        let is_typed = matches!(self.slots()[old.slot].source, Source::Typed { .. });
        let is_no = sentence.is(word, &[Class::Excluder]) && sentence.is(word, &[Class::Filler]);
        let next = sentence.word_at(new.span.start);
        let is_next = next > word && (word + 1..next).all(|between| self.is_small(between));
        (is_typed && old.slot == new.slot && is_no && is_next).then(|| sentence.span(word..next))
    }

    fn is_small(&self, word: usize) -> bool {
        self.evidence.phrase.sentence.is(word, &[Class::Determiner, Class::Preposition])
    }
}
