//! What has been read from one file.

use super::entry::Entry;
use crate::error::Problem;
use crate::files::TextFile;

/// A log grows without anyone deciding that it should, so its limit is wide.
pub const MAX_MIB: u64 = 1024;

#[derive(Debug)]
pub struct PhraseFile {
    pub file: TextFile,
    /// Whether it is JSON Lines.
    pub is_log: bool,
    pub entries: Vec<Entry>,
    pub warnings: Vec<Problem>,
    /// Lines that held, or may have held, a labelled phrase, and could not be used.
    pub skipped: Vec<Problem>,
    /// Headers with several columns, none of which is known to hold labels. Each is a warning too.
    pub without_labels: Vec<Problem>,
}
