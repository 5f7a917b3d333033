use crate::compare::boards::{self, Boards, RandomBoards, Series, Shard};
use crate::compare::plans::PlanStore;
use crate::compare::plots::PlotFolder;
use crate::compare::sweep::Sweep;
use crate::compare::{Format, Grouping, Metric, Report, Results, journal};
use crate::console::{mismatches, note, report, warn};
use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::flags::{self, InputFlags, LimitFlags, StepsFlag};
use crate::input;
use crate::output::{OutputFlag, refuse_picture_name};
use crate::scenario::{Changes, Scenario};
use crate::signals::interrupted;
use sharklab_rules::Arrange;
use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::path::PathBuf;

/// More boards of one size than anyone can wait for.
const MOST_BOARDS: u64 = 100_000;

/// Run strategies side by side, and check that their proved answers agree
#[derive(clap::Args)]
#[command(after_help = "Each run has 10 seconds unless --max-time or the scenario says otherwise.

Examples:
  sharklab compare teenage-sample-3 --set edges=wrap
  sharklab compare configs -s dfs -s memo -s astar
  sharklab compare --game teenage-shark --sizes 4..7 --journal runs.jsonl --plots plots
  sharklab compare --report runs.jsonl -s dfs -s astar --by expanded -o tables.tex")]
pub(super) struct Compare {
    /// Scenarios, boards, folders or samples [default: standard input]
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// A strategy to run or report on (repeatable); the others are held against the first [default: the scenario's, or all]
    #[arg(short, long)]
    strategy: Vec<String>,
    /// How often to time each strategy [default: 3 on one board, 1 on several, and a short run until its time is steady]
    #[arg(long, value_name = "N", value_parser = flags::count)]
    runs: Option<u64>,
    /// What tables rank by and plots show [default: time]
    #[arg(long, value_name = "MEASURE")]
    by: Option<Metric>,
    /// CSV and JSON have every run
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputFlag,
    #[command(flatten)]
    sweep: SweepFlags,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    steps: StepsFlag,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Sweeps")]
struct SweepFlags {
    /// Run on random square boards with these sides, as in 4..7
    #[arg(long, value_name = "RANGE", value_parser = boards::sides, requires = "game", conflicts_with = "inputs")]
    sizes: Option<RangeInclusive<usize>>,
    /// Random boards of each size
    #[arg(long, value_name = "N", default_value_t = 5, requires = "sizes")]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MOST_BOARDS))]
    boards: u64,
    /// The seed of the first board of each size
    #[arg(long, default_value_t = 0, requires = "sizes")]
    seed: u64,
    /// Fish on each random Baby Shark board [default: a third of the cells]
    #[arg(long, value_name = "N", requires = "sizes")]
    fish: Option<usize>,
    /// Append each run to this JSON Lines file, and skip the runs that it has
    #[arg(long, value_name = "FILE")]
    journal: Option<PathBuf>,
    /// Run only every Nth board, starting with the Ith, from 1
    #[arg(long, value_name = "I/N", value_parser = Shard::parse)]
    shard: Option<Shard>,
    /// Run nothing, and report on these journals, or on the .jsonl files in these folders
    #[arg(long, value_name = "PATH", num_args = 1..)]
    #[arg(conflicts_with_all = ["inputs", "sizes", "journal", "shard", "set", "steps", "runs"])]
    report: Vec<PathBuf>,
    /// Sum up each game, each set of rules, or each size too [default: size with --report, or else game]
    #[arg(long, value_name = "LEVEL")]
    group: Option<Grouping>,
    /// Write SVG plots into this folder
    #[arg(long, value_name = "FOLDER")]
    plots: Option<PathBuf>,
}

/// The runs to report on, and what there is to say once they have been shown.
struct Gathered {
    results: Results,
    /// The exit code for what could not be read.
    exit: Exit,
    advice: Option<String>,
}

impl Compare {
    pub(super) fn run(self, context: &Context) -> Result<Exit, Failure> {
        let format = self.output.format(self.format)?;
        let mut output = self.output.open(&context.files)?;
        if let Some(path) = &self.sweep.journal {
            refuse_picture_name(path, "JSON Lines")?;
            context.files.will_write(path)?;
        }
        let plot_folder =
            self.sweep.plots.as_deref().map(|path| PlotFolder::create(path, &context.files)).transpose()?;

        let mut plans = PlanStore::new(format == Format::Json);
        let is_report = !self.sweep.report.is_empty();
        let gathered = if is_report { self.read(context, &mut plans) } else { self.measure(context, &mut plans) };
        let Gathered { results, mut exit, advice } = gathered?;
        if results.is_empty() && exit != Exit::Done {
            output.abandon()?;
            return Ok(exit);
        }

        let usual_grouping = if is_report { Grouping::Size } else { Grouping::Game };
        let comparison = Report::new(&results, self.by, self.sweep.group.unwrap_or(usual_grouping));
        let is_whole = exit == Exit::Done && !results.is_empty() && !interrupted();
        // Every plot claims its file before anything is replaced, since its name may be that of another file of ours.
        let mut plots = Vec::new();
        match plot_folder.filter(|_| is_whole).map(|folder| folder.prepare(&comparison, &context.files)) {
            Some(Ok(prepared)) => plots = prepared,
            Some(Err(failure)) => exit = report([failure]),
            None if self.sweep.plots.is_some() => note("no plots were written, since the result is not whole"),
            None => {}
        }
        comparison.write(format, &mut plans, &mut output)?;
        output.finish_if(is_whole && exit == Exit::Done)?;
        for plot in plots {
            plot.finish()?;
        }

        results.warn();
        if comparison.pools_namesakes() {
            warn("some inputs occur under more than one board or set of rules, and the summary pools them");
        }
        if let Some(advice) = advice {
            note(advice);
        }
        Ok(exit.and(mismatches([results.disagreements(), results.surprises()].concat())))
    }

