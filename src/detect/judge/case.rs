//! One intent in one phrase, and the checks that hold for every intent.

use std::ops::Range;

use super::usage::is_small_talk;
use super::{Cause, Judge, Usage};
use crate::config::Class::*;
use crate::config::{Intent, IntentId, Preset};
use crate::language::{Action, Clause, Doubt, Opener, Sentence, antecedent};
use crate::record::{Act, Stage};
use crate::rules::{Hit, Phrase};
use crate::text::{Span, contains, overlaps};

/// Whether a clause asks for an intent, and why not.
pub type Judgement = Result<(), Cause>;

/// The least cosine between a noun and the nearest of an intent's own.
const NEAR_OBJECT: f32 = 0.25;
/// The same after a verb such as "turn on", which says nothing of its object.
const NEAR_SWITCHED_OBJECT: f32 = 0.48;

pub struct Case<'a> {
    pub(super) judge: Judge<'a>,
    pub(super) id: IntentId,
    pub(super) intent: &'a Intent,
    pub(super) phrase: &'a Phrase,
    pub(super) sentence: &'a Sentence,
}

impl<'a> Case<'a> {
    pub fn new(judge: Judge<'a>, id: IntentId, phrase: &'a Phrase) -> Self {
        Self { judge, id, intent: &judge.catalogue[id], phrase, sentence: &phrase.sentence }
    }

