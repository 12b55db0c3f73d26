//! A text cut into words as values need them: `src/main.rs` and `v1.2` are one word each.

use std::ops::Range;

use crate::config::Class;
use crate::language::Sentence;
use crate::text::{QUOTES, Span, contains};

/// Later words are not read. The encoder stops at about as many.
const MAX_WORDS: usize = 160;
/// A quotation is one value, so its first words say enough.
const MAX_QUOTED_WORDS: usize = 8;
/// Words that start alike for this long count as one.
const STEM: usize = 5;
const FUNCTION_WORDS: [Class; 10] = {
    use Class::*;
    [Stop, Determiner, Subject, Object, Auxiliary, Question, Connector, Alternative, Subordinator, Courtesy]
};

pub struct Text<'a> {
    pub(super) typed: &'a str,
    pub(super) words: Vec<Word>,
    /// What stands between quotation marks, and pastes.
    pub(super) quotes: Vec<Span>,
    sentence: &'a Sentence,
}

pub(super) struct Word {
    pub span: Span,
    pub stem: String,
    /// What stands before it.
    pub gap: Gap,
    /// The quotation that it is in.
    pub quote: Option<usize>,
    pub is_function_word: bool,
    /// Not counting a small word or a verb that opens a sentence.
    pub is_capitalised: bool,
    pub has_digit: bool,
    /// As in a path, an address or an identifier.
    pub has_symbol: bool,
    /// Its place in the sentence, if it is one word there too.
    place: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gap {
    Space,
    /// Also the start and the end of the text.
    FullStop,
    Comma,
    /// Also `=`.
    Colon,
    Possessive,
    /// "+", "&".
    Operator,
    Other,
}

impl<'a> Text<'a> {
    /// The part of `typed` that is `within`. `sentence` holds the word classes of all of it.
    pub fn new(typed: &'a str, within: &Span, sentence: &'a Sentence, pastes: &[Span]) -> Self {
        let mut text = Self { typed, words: Vec::new(), quotes: quotes(typed, within, pastes), sentence };
        let mut last_end = within.start;
        let mut quoted = 0;
        for span in cut(typed, within, &text.quotes) {
            let quote = Some(text.quotes.partition_point(|it| it.end <= span.start))
                .filter(|&next| text.quotes.get(next).is_some_and(|it| it.start <= span.start));
            let goes_on = quote.is_some() && text.words.last().is_some_and(|last| last.quote == quote);
            quoted = if goes_on { quoted + 1 } else { 0 };
            let gap = text.classify(&typed[last_end..span.start]);
            last_end = span.end;
            if quoted < MAX_QUOTED_WORDS {
                text.words.push(text.word(span, gap, quote));
            }
            if text.words.len() == MAX_WORDS {
                break;
            }
        }
        text
    }

    /// Each word's place in the text.
    pub fn spans(&self) -> impl Iterator<Item = &Span> {
        self.words.iter().map(|word| &word.span)
    }

    /// Each word's place in the text that the encoder has read, which may lack some words and have others.
    pub(super) fn places_in(&self, read: &str) -> Vec<Option<Span>> {
        if self.typed.starts_with(read) && self.words.last().is_none_or(|last| last.span.end <= read.len()) {
            return self.spans().cloned().map(Some).collect();
        }
        let others = Vec::from_iter(cut(read, &(0..read.len()), &[]).take(2 * MAX_WORDS));
        let own = Vec::from_iter((0..self.words.len()).map(|word| self.text(word)));
        let partners = common_subsequence(&own, &Vec::from_iter(others.iter().map(|span| &read[span.clone()])));
        partners.into_iter().map(|partner| partner.map(|other| others[other].clone())).collect()
    }

    /// The words that a span touches.
    pub(super) fn words_in(&self, span: &Span) -> Range<usize> {
        let first = self.words.partition_point(|word| word.span.end <= span.start);
        first..self.words.partition_point(|word| word.span.start < span.end).max(first)
    }

    pub(super) fn span(&self, words: &Range<usize>) -> Span {
        self.words[words.start].span.start..self.words[words.end - 1].span.end
    }

    pub(super) fn text(&self, word: usize) -> &str {
        &self.typed[self.words[word].span.clone()]
    }

    /// What stands before a word, which may be the one past the last.
    pub(super) fn gap(&self, word: usize) -> Gap {
        self.words.get(word).map_or(Gap::FullStop, |word| word.gap)
    }

    pub(super) fn is(&self, word: usize, classes: &[Class]) -> bool {
        self.has_class(self.words[word].place, classes)
    }

    fn has_class(&self, place: Option<usize>, classes: &[Class]) -> bool {
        place.is_some_and(|place| self.sentence.is_alone(place, classes))
    }

