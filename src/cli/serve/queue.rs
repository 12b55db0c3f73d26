//! The one queue before the detector. Whatever arrives while a batch runs makes up the next.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use hyper::StatusCode;
use tokio::sync::{OwnedSemaphorePermit, Semaphore, mpsc, oneshot};

use super::metrics::Metrics;
use super::reload::Latest;
use super::response::Failure;
use crate::cli::console;
use crate::cli::requests::Format;
use crate::detect::{Detector, Request};
use crate::error::Result;
use crate::files::append_line;
use crate::record::{Detection, Verbatim};
use crate::workbench::log::{self, Scope};

/// A batch stops growing at this load, since its first request waits for its last.
const BATCH: usize = 256;
/// A long text counts as one more phrase for each so many bytes.
const BYTES_A_PHRASE: usize = 1024;
/// With an LLM, this many jobs run side by side, so that a phrase seldom waits for another's question.
/// More would time out on a local server, which answers one at a time.
const LANES: u32 = 4;

/// One request, as the pipe would read it.
pub struct Item {
    /// Or the record of one that is malformed.
    pub request: Result<Request, Box<Detection>>,
    pub id: Option<Verbatim>,
}

impl Item {
    pub fn parse(json: &str) -> Self {
        Self { request: Format::Jsonl.request(json, &Request::new("")), id: Format::Jsonl.id(json) }
    }
}

/// The items of one HTTP request.
struct Job {
    items: Vec<Item>,
    load: usize,
    reply: oneshot::Sender<Result<Vec<Detection>, Failure>>,
}

pub struct Queue {
    jobs: mpsc::UnboundedSender<Job>,
    /// Each permit that is taken stands for a phrase that is not yet answered.
    tally: Semaphore,
    capacity: usize,
}

impl Queue {
    pub fn start(answerer: Answerer, capacity: usize) -> Self {
        let (jobs, receiver) = mpsc::unbounded_channel();
        tokio::spawn(run_batches(receiver, Arc::new(answerer)));
        Self { jobs, tally: Semaphore::new(Semaphore::MAX_PERMITS), capacity }
    }

    pub fn waiting(&self) -> usize {
        Semaphore::MAX_PERMITS - self.tally.available_permits()
    }

    /// A job that finds any room is taken whole, so that small ones cannot keep a large one out for ever.
    pub async fn detect(&self, items: Vec<Item>, bytes: usize) -> Result<Vec<Detection>, Failure> {
        if self.waiting() >= self.capacity {
            return Err(Failure::new(StatusCode::SERVICE_UNAVAILABLE, "the queue is full; try again in a moment"));
        }
        let load = items.len() + bytes / BYTES_A_PHRASE;
        let _counted = self.tally.try_acquire_many(load as u32);
        let (reply, records) = oneshot::channel();
        self.jobs.send(Job { items, load, reply }).map_err(|_| crash())?;
        records.await.map_err(|_| crash())?
    }
}

fn crash() -> Failure {
    Failure::new(StatusCode::INTERNAL_SERVER_ERROR, "the detector failed; the server's stderr says why")
}

async fn run_batches(mut jobs: mpsc::UnboundedReceiver<Job>, answerer: Arc<Answerer>) {
    let lanes = Arc::new(Semaphore::new(LANES as usize));
    while let Some(first) = jobs.recv().await {
        // Without an LLM a batch takes every lane, since it keeps all the cores busy by itself.
        let has_llm = answerer.latest.detector().may_use_llm();
        let Ok(turn) = lanes.clone().acquire_many_owned(if has_llm { 1 } else { LANES }).await else { return };
        let mut load = first.load;
        let mut batch = vec![first];
        while !has_llm
            && load < BATCH
            && let Ok(job) = jobs.try_recv()
        {
            load += job.load;
            batch.push(job);
        }
        // A profile may call for a scorer that is yet to be fitted.
        let is_usual = batch[0].items.iter().flat_map(|item| &item.request).all(|request| request.profile.is_none());
        if load == 1 && is_usual && !has_llm && answerer.log.is_none() {
            // One short phrase holds up the I/O only briefly, and is spared the waking of two threads.
            answerer.answer(batch, turn);
        } else {
            let answerer = answerer.clone();
            tokio::task::spawn_blocking(move || answerer.answer(batch, turn));
        }
    }
}

/// What is done with a batch.
pub struct Answerer {
    pub latest: Arc<Latest>,
    pub metrics: Arc<Metrics>,
    pub log: Option<PathBuf>,
}

impl Answerer {
    fn answer(&self, batch: Vec<Job>, turn: OwnedSemaphorePermit) {
        let items: Vec<&Item> = batch.iter().flat_map(|job| &job.items).collect();
        // Whatever goes wrong costs this batch, and not the server.
        let records = catch_unwind(AssertUnwindSafe(|| self.records(&items).inspect_err(console::error).ok()));
        // The next batch can run while these records are sent.
        drop(turn);
        let mut records = records.ok().flatten().map(Vec::into_iter);
        for job in batch {
            let own = records.as_mut().map(|records| records.take(job.items.len()).collect());
            // The client may have left.
            let _ = job.reply.send(own.ok_or_else(crash));
        }
    }

    fn records(&self, items: &[&Item]) -> Result<Vec<Detection>> {
        let detector = self.latest.detector();
        let mut detected = detector.detect_batch(items.iter().flat_map(|item| &item.request).cloned())?.into_iter();
        let record = |item: &&Item| {
            let record = match &item.request {
                Ok(_) => detected.next().unwrap_or_default(),
                Err(refusal) => Detection::clone(refusal),
            };
            Detection { written_id: item.id.clone(), ..record }
        };
        let records: Vec<Detection> = items.iter().map(record).collect();
        records.iter().flat_map(|record| &record.warnings).for_each(|warning| console::warn_once(warning));
        self.metrics.count_batch(&records);
        // A full disk should not take the callers' bot down with it.
        if let Some(Err(error)) = self.log.as_ref().map(|path| append_to_log(path, &detector, items, &records)) {
            console::warn_once(&error.to_string());
            self.metrics.count_log_failure();
        }
        Ok(records)
    }
}

fn append_to_log(path: &Path, detector: &Detector, items: &[&Item], records: &[Detection]) -> Result<()> {
    let line = |(item, record): (&&Item, &Detection)| {
        log::line(detector, record, &item.request.as_ref().map(Scope::of).unwrap_or_default(), None)
    };
    let lines: Vec<String> = items.iter().zip(records).map(line).collect();
    if lines.is_empty() { Ok(()) } else { append_line(path, &lines.join("\n")) }
}
