//! What a caller of the library can ask for in vain.

use std::path::PathBuf;

use super::problem::shown;

/// A public call returns one of these as the text of `Error::Usage`, or of an `error` record.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum UsageError {
    #[error("{} has neither intents.yaml nor rules.yaml; `intently init` starts a project", shown(.0))]
    NoProject(PathBuf),
    #[error("no file was named")]
    NoFileNamed,
    #[error("there is no profile `{name}`; {hint}")]
    UnknownProfile { name: String, hint: String },
    #[error("there is no intent `{name}`; {hint}")]
    UnknownIntent { name: String, hint: String },
    #[error("the phrase is over the limit of {limit_kib} KiB")]
    PhraseTooLong { limit_kib: usize },
    #[error("the examples cannot be fitted with this model; try `--scoring nearest`")]
    CannotFit,
}
