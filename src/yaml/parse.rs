//! One pass over the syntax: positions, limits, aliases and repeated keys.

use rustc_hash::FxHashMap;
use saphyr_parser::{Event, Marker, Parser, ScalarStyle, ScanError, Span};

use super::tree::{Node, Position, Value, problem_at};
use crate::error::Problem;
use crate::files::TextFile;

const MAX_DEPTH: usize = 64;
/// Ten times what the largest catalogue needs, and quick to reach.
const MAX_NODES: usize = 1_000_000;
const MAX_BYTES: usize = (super::MAX_MIB as usize) << 20;
/// Nobody reads more, and a generated file can hold a fault on every line.
pub(super) const MAX_PROBLEMS: usize = 200;

pub(super) fn parse(file: &TextFile, problems: &mut Vec<Problem>) -> Result<Node, Problem> {
    // The scanner holds a whole bracketed value in memory before it yields any of it.
    if file.text.bytes().filter(|byte| b",[{".contains(byte)).count() > MAX_NODES {
        return Err(Problem::new(&file.path, format!("the file is over the limit of {MAX_NODES} values"))
            .help("make it smaller"));
    }
    let mut builder =
        Builder { file, problems, open: Vec::new(), anchors: FxHashMap::default(), size: Size::default(), root: None };
    for event in Parser::new_from_str(&file.text) {
        let (event, span) = event.map_err(|error| syntax_problem(file, &error))?;
        builder.take(event, span)?;
    }
    Ok(builder.root.unwrap_or_else(|| Node::scalar("")))
}

/// What a node costs with its aliases expanded.
#[derive(Clone, Copy, Default)]
struct Size {
    nodes: usize,
    bytes: usize,
}

/// A list or a map whose end has not come yet.
struct Open {
    is_map: bool,
    children: Vec<Node>,
    start: Position,
    anchor: usize,
}

struct Builder<'a> {
    file: &'a TextFile,
    problems: &'a mut Vec<Problem>,
    open: Vec<Open>,
    anchors: FxHashMap<usize, Node>,
    size: Size,
    root: Option<Node>,
}

