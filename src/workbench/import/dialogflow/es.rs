//! A Dialogflow ES export: `agent.json`, `intents/NAME.json` with `NAME_usersays_LANGUAGE.json`, and
//! `entities/NAME.json` with `NAME_entries_LANGUAGE.json`.

use std::path::{Path, PathBuf};

use indexmap::IndexMap;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::{Entry, Phrase, add_phrases, ask, by_agent, entity_slot, is_enabled, parameter_slot};
use crate::config::Preset;
use crate::config::example::slot_name;
use crate::error::{Result, shown};
use crate::workbench::import::draft::Import;
use crate::workbench::import::entities::Entities;
use crate::workbench::import::format::Format;
use crate::workbench::import::language;
use crate::workbench::import::notes::{self, CONTEXTS, LeftOut, RESPONSES, WEBHOOKS};
use crate::workbench::import::slot::Slot;
use crate::workbench::import::source::Source;
use crate::workbench::import::tree::Lenient;

pub(in super::super) const FORMAT: Format = Format { name: "a Dialogflow ES export", recognises, read };

/// What stands in a file's name before its language.
const LISTS: [&str; 2] = ["_usersays_", "_entries_"];

const OF_AN_AGENT: &LeftOut = &[("defaultTimezone", notes::TIME_ZONES), ("mlMinConfidence", notes::THRESHOLDS)];
const OF_AN_INTENT: &LeftOut = &[
    ("contexts", CONTEXTS),
    ("responses/affectedContexts", "contexts that an intent sets or resets"),
    ("responses/resetContexts", "contexts that an intent sets or resets"),
    ("webhookUsed", WEBHOOKS),
    ("webhookForSlotFilling", WEBHOOKS),
    ("responses/speech", RESPONSES),
    ("endInteraction", "ends of a conversation"),
];
const OF_A_PARAMETER: &LeftOut = &[("defaultValue", notes::DEFAULTS)];
/// The keys that a message has even if it says nothing.
const OF_ANY_MESSAGE: [&str; 4] = ["type", "lang", "platform", "condition"];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct IntentFile {
    name: String,
    priority: Value,
    fallback_intent: bool,
    events: Vec<Event>,
    responses: Vec<Response>,
    /// Only older exports have them in this file.
    user_says: Vec<Phrase>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Event {
    name: String,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Response {
    action: String,
    parameters: Vec<Parameter>,
    messages: Vec<Value>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Parameter {
    name: String,
    data_type: String,
    required: bool,
    /// Texts, or objects with a `lang` and a `value`.
    prompts: Vec<Value>,
    #[serde(flatten)]
    rest: Value,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct EntityFile {
    name: String,
    is_regexp: bool,
    automated_expansion: bool,
    /// Only older exports have them in this file.
    entries: Vec<Entry>,
}

fn recognises(source: &Source) -> bool {
    is_agent(source) || is_intent(source) || is_entity(source) || owner(source).is_some()
}

fn is_agent(source: &Source) -> bool {
    source.stem() == "agent" && source.tree["language"].is_string()
}

fn is_intent(source: &Source) -> bool {
    source.tree["name"].is_string() && source.tree["responses"].is_array()
}

fn is_entity(source: &Source) -> bool {
    source.tree["name"].is_string() && source.folder(1).ends_with("entities")
}

/// For a list of examples or entries, the file that it belongs to and its language.
fn owner(source: &Source) -> Option<(PathBuf, &str)> {
    let (name, language) = LISTS.iter().find_map(|infix| source.stem().rsplit_once(infix))?;
    source.tree.is_array().then(|| (source.path().with_file_name(format!("{name}.json")), language))
}

fn agent_folder(source: &Source) -> &Path {
    source.folder(if is_agent(source) { 1 } else { 2 })
}

struct Agent<'a> {
    language: String,
    /// By the file that they belong to, its examples or entries in that language.
    lists: IndexMap<PathBuf, &'a Source>,
    entities: Entities,
}

fn read(sources: &[Source], import: &mut Import) -> Result<()> {
    by_agent(sources, agent_folder).values().try_for_each(|files| read_agent(files, import))
}

fn read_agent(files: &[&Source], import: &mut Import) -> Result<()> {
    let lists = Vec::from_iter(files.iter().filter_map(|&file| Some((owner(file)?, file))));
    let settings = files.iter().find(|file| is_agent(file)).map_or(&Value::Null, |file| &file.tree);
    let listed = || language::preferred(lists.iter().map(|((_, language), _)| *language));
    let language = language::normal(settings["language"].text().unwrap_or_else(listed));
    import.set_language(&language);
    import.leave_out_keys(settings, OF_AN_AGENT, "agent.json");
    let mut agent = Agent { language, lists: IndexMap::new(), entities: Entities::default() };
    for ((path, language), file) in lists {
        if language::normal(language) == agent.language {
            agent.lists.insert(path, file);
        } else {
            let examples = file.tree.items().iter().filter(|item| item["data"].is_array());
            examples.for_each(|_| import.leave_out(notes::OTHER_LANGUAGE, language));
        }
    }
    for file in files.iter().filter(|file| is_entity(file)) {
        let entity: EntityFile = file.decode()?;
        let entries = agent.take_list(file)?.unwrap_or(entity.entries);
        let slot = entity_slot(&entity.name, &entries, entity.is_regexp, entity.automated_expansion, import);
        agent.entities.define(&entity.name, slot);
    }
    files.iter().filter(|file| is_intent(file)).try_for_each(|file| agent.read_intent(file, import))?;
    for file in agent.lists.values() {
        import.leave_out("lists whose intent's or entity's file is missing", &shown(file.path()));
    }
    agent.entities.note_unused(import);
    Ok(())
}

impl Agent<'_> {
    fn take_list<T: DeserializeOwned>(&mut self, owner: &Source) -> Result<Option<Vec<T>>> {
        self.lists.swap_remove(owner.path()).map(Source::decode).transpose()
    }

    fn read_intent(&mut self, file: &Source, import: &mut Import) -> Result<()> {
        let intent: IntentFile = file.decode()?;
        let name = intent.name.as_str();
        let phrases = self.take_list(file)?.unwrap_or(intent.user_says);
        if !is_enabled(name, &intent.priority, import) {
            return Ok(());
        }
        // Such a fallback may list what is a fine request at any other time.
        if intent.fallback_intent && file.tree.has("contexts") {
            import.leave_out("fallbacks that hold only in a context", name);
            return Ok(());
        }
        let marked = add_phrases(Some(name).filter(|_| !intent.fallback_intent), &phrases, import);
        import.leave_out_keys(&file.tree, OF_AN_INTENT, name);
        let mut fields = intent.responses.iter().flat_map(|response| &response.messages).flat_map(Lenient::fields);
        if fields.any(|(key, value)| !OF_ANY_MESSAGE.contains(&key) && value.is_set()) {
            import.leave_out(RESPONSES, name);
        }
        for event in &intent.events {
            if event.name != "WELCOME" || intent.fallback_intent || import.set_preset(name, Preset::Greet) != name {
                import.leave_out("events that start an intent", &format!("{} ({name})", event.name));
            }
        }
        if intent.fallback_intent {
            return Ok(());
        }
        import.expect(name);
        for response in &intent.responses {
            response.parameters.iter().for_each(|parameter| self.add_slot(name, parameter, &marked, import));
            if let Some(draft) = import.imported(name).filter(|_| !response.action.trim().is_empty()) {
                draft.action = Some(response.action.trim().to_owned());
            }
        }
        Ok(())
    }

    fn add_slot(&mut self, intent: &str, parameter: &Parameter, marked: &[String], import: &mut Import) {
        let full_name = format!("{intent}.{}", parameter.name);
        // Such a parameter takes its value from a context or an event.
        if !parameter.required && !marked.contains(&slot_name(&parameter.name)) {
            return import.leave_out("parameters that no example marks", &full_name);
        }
        import.leave_out_keys(&parameter.rest, OF_A_PARAMETER, &full_name);
        let prompts =
            parameter.prompts.iter().filter_map(|it| Some((it["lang"].text(), it["value"].text().or(it.text())?)));
        let ask = ask(&full_name, &Vec::from_iter(prompts), &self.language, import);
        let slot = parameter_slot(&parameter.data_type, &mut self.entities, import);
        let many = parameter.rest.has("isList");
        import.set_slot(intent, &parameter.name, Slot { required: parameter.required, ask, many, ..slot });
    }
}
