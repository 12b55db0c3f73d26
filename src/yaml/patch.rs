//! Changes to a document, gathered into one tree so that a single walk makes them all.

use indexmap::IndexMap;

use super::document::Document;
use super::tree::{Node, Step, Value};

#[derive(Default)]
pub struct Patch<'a> {
    pub(super) change: Option<Change>,
    pub(super) children: IndexMap<Step<'a>, Patch<'a>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// Make the value this number. `reason` goes into a comment on its line, in place of any earlier one.
    Number { spelt: String, reason: Option<String> },
    /// Make the value this text.
    Text(String),
    /// Add these texts to the list.
    Append(Vec<String>),
}

impl Change {
    /// A number from 0 to 1, with at least two decimals.
    pub fn fraction(number: f64, reason: Option<&str>) -> Self {
        let shortest = number.to_string();
        let spelt = if shortest.len() > 4 { shortest } else { format!("{number:.2}") };
        Self::Number { spelt, reason: reason.map(str::to_owned) }
    }
}

/// Keys that a path names and the document lacks are made.
impl<'a, P: IntoIterator<Item: Into<Step<'a>>>> FromIterator<(P, Change)> for Patch<'a> {
    fn from_iter<I: IntoIterator<Item = (P, Change)>>(changes: I) -> Self {
        let mut root = Self::default();
        for (path, change) in changes {
            let leaf = path.into_iter().fold(&mut root, |patch, step| patch.children.entry(step.into()).or_default());
            leaf.change = Some(change);
        }
        root
    }
}

impl<'a> Patch<'a> {
    /// The patches for the children that `node` already has, each with that child's key and value.
    pub(super) fn existing<'p, 'n: 'p>(&'p self, node: &'n Node) -> Vec<(&'p Patch<'p>, &'n Node, &'n Node)> {
        let children: &IndexMap<Step<'p>, Patch<'p>> = &self.children;
        let entries = node.entries().iter().map(|(key, value)| (Step::Key(key.text().unwrap_or_default()), key, value));
        let items = node.items().iter().enumerate().map(|(index, item)| (Step::Index(index), item, item));
        entries.chain(items).filter_map(|(step, key, value)| Some((children.get(&step)?, key, value))).collect()
    }

    /// The keys that `node` lacks, with their patches.
    pub(super) fn missing(&self, node: &Node) -> Vec<(&'a str, &Self)> {
        let present: rustc_hash::FxHashSet<&str> = node.entries().iter().filter_map(|(key, _)| key.text()).collect();
        let keys = self.children.iter().filter_map(|(step, patch)| match step {
            Step::Key(name) if !present.contains(name) => Some((*name, patch)),
            _ => None,
        });
        keys.collect()
    }

    /// Nodes keep their positions, so that a problem still points at what the user wrote.
    pub(super) fn apply(&self, node: &mut Node) {
        match &self.change {
            Some(Change::Number { spelt: text, .. } | Change::Text(text)) => node.value = Node::scalar(text).value,
            Some(Change::Append(texts)) => {
                let added = texts.iter().map(|text| Node::scalar(text));
                node.value = Value::List(node.items().iter().cloned().chain(added).collect());
            }
            None => self.apply_to_children(node),
        }
    }

    fn apply_to_children(&self, node: &mut Node) {
        let added: Vec<_> =
            self.missing(node).into_iter().map(|(key, _)| (Node::scalar(key), Node::scalar(""))).collect();
        if node.is_null() && !added.is_empty() {
            node.value = Value::Map(Vec::new());
        }
        let apply = |step: Step<'_>, child: &mut Node| {
            let children: &IndexMap<Step<'_>, Patch<'_>> = &self.children;
            children.get(&step).into_iter().for_each(|patch| patch.apply(child));
        };
        match &mut node.value {
            Value::Map(entries) => {
                entries.extend(added);
                entries.iter_mut().for_each(|(key, value)| apply(Step::Key(key.text().unwrap_or_default()), value));
            }
            Value::List(items) => {
                items.iter_mut().enumerate().for_each(|(index, item)| apply(Step::Index(index), item))
            }
            Value::Scalar { .. } => {}
        }
    }
}

impl Document {
    /// The document as it would read after the changes. Its text stays as it is.
    pub fn patched(&self, patch: &Patch<'_>) -> Self {
        let mut patched = self.clone();
        patch.apply(&mut patched.root);
        patched
    }
}
