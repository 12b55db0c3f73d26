//! Microsoft's LUIS, and its successor, Conversational Language Understanding (CLU).

mod clu;
mod luis;

use indexmap::IndexSet;

pub(super) use clu::FORMAT as CLU;
pub(super) use luis::FORMAT as LUIS;

use super::draft::Import;
use super::entities::Entities;
use super::marks::{Offsets, Width};
use crate::config::Preset;
use crate::config::example::{Example, slot_name};

const NO_INTENT: &str = "None";

/// An app or a project, as far as it has been read.
struct App<'a> {
    entities: Entities,
    intents: IndexSet<&'a str>,
    /// What its labels' offsets count.
    width: Width,
}

struct Label<'a> {
    /// The role, or else the name of the entity that was labelled.
    slot: &'a str,
    entity: &'a str,
    offsets: Offsets,
}

impl<'a> App<'a> {
    fn add_utterance(&mut self, intent: &'a str, text: &str, labels: &[Label<'_>], import: &mut Import) {
        let mut example = Example { text: text.to_owned(), marks: Vec::new() };
        for label in labels {
            example.marks.extend(import.span(text, label.offsets, self.width).map(|it| (slot_name(label.slot), it)));
        }
        import.add(Some(intent).filter(|&name| name != NO_INTENT), &example);
        self.intents.insert(intent);
        for label in labels {
            self.entities.slot(label.entity).into_iter().for_each(|slot| import.set_slot(intent, label.slot, slot));
        }
    }

    /// `is_everywhere` tells the entities that are found with no labels.
    fn finish(mut self, is_everywhere: impl Fn(&str) -> bool, import: &mut Import) {
        let intents = Vec::from_iter(self.intents.into_iter().filter(|&name| name != NO_INTENT));
        self.entities.spread(is_everywhere, &intents, import);
        self.entities.note_unused(import);
        for name in intents {
            if let Some(preset) = preset(name) {
                import.set_preset(name, preset);
            }
            import.expect(name);
        }
    }
}

/// For the intents of the prebuilt domain `Utilities`.
fn preset(intent: &str) -> Option<Preset> {
    Some(match intent.strip_prefix("Utilities.")? {
        "Confirm" => Preset::Yes,
        "Reject" => Preset::No,
        "Cancel" => Preset::Cancel,
        "Help" => Preset::Help,
        "Repeat" => Preset::Repeat,
        "Escalate" => Preset::Human,
        _ => return None,
    })
}
