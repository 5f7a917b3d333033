use crate::console::{Progress, note, report, warn};
use crate::context::Context;
use crate::exit::Exit;
use crate::flags::{self, InputFlags, LimitFlags, StepsFlag, one_of};
use crate::input;
use crate::journal::{self, JournalFile};
use crate::output::{Files, Output, OutputFlag, refuse_picture_name};
use crate::signals::{Listener, interrupted};
use sharklab_engine::compare::{Boards, Comparison, Grouping, Journal, Metric, PlanStore, Series, Shard};
use sharklab_engine::scenario::Changes;
use sharklab_engine::{Failure, Scenario, limits};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

/// More boards of one size than anyone can wait for.
const MOST_BOARDS: u64 = 100_000;
/// Plans stay in memory until they take this many bytes.
const PLANS_IN_MEMORY: usize = 1 << 20;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    #[value(alias = "md")]
    Markdown,
    Csv,
    Json,
    #[value(alias = "tex")]
    Latex,
}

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
    /// A strategy to run or report on (repeatable); the others are held against the first [default: the scenario's, or those that suit the game]
    #[arg(short, long)]
    strategy: Vec<String>,
    /// How often to time each strategy [default: 3 on one board, 1 on several, and a short run until its time is steady]
    #[arg(long, value_name = "N", value_parser = limits::count)]
    runs: Option<u64>,
    /// What tables rank by and plots show [default: time]
    #[arg(long, value_name = "MEASURE", value_parser = one_of::<Metric>(&["time", "expanded", "generated", "memory"]))]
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
    #[arg(long, value_name = "RANGE", value_parser = flags::sides, requires = "game", conflicts_with = "inputs")]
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
    #[arg(long, value_name = "LEVEL", value_parser = one_of::<Grouping>(&["game", "rules", "size"]))]
    group: Option<Grouping>,
    /// Write SVG plots into this folder
    #[arg(long, value_name = "FOLDER")]
    plots: Option<PathBuf>,
}

impl Compare {
    pub(super) fn run(self, context: &Context) -> Result<Exit, Failure> {
        let format = self.output.format(self.format)?;
        let mut output = self.output.open(&context.files)?;
        if let Some(path) = &self.sweep.journal {
            refuse_picture_name(path, "JSON Lines")?;
            context.files.will_write(path)?;
        }
        if let Some(folder) = &self.sweep.plots {
            context.files.will_write(folder)?;
            let writable = std::fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
            writable.map_err(|error| Failure::unwritable(folder.display(), error))?;
        }

        let plans = if format == Format::Json {
            PlanStore::in_file(tempfile::spooled_tempfile(PLANS_IN_MEMORY))
        } else {
            PlanStore::default()
        };
        let mut comparison =
            if self.sweep.report.is_empty() { self.measure(plans, context)? } else { self.read(plans, context)? };
        let mut exit = if comparison.unread > 0 { Exit::BadInput } else { Exit::Done };
        let failed = report(std::mem::take(&mut comparison.failures));
        if comparison.is_empty() && exit.and(failed) != Exit::Done {
            output.abandon()?;
            return Ok(Exit::BadInput);
        }

        let is_whole = exit == Exit::Done && !comparison.is_empty() && !interrupted();
        // Every plot claims its file before anything is replaced, since its name may be that of another file of ours.
        let mut plots = Vec::new();
        match &self.sweep.plots {
            Some(folder) if is_whole => match open_plots(context.engine.plots(&comparison), folder, &context.files) {
                Ok(opened) => plots = opened,
                Err(failure) => exit = report([failure]),
            },
            Some(_) => note("no plots were written, since the result is not whole"),
            None => {}
        }
        match format {
            Format::Text => output.write(comparison.text(output.look()))?,
            Format::Markdown => output.write(comparison.markdown())?,
            Format::Latex => output.write(comparison.latex())?,
            Format::Csv => output.stream(|writer| comparison.write_csv(writer))?,
            Format::Json => output.write_json(&comparison)?,
        }
        output.finish_if(is_whole && exit == Exit::Done)?;
        for (path, plot) in plots {
            plot.finish()?;
            note(format!("wrote {}", path.display()));
        }
        Ok(exit.and(failed).and(comparison.status))
    }

