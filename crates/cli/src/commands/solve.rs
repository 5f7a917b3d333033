use crate::catalog::Search;
use crate::console::report;
use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::flags::{InputFlags, LimitFlags, StepsFlag};
use crate::input;
use crate::output::OutputFlag;
use crate::record::{self, Plan, Record};
use crate::render::text::printable;
use crate::scenario::Scenario;
use crate::signals::interrupted;
use serde::Serialize;
use sharklab_search::Outcome;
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
  sharklab solve baby-sample-4 --steps -s bfs --format json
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
    steps: StepsFlag,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(Serialize)]
struct Line<'a> {
    #[serde(flatten)]
    record: &'a Record,
    #[serde(flatten)]
    plan: Plan,
}

impl Solve {
    pub(super) fn run(self, context: &Context) -> Result<Exit, Failure> {
        let search = context.catalog.search(&self.strategy)?;
        let format = self.output.format(self.format)?;
        let mut output = self.output.open(&context.files)?;
        let inputs = input::load_all(&self.inputs, &self.input, context)?;
        let mut whole = inputs.failures.is_empty();
        let mut exit = report(inputs.failures);

        for scenario in inputs.scenarios {
            if interrupted() {
                break;
            }
            // With nobody reading the answers, only those that the exit code vouches for are still needed.
            if output.is_closed() && scenario.expected.is_none() {
                continue;
            }
            let (scenario, outcome) = match self.solve(scenario, &search) {
                Ok(solved) => solved,
                Err(failure) => {
                    whole = false;
                    exit = exit.and(report([failure]));
                    continue;
                }
            };
            let record = Record::new(&scenario, &search, &outcome);
            let answer = outcome.answer.map_or("none".into(), |answer| answer.to_string());
            if format == Format::Json {
                output.write_json(&Line { record: &record, plan: Plan::replay(&scenario.puzzle, &outcome.plan) })?;
            } else if inputs.several {
                output.write(format!("{}: {answer}\n", printable(&scenario.name)))?;
            } else if record.has_result() {
                output.write(answer + "\n")?;
            } else {
                whole = false;
            }
            output.flush()?;
            exit = exit.and(record.qualify(&scenario));
        }

        output.finish_if(whole && !interrupted())?;
        Ok(exit)
    }

    /// Gives the scenario as it was searched, and the outcome.
    fn solve(&self, scenario: Scenario, search: &Search) -> Result<(Scenario, Outcome), Failure> {
        let scenario = scenario.stepped(self.steps)?;
        let limits = self.limits.or(scenario.limits).resolve();
        let outcome = record::search(&scenario.name, search, &scenario.puzzle, limits)?;
        Ok((scenario, outcome))
    }
}
