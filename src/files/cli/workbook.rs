//! The sheets of an .xlsx or .ods workbook, each as the CSV that saving it would give.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::Path;

use calamine::{Data, Ods, Reader, SheetType, SheetVisible, Xlsx};
use quick_xml::events::{BytesStart, Event};

use super::archive::{MAX_EXPANDED_MIB, too_large, unzip};
use crate::error::Problem;
use crate::files::TextFile;
use crate::files::table::HEADER_REACH;

/// What a cell takes in memory, empty or not.
const CELL_BYTES: u64 = 32;

/// The visible sheets, each named `BOOK/SHEET.csv`. None if the archive is no workbook.
pub fn sheets(path: &Path, bytes: &[u8]) -> Result<Option<Vec<TextFile>>, Problem> {
    let parts = unzip(path, bytes)?;
    let part = |name: &str| parts.iter().find(|(path, _)| path == Path::new(name)).map(|(_, bytes)| bytes);
    let mut book = Book { path, left: MAX_EXPANDED_MIB << 20, sheets: Vec::new() };
    let read = match (part("xl/workbook.xml"), part("content.xml")) {
        (Some(_), _) => Book::read_xlsx,
        (_, Some(content)) if expanded_size(content) > book.left => return Err(too_large(path)),
        (_, Some(_)) => Book::read_ods,
        _ => return Ok(None),
    };
    // calamine unpacks the archive again by itself.
    drop(parts);
    read(&mut book, bytes)?;
    Ok(Some(book.sheets))
}

struct Book<'a> {
    path: &'a Path,
    /// How many more bytes the workbook's cells may take.
    left: u64,
    sheets: Vec<TextFile>,
}

/// By row, then by column.
type Cells = BTreeMap<u32, Vec<String>>;

impl Book<'_> {
    /// Cell by cell: a whole sheet would be as large as its farthest cell makes it.
    fn read_xlsx(&mut self, bytes: &[u8]) -> Result<(), Problem> {
        let path = self.path;
        let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|error| damaged(path, &error))?;
        for name in visible_sheets(&workbook) {
            let mut reader = workbook.worksheet_cells_reader(&name).map_err(|error| damaged(path, &error))?;
            let mut cells = Cells::new();
            while let Some(cell) = reader.next_cell().map_err(|error| damaged(path, &error))? {
                self.put(&mut cells, cell.get_position(), &cell.get_value().clone().into())?;
            }
            self.finish(&name, cells)?;
        }
        Ok(())
    }

    fn read_ods(&mut self, bytes: &[u8]) -> Result<(), Problem> {
        let mut workbook = Ods::new(Cursor::new(bytes)).map_err(|error| damaged(self.path, &error))?;
        for name in visible_sheets(&workbook) {
            let range = workbook.worksheet_range(&name).map_err(|error| damaged(self.path, &error))?;
            let (top, left) = range.start().unwrap_or_default();
            let mut cells = Cells::new();
            for (row, column, value) in range.used_cells() {
                self.put(&mut cells, (top + row as u32, left + column as u32), value)?;
            }
            self.finish(&name, cells)?;
        }
        Ok(())
    }

    fn put(&mut self, cells: &mut Cells, (row, column): (u32, u32), value: &Data) -> Result<(), Problem> {
        let text = as_text(value);
        if !text.is_empty() {
            let row = cells.entry(row).or_default();
            let width = row.len().max(column as usize + 1);
            self.charge((width - row.len()) as u64 * CELL_BYTES + text.len() as u64)?;
            row.resize(width, String::new());
            row[column as usize] = text;
        }
        Ok(())
    }

    fn finish(&mut self, name: &str, cells: Cells) -> Result<(), Problem> {
        let width = cells.values().map(Vec::len).max().unwrap_or(0);
        let rows = cells.last_key_value().map_or(0, |(&last, _)| u64::from(last) + 1);
        self.charge(rows * CELL_BYTES)?;
        let mut text = String::new();
        let mut lines = 0;
        for (place, (number, mut row)) in cells.into_iter().enumerate() {
            text.extend((lines..number).map(|_| '\n'));
            lines = number + 1;
            // A padded header shows that the cells beyond it are notes. To pad every row would take
            // as much memory as a full sheet.
            if place < HEADER_REACH {
                row.resize(width, String::new());
            }
            let mut line = Vec::new();
            let written = csv::WriterBuilder::new().buffer_capacity(256).from_writer(&mut line).write_record(row);
            written.map_err(|error| damaged(self.path, &error))?;
            text += &String::from_utf8_lossy(&line);
        }
        self.sheets.push(TextFile::new(format!("{}/{name}.csv", self.path.display()), &text));
        Ok(())
    }

    fn charge(&mut self, bytes: u64) -> Result<(), Problem> {
        self.left = self.left.checked_sub(bytes).ok_or_else(|| too_large(self.path))?;
        Ok(())
    }
}

