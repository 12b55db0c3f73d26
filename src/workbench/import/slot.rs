//! A slot as an import writes it.

use std::rc::Rc;

use indexmap::{IndexMap, IndexSet};
use serde::{Serialize, Serializer};

use crate::config::Pattern;
use crate::text::fold;
use crate::values::ValueType;

/// YAML gives this key a meaning of its own, and the writer does not quote it.
pub(super) const MERGE_KEY: &str = "<<";

/// With no type, regex or values, it is filled from its description and its marks.
#[derive(Clone, Default, PartialEq, Serialize)]
pub(super) struct Slot {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub description: Option<String>,
    #[serde(rename = "type", skip_serializing_if = "Option::is_none")]
    pub kind: Option<ValueType>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub regex: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub required: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ask: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub many: bool,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub open: bool,
    /// Set at the end, in place of `values` that other slots have too.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub list: Option<String>,
    #[serde(skip_serializing_if = "List::is_empty", serialize_with = "List::serialize")]
    pub values: Rc<List>,
}

/// The values of an entity, each with its keywords.
#[derive(Clone, Default, PartialEq, Eq)]
pub(super) struct List {
    pub name: String,
    pub keywords: IndexMap<String, IndexSet<String>>,
}

impl Slot {
    pub fn typed(kind: ValueType) -> Self {
        Self { kind: Some(kind), ..Self::default() }
    }

    /// An `open` list also takes values that it does not know.
    pub fn listed(list: List, open: bool) -> Self {
        if list.is_empty() { Self::default() } else { Self { open, values: Rc::new(list), ..Self::default() } }
    }

    /// A slot for whole words that one of another tool's regexes matches. None if they cannot be
    /// compiled here, or would take ordinary words for values.
    pub fn matching<'a>(regexes: impl IntoIterator<Item = &'a str>) -> Option<Self> {
        const ORDINARY: &str = "please can you do this for me";
        let bare = regexes.into_iter().map(|regex| regex.trim_start_matches('^').trim_end_matches('$'));
        let bare = Vec::from_iter(bare.filter(|regex| !regex.is_empty())).join("|");
        // The outer group comes first, so it is the value whatever groups the regex has.
        let source = format!(r"\b{{start-half}}({bare})\b{{end-half}}");
        let takes_words = Pattern::for_typed(&source).ok()?.regex_for(ORDINARY).is_some_and(|it| it.is_match(ORDINARY));
        let is_usable = !takes_words && !bare.is_empty() && !bare.contains('\u{8}');
        is_usable.then(|| Self { regex: Some(source), ..Self::default() })
    }

    pub fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    /// Whether its marks find values, and do not only teach its role.
    pub fn is_learned(&self) -> bool {
        self.open || self.has_source_of(&Self::default())
    }

    /// Whether the two find the same values.
    pub fn has_source_of(&self, other: &Self) -> bool {
        (self.kind, &self.regex, &self.values) == (other.kind, &other.regex, &other.values)
    }
}

impl List {
    pub fn named(name: &str) -> Self {
        Self { name: name.to_owned(), keywords: IndexMap::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.keywords.is_empty()
    }

    /// How many values and keywords it has.
    pub fn size(&self) -> usize {
        self.keywords.values().map(|keywords| 1 + keywords.len()).sum()
    }

    /// Adds a value, with other words for it.
    pub fn add(&mut self, value: &str, synonyms: impl IntoIterator<Item = impl AsRef<str>>) {
        let value = value.trim();
        if value.is_empty() || value == MERGE_KEY {
            return;
        }
        let synonyms = synonyms.into_iter().map(|words| words.as_ref().trim().to_owned());
        let mut keywords = Vec::from_iter(std::iter::once(value.to_owned()).chain(synonyms));
        keywords.retain(|words| !fold(words).is_empty());
        if !keywords.is_empty() {
            self.keywords.entry(value.to_owned()).or_default().extend(keywords);
        }
    }
}

impl Serialize for List {
    /// A value that is its own only keyword is written with none, which means the same.
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.keywords.iter().map(|(value, keywords)| {
            (value, if keywords.iter().eq([value]) { Vec::new() } else { Vec::from_iter(keywords) })
        }))
    }
}
