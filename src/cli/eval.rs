//! `eval`: accuracy on labelled phrases.

use std::collections::BTreeSet;
use std::path::PathBuf;

use super::console;
use super::exit::Exit;
use super::outputs::{Protected, write_report};
use super::rate::rate;
use super::setup::Setup;
use super::tables::TableOptions;
use crate::error::{CommandError, Result};
use crate::report::style::percent;
use crate::report::{evaluation, html};
use crate::text::count;
use crate::workbench::corpus::Corpus;
use crate::workbench::evaluation::Evaluation;
use crate::workbench::trial::Trial;
use crate::workbench::typed_labels;

#[derive(clap::Args)]
pub struct Arguments {
    /// Logs, folders of logs or labelled tables [default: the examples, each left out in turn]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print the figures as JSON
    #[arg(long)]
    json: bool,
    /// Also write a self-contained page
    #[arg(long, value_name = "FILE")]
    html: Option<PathBuf>,
    /// Exit 1 if the accuracy is lower. A wrong slot counts as a wrong phrase
    #[arg(long, value_name = "RATE", value_parser = rate)]
    min_accuracy: Option<f64>,
    #[command(flatten)]
    tables: TableOptions,
}

impl Arguments {
    pub fn run(self, setup: &Setup) -> Result<Exit> {
        let project = if self.min_accuracy.is_some() { setup.own_project()? } else { setup.project()? };
        Protected::project(&project).baseline(&project).inputs(&self.files).check(&self.html)?;
        let mut corpus = Corpus::read(&self.files, &self.tables.columns())?.without_replies();
        typed_labels::standardise(&mut corpus, &project);
        if self.min_accuracy.is_some() {
            corpus.ensure_whole()?;
            corpus.ensure_labels_were_found()?;
        }
        console::problems(&corpus.warnings);
        let (labelled, unlabelled): (Vec<_>, Vec<_>) = corpus.entries().partition(|entry| entry.label.is_some());
        if labelled.is_empty() && !self.files.is_empty() {
            return Err(CommandError::NoLabels.into());
        }
        let detector = setup.for_report(project)?;
        let trials =
            if self.files.is_empty() { Trial::leave_one_out(&detector)? } else { Trial::run(&detector, &labelled)? };
        let tested: BTreeSet<_> = trials.iter().flat_map(|trial| trial.expected.iter().flatten()).collect();
        let with_examples = detector.catalogue().iter().filter(|intent| !intent.examples.is_empty()).count();
        if self.files.is_empty() && with_examples > tested.len() {
            let untested = count(with_examples - tested.len(), "intent");
            console::note(format!(
                "{untested} with only one example, or only copies of one, cannot be tested this way"
            ));
        }
        let listed = labelled.iter().filter(|entry| detector.is_listed(&entry.text)).count();
        if !unlabelled.is_empty() {
            console::note(format!("left out {} without a label", count(unlabelled.len(), "phrase")));
        }
        if corpus.repeats > 0 {
            console::note(format!("each phrase counts once, which leaves out {}", count(corpus.repeats, "repeat")));
        }
        if listed > 0 {
            console::note(format!("{} among the examples will flatter the figures", count(listed, "phrase")));
        }
        let evaluation = Evaluation::new(&detector, &trials, self.files.is_empty())?;
        if let Some(path) = &self.html {
            write_report(path, &html::page(&evaluation, None))?;
        }
        if self.json {
            console::json(&evaluation)?
        } else {
            console::show(&evaluation::terminal(&evaluation))?
        };
        let accuracy = evaluation.accuracy_with_slots.or(evaluation.accuracy);
        let falls_short = accuracy < self.min_accuracy;
        if falls_short {
            console::warn(format!("the accuracy, {}, is under {}", percent(accuracy), percent(self.min_accuracy)));
        }
        Ok(Exit::finding(falls_short))
    }
}
