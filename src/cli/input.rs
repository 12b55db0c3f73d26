//! Lines from a terminal, with history and completion, or from a pipe.

use std::io::{self, IsTerminal, Stdin};
use std::path::{Path, PathBuf};

use rustyline::completion::Completer;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Context, Editor};

use crate::cli::console;
use crate::detect::MAX_PHRASE;
use crate::error::{Error, Result};
use crate::files::LineReader;
use crate::text::visible;

/// A command with what it takes and what it does.
pub type Command = (&'static str, &'static str, &'static str);

pub enum Input {
    Terminal { editor: Box<Editor<Names, FileHistory>>, commands: &'static [Command], history: Option<PathBuf> },
    Pipe(Box<LineReader<Stdin>>),
}

impl Input {
    pub fn new(commands: &'static [Command], history: Option<PathBuf>) -> Self {
        let config = Config::builder().completion_type(CompletionType::List).auto_add_history(true).build();
        let is_terminal = io::stdin().is_terminal() && io::stdout().is_terminal();
        match is_terminal.then(|| Editor::with_config(config).ok()).flatten() {
            Some(mut editor) => {
                // The first session has no history to load.
                let _ = history.as_ref().map(|path| editor.load_history(path));
                Self::Terminal { editor: Box::new(editor), commands, history }
            }
            None => Self::Pipe(Box::new(LineReader::new(io::stdin(), MAX_PHRASE))),
        }
    }

    /// Whether the session must exit with an error after this one, because a file could not be read or
    /// written. A person sees that and can try again, but a script has only the exit code to go by.
    pub fn is_failed_by(&self, error: &Error) -> bool {
        matches!(self, Self::Pipe(_)) && matches!(error, Error::Io { .. } | Error::Invalid(_))
    }

    /// None at the end of the input.
    pub fn read(&mut self, prompt: &str, intents: Vec<String>) -> Result<Option<String>> {
        let failure = Error::io("read", Path::new("stdin"));
        match self {
            Self::Terminal { editor, commands, history } => loop {
                editor.set_helper(Some(Names { commands, intents: intents.clone() }));
                match editor.readline(prompt) {
                    Ok(line) => {
                        if let Some(path) = history {
                            // The session goes on even if its history cannot be saved.
                            let _ = path.parent().map(std::fs::create_dir_all);
                            let _ = editor.append_history(path);
                        }
                        return Ok(Some(line));
                    }
                    Err(ReadlineError::Interrupted) => {}
                    Err(ReadlineError::Eof) => return Ok(None),
                    Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                        console::warn("that line is not valid UTF-8");
                    }
                    Err(other) => return Err(failure(io::Error::other(other))),
                }
            },
            Self::Pipe(reader) => {
                console::show(prompt)?;
                let line = reader.next_batch(1).map_err(failure)?.pop();
                // What a terminal would have echoed.
                console::show(&format!("{}\n", visible(line.as_ref().map_or("", |line| &line.text))))?;
                if line.as_ref().is_some_and(|line| line.repaired) {
                    console::warn("invalid UTF-8 was replaced");
                }
                Ok(line.map(|line| line.text))
            }
        }
    }
}

/// Completes commands, and the names of these intents.
pub struct Names {
    commands: &'static [Command],
    intents: Vec<String>,
}

impl Completer for Names {
    type Candidate = String;

    fn complete(&self, line: &str, cursor: usize, _: &Context<'_>) -> rustyline::Result<(usize, Vec<String>)> {
        let typed = &line[..cursor];
        let (start, words): (usize, Vec<String>) = if typed.starts_with(':') && !typed.contains(' ') {
            (
                0,
                self.commands
                    .iter()
                    .map(|(name, argument, _)| format!("{name}{}", if argument.is_empty() { "" } else { " " }))
                    .collect(),
            )
        } else {
            let after_command = typed.find(' ').filter(|_| typed.starts_with(':'));
            let start = typed.rfind('+').or(after_command).map_or(0, |separator| separator + 1);
            (start, self.intents.iter().cloned().chain(["none".to_owned()]).collect())
        };
        Ok((start, words.into_iter().filter(|word| word.starts_with(&typed[start..])).collect()))
    }
}

impl rustyline::hint::Hinter for Names {
    type Hint = String;
}
impl rustyline::highlight::Highlighter for Names {}
impl rustyline::validate::Validator for Names {}
impl rustyline::Helper for Names {}
