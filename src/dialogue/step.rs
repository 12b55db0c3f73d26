//! The step from a state and what was heard to the next turn. It is a pure function.

use super::forms::Forms;
use super::heard::{Change, Heard, Reply};
use super::speech::Remark;
use super::state::{OpenQuestion, State, Task};
use crate::record::{Match, TakenAs, Turn};

/// A request is dropped after this many replies in a row that do not help.
const MAX_MISSES: u8 = 3;

/// What a reply does to the request that was asked about.
enum Effect {
    Confirmed(Match),
    /// It has moved on. With a slot, that is asked for next.
    Advanced(Task, Option<String>),
    /// The question is asked again.
    Unchanged(Task, Option<Remark>),
    Dropped,
}

/// Also gives a warning, if a request had to be forgotten.
pub fn step(mut state: State, heard: Heard, forms: &Forms<'_>) -> (Turn, Option<String>) {
    let taken_as = taken_as(&heard);
    let mut run = Vec::new();
    let mut remark = None;
    // The request that was asked about, if it still waits, with the question that it keeps.
    let mut current: Option<(Task, Option<OpenQuestion>)> = None;
    let misses = std::mem::take(&mut state.misses);
    if let Some(asked) = state.asked.take().filter(|_| !state.open.is_empty()) {
        let has_moved_on = !heard.requests.is_empty();
        let task = state.open.remove(0);
        let is_forbidden = task.matches().iter().all(|it| heard.forbidden.contains(&it.name));
        match effect(task, &asked, heard.reply.or(is_forbidden.then_some(Reply::Cancel)), forms) {
            Effect::Confirmed(found) => run.push(found),
            Effect::Advanced(Task::Request(found), None) if forms.is_ready(&found) => run.push(found),
            Effect::Advanced(task, slot) => current = Some((task, slot.map(OpenQuestion::Slot))),
            Effect::Dropped => remark = Some(Remark::Dropped).filter(|_| !has_moved_on),
            // A guess at what was meant is not worth coming back to.
            Effect::Unchanged(Task::Suggestion(_) | Task::Options(_), _) if has_moved_on => {}
            Effect::Unchanged(task, _) if has_moved_on => current = Some((task, Some(asked))),
            Effect::Unchanged(..) if misses >= MAX_MISSES - 1 => remark = Some(Remark::GaveUp),
            Effect::Unchanged(task, why) => {
                state.misses = misses + 1;
                remark = why;
                current = Some((task, Some(asked)));
            }
        }
    }
    state.open.retain(|task| !task.matches().iter().any(|it| heard.forbidden.contains(&it.name)));
    state.open.retain(|old| !heard.requests.iter().any(|new| restates(new, old)));

    let mut waiting = Vec::new();
    for task in heard.requests {
        match task {
            Task::Request(found) if forms.is_ready(&found) => run.push(found),
            other => waiting.push(other),
        }
    }
    // A digression is settled first. One more request of the same kind waits for its turn.
    let mut kept_question = None;
    if let Some((task, asked)) = current {
        let is_same_kind = |new: &Task| new.matches()[0].name == task.matches()[0].name;
        let place = waiting.iter().position(is_same_kind).unwrap_or(waiting.len());
        kept_question = asked.filter(|_| place == 0);
        waiting.insert(place, task);
    }
    state.open.splice(..0, waiting);
    // "Thanks" does not come between a request and "and tomorrow?".
    if let Some(last) = run.iter().rfind(|it| forms.intent(it).entry.preset.is_none()) {
        state.last = Some(last.clone());
    }
    let warning = state.shrink().then(|| "the conversation has grown too large, so a request was dropped".to_owned());

    let kept_question = kept_question.filter(|asked| matches!(asked, OpenQuestion::Slot(_)));
    state.asked = state.open.first().map(|task| kept_question.unwrap_or_else(|| next_question(task, forms)));
    let question = state.question().map(|(task, asked)| forms.question(task, asked));
    let closing = forms.closing(remark, question.as_ref());
    let mut turn = Turn { run, question, say: String::new(), taken_as, state: state.written() };
    turn.close_with(&closing);
    (turn, warning)
}

fn taken_as(heard: &Heard) -> TakenAs {
    match heard {
        Heard { reply: Some(_), .. } => TakenAs::Reply,
        Heard { refers_back: true, .. } => TakenAs::FollowUp,
        Heard { requests, .. } if requests.is_empty() => TakenAs::Nothing,
        _ => TakenAs::Request,
    }
}

