//! What the network is told about a candidate, and about its pairing with a slot.
//!
//! The weights are fitted to these lists. After any change here, run `training/arguments.py`.

use std::ops::Range;

use super::candidates::{Form, ValueCandidate};
use super::description::{Descriptions, SlotProfile, Takes};
use super::likeness::{AS_CUE, AS_VALUE, Likeness, OfPair};
use super::probes::{FROM, LEADS, Probes, TO};
use super::words::{Gap, Text, Word};
use super::{Offer, Question};
use crate::config::Class;

/// How far before and after a value its cue is looked for.
const WORDS_BEFORE: usize = 5;
const WORDS_AFTER: usize = 3;
/// A word that is this good a cue names its slot.
const NAMES_THE_SLOT: f32 = 0.6;
/// Counts are cut off here, so that a long phrase stays within what the network has seen.
const MAX_COUNT: f32 = 8.0;

pub struct Features<'a> {
    text: &'a Text<'a>,
    slots: &'a [SlotProfile],
    likeness: Likeness,
    /// The first word of each number.
    numbers: Vec<usize>,
    /// The first word of each quotation, name and identifier.
    names: Vec<usize>,
    standings: Vec<Standing>,
}

/// What holds of a slot in this phrase, whatever the candidate.
struct Standing {
    /// The word that names it best, and how well.
    cue: (usize, f32),
    best_kind: f32,
    best_mean: f32,
    /// Among the slots that take the same: its place, their number, and the number of required ones.
    rank: usize,
    peers: usize,
    required_peers: usize,
    /// How many of those the phrase names before it, if it names this one.
    named_after: Option<usize>,
    /// Whether its description speaks of years, percentages and decimals.
    topics: [bool; 3],
}

/// The words around a candidate, within its sentence.
pub struct Surroundings {
    before: Option<usize>,
    after: Option<usize>,
    /// The word before it, or before its determiner.
    lead: Option<usize>,
    /// The nearest word before it that has a meaning of its own.
    subject: Option<usize>,
    /// Up to the next value on either side.
    window_before: Range<usize>,
    window_after: Range<usize>,
    lower_case: String,
    lead_in_lower_case: Option<String>,
}

impl<'a> Features<'a> {
    pub fn new(
        question: &Question<'a>,
        descriptions: &'a Descriptions,
        probes: &Probes,
        candidates: &[ValueCandidate],
    ) -> Self {
        let text = question.text;
        let likeness = Likeness::new(question, descriptions, probes);
        let numbers = candidates.iter().filter(|it| matches!(it.form, Form::Number(_)));
        let mut numbers = Vec::from_iter(numbers.map(|it| it.words.start));
        numbers.sort_unstable();
        numbers.dedup();
        let starts_a_name = |&at: &usize| {
            let (word, before) = (&text.words[at], at.checked_sub(1).map(|before| &text.words[before]));
            let goes_on = before.is_some_and(|it| it.is_capitalised && word.gap == Gap::Space);
            match word.quote {
                Some(_) => before.is_none_or(|it| it.quote != word.quote),
                None => (word.is_capitalised || word.has_symbol) && !goes_on,
            }
        };
        let names = (0..text.words.len()).filter(starts_a_name).collect();
        let standings = standings(&descriptions.slots, &likeness);
        Self { text, slots: &descriptions.slots, likeness, numbers, names, standings }
    }

