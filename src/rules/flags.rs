//! The flags stage: rules over flags that are true, false or unknown.

use std::cmp::Reverse;

use super::by_term::ByTerm;
use super::hit::{BASE, Finding, Hit};
use super::passage::Passage;
use super::phrase::Phrase;
use super::stage::{Context, RuleStage, Searcher};
use crate::config::{Catalogue, IntentId, RuleScoring, RulesFile, non_empty};
use crate::record::{Stage, Truth};
use crate::text::{MatcherBuilder, Span, Term, contains};

/// The points of a condition that the phrase bears out, and the lead that a rule needs to win.
const FULL_POINTS: u32 = 2;
const MAX_TIED: usize = 3;

pub struct Flags {
    count: usize,
    /// A flag's number, and the value that the keyword gives it.
    keywords: ByTerm<(usize, Truth)>,
    /// In the order that breaks ties.
    rules: Vec<Rule>,
    scoring: RuleScoring,
}

struct Rule {
    intent: IntentId,
    conditions: Vec<(usize, Truth)>,
    /// The flags that it wants true, sorted.
    needs: Vec<usize>,
    priority: i64,
    action: Option<String>,
}

/// Each flag's value in the file's order, with the keywords that gave it.
#[derive(Default)]
pub struct FlagValues(pub Vec<(Truth, Vec<Span>)>);

impl RuleStage for Flags {
    fn is_empty(&self) -> bool {
        self.rules.is_empty()
    }

    fn opens_request(&self, term: Term) -> bool {
        self.keywords.has(term)
    }

    fn searcher<'a>(&'a self, context: &Context<'a, '_>) -> Searcher<'a> {
        let values = self.read(context.phrase, &context.scope, context.asks);
        Box::new(move |passage| self.search(&values, passage))
    }
}

impl Flags {
    pub(super) fn new(file: &RulesFile, catalogue: &Catalogue, terms: &mut MatcherBuilder) -> Self {
        let mut keywords = ByTerm::new();
        for (number, flag) in file.intent_flags.values().enumerate() {
            for (words, value) in [(&flag.keywords, Truth::True), (&flag.negative_keywords, Truth::False)] {
                terms.add_all(words).into_iter().for_each(|term| keywords.add(term, (number, value)));
            }
        }
        let numbered = |(flag, &value): (&String, &Truth)| Some((file.intent_flags.get_index_of(flag)?, value));
        let compile = |rule: &crate::config::Rule| {
            let conditions: Vec<(usize, Truth)> = rule.conditions.iter().filter_map(numbered).collect();
            let mut needs: Vec<usize> =
                conditions.iter().filter(|(_, wanted)| *wanted == Truth::True).map(|&(flag, _)| flag).collect();
            needs.sort_unstable();
            Rule {
                intent: catalogue.id(&rule.name),
                conditions,
                needs,
                priority: rule.priority,
                action: non_empty(&rule.action),
            }
        };
        let mut in_order: Vec<_> = file.intent_rules.iter().collect();
        in_order.sort_by_cached_key(|rule| {
            let flags: std::collections::BTreeSet<&String> = rule.conditions.keys().collect();
            (Reverse(rule.priority), &rule.name, &rule.action, flags)
        });
        let rules = in_order.into_iter().map(compile).collect();
        Self { count: file.intent_flags.len(), keywords, rules, scoring: file.settings.rule_scoring }
    }

    /// Reads the flags within `scope`. Where `asks` is false, as in a prohibition, a keyword
    /// cannot make a flag true.
    pub fn read(&self, phrase: &Phrase, scope: &Span, asks: impl Fn(&Span) -> bool) -> FlagValues {
        let mut values = vec![(Truth::Unknown, Vec::new()); self.count];
        for (found, &(flag, value)) in self.keywords.among(phrase.found_in(scope)) {
            let (known, spans) = &mut values[flag];
            if value == Truth::True && (*known == Truth::False || !asks(&found.span)) {
                continue;
            }
            if std::mem::replace(known, value) != value {
                spans.clear();
            }
            spans.push(found.span.clone());
        }
        FlagValues(values)
    }

    /// The intents in the running, best first, with their points.
    pub fn scores(&self, values: &FlagValues, allows: &dyn Fn(IntentId) -> bool) -> Vec<(IntentId, u32)> {
        self.rank(values, allows).into_iter().map(|(rule, points)| (rule.intent, points)).collect()
    }

