//! Flags that several commands share, and the units that they and scenarios use.

use crate::failure::Failure;
use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use sharklab_rules::GameKind;
use sharklab_search::Limits;
use std::path::{Path, PathBuf};
use std::time::Duration;

#[derive(Args, Clone, Default)]
#[command(next_help_heading = "Board and rules")]
pub(crate) struct InputFlags {
    /// The game of a bare board, where its shape does not tell
    #[arg(long, value_parser = game())]
    pub(crate) game: Option<GameKind>,
    /// Change a rule, as in choice=any (repeatable; see `sharklab list switches`)
    #[arg(long, value_name = "SWITCH=VALUE")]
    pub(crate) set: Vec<String>,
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
    /// Stop at this much search memory, as in 256MiB [default: 2GiB]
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
        self.or(LimitFlags { max_time: Some(Duration::from_secs(10)), ..LimitFlags::default() })
    }

    pub(crate) fn resolve(self) -> Limits {
        let mut limits = Limits::default().with_threads(threads(self.threads));
        (limits.states, limits.time) = (self.max_states, self.max_time);
        limits.with_memory(self.max_memory.unwrap_or(limits.memory))
    }
}

#[derive(Args)]
pub(crate) struct OutputFlag {
    /// Write to this file, replacing it only once the result is whole
    #[arg(short, long, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
}

impl OutputFlag {
    /// The format that was asked for, or else the one that the file's extension names.
    pub(crate) fn format<F: clap::ValueEnum>(&self, asked: Option<F>) -> Option<F> {
        asked.or_else(|| F::from_str(self.output.as_deref().and_then(Path::extension)?.to_str()?, true).ok())
    }

    pub(crate) fn open(&self, inputs: &[PathBuf]) -> Result<crate::output::Output, Failure> {
        crate::output::Output::open(self.output.as_deref(), inputs)
    }
}

/// The number asked for, or all cores.
pub(crate) fn threads(asked: Option<u64>) -> usize {
    asked.map_or_else(
        || std::thread::available_parallelism().map_or(1, usize::from),
        |threads| threads.min(1_024) as usize,
    )
}

pub(crate) fn game() -> impl TypedValueParser<Value = GameKind> {
    let names = GameKind::ALL.iter().map(|game| game.name());
    PossibleValuesParser::new(names).try_map(|name| GameKind::named(&name).ok_or("there is no such game"))
}

pub(crate) fn count(text: &str) -> Result<u64, String> {
    let count = text.replace(['_', ','], "").parse().ok().filter(|&count| count > 0);
    count.ok_or_else(|| "this takes a whole number from 1, as in 1_000_000".into())
}

pub(crate) fn time(text: &str) -> Result<Duration, String> {
    let time = humantime::parse_duration(text).ok().filter(|time| !time.is_zero());
    time.ok_or_else(|| "this takes a time above zero with its unit, as in 500ms, 10s or 2m".into())
}

/// A bare number is refused, since 256 is more likely to mean megabytes than bytes.
pub(crate) fn memory(text: &str) -> Result<u64, String> {
    let size = text.parse::<bytesize::ByteSize>().ok().filter(|size| size.0 > 0 && text.ends_with(char::is_alphabetic));
    size.map(|size| size.0).ok_or_else(|| "this takes a size above zero with its unit, as in 256MiB or 2GiB".into())
}

/// `7`, or `5x8` for rows and columns.
pub(crate) fn size(text: &str) -> Result<(usize, usize), String> {
    let (rows, cols) = text.split_once(['x', 'X', '×']).unwrap_or((text, text));
    rows.parse()
        .ok()
        .zip(cols.parse().ok())
        .ok_or_else(|| "this takes a side, as in 7, or rows and columns, as in 5x8".into())
}
