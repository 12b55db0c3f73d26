//! The further checks of a dangerous intent. It needs a direct request, with a verb and an object that it knows.

use std::ops::Range;

use super::Cause;
use super::case::{Case, Judgement};
use crate::config::Class::{self, *};
use crate::language::{Action, Clause, Doubt, Opener};
use crate::record::Act;
use crate::text::{Span, overlaps};

impl Case<'_> {
    /// A rule's own `words` say which verb is the action and which noun the thing.
    pub(super) fn rule_is_direct(&self, clause: &Clause, words: &[Span], context: &[Span]) -> Judgement {
        let sentence = self.sentence;
        let is_in = |spans: &[Span], word: usize| spans.iter().any(|span| overlaps(span, &sentence.words[word].span));
        let form = if self.is_foreign(clause, &|word| is_in(words, word) || is_in(context, word)) {
            Err(Cause::Foreign)
        } else if clause.predicate.asks_for(sentence, words, context) {
            Ok(())
        } else if let Some(action) = clause.predicate.action(sentence) {
            Err(if is_in(words, action.verb) { Cause::OnlyAPart } else { Cause::AskedAbout })
        } else {
            Err(self.indirectly(clause, clause.words.clone().find(|&word| is_in(words, word))))
        };
        form.max(self.is_meant(clause))
    }

    /// With no keyword to go by, the examples say so. `values` are the spans that its slots take.
    pub(super) fn meaning_is_direct(&self, clause: &Clause, values: &[Span]) -> Judgement {
        let sentence = self.sentence;
        let is_value = |word: usize| values.iter().any(|value| overlaps(value, &sentence.words[word].span));
        let names_the_action =
            |object: Range<usize>| sentence.head_noun(object).is_some_and(|noun| self.usage().has_verb(sentence, noun));
        let action = clause.predicate.action(sentence);
        let main_part = clause.predicate.head..action.as_ref().map_or(clause.words.end, |it| self.end_of(it, clause));
        let form = match action {
            _ if clause.content.as_ref().is_some_and(|content| !self.usage().takes(content)) => Err(Cause::Content),
            _ if self.usage().is_opposed_by(self.judge.opposites().polarity_of(sentence, main_part)) => {
                Err(Cause::Opposite)
            }
            Some(action) if self.usage().has_action(&action) => self.is_the_thing(clause, &action, &is_value),
            Some(action) if sentence.is(action.verb, &[LightVerb]) && names_the_action(action.object.clone()) => Ok(()),
            _ if self.is_foreign(clause, &is_value) => Err(Cause::Foreign),
            Some(action) => Err(self.with_another_verb(clause, &action, &is_value)),
            None if clause.predicate.wished_for(sentence).is_some_and(names_the_action) => Ok(()),
            None => Err(self.indirectly(clause, self.verbs(clause).next())),
        };
        form.max(self.is_meant(clause))
    }

    /// The word after the verb, its object and a particle.
    fn end_of(&self, action: &Action, clause: &Clause) -> usize {
        self.sentence.skip(action.object.end.max(action.verb + 1), &[Particle]).min(clause.words.end)
    }

    fn is_meant(&self, clause: &Clause) -> Judgement {
        let is_direct = if clause.predicate.opener == Opener::Permission { Err(Cause::Indirect) } else { Ok(()) };
        self.beyond_doubt(clause).max(is_direct)
    }

    pub(super) fn beyond_doubt(&self, clause: &Clause) -> Judgement {
        match clause.doubt {
            _ if clause.prohibition.is_some() => Err(Cause::Denied),
            None => Ok(()),
            Some(Doubt::Hesitant) => Err(Cause::Hesitant),
            Some(Doubt::Conditional) => Err(Cause::Conditional),
            Some(Doubt::NotMeant | Doubt::Quoted) => Err(Cause::Reported),
        }
    }

    /// In a language that is not on, any word might be a "not". The intent's own words can always be read.
    fn is_foreign(&self, clause: &Clause, is_own: &dyn Fn(usize) -> bool) -> bool {
        let is_read = |word: usize| is_own(word) || self.knows(word) || self.sentence.is_identifier(word);
        self.sentence.is_foreign(clause.words.clone())
            && !self.sentence.is(clause.predicate.head, &[Verb])
            && !self.content(clause.words.clone()).all(is_read)
    }

    /// "Explain how to drain it" only talks of the action, and "mend it" may be one more word for it.
    fn with_another_verb(&self, clause: &Clause, action: &Action, is_value: &dyn Fn(usize) -> bool) -> Cause {
        let is_about_it = self.verbs(clause).any(|verb| verb > action.verb && !action.object.contains(&verb));
        if self.sentence.is(action.verb, &[Informing]) || is_about_it {
            return Cause::AskedAbout;
        }
        if self
            .judge
            .opposites()
            .reversals(self.sentence, action.verb)
            .any(|verb| self.usage().has_stem(self.sentence, verb))
        {
            return Cause::Opposite;
        }
        self.is_the_thing(clause, action, is_value).err().map_or(Cause::UnknownVerb, |it| it.max(Cause::UnknownVerb))
    }

    /// A clause that is no command may still want the action: "I am done with this plan". `verb` is
    /// where it names the action, if it does.
    fn indirectly(&self, clause: &Clause, verb: Option<usize>) -> Cause {
        let sentence = self.sentence;
        let has = |classes| sentence.find(clause.words.clone(), classes).is_some();
        let is_needed = |verb: usize| (verb.saturating_sub(3)..verb).any(|it| sentence.is(it, &[Request, Passive]));
        let is_inflected =
            |verb: usize| sentence.is_past(verb) || sentence.is_gerund(verb) || sentence.may_be_plural(verb);
        let is_told =
            |verb: usize| (is_inflected(verb) && !is_needed(verb)) || sentence.is_in_quotation(verb) || has(&[Report]);
        // "The siren went off"
        let tells_of_a_thing = clause.act == Act::Statement
            && sentence.is(clause.predicate.head, &[Determiner])
            && clause.words.clone().any(|word| sentence.is(word, &[Past]));
        let opens_question = sentence.is(clause.predicate.head, &[Question, Explanation, Auxiliary]);
        if matches!(clause.act, Act::Question | Act::Explanation)
            && (opens_question || verb.is_some())
            && !clause.predicate.has_opener()
        {
            Cause::AskedAbout
        } else if verb.is_some() && has(&[Denial, Class::Doubt, VerbNegator, LateNegator, Prohibition]) {
            Cause::Denied
        } else if verb.is_some_and(is_told) || tells_of_a_thing || has(&[PastTime, Hypothetical]) {
            Cause::Reported
        } else {
            Cause::Indirect
        }
    }

    /// Whether the verb's object is what the examples act on.
    fn is_the_thing(&self, clause: &Clause, action: &Action, is_value: &dyn Fn(usize) -> bool) -> Judgement {
        let (sentence, usage) = (self.sentence, self.usage());
        let is_thing = |word: usize| usage.has_thing(sentence, word);
        let nouns = self.content(action.object.clone());
        let whole = self.content(clause.predicate.whole_of(sentence, &action.object));
        if sentence
            .head_noun(action.object.clone())
            .is_some_and(|noun| sentence.is(noun, &[Aspect]) && !self.knows(noun))
        {
            return Err(Cause::OnlyAPart);
        }
        if nouns
            .clone()
            .any(|word| usage.has_leading_word(sentence, word) && !sentence.is(word, &[Plain]) || is_thing(word))
        {
            return Ok(());
        }
        if whole.clone().any(|word| usage.has_whole(sentence, word)) {
            return Ok(());
        }
        if whole.clone().any(is_thing) {
            return Err(Cause::OnlyAPart);
        }
        // "Repository" in "delete a file from a repository" is no file's name, whatever a slot makes of it.
        let is_a_value = |word: usize| is_value(word) && (!self.knows(word) || sentence.looks_like_a_name(word));
        let mut unknown =
            nouns.clone().filter(|&it| !is_a_value(it) && !sentence.is_identifier(it) && !sentence.is(it, &[Filler]));
        // In "send my sister ten euros" the thing comes second.
        let is_second = || {
            let rest = self.content(action.object.end..clause.words.end).take_while(|&it| !sentence.follows_pause(it));
            rest.clone().any(is_thing)
                || rest.clone().any(|word| {
                    is_value(word) && sentence.text(word).starts_with(char::is_numeric) && self.takes_money()
                })
        };
        // "It" must have been named, and so must the thing in "take out of the list the milk".
        let is_unnamed = || {
            let mut others = self.content(0..sentence.words.len()).filter(|&word| word != action.verb);
            let needs_a_name = sentence.is(action.object.start, &[Pronoun, Demonstrative])
                || others.clone().any(|word| !sentence.is(word, &[Filler, Manner, Time, Plain]));
            nouns.clone().next().is_none() && needs_a_name && !others.any(|word| is_thing(word) || is_value(word))
        };
        if (unknown.next().is_some() && !is_second()) || is_unnamed() { Err(Cause::UnknownObject) } else { Ok(()) }
    }

    fn takes_money(&self) -> bool {
        self.judge.rulebook.slots.of(self.id).iter().any(|slot| slot.kind() == Some(crate::values::ValueType::Money))
    }
}
