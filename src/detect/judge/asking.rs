//! Whether a clause asks for an intent, or only mentions it. Every stage's findings pass through here.

use super::{Judge, NotAsked, Usage};
use crate::config::{Class, Intent, IntentId};
use crate::language::{Clause, Sentence, antecedent};
use crate::record::Stage;
use crate::rules::{Hit, Phrase};
use crate::text::{Span, contains, overlaps};

/// One intent, to be judged in one phrase.
pub struct Asking<'a> {
    judge: Judge<'a>,
    id: IntentId,
    intent: &'a Intent,
    phrase: &'a Phrase,
    /// Whether the segment forbids its intent. It is then no request, and needs no proof of being one.
    is_forbidden: bool,
}

impl<'a> Asking<'a> {
    pub fn new(judge: Judge<'a>, id: IntentId, phrase: &'a Phrase, is_forbidden: bool) -> Self {
        Self { judge, id, intent: &judge.catalogue[id], phrase, is_forbidden }
    }

    fn usage(&self) -> &'a Usage {
        self.judge.usage(self.id)
    }

    /// A hit counts if any of the `clauses` that it touches asks for it.
    pub fn hit(&self, hit: &Hit, clauses: &[Clause]) -> Result<(), NotAsked> {
        if hit.is_guard && self.intent.screens {
            return Ok(());
        }
        let touched =
            clauses.iter().filter(|it| hit.spans.is_empty() || hit.spans.iter().any(|span| overlaps(span, &it.span)));
        let mut verdicts = touched.map(|clause| self.hit_in(hit, clause));
        let first = verdicts.next().unwrap_or(Ok(()));
        if first.is_err() && verdicts.any(|verdict| verdict.is_ok()) { Ok(()) } else { first }
    }

    fn hit_in(&self, hit: &Hit, clause: &Clause) -> Result<(), NotAsked> {
        let sentence = &self.phrase.sentence;
        let action: Vec<Span> = hit.spans.iter().filter(|span| overlaps(span, &clause.span)).cloned().collect();
        let is_inside = |content: &Span| !action.is_empty() && action.iter().all(|span| contains(content, span));
        if clause.content.as_ref().is_some_and(|content| is_inside(&content.span)) {
            return Err(NotAsked::Content);
        }
        if self.is_forbidden {
            return Ok(());
        }
        let has_the_verb = action.iter().any(|span| sentence.words_in(span).contains(&clause.predicate.head));
        if !has_the_verb && self.is_undone(clause) {
            return Err(NotAsked::Undone);
        }
        // The words of an example need no proof, but those around them may still cast doubt.
        let is_direct = || hit.stage == Stage::Exact || clause.predicate.asks_for(sentence, &action, &hit.context);
        self.prove(clause, is_direct)
    }

    /// For an intent that was found by meaning, in the clause where it scores best.
    pub fn meaning(&self, clause: &Clause) -> Result<(), NotAsked> {
        if self.is_forbidden {
            return Ok(());
        }
        if self.is_undone(clause) {
            return Err(NotAsked::Undone);
        }
        // "Are the lights on?" is not `lights_on`. Any other question may well be the request.
        let sentence = &self.phrase.sentence;
        if (sentence.is(clause.predicate.head, &[Class::StateQuestion]) || self.sets_the_scene(clause))
            && self.intent.entry.acts.is_empty()
            && self.usage().only_switches()
        {
            return Err(NotAsked::AskedAbout);
        }
        self.prove(clause, || self.is_like_its_examples(sentence, clause))
    }

    /// Nor is the remark in "the lights are on, turn them off".
    fn sets_the_scene(&self, clause: &Clause) -> bool {
        let clauses = &self.phrase.clauses;
        let next = clauses.get(clauses.partition_point(|it| it.words.start <= clause.words.start));
        !clause.is_retracted && next.is_some_and(|next| antecedent(&self.phrase.sentence, clause, next).is_some())
    }

    /// "Cancel my reminder" is not `set_reminder`.
    fn is_undone(&self, clause: &Clause) -> bool {
        let sentence = &self.phrase.sentence;
        let undoes = clause.predicate.verb(sentence).is_some_and(|verb| sentence.is(verb, &[Class::Undoing]));
        undoes && self.usage().only_makes()
    }

    fn prove(&self, clause: &Clause, is_direct: impl Fn() -> bool) -> Result<(), NotAsked> {
        if !self.intent.needs_direct_request {
            return Ok(());
        }
        // In a language that the lists do not cover, the order of the words says nothing.
        let is_unchecked = || self.phrase.sentence.is_foreign(clause.words.clone());
        let is_proved = !clause.is_in_doubt && clause.prohibition.is_none() && (is_direct() || is_unchecked());
        if is_proved { Ok(()) } else { Err(NotAsked::NoDirectRequest) }
    }

    /// With no keyword to go by, the intent's examples say which verb is the action and which noun the thing.
    fn is_like_its_examples(&self, sentence: &Sentence, clause: &Clause) -> bool {
        let usage = self.usage();
        let request = &clause.predicate;
        if clause.content.as_ref().is_some_and(|content| !usage.takes(content)) {
            return false;
        }
        let is_the_thing = |word: usize| usage.objects.contains_key(sentence.text(word));
        let object = request.object(sentence);
        let is_a_part =
            object.clone().last().is_some_and(|noun| sentence.is(noun, &[Class::Aspect]) && !is_the_thing(noun));
        let is_inside_the_thing =
            !object.clone().any(is_the_thing) && request.whole_of_object(sentence).any(is_the_thing);
        // "Unlock the car" is not `unlock_door`, unless the car is among the project's keywords or values.
        let mut nouns = object.clone().filter(|&word| sentence.is_content(word)).peekable();
        let is_another_thing = usage.has_one_object()
            && sentence.is(object.start, &[Class::Determiner])
            && nouns.peek().is_some()
            && nouns.all(|word| {
                let is_listed = self.phrase.found_in(&sentence.span(word..word + 1)).next().is_some();
                !is_listed && !usage.words.contains(sentence.text(word))
            });
        if is_a_part || is_inside_the_thing || is_another_thing {
            return false;
        }
        let is_the_action = |word: usize| usage.verbs.contains(sentence.text(word));
        match request.verb(sentence) {
            Some(verb) if is_the_action(verb) || sentence.is(verb, &[Class::LightVerb]) => true,
            Some(verb) => !sentence.is(verb, &[Class::Informing]) && !(verb + 1..clause.words.end).any(is_the_action),
            None => {
                request.is_wish(sentence)
                    || request.is_imperative(sentence, request.head) && is_the_action(request.head)
            }
        }
    }
}
