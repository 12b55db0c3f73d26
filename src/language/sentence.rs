//! A phrase's words, each with the list entries that start at it.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::Arc;

use super::classes::{Classes, Language};
use crate::config::Class;
use crate::text::{Folded, Span, Word, ends_in_opening_quote, quotations};

/// Words that say nothing about what a clause is for, where they open it.
const PREAMBLE: [Class; 4] = [Class::Filler, Class::Courtesy, Class::Connector, Class::Sequencer];

pub struct Sentence {
    pub language: Arc<Language>,
    pub typed: String,
    pub words: Vec<Word>,
    pub folded: Folded,
    /// For each word, whether one of the project's keywords starts there.
    starts_keyword: Vec<bool>,
    /// For each word, the classes of the entries of one, two, ... words that start there.
    entries: Vec<Vec<Classes>>,
    /// For each word, whether it is part of an entry such as "i would like".
    in_formula: Vec<bool>,
}

impl Sentence {
    /// `starts_keyword` tells whether one of the project's keywords starts at a byte: such a word
    /// can open a request, though no list knows it.
    pub fn new(language: &Arc<Language>, typed: &str, folded: Folded, starts_keyword: &dyn Fn(usize) -> bool) -> Self {
        let words = language.words(&folded);
        let starts_keyword = words.iter().map(|word| starts_keyword(word.span.start)).collect();
        let in_formula = vec![false; words.len()];
        let mut sentence = Self {
            language: language.clone(),
            typed: typed.to_owned(),
            words,
            folded,
            starts_keyword,
            entries: Vec::new(),
            in_formula,
        };
        let count = sentence.words.len();
        let entries_at = |first: usize| {
            // An entry does not run over a comma or a full stop: "no, need to go" forbids nothing.
            let is_joined = |word: usize| word == first || !sentence.gap(word).contains([',', '.', ';', '!', '?']);
            let mut entries = language.classes((first..count).map(|word| sentence.text(word)));
            let joined = (first..first + entries.len()).take_while(|&word| is_joined(word)).count();
            // Only a retraction is typed with them: "no, wait".
            entries[joined..].iter_mut().for_each(|entry| *entry = entry.only(Class::Retraction));
            entries
        };
        sentence.entries = (0..count).map(entries_at).collect();
        for first in 0..count {
            let formulas = [Class::Request, Class::Prohibition, Class::Filler, Class::Sequencer, Class::Courtesy];
            let end = sentence.after(first, &formulas).unwrap_or(first);
            sentence.in_formula[first..end].fill(true);
        }
        sentence
    }

    /// The folded word, or nothing past the end.
    pub fn text(&self, word: usize) -> &str {
        self.words.get(word).map_or("", |word| &self.folded.text[word.folded.clone()])
    }

    /// What the word shares with its other forms.
    pub fn stem(&self, word: usize) -> String {
        self.language.stem(self.text(word))
    }

