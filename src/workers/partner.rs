//! A second thread for work that comes in steps of microseconds, where falling asleep would cost more
//! than a step. It never holds the first thread up: a share that it has not yet taken is taken back.

use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Release};

/// The states besides the number of a step that is on offer.
const IDLE: usize = usize::MAX;
const TAKEN: usize = usize::MAX - 1;
const CLOSED: usize = usize::MAX - 2;
/// Polls between two offers of the core to other threads.
const SPINS: usize = 64;

pub struct Partner<'a> {
    state: AtomicUsize,
    /// The partner's share of a step.
    share: &'a (dyn Fn(usize) + Sync),
}

impl<'a> Partner<'a> {
    pub(super) fn new(share: &'a (dyn Fn(usize) + Sync)) -> Self {
        Self { state: AtomicUsize::new(IDLE), share }
    }

    /// Returns once both `own` and the partner's share of this step are done.
    pub fn beside(&self, step: usize, own: impl FnOnce()) {
        self.state.store(step, Release);
        own();
        if self.change(step, IDLE) {
            (self.share)(step);
        } else {
            self.wait_for(|state| state != TAKEN);
        }
    }

    /// The partner's side. It leaves right after the last step, so that nobody waits for it to.
    pub(super) fn serve(&self, steps: usize) {
        loop {
            let step = self.wait_for(|state| state != IDLE);
            if step == CLOSED {
                return;
            }
            if self.change(step, TAKEN) {
                let _done = OnDrop(|| _ = self.change(TAKEN, IDLE));
                (self.share)(step);
                if step + 1 == steps {
                    return;
                }
            }
        }
    }

    /// The first thread's side. It lets the partner go even if `work` panics.
    pub(super) fn lead<U>(&self, work: impl FnOnce(&Self) -> U) -> U {
        let _close = OnDrop(|| self.state.store(CLOSED, Release));
        work(self)
    }

    fn change(&self, from: usize, to: usize) -> bool {
        self.state.compare_exchange(from, to, AcqRel, Acquire).is_ok()
    }

    fn wait_for(&self, is_wanted: impl Fn(usize) -> bool) -> usize {
        loop {
            for _ in 0..SPINS {
                let state = self.state.load(Acquire);
                if is_wanted(state) {
                    return state;
                }
                std::hint::spin_loop();
            }
            std::thread::yield_now();
        }
    }
}

struct OnDrop<F: Fn()>(F);

impl<F: Fn()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}

#[cfg(test)]
mod tests {
    use std::panic::{AssertUnwindSafe, catch_unwind};
    use std::sync::{Barrier, Mutex};

    use crate::workers::Workers;

    #[test]
    fn each_share_is_done_once_and_before_the_next_step() {
        for threads in [1, 2] {
            let done = Mutex::new(Vec::new());
            Workers::new(Some(threads)).with_partner(500, &|step| done.lock().unwrap().push(step), |partner| {
                for step in 0..500 {
                    partner.beside(step, std::thread::yield_now);
                    assert!(done.lock().unwrap().iter().copied().eq(0..=step));
                }
            });
        }
    }

    #[test]
    fn a_panic_on_either_side_leaves_no_thread_waiting() {
        for failing in ["share", "own"] {
            let both_at_work = Barrier::new(2);
            let work = |side: &str| {
                both_at_work.wait();
                assert_ne!(side, failing);
            };
            let workers = Workers::new(Some(2));
            let run = || workers.with_partner(2, &|_| work("share"), |partner| partner.beside(0, || work("own")));
            assert!(catch_unwind(AssertUnwindSafe(run)).is_err());
        }
    }
}
