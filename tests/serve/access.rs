//! The token, the host, and what is kept of a phrase.

use serde_json::json;

use super::{GREETER, Served, greeter};
use crate::sandbox::{Sandbox, records};

const HELLO: &str = r#"{"text": "hello"}"#;

#[test]
fn every_route_but_health_needs_the_token_and_it_is_never_written() {
    let sandbox = greeter().env("INTENTLY_TOKEN", "s3+cr/et=\n");
    let served = Served::start(&sandbox, &["--log", "served.log"]);
    for target in ["POST /v1/detect", "POST /model/parse", "GET /v1/intents", "GET /metrics", "GET /openapi.json"] {
        for wrong in ["", "Bearer", "Bearer s3+cr/et", "Bearer s3+cr/et==", "Basic s3+cr/et="] {
            served.call(target, &format!("Authorization: {wrong}"), HELLO).is(401).has(&["www-authenticate: bearer"]);
        }
        served.call(target, "Authorization: bearer s3+cr/et=", HELLO).is(200);
        for (query, status) in [("token=s3%2Bcr%2Fet%3D", 200), ("a&token=s3+cr/et=", 200), ("token=", 401)] {
            let reply = served.call(&format!("{target}?{query}"), "Host: localhost", HELLO).is(status);
            assert!(!reply.body.contains("s3+cr") && !reply.body.contains("s3%2B"));
        }
    }
    served.get("/health").is(200);
    let written = served.stop().err + &sandbox.read("served.log");
    assert!(written.contains("hello") && !written.contains("s3"), "{written}");
}

#[test]
fn it_does_not_start_off_loopback_without_a_token() {
    let run = greeter().env("INTENTLY_TOKEN", "").run(&["serve", "--host", "0.0.0.0", "--port", "0"]);
    run.exits(2).tells(&["0.0.0.0", "INTENTLY_TOKEN"]);
}

#[test]
fn a_foreign_host_or_origin_is_refused_on_loopback() {
    let served = Served::start(&greeter(), &[]);
    served.call("GET /v1/intents", "Host: example.com:7337", "").is(403).has(&["`Host`"]);
    served.call("POST /v1/detect", "Host: localhost\r\nOrigin: https://example.com", HELLO).is(403);
    let local = format!("Host: {}\r\nOrigin: http://localhost:3000", served.address);
    served.call("POST /v1/detect", &local, HELLO).is(200);
}

#[test]
fn a_phrase_is_kept_only_in_a_log_that_was_asked_for_and_that_log_replays() {
    let sandbox = Sandbox::new(&[("intents.yaml", &format!("{GREETER}\nsettings: {{log_detections: true}}"))]);
    let requests = json!([{"text": "hello Yumi", "id": 4}, {"text": "hello Yumi", "except": ["greet"]}]);
    let served = Served::start(&sandbox, &[]);
    served.detect(requests.clone());
    served.post("/v1/detect", r#"{"Yumi": 1}"#).is(400);
    assert!(!served.stop().err.contains("Yumi") && !sandbox.path("logs").exists());

    let served = Served::start(&sandbox, &["--log", "logs/served.log"]);
    served.detect(requests);
    served.detect(json!([]));
    let lines = records(&sandbox.read("logs/served.log"));
    assert_eq!((lines.len(), &lines[0]["id"], &lines[1]["except"]), (2, &json!(4), &json!(["greet"])));
    assert!(sandbox.path("logs/.gitignore").exists());
    sandbox.run(&["regress", "logs/served.log"]).exits(0);
    sandbox.run(&["serve", "--port", "0", "--log", "intents.yaml"]).exits(2).tells(&["a file of the project"]);

    sandbox.shell("rm logs/served.log; mkdir logs/served.log").exits(0);
    served.post("/v1/detect", HELLO).is(200);
    served.get("/metrics").has(&["intently_log_failures_total 1\n"]);
    served.stop().tells(&["cannot append to logs/served.log"]);
}
