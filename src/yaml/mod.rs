//! YAML with positions and limits: read into a tree, decoded with all its errors, edited in place.

mod decode;
mod edit;
mod parse;
mod tree;

pub use decode::TextOr;
pub(crate) use tree::path;
pub use tree::{Document, Step};

/// The largest YAML file, in MiB.
pub const MAX_MIB: u64 = 32;
