//! A project exported from Azure's Conversational Language Understanding, or a bare list of its utterances.
//! The aliases are the names that its preview used.

use rustc_hash::FxHashSet;
use serde::Deserialize;
use serde_json::Value;

use super::{App, Label};
use crate::error::Result;
use crate::workbench::import::draft::Import;
use crate::workbench::import::entities::Entities;
use crate::workbench::import::format::Format;
use crate::workbench::import::notes::{LeftOut, OTHER_LANGUAGE, THRESHOLDS};
use crate::workbench::import::slot::{List, Slot};
use crate::workbench::import::source::Source;
use crate::workbench::import::tree::Lenient;
use crate::workbench::import::{language, marks, types};

pub(in super::super) const FORMAT: Format = Format { name: "an Azure CLU project", recognises, read };

const OF_A_PROJECT: &LeftOut = &[
    ("metadata/settings/confidenceThreshold", THRESHOLDS),
    ("assets/intents/orchestration", "links to other projects"),
];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Project {
    string_index_type: String,
    assets: Assets,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Assets {
    intents: Vec<Category>,
    entities: Vec<Entity>,
    #[serde(alias = "examples")]
    utterances: Vec<Utterance>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Category {
    #[serde(alias = "name", alias = "displayName")]
    category: String,
    description: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Entity {
    #[serde(alias = "name")]
    category: String,
    list: ListComponent,
    #[serde(alias = "prebuiltEntities")]
    prebuilts: Vec<Category>,
    regex: RegexComponent,
    required_components: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct ListComponent {
    sublists: Vec<Sublist>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Sublist {
    list_key: String,
    synonyms: Vec<Synonyms>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Synonyms {
    language: String,
    values: Vec<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct RegexComponent {
    expressions: Vec<Expression>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Expression {
    language: String,
    regex_pattern: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Utterance {
    text: String,
    intent: String,
    language: String,
    dataset: String,
    entities: Vec<EntityLabel>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct EntityLabel {
    #[serde(alias = "entityName")]
    category: String,
    offset: Value,
    length: Value,
}

fn recognises(source: &Source) -> bool {
    let is_utterance = |item: &Value| item["language"].is_string() && item["entities"].is_array();
    source.tree["assets"]["intents"].is_array()
        || marks::is_list_labelled_by(&source.tree, "offset")
        || source.tree.items().first().is_some_and(|item| is_utterance(item) && item["dataset"].is_string())
}

fn read(sources: &[Source], import: &mut Import) -> Result<()> {
    let locale = |source: &Source| {
        let of_utterances = source.tree.items().iter().filter_map(|item| item["language"].text());
        source.tree["metadata"]["language"].text().unwrap_or_else(|| language::preferred(of_utterances)).to_owned()
    };
    for (locale, source) in import.in_one_locale(sources.iter().map(|source| (locale(source), source)).collect()) {
        let mut project = Project::default();
        if source.tree.is_array() {
            project.assets.utterances = source.decode()?;
        } else {
            project = source.decode()?;
        }
        project.read(&locale, import);
        import.leave_out_keys(&source.tree, OF_A_PROJECT, source.stem());
    }
    Ok(())
}

fn is_in(tag: &str, locale: &str) -> bool {
    tag.is_empty() || locale.is_empty() || language::is_same(tag, locale)
}

impl Project {
    fn read(&self, locale: &str, import: &mut Import) {
        let Assets { intents, entities, utterances } = &self.assets;
        let mut app = App {
            entities: Entities::default(),
            intents: intents.iter().map(|intent| intent.category.as_str()).collect(),
            width: if self.string_index_type == "Utf8CodeUnit" { marks::UTF_8 } else { marks::UTF_16 },
        };
        let labels = utterances.iter().flat_map(|utterance| &utterance.entities);
        let labelled: FxHashSet<&String> = labels.map(|label| &label.category).collect();
        for entity in entities {
            app.entities.define(&entity.category, entity.slot(locale, labelled.contains(&entity.category), import));
        }
        for utterance in utterances {
            if !is_in(&utterance.language, locale) {
                import.leave_out(OTHER_LANGUAGE, &utterance.language);
            } else if utterance.dataset.eq_ignore_ascii_case("test") {
                import.leave_out("utterances of the test set", &utterance.text);
            } else {
                let labels = Vec::from_iter(utterance.entities.iter().map(EntityLabel::label));
                app.add_utterance(&utterance.intent, &utterance.text, &labels, import);
            }
        }
        let needs_labels = |name: &str| entities.iter().any(|it| it.category == name && it.requires("learned"));
        app.finish(|name| !needs_labels(name), import);
        intents.iter().for_each(|intent| import.describe(&intent.category, &intent.description));
    }
}

impl Entity {
    fn requires(&self, component: &str) -> bool {
        self.required_components.iter().any(|required| required.eq_ignore_ascii_case(component))
    }

    /// An entity may have several components, and a slot has one: a type, else a list, else a regex.
    fn slot(&self, locale: &str, is_labelled: bool, import: &mut Import) -> Slot {
        let mut components: Vec<Slot> =
            self.prebuilts.iter().map(|prebuilt| import.typed_slot(types::CLU, &prebuilt.category)).collect();
        let mut list = List::named(&self.category);
        for value in &self.list.sublists {
            let synonyms = value.synonyms.iter().filter(|synonyms| is_in(&synonyms.language, locale));
            list.add(&value.list_key, synonyms.flat_map(|synonyms| &synonyms.values));
        }
        components.push(Slot::listed(list, is_labelled && !self.requires("list")));
        if !self.regex.expressions.is_empty() {
            let expressions = self.regex.expressions.iter().filter(|it| is_in(&it.language, locale));
            components.push(import.regex_slot(&self.category, expressions.map(|it| it.regex_pattern.as_str())));
        }
        components.retain(|slot| !slot.is_blank());
        if components.len() > 1 {
            import.leave_out("further components of an entity", &self.category);
        }
        components.into_iter().next().unwrap_or_default()
    }
}

impl EntityLabel {
    fn label(&self) -> Label<'_> {
        let start = self.offset.integer();
        let end = start.zip(self.length.integer()).map(|(start, length)| start.saturating_add(length));
        Label { slot: &self.category, entity: &self.category, offsets: [start, end] }
    }
}
