//! One thread's part of a pass. All but attention works on each token alone, so two threads can
//! take half of a phrase each, and meet once in each layer.

use std::ops::Range;
use std::sync::mpsc::{Receiver, Sender, TryRecvError, channel};

type Rows = Vec<f32>;

pub struct Share {
    pub tokens: Range<usize>,
    partner: Option<(Sender<Rows>, Receiver<Rows>)>,
}

impl Share {
    pub fn all(tokens: usize) -> Self {
        Self { tokens: 0..tokens, partner: None }
    }

    /// The first is the larger, since its thread is already awake.
    pub fn halves(tokens: usize) -> [Self; 2] {
        let cut = tokens.div_ceil(2);
        let (to_second, from_first) = channel();
        let (to_first, from_second) = channel();
        [
            Self { tokens: 0..cut, partner: Some((to_second, from_second)) },
            Self { tokens: cut..tokens, partner: Some((to_first, from_first)) },
        ]
    }

    /// Fills in the partner's rows, in return for ours.
    pub fn exchange(&self, rows: &mut [f32], width: usize) -> candle_core::Result<()> {
        let Some((sender, receiver)) = &self.partner else { return Ok(()) };
        let own = self.tokens.start * width..self.tokens.end * width;
        // A partner that has failed shows when we receive.
        let _ = sender.send(rows[own.clone()].to_vec());
        let theirs = loop {
            match receiver.try_recv() {
                Ok(theirs) => break theirs,
                // The wait is microseconds, and falling asleep would cost more.
                Err(TryRecvError::Empty) => std::thread::yield_now(),
                Err(TryRecvError::Disconnected) => candle_core::bail!("the other half of the pass failed"),
            }
        };
        let start = if own.start == 0 { own.end } else { 0 };
        rows[start..start + theirs.len()].copy_from_slice(&theirs);
        Ok(())
    }
}
