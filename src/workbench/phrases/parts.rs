//! Reads a large log a part at a time, so that only its distinct phrases stay in memory.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::path::Path;

use super::columns::Columns;
use super::file::{MAX_MIB, PhraseFile};
use super::form::Form;
use crate::error::{Error, Problem, Result};
use crate::files::TextFile;

const PART_BYTES: u64 = 1 << 20;

impl PhraseFile {
    /// Hands a large log to `take` in parts, and any other file whole.
    pub fn read_in_parts(path: &Path, columns: &Columns, mut take: impl FnMut(Self)) -> Result<()> {
        let Some(mut reader) = large_log(path) else { return Self::read(path, columns).map(take) };
        let mut lines_before = 0;
        loop {
            let bytes = next_part(&mut reader).map_err(Error::io("read", path))?;
            if bytes.is_empty() {
                return Ok(());
            }
            let shift = |problem: &mut Problem| problem.line = problem.line.map(|line| line + lines_before);
            let parse = || Self::parse_as(Form::Log, TextFile::decode(path, &bytes)?, columns);
            let mut part = parse().map_err(|mut error| {
                if let Error::Invalid(problems) = &mut error {
                    problems.iter_mut().for_each(shift);
                }
                error
            })?;
            part.warnings.iter_mut().chain(&mut part.skipped).for_each(shift);
            part.entries.iter_mut().for_each(|entry| entry.line += lines_before);
            lines_before += part.file.line_of(part.file.text.len()) - 1;
            take(part);
        }
    }
}

fn large_log(path: &Path) -> Option<BufReader<File>> {
    path.metadata().ok().filter(|metadata| (PART_BYTES..=MAX_MIB << 20).contains(&metadata.len()))?;
    let mut reader = BufReader::new(File::open(path).ok()?);
    reader.fill_buf().ok()?.starts_with(b"{\"").then_some(reader)
}

/// Ends at the end of a line.
fn next_part(reader: &mut BufReader<File>) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    reader.take(PART_BYTES).read_to_end(&mut bytes)?;
    reader.read_until(b'\n', &mut bytes)?;
    Ok(bytes)
}
