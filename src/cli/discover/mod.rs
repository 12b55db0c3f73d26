//! `discover`: the intents that a project is missing.

mod review;

use std::path::PathBuf;

use super::console;
use super::exit::Exit;
use super::outputs::{Protected, write_report};
use super::setup::Setup;
use super::tables::TableOptions;
use crate::config::Project;
use crate::error::{CommandError, Result};
use crate::report::{discovery, discovery_page};
use crate::workbench::corpus::Corpus;
use crate::workbench::discover::Discovery;
use crate::workbench::phrases::Columns;
use review::Review;

#[derive(clap::Args)]
pub struct Arguments {
    /// Logs, folders of logs, tables or plain text [default: logs/]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print the groups as JSON
    #[arg(long)]
    json: bool,
    /// Also write a self-contained page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Walk through the groups, and turn each into an intent's examples and labels
    #[arg(long, conflicts_with = "json")]
    review: bool,
    #[command(flatten)]
    tables: TableOptions,
}

impl Arguments {
    pub fn run(self, setup: &Setup) -> Result<Exit> {
        let project = self.project(setup)?;
        Protected::project(&project).baseline(&project).inputs(&self.files).check(&self.html)?;
        let logged = Corpus::of_logs(&project, &Columns::default(), |_| true)?;
        let given = (!self.files.is_empty()).then(|| Corpus::read(&self.files, &self.tables.columns())).transpose()?;
        let traffic = given.as_ref().unwrap_or(&logged);
        console::problems(&traffic.warnings);
        if traffic.is_empty() {
            return Err(if given.is_some() { CommandError::NoPhrasesInFiles } else { CommandError::NoLogs }.into());
        }
        let detector = setup.for_report(project)?;
        let found = Discovery::new(&detector, traffic, &logged)?;
        if let Some(path) = &self.html {
            write_report(path, &discovery_page::page(&found))?;
        }
        if self.json {
            console::json(&found)?;
            console::note(discovery::summary(&found));
        } else if self.review && !found.groups.is_empty() {
            console::show(&format!("{} :help lists the commands.\n", discovery::summary(&found)))?;
            return Review::new(detector, &found.groups).run();
        } else {
            console::show(&discovery::terminal(&found))?;
        }
        Ok(Exit::Done)
    }

    /// The starter's intents are not the user's, so with no project everything is grouped.
    fn project(&self, setup: &Setup) -> Result<Project> {
        if setup.has_project()? {
            return setup.project();
        }
        if self.review && !self.files.is_empty() && self.files.iter().all(|file| file.exists()) {
            super::init::start_empty()?;
            console::note("no project was here, so an empty one has been started");
            return setup.project();
        }
        console::note("no project here, so every phrase is in doubt");
        Project::from_yaml("", "")
    }
}
