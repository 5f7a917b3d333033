//! Flags that several commands share.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::de::DeserializeOwned;
use sharklab_engine::limits::{AskedLimits, count, memory, time};
use std::ops::RangeInclusive;
use std::time::Duration;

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

impl From<LimitFlags> for AskedLimits {
    fn from(LimitFlags { max_states, max_time, max_memory, threads }: LimitFlags) -> Self {
        AskedLimits { max_states, max_time, max_memory, threads }
    }
}

/// A parser for an enum of the engine's, whose `words` are its names in JSON.
pub(crate) fn one_of<T>(words: &[&'static str]) -> impl TypedValueParser<Value = T>
where
    T: DeserializeOwned + Clone + Send + Sync + 'static,
{
    PossibleValuesParser::new(words).try_map(|word| serde_json::from_value(word.into()))
}

/// Reads `7`, or `5x8` for rows and columns.
pub(crate) fn size(text: &str) -> Result<(usize, usize), String> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    match (rows.parse(), cols.parse()) {
        (Ok(rows), Ok(cols)) => Ok((rows, cols)),
        _ => Err("this takes a side, as in 7, or rows and columns, as in 5x8".into()),
    }
}

/// Reads `5`, or `4..7` with both ends included.
pub(crate) fn sides(text: &str) -> Result<RangeInclusive<usize>, String> {
    let (first, last) = ["..=", "..", "-"].iter().find_map(|dots| text.split_once(dots)).unwrap_or((text, text));
    match (first.parse(), last.parse()) {
        (Ok(first), Ok(last)) if first <= last => Ok(first..=last),
        _ => Err("this takes a side or a range of sides, as in 4..7".into()),
    }
}
