//! Responses, and the reasons why a request fails.

use hyper::StatusCode;
use hyper::header::{CONTENT_TYPE, HeaderValue};
use serde::Serialize;

pub type Response = hyper::Response<String>;

#[derive(Clone, Debug)]
pub struct Failure {
    pub status: StatusCode,
    pub message: String,
}

impl Failure {
    pub fn new(status: StatusCode, message: impl Into<String>) -> Self {
        Self { status, message: message.into() }
    }

    pub fn bad_request(cause: impl std::fmt::Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, format!("bad request: {cause}"))
    }
}

pub fn text(content_type: &'static str, body: String) -> Response {
    let mut response = Response::new(body);
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(content_type));
    response
}

pub fn json(status: StatusCode, body: &impl Serialize) -> Response {
    // Only a map whose keys are not text fails to serialize, and no body has one.
    let mut response = text("application/json", serde_json::to_string(body).unwrap_or_default() + "\n");
    *response.status_mut() = status;
    response
}
