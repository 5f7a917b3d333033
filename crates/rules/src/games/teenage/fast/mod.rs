//! The same game as the plain rules play, on compact states.
//!
//! Whatever is generic here is compiled again for every search that uses it, so it is kept small. The swim of a
//! group is compiled once.

mod children;
mod group;
#[cfg(test)]
mod twin;

use super::board::Board;
use super::bound::FishLeftBound;
use super::game::PlainGame;
use super::measures::{Living, MEASURES, measure};
use super::moves::packed::{Rank, Spot};
use super::moves::state::{AnyState, State, SwumFish};
use super::moves::swim::swim_and_look;
use super::moves::tables::Tables;
use super::rules::Rules;
use super::vector::{GROUP, Kernel, Unit};
use crate::games::lanes::baseline;
use crate::model::game::{Bound, Game, Goal, Shape, Value};
use crate::model::measure::Measure;
use crate::model::picture::Picture;
use crate::model::vocabulary::Vocabulary;
use children::Children;
use group::{Group, Outlook};

/// Teenage Shark for boards that have at most `N` fish after the first meal.
pub(super) struct FastGame<const N: usize> {
    tables: Box<Tables>,
    /// The vector kernel, if this processor and these rules have one.
    kernel: Option<Kernel>,
    bound: Option<FishLeftBound>,
    start: State<N>,
    first_meal: Value,
    /// It draws and describes states, for which speed does not matter.
    plain: PlainGame,
}

/// The working memory of a [`FastGame`].
pub(super) struct Scratch {
    swum: SwumFish,
    prey: [Rank; 256],
    group: Group,
}

impl Default for Scratch {
    fn default() -> Self {
        Scratch { swum: SwumFish::default(), prey: [Rank::NOBODY; 256], group: Group::default() }
    }
}

impl<const N: usize> FastGame<N> {
    /// The game, unless compact states cannot play by `rules`.
    pub(super) fn new(board: &Board, rules: &Rules) -> Option<Self> {
        Self::with_units(board, rules, Unit::all())
    }

    fn with_units(board: &Board, rules: &Rules, units: Vec<Unit>) -> Option<Self> {
        let plain = PlainGame::new(board, rules);
        let (sea, first_meal) = plain.start();
        let tables = Tables::new(&sea, rules)?;
        Some(FastGame {
            kernel: Kernel::new(rules, &tables, units),
            bound: FishLeftBound::new(rules),
            start: State::pack(&sea, &tables),
            first_meal,
            tables,
            plain,
        })
    }

    /// A shark that faces a wall has no move, wherever the fish go.
    #[inline]
    fn faces_wall(&self, state: &State<N>) -> bool {
        self.tables.ahead(state.shark, state.facing) == Spot::NOWHERE
    }
}

impl<const N: usize> Game for FastGame<N> {
    type State = State<N>;
    type Scratch = Scratch;

    #[inline]
    fn goal(&self) -> Goal {
        Goal::Maximise
    }

    fn start(&self) -> (State<N>, Value) {
        (self.start, self.first_meal)
    }

    #[inline(always)]
    fn expand(&self, state: &State<N>, scratch: &mut Scratch, mut emit: impl FnMut(State<N>, Value)) {
        if self.faces_wall(state) {
            return;
        }
        let moves = swim_and_look(state, &self.tables, &mut scratch.swum, &mut scratch.prey);
        for &rank in &scratch.prey[..moves] {
            let (child, worth) =
                state.after_eating(&scratch.swum, state.count().into(), rank, &self.tables, baseline());
            emit(child, worth);
        }
    }

    #[inline]
    fn expand_many<'a>(
        &self,
        states: impl Iterator<Item = &'a State<N>>,
        scratch: &mut Scratch,
        mut emit: impl FnMut(usize, State<N>, Value),
    ) {
        let mut states = states.enumerate();
        let mut members: [&AnyState; GROUP] = [&self.start; GROUP];
        let mut indices = [0; GROUP];
        loop {
            // No processor can predict which sharks face a wall. So every state is written, and those are overwritten.
            let mut count = 0;
            let mut most_fish = 0;
            while count < GROUP
                && let Some((index, state)) = states.next()
            {
                members[count] = state;
                indices[count] = index;
                most_fish = most_fish.max(state.count().into());
                count += usize::from(!self.faces_wall(state));
            }
            let Outlook { swum, prey } =
                scratch.group.swim_and_look(&members[..count], most_fish, &self.tables, self.kernel.as_ref());
            let children =
                Children { parents: &members, indices: &indices, swum, most_fish, prey, tables: &self.tables };
            children.emit(self.kernel.as_ref().map(Kernel::widest), &mut emit);
            if count < GROUP {
                return;
            }
        }
    }

    #[inline]
    fn bound(&self, state: &State<N>, _: &mut Scratch, effort: Bound) -> Option<Value> {
        self.bound?.at(effort, state.worth_left.into(), || self.faces_wall(state))
    }

    fn measures(&self) -> &'static [Measure] {
        MEASURES
    }

    fn measure(&self, state: &State<N>, scratch: &mut Scratch, name: &str) -> Option<f64> {
        let living = Living { count: state.count().into(), worth: state.worth_left.into() };
        measure(self, state, scratch, living, name)
    }

    fn shape(&self) -> Shape {
        self.plain.shape()
    }

    fn picture(&self, state: &State<N>, _: &mut Scratch) -> Picture {
        self.plain.picture(&state.unpack(&self.tables), &mut ())
    }

    fn move_labels(&self, state: &State<N>, _: &mut Scratch) -> Vec<String> {
        self.plain.move_labels(&state.unpack(&self.tables), &mut ())
    }

    fn vocabulary(&self) -> Vocabulary {
        self.plain.vocabulary()
    }
}
