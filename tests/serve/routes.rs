//! What each route gives.

use std::net::Shutdown;

use serde_json::{Value, json};

use super::client::request;
use super::{Served, greeter};
use crate::manual::expect;
use crate::sandbox::{ROOT, Sandbox, answer, records};

#[test]
fn served_records_equal_the_pipes_for_sixteen_clients_at_once() {
    let sandbox = Sandbox::new(&[]);
    let known = records(&std::fs::read_to_string(format!("{ROOT}/logs/known_good.log")).unwrap());
    let phrase = |number: usize| known[number % known.len()]["text"].as_str().unwrap();
    let requests = Vec::from_iter((0..1000).map(|id| {
        let text = if id % 20 == 0 { format!("{}, {}", phrase(id), phrase(id / 7)) } else { phrase(id).to_owned() };
        json!({"id": id, "text": text, "top": id % 5, "single": id % 3 == 0, "now": "2030-01-01T09:00:00Z"}).to_string()
    }));
    let piped = sandbox.pipe(&["detect", "--input", "jsonl"], requests.join("\n")).exits(0).out;
    let pairs = Vec::from_iter(requests.iter().zip(piped.split_inclusive('\n')));
    assert_eq!(pairs.len(), 1000);

    let served = Served::start(&sandbox, &[]);
    std::thread::scope(|scope| {
        for share in pairs.chunks(pairs.len().div_ceil(16)) {
            let mut client = served.client();
            scope.spawn(move || {
                for (request, record) in share {
                    assert_eq!(client.post("/v1/detect", request).unwrap().is(200).body, *record);
                }
            });
        }
    });
    let metrics = served.get("/metrics").body;
    let batches = metrics.lines().find_map(|line| line.strip_prefix("intently_batches_total ")).unwrap();
    assert!(batches.parse::<usize>().unwrap() < 1000, "no requests shared a batch");
}

#[test]
fn an_array_gives_what_the_pipe_gives_for_its_lines() {
    let sandbox = greeter();
    let lines = [
        r#"{"text": "hello", "id": 123456789012345678901234567890}"#,
        r#"{"text": "hello", "only": ["great"]}"#,
        r#"{"id": "a", "text": "hello", "onyl": []}"#,
        "7",
        r#"{"text": ""}"#,
    ];
    let piped = sandbox.pipe(&["detect", "--input", "jsonl"], lines.join("\n")).out;
    let served = Served::start(&sandbox, &[]);
    let reply = served.post("/v1/detect", format!("[{}]", lines.join(",\n"))).is(200).has(&["application/json"]);
    assert_eq!(reply.body, format!("[{}]\n", piped.trim_end().replace('\n', ",")));
    assert_eq!(served.detect(json!([])), json!([]));
    for ((line, record), status) in lines.iter().zip(piped.lines()).zip([200, 200, 400, 400, 200]) {
        assert_eq!(served.post("/v1/detect", line).is(status).body.trim_end(), record);
    }
}

#[test]
fn every_failure_is_an_error_record_with_its_status() {
    let served = Served::start(&greeter(), &[]);
    let cases = [
        ("POST /v1/detect", "{\"text\": ", 400, "not a JSON object"),
        ("POST /v1/detect", "[{},\n]", 400, "line 2"),
        ("POST /v1/detect", "text=hello", 400, "not a JSON object"),
        ("POST /v1/detect", &"[".repeat(100_000), 400, "bad request"),
        ("POST /v1/detect", "", 400, "no body"),
        ("GET /v1/detect", "", 405, "allow: post"),
        ("DELETE /v1/intents", "", 405, "allow: get, head"),
        ("GET /", "", 404, "POST /v1/detect"),
    ];
    for (target, body, status, piece) in cases {
        assert_eq!(served.call(target, "Host: localhost", body).is(status).has(&[piece]).json()["outcome"], "error");
    }
    let latin = b"POST /v1/detect HTTP/1.1\r\nContent-Length: 15\r\n\r\n{\"text\":\"caf\xe9\"}";
    served.begin(latin).receive().unwrap().is(400).has(&["not UTF-8"]);
    served.begin("hello\r\n\r\n").receive().unwrap().is(400);
}

