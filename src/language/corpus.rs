//! Runs each built-in pack's `grammar.corpus`.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::{Clause, Lexicon, Opener, clauses};
use crate::files::TextFile;
use crate::packs::Pack;
use crate::yaml::Document;

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
struct Corpus {
    /// Direct requests, by their verb.
    asks: BTreeMap<String, Vec<String>>,
    forbids: Vec<String>,
    doubts: Vec<String>,
    tells: Vec<String>,
}

/// The corpus's heading for a text, and for a request its verb's stem.
fn reading(lexicon: &Lexicon, text: &str) -> (&'static str, String) {
    let sentence = lexicon.read_plainly(text);
    let clauses = clauses(&sentence);
    let is_direct = |clause: &Clause| clause.doubt.is_none() && clause.predicate.opener != Opener::Permission;
    match clauses.iter().find_map(|clause| Some((clause, clause.predicate.action(&sentence)?))) {
        _ if clauses.iter().any(|clause| clause.prohibition.is_some()) => ("forbids", String::new()),
        Some((clause, mut action)) if is_direct(clause) => ("asks", action.stems.pop().unwrap()),
        Some(_) => ("doubts", String::new()),
        None => ("tells", String::new()),
    }
}

#[test]
fn each_language_reads_its_corpus_alone_and_beside_the_others() {
    let all = Vec::from_iter(Pack::codes().filter_map(Pack::built_in));
    let together = Lexicon::new(&all, &Default::default());
    let mut misread = Vec::new();
    for pack in all {
        let path = format!("{}/src/packs/{}/grammar.corpus", env!("CARGO_MANIFEST_DIR"), pack.tag);
        let mut problems = Vec::new();
        let document = Document::parse(TextFile::new(&path, &std::fs::read_to_string(&path).unwrap()), &mut problems);
        let corpus: Corpus = document.unwrap().decode(&mut problems);
        assert_eq!(problems, []);
        let alone = Lexicon::new(&[pack], &Default::default());
        let asks = corpus.asks.iter().map(|(verb, texts)| (("asks", alone.languages[0].stems(verb)), texts));
        let others = [("forbids", &corpus.forbids), ("doubts", &corpus.doubts), ("tells", &corpus.tells)];
        for (expected, texts) in asks.chain(others.map(|(heading, texts)| ((heading, String::new()), texts))) {
            let readings = texts.iter().flat_map(|text| [&alone, &together].map(|it| (text, reading(it, text))));
            misread.extend(readings.filter(|(_, got)| *got != expected).map(|(text, got)| format!("{text}: {got:?}")));
        }
    }
    assert!(misread.is_empty(), "{misread:#?}");
}
