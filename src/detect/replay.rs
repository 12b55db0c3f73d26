//! What the workbench and the command line need from a detector beyond its records.

use super::ask_llm::ask_llm;
use super::decide::{Decision, decide};
use super::detector::Detector;
use super::engine::Engine;
use super::evidence::{Evidence, KEPT_SCORES, Semantics};
use super::fill;
use super::gather::{self, Purpose};
use super::options::Options;
use super::pipeline;
use super::policy::Thresholds;
use super::request::Request;
use crate::config::{Catalogue, IntentId, example};
use crate::embed::Embedder;
use crate::error::{Result, UsageError};
use crate::record::Detection;
use crate::rules::Rulebook;
use crate::semantic::Resources;

impl Detector {
    /// Each request's judged evidence, or why it is refused.
    pub(crate) fn gather(&self, requests: &[Request]) -> Result<Vec<Result<Evidence, UsageError>>> {
        let judge = |evidence: Result<Evidence, UsageError>| evidence.map(|it| pipeline::judge(&self.engine, it));
        Ok(self.resources().workers.map(gather::gather(&self.engine, requests)?, judge))
    }

    /// What these thresholds would decide. It asks no server, so a search may call it freely.
    pub(crate) fn decide<'a>(&self, evidence: &'a Evidence, thresholds: &Thresholds) -> Decision<'a> {
        decide(self.engine.inputs(evidence, thresholds))
    }

    /// What `detect` would decide, with the LLM if that is on.
    pub(crate) fn decide_as_detect<'a>(&self, evidence: &'a Evidence) -> Decision<'a> {
        ask_llm(&self.engine, evidence, self.decide(evidence, &evidence.query.policy.thresholds))
    }

    pub(crate) fn record(&self, request: &Request, evidence: &Evidence) -> Detection {
        pipeline::conclude(&self.engine, request, evidence)
    }

    /// What the argument model is told about a phrase that asks for this intent.
    pub(crate) fn pairs(&self, text: &str, intent: &str) -> Result<serde_json::Value> {
        let intent = self.catalogue().resolve(intent)?;
        let Some(evidence) = self.gather(&[Request::new(text)])?.pop().transpose()? else { return Ok(().into()) };
        fill::pairs(&self.engine, &evidence, intent)
    }

    /// Each example's evidence had it not been one, with its intent unless it is out of scope.
    pub(crate) fn leave_one_out(&self) -> Result<Vec<(Evidence, Option<IntentId>)>> {
        let engine = &self.engine;
        if !engine.uses_model(self.policy()) {
            return Ok(Vec::new());
        }
        let (_, scorer) = engine.model.load(self.policy().scoring)?;
        let gathered = scorer.leave_one_out(&engine.model.rows, self.resources(), |text, intent, raw| {
            let query = engine.policies.resolve(&Request::new(""), &engine.catalogue, &engine.rulebook)?;
            let mut evidence = gather::draft(engine, query, text, Purpose::LeaveOut).evidence;
            let bonuses = gather::bonuses(engine, &evidence.phrase, &(0..text.len()));
            let mut scores = (self.policy().scale.confidences)(&raw, &bonuses, &|_| true);
            scores.keep(KEPT_SCORES, intent.as_slice());
            let semantics = Semantics::new(scores, &evidence.query);
            let whole = evidence.segments.pop();
            evidence.segments.extend(whole.map(|whole| gather::with_semantics(whole, semantics)));
            Ok((evidence, intent))
        })?;
        gathered.into_iter().collect()
    }

    /// A detector with more examples, each of an intent or out of scope. No file and no cache learns of them.
    pub(crate) fn with_examples<'a>(
        &self,
        examples: impl Iterator<Item = (&'a str, Option<IntentId>)>,
    ) -> Result<Self> {
        let mut project = self.project().clone();
        for (text, intent) in examples {
            let list = match intent.map(|id| self.catalogue()[id].name.clone()) {
                Some(name) => &mut project.intents.intents.entry(name).or_default().examples,
                None => &mut project.intents.out_of_scope,
            };
            list.push(example::escape(text.trim()));
        }
        let mut engine = Engine::new(project, &self.options, Some(&self.engine))?;
        engine.model.is_private = true;
        Ok(Self { engine, options: self.options.clone() })
    }

    /// Whether the text is an example, a counter-example or an out-of-scope example.
    pub(crate) fn is_listed(&self, text: &str) -> bool {
        self.rulebook().exact.look_up(text).is_some()
    }

    /// The text without its politeness, and with kinds in place of addresses.
    pub(crate) fn plain(&self, text: &str) -> String {
        self.engine.model.rows.plain(text)
    }

    /// Whether the model, if it is loaded, knows any of the text's tokens.
    pub(crate) fn can_read(&self, text: &str) -> bool {
        self.engine.model.loaded(self.policy().scoring).is_none_or(|(embedder, _)| embedder.can_read(text))
    }

    /// A hash of all that its answers depend on, if it uses a model.
    pub(crate) fn identity(&self) -> Result<Option<u128>> {
        let model =
            self.engine.uses_model(self.policy()).then(|| self.engine.model.load(self.policy().scoring)).transpose()?;
        Ok(model.map(|(embedder, _)| {
            crate::cache::digest((embedder.identity, self.project().to_bytes(), format!("{:?}", self.options)))
        }))
    }

    /// The model's tokens, if it is loaded.
    pub(crate) fn vocabulary(&self) -> Vec<String> {
        self.engine.model.loaded(self.policy().scoring).map(|(embedder, _)| embedder.vocabulary()).unwrap_or_default()
    }

    /// The model with its precision, as logs record it, unless none is used.
    pub(crate) fn model_label(&self) -> Option<String> {
        self.engine.uses_model(self.policy()).then(|| self.engine.model.model().label())
    }

    /// Why a request would be refused, if it would.
    pub(crate) fn refusal(&self, request: &Request) -> Option<UsageError> {
        self.engine.policies.resolve(request, self.catalogue(), self.rulebook()).err()
    }

    pub(crate) fn uses_llm(&self) -> bool {
        self.engine.llm_for(self.policy()).is_some()
    }

    /// Whether it does under any profile.
    pub(crate) fn may_use_llm(&self) -> bool {
        self.engine.llm.is_some()
    }

    pub(crate) fn uses_rules(&self) -> bool {
        self.engine.uses_rules(self.policy())
    }

    pub(crate) fn embedder(&self) -> Result<&Embedder> {
        self.engine.model.embedder()
    }

    pub(crate) fn catalogue(&self) -> &Catalogue {
        &self.engine.catalogue
    }

    pub(crate) fn rulebook(&self) -> &Rulebook {
        &self.engine.rulebook
    }

    pub(crate) fn resources(&self) -> &Resources {
        self.engine.model.resources()
    }

    pub(crate) fn options(&self) -> &Options {
        &self.options
    }
}
