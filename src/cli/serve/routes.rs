//! From a request to its response.

use std::sync::Arc;
use std::time::{Duration, Instant};

use hyper::StatusCode;
use hyper::body::Incoming;
use hyper::header::{ALLOW, HeaderValue, RETRY_AFTER, WWW_AUTHENTICATE};
use hyper::http::request::Parts;
use serde_json::json;
use serde_json::value::RawValue;

use super::access::Access;
use super::metrics::{self, Metrics};
use super::queue::{Item, Queue};
use super::reload::Latest;
use super::response::{self, Failure, Response};
use super::route::{Route, parameter};
use super::{body, catalogue, openapi, rasa};
use crate::record::Detection;

/// The most requests in one array.
pub const MAX_REQUESTS: usize = 10_000;

pub struct Service {
    pub access: Access,
    pub latest: Arc<Latest>,
    pub metrics: Arc<Metrics>,
    pub queue: Queue,
    pub timeout: Duration,
}

impl Service {
    pub async fn respond(&self, request: hyper::Request<Incoming>) -> Response {
        let start = Instant::now();
        let (head, body) = request.into_parts();
        let route = Route::of(&head);
        let response = self.answer(route, &head, body).await.unwrap_or_else(|failure| refuse(route, failure));
        self.metrics.count_request(route, response.status(), start.elapsed());
        response
    }

    async fn answer(&self, route: Option<Route>, head: &Parts, body: Incoming) -> Result<Response, Failure> {
        self.access.check_host(head)?;
        let route = route.ok_or_else(unknown_route)?;
        if route.needs_token() {
            self.access.check_token(head)?;
        }
        if !route.takes(&head.method) {
            return Err(Failure::new(StatusCode::METHOD_NOT_ALLOWED, format!("this route takes {}", route.method())));
        }
        match route {
            Route::Detect => self.detect(&body::read(body, self.timeout).await?).await,
            Route::Parse => self.parse(head, &body::read(body, self.timeout).await?).await,
            Route::Intents => Ok(response::json(StatusCode::OK, &catalogue::of(&self.latest.detector()))),
            Route::Health => Ok(response::json(StatusCode::OK, &json!({"status": "ok"}))),
            Route::Metrics => Ok(response::text(metrics::CONTENT_TYPE, self.metrics.text(self.queue.waiting()))),
            Route::OpenApi => Ok(response::json(StatusCode::OK, &openapi::document())),
        }
    }

    async fn detect(&self, body: &str) -> Result<Response, Failure> {
        if !body.starts_with('[') {
            let item = Item::parse(body);
            let status = if item.request.is_ok() { StatusCode::OK } else { StatusCode::BAD_REQUEST };
            return Ok(response::json(status, &self.detect_one(item, body.len()).await?));
        }
        let requests: Vec<&RawValue> = serde_json::from_str(body).map_err(Failure::bad_request)?;
        if requests.len() > MAX_REQUESTS {
            let message = format!("the array is over the limit of {MAX_REQUESTS} requests");
            return Err(Failure::new(StatusCode::PAYLOAD_TOO_LARGE, message));
        }
        let items = requests.iter().map(|request| Item::parse(request.get())).collect();
        Ok(response::json(StatusCode::OK, &self.queue.detect(items, body.len()).await?))
    }

    async fn parse(&self, head: &Parts, body: &str) -> Result<Response, Failure> {
        if parameter(head, "emulation_mode").is_some() {
            return Err(Failure::bad_request("`emulation_mode` is not supported"));
        }
        let message = rasa::Message::parse(body)?;
        let result = match message.as_button(self.latest.detector().catalogue()) {
            Some(result) => result,
            None => {
                let item = Item { request: Ok(message.request()), id: None };
                rasa::ParseResult::of(self.detect_one(item, body.len()).await?)?
            }
        };
        Ok(response::json(StatusCode::OK, &result))
    }

    async fn detect_one(&self, item: Item, bytes: usize) -> Result<Detection, Failure> {
        Ok(self.queue.detect(vec![item], bytes).await?.pop().unwrap_or_default())
    }
}

fn unknown_route() -> Failure {
    let routes = Route::ALL.map(|route| format!("{} {}", route.method(), route.path()));
    Failure::new(StatusCode::NOT_FOUND, format!("there is no such route; these are served: {}", routes.join(", ")))
}

/// The body is an `error` record, so that a client has one shape to read. Rasa's clients get theirs.
fn refuse(route: Option<Route>, failure: Failure) -> Response {
    let status = failure.status;
    let mut response = match route {
        Some(Route::Parse) => response::json(status, &rasa::Error::from(failure)),
        _ => response::json(status, &Detection::refusal("", failure.message)),
    };
    let (header, value) = match status {
        StatusCode::UNAUTHORIZED => (WWW_AUTHENTICATE, "Bearer"),
        StatusCode::SERVICE_UNAVAILABLE => (RETRY_AFTER, "1"),
        StatusCode::METHOD_NOT_ALLOWED if route.is_some_and(|it| it.method() == "POST") => (ALLOW, "POST"),
        StatusCode::METHOD_NOT_ALLOWED => (ALLOW, "GET, HEAD"),
        _ => return response,
    };
    response.headers_mut().insert(header, HeaderValue::from_static(value));
    response
}
