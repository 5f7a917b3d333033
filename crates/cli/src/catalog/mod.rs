//! The games and strategies that were registered.
//!
//! This is where their types are erased. Every command works on the [`GameType`], [`Board`], [`Puzzle`] and [`Search`]
//! of this folder, so it is compiled once, and only the search loops are compiled for each game.

mod game_type;
pub(crate) mod listing;
mod puzzle;
mod search;
pub(crate) mod steps;

pub(crate) use game_type::{GameType, Rules};
pub(crate) use puzzle::{Board, Puzzle};
pub(crate) use search::Search;

use crate::failure::Failure;
use search::{Compiled, CompiledFor};
use sharklab_rules::{BoxedGame, Kind, Sample, nearest_name};
use sharklab_search::{CustomMeasure, Entry, Registry, Strategy};
use std::any::Any;

pub(crate) struct Catalog {
    games: Vec<Registered>,
    /// Every strategy, compiled once for any game.
    strategies: Registry<BoxedGame>,
    /// The names of the strategies that are not built in.
    plugins: Vec<&'static str>,
    /// The measures that formulas can name in every game.
    measures: Vec<CustomMeasure>,
}

struct Registered {
    game: GameType,
    strategies: Box<dyn Compiled>,
    /// The plugins that were added before this game, and so are not compiled for it.
    earlier_plugins: Vec<&'static str>,
}

impl Catalog {
    pub(crate) fn new() -> Self {
        Catalog { games: Vec::new(), strategies: Registry::builtin(), plugins: Vec::new(), measures: Vec::new() }
    }

    /// Both sharks with no strategy, so that a unit test need not compile any.
    #[cfg(test)]
    pub(crate) fn sharks() -> Self {
        use sharklab_rules::{BabyShark, TeenageShark};
        let mut catalog =
            Catalog { games: Vec::new(), strategies: Registry::empty(), plugins: Vec::new(), measures: Vec::new() };
        catalog.register(GameType::of::<TeenageShark>(), Box::new(search::NoStrategies));
        catalog.register(GameType::of::<BabyShark>(), Box::new(search::NoStrategies));
        catalog
    }

    pub(crate) fn add_game<K: Kind>(&mut self) {
        self.register(GameType::of::<K>(), Box::new(CompiledFor::<K>::builtin()));
    }

    fn register(&mut self, game: GameType, mut strategies: Box<dyn Compiled>) {
        for measure in &self.measures {
            strategies.add_measure(measure.clone());
        }
        self.games.retain(|registered| registered.game != game);
        self.games.push(Registered { game, strategies, earlier_plugins: self.plugins.clone() });
    }

    pub(crate) fn add_strategy<S: Strategy>(&mut self) {
        self.strategies = std::mem::replace(&mut self.strategies, Registry::empty()).with::<S>();
        self.plugins.push(S::NAME);
    }

    /// Gives the game `K` a copy of the strategy `S` that is compiled for it.
    pub(crate) fn compile_strategy<S: Strategy, K: Kind>(&mut self) {
        for registered in &mut self.games {
            let strategies: &mut dyn Any = &mut *registered.strategies;
            if let Some(strategies) = strategies.downcast_mut::<CompiledFor<K>>() {
                strategies.add::<S>();
                registered.earlier_plugins.retain(|&name| name != S::NAME);
            }
        }
    }

    pub(crate) fn add_measure(&mut self, measure: CustomMeasure) {
        self.strategies = std::mem::replace(&mut self.strategies, Registry::empty()).with_measure(measure.clone());
        for registered in &mut self.games {
            registered.strategies.add_measure(measure.clone());
        }
        self.measures.push(measure);
    }

    /// The measures that plugins have added.
    pub(crate) fn measures(&self) -> &[CustomMeasure] {
        &self.measures
    }

    /// The same games with the built-in strategies, whatever plugins have put in their place.
    pub(crate) fn without_plugins(&self) -> Catalog {
        let mut catalog = Catalog::new();
        for registered in &self.games {
            catalog.register(registered.game, registered.strategies.without_plugins());
        }
        catalog
    }

    /// The games, in the order added.
    pub(crate) fn games(&self) -> impl Iterator<Item = GameType> + Clone {
        self.games.iter().map(|registered| registered.game)
    }

    /// The game that has this name.
    pub(crate) fn game(&self, name: &str) -> Result<GameType, Failure> {
        self.games().find(|game| game.name() == name).ok_or_else(|| {
            let names: Vec<&str> = self.games().map(|game| game.name()).collect();
            let nearest = nearest_name(name, names.iter().copied()).unwrap_or_default();
            let help = format!("did you mean `{nearest}`? This program knows only {}", names.join(", "));
            Failure::new(format!("there is no game `{name}`")).help(help)
        })
    }

    /// Every sample, with its game.
    pub(crate) fn samples(&self) -> impl Iterator<Item = (GameType, &'static Sample)> {
        self.games().flat_map(|game| game.samples().iter().map(move |sample| (game, sample)))
    }

    /// The strategies, in the order added.
    pub(crate) fn strategies(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.strategies.entries()
    }

    /// Reads `name` or `name:key=value,key=value`.
    pub(crate) fn search(&self, spec: &str) -> Result<Search, Failure> {
        let boxed = self.strategies.parse(spec).map_err(Failure::refused)?;
        let mut compiled = Vec::new();
        for registered in &self.games {
            if !registered.earlier_plugins.contains(&boxed.name()) {
                compiled.push(registered.strategies.parse(spec).map_err(Failure::refused)?);
            }
        }
        Ok(Search::new(boxed, compiled))
    }

    /// Reads several strategies, and keeps each once in the order given.
    pub(crate) fn searches(&self, specs: impl IntoIterator<Item: AsRef<str>>) -> Result<Vec<Search>, Failure> {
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
