//! A model as the user names it.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::cause::Cause;
use crate::error::Error;

/// The arithmetic that the model runs in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Precision {
    /// 8-bit weights and activations: many times faster, and nearly the same vectors.
    #[default]
    Int8,
    /// The model as it was published.
    F32,
}

/// Which model to run, and how it may be had.
#[derive(Clone, Debug, PartialEq)]
pub struct Model {
    /// As the user wrote it: a hub id, with an optional `@revision`, or a folder.
    pub name: String,
    /// What a relative folder is relative to.
    pub base: PathBuf,
    pub precision: Precision,
    pub offline: bool,
}

impl Model {
    pub(super) fn error(&self, cause: Cause) -> Error {
        Error::Model { model: self.name.clone(), cause: cause.to_string() }
    }
}
