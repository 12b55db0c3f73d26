//! `:keep`.

use std::path::Path;

use super::{Last, Session};
use crate::error::{CommandError, Result, shown};
use crate::files::{Lock, TextFile};
use crate::report::style::{STRONG, paint};
use crate::text::{count, visible};
use crate::workbench::corpus::Corpus;
use crate::workbench::log::Scope;
use crate::workbench::regress::{Regression, Status};
use crate::workbench::slot_labels::SlotLabel;
use crate::workbench::{labels, log, phrases};

impl Session<'_> {
    /// Keeps the last phrase, and the other turns of its conversation.
    pub(super) fn keep(&mut self) -> Result<()> {
        self.detector.project().require_own_files()?;
        let path = log::known_good(self.detector.project());
        let mut turns = self.turns_to_keep()?;
        let is_alone = turns.len() == 1;
        // A phrase without a label is kept with the result that was shown, unless the baseline says otherwise.
        for turn in turns.iter_mut().filter(|it| it.label.is_none()) {
            self.refuse_to_contradict(turn, &path)?;
            turn.label = match turn.result() {
                _ if turn.record.needs_context() => None,
                Err(error) if is_alone => return Err(error),
                result => result.ok(),
            };
        }
        let mut lines = Vec::new();
        let mut caveat = "";
        for Last { record, scope, label } in &turns {
            let record = self.detector.detect(scope.request(&record.text))?;
            let is_right = label.as_ref().map(|label| record.names() == *label);
            // The values of a wrong intent are no label.
            let slots = SlotLabel::of(&record).filter(|_| is_right == Some(true));
            lines.push(log::baseline_line(&self.detector, &record, scope, label.as_deref(), slots.as_ref()));
            caveat = if is_right == Some(false) { ", a known failure until it passes" } else { caveat };
        }
        let label = turns[0].label.as_deref().filter(|_| is_alone);
        if let Some(label) = label.filter(|_| self.last.as_ref().is_some_and(|last| last.label.is_none())) {
            self.set_label(label)?;
        }
        log::keep_out_of_git(self.detector.project(), &path)?;
        // Replaced and not appended to, so that no kill can tear a baseline.
        let lock = Lock::on(&path);
        let file = TextFile::read_or_new(&path, phrases::MAX_MIB)?;
        lines.iter().fold(file, |file, line| file.with_line(line)).save(&lock)?;
        drop(lock);
        let kept = label.map_or_else(|| format!("a conversation of {}", count(turns.len(), "turn")), labels::join);
        self.say(format!("Kept in {} as {}{caveat}.", shown(&path), paint(STRONG, visible(&kept))))?;
        self.next_for_review()
    }

    fn turns_to_keep(&self) -> Result<Vec<Last>> {
        let last = self.last()?;
        let mut turns = self.dialogue.exchange.clone();
        match turns.iter_mut().rfind(|it| it.record.text == last.record.text && it.scope == last.scope) {
            Some(own) => *own = last.clone(),
            None => turns = vec![last.clone()],
        }
        for turn in &mut turns {
            turn.scope.forget_idle_state(&turn.record);
        }
        Ok(turns)
    }

    fn refuse_to_contradict(&self, turn: &Last, path: &Path) -> Result<()> {
        let scope: Scope = turn.scope.as_logged(&self.detector).as_key();
        let mut baseline = Corpus::read_if_present(path.to_owned())?;
        baseline.retain(|entry| entry.text == turn.record.text && entry.scope.as_key() == scope);
        let regression = Regression::new(&self.detector, &baseline)?;
        match regression.phrases.iter().find(|phrase| matches!(phrase.status, Status::Broken | Status::KnownFailure)) {
            Some(phrase) => {
                let held = labels::join(&phrase.expected);
                let change = phrase.why.as_ref().filter(|_| phrase.is_right).map(|why| format!(", but {why}"));
                Err(CommandError::ContradictsBaseline(held + &change.unwrap_or_default()).into())
            }
            None => Ok(()),
        }
    }
}
