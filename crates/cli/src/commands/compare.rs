use crate::compare::sweep::{self, Shard};
use crate::compare::{Job, Measurement, Results, journal, plots, report as formats};
use crate::console::{mismatches, note, report, warn};
use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::flags::{self, InputFlags, LimitFlags, StepsFlag};
use crate::input;
use crate::output::{Output, OutputFlag};
use crate::render::number::counted;
use crate::scenario::{Changes, Scenario};
use std::collections::HashSet;
use std::ops::RangeInclusive;
use std::path::PathBuf;

/// More boards of one size than anyone can wait for.
const MOST_BOARDS: u64 = 100_000;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    #[value(alias = "md")]
    Markdown,
    Csv,
    Json,
}

/// Run strategies side by side, and check that their proved answers agree
#[derive(clap::Args)]
#[command(after_help = "Each run has 10 seconds unless --max-time or the scenario says otherwise.

Examples:
  sharklab compare teenage-sample-3 --set edges=wrap
  sharklab compare configs -s dfs -s memo -s astar
  sharklab compare --game teenage-shark --sizes 4..7 --journal runs.jsonl --plots plots
  sharklab compare --report shard-*.jsonl")]
pub(super) struct Compare {
    /// Scenarios, boards, folders or samples [default: standard input]
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// A strategy to run (repeatable) [default: the scenario's, or all]
    #[arg(short, long)]
    strategy: Vec<String>,
    /// How often to time each strategy [default: 3 on one board, 1 on several]
    #[arg(long, value_name = "N", value_parser = flags::count)]
    runs: Option<u64>,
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
    #[arg(long, value_name = "RANGE", value_parser = sweep::sides, requires = "game", conflicts_with = "inputs")]
    sizes: Option<RangeInclusive<usize>>,
    /// Random boards of each size
    #[arg(long, value_name = "N", default_value_t = 5, requires = "sizes", value_parser = clap::value_parser!(u64).range(1..=MOST_BOARDS))]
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
    /// Run nothing, and report on these journals
    #[arg(long, value_name = "FILE", num_args = 1.., conflicts_with_all = ["inputs", "sizes", "journal", "shard", "strategy", "set", "runs"])]
    report: Vec<PathBuf>,
    /// Write three SVG plots for each game into this folder
    #[arg(long, value_name = "FOLDER")]
    plots: Option<PathBuf>,
}

impl Compare {
    pub(super) fn run(self, context: &Context) -> Result<Exit, Failure> {
        let format = self.output.format(self.format)?;
        let output = self.output.open(&context.files)?;
        for path in &self.sweep.report {
            context.files.will_read(path)?;
        }
        if let Some(path) = &self.sweep.journal {
            context.files.will_write(path)?;
        }
        if let Some(folder) = &self.sweep.plots {
            let writable = std::fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
            writable.map_err(|error| Failure::unwritable(folder.display(), error))?;
        }
        let (mut runs, mut description, mut exit) = (Vec::new(), None, Exit::Done);
        if self.sweep.report.is_empty() {
            let (scenarios, failures) = self.scenarios(context)?;
            let scenarios =
                scenarios.into_iter().map(|scenario| scenario.stepped(self.steps)).collect::<Result<Vec<_>, _>>()?;
            exit = report(failures);
            if scenarios.is_empty() {
                return Ok(exit);
            }
            description = (scenarios.len() == 1).then(|| scenarios[0].describe());
            runs = self.measure(&scenarios, context)?;
        }
        for path in &self.sweep.report {
            exit = exit.and(report(journal::read(path, context.catalog).map(|more| runs.extend(more)).err()));
        }
        let (count, results) = (runs.len(), Results::new(runs));
        match results.runs().len() {
            0 => note("there are no runs to report"),
            kept if kept < count => note(format!(
                "left out {} for which a later one has the same board and strategy",
                counted(count - kept, "run")
            )),
            _ => {}
        }
        let names: HashSet<_> = results.runs().iter().map(|run| &run.record.scenario).collect();
        if names.len() < results.boards().count() {
            warn("some inputs occur under more than one board or set of rules, and the summary pools them");
        }

        let text = match format {
            Format::Text => formats::text(&results, description.as_deref(), output.look()),
            Format::Markdown => formats::to_markdown(&results, description.as_deref()),
            Format::Csv => formats::to_csv(&results),
            Format::Json => formats::to_json(&results),
        };
        output.finish_with(text)?;
        if let Some(folder) = &self.sweep.plots {
            for (name, svg) in plots::all(&results)? {
                Output::open(Some(&folder.join(&name)), &context.files)?.finish_with(svg)?;
                note(format!("wrote {}", folder.join(name).display()));
            }
        }
        results
            .runs()
            .iter()
            .filter(|run| run.record.fault.is_some())
            .filter_map(|run| run.record.caveat())
            .for_each(warn);
        Ok(exit.and(mismatches([results.disagreements(), results.surprises()].concat())))
    }

    fn scenarios(&self, context: &Context) -> Result<(Vec<Scenario>, Vec<Failure>), Failure> {
        let SweepFlags { sizes, boards, seed, fish, .. } = &self.sweep;
        let Some((sides, game)) = sizes.clone().zip(self.input.game(context.catalog)?) else {
            return input::load_all(&self.inputs, &self.input, context)
                .map(|inputs| (inputs.scenarios, inputs.failures));
        };
        let changes = Changes::parse(&self.input.set, context.catalog)?;
        Ok((
            sweep::random_boards(game, sides, *fish, (0..*boards).map(|board| seed.wrapping_add(board)), &changes)?,
            Vec::new(),
        ))
    }

    fn measure(&self, scenarios: &[Scenario], context: &Context) -> Result<Vec<Measurement>, Failure> {
        let (asked, mut jobs) = (context.catalog.searches(&self.strategy)?, Vec::new());
        let runs = self.runs.unwrap_or(if scenarios.len() == 1 { 3 } else { 1 });
        for (board, scenario) in
            scenarios.iter().enumerate().filter(|(board, _)| self.sweep.shard.is_none_or(|shard| shard.has(*board)))
        {
            let mut limits = self.limits.or(scenario.limits).or_ten_seconds();
            // Only on one thread do counts repeat, which is what a sweep under a limit on states is for.
            if limits.max_states.is_some() && scenarios.len() > 1 {
                limits.threads.get_or_insert(1);
            }
            let searches = scenario.searches(&asked, context.catalog)?.into_iter().enumerate();
            jobs.extend(searches.map(|(place, search)| Job {
                scenario,
                search,
                limits: limits.resolve(),
                runs,
                place: (board, place),
            }));
        }
        sweep::run(&jobs, self.sweep.journal.as_deref(), context.catalog)
    }
}
