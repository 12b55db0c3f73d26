//! serde_json's errors, as ours.

use crate::error::Problem;
use crate::files::TextFile;

pub fn bad_json(file: &TextFile, error: &serde_json::Error) -> Problem {
    file.problem(error.line(), format!("bad JSON: {}", without_position(error)))
}

/// serde counts lines within the one that it was given.
pub fn without_position(error: &serde_json::Error) -> String {
    let text = error.to_string();
    text.rsplit_once(" at line ").map_or(text.as_str(), |(cause, _)| cause).to_owned()
}
