//! The games, strategies and measures that were registered.
//!
//! This is where their types are erased. Every request works on the [`GameType`], [`Board`], [`Puzzle`] and [`Search`]
//! of this module, so it is compiled once, and only the search loops are compiled for each game.

mod custom;
mod erased;
mod game_type;
mod puzzle;
mod search;

pub use custom::CustomGame;
pub use game_type::{Board, Declaration, GameType};
pub use puzzle::{Puzzle, Rules};
pub use search::Search;

use crate::failure::Failure;
use search::Compiled;
use sharklab_rules::{
    BabyShark, BoxedGame, Grid, Instance, Kind, Route, Sample, SlidingTiles, TeenageShark, nearest_name,
};
use sharklab_search::{CustomMeasure, CustomStrategy, Entry, Registry, Strategy};
use std::any::Any;
use std::mem::take;
use std::sync::Arc;

/// What there is to choose from. Whatever is added replaces an earlier entry of its name.
pub struct Catalog {
    games: Vec<GameType>,
    /// The names of the games that are not built in.
    pub(crate) added_games: Vec<&'static str>,
    /// Every strategy, compiled once for any game.
    strategies: Registry<BoxedGame>,
    /// Faster copies, each for one game. A strategy may have none.
    compiled: Vec<Box<dyn Compiled>>,
    /// The names of the strategies that are not built in.
    pub(crate) plugins: Vec<&'static str>,
    /// Searches that go by a label of the user's.
    labelled: Vec<Search>,
    /// The measures that formulas can name in every game.
    pub(crate) measures: Vec<CustomMeasure>,
    /// The built-in `auto`, whatever a plugin has put in its place.
    pub(crate) auto: Search,
}

impl Default for Catalog {
    /// The built-in strategies, and no game yet.
    fn default() -> Self {
        let strategies = Registry::builtin();
        let auto = Search { boxed: strategies.parse("auto").expect("it is built in"), compiled: Vec::new() };
        Catalog {
            games: Vec::new(),
            added_games: Vec::new(),
            strategies,
            compiled: Vec::new(),
            plugins: Vec::new(),
            labelled: Vec::new(),
            measures: Vec::new(),
            auto,
        }
    }
}

impl Catalog {
    /// The built-in strategies and games.
    pub fn builtin() -> Self {
        let mut catalog = Catalog::default();
        catalog.add_game::<TeenageShark>();
        catalog.add_game::<BabyShark>();
        catalog.add_game::<Route>();
        catalog.add_game::<Grid>();
        catalog.add_game::<SlidingTiles>();
        catalog.added_games.clear();
        catalog
    }

    /// Adds a game, and compiles the built-in strategies for it.
    pub fn add_game<K: Kind>(&mut self) {
        self.add_compiled(Box::new(Registry::<Instance<K>>::builtin()));
        self.declare(Declaration::of::<K>());
    }

    /// Adds a game that is a value.
    pub fn add_custom_game(&mut self, game: CustomGame) {
        self.declare(game.declaration);
    }

    fn declare(&mut self, declaration: Declaration) {
        self.games.retain(|game| game.name != declaration.name);
        self.added_games.push(declaration.name);
        self.games.push(GameType(Arc::new(declaration)));
    }

    fn add_compiled(&mut self, mut strategies: Box<dyn Compiled>) {
        self.auto.compiled.extend(strategies.parse("auto"));
        self.plugins.iter().for_each(|name| strategies.remove(name));
        self.measures.iter().for_each(|measure| strategies.add_measure(measure.clone()));
        self.compiled.push(strategies);
    }

    /// Adds a strategy. It searches a slower, boxed copy of each game, unless it is [compiled](Self::compile_strategy) for that.
    pub fn add_strategy<S: Strategy>(&mut self) {
        self.strategies = take(&mut self.strategies).with::<S>();
        self.note_plugin(S::NAME);
    }

    /// Adds a strategy that is a value.
    pub fn add_custom_strategy(&mut self, strategy: CustomStrategy) {
        self.note_plugin(strategy.entry.name);
        self.strategies = take(&mut self.strategies).with_custom(strategy);
    }

    /// Lets requests name `search` by `label`, which may be any text, such as a student's name. Results show the label.
    pub fn add_labelled(&mut self, label: &str, search: Search) {
        self.labelled.push(search.labelled(label));
    }

    fn note_plugin(&mut self, name: &'static str) {
        self.plugins.push(name);
        self.compiled.iter_mut().for_each(|strategies| strategies.remove(name));
    }

    /// Compiles the strategy `S` for the game `K`. Both must have been added.
    pub fn compile_strategy<S: Strategy, K: Kind>(&mut self) {
        for strategies in &mut self.compiled {
            if let Some(registry) = (&mut **strategies as &mut dyn Any).downcast_mut::<Registry<Instance<K>>>() {
                *registry = take(registry).with::<S>();
            }
        }
    }

    /// Adds a measure that formulas can name in every game.
    pub fn add_measure(&mut self, measure: CustomMeasure) {
        self.strategies = take(&mut self.strategies).with_measure(measure.clone());
        self.compiled.iter_mut().for_each(|strategies| strategies.add_measure(measure.clone()));
        self.measures.push(measure);
    }

    /// The games, in the order added.
    pub fn games(&self) -> impl Iterator<Item = &GameType> + Clone {
        self.games.iter()
    }

    /// The game that has this name.
    pub fn game(&self, name: &str) -> Result<&GameType, Failure> {
        self.games().find(|game| game.name == name).ok_or_else(|| {
            let names: Vec<&str> = self.games().map(|game| game.name).collect();
            let nearest = nearest_name(name, names.iter().copied()).unwrap_or_default();
            let help = format!("did you mean `{nearest}`? This program knows only {}", names.join(", "));
            Failure::new(format!("there is no game `{name}`")).help(help)
        })
    }

    /// What a folder's files must end in to count as inputs.
    pub fn endings(&self) -> Vec<&'static str> {
        ["toml", "txt", "in"].into_iter().chain(self.games().flat_map(|game| game.endings.iter().copied())).collect()
    }

    /// Every sample, with its game.
    pub fn samples(&self) -> impl Iterator<Item = (&GameType, &Sample)> {
        self.games().flat_map(|game| game.samples.iter().map(move |sample| (game, sample)))
    }

    /// The strategies, in the order added.
    pub fn strategies(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.strategies.entries()
    }

    /// Reads `name`, `name:key=value,key=value` or a [label](Self::add_labelled).
    pub fn search(&self, spec: &str) -> Result<Search, Failure> {
        if let Some(search) = self.labelled.iter().rfind(|search| search.to_string() == spec) {
            return Ok(search.clone());
        }
        let boxed = self.strategies.parse(spec).map_err(Failure::refused)?;
        let usable = self.compiled.iter().filter(|_| !boxed.needs_boxed_game());
        Ok(Search { compiled: usable.filter_map(|strategies| strategies.parse(spec)).collect(), boxed })
    }

    /// Reads several strategies, and keeps each once in the order given.
    pub fn searches(&self, specs: impl IntoIterator<Item: AsRef<str>>) -> Result<Vec<Search>, Failure> {
        let mut searches: Vec<Search> = Vec::new();
        for spec in specs {
            let search = self.search(spec.as_ref())?;
            if searches.iter().all(|other| other.to_string() != search.to_string()) {
                searches.push(search);
            }
        }
        Ok(searches)
    }
}
