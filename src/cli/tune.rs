//! `tune`: score distributions, and advice on thresholds.

use std::path::PathBuf;

use super::console;
use super::exit::Exit;
use super::outputs::{Protected, write_report};
use super::rate::rate;
use super::setup::Setup;
use super::tables::TableOptions;
use crate::config::Project;
use crate::error::{CommandError, Result, shown};
use crate::files::Lock;
use crate::report::{html, tuning};
use crate::text::count;
use crate::workbench::corpus::Corpus;
use crate::workbench::tune::{self, Tuning};
use crate::workbench::{edit, typed_labels};

#[derive(clap::Args)]
pub struct Arguments {
    /// Logs, folders of logs, labelled tables or plain text [default: logs/]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Write the advised numbers into intents.yaml, and change nothing else
    #[arg(long)]
    write: bool,
    /// Advise only what matches at most this share of the out-of-scope phrases
    #[arg(long, value_name = "RATE", value_parser = rate)]
    max_false_positives: Option<f64>,
    /// Print the figures and the advice as JSON
    #[arg(long)]
    json: bool,
    /// Also write a self-contained page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    #[command(flatten)]
    tables: TableOptions,
}

impl Arguments {
    pub fn run(self, setup: &Setup) -> Result<Exit> {
        let project = if self.write { setup.own_project()? } else { setup.project()? };
        Protected::project(&project).baseline(&project).inputs(&self.files).check(&self.html)?;
        let mut corpus = if self.files.is_empty() {
            let (corpus, note) = tune::logged(&project, &self.tables.columns())?;
            note.iter().for_each(console::note);
            corpus
        } else {
            Corpus::read(&self.files, &self.tables.columns())?
        };
        typed_labels::standardise(&mut corpus, &project);
        console::problems(&corpus.warnings);
        if corpus.is_empty() && !self.files.is_empty() {
            return Err(CommandError::NoPhrasesInFiles.into());
        }
        let detector = setup.for_report(project)?;
        let tuning = Tuning::new(&detector, &corpus, self.max_false_positives)?;
        if let Some(path) = &self.html {
            write_report(path, &html::page(&tuning.evaluation, Some(&tuning)))?;
        }
        if self.json {
            console::json(&tuning)?
        } else {
            console::show(&tuning::terminal(&tuning))?
        };
        tuning.warnings.iter().for_each(console::warn);
        self.apply(detector.project(), &tuning)?;
        Ok(Exit::Done)
    }

    fn apply(&self, project: &Project, tuning: &Tuning) -> Result<()> {
        let changes = tuning.advice.as_ref().map_or(&[][..], |advice| &advice.changes);
        match (self.write, changes.len()) {
            (false, 0) => {}
            (false, _) => console::note("--write puts these numbers into the file"),
            (true, 0) => console::note("nothing was written"),
            (true, numbers) => {
                let mut file = edit::with_changes(project, changes)?;
                file.save(&Lock::on(&file.path))?;
                console::note(format!("wrote {} to {}", count(numbers, "number"), shown(&file.path)));
            }
        }
        Ok(())
    }
}
