//! How an intent is asked for, going by its own examples and keywords.

use std::ops::Range;
use std::sync::OnceLock;

use indexmap::IndexSet;
use rustc_hash::FxHashSet;

use crate::config::Class::{self, *};
use crate::language::{Action, Clause, Content, Opposites, Polarity, Prohibition, Sentence};
use crate::record::Act;
use crate::rules::Phrase;
use crate::values::ValueType;

/// Each set holds stems, with their synonyms.
#[derive(Default)]
pub struct Usage {
    /// The main verbs, and the nouns that stand for one, as in "make a transfer".
    actions: FxHashSet<String>,
    /// The words of their objects.
    things: FxHashSet<String>,
    /// What those are taken from: "list" in "remove him from the list".
    wholes: FxHashSet<String>,
    words: FxHashSet<String>,
    /// Those that stand somewhere before any preposition. The others only say where or how.
    leading_words: FxHashSet<String>,
    /// The objects' words as they were typed.
    pub nouns: IndexSet<String>,
    /// Their embeddings, and the kinds of value in the examples. Few phrases need either.
    pub noun_vectors: OnceLock<Vec<Vec<f32>>>,
    pub value_kinds: OnceLock<Vec<ValueType>>,
    polarities: Vec<Polarity>,
    prohibitions: Vec<Prohibition>,
    content_openers: FxHashSet<String>,
    texts: usize,
    statements: usize,
    /// The texts that change how something stands, and those that do so or bring something about.
    switches: usize,
    changes: usize,
    questions: usize,
    pub has_small_talk: bool,
    has_denial: bool,
    makes: bool,
    undoes: bool,
    ends: bool,
}

impl Usage {
    /// Each text comes with whether a user would say it.
    pub fn of(phrases: impl Iterator<Item = (Phrase, bool)>, opposites: &Opposites) -> Self {
        let mut usage = Self::default();
        for (Phrase { sentence, clauses, .. }, is_a_request) in phrases {
            let has = |classes: &[Class]| sentence.find(0..sentence.words.len(), classes).is_some();
            usage.texts += 1;
            usage.has_small_talk |= clauses.iter().any(|clause| is_small_talk(&sentence, clause));
            usage.undoes |= has(&[Undoing]);
            usage.ends |= has(&[Ending]);
            usage.has_denial |= has(&[Denial, Refusal, VerbNegator, LateNegator]);
            usage.polarities.push(opposites.polarity_of(&sentence, 0..sentence.words.len()));
            let has_verb = |classes: &[Class]| clauses.iter().any(|clause| has_verb(&sentence, clause, classes));
            usage.makes |= has_verb(&[Making]);
            let switches = has_verb(&[Switching]) || clauses.iter().any(|it| has_particle_for_verb(&sentence, it));
            usage.switches += usize::from(switches);
            usage.changes += usize::from(switches || has_verb(&[Making]));
            usage.questions += usize::from(clauses.iter().any(|it| matches!(it.act, Act::Question | Act::Explanation)));
            usage.statements += usize::from(clauses.iter().all(|clause| clause.act == Act::Statement));
            // In "clear the logs but don't touch the backups" the prohibition is not what asks.
            let orders = |clause: &Clause| clause.prohibition.is_none() && clause.predicate.action(&sentence).is_some();
            if is_a_request && !clauses.iter().any(orders) {
                usage.prohibitions.extend(clauses.iter().filter_map(|clause| clause.prohibition.clone()));
            }
            clauses.into_iter().for_each(|clause| usage.learn(&sentence, clause));
        }
        usage
    }

    fn learn(&mut self, sentence: &Sentence, clause: Clause) {
        let add = |set: &mut FxHashSet<String>, stem: String| {
            set.extend(sentence.language.synonyms(&stem).iter().cloned());
            set.insert(stem);
        };
        let content = |words: Range<usize>| words.filter(|&word| sentence.is_content(word));
        let predicate = &clause.predicate;
        content(clause.words.clone()).for_each(|word| add(&mut self.words, sentence.stem(word)));
        let is_leading = |&word: &usize| word <= predicate.head + 1 || !sentence.is(word, &[Preposition]);
        for word in clause.words.clone().take_while(is_leading).filter(|&word| sentence.is_content(word)) {
            add(&mut self.leading_words, sentence.stem(word));
        }
        let action = predicate.action(sentence).or_else(|| described_action(sentence, &clause));
        let object = action.as_ref().map(|it| it.object.clone()).or_else(|| predicate.wished_for(sentence));
        let object = object.unwrap_or_else(|| predicate.object(sentence));
        for noun in content(object.clone()).filter(|&word| !sentence.is_identifier(word)) {
            add(&mut self.things, sentence.stem(noun));
            self.nouns.insert(sentence.text(noun).to_owned());
        }
        content(predicate.whole_of(sentence, &object)).for_each(|word| add(&mut self.wholes, sentence.stem(word)));
        let stems = match action {
            Some(action) if !sentence.is(action.verb, &[LightVerb]) => action.stems.last().cloned(),
            None if predicate.wished_for(sentence).is_none() => None,
            _ => sentence.head_noun(object).map(|noun| sentence.stem(noun)),
        };
        stems.into_iter().filter(|_| clause.prohibition.is_none()).for_each(|stem| add(&mut self.actions, stem));
        self.content_openers.extend(clause.content.map(|content| content.opener));
    }

