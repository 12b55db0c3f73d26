//! The library's promises, as seeded properties.

use intently::{Detection, Detector, Error, Options, Precision, Project, Request, Scoring};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use crate::cascade::detector;
use crate::sandbox::{CACHE, SHOP, Sandbox, records};

const WORDS: &str = "(don't|and|then|please|remind me to|docker ps|drop table|help|file|a\\.txt|photo|or|if|why|İ|退|\u{301}|[ ,.;?!\"\n-]|(?s:.)| | ){0,24}";

pub fn seeded(cases: u32) -> TestRunner {
    TestRunner::new(Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })
}

fn starter(options: Options) -> Detector {
    Detector::with_options(Project::starter().unwrap(), options.cache_dir(CACHE)).unwrap()
}

#[test]
fn any_text_gives_a_sound_record_with_or_without_an_explanation() {
    let detector = starter(Options::new());
    let property = |text: String| {
        let found = detector.detect(Request::new(&text).explain(true)).unwrap();
        for intent in &found.intents {
            let clause: String = text.chars().take(intent.span[1]).skip(intent.span[0]).collect();
            prop_assert!(clause == intent.clause && (0.0..=1.0).contains(&intent.confidence));
        }
        let mut plain = detector.detect(&text).unwrap();
        plain.explain.clone_from(&found.explain);
        prop_assert_eq!(plain, found);
        Ok(())
    };
    seeded(1500).run(&WORDS, property).unwrap();
}

#[test]
fn a_phrase_gets_the_same_record_alone_in_a_batch_and_on_any_threads() {
    let logged = records(include_str!("../logs/known_good.log"));
    for (precision, step) in [(Precision::Int8, 1), (Precision::F32, 12)] {
        let texts: Vec<&str> = logged.iter().step_by(step).map(|record| record["text"].as_str().unwrap()).collect();
        let [one, many] = [1, 3].map(|threads| starter(Options::new().precision(precision).threads(threads)));
        let alone =
            |detector: &Detector| texts.iter().map(|text| detector.detect(text).unwrap()).collect::<Vec<Detection>>();
        let expected = alone(&one);
        assert_eq!(many.detect_batch(&texts).unwrap(), expected);
        std::thread::scope(|scope| {
            for _ in 0..2 {
                scope.spawn(|| assert_eq!(alone(&many), expected));
            }
        });
    }
}

#[test]
fn a_caller_may_share_a_fresh_detector_among_its_own_rayon_workers() {
    use rayon::prelude::*;
    let detector = starter(Options::new());
    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    let batch = |size: usize| detector.detect_batch(vec!["could I have a photo of you"; size % 3]).unwrap();
    let found: Vec<Detection> = pool.install(|| (0..150).into_par_iter().flat_map_iter(batch).collect());
    assert!(found.len() == 150 && found.iter().all(|found| found.best().unwrap().name == "send_image"));
}

#[test]
fn reordering_intents_and_rules_changes_no_record() {
    let intents = vec![
        "a: {examples: [book a taxi, call a cab]}",
        "b: {examples: [call a cab, book a table]}",
        "c: {examples: [play music], counter_examples: [book a band]}",
        "d: {examples: [stop the music]}",
    ];
    let keywords = vec!["x: {keywords: [stop, halt]}", "y: {keywords: [stop]}", "z: {keywords: [halts now]}"];
    let rules = vec!["{name: p, conditions: {f: T}}", "{name: q, conditions: {g: T}}", "{name: r, conditions: {f: T}}"];
    let texts =
        ["call a cab", "book a cab", "stop", "haltz", "go", "go run", "play a song and book a taxi", "book a singer"];
    let records = |intents: &[&str], keywords: &[&str], rules: &[&str]| {
        let flags = "intent_flags: {f: {keywords: [go]}, g: {keywords: [run]}}";
        let rules = format!(
            "{flags}\nintent_rules: [{}]\ndomains: {{k: {{intents: {{{}}}}}}}",
            rules.join(", "),
            keywords.join(", ")
        );
        detector(&format!("intents: {{{}}}", intents.join(", ")), &rules).detect_batch(texts).unwrap()
    };
    let expected = records(&intents, &keywords, &rules);
    let shuffled = (Just(intents).prop_shuffle(), Just(keywords).prop_shuffle(), Just(rules).prop_shuffle());
    let property = |(intents, keywords, rules): (Vec<_>, Vec<_>, Vec<_>)| {
        prop_assert_eq!(&records(&intents, &keywords, &rules), &expected);
        Ok(())
    };
    seeded(20).run(&shuffled, property).unwrap();
}

