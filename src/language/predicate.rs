//! The form of a direct request: a verb in the imperative, and its object.
//!
//! A dangerous intent needs one. So this lists what counts as asking, and all else only mentions.

use std::ops::Range;

use super::inflection;
use super::sentence::Sentence;
use crate::config::Class::*;
use crate::text::Span;

/// Openers in a row, as in "could you help me try to". Bounds the work on a phrase of nothing else.
const MAX_OPENERS: usize = 8;

/// A clause's main verb and its object.
#[derive(Clone, Debug)]
pub struct Predicate {
    /// The first word after "please", "could you" and their like: the main verb, if there is one.
    pub head: usize,
    /// Whether such words mark the clause as a request.
    pub(super) has_opener: bool,
    /// The word after the clause's last.
    end: usize,
}

impl Predicate {
    pub(super) fn of(sentence: &Sentence, words: Range<usize>) -> Self {
        let is_mention = |word: usize| word < words.end && sentence.gap(word).ends_with('@');
        let mut head = words.start + usize::from(is_mention(words.start));
        let mut has_opener = words.clone().any(|word| sentence.is(word, &[Courtesy]));
        for _ in 0..MAX_OPENERS {
            head = sentence.head(head);
            has_opener |= sentence.is(head, &[DirectRequest]);
            let Some(next) = sentence.after(head, &[DirectRequest, Manner, Politeness]) else { break };
            head = next;
        }
        Self { head: head.min(words.end), has_opener, end: words.end }
    }

    /// The main verb: a listed one, or a word that takes an object as a verb does.
    pub fn verb(&self, sentence: &Sentence) -> Option<usize> {
        let takes_object =
            sentence.is_content(self.head) && sentence.is(self.head + 1, &[Determiner, Object, Particle]);
        let is_verb = sentence.is(self.head, &[Verb, Undoing, TextVerb, RelayVerb, Lookup, Informing]) || takes_object;
        (self.head < self.end && is_verb && self.is_imperative(sentence, self.head)).then_some(self.head)
    }

    /// The words of the main verb's object.
    pub fn object(&self, sentence: &Sentence) -> Range<usize> {
        let next =
            self.verb(sentence).map_or(self.head, |verb| sentence.after(verb, &[Verb, Undoing]).unwrap_or(verb + 1));
        self.noun_phrase(sentence, next, &|_| false)
    }

    /// Whether the clause has no verb because it wishes for a thing: "I'd like a refund".
    pub fn is_wish(&self, sentence: &Sentence) -> bool {
        let is_noun_phrase = sentence.is(self.head, &[Determiner])
            || sentence.is_content(self.head) && self.is_imperative(sentence, self.head);
        self.has_opener && self.head < self.end && is_noun_phrase && self.verb(sentence).is_none()
    }

    /// The nouns that the object is only a part of: "file" in "a line from the file".
    pub fn whole_of_object(&self, sentence: &Sentence) -> Range<usize> {
        let end = self.object(sentence).end;
        sentence.after(end, &[Partitive]).map_or(end..end, |next| self.noun_phrase(sentence, next, &|_| false))
    }

