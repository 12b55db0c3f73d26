//! One file from the hub, over plain HTTP: `/OWNER/NAME/resolve/REVISION/FILE` and its redirects.

use std::cell::RefCell;
use std::time::Duration;

use ureq::http::{Method, Request, Response, StatusCode, Uri};
use ureq::{Agent, Body};

use super::cause::Cause;
use super::environment;
use crate::http::{self, header};

const MAX_REDIRECTS: usize = 20;
/// huggingface_hub retries for longer than anyone waits at a prompt.
const RETRIES: usize = 2;
const PAUSE: Duration = Duration::from_secs(1);
/// The hub may ask for five minutes, which in silence would look like a hang.
const LONGEST_PAUSE: Duration = Duration::from_secs(30);

pub struct Hub {
    endpoint: Uri,
    agent: Agent,
    /// Dropped once the hub has refused it.
    token: RefCell<Option<String>>,
}

/// What the hub says about a file.
pub struct Remote {
    url: Uri,
    pub commit: Option<String>,
    /// The file's name among the cache's blobs. For a large file it is its SHA-256.
    pub etag: Option<String>,
}

impl Remote {
    /// Tells whether it now has both. The hub's word counts before that of the storage which it redirects to.
    fn learn(&mut self, response: &Response<Body>) -> bool {
        let own_etag = header(response, "etag").filter(|_| response.status() == StatusCode::OK);
        let etag = header(response, "x-linked-etag").or(own_etag);
        self.etag = self.etag.take().or(etag.map(|etag| etag.trim_start_matches("W/").trim_matches('"').to_owned()));
        self.commit = self.commit.take().or(header(response, "x-repo-commit").map(str::to_owned));
        self.etag.is_some() && self.commit.is_some()
    }
}

impl Hub {
    pub fn new() -> Result<Self, Cause> {
        let endpoint: Uri = environment::endpoint().parse().map_err(|_| "HF_ENDPOINT is not a valid URL")?;
        let stall = Some(environment::stall());
        let agent = http::client().timeout_connect(stall).timeout_per_read(stall).build().into();
        Ok(Self { agent, endpoint, token: environment::token().into() })
    }

    /// None if the repository has no such file.
    pub fn find(&self, id: &str, revision: &str, file: &str) -> Result<Option<Remote>, Cause> {
        let base = self.endpoint.to_string();
        let revision = revision.replace('/', "%2F");
        let url: Uri = format!("{}/{id}/resolve/{revision}/{file}", base.trim_end_matches('/')).parse()?;
        let mut remote = Remote { url: url.clone(), commit: None, etag: None };
        // Some mirrors name the commit and the hash only in answer to HEAD.
        let response = self.follow(&Method::HEAD, url, 0, |response| remote.learn(response))?;
        match response.status() {
            StatusCode::NOT_FOUND => Ok(None),
            status if status == StatusCode::OK || status.is_redirection() => Ok(Some(remote)),
            _ => Err(refusal(&response)),
        }
    }

    /// Asks for the file from byte `start` on. Gives the byte at which the answer starts, since a
    /// server may send the whole file instead.
    pub fn read(&self, remote: &Remote, start: u64) -> Result<(u64, Body), Cause> {
        let response = self.follow(&Method::GET, remote.url.clone(), start, |_| false)?;
        match response.status() {
            StatusCode::OK => Ok((0, response.into_body())),
            StatusCode::PARTIAL_CONTENT if start > 0 => Ok((start, response.into_body())),
            StatusCode::RANGE_NOT_SATISFIABLE if start > 0 => self.read(remote, 0),
            _ => Err(refusal(&response)),
        }
    }

    /// Follows redirects to the end, or until one `is_enough`.
    fn follow(
        &self,
        method: &Method,
        mut url: Uri,
        start: u64,
        mut is_enough: impl FnMut(&Response<Body>) -> bool,
    ) -> Result<Response<Body>, Cause> {
        for _ in 0..MAX_REDIRECTS {
            let response = self.request(method, &url, start)?;
            let goes_on = !is_enough(&response) && response.status().is_redirection();
            match header(&response, "location") {
                Some(location) if goes_on => url = joined(&url, location)?,
                _ => return Ok(response),
            }
        }
        Err("there are too many redirects".into())
    }

    fn request(&self, method: &Method, url: &Uri, start: u64) -> Result<Response<Body>, Cause> {
        let is_hub = (url.scheme(), url.authority()) == (self.endpoint.scheme(), self.endpoint.authority());
        let send = || -> Result<Response<Body>, Cause> {
            let mut request = Request::builder().method(method).uri(url).header("accept-encoding", "identity");
            if start > 0 {
                request = request.header("range", format!("bytes={start}-"));
            }
            if let Some(token) = self.token.borrow().as_ref().filter(|_| is_hub) {
                request = request.header("authorization", format!("Bearer {token}"));
            }
            let request = self.agent.configure_request(request.body(())?).proxy(http::proxy_for(url)?).build();
            Ok(self.agent.run(request)?)
        };
        let mut response = send()?;
        // The hub refuses a stale token even for a public model.
        if is_hub && response.status() == StatusCode::UNAUTHORIZED && self.token.take().is_some() {
            response = send()?;
        }
        for _ in 0..RETRIES {
            let Some(pause) = pause_before_retry(&response) else { break };
            std::thread::sleep(pause);
            response = send()?;
        }
        Ok(response)
    }
}

fn refusal(response: &Response<Body>) -> Cause {
    let status = response.status();
    let advice = match (status, asked_pause(response)) {
        (StatusCode::UNAUTHORIZED | StatusCode::FORBIDDEN, _) => {
            ": there is no such model, or it needs a valid HF_TOKEN".to_owned()
        }
        (_, Some(pause)) => format!("; try again in {} s", pause.as_secs()),
        (_, None) => String::new(),
    };
    format!("HTTP {status}{advice}").into()
}

/// None if asking again will not help.
fn pause_before_retry(response: &Response<Body>) -> Option<Duration> {
    let pause = asked_pause(response).unwrap_or(PAUSE);
    let is_passing = response.status() == StatusCode::TOO_MANY_REQUESTS || response.status().is_server_error();
    (is_passing && pause <= LONGEST_PAUSE).then_some(pause)
}

fn asked_pause(response: &Response<Body>) -> Option<Duration> {
    // As in `"api";r=0;t=55`, where `t` is the seconds until the window ends. Every answer may have it.
    let reset = header(response, "ratelimit").filter(|_| response.status() == StatusCode::TOO_MANY_REQUESTS);
    let reset = reset.and_then(|limit| limit.split(';').find_map(|part| part.trim().strip_prefix("t=")));
    http::retry_after(response).or_else(|| reset?.trim().parse().ok().map(Duration::from_secs))
}

/// Where a `Location` leads from `base`.
fn joined(base: &Uri, location: &str) -> Result<Uri, Cause> {
    let scheme = base.scheme_str().unwrap_or("https");
    let origin = format!("{scheme}://{}", base.authority().map_or("", |authority| authority.as_str()));
    let folder = base.path().rsplit_once('/').map_or("", |(folder, _)| folder);
    let url = match location {
        _ if location.starts_with("http://") || location.starts_with("https://") => location.to_owned(),
        _ if location.starts_with("//") => format!("{scheme}:{location}"),
        _ if location.starts_with('/') => format!("{origin}{location}"),
        _ => format!("{origin}{folder}/{location}"),
    };
    Ok(url.parse()?)
}
