//! The detector of the last good project. A new one is built beside it, so that no request waits for an edit.

use std::io;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;
use std::time::Duration;

use super::metrics::Metrics;
use crate::cli::live;
use crate::config::Project;
use crate::detect::Detector;
use crate::error::Result;

const POLL: Duration = Duration::from_millis(250);

pub struct Latest(Mutex<Arc<Detector>>);

impl Latest {
    /// Starts the thread that keeps it up to date.
    pub fn watch(detector: Detector, metrics: Arc<Metrics>) -> io::Result<Arc<Self>> {
        let latest = Arc::new(Self(Mutex::new(Arc::new(detector))));
        let watched = latest.clone();
        thread::Builder::new().spawn(move || watched.follow_edits(&metrics))?;
        Ok(latest)
    }

    pub fn detector(&self) -> Arc<Detector> {
        self.lock().clone()
    }

    fn lock(&self) -> MutexGuard<'_, Arc<Detector>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn follow_edits(&self, metrics: &Metrics) {
        let mut project = self.detector().project().clone();
        loop {
            wait_for_an_edit(&mut project);
            let rebuilt = self.rebuilt();
            metrics.count_reload(rebuilt.is_ok());
            match rebuilt {
                Ok(detector) => {
                    project = detector.project().clone();
                    // The old one is freed only once the lock is released.
                    let _old = std::mem::replace(&mut *self.lock(), Arc::new(detector));
                    live::tell_reloaded(&project);
                }
                Err(error) => live::tell_broken_edit(&error),
            }
        }
    }

    fn rebuilt(&self) -> Result<Detector> {
        let old = self.detector();
        let new = old.rebuilt(old.project().reloaded()?)?;
        new.load_model().map(|()| new)
    }
}

/// Also waits for the files to come to rest. Half a file may be valid, and yet lack its guards.
fn wait_for_an_edit(project: &mut Project) {
    while !project.take_change() {
        thread::sleep(POLL);
    }
    thread::sleep(POLL);
    while project.take_change() {
        thread::sleep(POLL);
    }
}
