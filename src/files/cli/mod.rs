//! What only the command line does with files: streams, folders, archives and all writing.

pub mod archive;
mod edit;
mod json;
mod lines;
mod lock;
mod path;
pub mod workbook;
mod write;

pub use super::text_file::read_bytes;
pub use json::{bad_json, without_position};
pub use lines::{Line, LineReader};
pub use lock::Lock;
pub use path::{has_extension, is_absent, is_hidden, listing};
pub use write::{append_line, create_private, write_atomically};