    /// Reads the journals of `--report`. One that cannot be read does not hide the others.
    fn read(&self, context: &Context, plans: &mut PlanStore) -> Result<Gathered, Failure> {
        for flag in self.flags_for_running() {
            warn(format!("{flag} has no effect with --report, which shows the runs as they were made"));
        }
        let mut runs = Vec::new();
        let mut failures = Vec::new();
        for named in &self.sweep.report {
            let paths = journal::find(named).unwrap_or_else(|failure| {
                failures.push(failure);
                Vec::new()
            });
            for path in paths {
                context.files.will_read(&path)?;
                match journal::read(&path, context.catalog, plans) {
                    Ok(more) => runs.extend(more),
                    Err(failure) => failures.push(failure),
                }
            }
        }
        let mut results = Results::of_journals(runs);
        if results.is_empty() && failures.is_empty() {
            failures.push(Failure::new("there are no runs to report").help("`compare --journal FILE` records runs"));
        }
        results.unread = failures.len();
        let exit = report(failures);
        if !self.strategy.is_empty() && !results.is_empty() {
            results.select(&self.strategy, context.catalog)?;
        }
        Ok(Gathered { results, exit, advice: None })
    }

    /// Those of the given flags that only shape new runs, and that `--report` does not refuse.
    fn flags_for_running(&self) -> Vec<&'static str> {
        let flags = [
            ("--game", self.input.game.is_some()),
            ("--max-states", self.limits.max_states.is_some()),
            ("--max-time", self.limits.max_time.is_some()),
            ("--max-memory", self.limits.max_memory.is_some()),
            ("--threads", self.limits.threads.is_some()),
        ];
        flags.into_iter().filter(|&(_, is_given)| is_given).map(|(flag, _)| flag).collect()
    }

    fn measure(&self, context: &Context, plans: &mut PlanStore) -> Result<Gathered, Failure> {
        let (boards, failures) = self.boards(context)?;
        let unread = failures.len();
        let exit = report(failures);
        let mut switches = self.input.set.clone();
        switches.arrange_by(Ord::cmp);
        let sweep = Sweep {
            boards: &boards,
            shard: self.sweep.shard.unwrap_or(Shard::WHOLE),
            asked: context.catalog.searches(&self.strategy)?,
            limits: self.limits,
            runs: self.runs,
            puzzle_flags: format!("{:?} {switches:?} {:?} {}", self.input.game, self.sweep.fish, self.steps.steps),
            catalog: context.catalog,
        };
        let journal = self.sweep.journal.as_deref().filter(|_| boards.count() > 0);
        let mut results = sweep.run(journal, plans)?;
        results.unread = unread;
        let advice = if results.is_empty() && !interrupted() {
            Some("this shard has no boards".into())
        } else if results.had_no_choice() {
            Some(advice_on_identical_rows(&boards.scenario(0)?))
        } else {
            None
        };
        Ok(Gathered { results, exit, advice })
    }

    /// The boards to run on, and why any input is not among them.
    fn boards(&self, context: &Context) -> Result<(Boards, Vec<Failure>), Failure> {
        if let Some((sides, game)) = self.sweep.sizes.clone().zip(self.input.game(context.catalog)?) {
            let series =
                Series { sizes: sides.into_inner(), seed: self.sweep.seed, boards: self.sweep.boards as usize };
            let changes = Changes::parse(&self.input.set, context.catalog)?;
            let random = RandomBoards { game, series, fish: self.sweep.fish, changes, steps: self.steps };
            return Ok((Boards::Random(random.checked()?), Vec::new()));
        }
        let inputs = input::load_all(&self.inputs, &self.input, context)?;
        let mut scenarios = Vec::new();
        let mut names = HashSet::new();
        // An input that is named twice, as by itself and in its folder, is run once.
        for scenario in inputs.scenarios.into_iter().filter(|scenario| names.insert(scenario.name.clone())) {
            scenarios.push(scenario.stepped(self.steps)?);
        }
        Ok((Boards::Given(scenarios), inputs.failures))
    }
}

/// What would make strategies differ on a puzzle that has only one plan.
fn advice_on_identical_rows(scenario: &Scenario) -> String {
    let mut advice = String::from("there is never more than one move, so all strategies do the same work");
    if scenario.puzzle.steps().is_ok() {
        advice += ". Add --steps to compare their searches for each move";
    }
    if scenario.puzzle.game().has_switch("choice") {
        advice += ". With --set choice=any-nearest or choice=any there are moves to choose from";
    }
    advice
}