#[test]
fn nearest_scoring_is_the_cosine_plus_one_anchor_bonus() {
    let confidence = |anchors: &str| {
        let project =
            Project::from_yaml(&format!("intents: {{a: {{examples: [book a taxi], anchors: {anchors}}}}}"), "")
                .unwrap();
        let detector =
            Detector::with_options(project, Options::new().scoring(Scoring::Nearest).cache_dir(CACHE)).unwrap();
        let found = detector.detect(Request::new("order a cab downtown").explain(true)).unwrap();
        (found.confidence(), found.explain.unwrap().clauses[0].stages.last().unwrap().scores[0].cosine.unwrap())
    };
    let (plain, cosine) = confidence("{}");
    let (anchored, _) = confidence("{phrases: [cab, down*], bonus: 0.1}");
    assert!(plain == cosine && (anchored - plain - 0.1).abs() < 1e-9, "{plain} {cosine} {anchored}");
}

#[test]
fn a_reload_reports_a_broken_edit_once_and_embeds_only_what_is_new() {
    let sandbox = Sandbox::shop();
    let (sender, totals) = std::sync::mpsc::channel();
    let options = Options::new().cache_dir(sandbox.path("cache")).on_progress(move |progress| {
        if progress.task == intently::Task::Embed && progress.done == progress.total {
            sender.send(progress.total).unwrap();
        }
    });
    let mut detector = Detector::with_options(Project::open(sandbox.path("")).unwrap(), options).unwrap();
    detector.load_model().unwrap();
    sandbox.write("intents.yaml", "intents: [");
    assert!(matches!(detector.reload(), Err(Error::Invalid(_))));
    assert!(!detector.reload().unwrap());
    sandbox.write("intents.yaml", format!("{SHOP}out_of_scope: [sing a song]"));
    assert!(detector.reload().unwrap());
    // The background sentences, the examples and names, and then only the new example.
    assert_eq!(totals.try_iter().collect::<Vec<_>>(), [64, 19, 1]);
}

#[test]
fn a_catalogue_too_large_for_an_exact_fit_still_tells_its_intents_apart() {
    let subjects = ["pizza", "train", "piano", "tulip"];
    let intent = |subject| {
        format!("{subject}: {{examples: [{}]}}", (0..800).map(|n| format!("{subject} {n},")).collect::<String>())
    };
    let detector = detector(&format!("intents: {{{}}}", subjects.map(intent).join(", ")), "");
    let found = detector.detect_batch(subjects.map(|subject| format!("{subject} 9000"))).unwrap();
    assert_eq!(found.iter().map(|found| found.best().unwrap().name.as_str()).collect::<Vec<_>>(), subjects);
}

#[test]
fn a_project_travels_as_bytes_without_its_files() {
    let rules = "vectors: {dictionary: words.csv, actions: {tea: tea}}";
    let sandbox = Sandbox::new(&[("rules.yaml", rules), ("words.csv", "word,hot\ntea,1\n")]);
    let bytes = Project::open(sandbox.path("")).unwrap().to_bytes();
    drop(sandbox);
    let detector = Detector::new(Project::from_bytes(&bytes).unwrap()).unwrap();
    assert_eq!(detector.detect("tea").unwrap().best().unwrap().name, "tea");
    assert!(Project::from_bytes(b"{}").is_err());
}
