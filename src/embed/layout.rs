//! A model's files, and what its small JSON files say about it.

use std::path::Path;

use candle_transformers::models::bert;
use serde_json::Value;

use super::cause::Cause;

pub const CONFIG: &str = "config.json";
pub const TOKENIZER: &str = "tokenizer.json";
pub const WEIGHTS: &str = "model.safetensors";
const SENTENCE_CONFIG: &str = "sentence_bert_config.json";
const MODULES: &str = "modules.json";
const POOLING: &str = "1_Pooling/config.json";

/// Each file, and whether a model must have it. The small ones come first, so that a model of
/// another kind is refused before its weights are downloaded.
pub const FILES: [(&str, bool); 6] =
    [(CONFIG, true), (MODULES, false), (POOLING, false), (SENTENCE_CONFIG, false), (TOKENIZER, true), (WEIGHTS, true)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pooling {
    Mean,
    FirstToken,
}

pub struct Layout {
    pub bert: bert::Config,
    pub pooling: Pooling,
    pub max_tokens: usize,
    pub lower_case: bool,
}

impl Layout {
    pub fn read(folder: &Path) -> Result<Self, Cause> {
        let bert = bert_config(json(folder, CONFIG)?)?;
        let modules = json(folder, MODULES)?;
        let mut kinds =
            modules.as_array().into_iter().flatten().filter_map(|module| module["type"].as_str()?.rsplit('.').next());
        if let Some(kind) = kinds.find(|kind| !["Transformer", "Pooling", "Normalize"].contains(kind)) {
            return Err(format!("it has a {kind} module, which is not supported").into());
        }
        let sentence = json(folder, SENTENCE_CONFIG)?;
        let max_tokens = sentence["max_seq_length"]
            .as_u64()
            .map_or(usize::MAX, |tokens| tokens as usize)
            .min(bert.max_position_embeddings);
        if max_tokens < 3 {
            return Err("its limit on tokens leaves no room for text".into());
        }
        Ok(Self {
            pooling: pooling(&json(folder, POOLING)?)?,
            max_tokens,
            lower_case: sentence["do_lower_case"] == true,
            bert,
        })
    }
}

/// Null if the file is absent.
fn json(folder: &Path, name: &str) -> Result<Value, Cause> {
    match std::fs::read(folder.join(name)) {
        Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(Value::Null),
        read => Ok(serde_json::from_slice(&read?).map_err(|error| format!("{name} is not valid JSON: {error}"))?),
    }
}

fn bert_config(config: Value) -> Result<bert::Config, Cause> {
    let kind = config["model_type"].as_str().unwrap_or("unnamed");
    if kind != "bert" {
        return Err(format!("its type is `{kind}`, and only `bert` models are supported").into());
    }
    let bert: bert::Config =
        serde_json::from_value(config).map_err(|error| format!("{CONFIG} is not supported: {error}"))?;
    if bert.hidden_size == 0
        || bert.num_hidden_layers == 0
        || bert.intermediate_size == 0
        || !bert.hidden_size.is_multiple_of(bert.num_attention_heads)
    {
        return Err(format!("the sizes in {CONFIG} do not fit together").into());
    }
    Ok(bert)
}

fn pooling(config: &Value) -> Result<Pooling, Cause> {
    let switches = config.as_object().into_iter().flatten().filter(|(_, on)| **on == true);
    let modes: Vec<&str> = switches
        .filter_map(|(key, _)| key.strip_prefix("pooling_mode_"))
        .chain(config["pooling_mode"].as_str())
        .collect();
    match modes[..] {
        [] | ["mean_tokens" | "mean" | "mean_sqrt_len_tokens"] => Ok(Pooling::Mean),
        ["cls_token" | "cls"] => Ok(Pooling::FirstToken),
        _ => {
            Err(format!("it pools by {}, and only the mean and the first token are supported", modes.join(" and "))
                .into())
        }
    }
}
