//! The request, the result and the error of Rasa's `/model/parse`.

use std::sync::LazyLock;

use hyper::StatusCode;
use regex::Regex;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::response::Failure;
use crate::config::Catalogue;
use crate::detect::Request;
use crate::record::{self, Detection, Outcome};

/// The intent that Rasa gives when it is in doubt.
const FALLBACK: &str = "nlu_fallback";
const RANKING_LENGTH: usize = 10;
/// What a button sends: `/inform`, or `/inform{"city": "Porto"}`.
static BUTTON: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?s)^/([\w./-]+)\s*(\{.*\})?$").expect("the regex is valid"));

/// A message for Rasa's route. Other keys, such as `message_id`, are ignored.
#[derive(Deserialize, JsonSchema)]
#[serde(expecting = "an object with a `text`")]
#[schemars(rename = "RasaMessage")]
pub struct Message {
    text: String,
}

/// What a message asks for, in Rasa's form.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "RasaParseResult")]
pub struct ParseResult {
    text: String,
    /// The best match, or else `nlu_fallback`.
    intent: Intent,
    entities: Vec<Entity>,
    /// That intent, then the best of the others.
    intent_ranking: Vec<Intent>,
}

#[derive(Clone, Serialize, JsonSchema)]
#[schemars(rename = "RasaIntent")]
struct Intent {
    name: String,
    confidence: f64,
}

#[derive(Serialize, JsonSchema)]
#[schemars(rename = "RasaEntity")]
struct Entity {
    /// The slot's name.
    entity: String,
    /// In code points.
    start: usize,
    end: usize,
    value: Value,
    /// An amount's `value` and `unit`, where Duckling has them.
    #[serde(skip_serializing_if = "Option::is_none")]
    additional_info: Option<Value>,
    extractor: &'static str,
}

/// A failure, in Rasa's form.
#[derive(Serialize, JsonSchema)]
#[schemars(rename = "RasaError")]
pub struct Error {
    version: &'static str,
    /// Always `failure`.
    status: &'static str,
    message: String,
    /// Such as `BadRequest`.
    reason: String,
    details: Map<String, Value>,
    help: Option<String>,
    /// The HTTP status.
    code: u16,
}

impl Message {
    pub fn parse(body: &str) -> Result<Self, Failure> {
        serde_json::from_str(body).map_err(Failure::bad_request)
    }

    /// Rasa's result has room for one intent.
    pub fn request(&self) -> Request {
        Request::new(&self.text).single(true).top(RANKING_LENGTH)
    }

    /// An intent that only buttons send has no examples, so the project need not have it. A path is no button.
    pub fn as_button(&self, catalogue: &Catalogue) -> Option<ParseResult> {
        let parts = BUTTON.captures(self.text.trim())?;
        let name = &parts[1];
        if name.contains(['/', '.']) && catalogue.find(name).is_none() {
            return None;
        }
        let given: Map<String, Value> = serde_json::from_str(parts.get(2).map_or("{}", |json| json.as_str())).ok()?;
        let span = [0, self.text.chars().count()];
        let entities = given.iter().flat_map(|(entity, values)| {
            let values = values.as_array().map_or(std::slice::from_ref(values), Vec::as_slice);
            values.iter().map(move |value| Entity::new(entity.clone(), span, value.clone()))
        });
        let intent = Intent { name: name.to_owned(), confidence: 1.0 };
        let intent_ranking = vec![intent.clone()];
        Some(ParseResult { text: self.text.clone(), intent, entities: entities.collect(), intent_ranking })
    }
}

impl ParseResult {
    pub fn of(record: Detection) -> Result<Self, Failure> {
        if record.outcome == Outcome::Error {
            return Err(Failure::bad_request(record.reason.unwrap_or_default()));
        }
        let (intent, entities) = match record.best() {
            Some(best) => (Intent { name: best.name.clone(), confidence: best.confidence }, &best.entities[..]),
            None => (Intent { name: FALLBACK.to_owned(), confidence: 1.0 }, &[][..]),
        };
        // A client may offer the runner-up, which must not be what the phrase forbids or only talks about.
        let is_other =
            |name: &String| *name != intent.name && !record.negated.contains(name) && !record.mentioned.contains(name);
        let others = record.candidates.iter().filter(|candidate| is_other(&candidate.name));
        // Rasa's ranking never rises, though a rule may have won over a better score.
        let others = others
            .map(|other| Intent { name: other.name.clone(), confidence: other.confidence.min(intent.confidence) });
        let intent_ranking = std::iter::once(intent.clone()).chain(others).take(RANKING_LENGTH).collect();
        let entities = entities.iter().map(Entity::of).collect();
        Ok(Self { text: record.text, intent, entities, intent_ranking })
    }
}

impl Entity {
    fn new(entity: String, [start, end]: [usize; 2], value: Value) -> Self {
        Self { entity, start, end, value, additional_info: None, extractor: "intently" }
    }

    fn of(found: &record::Entity) -> Self {
        let amount = found.value.get("amount").or(found.value.get("degrees"));
        let unit = found.value.get("currency").or(found.value.get("unit"));
        let additional_info = amount.map(|amount| json!({"type": "value", "value": amount, "unit": unit}));
        Self { additional_info, ..Self::new(found.slot.clone(), found.span, amount.unwrap_or(&found.value).clone()) }
    }
}

impl From<Failure> for Error {
    fn from(Failure { status, message }: Failure) -> Self {
        let reason = match status {
            StatusCode::UNAUTHORIZED => "NotAuthenticated".to_owned(),
            StatusCode::FORBIDDEN => "NotAuthorized".to_owned(),
            _ => status.canonical_reason().unwrap_or_default().replace(' ', ""),
        };
        let version = env!("CARGO_PKG_VERSION");
        Self { version, status: "failure", message, reason, details: Map::new(), help: None, code: status.as_u16() }
    }
}
