//! Questions to an OpenAI-style server: `choice` among intents, `values` for slots, and new `examples`.
//!
//! Each checks its answer, and only what has passed the check is kept.

mod choice;
mod client;
#[cfg(feature = "cli")]
mod examples;
mod protocol;
mod values;

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use rustc_hash::FxHashMap;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use choice::{Labelled, Offer};
#[cfg(feature = "cli")]
pub use examples::Subject;
pub use values::EmptySlot;

use crate::cache::{Cache, Key, digest};
use crate::config::LlmSettings;
use client::Client;
use protocol::{Concession, Prompt};

pub const KEY_VARIABLE: &str = "INTENTLY_LLM_API_KEY";
const MAX_REMEMBERED: usize = 10_000;
const MAX_CAUSE_CHARS: usize = 300;

pub struct Llm {
    pub settings: LlmSettings,
    cache: Cache,
    client: Client,
    /// By the hash of the question.
    answers: Mutex<FxHashMap<u128, Answer>>,
}

#[derive(Clone)]
struct Answer {
    /// In milliseconds since 1970.
    time: u64,
    /// What its check gave, as JSON.
    checked: Vec<u8>,
}

impl Llm {
    pub fn new(settings: LlmSettings, cache: Cache) -> Self {
        Self { settings, cache, client: Client::default(), answers: Mutex::default() }
    }

    /// What `check` makes of the answer. It goes into the cache, so it must hold none of a user's words.
    /// The error is the cause of a failure.
    fn ask<T: Serialize + DeserializeOwned>(
        &self,
        prompt: &Prompt,
        check: impl FnOnce(&Value) -> Result<T, String>,
    ) -> Result<T, String> {
        let body = |concessions: &[Concession]| protocol::request(&self.settings, concessions, prompt);
        let question = digest((&self.settings.url, body(&[])));
        if let Some(known) = self.recall(question).and_then(|answer| serde_json::from_slice(&answer.checked).ok()) {
            return Ok(known);
        }
        let key = api_key();
        let response = self.client.post(&self.settings, body, key.as_deref());
        let answered = response.and_then(|response| check(&protocol::answer(&response)?));
        // A server may quote the key that it refuses.
        let checked = answered.map_err(|cause| {
            let cause = key.map_or_else(|| cause.clone(), |key| cause.replace(&key, "[key]"));
            cause.chars().take(MAX_CAUSE_CHARS).collect::<String>()
        })?;
        self.remember(question, Answer { time: now(), checked: serde_json::to_vec(&checked).unwrap_or_default() });
        Ok(checked)
    }

    fn answers(&self) -> MutexGuard<'_, FxHashMap<u128, Answer>> {
        self.answers.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn recall(&self, question: u128) -> Option<Answer> {
        let is_fresh = |answer: &Answer| {
            now().checked_sub(answer.time).is_some_and(|age| (age as f64) < self.settings.cache_ttl * 1e3)
        };
        let in_memory = self.answers().get(&question).cloned().filter(is_fresh);
        let on_disk =
            |reader: &mut crate::cache::Reader| Some(Answer { time: reader.number()?, checked: reader.array()? });
        in_memory.or_else(|| self.cache.read(&Key::new("answer", question), on_disk).filter(is_fresh))
    }

    fn remember(&self, question: u128, answer: Answer) {
        if self.settings.cache_ttl == 0.0 {
            return;
        }
        self.cache.write(&Key::new("answer", question), |writer| {
            writer.number(answer.time)?;
            writer.array(&answer.checked)
        });
        let mut answers = self.answers();
        if answers.len() >= MAX_REMEMBERED {
            answers.clear();
        }
        answers.insert(question, answer);
    }
}

fn api_key() -> Option<String> {
    std::env::var(KEY_VARIABLE).ok().map(|key| key.trim().to_owned()).filter(|key| !key.is_empty())
}

fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64)
}
