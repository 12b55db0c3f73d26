//! Reloading edited files and running handlers, for the commands that keep running.

use super::console;
use super::setup::Setup;
use crate::config::Project;
use crate::detect::Detector;
use crate::error::Error;
use crate::handler;
use crate::record::{Detection, Match};
use crate::report::style::quoted;

/// Picks up edited files. A broken edit is shown, and the last good version stays.
pub fn reload(detector: &mut Detector) {
    match detector.reload() {
        Ok(false) => {}
        Ok(true) => tell_reloaded(detector.project()),
        Err(error) => tell_broken_edit(&error),
    }
}

pub fn tell_reloaded(project: &Project) {
    console::problems(project.warnings());
    console::note("reloaded the edited files");
}

pub fn tell_broken_edit(error: &Error) {
    console::error(error);
    console::warn("keeping the last good version");
}

/// Runs the handlers of a record. Returns false if any failed.
pub fn run_handlers(detector: &Detector, record: &mut Detection, setup: &Setup) -> bool {
    let confirm = |intent: &Match| {
        let reason = if intent.dangerous { "is dangerous" } else { "needs confirming" };
        console::confirm(&format!("{} {reason}. Run it for {}?", intent.name, quoted(&intent.clause, 200)))
    };
    handler::run_all(detector, record, setup.private_variables, confirm)
}
