use crate::console::report;
use crate::context::Context;
use crate::exit::Exit;
use crate::flags::{InputFlags, LimitFlags, StepsFlag};
use crate::input;
use crate::output::OutputFlag;
use crate::signals::interrupted;
use sharklab_engine::audit::Sample;
use sharklab_engine::{Failure, limits};
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

/// Hold a heuristic against the true remaining cost of every state
#[derive(clap::Args)]
#[command(
    after_help = "It exits 1 if the formula is not admissible, and 3 if a limit struck before that was settled. Each input has
10 seconds unless --max-time or the scenario says otherwise.

Examples:
  sharklab audit --game baby-shark --set choice=any --heuristic 'left + nearest'
  sharklab audit baby-sample-4 --steps --heuristic manhattan"
)]
pub(super) struct Audit {
    /// Scenarios, boards, folders or samples. With none, random boards of --game, or else standard input
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// A formula over the game's measures (see `sharklab list measures`)
    #[arg(long, value_name = "FORMULA", allow_hyphen_values = true)]
    heuristic: String,
    /// How many random boards to try
    #[arg(long, value_name = "N", default_value = "200", value_parser = limits::count, conflicts_with = "inputs")]
    boards: u64,
    /// Another seed gives other boards
    #[arg(long, default_value_t = 0, conflicts_with = "inputs")]
    seed: u64,
    /// JSON has the verdicts, the means and the counterexamples
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputFlag,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    steps: StepsFlag,
    #[command(flatten)]
    limits: LimitFlags,
}

impl Audit {
    pub(super) fn run(self, context: &Context) -> Result<Exit, Failure> {
        let engine = &context.engine;
        engine.formula(&self.heuristic)?;
        let format = self.output.format(self.format)?;
        let mut output = self.output.open(&context.files)?;
        let request =
            sharklab_engine::Audit { heuristic: self.heuristic, steps: self.steps.steps, limits: self.limits.into() };
        let (mut findings, unread) = match self.input.game.clone() {
            Some(game) if self.inputs.is_empty() => {
                let sample = Sample { game, set: self.input.set, boards: self.boards as usize, seed: self.seed };
                (engine.audit_sample(&sample, &request)?, Vec::new())
            }
            _ => {
                let inputs = input::load_all(&self.inputs, &self.input, context)?;
                (engine.audit(inputs.scenarios, &request)?, inputs.failures)
            }
        };
        let exit = report(unread.into_iter().chain(findings.failures.drain(..)));
        if findings.puzzles == 0 {
            return Ok(exit);
        }

        match format {
            Format::Text => output.write(findings.text(output.look()))?,
            Format::Json => output.write_json(&findings)?,
        }
        output.finish_if(exit == Exit::Done && !interrupted())?;
        Ok(exit.and(findings.status()))
    }
}
