//! Step 4: gives each matched intent the values of its slots.

mod background;
mod by_llm;
mod corrections;
mod described;
mod filler;
mod identifiers;
mod numbers;
mod reply;
mod roles;
mod whole_names;

use std::cell::OnceCell;

use serde_json::{Value, json};

use described::Scored;
use filler::Filler;
pub use filler::Values;
pub use reply::Expected;

use super::decide::{Asked, Decision, Pick, repeats};
use super::engine::Engine;
use super::evidence::{Evidence, Segment};
use super::judge::Case;
use crate::config::IntentId;
use crate::error::Result;
use crate::language::{Clause, condition};
use crate::record::{Act, Stage, Why};
use crate::rules::Phrase;
use crate::text::{Span, overlaps};
use crate::values::Cues;

/// A match with its values.
pub struct Filled<'a> {
    pub pick: Pick<'a>,
    /// The part of the phrase that asks for it.
    pub span: Span,
    pub values: Values,
    /// The words that narrow it, and that nothing took.
    pub unread: Vec<Span>,
}

#[derive(Default)]
pub struct Filling<'a> {
    /// Best first.
    pub matches: Vec<Filled<'a>>,
    pub suggestion: Option<(Filled<'a>, Why)>,
    /// Why learned slots could not be filled, if they could not.
    pub warnings: Vec<String>,
}

pub fn fill<'a>(engine: &Engine, evidence: &'a Evidence, decision: &Decision<'a>) -> Filling<'a> {
    let mut filling = Filling::default();
    let cues = OnceCell::new();
    for asked in &decision.matches {
        let mut filled = each_request(engine, evidence, decision, asked, &cues, &mut filling.warnings);
        if engine.llm.is_some() {
            let filler = Filler { engine, evidence, matches: &decision.matches, intent: asked.0.intent, cues: &cues };
            let is_alone = filled.len() == 1;
            for Filled { pick, span, values, .. } in &mut filled {
                let span = filler.with_corrections(span);
                let scope = if is_alone { filler.scope(&span) } else { span };
                filling.warnings.extend(filler.ask_llm(pick, &scope, values).err());
            }
        }
        filling.matches.extend(filled.into_iter().map(|it| with_unread(engine, evidence, it)));
    }
    filling.suggestion = decision.suggestion.as_ref().and_then(|(asked, why)| {
        let filled =
            each_request(engine, evidence, decision, asked, &cues, &mut filling.warnings).into_iter().next()?;
        let mut filled = with_unread(engine, evidence, filled);
        if *why == Why::Conditional {
            add_condition(engine, evidence, &mut filled);
        }
        Some((filled, *why))
    });
    filling
}

/// What the intent's slots would take from a segment, for the judge.
pub fn taken(engine: &Engine, evidence: &Evidence, intent: IntentId, segment: &Segment) -> Vec<Span> {
    let filler = Filler { engine, evidence, matches: &[], intent, cues: &OnceCell::new() };
    if filler.slots().is_empty() {
        return Vec::new();
    }
    spans(&filler.read(segment, &segment.span, false, &mut Vec::new()))
}

fn spans(Values { wanted, excluded }: &Values) -> Vec<Span> {
    wanted.iter().chain(excluded).map(|value| value.expression.clone()).collect()
}

fn with_unread<'a>(engine: &Engine, evidence: &Evidence, filled: Filled<'a>) -> Filled<'a> {
    let Filled { pick, span, values, .. } = &filled;
    if pick.stage == Stage::Exact {
        return filled;
    }
    let case = Case::new(engine.judge(), pick.intent, &evidence.phrase);
    let mut taken = spans(values);
    taken.extend(pick.hit.iter().flat_map(|hit| hit.spans.iter().chain(&hit.context)).cloned());
    // Of several clauses, those that only give the background narrow nothing.
    let own: Vec<&Clause> = evidence.phrase.clauses.iter().filter(|it| overlaps(&it.span, span)).collect();
    let has_action = own.len() > 1 && own.iter().any(|clause| case.has_the_action(clause));
    let asks = |clause: &&Clause| match has_action {
        true => case.has_the_action(clause),
        false => own.len() == 1 || clause.act != Act::Statement,
    };
    let unread = case.unread(own.iter().copied().filter(asks), &taken, &evidence.query.clock);
    Filled { unread, ..filled }
}

