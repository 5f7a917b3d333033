//! A strategy with its parameters, ready to run.

use crate::accounts::Shared;
use crate::control::Control;
use crate::error::SpecError;
use crate::formula::Formula;
use crate::heuristic::Guide;
use crate::limits::Limits;
use crate::observer::Observer;
use crate::outcome::Outcome;
use crate::requirements::Requirements;
use crate::run::{Run, Setup};
use crate::strategy::Strategy;
use sharklab_rules::{AnyGame, Game, Visitor};
use std::fmt;
use std::sync::Arc;
use web_time::Instant;

/// [`Strategy::search`] is generic, so it cannot be `dyn`. This is it with the games of `A` filled in.
pub(crate) type Runner<A> = Arc<dyn Fn(&A, Setup) -> Outcome + Send + Sync>;

/// Runs a strategy on whichever game it is handed.
pub(crate) struct Job<'a, 'b, S> {
    pub(crate) strategy: &'b S,
    pub(crate) setup: Setup<'a>,
}

impl<S: Strategy> Visitor for Job<'_, '_, S> {
    type Output = Outcome;

    /// It is never inlined, so that other crates can share the copies that `precompiled.rs` leaves here.
    #[inline(never)]
    fn visit<G: Game>(self, game: &G) -> Outcome {
        Run::conduct(game, self.setup, &|run| self.strategy.search(run))
    }
}

impl Visitor for &Requirements {
    type Output = Result<(), SpecError>;

    fn visit<G: Game>(self, game: &G) -> Self::Output {
        self.check(game)
    }
}

/// A strategy with its parameters, ready to run. It displays as it is written.
pub struct Search<A> {
    pub(crate) spec: String,
    pub(crate) requirements: Requirements,
    pub(crate) runner: Runner<A>,
    pub(crate) opening: Vec<usize>,
}

impl<A> Search<A> {
    /// The strategy's name, without parameters.
    pub fn name(&self) -> &'static str {
        self.requirements.name
    }

    /// The same search, which displays as `label`.
    pub fn labelled(self, label: &str) -> Self {
        Search { spec: label.into(), ..self }
    }

    /// The same search under a user's heuristic. A parameter `h` still comes first.
    pub fn guided(mut self, guide: Guide) -> Self {
        self.requirements.formulas.push(guide.formula.clone());
        self.requirements.guide = Some(guide);
        self
    }

    /// Whether one of its formulas [needs a boxed game](crate::Formula::needs_boxed_game).
    pub fn needs_boxed_game(&self) -> bool {
        self.requirements.formulas.iter().any(Formula::needs_boxed_game)
    }

    /// Searches `game`.
    pub fn run(&self, game: &A, limits: Limits) -> Outcome {
        self.run_with(game, limits, &Control::default(), None)
    }

    /// The same search, setting out from where these moves lead. Its totals include them, and its plans do not.
    ///
    /// The moves are indices, and must be legal in the game that it is given.
    pub fn after(&self, opening: &[usize]) -> Self {
        Search { opening: opening.into(), ..self.clone() }
    }

    /// Searches `game` where `control` can watch and end it, and tells `observer` of each step.
    pub fn run_with(
        &self,
        game: &A,
        limits: Limits,
        control: &Control,
        observer: Option<&mut dyn Observer>,
    ) -> Outcome {
        let shared = Shared::new(Instant::now(), limits, control);
        let observer = observer.map(|observer| observer as &mut dyn Observer);
        (self.runner)(
            game,
            Setup { shared: &shared, requirements: &self.requirements, opening: &self.opening, observer },
        )
    }
}

impl<A: AnyGame> Search<A> {
    /// Says why this cannot search `game`, if it cannot: a formula names a measure that the game lacks, or the game has
    /// cycles and the strategy does not handle them. A run would give the same as its [error](Outcome::error).
    pub fn check(&self, game: &A) -> Result<(), SpecError> {
        let Requirements { handles_cycles, needs, formulas, .. } = &self.requirements;
        let suits_every_game = *handles_cycles && needs.is_none() && formulas.is_empty();
        // Building a large game takes as long as some searches do.
        if suits_every_game { Ok(()) } else { game.accept(&self.requirements) }
    }
}

impl<A> Clone for Search<A> {
    fn clone(&self) -> Self {
        Search {
            spec: self.spec.clone(),
            requirements: self.requirements.clone(),
            runner: self.runner.clone(),
            opening: self.opening.clone(),
        }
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
