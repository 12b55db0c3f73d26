//! Labelled tables, and plain text.

use std::path::Path;

use indexmap::IndexMap;

use super::columns::Columns;
use super::entry::Entry;
use super::file::{MAX_MIB, PhraseFile};
use crate::error::{Error, Problem, Result};
use crate::files::{Lock, Row, Table, TextFile, column_name};
use crate::text::did_you_mean;
use crate::workbench::labels;
use crate::workbench::slot_labels::SlotLabel;

const FORMULA_ERRORS: [&str; 10] =
    ["#N/A", "#REF!", "#VALUE!", "#NAME?", "#DIV/0!", "#NULL!", "#NUM!", "#SPILL!", "#CALC!", "#ERROR!"];

/// Each labelled row holds every slot's cell, empty or not.
const MAX_SLOT_CELLS: usize = 10_000_000;

impl PhraseFile {
    /// Every sheet that has a column of phrases. The others may be notes or charts.
    pub(super) fn workbook(path: &Path, sheets: Vec<TextFile>, columns: &Columns) -> Result<Self> {
        let mut book = Self::parse(TextFile::new(path, ""), columns)?;
        let has_phrases =
            |sheet: &TextFile| !matches!(Table::read(sheet, |names| columns.phrases(names).is_some()), Ok(None));
        let (tables, others): (Vec<_>, Vec<_>) = sheets.into_iter().partition(has_phrases);
        if tables.is_empty() {
            return Err(Problem::new(path, "no sheet has a header with a column of phrases")
                .help(Columns::help())
                .into());
        }
        for sheet in others.iter().filter(|sheet| !sheet.text.is_empty()) {
            let problem = Problem::new(&sheet.path, "this sheet has no column of phrases, and was not read");
            if is_grid(sheet) {
                book.skipped.push(problem.help(format!("{}; or hide the sheet", Columns::help())));
            } else {
                book.warnings.push(problem.help(Columns::help()).warning());
            }
        }
        for sheet in tables {
            let read = Self::parse(sheet, columns)?;
            book.entries.extend(read.entries);
            book.warnings.extend(read.warnings);
            book.skipped.extend(read.skipped);
            book.without_labels.extend(read.without_labels);
        }
        Ok(book)
    }

    pub(super) fn table_or_text(&mut self, columns: &Columns) -> Result<()> {
        let file = &self.file;
        if file.has_extension(&["yaml", "yml"]) {
            return Err(Problem::new(&file.path, "this YAML has no `nlu` or `stories`, so it holds no phrases")
                .help("give a log, a table, plain text or a Rasa test file")
                .into());
        }
        let is_table = file.has_extension(&["csv", "tsv"]);
        let is_header =
            |names: &[String]| columns.phrases(names).is_some() && (is_table || columns.labels(names).is_some());
        let help = Columns::help();
        let Some(table) = Table::read(file, is_header)? else {
            if is_table && !file.text.trim().is_empty() {
                return Err(file.problem(1, "the table has no header with a column of phrases").help(help).into());
            }
            self.entries = file.lines().map(|(number, line)| Entry::new(file, number, line.trim(), None)).collect();
            return Ok(());
        };
        let names: Vec<String> = table.header.cells.iter().map(|cell| column_name(cell)).collect();
        let phrases = columns.phrases(&names).unwrap_or_default();
        let labels = columns.labels(&names);
        if let Some(name) = columns.label.as_ref().filter(|_| labels.is_none()) {
            let help = did_you_mean(name, table.header.cells.iter().map(String::as_str));
            return Err(file.problem(table.header.line, format!("there is no column `{name}`")).help(help).into());
        }
        if let Some(doubt) = columns.doubt(&names) {
            return Err(file.problem(table.header.line, doubt).help(help).into());
        }
        let slot_columns = slot_columns(file, &table)?;
        let slot_cells = |row: &Row| Vec::from_iter(slot_columns.iter().map(|&column| row.cell(column).to_owned()));
        let slot_headers = slot_cells(&table.header);
        self.warnings.extend(table.warnings);
        self.warnings.extend(
            table.overflow.map(|row| row.help("cells without a header are taken for notes, and not read").warning()),
        );
        if labels.is_none() && names.len() > 1 {
            let problem = file.problem(table.header.line, "no column holds labels").help(help);
            self.warnings.push(problem.clone().warning());
            self.without_labels.push(problem);
        }
        for row in &table.rows {
            let failed_label = labels.map(|column| row.cell(column)).filter(|cell| looks_like_an_error(cell));
            if let Some(error) = failed_label.or(Some(row.cell(phrases)).filter(|cell| FORMULA_ERRORS.contains(cell))) {
                self.skipped.push(file.problem(row.line, format!("`{error}` is what a failed formula leaves")));
                continue;
            }
            let label = labels.and_then(|column| labels::split(row.cell(column)));
            let slots = label.as_ref().and_then(|_| SlotLabel::from_row(&slot_headers, &slot_cells(row)));
            self.entries.push(Entry { slots, ..Entry::new(file, row.line, row.cell(phrases), label) });
        }
        Ok(())
    }
}

