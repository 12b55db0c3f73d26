//! `repl`: try a phrase, see why, label it, fix it.

mod commands;
mod editing;

mod journal;
mod questions;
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
use crate::report::style::{FAINT, STRONG, paint};
use crate::text::{count, visible};
use crate::workbench::addition::Addition;
use crate::workbench::log::{self, Scope};

use journal::Journal;
use questions::Form;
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
    /// Whether the last phrase's options are waiting for a number.
    is_asking: bool,
    /// Present while a required slot is being asked for.
    form: Option<Form>,
    additions: Vec<Addition>,
    review: Option<Review>,
    has_failed: bool,
    has_ended: bool,
}

/// The phrase that commands refer to.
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
            is_asking: false,
            form: None,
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
            let prompt = match (&self.review, self.is_asking, &self.form) {
                (Some(_), ..) => "Label: ".to_owned(),
                (None, true, _) => "Number, Enter to skip, or a new phrase: ".to_owned(),
                (None, false, Some(form)) => form.prompt(),
                (None, false, None) => PROMPT.to_owned(),
            };
            if prompt == PROMPT {
                self.say("")?;
            }
            let Some(line) = input.read(&prompt, self.detector.project().intent_names())? else { break };
            reload(&mut self.detector);
            if let Err(error) = self.respond(line.trim()) {
                self.has_failed |= matches!(error, Error::Model { .. }) || input.is_failed_by(&error);
                console::error(&error);
            }
        }
        Ok(())
    }

    fn respond(&mut self, line: &str) -> Result<()> {
        let was_asking = std::mem::take(&mut self.is_asking);
        let form = self.form.take().filter(|_| !was_asking);
        let choice = self.last.as_ref().filter(|_| was_asking).and_then(|last| {
            let option = last.record.options.get(line.parse::<usize>().ok()?.checked_sub(1)?)?;
            Some([last.record.names(), vec![option.name.clone()]].concat())
        });
        // ":)" is a phrase.
        match (line.strip_prefix(':').filter(|rest| rest.starts_with(char::is_alphabetic)), choice) {
            (Some(command), _) => self.command(command),
            _ if self.review.is_some() => self.answer_review(line),
            (_, Some(names)) => self.label(&names),
            _ if line.is_empty() => Ok(()),
            _ => match form {
                Some(form) => self.take_reply(form, line),
                None => self.try_new_phrase(line),
            },
        }
    }

    fn try_new_phrase(&mut self, text: &str) -> Result<()> {
        self.try_phrase(text, self.scope.clone())?;
        self.form = Form::of(&self.last()?.record);
        self.ask()
    }

    fn try_phrase(&mut self, text: &str, scope: Scope) -> Result<()> {
        let start = Instant::now();
        let mut record = self.detector.detect(scope.request(text).explain(true))?;
        self.statistics.add(&record, start.elapsed());
        let explanation = record.explain.take();
        record.warnings.iter().for_each(|warning| console::warn_once(warning));
        let known = record.warnings.len();
        self.has_failed |= self.runs_handlers && !run_handlers(&self.detector, &mut record, self.setup);
        record.warnings[known..].iter().for_each(console::warn);
        self.say(detection::summary(&self.detector, &Detection { explain: explanation, ..record.clone() }))?;
        let last = self.last.insert(Last { record, scope, label: None });
        self.journal.record(&self.detector, last)
    }

    fn ask(&mut self) -> Result<()> {
        let options = self.last.iter().flat_map(|last| &last.record.options).zip(1..).map(|(option, number)| {
            let description = paint(FAINT, visible(option.description.as_deref().unwrap_or_default()));
            format!("\n  {} {}  {description}", paint(STRONG, format!("{number}.")), visible(&option.name))
        });
        let menu: String = options.collect();
        self.is_asking = !menu.is_empty();
        if self.is_asking {
            self.say(format!("I detected multiple possible intents. Which did you mean?{menu}"))
        } else {
            Ok(())
        }
    }

    fn say(&mut self, text: impl AsRef<str>) -> Result<()> {
        self.has_ended |= !console::show(&format!("{}\n", text.as_ref().trim_end()))?;
        Ok(())
    }
}
