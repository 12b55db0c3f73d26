//! A line of `detect`'s input, as a request.

use serde::Deserialize;

use crate::detect::{MAX_PHRASE, Request};
use crate::files::without_position;
use crate::record::{Detection, Verbatim};

/// Room for a phrase at its limit with every character escaped, and for lists of names.
const MAX_JSON_LINE: usize = 16 * MAX_PHRASE;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Text,
    Jsonl,
}

impl Format {
    pub fn longest_line(self) -> usize {
        if self == Self::Jsonl { MAX_JSON_LINE } else { MAX_PHRASE }
    }

    pub fn id(self, line: &str) -> Option<Verbatim> {
        #[derive(Deserialize)]
        struct Identified {
            id: Option<Verbatim>,
        }
        let is_object = self == Self::Jsonl && line.trim_start().starts_with('{');
        is_object.then(|| serde_json::from_str::<Identified>(line).ok()?.id)?
    }

    /// `flags` holds the command line's choices, which a line can narrow but not widen. The error
    /// is the record of a line that is refused.
    pub fn request(self, line: &str, flags: &Request) -> Result<Request, Box<Detection>> {
        if self == Self::Text || line.trim().is_empty() {
            return Ok(flags.clone().text(line));
        }
        let refusal = |cause: String| Box::new(Detection::refusal(line, format!("bad request: {cause}")));
        if line.len() > MAX_JSON_LINE {
            return Err(refusal(format!("the line is over the limit of {} KiB", MAX_JSON_LINE / 1024)));
        }
        serde_json::from_str::<serde_json::Map<_, _>>(line)
            .map_err(|error| refusal(format!("not a JSON object: {}", without_position(&error))))?;
        let request: Request = serde_json::from_str(line).map_err(|error| refusal(without_position(&error)))?;
        // `Format::id` reads the id, and keeps it as it was written.
        Ok(Request { id: None, ..request }.within(flags))
    }
}
