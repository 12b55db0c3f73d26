//! Changes a text file, and saves it in the form that it came in.

use std::path::Path;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};

use super::lock::Lock;
use super::path::{has_extension, is_absent};
use crate::error::{Error, Problem, Result};
use crate::files::table::{Table, needs_apostrophe};
use crate::files::text_file::{TextFile, hash};

impl TextFile {
    pub fn has_extension(&self, extensions: &[&str]) -> bool {
        has_extension(&self.path, extensions)
    }

    /// Writes the text in the encoding it came in, unless somebody else has changed the file.
    pub fn save(&mut self, lock: &Lock) -> Result<()> {
        let mark = if self.has_mark { "\u{feff}" } else { "" };
        let bytes = encode(self.encoding, &format!("{mark}{}", self.text)).ok_or_else(|| {
            Problem::new(&self.path, format!("the new text has characters that {} cannot hold", self.encoding.name()))
                .help("save the file as UTF-8 first")
        })?;
        self.ensure_unchanged()?;
        lock.replace(&bytes)?;
        self.stored = Some(hash(&bytes));
        Ok(())
    }

    /// Removes the file, unless somebody else has changed it.
    pub fn remove(&self, _: &Lock) -> Result<()> {
        self.ensure_unchanged()?;
        std::fs::remove_file(&self.path).map_err(Error::io("remove", &self.path))
    }

    pub fn is_stored(&self) -> bool {
        self.stored.is_some()
    }

    fn ensure_unchanged(&self) -> Result<()> {
        let on_disk = (!is_absent(&self.path)).then(|| std::fs::read(&self.path)).transpose();
        if on_disk.map_err(Error::io("read", &self.path))?.map(|bytes| hash(&bytes)) == self.stored {
            return Ok(());
        }
        Err(Problem::new(&self.path, "the file has changed since it was read, so it was left as it is")
            .help("try again")
            .into())
    }

    /// The file as it is on disk, or an empty one if it is not there yet.
    pub fn read_or_new(path: &Path, limit_mib: u64) -> Result<Self> {
        if is_absent(path) { Ok(Self::new(path, "")) } else { Self::read(path, limit_mib) }
    }

    /// The same file with one more line, not yet saved.
    pub fn with_line(&self, line: &str) -> Self {
        let newline = self.newline();
        let ended = if self.text.is_empty() || self.text.ends_with(['\n', '\r']) { "" } else { newline };
        self.with_text(&format!("{}{ended}{line}{newline}", self.text))
    }

    /// The line end that the file uses.
    pub fn newline(&self) -> &'static str {
        match self.text.find(['\r', '\n']).map(|at| &self.text[at..]) {
            Some(rest) if rest.starts_with("\r\n") => "\r\n",
            Some(rest) if rest.starts_with('\r') => "\r",
            _ => "\n",
        }
    }
}

impl Table {
    /// A line for this table that holds these cells as text.
    pub fn line_of(&self, cells: &[&str]) -> std::io::Result<String> {
        let escaped = cells.iter().map(|cell| format!("{}{cell}", if needs_apostrophe(cell) { "'" } else { "" }));
        let mut line = Vec::new();
        csv::WriterBuilder::new().delimiter(self.delimiter).from_writer(&mut line).write_record(escaped)?;
        Ok(String::from_utf8_lossy(&line).trim_end_matches('\n').to_owned())
    }
}

/// None if the encoding cannot hold the text. encoding_rs itself writes no UTF-16.
pub(super) fn encode(encoding: &'static Encoding, text: &str) -> Option<Vec<u8>> {
    if encoding == UTF_16LE {
        Some(text.encode_utf16().flat_map(u16::to_le_bytes).collect())
    } else if encoding == UTF_16BE {
        Some(text.encode_utf16().flat_map(u16::to_be_bytes).collect())
    } else {
        let (bytes, _, lossy) = encoding.encode(text);
        (!lossy).then(|| bytes.into_owned())
    }
}

#[cfg(test)]
mod tests {
    use encoding_rs::{UTF_8, WINDOWS_1250, WINDOWS_1252};

    use super::*;

    #[test]
    fn every_encoding_reads_alike_and_is_kept_on_saving() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        for (encoding, mark) in
            [(UTF_8, ""), (UTF_8, "\u{feff}"), (UTF_16LE, "\u{feff}"), (UTF_16BE, "\u{feff}"), (WINDOWS_1252, "")]
        {
            std::fs::write(&path, encode(encoding, &format!("{mark}café\r\n")).unwrap()).unwrap();
            let file = TextFile::read(&path, 1).unwrap();
            assert_eq!((file.text.as_str(), file.warning.is_some()), ("café\r\n", encoding == WINDOWS_1252));
            file.with_text("thé\r\n").save(&Lock::on(&path)).unwrap();
            assert_eq!(std::fs::read(&path).ok(), encode(encoding, &format!("{mark}thé\r\n")));
        }
    }

    #[test]
    fn a_table_from_a_polish_or_a_western_windows_keeps_its_letters() {
        for (encoding, rows) in [
            (WINDOWS_1250, "włącz światło;a\nzgaś lampę;b\nPÓŁ godziny później;c"),
            (WINDOWS_1250, "gdzie jest moja przesyłka;a"),
            (WINDOWS_1252, "Tür öffnen;a\nschließ das Fenster;b"),
            (WINDOWS_1252, "20 € für dich;a"),
            (WINDOWS_1252, "où est ma clé;a"),
            (WINDOWS_1252, "it’s £5;a\nsend £20 to Ann;b\nset it to 21°C;c"),
        ] {
            let table = format!("text;intent\n{rows}\n");
            let file = TextFile::decode(Path::new("a.csv"), &encode(encoding, &table).unwrap()).unwrap();
            assert_eq!(file.text, table);
        }
    }

    #[test]
    fn a_mixture_of_encodings_is_refused_with_its_line() {
        let problem = TextFile::decode(Path::new("mixed"), b"caf\xc3\xa9\nth\xe9 vert\n").unwrap_err();
        assert_eq!(problem.line, Some(2));
    }

    #[test]
    fn an_edit_made_elsewhere_is_not_overwritten() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("file");
        std::fs::write(&path, "old").unwrap();
        let file = TextFile::read(&path, 1).unwrap();
        std::fs::write(&path, "theirs").unwrap();
        assert!(file.with_text("ours").save(&Lock::on(&path)).unwrap_err().to_string().contains("has changed"));
        assert_eq!(std::fs::read_to_string(&path).unwrap(), "theirs");
    }
}
