use crate::console::report;
use crate::context::Context;
use crate::diff::hunt::{Hunt, hunt};
use crate::diff::report::Report;
use crate::diff::{Difference, Verdict};
use crate::failure::{Exit, Failure};
use crate::flags::{InputFlags, LimitFlags};
use crate::input;
use crate::oracle::Oracle;
use crate::output::{Output, OutputFlag};
use crate::render::number::{commas, counted};
use crate::scenario::{Changes, Scenario};
use crate::signals::interrupted;
use serde::Serialize;
use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    #[value(alias = "md")]
    Markdown,
    Json,
}

/// Show what a change of rules does to answers and trees
#[derive(clap::Args)]
#[command(after_help = "Each count and each proof has 10 seconds unless --max-time or the scenario says otherwise.

Examples:
  sharklab diff configs --set tie_break=first-found
  sharklab diff configs --set edges=wrap --format markdown --strict
  sharklab diff --game baby-shark --set pass_equal=false")]
pub(super) struct Diff {
    /// Scenarios, boards, folders, samples or `-`. With none, --game searches for a small board that differs
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// Exit with 3 if nothing changed for certain, and a limit left something undecided
    #[arg(long)]
    strict: bool,
    /// The seed of the search for a board
    #[arg(long, default_value_t = 0, conflicts_with = "inputs")]
    seed: u64,
    /// Markdown suits a pull request
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputFlag,
    #[command(flatten)]
    input: InputFlags,
    #[command(flatten)]
    limits: LimitFlags,
}

#[derive(Serialize)]
struct Document<'a> {
    changed: bool,
    /// Whether a limit left anything undecided.
    undecided: bool,
    /// The board that a search found.
    board: Option<&'a str>,
    inputs: &'a [Difference],
}

/// One run of the command, once its flags are checked.
struct Job<'a> {
    flags: &'a Diff,
    context: &'a Context<'a>,
    changes: Changes,
    oracle: Oracle,
    format: Format,
}

impl Diff {
    pub(super) fn run(self, context: &Context) -> Result<Exit, Failure> {
        if self.input.set.is_empty() {
            return Err(Failure::new("there is no change to show").help("name one, as in --set tie_break=first-found"));
        }
        let job = Job {
            flags: &self,
            context,
            changes: Changes::parse(&self.input.set, context.catalog)?,
            oracle: Oracle::new(context.catalog)?,
            format: self.output.format(self.format)?,
        };
        let output = self.output.open(&context.files)?;
        if self.inputs.is_empty() { job.search_for_board(output) } else { job.compare_inputs(output) }
    }
}

impl Job<'_> {
    fn difference(&self, scenario: &Scenario) -> Result<Difference, Failure> {
        let limits = self.flags.limits.or(scenario.limits).or_ten_seconds().resolve();
        let changed = scenario.clone().changed(&self.changes)?;
        Ok(Difference::of(scenario, &changed.puzzle, limits, &self.oracle))
    }

    fn compare_inputs(&self, mut output: Output) -> Result<Exit, Failure> {
        let inputs = input::read_all(&self.flags.inputs, &self.flags.input, self.context)?;
        self.changes.check_all_apply(inputs.scenarios.iter().map(|scenario| scenario.puzzle.game()))?;
        let mut left_out = inputs.failures.len();
        let mut exit = report(inputs.failures);
        let mut other_game = 0;
        let mut differences = Vec::new();
        for scenario in &inputs.scenarios {
            if !self.changes.touch(scenario.puzzle.game()) {
                other_game += 1;
            } else if interrupted() {
                left_out += 1;
            } else {
                match self.difference(scenario) {
                    Ok(difference) => differences.push(difference),
                    Err(failure) => {
                        left_out += 1;
                        exit = exit.and(report([failure]));
                    }
                }
            }
        }
        if differences.is_empty() {
            return Ok(exit);
        }
        let report = Report { changes: &self.changes, differences: &differences, other_game, left_out };
        exit = exit.and(self.write(&mut output, &report, None)?);
        finish(output, left_out == 0)?;
        Ok(exit)
    }

    fn search_for_board(&self, mut output: Output) -> Result<Exit, Failure> {
        let Some(game) = self.flags.input.game(self.context.catalog)? else {
            let help = "name inputs, or `-` for standard input, or pass --game to search for a board that differs";
            return Err(Failure::new("there is nothing to compare").help(help));
        };
        self.changes.check_all_apply([game])?;
        let hunt = hunt(game, &self.changes, self.flags.seed, self.flags.limits.resolve(), &self.oracle)?;
        let exit = match &hunt.found {
            Some(puzzle) => {
                let differences = [self.difference(&Scenario::bare("this board", puzzle.clone()))?];
                let report = Report { changes: &self.changes, differences: &differences, other_game: 0, left_out: 0 };
                self.write(&mut output, &report, Some(&puzzle.board().to_string()))?;
                Exit::Mismatch
            }
            None => self.write_nothing_found(&mut output, &hunt)?,
        };
        finish(output, true)?;
        Ok(exit)
    }

    /// Writes the report, below the `board` that a search found, and gives its exit code.
    fn write(&self, output: &mut Output, report: &Report, board: Option<&str>) -> Result<Exit, Failure> {
        let any = |verdict| report.differences.iter().any(|difference| difference.verdict == verdict);
        let changed = any(Verdict::Changed) || board.is_some();
        let undecided = any(Verdict::Undecided);
        if let Some(board) = board {
            let heading = "A small board on which the answer changes:";
            match self.format {
                Format::Text => output.write(format!("{heading}\n\n{board}\n"))?,
                Format::Markdown => output.write(format!("{heading}\n\n```text\n{board}```\n\n"))?,
                Format::Json => {}
            }
        }
        match self.format {
            Format::Text => output.write(report.text(output.look()))?,
            Format::Markdown => output.write(report.markdown())?,
            Format::Json => output.write_json(&Document { changed, undecided, board, inputs: report.differences })?,
        }
        Ok(self.exit(changed, undecided))
    }

    fn write_nothing_found(&self, output: &mut Output, hunt: &Hunt) -> Result<Exit, Failure> {
        let undecided = hunt.undecided > 0 || hunt.stop.is_some();
        if self.format == Format::Json {
            output.write_json(&Document { changed: false, undecided, board: None, inputs: &[] })?;
            return Ok(self.exit(false, undecided));
        }
        let mut text = format!("Found no board on which {} alters the answer.\n", self.changes);
        text += &format!("It stayed as it was on {}", counted(hunt.same, "random board"));
        if hunt.undecided > 0 {
            text += &format!(", and {} more were undecided", commas(hunt.undecided));
        }
        if let Some(stop) = hunt.stop {
            text += &format!(". The search was stopped early ({stop})");
        }
        output.write(text + ".\n")?;
        Ok(self.exit(false, undecided))
    }

    fn exit(&self, changed: bool, undecided: bool) -> Exit {
        if changed {
            Exit::Mismatch
        } else if undecided && self.flags.strict {
            Exit::Limit
        } else {
            Exit::Done
        }
    }
}

fn finish(output: Output, has_every_input: bool) -> Result<(), Failure> {
    if has_every_input && !interrupted() { output.finish() } else { output.finish_part() }
}
