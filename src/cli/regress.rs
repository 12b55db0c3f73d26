//! `regress`: today's results against a baseline.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::console;
use super::exit::Exit;
use super::outputs::{Protected, is_same_file, refuse_to_overwrite, write_report};
use super::setup::Setup;
use super::tables::TableOptions;
use crate::detect::Detector;
use crate::error::{CommandError, Result, shown};
use crate::files::{Lock, TextFile};
use crate::report::{junit, regression};
use crate::text::count;
use crate::workbench::corpus::Corpus;
use crate::workbench::phrases::{Entry, PhraseFile};
use crate::workbench::regress::{self, Regression};
use crate::workbench::{labels, log, typed_labels};

#[derive(clap::Args)]
pub struct Arguments {
    /// The baseline: a log or a labelled table [default: logs/known_good.log]
    file: Option<PathBuf>,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    junit: Option<PathBuf>,
    /// Pass with up to this many broken phrases
    #[arg(long, value_name = "N", default_value_t = 0)]
    max_broken: usize,
    /// Record today's results in the log, keeping its labels
    #[arg(long)]
    update: bool,
    /// Let --update turn broken labelled phrases into known failures
    #[arg(long, requires = "update")]
    accept_broken: bool,
    /// Let --update relabel the phrases labelled `none` that now match these intents, separated by commas
    #[arg(long, value_name = "INTENTS", value_delimiter = ',', requires = "update")]
    relabel: Vec<String>,
    /// Make --update write a new log here
    #[arg(short, long, value_name = "FILE", requires = "update")]
    output: Option<PathBuf>,
    /// Let --output replace a file
    #[arg(long, requires = "output")]
    force: bool,
    #[command(flatten)]
    tables: TableOptions,
}

impl Arguments {
    pub fn run(mut self, setup: &Setup) -> Result<Exit> {
        let project = setup.own_project()?;
        let path = self.file.clone().unwrap_or_else(|| log::known_good(&project));
        self.output.take_if(|output| is_same_file(output, &path));
        let protected = Protected::project(&project).inputs(std::slice::from_ref(&path));
        protected.check(&self.output)?;
        protected.baseline(&project).with(self.output.clone(), "the new baseline").check(&self.junit)?;
        if !path.exists() {
            return Err(CommandError::NoBaseline(path).into());
        }
        let detector = setup.for_report(project)?;
        self.output.iter().try_for_each(|output| log::keep_out_of_git(detector.project(), output))?;
        let lock = self.update.then(|| Lock::on(self.output.as_ref().unwrap_or(&path)));
        let (mut baseline, log) = self.read(&path)?;
        typed_labels::standardise(&mut baseline, detector.project());
        if !self.relabel.is_empty() {
            regress::relabel(&detector, &mut baseline, &self.relabel)?;
        }
        let replaced = self.replaced(&baseline)?;
        let mut regression = Regression::new(&detector, &replaced)?;
        let is_blocked = regression.broken > 0;
        if is_blocked {
            console::warn("the old baseline has broken phrases, so it stays; --accept-broken replaces it all the same");
        } else {
            let dropped = replaced.entries().filter(|entry| baseline.get(&entry.text, &entry.scope).is_none()).count();
            if dropped > 0 {
                console::warn(format!("the new baseline lacks {} of the old one", count(dropped, "phrase")));
            }
            regression = Regression::new(&detector, &baseline)?;
        }
        regression.warnings.iter().for_each(console::warn);
        if let Some(path) = &self.junit {
            write_report(path, &junit::xml(&regression)?)?;
        }
        let (report, is_negative) = match lock {
            Some(_) if is_blocked => (regression::terminal(&regression), true),
            Some(lock) => self.record(&detector, &regression, log.as_ref(), &lock)?,
            None => (regression::terminal(&regression), regression.broken > self.max_broken),
        };
        if self.json {
            console::json(&regression)?
        } else {
            console::show(&report)?
        };
        Ok(Exit::finding(is_negative))
    }

    /// The baseline and, if it is to be updated in place, its file.
    fn read(&self, path: &Path) -> Result<(Corpus, Option<TextFile>)> {
        let mut baseline = Corpus::default();
        let mut log = None;
        if self.update && self.output.is_none() {
            let file = (!path.is_dir())
                .then(|| PhraseFile::read(path, &self.tables.columns()))
                .transpose()?
                .filter(|file| file.is_log);
            let file = file.ok_or_else(|| CommandError::NotALog(path.to_owned()))?;
            log = Some(file.file.clone());
            baseline.add(file);
        } else {
            self.output.iter().try_for_each(|output| refuse_to_overwrite(output, self.force))?;
            baseline = Corpus::read(&[path.to_owned()], &self.tables.columns())?;
        }
        baseline.ensure_whole()?;
        console::problems(&baseline.warnings);
        if baseline.is_empty() {
            return Err(CommandError::EmptyBaseline(path.to_owned()).into());
        }
        if !self.update {
            regress::ensure_testable(&baseline)?;
        }
        Ok((baseline, log))
    }

    /// The phrases of the baseline that `--force` would replace, but for those that get a new label.
    fn replaced(&self, new: &Corpus) -> Result<Corpus> {
        let output = self.output.clone().filter(|output| output.is_file() && !self.accept_broken);
        let Some(output) = output else { return Ok(Corpus::default()) };
        let mut old = match Corpus::read_if_present(output.clone()) {
            // A file that is no baseline guards nothing.
            Err(_) if !log::is_baseline(&output) => Corpus::default(),
            read => read?,
        };
        let label = |entry: &Entry| {
            Some(BTreeSet::from_iter(
                entry
                    .label
                    .as_ref()?
                    .iter()
                    .filter(|name| !labels::means_no_intent(name))
                    .map(|name| labels::loose(name)),
            ))
        };
        old.retain(|entry| {
            let given = new.get(&entry.text, &entry.scope).and_then(label);
            entry.record.is_some() && (given.is_none() || given == label(entry))
        });
        Ok(old)
    }

    /// Gives the report, and whether any phrase was left broken.
    fn record(
        &self,
        detector: &Detector,
        regression: &Regression<'_>,
        log: Option<&TextFile>,
        lock: &Lock,
    ) -> Result<(String, bool)> {
        let update = regression.update(detector, log, self.accept_broken);
        if let Some(log) = log.filter(|log| log.text != update.text) {
            log.with_text(&update.text).save(lock)?;
        }
        if self.output.is_some() {
            lock.replace(update.text.as_bytes())?;
        }
        let path = self.output.as_ref().or(log.map(|log| &log.path)).map(|path| shown(path)).unwrap_or_default();
        Ok((regression::update(&update, &path), !update.refused.is_empty()))
    }
}