#[test]
fn a_request_may_come_as_other_clients_send_it() {
    let served = Served::start(&greeter(), &[]);
    let body = r#"{"text": "hello"}"#;
    let chunks = format!("4\r\n{}\r\nd\r\n{}\r\n0\r\n\r\n", &body[..4], &body[4..]);
    let requests = [
        request("POST /v1/detect/?trace=1", "Host: localhost", &format!("\u{feff}{body}\r\n")),
        request("POST /v1/detect", "Accept: */*", body).replace("HTTP/1.1", "HTTP/1.0"),
        format!("POST /v1/detect HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n{chunks}"),
    ];
    for bytes in requests {
        let mut client = served.begin(bytes);
        client.0.get_ref().shutdown(Shutdown::Write).unwrap();
        assert_eq!(answer(&client.receive().unwrap().is(200).json()), "greet");
    }
    assert_eq!(served.call("HEAD /health", "Connection: close", "").is(200).body, "");
}

#[test]
fn the_catalogue_has_intents_and_slots_and_no_handler_runs() {
    let intents = "intents:
  pay: {keywords: [pay], description: Pay, handler: [touch, paid], slots: {sum: {type: money, required: true, ask: 'Sum?'}}}
  wipe: {keywords: [wipe], dangerous: true, action: erase}";
    let sandbox = Sandbox::new(&[("intents.yaml", intents)]);
    let served = Served::start(&sandbox, &[]);
    let slots = json!([{"name": "sum", "type": "money", "required": true, "ask": "Sum?"}]);
    let listed = json!([
        {"name": "pay", "description": "Pay", "action": null, "dangerous": false, "slots": slots},
        {"name": "wipe", "description": null, "action": "erase", "dangerous": true, "slots": []},
    ]);
    assert_eq!(served.get("/v1/intents").is(200).json()["intents"], listed);
    assert_eq!(answer(&served.detect(json!({"text": "pay $5"}))), "pay");
    served.stop();
    assert!(!sandbox.path("paid").exists());
}

#[test]
fn metrics_count_requests_and_hold_nothing_that_was_sent() {
    let served = Served::start(&greeter(), &[]);
    assert_eq!(served.get("/health").is(200).json(), json!({"status": "ok"}));
    served.detect(json!([{"text": "hello Yumi"}, {"text": "Yumi"}]));
    served.get("/Yumi").is(404);
    let reply = served.get("/metrics").is(200).has(&[
        "content-type: text/plain; version=0.0.4",
        "intently_requests_total{route=\"/v1/detect\",status=\"200\"} 1\n",
        "intently_requests_total{route=\"other\",status=\"404\"} 1\n",
        "intently_request_duration_seconds_count{route=\"/health\"} 1\n",
        "intently_phrases_total{outcome=\"none\"} 1\n",
        "intently_matches_total{intent=\"greet\"} 1\n",
        "intently_waiting_phrases 0\n",
    ]);
    assert!(!reply.body.contains("Yumi"));
}

/// Whether a value fits a schema, as far as ours go. A key that the schema does not name is a misfit.
fn fits(value: &Value, schema: &Value, api: &Value) -> bool {
    if let Some(reference) = schema["$ref"].as_str() {
        return fits(value, api.pointer(&reference[1..]).expect(reference), api);
    }
    if let Some(choices) = schema["oneOf"].as_array().or(schema["anyOf"].as_array()) {
        return choices.iter().any(|choice| fits(value, choice, api));
    }
    let is_typed = |name: &str| schema["type"].is_null() || schema["type"].to_string().contains(name);
    let is_listed = schema.get("const").is_none_or(|only| only == value)
        && schema["enum"].as_array().is_none_or(|listed| listed.contains(value));
    match value {
        Value::Null => is_typed("null") && is_listed,
        Value::Bool(_) => is_typed("boolean"),
        Value::Number(_) => is_typed("number") || is_typed("integer"),
        Value::String(_) => is_typed("string") && is_listed,
        Value::Array(items) => is_typed("array") && items.iter().all(|item| fits(item, &schema["items"], api)),
        Value::Object(fields) => {
            let mut required = schema["required"].as_array().into_iter().flatten();
            let is_described = |(key, field): (&String, &Value)| match schema.get("properties") {
                Some(properties) => properties.get(key).is_some_and(|own| fits(field, own, api)),
                None => fits(field, &schema["additionalProperties"], api),
            };
            is_typed("object")
                && required.all(|key| fields.contains_key(key.as_str().unwrap()))
                && fields.iter().all(is_described)
        }
    }
}

