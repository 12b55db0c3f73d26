//! Which files a model has. sentence-transformers lists its parts, each with a folder, in `modules.json`.

use std::io::ErrorKind;
use std::path::Path;

use serde_json::Value;

use super::cause::Cause;

pub const MODULES: &str = "modules.json";
pub const CONFIG: &str = "config.json";
pub const TOKENIZER: &str = "tokenizer.json";
pub const WEIGHTS: &str = "model.safetensors";
pub const SENTENCE_CONFIG: &str = "sentence_bert_config.json";
pub const TOKENIZER_CONFIG: &str = "tokenizer_config.json";
pub const PROMPTS: &str = "config_sentence_transformers.json";
pub const USUAL_POOLING: &str = "1_Pooling/config.json";

#[derive(Default)]
pub struct Modules {
    /// The encoder's folder, with a final slash. Usually it is empty.
    encoder: String,
    /// The pooler's configuration, if the model lists a pooler.
    pooling: Option<String>,
}

impl Modules {
    pub fn read(folder: &Path) -> Result<Self, Cause> {
        let mut modules = Self::default();
        for module in json(folder, MODULES)?.as_array().into_iter().flatten() {
            let path = subfolder(module["path"].as_str().unwrap_or_default())?;
            match module["type"].as_str().and_then(|class| class.rsplit('.').next()) {
                Some("Transformer") => modules.encoder = path,
                Some("Pooling") => modules.pooling = Some(format!("{path}{CONFIG}")),
                Some("Normalize") | None => {}
                Some(kind) => return Err(format!("it has a {kind} module, which is not supported").into()),
            }
        }
        Ok(modules)
    }

    /// The name, within the model, of one of the encoder's files.
    pub fn encoder_file(&self, name: &str) -> String {
        format!("{}{name}", self.encoder)
    }

    pub fn pooling_file(&self) -> &str {
        self.pooling.as_deref().unwrap_or(USUAL_POOLING)
    }

    /// Each file, and whether the model must have it. The two large ones come last.
    pub fn files(&self) -> [(String, bool); 6] {
        [
            (MODULES.to_owned(), false),
            (self.encoder_file(CONFIG), true),
            (self.pooling_file().to_owned(), self.pooling.is_some()),
            (self.encoder_file(SENTENCE_CONFIG), false),
            (self.encoder_file(TOKENIZER), true),
            (self.encoder_file(WEIGHTS), true),
        ]
    }

    /// Files that are read if they are there. The default model needs neither.
    pub fn extra_files(&self) -> [(String, bool); 2] {
        [(PROMPTS.to_owned(), false), (self.encoder_file(TOKENIZER_CONFIG), false)]
    }
}

/// The path becomes part of URLs and of file names, so it must stay inside the model.
fn subfolder(path: &str) -> Result<String, Cause> {
    let parts = path.split('/').filter(|part| !["", "."].contains(part));
    let is_plain = |part: &str| part != ".." && part.chars().all(|c| c.is_ascii_alphanumeric() || "-_.".contains(c));
    if path.starts_with('/') || !parts.clone().all(is_plain) {
        return Err(format!("{MODULES} names `{path}`, which is not a plain folder inside the model").into());
    }
    Ok(parts.map(|part| format!("{part}/")).collect())
}

/// Null if the file is absent. A link whose target is gone is an error.
pub fn json(folder: &Path, name: &str) -> Result<Value, Cause> {
    let path = folder.join(name);
    match std::fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound && !path.is_symlink() => Ok(Value::Null),
        Err(error) => Err(format!("cannot read {}: {error}", path.display()).into()),
        Ok(bytes) => Ok(serde_json::from_slice(&bytes).map_err(|error| format!("{name} is not valid JSON: {error}"))?),
    }
}
