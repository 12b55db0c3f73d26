//! CSV and TSV as spreadsheets save them.

use rustc_hash::FxHashSet;
use xxhash_rust::xxh3::xxh3_64;

use super::text_file::TextFile;
use crate::error::Problem;
use crate::text::name_as_words;

/// The last wins a tie. So a table of one column is cut only at tabs, which phrases do not have.
const DELIMITERS: [u8; 4] = [b';', b',', b'|', b'\t'];
/// Lines of titles and notes that may stand above the header.
pub(super) const HEADER_REACH: usize = 30;
/// A longer line is not tried as a header, since each of its cells would be copied.
const MAX_HEADER_BYTES: usize = 1 << 20;

#[derive(Debug)]
pub struct Row {
    pub line: usize,
    /// Trimmed, and without the empty ones at the end: padded, a sparse table would take gigabytes.
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }
}

#[derive(Debug)]
pub struct Table {
    pub header: Row,
    pub rows: Vec<Row>,
    pub delimiter: u8,
    /// What may have been misread, such as rows that were skipped as a title.
    pub warnings: Vec<Problem>,
    /// The first row with cells past the header's, which were left out as notes.
    pub overflow: Option<Problem>,
}

/// A header's cell without its letter case and spacing.
pub fn column_name(cell: &str) -> String {
    name_as_words(&cell.to_lowercase())
}

impl Table {
    /// Reads the table under the first row that `is_header` accepts, if there is one.
    pub fn read(file: &TextFile, is_header: impl Fn(&[String]) -> bool) -> Result<Option<Self>, Problem> {
        let Some((line, delimiter)) = find_header(file, is_header) else { return Ok(None) };
        let mut warnings = Vec::new();
        let mut rows = rows(file, line, delimiter, &mut warnings)?.into_iter();
        let Some(header) = rows.next() else { return Ok(None) };
        // Files that were joined end to end repeat their header.
        let rows: Vec<Row> = rows.filter(|row| !row.cells.is_empty() && row.cells != header.cells).collect();
        let overflow = overflow(file, &header, &rows, delimiter)?;
        warnings.extend(skipped_data(file, &header, delimiter));
        Ok(Some(Self { header, rows, delimiter, warnings, overflow }))
    }

    /// Whether the table has more cells than this, empty ones included. It keeps none of them to tell.
    pub fn exceeds(file: &TextFile, is_header: impl Fn(&[String]) -> bool, max_cells: usize) -> bool {
        let Some((line, delimiter)) = find_header(file, is_header) else { return false };
        let text = &file.text[file.line_range(line).start..];
        let separators = |text: &str| text.bytes().filter(|&byte| byte == delimiter).count();
        // The reader takes memory for each cell of a row, so an endless row is caught before it.
        if file.lines().any(|(_, line)| line.len() > max_cells && separators(line) > max_cells) {
            return true;
        }
        let mut records = reader(text, delimiter);
        let mut record = csv::ByteRecord::new();
        let mut width = None;
        let mut cells = 0;
        while cells <= max_cells && records.read_byte_record(&mut record).unwrap_or(false) {
            let filled = record.len() - record.iter().rev().take_while(|cell| cell.trim_ascii().is_empty()).count();
            match width {
                None => width = Some(filled),
                Some(width) if filled > 0 => cells += filled.max(width),
                Some(_) => {}
            }
        }
        cells > max_cells
    }

    /// Whether more than `limit` distinct texts have a label. `columns` finds the two in a header. It keeps no row.
    pub fn has_more_labelled(
        file: &TextFile,
        columns: impl Fn(&[String]) -> Option<(usize, usize)>,
        limit: usize,
    ) -> bool {
        let Some((line, delimiter)) = find_header(file, |names| columns(names).is_some()) else { return false };
        let mut records = reader(&file.text[file.line_range(line).start..], delimiter).into_records().flatten();
        let Some(header) = records.next() else { return false };
        let Some((texts, labels)) = columns(&Vec::from_iter(header.iter().map(column_name))) else { return false };
        let mut seen = FxHashSet::default();
        records.filter(|row| *row != header).any(|row| {
            let cell = |column: usize| row.get(column).map(str::trim).filter(|cell| !cell.is_empty());
            seen.extend(cell(labels).and(cell(texts)).map(|text| xxh3_64(text.as_bytes())));
            seen.len() > limit
        })
    }
}

/// The rows from `first_line` on, each without its empty last cells.
fn rows(file: &TextFile, first_line: usize, delimiter: u8, warnings: &mut Vec<Problem>) -> Result<Vec<Row>, Problem> {
    let mut start = file.line_range(first_line).start;
    let mut done = start;
    let mut records = reader(&file.text[start..], delimiter);
    let mut record = csv::StringRecord::new();
    let mut rows = Vec::new();
    while records.read_record(&mut record).map_err(|error| Problem::new(&file.path, error.to_string()))? {
        let end = start + records.position().byte() as usize;
        let raw = file.text[done..end].trim_start_matches(['\r', '\n']);
        let line = file.line_of(end - raw.len());
        done = end;
        let is_sound = is_well_quoted(raw, delimiter);
        // Most programs write TSV with no quoting at all, so there a quote may just be text.
        if delimiter == b'\t' && (!is_sound || joins_rows(raw, &record)) {
            if is_sound {
                let message = "the quote in this row was read as text, and not as the start of a cell of several lines";
                warnings.push(file.problem(line, message).help("save the table as CSV if it is one cell").warning());
            }
            record = file.line(line).split('\t').collect();
            start = file.line_range(line).end;
            done = start;
            records = reader(&file.text[start..], delimiter);
        } else if !is_sound {
            return Err(file
                .problem(line, "a quote opens a cell here but does not close it")
                .help("put the whole cell in double quotes, and double each quote inside it"));
        }
        let filled = record.len() - record.iter().rev().take_while(|cell| clean(cell).is_empty()).count();
        rows.push(Row { line, cells: record.iter().take(filled).map(clean).collect() });
    }
    Ok(rows)
}