fn effect(task: Task, asked: &OpenQuestion, reply: Option<Reply>, forms: &Forms<'_>) -> Effect {
    match (task, reply) {
        (_, Some(Reply::Cancel)) => Effect::Dropped,
        // The slot was one that the request can do without.
        (Task::Request(found), Some(Reply::No))
            if matches!(asked, OpenQuestion::Slot(_)) && found.missing.is_empty() =>
        {
            Effect::Advanced(Task::Request(found), None)
        }
        (_, Some(Reply::No)) => Effect::Dropped,
        (task, Some(Reply::Stall)) => Effect::Unchanged(task, None),
        (Task::Options(mut options), Some(Reply::Pick(place, change))) if place < options.len() => {
            let mut found = options.swap_remove(place);
            forms.apply(&mut found, &change);
            Effect::Advanced(Task::Request(found), None)
        }
        (Task::Request(found) | Task::Suggestion(found), Some(Reply::Yes))
            if !matches!(asked, OpenQuestion::Slot(_)) =>
        {
            let was_shown_whole = *asked == OpenQuestion::Confirmation || !forms.intent(&found).entry.confirm.is_on();
            if found.missing.is_empty() && was_shown_whole {
                Effect::Confirmed(found)
            } else {
                Effect::Advanced(Task::Request(found), None)
            }
        }
        (Task::Request(found), Some(Reply::Change(change))) => changed(found, Task::Request, &change, forms),
        (Task::Suggestion(found), Some(Reply::Change(change))) => changed(found, Task::Suggestion, &change, forms),
        (Task::Request(found), Some(Reply::Wrong(slot))) => reopened(found, asked, slot, forms),
        (Task::Suggestion(found), Some(Reply::Wrong(Some(slot)))) => reopened(found, asked, Some(slot), forms),
        (Task::Suggestion(_) | Task::Options(_), Some(Reply::Wrong(_))) => Effect::Dropped,
        (task, _) => Effect::Unchanged(task, Some(Remark::NotUnderstood)),
    }
}

/// `as_before` makes the same kind of task as the request was in.
fn changed(mut found: Match, as_before: fn(Match) -> Task, change: &Change, forms: &Forms<'_>) -> Effect {
    if !forms.apply(&mut found, change) {
        return Effect::Unchanged(as_before(found), None);
    }
    Effect::Advanced(if change.agrees { Task::Request(found) } else { as_before(found) }, None)
}

/// Asks again for the slot that is called wrong. With one value, it is that one.
fn reopened(mut found: Match, asked: &OpenQuestion, slot: Option<String>, forms: &Forms<'_>) -> Effect {
    let is_confirming = *asked == OpenQuestion::Confirmation;
    let only = found.slots.keys().next().filter(|_| is_confirming && found.slots.len() == 1).cloned();
    match slot.or(only) {
        Some(slot) if *asked != OpenQuestion::Slot(slot.clone()) => {
            forms.clear(&mut found, &slot);
            Effect::Advanced(Task::Request(found), Some(slot))
        }
        None if is_confirming && forms.slots(&found).is_empty() => Effect::Dropped,
        None if is_confirming => Effect::Unchanged(Task::Request(found), Some(Remark::WhatToChange)),
        _ => Effect::Unchanged(Task::Request(found), Some(Remark::NotUnderstood)),
    }
}

/// Whether a new request says all that a waiting one does.
fn restates(new: &Task, old: &Task) -> bool {
    let (Task::Request(new), [old]) = (new, old.matches()) else { return false };
    new.name == old.name && old.arguments.iter().all(|(slot, value)| new.arguments.get(slot) == Some(value))
}

fn next_question(task: &Task, forms: &Forms<'_>) -> OpenQuestion {
    match task {
        Task::Request(found) => {
            found.missing.first().map_or(OpenQuestion::Confirmation, |it| OpenQuestion::Slot(it.slot.clone()))
        }
        // One question is enough, and the project may have its own words for it.
        Task::Suggestion(found) if found.missing.is_empty() && forms.intent(found).entry.confirm.is_on() => {
            OpenQuestion::Confirmation
        }
        Task::Suggestion(_) | Task::Options(_) => OpenQuestion::Choice,
    }
}