#[test]
fn the_openapi_document_describes_what_is_sent_and_served() {
    let intents = "intents: {pay: {keywords: [pay], slots: {sum: {type: money}, day: {type: date, required: true}}}}";
    let served = Served::start(&Sandbox::new(&[("intents.yaml", intents)]), &[]);
    let api = served.get("/openapi.json").is(200).json();
    let schema = |of: &Value| of["content"]["application/json"]["schema"].clone();
    let reply = json!({"text": "$5", "answers": {"intent": "pay", "slot": "sum"}, "explain": true});
    let calls = [
        ("/v1/detect", json!({"text": "pay $5", "id": 1, "explain": true}), 200),
        ("/v1/detect", json!([{"text": "don't pay", "only": null, "values": {}}, reply]), 200),
        ("/v1/detect", json!({"txet": "pay"}), 400),
        ("/model/parse", json!({"text": "pay $5"}), 200),
        ("/model/parse", json!({}), 400),
    ];
    for (path, request, status) in calls {
        let operation = &api["paths"][path]["post"];
        assert_eq!(fits(&request, &schema(&operation["requestBody"]), &api), status == 200, "{request}");
        let body = served.post(path, request).is(status).json();
        let described = schema(&operation["responses"][status.to_string()]);
        assert!(fits(&body, &described, &api) && !fits(&json!({}), &described, &api), "{body}");
    }
    for path in ["/v1/intents", "/health"] {
        assert!(fits(&served.get(path).json(), &schema(&api["paths"][path]["get"]["responses"]["200"]), &api));
    }
}

#[test]
fn the_curl_lines_of_the_manual_are_true() {
    let page = std::fs::read_to_string(format!("{ROOT}/docs/server.md")).unwrap();
    let block = |kind: &'static str| page.split("```").filter_map(move |block| block.strip_prefix(kind));
    let sandbox = Sandbox::new(&[("intents.yaml", block("yaml intents.yaml\n").next().unwrap())]).env("no_proxy", "*");
    let served = Served::start(&sandbox, &[]);
    let steps = Vec::from_iter(block("console").flat_map(|block| block.split("\n$ ").skip(1)));
    assert!(steps.len() >= 3);
    for (command, shown) in steps.iter().map(|step| step.split_once('\n').unwrap()) {
        let printed = sandbox.shell(&command.replace("127.0.0.1:7337", &served.address)).exits(0).out;
        // The manual breaks a long line, and leaves out parts of it.
        let one_field_a_line = |json: &str| json.replace("\n ", "").replace(',', "\n").replace("{...", "{\n...");
        expect(&one_field_a_line(shown), &one_field_a_line(&printed));
    }
}

#[test]
fn any_server_can_take_any_turn_of_a_conversation() {
    let intents = "intents: {pay: {keywords: [pay], confirm: true, slots: {sum: {type: number, required: true}}}}";
    let sandbox = Sandbox::new(&[("intents.yaml", intents)]);
    let servers = [Served::start(&sandbox, &[]), Served::start(&sandbox, &[])];
    let mut turn = json!({"state": {}});
    let steps = [("pay", json!("slot")), ("20", json!("confirmation")), ("yes", Value::Null)];
    for ((text, question), served) in steps.into_iter().zip(servers.iter().cycle()) {
        turn = served.detect(json!({"text": text, "state": turn["state"]}))["turn"].take();
        assert_eq!(turn["question"]["kind"], question, "{turn}");
        assert_eq!(turn["run"] == json!([]), !question.is_null(), "{turn}");
    }
    assert_eq!(turn["run"][0]["arguments"], json!({"sum": 20}));
}
