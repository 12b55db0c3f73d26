//! `calibrate`: fits the weights of the `calibrated` scale. It is for those who work on intently.

use std::path::{Path, PathBuf};

use super::console;
use super::exit::Exit;
use super::setup::Setup;
use crate::config::{Catalogue, INTENTS_FILE, Project, example};
use crate::error::{CommandError, Error, Result};
use crate::semantic::calibration::lists::{self, ToolList};
use crate::semantic::calibration::{self, DataSet};
use crate::workbench::corpus::Corpus;
use crate::workbench::labels;

#[derive(clap::Args)]
pub struct Arguments {
    /// A data set: its examples, as a labelled table or an intents.yaml, and its labelled phrases
    #[arg(long, num_args = 2, value_names = ["EXAMPLES", "PHRASES"], required_unless_present = "tools")]
    set: Vec<PathBuf>,
    /// Folders that each hold a project, as intents.yaml, and its labelled phrases, as phrases.csv
    #[arg(long, num_args = 1.., value_name = "DIR")]
    whole: Vec<PathBuf>,
    /// Fit the weights for short lists instead: on lines of tools and prompts, or an intents.yaml whose examples are prompts
    #[arg(long, num_args = 1.., value_name = "FILE", conflicts_with_all = ["set", "whole"])]
    tools: Vec<PathBuf>,
    /// The number of catalogues to draw
    #[arg(long, default_value_t = 1500)]
    draws: usize,
}

impl Arguments {
    pub fn run(self, setup: &Setup) -> Result<Exit> {
        let sets: Vec<DataSet> =
            self.set.chunks_exact(2).map(|pair| read(&pair[0], &pair[1])).collect::<Result<_>>()?;
        let projects = self.whole.iter().map(|folder| read(&folder.join(INTENTS_FILE), &folder.join("phrases.csv")));
        let projects: Vec<DataSet> = projects.collect::<Result<_>>()?;
        // The starter only lends its model, or the one that --model names.
        let detector = setup.for_report(Project::starter()?)?;
        let (embedder, resources) = (detector.embedder()?, detector.resources());
        let source = if self.tools.is_empty() {
            calibration::fit(&sets, &projects, self.draws, embedder, resources)?.source()
        } else {
            let sources: Vec<_> = self.tools.iter().map(|path| tool_lists(path)).collect::<Result<_>>()?;
            lists::fit(&sources, embedder, resources)?
        };
        console::data(source.as_bytes())?;
        Ok(Exit::Done)
    }
}

fn read(examples: &Path, phrases: &Path) -> Result<DataSet> {
    let mut set = DataSet::default();
    let examples =
        if examples.extension().is_some_and(|it| it == "yaml") { from_yaml(examples)? } else { labelled(examples)? };
    for (text, name) in examples {
        match labels::means_no_intent(&name) {
            true => set.out_of_scope.push(text),
            false => set.intents.entry(name).or_default().examples.push(text),
        }
    }
    for (text, name) in labelled(phrases)? {
        match set.intents.get_mut(&name) {
            Some(intent) => intent.phrases.push(text),
            None => set.unrelated.push(text),
        }
    }
    if set.intents.is_empty() { Err(CommandError::NoLabels.into()) } else { Ok(set) }
}

fn from_yaml(path: &Path) -> Result<Vec<(String, String)>> {
    let catalogue = Catalogue::new(&Project::from_files(Some(path), None)?);
    let examples = catalogue.iter().flat_map(|intent| intent.examples.iter().map(|text| (text, intent.name.as_str())));
    let all = examples.chain(catalogue.out_of_scope.iter().map(|text| (text, "none")));
    Ok(all.map(|(text, name)| (text.trim().to_owned(), name.to_owned())).collect())
}

fn labelled(path: &Path) -> Result<Vec<(String, String)>> {
    let corpus = Corpus::read(&[path.to_owned()], &Default::default())?;
    Ok(corpus.entries().filter_map(|it| Some((it.text.trim().to_owned(), labels::join(it.label.as_ref()?)))).collect())
}

/// A line of a file of calls, as `training/arguments.py` reads them too.
#[derive(serde::Deserialize)]
struct Calls {
    tools: Vec<Tool>,
    prompts: Vec<Prompt>,
}

#[derive(serde::Deserialize)]
struct Tool {
    name: String,
    description: String,
}

#[derive(serde::Deserialize)]
struct Prompt {
    text: String,
    tool: String,
}

fn tool_lists(path: &Path) -> Result<Vec<ToolList>> {
    if path.extension().is_some_and(|it| it == "yaml") {
        let intents = Project::from_files(Some(path), None)?.intents.intents.clone().into_iter();
        let lists = intents.map(|(name, entry)| ToolList {
            prompts: entry.examples.iter().map(|text| (example::plain(text), Some(name.clone()))).collect(),
            tools: [(name, entry.description)].into(),
        });
        return Ok(lists.collect());
    }
    let list = |Calls { tools, prompts }| ToolList {
        tools: tools.into_iter().map(|it| (it.name, example::escape(it.description.trim()))).collect(),
        prompts: prompts.into_iter().map(|it| (it.text, Some(it.tool).filter(|name| name != "none"))).collect(),
    };
    let text = std::fs::read_to_string(path).map_err(Error::io("read", path))?;
    let lines = serde_json::Deserializer::from_str(&text).into_iter().map(|line| line.map(list));
    lines.collect::<Result<_, _>>().map_err(std::io::Error::from).map_err(Error::io("read", path))
}
