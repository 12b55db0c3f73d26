//! Settings as resolved: the options over the profile over the file.

use std::sync::Arc;

use indexmap::IndexMap;
use jiff::tz::TimeZone;

use super::options::Options;
use super::request::{Answers, Request};
use crate::config::{Catalogue, IntentId, Profile, Project, Scoring};
use crate::dialogue::State;
use crate::error::UsageError;
use crate::language::Clause;
use crate::record::Stage;
use crate::rules::{AddedValues, Rulebook};
use crate::semantic::{Scale, Score};
use crate::text::did_you_mean;
use crate::values::{Clock, Locale};

/// The longest phrase, in bytes.
pub const MAX_PHRASE: usize = 64 * 1024;
/// The most values that one request may add to slots.
const MAX_ADDED_VALUES: usize = 10_000;

#[derive(Debug)]
pub struct Policy {
    pub stages: Vec<Stage>,
    pub scoring: Scoring,
    pub scale: &'static Scale,
    pub negation: bool,
    pub multi_intent: bool,
    pub choose: bool,
    pub thresholds: Thresholds,
}

/// The part of a policy that evidence does not depend on, and so the part that can be tuned.
#[derive(Clone, Debug, PartialEq)]
pub struct Thresholds {
    pub general: f64,
    pub minimum: f64,
    pub margin: f64,
    /// By intent.
    pub own: Vec<Option<f64>>,
    /// By intent: the least that it inherits. Only a dangerous one's is over 0.
    pub least: Arc<[f64]>,
}

impl Thresholds {
    pub fn of(&self, intent: IntentId) -> f64 {
        self.own[intent].unwrap_or(self.general.max(self.least[intent])).max(self.minimum)
    }

    /// With another general threshold, and a minimum that lets it count.
    pub fn with_general(&self, general: f64) -> Self {
        Self { general, minimum: self.minimum.min(general), ..self.clone() }
    }

    /// With everything that much harder to meet.
    pub fn tightened(&self, by: f64) -> Self {
        let own = self.own.iter().map(|own| own.map(|own| own + by)).collect();
        let least = self.least.iter().map(|least| least + by).collect();
        Self { general: self.general + by, minimum: self.minimum + by, margin: self.margin + by, own, least }
    }
}

impl Policy {
    fn new(project: &Project, catalogue: &Catalogue, profile: &Profile, options: &Options) -> Self {
        let settings = &project.intents.settings;
        let mut stages = profile.stages.clone().unwrap_or_else(|| settings.stages.clone());
        stages.retain(|&stage| stage != Stage::Llm || !options.skip_llm);
        let own = catalogue.iter().map(|it| profile.thresholds.get(&it.name).copied().or(it.entry.threshold));
        let scoring = options.scoring.or(profile.scoring).unwrap_or(settings.scoring);
        let scale = Scale::of(scoring);
        Self {
            stages: options.stages.clone().unwrap_or(stages),
            scoring,
            scale,
            negation: profile.negation.unwrap_or(settings.negation),
            multi_intent: profile.multi_intent.unwrap_or(settings.multi_intent),
            choose: options.choose.or(profile.choose).unwrap_or(settings.choose),
            thresholds: Thresholds {
                general: profile.threshold.or(settings.threshold).unwrap_or(scale.threshold),
                minimum: profile.global_minimum.or(settings.global_minimum).unwrap_or(scale.minimum),
                margin: profile.ambiguity_margin.or(settings.ambiguity_margin).unwrap_or(scale.margin),
                own: own.collect(),
                least: catalogue.iter().map(|it| if it.dangerous { scale.dangerous } else { 0.0 }).collect(),
            },
        }
    }

    pub fn runs(&self, stage: Stage) -> bool {
        self.stages.contains(&stage)
    }
}

/// The detector's policy, and that of each profile that a request may name.
pub struct Policies {
    pub usual: Arc<Policy>,
    by_profile: IndexMap<String, Arc<Policy>>,
    /// Whether any slot is a date or a time. If not, the clock and the system's zone are not looked at.
    pub needs_clock: bool,
    now: Option<String>,
    zone: Option<TimeZone>,
    locale: Locale,
}

impl Policies {
    pub fn new(
        project: &Project,
        catalogue: &Catalogue,
        rulebook: &Rulebook,
        options: &Options,
    ) -> Result<Self, UsageError> {
        let settings = &project.intents.settings;
        let policy = |profile: &Profile| Arc::new(Policy::new(project, catalogue, profile, options));
        let by_profile = project.intents.profiles.iter().map(|(name, it)| (name.clone(), policy(it))).collect();
        let mut policies = Self {
            usual: policy(&Profile::default()),
            by_profile,
            needs_clock: rulebook.slots.need_a_clock(),
            now: options.now.clone(),
            zone: settings.timezone.as_ref().and_then(|name| TimeZone::get(name).ok()),
            locale: project.locale,
        };
        policies.clock(None)?;
        policies.usual = policies.named(options.profile.as_deref())?;
        Ok(policies)
    }

