//! Examples that the project's LLM writes for intents that have few.

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::upgrade::migrated_intents;
use crate::config::example::Example;
use crate::config::{Intent, IntentId, Project};
use crate::detect::{Detector, Request};
use crate::error::{CommandError, Result};
use crate::files::TextFile;
use crate::llm::{Llm, Offer, Subject};
use crate::record::{Detection, Why};
use crate::text::fold;
use crate::yaml::{Change, Patch};

/// An intent with this many examples of its own is expanded only if it is named.
pub const ENOUGH_EXAMPLES: usize = 5;
/// Writing examples takes far longer than choosing an intent.
const LEAST_TIMEOUT: f64 = 120.0;
const MAX_CHARS: usize = 200;
const EXAMPLES_SHOWN: usize = 10;
const NEIGHBOURS_SHOWN: usize = 4;
const MARK: &str = "model-written";

/// What was written for one intent.
#[derive(Serialize)]
pub struct Expansion {
    pub intent: String,
    /// As the file is to have them.
    pub examples: Vec<String>,
    pub dropped: Vec<Dropped>,
}

#[derive(Serialize)]
pub struct Dropped {
    pub text: String,
    pub reason: String,
}

pub struct Expander<'a> {
    detector: &'a Detector,
    llm: Llm,
    /// The words of every listed text, and of those that have been kept.
    known: FxHashSet<String>,
}

/// An intent that has only rules is meant to match only by those.
pub fn has_few_examples(intent: &Intent) -> bool {
    let is_by_meaning = !intent.examples.is_empty() && intent.entry.preset.is_none();
    is_by_meaning && intent.entry.examples.len() < ENOUGH_EXAMPLES
}

impl<'a> Expander<'a> {
    pub fn new(detector: &'a Detector) -> Result<Self> {
        let mut settings = detector.project().intents.settings.llm.clone().ok_or(CommandError::NoLlm)?;
        settings.timeout = settings.timeout.max(LEAST_TIMEOUT);
        let catalogue = detector.catalogue();
        let listed = catalogue.iter().flat_map(|intent| intent.examples.iter().chain(&intent.counter_examples));
        let known = listed.chain(&catalogue.out_of_scope).map(|text| words(detector, text)).collect();
        Ok(Self { detector, llm: Llm::new(settings, detector.resources().cache.clone()), known })
    }

    pub fn expand(&mut self, id: IntentId, count: u32) -> Result<Expansion> {
        let intent = &self.detector.catalogue()[id];
        let failure = |cause| CommandError::LlmFailed { intent: intent.name.clone(), cause };
        let written = self.llm.write_examples(&self.subject(id, count)?).map_err(failure)?;
        let mut expansion = Expansion { intent: intent.name.clone(), examples: Vec::new(), dropped: Vec::new() };
        for text in written.iter().map(|text| text.trim()) {
            match self.objection(intent, text)? {
                Some(reason) => {
                    expansion.dropped.push(Dropped { text: text.chars().take(MAX_CHARS).collect(), reason })
                }
                None => {
                    self.known.insert(words(self.detector, text));
                    expansion.examples.push(self.with_marks(intent, text)?);
                }
            }
        }
        Ok(expansion)
    }