    fn request(&self) -> sharklab_engine::Compare {
        let mut switches = self.input.set.clone();
        switches.sort();
        sharklab_engine::Compare {
            strategies: self.strategy.clone(),
            steps: self.steps.steps,
            limits: self.limits.into(),
            runs: self.runs,
            by: self.by,
            group: self.sweep.group,
            shard: self.sweep.shard,
            // Journals hold a digest of this, so its form must not change.
            tag: format!("{:?} {switches:?} {:?} {}", self.input.game, self.sweep.fish, self.steps.steps),
        }
    }

    /// Reads the journals of `--report`. One that cannot be read does not hide the others.
    fn read(&self, mut plans: PlanStore, context: &Context) -> Result<Comparison, Failure> {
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
                match journal::read(&path, &mut plans) {
                    Ok(more) => runs.extend(more),
                    Err(failure) => failures.push(failure),
                }
            }
        }
        if runs.is_empty() && failures.is_empty() {
            failures.push(Failure::new("there are no runs to report").help("`compare --journal FILE` records runs"));
        }
        let unread = failures.len();
        report(failures);
        let mut comparison = context.engine.sum_up(runs, &self.request(), plans)?;
        comparison.unread = unread;
        Ok(comparison)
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

    fn measure(&self, plans: PlanStore, context: &Context) -> Result<Comparison, Failure> {
        let (boards, failures) = self.boards(context)?;
        let unread = failures.len();
        report(failures);
        let _listener = Listener::new();
        let _progress = Progress::new();
        let mut journal = self.sweep.journal.as_deref().map(JournalFile::at);
        let journal = journal.as_mut().map(|journal| journal as &mut dyn Journal);
        let mut comparison = context.engine.sweep(&boards, &self.request(), plans, journal)?;
        comparison.unread = unread;
        if comparison.records().next().is_none() && unread == 0 && !interrupted() {
            note("this shard has no boards");
        } else if comparison.had_no_choice() {
            note(advice_on_identical_rows(&boards.scenario(0)?));
        }
        Ok(comparison)
    }

    /// The boards to run on, and why any input is not among them.
    fn boards(&self, context: &Context) -> Result<(Boards, Vec<Failure>), Failure> {
        let catalog = context.engine.catalog();
        if let Some((sides, game)) = self.sweep.sizes.clone().zip(self.input.game.as_ref()) {
            let series =
                Series { sizes: sides.into_inner(), seed: self.sweep.seed, boards: self.sweep.boards as usize };
            let changes = Changes::parse(&self.input.set, catalog)?;
            return Ok((
                Boards::random(catalog.game(game)?, series, self.sweep.fish, changes, self.steps.steps)?,
                Vec::new(),
            ));
        }
        let inputs = input::load_all(&self.inputs, &self.input, context)?;
        Ok((Boards::given(inputs.scenarios, self.steps.steps)?, inputs.failures))
    }
}

/// Claims a file in `folder` for each plot. It is replaced when its output is finished.
fn open_plots(plots: Vec<(String, String)>, folder: &Path, files: &Files) -> Result<Vec<(PathBuf, Output)>, Failure> {
    let mut outputs = Vec::new();
    for (name, svg) in plots {
        let path = folder.join(name);
        let mut output = Output::open(Some(&path), files)?;
        output.write(svg)?;
        outputs.push((path, output));
    }
    Ok(outputs)
}

/// What would make strategies differ on a puzzle that has only one plan.
fn advice_on_identical_rows(scenario: &Scenario) -> String {
    let mut advice = String::from("there is never more than one move, so all strategies do the same work");
    if scenario.puzzle.has_steps() {
        advice += ". Add --steps to compare their searches for each move";
    }
    if scenario.puzzle.game().switches.iter().any(|switch| switch.name == "choice") {
        advice += ". With --set choice=any-nearest or choice=any there are moves to choose from";
    }
    advice
}
