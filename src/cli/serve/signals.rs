//! The signals that ask the server to stop.

use std::io;
use std::task::Context;

#[cfg(unix)]
use tokio::signal::unix::{Signal, SignalKind, signal};
#[cfg(windows)]
use tokio::signal::windows::{CtrlC as Signal, ctrl_c};

pub struct Signals(Vec<Signal>);

impl Signals {
    #[cfg(unix)]
    pub fn catch() -> io::Result<Self> {
        Ok(Self(vec![signal(SignalKind::terminate())?, signal(SignalKind::interrupt())?]))
    }

    #[cfg(windows)]
    pub fn catch() -> io::Result<Self> {
        Ok(Self(vec![ctrl_c()?]))
    }

    /// Whether one has come since the last call. If not, the next one wakes the task.
    pub fn take(&mut self, context: &mut Context<'_>) -> bool {
        self.0.iter_mut().any(|signal| signal.poll_recv(context).is_ready())
    }
}
