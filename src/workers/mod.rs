//! A detector's own threads, started only when there is more than one thing to do.

mod partner;

use std::sync::{Arc, OnceLock};

use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

pub use partner::Partner;

/// More threads than this only cost memory, whatever was asked for.
const MAX_THREADS: usize = 256;

pub struct Workers {
    threads: OnceLock<usize>,
    pool: OnceLock<Option<ThreadPool>>,
    /// One thread, for `with_partner`, and for `confine` where that is the limit. In the pool, a worker that
    /// wakes also wakes the next.
    lone: OnceLock<Option<ThreadPool>>,
    /// Each job in the pool holds a clone. Not a lock: a caller's rayon worker may start its next
    /// job while it waits for this one.
    jobs: Arc<()>,
}

impl Workers {
    /// `None` means one thread per core.
    pub fn new(threads: Option<usize>) -> Self {
        let threads = threads.map(OnceLock::from).unwrap_or_default();
        Self { threads, pool: OnceLock::new(), lone: OnceLock::new(), jobs: Arc::new(()) }
    }

    /// Applies `work` to each item, and keeps their order.
    pub fn map<T: Send, U: Send>(
        &self,
        items: impl IntoIterator<Item = T>,
        work: impl Fn(T) -> U + Send + Sync,
    ) -> Vec<U> {
        let items: Vec<T> = items.into_iter().collect();
        match (items.len() > 1).then(|| self.pool()).flatten() {
            Some(pool) => {
                let _job = self.jobs.clone();
                pool.install(|| items.into_par_iter().with_max_len(1).map(work).collect())
            }
            None => items.into_iter().map(work).collect(),
        }
    }

    /// The same for work that is quicker on several items at once. A lot has at most `most` of them, and
    /// fewer where threads would be left idle.
    pub fn map_in_lots<T: Send, U: Send>(
        &self,
        items: impl ExactSizeIterator<Item = T>,
        most: usize,
        work: impl Fn(Vec<T>) -> Vec<U> + Send + Sync,
    ) -> Vec<U> {
        let size = self.lot_size(items.len(), most);
        let mut items = items.peekable();
        let lots = std::iter::from_fn(|| items.peek().is_some().then(|| items.by_ref().take(size).collect()));
        self.map(lots, work).into_iter().flatten().collect()
    }

    /// At most `most`, and few enough to give each thread some of the items.
    pub fn lot_size(&self, items: usize, most: usize) -> usize {
        if items > 1 { items.div_ceil(self.count().max(1)).clamp(1, most) } else { 1 }
    }

    /// Runs `work`, which has this many steps. If the workers are idle, one stands by to do each step's `share`.
    pub fn with_partner<U>(
        &self,
        steps: usize,
        share: &(dyn Fn(usize) + Sync),
        work: impl FnOnce(&Partner<'_>) -> U,
    ) -> U {
        let partner = Partner::new(share);
        let job = self.jobs.clone();
        let is_idle = Arc::strong_count(&job) == 2;
        match (is_idle && self.count() > 1).then(|| self.lone()).flatten() {
            Some(pool) => pool.in_place_scope(|scope| {
                scope.spawn(|_| partner.serve(steps));
                partner.lead(work)
            }),
            None => work(&partner),
        }
    }

    /// Runs work that uses rayon itself, which would otherwise start the global pool.
    pub fn confine<U: Send>(&self, work: impl FnOnce() -> U + Send) -> U {
        if rayon::current_thread_index().is_some() {
            return work();
        }

        match self.pool().or_else(|| self.lone()) {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }

    /// Without threads, by choice or because the system refuses them, the caller's does the work.
    fn pool(&self) -> Option<&ThreadPool> {
        let start = || (self.count() > 1).then(|| ThreadPoolBuilder::new().num_threads(self.count()).build().ok())?;
        self.pool.get_or_init(start).as_ref()
    }

    fn lone(&self) -> Option<&ThreadPool> {
        self.lone.get_or_init(|| ThreadPoolBuilder::new().num_threads(1).build().ok()).as_ref()
    }

    fn count(&self) -> usize {
        let cores = || std::thread::available_parallelism().map_or(1, usize::from);
        (*self.threads.get_or_init(cores)).min(MAX_THREADS)
    }
}

/// Runs two jobs at once, for start-up, where a pool would cost more than it saves.
pub fn side_by_side<A: Send, B>(first: impl Fn() -> A + Sync, second: impl FnOnce() -> B) -> (A, B) {
    std::thread::scope(|scope| {
        let thread = std::thread::Builder::new().spawn_scoped(scope, &first);
        let second = second();
        match thread.map(std::thread::ScopedJoinHandle::join) {
            Ok(Ok(first)) => (first, second),
            Ok(Err(panic)) => std::panic::resume_unwind(panic),
            Err(_) => (first(), second),
        }
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn confined_work_sees_only_the_threads_that_were_asked_for() {
        for threads in [1, 3] {
            assert_eq!(super::Workers::new(Some(threads)).confine(rayon::current_num_threads), threads);
        }
    }
}
