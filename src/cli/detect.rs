//! `detect`: one phrase, or a stream of them.

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};

use super::console;
use super::exit::Exit;
use super::live::{reload, run_handlers};
use super::outputs::Protected;
use super::requests::Format;
use super::setup::Setup;
use crate::config::Project;
use crate::detect::{Detector, Request};
use crate::error::{CommandError, Error, Result};
use crate::files::{Line, LineReader, append_line};
use crate::record::{Detection, Outcome};
use crate::report::detection;
use crate::report::style::quoted;
use crate::workbench::log::{self, Scope};

/// Lines answered at once: enough to keep every thread busy, few enough to answer soon and in little memory.
const BATCH: usize = 256;

#[derive(clap::Args)]
pub struct Arguments {
    /// The phrase. With none, or -, each line of stdin is one
    text: Vec<OsString>,
    /// Print one JSON record for each phrase
    #[arg(long)]
    json: bool,
    /// Show each stage's evidence
    #[arg(long)]
    explain: bool,
    /// The number of candidates to show
    #[arg(long, value_name = "N", default_value_t = 3)]
    top: usize,
    /// Also give the N intents to hand to an LLM. A pipe gets them as a fourth column
    #[arg(long, value_name = "N")]
    shortlist: Option<usize>,
    /// Match at most one intent
    #[arg(long)]
    single: bool,
    /// Decide among these intents alone, separated by commas
    #[arg(long, value_name = "INTENTS", value_delimiter = ',')]
    only: Option<Vec<String>>,
    /// Leave these intents out, separated by commas
    #[arg(long, value_name = "INTENTS", value_delimiter = ',')]
    except: Vec<String>,
    /// jsonl: each line is a request such as {"id": 1, "text": "..."}, and the output is JSON
    #[arg(long, value_name = "FORMAT", default_value = "text")]
    input: Format,
    /// Append the records to this log
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Reload edited files between lines
    #[arg(long)]
    watch: bool,
    /// Start the matched intents' handlers
    #[arg(long)]
    run: bool,
    /// Exit 1 unless some phrase matched
    #[arg(short, long)]
    exit_status: bool,
    /// For production: refuse the starter, load the model at once, and exit 2 without it
    #[arg(long)]
    strict: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum Output {
    Json,
    Human,
    TabSeparated,
}

struct Run<'a> {
    arguments: &'a Arguments,
    setup: &'a Setup,
    /// Freeing the model would only delay the exit.
    detector: ManuallyDrop<Detector>,
    output: Output,
    flags: Request,
    has_matched: bool,
    has_failed: bool,
}

impl Arguments {
    pub fn run(self, setup: &Setup) -> Result<Exit> {
        if self.text.is_empty() && io::stdin().is_terminal() {
            return Err(CommandError::NoPhraseGiven.into());
        }
        let mut run = Run::new(&self, setup)?;
        if self.is_stream() {
            run.stream()?;
        } else {
            let text = self.text.join(" ".as_ref());
            run.answer(&[Line { text: text.to_string_lossy().into_owned(), repaired: text.to_str().is_none() }])?;
        }
        Ok(if run.has_failed { Exit::Failed } else { Exit::finding(self.exit_status && !run.has_matched) })
    }

    fn is_stream(&self) -> bool {
        self.text.is_empty() || self.text == ["-"]
    }

    fn log_of(&self, project: &Project) -> Option<PathBuf> {
        let daily = || project.intents.settings.log_detections.then(|| log::dated(project, "detect_%Y%m%d.log"));
        self.log.clone().or_else(daily)
    }

    fn output(&self) -> Output {
        if self.json || self.input == Format::Jsonl {
            Output::Json
        } else if self.explain || io::stdout().is_terminal() {
            Output::Human
        } else {
            Output::TabSeparated
        }
    }
}

