//! Limits as users ask for them, and the units that they are written in.

use serde::Deserialize;
use sharklab_search::{Limits, Stop};
use std::time::Duration;

/// More threads than any machine has.
const MOST_THREADS: u64 = 1_024;
/// The time of each run in a command that runs many, unless another is set.
const USUAL_TIME: Duration = Duration::from_secs(10);

/// The limits that a request or a scenario sets.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct AskedLimits {
    /// The most states to generate.
    pub max_states: Option<u64>,
    /// The longest that a search may take.
    pub max_time: Option<Duration>,
    /// The most bytes that it may hold. It is 2 GiB by default.
    pub max_memory: Option<u64>,
    /// The most threads. There is one for each core by default.
    pub threads: Option<u64>,
}

impl AskedLimits {
    /// These limits, and where one is not set, that of `other`.
    pub(crate) fn or(self, other: AskedLimits) -> AskedLimits {
        AskedLimits {
            max_states: self.max_states.or(other.max_states),
            max_time: self.max_time.or(other.max_time),
            max_memory: self.max_memory.or(other.max_memory),
            threads: self.threads.or(other.threads),
        }
    }

    /// The same, with 10 seconds unless a time is set. Requests that run many searches should not hang on one.
    pub(crate) fn or_ten_seconds(self) -> AskedLimits {
        AskedLimits { max_time: self.max_time.or(Some(USUAL_TIME)), ..self }
    }

    /// The limits, with the default for each that is not set.
    pub(crate) fn resolve(self) -> Limits {
        let mut limits = Limits::default().with_threads(threads(self.threads));
        limits.states = self.max_states;
        limits.time = self.max_time;
        limits.memory = self.max_memory.unwrap_or(limits.memory);
        limits
    }
}

/// The number of threads that was asked for, or one for each core.
pub fn threads(asked: Option<u64>) -> usize {
    match asked {
        Some(threads) => threads.min(MOST_THREADS) as usize,
        None => std::thread::available_parallelism().map_or(1, usize::from),
    }
}

/// Reads a number from 1, whose digits may be grouped.
pub fn count(text: &str) -> Result<u64, String> {
    match text.replace(['_', ','], "").parse() {
        Ok(count) if count > 0 => Ok(count),
        _ => Err("this takes a whole number from 1, as in 1_000_000".into()),
    }
}

/// Reads a time with its unit.
pub fn time(text: &str) -> Result<Duration, String> {
    match humantime::parse_duration(text) {
        Ok(time) if !time.is_zero() => Ok(time),
        _ => Err("this takes a time above zero with its unit, as in 500ms, 10s or 2m".into()),
    }
}

/// Reads a size with its unit. A bare number is refused, since 256 is more likely to mean megabytes than bytes.
pub fn memory(text: &str) -> Result<u64, String> {
    let has_unit = text.ends_with(char::is_alphabetic);
    match text.parse::<bytesize::ByteSize>() {
        Ok(size) if has_unit && size.0 > 0 => Ok(size.0),
        _ => Err("this takes a size above zero with its unit, as in 256MiB or 2GiB".into()),
    }
}

/// The field that raises the limit which caused `stop`, if it was a limit.
pub(crate) fn option_for(stop: Stop) -> Option<&'static str> {
    match stop {
        Stop::States => Some("max_states"),
        Stop::Time => Some("max_time"),
        Stop::Memory => Some("max_memory"),
        _ => None,
    }
}
