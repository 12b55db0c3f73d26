//! Starting, reloading, overload and stopping.

use std::net::TcpStream;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, OnceLock};

use rustix::process::Signal;
use serde_json::json;

use super::client::{Client, request};
use super::{Served, greeter};
use crate::llm::{self, DOUBTFUL};
use crate::mock_server::{Server, send};
use crate::sandbox::{SHOP, Sandbox, answer};

/// A server whose LLM says nothing until it is released, so that requests stay in flight.
struct Held {
    served: Served,
    release: Arc<OnceLock<()>>,
    _sandbox: Sandbox,
}

impl Held {
    fn start(arguments: &[&str]) -> Self {
        let release = Arc::new(OnceLock::new());
        let released = release.clone();
        let mock = Server::start(move |_, stream| {
            released.wait();
            let body = json!({"choices": [{"message": {"content": r#"{"intent": "track"}"#}}]}).to_string();
            send(stream, 200, "", body.len(), body.as_bytes());
        });
        let sandbox = llm::project(&mock.url, "model: m, timeout: 120");
        Self { served: Served::start(&sandbox, arguments), release, _sandbox: sandbox }
    }

    /// Returns once the server has taken them all. Their ids count from 0.
    fn ask(&self, count: usize) -> Vec<Client> {
        let body = |id| json!({"id": id, "text": DOUBTFUL}).to_string();
        let begin = |id| self.served.begin(request("POST /v1/detect", "Host: localhost", &body(id)));
        let clients = (0..count).map(begin).collect();
        self.served.wait_for_metric(&format!("intently_waiting_phrases {count}"));
        clients
    }

    #[track_caller]
    fn answers_all(&self, clients: Vec<Client>) {
        self.release.set(()).unwrap();
        for (id, mut client) in clients.into_iter().enumerate() {
            let record = client.receive().unwrap().is(200).json();
            assert_eq!((&record["id"], &record["intents"][0]["stage"]), (&json!(id), &json!("llm")));
        }
    }
}

#[test]
fn a_full_queue_answers_503_and_loses_nothing_that_it_took() {
    let held = Held::start(&["--queue", "8"]);
    let clients = held.ask(8);
    for path in ["/v1/detect", "/model/parse"] {
        held.served.post(path, json!({"text": "hi"})).is(503).has(&["retry-after: 1"]);
    }
    held.served.get("/health").is(200);
    held.answers_all(clients);
    // An array is taken whole, even if it is longer than the queue.
    assert_eq!(held.served.detect(json!(vec![json!({"text": "I want a refund"}); 20])).as_array().unwrap().len(), 20);
}

#[test]
fn a_question_to_the_llm_holds_up_no_other_phrase() {
    let held = Held::start(&[]);
    let clients = held.ask(1);
    assert_eq!(answer(&held.served.detect(json!({"text": "I want a refund"}))), "refund");
    held.answers_all(clients);
}

#[test]
fn sigterm_finishes_the_requests_in_flight_and_takes_no_more() {
    let mut held = Held::start(&["--timeout", "600"]);
    let whole = request("POST /v1/detect", "Host: localhost", r#"{"text": "I want a refund"}"#);
    let (sent, rest) = whole.split_at(whole.len() - 5);
    let mut uploading = held.served.begin(sent);
    let mut idle = held.served.client();
    let clients = held.ask(6);

    held.served.signal(Signal::TERM);
    held.served.wait_to_tell("stopping");
    assert!(idle.receive().is_err() && TcpStream::connect(&held.served.address).is_err());
    uploading.send(rest).unwrap();
    held.answers_all(clients);
    uploading.receive().unwrap().is(200).has(&["connection: close", "refund"]);
    held.served.wait().exits(0);
}

#[test]
fn a_second_signal_ends_the_wait() {
    let mut held = Held::start(&[]);
    let mut clients = held.ask(1);
    held.served.signal(Signal::INT);
    held.served.wait_to_tell("stopping");
    held.served.signal(Signal::INT);
    held.served.wait().exits(0);
    assert!(clients[0].receive().is_err());
}

#[test]
fn edits_are_picked_up_under_load_and_a_broken_one_changes_nothing() {
    let sandbox = Sandbox::shop();
    let mut served = Served::start(&sandbox, &[]);
    let is_done = Arc::new(AtomicBool::new(false));
    let load = [(); 4].map(|()| {
        let (mut client, is_done) = (served.client(), is_done.clone());
        std::thread::spawn(move || {
            while !is_done.load(Ordering::Relaxed) {
                let reply = client.post("/v1/detect", r#"{"text": "has my package shipped"}"#).unwrap();
                assert_eq!(answer(&reply.is(200).json()), "track");
            }
        })
    });
    let joke = |served: &Served| answer(&served.detect(json!({"text": "tell me a good joke"})));
    assert_eq!(joke(&served), "none");

    let with =
        |name: &str| format!("{SHOP}  {name}: {{examples: [tell me a joke, say something funny, make me laugh]}}");
    sandbox.write("intents.yaml", with("joke"));
    served.wait_to_tell("reloaded");
    assert_eq!(joke(&served), "joke");

    sandbox.write("intents.yaml", "intents: {a: {exampels: []}}");
    served.wait_to_tell("keeping the last good version");
    assert_eq!(joke(&served), "joke");

    sandbox.write("intents.yaml", with("fun"));
    served.wait_to_tell("reloaded");
    assert_eq!(joke(&served), "fun");

    is_done.store(true, Ordering::Relaxed);
    load.into_iter().for_each(|client| client.join().unwrap());
    served.get("/metrics").has(&["{result=\"ok\"} 2\n", "{result=\"failed\"} 1\n"]);
    served.stop().tells(&["intents.yaml:1", "exampels"]);
}

#[test]
fn it_does_not_start_without_its_port_its_model_or_its_project() {
    let served = Served::start(&greeter(), &[]);
    let (_, port) = served.address.split_once(':').unwrap();
    greeter().run(&["serve", "--port", port]).exits(2).tells(&["cannot listen on 127.0.0.1", port]);
    Sandbox::shop().without_model().run(&["serve", "--port", "0"]).exits(2).tells(&["is not available"]);
    Sandbox::new(&[]).run(&["serve", "--port", "0", "--strict"]).exits(2).tells(&["no project was found"]);
}
