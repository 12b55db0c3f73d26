//! YAML with positions and limits: read into a tree, decoded with all its errors, edited in place.

mod decode;
mod document;
#[cfg(feature = "cli")]
mod edit;
mod parse;
mod patch;
#[cfg(feature = "cli")]
mod slips;
mod tree;

pub use decode::TextOr;
pub use document::Document;
pub use patch::{Change, Patch};
pub use tree::Node;
pub use tree::Step;
pub(crate) use tree::path;

/// The largest YAML file, in MiB.
pub const MAX_MIB: u64 = 32;
