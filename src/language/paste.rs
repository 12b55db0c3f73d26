//! Pasted material: code, quoted blocks, and the text that an instruction is about.

use super::boundaries;
use super::clause::Clause;
use super::sentence::Sentence;
use crate::config::Class::*;
use crate::record::Act;
use crate::text::Span;

const FENCES: [&str; 3] = ["```", "~~~", "\"\"\""];
/// An instruction is a sentence or two. Anything longer is not read as one.
const MAX_INSTRUCTION_BYTES: usize = 300;
/// An instruction stands near the start, so only the first few colons are tried.
const COLONS_TRIED: usize = 4;
const CODE_LINES_TRIED: usize = 12;
/// A shorter text above an instruction is a remark, unless the instruction points at it: "the above".
const MIN_BYTES_ABOVE: usize = 120;

/// In order. `read` tags the words of a short text.
pub fn pastes(typed: &str, read: &dyn Fn(&str) -> Sentence) -> Vec<Span> {
    if !typed.contains([':', '\n', '`', '~', '"', '>']) {
        return Vec::new();
    }
    let mut blocks = blocks(typed);
    let before_blocks = blocks.first().map_or(typed.len(), |block| block.start);
    if let Some(start) = introduced(&typed[..before_blocks], read) {
        // If a block is all that the instruction introduces, the text after that block is the user's again.
        if !typed[start..before_blocks].trim().is_empty() {
            return Vec::from_iter(Some(start..typed.len()));
        }
    } else if let Some(end) = above_instruction(typed, read).filter(|&end| blocks.last().is_none_or(|it| it.end <= end))
    {
        blocks = Vec::from_iter(Some(0..end));
    }
    blocks
}

/// The text with these spans blanked out. Every other byte keeps its place.
pub fn blanked(typed: &str, spans: &[Span], first: char) -> String {
    let mut text = typed.to_owned();
    for span in spans.iter().filter(|span| !span.is_empty()) {
        text.replace_range(span.clone(), &format!("{first}{}", " ".repeat(span.len() - 1)));
    }
    text
}

/// Fenced blocks, and lines that start with `>`. A fence that is not closed runs to the end.
fn blocks(typed: &str) -> Vec<Span> {
    let mut blocks: Vec<Span> = Vec::new();
    let mut at = 0;
    while let Some(found) = typed[at..].find(['`', '~', '"', '>']) {
        let start = at + found;
        let rest = &typed[start..];
        let starts_line =
            || typed[..start].trim_end_matches([' ', '\t']).chars().next_back().is_none_or(|it| it == '\n');
        let length = match FENCES.iter().find(|fence| rest.starts_with(**fence)) {
            Some(fence) => rest[fence.len()..].find(fence).map_or(rest.len(), |inside| inside + 2 * fence.len()),
            // ">5 items" and a smiley are no quotations.
            None if rest.starts_with("> ") && starts_line() => rest.find('\n').unwrap_or(rest.len()),
            None => 0,
        };
        at = start + length.max(1);
        match blocks.last_mut() {
            _ if length == 0 => {}
            Some(last) if typed[last.end..start].trim().is_empty() => last.end = at,
            _ => blocks.push(start..at),
        }
    }
    blocks
}

/// Where the text starts that an instruction introduces: after its colon, or after a first line of its own.
fn introduced(typed: &str, read: &dyn Fn(&str) -> Sentence) -> Option<usize> {
    let colons =
        typed.match_indices(':').map(|(at, _)| at).filter(|&at| typed[at + 1..].starts_with(char::is_whitespace));
    let mut ends: Vec<usize> = colons.take(COLONS_TRIED).chain(typed.find('\n')).collect();
    ends.sort_unstable();
    let introduces = |&end: &usize| {
        let is_colon = typed[end..].starts_with(':');
        let line = typed[..end].rsplit('\n').next().unwrap_or_default();
        let rest = &typed[end + 1..];
        let ends_line = !is_colon || rest.trim_start_matches([' ', '\r']).starts_with('\n');
        // "Sort this out:" above a list introduces requests.
        let is_list = rest.trim_start().starts_with(['-', '*', '•', '1']);
        is_instruction(line, !is_colon, read)
            || match pointing(line, read).filter(|_| ends_line) {
                Some(Pointing::Acts) if is_colon && !is_list => true,
                other => other.is_some() && looks_like_code(rest),
            }
    };
    ends.into_iter().find(introduces).map(|end| end + 1)
}

/// Where the last line starts, if it is an instruction about the text above it.
fn above_instruction(typed: &str, read: &dyn Fn(&str) -> Sentence) -> Option<usize> {
    let end = typed.trim_end().rfind('\n')?;
    let (above, line) = typed.split_at(end);
    let asks_about_code = || looks_like_code(above) && pointing(line, read).is_some();
    (is_instruction(line, end < MIN_BYTES_ABOVE, read) || asks_about_code()).then_some(end)
}

/// What a line wants of "this".
enum Pointing {
    /// "Email this".
    Acts,
    /// "Why does this fail?", "look at this". Prose beside it may well be the request itself.
    Asks,
}

/// None for "do this" and "run this", which ask for what the text says.
fn pointing(line: &str, read: &dyn Fn(&str) -> Sentence) -> Option<Pointing> {
    let sentence = (line.len() <= MAX_INSTRUCTION_BYTES).then(|| read(line))?;
    let mut clauses = boundaries::split(&sentence).into_iter();
    let words = clauses.rfind(|words| words.clone().any(|word| sentence.is(word, &[Demonstrative])))?;
    let clause = Clause::new(&sentence, words, None);
    match (clause.act, clause.predicate.verb(&sentence)) {
        (Act::Question | Act::Explanation, _) => Some(Pointing::Asks),
        (Act::Command, Some(verb)) if sentence.is(verb, &[Informing]) => Some(Pointing::Asks),
        (Act::Command, Some(verb)) if !sentence.is(verb, &[LightVerb]) => Some(Pointing::Acts),
        _ => None,
    }
}

/// By its first lines, which end or are indented as prose is not.
fn looks_like_code(text: &str) -> bool {
    let is_code = |line: &str| {
        [";", "{", "}", "):"].iter().any(|end| line.trim_end().ends_with(end))
            || (line.starts_with("  ") && line.contains(['(', '=', '"']))
    };
    text.lines().take(CODE_LINES_TRIED).any(is_code)
}

/// Whether a line asks for work on a text. With `must_point`, it must also say "this" or the like.
fn is_instruction(line: &str, must_point: bool, read: &dyn Fn(&str) -> Sentence) -> bool {
    if line.len() > MAX_INSTRUCTION_BYTES {
        return false;
    }
    let sentence = read(line);
    let asks = |words: std::ops::Range<usize>| {
        let clause = Clause::new(&sentence, words.clone(), None);
        let Some(verb) = clause.predicate.verb(&sentence).filter(|_| clause.act == Act::Command) else { return false };
        let mut object = clause.predicate.object(&sentence);
        let points = words.clone().any(|word| sentence.is(word, &[Demonstrative, Pointer]));
        (sentence.is(verb, &[TextVerb]) || object.any(|word| sentence.is(word, &[TextNoun]))) && (points || !must_point)
    };
    boundaries::split(&sentence).into_iter().any(asks)
}
