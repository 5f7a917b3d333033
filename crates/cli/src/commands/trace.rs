use crate::console::report;
use crate::context::Context;
use crate::exit::Exit;
use crate::flags::{InputFlags, LimitFlags};
use crate::input;
use crate::output::OutputFlag;
use crate::signals::interrupted;
use sharklab_engine::{Failure, TraceFormat};
use std::path::PathBuf;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Ascii,
    Numbers,
    Json,
}

/// Replay the best plan, or your own, board by board
#[derive(clap::Args)]
#[command(after_help = "Examples:
  sharklab trace teenage-sample-1 --steps
  sharklab trace teenage-sample-1 --plan '1,1 2,0'
  sharklab trace board.txt --tree --format numbers | diff - my-prints.txt")]
pub(super) struct Trace {
    /// A scenario, board or sample [default: standard input]
    #[arg(value_name = "INPUT")]
    path: Option<PathBuf>,
    /// Your own moves. For a shark, the cells eaten, as rows and columns from 0: '1,1 2,1'
    #[arg(long, value_name = "MOVES", conflicts_with_all = ["tree", "strategy"], allow_hyphen_values = true)]
    plan: Option<String>,
    /// Show every single fish step of Teenage Shark
    #[arg(long)]
    steps: bool,
    /// Show the whole tree in depth-first order, up to --max-states [default: 10000]
    #[arg(long, conflicts_with = "strategy")]
    tree: bool,
    /// The strategy whose best plan to show
    #[arg(short, long, default_value = "auto")]
    strategy: String,
    /// `numbers` is only the boards, in the judge's numbers
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputFlag,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

impl Trace {
    pub(super) fn run(self, context: &Context) -> Result<Exit, Failure> {
        context.engine.catalog().search(&self.strategy)?;
        let format = match self.output.format(self.format)? {
            Format::Text => TraceFormat::Text,
            Format::Ascii => TraceFormat::Ascii,
            Format::Numbers => TraceFormat::Numbers,
            Format::Json => TraceFormat::Json,
        };
        let mut output = self.output.open(&context.files)?;
        let scenario = input::load_one(self.path.as_deref(), &self.input, context)?;
        let request = sharklab_engine::Trace {
            strategy: Some(self.strategy),
            plan: self.plan,
            tree: self.tree,
            detailed: self.steps,
            format,
            colour: output.look().colour,
            limits: self.limits.into(),
        };

        let mut has_begun = false;
        let traced = context.engine.trace(&scenario, &request, &mut |text| {
            has_begun = true;
            output.write(text).map(|()| !output.is_closed())
        });
        match traced {
            // A trace that a limit cut short says so itself. One that Ctrl-C cut short is not what was asked for.
            Ok(status) if has_begun && !interrupted() => output.finish().map(|()| status.into()),
            Ok(status) => output.abandon().map(|()| status.into()),
            Err(failure) if has_begun => Ok(report(output.finish_part().err().into_iter().chain([failure]))),
            Err(failure) => Err(failure),
        }
    }
}