impl<'a> Run<'a> {
    fn new(arguments: &'a Arguments, setup: &'a Setup) -> Result<Self> {
        let project = if arguments.strict { setup.own_project()? } else { setup.project()? };
        if !arguments.is_stream() {
            project.locale.languages.compile_ahead();
        }
        let protected = Protected::project(&project);
        protected.check_stdout()?;
        arguments.log_of(&project).iter().try_for_each(|log| protected.check_log(&project, log))?;
        let detector = Detector::with_options(project, setup.options())?;
        let output = arguments.output();
        let flags = Request {
            only: arguments.only.clone(),
            except: arguments.except.clone(),
            // The confidence that a pipe gets is the best candidate's.
            top: Some(arguments.top.max(usize::from(output == Output::TabSeparated))),
            shortlist: arguments.shortlist,
            single: arguments.single,
            explain: arguments.explain || output == Output::Human,
            ..Request::new("")
        };
        if let Some(refusal) = detector.refusal(&flags) {
            return Err(refusal.into());
        }
        if arguments.strict {
            detector.load_model()?;
        }
        Ok(Self {
            arguments,
            setup,
            detector: ManuallyDrop::new(detector),
            output,
            flags,
            has_matched: false,
            has_failed: false,
        })
    }

    fn stream(&mut self) -> Result<()> {
        let mut reader = LineReader::new(io::stdin(), self.arguments.input.longest_line());
        loop {
            // No answer should wait for a later line's handler or LLM.
            let is_slow = self.arguments.run || self.detector.uses_llm();
            let lines =
                reader.next_batch(if is_slow { 1 } else { BATCH }).map_err(Error::io("read", Path::new("stdin")))?;
            if self.arguments.watch && !lines.is_empty() {
                reload(&mut self.detector);
            }
            if lines.is_empty() || !self.answer(&lines)? {
                return Ok(());
            }
        }
    }

    /// Gives false once the reader has closed the pipe.
    fn answer(&mut self, lines: &[Line]) -> Result<bool> {
        let requests: Vec<_> = lines.iter().map(|line| self.arguments.input.request(&line.text, &self.flags)).collect();
        let mut records = self.detector.detect_batch(requests.iter().flatten().cloned())?.into_iter();
        let mut text = String::new();
        for (line, request) in lines.iter().zip(requests) {
            let (mut record, scope) = match request {
                Ok(request) => (records.next().unwrap_or_default(), Scope::of(&request)),
                Err(refusal) => (*refusal, Scope::default()),
            };
            record.written_id = self.arguments.input.id(&line.text);
            record.warnings.extend(line.repaired.then(|| "invalid UTF-8 was replaced".to_owned()));
            self.act_on(&mut record, &scope)?;
            text += &self.format(&record);
        }
        if self.output == Output::Human { console::show(&text) } else { console::data(text.as_bytes()) }
    }

    fn act_on(&mut self, record: &mut Detection, scope: &Scope) -> Result<()> {
        let only_for_show = record.explain.take_if(|_| !self.arguments.explain);
        self.has_failed |= self.arguments.run && !run_handlers(&self.detector, record, self.setup);
        self.has_failed |= record.outcome == Outcome::Error;
        self.has_matched |= record.outcome == Outcome::Match;
        record.warnings.iter().for_each(|warning| console::warn_once(warning));
        if let Some(reason) = record.reason.as_ref().filter(|_| record.outcome == Outcome::Error) {
            console::warn_once(&format!("a line was refused: {reason}"));
        }
        if let Some(path) = self.arguments.log_of(self.detector.project()) {
            log::keep_out_of_git(self.detector.project(), &path)?;
            append_line(&path, &log::line(&self.detector, record, scope, None))?;
        }
        record.explain = record.explain.take().or(only_for_show);
        Ok(())
    }

    fn format(&self, record: &Detection) -> String {
        let is_stream = self.arguments.is_stream();
        let framed = |body: String| if is_stream { format!("{}\n{body}\n", quoted(&record.text, 200)) } else { body };
        match self.output {
            Output::Json => serde_json::to_string(record).unwrap_or_default() + "\n",
            Output::TabSeparated => detection::tab_separated(record),
            Output::Human if self.arguments.explain => framed(detection::explained(record)),
            Output::Human => framed(detection::summary(&self.detector, record)),
        }
    }
}
