//! New examples for an intent.

use serde::Serialize;
use serde_json::{Map, json};

use super::choice::Offer;
use super::protocol::{Prompt, WRONG_FORM};
use super::{Llm, api_key};

/// At 0 a model writes one sentence over and over.
const TEMPERATURE: f64 = 0.8;
const TOKENS_EACH: u32 = 60;
const INSTRUCTIONS: &str = "You write example messages for an intent classifier. You are given JSON with an intent, \
    its slots, the examples that it has, and other intents that it must not be confused with. Write `count` new \
    messages that a user might type to ask for this intent now, in the language of its description and examples. Vary \
    the verbs, the length and the tone, and use realistic values. Each message is one line, and asks for this intent \
    alone. Answer with the JSON {\"examples\": [MESSAGE, ...]}.";

/// What the model is told about the intent.
#[derive(Serialize)]
pub struct Subject<'a> {
    pub other_intents: Vec<Offer<'a>>,
    pub intent: Offer<'a>,
    pub slots: Vec<Offer<'a>>,
    pub examples: &'a [String],
    pub count: u32,
}

impl Llm {
    /// At most `count` texts, which may be anything at all.
    pub fn write_examples(&self, subject: &Subject<'_>) -> Result<Vec<String>, String> {
        let list = json!({"type": "array", "items": {"type": "string"}});
        let prompt = Prompt {
            instructions: INSTRUCTIONS,
            data: serde_json::to_string(subject).unwrap_or_default(),
            keys: Map::from_iter([("examples".to_owned(), list)]),
            temperature: TEMPERATURE.into(),
            max_tokens: (subject.count + 1) * TOKENS_EACH,
        };
        self.ask(&prompt, |answer| {
            let texts = answer["examples"].as_array().ok_or(WRONG_FORM)?.iter().filter_map(|it| it.as_str());
            // A server that echoes its request must not get the key into a file.
            let key = api_key();
            let texts = texts.filter(|text| key.as_ref().is_none_or(|key| !text.contains(key)));
            Ok(texts.take(subject.count as usize).map(str::to_owned).collect())
        })
    }
}
