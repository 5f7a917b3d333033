//! Sharing some work among threads.

use std::panic::resume_unwind;

/// Calls `work` on so many threads, of which this is one, and gives what each returns.
///
/// If the system refuses a thread, the others must do its share, so `work` should draw from a common queue.
pub(crate) fn on_threads<T: Send>(count: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    std::thread::scope(|scope| {
        let others = Vec::from_iter((1..count).flat_map(|_| std::thread::Builder::new().spawn_scoped(scope, &work)));
        let mut results = vec![work()];
        results.extend(others.into_iter().map(|other| other.join().unwrap_or_else(|panic| resume_unwind(panic))));
        results
    })
}
