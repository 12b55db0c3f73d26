//! The grammar stage: a command in which a verb is followed by its object.

use std::collections::BTreeMap;

use super::by_term::ByTerm;
use super::hit::{BASE, Finding};
use super::passage::Passage;
use super::stage::{Context, RuleStage, Searcher};
use crate::config::{Catalogue, IntentId, RulesFile};
use crate::language::Analysis;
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
    pub(super) fn new(file: &RulesFile, catalogue: &Catalogue, terms: &mut MatcherBuilder) -> Self {
        let mut verbs = ByTerm::new();
        let mut objects = ByTerm::new();
        for (number, entry) in file.grammar.iter().enumerate() {
            entry.verbs.iter().flat_map(|verb| inflections(verb)).for_each(|form| verbs.add(terms.add(&form), number));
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
                let verb = verb.filter(|(verb, _)| governs(&passage.phrase.analysis, &verb.span, &object.span));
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
fn governs(analysis: &Analysis, verb: &Span, object: &Span) -> bool {
    let word_at = |byte: usize| analysis.words.partition_point(|word| word.span.end <= byte);
    let is_adjective = word_at(verb.start)
        .checked_sub(1)
        .is_some_and(|before| analysis.is_determiner[before] && analysis.words[before].span.end + 1 == verb.start);
    let mut after_a_noun = (word_at(verb.end)..word_at(object.start)).skip_while(|&word| !analysis.is_content[word]);
    !is_adjective && !after_a_noun.any(|word| analysis.is_subordinator[word])
}

/// The verb with its regular English forms. In "set up" it is the first word that inflects.
fn inflections(verb: &str) -> Vec<String> {
    let verb = verb.trim().to_lowercase();
    let (head, rest) = verb.split_at(verb.find(' ').unwrap_or(verb.len()));
    let is_vowel = |letter: char| "aeiou".contains(letter);
    let ending: Vec<char> = head.chars().rev().take(3).collect();
    let (stem, suffixes): (&str, &[&str]) = match ending[..] {
        [last, ..] if !last.is_ascii_alphabetic() => (head, &[]),
        ['e', 'e', ..] => (head, &["s", "d", "ing"]),
        ['e', ..] => (&head[..head.len() - 1], &["es", "ed", "ing"]),
        ['y', before, ..] if !is_vowel(before) => (&head[..head.len() - 1], &["ies", "ied", "ying"]),
        ['s' | 'x' | 'z' | 'o', ..] | ['h', 's' | 'c', ..] => (head, &["es", "ed", "ing"]),
        _ => (head, &["s", "ed", "ing"]),
    };
    let mut forms: Vec<String> = suffixes.iter().map(|suffix| format!("{stem}{suffix}{rest}")).collect();
    // Whether the consonant doubles depends on stress, which spelling does not show.
    if let [last, middle, first] = ending[..]
        && last.is_ascii_alphabetic()
        && !is_vowel(last)
        && is_vowel(middle)
        && !is_vowel(first)
    {
        forms.extend(["ed", "ing"].map(|suffix| format!("{head}{last}{suffix}{rest}")));
    }
    forms.push(verb);
    forms
}

#[cfg(test)]
mod tests {
    #[test]
    fn regular_forms_are_spelt_right() {
        let expected = [
            ("erase", "erasing"),
            ("copy", "copies"),
            ("drop", "dropped"),
            ("push", "pushes"),
            ("set up", "setting up"),
        ];
        for (verb, form) in expected {
            assert!(super::inflections(verb).contains(&form.to_owned()), "{form}");
        }
    }
}
