//! The grammar stage: a command in which a verb is followed by its object.

use std::collections::BTreeMap;

use super::by_term::ByTerm;
use super::hit::{BASE, Finding};
use super::passage::Passage;
use super::stage::{Context, RuleStage, Searcher};
use crate::config::{Catalogue, Class, IntentId, RulesFile};
use crate::language::{Lexicon, Sentence};
use crate::record::{Act, Stage};
use crate::text::{MatcherBuilder, Span, Term};

pub struct Grammar {
    /// Each entry's intent. The terms point into this.
    intents: Vec<IntentId>,
    verbs: ByTerm<usize>,
    objects: ByTerm<usize>,
}

impl RuleStage for Grammar {
    fn is_empty(&self) -> bool {
        self.intents.is_empty()
    }

    fn opens_request(&self, term: Term) -> bool {
        self.verbs.has(term)
    }

    fn searcher<'a>(&'a self, _: &Context<'a, '_>) -> Searcher<'a> {
        Box::new(|passage| self.search(passage))
    }
}

impl Grammar {
    pub(super) fn new(file: &RulesFile, catalogue: &Catalogue, lexicon: &Lexicon, terms: &mut MatcherBuilder) -> Self {
        let mut verbs = ByTerm::new();
        let mut objects = ByTerm::new();
        for (number, entry) in file.grammar.iter().enumerate() {
            entry
                .verbs
                .iter()
                .flat_map(|verb| lexicon.inflections(verb))
                .for_each(|form| verbs.add(terms.add(&form), number));
            terms.add_all(&entry.objects).into_iter().for_each(|term| objects.add(term, number));
        }
        Self { intents: file.grammar.iter().map(|entry| catalogue.id(&entry.intent)).collect(), verbs, objects }
    }

    fn search(&self, passage: &Passage<'_>) -> Finding {
        let mut pairs: BTreeMap<usize, (&Span, &Span)> = BTreeMap::new();
        for clause in passage.clauses.iter().filter(|clause| clause.act == Act::Command) {
            let verbs: Vec<_> = self.verbs.among(passage.phrase.found_in(&clause.span)).collect();
            for (object, entry) in self.objects.among(passage.phrase.found_in(&clause.span)) {
                let verb = verbs.iter().rfind(|(verb, of)| *of == entry && verb.span.end <= object.span.start);
                let verb = verb.filter(|(verb, _)| governs(&passage.phrase.sentence, &verb.span, &object.span));
                if let Some((verb, _)) = verb.filter(|_| (passage.allows)(self.intents[*entry])) {
                    pairs.entry(*entry).or_insert((&verb.span, &object.span));
                }
            }
        }
        let hits = pairs.into_iter().map(|(entry, (verb, object))| {
            let hit = passage.hit(self.intents[entry], Stage::Grammar, BASE, vec![verb.clone(), object.clone()], &[]);
            // Of two verbs before one object, the nearer governs it.
            ((object.start, object.start - verb.end, -hit.confidence), hit)
        });
        Finding::ranked(hits.collect())
    }
}

/// Not in "find the deleted file", where it is no verb, nor in "delete a line from the file",
/// where it has another object.
fn governs(sentence: &Sentence, verb: &Span, object: &Span) -> bool {
    let before = sentence.word_at(verb.start).checked_sub(1);
    let is_adjective =
        before.is_some_and(|it| sentence.is(it, &[Class::Determiner]) && sentence.words[it].span.end + 1 == verb.start);
    let between = sentence.word_at(verb.end)..sentence.word_at(object.start);
    let mut after_a_noun = between.skip_while(|&word| !sentence.is_content(word));
    !is_adjective && !after_a_noun.any(|word| sentence.is(word, &[Class::Subordinator]))
}
