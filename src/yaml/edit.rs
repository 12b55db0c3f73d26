//! Edits that touch only the bytes they must, and prove it by parsing the result.

use std::ops::Range;

use super::document::Document;
use super::tree::{Node, Position, Step, Value};
use crate::error::Problem;

/// Marks the comments that are ours to rewrite. The user's own stay.
const COMMENT_MARK: &str = "# tuned: ";

#[derive(Clone, Copy)]
enum Change<'a> {
    /// Make the value this bare scalar.
    Set(&'a str),
    /// Add this text to the list.
    Append(&'a str),
}

/// Bytes of the file, and what replaces them.
type Splice = (Range<usize>, String);

impl Document {
    /// Sets a number, making any missing parents, with `reason` in a comment on its line.
    pub fn with_number(&self, path: &[&str], number: f64, reason: &str) -> Result<Self, Problem> {
        let edited = self.with_bare_number(path, number)?;
        let line = edited.file.line_range(edited.line(&steps(path)));
        let text = &edited.file.text[line.clone()];
        let comment = match text.find(COMMENT_MARK) {
            Some(at) => (line.start + at..line.end, format!("{COMMENT_MARK}{reason}")),
            None => (line.end..line.end, format!("  {COMMENT_MARK}{reason}")),
        };
        // A line that ends inside a quoted text has no room for a comment.
        Ok(edited.spliced(&[comment], &edited.root).unwrap_or(edited))
    }

    /// Sets a number, making any missing parents, and leaves the comments as they are.
    pub fn with_bare_number(&self, path: &[&str], number: f64) -> Result<Self, Problem> {
        let spelt = if format!("{number}").len() > 4 { format!("{number}") } else { format!("{number:.2}") };
        self.edited(path, Change::Set(&spelt))
    }

    /// Sets a key at the top level. A new one goes before the others, if the file's layout allows.
    pub fn with_first_key(&self, key: &str, value: &str) -> Result<Self, Problem> {
        let first = self.root.entries().first().filter(|_| self.root.entry(key).is_none());
        let in_front = first.and_then(|(first, _)| {
            let at = self.offset(first.start);
            let separator = if self.is_flow(&self.root) {
                ", ".to_owned()
            } else {
                format!("\n{:1$}", "", first.start.column as usize)
            };
            let entries = [&[(Node::scalar(key), Node::scalar(value))], self.root.entries()].concat();
            self.spliced(&[(at..at, format!("{key}: {value}{separator}"))], &Node::unplaced(Value::Map(entries)))
        });
        in_front.map_or_else(|| self.edited(&[key], Change::Set(value)), Ok)
    }

    /// Replaces texts, each at its path.
    pub fn with_texts(&self, texts: &[(Vec<Step<'_>>, String)]) -> Result<Self, Problem> {
        let mut intended = self.root.clone();
        let mut splices: Vec<Splice> = Vec::new();
        for (path, text) in texts {
            let node = self.follow(path).1;
            let range = self.offset(node.start)..self.end(node);
            // An alias changes with its anchor.
            if !self.file.text[range.clone()].starts_with('*') {
                splices.push((self.with_block_header(range), quoted(text)));
            }
            replace(&mut intended, path, text);
        }
        splices.sort_by_key(|(range, _)| range.start);
        splices.dedup();
        self.spliced(&splices, &intended).ok_or_else(|| {
            let path = texts.first().map_or(&[][..], |(path, _)| path);
            self.problem(path, "this text, or a later one, cannot be edited without changing other values")
                .help("write it out without an anchor or an alias, or make the change by hand")
        })
    }

    /// The parser starts a block scalar at its text, after the `|` or `>` that opens it.
    fn with_block_header(&self, range: Range<usize>) -> Range<usize> {
        let before = self.file.text[..range.start].trim_end().trim_end_matches(['-', '+']);
        let is_block = before.ends_with(" |") || before.ends_with(" >");
        if is_block { before.len() - 1..range.end } else { range }
    }

    /// Appends text to a list, making the list and any parents if they are missing.
    pub fn with_item(&self, path: &[&str], text: &str) -> Result<Self, Problem> {
        self.edited(path, Change::Append(text))
    }

    fn edited(&self, path: &[&str], change: Change<'_>) -> Result<Self, Problem> {
        let mut intended = self.root.clone();
        apply(&mut intended, path, change);
        self.spliced(&self.plan(path, change), &intended).ok_or_else(|| {
            self.problem(
                &steps(path),
                format!("`{}` cannot be edited here without changing other values", path.join(".")),
            )
            .help("write it out without an anchor or an alias, or make the change by hand")
        })
    }

    /// The document with splices made, given in order, if it then says just what was intended.
    fn spliced(&self, splices: &[Splice], intended: &Node) -> Option<Self> {
        let mut text = String::new();
        let mut done = 0;
        for (range, replacement) in splices {
            text.push_str(self.file.text.get(done..range.start)?);
            text.push_str(&replacement.replace('\n', self.file.newline()));
            done = range.end;
        }
        text.push_str(self.file.text.get(done..)?);
        let mut problems = Vec::new();
        Self::parse(self.file.with_text(&text), &mut problems)
            .filter(|edited| problems.is_empty() && edited.root == *intended)
    }

    fn plan(&self, mut path: &[&str], change: Change<'_>) -> Vec<Splice> {
        let mut key = None;
        let mut node = &self.root;
        let mut in_flow = false;
        while let Some((next_key, next)) = path.first().and_then(|name| node.entry(name)) {
            in_flow |= self.is_flow(node);
            key = Some(next_key);
            node = next;
            path = &path[1..];
        }
        let insert = |at: usize, text: String| vec![(at..at, text)];
        let children_end = |last: Option<&Node>| last.map_or(self.offset(node.start) + 1, |last| self.end(last));
        let comma = |last: Option<&Node>| if last.is_some() { ", " } else { "" };
        match (&node.value, key) {
            (Value::Scalar { .. }, None) => {
                let end = self.file.text.len();
                let fresh_line =
                    if self.file.text.is_empty() || self.file.text.ends_with(['\n', '\r']) { "" } else { "\n" };
                insert(end, format!("{fresh_line}{}\n", block(path, change, 0).trim_start()))
            }
            (Value::Scalar { text, .. }, Some(key)) => {
                let after_colon =
                    self.file.text[self.end(key)..].find(':').map_or(self.end(key), |at| self.end(key) + at + 1);
                let old =
                    if text.is_empty() { after_colon..after_colon } else { self.offset(node.start)..self.end(node) };
                if in_flow || (path.is_empty() && matches!(change, Change::Set(_))) {
                    let space = if text.is_empty() { " " } else { "" };
                    return vec![(old, format!("{space}{}", flow(path, change)))];
                }
                let line_end = self.line_end(old.end);
                vec![
                    (after_colon..old.end, String::new()),
                    (line_end..line_end, block(path, change, key.start.column as usize + 2)),
                ]
            }
            (Value::List(_) | Value::Map(_), _) if self.is_flow(node) => {
                let last = node.items().last().or(node
                    .entries()
                    .iter()
                    .map(|(_, value)| value)
                    .max_by_key(|value| value.start));
                let whole = flow(path, change);
                insert(
                    children_end(last),
                    format!("{}{}", comma(last), whole.get(1..whole.len() - 1).unwrap_or_default()),
                )
            }
            (Value::List(items), _) => {
                let first_line = self.file.line(items.first().unwrap_or(node).line());
                insert(
                    self.line_end(self.end(node)),
                    block(path, change, first_line.len() - first_line.trim_start().len()),
                )
            }
            (Value::Map(entries), _) => {
                let indent = entries.last().map_or(node.start, |(key, _)| key.start).column as usize;
                insert(self.line_end(self.end(node)), block(path, change, indent))
            }
        }
    }

    fn is_flow(&self, node: &Node) -> bool {
        node.text().is_none() && self.file.text[self.offset(node.start)..].starts_with(['[', '{'])
    }

    fn offset(&self, at: Position) -> usize {
        let line = self.file.line_range(at.line as usize);
        self.file.text[line.clone()]
            .char_indices()
            .nth(at.column as usize)
            .map_or(line.end, |(byte, _)| line.start + byte)
    }

    fn line_end(&self, offset: usize) -> usize {
        self.file.line_range(self.file.line_of(offset)).end
    }

    /// Just past a node's last character. The parser's own ends run on over blanks and comments.
    fn end(&self, node: &Node) -> usize {
        let start = self.offset(node.start);
        let rest = &self.file.text[start..];
        if self.is_flow(node) {
            let last = node.items().last().or(node.entries().last().map(|(_, value)| value));
            return closing_bracket(&self.file.text, last.map_or(start + 1, |last| self.end(last)));
        }
        match (node.items().last(), node.entries().last()) {
            _ if rest.starts_with('*') => self.offset(node.end),
            (Some(last), _) => self.end(last),
            (_, Some((key, value))) => self.end(if value.text() == Some("") && value.is_null() { key } else { value }),
            _ => match (&node.value, quoted_length(rest)) {
                (Value::Scalar { plain: false, .. }, Some(length)) => start + length,
                _ => self.file.text[..self.offset(node.end)].trim_end().len(),
            },
        }
    }
}

fn steps<'a>(path: &[&'a str]) -> Vec<Step<'a>> {
    path.iter().copied().map(Step::Key).collect()
}

