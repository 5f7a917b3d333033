//! The interface of a strategy.

use crate::limits::Stop;
use crate::params::Params;
use crate::run::Run;
use sharklab_rules::Game;
use std::fmt;

/// What a strategy promises. It is a description for people and tests, and has no say in whether a run is proved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Exactness {
    /// It proves its answer unless a limit stops it.
    Exact,
    /// The same, with its default parameters.
    ByDefault,
    /// It may end with an answer that is not the best.
    Heuristic,
    /// It is exact in a game without goals. In any other it stops at the first goal, by default.
    WithoutGoals,
}

impl fmt::Display for Exactness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Exactness::Exact => "yes",
            Exactness::ByDefault => "by default",
            Exactness::Heuristic => "no",
            Exactness::WithoutGoals => "if no goals",
        })
    }
}

/// Something that a strategy may need, and that only some games have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ability {
    /// A search [from the goals](crate::Backward).
    MovesBackwards,
    /// The game's [jumps](Game::jumps).
    Jumps,
}

/// A way to search any game.
///
/// ```
/// use sharklab_rules::{BabyShark, Game, Instance};
/// use sharklab_search::{Limits, Params, Registry, Run, Stop, Strategy};
///
/// struct LastFirst;
///
/// impl Strategy for LastFirst {
///     const NAME: &'static str = "last-first";
///     const SUMMARY: &'static str = "depth first, trying the last move first";
///
///     fn configure(_: &mut Params) -> Self {
///         LastFirst
///     }
///
///     fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
///         let mut stack = vec![run.start()?];
///         while let Some(node) = stack.pop() {
///             run.expand(node, &mut stack)?;
///         }
///         Ok(())
///     }
/// }
///
/// let puzzle = Instance::<BabyShark>::read("0 1\n9 0")?;
/// let outcome = Registry::builtin().with::<LastFirst>().parse("last-first")?.run(&puzzle, Limits::default());
/// assert_eq!((outcome.answer, outcome.proved), (Some(2), true));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub trait Strategy: Send + Sync + Sized + 'static {
    /// Its name on the command line, in lower case with hyphens.
    const NAME: &'static str;
    /// What it is, in one line.
    const SUMMARY: &'static str;
    /// What it promises.
    const EXACTNESS: Exactness = Exactness::Heuristic;
    /// Whether it comes to an end in a game with cycles, as it does if it expands through a [`Path`](crate::Path) or
    /// merges in one [`Seen`](crate::Seen) table throughout. Otherwise it is refused on such a game.
    const HANDLES_CYCLES: bool = false;
    /// What it needs that only some games have. It is refused on the others.
    const NEEDS: Option<Ability> = None;

    /// Builds the strategy by asking `params` for each parameter. Asking also declares it, for help and for errors.
    fn configure(params: &mut Params) -> Self;

    /// Searches. The answer, the counts and the proof are taken from `run` afterwards.
    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop>;
}
