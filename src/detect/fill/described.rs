//! Slots that have a description. The argument model chooses their text and their numbers.

use super::filler::Filler;
use crate::config::Class;
use crate::embed::WordState;
use crate::error::Result;
use crate::language::Clause;
use crate::record::{Act, Stage};
use crate::rules::{Role, Slot, SlotValue, Source};
use crate::semantic::Tags;
use crate::semantic::arguments::{Claim, Offer, Parameter, Question, Takes, Text, Tool, assign};
use crate::text::{Span, contains, ends_in_opening_quote, overlaps};
use crate::values::{Reading, ValueType};

/// The chance at which a slot takes a value. Below it the slot stays empty, and can be asked for.
const THRESHOLD: f32 = 0.6;
const THRESHOLD_IF_DANGEROUS: f32 = 0.7;
/// Lower odds than these make no difference to the others.
const LEAST_ODDS: f32 = 0.005;
/// A listed word with lower odds is not meant as a value: the "open" of "open page 2".
const LEAST_ODDS_IF_LISTED: f32 = 0.05;
/// Multiplies the odds of a bare value after a correction, since no word beside it names its slot.
const CORRECTION_ODDS: f32 = 200.0;
/// The number of marked examples at which the tagger gets half of its full weight.
const MARKS_FOR_HALF: f32 = 5.0;
/// The most that the tagger's view moves the log odds that the description gives.
const TAGGER_SWAY: f32 = 4.0;
/// The least and the most log odds of a value that the tagger finds, whatever the description says.
const LOG_ODDS_IF_TAGGED: (f32, f32) = (0.8, 6.0);

/// A value with its odds against the slot staying empty.
pub struct Scored {
    pub value: SlotValue,
    pub odds: f32,
    /// Empty unless they were asked for.
    pub features: Vec<f32>,
}

/// What the model makes of a match's part of the phrase.
pub struct Described {
    pub scope: Span,
    pub scored: Vec<Scored>,
    pub chosen: Vec<SlotValue>,
}

impl Described {
    /// Whether a value that a list or a type has found may go on to be settled.
    pub(super) fn admits(&self, slot: &Slot, value: &SlotValue) -> bool {
        match (takes(slot), &slot.source) {
            (Some(Takes::Number), _) => false,
            (Some(_), Source::Listed(_)) => self.odds(value).is_none_or(|odds| odds >= LEAST_ODDS_IF_LISTED),
            _ => true,
        }
    }

    /// From 0 to 1, to settle which of several slots gets a value.
    pub(super) fn fit(&self, value: &SlotValue) -> f32 {
        f32::from(self.chosen.iter().any(|it| it.slot == value.slot && it.span == value.span))
    }

    fn odds(&self, value: &SlotValue) -> Option<f32> {
        self.scored.iter().find(|it| it.value.slot == value.slot && it.value.span == value.span).map(|it| it.odds)
    }
}

/// None unless the model has a say in the slot.
pub(super) fn takes(slot: &Slot) -> Option<Takes> {
    slot.description.as_ref()?;
    match slot.kind() {
        _ if slot.is_learned => Some(Takes::Text),
        Some(ValueType::Boolean) => None,
        Some(ValueType::Number) => Some(Takes::Number),
        _ => Some(Takes::Offers),
    }
}

