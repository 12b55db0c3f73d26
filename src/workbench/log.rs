//! The log: JSON Lines of records, each with its time, its model and perhaps a label.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::slot_labels::SlotLabel;
use crate::config::Project;
use crate::detect::{Answers, Detector, MAX_PHRASE, Request};
use crate::dialogue::State;
use crate::error::Result;
use crate::files::{LineReader, has_extension, is_absent, write_atomically};
use crate::record::{ClockStamp, Detection};
use crate::rules::AddedValues;

const KNOWN_GOOD: &str = "known_good.log";
const FOLDER: &str = "logs";
const GITIGNORE: &str = "\
# Logs hold what users typed, so only the baseline is committed. Add a line for any other file to commit.
*
!.gitignore
!known_good.log
";

/// What narrowed a request. It is logged, since the phrase alone would not give the record again.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(default)]
pub struct Scope {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub only: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub except: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub profile: Option<String>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub single: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub choose: Option<bool>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answers: Option<Answers>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub state: Option<serde_json::Value>,
    #[serde(skip_serializing_if = "AddedValues::is_empty")]
    pub values: AddedValues,
}

impl Scope {
    pub fn of(request: &Request) -> Self {
        let Request { only, except, profile, single, choose, answers, state, .. } = request.clone();
        Self { only, except, profile, single, choose, answers, state, values: request.values.named_in(&request.text) }
    }

    /// This scope, plus what the command line's options add to every request.
    pub fn as_logged(&self, detector: &Detector) -> Self {
        let options = detector.options();
        let profile = self.profile.clone().or_else(|| options.profile.clone());
        Self { profile, choose: self.choose.or(options.choose), ..self.clone() }
    }

    /// What tells two lines with one phrase apart. The start of a conversation does not.
    pub fn as_key(&self) -> Self {
        Self { state: self.state.clone().filter(|state| *state != State::start()), ..self.clone() }
    }

    /// A phrase that stood on its own is the same test, whatever came before it.
    pub fn forget_idle_state(&mut self, record: &Detection) {
        let is_idle = |state: &&mut serde_json::Value| !State::is_asking(state) && !record.needs_context();
        if let Some(state) = self.state.as_mut().filter(is_idle).filter(|_| record.turn.is_some()) {
            *state = State::start();
        }
    }

    pub fn request(&self, text: &str) -> Request {
        let Self { only, except, profile, single, choose, answers, state, values } = self.clone();
        Request { only, except, profile, single, choose, answers, state, values, ..Request::new(text) }
    }
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    record: &'a Detection,
    #[serde(flatten)]
    scope: &'a Scope,
    #[serde(flatten)]
    clock: &'a ClockStamp,
    time: String,
    model: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected: Option<&'a [String]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    expected_slots: Option<BTreeMap<String, String>>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    baseline: bool,
}

pub fn line(detector: &Detector, record: &Detection, scope: &Scope, expected: Option<&[String]>) -> String {
    Line::new(detector, record, &scope.as_logged(detector), expected).to_json()
}

/// A line whose record has been accepted, which no unlabelled line outvotes.
pub fn baseline_line(
    detector: &Detector,
    record: &Detection,
    scope: &Scope,
    expected: Option<&[String]>,
    slots: Option<&SlotLabel>,
) -> String {
    let expected_slots = slots.map(|label| label.for_log(record));
    Line { expected_slots, baseline: true, ..Line::new(detector, record, &scope.as_logged(detector), expected) }
        .to_json()
}

impl<'a> Line<'a> {
    fn new(detector: &Detector, record: &'a Detection, scope: &'a Scope, expected: Option<&'a [String]>) -> Self {
        let time = format!("{:.0}", jiff::Timestamp::now());
        let model = detector.model_label();
        Self { record, scope, clock: &record.clock, time, model, expected, expected_slots: None, baseline: false }
    }

    fn to_json(&self) -> String {
        // Only a map whose keys are not text fails to serialize, and the record has none.
        serde_json::to_string(self).unwrap_or_default()
    }
}

/// Release 0.1 did not mark a baseline's lines, so the usual name counts too.
pub fn is_named_as_baseline(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name == KNOWN_GOOD)
}

/// Tells a baseline by its file name, or by the mark on its first line.
pub fn is_baseline(path: &Path) -> bool {
    let is_marked =
        |line: String| serde_json::from_str::<serde_json::Value>(&line).is_ok_and(|it| it["baseline"] == true);
    is_named_as_baseline(path) || first_line(path).is_some_and(is_marked)
}

/// Whether a `.log` file starts with something that no line of ours does.
pub fn is_foreign(path: &Path) -> bool {
    // It is not parsed, since a crash may have torn it.
    let is_ours =
        |line: &str| line.starts_with("{\"version\":") || (line.starts_with('{') && line.contains("\"text\""));
    has_extension(path, &["log"])
        && !is_named_as_baseline(path)
        && first_line(path).is_some_and(|line| !is_ours(line.trim()))
}

/// None for a device or a pipe, which reading would empty.
pub fn first_line(path: &Path) -> Option<String> {
    let file = path.is_file().then(|| std::fs::File::open(path).ok())??;
    let lines = LineReader::new(file, 16 * MAX_PHRASE).next_batch(usize::MAX).ok()?;
    lines.into_iter().map(|line| line.text).find(|text| !text.trim().is_empty())
}

pub fn folder(project: &Project) -> PathBuf {
    project.folder.join(FOLDER)
}

pub fn known_good(project: &Project) -> PathBuf {
    folder(project).join(KNOWN_GOOD)
}

/// Call it before writing to `path`. If that is in the project's `logs/`, or in a `logs/` that is
/// about to be made, it gives the folder a `.gitignore`.
pub fn keep_out_of_git(project: &Project, path: &Path) -> Result<()> {
    let Some(logs) = path.ancestors().skip(1).find(|folder| folder.ends_with(FOLDER)) else { return Ok(()) };
    let gitignore = logs.join(".gitignore");
    let is_ours = || is_absent(logs) || same_file::is_same_file(logs, folder(project)).unwrap_or(false);
    if is_absent(&gitignore) && is_ours() { write_atomically(&gitignore, GITIGNORE.as_bytes()) } else { Ok(()) }
}

/// A file under `logs/` whose name is `pattern` at the present time.
pub fn dated(project: &Project, pattern: &str) -> PathBuf {
    folder(project).join(jiff::ZonedDateTime::now().strftime(pattern).to_string())
}
