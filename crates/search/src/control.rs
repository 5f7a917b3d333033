//! Watching a search, and ending it.

use crate::limits::Stop;
use sharklab_rules::{Total, Value};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, AtomicI64, AtomicU32, AtomicU64, Ordering::Relaxed};

/// Stands for the best total while there is no plan.
const NO_TOTAL: Value = Value::MIN;

/// A handle on one running search, through which to watch it and end it.
pub struct Control<'a> {
    poll: &'a (dyn Fn(&Control) + Sync),
    halt: OnceLock<Stop>,
    is_broken_off: AtomicBool,
    generated: AtomicU64,
    best: AtomicI64,
    decimals: AtomicU32,
    best_is_hidden: AtomicBool,
}

impl Default for Control<'_> {
    fn default() -> Self {
        Control::polled(&|_| {})
    }
}

impl<'a> Control<'a> {
    /// The search calls `poll` at least every 2,048 states, so that a program with one thread can watch and end it.
    pub fn polled(poll: &'a (dyn Fn(&Control) + Sync)) -> Self {
        Control {
            poll,
            halt: OnceLock::new(),
            is_broken_off: AtomicBool::new(false),
            generated: AtomicU64::new(0),
            best: AtomicI64::new(NO_TOTAL),
            decimals: AtomicU32::new(0),
            best_is_hidden: AtomicBool::new(false),
        }
    }

    /// Calls the function of [`polled`](Control::polled), and says whether the work must end. Work that is no search
    /// calls this often.
    pub fn poll(&self) -> Option<Stop> {
        (self.poll)(self);
        self.halted()
    }

    /// Ends the search for this reason, unless it already has one.
    pub fn halt(&self, reason: Stop) {
        self.halt.get_or_init(|| reason);
    }

    /// Why the search was told to end, by a limit or by [`halt`](Control::halt).
    pub fn halted(&self) -> Option<Stop> {
        self.halt.get().copied()
    }

    /// Says that a script which went on after the [halt](Control::halt) is being ended by force. The run then ends for
    /// the reason of the halt, and not with the script's failure.
    pub fn break_off(&self) {
        self.is_broken_off.store(true, Relaxed);
    }

    pub(crate) fn is_broken_off(&self) -> bool {
        self.is_broken_off.load(Relaxed)
    }

    /// About how many states have been generated.
    pub fn generated(&self) -> u64 {
        self.generated.load(Relaxed)
    }

    /// The best total so far.
    pub fn best(&self) -> Option<Total> {
        match self.best.load(Relaxed) {
            NO_TOTAL => None,
            _ if self.best_is_hidden.load(Relaxed) => None,
            best => Some(Total::new(best, self.decimals.load(Relaxed))),
        }
    }

    pub(crate) fn add_generated(&self, count: u64) {
        self.generated.fetch_add(count, Relaxed);
    }

    pub(crate) fn hide_best(&self) {
        self.best_is_hidden.store(true, Relaxed);
    }

    pub(crate) fn set_best(&self, total: Value, decimals: u32) {
        self.decimals.store(decimals, Relaxed);
        self.best.store(total, Relaxed);
    }
}
