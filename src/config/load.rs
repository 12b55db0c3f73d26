//! Reads, migrates and checks a project's files.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::languages::default_model;
use super::location::{INTENTS_FILE, Origin, RULES_FILE, is_there};
use super::migrate::Migration;
use super::project::Project;
use super::validate::{Files, validate};
use super::watch::Watch;
use super::{Dictionary, IntentsFile, RulesFile};
use crate::error::{Error, Problem, Result};
use crate::files::TextFile;
use crate::yaml::{self, Document};

/// A project with its faults.
pub struct Inspection {
    /// The project, with each faulty value left blank. None if a file could not be parsed, or is over a limit.
    pub project: Option<Project>,
    pub faults: Vec<Problem>,
}

impl Inspection {
    pub(super) fn sound(self) -> Result<Project> {
        self.project.filter(|_| self.faults.is_empty()).ok_or(Error::Invalid(self.faults))
    }
}

pub(super) fn texts(intents: &str, rules: &str) -> [Option<TextFile>; 2] {
    [Some(TextFile::new(INTENTS_FILE, intents)), Some(TextFile::new(RULES_FILE, rules))]
}

/// `given` holds the text of either file, where it is not to be read from disk.
pub(super) fn inspect(folder: PathBuf, origin: Origin, given: [Option<TextFile>; 2]) -> Result<Inspection> {
    let [intents_path, rules_path] = match &origin {
        Origin::Starter | Origin::Text(_) => [None, None],
        Origin::Folder => [INTENTS_FILE, RULES_FILE].map(|name| Some(folder.join(name))),
        Origin::Files { intents, rules } => [intents.clone(), rules.clone()],
    };
    let mut loader =
        Loader { folder: &folder, origin: &origin, watch: Watch::default(), faults: Vec::new(), both_parsed: true };
    let [intents_text, rules_text] = given;
    let intents_document = loader.document(INTENTS_FILE, intents_path, intents_text)?;
    let rules_document = loader.document(RULES_FILE, rules_path, rules_text)?;
    let rules: RulesFile = rules_document.decode(&mut loader.faults);
    let dictionary = loader.dictionary(&rules, &rules_document);
    let migration = Migration::of(&intents_document, &rules);
    let mut intents: IntentsFile = migration.applied_to(&intents_document).decode(&mut loader.faults);
    let packs = loader.packs(&intents.settings, &intents_document);
    let locale = loader.locale(&intents.settings, &packs);
    default_model(&mut intents.settings, &packs, &intents_document);
    let Loader { watch, mut faults, both_parsed, .. } = loader;

    let warnings = [&intents_document.file.warning, &rules_document.file.warning];
    let warnings = warnings.into_iter().chain(dictionary.iter().map(|it| &it.warning));
    let warnings = warnings.chain(packs.iter().filter_map(|it| Some(&it.file()?.warning))).flatten().cloned().collect();
    let project = Project {
        dictionary: dictionary.clone().unwrap_or_default(),
        patterns: Arc::default(),
        packs,
        locale,
        folder,
        intents,
        rules,
        intents_document,
        rules_document,
        migration,
        origin,
        warnings,
        watch,
    };
    let files = Files {
        intents: &project.intents,
        rules: &project.rules,
        intents_document: &project.intents_document,
        rules_document: &project.rules_document,
        dictionary: dictionary.as_ref(),
        intent_names: project.intent_names(),
        both_parsed,
    };
    let patterns = validate(&files, &mut faults);
    faults.sort_by(|a, b| (&a.file, a.line).cmp(&(&b.file, b.line)));
    let project = patterns.filter(|_| both_parsed).map(|patterns| Project { patterns: Arc::new(patterns), ..project });
    Ok(Inspection { project, faults })
}

pub(super) struct Loader<'a> {
    pub folder: &'a Path,
    pub origin: &'a Origin,
    pub watch: Watch,
    pub faults: Vec<Problem>,
    both_parsed: bool,
}

impl Loader<'_> {
    /// Empty if there is no such file, or if it cannot be parsed.
    fn document(&mut self, name: &str, path: Option<PathBuf>, given: Option<TextFile>) -> Result<Document> {
        path.iter().for_each(|path| self.watch.add(path));
        let path = path.filter(|path| !matches!(self.origin, Origin::Folder) || is_there(path));
        let empty = Document::empty(&self.folder.join(name));
        let parsed = match given.map(Ok).or_else(|| path.map(|path| TextFile::read(&path, yaml::MAX_MIB))) {
            None => return Ok(empty),
            Some(Ok(file)) => Document::parse(file, &mut self.faults),
            Some(Err(Error::Invalid(found))) => {
                self.faults.extend(found);
                None
            }
            Some(Err(other)) => return Err(other),
        };
        self.both_parsed &= parsed.is_some();
        Ok(parsed.unwrap_or(empty))
    }

    fn dictionary(&mut self, rules: &RulesFile, document: &Document) -> Option<Dictionary> {
        let vectors = rules.vectors.as_ref().filter(|vectors| !vectors.dictionary.is_empty())?;
        let path = self.folder.join(&vectors.dictionary);
        let read = match self.origin {
            Origin::Text(Some(enclosed)) => Dictionary::parse(TextFile::new(&path, &enclosed.dictionary)),
            _ => {
                self.watch.add(&path);
                Dictionary::read(&path)
            }
        };
        match read {
            Ok(dictionary) => return Some(dictionary),
            Err(Error::Invalid(found)) => self.faults.extend(found),
            Err(other) => {
                let problem = document.problem(yaml::path!["vectors", "dictionary"], other.to_string());
                self.faults.push(problem.help("the path is relative to the project's folder"));
            }
        }
        None
    }
}