    pub fn surroundings(&self, candidate: &ValueCandidate) -> Surroundings {
        let (text, words) = (self.text, &self.text.words);
        let Range { start, end } = candidate.words;
        let before = start.checked_sub(1).filter(|_| text.gap(start) != Gap::FullStop);
        let lead = before.map(|word| if word > 0 && text.is(word, &[Class::Determiner]) { word - 1 } else { word });
        let near = (start.saturating_sub(WORDS_BEFORE)..start).rev();
        let is_letter = |word: usize| word + 1 == start && words[word].span.len() == 1;
        let is_value = |word: usize| words[word].has_digit || words[word].quote.is_some();
        let goes_on = |&word: &usize| {
            !matches!(words[word].gap, Gap::Comma | Gap::FullStop)
                && !words[word].has_digit
                && !text.is(word, &[Class::Conjunction, Class::Alternative])
        };
        Surroundings {
            before,
            after: Some(end).filter(|&end| text.gap(end) != Gap::FullStop),
            lead,
            subject: near.clone().find(|&word| !words[word].is_function_word || is_letter(word)),
            window_before: near.take_while(|&word| !is_value(word)).last().unwrap_or(start)..start,
            window_after: end..end + (end..words.len()).take(WORDS_AFTER).take_while(goes_on).count(),
            lower_case: text.typed[candidate.span.clone()].to_lowercase(),
            lead_in_lower_case: lead
                .filter(|&it| text.is(it, &[Class::Preposition]))
                .map(|it| text.text(it).to_lowercase()),
        }
    }

    pub fn of_candidate(&self, candidate: &ValueCandidate, around: &Surroundings) -> Vec<f32> {
        let mut row = Vec::with_capacity(96);
        self.shape(candidate, &mut row);
        self.neighbours(candidate, around, &mut row);
        self.meaning(candidate, around, &mut row);
        row
    }

    /// Replaces the contents of `row`.
    pub fn of_pair(
        &self,
        (candidate, around): (&ValueCandidate, &Surroundings),
        slot: usize,
        offer: Option<&Offer>,
        row: &mut Vec<f32>,
    ) {
        row.clear();
        let own = &self.slots[slot];
        let has_right_unit = offer.and_then(|offer| offer.has_right_unit);
        let leads = around.lead.map_or(&[0.0; LEADS.len()][..], |word| &self.likeness.words[word].leads);
        row.extend([own.direction * (leads[FROM] - leads[TO]), own.nearest_kind]);
        row.extend(own.sample_shape.iter().chain(&own.purposes));
        row.extend(self.standings[slot].topics.map(f32::from));
        let flags = [
            own.is_required,
            own.is_many,
            own.has_sample_with_comma,
            own.mentions(&around.lower_case),
            around.lead_in_lower_case.as_ref().is_some_and(|word| own.mentions(word)),
            has_right_unit == Some(true),
            has_right_unit == Some(false),
        ];
        row.extend(flags.map(f32::from));
        self.order(candidate, slot, row);
        self.likeness_to(candidate, around, slot, row);
    }

    fn shape(&self, candidate: &ValueCandidate, row: &mut Vec<f32>) {
        let words = &self.text.words[candidate.words.clone()];
        let whole = &self.text.typed[self.text.span(&candidate.words)];
        let (first, last) = (&words[0], &words[words.len() - 1]);
        let share = |has: fn(&Word) -> bool| words.iter().filter(|it| has(it)).count() as f32 / words.len() as f32;
        let number = if let Form::Number(number) = candidate.form { Some(number) } else { None };
        let flags = [
            candidate.form == Form::Tail,
            candidate.form == Form::Offer,
            number.is_some(),
            first.quote.is_some(),
            // Only a part of a quotation or of a word.
            first.quote.is_some_and(|quote| self.text.quotes[quote] != candidate.span),
            candidate.span.start > first.span.start + 1 || candidate.span.end < last.span.end,
            first.is_capitalised,
            last.is_capitalised,
            last.is_capitalised && !self.text.typed[last.span.clone()].contains(char::is_lowercase),
            !whole.contains(char::is_alphabetic),
            whole.contains('-'),
            whole.contains(['/', '\\']),
            whole.contains('@'),
            whole.ends_with('%'),
            whole.starts_with(['$', '€', '£']),
            words[1..].iter().any(|word| word.gap == Gap::Comma),
            candidate.words.clone().any(|word| self.text.is(word, &[Class::Conjunction, Class::Alternative])),
            self.text.is(candidate.words.start, &[Class::Verb]),
            number.is_some_and(|it| (1000.0..=2100.0).contains(&it)) && whole.len() == 4,
            number.is_some() && !first.has_digit,
        ];
        row.extend(flags.map(f32::from));
        row.extend([
            count(words.len()),
            whole.len().min(40) as f32,
            share(|word| word.is_capitalised),
            share(|word| word.has_digit),
            share(|word| word.has_symbol),
            count(words.iter().filter(|word| word.is_function_word).count()),
            number.map_or(0.0, |number| (number.abs() + 0.01).log10().min(9.0) as f32),
            candidate.words.start as f32 / self.text.words.len() as f32,
            self.text.words.len().min(60) as f32,
            count(self.text.quotes.len()),
            count(self.names.len()),
            count(self.names.iter().filter(|word| candidate.words.contains(word)).count()),
        ]);
    }

