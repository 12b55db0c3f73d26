//! An Alexa skill's interaction models, each in a file that is named after its locale.

use serde::Deserialize;
use serde_json::Value;

use super::{Bot, Declared, Intent, add_value};
use crate::error::Result;
use crate::workbench::import::draft::Import;
use crate::workbench::import::format::Format;
use crate::workbench::import::notes::{CONFIRMATIONS, LeftOut, REPLY_SAMPLES};
use crate::workbench::import::slot::{List, Slot};
use crate::workbench::import::source::Source;
use crate::workbench::import::tree::Lenient;

pub(in super::super) const FORMAT: Format = Format { name: "an Alexa interaction model", recognises, read };

const OF_A_DIALOG: &LeftOut = &[("confirmationRequired", CONFIRMATIONS), ("validations", "validations of slots")];

/// The model is the whole file, or lies under `interactionModel`.
#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Model {
    interaction_model: Option<Box<Model>>,
    language_model: LanguageModel,
    dialog: Dialog,
    prompts: Vec<Prompt>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct LanguageModel {
    intents: Vec<ModelIntent>,
    types: Vec<SlotType>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Dialog {
    intents: Vec<ModelIntent>,
}

/// The language model and the dialog both have this shape, and each fills some of its fields.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ModelIntent {
    name: String,
    samples: Vec<String>,
    slots: Vec<ModelSlot>,
    #[serde(flatten)]
    rest: Value,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct ModelSlot {
    name: String,
    r#type: String,
    samples: Vec<String>,
    elicitation_required: bool,
    prompts: PromptIds,
    #[serde(flatten)]
    rest: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct PromptIds {
    elicitation: Option<String>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Prompt {
    id: String,
    variations: Vec<Words>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct SlotType {
    name: String,
    values: Vec<TypeValue>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a type's value must be a text, or have a `name` with a `value`")]
enum TypeValue {
    Bare(String),
    Full { id: Option<Value>, name: Words },
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Words {
    value: String,
    synonyms: Vec<String>,
}

fn recognises(source: &Source) -> bool {
    source.tree.get("interactionModel").unwrap_or(&source.tree)["languageModel"].is_object()
}

fn read(sources: &[Source], import: &mut Import) -> Result<()> {
    let by_locale = sources.iter().map(|source| (locale(source).unwrap_or_default().to_owned(), source));
    for (locale, source) in import.in_one_locale(by_locale.collect()) {
        let file: Model = source.decode()?;
        file.interaction_model.as_deref().unwrap_or(&file).read(&locale, import);
    }
    Ok(())
}

/// From `de-DE.json`, or `de-DE/model.json`.
fn locale(source: &Source) -> Option<&str> {
    let is_code = |code: &str, letter: fn(&u8) -> bool| code.len() == 2 && code.as_bytes().iter().all(letter);
    let is_locale = |name: &&str| {
        let parts = name.split_once(['-', '_']);
        parts.is_some_and(|(it, region)| is_code(it, u8::is_ascii_lowercase) && is_code(region, u8::is_ascii_uppercase))
    };
    [Some(source.stem()), source.folder(1).file_name().and_then(|name| name.to_str())]
        .into_iter()
        .flatten()
        .find(is_locale)
}

impl Model {
    fn read(&self, locale: &str, import: &mut Import) {
        let mut bot = Bot::new(locale);
        for slot_type in &self.language_model.types {
            // To Alexa, a type's values are only samples of what may be said.
            bot.types.define(&slot_type.name, Slot::listed(slot_type.list(import), true));
        }
        for intent in &self.language_model.intents {
            let dialog = self.dialog.intents.iter().find(|dialog| dialog.name == intent.name);
            dialog.iter().for_each(|dialog| import.leave_out_keys(&dialog.rest, OF_A_DIALOG, &intent.name));
            let slots = intent.slots.iter().map(|slot| self.slot(&intent.name, slot, dialog, import)).collect();
            let samples = intent.samples.iter().map(String::as_str).collect();
            bot.add_intent(&Intent { name: &intent.name, built_in: &intent.name, samples, slots }, import);
        }
        bot.types.note_unused(import);
    }

    fn slot<'a>(
        &'a self,
        intent: &str,
        slot: &'a ModelSlot,
        dialog: Option<&ModelIntent>,
        import: &mut Import,
    ) -> Declared<'a> {
        let full_name = format!("{intent}.{}", slot.name);
        let asked = dialog.and_then(|dialog| dialog.slots.iter().find(|asked| asked.name == slot.name));
        asked.iter().for_each(|asked| import.leave_out_keys(&asked.rest, OF_A_DIALOG, &full_name));
        slot.samples.iter().for_each(|sample| import.leave_out(REPLY_SAMPLES, sample));
        let id = asked.and_then(|asked| asked.prompts.elicitation.as_ref());
        let variations = self.prompts.iter().filter(|prompt| Some(&prompt.id) == id).flat_map(|it| &it.variations);
        Declared {
            name: &slot.name,
            type_name: &slot.r#type,
            required: asked.is_some_and(|asked| asked.elicitation_required),
            many: slot.rest.has("multipleValues/enabled"),
            prompts: variations.map(|variation| variation.value.as_str()).collect(),
        }
    }
}

impl SlotType {
    fn list(&self, import: &mut Import) -> List {
        let mut list = List::named(&self.name);
        for value in &self.values {
            match value {
                TypeValue::Bare(value) => add_value(&mut list, value, &[]),
                TypeValue::Full { id, name } => {
                    add_value(&mut list, &name.value, &Vec::from_iter(name.synonyms.iter().map(String::as_str)));
                    if id.as_ref().is_some_and(|id| *id != "" && *id != name.value) {
                        import.leave_out("ids of values, since a slot gives the value itself", &self.name);
                    }
                }
            }
        }
        list
    }
}
