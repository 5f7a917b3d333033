use crate::check::{self, Findings, Program, Settings, SourceFile, Subject};
use crate::console::{note, warn};
use crate::context::Context;
use crate::exit::Exit;
use crate::flags::InputFlags;
use crate::input;
use crate::output::{OutputFlag, open_new_scenario};
use crate::signals::{Listener, interrupted};
use sharklab_engine::catalog::{Catalog, GameType, Puzzle, Rules};
use sharklab_engine::scenario::{Changes, Scenario, to_toml};
use sharklab_engine::{Failure, Oracle, limits};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The limit of a command, and of a source file for a game that has no judge.
const USUAL_LIMIT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

/// Find a small board on which your program is wrong, and say why
#[derive(clap::Args)]
#[command(after_help = "The program gets a board on standard input, and must print only its answer.

Examples:
  sharklab check 16236 mine.cpp
  sharklab check teenage-shark Main.java --save failing.toml
  sharklab check 16236 mine.py --input my-boards.txt
  sharklab check baby-shark --timeout 5s -- pypy3 mine.py")]
pub(super) struct Check {
    /// The game that the program solves, by its name or its problem's number
    problem: String,
    /// A source file in C, C++, Java, Python, Rust or JavaScript
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    source: Option<PathBuf>,
    /// Or any program and its arguments, run as given with no shell
    #[arg(last = true)]
    command: Vec<OsString>,
    /// Try the boards of this file or folder first (repeatable)
    #[arg(long, value_name = "FILE")]
    input: Vec<PathBuf>,
    /// How many boards to try after the official samples
    #[arg(long, value_name = "N", default_value_t = 200)]
    boards: usize,
    /// Another seed gives other boards
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How long the program may take on one board [default: the judge's for a source file, 2s for a command]
    #[arg(long, value_name = "TIME", value_parser = limits::time, alias = "max-time")]
    timeout: Option<Duration>,
    /// How long to look for a change of one line that mends a source file; 0 turns that off
    #[arg(long, value_name = "TIME", value_parser = mend_time, default_value = "30s")]
    mend_time: Duration,
    /// How many copies of the program run at once [default: all cores]
    #[arg(long, value_name = "N", value_parser = limits::count)]
    threads: Option<u64>,
    /// Check against a changed rule (repeatable)
    #[arg(long, value_name = "SWITCH=VALUE")]
    set: Vec<String>,
    /// Save the failing board as a new scenario
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// JSON has the verdict, the board, both answers, the diagnosis and the mend
    #[arg(long)]
    format: Option<Format>,
    #[command(flatten)]
    output: OutputFlag,
}

impl Check {
    pub(super) fn run(self, context: &Context) -> Result<Exit, Failure> {
        let settings = self.settings(context)?;
        for file in self.files_of_program() {
            context.files.will_read(file)?;
        }
        let format = self.output.format(self.format)?;
        let mut output = self.output.open(&context.files)?;
        let save = self.save.as_deref().map(|path| open_new_scenario(path, &context.files)).transpose()?;

        // From here on there are processes to end, and later a failure to show.
        let _listener = Listener::new();
        let findings = self.check(&settings, &Oracle::new(&context.engine))?;

        output.write(if format == Format::Json { findings.to_json() } else { findings.text(output.look()) })?;
        output.finish_if(!interrupted())?;
        if let (Some(save), Some(path), Some(trial)) = (save, &self.save, findings.failure()) {
            let title = format!("A counterexample, from seed {}", self.seed);
            save.finish_with(to_toml(&title, &trial.puzzle, Some(trial.expected.into())))?;
            note(format!("saved the board as {}", path.display()));
        }
        for warning in &findings.warnings {
            warn(warning);
        }
        Ok(if findings.failure().is_some() { Exit::Mismatch } else { Exit::Done })
    }

