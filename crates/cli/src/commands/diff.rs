use crate::console::{self, note};
use crate::context::Context;
use crate::diff::{Pairing, Sources};
use crate::exit::Exit;
use crate::flags::{InputFlags, LimitFlags};
use crate::input;
use crate::output::{OutputFlag, open_new_scenario};
use crate::signals::interrupted;
use sharklab_engine::Failure;
use sharklab_engine::diff::Report;
use sharklab_engine::scenario::Changes;
use std::path::PathBuf;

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
    /// Exit with 3 for an undecided tree too, and not only for an undecided answer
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
        let changes = Changes::parse(&self.input.set, context.engine.catalog())?;
        if self.input.set.is_empty() && self.base.is_none() && self.since.is_none() {
            let help = "name one, as in --set tie_break=first-found, or compare with --base PATH or --since REV";
            return Err(Failure::new("there is no change to show").help(help));
        }
        let format = self.output.format(self.format)?;
        let mut output = self.output.open(&context.files)?;
        let save = self.save.as_deref().map(|path| open_new_scenario(path, &context.files)).transpose()?;

        let mut report = self.compare(&changes, context)?;
        let exit = console::report(report.failures.drain(..));
        if exit != Exit::Done && report.is_only_failures() {
            return Ok(exit);
        }
        if let (Some(unnoticed), None) = (&mut report.unnoticed, &save) {
            *unnoticed += " Add --save FILE to search for a board that does, and keep it as a scenario.";
        }
        match format {
            Format::Text => output.write(report.text(output.look()))?,
            Format::Markdown => output.write(report.markdown())?,
            Format::Json => output.write_json(&report)?,
        }
        output.finish_if(report.left_out == 0 && !interrupted())?;

        if let Some((save, path)) = save.zip(self.save.as_deref()) {
            if let Some(scenario) = &report.scenario {
                save.finish_with(scenario)?;
                note(format!("saved the board as {}", path.display()));
            } else {
                let has_searched = self.inputs.is_empty() || report.unnoticed.is_some();
                let reason = if has_searched { "no board was found" } else { "there is no unnoticed change of rules" };
                note(format!("{} was not written, since {reason}", path.display()));
            }
        }
        Ok(exit.and(report.status(self.strict)))
    }

    fn compare(&self, changes: &Changes, context: &Context) -> Result<Report, Failure> {
        let set = self.input.set.clone();
        let request = sharklab_engine::Diff {
            answers_only: false,
            set,
            hunt: self.save.is_some(),
            seed: self.seed,
            limits: self.limits.into(),
        };
        if self.inputs.is_empty() {
            let help = "name inputs, or `-` for standard input, or pass --game to search for a board that differs";
            let game =
                self.input.game.as_ref().ok_or_else(|| Failure::new("there is nothing to compare").help(help))?;
            return context.engine.diff_game(game, &request);
        }

        let inputs = input::read_all(&self.inputs, &self.input, context)?;
        let sources = Sources { arguments: &self.inputs, flags: &self.input, context };
        let mut pairing = Pairing { failures: inputs.failures, ..Pairing::default() };
        let also = if request.set.is_empty() { String::new() } else { format!(", and with {changes}") };
        let mut report;
        if let Some(base) = &self.base {
            sources.pair_with_path(inputs.scenarios, base, &mut pairing)?;
            report = context.engine.diff_versions(pairing.versions, &request)?;
            report.heading = format!("Against {}{also}", base.display());
        } else if let Some(revision) = &self.since {
            sources.pair_with_revision(inputs.scenarios, revision, &mut pairing)?;
            report = context.engine.diff_versions(pairing.versions, &request)?;
            report.heading = format!("Since {revision}{also}");
            report.without_history = pairing.without_history;
            report.caveat = Some(format!(
                "This compares the scenario files with those of {revision}, and runs both under today's code. \
                 For a rule that changed in code, use `snapshot --check`."
            ));
        } else {
            report = context.engine.diff(inputs.scenarios, &request)?;
        }
        report.left_out += pairing.failures.len();
        report.failures.splice(..0, pairing.failures);
        Ok(report)
    }
}
