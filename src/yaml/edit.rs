//! Edits that touch only the bytes they must, and prove it by parsing the result.

use std::collections::BTreeMap;
use std::ops::Range;

use super::document::Document;
use super::patch::{Change, Patch};
use super::tree::{Node, Position, Step, Value};
use crate::error::Problem;

/// Marks the comments that are ours to rewrite. The user's own stay.
const COMMENT_MARK: &str = "# tuned: ";

/// Bytes of the file, and what replaces them.
type Splice = (Range<usize>, String);

impl Document {
    /// The document with the changes written into its text. It is parsed once, however many there are.
    pub fn edited(&self, patch: &Patch<'_>) -> Result<Self, Problem> {
        let mut splices = Vec::new();
        self.plan(patch, None, &self.root, false, &mut splices);
        splices.sort_by_key(|(range, _)| range.start);
        // A list or a map that an alias repeats is reached twice.
        splices.dedup();
        let edited = self.spliced(&splices, &self.patched(patch).root).ok_or_else(|| self.cannot_edit(patch))?;
        Ok(edited.with_comments(patch))
    }

    /// Appends texts to a list, making the list and any parents if they are missing.
    pub fn with_items(&self, path: &[&str], texts: Vec<String>) -> Result<Self, Problem> {
        self.edited(&Patch::from_iter([(path, Change::Append(texts))]))
    }

    /// Puts a comment on the lines of the last items of some lists, each given with the number of those items.
    pub fn with_last_items_marked(&self, lists: &[([&str; 3], usize)], mark: &str) -> Result<Self, Problem> {
        let mut comments: BTreeMap<usize, Vec<String>> = BTreeMap::new();
        for (path, count) in lists {
            let Some(list) = path.iter().try_fold(&self.root, |node, key| node.get(key)) else { continue };
            let last = &list.items()[list.items().len().saturating_sub(*count)..];
            if self.is_flow(list) {
                // Items in brackets may share their line with older ones, and with other lists.
                let comment = format!("the last {count} of {} are {mark}", path[1..].join("."));
                comments.entry(self.line_end(self.end(list))).or_default().push(comment);
            } else {
                comments.extend(last.iter().map(|item| (self.line_end(self.end(item)), vec![mark.to_owned()])));
            }
        }
        let splices = Vec::from_iter(comments.iter().map(|(&at, own)| (at..at, format!("  # {}", own.join("; ")))));
        let first = lists.first().map(|(path, _)| path.map(Step::Key).to_vec()).unwrap_or_default();
        self.spliced(&splices, &self.root).ok_or_else(|| self.problem(&first, "there is no room for a comment here"))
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
        let change = Change::Number { spelt: value.to_owned(), reason: None };
        in_front.map_or_else(|| self.edited(&Patch::from_iter([([key], change)])), Ok)
    }

    /// Points at the first of the changes.
    fn cannot_edit(&self, mut patch: &Patch<'_>) -> Problem {
        let mut path = Vec::new();
        while let Some((&step, child)) = patch.children.first() {
            path.push(step);
            patch = child;
        }
        let keys = path.iter().filter_map(|step| if let Step::Key(key) = step { Some(*key) } else { None });
        let name = Vec::from_iter(keys).join(".");
        self.problem(&path, format!("`{name}`, or a later value, cannot be edited without changing other values"))
            .help("write it out without an anchor or an alias, or make the change by hand")
    }

    /// Rewrites our comment on the line of each number that `patch` has set.
    fn with_comments(self, patch: &Patch<'_>) -> Self {
        let mut reasons = BTreeMap::new();
        reasons_by_line(patch, &self.root, &self.root, &mut reasons);
        let comment = |(line, reason): (usize, Option<&str>)| {
            let line = self.file.line_range(line);
            let text = &self.file.text[line.clone()];
            let kept = text.find(COMMENT_MARK).map(|at| text[..at].trim_end().len());
            let new = reason.map(|reason| format!("  {COMMENT_MARK}{reason}"));
            (kept.is_some() || new.is_some())
                .then(|| (line.start + kept.unwrap_or(text.len())..line.end, new.unwrap_or_default()))
        };
        let splices: Vec<Splice> = reasons.into_iter().filter_map(comment).collect();
        // A line that ends inside a quoted text has no room for a comment.
        if splices.is_empty() { self } else { self.spliced(&splices, &self.root).unwrap_or(self) }
    }