impl Builder<'_> {
    fn take(&mut self, event: Event<'_>, span: Span) -> Result<(), Problem> {
        let start = position(span.start);
        let end = position(span.end);
        let here = Node { start, end, ..Node::scalar("") };
        match event {
            Event::Scalar(text, style, anchor, tag) => {
                let is_text = tag.as_ref().is_some_and(|tag| tag.suffix == "str");
                if tag.is_some_and(|tag| !tag.is_yaml_core_schema()) {
                    self.report(
                        &here,
                        "YAML reads a word that starts with `!` as a tag".to_owned(),
                        "put the text in quotes",
                    );
                }
                let node = Node {
                    value: Value::Scalar { text: text.into_owned(), plain: style == ScalarStyle::Plain && !is_text },
                    start,
                    end,
                };
                self.charge(&node, &here)?;
                self.finish(node, anchor)
            }
            Event::SequenceStart(anchor, _) | Event::MappingStart(anchor, _) => {
                let is_map = matches!(event, Event::MappingStart(..));
                self.open.push(Open { is_map, children: Vec::new(), start, anchor });
                self.charge(&here, &here)
            }
            Event::SequenceEnd | Event::MappingEnd => {
                let Some(open) = self.open.pop() else { return Ok(()) };
                let value =
                    if open.is_map { Value::Map(self.entries(open.children)) } else { Value::List(open.children) };
                self.finish(Node { value, start: open.start, end }, open.anchor)
            }
            Event::Alias(anchor) => {
                let Some(target) = self.anchors.get(&anchor).cloned() else {
                    return Err(problem_at(self.file, &here, "this alias stands inside its own anchor")
                        .help("write the value out"));
                };
                self.charge(&target, &here)?;
                self.finish(Node { start, end, ..target }, 0)
            }
            _ => Ok(()),
        }
    }

    /// Counts a node against the limits, as if it stood at `place`.
    fn charge(&mut self, node: &Node, place: &Node) -> Result<(), Problem> {
        let depth = self.open.len() + measure(node, &mut self.size);
        let excess = if depth > MAX_DEPTH {
            format!("the file is nested over the limit of {MAX_DEPTH} levels")
        } else if self.size.nodes > MAX_NODES {
            format!("with any aliases expanded, the file is over the limit of {MAX_NODES} values")
        } else if self.size.bytes > MAX_BYTES {
            format!("with its aliases expanded, the file is over the limit of {} MiB", super::MAX_MIB)
        } else {
            return Ok(());
        };
        Err(problem_at(self.file, place, excess).help("make it smaller and flatter"))
    }

    fn finish(&mut self, node: Node, anchor: usize) -> Result<(), Problem> {
        if anchor != 0 {
            self.charge(&node, &node)?;
            self.anchors.insert(anchor, node.clone());
        }
        match (self.open.last_mut(), &self.root) {
            (Some(parent), _) => parent.children.push(node),
            (None, Some(root)) if !root.is_null() && !node.is_null() => {
                return Err(problem_at(self.file, &node, "a second YAML document starts here")
                    .help("remove the `---` above and merge the two"));
            }
            (None, Some(_)) if node.is_null() => {}
            (None, _) => self.root = Some(node),
        }
        Ok(())
    }

    /// Pairs up keys and values, reports repeats, and applies `<<` merges.
    fn entries(&mut self, children: Vec<Node>) -> Vec<(Node, Node)> {
        let mut first_lines: FxHashMap<String, usize> = FxHashMap::default();
        let mut entries = Vec::new();
        let mut merged = Vec::new();
        let mut children = children.into_iter();
        while let (Some(key), Some(value)) = (children.next(), children.next()) {
            match key.text() {
                None => self.report(&key, "a key must be text".to_owned(), "put it in quotes"),
                Some("<<") if value.text().is_none() => {
                    merged.extend(std::iter::once(&value).chain(value.items()).flat_map(Node::entries).cloned());
                }
                Some(name) => match first_lines.get(name) {
                    Some(line) => self.report(
                        &key,
                        format!("`{name}` is repeated: it is first given on line {line}"),
                        "merge the two, or rename one",
                    ),
                    None => {
                        first_lines.insert(name.to_owned(), key.line());
                        entries.push((key, value));
                    }
                },
            }
        }
        merged.retain(|(key, _)| first_lines.insert(key.text().unwrap_or_default().to_owned(), 0).is_none());
        merged.extend(entries);
        merged
    }

    fn report(&mut self, node: &Node, message: String, help: &str) {
        if self.problems.len() < MAX_PROBLEMS {
            self.problems.push(problem_at(self.file, node, message).help(help));
        }
    }
}

/// Adds the node to `size`, and gives its depth.
fn measure(node: &Node, size: &mut Size) -> usize {
    size.nodes += 1;
    size.bytes += node.text().map_or(0, str::len);
    let children = node.items().iter().chain(node.entries().iter().flat_map(|(key, value)| [key, value]));
    children.map(|child| 1 + measure(child, size)).max().unwrap_or(0)
}

fn position(marker: Marker) -> Position {
    Position { line: marker.line() as u32, column: marker.col() as u32 }
}

/// Whether a no-break space stands where YAML needs a plain one.
fn has_false_space(line: &str) -> bool {
    line.trim_start_matches([' ', '-']).starts_with('\u{a0}') || line.contains(":\u{a0}")
}

fn syntax_problem(file: &TextFile, error: &ScanError) -> Problem {
    let at = position(*error.marker());
    let here = Node { start: at, end: at, ..Node::scalar("") };
    let line = file.line(at.line as usize);
    let (message, help) = if error.info().contains("recursion limit") {
        (format!("the file is nested over the limit of {MAX_DEPTH} levels"), "make it flatter")
    } else if line[..line.len() - line.trim_start().len()].contains('\t') {
        ("this line is indented with a tab, which YAML forbids".to_owned(), "indent with spaces")
    } else if error.info().contains("escape") {
        (format!("bad YAML: {}", error.info()), "put text with backslashes, such as a regex, in single quotes")
    } else if [line, file.line(at.line.saturating_sub(1) as usize)].into_iter().any(has_false_space) {
        let help = "this line or the one above has a no-break space, as copied from a web page; type a plain one";
        (format!("bad YAML: {}", error.info()), help)
    } else {
        let help = "check the indentation, brackets and quotes here and above; put text that holds `: ` or starts with a symbol in quotes";
        (format!("bad YAML: {}", error.info()), help)
    };
    problem_at(file, &here, message).help(help)
}