    fn settings(&self, context: &Context) -> Result<Settings, Failure> {
        let game = find_game(&self.problem, context.engine.catalog());
        let changes = Changes::parse(&self.set, context.engine.catalog())?;
        changes.check_all_apply([game])?;
        let rules = changes.applied_to(&Rules::standard(game)).map_err(Failure::new)?;
        let own = own_boards(&self.input, &rules, context)?;
        Ok(Settings {
            rules,
            own,
            seed: self.seed,
            boards: self.boards,
            threads: limits::threads(self.threads),
            mend_time: self.mend_time,
        })
    }

    /// The source file, or those words of the command that name files.
    fn files_of_program(&self) -> impl Iterator<Item = &Path> {
        self.source.as_deref().into_iter().chain(self.command.iter().map(Path::new)).filter(|path| path.exists())
    }

    fn check(&self, settings: &Settings, oracle: &Oracle) -> Result<Findings, Failure> {
        let Some(path) = &self.source else {
            let program = &Program::command(self.command.clone());
            let source =
                self.files_of_program().filter(|path| path.is_file()).find_map(|path| SourceFile::read(path).ok());
            let limit = self.timeout.unwrap_or(USUAL_LIMIT);
            return check::check(
                &Subject { program, source: source.as_ref(), built: None, limit, is_judges_limit: false },
                settings,
                oracle,
            );
        };
        let source = SourceFile::read(path)?;
        let judge = settings.rules.game().judge;
        let is_judges_limit = judge.is_some() && self.timeout.is_none();
        let judges_time = judge.map_or(USUAL_LIMIT, |judge| judge.time);
        let limit = self.timeout.unwrap_or(source.time_for(judges_time));
        let built = source.build()?;
        check::check(
            &Subject { program: &built.program, source: Some(&source), built: Some(&built), limit, is_judges_limit },
            settings,
            oracle,
        )
    }
}

fn mend_time(text: &str) -> Result<Duration, String> {
    let is_off = text == "off" || humantime::parse_duration(text).is_ok_and(|time| time.is_zero());
    if is_off { Ok(Duration::ZERO) } else { limits::time(text) }
}

/// What a game can be called here: its name, and the number of its problem.
pub(super) fn names_of(game: &GameType) -> impl Iterator<Item = String> {
    std::iter::once(game.to_string()).chain(game.judge.map(|judge| judge.problem.to_string()))
}

fn find_game<'c>(problem: &str, catalog: &'c Catalog) -> &'c GameType {
    let is_meant = |game: &&GameType| names_of(game).any(|name| name == problem);
    catalog.games().find(is_meant).expect("the command line takes only these names")
}

/// The boards of `--input`, each with its name.
fn own_boards(paths: &[PathBuf], rules: &Rules, context: &Context) -> Result<Vec<(String, Puzzle)>, Failure> {
    if paths.is_empty() {
        return Ok(Vec::new());
    }
    let flags = InputFlags { game: Some(rules.game().name.into()), set: rules.written_changes() };
    let inputs = input::read_all(paths, &flags, context)?;
    if let Some(failure) = inputs.failures.into_iter().next() {
        return Err(failure);
    }
    inputs.scenarios.into_iter().map(|scenario| own_board(scenario, rules)).collect()
}

fn own_board(scenario: Scenario, rules: &Rules) -> Result<(String, Puzzle), Failure> {
    let Scenario { name, puzzle, .. } = scenario;
    if puzzle.game() != rules.game() {
        return Err(Failure::new(format!("{name} is for {}, not {}", puzzle.game(), rules.game())));
    }
    if let Some((switch, value)) =
        puzzle.rules().changes().into_iter().find(|change| !rules.settings().contains(change))
    {
        let failure = Failure::new(format!("{name} has `{switch}` = {value}, and this check does not"));
        return Err(failure.help("check against that rule with --set, or give the board alone"));
    }
    let puzzle =
        Puzzle::new(puzzle.board().clone(), rules.clone()).map_err(|misfit| Failure::new(misfit).about(&name))?;
    if let Some(limit) = puzzle.examinee().broken_limit() {
        let failure =
            Failure::new(format!("the judge never gives a board like {name}, so a right program may fail on it"));
        return Err(failure.help(limit));
    }
    Ok((name, puzzle))
}
