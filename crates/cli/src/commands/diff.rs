use crate::catalog::Rules;
use crate::console::{self, note};
use crate::context::Context;
use crate::diff::{Baseline, Difference, Hunt, Pair, Report, RuleChange, Sources, Verdict};
use crate::failure::{Exit, Failure};
use crate::flags::{InputFlags, LimitFlags};
use crate::oracle::Oracle;
use crate::output::{Output, OutputFlag, refuse_picture_name};
use crate::scenario::{Changes, to_toml};
use crate::signals::interrupted;
use sharklab_rules::Arrange;
use std::path::{Path, PathBuf};

/// Each input may have rules of its own. Only under so many sets of them is a board looked for.
const MOST_HUNTS: usize = 3;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    #[value(alias = "md")]
    Markdown,
    Json,
}

/// Show what a change of rules, or an edit of scenarios, does to answers and trees
#[derive(clap::Args)]
#[command(after_help = "Each count and each proof has 10 seconds unless --max-time or the scenario says otherwise.

Examples:
  sharklab diff configs --set tie_break=first-found
  sharklab diff configs --since HEAD --format markdown --strict
  sharklab diff new.toml --base old.toml
  sharklab diff --game baby-shark --set pass_equal=false --save notices.toml")]
pub(super) struct Diff {
    /// Scenarios, boards, folders, samples or `-`. With none, --game searches for a small board that differs
    #[arg(value_name = "INPUT")]
    inputs: Vec<PathBuf>,
    /// Compare the inputs with this file or folder
    #[arg(long, value_name = "PATH", requires = "inputs")]
    base: Option<PathBuf>,
    /// Compare the inputs with what they were at this git revision
    #[arg(long, value_name = "REV", requires = "inputs", conflicts_with = "base")]
    since: Option<String>,
    /// If no input notices the change, search for a board that does, and keep it as this scenario
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// Exit with 3 if nothing changed for certain, and a limit left something undecided
    #[arg(long)]
    strict: bool,
    /// The seed of the search for a board
    #[arg(long, default_value_t = 0)]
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

impl Diff {
    pub(super) fn run(self, context: &Context) -> Result<Exit, Failure> {
        let changes = Changes::parse(&self.input.set, context.catalog)?;
        let mut report = self.empty_report(&changes)?;
        let oracle = Oracle::new(context.catalog)?;
        let format = self.output.format(self.format)?;
        let mut output = self.output.open(&context.files)?;
        let save = self.save.as_deref().map(|path| open_scenario(path, context)).transpose()?;

        let mut exit = Exit::Done;
        if self.inputs.is_empty() {
            self.hunt(vec![self.change_of_game(&changes, context)?], &oracle, &mut report)?;
        } else {
            let sources = Sources { arguments: &self.inputs, flags: &self.input, changes: &changes, context };
            report.pairing = sources.pair_with(self.baseline())?;
            report.left_out = report.pairing.failures.len();
            exit = console::report(report.pairing.failures.drain(..));
            self.compare_pairs(&oracle, &mut report)?;
            if report.is_only_failures() {
                return Ok(exit);
            }
        }

        match format {
            Format::Text => output.write(report.text(output.look()))?,
            Format::Markdown => output.write(report.markdown())?,
            Format::Json => output.write_json(&report.json())?,
        }
        output.finish_if(report.left_out == 0 && !interrupted())?;
        if let Some((save, path)) = save.zip(self.save.as_deref()) {
            self.save_board(&report, &oracle, save, path)?;
        }
        Ok(exit.and(self.verdict(&report)))
    }

    fn baseline(&self) -> Baseline<'_> {
        match (&self.base, &self.since) {
            (Some(path), _) => Baseline::Path(path),
            (None, Some(revision)) => Baseline::Revision(revision),
            (None, None) => Baseline::Own,
        }
    }

    fn empty_report(&self, changes: &Changes) -> Result<Report, Failure> {
        let also = if self.input.set.is_empty() { String::new() } else { format!(", and with {changes}") };
        let heading = match self.baseline() {
            Baseline::Path(path) => format!("Against {}{also}", path.display()),
            Baseline::Revision(revision) => format!("Since {revision}{also}"),
            Baseline::Own if self.input.set.is_empty() => {
                let help = "name one, as in --set tie_break=first-found, or compare with --base PATH or --since REV";
                return Err(Failure::new("there is no change to show").help(help));
            }
            Baseline::Own => format!("With {changes}"),
        };
        Ok(Report { heading, names_switches: !matches!(self.baseline(), Baseline::Own), ..Report::default() })
    }

