//! Gets a request through to the server: adapts it, waits out rate limits, and spares a server that is down.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::time::{Duration, Instant};

use ureq::Agent;
use ureq::http::{StatusCode, Uri};

use super::protocol::{self, Concession};
use crate::config::LlmSettings;
use crate::http;

/// After this many failures in a row the server is left alone for `PAUSE`.
const MAX_FAILURES: u32 = 3;
const PAUSE: Duration = Duration::from_secs(30);
const RETRIES: usize = 2;
/// A server that asks for a longer pause is tried again after this one.
const LONGEST_PAUSE: Duration = Duration::from_secs(3600);
const MAX_RESPONSE_BYTES: u64 = 1 << 20;

#[derive(Default)]
pub struct Client {
    agent: OnceLock<Agent>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    /// Those with which the server last answered.
    concessions: Vec<Concession>,
    failures: u32,
    /// Until when the server is left alone, and why.
    pause: Option<(Instant, String)>,
}

struct Reply {
    status: StatusCode,
    text: String,
    /// How long a busy server asks us to wait.
    retry_after: Option<Duration>,
}

impl Client {
    /// The response's text, or the cause of a failure. `body` makes the request with the given concessions.
    pub fn post(
        &self,
        settings: &LlmSettings,
        body: impl Fn(&[Concession]) -> String,
        key: Option<&str>,
    ) -> Result<String, String> {
        if let Some((_, reason)) = self.state().pause.as_ref().filter(|(end, _)| Instant::now() < *end) {
            return Err(reason.clone());
        }
        let reply = self.negotiate(settings, body, key);
        let asked_pause = reply.as_ref().ok().and_then(|reply| reply.retry_after);
        let outcome = reply.and_then(Reply::into_text);
        let mut state = self.state();
        if outcome.is_ok() {
            state.failures = 0;
        } else if let Some(pause) = asked_pause {
            let reason = "it has asked for a pause, which is not over yet".to_owned();
            state.pause = Some((Instant::now() + pause.min(LONGEST_PAUSE), reason));
        } else {
            state.failures = state.failures.saturating_add(1);
            if state.failures >= MAX_FAILURES {
                let seconds = PAUSE.as_secs();
                let reason = format!("after {MAX_FAILURES} failures in a row it is not asked for {seconds} seconds");
                state.pause = Some((Instant::now() + PAUSE, reason));
            }
        }
        outcome
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Makes one concession after another until the server answers, and remembers them if it does.
    fn negotiate(
        &self,
        settings: &LlmSettings,
        body: impl Fn(&[Concession]) -> String,
        key: Option<&str>,
    ) -> Result<Reply, String> {
        let mut concessions = self.state().concessions.clone();
        let mut request = body(&concessions);
        let mut reply = self.send_patiently(settings, &request, key)?;
        while let Some(concession) = reply.calls_for(&concessions) {
            concessions.push(concession);
            let changed = body(&concessions);
            // The project's own `params` may have overruled the concession.
            if changed != request {
                request = changed;
                reply = self.send_patiently(settings, &request, key)?;
            }
        }
        if reply.status.is_success() {
            self.state().concessions = concessions;
        }
        Ok(reply)
    }

    /// Waits as long as a busy server asks, if that fits within the timeout.
    fn send_patiently(&self, settings: &LlmSettings, body: &str, key: Option<&str>) -> Result<Reply, String> {
        let start = Instant::now();
        let fits = |pause: &Duration| start.elapsed().saturating_add(*pause).as_secs_f64() < settings.timeout;
        let mut reply = self.send(settings, body, key)?;
        for _ in 0..RETRIES {
            let Some(pause) = reply.retry_after.filter(fits) else { break };
            std::thread::sleep(pause);
            reply = self.send(settings, body, key)?;
        }
        Ok(reply)
    }

    fn send(&self, settings: &LlmSettings, body: &str, key: Option<&str>) -> Result<Reply, String> {
        let url: Uri =
            protocol::endpoint(&settings.url).parse().map_err(|_| "`settings.llm.url` is not a valid URL")?;
        let timeout = Some(Duration::from_secs_f64(settings.timeout));
        let proxy = http::proxy_for(&url)?;
        let agent = self.agent.get_or_init(|| http::client().proxy(proxy).timeout_global(timeout).build().into());
        let mut request = agent.post(&url).content_type("application/json");
        if let Some(key) = key {
            request = request.header("authorization", format!("Bearer {key}"));
        }
        let cause = |error: ureq::Error| match error {
            ureq::Error::Timeout(_) => format!("it timed out after {} s", settings.timeout),
            other => format!("{}: {other}", url.host().unwrap_or_default()),
        };
        let mut response = request.send(body).map_err(cause)?;
        let text = response.body_mut().with_config().limit(MAX_RESPONSE_BYTES).read_to_string().map_err(cause)?;
        let status = response.status();
        let is_busy = matches!(status, StatusCode::TOO_MANY_REQUESTS | StatusCode::SERVICE_UNAVAILABLE);
        Ok(Reply { status, text, retry_after: http::retry_after(&response).filter(|_| is_busy) })
    }
}

impl Reply {
    /// The next concession that might get an answer, if this is none.
    fn calls_for(&self, made: &[Concession]) -> Option<Concession> {
        match self.status {
            StatusCode::BAD_REQUEST | StatusCode::UNPROCESSABLE_ENTITY => protocol::next_concession(&self.text, made),
            _ if made.contains(&Concession::RoomToThink) => None,
            _ => protocol::is_cut_short(&self.text).then_some(Concession::RoomToThink),
        }
    }

    /// A wrong answer is no failure here: the server is alive.
    fn into_text(self) -> Result<String, String> {
        match protocol::error_text(&self.text) {
            None if self.status.is_success() => Ok(self.text),
            None => Err(format!("HTTP {}", self.status)),
            Some(error) => Err(format!("HTTP {}: {error}", self.status)),
        }
    }
}