    fn neighbours(&self, candidate: &ValueCandidate, around: &Surroundings, row: &mut Vec<f32>) {
        let is = |word: Option<usize>, classes: &[Class]| word.is_some_and(|word| self.text.is(word, classes));
        for (edge, neighbour) in [(candidate.words.start, around.before), (candidate.words.end, around.after)] {
            let gap = self.text.gap(edge);
            let has = |test: fn(&Word) -> bool| neighbour.is_some_and(|word| test(&self.text.words[word]));
            let flags = [
                gap == Gap::FullStop,
                gap == Gap::Comma,
                gap == Gap::Colon,
                gap == Gap::Possessive,
                gap == Gap::Operator,
                gap == Gap::Space && has(|word| word.is_capitalised),
                gap == Gap::Comma && has(|word| word.is_capitalised),
                gap == Gap::Space && has(|word| !word.is_function_word),
                has(|word| word.has_digit),
                is(neighbour, &[Class::Determiner]),
                is(neighbour, &[Class::Auxiliary]),
                is(neighbour, &[Class::Conjunction, Class::Alternative]),
                is(neighbour, &[Class::Verb]),
            ];
            row.extend(flags.map(f32::from));
        }
        let introduces = is(around.before, &[Class::Complementiser, Class::Report]);
        row.extend(
            [is(around.lead, &[Class::Preposition]), is(around.after, &[Class::Preposition]), introduces]
                .map(f32::from),
        );
        for word in [around.lead, around.after] {
            row.extend(word.map_or(&[0.0; LEADS.len()][..], |word| &self.likeness.words[word].leads));
        }
    }

    fn meaning(&self, candidate: &ValueCandidate, around: &Surroundings, row: &mut Vec<f32>) {
        let all = &self.likeness.words;
        let inside = &all[candidate.words.clone()];
        let topics = inside.iter().map(|word| word.topic);
        row.extend([
            topics.clone().fold(-1.0, f32::max),
            topics.fold(1.0, f32::min),
            inside[0].topic,
            inside[inside.len() - 1].topic,
            around.before.map_or(0.0, |word| all[word].topic),
            around.after.map_or(0.0, |word| all[word].topic),
            inside.iter().map(|word| word.thing).sum::<f32>() / inside.len() as f32,
            around.before.map_or(0.0, |_| inside[0].cohesion),
            around.after.map_or(0.0, |word| all[word].cohesion),
            inside[1..].iter().map(|word| word.cohesion).fold(1.0, f32::min),
        ]);
    }

