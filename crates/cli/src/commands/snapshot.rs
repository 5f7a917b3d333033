use crate::console::{note, report};
use crate::context::Context;
use crate::exit::Exit;
use crate::flags::InputFlags;
use crate::input;
use crate::output::{Output, OutputFlag};
use crate::snapshot::report::Report;
use crate::snapshot::review::{Review, Reviewer};
use crate::snapshot::{Finding, Inspection, Scope, Standing};
use sharklab_engine::scenario::Scenario;
use sharklab_engine::{Expectation, Failure, limits};
use std::io::IsTerminal;
use std::path::{Path, PathBuf};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    #[value(alias = "md")]
    Markdown,
}

/// Pin each scenario's rules, answer, plan and counts as text, and review how they change
#[derive(clap::Args)]
#[command(after_help = "Each snapshot uses one thread and no clock, so its text is the same on every run.

Examples:
  sharklab snapshot configs/baby-shark/sample-3.toml
  sharklab snapshot configs --dir snapshots --check
  sharklab snapshot configs --dir snapshots --accept --update-expect")]
pub(super) struct Snapshot {
    /// A scenario, board or sample to print; with --dir, any number of them or of folders [default: standard input]
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// A strategy to count (repeatable) [default: the scenario's, or the game's usual ones]
    #[arg(short, long)]
    strategy: Vec<String>,
    /// Stop each strategy after this many states [default: the scenario's, or 1000000]
    #[arg(long, value_name = "N", value_parser = limits::count)]
    max_states: Option<u64>,
    #[command(flatten)]
    output: OutputFlag,
    #[command(flatten)]
    stored: StoredFlags,
    #[command(flatten)]
    input: InputFlags,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Stored snapshots")]
struct StoredFlags {
    /// The folder of snapshots, which mirrors the inputs
    #[arg(long, value_name = "DIR", requires = "inputs")]
    dir: Option<PathBuf>,
    /// Exit 1 if a snapshot is changed, missing or orphaned, or an `expect` is broken [default with --dir]
    #[arg(long, requires = "dir", group = "action")]
    check: bool,
    /// Write the snapshots, and remove their orphans
    #[arg(long, requires = "dir", group = "action")]
    accept: bool,
    /// Ask about each difference, in a terminal
    #[arg(long, requires = "dir", group = "action", conflicts_with = "output")]
    review: bool,
    /// With --accept, also write each proved answer into a scenario that expects another
    #[arg(long, requires = "accept", conflicts_with_all = ["check", "review"])]
    update_expect: bool,
    /// The format of a check. Markdown suits a pull request
    #[arg(long, requires = "dir", conflicts_with_all = ["accept", "review"])]
    format: Option<Format>,
    /// How many scenarios run at once [default: all cores]
    #[arg(long, value_name = "N", value_parser = limits::count, requires = "dir")]
    threads: Option<u64>,
}

impl Snapshot {
    pub(super) fn run(self, context: &Context) -> Result<Exit, Failure> {
        match &self.stored.dir {
            Some(folder) => self.inspect(folder, context),
            None => self.print_one(context),
        }
    }

    /// Lets the flags win over what the scenarios say.
    fn apply_flags(&self, scenarios: &mut [Scenario], context: &Context) -> Result<(), Failure> {
        let asked = context.engine.catalog().searches(&self.strategy)?;
        for scenario in scenarios {
            if !asked.is_empty() {
                scenario.strategies = asked.clone();
            }
            scenario.limits.max_states = self.max_states.or(scenario.limits.max_states);
        }
        Ok(())
    }

    fn print_one(&self, context: &Context) -> Result<Exit, Failure> {
        if self.inputs.len() > 1 || self.inputs.iter().any(|input| input.is_dir()) {
            return Err(Failure::new("only one snapshot can be printed, so a folder or several inputs need --dir")
                .help("add --dir DIR and one of --check, --accept and --review"));
        }
        let output = self.output.open_text(&context.files)?;
        let mut scenario = input::load_one(self.inputs.first().map(PathBuf::as_path), &self.input, context)?;
        self.apply_flags(std::slice::from_mut(&mut scenario), context)?;
        let snapshot = context.engine.snapshot(&scenario)?;
        output.finish_with(&snapshot.text)?;
        Ok(snapshot.expectation.report(&context.engine).into())
    }

    fn reviewer(&self) -> Result<Option<Reviewer>, Failure> {
        if self.stored.accept {
            return Ok(Some(Reviewer::Flags { update_expect: self.stored.update_expect }));
        }
        if self.stored.review && !std::io::stdin().is_terminal() {
            return Err(Failure::new("--review asks questions, and needs a terminal").help("use --check or --accept"));
        }
        Ok(self.stored.review.then_some(Reviewer::User))
    }

    fn inspect(&self, folder: &Path, context: &Context) -> Result<Exit, Failure> {
        let reviewer = self.reviewer()?;
        let format = self.output.format(self.stored.format)?;
        let mut output = self.output.open(&context.files)?;
        let mut inputs = input::load_all(&self.inputs, &self.input, context)?;
        self.apply_flags(&mut inputs.scenarios, context)?;

        let scope = Scope {
            arguments: &self.inputs,
            variants: &inputs.variants,
            folder,
            files: &context.files,
            is_complete: inputs.failures.is_empty(),
        };
        let threads = limits::threads(self.stored.threads);
        let Inspection { mut findings, failures } =
            Inspection::of(&inputs.scenarios, &scope, threads, &context.engine)?;
        let failed = inputs.failures.len() + failures.len();
        let verdict = match reviewer {
            Some(reviewer) => Review::new(reviewer, &mut output, context).go_through(&mut findings)?,
            None => check(&findings, failed, format, &mut output, context)?,
        };
        // The report counts the inputs that failed, so it is whole.
        output.finish()?;
        Ok(verdict.and(report(inputs.failures.into_iter().chain(failures))))
    }
}

fn check(
    findings: &[Finding],
    failed: usize,
    format: Format,
    output: &mut Output,
    context: &Context,
) -> Result<Exit, Failure> {
    let report = Report { findings, failed };
    output.write(match format {
        Format::Text => report.text(output.look()),
        Format::Markdown => report.markdown(),
    })?;
    output.flush()?;
    let fails = |finding: &Finding| {
        finding.standing() != Standing::Same || matches!(finding.expectation(), Expectation::Broken(..))
    };
    if !findings.iter().any(fails) {
        return Ok(findings
            .iter()
            .map(|finding| finding.expectation().report(&context.engine))
            .fold(Exit::Done, Exit::and));
    }
    note("--review asks about each of these, and --accept takes them all");
    Ok(Exit::Mismatch)
}
