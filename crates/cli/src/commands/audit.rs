use crate::audit::{Findings, Origin};
use crate::catalog::{GameType, Puzzle};
use crate::console::{Progress, report};
use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::flags::{self, InputFlags, LimitFlags, StepsFlag};
use crate::input;
use crate::output::OutputFlag;
use crate::render::number::counted;
use crate::scenario::{Changes, Scenario};
use crate::signals::interrupted;
use crate::supervise::Watchdog;
use sharklab_search::{Formula, Stop};
use std::path::PathBuf;

/// A random board that generates more states than this is not small, and another takes its place.
const SMALL_STATES: u64 = 10_000;
/// How many boards may be drawn for each one that is wanted.
const DRAWS_PER_BOARD: u64 = 10;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

/// Hold a heuristic against the true remaining cost of every state
#[derive(clap::Args)]
#[command(
    after_help = "It exits 1 if the formula is not admissible, and 3 if a limit struck before that was settled. Each input has
10 seconds unless --max-time or the scenario says otherwise.

Examples:
  sharklab audit --game baby-shark --set choice=any --heuristic 'left + nearest'
  sharklab audit baby-sample-4 --steps --heuristic manhattan"
)]
pub(super) struct Audit {
    /// Scenarios, boards, folders or samples. With none, small random boards of --game, or else standard input
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// A formula over the game's measures (see `sharklab list measures`)
    #[arg(long, value_name = "FORMULA", allow_hyphen_values = true)]
    heuristic: String,
    /// How many random boards to try
    #[arg(long, value_name = "N", default_value = "200", value_parser = flags::count, conflicts_with = "inputs")]
    boards: u64,
    /// Another seed gives other boards
    #[arg(long, default_value_t = 0, conflicts_with = "inputs")]
    seed: u64,
    /// JSON has the verdicts, the means and the counterexamples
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

impl Audit {
    pub(super) fn run(self, context: &Context) -> Result<Exit, Failure> {
        let formula = Formula::parse(&self.heuristic, context.catalog.measures()).map_err(Failure::refused)?;
        let format = self.output.format(self.format)?;
        let mut output = self.output.open(&context.files)?;
        let mut findings = Findings::new(formula);
        let (subject, failures) = match self.input.game(context.catalog)? {
            Some(game) if self.inputs.is_empty() => {
                (self.audit_random_boards(game, &mut findings, context)?, Vec::new())
            }
            _ => self.audit_inputs(&mut findings, context)?,
        };
        let whole = failures.is_empty() && !interrupted();
        let exit = report(failures);
        if findings.puzzles == 0 {
            return Ok(exit);
        }

        match format {
            Format::Text => output.write(findings.text(&subject, output.look()))?,
            Format::Json => output.write_json(&findings.json())?,
        }
        output.finish_if(whole)?;
        Ok(exit.and(match findings.audit.is_admissible() {
            Some(true) => Exit::Done,
            Some(false) => Exit::Mismatch,
            None => Exit::Limit,
        }))
    }

    /// Gives what was audited, in words, and the inputs that could not be.
    fn audit_inputs(&self, findings: &mut Findings, context: &Context) -> Result<(String, Vec<Failure>), Failure> {
        let inputs = input::load_all(&self.inputs, &self.input, context)?;
        let mut failures = inputs.failures;
        let mut last = String::new();
        for scenario in inputs.scenarios {
            match self.audit_input(scenario, findings) {
                Ok(description) => last = description,
                Err(failure) => failures.push(failure),
            }
        }
        let subject = if findings.puzzles == 1 { last } else { counted(findings.puzzles, "input") };
        Ok((subject, failures))
    }

    fn audit_input(&self, scenario: Scenario, findings: &mut Findings) -> Result<String, Failure> {
        let scenario = scenario.stepped(self.steps)?;
        let description = format!("{} ({})", scenario.name, scenario.describe());
        let limits = self.limits.or(scenario.limits).or_ten_seconds().resolve();
        let origin = Origin { name: scenario.name, puzzle: scenario.puzzle };
        findings.add(&origin, findings.examine(&origin, limits)?);
        Ok(description)
    }

    /// Gives what was audited, in words. A limit on time is for all the boards together.
    fn audit_random_boards(
        &self,
        game: GameType,
        findings: &mut Findings,
        context: &Context,
    ) -> Result<String, Failure> {
        let changes = Changes::parse(&self.input.set, context.catalog)?;
        changes.check_all_apply([game])?;
        let mut limits = self.limits.resolve();
        let mut watchdog = Watchdog::new(limits);
        limits.states = limits.states.or(Some(SMALL_STATES));
        let progress = Progress::new();
        let mut drawn = 0;
        for board in game.small_boards(self.seed).take(self.boards.saturating_mul(DRAWS_PER_BOARD) as usize) {
            drawn += 1;
            progress.show(|| format!("audited {} boards", findings.puzzles));
            let scenario = Scenario::bare("A random board", Puzzle::standard(board).map_err(Failure::new)?);
            let scenario = scenario.changed(&changes)?.stepped(self.steps)?;
            let origin = Origin { name: scenario.name, puzzle: scenario.puzzle };
            let audit = findings.examine(&origin, limits)?;
            let is_too_large = audit.stop == Some(Stop::States) && self.limits.max_states.is_none();
            if !is_too_large {
                findings.add(&origin, audit);
            }
            if findings.puzzles as u64 == self.boards {
                break;
            }
            if let Some(stop) = watchdog.stop() {
                findings.audit.stop = Some(stop);
                break;
            }
        }
        if findings.puzzles == 0 {
            let message = match drawn {
                0 => format!("{game} has no generator of boards"),
                _ => format!("no random board of {game} was small enough to list every state"),
            };
            return Err(Failure::new(message).help("name inputs to audit on"));
        }
        let rules = if self.input.set.is_empty() { String::new() } else { format!(", {changes}") };
        let steps = if self.steps.steps { ", in steps" } else { "" };
        Ok(format!("{} of {game}{rules}{steps}", counted(findings.puzzles, "small board")))
    }
}
