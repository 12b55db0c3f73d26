//! The one way in and the one way out for text files.

#[cfg(feature = "cli")]
mod cli;
mod table;
mod text_file;

#[cfg(feature = "cli")]
pub use cli::*;
pub use table::{Row, Table, column_name};
pub use text_file::TextFile;
