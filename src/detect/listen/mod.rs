//! Step 6, for a request with a `state`: hears the phrase as a part of its conversation, and takes the turn.
//!
//! `reply` reads it as a reply to the open question, with `stance` for yes and no and `options` for a choice.
//! `reference` completes a request from an earlier one. The turn itself is `dialogue::step`.

mod context;
mod options;
mod reference;
mod reply;
mod stance;
mod values;

use std::ops::Range;

use super::decide::{Decision, Pick, Verdict};
use super::engine::Engine;
use super::evidence::Evidence;
use super::{fill, output};
use crate::config::{Class, IntentId};
use crate::dialogue::{Heard, State, Task, step};
use crate::record::{Detection, Match};
use crate::rules::{Phrasing, Slot, Wording};

struct Listener<'a> {
    engine: &'a Engine,
    evidence: &'a Evidence,
    decision: &'a Decision<'a>,
    wording: Wording<'a>,
}

/// Adds the turn to a phrase's record.
pub fn take_turn(engine: &Engine, evidence: &Evidence, decision: &Decision<'_>, state: &State, record: &mut Detection) {
    let forms = engine.forms();
    let mut state = state.clone().revive(&forms).unwrap_or_else(|gone| {
        record.warnings.push(format!("the conversation starts afresh: {gone}"));
        State::default()
    });
    let wording = engine.rulebook.replies(&engine.catalogue).read(&evidence.phrase.sentence);
    let listener = Listener { engine, evidence, decision, wording };
    record.warnings.extend(listener.leave_out_disallowed(&mut state));
    let heard = listener.hear(&state, record);
    let (turn, warning) = step(state, heard, &forms);
    record.warnings.extend(warning);
    record.turn = Some(turn);
    record.join_replies();
}

impl Listener<'_> {
    fn hear(&self, state: &State, record: &Detection) -> Heard {
        let requests = self.requests(record);
        let mut heard = match state.question() {
            Some((task, asked)) => self.reply(task, asked, requests),
            None => self.follow_up(state.last.as_ref(), &requests).unwrap_or(Heard { requests, ..Heard::default() }),
        };
        // The words of a reply look a little like many intents.
        heard.requests.retain(|task| heard.reply.is_none() || !matches!(task, Task::Suggestion(_)));
        let earlier = state.open.first().map(|task| &task.matches()[0]).or(state.last.as_ref());
        heard.refers_back |= self.complete_from(earlier, &mut heard.requests);
        heard.forbidden.clone_from(&record.negated);
        heard
    }

    /// What the phrase asks for on its own: its matches in their order, and then what is in doubt.
    fn requests(&self, record: &Detection) -> Vec<Task> {
        let mut matches = record.intents.clone();
        matches.sort_by_key(|it| it.position);
        let options = Some(self.options()).filter(|all| all.len() > 1).map(Task::Options);
        let suggestion =
            record.suggestion.iter().flat_map(|it| self.one_for_each_value(it.matched.clone())).map(Task::Suggestion);
        // "Turn it on in an hour" must not turn it on now without a word.
        let task = |found: Match| {
            let is_in_doubt = !found.unread.is_empty() && self.engine.judge().usage(self.id(&found)).only_switches();
            if is_in_doubt { Task::Suggestion(found) } else { Task::Request(found) }
        };
        matches
            .into_iter()
            .flat_map(|it| self.one_for_each_value(it))
            .map(task)
            .chain(options)
            .chain(suggestion)
            .collect()
    }

    /// "Cancel 1234 and 5678" is two requests, where the slot holds one value.
    fn one_for_each_value(&self, found: Match) -> Vec<Match> {
        let sentence = self.wording.sentence;
        let slots = self.engine.rulebook.slots.of(self.id(&found));
        let are_joined = |slot: &Slot| {
            let own = Vec::from_iter(found.entities.iter().filter(|it| it.slot == slot.name));
            let [.., earlier, last] = own[..] else { return false };
            let mut between = self.words_in(earlier.span).end..self.words_in(last.span).start;
            earlier.value != last.value && between.any(|word| sentence.is(word, &[Class::Conjunction]))
        };
        // Two dates or amounts are as often a range, or a part of the story.
        let has_list =
            slots.iter().any(|slot| !slot.is_many && slot.kind().is_none() && !slot.is_learned && are_joined(slot));
        if has_list { self.engine.forms().split(found) } else { vec![found] }
    }

    /// Each with the values that it would have.
    fn options(&self) -> Vec<Match> {
        let Some(first) = self.decision.options.first() else { return Vec::new() };
        let offers = |picks: &[Pick<'_>]| picks.iter().any(|it| it.intent == first.intent);
        let reading =
            self.decision.readings.iter().find(|it| matches!(&it.verdict, Verdict::Ambiguous(all) if offers(all)));
        let segment = reading.map_or(&self.evidence.segments[0], |it| it.segment);
        let filled = self
            .decision
            .options
            .iter()
            .filter_map(|&pick| fill::option(self.engine, self.evidence, self.decision, &(pick, segment)));
        filled.map(|it| output::describe(self.engine, &self.evidence.phrase.typed, &it)).collect()
    }

    /// A request's `only` and `except` hold for what was asked for earlier too.
    fn leave_out_disallowed(&self, state: &mut State) -> Option<String> {
        let is_allowed = |found: &Match| self.evidence.query.allows(self.id(found));
        state.last.take_if(|last| !is_allowed(last));
        let name = state.open.iter().flat_map(Task::matches).find(|it| !is_allowed(it))?.name.clone();
        // The reply may be meant for the request that goes, so the next one is asked about anew.
        state.asked = None;
        state.open.retain(|task| task.matches().iter().all(is_allowed));
        Some(format!("the request for {name} was dropped, since that intent is not allowed now"))
    }

    fn id(&self, found: &Match) -> IntentId {
        self.engine.catalogue.id(&found.name)
    }

    fn phrasing(&self, found: &Match) -> &Phrasing {
        self.engine.rulebook.phrasing(self.id(found), &self.engine.catalogue)
    }

    /// The words of a span of this phrase, as a record has it.
    fn words_in(&self, span: [usize; 2]) -> Range<usize> {
        let typed = &self.evidence.phrase.typed;
        let [start, end] = span.map(|at| typed.char_indices().nth(at).map_or(typed.len(), |(byte, _)| byte));
        self.wording.sentence.words_in(&(start..end))
    }
}
