//! The command line: arguments, a file per command, and exit codes.

mod calibrate;
mod check;
mod console;
mod detect;
mod discover;
mod eval;
mod exit;
mod expand;
mod import;
mod init;
mod input;
mod live;
mod menu;
mod outputs;
mod pairs;
mod rate;
mod regress;
mod repl;
mod requests;
mod serve;
mod setup;
mod tables;
mod tune;
mod upgrade;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::{CommandFactory, Parser, Subcommand};

use crate::error::Result;
use exit::Exit;
use setup::Setup;

const EXAMPLES: &str = "\
Examples:
  intently detect \"remind me to water the plants\"   try the built-in starter
  intently init && intently repl                    start a project and try phrases
  intently detect --json < phrases.txt              one record for each line

Exit codes: 0 done, 1 a negative finding, 2 could not do the job.";

/// Tells what a phrase asks for, from example phrases and keyword rules.
#[derive(Parser)]
#[command(name = "intently", version, after_help = EXAMPLES, max_term_width = 100)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    setup: Setup,
}

#[derive(Subcommand)]
enum Command {
    /// Detect one phrase, or each line of stdin
    Detect(detect::Arguments),
    /// Try, explain, label and fix phrases interactively
    Repl(repl::Arguments),
    /// Detect over HTTP, for any back end
    Serve(serve::Arguments),
    /// Group the phrases that the project is unsure of, to find the intents that it lacks
    Discover(discover::Arguments),
    /// Have the project's LLM write examples for intents that have few
    Expand(expand::Arguments),
    /// Show score distributions, and advise on thresholds
    Tune(tune::Arguments),
    /// Compare today's results with a known-good log
    Regress(regress::Arguments),
    /// Measure accuracy on labelled phrases, or cross-validate the examples
    Eval(eval::Arguments),
    /// Lint the two files, download the model and fill the cache
    Check(check::Arguments),
    /// Start a project: from the starter, empty, or from another tool's files
    Init(init::Arguments),
    /// Turn another tool's files, or labelled phrases, into an intents.yaml
    Import(import::Arguments),
    /// Show the edits that bring an older project to today's format, or make them
    Upgrade(upgrade::Arguments),
    /// Fit the weights of the calibrated scale
    #[command(hide = true)]
    Calibrate(calibrate::Arguments),
    /// Print the features that the argument model is fitted on
    #[command(hide = true)]
    Pairs,
    /// Print completions for a shell
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

/// Runs the command line. `private` names the variables that the binary has set for itself.
pub fn run(private: &'static [&'static str]) -> ExitCode {
    run_with(std::env::args_os(), private).into()
}

/// The same, for a process whose own arguments are an interpreter's.
pub fn run_with(arguments: impl IntoIterator<Item = OsString>, private: &'static [&'static str]) -> u8 {
    let Arguments { command, mut setup } = Arguments::parse_from(arguments);
    setup.private_variables = private;
    console::choose_colour(setup.color);
    let exit = match command {
        Command::Detect(arguments) => arguments.run(&setup),
        Command::Repl(arguments) => arguments.run(&setup),
        Command::Serve(arguments) => arguments.run(&setup),
        Command::Discover(arguments) => arguments.run(&setup),
        Command::Expand(arguments) => arguments.run(&setup),
        Command::Tune(arguments) => arguments.run(&setup),
        Command::Regress(arguments) => arguments.run(&setup),
        Command::Eval(arguments) => arguments.run(&setup),
        Command::Check(arguments) => arguments.run(&setup),
        Command::Init(arguments) => arguments.run(&setup),
        Command::Import(arguments) => arguments.run(&setup),
        Command::Upgrade(arguments) => arguments.run(&setup),
        Command::Calibrate(arguments) => arguments.run(&setup),
        Command::Pairs => pairs::run(&setup),
        Command::Completions { shell } => completions(shell),
    };
    exit.inspect_err(console::error).unwrap_or(Exit::Failed) as u8
}

fn completions(shell: clap_complete::Shell) -> Result<Exit> {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "intently", &mut script);
    console::data(&script)?;
    Ok(Exit::Done)
}
