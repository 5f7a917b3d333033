use super::{qualify, report};
use crate::failure::{Exit, Failure, bad_strategy};
use crate::flags::{InputFlags, LimitFlags, OutputFlag};
use crate::record::{self, Record};
use crate::render::text::{json_line, printable};
use crate::supervise::interrupted;
use crate::{Registry, input};
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    #[value(alias = "jsonl")]
    Json,
}

/// Print the answer and nothing else, as the judge expects
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sharklab solve < board.txt
  sharklab solve baby-sample-6 --set choice=any -s astar --format json
  sharklab solve configs")]
pub(super) struct Solve {
    /// Scenarios, boards, folders or samples [default: standard input]
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// The strategy, as name or name:key=value,key=value
    #[arg(short, long, default_value = "auto")]
    strategy: String,
    /// JSON is one object a line
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputFlag,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

impl Solve {
    pub(super) fn run(self, registry: &Registry) -> Result<Exit, Failure> {
        let search = registry.parse(&self.strategy).map_err(bad_strategy)?;
        let mut output = self.output.open(&self.inputs)?;
        let inputs = input::load_all(&self.inputs, &self.input, registry)?;
        let mut exit = report(inputs.failures);
        for scenario in inputs.scenarios.iter().take_while(|_| !interrupted()) {
            let limits = self.limits.or(scenario.limits).resolve();
            let outcome = record::search(&scenario.name, &search, &scenario.puzzle, limits);
            let record = Record::new(scenario, &search, &outcome);
            let answer = outcome.answer.map(|answer| answer.to_string());
            output.write(match (self.output.format(self.format), inputs.several) {
                (Some(Format::Json), _) => {
                    json_line(&Record { plan: record::meals(&scenario.puzzle, &outcome.plan), ..record.clone() })
                }
                (_, true) => format!("{}: {}\n", printable(&scenario.name), answer.as_deref().unwrap_or("none")),
                (_, false) => answer.map_or(String::new(), |answer| answer + "\n"),
            })?;
            output.flush()?;
            exit = exit.and(qualify(&record, scenario.expected));
        }
        if !inputs.scenarios.is_empty() {
            output.finish("")?;
        }
        Ok(exit)
    }
}
