//! Clients that send too much, or too slowly.

use std::io::ErrorKind::{BrokenPipe, ConnectionReset, UnexpectedEof};

use serde_json::json;

use super::client::request;
use super::{PATIENCE, Served, greeter};

#[test]
fn a_body_past_the_limit_is_refused_however_it_comes() {
    const LIMIT: usize = 1 << 20;
    let served = Served::start(&greeter(), &[]);
    let padded = |length: usize| format!("{{\"text\": \"hello\"{}}}", " ".repeat(length - 17));
    let mut client = served.client();
    client.post("/v1/detect", &padded(LIMIT + 1)).unwrap().is(413).has(&["1 MiB"]);
    client.post("/model/parse", &padded(8 * LIMIT)).unwrap().is(413);
    client.post("/v1/detect", &padded(LIMIT)).unwrap().is(200);

    let head = "POST /v1/detect HTTP/1.1\r\nHost: localhost\r\n";
    let chunked =
        format!("{head}Transfer-Encoding: chunked\r\n\r\n{:x}\r\n{}\r\n0\r\n\r\n", 2 * LIMIT, padded(2 * LIMIT));
    served.begin(chunked).receive().unwrap().is(413);
    served.begin(format!("{head}Content-Length: 99999999999\r\n\r\n")).receive().unwrap().is(413);
    served.post("/v1/detect", json!(vec![json!({"text": ""}); 10_001])).is(413).has(&["10000 requests"]);
}

#[test]
fn a_slow_client_is_dropped_and_holds_up_nobody() {
    let served = Served::start(&greeter(), &["--timeout", "2"]);
    let whole = request("POST /v1/detect", "Host: localhost", r#"{"text": "hello"}"#);
    let [silent, in_head, mut in_body] = [0, 20, whole.len() - 1].map(|length| served.begin(&whole[..length]));
    served.detect(json!({"text": "hello"}));
    in_body.receive().unwrap().is(408);
    for mut client in [silent, in_head, in_body] {
        assert_eq!(client.receive().unwrap_err().kind(), UnexpectedEof);
    }
}

#[test]
fn a_client_that_never_reads_is_dropped() {
    let served = Served::start(&greeter(), &["--timeout", "1"]);
    let mut client = served.client();
    client.0.get_ref().set_write_timeout(Some(PATIENCE)).unwrap();
    let long =
        request("POST /v1/detect", "Host: localhost", &json!({"text": "", "id": "x".repeat(500_000)}).to_string());
    let error = std::iter::repeat_with(|| client.send(&long)).find_map(Result::err).unwrap();
    assert!(matches!(error.kind(), BrokenPipe | ConnectionReset), "{error}");
}
