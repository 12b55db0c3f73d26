//! `pairs`: what the argument model is told about each phrase. It is for `training/arguments.py`.

use std::io;
use std::path::Path;

use super::console;
use super::exit::Exit;
use super::setup::Setup;
use crate::error::{Error, Result};

#[derive(serde::Deserialize)]
struct Line {
    text: String,
    intent: String,
}

/// Reads `{"text", "intent"}` from each line of stdin, and prints a list of its pairs of a candidate and a slot.
pub fn run(setup: &Setup) -> Result<Exit> {
    let detector = setup.for_report(setup.own_project()?)?;
    for line in serde_json::Deserializer::from_reader(io::stdin().lock()).into_iter::<Line>() {
        let Line { text, intent } = line.map_err(io::Error::from).map_err(Error::io("read", Path::new("stdin")))?;
        console::data(format!("{}\n", detector.pairs(&text, &intent)?).as_bytes())?;
    }
    Ok(Exit::Done)
}
