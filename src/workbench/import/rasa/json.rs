//! Rasa's training data in JSON, or a bare list of its examples.

use serde::Deserialize;
use serde_json::Value;

use super::nlu::Nlu;
use crate::error::Result;
use crate::text::unquoted;
use crate::workbench::import::draft::Import;
use crate::workbench::import::marks;
use crate::workbench::import::source::Source;
use crate::workbench::import::tree::Lenient;
use crate::workbench::rasa::{Annotated, Mention};

#[derive(Deserialize)]
struct File {
    rasa_nlu_data: Data,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Data {
    common_examples: Vec<Example>,
    /// These two are from before Rasa 1.
    intent_examples: Vec<Example>,
    entity_examples: Vec<Example>,
    entity_synonyms: Vec<Synonyms>,
    lookup_tables: Vec<Lookup>,
    regex_features: Vec<RegexFeature>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Example {
    text: String,
    intent: Option<String>,
    entities: Vec<Label>,
    metadata: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Label {
    start: Value,
    end: Value,
    entity: String,
    role: Option<String>,
    group: Value,
    value: Option<Value>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Synonyms {
    value: Value,
    synonyms: Vec<Value>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Lookup {
    name: String,
    /// A list, or the name of a file.
    elements: Value,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct RegexFeature {
    name: String,
    pattern: String,
}

pub(super) fn read(source: &Source, nlu: &mut Nlu, import: &mut Import) -> Result<()> {
    let data = if source.tree.is_array() {
        Data { common_examples: source.decode()?, ..Data::default() }
    } else {
        source.decode::<File>()?.rasa_nlu_data
    };
    for example in [data.common_examples, data.intent_examples, data.entity_examples].iter().flatten() {
        let Some(intent) = &example.intent else {
            import.leave_out("phrases without a label", &example.text);
            continue;
        };
        nlu.intents.insert(intent.clone());
        nlu.add_example(intent, example.annotated(import), import);
        if example.metadata.is_set() {
            import.leave_out("metadata", intent);
        }
    }
    for Synonyms { value, synonyms } in &data.entity_synonyms {
        nlu.synonyms.entry(unquoted(value)).or_default().extend(synonyms.iter().map(unquoted));
    }
    for Lookup { name, elements } in data.lookup_tables {
        match elements {
            Value::Array(elements) => nlu.lookups.entry(name).or_default().extend(elements.iter().map(unquoted)),
            _ => import.leave_out("lookups that lie in another file", &name),
        }
    }
    for RegexFeature { name, pattern } in data.regex_features {
        nlu.regexes.entry(name).or_default().push(pattern);
    }
    Ok(())
}

impl Example {
    fn annotated(&self, import: &mut Import) -> Annotated {
        let mention = |label: &Label| {
            Some(Mention {
                span: import.span(&self.text, [label.start.integer(), label.end.integer()], marks::CODE_POINTS)?,
                entity: label.entity.clone(),
                role: label.role.clone(),
                value: label.value.as_ref().map(unquoted),
                has_group: label.group.is_set(),
            })
        };
        let mentions = self.entities.iter().filter_map(mention).collect();
        Annotated { text: self.text.clone(), mentions, unnamed: Vec::new() }
    }
}
