//! Strategies by name.

use crate::error::{SpecError, suggest};
use crate::formula::CustomMeasure;
use crate::limits::Stop;
use crate::params::{Param, Params};
use crate::requirements::Requirements;
use crate::run::Run;
use crate::search::{Job, Runner, Search};
use crate::spec;
use crate::strategies::{
    AStar, Auto, Beam, BestFirst, Bfs, Bidirectional, BranchBound, Dfs, Greedy, IdaStar, Iddfs, Jps, Mcts, Memo, Ucs,
};
use crate::strategy::{Ability, Exactness, Strategy};
use sharklab_rules::{AnyGame, BoxedGame, lasting};
use std::sync::Arc;

/// What textbooks also call the built-in strategies.
const OTHER_NAMES: [(&str, &str); 13] = [
    ("dijkstra", "ucs"),
    ("uniform-cost", "ucs"),
    ("a*", "astar"),
    ("a-star", "astar"),
    ("ida*", "ida-star"),
    ("idastar", "ida-star"),
    ("ids", "iddfs"),
    ("iterative-deepening", "iddfs"),
    ("breadth-first", "bfs"),
    ("depth-first", "dfs"),
    ("greedy-best-first", "best-first"),
    ("gbfs", "best-first"),
    ("branch-and-bound", "branch-bound"),
];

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
    /// What it needs that only some games have.
    pub needs: Option<Ability>,
    /// Its parameters.
    pub params: Vec<Param>,
}

/// Makes a strategy ready for the games of `A`.
enum Build<A> {
    /// One that is a type is configured anew each time.
    Type(fn(&mut Params) -> Runner<A>),
    Value(Runner<A>),
}

impl<A> Build<A> {
    fn with(&self, params: &mut Params) -> Runner<A> {
        match self {
            Build::Type(build) => build(params),
            Build::Value(runner) => runner.clone(),
        }
    }
}

fn build<A: AnyGame, S: Strategy>(params: &mut Params) -> Runner<A> {
    let strategy = S::configure(params);
    Arc::new(move |game, setup| game.accept(Job { strategy: &strategy, setup }))
}

/// The strategies that can search the games of `A`, which is a [`Game`](sharklab_rules::Game) or an
/// [`Instance`](sharklab_rules::Instance).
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
            .with::<Ucs>()
            .with::<Iddfs>()
            .with::<Bidirectional>()
            .with::<Jps>()
            .with::<Auto>()
    }

    /// Adds a strategy. One that has its name is replaced.
    pub fn with<S: Strategy>(self) -> Self {
        let entry = Entry {
            name: S::NAME,
            summary: S::SUMMARY,
            exactness: S::EXACTNESS,
            handles_cycles: S::HANDLES_CYCLES,
            needs: S::NEEDS,
            params: Vec::new(),
        };
        self.with_entry(entry, Build::Type(build::<A, S>))
    }
}

/// A strategy that is a value rather than a type, such as a function in another language. It takes no parameters.
///
/// ```
/// use sharklab_rules::{BabyShark, BoxedGame, Kind};
/// use sharklab_search::{CustomStrategy, Limits, Registry};
///
/// let last_first = CustomStrategy::new("last-first", "depth first, trying the last move first", |run| {
///     let mut stack = vec![run.start()?];
///     while let Some(node) = stack.pop() {
///         run.expand(node, &mut stack)?;
///     }
///     Ok(())
/// });
/// let game = BoxedGame::new(BabyShark::game(&BabyShark::read("0 1\n9 0")?, &Default::default()));
/// let outcome = Registry::empty().with_custom(last_first).parse("last-first")?.run(&game, Limits::default());
/// assert_eq!((outcome.answer, outcome.proved), (Some(2), true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct CustomStrategy {
    /// Its description. As in [`Strategy`], it promises nothing and handles no cycles unless this says so.
    pub entry: Entry,
    runner: Runner<BoxedGame>,
}

impl CustomStrategy {
    /// A strategy that does what [`Strategy::search`] would.
    pub fn new(
        name: &str,
        summary: &str,
        search: impl Fn(&mut Run<BoxedGame>) -> Result<(), Stop> + Send + Sync + 'static,
    ) -> Self {
        let (name, summary) = (lasting(name), lasting(summary));
        let entry = Entry {
            name,
            summary,
            exactness: Exactness::Heuristic,
            handles_cycles: false,
            needs: None,
            params: Vec::new(),
        };
        CustomStrategy { entry, runner: Arc::new(move |game, setup| Run::conduct(game, setup, &search)) }
    }

    /// The search by this strategy, with no registry.
    pub fn into_search(self) -> Search<BoxedGame> {
        let Entry { name, handles_cycles, needs, .. } = self.entry;
        let requirements = Requirements { name, handles_cycles, needs, formulas: Vec::new(), guide: None };
        Search { spec: name.into(), requirements, runner: self.runner, opening: Vec::new() }
    }
}

impl Registry<BoxedGame> {
    /// Adds a strategy that is a value. One that has its name is replaced.
    pub fn with_custom(self, CustomStrategy { entry, runner }: CustomStrategy) -> Self {
        self.with_entry(entry, Build::Value(runner))
    }
}

impl<A> Default for Registry<A> {
    fn default() -> Self {
        Registry::empty()
    }
}

impl<A> Registry<A> {
    /// No strategy at all.
    pub fn empty() -> Self {
        Registry { strategies: Vec::new(), measures: Vec::new() }
    }

    fn with_entry(self, mut entry: Entry, build: Build<A>) -> Self {
        // A strategy declares its parameters by asking for them.
        let mut params = Params::default();
        build.with(&mut params);
        entry.params = params.declared;
        let mut registry = self.without(entry.name);
        registry.strategies.push((entry, build));
        registry
    }

    /// Takes out the strategy of this name, if there is one.
    pub fn without(mut self, name: &str) -> Self {
        self.strategies.retain(|(entry, _)| entry.name != name);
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
        let find = |name: &str| self.strategies.iter().find(|(entry, _)| entry.name.eq_ignore_ascii_case(name));
        let known_as = OTHER_NAMES.iter().find(|(other, _)| other.eq_ignore_ascii_case(name));
        let Some((entry, build)) = find(name).or_else(|| find(known_as?.1)) else {
            let names: Vec<&str> = self.entries().map(|entry| entry.name).collect();
            return Err(SpecError::new(format!("there is no strategy `{name}`"), suggest(name, &names)));
        };
        let pairs = spec::read_pairs(entry.name, parameters)?;
        let spec = spec::write(entry.name, &pairs);

        let mut params = Params::new(entry.name, pairs, &self.measures);
        let runner = build.with(&mut params);
        params.check()?;
        let Entry { name, handles_cycles, needs, .. } = *entry;
        Ok(Search {
            opening: Vec::new(),
            spec,
            requirements: Requirements { name, handles_cycles, needs, formulas: params.formulas, guide: None },
            runner,
        })
    }
}