    /// What `--set` does to the standard rules of `--game`.
    fn change_of_game(&self, changes: &Changes, context: &Context) -> Result<RuleChange, Failure> {
        let Some(game) = self.input.game(context.catalog)? else {
            let help = "name inputs, or `-` for standard input, or pass --game to search for a board that differs";
            return Err(Failure::new("there is nothing to compare").help(help));
        };
        changes.check_all_apply([game])?;
        let before = Rules::standard(game);
        Ok(RuleChange { after: changes.applied_to(&before).map_err(Failure::new)?, before })
    }

    fn difference(&self, pair: &Pair, oracle: &Oracle) -> Difference {
        Difference::of(pair, self.limits.or(pair.after.limits).or_ten_seconds().resolve(), oracle)
    }

    /// Compares each pair, and follows up a change of rules that none of them notices.
    fn compare_pairs(&self, oracle: &Oracle, report: &mut Report) -> Result<(), Failure> {
        let mut rule_changes = Vec::new();
        for pair in std::mem::take(&mut report.pairing.pairs) {
            if interrupted() {
                report.left_out += 1;
                continue;
            }
            report.differences.push(self.difference(&pair, oracle));
            if let Some(change) = RuleChange::between(&pair.before, &pair.after.puzzle)
                && !rule_changes.contains(&change)
            {
                rule_changes.push(change);
            }
        }

        let is_noticed = report.differences.iter().any(|input| input.verdict == Verdict::Changed);
        if is_noticed || rule_changes.is_empty() || interrupted() {
            return Ok(());
        }
        let certainly = if report.is_undecided() { " for certain" } else { "" };
        let mut offer = format!("No input notices the change{certainly}.");
        if self.save.is_none() {
            offer += " Add --save FILE to search for a board that does, and keep it as a scenario.";
        } else {
            // The rules that are nearest to the standard ones make the clearest example.
            rule_changes.arrange_by_key(|change| change.before.changes().len());
            self.hunt(rule_changes, oracle, report)?;
        }
        report.offer = Some(offer);
        Ok(())
    }

    fn hunt(&self, changes: Vec<RuleChange>, oracle: &Oracle, report: &mut Report) -> Result<(), Failure> {
        for change in changes.into_iter().take(MOST_HUNTS) {
            let hunt = Hunt::run(change, self.seed, self.limits.resolve(), oracle)?;
            report.separating =
                hunt.found.as_ref().map(|pair| (pair.before.board().to_string(), self.difference(pair, oracle)));
            report.hunts.push(hunt);
            if report.separating.is_some() {
                break;
            }
        }
        Ok(())
    }

    /// The scenario gets the rules that the inputs have in their files, so that it can join them.
    fn save_board(&self, report: &Report, oracle: &Oracle, save: Output, path: &Path) -> Result<(), Failure> {
        let Some(Hunt { found: Some(pair), change, .. }) = report.hunts.last() else {
            let reason =
                if report.hunts.is_empty() { "there is no unnoticed change of rules" } else { "no board was found" };
            note(format!("{} was not written, since {reason}", path.display()));
            return Ok(());
        };
        let puzzle = if matches!(self.baseline(), Baseline::Own) { &pair.before } else { &pair.after.puzzle };
        save.finish_with(to_toml(&format!("A board that notices {change}"), puzzle, oracle.answer(puzzle)))?;
        note(format!("saved the board as {}", path.display()));
        Ok(())
    }

    fn verdict(&self, report: &Report) -> Exit {
        if report.is_changed() {
            Exit::Mismatch
        } else if self.strict && report.is_undecided() {
            Exit::Limit
        } else {
            Exit::Done
        }
    }
}

fn open_scenario(path: &Path, context: &Context) -> Result<Output, Failure> {
    refuse_picture_name(path, "toml")?;
    if path.is_file() {
        let failure = Failure::new(format!("{} exists already", path.display()));
        return Err(failure.help("--save makes a new scenario, so give it a new name"));
    }
    Output::open(Some(path), &context.files)
}
