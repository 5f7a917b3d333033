//! Flags that several commands share, and the units that they and scenarios use.

use crate::catalog::{Catalog, GameType};
use crate::failure::Failure;
use clap::Args;
use sharklab_search::Limits;
use std::time::Duration;

/// More threads than any machine has.
const MOST_THREADS: u64 = 1_024;
/// The time of each run in a command that runs many, unless another is set.
const USUAL_TIME: Duration = Duration::from_secs(10);

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Board and rules")]
pub(crate) struct InputFlags {
    /// The game of a bare board, where its shape does not tell
    #[arg(long)]
    pub(crate) game: Option<String>,
    /// Change a rule, as in choice=any (repeatable; see `sharklab list switches`)
    #[arg(long, value_name = "SWITCH=VALUE")]
    pub(crate) set: Vec<String>,
}

impl InputFlags {
    /// The game that `--game` names.
    pub(crate) fn game(&self, catalog: &Catalog) -> Result<Option<GameType>, Failure> {
        self.game.as_deref().map(|name| catalog.game(name)).transpose()
    }
}

#[derive(Args, Clone, Copy, Default)]
#[command(next_help_heading = "Board and rules")]
pub(crate) struct StepsFlag {
    /// Have the strategy find each next move over finer steps: in Baby Shark, each meal cell by cell
    #[arg(long)]
    pub(crate) steps: bool,
}

#[derive(Args, Clone, Copy, Debug, Default)]
#[command(next_help_heading = "Limits")]
pub(crate) struct LimitFlags {
    /// Stop after generating this many states
    #[arg(long, value_name = "N", value_parser = count)]
    pub(crate) max_states: Option<u64>,
    /// Stop after this long, as in 10s or 500ms
    #[arg(long, value_name = "TIME", value_parser = time)]
    pub(crate) max_time: Option<Duration>,
    /// Stop at this much memory, as in 256MiB [default: 2GiB]
    #[arg(long, value_name = "SIZE", value_parser = memory)]
    pub(crate) max_memory: Option<u64>,
    /// The most threads that a run may use [default: all cores]
    #[arg(long, value_name = "N", value_parser = count)]
    pub(crate) threads: Option<u64>,
}

impl LimitFlags {
    /// These limits, and where one is not set, that of `other`.
    pub(crate) fn or(self, other: LimitFlags) -> LimitFlags {
        LimitFlags {
            max_states: self.max_states.or(other.max_states),
            max_time: self.max_time.or(other.max_time),
            max_memory: self.max_memory.or(other.max_memory),
            threads: self.threads.or(other.threads),
        }
    }

    /// The same, with 10 seconds unless a time is set. Commands that run many searches should not hang on one.
    pub(crate) fn or_ten_seconds(self) -> LimitFlags {
        LimitFlags { max_time: self.max_time.or(Some(USUAL_TIME)), ..self }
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
pub(crate) fn threads(asked: Option<u64>) -> usize {
    match asked {
        Some(threads) => threads.min(MOST_THREADS) as usize,
        None => std::thread::available_parallelism().map_or(1, usize::from),
    }
}

/// Reads a number from 1, whose digits may be grouped.
pub(crate) fn count(text: &str) -> Result<u64, String> {
    match text.replace(['_', ','], "").parse() {
        Ok(count) if count > 0 => Ok(count),
        _ => Err("this takes a whole number from 1, as in 1_000_000".into()),
    }
}

/// Reads a time with its unit.
pub(crate) fn time(text: &str) -> Result<Duration, String> {
    match humantime::parse_duration(text) {
        Ok(time) if !time.is_zero() => Ok(time),
        _ => Err("this takes a time above zero with its unit, as in 500ms, 10s or 2m".into()),
    }
}

/// Reads a size with its unit. A bare number is refused, since 256 is more likely to mean megabytes than bytes.
pub(crate) fn memory(text: &str) -> Result<u64, String> {
    let has_unit = text.ends_with(char::is_alphabetic);
    match text.parse::<bytesize::ByteSize>() {
        Ok(size) if has_unit && size.0 > 0 => Ok(size.0),
        _ => Err("this takes a size above zero with its unit, as in 256MiB or 2GiB".into()),
    }
}

/// Reads `7`, or `5x8` for rows and columns.
pub(crate) fn size(text: &str) -> Result<(usize, usize), String> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match (rows.parse(), cols.parse()) {
        (Ok(rows), Ok(cols)) => Ok((rows, cols)),
        _ => Err("this takes a side, as in 7, or rows and columns, as in 5x8".into()),
    }
}
