use crate::console::mismatches;
use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::flags::{self, InputFlags};
use crate::output::OutputFlag;
use crate::{input, snapshot};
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
    pub(super) fn run(self, context: &Context) -> Result<Exit, Failure> {
        let asked = context.catalog.searches(&self.strategy)?;
        let output = self.output.open_text(&context.files)?;
        let mut scenario = input::load_one(self.path.as_deref(), &self.input, context)?;
        if !asked.is_empty() {
            scenario.strategies = asked;
        }
        scenario.limits.max_states = self.max_states.or(scenario.limits.max_states);
        let snapshot = snapshot::Snapshot::take(&scenario, context.catalog)?;
        output.finish_with(&snapshot.text)?;
        Ok(mismatches(snapshot.broken_expectation))
    }
}
