//! What ends a search early.

use std::fmt;
use std::time::Duration;

/// The most that one search may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Limits {
    /// States generated, the start included. It is never exceeded.
    pub states: Option<u64>,
    /// Time for set-up and search.
    pub time: Option<Duration>,
    /// Metered memory in bytes: 2 GiB by default.
    pub memory: u64,
    /// Threads: one by default.
    pub threads: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Limits { states: None, time: None, memory: 2 << 30, threads: 1 }
    }
}

impl Limits {
    /// The same with a limit on states.
    pub fn with_states(self, states: u64) -> Self {
        Limits { states: Some(states), ..self }
    }

    /// The same with a limit on time.
    pub fn with_time(self, time: Duration) -> Self {
        Limits { time: Some(time), ..self }
    }

    /// The same with another limit on memory.
    pub fn with_memory(self, memory: u64) -> Self {
        Limits { memory, ..self }
    }

    /// The same with another limit on threads.
    pub fn with_threads(self, threads: usize) -> Self {
        Limits { threads, ..self }
    }
}

/// Why a search must end now. A strategy passes it up with `?`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stop {
    /// The limit on states.
    States,
    /// The limit on time.
    Time,
    /// The limit on memory.
    Memory,
    /// Someone asked, as with Ctrl-C.
    Interrupted,
    /// The search cannot be carried out as it was asked for. [`Outcome::error`](crate::Outcome::error) says why.
    Error,
}

impl fmt::Display for Stop {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Stop::States => "states",
            Stop::Time => "time",
            Stop::Memory => "memory",
            Stop::Interrupted => "interrupted",
            Stop::Error => "error",
        })
    }
}

impl std::error::Error for Stop {}
