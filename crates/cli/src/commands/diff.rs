use super::report;
use crate::check::Oracle;
use crate::diff::hunt::{Hunt, hunt};
use crate::diff::{Difference, report as formats};
use crate::failure::{Exit, Failure};
use crate::flags::{InputFlags, LimitFlags, OutputFlag};
use crate::output::Output;
use crate::render::Look;
use crate::render::text::{commas, counted, json_line};
use crate::scenario::{Changes, Scenario};
use crate::supervise::interrupted;
use crate::{Registry, input};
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
#[command(
    after_help = "Each side has 10 seconds unless --max-time or the scenario says otherwise. Limits are for inputs: the search
for a board has its own.

Examples:
  sharklab diff configs --set tie_break=first-found
  sharklab diff configs --set edges=wrap --format markdown
  sharklab diff --game baby-shark --set pass_equal=false"
)]
pub(super) struct Diff {
    /// Scenarios, boards, folders, samples or `-`. With none, --game searches for a small board that differs
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// The seed of that search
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
    /// The board that a search found.
    board: Option<String>,
    inputs: &'a [Difference],
}

fn difference(scenario: &Scenario, changes: &Changes, limits: LimitFlags) -> Result<Difference, Failure> {
    let limits = limits.or(scenario.limits).or_ten_seconds().resolve();
    Ok(Difference::of(scenario, &scenario.clone().changed(changes)?.puzzle, limits))
}

impl Diff {
    pub(super) fn run(self, registry: &Registry) -> Result<Exit, Failure> {
        if self.input.set.is_empty() {
            return Err(Failure::new("there is no change to show").help("name one, as in --set tie_break=first-found"));
        }
        let (changes, output) = (Changes::parse(&self.input.set)?, self.output.open(&self.inputs)?);
        if self.inputs.is_empty() {
            return self.search(&changes, output);
        }
        let inputs = input::read_all(&self.inputs, &self.input, registry);
        changes.check_all_apply(inputs.scenarios.iter().map(|scenario| scenario.puzzle.game()))?;
        let (own, others): (Vec<_>, Vec<_>) =
            inputs.scenarios.iter().partition(|scenario| changes.touch(scenario.puzzle.game()));
        let (mut exit, mut differences) = (report(inputs.failures), Vec::new());
        for scenario in own.into_iter().take_while(|_| !interrupted()) {
            exit = exit.and(report(
                difference(scenario, &changes, self.limits).map(|difference| differences.push(difference)).err(),
            ));
        }
        if differences.is_empty() {
            return Ok(exit);
        }
        Ok(exit.and(self.show(output, &changes, &differences, others.len(), None)?))
    }

    fn search(&self, changes: &Changes, output: Output) -> Result<Exit, Failure> {
        let help = "name inputs, or `-` for standard input, or pass --game to search for a board that differs";
        let game = self.input.game.ok_or_else(|| Failure::new("there is nothing to compare").help(help))?;
        changes.check_all_apply([game].into_iter())?;
        let Hunt { found, same, undecided } = hunt(game, changes, self.seed, &Oracle::new()?)?;
        if let Some(puzzle) = found {
            let board = puzzle.board().to_string();
            let difference = difference(&Scenario::bare("this board", puzzle), changes, LimitFlags::default())?;
            return self.show(output, changes, &[difference], 0, Some(board));
        }
        let undecided =
            if undecided > 0 { format!(", and {} more were undecided", commas(undecided)) } else { String::new() };
        output.finish(match self.output.format(self.format) {
            Some(Format::Json) => json_line(&Document { changed: false, board: None, inputs: &[] }),
            _ => format!("Found no board on which {changes} alters the answer.\nIt stayed as it was on {} that the judge could give{undecided}.\n", counted(same, "board")),
        })?;
        Ok(Exit::Done)
    }

    fn show(
        &self,
        output: Output,
        changes: &Changes,
        inputs: &[Difference],
        others: usize,
        board: Option<String>,
    ) -> Result<Exit, Failure> {
        let changed = inputs.iter().any(Difference::is_certain);
        let found = |fence: [&str; 2]| {
            board.as_ref().map_or(String::new(), |board| {
                format!("A small board on which the answer changes:\n\n{}{board}{}\n", fence[0], fence[1])
            })
        };
        let text = match self.output.format(self.format).unwrap_or(Format::Text) {
            Format::Text => found(["", ""]) + &formats::text(changes, inputs, others, Look::of(&output)),
            Format::Markdown => found(["```text\n", "```\n"]) + &formats::to_markdown(changes, inputs, others),
            Format::Json => json_line(&Document { changed, board, inputs }),
        };
        output.finish(text)?;
        Ok(if changed { Exit::Mismatch } else { Exit::Done })
    }
}
