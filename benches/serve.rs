//! Times `intently serve` on loopback, beside the pipe: `cargo bench --bench serve -- [FOLDER [PHRASES]]`.
//!
//! FOLDER holds the project, and PHRASES (by default `FOLDER/phrases.txt`) a phrase on each line. With no
//! arguments it times the router example. Memory is read from Linux's `/proc`. `INTENTLY` names another binary.

#[path = "../tests/serve/client.rs"]
mod client;

use std::error::Error;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::Instant;

use client::{Client, Reply};
use serde_json::json;

type Result<T> = std::result::Result<T, Box<dyn Error + Send + Sync>>;

const SINGLE_PHRASES: usize = 1000;
const PHRASES_A_ROUND: usize = 2000;
const ROUNDS: usize = 3;
const CLIENTS: usize = 32;

fn main() -> Result<()> {
    let mut arguments = std::env::args().skip(1).filter(|argument| !argument.starts_with("--")).map(PathBuf::from);
    let (folder, phrases): (PathBuf, Vec<String>) = match arguments.next() {
        Some(folder) => {
            let text = std::fs::read_to_string(arguments.next().unwrap_or_else(|| folder.join("phrases.txt")))?;
            (folder, text.lines().map(str::to_owned).collect())
        }
        None => (Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/router"), known_good()?),
    };
    let step = phrases.len().div_ceil(PHRASES_A_ROUND).max(1);
    let phrases = phrases.iter().step_by(step).cycle().take(PHRASES_A_ROUND);
    let requests = Vec::from_iter(phrases.enumerate().map(|(id, text)| json!({"id": id, "text": text}).to_string()));

    let mut pipe = Pipe::start(&folder)?;
    let server = Server::start(&folder, &[])?;
    // An intent's slots are fitted when it first matches, which is not what a phrase costs.
    pipe.batch(&requests)?;
    server.flood(&requests, CLIENTS)?;
    one_client(&mut pipe, &server, &requests)?;
    many_clients(&mut pipe, &server, &requests)?;
    memory(&server, &requests)?;
    overload(&Server::start(&folder, &["--queue", "8"])?, &requests)
}

fn known_good() -> Result<Vec<String>> {
    let text = |line| Ok(serde_json::from_str::<intently::Detection>(line)?.text);
    include_str!("../logs/known_good.log").lines().map(text).collect()
}

/// The two take turns, so that they share any noise.
fn one_client(pipe: &mut Pipe, server: &Server, requests: &[String]) -> Result<()> {
    const TURN: usize = 50;
    let (mut piped, mut served) = (Vec::new(), Vec::new());
    for turn in requests[..SINGLE_PHRASES].chunks(TURN) {
        for request in turn {
            piped.push(seconds(|| pipe.ask(request))?);
        }
        let mut client = Client::connect(&server.address)?;
        for request in turn {
            served.push(seconds(|| detect(&mut client, request))?);
        }
    }
    let [piped, served] = [piped, served].map(|times| median(times) * 1e3);
    println!("one client   {served:.3} ms, and {piped:.3} over the pipe: {:.2} times", served / piped);
    Ok(())
}

fn many_clients(pipe: &mut Pipe, server: &Server, requests: &[String]) -> Result<()> {
    let (mut piped, mut served) = (Vec::new(), Vec::new());
    for _ in 0..ROUNDS {
        piped.push(seconds(|| pipe.batch(requests))?);
        served.push(seconds(|| server.flood(requests, CLIENTS))?);
    }
    let [piped, served] = [piped, served].map(|times| requests.len() as f64 / median(times));
    let share = 100.0 * served / piped;
    println!("{CLIENTS} clients   {served:.0} phrases a second, and {piped:.0} over the pipe: {share:.0} %");
    Ok(())
}

/// To be quick, nine requests in ten have a blank phrase. Every one is distinct, and each round has new connections.
fn memory(server: &Server, requests: &[String]) -> Result<()> {
    const ROUND: usize = 20_000;
    let mut megabytes = Vec::new();
    for round in 0..5 {
        let request = |number: usize| match number % 10 {
            0 => requests[number / 10 % requests.len()].replacen(r#""text":""#, &format!(r#""text":"{number} "#), 1),
            _ => json!({"id": number, "text": ""}).to_string(),
        };
        server.flood(&Vec::from_iter((round * ROUND..(round + 1) * ROUND).map(request)), CLIENTS)?;
        megabytes.push(server.megabytes().map_or("?".to_owned(), |used| format!("{used:.1}")));
    }
    println!("memory       {} MB, after each {ROUND} requests", megabytes.join(", "));
    Ok(())
}

fn overload(server: &Server, requests: &[String]) -> Result<()> {
    let refused = server.flood(requests, 2 * CLIENTS)?;
    println!(
        "overload     {} answered with their own records, {refused} with 503, none lost",
        requests.len() - refused
    );
    Ok(())
}

fn seconds<T>(work: impl FnOnce() -> Result<T>) -> Result<f64> {
    let start = Instant::now();
    work().map(|_| start.elapsed().as_secs_f64())
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

fn intently(folder: &Path, arguments: &[&str]) -> Command {
    let mut command = Command::new(std::env::var("INTENTLY").unwrap_or(env!("CARGO_BIN_EXE_intently").to_owned()));
    command.args(arguments).arg("--strict").arg("--project").arg(folder).env_remove("INTENTLY_TOKEN");
    command
}

struct Pipe {
    input: ChildStdin,
    output: BufReader<ChildStdout>,
}

impl Pipe {
    /// The process ends with its input.
    fn start(folder: &Path) -> Result<Self> {
        let mut command = intently(folder, &["detect", "--input", "jsonl"]);
        let child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let (input, output) = child.stdin.zip(child.stdout).ok_or("no pipes")?;
        Ok(Self { input, output: BufReader::new(output) })
    }

    fn ask(&mut self, request: &str) -> Result<usize> {
        self.input.write_all(format!("{request}\n").as_bytes())?;
        Ok(self.output.read_line(&mut String::new())?)
    }

    fn batch(&mut self, requests: &[String]) -> Result<()> {
        let answered = thread::scope(|scope| {
            scope.spawn(|| self.input.write_all((requests.join("\n") + "\n").as_bytes()));
            (&mut self.output).lines().take(requests.len()).count()
        });
        if answered == requests.len() { Ok(()) } else { Err("the pipe has closed".into()) }
    }
}

struct Server {
    child: Child,
    address: String,
}

impl Server {
    fn start(folder: &Path, arguments: &[&str]) -> Result<Self> {
        let mut child = intently(folder, &["serve", "--port", "0"]).args(arguments).stderr(Stdio::piped()).spawn()?;
        let mut lines = BufReader::new(child.stderr.take().ok_or("no pipe")?).lines().map_while(|line| line.ok());
        let address = lines.find_map(|line| Some(line.split_once("http://")?.1.to_owned()));
        Ok(Self { child, address: address.ok_or("the server did not start")? })
    }

    /// Each client sends its next request as soon as it has an answer. Gives the number of 503s.
    fn flood(&self, requests: &[String], clients: usize) -> Result<usize> {
        let next = AtomicUsize::new(0);
        let client = || -> Result<usize> {
            let mut client = Client::connect(&self.address)?;
            let mut refused = 0;
            while let Some(request) = requests.get(next.fetch_add(1, Ordering::Relaxed)) {
                refused += usize::from(!detect(&mut client, request)?);
            }
            Ok(refused)
        };
        thread::scope(|scope| {
            let threads = Vec::from_iter((0..clients).map(|_| scope.spawn(client)));
            threads.into_iter().map(|thread| thread.join().unwrap_or(Err("a client has panicked".into()))).sum()
        })
    }

    fn megabytes(&self) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.child.id())).ok()?;
        let kilobytes: f64 = status.split("VmRSS:").nth(1)?.split_whitespace().next()?.parse().ok()?;
        Some(kilobytes / 1024.0)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        let _ = self.child.kill();
    }
}

/// True for the request's own record, and false for a 503. Anything else is an error.
fn detect(client: &mut Client, request: &str) -> Result<bool> {
    // Every request starts with its id.
    let id = request.split_inclusive(',').next().unwrap_or_default().trim_start_matches('{');
    match client.post("/v1/detect", request)? {
        Reply { status: 200, body, .. } if body.contains(id) => Ok(true),
        Reply { status: 503, head, .. } if head.contains("retry-after") => Ok(false),
        other => Err(format!("{request} got {other:?}").into()),
    }
}
