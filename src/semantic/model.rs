//! The embedder and the scorers, loaded when the first phrase needs them.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use rustc_hash::FxHashMap;

use super::arguments::{ArgumentModel, Pair, Question, Tool};
use super::rerank::Reranker;
use super::resources::Resources;
use super::rows::Rows;
use super::scorer::Scorer;
use super::space::Space;
use super::spelling::Spelling;
use super::store::Store;
use super::tagger::{Tagger, Tags};
use crate::cache::Key;
use crate::config::{Catalogue, Intent, IntentId, Scoring};
use crate::embed::{Embedder, Model, WordState};
use crate::error::{Error, Result};
use crate::workers::{Workers, side_by_side};

/// A failed download must not cost a timeout per phrase, nor cripple a service for good.
const RETRY_AFTER: Duration = Duration::from_secs(300);

pub struct SemanticModel {
    pub rows: Rows,
    /// Whether the rows hold users' phrases, which must stay out of the cache.
    pub is_private: bool,
    /// The file that the rows come from. Its embeddings are cached, so an edit embeds only what is new.
    file: PathBuf,
    shared: Arc<Shared>,
    spelling: Spelling,
    /// By intent. Each is fitted when its intent first matches, so an edit refits none of them.
    taggers: Mutex<FxHashMap<IntentId, Arc<Tagger>>>,
    arguments: ArgumentModel,
    pub reranker: Reranker,
    calibrated: OnceLock<Scorer>,
    nearest: OnceLock<Scorer>,
}

/// What outlives an edit of the files.
struct Shared {
    model: Model,
    resources: Resources,
    embedder: OnceLock<Embedder>,
    /// The time and cause of the last failure. Held while loading, so that it is done once.
    failure: Mutex<Option<(Instant, String)>>,
}

impl SemanticModel {
    /// Shares the embedder and the resources of `earlier`, unless that has another model.
    pub fn new(rows: Rows, file: PathBuf, model: Model, resources: Resources, earlier: Option<&Self>) -> Self {
        let shared = match earlier {
            Some(earlier) if earlier.shared.model == model => earlier.shared.clone(),
            _ => Arc::new(Shared { model, resources, embedder: OnceLock::new(), failure: Mutex::default() }),
        };
        Self {
            reranker: Reranker::new(shared.resources.cache.clone()),
            rows,
            is_private: false,
            file,
            shared,
            spelling: Spelling::default(),
            taggers: Mutex::default(),
            arguments: ArgumentModel::default(),
            calibrated: OnceLock::new(),
            nearest: OnceLock::new(),
        }
    }

    /// Whether it is a few intents with only descriptions, whose words are then compared with a phrase's.
    pub fn is_short_list(&self) -> bool {
        super::scale::short_list::applies_to(&self.rows)
    }

    pub fn model(&self) -> &Model {
        &self.shared.model
    }

    pub fn resources(&self) -> &Resources {
        &self.shared.resources
    }

    /// The text as the scorer is to read it. `nearest` takes it as it was typed.
    pub fn read_as(&self, text: &str, scoring: Scoring, catalogue: &Catalogue) -> String {
        let Some(embedder) = self.shared.embedder.get().filter(|_| scoring == Scoring::Calibrated) else {
            return text.to_owned();
        };
        self.spelling.mend(&self.rows.plain(text), catalogue, |word| embedder.knows_word(word)).into_owned()
    }

    /// The embedding of each word by itself. Empty if the model is not loaded.
    pub fn word_vectors(&self, words: &[&str]) -> Vec<Vec<f32>> {
        let embedded = self.shared.embedder.get().and_then(|it| it.embed(words, &Workers::new(Some(1))).ok());
        embedded.into_iter().flatten().map(|embedding| embedding.sentence).collect()
    }

    /// The marked slots' values in a text. `words` are its states, if the pass that scored it kept them.
    pub fn tag(
        &self,
        (id, intent): (IntentId, &Intent),
        scoring: Scoring,
        text: &str,
        words: Option<&[WordState]>,
    ) -> Result<Tags> {
        let (embedder, _) = self.load(scoring)?;
        // This runs on a worker, and the others have phrases of their own.
        let alone = Workers::new(Some(1));
        let states = |texts: &[&str]| {
            Ok(Vec::from_iter(embedder.embed_with(texts, true, &alone)?.into_iter().map(|it| it.words)))
        };
        let taggers = || self.taggers.lock().unwrap_or_else(PoisonError::into_inner);
        let known = taggers().get(&id).cloned();
        let tagger = match known {
            Some(tagger) => tagger,
            None => {
                // Two threads may both fit it. That costs less than every phrase waiting for one lock.
                let fitted = Arc::new(self.tagger(intent, embedder.identity, states)?);
                taggers().entry(id).or_insert(fitted).clone()
            }
        };
        Ok(match words {
            Some(words) => tagger.tag(text, words),
            None => tagger.tag(text, &states(&[text])?.concat()),
        })
    }

