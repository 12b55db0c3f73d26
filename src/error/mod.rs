//! Typed errors that say where a fault is and what to do next.

mod command;
mod problem;
mod usage;

use std::io;
use std::path::{Path, PathBuf};

pub use command::CommandError;
pub(crate) use problem::shown;
pub use problem::{Problem, Severity};
pub use usage::UsageError;

/// A result whose error is this crate's [`Error`].
pub type Result<T, E = Error> = std::result::Result<T, E>;

/// Why a job could not be done. "No intent" is an answer, never an error.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// Files have faults. Every fault found is listed.
    #[error("{}", .0.iter().map(Problem::to_string).collect::<Vec<_>>().join("\n\n"))]
    Invalid(Vec<Problem>),

    /// A file could not be read or written.
    #[error("cannot {action} {}: {cause}", shown(path))]
    #[non_exhaustive]
    Io {
        /// What was tried, such as `read`.
        action: &'static str,
        /// The file or folder.
        path: PathBuf,
        /// What the system said.
        cause: io::Error,
    },

    /// The embedding model could not be downloaded or loaded.
    #[error("the model {model} is not available: {cause}")]
    #[non_exhaustive]
    Model {
        /// The model's id or folder.
        model: String,
        /// What went wrong.
        cause: String,
    },

    /// The caller asked for something that cannot be done, such as a profile that is not defined.
    #[error("{0}")]
    Usage(String),
}

impl Error {
    /// For `map_err`: names the action and the path that an I/O error lacks.
    pub(crate) fn io(action: &'static str, path: &Path) -> impl Fn(io::Error) -> Self {
        move |cause| Self::Io { action, path: path.to_owned(), cause }
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self::Invalid(vec![problem])
    }
}

impl From<UsageError> for Error {
    fn from(cause: UsageError) -> Self {
        Self::Usage(cause.to_string())
    }
}

impl From<CommandError> for Error {
    fn from(cause: CommandError) -> Self {
        Self::Usage(cause.to_string())
    }
}
