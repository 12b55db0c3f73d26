//! The LLM stage: asks an OpenAI-style server to choose among candidates.

mod protocol;

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant, SystemTime};

use rustc_hash::FxHashMap;
use ureq::Agent;
use ureq::http::{StatusCode, Uri};

pub use protocol::Offer;

use crate::cache::{Cache, Key, digest};
use crate::config::LlmSettings;

pub const KEY_VARIABLE: &str = "INTENTLY_LLM_API_KEY";
/// After this many failures in a row the server is left alone for `PAUSE`.
const MAX_FAILURES: u32 = 3;
const PAUSE: Duration = Duration::from_secs(30);
const MAX_REMEMBERED: usize = 10_000;
const MAX_RESPONSE_BYTES: u64 = 1 << 20;
const MAX_CAUSE_CHARS: usize = 300;

pub struct Llm {
    pub settings: LlmSettings,
    cache: Cache,
    agent: OnceLock<Agent>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// By the hash of the question.
    answers: FxHashMap<u128, Answer>,
    /// The request's fields that the server has refused.
    refused: Vec<&'static str>,
    failures: u32,
    last_failure: Option<Instant>,
}

#[derive(Clone, Copy)]
struct Answer {
    /// In milliseconds since 1970.
    time: u64,
    choice: Option<usize>,
}

impl Llm {
    pub fn new(settings: LlmSettings, cache: Cache) -> Self {
        Self { settings, cache, agent: OnceLock::new(), state: Mutex::default() }
    }

    /// The number of the chosen offer, if any. The error is the cause of a failure.
    pub fn choose(&self, text: &str, offers: &[Offer<'_>]) -> Result<Option<usize>, String> {
        let body = |refused: &[&str]| protocol::request(&self.settings, refused, text, offers);
        let question = digest((&self.settings.url, body(&[])));
        if let Some(answer) = self.recall(question) {
            return Ok(answer.choice);
        }
        let key = std::env::var(KEY_VARIABLE).ok().map(|key| key.trim().to_owned()).filter(|key| !key.is_empty());
        let answered = self.post(body, key.as_deref()).and_then(|response| protocol::choice(&response, offers));
        // A server may quote the key that it refuses.
        let choice = answered.map_err(|cause| {
            let cause = key.map_or_else(|| cause.clone(), |key| cause.replace(&key, "[key]"));
            cause.chars().take(MAX_CAUSE_CHARS).collect::<String>()
        })?;
        self.remember(question, Answer { time: now(), choice });
        Ok(choice)
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn recall(&self, question: u128) -> Option<Answer> {
        let is_fresh = |answer: &Answer| {
            now().checked_sub(answer.time).is_some_and(|age| (age as f64) < self.settings.cache_ttl * 1e3)
        };
        let in_memory = self.state().answers.get(&question).copied().filter(is_fresh);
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
        let answers = &mut self.state().answers;
        if answers.len() >= MAX_REMEMBERED {
            answers.clear();
        }
        answers.insert(question, answer);
    }

    /// A wrong answer does not count as a failure here: the server is alive.
    fn post(&self, body: impl Fn(&[&str]) -> String, key: Option<&str>) -> Result<String, String> {
        let State { failures, last_failure, .. } = *self.state();
        if failures >= MAX_FAILURES && last_failure.is_some_and(|time| time.elapsed() < PAUSE) {
            return Err(format!(
                "after {MAX_FAILURES} failures in a row it is not asked for {} seconds",
                PAUSE.as_secs()
            ));
        }
        let response = self.negotiate(body, key);
        let mut state = self.state();
        (state.failures, state.last_failure) = match response {
            Ok(_) => (0, None),
            Err(_) => (state.failures.saturating_add(1), Some(Instant::now())),
        };
        response
    }

    /// Asks again without each field that the server refuses, and remembers what it then accepted.
    fn negotiate(&self, body: impl Fn(&[&str]) -> String, key: Option<&str>) -> Result<String, String> {
        let mut refused = self.state().refused.clone();
        loop {
            let (status, text) = self.exchange(&body(&refused), key)?;
            let is_bad_request = matches!(status, StatusCode::BAD_REQUEST | StatusCode::UNPROCESSABLE_ENTITY);
            if let Some(field) = protocol::field_to_drop(&text, &refused).filter(|_| is_bad_request) {
                refused.push(field);
                continue;
            }
            return match protocol::error_text(&text) {
                None if status.is_success() => {
                    self.state().refused = refused;
                    Ok(text)
                }
                None => Err(format!("HTTP {status}")),
                Some(error) => Err(format!("HTTP {status}: {error}")),
            };
        }
    }

    fn exchange(&self, body: &str, key: Option<&str>) -> Result<(StatusCode, String), String> {
        let url: Uri =
            protocol::endpoint(&self.settings.url).parse().map_err(|_| "`settings.llm.url` is not a valid URL")?;
        let timeout = Some(Duration::from_secs_f64(self.settings.timeout));
        let proxy = crate::http::proxy_for(&url)?;
        let agent =
            self.agent.get_or_init(|| crate::http::client().proxy(proxy).timeout_global(timeout).build().into());
        let mut request = agent.post(&url).content_type("application/json");
        if let Some(key) = key {
            request = request.header("authorization", format!("Bearer {key}"));
        }
        let cause = |error: ureq::Error| match error {
            ureq::Error::Timeout(_) => format!("it timed out after {} s", self.settings.timeout),
            other => format!("{}: {other}", url.host().unwrap_or_default()),
        };
        let mut response = request.send(body).map_err(cause)?;
        let text = response.body_mut().with_config().limit(MAX_RESPONSE_BYTES).read_to_string().map_err(cause)?;
        Ok((response.status(), text))
    }
}

fn now() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |time| time.as_millis() as u64)
}
