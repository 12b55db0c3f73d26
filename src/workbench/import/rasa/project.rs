//! What a Rasa project says outside its training data: the pipeline gives the typed entities, the domain gives
//! the forms, and the rules and stories say which intent starts which form.

use indexmap::{IndexMap, IndexSet};
use serde_json::Value;

use super::nlu::{Nlu, is_out_of_scope};
use crate::config::example::slot_name;
use crate::values::ValueType;
use crate::workbench::import::draft::Import;
use crate::workbench::import::entities::Entities;
use crate::workbench::import::notes::{DEFAULTS, LeftOut, TIME_ZONES};
use crate::workbench::import::slot::Slot;
use crate::workbench::import::tree::Lenient;
use crate::workbench::import::types;

const OF_DUCKLING: &LeftOut = &[("timezone", TIME_ZONES)];
const OF_A_SLOT: &LeftOut = &[("initial_value", DEFAULTS)];

type Forms<'a> = IndexSet<Option<&'a str>>;

#[derive(Default)]
pub(super) struct Project<'a> {
    pipeline: Vec<&'a Value>,
    has_config: bool,
    intents: IndexSet<&'a str>,
    entities: IndexSet<&'a str>,
    slots: IndexMap<&'a str, &'a Value>,
    forms: IndexMap<&'a str, &'a Value>,
    responses: IndexMap<&'a str, &'a Value>,
    rules: Vec<&'a Value>,
    stories: Vec<&'a Value>,
}

impl<'a> Project<'a> {
    /// Any file may hold any section.
    pub fn add(&mut self, tree: &'a Value, import: &mut Import) {
        self.has_config |= tree.get("pipeline").is_some();
        self.pipeline.extend(tree["pipeline"].items());
        self.intents.extend(named(&tree["intents"]).map(|(name, _)| name));
        self.entities.extend(named(&tree["entities"]).map(|(name, _)| name));
        self.slots.extend(tree["slots"].fields());
        self.forms.extend(named(&tree["forms"]));
        self.responses.extend(tree["responses"].fields());
        self.rules.extend(tree["rules"].items());
        self.stories.extend(tree["stories"].items());
        tree["language"].text().into_iter().for_each(|language| import.set_language(language));
    }

