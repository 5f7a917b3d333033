use crate::catalog::{self, Puzzle};
use crate::check::{self, Program, Settings};
use crate::console::{note, warn};
use crate::context::Context;
use crate::failure::{Exit, Failure};
use crate::flags;
use crate::output::{Output, OutputFlag, refuse_picture_name};
use crate::scenario::{Changes, to_toml};
use sharklab_rules::{GameKind, Rules};
use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

/// Find a small board on which your program is wrong, and say why
#[derive(clap::Args)]
#[command(after_help = "The program gets a board on standard input, and its last line is its answer.

Examples:
  sharklab check baby-shark -- python3 mine.py
  sharklab check teenage-shark --save failing.toml -- ./a.out
  sharklab check baby-shark --timeout 5s -- java Main")]
pub(super) struct Check {
    /// The problem that the program solves
    game: String,
    /// The program and its arguments, run as given with no shell
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
    /// How many boards to try after the official samples
    #[arg(long, value_name = "N", default_value_t = 200)]
    boards: usize,
    /// Another seed gives other boards
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How long the program may take on one board
    #[arg(long, value_name = "TIME", default_value = "2s", value_parser = flags::time, alias = "max-time")]
    timeout: Duration,
    /// How many copies of the program run at once [default: all cores]
    #[arg(long, value_name = "N", value_parser = flags::count)]
    threads: Option<u64>,
    /// Check against a changed rule (repeatable)
    #[arg(long, value_name = "SWITCH=VALUE")]
    set: Vec<String>,
    /// Save the failing board as a scenario
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// JSON has the verdict, the board, both answers and the diagnosis
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputFlag,
}

impl Check {
    pub(super) fn run(self, context: &Context) -> Result<Exit, Failure> {
        let game = context.catalog.game(&self.game)?;
        let shark =
            GameKind::named(game.name()).ok_or_else(|| Failure::new(format!("{game} has no known mistakes")))?;
        let changes = Changes::parse(&self.set, context.catalog)?;
        changes.check_all_apply([game])?;
        for word in self.command.iter().map(PathBuf::from).filter(|word| word.exists()) {
            context.files.will_read(&word)?;
        }
        let format = self.output.format(self.format)?;
        let output = self.output.open(&context.files)?;
        self.save.as_deref().map(|path| refuse_picture_name(path, "toml")).transpose()?;
        let save = self.save.as_deref().map(|path| Output::open(Some(path), &context.files)).transpose()?;

        let changed = changes.applied_to(&catalog::Rules::standard(game)).map_err(Failure::new)?;
        let mut rules = Rules::judge(shark);
        for (name, value) in changed.settings() {
            rules.set(name, value).map_err(Failure::new)?;
        }
        let settings = Settings { rules, seed: self.seed, boards: self.boards, threads: flags::threads(self.threads) };
        let program = Program { command: self.command, timeout: self.timeout };
        let findings = check::check(&program, &settings, game.samples())?;

        if let Some(((save, path), trial)) = save.zip(self.save).zip(findings.failure.as_ref()) {
            let board = game.read(&trial.puzzle.board().to_string()).map_err(Failure::new)?;
            save.finish_with(to_toml(
                &format!("A counterexample, from seed {}", self.seed),
                &Puzzle::new(board, changed).map_err(Failure::new)?,
                Some(trial.expected),
            ))?;
            note(format!("saved the board as {}", path.display()));
        }
        let json = format == Format::Json;
        let text = if json { findings.to_json() } else { findings.text(&program, output.look()) };
        output.finish_with(text)?;
        findings.warning().into_iter().for_each(warn);
        Ok(if findings.failure.is_some() { Exit::Mismatch } else { Exit::Done })
    }
}
