//! The nodes of a parsed file, which know where they stand.

use crate::error::Problem;
use crate::files::TextFile;

/// A line, counted from 1, and a column in characters, counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

#[derive(Clone, Debug)]
pub struct Node {
    pub(super) value: Value,
    pub(super) start: Position,
    pub(super) end: Position,
}

/// Scalars stay text until somebody says what they should be, so `no` and `007` survive.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Value {
    Scalar { text: String, plain: bool },
    List(Vec<Node>),
    Map(Vec<(Node, Node)>),
}

/// Nodes are equal if they say the same, wherever they stand.
impl PartialEq for Node {
    fn eq(&self, other: &Self) -> bool {
        match (&self.value, &other.value) {
            (Value::Scalar { text: a, .. }, Value::Scalar { text: b, .. }) => a == b,
            (a, b) => a == b,
        }
    }
}

impl Node {
    pub(super) fn unplaced(value: Value) -> Self {
        Self { value, start: Position::default(), end: Position::default() }
    }

    pub(super) fn scalar(text: &str) -> Self {
        Self::unplaced(Value::Scalar { text: text.to_owned(), plain: true })
    }

    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Value::Scalar { text, .. } => Some(text),
            _ => None,
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(&self.value, Value::Scalar { text, plain: true } if ["", "~", "null", "Null", "NULL"].contains(&text.as_str()))
    }

    pub fn items(&self) -> &[Node] {
        match &self.value {
            Value::List(items) => items,
            _ => &[],
        }
    }

    pub fn entries(&self) -> &[(Node, Node)] {
        match &self.value {
            Value::Map(entries) => entries,
            _ => &[],
        }
    }

    pub(super) fn entry(&self, name: &str) -> Option<&(Node, Node)> {
        self.entries().iter().find(|(key, _)| key.text() == Some(name))
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entry(key).map(|(_, value)| value)
    }

    /// The same tree, with each scalar as the text that was typed.
    pub fn as_typed(&self) -> serde_json::Value {
        match &self.value {
            Value::Scalar { text, .. } => text.as_str().into(),
            Value::List(items) => items.iter().map(Self::as_typed).collect(),
            Value::Map(entries) => {
                entries.iter().map(|(key, it)| (key.text().unwrap_or_default(), it.as_typed())).collect()
            }
        }
    }

    pub fn line(&self) -> usize {
        self.start.line as usize
    }
}

/// One step down from a node.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step<'a> {
    Key(&'a str),
    Index(usize),
}

impl<'a, T: AsRef<str> + ?Sized> From<&'a T> for Step<'a> {
    fn from(key: &'a T) -> Self {
        Self::Key(key.as_ref())
    }
}

impl From<usize> for Step<'_> {
    fn from(index: usize) -> Self {
        Self::Index(index)
    }
}

/// The way to a node: `path!["intents", name, "examples", 3]`.
macro_rules! steps {
    ($($step:expr),* $(,)?) => { &[$($crate::yaml::Step::from($step)),*] };
}
pub(crate) use steps as path;

pub(super) fn problem_at(file: &TextFile, node: &Node, message: impl Into<String>) -> Problem {
    let line = node.line().max(1);
    let column = node.start.column as usize;
    let width =
        if node.end.line == node.start.line { (node.end.column as usize).saturating_sub(column) } else { usize::MAX };
    Problem::new(&file.path, message).on_line(line).showing(file.line(line), column, width)
}
