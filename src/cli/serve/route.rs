//! What a request's URL asks for.

use std::borrow::Cow;

use hyper::Method;
use hyper::http::request::Parts;
use percent_encoding::percent_decode_str;

#[derive(Clone, Copy, PartialEq)]
pub enum Route {
    Detect,
    Parse,
    Intents,
    Health,
    Metrics,
    OpenApi,
}

impl Route {
    pub const ALL: [Self; 6] = [Self::Detect, Self::Parse, Self::Intents, Self::Health, Self::Metrics, Self::OpenApi];

    pub fn of(head: &Parts) -> Option<Self> {
        Self::ALL.into_iter().find(|route| route.path() == head.uri.path().trim_end_matches('/'))
    }

    pub fn path(self) -> &'static str {
        match self {
            Self::Detect => "/v1/detect",
            Self::Parse => "/model/parse",
            Self::Intents => "/v1/intents",
            Self::Health => "/health",
            Self::Metrics => "/metrics",
            Self::OpenApi => "/openapi.json",
        }
    }

    pub fn method(self) -> Method {
        if matches!(self, Self::Detect | Self::Parse) { Method::POST } else { Method::GET }
    }

    pub fn takes(self, method: &Method) -> bool {
        *method == self.method() || (*method == Method::HEAD && self.method() == Method::GET)
    }

    /// A balancer's probe has no token.
    pub fn needs_token(self) -> bool {
        self != Self::Health
    }
}

/// A value from the query string. A `+` stays, since tokens have those and no spaces.
pub fn parameter<'a>(head: &'a Parts, name: &str) -> Option<Cow<'a, str>> {
    let value = head.uri.query()?.split('&').find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))?;
    Some(percent_decode_str(value).decode_utf8_lossy())
}