    /// Defines the entities that Duckling reads, and gives their types.
    pub fn define_entities(&self, entities: &mut Entities, import: &mut Import) -> IndexMap<&'a str, ValueType> {
        let mut typed = IndexMap::new();
        for component in &self.pipeline {
            let name = component["name"].text().or(component.text()).unwrap_or_default();
            let mut dimensions = Vec::from_iter(component["dimensions"].texts());
            if !name.to_lowercase().contains("duckling") {
                import.leave_out("components of the pipeline", name);
                dimensions.iter().for_each(|dimension| import.leave_out(types::UNTYPED, dimension));
                continue;
            }
            // It then reads all that it knows, but a domain says which of those are wanted.
            if dimensions.is_empty() {
                dimensions.extend(types::DUCKLING.iter().map(|&(name, _)| name));
                dimensions.retain(|name| self.entities.is_empty() || self.entities.contains(name));
            }
            for dimension in dimensions {
                typed.extend(import.typed_slot(types::DUCKLING, dimension).kind.map(|kind| (dimension, kind)));
            }
            component["locale"].text().into_iter().for_each(|locale| import.set_language(locale));
            import.leave_out_keys(component, OF_DUCKLING, name);
        }
        typed.iter().for_each(|(name, &kind)| entities.define(name, Slot::typed(kind)));
        typed
    }

    /// Whether the pipeline looks for the entity's regex or lookup in every phrase, with no marks.
    pub fn finds_everywhere(&self, entity: &str, nlu: &Nlu) -> bool {
        self.pipeline.iter().any(|component| component["name"] == "RegexEntityExtractor")
            && (nlu.lookups.contains_key(entity) || nlu.regexes.contains_key(entity))
    }

    /// Makes the slots of each form required slots of the intents that start it. Gives those intents and slots.
    pub fn add_forms(&self, nlu: &Nlu, entities: &mut Entities, import: &mut Import) -> IndexSet<(String, String)> {
        let starters = self.starters();
        let mut added = IndexSet::new();
        for (&form, definition) in &self.forms {
            let intents = Vec::from_iter(nlu.intents.iter().filter(|it| starters.get(it.as_str()) == Some(&form)));
            // Rasa 1 has a form's slots in its code, and early Rasa 2 straight under its name.
            let slots = Vec::from_iter(named(definition.get("required_slots").unwrap_or(definition)));
            if slots.is_empty() {
                import.leave_out("forms whose slots are not in the domain", form);
            } else if intents.is_empty() {
                import.leave_out("forms that no intent always starts", form);
            }
            for &(slot, mappings) in slots.iter().filter(|(slot, _)| *slot != "ignored_intents" && !intents.is_empty())
            {
                let Some((entity, role)) = self.source_of(slot, mappings) else {
                    import.leave_out("slots of a form that an intent or an action fills", &format!("{form}.{slot}"));
                    continue;
                };
                let ask = self.ask(form, slot, import);
                for &intent in &intents {
                    // Where the examples mark the slot, it has the name of their marks.
                    let marked = (intent.clone(), slot_name(role.unwrap_or(entity)));
                    let is_marked = nlu.slots.contains_key(&marked) && !added.contains(&marked);
                    let name = if is_marked { marked.1 } else { slot_name(slot) };
                    let source = entities.slot(entity).unwrap_or_default();
                    let many = self.slots.get(slot).is_some_and(|it| it["type"] == "list");
                    import.set_slot(intent, &name, Slot { required: true, ask: ask.clone(), many, ..source });
                    added.insert((intent.to_owned(), name));
                }
            }
        }
        added
    }

    /// By intent, the form that it starts. Stories tell only of intents for which no rule starts one.
    fn starters(&self) -> IndexMap<&'a str, &'a str> {
        let mut by_rules = self.forms_after_intents(&self.rules);
        by_rules.values_mut().for_each(|forms| forms.retain(Option::is_some));
        by_rules.retain(|_, forms| !forms.is_empty());
        let mut all = self.forms_after_intents(&self.stories);
        all.extend(by_rules);
        // A "yes" starts a form in one story, and something else in the next.
        let only_form = |(intent, forms): (&'a str, Forms<'a>)| Some((intent, forms[0].filter(|_| forms.len() == 1)?));
        all.into_iter().filter_map(only_form).collect()
    }

    /// By intent, each form that follows it in a turn, and None if there is a turn with no form.
    fn forms_after_intents(&self, stories: &[&'a Value]) -> IndexMap<&'a str, Forms<'a>> {
        let intents = |step: &'a Value| step["or"].items().iter().chain([step]).filter_map(|it| it["intent"].text());
        let mut found: IndexMap<&str, Forms<'_>> = IndexMap::new();
        // A rule for a form that is already open only takes it up again.
        for story in stories.iter().filter(|story| !story.has("condition/active_loop")) {
            for turn in story["steps"].items().chunk_by(|_, next| next["intent"].is_null() && next["or"].is_null()) {
                let form = turn.iter().filter_map(|step| step["action"].text()).find(|it| self.forms.contains_key(it));
                intents(&turn[0]).for_each(|intent| _ = found.entry(intent).or_default().insert(form));
            }
        }
        found
    }

    /// The entity and the role that fill a slot. None if the user's words are not its value.
    fn source_of(&self, slot: &'a str, in_form: &'a Value) -> Option<(&'a str, Option<&'a str>)> {
        let in_domain = self.slots.get(slot).map_or(&[][..], |it| it["mappings"].items());
        let mappings = Vec::from_iter(in_form.items().iter().chain(in_domain));
        let of_type = |kind: &str| mappings.iter().copied().find(|mapping| mapping["type"] == kind);
        if of_type("from_intent").or(of_type("from_trigger_intent")).is_some() {
            return None;
        }
        match of_type("from_entity") {
            Some(mapping) => Some((mapping["entity"].text().unwrap_or(slot), mapping["role"].text())),
            // With no mapping, Rasa 2 fills a slot from the entity of its name.
            None => (mappings.is_empty() || of_type("from_text").is_some() || self.entities.contains(slot))
                .then_some((slot, None)),
        }
    }

    fn ask(&self, form: &str, slot: &str, import: &mut Import) -> Option<String> {
        let full_name = format!("{form}.{slot}");
        if let Some(definition) = self.slots.get(slot) {
            import.leave_out_keys(definition, OF_A_SLOT, &full_name);
        }
        let names = [format!("utter_ask_{form}_{slot}"), format!("utter_ask_{slot}")];
        let wordings = names.iter().find_map(|name| self.responses.get(name.as_str()))?;
        let ask = import.ask(&full_name, wordings.items().iter().filter_map(|wording| wording["text"].text()));
        if ask.is_none() {
            import.leave_out("prompts with no `text`", &full_name);
        }
        ask
    }

    pub fn note_missing(&self, nlu: &Nlu, import: &mut Import) {
        // `faq` in the domain stands for `faq/fees` and the like.
        let groups: IndexSet<&str> = nlu.intents.iter().filter_map(|name| Some(name.split_once('/')?.0)).collect();
        let declared: IndexSet<&str> = nlu.intents.iter().map(String::as_str).chain(self.intents.clone()).collect();
        for intent in declared.into_iter().filter(|name| !groups.contains(name) && !is_out_of_scope(name)) {
            import.expect(intent);
        }
        if !self.slots.is_empty() {
            import
                .advise("of the domain's slots, only those of forms carry over; other slots are named after entities");
        }
        if !nlu.intents.is_empty() && (!self.has_config || self.intents.is_empty()) {
            import.advise(
                "Rasa has dates and amounts in config.yml, and forms in domain.yml: import those too, if you have them",
            );
        }
    }
}

/// A map's entries, or a list's items, each of which is a name or a map from a name.
fn named(section: &Value) -> impl Iterator<Item = (&str, &Value)> {
    let items = section
        .items()
        .iter()
        .flat_map(|item| item.text().map(|name| (name, &Value::Null)).into_iter().chain(item.fields()));
    section.fields().chain(items)
}
