//! The LLM stage, against mocks and, on request, a real server.

use serde_json::{Value, json};

use crate::mock_server::{Server, send, stall};
use crate::sandbox::{SHOP, Sandbox, answer, has};

/// So wide a margin, over so low a threshold, that any phrase about the shop is ambiguous.
pub fn project(url: &str, llm: &str) -> Sandbox {
    let settings =
        format!("{{threshold: 0.01, global_minimum: 0, ambiguity_margin: 1, llm: {{url: '{url}/v1', {llm}}}}}");
    let sandbox = Sandbox::new(&[("intents.yaml", &format!("{SHOP}settings: {settings}"))]);
    let cache = sandbox.path("cache");
    sandbox.env("INTENTLY_CACHE_DIR", cache)
}

pub const DOUBTFUL: &str = "my \"order\" and its refund";

pub fn replying(status: u16, body: Value) -> Server {
    let body = body.to_string();
    Server::start(move |_, stream| send(stream, status, "", body.len(), body.as_bytes()))
}

pub fn saying(content: &str) -> Server {
    replying(200, json!({"choices": [{"message": {"content": content}}]}))
}

#[test]
fn a_choice_keeps_its_own_confidence_and_is_asked_for_once() {
    let server = saying("```json\n{\"intent\": \"track\"}\n```");
    let sandbox = project(&server.url, "model: m").env("INTENTLY_LLM_API_KEY", "secret");
    let record = sandbox.detect(DOUBTFUL);
    let candidate = record["candidates"].as_array().unwrap().iter().find(|it| it["name"] == "track").unwrap();
    assert_eq!(
        (&record["intents"][0]["stage"], &record["intents"][0]["confidence"]),
        (&json!("llm"), &candidate["confidence"])
    );
    assert_eq!(sandbox.detect(DOUBTFUL), record);
    sandbox.detect("I want a refund");
    sandbox.run(&["eval"]).exits(0);
    let [asked] = &server.asked()[..] else { panic!("{:?}", server.asked()) };
    has(&asked.head, &["POST /v1/chat/completions", "Bearer secret"]);
    let body: Value = serde_json::from_str(&asked.body).unwrap();
    let prompt: Value = serde_json::from_str(body["messages"][1]["content"].as_str().unwrap()).unwrap();
    assert_eq!((&prompt["message"], &prompt["candidates"][0]["description"]), (&json!(DOUBTFUL), &json!("Money back")));
    assert_eq!((&body["temperature"], &body["response_format"]["type"]), (&json!(0), &json!("json_schema")));
}

