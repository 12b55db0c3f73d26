//! The form of a request: its opening words, its verb, and that verb's object.
//!
//! A dangerous intent needs one. So this lists what counts as asking, and all else only mentions.

use std::ops::Range;

use super::mood;
use super::sentence::Sentence;
use crate::config::Class::{self, *};
use crate::text::Span;

/// Openers in a row, as in "could you help me try to". Bounds the work on a phrase of nothing else.
const MAX_OPENERS: usize = 8;

/// What may follow a verb that stands after its object.
const AFTER_LATE_VERB: [Class; 9] =
    [Preposition, Particle, Subordinator, Connector, Courtesy, Time, Manner, Filler, Present];

/// The words before a verb that mark its clause as a request.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Opener {
    None,
    /// "Please", "could you".
    Direct,
    /// "I'd like", which a thing may follow.
    Wish,
    /// "Can I", which may be a request or a question.
    Permission,
}

/// A clause's main verb and its object.
#[derive(Clone, Debug)]
pub struct Predicate {
    /// The first word after "please", "could you" and their like: the main verb, if there is one.
    pub head: usize,
    pub opener: Opener,
    /// Whether a phrase such as "if it rains," stands before the request.
    pub(super) has_lead_in: bool,
    /// The word after the clause's last.
    end: usize,
}

/// What a clause says to do, wherever its verb stands.
pub struct Action {
    pub verb: usize,
    /// The verb's stem, and then the same with its particle, if it has one: "call" and "call off".
    pub stems: Vec<String>,
    pub object: Range<usize>,
}

impl Predicate {
    pub(super) fn of(sentence: &Sentence, words: Range<usize>) -> Self {
        let is_mention = |word: usize| word < words.end && sentence.gap(word).ends_with('@');
        let first = words.start + usize::from(is_mention(words.start));
        let is_asked_at_once = sentence.is(sentence.head(first), &[DirectRequest, Permission, Politeness]);
        let mut head = if is_asked_at_once { first } else { mood::main_clause(sentence, first..words.end) };
        // A reason, unlike a condition or a time, leaves the request as it is.
        let has_lead_in = head > sentence.head(first) && !gives_reason(sentence, sentence.head(first));
        let is_polite = words.clone().any(|word| sentence.is(word, &[Courtesy]));
        let mut opener = if is_polite { Opener::Direct } else { Opener::None };
        for _ in 0..MAX_OPENERS {
            head = sentence.head(head);
            let Some(next) = sentence.after(head, &[DirectRequest, Permission, Manner, Politeness, Clitic]) else {
                break;
            };
            let is_a = |class: Class| sentence.after(head, &[class]) == Some(next);
            opener = match opener {
                Opener::Permission => opener,
                _ if is_a(Permission) => Opener::Permission,
                _ if is_a(Wish) => Opener::Wish,
                _ if is_a(DirectRequest) => Opener::Direct,
                // French "la" is a clitic only before a verb.
                _ if is_a(Clitic)
                    && !sentence.is(sentence.skip(head, &[Clitic]), &[Verb, DirectRequest, Permission]) =>
                {
                    break;
                }
                _ => opener,
            };
            head = next;
        }
        Self { head: head.min(words.end), opener, has_lead_in, end: words.end }
    }

    pub fn has_opener(&self) -> bool {
        self.opener != Opener::None
    }

    /// The main verb, if it comes first: a listed one, or a word that takes an object as a verb does.
    pub fn verb(&self, sentence: &Sentence) -> Option<usize> {
        let head = self.head;
        let is_unlisted = || {
            let is_infinitive = self.has_opener() && !sentence.language.order.verb_last && sentence.is_infinitive(head);
            sentence.is_content(head) && (sentence.is(head + 1, &[Determiner, Object, Particle]) || is_infinitive)
        };
        let is_verb = sentence.is(head, &[Verb, Undoing, TextVerb, RelayVerb, Lookup, Informing]) || is_unlisted();
        (head < self.end && is_verb && self.is_imperative(sentence, head)).then_some(head)
    }

    /// The words of that verb's object.
    pub fn object(&self, sentence: &Sentence) -> Range<usize> {
        let next = self.verb(sentence).map_or(self.head, |verb| after_verb(sentence, verb));
        self.noun_phrase(sentence, next, &|_| false)
    }

