//! `expand`: has the project's LLM write examples for intents that have few.

use serde_json::json;

use super::console;
use super::exit::Exit;
use super::setup::Setup;
use crate::config::{Catalogue, IntentId};
use crate::detect::Detector;
use crate::error::{Result, shown};
use crate::files::Lock;
use crate::report::{expansion, session};
use crate::text::count;
use crate::workbench::corpus::Corpus;
use crate::workbench::effect::Effect;
use crate::workbench::expand::{ENOUGH_EXAMPLES, Expander, Expansion, has_few_examples, with_expansions};
use crate::workbench::phrases::Columns;
use crate::workbench::{edit, log};

/// After so many failures in a row, the other intents would fail too.
const MAX_FAILURES: usize = 3;

#[derive(clap::Args)]
pub struct Arguments {
    /// The intents to write for [default: those that have fewer than five examples and are not dangerous]
    #[arg(value_name = "INTENT")]
    names: Vec<String>,
    /// The number of examples to ask for, for each intent
    #[arg(long, value_name = "N", default_value_t = 8, value_parser = clap::value_parser!(u32).range(1..=50))]
    count: u32,
    /// Add the examples to intents.yaml, marked as model-written
    #[arg(long)]
    write: bool,
    /// Print the examples and their effect as JSON
    #[arg(long)]
    json: bool,
}

impl Arguments {
    pub fn run(self, setup: &Setup) -> Result<Exit> {
        let project = setup.own_project()?;
        edit::ensure_editable(&project)?;
        // What can be wrong with the files is found before the slow part.
        let logged = Corpus::of_logs(&project, &Columns::default(), |_| true)?;
        let known_good = Corpus::read_if_present(log::known_good(&project))?;
        let detector = setup.for_report(project)?;
        let intents = self.intents(detector.catalogue())?;
        let (expansions, has_failed) = self.ask(&detector, &intents)?;
        let added: usize = expansions.iter().map(|it| it.examples.len()).sum();
        let project = detector.project();
        let mut edited = None;
        let mut effect = Effect::default();
        if added > 0 {
            let file = with_expansions(project, &expansions)?;
            let after = detector.rebuilt(project.with_intents(file.clone())?)?;
            effect = Effect::new(&detector, &after, &logged, &known_good)?;
            edited = Some(file);
        }
        if self.json {
            console::json(&json!({"intents": expansions, "effect": effect}))?;
        } else if added > 0 {
            console::show(&session::effect(&effect))?;
        }
        match edited {
            None => console::note("there is nothing to add"),
            Some(_) if !self.write => console::note(format!("--write adds {}", count(added, "example"))),
            Some(mut file) => {
                file.save(&Lock::on(&file.path))?;
                console::note(format!("added {} to {}", count(added, "example"), shown(&file.path)));
            }
        }
        Ok(if has_failed { Exit::Failed } else { Exit::Done })
    }

    fn intents(&self, catalogue: &Catalogue) -> Result<Vec<IntentId>> {
        if !self.names.is_empty() {
            let named = self.names.iter().map(|name| catalogue.resolve(name));
            return Ok(named.collect::<Result<indexmap::IndexSet<_>, _>>()?.into_iter().collect());
        }
        let sparse = (0..catalogue.len()).filter(|&id| has_few_examples(&catalogue[id]));
        let (dangerous, others): (Vec<_>, Vec<_>) = sparse.partition(|&id| catalogue[id].dangerous);
        if !dangerous.is_empty() {
            let names = catalogue.names_of(&dangerous).join(", ");
            console::note(format!("a dangerous intent is expanded only if you name it: {names}"));
        } else if others.is_empty() {
            console::note(format!("no intent has fewer than {ENOUGH_EXAMPLES} examples; name those to expand"));
        }
        Ok(others)
    }

    /// Shows each intent's examples as they come. Also tells whether the LLM has failed for any.
    fn ask(&self, detector: &Detector, intents: &[IntentId]) -> Result<(Vec<Expansion>, bool)> {
        let mut expander = Expander::new(detector)?;
        let mut expansions = Vec::new();
        let mut failures = 0;
        for &intent in intents {
            match expander.expand(intent, self.count) {
                Ok(own) => {
                    failures = 0;
                    if !self.json {
                        console::show(&expansion::terminal(&own))?;
                    }
                    expansions.push(own);
                }
                Err(error) => {
                    console::error(&error);
                    failures += 1;
                }
            }
            if failures == MAX_FAILURES {
                break;
            }
        }
        let has_failed = expansions.len() < intents.len();
        Ok((expansions, has_failed))
    }
}