    fn word(&self, span: Span, gap: Gap, quote: Option<usize>) -> Word {
        let typed = &self.typed[span.clone()];
        let place = Some(self.sentence.words_in(&span)).filter(|words| words.len() == 1).map(|words| words.start);
        let is_function_word = self.has_class(place, &FUNCTION_WORDS);
        let is_capital_anyway = self.has_class(place, &[Class::Subject])
            || (gap == Gap::FullStop && (is_function_word || self.has_class(place, &[Class::Verb, Class::Filler])));
        let is_camel_case = typed.chars().zip(typed.chars().skip(1)).any(|(a, b)| a.is_lowercase() && b.is_uppercase());
        Word {
            stem: stem(typed),
            is_capitalised: typed.starts_with(char::is_uppercase) && !is_capital_anyway,
            has_digit: typed.contains(char::is_numeric),
            has_symbol: is_camel_case || typed.contains(['/', '\\', '_', '.', '@', ':', '#']),
            span,
            gap,
            quote,
            is_function_word,
            place,
        }
    }

    fn classify(&self, gap: &str) -> Gap {
        let Some(last) = self.words.len().checked_sub(1) else { return Gap::FullStop };
        let is_initial =
            |word: &str| word.rsplit('.').next().is_some_and(|it| it.len() == 1 && it != it.to_lowercase());
        match gap.trim_matches([' ', '\t']) {
            "" => Gap::Space,
            "." if self.is(last, &[Class::Abbreviation]) || is_initial(self.text(last)) => Gap::Space,
            "'s" | "’s" => Gap::Possessive,
            "," => Gap::Comma,
            "+" | "-" | "*" | "/" | "&" => Gap::Operator,
            other if other.contains([':', '=']) => Gap::Colon,
            other if other.contains(['.', '?', '!', '\n']) => Gap::FullStop,
            _ => Gap::Other,
        }
    }
}

pub(super) fn stem(word: &str) -> String {
    let mut stem: String = word.chars().flat_map(char::to_lowercase).take(STEM + 1).collect();
    if stem.chars().count() > STEM || (stem.len() > 2 && stem.ends_with('s')) {
        stem.pop();
    }
    stem
}

/// For each of the first words, its partner among the second in their longest common subsequence.
fn common_subsequence(first: &[&str], second: &[&str]) -> Vec<Option<usize>> {
    let width = second.len() + 1;
    let mut lengths = vec![0_u16; (first.len() + 1) * width];
    for a in (0..first.len()).rev() {
        for b in (0..second.len()).rev() {
            let at = a * width + b;
            let without_one = lengths[at + width].max(lengths[at + 1]);
            lengths[at] = if first[a] == second[b] { lengths[at + width + 1] + 1 } else { without_one };
        }
    }
    let mut partners = vec![None; first.len()];
    let (mut a, mut b) = (0, 0);
    while a < first.len() && b < second.len() {
        if first[a] == second[b] {
            partners[a] = Some(b);
            (a, b) = (a + 1, b + 1);
        } else if lengths[(a + 1) * width + b] >= lengths[a * width + b + 1] {
            a += 1;
        } else {
            b += 1;
        }
    }
    partners
}

/// In order, and apart.
fn quotes(typed: &str, within: &Span, pastes: &[Span]) -> Vec<Span> {
    let mut all = Vec::new();
    let mut from = within.start;
    for paste in pastes.iter().filter(|paste| contains(within, paste)) {
        all.extend(marked_quotes(typed, from..paste.start.max(from)));
        all.push(inside_of_paste(typed, paste));
        from = paste.end;
    }
    all.extend(marked_quotes(typed, from..within.end));
    all.retain(|quote| !quote.is_empty());
    all
}

fn marked_quotes(typed: &str, mut rest: Span) -> Vec<Span> {
    let mut all = Vec::new();
    let mut unclosed = Vec::new();
    while let Some(mark) = typed[rest.clone()].chars().next() {
        let is_free = !typed[..rest.start].ends_with(char::is_alphanumeric) && !unclosed.contains(&mark);
        rest.start += mark.len_utf8();
        let Some(&(_, close)) = QUOTES.iter().find(|(open, _)| *open == mark && is_free) else { continue };
        // An apostrophe inside a word closes nothing.
        let closes = |&end: &usize| !typed[end + close.len_utf8()..].starts_with(char::is_alphanumeric);
        match typed[rest.clone()].match_indices(close).map(|(at, _)| rest.start + at).find(closes) {
            Some(end) => {
                all.push(rest.start..end);
                rest.start = end + close.len_utf8();
            }
            None => unclosed.push(mark),
        }
    }
    all
}

/// Without the fences or quotation marks around it, and without the language that a fence names.
fn inside_of_paste(typed: &str, paste: &Span) -> Span {
    let whole = typed[paste.clone()].trim();
    let between = |fence: &str| whole.strip_prefix(fence)?.strip_suffix(fence).filter(|it| !it.contains(fence));
    let fenced = ["```", "~~~"].into_iter().find_map(between).map(|code| match code.split_once('\n') {
        Some((language, rest)) if !language.trim().contains(' ') => rest,
        _ => code,
    });
    let inside = fenced.or_else(|| ["\"\"\"", "\"", "'"].into_iter().find_map(between)).unwrap_or(whole).trim();
    let start = inside.as_ptr().addr() - typed.as_ptr().addr();
    start..start + inside.len()
}

/// Runs of characters between spaces and separators, less the punctuation at their ends.
fn cut<'a>(typed: &'a str, within: &Span, quotes: &'a [Span]) -> impl Iterator<Item = Span> + use<'a> {
    let (mut at, end) = (within.start, within.end);
    let next_run = move || {
        let start = at + typed[at..end].find(|it: char| !it.is_whitespace() && !is_separator(it))?;
        let is_url = ["http://", "https://"].iter().any(|scheme| typed[start..end].starts_with(scheme));
        let ends = |&(offset, it): &(usize, char)| {
            it.is_whitespace()
                || (is_separator(it) && !(is_url && "=,;".contains(it)) && !groups_digits(typed, start + offset))
        };
        at = typed[start..end].char_indices().find(ends).map_or(end, |(offset, _)| start + offset);
        // A word does not run out of its quotation.
        let quote = quotes.get(quotes.partition_point(|quote| quote.end <= start));
        at = quote.map_or(at, |quote| at.min(quote.end));
        Some(trimmed(typed, start..at))
    };
    std::iter::from_fn(next_run).filter(|span| typed[span.clone()].contains(char::is_alphanumeric))
}

fn is_separator(character: char) -> bool {
    ",;=()[]{}\"“”„«»`—，。".contains(character)
}

/// Whether this is the comma of "1,500".
fn groups_digits(typed: &str, at: usize) -> bool {
    let digits_after = typed[at..].strip_prefix(',').map(|rest| rest.bytes().take(4).take_while(u8::is_ascii_digit));
    digits_after.is_some_and(|it| it.count() == 3) && typed[..at].ends_with(|it: char| it.is_ascii_digit())
}

fn trimmed(typed: &str, span: Span) -> Span {
    let word = typed[span.clone()].trim_start_matches(['\'', '‘', '<', ':', '¿', '¡']);
    let start = span.end - word.len();
    let word = word.trim_end_matches(['\'', '’', '.', '?', '!', ':', '>', ',', ';']);
    let owner = word.strip_suffix("'s").or_else(|| word.strip_suffix("’s"));
    start..start + owner.unwrap_or(word).len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn paths_numbers_and_addresses_are_single_words() {
        let cases = [
            ("Open src/main.rs, then ~/.bashrc.", "Open|src/main.rs|then|~/.bashrc"),
            ("a=-3 (or 1,500), b=1,2", "a|-3|or|1,500|b|1|2"),
            ("is https://a.test/?q=1,2 up?", "is|https://a.test/?q=1,2|up"),
            ("Zoë's 'old notes' & *.txt", "Zoë|old|notes|*.txt"),
        ];
        for (typed, words) in cases {
            let whole = 0..typed.len();
            let found = Vec::from_iter(cut(typed, &whole, &quotes(typed, &whole, &[])).map(|span| &typed[span]));
            assert_eq!(found.join("|"), words);
        }
    }

    #[test]
    fn an_apostrophe_opens_and_closes_no_quotation() {
        let cases = [
            ("it's 'Bob's list' or \"a 'b'\"", "Bob's list|a 'b'"),
            ("the kids' room, “né” and `ls -l`", "né|ls -l"),
            ("a 5\" nail and an \"open end", ""),
        ];
        for (typed, quoted) in cases {
            let found = Vec::from_iter(quotes(typed, &(0..typed.len()), &[]).into_iter().map(|span| &typed[span]));
            assert_eq!(found.join("|"), quoted);
        }
    }

    #[test]
    fn a_word_keeps_its_partner_past_one_that_was_replaced() {
        let partners = common_subsequence(&["please", "copy", "a.txt", "to", "file"], &["copy", "file", "to", "file"]);
        assert_eq!(partners, [None, Some(0), None, Some(2), Some(3)]);
    }

    #[test]
    fn a_paste_is_a_value_without_its_fence() {
        let typed = "```sql\nSELECT 1;\n```";
        assert_eq!(&typed[inside_of_paste(typed, &(0..typed.len()))], "SELECT 1;");
    }
}