    pub fn action(&self, sentence: &Sentence) -> Option<Action> {
        if let Some((first, verb)) = self.wished_done(sentence).or_else(|| self.final_verb(sentence)) {
            let object = self.noun_phrase(sentence, first, &|_| false);
            let end = (first..verb).find(|&word| sentence.is(word, &[Passive])).unwrap_or(verb);
            return Some(Action {
                verb,
                stems: self.stems(sentence, verb),
                object: object.start.min(end)..object.end.min(end),
            });
        }
        let verb = self.verb(sentence)?;
        Some(Action { verb, stems: self.stems(sentence, verb), object: self.object(sentence) })
    }

    /// Where the object starts, and the verb, in "I'd like it mended" and "it needs to be mended".
    fn wished_done(&self, sentence: &Sentence) -> Option<(usize, usize)> {
        if sentence.is_infinitive(self.head) {
            return None;
        }
        let caused = sentence.after(self.head, &[Wish]);
        let first = caused.unwrap_or(self.head);
        let is_wish = self.opener == Opener::Wish || caused.is_some();
        let mut words = (first + 1..self.end).take_while(|&word| {
            !sentence.follows_pause(word) && (!sentence.is(word, &[Subject, Relative]) || sentence.is(word, &[Pronoun]))
        });
        let verb = words.find(|&word| {
            let is_last =
                sentence.follows_pause(word + 1) || word + 1 == self.end || sentence.is(word + 1, &AFTER_LATE_VERB);
            is_last
                && sentence.is_past(word)
                && !sentence.is(word - 1, &[Determiner, Auxiliary])
                && !sentence.is_in_name(word)
        })?;
        // In "the clips my son deleted" and "the clips Ola deleted", the verb only describes the thing.
        let opens_subject = |word: usize| {
            let is_name = word + 1 == verb && sentence.looks_like_a_name(word) && !sentence.is_identifier(word);
            sentence.is_content(word - 1) && (sentence.is(word, &[Determiner]) || is_name)
        };
        if (first + 1..verb).any(opens_subject) {
            return None;
        }
        // Without a wish, "to be" alone asks for nothing.
        let is_needed =
            |word: usize| sentence.after(word, &[Passive]) == Some(verb) && !sentence.is(word, &[Infinitive]);
        (is_wish || (first..verb).any(is_needed)).then_some((first, verb))
    }

    /// The same in "ich möchte mein Konto kündigen", where the language allows it.
    fn final_verb(&self, sentence: &Sentence) -> Option<(usize, usize)> {
        let is_open = sentence.is(self.head, &[Verb, Subject, Question, Explanation, Auxiliary, Subordinator]);
        if !sentence.language.order.verb_last || (is_open && !self.has_opener()) {
            return None;
        }
        let end = (self.head + 1..self.end).find(|&word| sentence.follows_pause(word)).unwrap_or(self.end);
        let verb = (self.head + 1..end).rfind(|&word| !sentence.is(word, &[Courtesy, Filler, SerialVerb]))?;
        let is_unlisted = self.has_opener() && sentence.is_infinitive(verb);
        let is_verb = (sentence.is(verb, &[Verb]) || is_unlisted) && !sentence.is(verb - 1, &[Determiner]);
        // Other phrases may stand before the object.
        let opens_object = |&word: &usize| {
            sentence.is(word, &[Determiner]) && (word == self.head || !sentence.is(word - 1, &[Preposition]))
        };
        let first = (self.head..verb).find(opens_object).unwrap_or(self.head);
        (is_verb && !sentence.is(self.head, &[Verb])).then_some((first, verb))
    }

    fn stems(&self, sentence: &Sentence, verb: usize) -> Vec<String> {
        let next = after_verb(sentence, verb);
        let stem = Vec::from_iter((verb..next).map(|word| sentence.stem(word))).join(" ");
        let forms = &sentence.language.forms;
        let is_particle = |&word: &usize| {
            let is_last =
                word + 1 == self.end || sentence.follows_pause(word + 1) || sentence.is(word + 1, &AFTER_LATE_VERB);
            let is_first = word == next && !sentence.language.order.verb_last;
            sentence.is_free(word, &[Particle]) && (is_first || is_last)
        };
        let Some(particle) = (next..self.end).rfind(is_particle) else { return vec![stem] };
        match forms.separable_prefix(sentence.text(particle)) {
            // "Schließ ab" is "abschließen", and no form of "schließen".
            Some(prefix) => vec![format!("{prefix}{stem}")],
            None => vec![stem.clone(), format!("{stem} {}", sentence.stem(particle))],
        }
    }