    /// The odds of each candidate for each described slot. Without its states, the phrase is embedded here.
    pub fn pairs(&self, tool: &Tool<'_>, question: Question<'_>, scoring: Scoring) -> Result<Vec<Pair>> {
        self.arguments.pairs(tool, question, self.encoder(scoring)?, self.resources())
    }

    /// The embedder, by way of `load` if there is a scorer, since that remembers a failure.
    pub fn encoder(&self, scoring: Scoring) -> Result<&Embedder> {
        if self.rows.is_empty() { self.embedder() } else { Ok(self.load(scoring)?.0) }
    }

    fn tagger(
        &self,
        intent: &Intent,
        model: u128,
        states: impl Fn(&[&str]) -> Result<Vec<Vec<WordState>>>,
    ) -> Result<Tagger> {
        let key = Key::new("tagger", (model, &intent.marked));
        if let Some(tagger) = self.resources().cache.read(&key, Tagger::read) {
            return Ok(tagger);
        }
        let texts: Vec<&str> = intent.marked.iter().map(|example| example.text.as_str()).collect();
        let tagger = Tagger::fit(&intent.marked, &intent.marked_slots(), &states(&texts)?)?;
        if !self.is_private {
            self.resources().cache.write(&key, |writer| tagger.write(writer));
        }
        Ok(tagger)
    }

    /// Makes the next load try again at once.
    pub fn forget_failure(&self) {
        *self.shared.failure.lock().unwrap_or_else(PoisonError::into_inner) = None;
    }

    pub fn load(&self, scoring: Scoring) -> Result<(&Embedder, &Scorer)> {
        // Loading runs on a thread of its own. If the caller is a rayon worker, it takes up its next
        // job while it waits for our pool, and that job would wait for the lock that this one holds.
        self.loaded(scoring).map_or_else(|| side_by_side(|| self.load_once(scoring), || ()).0, Ok)
    }

    /// Also for a project with no examples, which has no scorer to load.
    pub fn embedder(&self) -> Result<&Embedder> {
        let Shared { model, resources: Resources { cache, progress, .. }, embedder, .. } = &*self.shared;
        match embedder.get() {
            Some(embedder) => Ok(embedder),
            None => model.fetch(cache, progress)?.load(cache).map(|loaded| embedder.get_or_init(|| loaded)),
        }
    }

    pub fn loaded(&self, scoring: Scoring) -> Option<(&Embedder, &Scorer)> {
        self.shared.embedder.get().zip(self.scorer(scoring).get())
    }

    fn scorer(&self, scoring: Scoring) -> &OnceLock<Scorer> {
        match scoring {
            Scoring::Calibrated => &self.calibrated,
            Scoring::Nearest => &self.nearest,
        }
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
        let Shared { model, resources: Resources { cache, progress, .. }, embedder, .. } = &*self.shared;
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
        let scorer = scorer.map_or_else(|| self.fit(scoring, embedder), Ok)?;
        Ok((embedder, self.scorer(scoring).get_or_init(|| scorer)))
    }

    fn fit(&self, scoring: Scoring, embedder: &Embedder) -> Result<Scorer> {
        let (texts, centre) = match scoring {
            Scoring::Calibrated => (self.rows.plain_texts(), Store::centre(embedder, self.resources())?),
            // The plain cosine is measured from the origin.
            Scoring::Nearest => (&self.rows.texts[..], Store::zeros(1, embedder.width).mean()),
        };
        let store = match self.is_private {
            true => Store::embed_unsaved(texts, embedder, &self.file, self.resources())?.0,
            false => Store::embed(texts, embedder, &self.file, self.resources())?,
        };
        let space = Space::new(&self.rows, store, centre);
        let scorer = Scorer::fit(&self.rows, scoring, space, self.resources(), !self.is_private)?;
        if !self.is_private {
            scorer.store(&self.rows, scoring, embedder.identity, &self.resources().cache);
        }
        Ok(scorer)
    }
}
