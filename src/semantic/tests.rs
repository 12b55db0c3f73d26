//! The scorers, on made-up embeddings: a text's vector counts the letters a to f in it.

use super::scores::RawScores;
use super::space::Space;
use super::store::Store;
use super::{Resources, Rows, Scorer};
use crate::cache::Cache;
use crate::config::{Catalogue, Project, Scoring};
use crate::embed::{Embedding, normalised};
use crate::progress::Reporter;
use crate::workers::Workers;

/// The names hold none of the six letters, so their rows are unlike all else.
const INTENTS: &str = "intents: {x: {examples: [aa, aab, aac]}, y: {examples: [dd, dde, bdd]}}\nout_of_scope: [ff]";

fn embed(text: &str) -> Embedding {
    let counts = normalised("abcdef".chars().map(|letter| text.matches(letter).count() as f32).collect());
    Embedding { sentence: counts.clone(), middle: counts, words: Vec::new() }
}

fn resources() -> Resources {
    Resources { cache: Cache::new(None), workers: Workers::new(Some(1)), progress: Reporter::default() }
}

fn fit(intents: &str, scoring: Scoring) -> (Rows, Scorer) {
    let project = Project::from_yaml(intents, "").unwrap();
    let rows = Rows::new(&Catalogue::new(&project), crate::language::Lexicon::of(&project));
    let mut store = Store::zeros(rows.texts.len(), 6);
    rows.texts.iter().enumerate().for_each(|(row, text)| store.set(row, &embed(text)));
    let scorer = Scorer::fit(&rows, scoring, Space::new(&rows, store, embed("")), &resources(), false).unwrap();
    (rows, scorer)
}

fn score(intents: &str, scoring: Scoring, text: &str) -> RawScores {
    let (rows, scorer) = fit(intents, scoring);
    scorer.score(&rows, text, &embed(text))
}

fn numbers(scores: &RawScores) -> Vec<f32> {
    scores.intents.iter().map(|it| (it.score * 100.0).round() / 100.0).collect()
}

#[test]
fn nearest_is_the_best_cosine_to_an_example() {
    for (text, expected) in [("aaa", [1.0, 0.0]), ("ad", [0.71, 0.71]), ("b", [0.45, 0.45]), ("zz", [0.0, 0.0])] {
        assert_eq!(numbers(&score(INTENTS, Scoring::Nearest, text)), expected, "{text}");
    }
}

#[test]
fn the_regression_is_high_for_an_intents_own_kind_and_near_zero_for_the_rest() {
    for (text, expected) in [("aaab", [1.0, 0.0]), ("ddde", [0.0, 1.0]), ("fff", [0.0, 0.0]), ("zz", [0.0, 0.0])] {
        let got = numbers(&score(INTENTS, Scoring::Calibrated, text));
        assert!(got.iter().zip(expected).all(|(got, expected)| (got - expected).abs() < 0.2), "{text}: {got:?}");
    }
}

#[test]
fn the_nearest_out_of_scope_example_and_each_counter_example_object() {
    let intents = "intents: {x: {examples: [aa], counter_examples: [ab]}}\nout_of_scope: [ff, bf]";
    let objections = score(intents, Scoring::Calibrated, "b").objections;
    let rounded = objections.iter().map(|it| (it.against, (it.example.cosine * 100.0).round()));
    assert_eq!(rounded.collect::<Vec<_>>(), [(Some(0), 71.0), (None, 71.0)]);
}

#[test]
fn texts_that_are_scored_together_get_their_own_scores() {
    let texts = ["a", "ab up", "dd", "zz", "fa", "abd", "e down", "bb", "cde", "aaf", ""].map(|it| (it, embed(it)));
    for scoring in [Scoring::Calibrated, Scoring::Nearest] {
        let (rows, scorer) = fit(INTENTS, scoring);
        let together = scorer.score_all(&rows, &texts.each_ref().map(|(text, embedding)| (*text, embedding)));
        let alone = texts.each_ref().map(|(text, embedding)| scorer.score(&rows, text, embedding));
        assert_eq!(format!("{together:?}"), format!("{alone:?}"));
    }
}

#[test]
fn the_order_of_the_file_changes_no_score() {
    let shuffled = "out_of_scope: [ff]\nintents: {y: {examples: [bdd, dd, dde]}, x: {examples: [aac, aa, aab]}}";
    let [first, second] = [INTENTS, shuffled].map(|intents| score(intents, Scoring::Calibrated, "abd"));
    assert!(first.intents.iter().zip(&second.intents).all(|(a, b)| a.score == b.score));
}

#[test]
fn leaving_a_row_out_gives_what_a_fit_without_it_gives() {
    let (rows, scorer) = fit(INTENTS, Scoring::Calibrated);
    let row = rows.held_out().position(|(_, text, _)| text == "aab").unwrap();
    let left_out = numbers(&scorer.leave_one_out(&rows, &resources(), |_, _, raw| raw).unwrap()[row]);
    let refitted = numbers(&score(&INTENTS.replace("aab, ", ""), Scoring::Calibrated, "aab"));
    // Not exactly: the row still counts towards the rarity of its n-grams.
    assert!(left_out.iter().zip(&refitted).all(|(a, b)| (a - b).abs() < 0.08), "{left_out:?}, {refitted:?}");
}

#[test]
fn calibrated_tells_opposites_apart_that_embed_alike() {
    let both = "intents: {x: {examples: [aa up, ab up]}, y: {examples: [aa down, ab down]}}";
    // "Higher" and "lower" share no word with an example, and the letter e counts for neither.
    let [up, down] = ["aab higher", "aab lower"].map(|text| numbers(&score(both, Scoring::Calibrated, text)));
    assert!(up[0] > up[1] + 0.2 && down[1] > down[0] + 0.2, "{up:?}, {down:?}");
}
