//! What every HTTP client of ours has in common.

use std::net::IpAddr;
use std::time::Duration;

use ureq::config::ConfigBuilder;
use ureq::http::{Response, Uri};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::typestate::AgentScope;
use ureq::{Agent, Body, Proxy};

/// Follows no redirect, since a key must not leave the host that it is for, and leaves statuses to the
/// caller. The caller also sets the proxy, from [`proxy_for`].
pub fn client() -> ConfigBuilder<AgentScope> {
    Agent::config_builder()
        .user_agent(concat!("intently/", env!("CARGO_PKG_VERSION")))
        .http_status_as_error(false)
        .max_redirects(0)
        .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
}

/// The proxy that curl and Python would use. ureq's own choice puts `ALL_PROXY` first, ignores the
/// URL's scheme, and connects directly if it cannot read the variable.
pub fn proxy_for(url: &Uri) -> Result<Option<Proxy>, String> {
    let host = url.host().unwrap_or_default().trim_matches(['[', ']']).to_lowercase();
    let is_local = host == "localhost" || host.parse::<IpAddr>().is_ok_and(|ip| ip.is_loopback());
    if is_local || variable("no_proxy").is_some_and(|(_, list)| is_listed(&host, &list)) {
        return Ok(None);
    }
    let of_scheme = if url.scheme_str() == Some("http") { "http_proxy" } else { "https_proxy" };
    let Some((name, address)) = variable(of_scheme).or_else(|| variable("all_proxy")) else { return Ok(None) };
    // The message leaves the address out, since it may hold a password.
    Proxy::new(address.trim()).map(Some).map_err(|_| format!("{name} is not a valid proxy URL"))
}

/// The name that is set, in lower case or else in upper case, and its value.
fn variable(name: &str) -> Option<(String, String)> {
    [name.to_owned(), name.to_uppercase()].into_iter().find_map(|name| {
        let value = std::env::var(&name).ok().filter(|value| !value.trim().is_empty())?;
        Some((name, value))
    })
}

/// Whether a `NO_PROXY` list names the host, or a domain that it is in.
fn is_listed(host: &str, list: &str) -> bool {
    list.to_lowercase().split([',', ' ']).any(|entry| {
        let domain = entry.trim_start_matches(['*', '.']);
        entry == "*" || (!domain.is_empty() && (host == domain || host.ends_with(&format!(".{domain}"))))
    })
}

pub fn header<'a>(response: &'a Response<Body>, name: &str) -> Option<&'a str> {
    response.headers().get(name)?.to_str().ok()
}

/// How long the server asks us to wait. `Retry-After` holds either seconds or a date.
pub fn retry_after(response: &Response<Body>) -> Option<Duration> {
    let value = header(response, "retry-after")?.trim();
    if let Ok(seconds) = value.parse() {
        return Duration::try_from_secs_f64(seconds).ok();
    }
    let date = jiff::fmt::rfc2822::DateTimeParser::new().parse_timestamp(value).ok()?;
    Some(date.duration_since(jiff::Timestamp::now()).try_into().unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_proxy_names_a_host_or_its_domain() {
        for list in ["*", "hub.example.com", "localhost, Example.com", ".example.com", "*.example.com"] {
            assert!(is_listed("hub.example.com", list), "{list}");
        }
        for list in ["", ",", "ample.com", "hub", "other.example.com"] {
            assert!(!is_listed("hub.example.com", list), "{list}");
        }
    }

    #[test]
    fn retry_after_is_seconds_or_a_date() {
        let pause = |value: &str| {
            retry_after(&Response::builder().header("retry-after", value).body(Body::builder().data("")).unwrap())
        };
        assert_eq!(pause("1.5"), Some(Duration::from_millis(1500)));
        assert_eq!(pause("Sun, 06 Nov 1994 08:49:37 GMT"), Some(Duration::ZERO));
        assert!(pause("Fri, 01 Jan 2500 00:00:00 GMT") > Some(Duration::from_secs(3600)));
        assert_eq!([pause("-1"), pause("soon"), pause("1e99")], [None; 3]);
    }
}
