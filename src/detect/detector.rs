//! The library's entry point.

use super::engine::Engine;
use super::options::Options;
use super::pipeline;
use super::policy::Policy;
use super::request::Request;
use crate::config::Project;
use crate::error::Result;
use crate::record::Detection;

/// Tells what phrases ask for. It is `Send + Sync`: build one and share it.
///
/// Building is cheap. The model is downloaded and loaded when the first phrase needs it, or by
/// [`load_model`](Self::load_model).
pub struct Detector {
    pub(super) engine: Engine,
    pub(super) options: Options,
}

impl Detector {
    /// A detector with the project's own settings.
    pub fn new(project: Project) -> Result<Self> {
        Self::with_options(project, Options::new())
    }

    /// A detector whose options beat the project's settings.
    pub fn with_options(project: Project, options: Options) -> Result<Self> {
        Ok(Self { engine: Engine::new(project, &options, None)?, options })
    }

    /// The project that it detects with.
    pub fn project(&self) -> &Project {
        &self.engine.project
    }

    /// Downloads and loads the model now, if the project has examples, so that no phrase waits.
    pub fn load_model(&self) -> Result<()> {
        if self.engine.uses_model(self.policy()) {
            self.engine.model.forget_failure();
            self.engine.model.load(self.policy().scoring)?;
        }
        Ok(())
    }

    /// Detects one phrase: plain text, or a [`Request`].
    ///
    /// A bad request, such as one over 64 KiB, gives a record with the outcome `error`. Without
    /// the model the rules still answer, with a warning in the record.
    ///
    /// # Errors
    ///
    /// Only if the model is needed but cannot be had, and there are no rules to go on with.
    pub fn detect(&self, request: impl Into<Request>) -> Result<Detection> {
        Ok(self.detect_batch([request])?.pop().unwrap_or_default())
    }

    /// Gives the records that [`detect`](Self::detect) would, in order, on all the threads.
    pub fn detect_batch(&self, requests: impl IntoIterator<Item = impl Into<Request>>) -> Result<Vec<Detection>> {
        /// Phrases whose evidence is held at once.
        const STEP: usize = 512;
        let mut requests = requests.into_iter().map(Into::into).peekable();
        let mut records = Vec::new();
        while requests.peek().is_some() {
            let step: Vec<Request> = requests.by_ref().take(STEP).collect();
            records.extend(pipeline::detect(&self.engine, &step)?);
        }
        Ok(records)
    }

    /// Reads the project's files again if one has changed, and tells whether it did. The loaded
    /// model is kept, and only new examples are embedded.
    ///
    /// # Errors
    ///
    /// A broken edit is reported once, and the detector stays as it was.
    pub fn reload(&mut self) -> Result<bool> {
        let changed = self.engine.project.take_change();
        if changed {
            *self = self.rebuilt(self.engine.project.reloaded()?)?;
        }
        Ok(changed)
    }

    /// A detector for an edited project, which shares this one's model.
    pub(crate) fn rebuilt(&self, project: Project) -> Result<Self> {
        let rebuilt =
            Self { engine: Engine::new(project, &self.options, Some(&self.engine))?, options: self.options.clone() };
        // An edit that names a model which cannot be had is a broken edit.
        if self.engine.model.loaded(self.policy().scoring).is_some() {
            rebuilt.load_model()?;
        }
        Ok(rebuilt)
    }

    pub(crate) fn policy(&self) -> &Policy {
        &self.engine.policies.usual
    }
}

impl std::fmt::Debug for Detector {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = formatter.debug_struct("Detector");
        fields.field("intents", &self.engine.catalogue.len()).field("options", &self.options).finish_non_exhaustive()
    }
}
