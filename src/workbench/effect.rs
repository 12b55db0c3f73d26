//! What an edit does to the phrases whose right answer is known.

use serde::Serialize;

use super::corpus::Corpus;
use super::difference::differ;
use super::labels;
use super::phrases::Entry;
use crate::detect::Detector;
use crate::error::Result;
use crate::record::Detection;

#[derive(Default, Serialize)]
pub struct Effect {
    pub checked: usize,
    pub fixed: Vec<Shift>,
    pub broken: Vec<Shift>,
    /// Wrong before and after in different ways, or right with other slots.
    pub changed: Vec<Shift>,
}

#[derive(Serialize)]
pub struct Shift {
    pub text: String,
    pub expected: Vec<String>,
    pub before: String,
    pub after: String,
}

impl Effect {
    /// A phrase counts if it has a label, or else a record in `known_good`.
    pub fn new(before: &Detector, after: &Detector, logged: &Corpus, known_good: &Corpus) -> Result<Self> {
        let recorded = known_good.entries().filter_map(|it| Some((it, label_or_record(it, after)?)));
        let all = recorded.chain(logged.entries().filter_map(|entry| Some((entry, label(entry, after)?))));
        let known: indexmap::IndexMap<_, _> =
            all.map(|(entry, expected)| ((&entry.text, entry.scope.as_key()), (entry, expected))).collect();
        let requests = || known.values().map(|(entry, _)| entry.request());
        let records = before.detect_batch(requests())?.into_iter().zip(after.detect_batch(requests())?);
        let mut effect = Self::default();
        records.zip(known.into_values()).for_each(|((old, new), (_, expected))| effect.add(&old, new, expected));
        Ok(effect)
    }

    /// Today's results against those that the baseline recorded.
    pub fn since_recorded(detector: &Detector, known_good: &Corpus) -> Result<Self> {
        let recorded: Vec<_> = known_good.entries().filter_map(|it| Some((it, it.record.as_deref()?))).collect();
        let records = detector.detect_batch(recorded.iter().map(|(entry, _)| entry.request()))?;
        let mut effect = Self::default();
        for ((entry, old), new) in recorded.into_iter().zip(records) {
            effect.add(old, new, label(entry, detector).unwrap_or_else(|| old.names()));
        }
        Ok(effect)
    }

    fn add(&mut self, old: &Detection, new: Detection, expected: Vec<String>) {
        self.checked += 1;
        let list = match (old.names() == expected, new.names() == expected) {
            _ if old.needs_context() && differ(old, &new) => &mut self.broken,
            _ if old.needs_context() => return,
            (false, true) => &mut self.fixed,
            (true, false) => &mut self.broken,
            _ if differ(old, &new) => &mut self.changed,
            _ => return,
        };
        list.push(Shift { before: old.answer(), after: new.answer(), text: new.text, expected });
    }
}

fn label(entry: &Entry, detector: &Detector) -> Option<Vec<String>> {
    let names = entry.label.as_ref()?;
    let catalogue = detector.catalogue();
    Some(labels::resolve(names, catalogue).map_or_else(|_| names.clone(), |intents| catalogue.names_of(&intents)))
}

fn label_or_record(entry: &Entry, detector: &Detector) -> Option<Vec<String>> {
    label(entry, detector).or(entry.record.as_deref().map(Detection::names))
}
