//! `repl`: try a phrase, see why, label it, fix it.

mod commands;
mod dialogue;
mod editing;
mod journal;
mod keeping;
mod review;

use std::path::PathBuf;
use std::time::Instant;

use super::console;
use super::exit::Exit;
use super::input::Input;
use super::live::{reload, run_handlers};
use super::outputs::{INPUT, Protected, refuse_unless_log};
use super::setup::Setup;
use super::tables::TableOptions;
use crate::detect::Detector;
use crate::error::{Error, Result};
use crate::record::Detection;
use crate::report::detection;
use crate::report::session::Statistics;
use crate::report::style::{FAINT, paint};
use crate::text::count;
use crate::workbench::addition::Addition;
use crate::workbench::log::{self, Scope};

use dialogue::Dialogue;
use journal::Journal;
use review::Review;

const PROMPT: &str = "Enter phrase: ";

#[derive(clap::Args)]
pub struct Arguments {
    /// Log here [default: logs/intent_test_DATE_TIME.log]
    #[arg(long, value_name = "FILE", conflicts_with = "no_log")]
    log: Option<PathBuf>,
    /// Keep no log and no history
    #[arg(long)]
    no_log: bool,
    /// Walk through this file's unlabelled phrases, the most doubtful first
    #[arg(long, value_name = "FILE")]
    review: Option<PathBuf>,
    /// Also send labels to this file: a table if it ends in .csv or .tsv, else a log
    #[arg(long, value_name = "FILE")]
    labels: Option<PathBuf>,
    /// Start the matched intents' handlers
    #[arg(long, conflicts_with = "review")]
    run: bool,
    #[command(flatten)]
    tables: TableOptions,
}

struct Session<'a> {
    setup: &'a Setup,
    runs_handlers: bool,
    detector: Detector,
    journal: Journal,
    statistics: Statistics,
    /// What `:only` has narrowed new phrases to.
    scope: Scope,
    last: Option<Last>,
    dialogue: Dialogue,
    additions: Vec<Addition>,
    review: Option<Review>,
    has_failed: bool,
    has_ended: bool,
}

/// The phrase that commands refer to.
#[derive(Clone)]
struct Last {
    record: Detection,
    scope: Scope,
    label: Option<Vec<String>>,
}

impl Arguments {
    pub fn run(self, setup: &Setup) -> Result<Exit> {
        let project = setup.project()?;
        let protected = Protected::project(&project).with(self.review.clone(), INPUT);
        protected.check_stdout()?;
        protected.check(&self.labels)?;
        self.labels.as_deref().filter(|path| !journal::is_table(path)).map(refuse_unless_log).transpose()?;
        self.log.iter().try_for_each(|log| protected.check_log(&project, log))?;
        let detector = Detector::with_options(project, setup.options())?;
        match detector.load_model() {
            Err(error) if detector.uses_rules() => console::warn_once(&error.to_string()),
            other => other?,
        }
        let project = detector.project();
        let keeps_files = !self.no_log && !project.is_starter();
        let log = self.log.or_else(|| keeps_files.then(|| log::dated(project, "intent_test_%Y%m%d_%H%M%S.log")));
        let history = keeps_files.then(|| log::folder(project).join(".history"));
        for path in [&log, &history, &self.labels].into_iter().flatten() {
            log::keep_out_of_git(project, path)?;
        }
        let journal = Journal::new(log, self.labels, self.tables.columns());
        let mut input = Input::new(&commands::COMMANDS, history);
        let mut session = Session {
            setup,
            runs_handlers: self.run,
            review: self.review.map(|file| Review::new(&detector, &journal, file)).transpose()?,
            detector,
            journal,
            statistics: Statistics::default(),
            scope: Scope::default(),
            last: None,
            dialogue: Dialogue::default(),
            additions: Vec::new(),
            has_failed: false,
            has_ended: false,
        };
        let ended = session.converse(&mut input);
        session.say(session.statistics.terminal() + &session.journal.file_paths())?;
        ended.map(|()| if session.has_failed { Exit::Failed } else { Exit::Done })
    }
}

impl Session<'_> {
    fn converse(&mut self, input: &mut Input) -> Result<()> {
        let intents = count(self.detector.catalogue().len(), "intent");
        self.say(paint(FAINT, format!("{intents}. :help lists the commands, and Ctrl-D leaves.")))?;
        self.next_for_review()?;
        while !self.has_ended {
            let prompt = match self.review {
                Some(_) => "Label: ",
                None if self.dialogue.offers_a_menu() => "Number, Enter to skip, or a new phrase: ",
                None => PROMPT,
            };
            if prompt == PROMPT {
                self.say("")?;
            }
            let Some(line) = input.read(prompt, self.detector.project().intent_names())? else { break };
            reload(&mut self.detector);
            if let Err(error) = self.respond(line.trim()) {
                self.has_failed |= matches!(error, Error::Model { .. }) || input.is_failed_by(&error);
                console::error(&error);
            }
        }
        Ok(())
    }

    fn respond(&mut self, line: &str) -> Result<()> {
        // ":)" is a phrase.
        match line.strip_prefix(':').filter(|rest| rest.starts_with(char::is_alphabetic)) {
            Some(command) => self.command(command),
            None if self.review.is_some() => self.answer_review(line),
            None if line.is_empty() => {
                self.dialogue.skip_question();
                Ok(())
            }
            None => match self.near_miss().filter(|_| line == "+") {
                Some(intent) => self.add(&intent),
                None => self.take_turn(line),
            },
        }
    }

    fn try_phrase(&mut self, text: &str, scope: Scope) -> Result<()> {
        let start = Instant::now();
        let mut record = self.detector.detect(scope.request(text).explain(true))?;
        if !record.needs_context() {
            self.statistics.add(&record, start.elapsed());
        }
        let explanation = record.explain.take();
        record.warnings.iter().for_each(|warning| console::warn_once(warning));
        let known = record.warnings.len();
        self.has_failed |= self.runs_handlers && !run_handlers(&self.detector, &mut record, self.setup);
        record.warnings[known..].iter().for_each(console::warn);
        let shown = match &record.turn {
            Some(turn) if record.needs_context() => detection::turn(turn),
            _ => detection::summary(&self.detector, &Detection { explain: explanation, ..record.clone() }),
        };
        if !shown.is_empty() {
            self.say(shown)?;
        }
        let last = self.last.insert(Last { record, scope, label: None });
        self.journal.record(&self.detector, last)
    }

    fn say(&mut self, text: impl AsRef<str>) -> Result<()> {
        self.has_ended |= !console::show(&format!("{}\n", text.as_ref().trim_end()))?;
        Ok(())
    }
}