    /// The parser starts a block scalar at its text, after the `|` or `>` that opens it.
    fn with_block_header(&self, range: Range<usize>) -> Range<usize> {
        let before = self.file.text[..range.start].trim_end().trim_end_matches(['-', '+']);
        let is_block = before.ends_with(" |") || before.ends_with(" >");
        if is_block { before.len() - 1..range.end } else { range }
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

    /// Adds the splices for `node`, which stands under `key`, inside brackets if `in_flow`.
    fn plan(&self, patch: &Patch<'_>, key: Option<&Node>, node: &Node, in_flow: bool, splices: &mut Vec<Splice>) {
        for (child_patch, child_key, child) in patch.existing(node) {
            self.plan(child_patch, Some(child_key), child, in_flow || self.is_flow(node), splices);
        }
        if patch.change.is_none() && patch.missing(node).is_empty() {
            return;
        }
        match (&node.value, key) {
            (Value::Scalar { .. }, Some(key)) => splices.extend(self.replace_scalar(patch, key, node, in_flow)),
            _ => {
                let (at, text) = self.addition(patch, node);
                splices.push((at..at, text));
            }
        }
    }

    fn replace_scalar(&self, patch: &Patch<'_>, key: &Node, node: &Node, in_flow: bool) -> Vec<Splice> {
        let key_end = self.end(key);
        let after_colon = || self.file.text[key_end..].find(':').map_or(key_end, |at| key_end + at + 1);
        let is_empty = node.text() == Some("") && node.is_null();
        let old = match is_empty {
            true => after_colon()..after_colon(),
            false => self.with_block_header(self.offset(node.start)..self.end(node)),
        };
        if in_flow || matches!(patch.change, Some(Change::Number { .. } | Change::Text(_))) {
            let space = if is_empty { " " } else { "" };
            return vec![(old, format!("{space}{}", flow(patch, node)))];
        }
        let line_end = self.line_end(old.end);
        let lines = block(patch, node, key.start.column as usize + 2);
        vec![(after_colon()..old.end, String::new()), (line_end..line_end, lines)]
    }

    /// Where the new items or keys of a list, a map or an empty file go, and their text.
    fn addition(&self, patch: &Patch<'_>, node: &Node) -> (usize, String) {
        let text = &self.file.text;
        match &node.value {
            Value::Scalar { .. } => {
                let fresh_line = if text.is_empty() || text.ends_with(['\n', '\r']) { "" } else { "\n" };
                (text.len(), format!("{fresh_line}{}\n", block(patch, node, 0).trim_start()))
            }
            _ if self.is_flow(node) => {
                let values = node.entries().iter().map(|(_, value)| value);
                let last = node.items().last().or(values.max_by_key(|value| value.start));
                let bracketed = flow(patch, node);
                let inside = bracketed.get(1..bracketed.len() - 1).unwrap_or_default();
                match last {
                    Some(last) => (self.end(last), format!(", {inside}")),
                    None => (self.offset(node.start) + 1, inside.to_owned()),
                }
            }
            Value::List(items) => {
                let first_line = self.file.line(items.first().unwrap_or(node).line());
                let indent = first_line.len() - first_line.trim_start().len();
                (self.line_end(self.end(node)), block(patch, node, indent))
            }
            Value::Map(entries) => {
                let indent = entries.last().map_or(node.start, |(key, _)| key.start).column as usize;
                (self.line_end(self.end(node)), block(patch, node, indent))
            }
        }
    }

    fn is_flow(&self, node: &Node) -> bool {
        node.text().is_none() && self.file.text[self.offset(node.start)..].starts_with(['[', '{'])
    }

    fn offset(&self, at: Position) -> usize {
        let line = self.file.line_range(at.line as usize);
        // A whole file may be one line, and counting its characters for each edit would be slow.
        let if_ascii = line.start + at.column as usize;
        if if_ascii <= line.end && self.file.text.as_bytes()[line.start..if_ascii].is_ascii() {
            return if_ascii;
        }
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

fn reasons_by_line<'p>(
    patch: &'p Patch<'_>,
    key: &'p Node,
    node: &'p Node,
    reasons: &mut BTreeMap<usize, Option<&'p str>>,
) {
    if let Some(Change::Number { reason, .. }) = &patch.change {
        reasons.insert(key.line(), reason.as_deref());
    }
    patch.existing(node).into_iter().for_each(|(patch, key, child)| reasons_by_line(patch, key, child, reasons));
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

/// What `patch` adds to `node`, as new lines that each begin with a line break.
fn block(patch: &Patch<'_>, node: &Node, indent: usize) -> String {
    let item = |text: &String| format!("\n{:indent$}- {}", "", quoted(text));
    let entry = |(key, child): (&str, &Patch<'_>)| {
        format!("\n{:indent$}{}:{}", "", quoted(key), block(child, &Node::scalar(""), indent + 2))
    };
    match &patch.change {
        Some(Change::Append(texts)) => texts.iter().map(item).collect(),
        Some(_) => format!(" {}", flow(patch, node)),
        None => patch.missing(node).into_iter().map(entry).collect(),
    }
}

/// The same on one line.
fn flow(patch: &Patch<'_>, node: &Node) -> String {
    let entry = |(key, child): (&str, &Patch<'_>)| format!("{}: {}", quoted(key), flow(child, &Node::scalar("")));
    match &patch.change {
        Some(Change::Number { spelt, .. }) => spelt.clone(),
        Some(Change::Text(text)) => quoted(text),
        Some(Change::Append(texts)) => format!("[{}]", Vec::from_iter(texts.iter().map(|it| quoted(it))).join(", ")),
        None => format!("{{{}}}", Vec::from_iter(patch.missing(node).into_iter().map(entry)).join(", ")),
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
mod tests;
