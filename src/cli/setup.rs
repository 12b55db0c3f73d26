//! The options of every command that loads a project.

use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, ColorChoice};

use super::console;
use crate::config::migrate::{NEW_SCORER, OLD_SCORER, SCORER_IS_GONE};
use crate::config::{INTENTS_FILE, Location, Project, RULES_FILE, Scoring};
use crate::detect::{Detector, Options};
use crate::embed::Precision;
use crate::error::{Result, shown};
use crate::files::is_absent;
use crate::record::Stage;

#[derive(Args)]
#[command(next_help_heading = "Project options", next_display_order = 100)]
pub struct Setup {
    /// The project's folder [default: the nearest, upwards, with intents.yaml or rules.yaml]
    #[arg(long, global = true, value_name = "DIR")]
    pub project: Option<PathBuf>,
    /// Read this intents file, and no other unless --rules names it
    #[arg(long, global = true, value_name = "FILE")]
    intents: Option<PathBuf>,
    /// Read this rules file, and no other unless --intents names it
    #[arg(long, global = true, value_name = "FILE")]
    rules: Option<PathBuf>,
    /// Use one of the profiles in intents.yaml
    #[arg(long, global = true, value_name = "NAME")]
    profile: Option<String>,
    /// Run only these stages, separated by commas
    #[arg(long, global = true, value_name = "LIST", value_delimiter = ',', value_parser = one_of(&Stage::ALL))]
    stages: Option<Vec<Stage>>,
    /// How the semantic stage scores
    #[arg(long, global = true, value_parser = scorer())]
    scoring: Option<Scoring>,
    /// Every phrase is one of the allowed intents: match the best, whatever its threshold
    #[arg(long, global = true)]
    choose: bool,
    /// Count dates and times from this moment, such as 2026-03-17T09:00:00+01:00
    #[arg(long, global = true, value_name = "RFC3339")]
    now: Option<String>,
    /// The embedding model
    #[arg(long, global = true, value_name = "HUB_ID[@REVISION]|DIR")]
    model: Option<String>,
    /// The model's arithmetic
    #[arg(long, global = true, default_value = "int8", value_parser = one_of(&[Precision::Int8, Precision::F32]))]
    precision: Precision,
    /// Threads for batches [default: one per core]
    #[arg(long, global = true, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Never download the model
    #[arg(long, global = true)]
    offline: bool,
    /// When to use colour
    #[arg(long, global = true, value_name = "WHEN", default_value = "auto")]
    pub color: ColorChoice,
    #[arg(skip)]
    pub private_variables: &'static [&'static str],
}

/// Accepts each value as the files spell it.
fn one_of<T: serde::Serialize + Copy + Send + Sync>(values: &'static [T]) -> impl TypedValueParser<Value = T> {
    let name = |value: &T| serde_json::json!(value).as_str().unwrap_or_default().to_owned();
    PossibleValuesParser::new(values.iter().map(name))
        .try_map(move |typed| values.iter().copied().find(|value| name(value) == typed).ok_or("unknown value"))
}

/// Also takes the scorer that is gone for the one that replaces it.
fn scorer() -> impl TypedValueParser<Value = Scoring> {
    let names = [NEW_SCORER.into(), "nearest".into(), PossibleValue::new(OLD_SCORER).hide(true)];
    PossibleValuesParser::new(names).map(|name| {
        if name == OLD_SCORER {
            console::note(SCORER_IS_GONE);
        }
        if name == "nearest" { Scoring::Nearest } else { Scoring::Calibrated }
    })
}

fn tell_about(project: &Project) {
    console::problems(project.warnings());
    project.migration.note().into_iter().for_each(console::note);
}

impl Setup {
    /// None if there is no project, so that only the starter is left.
    fn own_location(&self) -> Result<Option<Location>> {
        let Some(first) = self.intents.as_ref().or(self.rules.as_ref()) else {
            return self
                .project
                .as_deref()
                .map_or_else(|| Location::nearest(Path::new(".")), |it| Location::folder(it).map(Some));
        };
        for (named, file, flag) in [(&self.intents, INTENTS_FILE, "--intents"), (&self.rules, RULES_FILE, "--rules")] {
            let beside = first.with_file_name(file);
            if named.is_none() && beside != *first && !is_absent(&beside) {
                console::note(format!("{} is not read; name it with {flag} to use it too", shown(&beside)));
            }
        }
        Location::files(self.intents.as_deref(), self.rules.as_deref()).map(Some)
    }

    pub fn has_project(&self) -> Result<bool> {
        let is_named = self.intents.is_some() || self.rules.is_some();
        Ok(is_named || self.own_location()?.is_some())
    }

    pub fn location(&self) -> Result<Location> {
        Ok(self.own_location()?.unwrap_or_else(|| {
            console::note("no project here, so this is the built-in starter; `intently init` starts your own");
            Location::starter()
        }))
    }

    pub fn project(&self) -> Result<Project> {
        self.location()?.load().inspect(tell_about)
    }

    /// The project even if it has faults, for a command that only needs to know which files belong to it.
    pub fn project_if_any(&self) -> Option<Project> {
        self.own_location().ok()??.inspect().ok()?.project
    }

    /// Loads the project without printing the note that recommends `upgrade`.
    pub fn project_to_upgrade(&self) -> Result<Project> {
        let project = self.own_location()?.unwrap_or_else(Location::starter).load()?;
        project.require_own_files().map(|()| project)
    }

    /// Refuses the starter, for commands that edit a project or gate on it.
    pub fn own_project(&self) -> Result<Project> {
        self.project_to_upgrade().inspect(tell_about)
    }

    pub fn options(&self) -> Options {
        let options = Options {
            profile: self.profile.clone(),
            stages: self.stages.clone(),
            scoring: self.scoring,
            now: self.now.clone(),
            choose: self.choose.then_some(true),
            model: self.model.clone(),
            precision: self.precision,
            threads: self.threads.map(usize::from),
            offline: self.offline,
            ..Options::new()
        };
        options.on_progress(console::progress)
    }

    /// A detector for reports. It leaves out the LLM, and fails if the model cannot be loaded.
    pub fn for_report(&self, project: Project) -> Result<Detector> {
        let detector = Detector::with_options(project, Options { skip_llm: true, ..self.options() })?;
        detector.load_model()?;
        Ok(detector)
    }
}
