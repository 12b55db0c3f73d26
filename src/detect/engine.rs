//! A project compiled for detection: all that the steps read, and none of them changes.

use std::sync::{Arc, OnceLock};

use super::decide::Inputs;
use super::evidence::Evidence;
use super::judge::{Judge, Usage};
use super::options::Options;
use super::policy::{Policies, Policy, Thresholds};
use crate::config::{Catalogue, Project, Prompts};
use crate::dialogue::Forms;
use crate::error::Result;
use crate::llm::Llm;
use crate::record::Stage;
use crate::rules::Rulebook;
use crate::semantic::{Rows, SemanticModel};

pub struct Engine {
    pub project: Project,
    pub catalogue: Catalogue,
    pub rulebook: Rulebook,
    pub policies: Policies,
    pub model: SemanticModel,
    pub llm: Option<Arc<Llm>>,
    usages: Vec<OnceLock<Usage>>,
    prompts: OnceLock<Prompts>,
}

impl Engine {
    /// Keeps the loaded model of `earlier`, and its LLM's answers, where the settings are the same.
    pub fn new(project: Project, options: &Options, earlier: Option<&Self>) -> Result<Self> {
        let catalogue = Catalogue::new(&project);
        let rulebook = Rulebook::new(&project, &catalogue)?;
        let rows = Rows::new(&catalogue, rulebook.lexicon.clone());
        let model = options.semantic_model(&project, rows, earlier.map(|earlier| &earlier.model));
        let llm = project.intents.settings.llm.as_ref().map(|settings| {
            let same = earlier.and_then(|earlier| earlier.llm.clone()).filter(|llm| llm.settings == *settings);
            same.unwrap_or_else(|| Arc::new(Llm::new(settings.clone(), model.resources().cache.clone())))
        });
        let policies = Policies::new(&project, &catalogue, &rulebook, options)?;
        let usages = catalogue.iter().map(|_| OnceLock::new()).collect();
        Ok(Self { project, catalogue, rulebook, policies, model, llm, usages, prompts: OnceLock::new() })
    }

    pub fn judge(&self) -> Judge<'_> {
        Judge { catalogue: &self.catalogue, rulebook: &self.rulebook, model: &self.model, usages: &self.usages }
    }

    pub fn forms(&self) -> Forms<'_> {
        let prompts = self.prompts.get_or_init(|| Prompts::of(&self.project));
        Forms { project: &self.project, catalogue: &self.catalogue, rulebook: &self.rulebook, prompts }
    }

    pub fn inputs<'a, 'b>(&'b self, evidence: &'a Evidence, thresholds: &'b Thresholds) -> Inputs<'a, 'b> {
        Inputs { evidence, thresholds, catalogue: &self.catalogue, rulebook: &self.rulebook, judge: self.judge() }
    }

    pub fn uses_rules(&self, policy: &Policy) -> bool {
        policy.stages.iter().any(|&stage| self.rulebook.has(stage))
    }

    pub fn uses_model(&self, policy: &Policy) -> bool {
        policy.runs(Stage::Semantic) && !self.model.rows.is_empty()
    }

    pub fn llm_for(&self, policy: &Policy) -> Option<&Llm> {
        self.llm.as_deref().filter(|_| policy.runs(Stage::Llm))
    }
}
