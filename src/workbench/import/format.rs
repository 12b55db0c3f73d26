//! What an importer provides.

use super::draft::Import;
use super::source::Source;
use crate::error::Result;

/// One tool's kind of file.
pub(super) struct Format {
    pub name: &'static str,
    pub recognises: fn(&Source) -> bool,
    /// Gets all of its files at once, since one may refer to another.
    pub read: fn(&[Source], &mut Import) -> Result<()>,
}
