//! The one way in and the one way out for text files.

mod decode;
mod lines;
mod table;
mod write;

pub use decode::TextFile;
pub use lines::{Line, LineReader};
pub use table::{Row, Table, column_name};
pub use write::{append_line, write_atomically};
