//! Which stretch of the text fills which slot.

use std::cell::OnceCell;
use std::cmp::Reverse;

use super::described::{Described, takes};
use crate::config::{Class, IntentId};
use crate::detect::decide::Asked;
use crate::detect::engine::Engine;
use crate::detect::evidence::{Evidence, Segment};
use crate::error::Result;
use crate::language::Clause;
use crate::record::Stage;
use crate::rules::{Role, Slot, SlotValue, Source};
use crate::semantic::Tags;
use crate::semantic::arguments::Takes;
use crate::text::{Span, overlaps};
use crate::values::{Cue, Cues, ValueType};

/// Bounds the work on a phrase that is nothing but values.
const MAX_VALUES: usize = 500;

/// Each in the phrase's order.
#[derive(Default)]
pub struct Values {
    pub wanted: Vec<SlotValue>,
    pub excluded: Vec<SlotValue>,
}

pub struct Filler<'a> {
    pub engine: &'a Engine,
    pub evidence: &'a Evidence,
    /// All that matched, whose clauses keep their values to themselves.
    pub matches: &'a [Asked<'a>],
    pub intent: IntentId,
    /// Those of the whole phrase. They are read when first needed.
    pub cues: &'a OnceCell<Cues>,
}

impl Filler<'_> {
    /// `span` is the segment's, or that of one of its clauses. If the intent is asked for only there, it `is_alone`.
    pub fn read(&self, segment: &Segment, span: &Span, is_alone: bool, warnings: &mut Vec<String>) -> Values {
        let span = self.with_corrections(&self.with_whole_values(span));
        let scope = if is_alone { self.scope(&span) } else { span.clone() };
        let tags = or_warn(self.tags(segment, &span), warnings);
        let described = or_warn(self.described(&span, &scope, tags.as_ref()), warnings);
        let mut values = self.fill(&span, tags.as_ref(), described.as_ref());
        self.add_switches(&scope, &mut values);
        values
    }

    /// Without the model, `tags` and `described` are absent.
    pub(super) fn fill(&self, span: &Span, tags: Option<&Tags>, described: Option<&Described>) -> Values {
        let found_in = |span: &Span| {
            let mut found = self.candidates(span, |slot| described.is_none() || takes(slot) != Some(Takes::Number));
            found.retain(|it| described.is_none_or(|described| described.admits(&self.slots()[it.slot], it)));
            found
        };
        let mut candidates = found_in(span);
        let marked_slots = self.engine.catalogue[self.intent].marked_slots();
        // Marks on a slot that has a closed list, a type or a regex teach only its role.
        let is_by_marks = |slot: &Slot| slot.is_learned && (described.is_none() || takes(slot).is_none());
        let tagged = self.tagged(span, tags).into_iter().filter(|it| is_by_marks(&self.slots()[it.slot]));
        // Where an open list knows the words, it gives their value.
        let is_listed = |learned: &SlotValue| {
            candidates.iter().any(|it| it.slot == learned.slot && overlaps(&it.span, &learned.span))
        };
        let mut learned: Vec<SlotValue> = tagged.filter(|it| !is_listed(it)).collect();
        self.widen_names(&mut learned, span, &candidates);
        learned.extend(described.iter().flat_map(|it| it.chosen.clone()).filter(|it| !is_listed(it)));
        self.complete_lists(&mut learned);
        candidates.extend(learned);
        let fit = |candidate: &SlotValue| {
            let marked = marked_slots.iter().position(|name| *name == self.slots()[candidate.slot].name);
            let within = candidate.span.start.saturating_sub(span.start)..candidate.span.end.saturating_sub(span.start);
            tags.zip(marked).map_or(0.0, |(tags, marked)| tags.fit(marked, &within))
                + self.role_fit(candidate)
                + described.map_or(0.0, |it| it.fit(candidate))
        };
        let scope = described.map_or(span, |it| &it.scope);
        let Values { wanted: mut values, mut excluded } = self.settle_with_corrections(scope, candidates, fit);
        self.drop_background(span, &mut values);
        self.drop_unasked(span, &mut values);
        self.drop_verbs(span, &mut values);
        // "Ship it to me. I live in Lisbon", "a tea, not a large one": a clause that matches nothing may hold a value.
        for (beside, is_forbidden) in self.neighbours(span) {
            let found =
                self.settle(found_in(&beside).into_iter().filter(|it| !it.is_guess).collect(), |it| self.role_fit(it));
            let is_wanted = |it: &SlotValue| {
                !matches!(self.slots()[it.slot].source, Source::Regex(_))
                    && !values.iter().chain(&excluded).any(|known| overlaps(&known.span, &it.span))
                    && values
                        .iter()
                        .all(|known| known.slot != it.slot || self.refuses(known, None) || self.may_refuse(known))
            };
            if is_forbidden {
                excluded.extend(found);
            } else {
                let wanted: Vec<SlotValue> = found.into_iter().filter(is_wanted).collect();
                values.extend(wanted);
            }
        }
        values.sort_by_key(|value| value.span.start);
        let mut filled = Values { wanted: Vec::new(), excluded };
        let mut last_refused: Option<Span> = None;
        let offered: Vec<usize> = values.iter().filter(|it| !self.may_refuse(it)).map(|it| it.slot).collect();
        for value in values {
            let has_other = offered.contains(&value.slot) || self.slots()[value.slot].role == Some(Role::To);
            let is_refused = self.refuses(&value, last_refused.as_ref()) || (has_other && self.may_refuse(&value));
            last_refused = is_refused.then(|| value.span.clone());
            if last_refused.is_some() { &mut filled.excluded } else { &mut filled.wanted }.push(value);
        }
        let replaced = self.take_replaced(&mut filled.wanted);
        filled.excluded.extend(replaced);
        filled.excluded.sort_by_key(|value| value.span.start);
        filled
    }

    /// A span with the rest of any typed value that it cuts: a clause may end inside "Wed, the 1st of July".
    pub(super) fn with_whole_values(&self, span: &Span) -> Span {
        let sentence = &self.evidence.phrase.sentence;
        let is_all = sentence.words_in(span).len() == sentence.words.len();
        if is_all || self.slots().iter().all(|slot| slot.kind().is_none()) {
            return span.clone();
        }
        let wholes = self.cues().wholes(&sentence.typed, self.evidence.query.clock.locale);
        let from_first = &wholes[wholes.partition_point(|value| value.end <= span.start)..];
        let touched = from_first.iter().take_while(|value| value.start < span.end);
        touched.fold(span.clone(), |all, value| all.start.min(value.start)..all.end.max(value.end))
    }

    /// From the pass that scored the segment, if that read this very text.
    pub fn tags(&self, segment: &Segment, span: &Span) -> Result<Option<Tags>> {
        let intent = &self.engine.catalogue[self.intent];
        let policy = &self.evidence.query.policy;
        if intent.marked.is_empty() || !policy.runs(Stage::Semantic) {
            return Ok(None);
        }
        let text = &self.evidence.phrase.typed[span.clone()];
        let scored = segment
            .semantics
            .as_ref()
            .filter(|it| segment.span == *span && it.read_as.is_none() && segment.text == text);
        let words = scored.map(|semantics| &semantics.embedding.words[..]).filter(|words| !words.is_empty());
        self.engine.model.tag((self.intent, intent), policy.scoring, text, words).map(Some)
    }

    pub fn slots(&self) -> &[Slot] {
        self.engine.rulebook.slots.of(self.intent)
    }

    pub(super) fn candidates(&self, span: &Span, is_wanted: impl Fn(&Slot) -> bool) -> Vec<SlotValue> {
        let (phrase, query) = (&self.evidence.phrase, &self.evidence.query);
        let mut found =
            self.engine.rulebook.slots.candidates((self.intent, &is_wanted), phrase, span, &query.clock, &query.values);
        found.truncate(MAX_VALUES);
        found.retain(|it| self.may_take(it));
        found
    }

    pub(super) fn cues(&self) -> &Cues {
        self.cues.get_or_init(|| Cues::new(&self.evidence.phrase.sentence.typed, self.evidence.query.clock.locale))
    }

    /// What the tagger `found` in the text at `within`, as a value, if the slot takes any text.
    pub(super) fn learned(&self, name: &str, within: &Span, found: &Span) -> Option<SlotValue> {
        let slot = self.slots().iter().position(|slot| slot.name == name && slot.is_learned)?;
        Some(self.as_text(slot, within.start + found.start..within.start + found.end))
    }

    /// The values that the marks find. `tags` are those of `span`.
    pub(super) fn tagged(&self, span: &Span, tags: Option<&Tags>) -> Vec<SlotValue> {
        let Some(tags) = tags else { return Vec::new() };
        let names = self.engine.catalogue[self.intent].marked_slots();
        let value = |(marked, found): &(usize, Span)| {
            let slot = self.slots().iter().position(|slot| slot.name == names[*marked])?;
            Some(self.as_text(slot, span.start + found.start..span.start + found.end))
        };
        tags.values.iter().filter_map(value).collect()
    }

    /// Sets each `boolean` slot that the phrase names outside the other values. Its last word on one counts.
    pub fn add_switches(&self, scope: &Span, values: &mut Values) {
        let intent = &self.engine.catalogue[self.intent];
        let is_free = |(span, _): &(Span, bool)| !values.wanted.iter().any(|it| overlaps(&it.span, span));
        let last = |(place, slot): (usize, &Slot)| {
            let (span, is_set) =
                slot.switch(intent)?.find(&self.evidence.phrase.sentence, scope).into_iter().rfind(is_free)?;
            Some(SlotValue::new(place, span, is_set.into()))
        };
        let switches = Vec::from_iter(self.slots().iter().enumerate().filter_map(last));
        values.wanted.extend(switches);
        values.wanted.sort_by_key(|value| value.span.start);
    }

    pub(super) fn as_text(&self, slot: usize, span: Span) -> SlotValue {
        SlotValue::new(slot, span.clone(), self.evidence.phrase.typed[span].into())
    }

    pub(super) fn clauses_in(&self, span: &Span) -> impl Iterator<Item = &Clause> {
        self.evidence.phrase.clauses.iter().filter(move |clause| overlaps(&clause.span, span))
    }

    /// Gives each stretch of text to one slot: the longest sure value first, then the guesses.
    pub(super) fn settle(&self, candidates: Vec<SlotValue>, fit: impl Fn(&SlotValue) -> f32) -> Vec<SlotValue> {
        let moments: Vec<Span> =
            candidates.iter().filter(|it| self.is_moment(it)).map(|it| it.expression.clone()).collect();
        let mut candidates: Vec<SlotValue> =
            candidates.into_iter().filter_map(|it| self.trimmed(it, &moments)).collect();
        let generality = |it: &SlotValue| match self.slots()[it.slot].source {
            Source::Learned => 2,
            Source::Typed { kind: ValueType::Number, .. } => 1,
            _ => 0,
        };
        candidates.sort_by_key(|it| (it.is_guess, Reverse(it.span.len()), generality(it), it.span.start, it.slot));
        let mut kept: Vec<SlotValue> = Vec::new();
        for rivals in
            candidates.chunk_by(|a, b| a.span == b.span && generality(a) == generality(b) && a.is_guess == b.is_guess)
        {
            let is_filled = |candidate: &SlotValue| kept.iter().any(|it| it.slot == candidate.slot);
            let is_taken =
                |it: &SlotValue| (it.is_guess && is_filled(it)) || kept.iter().any(|other| self.clash(other, it));
            let open = rivals.iter().filter(|it| !is_taken(it));
            // Marks tell the roles apart. Without them, the first value goes to the first slot.
            let place = |rival: &SlotValue| {
                candidates.iter().filter(|it| it.slot == rival.slot && it.span.start < rival.span.start).count()
            };
            let by_order = |(rank, rival): &(usize, &SlotValue)| *rank == place(rival).min(rivals.len() - 1);
            let best =
                open.enumerate().max_by(|a, b| fit(a.1).total_cmp(&fit(b.1)).then(by_order(a).cmp(&by_order(b))));
            kept.extend(best.map(|(_, best)| best.clone()));
        }
        kept
    }

    /// Two regexes may take the same words, and a time may be that of a repeat.
    fn clash(&self, longer: &SlotValue, shorter: &SlotValue) -> bool {
        let is_regex = |it: &SlotValue| matches!(self.slots()[it.slot].source, Source::Regex(_));
        let is_a =
            |it: &SlotValue, own| matches!(self.slots()[it.slot].source, Source::Typed { kind, .. } if kind == own);
        let is_time_of_repeat = is_a(longer, ValueType::Recurrence) && is_a(shorter, ValueType::Time);
        overlaps(&longer.span, &shorter.span) && !(is_regex(longer) && is_regex(shorter)) && !is_time_of_repeat
    }

    fn is_moment(&self, candidate: &SlotValue) -> bool {
        !candidate.is_guess
            && matches!(self.slots()[candidate.slot].source, Source::Typed { kind, .. } if kind.needs_clock())
    }

    /// Free text gives up a date or a time at either end: "feed the cat in two hours".
    fn trimmed(&self, candidate: SlotValue, moments: &[Span]) -> Option<SlotValue> {
        let is_free_text = matches!(self.slots()[candidate.slot].source, Source::Learned | Source::Regex(_));
        if !is_free_text || !moments.iter().any(|moment| overlaps(moment, &candidate.span)) {
            return Some(candidate);
        }
        let sentence = &self.evidence.phrase.sentence;
        let in_moment = |word: usize| moments.iter().any(|moment| overlaps(moment, &sentence.words[word].span));
        let is_loose = |&word: &usize| {
            in_moment(word)
                || (sentence.is(word, &[Class::Preposition]) && word + 1 < sentence.words.len() && in_moment(word + 1))
        };
        let words = sentence.words_in(&candidate.span);
        let first = words.clone().find(|word| !is_loose(word))?;
        let last = words.clone().rfind(|word| !is_loose(word))?;
        Some(self.as_text(candidate.slot, sentence.span(first..last + 1)))
    }

    /// Whether no match has the clause.
    pub(super) fn is_free(&self, clause: &Clause) -> bool {
        !clause.is_retracted && !self.matches.iter().any(|(_, segment)| overlaps(&segment.span, &clause.span))
    }

    /// The clauses next to `span` that no match has, each with whether it is forbidden.
    fn neighbours(&self, span: &Span) -> Vec<(Span, bool)> {
        let clauses = &self.evidence.phrase.clauses;
        let first = clauses.partition_point(|clause| clause.span.end <= span.start);
        let after = clauses.partition_point(|clause| clause.span.start < span.end);
        let beside = [first.wrapping_sub(1), after]
            .into_iter()
            .filter_map(|place| clauses.get(place))
            .filter(|it| self.is_free(it));
        // A second command, even one that matches nothing, keeps its values to itself.
        let is_about_this = |clause: &&Clause| {
            let object = clause.predicate.object(&self.evidence.phrase.sentence);
            let has_verb = clause.predicate.verb(&self.evidence.phrase.sentence).is_some();
            clause.prohibition.is_some()
                || self
                    .cues()
                    .spans(Cue::Refusal)
                    .chain(self.cues().spans(Cue::RefusalAfter))
                    .any(|it| overlaps(it, &clause.span))
                || !has_verb
                || self.evidence.phrase.sentence.is(object.start, &[Class::Pronoun])
        };
        beside.filter(is_about_this).map(|clause| (clause.span.clone(), self.evidence.query.forbids(clause))).collect()
    }

    pub(super) fn is_in_forbidden_clause(&self, span: &Span) -> bool {
        self.clauses_in(span).any(|clause| self.evidence.query.forbids(clause))
    }

    pub(super) fn is_in_free_forbidden_clause(&self, span: &Span) -> bool {
        self.clauses_in(span).any(|clause| self.is_free(clause) && self.evidence.query.forbids(clause))
    }
}

fn or_warn<T>(result: Result<Option<T>>, warnings: &mut Vec<String>) -> Option<T> {
    result.inspect_err(|error| warnings.push(error.to_string())).ok().flatten()
}
