//! The decision's rules, on made-up evidence. No model is loaded.
//!
//! Evidence is written as `STAGE INTENT CONFIDENCE...`, with `;` between stages. `rule` is a weak
//! hit, `settles` a strong one and `typo` a guess; several intents in one of them are tied.

use std::time::Duration;

use super::decide;
use crate::detect::engine::Engine;
use crate::detect::evidence::{Evidence, Segment, Semantics, StageResult, Strength};
use crate::detect::gather::{Purpose, draft, with_semantics};

use crate::detect::policy::Query;
use crate::record::Stage;
use crate::rules::{Finding, Hit};
use crate::semantic::{Neighbour, Objection, Score, Scores};
use crate::{Options, Project, Request};

const PROJECT: &str = "
intents:
  a: {}
  b: {}
  c: {}
  d: {}
  strict: {threshold: 0.8}
  asks: {acts: [question]}
  literal: {negation: false}
  risky: {dangerous: true}
  opt_out: {examples: [don't email me]}
exclusion_groups: {group: [c, d]}
";

fn fill(engine: &Engine, query: &Query, mut segment: Segment, made_up: &str) -> Segment {
    let mut semantics = None;
    segment.results.clear();
    for stage in made_up.split(';') {
        let words: Vec<&str> = stage.split_whitespace().collect();
        let Some((kind, pairs)) = words.split_first() else { continue };
        let pairs = pairs.chunks(2).map(|pair| (engine.catalogue.id(pair[0]), pair[1].parse::<f64>().unwrap()));
        let (kind, explained) = kind.split_once('/').map_or((*kind, 1), |(kind, words)| (kind, words.parse().unwrap()));
        let (stage, strength) = match kind {
            "settles" => (Stage::Keywords, Strength::Settles),
            "rule" => (Stage::Keywords, Strength::Weak),
            "typo" => (Stage::Fuzzy, Strength::Guess),
            _ => {
                semantics = Some(Semantics::new(scores(pairs, kind == "vetoed"), query));
                continue;
            }
        };
        let hits = pairs.map(|(intent, confidence)| Hit { explained, ..Hit::new(intent, stage, confidence) });
        let finding = Finding::tied(hits.collect());
        segment.results.push(StageResult { stage, finding, strength, time: Duration::ZERO });
    }
    match semantics {
        Some(semantics) => with_semantics(segment, semantics),
        None => segment,
    }
}

/// A matched neighbour adds 0.1.
fn scores(pairs: impl Iterator<Item = (usize, f64)>, is_vetoed: bool) -> Scores {
    let scores = pairs.map(|(intent, confidence)| Score {
        intent,
        confidence,
        beside_a_match: confidence + 0.1,
        if_chosen: confidence,
        raw: confidence as f32,
        nearest: Neighbour { row: 0, cosine: 0.6 },
    });
    let objection = is_vetoed.then_some(Objection { against: None, example: Neighbour { row: 1, cosine: 0.9 } });
    Scores::new(scores.collect(), &[], objection.as_slice())
}

/// Such as `a+b`, `too_close ?a ?b` or `a !b -c`: `?` is an option, `!` negated and `-` suppressed.
fn summary(engine: &Engine, evidence: &Evidence) -> String {
    let decision = decide(engine.inputs(evidence, &evidence.query.policy.thresholds));
    let name = |intent: usize| engine.catalogue[intent].name.as_str();
    let matches: Vec<&str> = decision.matches.iter().map(|(pick, _)| name(pick.intent)).collect();
    let mut words = vec![decision.reason.map_or(matches.join("+"), |reason| reason.name().to_owned())];
    words.extend(decision.options.iter().map(|pick| format!("?{}", name(pick.intent))));
    words.extend(decision.negated.iter().map(|&intent| format!("!{}", name(intent))));
    words.extend(decision.suppressed.iter().map(|&(intent, _)| format!("-{}", name(intent))));
    words.join(" ")
}

/// A case is the evidence of each of the text's segments, the whole first and `|` between them,
/// and then the decision.
#[track_caller]
fn check(text: &str, cases: &[(&str, &str)]) {
    check_with("", text, cases);
}

#[track_caller]
fn check_with(more_yaml: &str, text: &str, cases: &[(&str, &str)]) {
    let engine =
        Engine::new(Project::from_yaml(&format!("{PROJECT}{more_yaml}"), "").unwrap(), &Options::new(), None).unwrap();
    for (made_up, expected) in cases {
        let query = engine.policies.resolve(&Request::new(text), &engine.catalogue, &engine.rulebook).unwrap();
        let mut evidence = draft(&engine, query, text, Purpose::Detect).evidence;
        assert_eq!(evidence.segments.len(), made_up.split('|').count(), "the segments of {text:?}");
        let segments = evidence.segments.into_iter().zip(made_up.split('|'));
        evidence.segments =
            segments.map(|(segment, made_up)| fill(&engine, &evidence.query, segment, made_up)).collect();
        assert_eq!(summary(&engine, &evidence), *expected, "{made_up}");
    }
}

#[test]
fn a_settling_rule_is_final() {
    let cases = [
        ("meaning a 0.99; settles b 0.85", "b"),
        ("settles a 0.9 b 0.9", "too_close ?a ?b"),
        ("settles strict 0.75", "strict"),
        ("settles", "out_of_scope"),
    ];
    check("open it", &cases);
}

#[test]
fn by_meaning_the_best_wins_unless_another_is_within_the_margin() {
    let cases = [
        ("meaning a 0.5", "a"),
        ("meaning a 0.7 b 0.62", "a"),
        ("meaning a 0.7 b 0.63", "too_close ?a ?b"),
        ("meaning a 0.52 b 0.43", "a"),
        ("meaning a 0.7 b 0.69 c 0.68 d 0.67", "too_close ?a ?b ?c"),
        ("meaning strict 0.79 a 0.6", "a"),
        ("meaning asks 0.9 a 0.6", "a"),
    ];
    check("open it", &cases);
}

#[test]
fn a_weak_hit_yields_to_meaning_breaks_its_ties_and_otherwise_wins() {
    let cases = [
        ("rule b 0.6; meaning a 0.55", "a"),
        ("rule b 0.55; meaning a 0.48 b 0.44", "b"),
        ("rule c 0.55; meaning a 0.48 b 0.44", "too_close ?a ?b"),
        ("rule a 0.55 b 0.55; meaning a 0.48 b 0.44", "too_close ?a ?b"),
        ("rule b 0.7; meaning a 0.3", "b"),
        ("rule a 0.6; rule b 0.7", "b"),
        ("rule strict 0.7", "below_threshold"),
        ("rule a 0.7; vetoed b 0.1", "vetoed"),
    ];
    check("open it", &cases);
}

#[test]
fn a_typo_beats_a_weak_hit_only_if_it_explains_more_words() {
    check("open it", &[("rule/1 a 0.6; typo/1 b 0.8", "a"), ("rule/1 a 0.7; typo/2 b 0.6", "b"), ("typo b 0.6", "b")]);
}

#[test]
fn the_reason_names_what_stopped_the_best_intent() {
    let cases = [
        ("", "no_rule"),
        ("meaning a 0.14", "below_minimum"),
        ("meaning a 0.49", "below_threshold"),
        ("rule b 0.9; vetoed a 0.1", "vetoed"),
        ("vetoed a 0.49", "below_threshold"),
        ("meaning asks 0.9", "ruled_out"),
    ];
    check("open it", &cases);
}

#[test]
fn parts_replace_the_whole_if_they_read_better() {
    let commands = [
        ("meaning a 0.7 | meaning a 0.75 | meaning b 0.7", "a+b"),
        ("meaning a 0.95 | meaning a 0.75 | meaning b 0.7", "a"),
        ("meaning a 0.95 | settles b 0.85 | ", "b"),
        (" | meaning b 0.6 | ", "b"),
        ("meaning a 0.6 | meaning b 0.69 | ", "a"),
        ("meaning a 0.6 | meaning b 0.85 | ", "b"),
        ("meaning a 0.6 b 0.6 | meaning b 0.55 | ", "b"),
        ("meaning c 0.6 | meaning a 0.9 b 0.9 | ", "c"),
        (" | meaning a 0.7 | meaning a 0.6 b 0.6", "a"),
        (" | meaning c 0.7 | meaning a 0.6 b 0.6", "c ?a ?b"),
    ];
    check("open it and close it", &commands);
}

#[test]
fn a_prohibition_negates_its_intent_unless_it_is_the_request() {
    let cases = [
        ("settles a 0.9", "negated !a"),
        ("meaning a 0.7 b 0.65", "negated !a"),
        ("meaning literal 0.7", "literal"),
        ("meaning literal 0.7 a 0.65", "literal"),
        ("meaning opt_out 0.7", "opt_out"),
        ("meaning a 0.3", "below_threshold"),
    ];
    check("don't email us", &cases);
    check("don't phone us", &[("meaning opt_out 0.7", "negated !opt_out")]);
}

#[test]
fn a_prohibition_takes_back_only_the_request_that_it_repeats() {
    check("open the gate. No, don't open it", &[(" | meaning a 0.9 | meaning a 0.9", "negated !a")]);
    check("open the gate but don't open the door", &[(" | meaning a 0.9 | meaning a 0.9", "a !a")]);
    check("open the gate. No, don't open it", &[(" | meaning a 0.9 | meaning b 0.9", "a !b")]);
}

#[test]
fn an_intent_counts_once_and_a_group_keeps_its_best() {
    let cases = [
        (" | meaning c 0.6 | meaning d 0.7", "d -c"),
        (" | meaning d 0.7 | meaning c 0.7", "c -d"),
        (" | meaning a 0.6 | meaning a 0.7", "a"),
    ];
    check("open it and close it", &cases);
}

#[test]
fn chances_that_pass_only_together_are_ambiguous() {
    let cases = [
        ("meaning a 0.45 b 0.4", "too_close ?a ?b"),
        ("meaning a 0.2 b 0.18 c 0.16 d 0.15", "too_close ?a ?b ?c"),
        ("meaning a 0.51 b 0.47", "too_close ?a ?b"),
        ("meaning a 0.6 b 0.35", "a"),
        ("meaning a 0.45 b 0.1", "below_threshold"),
        ("meaning a 0.25 b 0.2", "below_threshold"),
    ];
    check("open it", &cases);
}

#[test]
fn among_chances_a_weak_hit_claims_its_share_and_an_objection_vetoes_no_scored_intent() {
    let cases = [
        ("rule b 0.6; meaning a 0.1", "b"),
        ("rule b 0.6; meaning a 0.4", "below_threshold"),
        ("rule a 0.5; meaning a 0.3", "a"),
        ("rule b 0.78; meaning a 0.52", "b"),
        ("rule b 0.78; meaning a 0.7", "a"),
        ("rule b 0.6; meaning a 0.48 b 0.45", "b"),
        ("vetoed a 0.9", "a"),
        ("rule b 0.7; vetoed a 0.1", "vetoed"),
    ];
    check("open it", &cases);
}

#[test]
fn a_clause_beside_a_match_needs_less_unless_its_intent_is_dangerous() {
    let cases = [
        (" | meaning a 0.9 | meaning b 0.45", "a+b"),
        (" | meaning a 0.9 | meaning risky 0.45", "a"),
        (" | meaning a 0.45 | meaning b 0.45", "no_rule"),
    ];
    check("open it and close it", &cases);
}

#[test]
fn choosing_matches_the_best_intent_unless_it_is_dangerous_or_ruled_out() {
    const CHOOSE: &str = "settings: {choose: true}";
    let cases = [
        ("meaning a 0.02 b 0.01", "a"),
        ("meaning a 0.45 b 0.45", "a"),
        ("meaning asks 0.3 b 0.01", "b"),
        ("rule b 0.5; meaning a 0.1", "b"),
        ("meaning risky 0.59 a 0.01", "below_threshold"),
        ("meaning risky 0.6 a 0.59", "too_close ?risky ?a"),
        ("meaning risky 0.7", "risky"),
        ("meaning a 0", "below_minimum"),
    ];
    check_with(CHOOSE, "open it", &cases);
    let parts = [("meaning b 0.2 | meaning a 0.9 | meaning b 0.3", "b"), ("meaning b 0.2 | settles a 0.9 | ", "a")];
    check_with(CHOOSE, "open it and close it", &parts);
    check_with(CHOOSE, "don't open it", &[("meaning a 0.2", "negated !a")]);
}

#[test]
fn a_clause_that_also_fits_its_neighbours_intent_is_no_second_request() {
    let cases = [
        (" | meaning a 0.9 | meaning b 0.6 a 0.35", "a"),
        (" | meaning a 0.9 | meaning b 0.6 a 0.1", "a+b"),
        ("meaning a 0.6 | meaning a 0.9 | meaning b 0.6", "a+b"),
        ("meaning a 0.8 | meaning a 0.9 | meaning b 0.6", "a"),
    ];
    check("open it and close it", &cases);
}
