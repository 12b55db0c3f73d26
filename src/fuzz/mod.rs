//! What a fuzzer calls: each of our own parsers, with what must hold of its result. `fuzz/run` guides
//! them by coverage, from the files in `tests/seeds/`.

#[cfg(test)]
mod tests;

use std::path::Path;
use std::sync::LazyLock;

use crate::config::example::{self, Example};
use crate::files::{LineReader, TextFile};
use crate::packs::Pack;
use crate::values::{Clock, Languages, Locale, Reading, ValueType, Wanted};
use crate::workbench::import::{Found, Import};
use crate::workbench::phrases::{Columns, PhraseFile};
use crate::workbench::{lint, log};
use crate::{Detector, Options, Project, Request, Stage};

const INTENTS: &str = include_str!("../../tests/seeds/project/intents");
const RULES: &str = include_str!("../../tests/seeds/project/rules");
const PHRASE: &str = "don't go far, go to the table at 5";

/// Panics at a fault.
pub fn run(target: &str, bytes: &[u8]) {
    match target {
        "project" => project(bytes),
        "phrase" => phrase(bytes),
        "values" => values_and_marks(&String::from_utf8_lossy(bytes)),
        "files" => file(bytes),
        _ => panic!("there is no target {target}"),
    }
}

/// The two files are read and edited, or refused by name.
fn project(bytes: &[u8]) {
    let Ok(file) = TextFile::decode(Path::new("intents.yaml"), bytes) else { return };
    for (intents, rules) in [(&*file.text, ""), ("", &*file.text)] {
        let project = match Project::from_yaml(intents, rules) {
            Ok(project) => project,
            Err(error) => {
                assert!(error.to_string().contains(".yaml") || error.to_string().contains("-->"));
                continue;
            }
        };
        let edited = project.intents_document.with_items(&["intents", "a", "examples"], vec![PHRASE.to_owned()]);
        let threshold = [(["intents", "a", "threshold"], crate::yaml::Change::fraction(0.7, Some("why")))];
        let edited = edited.and_then(|document| document.edited(&threshold.into_iter().collect()));
        if let Some(edited) = edited.ok().and_then(|edited| Project::from_yaml(&edited.file.text, rules).ok()) {
            let intent = &edited.intents.intents["a"];
            assert_eq!((intent.threshold, intent.examples.last().map(String::as_str)), (Some(0.7), Some(PHRASE)));
        }
        let detector = without_model(project);
        assert!(lint::without_model(&detector).iter().all(|problem| !problem.to_string().is_empty()));
        detect_and_log(&detector, PHRASE);
    }
}

/// Any phrase is read from a stream, and cut into clauses.
fn phrase(bytes: &[u8]) {
    static DETECTORS: LazyLock<[Detector; 2]> =
        LazyLock::new(|| [Project::from_yaml(INTENTS, RULES), Project::starter()].map(|it| without_model(it.unwrap())));
    assert!(LineReader::new(bytes, 1000).next_batch(9).unwrap().iter().all(|line| !line.text.contains('\n')));
    DETECTORS.iter().for_each(|detector| detect_and_log(detector, &String::from_utf8_lossy(bytes)));
}

fn values_and_marks(text: &str) {
    let mut locale = Locale::parse(if text.len().is_multiple_of(2) { "en-GB" } else { "en-US" }).unwrap();
    locale.languages = Languages::new(&Vec::from_iter(Pack::codes().filter_map(Pack::built_in))).unwrap();
    let clock = Clock::new(Some("2028-02-29T23:30:00+01:00"), None, locale).unwrap();
    let reading = Reading::new(text, locale);
    assert!(reading.expressions().into_iter().all(|it| !text[it.span].is_empty()));
    let [prefers_past, takes_both_ends, takes_time_apart] = [3, 4, 5].map(|it| text.len().is_multiple_of(it));
    for kind in ValueType::ALL {
        for found in reading.find(Wanted { kind, prefers_past, takes_both_ends, takes_time_apart }, &clock) {
            assert!(!text[found.span].is_empty() && !found.value.is_null(), "{kind:?}");
        }
    }
    let read = Example::parse(text);
    assert!(read.marks.iter().all(|(_, span)| read.text.get(span.clone()).is_some()));
    assert_eq!(example::plain(&read.written()), read.text);
    assert_eq!(example::plain(&example::escape(text)), text);
}

/// Whatever is imported reads back. The first line is the file's name.
fn file(bytes: &[u8]) {
    let mut parts = bytes.splitn(2, |&byte| byte == b'\n');
    let name = String::from_utf8_lossy(parts.next().unwrap_or_default()).into_owned();
    let bytes = parts.next().unwrap_or_default();
    if let Err(error) = PhraseFile::decode(Path::new(&name), bytes, &Columns::default()) {
        assert!(error.to_string().contains("-->"));
    }
    let found = Found { path: name.into(), bytes: bytes.to_vec(), is_named: true };
    if let Ok(import) = Import::of(vec![found], &Columns::default()) {
        import.yaml().unwrap();
    }
}

fn without_model(project: Project) -> Detector {
    let stages = Stage::ALL.into_iter().filter(|stage| !matches!(stage, Stage::Semantic | Stage::Llm));
    Detector::with_options(project, Options::new().stages(stages)).unwrap()
}

fn detect_and_log(detector: &Detector, phrase: &str) {
    let record = detector.detect(Request::new(phrase).explain(true)).unwrap();
    let line = log::line(detector, &record, &log::Scope::default(), None);
    let logged = PhraseFile::parse(TextFile::new("a.log", &line), &Columns::default()).unwrap();
    assert!(logged.entries.iter().all(|entry| entry.text == phrase));
}
