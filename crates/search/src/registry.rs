//! Strategies by name.

use crate::limits::{Control, Limits};
use crate::observer::Observer;
use crate::outcome::Outcome;
use crate::params::{Param, Params};
use crate::run::Run;
use crate::strategies::*;
use crate::strategy::{Exactness, Strategy};
use sharklab_rules::{AnyGame, Game, Visitor, nearest_name};
use std::fmt;
use std::sync::Arc;
use std::time::Instant;

/// Everything about a search but the game and the strategy.
pub(crate) struct Setup<'a> {
    pub(crate) began: Instant,
    pub(crate) limits: Limits,
    pub(crate) control: &'a Control,
    pub(crate) observer: Option<&'a mut dyn Observer>,
}

pub(crate) struct Job<'a, S>(pub(crate) &'a S, pub(crate) Setup<'a>);

impl<S: Strategy> Visitor for Job<'_, S> {
    type Output = Outcome;

    fn visit<G: Game>(self, game: &G) -> Outcome {
        Run::conduct(game, self.0, self.1)
    }
}

/// `Strategy::search` is generic, so it cannot be `dyn`. This is it with the games of `A` filled in.
type Runner<A> = Arc<dyn Fn(&A, Setup) -> Outcome + Send + Sync>;

fn runner<A: AnyGame, S: Strategy>(params: &mut Params) -> Runner<A> {
    let strategy = S::configure(params);
    Arc::new(move |game, Setup { began, limits, control, observer }| {
        let observer = observer.map(|observer| observer as &mut dyn Observer);
        game.accept(Job(&strategy, Setup { began, limits, control, observer }))
    })
}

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
    /// Its parameters.
    pub params: Vec<Param>,
}

/// Why text does not name a strategy.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
#[non_exhaustive]
pub struct SpecError {
    /// What is wrong.
    pub message: String,
    /// How to mend it.
    pub help: String,
}

fn suggest<'a>(given: &str, names: impl Iterator<Item = &'a str> + Clone) -> String {
    let all = names.clone().collect::<Vec<_>>().join(", ");
    nearest_name(given, names).map_or("it has none".into(), |name| format!("the nearest is `{name}`, out of {all}"))
}

type Build<A> = fn(&mut Params) -> Runner<A>;

/// The strategies that can search the games of `A`, which is a [`Game`] or a [`Puzzle`](sharklab_rules::Puzzle).
pub struct Registry<A>(Vec<(Entry, Build<A>)>);

impl<A: AnyGame> Registry<A> {
    /// The strategies of this crate.
    pub fn builtin() -> Self {
        let exact = Registry(Vec::new()).with::<Dfs>().with::<Bfs>().with::<Memo>().with::<BranchBound>();
        exact.with::<AStar>().with::<IdaStar>().with::<Greedy>().with::<Beam>().with::<Mcts>().with::<Auto>()
    }

    /// Adds a strategy. One that has its name is replaced.
    pub fn with<S: Strategy>(mut self) -> Self {
        let mut params = Params::default();
        S::configure(&mut params);
        self.0.retain(|(entry, _)| entry.name != S::NAME);
        let entry = Entry { name: S::NAME, summary: S::SUMMARY, exactness: S::EXACTNESS, params: params.declared };
        self.0.push((entry, runner::<A, S>));
        self
    }
}

impl<A> Registry<A> {
    /// No strategy at all.
    pub fn empty() -> Self {
        Registry(Vec::new())
    }

    /// The strategies, in the order added.
    pub fn entries(&self) -> impl Iterator<Item = &Entry> + Clone {
        self.0.iter().map(|(entry, _)| entry)
    }

    /// Reads `name` or `name:key=value,key=value`.
    pub fn parse(&self, spec: &str) -> Result<Search<A>, SpecError> {
        let fail = |message, help| Err(SpecError { message, help });
        let (name, rest) = spec.split_once(':').unwrap_or((spec, ""));
        let name = name.trim();
        let Some((entry, build)) = self.0.iter().find(|(entry, _)| entry.name == name) else {
            return fail(
                format!("there is no strategy `{name}`"),
                suggest(name, self.entries().map(|entry| entry.name)),
            );
        };
        let mut given: Vec<(String, String)> = Vec::new();
        for pair in rest.split(',').map(str::trim).filter(|pair| !pair.is_empty()) {
            let Some((key, value)) = pair.split_once('=').map(|(key, value)| (key.trim(), value.trim())) else {
                return fail(format!("`{pair}` has no value"), format!("write `{name}:key=value,key=value`"));
            };
            if given.iter().any(|(earlier, _)| earlier == key) {
                return fail(format!("`{key}` is given twice"), "keep one".into());
            }
            given.push((key.into(), value.into()));
        }
        let pairs: Vec<String> = given.iter().map(|(key, value)| format!("{key}={value}")).collect();
        let mut params = Params::new(given);
        let runner = build(&mut params);
        if let Some(key) = params.unknown() {
            let names = params.declared.iter().map(|param| param.name);
            return fail(format!("`{name}` has no parameter `{key}`"), suggest(key, names));
        }
        if let Some((param, value)) = params.invalid {
            return fail(
                format!("`{}` of `{name}` cannot be `{value}`", param.name),
                format!("it takes {}", param.takes),
            );
        }
        let spec = if pairs.is_empty() { name.into() } else { format!("{name}:{}", pairs.join(",")) };
        Ok(Search { spec, name: entry.name, runner })
    }
}

/// A strategy with its parameters, ready to run. It displays as it is written.
pub struct Search<A> {
    spec: String,
    name: &'static str,
    runner: Runner<A>,
}

impl<A> Search<A> {
    /// The strategy's name, without parameters.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Searches `game`.
    pub fn run(&self, game: &A, limits: Limits) -> Outcome {
        self.run_with(game, limits, &Control::default(), None)
    }

    /// Searches `game` where another thread can watch and end it through `control`, and tells `observer` of each step.
    pub fn run_with(
        &self,
        game: &A,
        limits: Limits,
        control: &Control,
        observer: Option<&mut dyn Observer>,
    ) -> Outcome {
        let observer = observer.map(|observer| observer as &mut dyn Observer);
        (self.runner)(game, Setup { began: Instant::now(), limits, control, observer })
    }
}

impl<A> Clone for Search<A> {
    fn clone(&self) -> Self {
        Search { spec: self.spec.clone(), name: self.name, runner: self.runner.clone() }
    }
}

impl<A> fmt::Display for Search<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.spec)
    }
}

impl<A> fmt::Debug for Search<A> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Search").field(&self.spec).finish()
    }
}
