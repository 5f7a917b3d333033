//! Strategies by name.

use crate::error::{SpecError, suggest};
use crate::formula::CustomMeasure;
use crate::params::{Param, Params};
use crate::requirements::Requirements;
use crate::search::{Job, Runner, Search};
use crate::spec;
use crate::strategies::{AStar, Auto, Beam, BestFirst, Bfs, BranchBound, Dfs, Greedy, IdaStar, Mcts, Memo};
use crate::strategy::{Exactness, Strategy};
use sharklab_rules::AnyGame;
use std::sync::Arc;

/// The description of a registered strategy.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// Its name.
    pub name: &'static str,
    /// What it is.
    pub summary: &'static str,
    /// What it promises.
    pub exactness: Exactness,
    /// Whether it can search a game with cycles.
    pub handles_cycles: bool,
    /// Its parameters.
    pub params: Vec<Param>,
}

/// Configures a strategy, and makes it ready for the games of `A`.
type Build<A> = fn(&mut Params) -> Runner<A>;

fn build<A: AnyGame, S: Strategy>(params: &mut Params) -> Runner<A> {
    let strategy = S::configure(params);
    Arc::new(move |game, setup| game.accept(Job { strategy: &strategy, setup }))
}

/// The strategies that can search the games of `A`, which is a [`Game`](sharklab_rules::Game) or a
/// [`Puzzle`](sharklab_rules::Puzzle).
pub struct Registry<A> {
    strategies: Vec<(Entry, Build<A>)>,
    measures: Vec<CustomMeasure>,
}

impl<A: AnyGame> Registry<A> {
    /// The strategies of this crate.
    pub fn builtin() -> Self {
        Registry::empty()
            .with::<Dfs>()
            .with::<Bfs>()
            .with::<Memo>()
            .with::<BranchBound>()
            .with::<AStar>()
            .with::<IdaStar>()
            .with::<Greedy>()
            .with::<BestFirst>()
            .with::<Beam>()
            .with::<Mcts>()
            .with::<Auto>()
    }

    /// Adds a strategy. One that has its name is replaced.
    pub fn with<S: Strategy>(self) -> Self {
        let entry = Entry {
            name: S::NAME,
            summary: S::SUMMARY,
            exactness: S::EXACTNESS,
            handles_cycles: S::HANDLES_CYCLES,
            params: Vec::new(),
        };
        self.with_entry(entry, build::<A, S>)
    }
}

impl<A> Registry<A> {
    /// No strategy at all.
    pub fn empty() -> Self {
        Registry { strategies: Vec::new(), measures: Vec::new() }
    }

    #[inline(never)]
    fn with_entry(mut self, mut entry: Entry, build: Build<A>) -> Self {
        // A strategy declares its parameters by asking for them.
        let mut params = Params::default();
        build(&mut params);
        entry.params = params.declared;
        self.strategies.retain(|(earlier, _)| earlier.name != entry.name);
        self.strategies.push((entry, build));
        self
    }

    /// Adds a measure for the formulas of every strategy.
    pub fn with_measure(mut self, measure: CustomMeasure) -> Self {
        self.measures.push(measure);
        self
    }

    /// The strategies, in the order added.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.strategies.iter().map(|(entry, _)| entry)
    }

    /// Reads `name` or `name:key=value,key=value`.
    pub fn parse(&self, text: &str) -> Result<Search<A>, SpecError> {
        let (name, parameters) = spec::split_name(text);
        let Some((entry, build)) = self.strategies.iter().find(|(entry, _)| entry.name == name) else {
            let names: Vec<&str> = self.entries().map(|entry| entry.name).collect();
            return Err(SpecError::new(format!("there is no strategy `{name}`"), suggest(name, &names)));
        };
        let pairs = spec::read_pairs(name, parameters)?;
        let spec = spec::write(name, &pairs);

        let mut params = Params::new(entry.name, pairs, &self.measures);
        let runner = build(&mut params);
        params.check()?;
        let Entry { name, handles_cycles, .. } = *entry;
        Ok(Search { spec, requirements: Requirements { name, handles_cycles, formulas: params.formulas }, runner })
    }
}
