use crate::console::report;
use crate::context::Context;
use crate::exit::Exit;
use crate::flags::{InputFlags, LimitFlags, StepsFlag};
use crate::input;
use crate::output::OutputFlag;
use crate::signals::interrupted;
use sharklab_engine::Failure;
use sharklab_engine::render::text::printable;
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

impl Solve {
    pub(super) fn run(self, context: &Context) -> Result<Exit, Failure> {
        context.engine.catalog().search(&self.strategy)?;
        let request = sharklab_engine::Solve {
            strategy: Some(self.strategy),
            steps: self.steps.steps,
            limits: self.limits.into(),
        };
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
            let solution = match context.engine.solve(&scenario, &request) {
                Ok(solution) => solution,
                Err(failure) => {
                    whole = false;
                    exit = exit.and(report([failure]));
                    continue;
                }
            };
            let answer = solution.record.answer.map_or("none".into(), |answer| answer.to_string());
            if format == Format::Json {
                output.write_json(&solution)?;
            } else if inputs.several {
                output.write(format!("{}: {answer}\n", printable(&scenario.name)))?;
            } else if solution.record.has_result() {
                output.write(answer + "\n")?;
            } else {
                whole = false;
            }
            output.flush()?;
            exit = exit.and(solution.status);
        }

        output.finish_if(whole && !interrupted())?;
        Ok(exit)
    }
}