/// Just past the first `]` or `}` from `start` on that is not in a comment.
fn closing_bracket(text: &str, start: usize) -> usize {
    let mut in_comment = false;
    let found = text[start..].find(|letter: char| {
        in_comment = letter == '#' || (in_comment && letter != '\n' && letter != '\r');
        !in_comment && (letter == ']' || letter == '}')
    });
    found.map_or(text.len(), |at| start + at + 1)
}

/// The length of the quoted scalar that `text` starts with, if it starts with one.
fn quoted_length(text: &str) -> Option<usize> {
    let bytes = text.as_bytes();
    let quote = *bytes.first().filter(|first| b"\"'".contains(first))?;
    let mut at = 1;
    loop {
        match (quote, *bytes.get(at)?, bytes.get(at + 1)) {
            (b'"', b'\\', _) | (b'\'', b'\'', Some(b'\'')) => at += 2,
            (_, byte, _) if byte == quote => return Some(at + 1),
            _ => at += 1,
        }
    }
}

/// Makes the change in a tree, to compare the edited text with.
fn apply(node: &mut Node, path: &[&str], change: Change<'_>) {
    match (path.split_first(), change) {
        (None, Change::Set(text)) => *node = Node::scalar(text),
        (None, Change::Append(text)) => node.value = Value::List([node.items(), &[Node::scalar(text)]].concat()),
        (Some((name, rest)), _) => {
            let mut entries = match std::mem::replace(&mut node.value, Value::List(Vec::new())) {
                Value::Map(entries) => entries,
                _ => Vec::new(),
            };
            let index = entries.iter().position(|(key, _)| key.text() == Some(name)).unwrap_or_else(|| {
                entries.push((Node::scalar(name), Node::scalar("")));
                entries.len() - 1
            });
            apply(&mut entries[index].1, rest, change);
            node.value = Value::Map(entries);
        }
    }
}