    /// Values tend to come in the order of the slots, or in the order in which the phrase names those.
    fn order(&self, candidate: &ValueCandidate, slot: usize, row: &mut Vec<f32>) {
        let standing = &self.standings[slot];
        let values = if self.slots[slot].takes == Takes::Number { &self.numbers } else { &self.names };
        let Range { start, end } = candidate.words;
        let place = values.partition_point(|&word| word < start);
        let (cue, strength) = standing.cue;
        let between = values.iter().filter(|&&word| cue.min(start) < word && word < cue.max(start));
        let difference = |a: usize, b: usize| (a as f32 - b as f32).clamp(-MAX_COUNT, MAX_COUNT);
        row.extend([
            count(standing.rank),
            count(standing.peers),
            difference(place, standing.rank),
            difference(place, standing.rank).abs(),
            difference(values.len(), standing.peers),
            difference(values.len(), standing.required_peers),
            strength,
            count(start.saturating_sub(cue).max(cue.saturating_sub(end - 1))),
            f32::from(standing.named_after == Some(place)),
            standing.named_after.map_or(0.0, |_| between.take(3).count() as f32),
        ]);
    }

    fn likeness_to(&self, candidate: &ValueCandidate, around: &Surroundings, slot: usize, row: &mut Vec<f32>) {
        let (all, standing) = (&self.likeness.pairs[slot], &self.standings[slot]);
        let inside = &all[candidate.words.clone()];
        let mut sum = [0.0; AS_VALUE];
        for word in inside {
            sum.iter_mut().zip(word.as_value()).for_each(|(sum, value)| *sum += value);
        }
        row.extend(sum.map(|sum| sum / inside.len() as f32));
        let mean = |of: fn(&OfPair) -> f32| inside.iter().map(of).sum::<f32>() / inside.len() as f32;
        let kind_of = |word: Option<usize>| {
            word.filter(|&word| !self.text.words[word].is_function_word).map_or(0.0, |word| all[word].kind)
        };
        row.extend([
            inside.iter().map(OfPair::mean).fold(1.0, f32::min),
            inside.iter().map(|word| word.kind).fold(1.0, f32::min),
            inside.iter().map(|word| word.cue).fold(0.0, f32::max),
            mean(OfPair::mean) - standing.best_mean,
            mean(|word| word.kind) - standing.best_kind,
            kind_of(around.before),
            kind_of(around.after),
        ]);
        let Range { start, end } = candidate.words;
        let windows = [
            around.subject.map_or(0..0, |word| word..word + 1),
            around.window_before.clone(),
            end..around.window_after.end.min(end + 1),
            around.window_after.clone(),
            start..start + 1,
            end - 1..end,
        ];
        for window in windows {
            let higher = |a: [f32; AS_CUE], b: [f32; AS_CUE]| std::array::from_fn(|at| a[at].max(b[at]));
            row.extend(all[window].iter().map(OfPair::as_cue).reduce(higher).unwrap_or_default());
        }
    }
}

fn standings(slots: &[SlotProfile], likeness: &Likeness) -> Vec<Standing> {
    let best_cue = |words: &Vec<OfPair>| {
        words.iter().map(|word| word.cue).enumerate().rev().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
    };
    let cues: Vec<(usize, f32)> = likeness.pairs.iter().map(best_cue).collect();
    let standing = |(slot, own): (usize, &SlotProfile)| {
        let peers = (0..slots.len()).filter(|&other| slots[other].takes == own.takes);
        let named = peers.clone().map(|other| cues[other]).filter(|&(_, strength)| strength > NAMES_THE_SLOT);
        let (cue, strength) = cues[slot];
        Standing {
            cue: cues[slot],
            best_kind: likeness.pairs[slot].iter().map(|word| word.kind).fold(0.0, f32::max),
            best_mean: likeness.pairs[slot].iter().map(OfPair::mean).fold(0.0, f32::max),
            rank: peers.clone().take_while(|&other| other < slot).count(),
            required_peers: peers.clone().filter(|&other| slots[other].is_required).count(),
            peers: peers.count(),
            named_after: (strength > NAMES_THE_SLOT).then(|| named.filter(|&(word, _)| word < cue).count()),
            topics: [
                own.is_named("year"),
                own.text.contains("percent") || own.text.contains('%'),
                own.mentions("decimal"),
            ],
        }
    };
    slots.iter().enumerate().map(standing).collect()
}

fn count(number: usize) -> f32 {
    (number as f32).min(MAX_COUNT)
}