/// Whether a sheet has several rows of several cells, and so may hold labelled phrases. Notes seldom do.
fn is_grid(sheet: &TextFile) -> bool {
    let mut reader = csv::ReaderBuilder::new().has_headers(false).flexible(true).from_reader(sheet.text.as_bytes());
    reader.records().flatten().filter(|row| row.iter().filter(|cell| !cell.is_empty()).count() > 1).nth(1).is_some()
}

/// The columns that are headed `slot:NAME`.
fn slot_columns(file: &TextFile, table: &Table) -> Result<Vec<usize>, Problem> {
    let mut by_slot = IndexMap::new();
    for (column, title) in table.header.cells.iter().enumerate() {
        let Some((prefix, slot)) = title.split_once(':') else { continue };
        if prefix.trim().eq_ignore_ascii_case("slot") && by_slot.insert(slot.trim().to_lowercase(), column).is_some() {
            let message = format!("two columns label the slot `{}`", slot.trim());
            return Err(file.problem(table.header.line, message).help("rename one, or remove it"));
        }
    }
    if by_slot.len().saturating_mul(table.rows.len()) > MAX_SLOT_CELLS {
        let message = format!("its `slot:` columns are over the limit of {MAX_SLOT_CELLS} cells, empty ones included");
        return Err(file.problem(table.header.line, message).help("split the table"));
    }
    Ok(by_slot.into_values().collect())
}

/// In any language: `#N/A`, `#NV`, `#BEZUG!`, or LibreOffice's `Err:502`. A phrase may look so, but no label.
fn looks_like_an_error(label: &str) -> bool {
    let is_shouted =
        label.starts_with('#') && !label.contains(char::is_lowercase) && label.contains(char::is_uppercase);
    is_shouted || label.strip_prefix("Err:").is_some_and(|code| code.parse::<u16>().is_ok())
}

/// Adds a phrase with its label to a CSV or TSV file, in that file's own layout.
pub fn append_row(path: &Path, text: &str, label: &[String], wanted: &Columns) -> Result<()> {
    let lock = Lock::on(path);
    let file = TextFile::read_or_new(path, MAX_MIB)?;
    let fresh = [wanted.text.as_deref().unwrap_or("text"), wanted.label.as_deref().unwrap_or("intent")];
    let fresh = fresh.join(if file.has_extension(&["tsv"]) { "\t" } else { "," });
    let file = if file.text.trim().is_empty() { file.with_text(&fresh) } else { file };
    let columns = |names: &[String]| wanted.phrases(names).zip(wanted.labels(names));
    let unfit = || file.problem(1, "the table needs a column of phrases and one of labels").help(Columns::help());
    let table = Table::read(&file, |names| columns(names).is_some())?.ok_or_else(unfit)?;
    let names: Vec<String> = table.header.cells.iter().map(|cell| column_name(cell)).collect();
    let (phrases, labels) = columns(&names).ok_or_else(unfit)?;
    if let Some(doubt) = wanted.doubt(&names) {
        return Err(file.problem(table.header.line, doubt).help(Columns::help()).into());
    }
    let label = labels::join(label);
    let mut cells = vec![""; names.len()];
    cells[phrases] = text.trim();
    cells[labels] = &label;
    file.with_line(&table.line_of(&cells).map_err(Error::io("write", path))?).save(&lock)
}
