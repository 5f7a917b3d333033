//! The application builder, through which games and strategies are registered.

use crate::context::Context;
use crate::flags::InputFlags;
use crate::watcher::{self, Watch};
use crate::{commands, input, journal};
use sharklab_engine::{Catalog, CustomGame, Engine, Failure, Scenario};
use sharklab_rules::{BabyShark, Grid, Kind, Route, SlidingTiles, TeenageShark};
use sharklab_search::{CustomMeasure, CustomStrategy, Strategy};
use std::ffi::OsString;
use std::marker::PhantomData;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// The command line, with the games and the strategies that it knows.
///
/// `G` lists the games, so that a strategy can be compiled for each of them. It never needs to be written out.
pub struct App<G = Builtin> {
    catalog: Catalog,
    games: PhantomData<fn() -> G>,
}

/// The games of [`App::builtin`].
pub type Builtin = ((((((), TeenageShark), BabyShark), Route), Grid), SlidingTiles);

/// A list of games: `()`, or a pair of a list and one more [`Kind`].
pub trait Games {
    /// Compiles the strategy `S` for each game of this list.
    #[doc(hidden)]
    fn teach<S: Strategy, All>(app: &mut App<All>);
}

impl Games for () {
    fn teach<S: Strategy, All>(_: &mut App<All>) {}
}

impl<Earlier: Games, K: Kind> Games for (Earlier, K) {
    fn teach<S: Strategy, All>(app: &mut App<All>) {
        Earlier::teach::<S, All>(app);
        app.catalog.compile_strategy::<S, K>();
    }
}

impl App<()> {
    /// With the built-in strategies, and no game yet.
    pub fn new() -> Self {
        App { catalog: Catalog::default(), games: PhantomData }
    }
}

impl Default for App<()> {
    fn default() -> Self {
        App::new()
    }
}

impl App {
    /// With the built-in strategies and games.
    pub fn builtin() -> Self {
        App { catalog: Catalog::builtin(), games: PhantomData }
    }
}

impl<G: Games> App<G> {
    /// Adds a game to every command. One that has its name is replaced.
    ///
    /// Add games before strategies. A strategy that was added earlier still searches this game, but more slowly,
    /// through a [`BoxedGame`](sharklab_rules::BoxedGame).
    pub fn with_game<K: Kind>(mut self) -> App<(G, K)> {
        self.catalog.add_game::<K>();
        App { catalog: self.catalog, games: PhantomData }
    }

    /// Adds a strategy to every command. One that has its name is replaced.
    pub fn with<S: Strategy>(mut self) -> Self {
        self.catalog.add_strategy::<S>();
        G::teach::<S, G>(&mut self);
        self
    }

    /// Adds a game that is a value, as one from a script is.
    pub fn with_custom_game(mut self, game: CustomGame) -> Self {
        self.catalog.add_custom_game(game);
        self
    }

    /// Adds a strategy that is a value.
    pub fn with_custom_strategy(mut self, strategy: CustomStrategy) -> Self {
        self.catalog.add_custom_strategy(strategy);
        self
    }

    /// Adds a measure that formulas can name, as in `astar:h=mine` or `audit --heuristic mine`.
    pub fn with_measure(mut self, measure: CustomMeasure) -> Self {
        self.catalog.add_measure(measure);
        self
    }

    /// Runs the command that the process's arguments name.
    pub fn main(self) -> ExitCode {
        ExitCode::from(commands::run(&Engine::new(self.catalog), std::env::args_os().collect(), false) as u8)
    }

    /// Does the same inside an interpreter, which has loaded whatever `--plugin` names, and gives the exit code.
    ///
    /// `files` hold all the code that a run depends on, so that a journal can tell when that has changed. All work is
    /// done inside `watch`, which can end a script that goes on after a limit.
    pub fn main_in_interpreter(self, arguments: Vec<OsString>, files: Vec<PathBuf>, watch: Option<Watch>) -> u8 {
        watcher::SCRIPT_WATCH.get_or_init(|| watch);
        journal::PROGRAM_FILES.get_or_init(|| files);
        commands::run(&Engine::new(self.catalog), arguments, true) as u8
    }

    /// What [`snapshot()`] gives, for scenarios that name added games or strategies.
    pub fn snapshot(self, input: impl AsRef<Path>) -> Result<String, Failure> {
        let context = Context::new(&Engine::new(self.catalog));
        let scenario = input::load_one(Some(input.as_ref()), &InputFlags::default(), &context)?;
        Ok(context.engine.snapshot(&scenario)?.text)
    }
}

/// The puzzles that a command reads from `input`, under `--game` and `--set`. Notes go to the engine's own host.
pub fn load(engine: &Engine, input: &Path, game: Option<String>, set: Vec<String>) -> Result<Vec<Scenario>, Failure> {
    let context = Context { engine: engine.clone(), ..Context::new(engine) };
    let inputs = input::load_all(&[input.into()], &InputFlags { game, set }, &context)?;
    inputs.failures.into_iter().next().map_or(Ok(inputs.scenarios), Err)
}

/// The text of `sharklab snapshot INPUT`: the rules, the answer, the plan, each strategy's counts and a small graph.
pub fn snapshot(input: impl AsRef<Path>) -> Result<String, Failure> {
    App::builtin().snapshot(input)
}
