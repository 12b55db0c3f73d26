//! What logs and `check` need to know about a model.

use super::{Embedder, Model, Precision};

impl Model {
    /// The model with its precision, as logs record it.
    pub fn label(&self) -> String {
        format!("{} ({})", self.name, if self.precision == Precision::Int8 { "int8" } else { "f32" })
    }
}

impl Embedder {
    pub fn can_read(&self, text: &str) -> bool {
        self.tokenizer.encode(text, false).is_ok_and(|tokens| !tokens.ids.is_empty())
    }

    pub fn vocabulary(&self) -> Vec<String> {
        self.tokenizer.inner.get_vocab(false).into_keys().collect()
    }
}
