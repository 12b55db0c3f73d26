//! The one way in and the one way out for text files.

mod encoding;
mod lines;
mod table;
mod text_file;
mod write;

pub use lines::{Line, LineReader};
pub use table::{Row, Table, column_name};
pub use text_file::TextFile;
pub use write::{append_line, write_atomically};
