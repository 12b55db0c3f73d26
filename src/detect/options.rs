//! What a caller may choose once, for a detector.

use std::path::PathBuf;

use crate::cache::Cache;
use crate::config::{Project, Scoring};
use crate::embed::{Model, Precision};
use crate::progress::{Progress, Reporter};
use crate::record::Stage;
use crate::semantic::{Resources, Rows, SemanticModel};
use crate::workers::Workers;

/// Choices that beat a profile's, which beat the file's settings.
///
/// ```
/// use intently::{Options, Scoring};
///
/// let options = Options::new().scoring(Scoring::Nearest).threads(2).offline(true);
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Options {
    pub(crate) profile: Option<String>,
    pub(crate) stages: Option<Vec<Stage>>,
    pub(crate) scoring: Option<Scoring>,
    pub(crate) choose: Option<bool>,
    pub(crate) now: Option<String>,
    pub(crate) model: Option<String>,
    pub(crate) precision: Precision,
    pub(crate) threads: Option<usize>,
    pub(crate) offline: bool,
    pub(crate) cache_dir: Option<PathBuf>,
    pub(crate) progress: Reporter,
    /// For reports, which must be repeatable: the LLM runs only if `stages` names it.
    pub(crate) skip_llm: bool,
}

impl Options {
    /// Leaves every choice to the project's files.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses one of the `profiles` in `intents.yaml`.
    pub fn profile(self, name: impl Into<String>) -> Self {
        Self { profile: Some(name.into()), ..self }
    }

    /// Runs only these stages. Their order is fixed.
    pub fn stages(self, stages: impl IntoIterator<Item = Stage>) -> Self {
        Self { stages: Some(stages.into_iter().collect()), ..self }
    }

    /// Chooses the semantic stage's scorer.
    pub fn scoring(self, scoring: Scoring) -> Self {
        Self { scoring: Some(scoring), ..self }
    }

    /// Says whether every phrase is one of the allowed intents. See [`Request::choose`](crate::Request::choose).
    pub fn choose(self, choose: bool) -> Self {
        Self { choose: Some(choose), ..self }
    }

    /// Uses another BERT model: a hub id with an optional `@revision`, or a folder.
    pub fn model(self, model: impl Into<String>) -> Self {
        Self { model: Some(model.into()), ..self }
    }

    /// Chooses the model's arithmetic.
    pub fn precision(self, precision: Precision) -> Self {
        Self { precision, ..self }
    }

    /// Limits the threads that share a batch. By default, or with 0, there is one per core.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: (threads > 0).then_some(threads), ..self }
    }

    /// Forbids downloading the model.
    pub fn offline(self, offline: bool) -> Self {
        Self { offline, ..self }
    }

    /// Keeps the cache here, and not in `INTENTLY_CACHE_DIR` or the platform's folder.
    pub fn cache_dir(self, folder: impl Into<PathBuf>) -> Self {
        Self { cache_dir: Some(folder.into()), ..self }
    }

    /// Calls `callback`, from any thread, as slow work goes on.
    pub fn on_progress(self, callback: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { progress: Reporter::new(callback), ..self }
    }

    pub(super) fn semantic_model(
        &self,
        project: &Project,
        rows: Rows,
        earlier: Option<&SemanticModel>,
    ) -> SemanticModel {
        let (name, base) = match &self.model {
            Some(name) => (name.clone(), PathBuf::new()),
            None => (project.intents.settings.model.clone(), project.folder.clone()),
        };
        let model = Model { name, base, precision: self.precision, offline: self.offline };
        let resources = Resources {
            cache: Cache::new(self.cache_dir.clone()),
            workers: Workers::new(self.threads),
            progress: self.progress.clone(),
        };
        SemanticModel::new(rows, project.intents_document.file.path.clone(), model, resources, earlier)
    }
}
