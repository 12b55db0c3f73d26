//! A Dialogflow CX agent, exported as a JSON package: `agent.json`, `intents/NAME/NAME.json` with
//! `trainingPhrases/LANGUAGE.json`, `entityTypes/NAME/NAME.json` with `entities/LANGUAGE.json`, and `flows/`.

use std::path::Path;

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::Value;

use super::flows::Flows;
use super::{Entry, Phrase, add_phrases, ask, by_agent, entity_slot, is_enabled, parameter_slot};
use crate::config::Preset;
use crate::error::Result;
use crate::workbench::import::draft::Import;
use crate::workbench::import::entities::Entities;
use crate::workbench::import::format::Format;
use crate::workbench::import::language;
use crate::workbench::import::notes::{self, LeftOut};
use crate::workbench::import::slot::Slot;
use crate::workbench::import::source::Source;
use crate::workbench::import::tree::Lenient;

pub(in super::super) const FORMAT: Format =
    Format { name: "a Dialogflow CX export in JSON", recognises: |source| place(source).is_some(), read };

/// Every agent's welcome intent has this id.
const WELCOME: &str = "00000000-0000-0000-0000-000000000000";

const OF_AN_AGENT: &LeftOut = &[("timeZone", notes::TIME_ZONES)];
const OF_AN_INTENT: &LeftOut = &[("labels", "labels of intents"), ("dtmfPattern", "keypad patterns")];
const OF_AN_ENTITY: &LeftOut = &[("excludedPhrases", "phrases that an entity excludes")];
const OF_A_PARAMETER: &LeftOut =
    &[("defaultValue", notes::DEFAULTS), ("redact", "the hiding of a slot's values in logs")];

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Agent,
    Intent,
    Phrases,
    Entity,
    Entries,
    Flow,
    Page,
}

/// An intent's own file, or that of its phrases in one language.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct IntentFile {
    name: String,
    display_name: String,
    description: String,
    priority: Value,
    is_fallback: bool,
    parameters: Vec<Parameter>,
    training_phrases: Vec<Phrase>,
}

/// A parameter of an intent, or of a page's form.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub(super) struct Parameter {
    #[serde(alias = "displayName")]
    id: String,
    entity_type: String,
    required: bool,
    #[serde(flatten)]
    rest: Value,
}

/// An entity's own file, or that of its entries in one language.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct EntityFile {
    display_name: String,
    kind: String,
    auto_expansion_mode: String,
    entities: Vec<Entry>,
}

/// The kind of a file, and how many levels above it the agent's folder is.
fn place(source: &Source) -> Option<(Kind, usize)> {
    let is_under = |levels: usize, folder: &str| source.folder(levels).ends_with(folder);
    let is_named = source.tree["displayName"].is_string();
    Some(match () {
        _ if source.tree["defaultLanguageCode"].is_string() => (Kind::Agent, 1),
        _ if is_named && (is_under(2, "intents") || source.tree["trainingPhrases"].is_array()) => (Kind::Intent, 3),
        _ if is_under(1, "trainingPhrases") && source.tree.is_object() => (Kind::Phrases, 4),
        _ if is_named && is_under(2, "entityTypes") => (Kind::Entity, 3),
        _ if is_under(1, "entities") && is_under(3, "entityTypes") => (Kind::Entries, 4),
        _ if is_named && is_under(2, "flows") => (Kind::Flow, 3),
        _ if is_named && is_under(3, "flows") => (Kind::Page, 4),
        _ => return None,
    })
}

fn agent_folder(source: &Source) -> &Path {
    source.folder(place(source).map_or(1, |(_, levels)| levels))
}

fn read(sources: &[Source], import: &mut Import) -> Result<()> {
    by_agent(sources, agent_folder).values().try_for_each(|files| read_agent(files, import))
}

struct Agent {
    language: String,
    entities: Entities,
}