/// Whether a cell has swallowed lines of a TSV that are each a row.
fn joins_rows(raw: &str, record: &csv::StringRecord) -> bool {
    let mut lines = raw.split(['\r', '\n']).filter(|line| !line.is_empty());
    record.iter().any(|cell| cell.contains('\t') && cell.contains(['\r', '\n']))
        && lines.all(|line| line.contains('\t'))
}

/// Cells past the header's are notes, unless the row looks like a text that its delimiter has cut.
fn overflow(file: &TextFile, header: &Row, rows: &[Row], delimiter: u8) -> Result<Option<Problem>, Problem> {
    let width = header.cells.len();
    let separator = char::from(delimiter);
    let problem = |row: &Row| {
        let message = format!("this row has {} cells, but the header has {width}", row.cells.len());
        let help = format!("put double quotes around a cell that holds {separator:?}, or give the notes a header");
        file.problem(row.line, message).help(help)
    };
    // A spreadsheet pads the header to the widest row, and quotes what needs it.
    let padded_width = file.line(header.line).split(separator).count();
    let last_column: FxHashSet<&String> =
        rows.iter().filter(|row| row.cells.len() == width).flat_map(|row| row.cells.last()).collect();
    let is_cut = |row: &&Row| {
        let starts_number = |cell: &str| cell.starts_with(|c: char| c.is_ascii_digit());
        // Between two columns of numbers, as in a dictionary, digits meet anyway.
        let has_number_columns = row.cells[1..width].iter().all(|cell| cell.is_empty() || cell.parse::<f64>().is_ok())
            && width > 2
            && !starts_number(&row.cells[width]);
        let cut_at = |(before, after): (&String, &String)| {
            let ends_number =
                before.ends_with(|c: char| c.is_ascii_digit()) && starts_number(after) && !has_number_columns;
            ends_number || file.line(row.line).contains(&format!("{before}{separator} {after}"))
        };
        row.cells.iter().zip(&row.cells[1..=width]).any(cut_at)
            || row.cells.last().is_some_and(|last| last_column.contains(last))
    };
    let mut long = rows.iter().filter(|row| row.cells.len() > width);
    match long.clone().filter(|row| row.cells.len() > padded_width && delimiter != b'\t').find(is_cut) {
        Some(cut) => Err(problem(cut)),
        None => Ok(long.next().map(problem)),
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
    let text = padded_quotes.map_or_else(|| trimmed.replace("\r\n", "\n"), |inner| inner.replace("\"\"", "\""));
    text.strip_prefix('\'').filter(|rest| needs_apostrophe(rest)).map(str::to_owned).unwrap_or(text)
}

/// A spreadsheet runs a cell that starts with one of these, unless an apostrophe stands before it.
/// Text that has such apostrophes already gets one more, so that it too reads back as it was.
pub(super) fn needs_apostrophe(text: &str) -> bool {
    text.trim_start_matches('\'').starts_with(['=', '+', '-', '@'])
}

/// The header's line, and the delimiter that gives it the most columns.
fn find_header(file: &TextFile, is_header: impl Fn(&[String]) -> bool) -> Option<(usize, u8)> {
    let lines = file.lines().filter(|(_, text)| !text.trim().is_empty()).take(HEADER_REACH);
    let mut headers = lines.filter(|(_, text)| text.len() <= MAX_HEADER_BYTES).filter_map(|(line, text)| {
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
        assert_eq!(rows, [(6, vec!["a;\nb".to_owned(), "x".to_owned()]), (9, vec!["c, d".to_owned()])]);
    }

    #[test]
    fn one_column_is_the_whole_line() {
        let rows = read("text\nls | wc\na, b; c\n\"d, e\"").unwrap();
        assert_eq!(Vec::from_iter(rows.iter().map(|row| row.1.concat())), ["ls | wc", "a, b; c", "d, e"]);
    }

    #[test]
    fn rows_above_the_header_get_a_warning_and_a_title_does_not() {
        let warning = |text| {
            Table::read(&TextFile::new("t.csv", text), |names| names[0] == "text").unwrap().unwrap().warnings.pop()
        };
        assert_eq!(warning("Export,\ntext,label\n"), None);
        assert_eq!(warning("Export\nhello,greet\ntext,label\n").unwrap().line, Some(2));
    }

    #[test]
    fn stray_quotes_and_unquoted_delimiters_are_errors() {
        for row in
            ["\"open,x\nnext,y", "\"so\" he said,x", "one, two,y", "one,two,x", "pay 1,000,y", "\"open,x\n\"next\",y"]
        {
            assert_eq!(read(&format!("text,label\nfine,x\n{row}\n")).unwrap_err().line, Some(3), "{row}");
        }
    }
}
