//! Reading a state without knowing its type.

use sharklab_rules::{Bound, BoxedGame, BoxedState, Game, Measure, Piece, Total, lasting};
use std::fmt;
use std::sync::Arc;

/// The measure that every game has.
pub(super) const BOUND: Measure = Measure::new("bound", "the game's tight bound on the rest, or 0 if it has none");

/// A state of any game, as a [`CustomMeasure`] reads it.
pub trait View {
    /// One of the game's own measures, if it has one of this name.
    fn measure(&mut self, name: &str) -> Option<f64>;

    /// What stands on the board.
    fn pieces(&mut self) -> Vec<Piece>;

    /// The state itself with its game, if that is a [`BoxedGame`].
    fn boxed(&self) -> Option<(&BoxedGame, &BoxedState)>;
}

pub(crate) struct StateView<'a, G: Game> {
    pub(crate) game: &'a G,
    pub(crate) state: &'a G::State,
    pub(crate) scratch: &'a mut G::Scratch,
}

impl<G: Game> View for StateView<'_, G> {
    fn measure(&mut self, name: &str) -> Option<f64> {
        if name == BOUND.name {
            let bound = self.game.bound(self.state, self.scratch, Bound::Tight).unwrap_or(0);
            return Some(bound as f64 / Total::units_in_one(self.game.decimals()));
        }
        self.game.measure(self.state, self.scratch, name)
    }

    fn pieces(&mut self) -> Vec<Piece> {
        self.game.pieces(self.state, self.scratch)
    }

    fn boxed(&self) -> Option<(&BoxedGame, &BoxedState)> {
        self.game.as_boxed(self.state)
    }
}

type Measuring = dyn Fn(&mut dyn View) -> Result<f64, String> + Send + Sync;

/// A measure that is written outside the games, for formulas to use beside the games' own.
///
/// ```
/// use sharklab_rules::{BabyShark, Instance, Role};
/// use sharklab_search::{CustomMeasure, Limits, Registry};
///
/// let edible = CustomMeasure::new("edible", "fish that the shark can eat next", |view| {
///     view.pieces().iter().filter(|piece| piece.role == Role::Target).count() as f64
/// });
/// let search = Registry::builtin().with_measure(edible).parse("astar:h=edible")?;
///
/// let puzzle = Instance::<BabyShark>::read("0 1\n9 0")?;
/// assert_eq!(search.run(&puzzle, Limits::default()).answer, Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct CustomMeasure {
    pub(super) description: Measure,
    pub(super) work_out: Arc<Measuring>,
    pub(super) needs_boxed_game: bool,
}

impl CustomMeasure {
    /// A measure that `work_out` gives for any state. It hides a game's measure of the same name.
    pub fn new(name: &str, help: &str, work_out: impl Fn(&mut dyn View) -> f64 + Send + Sync + 'static) -> Self {
        let description = Measure::new(lasting(name), lasting(help));
        CustomMeasure { description, work_out: Arc::new(move |view| Ok(work_out(view))), needs_boxed_game: false }
    }

    /// A measure that takes the state itself and may fail, as a script's does. Its error ends the run.
    pub fn of_boxed_states(
        name: &str,
        help: &str,
        work_out: impl Fn(&BoxedGame, &BoxedState) -> Result<f64, String> + Send + Sync + 'static,
    ) -> Self {
        let description = Measure::new(lasting(name), lasting(help));
        let work_out = move |view: &mut dyn View| {
            let (game, state) = view.boxed().ok_or("it can only read a `BoxedGame`")?;
            work_out(game, state)
        };
        CustomMeasure { description, work_out: Arc::new(work_out), needs_boxed_game: true }
    }
}

impl fmt::Debug for CustomMeasure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("CustomMeasure").field(&self.description.name).finish()
    }
}