impl Filler<'_> {
    /// None if no slot is described, or the model is not in use. `tags` are those of `span`.
    pub fn described(&self, span: &Span, scope: &Span, tags: Option<&Tags>) -> Result<Option<Described>> {
        if !self.evidence.query.policy.runs(Stage::Semantic) || !self.slots().iter().any(|it| takes(it).is_some()) {
            return Ok(None);
        }
        let tagged = self.tagged(span, tags);
        let mut scored = self.scored(scope, &tagged, false)?;
        if let Some(tags) = tags {
            scored.iter_mut().for_each(|it| it.odds = self.with_marks(it, span, tags, &tagged));
        }
        scored.iter_mut().for_each(|it| it.odds *= self.address_odds(&it.value));
        let mut chosen = self.choose(scope, &scored);
        chosen.extend(self.lone_address(scope, &chosen));
        Ok(Some(Described { scope: scope.clone(), scored, chosen }))
    }

    /// A span with the clauses around it that no other request has. A prompt often gives its values in those.
    pub fn scope(&self, span: &Span) -> Span {
        let phrase = &self.evidence.phrase;
        let first = phrase.clauses.partition_point(|clause| clause.span.end <= span.start);
        let after = phrase.clauses.partition_point(|clause| clause.span.start < span.end);
        let belongs = |clause: &&Clause| self.is_free(clause) && !self.is_another_request(clause);
        // Between two matches, a clause goes on about the first.
        let is_first = phrase.clauses[..first].iter().all(|clause| self.is_free(clause));
        let before = phrase.clauses[..first].iter().rev().take_while(|it| is_first && belongs(it)).count();
        let clauses = first - before..after + phrase.clauses[after..].iter().take_while(belongs).count();
        if clauses.is_empty() {
            return span.clone();
        }
        let wide = phrase.span(&clauses);
        wide.start.min(span.start)..wide.end.max(span.end)
    }

    /// Every pair of a candidate and a described slot. `tagged` are the values that the marks find.
    pub fn scored(&self, scope: &Span, tagged: &[SlotValue], keeps_features: bool) -> Result<Vec<Scored>> {
        let phrase = &self.evidence.phrase;
        let intent = &self.engine.catalogue[self.intent];
        let text = Text::new(&phrase.typed, scope, &phrase.sentence, &phrase.pastes);
        let slots = Vec::from_iter((0..self.slots().len()).filter(|&slot| takes(&self.slots()[slot]).is_some()));
        let values = self.offered(scope, &text, tagged);
        let offer = |(value, has_right_unit): &(SlotValue, Option<bool>)| Offer {
            parameter: slots.partition_point(|&slot| slot < value.slot),
            span: value.span.clone(),
            number: value.value.as_f64().filter(|_| takes(&self.slots()[value.slot]) == Some(Takes::Number)),
            has_right_unit: *has_right_unit,
        };
        let offers = Vec::from_iter(values.iter().map(offer));
        if offers.is_empty() && !slots.iter().any(|&slot| self.slots()[slot].is_learned) {
            return Ok(Vec::new());
        }
        let tool = Tool {
            id: self.intent,
            name: &intent.name,
            description: intent.description.as_deref().unwrap_or_default(),
            parameters: self.slots().iter().filter_map(parameter).collect(),
            read: &|text| self.engine.rulebook.read(text),
        };
        let (read, states) = self.as_read()?;
        let question = Question { text: &text, read: &read, states, offers: &offers, keeps_features };
        let pairs = self.engine.model.pairs(&tool, question, self.evidence.query.policy.scoring)?.into_iter();
        let wanted = pairs.filter(|pair| keeps_features || pair.odds >= LEAST_ODDS || pair.offer.is_some());
        let scored = wanted.map(|pair| Scored {
            value: pair.offer.map_or_else(|| self.as_text(slots[pair.parameter], pair.span), |it| values[it].0.clone()),
            odds: pair.odds,
            features: pair.features,
        });
        Ok(scored.collect())
    }

    /// The whole phrase as the encoder reads it, with the states from the pass that scored it, if there was one.
    fn as_read(&self) -> Result<(String, &[WordState])> {
        let (model, scoring) = (&self.engine.model, self.evidence.query.policy.scoring);
        let Some(whole) = self.evidence.segments.first() else { return Ok(Default::default()) };
        if let Some(semantics) = &whole.semantics {
            return Ok((semantics.read.clone(), &semantics.embedding.words));
        }
        model.encoder(scoring)?;
        Ok((model.read_as(&whole.text, scoring, &self.engine.catalogue), &[]))
    }

    /// What types, lists, regexes and marks find for the described slots.
    fn offered(&self, scope: &Span, text: &Text<'_>, tagged: &[SlotValue]) -> Vec<(SlotValue, Option<bool>)> {
        let takes = |slot: usize| takes(&self.slots()[slot]);
        let found = self.candidates(scope, |slot| self::takes(slot).is_some_and(|it| it != Takes::Number));
        let tagged = tagged.iter().filter(|it| takes(it.slot) == Some(Takes::Text)).cloned();
        let mut all = Vec::from_iter(found.into_iter().chain(tagged).map(|value| (value, None)));
        let mut numbers = None;
        for slot in (0..self.slots().len()).filter(|&slot| takes(slot) == Some(Takes::Number)) {
            all.extend(self.numbers_for(slot, numbers.get_or_insert_with(|| self.numbers(scope, text))));
        }
        all
    }

    /// Either the description or the marks can find a value. The tagger counts for more the more marks the slot has.
    fn with_marks(&self, scored: &Scored, span: &Span, tags: &Tags, tagged: &[SlotValue]) -> f32 {
        let (intent, value) = (&self.engine.catalogue[self.intent], &scored.value);
        let name = &self.slots()[value.slot].name;
        let marked = intent.marked_slots().iter().position(|it| it == name);
        let Some(marked) = marked.filter(|_| contains(span, &value.span)) else { return scored.odds };
        let marks = intent.marked.iter().flat_map(|it| &it.marks).filter(|(slot, _)| slot == name).count() as f32;
        let trust = marks / (marks + MARKS_FOR_HALF);
        let is_text = self.slots()[value.slot].is_learned;
        let is_tagged = tagged.iter().any(|it| {
            it.slot == value.slot && if is_text { it.span == value.span } else { overlaps(&it.span, &value.span) }
        });
        let fit = tags.mean_fit(marked, &(value.span.start - span.start..value.span.end - span.start));
        let fit = fit.clamp(0.0, 1.0);
        let by_description = scored.odds * (trust * TAGGER_SWAY * (2.0 * fit - 1.0)).exp();
        let (least, most) = LOG_ODDS_IF_TAGGED;
        by_description + if is_tagged { (least + trust * fit * (most - least)).exp() } else { 0.0 }
    }

    /// One value for each slot, and one more for each correction and for what is refused.
    fn choose(&self, scope: &Span, scored: &[Scored]) -> Vec<SlotValue> {
        let is_dangerous = self.engine.catalogue[self.intent].dangerous;
        let mut values = Vec::from_iter(scored.iter().filter(|it| !self.is_in_free_forbidden_clause(&it.value.span)));
        if is_dangerous {
            self.drop_texts_with_a_time(&mut values);
        }
        values.sort_by_key(|it| it.value.span.start);
        let likely = Vec::from_iter(values.iter().map(|it| it.value.clone()));
        let corrections = self.corrections(scope, &likely);
        values.retain(|it| !corrections.iter().any(|words| overlaps(words, &it.value.span)));
        let claim = |it: &&Scored| {
            let round = corrections.partition_point(|words| words.end <= it.value.span.start);
            let is_corrected = round > 0 && self.replaces_last(&it.value, &corrections[round - 1], &values);
            let kind = 2 * round + usize::from(!is_corrected && self.refuses(&it.value, None));
            Claim {
                place: kind * self.slots().len() + it.value.slot,
                is_many: self.slots()[it.value.slot].is_many,
                span: it.value.span.clone(),
                odds: if is_corrected { it.odds * CORRECTION_ODDS } else { it.odds },
                threshold: if is_dangerous { THRESHOLD_IF_DANGEROUS } else { THRESHOLD },
            }
        };
        let granted = assign(&Vec::from_iter(values.iter().map(claim)));
        // One in the wrong form is dropped only now, so that no lesser rival takes its place.
        let has_form = |it: &SlotValue| {
            let slot = &self.slots()[it.slot];
            !matches!(slot.source, Source::Learned) || slot.has_form(&self.evidence.phrase.typed[it.span.clone()])
        };
        granted.into_iter().map(|(number, _)| values[number].value.clone()).filter(has_form).collect()
    }

    /// In "drop table logs tomorrow" the day must stay unread, or the request would match as one for now.
    fn drop_texts_with_a_time(&self, values: &mut Vec<&Scored>) {
        let phrase = &self.evidence.phrase;
        let mut times = Reading::new(&phrase.sentence.typed, self.evidence.query.clock.locale).expressions();
        times.retain(|it| it.kind.needs_clock() || it.kind == ValueType::Duration);
        values.retain(|Scored { value, .. }| {
            let text = &phrase.typed[value.span.clone()];
            let is_quoted = ends_in_opening_quote(&phrase.typed[..value.span.start]);
            let is_identifier = !text.contains(' ') && text.contains(['_', '.', '/']);
            let has_time = times.iter().any(|it| overlaps(&it.span, &value.span));
            !has_time || is_quoted || is_identifier || !self.slots()[value.slot].is_learned
        });
    }

    /// Whether a value is all that follows a correction, and its slot is the likeliest for what goes before.
    fn replaces_last(&self, value: &SlotValue, correction: &Span, all: &[&Scored]) -> bool {
        let sentence = &self.evidence.phrase.sentence;
        let words = sentence.words_in(&value.span);
        let is_next = (sentence.word_at(correction.end)..words.start).all(|word| !sentence.is_content(word));
        let ends_there = |it: &&&Scored| sentence.words_in(&it.value.span).end == sentence.word_at(correction.start);
        let last = all.iter().filter(ends_there).max_by(|a, b| a.odds.total_cmp(&b.odds));
        is_next && !sentence.is_content(words.end) && last.is_some_and(|it| it.value.slot == value.slot)
    }

    /// "... and email Bob". Beside a dangerous intent, any command with an object of its own.
    fn is_another_request(&self, clause: &Clause) -> bool {
        let sentence = &self.evidence.phrase.sentence;
        let is_command = clause.act == Act::Command && clause.predicate.verb(sentence).is_some();
        let is_about_it = sentence.is(clause.predicate.object(sentence).start, &[Class::Pronoun]);
        let is_added = sentence.is(clause.words.start, &[Class::Sequencer])
            || sentence.is(clause.words.start.wrapping_sub(1), &[Class::Sequencer, Class::Connector])
            || sentence.is(clause.words.start, &[Class::Connector]);
        let is_dangerous = self.engine.catalogue[self.intent].dangerous;
        is_command && !is_about_it && clause.prohibition.is_none() && (is_added || is_dangerous)
    }
}

fn parameter(slot: &Slot) -> Option<Parameter<'_>> {
    Some(Parameter {
        name: &slot.name,
        description: slot.description.as_deref()?,
        takes: takes(slot)?,
        is_required: slot.is_required,
        is_many: slot.is_many,
        direction: f32::from(slot.role == Some(Role::From)) - f32::from(slot.role == Some(Role::To)),
    })
}