/// A yes to the suggestion would run it now, so the question must say that the condition is ignored.
fn add_condition(engine: &Engine, evidence: &Evidence, filled: &mut Filled<'_>) {
    let Phrase { sentence, clauses, .. } = &evidence.phrase;
    let case = Case::new(engine.judge(), filled.pick.intent, &evidence.phrase);
    let asking = clauses.iter().find(|clause| case.has_the_action(clause)).map_or(0, |clause| clause.predicate.head);
    if let Some(condition) = condition(sentence, 0..sentence.words.len(), asking) {
        filled.unread.retain(|span| !overlaps(span, &condition));
        filled.unread.push(condition);
        filled.unread.sort_by_key(|span| span.start);
    }
}

/// An option of a choice, with the values that it would have as a match.
pub fn option<'a>(
    engine: &Engine,
    evidence: &'a Evidence,
    decision: &Decision<'a>,
    asked: &Asked<'a>,
) -> Option<Filled<'a>> {
    each_request(engine, evidence, decision, asked, &OnceCell::new(), &mut Vec::new()).into_iter().next()
}

/// The values that the whole phrase gives to an intent that was asked for earlier.
pub fn reply(
    engine: &Engine,
    evidence: &Evidence,
    decision: &Decision<'_>,
    intent: IntentId,
    expected: Expected<'_>,
) -> Values {
    let filler = Filler { engine, evidence, matches: &decision.matches, intent, cues: &OnceCell::new() };
    let Some(whole) = evidence.segments.first().filter(|_| !filler.slots().is_empty()) else {
        return Values::default();
    };
    // Without the model, capitals and the words around a value still show it.
    filler.fill_reply(&whole.span, filler.tags(whole, &whole.span).unwrap_or_default(), expected)
}

/// One match or, if the intent is asked for several times with different values, one for each.
fn each_request<'a>(
    engine: &Engine,
    evidence: &'a Evidence,
    decision: &Decision<'a>,
    asked: &Asked<'a>,
    cues: &OnceCell<Cues>,
    warnings: &mut Vec<String>,
) -> Vec<Filled<'a>> {
    let &(pick, segment) = asked;
    let whole = |values: Values| vec![Filled { pick, span: segment.span.clone(), values, unread: Vec::new() }];
    let filler = Filler { engine, evidence, matches: &decision.matches, intent: pick.intent, cues };
    if filler.slots().is_empty() {
        return whole(Values::default());
    }
    let inputs = engine.inputs(evidence, &evidence.query.policy.thresholds);
    if pick.stage == Stage::Answer {
        let expected = Expected { slot: evidence.query.answers.map(|(_, slot)| slot), known: &[] };
        return whole(reply(engine, evidence, decision, pick.intent, expected));
    }
    let mut read = |&(pick, segment): &Asked<'a>, span: &Span, is_alone: bool| {
        let values = filler.read(segment, span, is_alone, warnings);
        Filled { pick, span: span.clone(), values, unread: Vec::new() }
    };
    if !evidence.query.single {
        let mut places = repeats::of(inputs, &decision.negated, asked);
        // A correction belongs to the request before it.
        places.dedup_by(|(_, later), (_, earlier)| {
            let corrects = filler.opens_with_correction(earlier.end, later);
            earlier.end = if corrects { later.end } else { earlier.end };
            corrects
        });
        let mut each: Vec<Filled<'a>> = places.iter().map(|(asked, span)| read(asked, span, false)).collect();
        each.retain(|it| !it.values.wanted.is_empty());
        each.dedup_by(|later, earlier| !differ(&earlier.values, &later.values));
        if each.len() > 1 {
            return each;
        }
    }
    vec![read(asked, &segment.span, true)]
}

/// Each pair of a candidate and one of the intent's described slots, with its features, as JSON.
pub fn pairs(engine: &Engine, evidence: &Evidence, intent: IntentId) -> Result<Value> {
    let filler = Filler { engine, evidence, matches: &[], intent, cues: &OnceCell::new() };
    let pair = |Scored { value, features, .. }: Scored| {
        let slot = &filler.slots()[value.slot];
        let span = [value.span.start, value.span.end];
        json!({"slot": slot.name, "many": slot.is_many, "span": span, "value": value.value, "features": features})
    };
    Ok(filler.scored(&(0..evidence.phrase.typed.len()), &[], true)?.into_iter().map(pair).collect())
}

/// Whether both have a value for one slot, and not the same. Otherwise one only adds to the other.
fn differ(first: &Values, second: &Values) -> bool {
    let value = |of: &Values, slot: usize| of.wanted.iter().find(|it| it.slot == slot).map(|it| it.value.clone());
    first.wanted.iter().any(|it| value(second, it.slot).is_some_and(|other| Some(other) != value(first, it.slot)))
}
