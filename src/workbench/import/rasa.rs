//! Rasa's NLU training data.

use std::sync::LazyLock;

use indexmap::{IndexMap, IndexSet};
use regex::{Captures, Regex};
use serde_json::Value;

use super::draft::{Import, MERGE_KEY, Slot};
use crate::text::{fold, unquoted};

/// `[text](entity)`, `[text](entity:value)`, `[text]{json}` and `[text][{json}]`.
static ANNOTATION: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"\[([^\[\]]+)\](?:\(([^:)]+)(?::([^)]+))?\)|(\{[^}]+\}|\[\s*\{.*?\}\s*\]))")
        .expect("the regex is valid")
});

/// Synonyms and lookups, which may stand anywhere in any of the files.
#[derive(Default)]
pub(super) struct Entities {
    synonyms: IndexMap<String, Vec<String>>,
    lookups: IndexMap<String, Vec<String>>,
}

/// Words that stand for an entity's value.
struct Mention {
    entity: String,
    value: String,
    words: String,
}

pub(super) fn add(import: &mut Import, entities: &mut Entities, tree: &Value, items: &[Value]) {
    for key in tree.as_object().into_iter().flat_map(|root| root.keys()).filter(|&key| key != "nlu" && key != "version")
    {
        import.leave_out("sections other than `nlu`", key);
    }
    for item in items {
        let name = |key: &str| item[key].as_str();
        let examples = examples(&item["examples"], import);
        if let Some(intent) = name("intent") {
            if examples.is_empty() {
                import.leave_out("intents without examples", intent);
            }
            examples.iter().for_each(|example| add_example(import, intent, example));
        } else if let Some(value) = name("synonym") {
            entities.synonyms.entry(value.to_owned()).or_default().extend(examples);
        } else if let Some(entity) = name("lookup") {
            entities.lookups.entry(entity.to_owned()).or_default().extend(examples);
        } else if let Some(regex) = name("regex") {
            import.leave_out("regexes", regex);
        } else {
            import.leave_out("items of no known kind", &item.to_string());
        }
    }
}

/// One string of dash-led lines, or a list of maps with `text`.
fn examples(examples: &Value, import: &mut Import) -> Vec<String> {
    let mut texts = Vec::new();
    for line in examples.as_str().into_iter().flat_map(str::lines).map(str::trim).filter(|line| !line.is_empty()) {
        match line.strip_prefix('-') {
            Some(text) => texts.push(text.trim().to_owned()),
            None => import.leave_out("lines that do not start with a dash", line),
        }
    }
    for item in examples.as_array().into_iter().flatten() {
        match item["text"].as_str().or(item.as_str()) {
            Some(text) => texts.push(text.trim().to_owned()),
            None => import.leave_out("examples without `text`", &item.to_string()),
        }
    }
    texts
}

fn add_example(import: &mut Import, intent: &str, example: &str) {
    let mut found = Vec::new();
    let text = ANNOTATION.replace_all(example, |annotation: &Captures<'_>| {
        let mut own = mentions(annotation);
        own.retain(|mention| mention.entity != MERGE_KEY);
        if own.is_empty() {
            import.leave_out("annotations that name no entity", &annotation[0]);
        }
        found.extend(own);
        annotation[1].to_owned()
    });
    let Some(draft) = import.add(Some(intent).filter(|&name| name != "out_of_scope"), &text) else { return };
    for Mention { entity, value, words } in found {
        draft.slots.entry(entity).or_default().add(&value, &words);
    }
}

fn mentions(annotation: &Captures<'_>) -> Vec<Mention> {
    let words = annotation[1].trim();
    let mention = |entity: &str, value: Option<&str>| Mention {
        entity: entity.trim().to_owned(),
        value: value.unwrap_or(words).trim().to_owned(),
        words: words.to_owned(),
    };
    if let Some(entity) = annotation.get(2) {
        return vec![mention(entity.as_str(), annotation.get(3).map(|value| value.as_str()))];
    }
    let json: Value = annotation.get(4).and_then(|json| serde_json::from_str(json.as_str()).ok()).unwrap_or_default();
    let objects = json.as_array().map_or(std::slice::from_ref(&json), Vec::as_slice);
    let of = |object: &Value| {
        let value = object.get("value").map(unquoted);
        Some(mention(object["entity"].as_str()?, value.as_deref()))
    };
    objects.iter().filter_map(of).collect()
}

impl Slot {
    fn add(&mut self, value: &str, words: &str) {
        if !fold(words).is_empty() && value != MERGE_KEY {
            self.values.entry(value.to_owned()).or_default().insert(words.to_owned());
        }
    }
}

impl Entities {
    /// Gives each slot its entity's lookup, and merges the values that synonyms make one.
    pub(super) fn fill_slots(&self, import: &mut Import) {
        let meant: IndexMap<String, &String> = self
            .synonyms
            .iter()
            .flat_map(|(value, all)| all.iter().chain([value]).map(move |words| (fold(words), value)))
            .collect();
        let mut used_synonyms = IndexSet::new();
        let mut used_lookups = IndexSet::new();
        for (entity, slot) in import.intents.values_mut().flat_map(|draft| &mut draft.slots) {
            used_lookups.insert(entity.clone());
            self.lookups.get(entity).into_iter().flatten().for_each(|words| slot.add(words, words));
            let mut spellings: IndexMap<String, String> = IndexMap::new();
            for (value, keywords) in std::mem::take(&mut slot.values) {
                let synonym = meant.get(&fold(&value)).copied();
                let value = synonym.unwrap_or_else(|| spellings.entry(fold(&value)).or_insert(value));
                let further = synonym.into_iter().flat_map(|value| self.synonyms[value].iter().chain([value]));
                keywords.iter().chain(further).for_each(|words| slot.add(value, words));
                used_synonyms.extend(synonym);
            }
        }
        for value in self.synonyms.keys().filter(|value| !used_synonyms.contains(value)) {
            import.leave_out("synonyms of values that no example has", value);
        }
        for entity in self.lookups.keys().filter(|&entity| !used_lookups.contains(entity)) {
            import.leave_out("lookups of entities that no example has", entity);
        }
    }
}
