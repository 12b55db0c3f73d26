//! `serve`: the pipe's requests and records, over HTTP.
//!
//! One thread does all the I/O: `connections` accepts, and `routes` answers. Phrases wait in one `queue`,
//! which hands them to the detector in batches. Another thread watches the files, in `reload`.

mod access;
mod body;
mod catalogue;
mod connections;
mod metrics;
mod openapi;
mod queue;
mod rasa;
mod reload;
mod response;
mod route;
mod routes;
mod signals;

use std::io;
use std::net::{SocketAddr, TcpListener, ToSocketAddrs};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::console;
use super::exit::Exit;
use super::outputs::Protected;
use super::setup::Setup;
use crate::config::Project;
use crate::detect::Detector;
use crate::error::{CommandError, Error, Result};
use crate::files::create_private;
use crate::workbench::log;
use access::Access;
use metrics::Metrics;
use queue::{Answerer, Queue};
use reload::Latest;
use routes::Service;
use signals::Signals;

const ABOUT_THE_TOKEN: &str = "\
If INTENTLY_TOKEN is set, callers must send it as a bearer token. Off loopback it must be set.";

#[derive(clap::Args)]
#[command(after_help = ABOUT_THE_TOKEN)]
pub struct Arguments {
    /// The address to listen on
    #[arg(long, default_value = "127.0.0.1")]
    host: String,
    /// The port. 0 takes a free one
    #[arg(long, default_value_t = 7337)]
    port: u16,
    /// Append the records to this log. Without it no phrase is kept
    #[arg(long, value_name = "FILE")]
    log: Option<PathBuf>,
    /// Answer 503 while this many phrases are waiting
    #[arg(long, value_name = "N", default_value = "4096")]
    queue: NonZeroUsize,
    /// Drop a client that is idle or slow for this long
    #[arg(long, value_name = "SECONDS", default_value_t = 10, value_parser = clap::value_parser!(u32).range(1..))]
    timeout: u32,
    /// For production: refuse the starter
    #[arg(long)]
    strict: bool,
}

impl Arguments {
    pub fn run(self, setup: &Setup) -> Result<Exit> {
        let host = self.host.trim_matches(['[', ']']);
        let failure = |cause: io::Error| Error::from(CommandError::CannotListen(host.to_owned(), self.port, cause));
        let addresses: Vec<SocketAddr> = (host, self.port).to_socket_addrs().map_err(failure)?.collect();
        let access = Access::new(host, &addresses, std::env::var_os(access::TOKEN))?;
        let project = if self.strict { setup.own_project()? } else { setup.project()? };
        // Both fail at once, where the model may take a while.
        let listener = TcpListener::bind(&addresses[..]).map_err(failure)?;
        self.open_log(&project)?;
        let detector = Detector::with_options(project, setup.options())?;
        detector.load_model()?;

        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().map_err(failure)?;
        let served = runtime.block_on(self.serve(listener, access, detector));
        // After a second signal a batch may still be running, and nobody waits for it.
        runtime.shutdown_background();
        served.map(|()| Exit::Done).map_err(failure)
    }

    fn open_log(&self, project: &Project) -> Result<()> {
        let Some(path) = &self.log else { return Ok(()) };
        Protected::project(project).check_log(project, path)?;
        log::keep_out_of_git(project, path)?;
        create_private(path)
    }

    async fn serve(&self, listener: TcpListener, access: Access, detector: Detector) -> io::Result<()> {
        let metrics = Arc::new(Metrics::default());
        let latest = Latest::watch(detector, metrics.clone())?;
        let answerer = Answerer { latest: latest.clone(), metrics: metrics.clone(), log: self.log.clone() };
        let queue = Queue::start(answerer, self.queue.get());
        let timeout = Duration::from_secs(self.timeout.into());
        let service = Service { access, latest, metrics, queue, timeout };

        // Whoever reads the address may send a signal at once.
        let signals = Signals::catch()?;
        console::note(format!("listening on http://{}", listener.local_addr()?));
        connections::serve(listener, Arc::new(service), signals).await
    }
}
