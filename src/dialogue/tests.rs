//! The step, with no text to read: a table of turns, and properties of random dialogues.

use proptest::prelude::*;
use serde_json::{Value, json};

use super::*;
use crate::config::{Catalogue, Project, Prompts};
use crate::error::UsageError;
use crate::record::{Entity, Match, Turn};
use crate::rules::Rulebook;

const INTENTS: &str = r"
intents:
  hours: {keywords: [hours], reply: From nine to five.}
  track: {keywords: [track], reply: '{order} is on its way.', slots: {order: {regex: '\d+', required: true, ask: 'Which order?'}}}
  wipe: {keywords: [wipe], dangerous: true, params: {disk: 1}}
  pay:
    keywords: [pay]
    confirm: 'Pay {sum} to {to}?'
    slots: {to: {required: true}, sum: {regex: '\d+', required: true}, note: {}}
  pizza: {keywords: [pizza], confirm: true, slots: {topping: {many: true}}}
";

struct Fixture {
    project: Project,
    catalogue: Catalogue,
    rulebook: Rulebook,
    prompts: Prompts,
}

impl Fixture {
    fn new(intents: &str) -> Self {
        let project = Project::from_yaml(intents, "").unwrap();
        let catalogue = Catalogue::new(&project);
        let rulebook = Rulebook::new(&project, &catalogue).unwrap();
        Self { prompts: Prompts::of(&project), project, catalogue, rulebook }
    }

    fn forms(&self) -> Forms<'_> {
        Forms { project: &self.project, catalogue: &self.catalogue, rulebook: &self.rulebook, prompts: &self.prompts }
    }

    /// The state goes through its written form, as it does for a caller.
    fn turn(&self, state: &Value, mut heard: Heard) -> Turn {
        let forms = self.forms();
        heard.requests.iter_mut().flat_map(Task::matches_mut).for_each(|found| forms.revive(found).unwrap());
        step(State::read(state).unwrap().revive(&forms).unwrap(), heard, &forms).0
    }
}

/// From "to=Bo sum=5".
fn entities(values: &str) -> Vec<Entity> {
    let entity =
        |(slot, text): (&str, &str)| Entity { slot: slot.into(), text: text.into(), value: text.into(), span: [0, 0] };
    values.split_whitespace().filter_map(|value| value.split_once('=')).map(entity).collect()
}

/// From "pay to=Bo".
fn found(request: &str) -> Match {
    Match { name: request.split(' ').next().unwrap().into(), entities: entities(request), ..Match::default() }
}

/// A line of the table's own notation.
fn heard(line: &str) -> Heard {
    let (verb, rest) = line.split_once(' ').unwrap_or((line, ""));
    let reply = |reply: Reply| Heard { reply: Some(reply), ..Heard::default() };
    let asks = |requests: Vec<Task>| Heard { requests, ..Heard::default() };
    let wanted = Change { wanted: entities(rest), ..Change::default() };
    match verb {
        "yes" => reply(Reply::Yes),
        "no" => reply(Reply::No),
        "cancel" => reply(Reply::Cancel),
        "stall" => reply(Reply::Stall),
        "wrong" => reply(Reply::Wrong(Some(rest.to_owned()).filter(|slot| !slot.is_empty()))),
        "pick" => reply(Reply::Pick(rest.parse().unwrap(), Change::default())),
        "give" => reply(Reply::Change(wanted)),
        "yes-but" => reply(Reply::Change(Change { agrees: true, ..wanted })),
        "add" => reply(Reply::Change(Change { adds: true, ..wanted })),
        "refuse" => reply(Reply::Change(Change { refused: entities(rest), ..Change::default() })),
        "ask" => asks(rest.split(", ").map(found).map(Task::Request).collect()),
        "maybe" => asks(vec![Task::Suggestion(found(rest))]),
        "either" => asks(vec![Task::Options(rest.split(", ").map(found).collect())]),
        "forbid" => Heard { forbidden: vec![rest.to_owned()], ..Heard::default() },
        _ => Heard::default(),
    }
}

