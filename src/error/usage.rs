//! Mistakes that a caller of the library can make, such as naming a profile that is not defined.

use std::path::PathBuf;

use super::problem::shown;

/// A public call returns one of these as the text of `Error::Usage`, or of an `error` record.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum UsageError {
    #[error("{} has neither intents.yaml nor rules.yaml; `intently init` starts a project", shown(.0))]
    NoProject(PathBuf),
    #[error("these bytes did not come from `Project::to_bytes`")]
    NotAProject,
    #[error("no file was named")]
    NoFileNamed,
    #[error("there is no profile `{name}`; {hint}")]
    UnknownProfile { name: String, hint: String },
    #[error("there is no intent `{name}`; {hint}")]
    UnknownIntent { name: String, hint: String },
    #[error("`{intent}` has no slot `{name}`; {hint}")]
    UnknownSlot { intent: String, name: String, hint: String },
    #[error("`values` names `{name}`, but no intent has a listed slot of that name; {hint}")]
    NoListedSlot { name: String, hint: String },
    #[error("`values` is over the limit of {limit} names and words")]
    TooManyValues { limit: usize },
    #[error("`{0}` is not a moment in RFC 3339, such as 2026-03-17T09:00:00+01:00")]
    BadMoment(String),
    #[error("the phrase is over the limit of {limit_kib} KiB")]
    PhraseTooLong { limit_kib: usize },
    #[error("the `state` cannot be used, since {0}; send the last turn's as it came, or {{}} to start afresh")]
    BadState(&'static str),
    #[error("the `state` is over the limit of {limit_kib} KiB")]
    StateTooLarge { limit_kib: usize },
    #[error("a request cannot have both `state` and `answers`: the state knows what was asked")]
    StateAndAnswers,
    #[error("the examples cannot be fitted with this model; try `--scoring nearest`")]
    CannotFit,
}
