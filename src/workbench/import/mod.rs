//! Other tools' files, turned into an `intents.yaml`.

mod amazon;
mod azure;
mod dialogflow;
mod draft;
mod entities;
mod find;
mod format;
mod labelled;
mod language;
mod marks;
mod notes;
mod output;
mod parameter;
mod prompt;
mod rasa;
mod router;
mod slot;
mod source;
mod tidy;
mod tools;
mod tree;
mod types;

use std::path::PathBuf;

pub use draft::Import;
pub use find::Found;

use super::phrases::{Columns, MAX_MIB, PhraseFile};
use crate::error::{CommandError, Error, Problem, Result, shown};
use crate::files::archive::is_zip;
use crate::files::{TextFile, has_extension};
use format::Format;
use labelled::Tables;
use source::Source;

/// A file belongs to the first that recognises it.
const FORMATS: [Format; 9] = [
    amazon::ALEXA,
    amazon::LEX,
    dialogflow::CX,
    dialogflow::ES,
    azure::CLU,
    azure::LUIS,
    router::FORMAT,
    rasa::FORMAT,
    tools::FORMAT,
];

/// The files so far, sorted by their kind.
struct Reader<'a> {
    columns: &'a Columns,
    import: Import,
    /// In the order of `FORMATS`.
    sources: [Vec<Source>; FORMATS.len()],
    tables: Tables,
}

impl Import {
    pub fn read(paths: &[PathBuf], columns: &Columns) -> Result<Self> {
        let files = find::files(paths)?;
        let mut reader = Reader::new(columns);
        files.small.into_iter().try_for_each(|found| reader.add(&found))?;
        for (path, is_named) in &files.large_tables {
            // Any fault in the file is left for its reader to tell.
            if has_extension(path, &["csv", "tsv"])
                && let Ok(file) = TextFile::read(path, MAX_MIB)
            {
                labelled::check_size(&file, columns)?;
            }
            let read = PhraseFile::read_in_parts(path, columns, |part| reader.tables.add(part));
            read.or_else(|error| reader.pass_over_table(error, *is_named))?;
        }
        let mut import = reader.finish()?;
        files
            .skipped
            .iter()
            .for_each(|path| import.leave_out("files and folders that were not looked at", &shown(path)));
        Ok(import)
    }

    #[cfg(any(test, feature = "fuzzing"))]
    pub fn of(files: Vec<Found>, columns: &Columns) -> Result<Self> {
        let mut reader = Reader::new(columns);
        files.iter().try_for_each(|found| reader.add(found))?;
        reader.finish()
    }
}

impl<'a> Reader<'a> {
    fn new(columns: &'a Columns) -> Self {
        Self { columns, import: Import::default(), sources: Default::default(), tables: Tables::default() }
    }

    fn add(&mut self, found: &Found) -> Result<()> {
        if is_zip(&found.bytes) {
            return self.add_table(found);
        }
        let file = match TextFile::decode(&found.path, &found.bytes) {
            // A picture, say. A table with a zero byte in it is damaged, which its reader will tell.
            Err(_) if found.bytes.contains(&0) && !find::has_known_extension(&found.path) => {
                return self.pass_over(found);
            }
            Err(_) if found.bytes.contains(&0) => return self.add_table(found),
            other => other?,
        };
        let source = match Source::parse(&file) {
            Ok(Some(source)) => source,
            Ok(None) => return labelled::check_size(&file, self.columns).and_then(|()| self.add_table(found)),
            // A folder may hold a `tsconfig.json` with comments, or a template.
            Err(_) if !found.is_named && !source::may_hold_examples(&file) => {
                self.import.leave_out("files that are not valid JSON or YAML", &shown(&found.path));
                return Ok(());
            }
            Err(error) => return Err(error),
        };
        if let Some(format) = FORMATS.iter().position(|format| (format.recognises)(&source)) {
            self.import.warnings.extend(file.warning);
            self.sources[format].push(source);
            return Ok(());
        }
        // A document may also be a list of labelled phrases, or JSON Lines of one line.
        if source.tree.is_array() || PhraseFile::parse(file, self.columns).is_ok() {
            return self.add_table(found);
        }
        self.pass_over(found)
    }

    fn add_table(&mut self, found: &Found) -> Result<()> {
        match PhraseFile::decode(&found.path, &found.bytes, self.columns) {
            Ok(table) if table.entries.iter().any(|entry| entry.label.is_some()) => {
                self.tables.add(table);
                return Ok(());
            }
            Ok(_) => {}
            Err(error) => self.pass_over_table(error, found.is_named)?,
        }
        self.pass_over(found)
    }

    /// A folder may hold tables of anything, so a fault in one of those is only a warning.
    fn pass_over_table(&mut self, error: Error, is_named: bool) -> Result<()> {
        match error {
            Error::Invalid(problems) if !is_named => {
                self.import.warnings.extend(problems.into_iter().take(1).map(Problem::warning));
                Ok(())
            }
            error => Err(error),
        }
    }

    fn pass_over(&mut self, found: &Found) -> Result<()> {
        if found.is_named {
            let problem = Problem::new(&found.path, "this file holds no intents or labelled phrases to import");
            return Err(problem.help(known_kinds()).into());
        }
        self.import.leave_out("files that hold no intents", &shown(&found.path));
        Ok(())
    }

    fn finish(mut self) -> Result<Import> {
        for (format, sources) in FORMATS.iter().zip(&self.sources).filter(|(_, sources)| !sources.is_empty()) {
            (format.read)(sources, &mut self.import)?;
        }
        self.tables.finish(&mut self.import);
        if self.import.intents.is_empty() {
            return Err(CommandError::NothingToImport(known_kinds()).into());
        }
        self.import.tidy();
        Ok(self.import)
    }
}

fn known_kinds() -> String {
    let tables = "a table of phrases and labels (CSV, TSV, .xlsx, .ods, JSON or JSONL)";
    format!("the known kinds are {}, and {tables}", FORMATS.map(|format| format.name).join(", "))
}
