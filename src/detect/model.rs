//! The model and the scorers, loaded when the first phrase needs them.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use super::Options;
use crate::cache::Cache;
use crate::config::{Catalogue, Project, Scoring};
use crate::embed::{Embedder, Model};
use crate::error::{Error, Result};
use crate::progress::Reporter;
use crate::semantic::{Resources, Rows, Scorer};
use crate::workers::{Workers, side_by_side};

/// A failed download must not cost a timeout per phrase, nor cripple a service for good.
const RETRY_AFTER: Duration = Duration::from_secs(300);

/// What outlives an edit of the files.
struct Shared {
    model: Model,
    cache: Cache,
    workers: Workers,
    progress: Reporter,
    embedder: OnceLock<Embedder>,
    /// The time and cause of the last failure. Held while loading, so that it is done once.
    failure: Mutex<Option<(Instant, String)>>,
}

pub struct SemanticModel {
    pub rows: Rows,
    file: PathBuf,
    shared: Arc<Shared>,
    fitted: OnceLock<Scorer>,
    nearest: OnceLock<Scorer>,
}

impl SemanticModel {
    /// Shares the shared of `earlier`, unless the project now names another model.
    pub fn new(project: &Project, catalogue: &Catalogue, options: &Options, earlier: Option<&Self>) -> Self {
        let (name, base) = match &options.model {
            Some(name) => (name.clone(), PathBuf::new()),
            None => (project.intents.settings.model.clone(), project.folder.clone()),
        };
        let model = Model { name, base, precision: options.precision, offline: options.offline };
        let shared = earlier.map(|earlier| &earlier.shared).filter(|shared| shared.model == model).cloned();
        let fresh = || Shared {
            model,
            cache: Cache::new(options.cache_dir.clone()),
            workers: Workers::new(options.threads),
            progress: options.progress.clone(),
            embedder: OnceLock::new(),
            failure: Mutex::default(),
        };
        Self {
            rows: Rows::new(catalogue, &project.intents.out_of_scope),
            file: project.intents_document.file.path.clone(),
            shared: shared.unwrap_or_else(|| Arc::new(fresh())),
            fitted: OnceLock::new(),
            nearest: OnceLock::new(),
        }
    }

    pub fn model(&self) -> &Model {
        &self.shared.model
    }

    pub fn resources(&self) -> Resources<'_> {
        Resources { cache: &self.shared.cache, workers: &self.shared.workers, progress: &self.shared.progress }
    }

    /// Makes the next load try again at once.
    pub fn forget_failure(&self) {
        *self.shared.failure.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }

    pub fn load(&self, scoring: Scoring) -> Result<(&Embedder, &Scorer)> {
        // On a thread of its own: a caller's rayon worker that waited for our pool would take up
        // its next job meanwhile, and that job would wait for the lock that the first one holds.
        self.loaded(scoring).map_or_else(|| side_by_side(|| self.load_once(scoring), || ()).0, Ok)
    }

    pub fn loaded(&self, scoring: Scoring) -> Option<(&Embedder, &Scorer)> {
        self.shared.embedder.get().zip(self.scorer(scoring).get())
    }

    fn scorer(&self, scoring: Scoring) -> &OnceLock<Scorer> {
        if scoring == Scoring::Fitted { &self.fitted } else { &self.nearest }
    }

    fn load_once(&self, scoring: Scoring) -> Result<(&Embedder, &Scorer)> {
        let mut failure = self.shared.failure.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(loaded) = self.loaded(scoring) {
            return Ok(loaded);
        }
        if let Some((_, cause)) = failure.as_ref().filter(|(time, _)| time.elapsed() < RETRY_AFTER) {
            return Err(Error::Model { model: self.model().name.clone(), cause: cause.clone() });
        }
        self.load_parts(scoring).inspect_err(|error| {
            if let Error::Model { cause, .. } = error {
                *failure = Some((Instant::now(), cause.clone()));
            }
        })
    }

    fn load_parts(&self, scoring: Scoring) -> Result<(&Embedder, &Scorer)> {
        let Shared { model, cache, progress, embedder, .. } = &*self.shared;
        let cached = |identity: u128| Scorer::from_cache(&self.rows, scoring, identity, cache);
        let (scorer, embedder) = match embedder.get() {
            Some(embedder) => (cached(embedder.identity), embedder),
            None => {
                let fetched = model.fetch(cache, progress)?;
                let (scorer, loaded) = side_by_side(|| cached(fetched.identity), || fetched.load(cache));
                let loaded = loaded?;
                (scorer, embedder.get_or_init(|| loaded))
            }
        };
        let scorer =
            scorer.map_or_else(|| Scorer::build(&self.rows, scoring, embedder, &self.file, self.resources()), Ok)?;
        Ok((embedder, self.scorer(scoring).get_or_init(|| scorer)))
    }
}