#[test]
fn each_turn_runs_and_says_what_the_table_has() {
    const PAY: &str = "ask pay to=Bo sum=5";
    const WIPE: &str = "Please confirm: wipe. Shall I go ahead?";
    const DROPPED: &str = "OK, I'll leave it.";
    // What is heard, turn by turn, and what the last turn runs and says.
    let table: &[(&[&str], &[&str], &str)] = &[
        (&["ask hours"], &["hours"], "From nine to five."),
        (&["ask track"], &[], "Which order?"),
        (&["ask track", "give order=7"], &["track"], "7 is on its way."),
        (&["ask track", "yes"], &[], "Sorry, I didn't get that. Which order?"),
        (&["ask track", "cancel"], &[], DROPPED),
        (&["ask pay sum=5"], &[], "What is the to?"),
        (&["ask pay", "give sum=5", "give to=Bo"], &[], "Pay 5 to Bo?"),
        (&[PAY, "yes"], &["pay"], ""),
        (&[PAY, "yes", "yes"], &[], ""),
        (&[PAY, "no"], &[], DROPPED),
        (&[PAY, "stall"], &[], "Pay 5 to Bo?"),
        (&[PAY, "yes-but sum=6"], &[], "Pay 6 to Bo?"),
        (&[PAY, "give to={sum}"], &[], "Pay 5 to {sum}?"),
        (&[PAY, "refuse to=Bo"], &[], "What is the to?"),
        (&[PAY, "wrong sum"], &[], "What is the sum?"),
        (&[PAY, "wrong"], &[], "Tell me what to change. Pay 5 to Bo?"),
        (&[PAY, "wrong note", "no"], &[], "Pay 5 to Bo?"),
        (&[PAY, "forbid pay", "yes"], &[], ""),
        (&[PAY, "ask hours"], &["hours"], "From nine to five. Pay 5 to Bo?"),
        (&[PAY, "ask wipe"], &[], WIPE),
        (&[PAY, "ask wipe", "yes"], &["wipe"], "Pay 5 to Bo?"),
        (&[PAY, "noise", "stall", "noise"], &[], "Sorry, I still didn't get that, so I'll leave it."),
        (&[PAY, "noise", "noise", "give sum=6", "stall"], &[], "Pay 6 to Bo?"),
        (&["ask wipe, hours, track"], &["hours"], "From nine to five. Please confirm: wipe. Shall I go ahead?"),
        (&["ask wipe, track", "no"], &[], "OK, I'll leave it. Which order?"),
        (
            &["ask pizza topping=ham", "add topping=egg"],
            &[],
            "Please confirm: pizza (topping: ham, egg). Shall I go ahead?",
        ),
        (
            &["ask pizza topping=ham", "give topping=egg"],
            &[],
            "Please confirm: pizza (topping: egg). Shall I go ahead?",
        ),
        (&["maybe hours"], &[], "Did you mean hours?"),
        (&["maybe wipe", "yes"], &["wipe"], ""),
        (&["maybe wipe", "ask hours"], &["hours"], "From nine to five."),
        (&["maybe pay to=Bo sum=5"], &[], "Pay 5 to Bo?"),
        (&["maybe pay to=Bo", "yes", "give sum=5"], &[], "Pay 5 to Bo?"),
        (&["maybe track", "give order=7"], &[], "Did you mean track (order: 7)?"),
        (&["either hours, wipe"], &[], "Which did you mean: hours or wipe?"),
        (&["either hours, wipe", "pick 0"], &["hours"], "From nine to five."),
        (&["either hours, wipe", "pick 1"], &[], WIPE),
        (&["either hours, wipe", "pick 2"], &[], "Sorry, I didn't get that. Which did you mean: hours or wipe?"),
        (&["either hours, wipe", "no"], &[], DROPPED),
    ];
    let fixture = Fixture::new(INTENTS);
    for (lines, run, say) in table {
        let start = Turn { state: State::start(), ..Turn::default() };
        let turn = lines.iter().fold(start, |turn, line| fixture.turn(&turn.state, heard(line)));
        assert_eq!((&Vec::from_iter(turn.run.iter().map(|it| &*it.name))[..], &*turn.say), (*run, *say), "{lines:?}");
    }
}

