//! A line of `detect`'s input, as a request.

use serde::Deserialize;
use serde_json::Value;

use crate::detect::{Answers, MAX_PHRASE, Request};
use crate::record::Detection;
use crate::workbench::phrases::without_position;

/// Room for a phrase at its limit with every character escaped, and for lists of names.
const MAX_JSON_LINE: usize = 16 * MAX_PHRASE;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Format {
    Text,
    Jsonl,
}

/// Unknown keys are refused: a misspelt `only` would otherwise allow every intent.
#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "an object with a `text`")]
struct Fields {
    id: Option<Value>,
    text: String,
    only: Option<Vec<String>>,
    except: Option<Vec<String>>,
    profile: Option<String>,
    choose: Option<bool>,
    now: Option<String>,
    answers: Option<Answers>,
}

impl Format {
    pub fn longest_line(self) -> usize {
        if self == Self::Jsonl { MAX_JSON_LINE } else { MAX_PHRASE }
    }

    /// `flags` holds the command line's choices, which a line can narrow but not widen. The error
    /// is the record of a line that is refused.
    pub fn request(self, line: &str, flags: &Request) -> Result<Request, Box<Detection>> {
        if self == Self::Text || line.trim().is_empty() {
            return Ok(Request { text: line.to_owned(), ..flags.clone() });
        }
        let refusal = |id: Option<&Value>, cause: String| {
            Box::new(Detection { id: id.cloned(), ..Detection::refusal(line, format!("bad request: {cause}")) })
        };
        if line.len() > MAX_JSON_LINE {
            return Err(refusal(None, format!("the line is over the limit of {} KiB", MAX_JSON_LINE / 1024)));
        }
        let object: serde_json::Map<_, _> = serde_json::from_str(line)
            .map_err(|error| refusal(None, format!("not a JSON object: {}", without_position(&error))))?;
        let fields: Fields =
            serde_json::from_str(line).map_err(|error| refusal(object.get("id"), without_position(&error)))?;
        let mut except = [flags.except.clone(), fields.except.unwrap_or_default()].concat();
        if let (Some(wanted), Some(allowed)) = (&fields.only, &flags.only) {
            except.extend(wanted.iter().filter(|name| !allowed.contains(name)).cloned());
        }
        let only = fields.only.or_else(|| flags.only.clone());
        Ok(Request {
            id: fields.id,
            text: fields.text,
            profile: fields.profile,
            choose: fields.choose,
            now: fields.now,
            answers: fields.answers,
            only,
            except,
            ..flags.clone()
        })
    }
}
