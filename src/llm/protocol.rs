//! The bodies of a `/chat/completions` request and of its answer.

use serde_json::{Map, Value, json};

use crate::config::LlmSettings;

/// A reasoning model's thoughts count against its limit.
const MAX_REASONING_TOKENS: u32 = 4000;
pub const WRONG_FORM: &str = "it did not answer with the JSON that was asked for";

/// A question whose answer is a JSON object.
pub struct Prompt {
    pub instructions: &'static str,
    /// All that comes from the project or the user goes here, as JSON, and never into the instructions.
    pub data: String,
    /// The JSON Schema of each of the answer's keys.
    pub keys: Map<String, Value>,
    pub temperature: Value,
    /// A model that rambles is cut short.
    pub max_tokens: u32,
}

/// A change to the request, for a server or a model that cannot take it as it is.
#[derive(Clone, Copy, PartialEq)]
pub enum Concession {
    Without(&'static str),
    /// Any JSON object will do, since some servers take no schema.
    WithoutSchema,
    /// A higher limit on tokens, for a model that thinks before it answers.
    RoomToThink,
}

/// What to try after a refusal, in order, each with the words by which an error calls for it.
const AFTER_REFUSAL: [(Concession, &[&str]); 5] = [
    (Concession::Without("reasoning_effort"), &["reasoning_effort"]),
    (Concession::WithoutSchema, &["response_format", "json_schema"]),
    (Concession::Without("response_format"), &["response_format", "json_object"]),
    (Concession::Without("temperature"), &["temperature"]),
    (Concession::Without("max_tokens"), &["max_tokens"]),
];
/// So many of those are tried even if the error names no field.
const TRIED_BLINDLY: usize = 3;

pub fn request(settings: &LlmSettings, concessions: &[Concession], prompt: &Prompt) -> String {
    let schema = json!({
        "type": "object",
        "properties": prompt.keys,
        "required": Vec::from_iter(prompt.keys.keys()),
        "additionalProperties": false,
    });
    let thinks = concessions.contains(&Concession::RoomToThink);
    let mut body = json!({
        "model": settings.model,
        "reasoning_effort": "none",
        "temperature": prompt.temperature,
        "max_tokens": if thinks { MAX_REASONING_TOKENS } else { prompt.max_tokens },
        "messages": [
            {"role": "system", "content": prompt.instructions},
            {"role": "user", "content": prompt.data},
        ],
        "response_format": {"type": "json_schema", "json_schema": {"name": "answer", "strict": true, "schema": schema}},
    });
    if concessions.contains(&Concession::WithoutSchema) {
        body["response_format"] = json!({"type": "json_object"});
    }
    for concession in concessions {
        if let Concession::Without(field) = concession {
            body[field] = Value::Null;
        }
    }
    if concessions.contains(&Concession::Without("max_tokens")) {
        body["max_completion_tokens"] = MAX_REASONING_TOKENS.into();
    }
    for (field, value) in &settings.params {
        body[field] = value.clone();
    }
    body.as_object_mut().into_iter().for_each(|fields| fields.retain(|_, value| !value.is_null()));
    body.to_string()
}

/// What to give up after a refusal. If the error names no field, the one that servers are least likely to know.
pub fn next_concession(error: &str, made: &[Concession]) -> Option<Concession> {
    let is_open = |(concession, _): &&(Concession, &[&str])| !made.contains(concession);
    let named = AFTER_REFUSAL.iter().filter(is_open).find(|(_, words)| words.iter().any(|word| error.contains(word)));
    named.or_else(|| AFTER_REFUSAL[..TRIED_BLINDLY].iter().find(is_open)).map(|&(concession, _)| concession)
}

/// Whether the model ran into the limit on tokens before it had answered.
pub fn is_cut_short(body: &str) -> bool {
    let body: Value = serde_json::from_str(body).unwrap_or_default();
    body["choices"][0]["finish_reason"] == "length" && content(&body).is_err()
}

pub fn endpoint(base: &str) -> String {
    let (path, query) = base.split_at(base.find('?').unwrap_or(base.len()));
    format!("{}/chat/completions{query}", path.trim_end_matches('/').trim_end_matches("/chat/completions"))
}

/// The server's own words for an error, in either shape.
pub fn error_text(body: &str) -> Option<String> {
    let body: Value = serde_json::from_str(body).ok()?;
    body["error"].as_str().or(body["error"]["message"].as_str()).map(str::to_owned)
}

/// The JSON object that the model answered with.
pub fn answer(body: &str) -> Result<Value, &'static str> {
    if is_cut_short(body) {
        return Err("it used up its tokens before it answered; raise their limit under `llm.params`");
    }
    content(&serde_json::from_str(body).map_err(|_| "the response is not JSON")?)
}

fn content(body: &Value) -> Result<Value, &'static str> {
    let content = body["choices"][0]["message"]["content"].as_str().ok_or("the response holds no message")?;
    let content = content.rsplit("</think>").next().unwrap_or_default().trim();
    let fenced = content.strip_prefix("```").and_then(|rest| rest.strip_suffix("```"));
    let content = fenced.map_or(content, |inside| inside.trim_start_matches(char::is_alphabetic));
    serde_json::from_str(content).ok().filter(Value::is_object).ok_or(WRONG_FORM)
}
