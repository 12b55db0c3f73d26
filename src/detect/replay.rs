//! What the workbench needs from a detector beyond its records.

use std::time::Duration;

use super::evidence::{Evidence, Semantics};
use super::lexical::{self, Purpose};
use super::{Detector, Options, Request};
use crate::config::IntentId;
use crate::error::{Result, UsageError};
use crate::semantic::{Resources, Scores};

impl Detector {
    /// Each example's evidence had it not been one, with its intent unless it is out of scope.
    pub(crate) fn leave_one_out(&self) -> Result<Vec<(Evidence, Option<IntentId>)>> {
        if !self.uses_model(self.policy()) {
            return Ok(Vec::new());
        }
        let rows = &self.model.rows;
        let resources = self.resources();
        let (_, scorer) = self.model.load(self.policy().scoring)?;
        let bonuses = |text: &str| self.bonuses(&self.rulebook.scan(text), &(0..text.len()));
        let scores = scorer.leave_one_out(rows, resources)?;
        let confidences = self.policy().scale.confidences;
        let scores = rows.held_out().zip(scores).map(|((_, text, _), raw)| confidences(&raw, &bonuses(text)));
        let evidence = |((_, text, intent), scores): ((usize, &str, Option<IntentId>), Scores)| {
            let query = self.policies.resolve(&Request::new(""), &self.catalogue)?;
            let mut evidence = lexical::gather(&self.rulebook, &self.catalogue, query, text, Purpose::LeaveOut);
            if let Some(whole) = evidence.segments.first_mut() {
                whole.semantics = Some(Semantics { scores, vector: Vec::new(), time: Duration::ZERO });
            }
            Ok((evidence, intent))
        };
        resources.workers.map(rows.held_out().zip(scores), evidence).into_iter().collect()
    }

    /// Whether the text is an example, a counter-example or an out-of-scope example.
    pub(crate) fn is_listed(&self, text: &str) -> bool {
        self.rulebook.exact.look_up(text).is_some()
    }

    /// Whether the model, if it is loaded, knows any of the text's tokens.
    pub(crate) fn can_read(&self, text: &str) -> bool {
        self.model.loaded(self.policy().scoring).is_none_or(|(embedder, _)| embedder.can_read(text))
    }

    /// The model with its precision, as logs record it, unless none is used.
    pub(crate) fn model_label(&self) -> Option<String> {
        self.uses_model(self.policy()).then(|| self.model.model().label())
    }

    /// Why a request would be refused, if it would.
    pub(crate) fn refusal(&self, request: &Request) -> Option<UsageError> {
        self.policies.resolve(request, &self.catalogue).err()
    }

    pub(crate) fn uses_llm(&self) -> bool {
        self.llm.is_some() && self.policy().runs(crate::record::Stage::Llm)
    }

    pub(crate) fn resources(&self) -> &Resources {
        self.model.resources()
    }

    pub(crate) fn options(&self) -> &Options {
        &self.options
    }
}
