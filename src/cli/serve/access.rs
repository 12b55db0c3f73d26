//! Who may call: the token, and on loopback the names under which a request may come.

use std::ffi::OsString;
use std::net::{IpAddr, SocketAddr};

use hyper::header::{AUTHORIZATION, HOST, HeaderName, ORIGIN};
use hyper::http::request::Parts;
use hyper::{StatusCode, Uri};
use sha2::{Digest, Sha256};
use subtle::ConstantTimeEq;

use super::response::Failure;
use super::route::parameter;
use crate::error::CommandError;

pub const TOKEN: &str = "INTENTLY_TOKEN";

pub struct Access {
    /// The value of `--host`, if that is on loopback.
    loopback_name: Option<String>,
    /// Hashes have one length, so comparing them gives away not even the token's.
    token_hash: Option<[u8; 32]>,
}

impl Access {
    pub fn new(host: &str, addresses: &[SocketAddr], token: Option<OsString>) -> Result<Self, CommandError> {
        // A token that was read from a file often ends in a line break.
        let token = token.as_deref().map(|it| it.as_encoded_bytes().trim_ascii()).filter(|it| !it.is_empty());
        if token.is_some_and(|token| !token.iter().all(u8::is_ascii_graphic)) {
            return Err(CommandError::BadToken);
        }
        let is_loopback = addresses.iter().all(|address| is_loopback(address.ip()));
        if !is_loopback && token.is_none() {
            return Err(CommandError::TokenNeeded(host.to_owned()));
        }
        Ok(Self { loopback_name: is_loopback.then(|| host.to_lowercase()), token_hash: token.map(hash) })
    }

    /// A web page can reach loopback: under its own name, by DNS rebinding, or blindly, by a form.
    pub fn check_host(&self, head: &Parts) -> Result<(), Failure> {
        let Some(own_name) = &self.loopback_name else { return Ok(()) };
        let is_foreign = |header: HeaderName| {
            head.headers.get_all(header).iter().any(|value| {
                let uri = Uri::try_from(value.as_bytes()).unwrap_or_default();
                !uri.host().is_some_and(|name| is_local(&name.to_lowercase(), own_name))
            })
        };
        if is_foreign(HOST) {
            let message = "on loopback, the `Host` header must be localhost or a loopback address";
            return Err(Failure::new(StatusCode::FORBIDDEN, message));
        }
        if self.token_hash.is_none() && is_foreign(ORIGIN) {
            let message = format!("a request with another site's `Origin` is taken only if {TOKEN} is set");
            return Err(Failure::new(StatusCode::FORBIDDEN, message));
        }
        Ok(())
    }

    pub fn check_token(&self, head: &Parts) -> Result<(), Failure> {
        let Some(expected) = &self.token_hash else { return Ok(()) };
        let is_right = |token: &str| bool::from(hash(token.as_bytes()).ct_eq(expected));
        if bearer_token(head).is_some_and(is_right) || parameter(head, "token").as_deref().is_some_and(is_right) {
            return Ok(());
        }
        let message = "the token is missing or wrong; send it as `Authorization: Bearer TOKEN`";
        Err(Failure::new(StatusCode::UNAUTHORIZED, message))
    }
}

fn hash(token: &[u8]) -> [u8; 32] {
    Sha256::digest(token).into()
}

fn bearer_token(head: &Parts) -> Option<&str> {
    let (scheme, token) = head.headers.get(AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then_some(token.trim())
}

fn is_loopback(address: IpAddr) -> bool {
    address.to_canonical().is_loopback()
}

fn is_local(name: &str, own_name: &str) -> bool {
    let name = name.trim_matches(['[', ']']).trim_end_matches('.');
    name == own_name || name == "localhost" || name.ends_with(".localhost") || name.parse().is_ok_and(is_loopback)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn access(host: &str, token: Option<&str>) -> Result<Access, CommandError> {
        Access::new(host, &[SocketAddr::new(host.parse().unwrap(), 0)], token.map(OsString::from))
    }

    fn head(header: HeaderName, value: &str) -> Parts {
        hyper::Request::builder().header(header, value).body(()).unwrap().into_parts().0
    }

    #[test]
    fn only_loopback_goes_without_a_token() {
        for (host, is_open) in [("127.0.0.2", true), ("::1", true), ("0.0.0.0", false), ("::", false)] {
            for blank in [None, Some(""), Some(" \n")] {
                assert_eq!(access(host, blank).is_ok(), is_open, "{host}");
            }
            assert!(access(host, Some("s3cret\n")).is_ok() && access(host, Some("two words")).is_err());
        }
    }

    #[test]
    fn a_name_is_checked_on_loopback_alone() {
        let local = access("127.0.0.1", None).unwrap();
        let public = access("0.0.0.0", Some("s3cret")).unwrap();
        for name in ["localhost", "LocalHost.:7337", "bot.localhost", "127.0.0.1:80", "[::1]:7337"] {
            assert!(local.check_host(&head(HOST, name)).is_ok(), "{name}");
            assert!(local.check_host(&head(ORIGIN, &format!("http://{name}"))).is_ok(), "{name}");
        }
        for name in ["example.com", "localhost.example.com", "127.0.0.1.example.com", "notlocalhost", "null", ""] {
            assert!(local.check_host(&head(HOST, name)).is_err(), "{name}");
            assert!(local.check_host(&head(ORIGIN, &format!("http://{name}"))).is_err(), "{name}");
            assert!(public.check_host(&head(HOST, name)).is_ok(), "{name}");
        }
    }
}
