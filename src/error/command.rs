//! Why a command refuses a job. Each message says what to do instead.

use std::path::PathBuf;

use super::problem::shown;

const HOW_TO_MAKE_A_BASELINE: &str =
    "add phrases with `:keep` in `intently repl`, or with `intently regress TABLE --update -o FILE`";

#[derive(Debug, thiserror::Error)]
pub enum CommandError {
    // The project.
    #[error("no project was found, and the built-in starter will not do for this; `intently init` starts one")]
    OnlyTheStarter,
    #[error("{} was not loaded; name it with --intents", shown(.0))]
    IntentsNotLoaded(PathBuf),
    #[error("{0}")]
    BadIntentName(String),
    #[error("{0}")]
    ModelUnavailable(String),
    #[error("the project has no LLM; give it one under `settings`, as in `llm: {{url: URL, model: NAME}}`")]
    NoLlm,
    #[error("the LLM wrote nothing for {intent}: {cause}")]
    LlmFailed { intent: String, cause: String },

    // Input.
    #[error("give a phrase or pipe some in; to type them one by one, use `intently repl`")]
    NoPhraseGiven,
    #[error("the files hold no phrases")]
    NoPhrasesInFiles,
    #[error("logs/ holds no phrases; name a file of them, or log some with `intently detect --log logs/day.log`")]
    NoLogs,
    #[error("no phrase has a label; `intently repl --review FILE` helps to give them")]
    NoLabels,
    #[error(
        "there are no phrases to score, and no intent has two examples, so that one could be left out; give a file of phrases"
    )]
    NothingToScore,
    #[error("the files hold no intent with an example; {0}")]
    NothingToImport(String),
    #[error("the labelled phrases of {} are over the limit of {limit} examples; import fewer", shown(table))]
    TooManyToImport { table: PathBuf, limit: usize },
    #[error("there is no baseline {}; {HOW_TO_MAKE_A_BASELINE}", shown(.0))]
    NoBaseline(PathBuf),
    #[error("the baseline {} is empty; {HOW_TO_MAKE_A_BASELINE}", shown(.0))]
    EmptyBaseline(PathBuf),
    #[error("{} is not a log; name a new one with -o FILE", shown(.0))]
    NotALog(PathBuf),

    // Output.
    #[error("{} exists; pass --force to replace it", shown(.0))]
    OutputExists(PathBuf),
    #[error("{} is {role}; write to another file", shown(output))]
    OutputIsProtected { output: PathBuf, role: &'static str },
    #[error("the report would replace {}, which is not one; name another file", shown(.0))]
    NotAReport(PathBuf),
    #[error("{} is a baseline; log to another file, and change this one with `intently regress --update`", shown(.0))]
    LogIsBaseline(PathBuf),
    #[error("cannot write {what}: {cause}")]
    CannotFormat { what: &'static str, cause: String },

    // The server.
    #[error("cannot listen on {0}, port {1}: {2}")]
    CannotListen(String, u16, std::io::Error),
    #[error("other machines can reach {0}, so set INTENTLY_TOKEN to a secret that callers must send")]
    TokenNeeded(String),
    #[error("INTENTLY_TOKEN must be ASCII with no spaces, so that it can stand in a header")]
    BadToken,

    // The REPL.
    #[error("{0}")]
    BadReplCommand(String),
    #[error("type a phrase first")]
    NoLastPhrase,
    #[error("`{0}` is no label; give one with `:expect INTENT`")]
    OutcomeIsNoLabel(String),
    #[error("the baseline has this phrase as {0}; say what is right with `:ok` or `:expect INTENT`, then `:keep`")]
    ContradictsBaseline(String),
    #[error("there is nothing to take back")]
    NothingToUndo,
    #[error("{} has been edited since, so take \"{phrase}\" out of it by hand", shown(file))]
    EditedSinceAdd { file: PathBuf, phrase: String },
    #[error("the labels would be lost; name a file for them with --labels FILE")]
    NowhereForLabels,
    #[error("say what it is: a number, an intent's name, or 0 for none")]
    LabelNeeded,
}
