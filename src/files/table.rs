//! CSV and TSV as spreadsheets save them.

use super::text_file::TextFile;
use crate::error::Problem;
use crate::text::name_as_words;

const DELIMITERS: [u8; 4] = [b'\t', b';', b',', b'|'];
/// Lines of titles and notes that may stand above the header.
const HEADER_REACH: usize = 30;

#[derive(Debug)]
pub struct Row {
    pub line: usize,
    /// Trimmed, and as many as the header has.
    pub cells: Vec<String>,
}

#[derive(Debug)]
pub struct Table {
    pub header: Row,
    pub rows: Vec<Row>,
    pub delimiter: u8,
    /// Set if what was skipped as a title looks like data.
    pub warning: Option<Problem>,
}

/// A header's cell without its letter case and spacing.
pub fn column_name(cell: &str) -> String {
    name_as_words(&cell.to_lowercase())
}

impl Table {
    /// Reads the table under the first row that `is_header` accepts, if there is one.
    pub fn read(file: &TextFile, is_header: impl Fn(&[String]) -> bool) -> Result<Option<Self>, Problem> {
        let Some((line, delimiter)) = find_header(file, is_header) else { return Ok(None) };
        let start = file.line_range(line).start;
        let mut reader = reader(&file.text[start..], delimiter);
        let mut record = csv::StringRecord::new();
        let mut rows: Vec<Row> = Vec::new();
        let mut done = start;
        while reader.read_record(&mut record).map_err(|error| Problem::new(&file.path, error.to_string()))? {
            let end = start + reader.position().byte() as usize;
            let raw = file.text[done..end].trim_start_matches(['\r', '\n']);
            let line = file.line_of(end - raw.len());
            done = end;
            if !is_well_quoted(raw, delimiter) {
                return Err(file
                    .problem(line, "a quote opens a cell here but does not close it")
                    .help("put the whole cell in double quotes, and double each quote inside it"));
            }
            let mut cells: Vec<String> = record.iter().map(clean).collect();
            cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
            let Some(header) = rows.first() else {
                rows.push(Row { line, cells });
                continue;
            };
            if cells.len() > header.cells.len() {
                let message = format!("this row has {} cells, but the header has {}", cells.len(), header.cells.len());
                let help = format!("put double quotes around a cell that holds {:?}", char::from(delimiter));
                return Err(file.problem(line, message).help(help));
            }
            // Files that were joined end to end repeat their header.
            if !cells.is_empty() && cells != header.cells {
                cells.resize(header.cells.len(), String::new());
                rows.push(Row { line, cells });
            }
        }
        let mut rows = rows.into_iter();
        Ok(rows.next().map(|header| Self {
            warning: skipped_data(file, &header, delimiter),
            header,
            rows: rows.collect(),
            delimiter,
        }))
    }
}

fn skipped_data(file: &TextFile, header: &Row, delimiter: u8) -> Option<Problem> {
    const TITLE_LINES: usize = 3;
    let filled = |text: &str| text.split(char::from(delimiter)).filter(|cell| !cell.trim().is_empty()).count();
    let mut above = file.lines().take(header.line - 1).filter(|(_, text)| filled(text) > 0).enumerate();
    let (_, (line, _)) =
        above.find(|(number, (_, text))| *number >= TITLE_LINES || filled(text) >= header.cells.len().max(2))?;
    let message = format!("the header is on line {}, so all above it was skipped as a title", header.line);
    Some(file.problem(line, message).help("if these are rows, move the header to the top").warning())
}

fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(delimiter).from_reader(text.as_bytes())
}

fn clean(cell: &str) -> String {
    let trimmed = cell.trim();
    // After a space, as in `a, "b"`, the reader takes quotes for text.
    let padded_quotes = cell.starts_with(' ').then(|| trimmed.strip_prefix('"')?.strip_suffix('"')).flatten();
    padded_quotes.map_or_else(|| trimmed.replace("\r\n", "\n"), |inner| inner.replace("\"\"", "\""))
}

/// The header's line, and the delimiter that gives it the most columns.
fn find_header(file: &TextFile, is_header: impl Fn(&[String]) -> bool) -> Option<(usize, u8)> {
    let lines = file.lines().filter(|(_, text)| !text.trim().is_empty()).take(HEADER_REACH);
    let mut headers = lines.filter_map(|(line, text)| {
        let columns = |delimiter: u8| {
            let record = reader(text, delimiter).into_records().next()?.ok()?;
            let names: Vec<String> = record.iter().map(column_name).collect();
            is_header(&names).then_some((names.len(), line, delimiter))
        };
        DELIMITERS.into_iter().filter_map(columns).max_by_key(|&(columns, ..)| columns)
    });
    // A one-word title such as "Text" can pass for a header, so a wider one below it wins.
    let first = headers.next()?;
    let (_, line, delimiter) = if first.0 > 1 { first } else { headers.find(|header| header.0 > 1).unwrap_or(first) };
    Some((line, delimiter))
}

/// The reader forgives a stray quote by dropping it, or by swallowing the following rows.
fn is_well_quoted(raw: &str, delimiter: u8) -> bool {
    let mut rest = raw.trim_end_matches(['\r', '\n']);
    let delimiter = char::from(delimiter);
    loop {
        if rest.starts_with('"') {
            while let Some(inside) = rest.strip_prefix('"') {
                let Some((_, after)) = inside.split_once('"') else { return false };
                rest = after;
            }
            if !rest.split(delimiter).next().is_some_and(|tail| tail.trim().is_empty()) {
                return false;
            }
        }
        match rest.split_once(delimiter) {
            Some((_, after)) => rest = after,
            None => return true,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Vec<(usize, Vec<String>)>, Problem> {
        let table = Table::read(&TextFile::new("t.csv", text), |names| names.iter().any(|name| name == "text"))?;
        Ok(table.unwrap().rows.into_iter().map(|row| (row.line, row.cells)).collect())
    }

    #[test]
    fn titles_empty_rows_and_quoted_line_breaks_keep_their_line_numbers() {
        let rows = read("Text\r\nsep=;\r\n\r\n TEXT ;Label;;\r\n;;\r\n\"a;\r\nb\";x\r\n\r\nc, d").unwrap();
        assert_eq!(rows, [(6, vec!["a;\nb".to_owned(), "x".to_owned()]), (9, vec!["c, d".to_owned(), String::new()])]);
    }

    #[test]
    fn rows_above_the_header_get_a_warning_and_a_title_does_not() {
        let warning =
            |text| Table::read(&TextFile::new("t.csv", text), |names| names[0] == "text").unwrap().unwrap().warning;
        assert_eq!(warning("Export,\ntext,label\n"), None);
        assert_eq!(warning("Export\nhello,greet\ntext,label\n").unwrap().line, Some(2));
    }

    #[test]
    fn stray_quotes_and_unquoted_delimiters_are_errors() {
        for row in ["\"open,x\nnext,y", "\"so\" he said,x", "one, two,x", "\"open,x\n\"next\",y"] {
            assert_eq!(read(&format!("text,label\nfine,x\n{row}\n")).unwrap_err().line, Some(3), "{row}");
        }
    }
}