    fn subject(&self, id: IntentId, count: u32) -> Result<Subject<'a>> {
        let catalogue = self.detector.catalogue();
        let offer = |intent: &'a Intent| Offer { name: &intent.name, description: intent.description.as_deref() };
        let intent = &catalogue[id];
        let about = intent.description.as_ref().or(intent.examples.first()).unwrap_or(&intent.name);
        let request = Request::new(about).except([&intent.name]).shortlist(NEIGHBOURS_SHOWN);
        let neighbours = self.detector.detect(request)?.shortlist.unwrap_or_default();
        let slots = self.detector.rulebook().slots.of(id).iter();
        Ok(Subject {
            other_intents: neighbours
                .iter()
                .filter_map(|name| Some(offer(&catalogue[catalogue.find(name)?])))
                .collect(),
            intent: offer(intent),
            slots: slots.map(|slot| Offer { name: &slot.name, description: slot.description.as_deref() }).collect(),
            examples: &intent.examples[..intent.entry.examples.len().min(intent.examples.len()).min(EXAMPLES_SHOWN)],
            count,
        })
    }

    /// Why the text is no example for the intent, if it is not.
    fn objection(&self, intent: &Intent, text: &str) -> Result<Option<String>> {
        let is_one_line = !text.contains(|it: char| it.is_control() || matches!(it, '\u{2028}' | '\u{2029}'));
        if !is_one_line || text.chars().count() > MAX_CHARS || !text.contains(char::is_alphabetic) {
            return Ok(Some("it is not one short line".to_owned()));
        }
        if self.detector.is_listed(text) || self.known.contains(&words(self.detector, text)) {
            return Ok(Some("it is a copy".to_owned()));
        }
        let record = self.detector.detect(Request::new(text).choose(false))?;
        let scale = self.detector.policy().scale;
        let best = record.candidates.first();
        let leader = best.filter(|it| it.confidence >= scale.minimum).map(|it| &it.name);
        let mut found = record.intents.iter().map(|it| &it.name).chain(leader);
        Ok(if let Some(other) = found.find(|name| **name != intent.name) {
            Some(format!("it scores as {other}"))
        } else if !asks_for(&record, intent) {
            Some("it does not ask for it".to_owned())
        } else {
            let is_far = best.is_none_or(|it| it.name != intent.name && it.confidence < scale.reports.unrelated);
            is_far.then(|| "it is like no intent".to_owned())
        })
    }

    /// Beside marked examples, one with no marks would teach that its words are no values.
    fn with_marks(&self, intent: &Intent, text: &str) -> Result<String> {
        let mut example = Example { text: text.to_owned(), marks: Vec::new() };
        let marked = intent.marked_slots();
        if !marked.is_empty() {
            let record = self.detector.detect(Request::new(text).only([&intent.name]).choose(true))?;
            let byte = |at: usize| text.char_indices().nth(at).map_or(text.len(), |(byte, _)| byte);
            let entities = record.intents.iter().flat_map(|it| &it.entities);
            let entities = entities.filter(|it| marked.iter().any(|name| *name == it.slot));
            example.marks.extend(entities.map(|it| (it.slot.clone(), byte(it.span[0])..byte(it.span[1]))));
            example.marks.dedup_by(|later, earlier| later.1.start < earlier.1.end);
        }
        Ok(example.written())
    }
}

/// A phrase that equals an example always matches, so a prohibition or a question must never become one.
fn asks_for(record: &Detection, intent: &Intent) -> bool {
    let is_matched = record.intents.iter().any(|it| it.name == intent.name);
    let is_unsure = record.suggestion.iter().any(|it| it.matched.name == intent.name && it.why == Why::Unsure);
    let is_set_aside = !record.negated.is_empty() || record.mentioned.contains(&intent.name);
    is_matched || is_unsure || !(is_set_aside || intent.dangerous)
}

/// Texts with the same words, politeness aside, are copies.
fn words(detector: &Detector, text: &str) -> String {
    let folded = fold(&detector.plain(text));
    Vec::from_iter(folded.split(|it: char| !it.is_alphanumeric()).filter(|word| !word.is_empty())).join(" ")
}

/// `intents.yaml` with the examples added and marked, but not saved.
pub fn with_expansions(project: &Project, expansions: &[Expansion]) -> Result<TextFile> {
    let added = expansions.iter().filter(|it| !it.examples.is_empty());
    let lists =
        Vec::from_iter(added.clone().map(|it| (["intents", it.intent.as_str(), "examples"], it.examples.len())));
    let changes = added.zip(&lists).map(|(it, (path, _))| (*path, Change::Append(it.examples.clone())));
    let document = migrated_intents(project)?.edited(&Patch::from_iter(changes))?;
    Ok(document.with_last_items_marked(&lists, MARK)?.file)
}