    pub(super) fn usage(&self) -> &'a Usage {
        self.judge.usage(self.id)
    }

    /// A hit counts if any of the `clauses` that it touches asks for it. A prohibition is no request, and
    /// needs no proof of being one.
    pub fn hit(&self, hit: &Hit, clauses: &[Clause], is_forbidden: bool) -> Judgement {
        if hit.is_guard && self.intent.screens {
            return Ok(());
        }
        mildest(touched(hit, clauses).map(|clause| self.hit_in(hit, clause, is_forbidden)))
    }

    pub(super) fn hit_in(&self, hit: &Hit, clause: &Clause, is_forbidden: bool) -> Judgement {
        let words: Vec<Span> = hit.spans.iter().filter(|span| overlaps(span, &clause.span)).cloned().collect();
        let is_inside = |content: &Span| !words.is_empty() && words.iter().all(|span| contains(content, span));
        if clause.content.as_ref().is_some_and(|content| is_inside(&content.span)) {
            return Err(Cause::Content);
        }
        if is_forbidden {
            return Ok(());
        }
        let has_the_verb = |verb: usize| words.iter().any(|span| self.sentence.words_in(span).contains(&verb));
        if self.undoing_verb(clause).is_some_and(|verb| !has_the_verb(verb)) {
            return Err(Cause::Undone);
        }
        match hit.stage {
            _ if !self.intent.needs_direct_request => Ok(()),
            // The words of an example need no proof, but those around them may still cast doubt.
            Stage::Exact => self.beyond_doubt(clause),
            _ => self.rule_is_direct(clause, &words, &hit.context),
        }
    }

    /// For an intent that was found by meaning.
    pub(super) fn meaning(&self, clause: &Clause) -> Judgement {
        if self.undoing_verb(clause).is_some() {
            return Err(Cause::Undone);
        }
        if self.intent.entry.acts.is_empty() {
            self.changes_something(clause)?;
            self.only_informs(clause)?;
            self.is_not_told_of(clause)?;
        }
        if is_small_talk(self.sentence, clause) && self.intent.entry.preset.is_none() && !self.usage().has_small_talk {
            return Err(Cause::Unrelated);
        }
        if self.stalls(clause) {
            return Err(Cause::Stalled);
        }
        if self.is_denied(clause) || self.is_declined(clause) { Err(Cause::Denied) } else { Ok(()) }
    }

    /// "Cancel my reminder" and "turn off my reminder" are not `set_reminder`.
    fn undoing_verb(&self, clause: &Clause) -> Option<usize> {
        let sentence = self.sentence;
        let Action { verb, object, .. } = clause.predicate.action(sentence)?;
        let ends = |word: usize| sentence.is(word, &[Ending]) && (word == verb || sentence.is(word, &[Particle]));
        let switches_off = sentence.is(verb, &[Switching]) && [verb, verb + 1, object.end].into_iter().any(ends);
        // The opposites tell one switch from another, also where a clause has both.
        let undoes = sentence.is(verb, &[Undoing]) || (switches_off && !self.usage().only_switches());
        (undoes && self.usage().only_makes()).then_some(verb)
    }

    /// "Who changed it?", "Sam changed it" and "I didn't change it" order nothing. "I changed it" may.
    fn is_not_told_of(&self, clause: &Clause) -> Judgement {
        let (sentence, head) = (self.sentence, clause.predicate.head);
        let is_order = clause.prohibition.is_some() || clause.predicate.action(sentence).is_some();
        let is_denied = |word: usize| word > 0 && sentence.is(word - 1, &[Denial]);
        let is_done = |word: usize| word == head + 1 && sentence.is_past(word) && !sentence.is(head, &[Subject]);
        let may_tell = |word: usize| is_denied(word) || is_done(word);
        if is_order
            || clause.predicate.has_opener()
            || !clause.words.clone().any(may_tell)
            || !self.usage().only_orders()
        {
            return Ok(());
        }
        let is_own =
            |word: usize| self.usage().has_verb(sentence, word) && sentence.is(word + 1, &[Determiner, Object]);
        if clause.words.clone().any(|word| may_tell(word) && is_own(word)) { Err(Cause::Reported) } else { Ok(()) }
    }

    /// "I don't want a refund" is not the intent of "I want a refund".
    fn is_declined(&self, clause: &Clause) -> bool {
        let sentence = self.sentence;
        let Some(denial) = sentence.find(clause.words.clone(), &[Denial]) else { return false };
        let thing = match sentence.after(denial + 1, &[Wish]) {
            Some(next) if sentence.is(next, &[Indefinite]) => next + 1,
            None if clause.predicate.opener == Opener::Wish && denial == clause.predicate.head => denial + 1,
            _ => return false,
        };
        thing + 1 == clause.words.end && self.usage().only_orders() && self.usage().has_thing(sentence, thing)
    }

    /// "Are the lights on?" and "I turned the lights on" are not `lights_on`.
    fn changes_something(&self, clause: &Clause) -> Judgement {
        let head = clause.predicate.head;
        let asks_state = self.sentence.is(head, &[StateQuestion]) || self.sets_the_scene(clause);
        if asks_state && self.usage().only_changes() {
            return Err(Cause::AskedAbout);
        }
        if clause.act == Act::Command || clause.predicate.has_opener() || !self.usage().only_switches() {
            return Ok(());
        }
        match clause.act {
            Act::Question | Act::Explanation if self.sentence.is(head, &[Question, Explanation, Auxiliary]) => {
                if self.verbs(clause).any(|verb| self.sentence.is(verb, &[Verb])) {
                    Ok(())
                } else {
                    Err(Cause::AskedAbout)
                }
            }
            Act::Statement if self.is_reported(clause) => Err(Cause::Reported),
            _ => Ok(()),
        }
    }

    /// "Lock the doors" is not the intent of "are the doors locked?".
    fn only_informs(&self, clause: &Clause) -> Judgement {
        let sentence = self.sentence;
        let switches = |action: Action| {
            // In "I'd like it locked" the verb has a form that only the opposites know.
            let takes_a_side =
                || self.judge.opposites().polarity_of(sentence, action.verb..action.verb + 1).takes_a_side();
            let is_switch = sentence.is(action.verb, &[Switching]) || sentence.is_past(action.verb) && takes_a_side();
            is_switch && sentence.find(action.object, &[Determiner]).is_some()
        };
        let is_order = clause.act == Act::Command && clause.predicate.action(sentence).is_some_and(switches);
        if is_order && self.usage().only_asks() { Err(Cause::Ordered) } else { Ok(()) }
    }

    /// The remark in "the lights are on, turn them off".
    fn sets_the_scene(&self, clause: &Clause) -> bool {
        let clauses = &self.phrase.clauses;
        let next = clauses.get(clauses.partition_point(|it| it.words.start <= clause.words.start));
        !clause.is_retracted && next.is_some_and(|next| antecedent(self.sentence, clause, next).is_some())
    }

    /// "Let me think" is no yes.
    fn stalls(&self, clause: &Clause) -> bool {
        let puts_off = |word: usize| {
            self.sentence.is(word, &[Informing]) && !self.sentence.is(word, &[Undoing, Ending]) && !self.knows(word)
        };
        self.intent.entry.preset == Some(Preset::Yes) && clause.words.clone().any(puts_off)
    }

    /// "I am not happy" is not the intent of "I am happy".
    fn is_denied(&self, clause: &Clause) -> bool {
        let denial = self.sentence.find(clause.words.clone(), &[Denial]).filter(|_| clause.act == Act::Statement);
        denial.is_some_and(|denial| {
            let first = self.sentence.after(denial, &[Denial]).unwrap_or(denial);
            let mut denied =
                self.content(first..clause.words.end).filter(|&word| !self.sentence.is(word, &[Filler, Time]));
            self.usage().only_affirms()
                && denied.next_back().is_some_and(|word| self.usage().has_word(self.sentence, word))
        })
    }

    /// Whether the clause quotes the intent's action, or tells of it as done.
    pub fn is_reported(&self, clause: &Clause) -> bool {
        let is_done = |verb: usize| clause.act == Act::Statement && self.sentence.is_past(verb);
        let is_wanted = clause.predicate.action(self.sentence).is_some();
        clause.doubt == Some(Doubt::Quoted)
            || (!is_wanted && self.verbs(clause).any(|verb| is_done(verb) || self.sentence.is_in_quotation(verb)))
    }

    /// "Turn on the tv" is not `lights_on`: nothing but its verb is like the examples.
    pub(super) fn has_a_near_object(&self, clause: &Clause, values: &dyn Fn() -> Vec<Span>) -> Judgement {
        let Some(action) = clause.predicate.action(self.sentence) else { return Ok(()) };
        let Some(noun) = self.sentence.head_noun(action.object.clone()) else { return Ok(()) };
        let is_known = |word: usize| word != action.verb && !self.sentence.is(word, &[Particle]) && self.knows(word);
        if clause.predicate.opener == Opener::Permission
            || self.usage().nouns.is_empty()
            || self.content(clause.words.clone()).any(is_known)
        {
            return Ok(());
        }
        let span = self.sentence.span(noun..noun + 1);
        if self.sentence.looks_like_a_name(noun) || values().iter().any(|value| overlaps(value, &span)) {
            return Ok(());
        }
        let least = if self.sentence.is(action.verb, &[Switching]) { NEAR_SWITCHED_OBJECT } else { NEAR_OBJECT };
        let is_far = self.judge.nearness(self.id, self.sentence.text(noun)).is_some_and(|cosine| cosine < least);
        if is_far { Err(Cause::UnknownObject) } else { Ok(()) }
    }

    /// Whether the word is in the intent's examples, keywords or name, in any form.
    pub(super) fn knows(&self, word: usize) -> bool {
        self.usage().has_word(self.sentence, word)
    }

    /// Whether the clause's main verb is one of the intent's.
    pub fn has_the_action(&self, clause: &Clause) -> bool {
        clause.predicate.action(self.sentence).is_some_and(|action| self.usage().has_action(&action))
    }

    /// The words that are one of the intent's verbs, wherever they stand.
    pub(super) fn verbs(&self, clause: &Clause) -> impl Iterator<Item = usize> {
        let is_noun = |word: usize| {
            word > 0 && self.sentence.is(word - 1, &[Determiner]) && !self.sentence.is(word - 1, &[Clitic])
        };
        self.content(clause.words.clone())
            .filter(move |&word| !is_noun(word) && self.usage().has_verb(self.sentence, word))
    }

    pub(super) fn content(&self, words: Range<usize>) -> impl DoubleEndedIterator<Item = usize> + Clone {
        words.filter(|&word| self.sentence.is_content(word))
    }
}

pub(super) fn touched<'c>(hit: &Hit, clauses: &'c [Clause]) -> impl Iterator<Item = &'c Clause> {
    clauses.iter().filter(|it| hit.spans.is_empty() || hit.spans.iter().any(|span| overlaps(span, &it.span)))
}

/// One clause that asks is enough.
pub(super) fn mildest(judgements: impl Iterator<Item = Judgement>) -> Judgement {
    judgements.min().unwrap_or(Ok(()))
}
