//! `--review`: labelling a file's phrases without retyping them.

use std::path::PathBuf;

use super::Session;
use super::journal::Journal;
use crate::detect::Detector;
use crate::error::{CommandError, Result};
use crate::report::style::{FAINT, STRONG, paint, quoted};
use crate::text::visible;
use crate::workbench::corpus::Corpus;
use crate::workbench::labels;
use crate::workbench::log::Scope;
use crate::workbench::phrases::Entry;
use crate::workbench::trial::Trial;

pub struct Review {
    /// The most doubtful first.
    phrases: Vec<(String, Scope)>,
    /// How many have been shown.
    shown: usize,
}

impl Review {
    /// Leaves out what earlier sessions have labelled, so that a review can be resumed.
    pub fn new(detector: &Detector, journal: &Journal, file: PathBuf) -> Result<Self> {
        if !journal.is_kept() {
            return Err(CommandError::NowhereForLabels.into());
        }
        let corpus = Corpus::read(&[file], &journal.columns)?;
        let known = journal.labelled(detector)?;
        crate::cli::console::problems(&corpus.warnings);
        let done: rustc_hash::FxHashSet<&str> =
            known.entries().filter(|it| it.label.is_some()).map(|it| &*it.text).collect();
        let is_open = |entry: &&Entry| {
            entry.label.is_none()
                && !entry.needs_context()
                && !done.contains(&*entry.text)
                && !detector.is_listed(&entry.text)
        };
        let entries: Vec<&Entry> = corpus.entries().filter(is_open).collect();
        let trials = Trial::run(detector, &entries)?;
        let mut ranked: Vec<(f64, &Entry)> =
            trials.iter().map(|trial| trial.certainty(detector)).zip(entries).collect();
        ranked.sort_by(|a, b| a.0.total_cmp(&b.0));
        Ok(Self {
            phrases: ranked.iter().map(|(_, entry)| (entry.text.clone(), entry.scope.as_key())).collect(),
            shown: 0,
        })
    }
}

impl Session<'_> {
    /// Shows the next phrase, if a review is under way.
    pub(super) fn next_for_review(&mut self) -> Result<()> {
        let Some(review) = &mut self.review else { return Ok(()) };
        let total = review.phrases.len();
        let Some((text, scope)) = review.phrases.get(review.shown).cloned() else {
            self.review = None;
            return self.say("\nNo phrase is left to review.");
        };
        review.shown += 1;
        let number = review.shown;
        self.say(format!("\n{} {}", paint(FAINT, format!("{number}/{total}")), paint(STRONG, quoted(&text, 1000))))?;
        self.try_phrase(&text, scope)?;
        let candidates = self.last()?.record.candidates.iter().zip(1..);
        let numbered: String = candidates.map(|(it, number)| format!("{number} {}, ", visible(&it.name))).collect();
        let mut page = crate::report::style::Page::default();
        page.prose("", FAINT, &format!("{numbered}0 none; or a name, old or new; y agrees, b goes back, Enter skips"));
        self.say(page.finish())
    }

    pub(super) fn answer_review(&mut self, line: &str) -> Result<()> {
        let candidates = &self.last()?.record.candidates;
        let numbered = line.parse::<usize>().ok().and_then(|number| candidates.get(number.checked_sub(1)?));
        match (line, numbered.map(|candidate| vec![candidate.name.clone()]).or_else(|| labels::split(line))) {
            ("y", _) => self.command("ok"),
            ("n", _) => Err(CommandError::LabelNeeded.into()),
            ("b", _) => {
                self.review.iter_mut().for_each(|review| review.shown = review.shown.saturating_sub(2));
                self.next_for_review()
            }
            ("0", _) => self.label(&[]),
            _ if labels::is_new_intent(line, self.detector.catalogue()) => self.command(&format!("add {line}")),
            (_, Some(names)) => self.label(&names),
            (_, None) => self.next_for_review(),
        }
    }
}
