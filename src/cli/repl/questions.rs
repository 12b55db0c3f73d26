//! Asking for the required slots that a phrase left out.

use super::{Last, Session};
use crate::cli::console;
use crate::cli::live::run_handlers;
use crate::detect::Answers;
use crate::error::Result;
use crate::record::{Detection, Entity, Match, Stage};
use crate::report::detection;
use crate::text::visible;
use crate::workbench::log::Scope;

/// A record cut down to the matches that still lack a value. Its text grows with each reply.
pub struct Form(Detection);

impl Form {
    pub fn of(record: &Detection) -> Option<Self> {
        let intents: Vec<Match> = record.intents.iter().filter(|it| !it.missing.is_empty()).cloned().collect();
        (!intents.is_empty())
            .then(|| Self(Detection { intents, candidates: Vec::new(), response: None, ..record.clone() }))
    }

    pub fn prompt(&self) -> String {
        let missing = &self.0.intents[0].missing[0];
        let question = missing.ask.clone().unwrap_or_else(|| format!("{}?", missing.slot));
        format!("{} ", visible(&question))
    }

    fn question(&self) -> Answers {
        let intent = &self.0.intents[0];
        Answers { intent: intent.name.clone(), slot: intent.missing[0].slot.clone() }
    }

    /// The day of the moment that is asked for, if only its time is missing.
    fn known_day(&self) -> Option<&str> {
        self.0.intents[0].arguments.get(&self.question().slot)?.as_str()
    }

    /// Takes the reply's values, and gives the first match's record if that is now complete.
    fn fill(&mut self, reply: &str, answer: &Match) -> Option<Detection> {
        let offset = self.0.text.chars().count() + 1;
        self.0.text = format!("{} {reply}", self.0.text);
        let asked = self.question().slot;
        let intent = &mut self.0.intents[0];
        // A day that lacked its time gives way to the whole moment.
        intent.entities.retain(|entity| entity.slot != asked);
        intent.slots.remove(&asked);
        intent.arguments.shift_remove(&asked);
        let new = answer.entities.iter().filter(|entity| !intent.slots.contains_key(&entity.slot));
        intent.entities.extend(new.map(|it| Entity { span: it.span.map(|at| at + offset), ..it.clone() }));
        for (slot, value) in &answer.slots {
            intent.slots.entry(slot.clone()).or_insert_with(|| value.clone());
        }
        for (slot, value) in &answer.arguments {
            intent.arguments.entry(slot).or_insert_with(|| value.clone());
        }
        let is_answered = |slot: &String| {
            intent.arguments.get(slot).is_some_and(|it| answer.arguments.get(slot) == Some(it))
                && answer.missing.iter().all(|it| it.slot != *slot)
        };
        intent.missing.retain(|missing| !is_answered(&missing.slot));
        // It was written without the value.
        intent.reply = None;
        let is_complete = intent.missing.is_empty();
        is_complete.then(|| Detection { intents: vec![self.0.intents.remove(0)], ..self.0.clone() })
    }
}

impl Session<'_> {
    /// A reply that is no value is tried as a new phrase.
    pub(super) fn take_reply(&mut self, mut form: Form, reply: &str) -> Result<()> {
        let question = form.question();
        let scope = Scope { answers: Some(question.clone()), ..self.scope.clone() };
        let is_answer = |it: &&Match| it.stage == Stage::Answer && it.slots.contains_key(&question.slot);
        let is_whole = |it: &Match| it.missing.iter().all(|missing| missing.slot != question.slot);
        // "3pm" is on the day that the request named, unless the reply names another.
        let with_day = form.known_day().map(|day| self.detector.detect(scope.request(&format!("{day} @ {reply}"))));
        let record = match with_day.transpose()?.filter(|it| it.intents.iter().find(is_answer).is_some_and(is_whole)) {
            Some(record) => record,
            None => self.detector.detect(scope.request(reply))?,
        };
        let Some(answer) = record.intents.iter().find(is_answer) else { return self.try_new_phrase(reply) };
        if let Some(mut complete) = form.fill(&record.text, answer) {
            complete.warnings.clear();
            self.has_failed |= self.runs_handlers && !run_handlers(&self.detector, &mut complete, self.setup);
            complete.warnings.iter().for_each(console::warn);
            self.say(detection::summary(&self.detector, &complete))?;
        }
        self.form = Form::of(&form.0);
        let last = self.last.insert(Last { record, scope, label: None });
        self.journal.record(&self.detector, last)
    }
}