fn replace(node: &mut Node, path: &[Step<'_>], text: &str) {
    let Some((step, rest)) = path.split_first() else { return *node = Node::scalar(text) };
    let child = match (&mut node.value, *step) {
        (Value::Map(entries), Step::Key(name)) => {
            entries.iter_mut().find(|(key, _)| key.text() == Some(name)).map(|(_, value)| value)
        }
        (Value::List(items), Step::Index(index)) => items.get_mut(index),
        _ => None,
    };
    child.into_iter().for_each(|child| replace(child, rest, text));
}

/// New lines for `path` and its value, each begun by a line break.
fn block(path: &[&str], change: Change<'_>, indent: usize) -> String {
    match (path.split_first(), change) {
        (None, Change::Set(text)) => format!(" {text}"),
        (None, Change::Append(text)) => format!("\n{:indent$}- {}", "", quoted(text)),
        (Some((name, rest)), _) => format!("\n{:indent$}{}:{}", "", quoted(name), block(rest, change, indent + 2)),
    }
}

fn flow(path: &[&str], change: Change<'_>) -> String {
    match (path.split_first(), change) {
        (None, Change::Set(text)) => text.to_owned(),
        (None, Change::Append(text)) => format!("[{}]", quoted(text)),
        (Some((name, rest)), _) => format!("{{{}: {}}}", quoted(name), flow(rest, change)),
    }
}

/// Text as a one-line scalar that any YAML reader takes for that text, inside brackets too.
fn quoted(text: &str) -> String {
    let is_word = ["y", "n", "yes", "no", "on", "off", "true", "false", "null"].contains(&text.to_lowercase().as_str());
    let is_simple = text.starts_with(char::is_alphabetic)
        && !text.ends_with([' ', '-'])
        && text.chars().all(|letter| letter.is_alphanumeric() || " _-./'’!()".contains(letter));
    if is_simple && !is_word {
        return text.to_owned();
    }
    // In single quotes a backslash stays one character, as people expect to read it.
    if text.contains('\\') && text.chars().all(|letter| letter == ' ' || letter.is_ascii_graphic()) {
        return format!("'{}'", text.replace('\'', "''"));
    }
    let escape = |letter: char| match letter {
        '"' | '\\' => format!("\\{letter}"),
        '\n' => "\\n".to_owned(),
        _ if letter.is_control()
            || matches!(letter, '\u{2028}' | '\u{2029}' | '\u{feff}' | '\u{fffd}'..='\u{ffff}') =>
        {
            format!("\\u{:04x}", u32::from(letter))
        }
        _ => letter.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::files::TextFile;

    fn parse(text: &str) -> Document {
        Document::parse(TextFile::new("f.yaml", text), &mut Vec::new()).unwrap()
    }

    const LAYOUTS: [(&str, &str); 14] = [
        ("", "a:\n  b:\n    - new\n"),
        ("# only a comment", "# only a comment\na:\n  b:\n    - new\n"),
        ("a:\n  b: [x, 'y''s' ]  # ]\n", "a:\n  b: [x, 'y''s', new ]  # ]\n"),
        ("a:\n  b: []\n", "a:\n  b: [new]\n"),
        ("a: {}\n", "a: {b: [new]}\n"),
        ("a: {c: [é] }\n", "a: {c: [é], b: [new] }\n"),
        ("a: {b: }\n", "a: {b: [new] }\n"),
        (
            "a:\r\n  b:\r\n  - \"x\"  # why\r\n\r\n# next\r\nc: 1",
            "a:\r\n  b:\r\n  - \"x\"  # why\r\n  - new\r\n\r\n# next\r\nc: 1",
        ),
        ("a:\n  b:  # later\nc: 1\n", "a:\n  b:  # later\n    - new\nc: 1\n"),
        ("a: null\n", "a:\n  b:\n    - new\n"),
        ("a:\n    c: |\n      text\n\nd: 1\n", "a:\n    c: |\n      text\n    b:\n      - new\n\nd: 1\n"),
        ("a:\n  c:\nd: 1\n", "a:\n  c:\n  b:\n    - new\nd: 1\n"),
        ("a:\n  c: [\n    x,  # ]\n  ]\n", "a:\n  c: [\n    x,  # ]\n  ]\n  b:\n    - new\n"),
        ("{\"a\": {\"b\": [\"x\"]}}", "{\"a\": {\"b\": [\"x\", new]}}"),
    ];

    #[test]
    fn an_item_is_added_in_the_style_of_the_file() {
        for (before, after) in LAYOUTS {
            assert_eq!(parse(before).with_item(&["a", "b"], "new").expect(before).file.text, after);
        }
    }

    #[test]
    fn a_number_changes_alone_and_only_our_comment_is_rewritten() {
        let once = parse("s:\n  t: 0.8   # mine\nu: 0.8\n").with_number(&["s", "t"], 0.5, "first").unwrap();
        let twice = once.with_number(&["s", "t"], 0.45, "second").unwrap();
        assert_eq!(twice.file.text, "s:\n  t: 0.45   # mine  # tuned: second\nu: 0.8\n");
    }

    #[test]
    fn a_text_is_replaced_however_it_is_written() {
        let cases = [
            ("a:\n  - old  # why\n", "a:\n  - 'n\\w'  # why\n"),
            ("a: [\"old\", x]", "a: ['n\\w', x]"),
            ("a:\n  - >-\n    old\n    text\n  - x\n", "a:\n  - 'n\\w'\n  - x\n"),
        ];
        for (before, after) in cases {
            let edited = parse(before).with_texts(&[(vec![Step::Key("a"), Step::Index(0)], "n\\w".to_owned())]);
            assert_eq!(edited.expect(before).file.text, after);
        }
    }

    #[test]
    fn a_first_key_goes_first_or_is_changed_where_it_stands() {
        let cases = [
            ("# c\na: 1\n", "# c\nv: 2\na: 1\n"),
            ("{a: 1}", "{v: 2, a: 1}"),
            ("a: 1\nv: 1 # c", "a: 1\nv: 2 # c"),
            ("", "v: 2\n"),
        ];
        for (before, after) in cases {
            assert_eq!(parse(before).with_first_key("v", "2").unwrap().file.text, after);
        }
    }

    #[test]
    fn a_list_that_an_alias_shares_is_left_alone() {
        for key in ["a", "b"] {
            assert!(parse("a: &x [one]\nb: *x\n").with_item(&[key], "new").is_err());
        }
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(600))]

        #[test]
        fn any_text_survives_being_added(layout in 0..LAYOUTS.len(), text in crate::testing::ANY_TEXT, name in "[a-z:#, é'\"-]{1,6}") {
            for path in [["a", "b"], ["new", &name]] {
                let edited = parse(LAYOUTS[layout].0).with_item(&path, &text).unwrap();
                let by_another_reader: serde_yaml::Value = serde_yaml::from_str(&edited.file.text).unwrap();
                let list = by_another_reader[path[0]][path[1]].as_sequence().unwrap();
                prop_assert_eq!(list.last().unwrap().as_str(), Some(text.as_str()));
            }
        }
    }
}
