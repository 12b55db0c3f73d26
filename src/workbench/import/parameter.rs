//! One parameter of a tool, from its JSON Schema to a slot.

use rustc_hash::FxHashSet;
use serde_json::Value;

use super::slot::{List, Slot};
use super::tree::Lenient;
use super::types;
use crate::text::{name_as_words, unquoted};
use crate::values::ValueType;

/// Enough for an optional list of a named enum.
const MAX_DEPTH: usize = 4;

/// A parameter's schema, then those that it refers to, offers as branches or has as items.
pub(super) struct Parts<'a>(Vec<&'a Value>);

impl<'a> Parts<'a> {
    pub fn of(property: &'a Value, root: &'a Value) -> Self {
        let mut all = vec![property];
        // References may lead in a circle.
        let mut followed = FxHashSet::default();
        let mut done = 0;
        for _ in 0..MAX_DEPTH {
            let level = done..all.len();
            done = all.len();
            for at in level {
                let part = all[at];
                let reference = part["$ref"].as_str().filter(|path| followed.insert(*path));
                all.extend(reference.and_then(|path| root.pointer(path.strip_prefix('#')?)));
                all.extend(part.get("items"));
                all.extend(["anyOf", "oneOf", "allOf"].iter().flat_map(|key| part[key].items()));
            }
        }
        Self(all)
    }

    pub fn slot(&self, name: &str) -> Slot {
        let many = self.types().any(|it| it == "array");
        let text = |key: &str| self.0.iter().find_map(|part| part[key].text()).map(str::to_owned);
        let description = text("description").or_else(|| text("title")).unwrap_or_else(|| name_as_words(name));
        // No stretch of a phrase is an object, so a description would only get it a wrong value.
        if self.is_object() {
            return Slot { ask: Some(description), ..Slot::default() };
        }
        let list = self.list();
        let source = match self.value_type(&description) {
            _ if !list.is_empty() => Slot::listed(list, self.takes_any_text()),
            Some(kind) => Slot::typed(kind),
            None => self.regex().unwrap_or_default(),
        };
        Slot { many, description: Some(description), ..source }
    }

    pub fn is_object(&self) -> bool {
        let mut types = self.types().filter(|it| !["array", "null"].contains(it)).peekable();
        types.peek().is_some() && types.all(|it| ["object", "dict"].contains(&it))
    }

    pub fn patterns(&self) -> impl Iterator<Item = &str> {
        self.0.iter().filter_map(|part| part["pattern"].as_str())
    }

    /// A pattern checks a value, and only a narrow one can also find it.
    pub fn regex(&self) -> Option<Slot> {
        Slot::matching(self.patterns())
    }

    fn types(&self) -> impl Iterator<Item = &str> {
        self.0.iter().flat_map(|part| part["type"].as_str().into_iter().chain(part["type"].texts()))
    }

    fn list(&self) -> List {
        let mut list = List::default();
        let values = self.0.iter().flat_map(|part| part["enum"].items().iter().chain(part.get("const")));
        for value in values.filter(|value| !value.is_null() && !value.is_boolean()).map(unquoted) {
            // `LIVING_ROOM` and `livingRoom` are said "living room", but "C++" is not "c".
            let is_name = value.chars().all(|it| it.is_alphanumeric() || it == '_');
            let words = Some(name_as_words(&value)).filter(|words| is_name && words.contains(' '));
            list.add(&value, words);
        }
        list
    }

    /// Whether a branch beside the listed values is any string.
    fn takes_any_text(&self) -> bool {
        let branches = self.0.iter().flat_map(|part| ["anyOf", "oneOf"].into_iter().flat_map(|key| part[key].items()));
        branches.into_iter().any(|it| it["type"] == "string" && it.get("enum").or(it.get("const")).is_none())
    }

    fn value_type(&self, description: &str) -> Option<ValueType> {
        let find = |name: &str| types::find(types::JSON_SCHEMA, name);
        let by_format = self.0.iter().find_map(|part| find(part["format"].as_str()?));
        // Many schemas give a date's format in words.
        let description = description.to_lowercase();
        let in_words = match (description.contains("yyyy"), description.contains("hh:mm")) {
            (true, false) if description.contains("yyyy-mm-dd") => Some(ValueType::Date),
            (false, true) if !description.contains(":ss") && !description.contains("am/pm") => Some(ValueType::Time),
            _ => None,
        };
        let is_text = self.types().any(|it| it == "string");
        by_format.or(if is_text { in_words } else { self.types().find_map(find) })
    }
}
