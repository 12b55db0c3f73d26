//! Labelled tables, logs and other JSON Lines.

use indexmap::IndexMap;

use super::draft::Import;
use crate::config::MAX_EXAMPLES;
use crate::error::{CommandError, Result};
use crate::files::{Table, TextFile};
use crate::workbench::corpus::Corpus;
use crate::workbench::labels;
use crate::workbench::log::Scope;
use crate::workbench::phrases::{Columns, Entry, PhraseFile};

/// The phrases of all the tables, each with the label that `eval` would go by: a correction replaces the old one.
#[derive(Default)]
pub(super) struct Tables {
    corpus: Corpus,
    narrowed: Vec<String>,
}

impl Tables {
    pub fn add(&mut self, mut table: PhraseFile) {
        self.narrowed.extend(table.entries.extract_if(.., |entry| is_narrowed(entry)).map(|entry| entry.text));
        // An example holds for every request, so a phrase has one label whatever its request said.
        table.entries.iter_mut().for_each(|entry| entry.scope = Scope::default());
        self.corpus.add(table);
    }

    pub fn finish(mut self, import: &mut Import) {
        import.warnings.append(&mut self.corpus.warnings);
        for text in &self.narrowed {
            import.leave_out("phrases whose label holds only under `only`, `except` or `answers`", text);
        }
        // Labels that differ only in case or spacing are one intent, named by the commonest spelling.
        let mut spellings: IndexMap<String, IndexMap<&str, usize>> = IndexMap::new();
        for name in self.corpus.entries().flat_map(|entry| &entry.label).flatten() {
            *spellings.entry(labels::loose(name)).or_default().entry(name).or_default() += 1;
        }
        for entry in self.corpus.entries() {
            match entry.label.as_deref() {
                None => import.leave_out("phrases without a label", &entry.text),
                Some([name]) if !labels::means_no_intent(name) => {
                    let commonest = spellings[&labels::loose(name)].iter().rev().max_by_key(|&(_, count)| count);
                    import.add_plain(commonest.map(|(name, _)| *name), &entry.text);
                }
                Some([] | [_]) => import.add_plain(None, &entry.text),
                Some(names) => import.add_plain(Some(&labels::join(names)), &entry.text),
            }
            (1..entry.count).for_each(|_| import.leave_out("repeats, of which the last label counts", &entry.text));
            if entry.slots.is_some() {
                import.leave_out("labels of slots", &entry.text);
            }
        }
    }
}

/// Refuses a table with more examples than a project may have, before its rows take any memory.
pub(super) fn check_size(file: &TextFile, columns: &Columns) -> Result<()> {
    if Table::has_more_labelled(file, |names| columns.phrases(names).zip(columns.labels(names)), MAX_EXAMPLES) {
        return Err(CommandError::TooManyToImport { table: file.path.clone(), limit: MAX_EXAMPLES }.into());
    }
    Ok(())
}

/// A reply to a question is no request. Nor is a phrase out of scope because its intent was not allowed.
fn is_narrowed(entry: &Entry) -> bool {
    let Some(label) = &entry.label else { return false };
    let is_limited = entry.scope.only.is_some() || !entry.scope.except.is_empty();
    entry.scope.answers.is_some()
        || entry.needs_context()
        || (is_limited && label.iter().all(|name| labels::means_no_intent(name)))
}
