//! A LUIS app's JSON, of schema 2 to 7, or a bare list of its utterances.

use serde::Deserialize;
use serde_json::Value;

use super::{App, Label};
use crate::error::Result;
use crate::workbench::import::draft::Import;
use crate::workbench::import::entities::Entities;
use crate::workbench::import::format::Format;
use crate::workbench::import::slot::{List, Slot};
use crate::workbench::import::source::Source;
use crate::workbench::import::tree::Lenient;
use crate::workbench::import::{marks, types};

pub(in super::super) const FORMAT: Format = Format { name: "LUIS JSON", recognises, read };

/// Lists in an app that have no place here: the key, the key that names an item, and what they are.
const LEFT_OUT: [(&str, &str, &str); 5] = [
    ("patterns", "pattern", "patterns"),
    ("patternAnyEntities", "name", "entities of patterns"),
    ("model_features", "name", "phrase lists"),
    ("phraselists", "name", "phrase lists"),
    ("regex_features", "name", "regex features"),
];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct AppFile {
    intents: Vec<Named>,
    utterances: Vec<Utterance>,
    closed_lists: Vec<ClosedList>,
    #[serde(rename = "regex_entities")]
    regex_entities: Vec<RegexEntity>,
    prebuilt_entities: Vec<Named>,
    #[serde(rename = "bing_entities")]
    bing_entities: Vec<Named>,
    composites: Vec<Composite>,
}

/// Older schemas give a bare name.
#[derive(Deserialize)]
#[serde(untagged, expecting = "a name, or an object with a `name`, is needed here")]
enum Named {
    Bare(String),
    Object { name: String },
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Utterance {
    text: String,
    intent: String,
    entities: Vec<EntityLabel>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct EntityLabel {
    entity: String,
    role: String,
    start_pos: Value,
    /// The last unit of the label, and not the one after it.
    end_pos: Value,
    children: Vec<EntityLabel>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ClosedList {
    name: String,
    sub_lists: Vec<SubList>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct SubList {
    canonical_form: String,
    list: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct RegexEntity {
    name: String,
    regex_pattern: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Composite {
    name: String,
    children: Vec<Named>,
}

fn recognises(source: &Source) -> bool {
    let tree = &source.tree;
    (tree["utterances"].is_array() && tree["intents"].is_array()) || marks::is_list_labelled_by(tree, "startPos")
}

fn read(sources: &[Source], import: &mut Import) -> Result<()> {
    let by_locale = sources.iter().map(|source| (source.tree["culture"].text().unwrap_or("").to_owned(), source));
    for (_, source) in import.in_one_locale(by_locale.collect()) {
        let is_list = source.tree.is_array();
        let file =
            if is_list { AppFile { utterances: source.decode()?, ..AppFile::default() } } else { source.decode()? };
        file.read(import);
        for (key, name, kind) in LEFT_OUT {
            source.tree[key].items().iter().for_each(|it| import.leave_out(kind, it[name].text().unwrap_or(key)));
        }
        for entity in
            source.tree["entities"].items().iter().filter(|it| it.has("features") || it.has("children/features"))
        {
            import.leave_out("features of learned entities", entity["name"].text().unwrap_or_default());
        }
    }
    Ok(())
}

impl AppFile {
    fn read(&self, import: &mut Import) {
        let intents = self.intents.iter().map(Named::name).collect();
        let mut app = App { entities: self.entities(import), intents, width: marks::UTF_16 };
        for utterance in &self.utterances {
            let labels = self.leaves(&utterance.entities, import);
            app.add_utterance(&utterance.intent, &utterance.text, &labels, import);
        }
        app.finish(|_| true, import);
    }

    /// The list, regex and prebuilt entities. The others are learned from labels.
    fn entities(&self, import: &mut Import) -> Entities {
        let mut entities = Entities::default();
        for ClosedList { name, sub_lists } in &self.closed_lists {
            let mut list = List::named(name);
            sub_lists.iter().for_each(|value| list.add(&value.canonical_form, &value.list));
            entities.define(name, Slot::listed(list, false));
        }
        for RegexEntity { name, regex_pattern } in &self.regex_entities {
            entities.define(name, import.regex_slot(name, [regex_pattern.as_str()]));
        }
        for name in self.prebuilt_entities.iter().chain(&self.bing_entities).map(Named::name) {
            entities.define(name, import.typed_slot(types::LUIS, name));
        }
        entities
    }

    /// The labels with no labelled parts: an order's size and topping, and not the whole order.
    fn leaves<'a>(&'a self, labels: &'a [EntityLabel], import: &mut Import) -> Vec<Label<'a>> {
        let mut leaves = Vec::new();
        for label in labels {
            if label.children.is_empty() {
                leaves.push(Label {
                    slot: if label.role.trim().is_empty() { &label.entity } else { &label.role },
                    entity: self.only_part(&label.entity).unwrap_or(&label.entity),
                    offsets: [label.start_pos.integer(), label.end_pos.integer().map(|last| last.saturating_add(1))],
                });
            } else {
                import.leave_out("labels of a whole whose parts are labelled", &label.entity);
                leaves.extend(self.leaves(&label.children, import));
            }
        }
        leaves
    }

    /// Older apps have no roles, and use a composite of one part in their place: `From`, made of an `Airport`.
    fn only_part(&self, entity: &str) -> Option<&str> {
        let composite = self.composites.iter().find(|composite| composite.name == entity)?;
        let [part] = composite.children.as_slice() else { return None };
        Some(part.name())
    }
}

impl Named {
    fn name(&self) -> &str {
        let (Self::Bare(name) | Self::Object { name }) = self;
        name
    }
}