    /// Whether the words at `action` are the main verb and its very object. `context` holds the
    /// words that name the subject or a value, such as boosters and slots.
    pub fn asks_for(&self, sentence: &Sentence, action: &[Span], context: &[Span]) -> bool {
        let touches = |spans: &[Span], word: usize| spans.iter().any(|span| sentence.words_in(span).contains(&word));
        let is_action = |word: usize| touches(action, word);
        let is_context = |word: usize| touches(context, word);
        let Some(first) = (self.head..self.end).find(|&word| is_action(word)) else { return false };
        if !self.leads_to(sentence, first, &is_context) || !self.is_imperative(sentence, first) {
            return false;
        }
        let after_verb = (first..self.end).find(|&word| !is_action(word)).unwrap_or(self.end);
        let object = self.noun_phrase(sentence, after_verb, &is_action);
        if (object.end..self.end).any(is_action) && action.len() > 1 {
            return false;
        }
        // A rule of one word, such as `delete`, leaves its object to the boosters.
        let needs_context = after_verb == first + 1 && action.len() == 1 && (after_verb..self.end).any(is_context);
        let is_thing = |word: usize| is_action(word) || needs_context && is_context(word);
        let is_name =
            |word: usize| is_context(word) || sentence.is(word, &[Pronoun]) || self.looks_like_a_name(sentence, word);
        let thing = (first + 1..object.end).rfind(|&word| is_thing(word));
        let is_the_thing = match thing {
            Some(thing) => {
                // "Drop table users" is a command with its argument. "Remove file permissions" is not.
                let is_other_noun = |word: usize| {
                    sentence.is(word, &[Aspect])
                        || thing >= after_verb && sentence.is_content(word) && sentence.may_be_plural(word)
                };
                !inflection::is_possessive(sentence.text(thing))
                    && !(thing + 1..object.end).any(|it| !is_name(it) && is_other_noun(it))
            }
            None => !needs_context || object.clone().all(|word| is_name(word) || !sentence.is_content(word)),
        };
        // "Remove it from the list" leaves the thing itself alone.
        let place = sentence
            .after(object.end, &[Source])
            .filter(|_| object.end < self.end && sentence.is(first, &[Separating]));
        is_the_thing && place.is_none_or(|place| self.noun_phrase(sentence, place, &|_| false).any(is_context))
    }

    /// Whether only words such as "run a" or "kubectl" stand between the head and `first`.
    fn leads_to(&self, sentence: &Sentence, first: usize, is_context: &dyn Fn(usize) -> bool) -> bool {
        let names_an_action = sentence.is(self.head, &[LightVerb]) || self.has_opener;
        (self.head..first).all(|word| {
            let is_small = sentence.is(word, &[LightVerb, Manner, Determiner, Infinitive, Conjunction]);
            (names_an_action && is_small) || (is_context(word) && !sentence.is(word, &[Verb]))
        })
    }

    /// Not "deleted", "deletes" or "deleting", unless after "would you mind".
    pub fn is_imperative(&self, sentence: &Sentence, word: usize) -> bool {
        let is_inflected =
            sentence.is_past(word) || sentence.may_be_plural(word) && sentence.is(word + 1, &[Determiner]);
        sentence.is(word, &[Verb])
            || !is_inflected
                && (!sentence.is_gerund(word) || self.has_opener && sentence.is(word.saturating_sub(1), &[Request]))
    }

    fn looks_like_a_name(&self, sentence: &Sentence, word: usize) -> bool {
        let typed = &sentence.typed[sentence.words[word].span.clone()];
        let is_capitalised = typed.starts_with(char::is_uppercase) && typed.contains(char::is_lowercase);
        sentence.is_in_name(word)
            || is_capitalised
            || typed.contains(char::is_numeric)
            || sentence.gap(word).ends_with(['"', '\'', '`'])
    }

    /// From `next` on, past any particle, up to what ends a noun phrase. `belongs` overrules that end.
    fn noun_phrase(&self, sentence: &Sentence, next: usize, belongs: &dyn Fn(usize) -> bool) -> Range<usize> {
        let first = sentence.skip(sentence.skip(next, &[Particle]), &[Quantifier]).min(self.end);
        let ends = |word: usize| {
            let is_boundary = sentence
                .is(word, &[Preposition, Particle, Subordinator, Connector, Courtesy, Time, Manner, Politeness])
                || word > first
                    && sentence.is(word, &[Relative, Subject, Determiner])
                    && !sentence.is(word - 1, &[Determiner]);
            !belongs(word)
                && (is_boundary && !sentence.is_in_name(word) || word > first && sentence.follows_pause(word))
        };
        first..(first..self.end).find(|&word| ends(word)).unwrap_or(self.end)
    }
}
