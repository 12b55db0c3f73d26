//! Reads text however it was saved.

use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

use crate::error::{Error, Problem, Result};

/// A file's text, with its line ends as they are.
#[derive(Clone, Debug)]
pub struct TextFile {
    pub path: PathBuf,
    pub text: String,
    /// Set if the encoding had to be guessed.
    pub warning: Option<Problem>,
    pub(super) encoding: &'static Encoding,
    pub(super) has_mark: bool,
    /// A hash of the bytes on disk, unless the text was never there.
    pub(super) stored: Option<u128>,
    line_starts: OnceLock<Vec<usize>>,
}

impl TextFile {
    /// Text that has not been read from `path`.
    pub fn new(path: impl Into<PathBuf>, text: &str) -> Self {
        Self {
            path: path.into(),
            text: text.trim_start_matches('\u{feff}').to_owned(),
            warning: None,
            encoding: UTF_8,
            has_mark: false,
            stored: None,
            line_starts: OnceLock::new(),
        }
    }

    pub fn read(path: &Path, limit_mib: u64) -> Result<Self> {
        Ok(Self::decode(path, &read_bytes(path, limit_mib)?)?)
    }

    pub fn decode(path: &Path, bytes: &[u8]) -> Result<Self, Problem> {
        if bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0") {
            return Err(
                Problem::new(path, "this is a workbook or an archive, not text").help("export it as CSV (UTF-8)")
            );
        }
        // A byte-order mark overrules UTF-8.
        let (text, encoding, damaged) = UTF_8.decode(bytes);
        let has_mark = Encoding::for_bom(bytes).is_some();
        let file = Self { encoding, has_mark, stored: Some(hash(bytes)), ..Self::new(path, &text) };
        if let Some(at) = file.text.find('\0') {
            return Err(file.problem_at(at, "this is not text: it holds a zero byte").help("save it as UTF-8"));
        }
        let Some(at) = damaged.then(|| first_damage(&file.text)).flatten() else { return Ok(file) };
        let problem = file.problem_at(at, format!("these bytes are not valid {}", encoding.name()));
        if has_mark || is_mostly_sound(&file.text) {
            return Err(problem.help("retype them, and save the file as UTF-8"));
        }
        let (text, encoding, _) = legacy_encoding(bytes).decode(bytes);
        let name = encoding.name().replace("windows", "Windows");
        let warning = problem.warning().help(format!("the file was read as {name}; save it as UTF-8 to be sure"));
        Ok(Self { encoding, warning: Some(warning), ..file.with_text(&text) })
    }

    /// The same file with other text, not yet saved.
    pub fn with_text(&self, text: &str) -> Self {
        Self { encoding: self.encoding, has_mark: self.has_mark, stored: self.stored, ..Self::new(&self.path, text) }
    }

    /// The bytes of a line, counted from 1, without its end. Past the last line it is empty.
    pub fn line_range(&self, line: usize) -> std::ops::Range<usize> {
        let start_of = |index: usize| self.starts().get(index).copied().unwrap_or(self.text.len());
        let start = start_of(line.saturating_sub(1));
        start..start + self.text[start..start_of(line)].trim_end_matches(['\r', '\n']).len()
    }

    pub fn line(&self, line: usize) -> &str {
        &self.text[self.line_range(line)]
    }

    /// Each line with its number.
    pub fn lines(&self) -> impl Iterator<Item = (usize, &str)> {
        (1..=self.starts().len()).map(|number| (number, self.line(number)))
    }

    pub fn line_of(&self, offset: usize) -> usize {
        self.starts().partition_point(|&start| start <= offset)
    }

    /// A problem that marks a whole line.
    pub fn problem(&self, line: usize, message: impl Into<String>) -> Problem {
        Problem::new(&self.path, message).on_line(line).showing(self.line(line), 0, usize::MAX)
    }

    fn problem_at(&self, offset: usize, message: impl Into<String>) -> Problem {
        let line = self.line_of(offset);
        let column = self.text[self.line_range(line).start..offset].chars().count();
        Problem::new(&self.path, message).on_line(line).showing(self.line(line), column, 1)
    }

    fn starts(&self) -> &[usize] {
        self.line_starts.get_or_init(|| {
            let bytes = self.text.as_bytes();
            let ends_line =
                |&at: &usize| bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'));
            std::iter::once(0).chain((0..bytes.len()).filter(ends_line).map(|at| at + 1)).collect()
        })
    }
}

pub fn read_bytes(path: &Path, limit_mib: u64) -> Result<Vec<u8>> {
    let limit = limit_mib << 20;
    let too_large =
        || Problem::new(path, format!("the file is over the limit of {limit_mib} MiB")).help("make it smaller");
    let file = std::fs::File::open(path).map_err(Error::io("read", path))?;
    if file.metadata().is_ok_and(|metadata| metadata.len() > limit) {
        return Err(too_large().into());
    }
    // A pipe or a device has no length to go by.
    let mut bytes = Vec::new();
    file.take(limit + 1).read_to_end(&mut bytes).map_err(Error::io("read", path))?;
    if bytes.len() as u64 > limit {
        return Err(too_large().into());
    }
    Ok(bytes)
}

/// The first byte that could not be decoded. A log's line that a crash tore inside a character
/// does not count: the log's reader skips it.
fn first_damage(text: &str) -> Option<usize> {
    let is_log = text.starts_with('{');
    let ends_line = |rest: &str| rest.is_empty() || rest.starts_with(['\r', '\n']);
    text.match_indices('\u{fffd}').find(|(at, bad)| !(is_log && ends_line(&text[at + bad.len()..]))).map(|(at, _)| at)
}

/// The code page that fits the words. Amounts are left out, or `£20` would pass for a Polish `Ł20`.
fn legacy_encoding(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let words = bytes.split_inclusive(|byte| b" \t\r\n,;".contains(byte));
    words.filter(|word| !word.iter().any(u8::is_ascii_digit)).for_each(|word| _ = detector.feed(word, false));
    detector.guess(None, Utf8Detection::Deny)
}

/// Whether this is UTF-8 with some damage, which reading it as another encoding would only spread.
fn is_mostly_sound(text: &str) -> bool {
    let sound = text.chars().filter(|&c| !c.is_ascii() && c != '\u{fffd}').count();
    sound >= text.matches('\u{fffd}').count()
}

pub(super) fn hash(bytes: &[u8]) -> u128 {
    xxhash_rust::xxh3::xxh3_128(bytes)
}
