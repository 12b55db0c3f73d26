//! How the parts of this module fail.

/// The cause of a failure, in words. `Model::error` adds the model's name and the ways out.
pub type Cause = Box<dyn std::error::Error + Send + Sync>;
