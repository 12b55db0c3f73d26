//! The word dictionary of the vectors stage.

use std::path::Path;

use indexmap::IndexMap;

use crate::error::{Error, Problem, Result};
use crate::files::{Row, Table, TextFile, column_name};
use crate::text::fold;

/// Vectors are held whole, so empty cells count too.
const MAX_CELLS: usize = 10_000_000;
const MAX_PROBLEMS: usize = 100;
/// Headers of columns that hold words for people.
const NOTES: [&str; 10] =
    ["note", "notes", "comment", "comments", "remark", "remarks", "description", "meaning", "example", "source"];

#[derive(Clone, Debug, Default)]
pub struct Dictionary {
    /// Each folded word's row. All have one length.
    pub rows: IndexMap<String, Vec<f64>>,
    pub warning: Option<Problem>,
    /// The file's text.
    pub source: String,
}

impl Dictionary {
    pub fn read(path: &Path) -> Result<Self> {
        Self::parse(TextFile::read(path, crate::yaml::MAX_MIB)?)
    }

    pub fn parse(file: TextFile) -> Result<Self> {
        let is_word = |name: &str| matches!(name, "word" | "words");
        let is_header = |names: &[String]| names.len() > 1 && names.iter().any(|name| is_word(name));
        if Table::exceeds(&file, is_header, MAX_CELLS) {
            let message = format!("the dictionary is over the limit of {MAX_CELLS} cells, empty ones included");
            return Err(Problem::new(&file.path, message).help("give it fewer words or fewer dimensions").into());
        }
        let table = Table::read(&file, is_header)?.ok_or_else(|| {
            file.problem(1, "the dictionary has no header")
                .help("start it with `word`, then a name for each dimension, in under 1 MiB")
        })?;
        let word_column = table.header.cells.iter().position(|cell| is_word(&column_name(cell))).unwrap_or_default();
        let dimensions = dimensions(&table, word_column);
        if dimensions.is_empty() {
            let problem = file.problem(table.header.line, "no column of the dictionary holds numbers");
            return Err(problem.help("give each dimension a column of numbers").into());
        }
        let mut rows: IndexMap<String, Vec<f64>> = IndexMap::new();
        // Text past the last header is a note, but a number there is a dimension that lacks its name.
        let mut beyond = table.rows.iter().flat_map(|row| row.cells.iter().skip(table.header.cells.len()));
        let mut problems = Vec::from_iter(table.overflow.clone().filter(|_| beyond.any(|cell| number(cell).is_some())));
        for row in &table.rows {
            if problems.len() == MAX_PROBLEMS {
                break;
            }
            let word = fold(row.cell(word_column));
            match vector(&table, row, &dimensions) {
                Err(message) => problems.push(
                    file.problem(row.line, message)
                        .help("write a number such as 0.5, leave the cell empty for 0, or head the column `notes`"),
                ),
                Ok(_) if word.is_empty() => problems
                    .push(file.problem(row.line, "this row has no word").help("add the word, or remove the row")),
                Ok(vector) => {
                    if *rows.entry(word).or_insert_with(|| vector.clone()) != vector {
                        let message = format!("`{}` is repeated, with other numbers", row.cell(word_column));
                        problems.push(
                            file.problem(row.line, message)
                                .help("keep one row for it; case and accents do not tell words apart"),
                        );
                    }
                }
            }
        }
        if problems.is_empty() {
            Ok(Self { rows, source: file.text, warning: file.warning.or(table.warnings.into_iter().next()) })
        } else {
            Err(Error::Invalid(problems))
        }
    }
}

/// The columns that hold numbers, and not the words or notes.
fn dimensions(table: &Table, word_column: usize) -> Vec<usize> {
    #[derive(Clone, Default)]
    struct Contents {
        numbers: usize,
        texts: usize,
        has_sentence: bool,
    }
    let mut columns = vec![Contents::default(); table.header.cells.len()];
    for row in &table.rows {
        for (cell, column) in row.cells.iter().zip(&mut columns).filter(|(cell, _)| !cell.is_empty()) {
            if number(cell).is_some() {
                column.numbers += 1;
            } else {
                column.texts += 1;
                column.has_sentence |= cell.contains(' ') && cell.starts_with(char::is_alphabetic);
            }
        }
    }
    let is_dimension = |&column: &usize| {
        let name = column_name(&table.header.cells[column]);
        let Contents { numbers, texts, has_sentence } = columns[column];
        // A mistyped number, or an `x` for a tick, must stay an error. So text alone does not make notes.
        let is_notes = if name.is_empty() || NOTES.contains(&name.as_str()) {
            texts > 0 && texts >= numbers
        } else {
            has_sentence && numbers == 0
        };
        // A first column without a name is a margin, or the row numbers that a data frame adds.
        let is_margin = name.is_empty() && column < word_column;
        column != word_column && !is_notes && !is_margin
    };
    (0..columns.len()).filter(is_dimension).collect()
}

fn vector(table: &Table, row: &Row, dimensions: &[usize]) -> Result<Vec<f64>, String> {
    let read = |&column: &usize| {
        let (cell, name) = (row.cell(column), table.header.cell(column));
        let grouped = cell
            .split_once(',')
            .is_some_and(|(whole, rest)| rest.len() == 3 && !whole.trim_start_matches(['-', '0']).is_empty());
        if grouped && table.delimiter != b';' {
            return Err(format!("`{cell}` under `{name}` may have a decimal comma or a thousands separator"));
        }
        let value = if cell.is_empty() { Some(0.0) } else { number(cell) };
        value.ok_or_else(|| format!("`{cell}` under `{name}` is not a number"))
    };
    dimensions.iter().map(read).collect()
}

fn number(cell: &str) -> Option<f64> {
    cell.replace(',', ".").replace('−', "-").parse().ok().filter(|number: &f64| number.is_finite())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn tea(text: &str) -> Result<Vec<f64>> {
        Dictionary::parse(TextFile::new("words.csv", text)).map(|dictionary| dictionary.rows["tea"].clone())
    }

    #[test]
    fn a_column_of_notes_is_left_out() {
        for text in [
            "word,hot,Notes,wet\ntea,1,checked,2\nice,,2024,1\n",
            "Uwagi;word;hot;wet\nod babci;tea;1;2\n;ice;;1\n",
            "word,hot,wet\ntea,1,2,checked\nice\n",
            "word,hot,,wet\ntea,1,checked,2\n",
        ] {
            assert_eq!(tea(text).unwrap(), [1.0, 2.0], "{text}");
        }
        assert_eq!(tea("word,note,comment\ntea,1\n").unwrap(), [1.0, 0.0]);
    }

    #[test]
    fn a_slip_is_not_taken_for_a_note() {
        for (text, cause) in [
            ("word,hot,wet\ntea,1,1o\n", "`1o` under `wet`"),
            ("word,hot,wet\ntea,1,yes\nice,0,yes\n", "`yes` under `wet`"),
            ("word,hot,wet\ntea,1,2\nice,0,ask Ann\n", "`ask Ann` under `wet`"),
            ("word\thot\ntea\t1\t2\n", "3 cells"),
            ("word,notes\ntea,a drink\n", "no column"),
        ] {
            let error = tea(text).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}
