use crate::failure::{Exit, Failure};
use crate::flags::{self, InputFlags, OutputFlag};
use crate::scenario::parse_searches;
use crate::{Registry, input, render};
use std::path::PathBuf;

/// Print the text that a snapshot pins: rules, answer, plan, counts and a small graph
#[derive(clap::Args)]
#[command(after_help = "Snapshots use one thread and no clock, so the text is the same on every run.

Example:
  sharklab snapshot configs/baby-shark/sample-3.toml")]
pub(super) struct Snapshot {
    /// A scenario, board or sample [default: standard input]
    #[arg(value_name = "INPUT")]
    path: Option<PathBuf>,
    /// A strategy to count (repeatable) [default: the scenario's, or all but auto]
    #[arg(short, long)]
    strategy: Vec<String>,
    /// Stop each strategy after this many states [default: the scenario's, or 1000000]
    #[arg(long, value_name = "N", value_parser = flags::count)]
    max_states: Option<u64>,
    #[command(flatten)]
    output: OutputFlag,
    #[command(flatten)]
    input: InputFlags,
}

impl Snapshot {
    pub(super) fn run(self, registry: &Registry) -> Result<Exit, Failure> {
        let (asked, output) = (parse_searches(&self.strategy, registry)?, self.output.open(self.path.as_slice())?);
        let mut scenario = input::load_one(self.path.as_deref(), &self.input, registry)?;
        scenario.strategies = scenario.searches(&asked, registry)?;
        scenario.limits.max_states = self.max_states.or(scenario.limits.max_states);
        output.finish(render::snapshot::text(&scenario, registry)?)?;
        Ok(Exit::Done)
    }
}