fn visible_sheets<'a>(workbook: &impl Reader<Cursor<&'a [u8]>>) -> Vec<String> {
    let sheets = workbook.sheets_metadata().iter();
    sheets
        .filter(|it| it.visible == SheetVisible::Visible && it.typ == SheetType::WorkSheet)
        .map(|it| it.name.clone())
        .collect()
}

/// Dates and times are written as a typed slot gives them.
fn as_text(value: &Data) -> String {
    let Data::DateTime(moment) = value else { return value.to_string() };
    let (year, month, day, hour, minute, second, _) = moment.to_ymd_hms_milli();
    match (hour, minute, second) {
        _ if moment.as_f64() < 1.0 => format!("{hour:02}:{minute:02}"),
        (0, 0, 0) => format!("{year:04}-{month:02}-{day:02}"),
        _ => format!("{year:04}-{month:02}-{day:02}T{hour:02}:{minute:02}:{second:02}"),
    }
}

fn damaged(path: &Path, cause: &dyn std::fmt::Display) -> Problem {
    Problem::new(path, format!("the workbook cannot be read: {cause}")).help("save it again, or as CSV (UTF-8)")
}

/// The bytes that calamine would make of an .ods, which says "this cell, a million times" in a few.
fn expanded_size(content: &[u8]) -> u64 {
    let times = |tag: &BytesStart<'_>, name: &str| {
        let count = tag.try_get_attribute(name).ok().flatten().and_then(|it| it.value.parse::<u32>().ok());
        u128::from(count.unwrap_or(1))
    };
    let mut reader = quick_xml::Reader::from_reader(content);
    let [mut rows, mut columns, mut row_repeats, mut cell_repeats] = [0u128; 4];
    let [mut height, mut width, mut text] = [0u128; 3];
    loop {
        let event = reader.read_event();
        let bytes = match &event {
            Ok(Event::Start(tag) | Event::Empty(tag)) => match tag.name().as_ref() {
                "table:table" => {
                    text += height * width * u128::from(CELL_BYTES);
                    [rows, height, width] = [0; 3];
                    0
                }
                "table:table-row" => {
                    row_repeats = times(tag, "table:number-rows-repeated");
                    rows += row_repeats;
                    columns = 0;
                    0
                }
                "table:table-cell" | "table:covered-table-cell" => {
                    cell_repeats = times(tag, "table:number-columns-repeated");
                    columns += cell_repeats;
                    let has_value = tag.contains("value") || tag.contains("formula");
                    if has_value { tag.len() as u128 } else { 0 }
                }
                "text:s" => times(tag, "text:c"),
                _ => 0,
            },
            Ok(Event::Text(part)) => part.trim().len() as u128,
            Ok(Event::CData(part)) => part.len() as u128,
            Ok(Event::GeneralRef(_)) => 1,
            Ok(Event::Eof) | Err(_) => {
                return (text + height * width * u128::from(CELL_BYTES)).try_into().unwrap_or(u64::MAX);
            }
            Ok(_) => 0,
        };
        if bytes > 0 {
            text += bytes * row_repeats * cell_repeats;
            height = rows;
            width = width.max(columns);
        }
    }
}
