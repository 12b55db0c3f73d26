//! The texts that a scorer is fitted on, in an order that does not depend on the file's.

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use crate::config::{Catalogue, IntentId};
use crate::language::{Lexicon, Polarity, plain};
use crate::text::name_as_words;

pub struct Rows {
    pub texts: Vec<String>,
    /// The intents that have examples.
    pub(super) columns: Vec<Column>,
    /// Each counter-example's row, with the intent that it vetoes.
    pub(super) counters: Vec<(usize, IntentId)>,
    pub(super) out_of_scope: Range<usize>,
    /// The polarities and the plain texts depend on it.
    pub(super) lexicon: Arc<Lexicon>,
    plain_texts: OnceLock<Vec<String>>,
}

pub(super) struct Column {
    pub intent: IntentId,
    pub examples: Range<usize>,
    /// The examples, then the intent's name read as words.
    pub rows: Range<usize>,
    pub is_only_described: bool,
}

impl Rows {
    pub fn new(catalogue: &Catalogue, lexicon: Arc<Lexicon>) -> Self {
        let sorted = |texts: &[String]| texts.iter().map(|text| text.trim().to_owned()).collect::<BTreeSet<_>>();
        let mut texts = Vec::new();
        let mut columns = Vec::new();
        let mut counters = Vec::new();
        for (id, intent) in catalogue.iter().enumerate().filter(|(_, intent)| !intent.examples.is_empty()) {
            let first = texts.len();
            let examples = sorted(&intent.examples);
            let name = name_as_words(&intent.name);
            let name = (!name.is_empty() && !examples.contains(&name)).then_some(name);
            texts.extend(examples);
            let examples = first..texts.len();
            texts.extend(name);
            let is_only_described = intent.examples.len() == 1 && intent.entry.examples.is_empty();
            columns.push(Column { intent: id, examples, rows: first..texts.len(), is_only_described });
        }
        for (id, intent) in catalogue.iter().enumerate() {
            for text in sorted(&intent.counter_examples) {
                // Another intent's example serves as it is: a second row would pull that intent down.
                let holds = |column: &Column| {
                    Some(column.examples.start + texts[column.examples.clone()].binary_search(&text).ok()?)
                };
                let row = columns.iter().filter(|column| column.intent != id).find_map(holds);
                counters.push((row.unwrap_or(texts.len()), id));
                texts.extend(row.is_none().then_some(text));
            }
        }
        let first = texts.len();
        texts.extend(sorted(&catalogue.out_of_scope));
        Self { out_of_scope: first..texts.len(), texts, columns, counters, lexicon, plain_texts: OnceLock::new() }
    }

    pub(super) fn polarity(&self, text: &str) -> Polarity {
        self.lexicon.polarity(text)
    }

    /// A text as `calibrated` reads it.
    pub fn plain(&self, text: &str) -> String {
        plain(&self.lexicon, text)
    }

    /// The same for every row. Only a fit needs them.
    pub(super) fn plain_texts(&self) -> &[String] {
        self.plain_texts.get_or_init(|| self.texts.iter().map(|text| self.plain(text)).collect())
    }

    /// Whether no intent has examples, so that no model is needed.
    pub fn is_empty(&self) -> bool {
        self.columns.is_empty()
    }

    /// The rows whose right answer is known, each with its text and its intent, if it has one.
    pub fn held_out(&self) -> impl Iterator<Item = (usize, &str, Option<IntentId>)> {
        let examples = self.columns.iter().flat_map(|it| it.examples.clone().map(|row| (row, Some(it.intent))));
        let all = examples.chain(self.out_of_scope.clone().map(|row| (row, None)));
        all.map(|(row, intent)| (row, self.texts[row].as_str(), intent))
    }

    /// The column in which a row's target is 1, if any.
    pub(super) fn column_of(&self, row: usize) -> Option<usize> {
        Some(self.columns.partition_point(|column| column.rows.end <= row))
            .filter(|&column| column < self.columns.len())
    }
}
