//! Language packs: all that is particular to a language, as data.
//!
//! A built-in pack is a folder here, with a YAML file for each part. A project's own pack is one file, with a section
//! for each part. The module that uses a part decodes it.

use std::sync::Arc;

use crate::error::Problem;
use crate::files::TextFile;
use crate::text::did_you_mean;
use crate::yaml::{Document, path};

pub const ENGLISH: &str = "en";
/// The largest pack of a project's own, in MiB.
pub const MAX_MIB: u64 = 1;
/// The sections that a project's own pack can have.
const PARTS: &[&str] = &["grammar", "presets", "values", "common_words", "prompts", "replies"];

/// The name and the text of each part.
type Parts = &'static [(&'static str, &'static str)];

macro_rules! built_in {
    ($code:literal: $($part:literal),*) => {
        ($code, &[$(($part, include_str!(concat!($code, "/", $part, ".yaml")))),*])
    };
}

const BUILT_IN: &[(&str, Parts)] = &[
    built_in!("en": "grammar", "presets", "values", "common_words", "prompts", "replies"),
    built_in!("de": "grammar", "presets", "values", "common_words", "prompts", "replies"),
    built_in!("es": "grammar", "presets", "values", "common_words", "prompts", "replies"),
    built_in!("fr": "grammar", "presets", "values", "common_words", "prompts", "replies"),
    built_in!("pl": "grammar", "presets", "values", "common_words", "prompts", "replies"),
];

#[derive(Clone, Debug)]
pub struct Pack {
    /// A code such as `de`, or for a project's own pack perhaps a locale such as `pt-BR`.
    pub tag: String,
    source: Source,
}

#[derive(Clone, Debug)]
enum Source {
    BuiltIn(Parts),
    Own(Arc<Document>),
}

impl Pack {
    pub fn codes() -> impl Iterator<Item = &'static str> {
        BUILT_IN.iter().map(|(code, _)| *code)
    }

    pub fn built_in(code: &str) -> Option<Self> {
        let (_, parts) = BUILT_IN.iter().find(|(known, _)| *known == code)?;
        Some(Self { tag: code.to_owned(), source: Source::BuiltIn(parts) })
    }

    /// A project's own pack. Its language is the one that it states, or else the file's name.
    pub fn own(file: TextFile, problems: &mut Vec<Problem>) -> Option<Self> {
        let document = Document::parse(file, problems)?;
        let keys = || PARTS.iter().copied().chain(["language"]);
        if document.root.entries().is_empty() {
            let help = format!("give it any of: {}", Vec::from_iter(keys()).join(", "));
            problems.push(document.problem(&[], "this language pack has no sections").help(help));
        }
        let given = document.root.entries().iter().filter_map(|(key, _)| key.text());
        for key in given.filter(|key| !keys().any(|known| known == *key)) {
            let problem = document.key_problem(path![key], format!("a language pack has no section `{key}`"));
            problems.push(problem.help(did_you_mean(key, keys())));
        }
        let stated = document.root.get("language").map(|it| it.text().unwrap_or_default());
        if stated.is_some_and(|tag| !is_tag(tag)) {
            let problem = document.problem(path!["language"], "`language` must be a language's code");
            problems.push(problem.help("write it like `it` or `pt-BR`"));
        }
        let tag = stated.or(document.file.path.file_stem().and_then(|stem| stem.to_str()));
        Some(Self { tag: tag.unwrap_or_default().to_owned(), source: Source::Own(Arc::new(document)) })
    }

    /// The tag without its region. Packs of one language add to each other.
    pub fn language(&self) -> String {
        language_of(&self.tag)
    }

    /// The file of a project's own pack.
    pub fn file(&self) -> Option<&TextFile> {
        match &self.source {
            Source::BuiltIn(_) => None,
            Source::Own(document) => Some(&document.file),
        }
    }

    /// One part, if the pack has it. A built-in part is parsed at each call, so nothing is paid for one that is not used.
    pub fn part(&self, name: &str) -> Option<Document> {
        match &self.source {
            Source::BuiltIn(parts) => {
                let (_, text) = parts.iter().find(|(known, _)| *known == name)?;
                Document::parse(TextFile::new(format!("{}/{name}.yaml", self.tag), text), &mut Vec::new())
            }
            Source::Own(whole) => Some(Document { file: whole.file.clone(), root: whole.root.get(name)?.clone() }),
        }
    }
}

impl PartialEq for Pack {
    fn eq(&self, other: &Self) -> bool {
        self.tag == other.tag && self.file().map(|it| &it.text) == other.file().map(|it| &it.text)
    }
}

/// `pt` of `pt-BR`.
pub fn language_of(tag: &str) -> String {
    tag.split(['-', '_']).next().unwrap_or_default().to_lowercase()
}

fn is_tag(tag: &str) -> bool {
    let is_code = |code: &str| (2..=3).contains(&code.len()) && code.bytes().all(|it| it.is_ascii_alphanumeric());
    tag.splitn(2, ['-', '_']).all(is_code)
}