    /// The thing that a clause with no verb wishes for: "I'd like a refund".
    pub fn wished_for(&self, sentence: &Sentence) -> Option<Range<usize>> {
        (self.has_opener() && self.head < self.end && self.verb(sentence).is_none()).then(|| self.object(sentence))
    }

    /// The nouns that an object is only a part of: "file" in "a line from the file".
    pub fn whole_of(&self, sentence: &Sentence, object: &Range<usize>) -> Range<usize> {
        let next = sentence.after(object.end, &[Partitive]).filter(|&next| next < self.end);
        next.map_or(object.end..object.end, |next| self.noun_phrase(sentence, next, &|_| false))
    }

    /// Whether the words at `action` are the main verb and its very object. `context` holds the
    /// words that name the subject or a value, such as boosters and slots.
    pub fn asks_for(&self, sentence: &Sentence, action: &[Span], context: &[Span]) -> bool {
        let touches = |spans: &[Span], word: usize| spans.iter().any(|span| sentence.words_in(span).contains(&word));
        let is_action = |word: usize| touches(action, word);
        let is_context = |word: usize| touches(context, word);
        if self.action(sentence).is_some_and(|own| own.verb > self.head && is_action(own.verb)) {
            return true;
        }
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
            |word: usize| is_context(word) || sentence.is(word, &[Pronoun]) || sentence.looks_like_a_name(word);
        let thing = (first + 1..object.end).rfind(|&word| is_thing(word));
        let is_the_thing = match thing {
            Some(thing) => {
                // "Drop table users" is a command with its argument. "Remove file permissions" is not.
                let is_other_noun = |word: usize| {
                    sentence.is(word, &[Aspect])
                        || thing >= after_verb && sentence.is_content(word) && sentence.may_be_plural(word)
                };
                !sentence.text(thing).ends_with("'s")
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
        let names_an_action = sentence.is(self.head, &[LightVerb]) || self.has_opener();
        (self.head..first).all(|word| {
            let is_small = sentence.is(word, &[LightVerb, Manner, Determiner, Infinitive, Conjunction]);
            (names_an_action && is_small) || (is_context(word) && !sentence.is(word, &[Verb]))
        })
    }

    /// Not "deleted", "deletes" or "deleting", unless after "would you mind".
    pub fn is_imperative(&self, sentence: &Sentence, word: usize) -> bool {
        let is_inflected =
            sentence.is_past(word) || sentence.may_be_plural(word) && sentence.is(word + 1, &[Determiner]);
        (sentence.is(word, &[Verb]) && !sentence.is_past(word))
            || !is_inflected && (!sentence.is_gerund(word) || self.follows_request(sentence, word))
    }

    fn follows_request(&self, sentence: &Sentence, word: usize) -> bool {
        self.opener == Opener::Permission || self.has_opener() && sentence.is(word.saturating_sub(1), &[Request])
    }

    /// From `next` on, past any particle, up to what ends a noun phrase. `belongs` overrules that end.
    pub fn noun_phrase(&self, sentence: &Sentence, next: usize, belongs: &dyn Fn(usize) -> bool) -> Range<usize> {
        let first = sentence.skip(next, &[Particle, Quantifier, Courtesy, Manner, Speaker]).min(self.end);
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

/// "Because it is old, ...", but not "as soon as it is old, ..." or "as a test, ...".
fn gives_reason(sentence: &Sentence, word: usize) -> bool {
    !sentence.is(word, &[Condition])
        && sentence.after(word, &[Reason]).is_some_and(|next| sentence.is(next, &[Subject]))
}

/// A listed verb may have several words: "get rid of".
fn after_verb(sentence: &Sentence, verb: usize) -> usize {
    sentence.after(verb, &[Verb, Undoing]).unwrap_or(verb + 1)
}