    /// The winner, or the intents that tie.
    pub fn leaders(&self, values: &FlagValues) -> Vec<IntentId> {
        let ranked = self.rank(values, &|_| true);
        ranked.iter().take(self.contenders(&ranked)).map(|(rule, _)| rule.intent).collect()
    }

    fn search(&self, values: &FlagValues, passage: &Passage<'_>) -> Finding {
        let ranked = self.rank(values, passage.allows);
        // Each contender with its words in this passage, and whether it has any elsewhere.
        let place = |&(rule, _): &(&'_ Rule, u32)| {
            let borne_out = rule.conditions.iter().filter(|&&(flag, wanted)| values.0[flag].0 == wanted);
            let words = borne_out.flat_map(|&(flag, _)| &values.0[flag].1).cloned();
            let (mut here, elsewhere): (Vec<Span>, Vec<Span>) = words.partition(|span| contains(&passage.span, span));
            here.sort_by_key(|span| (span.start, span.end));
            (here, !elsewhere.is_empty())
        };
        let placed: Vec<_> = ranked.iter().take(self.contenders(&ranked)).map(place).collect();
        // In "create a corpus and build it" two rules tie, but each has a clause of its own.
        let most = placed.iter().map(|(here, _)| here.len()).max().unwrap_or(0).max(1);
        let hits = ranked.iter().zip(placed).filter(|(_, (here, elsewhere))| !elsewhere || here.len() == most);
        let hit = |((rule, _), (here, _)): (&(&Rule, u32), (Vec<Span>, bool))| Hit {
            action: rule.action.clone(),
            ..passage.hit(rule.intent, Stage::Flags, BASE, here, &[])
        };
        Finding::tied(hits.map(hit).collect())
    }

    fn contenders(&self, ranked: &[(&Rule, u32)]) -> usize {
        let Some(&(best, points)) = ranked.first() else { return 0 };
        let mut close = ranked[1..].iter().take_while(|(_, other)| other + FULL_POINTS > points);
        let does_the_same =
            |rule: &Rule| self.scoring == RuleScoring::Evidence && best.action.is_some() && rule.action == best.action;
        if close.all(|(rule, _)| does_the_same(rule)) { 1 } else { MAX_TIED }
    }

    fn rank(&self, values: &FlagValues, allows: &dyn Fn(IntentId) -> bool) -> Vec<(&Rule, u32)> {
        let allowed = self.rules.iter().filter(|rule| allows(rule.intent));
        let mut ranked: Vec<(&Rule, u32)> =
            allowed.filter_map(|it| Some((it, it.points(values, self.scoring)?))).collect();
        if self.scoring == RuleScoring::Evidence {
            let mut needs: Vec<&[usize]> = ranked.iter().map(|(rule, _)| &rule.needs[..]).collect();
            needs.sort_unstable_by_key(|&flags| (Reverse(flags.len()), flags));
            needs.dedup();
            ranked.retain(|(rule, _)| !rule.asks_less_than_any(&needs));
        }
        ranked.sort_by_key(|&(rule, points)| (Reverse(points), Reverse(rule.priority)));
        let mut seen = rustc_hash::FxHashSet::default();
        ranked.retain(|(rule, _)| seen.insert(rule.intent));
        ranked
    }
}

impl Rule {
    /// None if the rule is out of the running.
    fn points(&self, values: &FlagValues, scoring: RuleScoring) -> Option<u32> {
        let mut total = 0;
        for &(flag, wanted) in &self.conditions {
            total += match (wanted, values.0[flag].0, scoring) {
                (Truth::True, Truth::True, _) | (Truth::False, Truth::False, _) => FULL_POINTS,
                (Truth::True, Truth::False, _) | (Truth::False, Truth::True, _) => return None,
                (Truth::True, Truth::Unknown, RuleScoring::Evidence) => return None,
                (Truth::Unknown, Truth::Unknown, _) | (_, _, RuleScoring::Evidence) => 0,
                _ => 1,
            };
        }
        (total > 0 || scoring == RuleScoring::Additive).then_some(total)
    }

    /// Whether its T conditions are a strict subset of one of these, which come longest first.
    fn asks_less_than_any(&self, others: &[&[usize]]) -> bool {
        let mut longer = others.iter().take_while(|other| other.len() > self.needs.len());
        longer.any(|other| self.needs.iter().all(|flag| other.contains(flag)))
    }
}
