//! The LLM stage: asks an OpenAI-style server to choose among candidates.

mod client;
mod protocol;

use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::SystemTime;

use rustc_hash::FxHashMap;

pub use protocol::Offer;

use crate::cache::{Cache, Key, digest};
use crate::config::LlmSettings;
use client::Client;
use protocol::Concession;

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

#[derive(Clone, Copy)]
struct Answer {
    /// In milliseconds since 1970.
    time: u64,
    choice: Option<usize>,
}

impl Llm {
    pub fn new(settings: LlmSettings, cache: Cache) -> Self {
        Self { settings, cache, client: Client::default(), answers: Mutex::default() }
    }

    /// The number of the chosen offer, if any. The error is the cause of a failure.
    pub fn choose(&self, text: &str, offers: &[Offer<'_>]) -> Result<Option<usize>, String> {
        let body = |concessions: &[Concession]| protocol::request(&self.settings, concessions, text, offers);
        let question = digest((&self.settings.url, body(&[])));
        if let Some(answer) = self.recall(question) {
            return Ok(answer.choice);
        }
        let key = std::env::var(KEY_VARIABLE).ok().map(|key| key.trim().to_owned()).filter(|key| !key.is_empty());
        let response = self.client.post(&self.settings, body, key.as_deref());
        let answered = response.and_then(|response| protocol::choice(&response, offers));
        // A server may quote the key that it refuses.
        let choice = answered.map_err(|cause| {
            let cause = key.map_or_else(|| cause.clone(), |key| cause.replace(&key, "[key]"));
            cause.chars().take(MAX_CAUSE_CHARS).collect::<String>()
        })?;
        self.remember(question, Answer { time: now(), choice });
        Ok(choice)
    }

    fn answers(&self) -> MutexGuard<'_, FxHashMap<u128, Answer>> {
        self.answers.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn recall(&self, question: u128) -> Option<Answer> {
        let is_fresh = |answer: &Answer| {
            now().checked_sub(answer.time).is_some_and(|age| (age as f64) < self.settings.cache_ttl * 1e3)
        };
        let in_memory = self.answers().get(&question).copied().filter(is_fresh);
        let on_disk = |reader: &mut crate::cache::Reader| {
            Some(Answer { time: reader.number()?, choice: (reader.number()? as usize).checked_sub(1) })
        };
        in_memory.or_else(|| self.cache.read(&Key::new("answer", question), on_disk).filter(is_fresh))
    }

    fn remember(&self, question: u128, answer: Answer) {
        if self.settings.cache_ttl == 0.0 {
            return;
        }
        self.cache.write(&Key::new("answer", question), |writer| {
            writer.number(answer.time)?;
            writer.number(answer.choice.map_or(0, |choice| choice as u64 + 1))
        });
        let mut answers = self.answers();
        if answers.len() >= MAX_REMEMBERED {
            answers.clear();
        }
        answers.insert(question, answer);
    }
}

fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64)
}