#[test]
fn a_state_is_read_only_as_it_was_written() {
    let state = Fixture::new(INTENTS).turn(&State::start(), heard("ask pay to=Bo sum=5")).state;
    let mut sorted = state.clone();
    sorted.sort_all_objects();
    assert_eq!(State::read(&sorted).unwrap(), State::read(&state).unwrap());
    let edited: Value = serde_json::from_str(&state.to_string().replace("Bo", "Al")).unwrap();
    for bad in [edited, json!([]), json!("{}"), json!({"slots": {}}), json!({"check": 1})] {
        assert!(matches!(State::read(&bad), Err(UsageError::BadState(_))), "{bad}");
    }
    assert!(matches!(State::read(&json!({"open": "x".repeat(300_000)})), Err(UsageError::StateTooLarge { .. })));
}

#[test]
fn what_runs_has_the_params_of_today() {
    let state = Fixture::new(INTENTS).turn(&State::start(), heard("ask wipe")).state;
    let turn = Fixture::new(&INTENTS.replace("disk: 1", "disk: 2")).turn(&state, heard("yes"));
    assert_eq!(turn.run[0].params, Some(json!({"disk": 2})));
}

#[test]
fn a_turn_never_gives_a_state_that_is_too_large_to_take_back() {
    let fixture = Fixture::new(INTENTS);
    let mut state = State::start();
    for number in 0..6 {
        state = fixture.turn(&state, heard(&format!("ask pay to={number}{}", "x".repeat(50_000)))).state;
    }
    assert!((1..6).contains(&State::read(&state).unwrap().open.len()));
}

#[rustfmt::skip]
const LINES: &[&str] = &[
    "yes", "yes", "yes", "no", "cancel", "stall", "noise", "wrong", "pick 0", "pick 1", "forbid pay",
    "ask hours", "ask track", "ask wipe", "ask pay", "ask pay to=Bo sum=5", "ask pay to=Al sum=5, wipe, track order=1",
    "maybe wipe", "maybe pay to=Bo", "maybe pay to=Bo sum=7", "either pay to=Bo sum=5, wipe", "either hours, track",
    "give", "yes-but", "refuse",
];

proptest! {
    #![proptest_config(crate::testing::seeded(300))]

    #[test]
    fn nothing_runs_unconfirmed_and_every_dialogue_ends(
        turns in prop::collection::vec((prop::sample::select(LINES), prop::sample::select(LINES), 0..9usize), 1..25),
        ending in prop::sample::select(&["cancel", "no", "noise", "stall"][..]),
    ) {
        let fixture = Fixture::new(INTENTS);
        let forms = fixture.forms();
        let mut turn = Turn { state: State::start(), ..Turn::default() };
        for (line, beside, number) in turns {
            let slots = turn.question.as_ref().map_or(&[][..], |it| forms.slots(&it.about[0]));
            let value = slots.get(number % 3).map(|slot| format!("{}={}", slot.name, number / 3)).unwrap_or_default();
            let takes_a_value = ["give", "yes-but", "refuse"].contains(&line);
            let mut said = if takes_a_value { heard(&format!("{line} {value}")) } else { heard(line) };
            said.requests.extend(heard(beside).requests.into_iter().filter(|_| number < 3));
            let next = fixture.turn(&turn.state, said);

            prop_assert!(next.run.iter().all(|it| it.missing.is_empty()));
            prop_assert!(next.question.as_ref().is_none_or(|it| !it.text.is_empty() && next.say.ends_with(&it.text)));
            let guarded = Vec::from_iter(next.run.iter().filter(|it| forms.intent(it).needs_confirming()));
            if !guarded.is_empty() {
                let shown = turn.question.as_ref().filter(|it| it.slot.is_none()).map(|it| Vec::from_iter(&it.about));
                prop_assert_eq!((line, Some(guarded)), ("yes", shown));
            }
            turn = next;
        }
        for _ in 0..3 * state::MAX_OPEN {
            turn = fixture.turn(&turn.state, heard(ending));
            prop_assert!(turn.run.iter().all(|it| !forms.intent(it).needs_confirming()));
        }
        prop_assert_eq!(turn.question, None);
    }
}
