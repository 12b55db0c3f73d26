//! A Rasa project: its training data in YAML or JSON, its pipeline, its domain and its rules.

mod json;
mod nlu;
mod project;

use super::draft::Import;
use super::entities::Entities;
use super::format::Format;
use super::marks;
use super::source::Source;
use super::tree::Lenient;
use crate::error::{Result, shown};
use nlu::Nlu;
use project::Project;

pub(super) const FORMAT: Format = Format { name: "Rasa YAML or JSON", recognises, read };

/// The keys of training data, and those of a project's other files.
const KEYS: [&str; 9] =
    ["nlu", "rules", "stories", "responses", "pipeline", "session_config", "forms", "slots", "entities"];
/// The top-level keys that are read, or that say nothing of their own.
const READ: [&str; 8] = ["version", "nlu", "language", "pipeline", "intents", "entities", "slots", "forms"];

fn recognises(source: &Source) -> bool {
    (source.yaml.is_some() && KEYS.iter().any(|key| source.tree.get(key).is_some()))
        || source.tree["rasa_nlu_data"].is_object()
        || marks::is_list_labelled_by(&source.tree, "start")
}

fn read(sources: &[Source], import: &mut Import) -> Result<()> {
    let mut nlu = Nlu::default();
    let mut project = Project::default();
    for source in sources {
        let Some(document) = &source.yaml else {
            json::read(source, &mut nlu, import)?;
            continue;
        };
        document.root.get("nlu").iter().flat_map(|nlu| nlu.items()).for_each(|item| nlu.read_item(item, import));
        project.add(&source.tree, import);
        for (key, _) in source.tree.fields().filter(|(key, value)| !READ.contains(key) && value.is_set()) {
            import.leave_out(
                "sections, apart from what they say about forms",
                &format!("{key} in {}", shown(source.path())),
            );
        }
    }
    let mut entities = Entities::default();
    nlu.define_entities(&mut entities, import);
    let typed = project.define_entities(&mut entities, import);
    nlu.note_unreadable_marks(&typed, import);

    // The first definition of a slot counts, and a form's says the most.
    let asked = project.add_forms(&nlu, &mut entities, import);
    for (slot, entity) in nlu.slots.iter().filter(|(slot, _)| !asked.contains(*slot)) {
        import.set_slot(&slot.0, &slot.1, entities.slot(entity).unwrap_or_default());
    }
    let intents = Vec::from_iter(nlu.intents.iter().map(String::as_str));
    entities.spread(|name| typed.contains_key(name) || project.finds_everywhere(name, &nlu), &intents, import);
    entities.note_unused(import);
    project.note_missing(&nlu, import);
    Ok(())
}