#[test]
fn an_answer_expires() {
    let server = saying(r#"{"intent": "none"}"#);
    let sandbox = project(&server.url, "model: m, cache_ttl: 0.05");
    let mut conversation = sandbox.converse(&["detect", "--json"]);
    assert_eq!(conversation.ask(DOUBTFUL)["reason"], "llm_declined");
    std::thread::sleep(std::time::Duration::from_millis(100));
    conversation.ask(DOUBTFUL);
    conversation.end().exits(0);
    assert_eq!(server.asked().len(), 2);
}

#[test]
fn each_failure_leaves_the_local_result_and_a_warning() {
    let closed = format!("http://{}", std::net::TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap());
    let cases = [
        (closed, 300, "refused"),
        (Server::start(|_, stream| stall(stream)).url, 1, "timed out"),
        (
            replying(429, json!({"error": {"message": "slow down, secret", "code": null}})).url,
            300,
            "429 Too Many Requests: slow down, [key]",
        ),
        (replying(500, json!({"error": "out of memory"})).url, 300, "500 Internal Server Error: out of memory"),
        (saying("I think it is a refund.").url, 300, "JSON"),
        (saying(r#"{"intent": "dance"}"#).url, 300, "not offered"),
    ];
    for (url, timeout, cause) in cases {
        let record = project(&url, &format!("model: m, timeout: {timeout}"))
            .env("INTENTLY_LLM_API_KEY", "secret")
            .detect(DOUBTFUL);
        assert_eq!(answer(&record), "ambiguous");
        has(&record["warnings"].to_string(), &[cause]);
    }
}

#[test]
fn a_dead_server_is_left_alone_and_a_dangerous_choice_is_ignored() {
    let server = replying(500, json!({}));
    project(&server.url, "model: m")
        .pipe(&["detect"], format!("{DOUBTFUL}\n").repeat(8))
        .exits(0)
        .tells(&["failures in a row"]);
    assert_eq!(server.asked().len(), 3);
    let sandbox = project(&saying(r#"{"intent": "refund"}"#).url, "model: m");
    sandbox.write("intents.yaml", sandbox.read("intents.yaml").replace("description: Money back", "dangerous: true"));
    assert_eq!(answer(&sandbox.detect("refund the parcel")), "none");
}

#[test]
#[ignore = "needs a server: set INTENTLY_TEST_LLM_URL and INTENTLY_TEST_LLM_MODEL"]
fn a_real_server_answers_in_the_form_that_was_asked_for() {
    let [url, model] = ["INTENTLY_TEST_LLM_URL", "INTENTLY_TEST_LLM_MODEL"].map(|name| std::env::var(name).unwrap());
    let record = project(url.trim_end_matches("/v1"), &format!("model: '{model}', timeout: 120")).detect(DOUBTFUL);
    println!("{record}");
    assert_eq!(record["warnings"], json!([]));
    assert!(record["intents"][0]["stage"] == "llm" || record["reason"] == "llm_declined");
}

#[test]
fn a_model_that_refuses_fields_is_asked_again_without_them_and_then_never_with_them() {
    let server = Server::start(|asked, stream| {
        let body: Value = serde_json::from_str(&asked.body).unwrap();
        let refusals = [
            ("max_tokens", "Unsupported parameter: 'max_tokens'. Use 'max_completion_tokens' instead."),
            ("temperature", "Unsupported value: 'temperature' does not support 0 with this model."),
            ("reasoning_effort", "The request is not valid."),
        ];
        let (status, reply) = match refusals.iter().find(|(field, _)| body.get(field).is_some()) {
            Some((_, message)) => (400, json!({"error": {"message": message}})),
            None => (200, json!({"choices": [{"message": {"content": r#"{"intent": "track"}"#}}]})),
        };
        send(stream, status, "", reply.to_string().len(), reply.to_string().as_bytes());
    });
    let lines = format!("{DOUBTFUL}\n{DOUBTFUL} today\n");
    let records = project(&server.url, "model: m").pipe(&["detect", "--json"], lines).records();
    assert!(records.iter().all(|record| record["intents"][0]["stage"] == "llm"), "{records:?}");
    assert_eq!(server.asked().len(), 5);
    has(&server.asked()[4].body, &["max_completion_tokens"]);
}

#[test]
fn thoughts_are_turned_off_and_skipped_and_the_project_has_the_last_word() {
    let server = saying("<think>\nIs it {\"intent\": \"refund\"}?\n</think>\n\n{\"intent\": \"track\"}");
    let sandbox = project(&server.url, "model: m, params: {temperature: null, seed: 7}");
    sandbox.write("intents.yaml", sandbox.read("intents.yaml").replace("/v1'", "/v1/?api-version=2'"));
    assert_eq!(answer(&sandbox.detect(DOUBTFUL)), "track");
    let asked = &server.asked()[0];
    has(&asked.head, &["POST /v1/chat/completions?api-version=2 "]);
    let body: Value = serde_json::from_str(&asked.body).unwrap();
    assert_eq!((&body["reasoning_effort"], &body["seed"], body.get("temperature")), (&json!("none"), &json!(7), None));
}

fn track() -> Value {
    json!({"choices": [{"message": {"content": r#"{"intent": "track"}"#}, "finish_reason": "stop"}]})
}

/// `respond` gets the request's number and body, and gives the status, more headers and the body.
pub fn scripted(respond: impl Fn(usize, Value) -> (u16, &'static str, Value) + Send + Sync + 'static) -> Server {
    let requests = std::sync::atomic::AtomicUsize::new(0);
    Server::start(move |asked, stream| {
        let number = requests.fetch_add(1, std::sync::atomic::Ordering::SeqCst);
        let (status, headers, body) = respond(number, serde_json::from_str(&asked.body).unwrap());
        send(stream, status, headers, body.to_string().len(), body.to_string().as_bytes());
    })
}

/// Asks about so many phrases in one process. The LLM must decide each.
#[track_caller]
fn assert_decides(server: &Server, phrases: usize) {
    let lines: String = (0..phrases).map(|number| format!("{DOUBTFUL}{}\n", " now".repeat(number))).collect();
    let records = project(&server.url, "model: m").pipe(&["detect", "--json"], lines).records();
    assert_eq!(records.len(), phrases);
    assert!(records.iter().all(|record| record["intents"][0]["stage"] == "llm"), "{records:?}");
}

#[test]
fn a_server_that_takes_no_schema_gets_plain_json_mode_or_none() {
    for (accepted, requests) in [(json!({"type": "json_object"}), 3), (Value::Null, 4)] {
        let server = scripted(move |_, body| match body["response_format"] == accepted {
            true => (200, "", track()),
            false => (400, "", json!({"error": {"message": "This response_format type is unavailable now"}})),
        });
        assert_decides(&server, 2);
        assert_eq!(server.asked().len(), requests);
    }
}

#[test]
fn a_model_that_thinks_its_tokens_away_gets_more() {
    let cut_short = || json!({"choices": [{"message": {"content": null}, "finish_reason": "length"}]});
    let server = scripted(move |_, body| {
        (200, "", if body["max_tokens"].as_u64() > Some(1000) { track() } else { cut_short() })
    });
    assert_decides(&server, 2);
    assert_eq!(server.asked().len(), 3);
    let endless = replying(200, cut_short());
    let record = project(&endless.url, "model: m, params: {max_tokens: 50}").detect(DOUBTFUL);
    has(&record["warnings"].to_string(), &["used up its tokens"]);
    assert_eq!(endless.asked().len(), 1);
}

#[test]
fn a_short_rate_limit_is_waited_out_and_a_long_one_is_respected() {
    let busy = scripted(|number, _| match number % 2 {
        0 => (429, "Retry-After: 0.05\r\n", json!({})),
        _ => (200, "", track()),
    });
    assert_decides(&busy, 4);
    let closed = scripted(|_, _| (429, "Retry-After: 600\r\n", json!({})));
    let lines = format!("{DOUBTFUL}\n").repeat(3);
    project(&closed.url, "model: m").pipe(&["detect"], lines).exits(0).tells(&["429", "asked for a pause"]);
    assert_eq!(closed.asked().len(), 1);
}

/// The JSON that the model was given in a request.
pub fn prompt(body: &Value) -> Value {
    serde_json::from_str(body["messages"][1]["content"].as_str().unwrap()).unwrap()
}

fn at_default_settings(url: &str, intents: &str) -> Sandbox {
    let settings = format!("settings: {{llm: {{url: '{url}/v1', model: m, cache_ttl: 0}}}}");
    Sandbox::new(&[("intents.yaml", &format!("{intents}{settings}"))])
}

#[test]
fn the_nearest_labelled_example_stands_last() {
    let server = saying(r#"{"intent": "track"}"#);
    let sandbox = project(&server.url, "model: m");
    sandbox.write("intents.yaml", sandbox.read("intents.yaml") + "\nout_of_scope: [do you sell gift cards]");
    sandbox.detect("has my parcel been shipped or refunded");
    let examples = prompt(&serde_json::from_str(&server.asked()[0].body).unwrap())["examples"].clone();
    let examples = examples.as_array().unwrap();
    assert_eq!(examples.last(), Some(&json!({"text": "has my parcel shipped", "intent": "track"})));
    assert!(examples.contains(&json!({"text": "do you sell gift cards", "intent": "none"})));
}

#[test]
fn a_suggestion_is_put_to_the_llm_which_makes_no_dangerous_match() {
    let strict = SHOP.replace("description: Money back", "threshold: 1");
    let dangerous = SHOP.replace("description: Money back", "dangerous: true");
    let cases = [
        (&strict, "what about getting some of the cost back", "refund", "refund", Value::Null),
        (&strict, "what about getting some of the cost back", "none", "none", Value::Null),
        (&dangerous, "give me my money back if it is late", "refund", "none", json!("refund")),
    ];
    for (intents, text, choice, expected, suggested) in cases {
        let server = saying(&json!({"intent": choice}).to_string());
        let sandbox = at_default_settings(&server.url, intents);
        let alone = sandbox.run(&["detect", "--json", "--stages", "semantic", text]).json();
        assert_eq!(alone["suggestion"]["name"], "refund", "{alone}");
        let record = sandbox.detect(text);
        assert_eq!((answer(&record).as_str(), &record["suggestion"]["name"]), (expected, &suggested), "{record}");
        assert_eq!(server.asked().len(), 1);
    }
}

/// Without the semantic stage, its described slots stay empty.
const DELIVERY: &str = "\
intents:
  deliver:
    keywords: [deliver]
    slots:
      day: {type: date}
      parcel: {description: The parcel's code, required: true}
      receiver: {description: Who gets it}
";

#[test]
fn the_llm_fills_an_empty_slot_only_with_what_the_phrase_has() {
    let cases = [
        (
            "deliver the lamp",
            json!({"parcel": "LAMP", "receiver": "Eve", "day": "2030-01-01"}),
            json!({"parcel": "lamp"}),
        ),
        ("deliver the lamp", json!({"parcel": "la", "receiver": ["lamp"], "day": "lamp"}), Value::Null),
        ("deliver anything but the lamp", json!({"parcel": "lamp"}), Value::Null),
    ];
    for (text, answer, arguments) in cases {
        let server = saying(&answer.to_string());
        let sandbox = at_default_settings(&server.url, DELIVERY);
        let record = sandbox.run(&["detect", "--json", "--stages", "keywords,llm", text]).exits(0).json();
        assert_eq!((&record["intents"][0]["arguments"], server.asked().len()), (&arguments, 1), "{record}");
    }
}

#[test]
fn a_dangerous_match_gets_no_value_from_the_llm_and_a_failure_leaves_the_slot_missing() {
    let dangerous = DELIVERY.replace("    slots:", "    dangerous: true\n    slots:");
    for (intents, content, warnings) in [(dangerous.as_str(), r#"{"parcel": "it"}"#, 0), (DELIVERY, "parcel: it", 1)] {
        let server = saying(content);
        let sandbox = at_default_settings(&server.url, intents);
        let record = sandbox.run(&["detect", "--json", "--stages", "keywords,llm", "deliver it"]).exits(0).json();
        assert_eq!(record["intents"][0]["missing"][0]["slot"], "parcel", "{record}");
        assert_eq!((record["warnings"].as_array().unwrap().len(), server.asked().len()), (warnings, warnings));
    }
}
