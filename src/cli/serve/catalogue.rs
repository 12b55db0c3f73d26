//! The project's intents, as `/v1/intents` lists them. Examples and handlers are left out.

use schemars::JsonSchema;
use serde::Serialize;

use crate::config::Intent;
use crate::detect::Detector;
use crate::rules::{Slot, Source};
use crate::values::ValueType;

/// What the project can detect.
#[derive(Serialize, JsonSchema)]
pub struct IntentList {
    /// Sorted by name.
    intents: Vec<IntentSummary>,
}

/// One intent.
#[derive(Serialize, JsonSchema)]
struct IntentSummary {
    name: String,
    description: Option<String>,
    /// Its label for the caller.
    action: Option<String>,
    /// Whether to confirm before acting on it.
    dangerous: bool,
    slots: Vec<SlotSummary>,
}

/// One slot of an intent.
#[derive(Serialize, JsonSchema)]
struct SlotSummary {
    name: String,
    /// Null for a slot whose values are text.
    #[serde(rename = "type")]
    kind: Option<ValueType>,
    required: bool,
    /// The question to ask when it is missing.
    ask: Option<String>,
}

pub fn of(detector: &Detector) -> IntentList {
    let summary = |(id, intent): (usize, &Intent)| IntentSummary {
        name: intent.name.clone(),
        description: intent.description.clone(),
        action: intent.action.clone(),
        dangerous: intent.dangerous,
        slots: detector.rulebook().slots.of(id).iter().map(SlotSummary::of).collect(),
    };
    IntentList { intents: detector.catalogue().iter().enumerate().map(summary).collect() }
}

impl SlotSummary {
    fn of(slot: &Slot) -> Self {
        let kind = if let Source::Typed { kind, .. } = slot.source { Some(kind) } else { None };
        Self { name: slot.name.clone(), kind, required: slot.is_required, ask: slot.ask.clone() }
    }
}