    pub fn has_action(&self, action: &Action) -> bool {
        action.stems.iter().any(|stem| self.actions.contains(stem))
    }

    /// Whether the word is one of its verbs, in any form and with any particle.
    pub fn has_verb(&self, sentence: &Sentence, word: usize) -> bool {
        let stem = sentence.stem(word);
        let has_particle = |action: &String| action.strip_prefix(&stem).is_some_and(|rest| rest.starts_with(' '));
        self.actions.contains(&stem) || self.actions.iter().any(has_particle)
    }

    /// Whether a verb, given by itself, is one of its verbs.
    pub fn has_stem(&self, sentence: &Sentence, verb: &str) -> bool {
        self.actions.contains(&sentence.language.stem(verb))
    }

    pub fn has_thing(&self, sentence: &Sentence, word: usize) -> bool {
        self.things.contains(&sentence.stem(word))
    }

    pub fn has_whole(&self, sentence: &Sentence, word: usize) -> bool {
        self.wholes.contains(&sentence.stem(word))
    }

    pub fn has_word(&self, sentence: &Sentence, word: usize) -> bool {
        self.words.contains(&sentence.stem(word))
    }

    pub fn has_leading_word(&self, sentence: &Sentence, word: usize) -> bool {
        self.leading_words.contains(&sentence.stem(word))
    }

    /// Whether its texts take only the other side of a contrast, such as on and off.
    pub fn is_opposed_by(&self, polarity: Polarity) -> bool {
        polarity.opposed_share(&self.polarities) > 0.0
    }

    /// Whether forbidding this is how the intent is asked for, as "don't email me" is for `unsubscribe`.
    pub fn is_asked_by(&self, prohibition: &Prohibition, is_dangerous: bool) -> bool {
        // "Stop deleting" must not ask for a dangerous intent that happens to end something.
        (prohibition.is_stopping && self.ends && !is_dangerous)
            || self.prohibitions.iter().any(|own| own.is_like(prohibition))
    }

    /// Whether the intent is itself asked for with such content. To look a question up is to ask it.
    pub fn takes(&self, content: &Content) -> bool {
        self.content_openers.contains(&content.opener) || (content.is_lookup && self.questions > 0)
    }

    /// Whether it mostly switches or creates things, and is never asked for with a question.
    pub fn only_changes(&self) -> bool {
        2 * self.changes >= self.texts && self.questions == 0
    }

    /// Whether it mostly switches things, and is never asked for with a question.
    pub fn only_switches(&self) -> bool {
        2 * self.switches > self.texts && self.questions == 0
    }

    /// Whether it is mostly a question, and switches nothing. Its name alone may seem to: `lock_status`.
    pub fn only_asks(&self) -> bool {
        2 * self.questions > self.texts && self.switches <= 1
    }

    /// Whether it is mostly a statement, and never one that denies something or says that it has ended.
    pub fn only_affirms(&self) -> bool {
        2 * self.statements >= self.texts && !self.has_denial && !self.ends
    }

    /// Whether it is mostly an order or a wish, and never asked for by a denial.
    pub fn only_orders(&self) -> bool {
        2 * (self.statements + self.questions) < self.texts && !self.has_denial
    }

    /// Whether it brings something about, and has nothing to do with undoing it.
    pub fn only_makes(&self) -> bool {
        self.makes && !self.undoes && !self.ends
    }
}

/// "No thanks" and "ok, hello", which are about nothing.
pub fn is_small_talk(sentence: &Sentence, clause: &Clause) -> bool {
    let says_something = sentence.find(clause.words.clone(), &[Time, Verb]).is_some();
    !clause.words.is_empty()
        && !says_something
        && sentence.skip(clause.words.start, &[Confirmation, Courtesy, Greeting, PoliteEnding]) >= clause.words.end
}

fn has_verb(sentence: &Sentence, clause: &Clause, classes: &[Class]) -> bool {
    clause.predicate.action(sentence).is_some_and(|action| sentence.is(action.verb, classes))
}

/// "Lights on" and "light up the hall", but not "news on cars".
fn has_particle_for_verb(sentence: &Sentence, clause: &Clause) -> bool {
    let head = clause.predicate.head;
    let has_particle = !sentence.is(head, &[Verb]) && sentence.is(head + 1, &[Particle]);
    has_particle && sentence.is_content(head) && !sentence.is_content(head + 2)
}

/// A description may be in the third person: "Deletes a branch".
fn described_action(sentence: &Sentence, clause: &Clause) -> Option<Action> {
    let verb = clause.predicate.head;
    let is_verb = sentence.is_content(verb) && sentence.may_be_plural(verb) && sentence.is(verb + 1, &[Determiner]);
    let object = || clause.predicate.noun_phrase(sentence, verb + 1, &|_| false);
    is_verb.then(|| Action { verb, stems: vec![sentence.stem(verb)], object: object() })
}