    /// In lower case, with the accents that tell a past form from a command.
    pub(super) fn accented(&self, word: usize) -> Cow<'_, str> {
        self.words
            .get(word)
            .filter(|_| self.folded.has_accents())
            .map_or(self.text(word).into(), |it| self.folded.accented(it))
    }

    /// The word that holds a byte, or else the next one.
    pub fn word_at(&self, byte: usize) -> usize {
        self.words.partition_point(|word| word.span.end <= byte)
    }

    /// The words that a span touches.
    pub fn words_in(&self, span: &Span) -> Range<usize> {
        self.word_at(span.start)..self.words.partition_point(|word| word.span.start < span.end)
    }

    /// The bytes between a word and the one before it. It may be the word past the last.
    pub fn gap_span(&self, word: usize) -> Range<usize> {
        let start = word.checked_sub(1).map_or(0, |before| self.words[before].span.end);
        start..self.words.get(word).map_or(self.typed.len(), |word| word.span.start).max(start)
    }

    pub fn gap(&self, word: usize) -> &str {
        &self.typed[self.gap_span(word)]
    }

    /// The word after the longest entry of these classes that starts at `word`.
    pub fn after(&self, word: usize, classes: &[Class]) -> Option<usize> {
        self.entries.get(word)?.iter().rposition(|entry| entry.has_any(classes)).map(|last| word + last + 1)
    }

    pub fn is(&self, word: usize, classes: &[Class]) -> bool {
        self.after(word, classes).is_some()
    }

    /// Whether the word is an entry by itself, and not only the start of a longer one.
    pub fn is_alone(&self, word: usize, classes: &[Class]) -> bool {
        self.entries.get(word).and_then(|entries| entries.first()).is_some_and(|alone| alone.has_any(classes))
    }

    /// The first word from `word` on that starts no entry of these classes.
    pub fn skip(&self, mut word: usize, classes: &[Class]) -> usize {
        while let Some(next) = self.after(word, classes) {
            word = next;
        }
        word
    }

    /// The word at which a clause gets to the point. A longer formula, such as "no need to",
    /// is not cut up for the filler that it starts with, and Spanish "no" is a filler only before a pause.
    pub fn head(&self, mut word: usize) -> usize {
        while let Some(next) = self.after(word, &PREAMBLE) {
            let is_longer = |end: usize| end > next;
            let negates = self.is(word, &[Class::VerbNegator]) && !self.follows_pause(next);
            if negates
                || self
                    .after(word, &[Class::Prohibition, Class::Request, Class::Permission, Class::Avoider])
                    .is_some_and(is_longer)
            {
                break;
            }
            word = next;
        }
        word
    }

    pub fn span(&self, words: Range<usize>) -> Span {
        self.words[words.start].span.start..self.words[words.end - 1].span.end
    }

    /// Whether the word is in a list by its own right, and not as part of a formula or of a name.
    pub fn is_free(&self, word: usize, classes: &[Class]) -> bool {
        self.is(word, classes) && !self.in_formula[word] && !self.is_in_name(word)
    }

    /// Whether a symbol ties the word to its neighbour, as in `to-do.txt`.
    pub fn is_in_name(&self, word: usize) -> bool {
        let ties = |word: usize| {
            let gap = if (1..self.words.len()).contains(&word) { self.gap(word) } else { " " };
            let ties_a_pronoun = gap == "-" && self.is(word, &[Class::Object, Class::Subject, Class::Clitic]);
            gap.contains(['.', '_', '-', '/', '\\', '@', '=']) && !gap.contains(char::is_whitespace) && !ties_a_pronoun
        };
        ties(word) || ties(word + 1)
    }

    /// Whether the word is a path, an id or a quotation, which no list of words could know.
    pub fn is_identifier(&self, word: usize) -> bool {
        self.is_in_name(word) || self.text(word).contains(char::is_numeric) || self.is_quoted(word)
    }

    /// Whether the word stands between quotation marks.
    pub fn is_in_quotation(&self, word: usize) -> bool {
        quotations(&self.typed).iter().any(|quote| quote.contains(&self.words[word].span.start))
    }

    fn is_quoted(&self, word: usize) -> bool {
        // A lone apostrophe is that of an elision.
        ends_in_opening_quote(self.gap(word)) && (word == 0 || self.gap(word) != "'")
    }

    pub fn looks_like_a_name(&self, word: usize) -> bool {
        let typed = &self.typed[self.words[word].span.clone()];
        let is_capitalised = typed.starts_with(char::is_uppercase) && typed.contains(char::is_lowercase);
        let is_acronym =
            typed.len() > 1 && !typed.contains(char::is_lowercase) && self.typed.contains(char::is_lowercase);
        self.is_identifier(word) || is_acronym || (is_capitalised && !self.language.forms.listed.capital_nouns)
    }

    /// Whether punctuation stands before the word, or the phrase ends there.
    pub fn follows_pause(&self, word: usize) -> bool {
        if word >= self.words.len() {
            return true;
        }
        let gap = self.gap(word);
        let is_spaced_mark = gap.contains(char::is_whitespace)
            && [".", ":", "- ", "–"].iter().any(|mark| gap.trim_end_matches('.').contains(mark));
        is_spaced_mark || gap.contains([',', ';', '!', '?', '\n', '—', '…', '，', '。', '！', '？'])
    }

    pub fn ends_in_question_mark(&self, words: &Range<usize>) -> bool {
        self.gap(words.end).contains(['?', '？'])
    }

    /// The place of the first entry of these classes among the words.
    pub fn find(&self, mut words: Range<usize>, classes: &[Class]) -> Option<usize> {
        words.find(|&word| self.is(word, classes) && !self.is_in_name(word))
    }

    /// Whether the lists know too few of the words for them to be in the lists' language.
    pub fn is_foreign(&self, words: Range<usize>) -> bool {
        let words = words.filter(|&word| !self.is_in_name(word));
        let is_known = |&word: &usize| {
            self.entries[word].iter().any(|it| !it.is_empty()) || self.is_past(word) || self.is_gerund(word)
        };
        3 * words.clone().filter(is_known).count() < words.count()
    }

    pub fn starts_keyword(&self, word: usize) -> bool {
        self.starts_keyword.get(word) == Some(&true)
    }

    /// "Send me", "tell us": an order that cannot be part of what went before.
    pub fn orders_for_us(&self, word: usize) -> bool {
        self.after(word, &[Class::Verb]).is_some_and(|next| self.is(next, &[Class::Speaker]))
    }

    pub fn is_past(&self, word: usize) -> bool {
        let is_regular = self.language.forms.looks_past(&self.accented(word)) && !self.is_listed_as_typed(word);
        is_regular || self.is(word, &[Class::Past])
    }

    /// The lists are folded, so they cannot tell "cancelé" from the command "cancele".
    fn is_listed_as_typed(&self, word: usize) -> bool {
        let has_final_accent = !self.accented(word).ends_with(|letter: char| letter.is_ascii());
        self.is(word, &[Class::Stop, Class::Filler]) || (self.is(word, &[Class::Verb]) && !has_final_accent)
    }

    pub fn is_gerund(&self, word: usize) -> bool {
        self.language.forms.looks_like_gerund(&self.accented(word))
            && !self.is(word, &[Class::Verb, Class::Time, Class::Subordinator])
    }

    /// The form that a verb takes after "without" or "stop": a gerund or, where they have their own ending, an infinitive.
    pub(super) fn names_an_action(&self, word: usize) -> bool {
        self.is_gerund(word) || self.is_infinitive(word) && self.is(word, &[Class::Verb])
    }

    pub(super) fn is_infinitive(&self, word: usize) -> bool {
        self.language.forms.looks_like_infinitive(self.language.without_pronoun(&self.accented(word)))
    }

    /// A verb in the third person has the same ending.
    pub fn may_be_plural(&self, word: usize) -> bool {
        self.language.forms.may_be_plural(self.text(word))
    }

    /// The noun that the other words of a noun phrase describe.
    pub fn head_noun(&self, words: Range<usize>) -> Option<usize> {
        let mut nouns = words.filter(|&word| self.is_content(word) && !self.is_identifier(word));
        if self.language.order.noun_first {
            nouns.find(|&word| !self.is(word, &[Class::Plain]))
        } else {
            nouns.next_back()
        }
    }

    /// Whether a rule has to explain the word.
    pub fn is_content(&self, word: usize) -> bool {
        use Class::*;
        let function_words = [
            Stop,
            Determiner,
            Subject,
            Object,
            Auxiliary,
            Question,
            Connector,
            Alternative,
            Subordinator,
            Courtesy,
            Clitic,
        ];
        let alone = self.entries.get(word).map(|entries| entries.first().copied().unwrap_or_default());
        alone.is_some_and(|alone| !alone.has_any(&function_words) && !self.in_formula[word])
    }
}
