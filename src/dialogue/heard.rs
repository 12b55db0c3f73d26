//! What a phrase says, in the light of the conversation so far.

use super::state::Task;
use crate::record::Entity;

#[derive(Clone, Debug, Default)]
pub struct Heard {
    /// What it says to the open question.
    pub reply: Option<Reply>,
    /// The new requests, in the phrase's order.
    pub requests: Vec<Task>,
    /// The intents that it says not to do.
    pub forbidden: Vec<String>,
    /// Whether a request takes its intent or a value from an earlier one.
    pub refers_back: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Reply {
    /// A clear yes, and nothing beside it that could be a reservation.
    Yes,
    No,
    /// "Never mind."
    Cancel,
    /// "Hold on", "maybe".
    Stall,
    /// Something is to be changed, but no new value is given. It may name the slot.
    Wrong(Option<String>),
    /// An option by its place, with any values that the reply gives it.
    Pick(usize, Change),
    Change(Change),
}

/// Values for the request that is being asked about.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Change {
    pub wanted: Vec<Entity>,
    pub refused: Vec<Entity>,
    /// Whether a slot with `many` keeps the values that it has: "olives too".
    pub adds: bool,
    /// Whether it also says yes, which settles what a suggestion is for, and confirms nothing.
    pub agrees: bool,
}
