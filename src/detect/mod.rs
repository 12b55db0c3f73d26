//! The detector: the cascade over all the stages, and the decision.

mod consult;
mod decide;
mod describe;
mod evidence;
mod explain;
mod judge;
mod lexical;

mod options;
mod policy;
mod replay;
mod scoring;

use std::sync::Arc;

pub(crate) use decide::Decision;
pub(crate) use evidence::Evidence;
pub use options::{Options, Request};
pub(crate) use policy::{MAX_PHRASE, Policy, Thresholds};

use crate::config::{Catalogue, Project};
use crate::error::{Result, UsageError};
use crate::llm::Llm;
use crate::record::Detection;
use crate::rules::Rulebook;
use crate::semantic::SemanticModel;
use lexical::Purpose;

use policy::Policies;

/// Tells what phrases ask for. It is `Send + Sync`: build one and share it.
///
/// Building is cheap. The model is downloaded and loaded when the first phrase needs it, or by
/// [`load_model`](Self::load_model).
pub struct Detector {
    project: Project,
    options: Options,
    pub(crate) catalogue: Catalogue,
    pub(crate) rulebook: Rulebook,
    policies: Policies,
    model: SemanticModel,
    llm: Option<Arc<Llm>>,
}

impl Detector {
    /// A detector with the project's own settings.
    pub fn new(project: Project) -> Result<Self> {
        Self::with_options(project, Options::new())
    }

    /// A detector whose options beat the project's settings.
    pub fn with_options(project: Project, options: Options) -> Result<Self> {
        Self::build(project, options, None)
    }

    fn build(project: Project, options: Options, earlier: Option<&Self>) -> Result<Self> {
        let catalogue = Catalogue::new(&project);
        let model = options.semantic_model(&project, &catalogue, earlier.map(|earlier| &earlier.model));
        let llm = project.intents.settings.llm.as_ref().map(|settings| {
            let same = earlier.and_then(|earlier| earlier.llm.clone()).filter(|llm| llm.settings == *settings);
            same.unwrap_or_else(|| Arc::new(Llm::new(settings.clone(), model.resources().cache.clone())))
        });
        let policies = Policies::new(&project, &catalogue, &options)?;
        let rulebook = Rulebook::new(&project, &catalogue)?;
        Ok(Self { project, options, catalogue, rulebook, policies, model, llm })
    }

    /// The project that it detects with.
    pub fn project(&self) -> &Project {
        &self.project
    }

    /// Downloads and loads the model now, if the project has examples, so that no phrase waits.
    pub fn load_model(&self) -> Result<()> {
        if self.uses_model(self.policy()) {
            self.model.forget_failure();
            self.model.load(self.policy().scoring)?;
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
            let answer = |(request, evidence): (&Request, Result<Evidence, UsageError>)| {
                let record = match evidence {
                    Ok(evidence) => self.record(&evidence, &evidence.query.policy.thresholds, request),
                    Err(reason) => Detection::refusal(&request.text, reason.to_string()),
                };
                Detection { id: request.id.clone(), ..record }
            };
            let pairs = step.iter().zip(self.gather(&step)?);
            // A local server answers one question at a time, and the others would time out.
            records.extend(match self.llm {
                Some(_) => pairs.map(answer).collect(),
                None => self.model.resources().workers.map(pairs, answer),
            });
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
        let changed = self.project.take_change();
        if changed {
            *self = self.rebuilt(self.project.reloaded()?)?;
        }
        Ok(changed)
    }

    /// A detector for an edited project, which shares this one's model.
    pub(crate) fn rebuilt(&self, project: Project) -> Result<Self> {
        let rebuilt = Self::build(project, self.options.clone(), Some(self))?;
        // An edit that names a model which cannot be had is a broken edit.
        if self.model.loaded(self.policy().scoring).is_some() {
            rebuilt.load_model()?;
        }
        Ok(rebuilt)
    }

    /// Each request's evidence, or why it is refused.
    pub(crate) fn gather(&self, requests: &[Request]) -> Result<Vec<Result<Evidence, UsageError>>> {
        let mut gathered = self.model.resources().workers.map(requests, |request| {
            let query = self.policies.resolve(request, &self.catalogue)?;
            Ok(lexical::gather(&self.rulebook, &self.catalogue, query, &request.text, Purpose::Detect))
        });
        self.add_meaning(gathered.iter_mut().flatten().collect())?;
        Ok(gathered)
    }

    pub(crate) fn decide<'a>(&self, evidence: &'a Evidence, thresholds: &Thresholds) -> Decision<'a> {
        let judge = judge::Judge { catalogue: &self.catalogue, thresholds, evidence };
        let mut readings = judge.readings();
        let warnings = self.consult(evidence, thresholds, &mut readings);
        Decision { warnings, ..judge.conclude(readings, &self.rulebook) }
    }

    pub(crate) fn record(&self, evidence: &Evidence, thresholds: &Thresholds, request: &Request) -> Detection {
        let decision = &self.decide(evidence, thresholds);
        let top = request.top;
        let explainer = explain::Explainer { detector: self, evidence, decision, thresholds, top: top.max(1) };
        Detection {
            explain: request.explain.then(|| explainer.explanation()),
            ..self.describe(evidence, decision, top)
        }
    }

    pub(crate) fn policy(&self) -> &Policy {
        &self.policies.usual
    }
}

impl std::fmt::Debug for Detector {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut fields = formatter.debug_struct("Detector");
        fields.field("intents", &self.catalogue.len()).field("options", &self.options).finish_non_exhaustive()
    }
}
