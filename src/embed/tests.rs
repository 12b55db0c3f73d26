use std::path::PathBuf;

use serde::Deserialize;

use super::*;
use crate::config::DEFAULT_MODEL;

fn embedder(name: &str, precision: Precision) -> Embedder {
    let cache = Cache::new(None);
    let model = Model { name: name.to_owned(), base: PathBuf::new(), precision, offline: false };
    model.fetch(&cache, &Reporter::default()).unwrap().load(&cache).unwrap()
}

#[derive(Deserialize)]
struct Published {
    text: String,
    vector: Vec<f32>,
}

fn published() -> Vec<Published> {
    include_str!("../../tests/data/minilm-vectors.jsonl")
        .lines()
        .map(|line| serde_json::from_str(line).unwrap())
        .collect()
}

#[test]
fn vectors_match_sentence_transformers_alone_and_in_a_mixed_batch() {
    let published = published();
    let texts: Vec<&str> = published.iter().map(|row| row.text.as_str()).collect();
    for (precision, least) in [(Precision::F32, 0.9999), (Precision::Int8, 0.98)] {
        let embedder = embedder(DEFAULT_MODEL, precision);
        for (row, in_batch) in published.iter().zip(embedder.embed(&texts, &Workers::new(Some(3))).unwrap()) {
            for threads in [1, 2] {
                let alone = embedder.embed(&[&row.text], &Workers::new(Some(threads))).unwrap();
                assert_eq!(alone[0], in_batch, "{precision:?}: {}", row.text);
            }
            let similarity = dot(&in_batch.sentence, &row.vector);
            assert!(similarity >= least, "{precision:?}: {similarity} for {}", row.text);
        }
    }
}

#[test]
fn text_without_a_known_word_has_no_vector() {
    let vectors =
        embedder(DEFAULT_MODEL, Precision::Int8).embed(&["👎!", "", "…?", "[SEP]"], &Workers::new(None)).unwrap();
    assert_eq!(
        vectors.iter().map(|it| dot(&it.sentence, &it.sentence) > 0.0).collect::<Vec<_>>(),
        [false, false, false, true]
    );
}

#[test]
fn the_short_cut_for_ascii_gives_the_tokens_of_the_whole_pipeline() {
    let tokenizer = embedder(DEFAULT_MODEL, Precision::Int8).tokenizer;
    let ascii = tokenizer.ascii.as_ref().unwrap();
    let texts = r"([ -~]{0,6}|[a-zA-Z]{1,12} |\[SEP\]|##ing|the ){0,12}";
    let compare = |text: String| {
        assert_eq!(ascii.encode(&text, tokenizer.inner.get_model()), tokenizer.encode_fully(&text, true).ok());
        Ok(())
    };
    proptest::test_runner::TestRunner::new(crate::testing::seeded(500)).run(&texts, compare).unwrap();
    for text in ["café", "a\tb", &"a ".repeat(600), &"a".repeat(101)] {
        assert_eq!(ascii.encode(text, tokenizer.inner.get_model()), None);
    }
}

/// The phrases are the lines of the file that `INTENTLY_PHRASES` names, else the known-good log's.
fn assert_int8_is_close_to_f32(model: &str) {
    let text = std::env::var("INTENTLY_PHRASES").map(|path| std::fs::read_to_string(path).unwrap());
    let logged = || {
        include_str!("../../logs/known_good.log")
            .lines()
            .map(|line| serde_json::from_str::<crate::Detection>(line).unwrap().text)
            .collect()
    };
    let phrases: Vec<String> = text.map_or_else(|_| logged(), |text| text.lines().map(str::to_owned).collect());
    let texts: Vec<&str> = phrases.iter().map(String::as_str).collect();
    let [fast, exact] = [Precision::Int8, Precision::F32]
        .map(|precision| embedder(model, precision).embed(&texts, &Workers::new(None)).unwrap());
    let cosines: Vec<f32> = fast.iter().zip(&exact).map(|(a, b)| dot(&a.sentence, &b.sentence)).collect();

    assert!(fast.iter().zip(&exact).all(|(a, b)| dot(&a.middle, &b.middle) > 0.98));
    let mean = cosines.iter().sum::<f32>() / cosines.len() as f32;
    let worst = cosines.iter().copied().fold(1.0, f32::min);
    println!("{model}, {}: mean cosine {mean}, worst {worst}, over {} phrases", int8::kernel_name(), cosines.len());
    assert!(mean >= 0.995 && worst >= 0.98, "mean {mean}, worst {worst}");
}

#[test]
fn int8_vectors_stay_close_to_f32() {
    assert_int8_is_close_to_f32(DEFAULT_MODEL);
}

#[test]
#[ignore = "downloads 600 MB"]
fn the_other_models_stay_close_to_f32_too() {
    assert_int8_is_close_to_f32("sentence-transformers/all-MiniLM-L12-v2");
    assert_int8_is_close_to_f32("sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2");
}
