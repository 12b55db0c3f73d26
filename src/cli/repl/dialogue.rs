//! The session's conversation, which is held through `state` as any caller would hold it.

use serde_json::Value;

use super::{Last, Session};
use crate::dialogue::State;
use crate::error::Result;
use crate::record::{Question, QuestionKind, TakenAs, Turn, Why};
use crate::report::style::{FAINT, STRONG, paint};
use crate::text::visible;
use crate::workbench::labels;
use crate::workbench::log::Scope;

#[derive(Default)]
pub struct Dialogue {
    /// The last turn, unless its question was skipped.
    turn: Option<Turn>,
    /// The phrases since the last one that stood on its own, with that one.
    pub exchange: Vec<Last>,
}

impl Dialogue {
    fn question(&self) -> Option<&Question> {
        self.turn.as_ref()?.question.as_ref()
    }

    fn choice(&self) -> Option<&Question> {
        self.question().filter(|it| it.kind == QuestionKind::Choice)
    }

    pub fn offers_a_menu(&self) -> bool {
        self.choice().is_some_and(|it| it.about.len() > 1)
    }

    pub fn skip_question(&mut self) {
        self.turn.take_if(|turn| turn.question.is_some());
    }

    /// A label has said what the phrase meant.
    pub fn skip_choice(&mut self) {
        if self.choice().is_some() {
            self.skip_question();
        }
    }

    fn state(&self) -> Value {
        self.turn.as_ref().map_or_else(State::start, |turn| turn.state.clone())
    }

    /// The intent that `next` has picked, if a choice was open.
    fn picked(&self, next: &Turn) -> Option<String> {
        let choice = self.choice().filter(|_| next.taken_as == TakenAs::Reply)?;
        let goes_on = next.question.iter().filter(|it| it.kind != QuestionKind::Choice).flat_map(|it| &it.about);
        let mut names = next.run.iter().chain(goes_on).map(|it| &it.name);
        names.find(|name| choice.about.iter().any(|it| it.name == **name)).cloned()
    }
}

impl Session<'_> {
    pub(super) fn take_turn(&mut self, text: &str) -> Result<()> {
        self.try_phrase(text, Scope { state: Some(self.dialogue.state()), ..self.scope.clone() })?;
        let last = self.last()?.clone();
        let Some(turn) = last.record.turn.clone() else { return Ok(()) };
        if self.dialogue.question().is_none() && !last.record.needs_context() {
            self.dialogue.exchange.clear();
        }
        self.dialogue.exchange.push(last);
        if let Some(name) = self.dialogue.picked(&turn) {
            self.label_picked(name)?;
        }
        self.go_on(turn)
    }

    /// Goes on from the last phrase, which an edit has given a new result.
    pub(super) fn go_on_from_last(&mut self) -> Result<()> {
        let turn = self.last()?.record.turn.clone().filter(|_| self.review.is_none());
        turn.map_or(Ok(()), |turn| self.go_on(turn))
    }

    /// The answer to a choice labels the phrase that was in doubt, and commands refer to that phrase again.
    fn label_picked(&mut self, name: String) -> Result<()> {
        let offers = |it: &&mut Last| it.record.options.iter().any(|option| option.name == name);
        let Some(asked) = self.dialogue.exchange.iter_mut().rfind(offers) else { return Ok(()) };
        let mut label = asked.record.names();
        label.push(name);
        label.sort();
        let labelled = format!("Labelled {}.", paint(STRONG, visible(&labels::join(&label))));
        asked.label = Some(label);
        self.journal.record(&self.detector, asked)?;
        self.last = Some(asked.clone());
        self.say(labelled)
    }

    /// Shows what the turn says beyond the replies, which were shown with the result.
    fn go_on(&mut self, turn: Turn) -> Result<()> {
        let closing = paint(STRONG, visible(turn.closing()));
        let is_silent = turn.closing().is_empty();
        self.dialogue.turn = Some(turn);
        match self.menu() {
            Some(menu) => self.say(format!("I detected multiple possible intents. Which did you mean?{menu}")),
            None if is_silent => Ok(()),
            None => {
                let hint =
                    self.near_miss().map(|name| format!("\n  + makes the phrase an example of {}", visible(&name)));
                self.say(closing + &hint.map(|hint| paint(FAINT, hint)).unwrap_or_default())
            }
        }
    }

    /// The intent that the last phrase fell just short of, while the user is asked about it.
    pub(super) fn near_miss(&self) -> Option<String> {
        let suggestion = self.last.as_ref()?.record.suggestion.as_ref().filter(|it| it.why == Why::Unsure)?;
        let name = &self.dialogue.question()?.about.first()?.name;
        (*name == suggestion.matched.name && !self.detector.project().is_starter()).then(|| name.clone())
    }

    fn menu(&self) -> Option<String> {
        let options = &self.dialogue.choice().filter(|_| self.dialogue.offers_a_menu())?.about;
        let catalogue = self.detector.catalogue();
        let lines = options.iter().zip(1..).map(|(option, number)| {
            let description = catalogue[catalogue.id(&option.name)].description.as_deref().unwrap_or_default();
            let description = paint(FAINT, visible(description));
            format!("\n  {} {}  {description}", paint(STRONG, format!("{number}.")), visible(&option.name))
        });
        Some(lines.collect())
    }
}
