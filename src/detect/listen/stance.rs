//! Whether a reply says yes, no, "never mind" or "hold on".

use crate::config::{Class, ReplyClass};
use crate::dialogue::Reply;
use crate::rules::Wording;
use crate::text::are_one_word;

/// A longer reply is no yes and no no. The work grows with the square of its length.
const MAX_WORDS: usize = 200;

/// A reply's words, but for those of any other request, and the request that it replies about.
pub struct Stance<'a> {
    pub wording: &'a Wording<'a>,
    pub words: &'a [usize],
    /// The words that only repeat a value that the request has.
    pub echoes: &'a [usize],
    /// The folded words of the intent's name and description, of its slots' names, and of the phrase that asked for it.
    pub own: &'a [String],
    /// Those of them that name its action.
    pub verbs: &'a [String],
    pub is_dangerous: bool,
}

impl Stance<'_> {
    /// To a question that a yes can answer.
    pub fn to_yes_or_no(&self) -> Option<Reply> {
        use ReplyClass::*;
        if self.words.len() > MAX_WORDS {
            return None;
        }
        if self.is_clear_yes() {
            return Some(Reply::Yes);
        }
        // Where the request is to cancel something, a bare "cancel" could mean either.
        let is_torn = |word: usize| self.wording.is(word, &[Cancel]) && self.is_own_verb(word);
        if !self.has(&[No]) && self.words.iter().any(|&word| is_torn(word)) {
            return None;
        }
        let first = self.words.iter().find(|&&word| !self.wording.is(word, &[Padding, Approval, Stall]));
        let opens_with_no = first.is_some_and(|&word| self.wording.is(word, &[No]));
        let seems_a_value = |&word: &usize| {
            let is_name = !self.wording.starts_sentence(word) && self.wording.typed(word).contains(char::is_uppercase);
            !self.is_known(word) && (is_name || self.wording.typed(word).contains(char::is_numeric))
        };
        let corrects = (self.has(&[Change]) && !self.has(&[Yes, Stall]))
            || (opens_with_no && self.words.iter().any(seems_a_value));
        match self.to_any() {
            None | Some(Reply::No) if corrects => Some(Reply::Wrong(None)),
            None if opens_with_no && !self.has(&[Yes]) => Some(Reply::No),
            other => other,
        }
    }

    /// To any question.
    pub fn to_any(&self) -> Option<Reply> {
        use ReplyClass::*;
        if self.words.len() > MAX_WORDS {
            return None;
        }
        let is_plain = self.is_plain();
        // A single word, such as "stop", may be a part of anything.
        let cancels =
            |&word: &usize| self.wording.is(word, &[Cancel]) && (is_plain || self.wording.entry(word).len() > 1);
        let is_bare_no = self.words.iter().all(|&word| {
            self.wording.is(word, &[No, Approval, Stall])
                || self.wording.sentence.is(word, &[Class::Filler, Class::Courtesy])
                || self.is_own(word)
        });
        // "No, I'm not sure" still puts it off, but "wait, no" does not.
        let last = self.words.iter().rfind(|&&word| self.wording.is(word, &[No, Stall]));
        let ends_in_stall =
            last.is_some_and(|&word| self.wording.is(word, &[Stall])) || self.wording.has_symbol(&[Stall]);
        // The "do it" of "never mind, I'll do it later" is no yes.
        let opens_with_cancel = self.words.first().is_some_and(cancels);
        if opens_with_cancel || (self.words.iter().any(cancels) && !self.has(&[Yes])) {
            Some(Reply::Cancel)
        } else if ends_in_stall {
            Some(Reply::Stall)
        } else if self.has(&[No]) && is_bare_no && !self.has(&[Yes]) {
            Some(Reply::No)
        } else {
            None
        }
    }

    /// Every word must be known to be harmless, so that no reservation can slip through.
    fn is_clear_yes(&self) -> bool {
        use ReplyClass::*;
        let wording = self.wording;
        let is_own_order = self.repeats_the_order();
        let says_yes = self.has(&[Yes]);
        let is_harmless = |&word: &usize| {
            if wording.is(word, &[Cancel]) {
                return self.is_own_verb(word) && (says_yes || is_own_order);
            }
            // "No problem with my plan" praises the very thing that would be cancelled.
            let may_name_it = says_yes || is_own_order || !self.is_dangerous;
            let is_echo = self.echoes.contains(&word) || (may_name_it && self.is_own(word));
            // "It's fine" may mean "leave it".
            let is_lukewarm = wording.is(word, &[Stall]) && wording.is(word, &[Approval]);
            if is_lukewarm {
                return says_yes || !self.is_dangerous;
            }
            !wording.is(word, &[No, Stall])
                && (wording.is(word, &[Yes, Approval, Padding]) || is_echo && !self.is_hedge(word))
        };
        // "Cancel the cancellation"
        let mut actions =
            self.words.iter().filter(|&&word| self.is_own_verb(word)).map(|&it| wording.sentence.text(it));
        let undoes_it = self.has(&[Cancel]) && actions.next().is_some_and(|first| actions.any(|other| other != first));
        let agrees = (says_yes || self.has(&[Approval]) || is_own_order) && !undoes_it;
        agrees && self.words.iter().all(is_harmless) && !wording.has_symbol(&[No, Stall, Cancel]) && !self.is_question()
    }

    /// "Delete it", "please cancel the order".
    fn repeats_the_order(&self) -> bool {
        let sentence = self.wording.sentence;
        let opening =
            [Class::Filler, Class::Courtesy, Class::Request, Class::Confirmation, Class::Connector, Class::Infinitive];
        let verb = sentence.skip(self.words.first().copied().unwrap_or(0), &opening);
        let is_cancel = self.wording.is(verb, &[ReplyClass::Cancel]);
        let names_it = |word: usize| {
            self.is_own(word) || self.echoes.contains(&word) || sentence.is(word, &[Class::Pronoun, Class::Object])
        };
        let has_object = !is_cancel || self.words.iter().any(|&word| word > verb && names_it(word));
        self.words.contains(&verb) && self.verbs.iter().any(|own| own == sentence.text(verb)) && has_object
    }

    fn is_question(&self) -> bool {
        let sentence = self.wording.sentence;
        let opens_question = |&word: &usize| {
            let is_formula = self.wording.entry(word).len() > 1 && self.wording.is(word, &ReplyClass::STANCES);
            let is_head = sentence.head(self.wording.piece(word).start) == word;
            is_head && !is_formula && sentence.is(word, &[Class::Question, Class::Auxiliary])
        };
        let has_mark = |&word: &usize| sentence.gap(word + 1).contains(['?', '？']) || sentence.gap(word).contains('¿');
        self.words.iter().any(|word| opens_question(word) || has_mark(word))
            || (self.words.is_empty() && sentence.typed.contains('?'))
    }

    /// The phrase that asked may have had an "if" or a "but" of its own.
    fn is_hedge(&self, word: usize) -> bool {
        let hedges = [Class::Condition, Class::TimeCondition, Class::Connector, Class::Alternative, Class::Time];
        let is_change = self.wording.is(word, &[ReplyClass::Change]) && !self.is_own_verb(word);
        !self.echoes.contains(&word) && (is_change || self.wording.sentence.is(word, &hedges))
    }

    /// Whether it says nothing but stock words and the request's own.
    fn is_plain(&self) -> bool {
        self.words.iter().all(|&word| self.is_known(word))
    }

    fn is_known(&self, word: usize) -> bool {
        self.wording.is_stock(word) || self.is_own(word) || self.echoes.contains(&word)
    }

    fn is_own(&self, word: usize) -> bool {
        self.own.iter().any(|own| are_one_word(own, self.wording.sentence.text(word)))
    }

    fn is_own_verb(&self, word: usize) -> bool {
        let verb = self.wording.sentence.text(self.wording.entry(word).start);
        self.verbs.iter().any(|own| are_one_word(own, verb))
    }

    fn has(&self, classes: &[ReplyClass]) -> bool {
        self.wording.has_symbol(classes) || self.words.iter().any(|&word| self.wording.is(word, classes))
    }
}