    fn named(&self, profile: Option<&str>) -> Result<Arc<Policy>, UsageError> {
        let Some(name) = profile else { return Ok(self.usual.clone()) };
        let known = self.by_profile.keys().map(String::as_str);
        let unknown = || UsageError::UnknownProfile { name: name.to_owned(), hint: did_you_mean(name, known) };
        self.by_profile.get(name).cloned().ok_or_else(unknown)
    }

    fn clock(&self, now: Option<&str>) -> Result<Clock, UsageError> {
        match now.or(self.now.as_deref()) {
            None if !self.needs_clock => Ok(Clock::any(self.locale)),
            now => Clock::new(now, self.zone.clone(), self.locale)
                .ok_or_else(|| UsageError::BadMoment(now.unwrap_or_default().to_owned())),
        }
    }

    /// The error is why the request is refused.
    pub fn resolve(&self, request: &Request, catalogue: &Catalogue, rulebook: &Rulebook) -> Result<Query, UsageError> {
        if request.text.len() > MAX_PHRASE {
            return Err(UsageError::PhraseTooLong { limit_kib: MAX_PHRASE / 1024 });
        }
        if request.state.is_some() && request.answers.is_some() {
            return Err(UsageError::StateAndAnswers);
        }
        let ids = |names: &[String]| names.iter().map(|name| catalogue.resolve(name)).collect::<Result<Vec<_>, _>>();
        let mut excluded = Vec::new();
        if request.only.is_some() || !request.except.is_empty() {
            excluded = vec![request.only.is_some(); catalogue.len()];
            ids(request.only.as_deref().unwrap_or_default())?.into_iter().for_each(|id| excluded[id] = false);
            ids(&request.except)?.into_iter().for_each(|id| excluded[id] = true);
        }
        let policy = self.named(request.profile.as_deref())?;
        let choose = request.choose.unwrap_or(policy.choose);
        Ok(Query {
            clock: self.clock(request.now.as_deref())?,
            answers: request.answers.as_ref().map(|answers| asked_slot(answers, catalogue, rulebook)).transpose()?,
            state: request.state.as_ref().map(State::read).transpose()?,
            values: checked(&request.values, rulebook)?.clone(),
            single: request.single || choose || !policy.multi_intent,
            wants_shortlist: request.shortlist.is_some(),
            choose,
            policy,
            excluded,
        })
    }
}

fn checked<'a>(values: &'a AddedValues, rulebook: &Rulebook) -> Result<&'a AddedValues, UsageError> {
    if values.count() > MAX_ADDED_VALUES {
        return Err(UsageError::TooManyValues { limit: MAX_ADDED_VALUES });
    }
    let slots = || rulebook.slots.with_lists();
    match values.0.keys().find(|name| !slots().any(|known| known == *name)) {
        Some(name) => Err(UsageError::NoListedSlot { name: name.clone(), hint: did_you_mean(name, slots()) }),
        None => Ok(values),
    }
}

fn asked_slot(answers: &Answers, catalogue: &Catalogue, rulebook: &Rulebook) -> Result<(IntentId, usize), UsageError> {
    let Answers { intent, slot } = answers;
    let id = catalogue.resolve(intent)?;
    let names = || rulebook.slots.of(id).iter().map(|slot| slot.name.as_str());
    let unknown =
        || UsageError::UnknownSlot { intent: intent.clone(), name: slot.clone(), hint: did_you_mean(slot, names()) };
    Ok((id, names().position(|name| name == slot).ok_or_else(unknown)?))
}

/// A request with its names looked up.
pub struct Query {
    pub policy: Arc<Policy>,

    pub single: bool,
    pub clock: Clock,
    /// The intent that asked for a value, and the slot's place among its slots.
    pub answers: Option<(IntentId, usize)>,
    /// Present if the phrase is a turn of a conversation.
    pub state: Option<State>,
    pub values: AddedValues,
    pub choose: bool,
    pub wants_shortlist: bool,
    /// By intent. Empty if all are allowed.
    excluded: Vec<bool>,
}

impl Query {
    /// The confidence that the record gives for a score.
    pub fn shown(&self, score: &Score) -> f64 {
        if self.choose { score.if_chosen } else { score.confidence }
    }

    /// Whether a match by meaning is another request, though a question is open.
    pub fn outweighs_a_reply(&self, confidence: f64) -> bool {
        // Under `choose` a confidence is a share, which is high whatever the phrase.
        confidence >= self.policy.scale.clearly_another && !self.choose
    }
    /// Whether the clause says not to do what it names.
    pub fn forbids(&self, clause: &Clause) -> bool {
        self.policy.negation && (clause.prohibition.is_some() || clause.is_retracted)
    }

    pub fn allows(&self, intent: IntentId) -> bool {
        self.excluded.get(intent) != Some(&true)
    }
}