fn read_agent(files: &[&Source], import: &mut Import) -> Result<()> {
    let of = |kind: Kind| files.iter().copied().filter(move |file| place(file).is_some_and(|(it, _)| it == kind));
    let settings = of(Kind::Agent).next().map_or(&Value::Null, |file| &file.tree);
    let listed = || language::preferred(of(Kind::Phrases).map(Source::stem));
    let language = language::normal(settings["defaultLanguageCode"].text().unwrap_or_else(listed));
    import.set_language(&language);
    import.leave_out_keys(settings, OF_AN_AGENT, "agent.json");
    let is_in_language = |file: &&Source| language::normal(file.stem()) == language;
    let mut agent = Agent { language: language.clone(), entities: Entities::default() };

    let entries: IndexMap<&Path, &Source> =
        of(Kind::Entries).filter(is_in_language).map(|it| (it.folder(2), it)).collect();
    for file in of(Kind::Entity) {
        agent.read_entity(file, entries.get(file.folder(1)).copied(), import)?;
    }

    let mut phrases: IndexMap<&Path, Vec<Phrase>> = IndexMap::new();
    for file in of(Kind::Phrases) {
        let listed = file.decode::<IntentFile>()?.training_phrases;
        if is_in_language(&file) {
            phrases.insert(file.folder(2), listed);
        } else {
            listed.iter().for_each(|_| import.leave_out(notes::OTHER_LANGUAGE, file.stem()));
        }
    }
    let flows = Flows::read(of(Kind::Flow), of(Kind::Page), import)?;
    for file in of(Kind::Intent) {
        let mut intent: IntentFile = file.decode()?;
        intent.training_phrases.extend(phrases.shift_remove(file.folder(1)).unwrap_or_default());
        import.leave_out_keys(&file.tree, OF_AN_INTENT, &intent.display_name);
        agent.add_intent(&intent, &flows, import);
    }
    // Where an intent's own file is missing, its folder has its name.
    for (folder, training_phrases) in phrases {
        let display_name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        agent.add_intent(&IntentFile { display_name, training_phrases, ..IntentFile::default() }, &flows, import);
    }
    flows.note_unused_forms(import);
    agent.entities.note_unused(import);
    Ok(())
}

impl Agent {
    fn read_entity(&mut self, file: &Source, entries: Option<&Source>, import: &mut Import) -> Result<()> {
        let entity: EntityFile = file.decode()?;
        let name = &entity.display_name;
        let listed = entries.map(Source::decode::<EntityFile>).transpose()?.map_or(entity.entities, |it| it.entities);
        let open = entity.auto_expansion_mode == "AUTO_EXPANSION_MODE_DEFAULT";
        self.entities.define(name, entity_slot(name, &listed, entity.kind == "KIND_REGEXP", open, import));
        import.leave_out_keys(&file.tree, OF_AN_ENTITY, name);
        Ok(())
    }

    fn add_intent(&mut self, intent: &IntentFile, flows: &Flows<'_>, import: &mut Import) {
        let name = intent.display_name.as_str();
        if !is_enabled(name, &intent.priority, import) {
            return;
        }
        add_phrases(Some(name).filter(|_| !intent.is_fallback), &intent.training_phrases, import);
        if intent.is_fallback {
            return;
        }
        if intent.name == WELCOME {
            import.set_preset(name, Preset::Greet);
        }
        import.expect(name);
        import.describe(name, &intent.description);
        // A form's parameter is filled by the intent's of the same name, in any letter case.
        let form = flows.form_of(name, import);
        let is_same = |a: &Parameter, b: &Parameter| a.id.eq_ignore_ascii_case(&b.id);
        for asked in form {
            let own = intent.parameters.iter().find(|own| is_same(own, asked));
            self.add_slot(name, &own.unwrap_or(asked).id, asked, import);
        }
        for own in intent.parameters.iter().filter(|own| !form.iter().any(|asked| is_same(own, asked))) {
            self.add_slot(name, &own.id, own, import);
        }
    }

    fn add_slot(&mut self, intent: &str, name: &str, parameter: &Parameter, import: &mut Import) {
        let full_name = format!("{intent}.{name}");
        import.leave_out_keys(&parameter.rest, OF_A_PARAMETER, &full_name);
        let messages = parameter.rest["fillBehavior"]["initialPromptFulfillment"]["messages"].items().iter();
        let prompts = messages.flat_map(|it| it["text"]["text"].texts().map(|text| (it["languageCode"].text(), text)));
        let ask = ask(&full_name, &Vec::from_iter(prompts), &self.language, import);
        let slot = parameter_slot(&parameter.entity_type, &mut self.entities, import);
        let many = parameter.rest.has("isList");
        import.set_slot(intent, name, Slot { required: parameter.required, ask, many, ..slot });
    }
}
