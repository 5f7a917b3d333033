use crate::console::{note, report};
use crate::context::Context;
use crate::failure::{Exit, Failure, Source};
use crate::flags::{InputFlags, LimitFlags};
use crate::input;
use crate::output::{Output, OutputFlag};
use crate::record::{self, Record};
use crate::render::number::counted;
use crate::scenario::Scenario;
use crate::signals::interrupted;
use crate::trace::{Format, TraceWriter, show_plan, show_tree};
use sharklab_search::{Limits, Stop};
use std::path::PathBuf;

/// The most states that `--tree` shows unless told otherwise.
const TREE_STATES: u64 = 10_000;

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
        let search = context.catalog.search(&self.strategy)?;
        let format = self.output.format(self.format)?;
        let output = self.output.open(&context.files)?;
        let scenario = input::load_one(self.path.as_deref(), &self.input, context)?;
        if format == Format::Numbers {
            require_numbers(&scenario)?;
        }
        let limits = self.limits.or(scenario.limits).resolve();
        let job = Job { scenario: &scenario, format, detailed: self.steps, limits };

        if self.tree {
            return job.tree(output, self.limits.max_states.unwrap_or(TREE_STATES));
        }
        if let Some(text) = &self.plan {
            return job.typed_plan(output, text);
        }
        let outcome = record::search(&scenario.name, &search, &scenario.puzzle, limits)?;
        let record = Record::new(&scenario, &search, &outcome);
        if outcome.answer.is_none() {
            if outcome.proved {
                note(format!("{}: no plan exists, so there is nothing to trace", scenario.name));
            }
            output.abandon()?;
            return Ok(record.qualify(&scenario));
        }
        let (output, exit) = job.plan(output, &outcome.plan)?;
        finish(output)?;
        Ok(exit.and(record.qualify(&scenario)))
    }
}

fn require_numbers(scenario: &Scenario) -> Result<(), Failure> {
    if scenario.puzzle.play().frames(None, false).iter().any(|frame| !frame.numbers.is_empty()) {
        return Ok(());
    }
    Err(Failure::new(format!("{} has no boards in numbers", scenario.puzzle.game())).help("use text, ascii or json"))
}

/// A trace that a limit cut short says so itself. One that Ctrl-C cut short is not what was asked for.
fn finish(output: Output) -> Result<(), Failure> {
    if interrupted() { output.abandon() } else { output.finish() }
}

/// What to trace, and how.
struct Job<'a> {
    scenario: &'a Scenario,
    format: Format,
    detailed: bool,
    limits: Limits,
}

impl Job<'_> {
    fn writer(&self, output: Output) -> Result<TraceWriter, Failure> {
        TraceWriter::begin(output, self.format, self.detailed, self.scenario, self.limits)
    }

    fn tree(&self, output: Output, most_states: u64) -> Result<Exit, Failure> {
        let mut writer = self.writer(output)?;
        let shown = show_tree(&self.scenario.puzzle, most_states, &mut writer)?;
        let states = counted(writer.stages, "state");
        let best = shown.best.map_or("none".into(), |best| best.to_string());
        let mut summary = format!("{states}. Best total: {best}.");
        let mut exit = Exit::Done;
        if !shown.whole && writer.has_reader() {
            summary += " The tree goes on.";
            note(format!("the tree goes on after {states}{}", remedy(writer.stop.unwrap_or(Stop::States))));
            exit = Exit::Limit;
        }
        finish(writer.end(shown.best, shown.whole, &summary)?)?;
        Ok(exit)
    }

    /// The plan is shown as far as it is legal.
    fn typed_plan(&self, output: Output, text: &str) -> Result<Exit, Failure> {
        let misread = |error| Failure::misread(error, Source { name: "--plan", text });
        let followed = self.scenario.puzzle.play().follow(text).map_err(misread)?;
        let (output, exit) = self.plan(output, &followed.moves)?;
        match followed.illegal {
            None => finish(output).map(|()| exit),
            Some(error) => output.finish_part().map(|()| report([misread(error)])),
        }
    }

    fn plan(&self, output: Output, plan: &[usize]) -> Result<(Output, Exit), Failure> {
        let mut writer = self.writer(output)?;
        let last = show_plan(&self.scenario.puzzle, plan, &mut writer)?;
        let moves = counted(writer.stages - 1, "move");
        let mut summary = format!("Total: {} after {moves}.", last.total());
        let mut exit = Exit::Done;
        if let Some(stop) = writer.stop {
            summary += " The plan goes on.";
            note(format!("the plan goes on after {moves}, to {}{}", counted(plan.len(), "move"), remedy(stop)));
            exit = Exit::Limit;
        } else if !last.ends_plan() && last.move_count() > 0 {
            summary += " The game is not over.";
        }
        Ok((writer.end(Some(last.total()), last.ends_plan(), &summary)?, exit))
    }
}

/// How to see more of a trace that `stop` cut short.
fn remedy(stop: Stop) -> String {
    if stop == Stop::Interrupted { String::new() } else { format!("; raise --max-{stop} to show more") }
}
