//! `intently serve`: the real binary, on loopback.

mod access;
mod client;
mod lifecycle;
mod limits;
mod rasa;
mod routes;

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::Value;

use crate::sandbox::{Run, Sandbox};
use client::{Client, Reply};

/// Ends a test that would otherwise hang.
const PATIENCE: Duration = Duration::from_secs(120);
/// Needs no model.
const GREETER: &str = "intents: {greet: {keywords: [hello]}}";

/// A running server, which ends with the test.
struct Served {
    child: Child,
    address: String,
    stderr: Receiver<String>,
    told: String,
}

impl Served {
    fn start(sandbox: &Sandbox, arguments: &[&str]) -> Self {
        let mut command = sandbox.command(&[&["serve", "--port", "0"], arguments].concat());
        let mut child = command.stdin(Stdio::null()).stderr(Stdio::piped()).spawn().unwrap();
        let lines = BufReader::new(child.stderr.take().unwrap()).lines();
        let (sender, stderr) = channel();
        std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        let mut served = Self { child, address: String::new(), stderr, told: String::new() };
        served.address = served.wait_to_tell("http://127.0.0.1:").split("http://").last().unwrap().to_owned();
        served
    }

    /// The next line of stderr that has this piece.
    #[track_caller]
    fn wait_to_tell(&mut self, piece: &str) -> String {
        while let Ok(line) = self.stderr.recv_timeout(PATIENCE) {
            self.told += &format!("{line}\n");
            if line.contains(piece) {
                return line;
            }
        }
        panic!("{piece:?} is not in:\n{}", self.told);
    }

    #[track_caller]
    fn wait_for_metric(&self, sample: &str) {
        let start = Instant::now();
        while !self.get("/metrics").body.lines().any(|line| line == sample) {
            assert!(start.elapsed() < PATIENCE, "{sample} never came");
            std::thread::sleep(Duration::from_millis(20));
        }
    }

    fn client(&self) -> Client {
        let client = Client::connect(&self.address).unwrap();
        client.0.get_ref().set_read_timeout(Some(PATIENCE)).unwrap();
        client
    }

    /// Sends these bytes on a new connection, and leaves the reply to be read.
    fn begin(&self, bytes: impl AsRef<[u8]>) -> Client {
        let mut client = self.client();
        client.send(bytes).unwrap();
        client
    }

    fn call(&self, target: &str, headers: &str, body: &str) -> Reply {
        self.begin(client::request(target, headers, body)).receive().unwrap()
    }

    fn get(&self, path: &str) -> Reply {
        self.call(&format!("GET {path}"), "Host: localhost", "")
    }

    fn post(&self, path: &str, body: impl ToString) -> Reply {
        self.client().post(path, &body.to_string()).unwrap()
    }

    fn detect(&self, request: Value) -> Value {
        self.post("/v1/detect", request).is(200).json()
    }

    fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    fn wait(mut self) -> Run {
        let code = self.child.wait().unwrap().code().unwrap_or(-1);
        Run { code, out: String::new(), err: self.told.clone() + &Vec::from_iter(&self.stderr).join("\n") }
    }

    fn stop(self) -> Run {
        self.signal(Signal::TERM);
        self.wait().exits(0)
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

impl Reply {
    #[track_caller]
    fn is(self, status: u16) -> Self {
        assert_eq!(self.status, status, "{self:?}");
        self
    }

    #[track_caller]
    fn has(self, pieces: &[&str]) -> Self {
        crate::sandbox::has(&format!("{}{}", self.head, self.body), pieces);
        self
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }
}

fn greeter() -> Sandbox {
    Sandbox::new(&[("intents.yaml", GREETER)])
}
