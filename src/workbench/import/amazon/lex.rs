//! An Amazon Lex V2 export. Each folder under `BotLocales` has `Intents/NAME/Intent.json`,
//! `Intents/NAME/Slots/NAME/Slot.json` and `SlotTypes/NAME/SlotType.json`.

use std::path::Path;

use indexmap::IndexMap;
use serde::Deserialize;
use serde_json::Value;

use super::{Bot, Declared, Intent, add_value};
use crate::error::{Result, shown};
use crate::workbench::import::draft::Import;
use crate::workbench::import::format::Format;
use crate::workbench::import::notes::{self, CONFIRMATIONS, CONTEXTS, LeftOut, RESPONSES, WEBHOOKS};
use crate::workbench::import::slot::{List, Slot};
use crate::workbench::import::source::Source;
use crate::workbench::import::tree::Lenient;

pub(in super::super) const FORMAT: Format = Format { name: "an Amazon Lex V2 export", recognises, read };

/// Each kind of file, and how many levels above it its locale's folder is.
const FILES: [(&str, usize); 4] = [("BotLocale", 1), ("Intent", 3), ("SlotType", 3), ("Slot", 5)];

const BRANCHES: &str = "conditional branches";
const SERVICES: &str = "answers from other services";
const OF_A_LOCALE: &LeftOut = &[("nluConfidenceThreshold", notes::THRESHOLDS)];
const OF_AN_INTENT: &LeftOut = &[
    ("intentConfirmationSetting/promptSpecification", CONFIRMATIONS),
    ("inputContexts", CONTEXTS),
    ("outputContexts", CONTEXTS),
    ("initialResponseSetting/initialResponse", RESPONSES),
    ("intentClosingSetting/closingResponse", RESPONSES),
    ("fulfillmentCodeHook/postFulfillmentStatusSpecification/successResponse", RESPONSES),
    ("fulfillmentCodeHook/fulfillmentUpdatesSpecification", RESPONSES),
    ("initialResponseSetting/conditional", BRANCHES),
    ("intentClosingSetting/conditional", BRANCHES),
    ("dialogCodeHook/enabled", WEBHOOKS),
    ("fulfillmentCodeHook/enabled", WEBHOOKS),
    ("kendraConfiguration", SERVICES),
    ("qnAIntentConfiguration", SERVICES),
];
const OF_A_SLOT: &LeftOut = &[
    ("valueElicitationSetting/defaultValueSpecification", notes::DEFAULTS),
    ("valueElicitationSetting/sampleUtterances", notes::REPLY_SAMPLES),
    ("valueElicitationSetting/slotCaptureSetting/captureResponse", RESPONSES),
    ("valueElicitationSetting/slotCaptureSetting/captureConditional", BRANCHES),
    ("obfuscationSetting", "the hiding of a slot's values in logs"),
];
const OF_A_TYPE: &LeftOut = &[("compositeSlotTypeSetting", notes::COMPOSITES), ("externalSourceSetting", "grammars")];

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct IntentFile {
    name: String,
    description: String,
    parent_intent_signature: String,
    sample_utterances: Vec<Text>,
    slot_priorities: Vec<Priority>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Priority {
    priority: Value,
    slot_name: String,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct SlotFile {
    name: String,
    slot_type_name: String,
    value_elicitation_setting: Elicitation,
    multiple_values_setting: Value,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Elicitation {
    slot_constraint: String,
    prompt_specification: Prompt,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Prompt {
    #[serde(alias = "messageGroups")]
    message_groups_list: Vec<MessageGroup>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct MessageGroup {
    message: Message,
    variations: Vec<Message>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Message {
    plain_text_message: Text,
    ssml_message: Text,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct TypeFile {
    name: String,
    slot_type_values: Vec<TypeValue>,
    value_selection_setting: Selection,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct TypeValue {
    sample_value: Text,
    synonyms: Vec<Text>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Selection {
    resolution_strategy: String,
    regex_filter: Option<Text>,
}

/// Lex wraps every text in an object.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Text {
    #[serde(alias = "utterance", alias = "pattern")]
    value: String,
}

fn recognises(source: &Source) -> bool {
    let keys = ["identifier", "sampleUtterances", "valueElicitationSetting", "slotTypeValues"];
    FILES.iter().any(|(stem, _)| *stem == source.stem()) && keys.iter().any(|key| source.tree.get(key).is_some())
}

fn read(sources: &[Source], import: &mut Import) -> Result<()> {
    let mut folders: IndexMap<&Path, Vec<&Source>> = IndexMap::new();
    for source in sources {
        let levels = FILES.iter().find(|(stem, _)| *stem == source.stem()).map_or(1, |&(_, levels)| levels);
        folders.entry(source.folder(levels)).or_default().push(source);
    }
    let by_locale = folders.into_iter().map(|(folder, files)| (locale(folder, &files), files));
    for (locale, files) in import.in_one_locale(by_locale.collect()) {
        read_locale(&locale, &files, import)?;
    }
    Ok(())
}

fn locale(folder: &Path, files: &[&Source]) -> String {
    let stated = files.iter().find(|file| file.stem() == "BotLocale").and_then(|it| it.tree["identifier"].as_str());
    let is_under_locales = folder.parent().is_some_and(|parent| parent.ends_with("BotLocales"));
    stated.or(folder.file_name().and_then(|name| name.to_str()).filter(|_| is_under_locales)).unwrap_or("").to_owned()
}

fn read_locale(locale: &str, files: &[&Source], import: &mut Import) -> Result<()> {
    let named = |stem: &'static str| files.iter().copied().filter(move |file| file.stem() == stem);
    let mut bot = Bot::new(locale);
    named("BotLocale").for_each(|file| import.leave_out_keys(&file.tree, OF_A_LOCALE, locale));
    for file in named("SlotType") {
        let slot_type: TypeFile = file.decode()?;
        import.leave_out_keys(&file.tree, OF_A_TYPE, &slot_type.name);
        bot.types.define(&slot_type.name, slot_type.slot(import));
    }
    let mut slots_by_intent: IndexMap<&Path, Vec<(SlotFile, &Value)>> = IndexMap::new();
    for file in named("Slot") {
        slots_by_intent.entry(file.folder(3)).or_default().push((file.decode()?, &file.tree));
    }
    for file in named("Intent") {
        let intent: IntentFile = file.decode()?;
        let mut slots = slots_by_intent.swap_remove(file.folder(1)).unwrap_or_default();
        // Missing slots are asked for in the file's order.
        slots.sort_by_key(|(slot, _)| intent.priority(&slot.name));
        import.leave_out_keys(&file.tree, OF_AN_INTENT, &intent.name);
        for (slot, tree) in &slots {
            import.leave_out_keys(tree, OF_A_SLOT, &format!("{}.{}", intent.name, slot.name));
        }
        let samples = intent.sample_utterances.iter().map(|sample| sample.value.as_str()).collect();
        let slots = slots.iter().map(|(slot, _)| slot.declared()).collect();
        bot.add_intent(
            &Intent { name: &intent.name, built_in: &intent.parent_intent_signature, samples, slots },
            import,
        );
        import.describe(&intent.name, &intent.description);
    }
    slots_by_intent.keys().for_each(|folder| import.leave_out("slots whose intent's file is missing", &shown(folder)));
    bot.types.note_unused(import);
    Ok(())
}

impl IntentFile {
    fn priority(&self, slot: &str) -> i64 {
        self.slot_priorities
            .iter()
            .find(|it| it.slot_name == slot)
            .and_then(|it| it.priority.integer())
            .unwrap_or(i64::MAX)
    }
}

impl SlotFile {
    fn declared(&self) -> Declared<'_> {
        let setting = &self.value_elicitation_setting;
        let groups = setting.prompt_specification.message_groups_list.iter();
        let messages = groups.flat_map(|group| std::iter::once(&group.message).chain(&group.variations));
        Declared {
            name: &self.name,
            type_name: &self.slot_type_name,
            required: setting.slot_constraint.trim().eq_ignore_ascii_case("required"),
            many: self.multiple_values_setting.has("allowMultipleValues"),
            prompts: messages.flat_map(|it| [&*it.plain_text_message.value, &*it.ssml_message.value]).collect(),
        }
    }
}

impl TypeFile {
    fn slot(&self, import: &mut Import) -> Slot {
        let selection = &self.value_selection_setting;
        if let Some(regex) = &selection.regex_filter {
            return import.regex_slot(&self.name, [regex.value.as_str()]);
        }
        let mut list = List::named(&self.name);
        for value in &self.slot_type_values {
            let synonyms = Vec::from_iter(value.synonyms.iter().map(|synonym| synonym.value.as_str()));
            add_value(&mut list, &value.sample_value.value, &synonyms);
        }
        let is_restricted = ["TOP_RESOLUTION", "TopResolution"].contains(&selection.resolution_strategy.as_str());
        Slot::listed(list, !is_restricted)
    }
}
