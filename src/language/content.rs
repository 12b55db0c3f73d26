//! Content: words that a request carries, and that ask for nothing themselves.

use std::ops::Range;

use super::sentence::Sentence;
use crate::config::Class::*;
use crate::text::{Span, quotations};

/// The most words between "remind me" and its "to", for a time or a name.
const REACH: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub struct Content {
    pub span: Span,
    /// The word that introduces it, such as "remind".
    pub opener: String,
    /// Whether it is a question to look up, as in "search for how to ...".
    pub is_lookup: bool,
}

impl Content {
    /// `verb` is the main verb of the clause of these `words`, if that is a command.
    pub(super) fn of(sentence: &Sentence, words: Range<usize>, span: &Span, verb: Option<usize>) -> Option<Self> {
        let introduced = words.clone().find_map(|word| {
            let first =
                start_after(sentence, word, Some(word) == verb, words.end).filter(|&first| first < words.end)?;
            let span = sentence.words[first].span.start..span.end;
            Some(Self { span, opener: sentence.text(word).to_owned(), is_lookup: sentence.is(word, &[Lookup]) })
        });
        introduced.or_else(|| quoted(sentence, span, verb?))
    }
}

/// The first word of the content that `word` introduces, if it introduces any.
fn start_after(sentence: &Sentence, word: usize, is_main_verb: bool, end: usize) -> Option<usize> {
    if let Some(first) = sentence.after(word, &[Noting]) {
        return Some(first);
    }
    if let Some(first) = sentence.after(word, &[Lookup]).filter(|&next| is_main_verb && sentence.is(next, &[HowTo])) {
        return Some(first);
    }
    // "Tell me to ..." and "ask for ..." pass nothing on.
    let to_somebody_else = || {
        sentence
            .after(word, &[RelayVerb])
            .filter(|&next| is_main_verb && !sentence.is(next, &[Speaker, Preposition, Question]))
    };
    let next = sentence.after(word, &[Relay]).or_else(to_somebody_else)?;
    let opens_content = |marker: usize| {
        let is_verb = |&first: &usize| {
            sentence.is(first, &[Verb])
                || sentence.starts_keyword(first)
                || sentence.is_content(first) && sentence.is(first + 1, &[Determiner, Object])
        };
        let opens_statement =
            |&first: &usize| sentence.is(first, &[Subject, Determiner]) || !sentence.is(marker, &[Determiner]);
        sentence
            .after(marker, &[Infinitive])
            .filter(is_verb)
            .or_else(|| sentence.after(marker, &[Complementiser]).filter(opens_statement))
    };
    (next..end.min(next + REACH)).take_while(|&it| !sentence.is(it, &[Question, Connector])).find_map(opens_content)
}

/// The first quotation of several words after the verb. One word in quotes is more often a name.
fn quoted(sentence: &Sentence, span: &Span, verb: usize) -> Option<Content> {
    let quotes =
        quotations(&sentence.typed[span.clone()]).into_iter().map(|it| span.start + it.start..span.start + it.end);
    let mut after_the_verb = quotes.filter(|quote| quote.start >= sentence.words[verb].span.end);
    let quote = after_the_verb.find(|quote| sentence.typed[quote.clone()].contains(' '))?;
    Some(Content { span: quote, opener: sentence.text(verb).to_owned(), is_lookup: false })
}
