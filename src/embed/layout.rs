//! What a model's small JSON files say about it.

use std::path::{Path, PathBuf};

use candle_transformers::models::bert;
use serde_json::Value;

use super::cause::Cause;
use super::modules::{CONFIG, Modules, PROMPTS, SENTENCE_CONFIG, TOKENIZER_CONFIG, json};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Pooling {
    Mean,
    FirstToken,
}

pub struct Layout {
    /// Where the weights and the tokenizer are.
    pub encoder_folder: PathBuf,
    pub bert: bert::Config,
    pub pooling: Pooling,
    pub max_tokens: usize,
    pub lower_case: bool,
    /// What the model expects before every text.
    pub prompt: String,
    pub pools_prompt: bool,
}

impl Layout {
    pub fn read(folder: &Path) -> Result<Self, Cause> {
        let modules = Modules::read(folder)?;
        let of_encoder = |name: &str| json(folder, &modules.encoder_file(name));
        let bert = bert_config(of_encoder(CONFIG)?)?;
        let sentence = of_encoder(SENTENCE_CONFIG)?;
        // A tokenizer with no limit says 1e30, which is no whole number in JSON.
        let limit = sentence["max_seq_length"].as_u64().or(of_encoder(TOKENIZER_CONFIG)?["model_max_length"].as_u64());
        let max_tokens = limit.map_or(usize::MAX, |tokens| tokens as usize).min(bert.max_position_embeddings);

        let pooler = json(folder, modules.pooling_file())?;
        Ok(Self {
            encoder_folder: folder.join(modules.encoder_file("")),
            pooling: pooling(&pooler)?,
            prompt: prompt(&json(folder, PROMPTS)?, folder),
            pools_prompt: pooler["include_prompt"] != false,
            max_tokens,
            lower_case: sentence["do_lower_case"] == true,
            bert,
        })
    }
}

fn prompt(config: &Value, folder: &Path) -> String {
    let named = config["default_prompt_name"].as_str().and_then(|name| config["prompts"][name].as_str());
    // Only their model cards say that the e5 models need this.
    let needs_query = is_e5(folder) || folder.canonicalize().is_ok_and(|real| is_e5(&real));
    named.unwrap_or(if needs_query { "query: " } else { "" }).to_owned()
}

/// Goes by the folder's name. In a cache, that is NAME in `models--OWNER--NAME/snapshots/COMMIT`.
fn is_e5(folder: &Path) -> bool {
    let snapshots = folder.parent().filter(|parent| parent.ends_with("snapshots"));
    let name = snapshots.and_then(Path::parent).unwrap_or(folder).file_name().unwrap_or_default().to_string_lossy();
    name.rsplit("--").next().unwrap_or_default().split(['-', '_']).any(|part| part.eq_ignore_ascii_case("e5"))
}

fn bert_config(mut config: Value) -> Result<bert::Config, Cause> {
    let kind = config["model_type"].as_str().unwrap_or("unnamed");
    if kind != "bert" {
        return Err(format!("its type is `{kind}`, and only `bert` models are supported").into());
    }
    if ["gelu_new", "gelu_fast", "gelu_pytorch_tanh"].iter().any(|name| config["hidden_act"] == *name) {
        config["hidden_act"] = "geluapproximate".into();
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
    let modes: Vec<&str> = match &config["pooling_mode"] {
        Value::String(mode) => vec![mode],
        Value::Array(modes) => modes.iter().filter_map(Value::as_str).collect(),
        _ => switches.filter_map(|(key, _)| key.strip_prefix("pooling_mode_")).collect(),
    };
    match modes[..] {
        [] | ["mean_tokens" | "mean" | "mean_sqrt_len_tokens"] => Ok(Pooling::Mean),
        ["cls_token" | "cls"] => Ok(Pooling::FirstToken),
        _ => {
            Err(format!("it pools by {}, and only the mean and the first token are supported", modes.join(" and "))
                .into())
        }
    }
}
