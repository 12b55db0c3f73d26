//! The commands that start with a colon.

use super::{Last, Session};
use crate::cli::input::Command;
use crate::cli::menu;
use crate::error::{CommandError, Result};
use crate::record::{Detection, Outcome};
use crate::report::style::{STRONG, paint};
use crate::report::{detection, session};
use crate::text::visible;
use crate::workbench::labels;
use crate::workbench::log::Scope;

pub const COMMANDS: [Command; 12] = [
    (":ok", "", "label the last phrase with its result"),
    (":expect", "INTENT", "label it yourself: a, a+b or none"),
    (":add", "INTENT", "make it, or a [marked](slot) phrase after INTENT, an example"),
    (":undo", "", "take back the last :add"),
    (":keep", "", "append it, or its conversation, to logs/known_good.log"),
    (":explain", "", "show each stage's evidence for it"),
    (":only", "INTENT...", "allow only these intents; alone, allow all again"),
    (":intents", "", "list the intents"),
    (":stats", "", "show the totals so far"),
    (":reload", "", "read the files again"),
    (":help", "", "show this list"),
    (":quit", "", "leave, as Ctrl-D does"),
];

impl Session<'_> {
    pub(super) fn command(&mut self, line: &str) -> Result<()> {
        let (name, argument) =
            line.split_once(char::is_whitespace).map_or((line, ""), |(name, rest)| (name, rest.trim()));
        match (name, argument) {
            ("ok", "") => self.label(&self.last()?.result()?),
            ("expect", label) if !label.is_empty() => {
                self.label(&labels::split(label).unwrap_or_else(|| vec![label.to_owned()]))
            }
            ("add", intent) if !intent.is_empty() => self.add(intent).and_then(|()| self.next_for_review()),
            ("only", names) => self.only(names),
            ("undo", "") => self.undo(),
            ("keep", "") => self.keep(),
            ("explain", "") => self.say(detection::explained(&self.detect_again(true)?)),
            ("intents", "") => self.say(session::intents(&self.detector)),
            ("stats", "") => self.say(self.statistics.terminal()),
            ("reload", "") => {
                self.detector = self.detector.rebuilt(self.detector.project().reloaded()?)?;
                self.say("Reloaded.")
            }
            ("help" | "h", "") => {
                self.say(menu::help(&COMMANDS, "Tab completes commands and intents. In a bar, │ marks the threshold."))
            }
            ("quit" | "q" | "exit", "") => {
                self.has_ended = true;
                Ok(())
            }
            _ => Err(menu::misuse(&COMMANDS, name)),
        }
    }

    pub(super) fn last(&self) -> Result<&Last> {
        self.last.as_ref().ok_or(CommandError::NoLastPhrase.into())
    }

    /// The last phrase, with the files as they are now.
    pub(super) fn detect_again(&self, explain: bool) -> Result<Detection> {
        let last = self.last()?;
        self.detector.detect(last.scope.request(&last.record.text).explain(explain))
    }

    pub(super) fn label(&mut self, names: &[String]) -> Result<()> {
        let label = self.set_label(names)?;
        self.dialogue.skip_choice();
        self.say(format!("Labelled {}.", paint(STRONG, visible(&labels::join(&label)))))?;
        self.next_for_review()
    }

    pub(super) fn set_label(&mut self, names: &[String]) -> Result<Vec<String>> {
        self.last()?;
        let catalogue = self.detector.catalogue();
        let label = catalogue.names_of(&labels::resolve(names, catalogue)?);
        if let Some(last) = &mut self.last {
            last.label = Some(label.clone());
            self.journal.record(&self.detector, last)?;
        }
        Ok(label)
    }

    fn only(&mut self, names: &str) -> Result<()> {
        let names: Vec<String> = names.split([' ', ',']).filter(|name| !name.is_empty()).map(str::to_owned).collect();
        let scope = Scope { only: Some(names).filter(|names| !names.is_empty()), ..Scope::default() };
        if let Some(cause) = self.detector.refusal(&scope.request("")) {
            return Err(cause.into());
        }
        let allowed =
            scope.only.as_ref().map_or("every intent".to_owned(), |names| format!("only {}", names.join(", ")));
        self.scope = scope;
        self.say(format!("Allowing {}.", visible(&allowed)))
    }
}

impl Last {
    pub(super) fn result(&self) -> Result<Vec<String>> {
        match self.record.outcome {
            Outcome::Match | Outcome::None => Ok(self.record.names()),
            other => Err(CommandError::OutcomeIsNoLabel(other.to_string()).into()),
        }
    }
}
