//! Teenage Shark for search.

use super::board::Fish;
use super::game::PlainGame;
use super::measures::{Living, MEASURES, measure};
use super::moves::rank::slot_of;
use super::moves::state::{NONE, State, cell_of};
use super::moves::swim::Water;
use super::moves::tables::Tables;
use super::sea::{Sea, Shark};
#[cfg(target_arch = "x86_64")]
use super::vector::lanes::{LANES, Lanes, Swimmer};
use super::{Board, Rules};
use crate::model::game::{Bound, Game, Goal, Shape, Value, Vocabulary};
use crate::model::measure::Measure;
use crate::model::picture::Picture;

/// How many states the portable code swims at once.
const INTERLEAVED: usize = 4;
/// How many states are gathered before they swim.
#[cfg(not(target_arch = "x86_64"))]
const LANES: usize = 32;

pub(super) struct Teenage<const N: usize, const W: usize> {
    plain: PlainGame,
    tables: Box<Tables>,
    start: (State<N, W>, Value),
    /// Present if this processor and these rules allow vector lanes.
    #[cfg(target_arch = "x86_64")]
    swimmer: Option<Swimmer>,
}

#[derive(Default)]
pub(super) struct Scratch<const N: usize> {
    waters: [Water; INTERLEAVED],
    #[cfg(target_arch = "x86_64")]
    lanes: Option<Box<Lanes<N>>>,
}

impl<const N: usize, const W: usize> Teenage<N, W> {
    pub(super) fn new(board: &Board, rules: &Rules) -> Self {
        let tables = Tables::new(board, rules);
        Teenage {
            start: State::start(board, &tables),
            #[cfg(target_arch = "x86_64")]
            swimmer: Swimmer::new(&tables),
            tables,
            plain: PlainGame::new(board, rules),
        }
    }

    fn unpack(&self, state: &State<N, W>) -> Sea {
        let tables = &self.tables;
        let shark = Shark { cell: cell_of(state.shark), direction: tables.direction(state.facing) };
        let mut sea = Sea::empty(tables.rows, tables.cols, shark);
        for rank in 0..state.count {
            let number = tables.number(slot_of(&state.alive, rank)) as u8;
            let direction = tables.direction(state.heading[usize::from(rank)]);
            sea.put(Fish { number, direction }, cell_of(state.spot[usize::from(rank)]));
        }
        sea
    }

    /// Where the fish go makes no difference to a shark that faces a wall.
    #[inline(always)]
    fn faces_wall(&self, state: &State<N, W>) -> bool {
        self.tables.ahead(state.shark, state.facing) == NONE
    }

    #[inline(always)]
    fn emit_meals(&self, state: &State<N, W>, water: &Water, mut emit: impl FnMut(State<N, W>, Value)) {
        water.prey(
            state.shark,
            state.facing,
            &self.tables,
            #[inline(always)]
            |rank| {
                let (child, value) = water.after_eating(state, rank, &self.tables);
                emit(child, value);
            },
        );
    }

    /// Expands up to `LANES` states, given with their parents' indices.
    #[inline]
    fn expand_group(
        &self,
        states: &[&State<N, W>],
        parents: &[usize],
        scratch: &mut Scratch<N>,
        emit: &mut impl FnMut(usize, State<N, W>, Value),
    ) {
        // Lanes cost the same however few are in use.
        #[cfg(target_arch = "x86_64")]
        if let Some(swimmer) = self.swimmer.as_ref().filter(|_| states.len() > LANES / 4) {
            let lanes = scratch.lanes.get_or_insert_with(Lanes::new);
            return swimmer.expand(
                lanes,
                states,
                &self.tables,
                #[inline(always)]
                |lane, child, value| emit(parents[lane], child, value),
            );
        }
        for (states, parents) in states.chunks(INTERLEAVED).zip(parents.chunks(INTERLEAVED)) {
            let waters = &mut scratch.waters;
            waters.iter_mut().zip(states).for_each(|(water, state)| water.load(state, &self.tables));
            if states.len() == INTERLEAVED && self.tables.landings_suffice() {
                Water::swim_together(waters, &self.tables);
            } else {
                waters[..states.len()].iter_mut().for_each(|water| water.swim(&self.tables));
            }
            for ((water, state), &parent) in waters.iter().zip(states).zip(parents) {
                self.emit_meals(
                    state,
                    water,
                    #[inline(always)]
                    |child, value| emit(parent, child, value),
                );
            }
        }
    }

    #[inline(always)]
    fn swum<'a>(&self, state: &State<N, W>, scratch: &'a mut Scratch<N>) -> &'a Water {
        let water = &mut scratch.waters[0];
        water.load(state, &self.tables);
        water.swim(&self.tables);
        water
    }
}

impl<const N: usize, const W: usize> Game for Teenage<N, W> {
    type State = State<N, W>;
    type Scratch = Scratch<N>;

    #[inline(always)]
    fn goal(&self) -> Goal {
        Goal::Maximise
    }

    fn start(&self) -> (Self::State, Value) {
        self.start
    }

    #[inline(always)]
    fn expand(&self, state: &Self::State, scratch: &mut Self::Scratch, emit: impl FnMut(Self::State, Value)) {
        if !self.faces_wall(state) {
            self.emit_meals(state, self.swum(state, scratch), emit);
        }
    }

    #[inline]
    fn expand_many<'a>(
        &self,
        states: impl Iterator<Item = &'a Self::State>,
        scratch: &mut Self::Scratch,
        mut emit: impl FnMut(usize, Self::State, Value),
    ) {
        let (mut group, mut parents) = ([&self.start.0; LANES], [0; LANES]);
        let mut states = states.enumerate();
        loop {
            let mut count = 0;
            for (parent, state) in states.by_ref() {
                (group[count % LANES], parents[count % LANES]) = (state, parent);
                count += usize::from(!self.faces_wall(state));
                if count == LANES {
                    break;
                }
            }
            self.expand_group(&group[..count], &parents[..count], scratch, &mut emit);
            if count < LANES {
                return;
            }
        }
    }

    #[inline(always)]
    fn bound(&self, state: &Self::State, _: &mut Self::Scratch, effort: Bound) -> Option<Value> {
        let over = effort == Bound::Tight && self.faces_wall(state);
        (effort != Bound::None).then_some(if over { 0 } else { state.left.into() })
    }

    fn measures(&self) -> &'static [Measure] {
        MEASURES
    }

    fn measure(&self, state: &Self::State, scratch: &mut Self::Scratch, name: &str) -> Option<f64> {
        measure(self, state, scratch, Living { count: state.count.into(), worth: state.left.into() }, name)
    }

    fn shape(&self) -> Shape {
        Shape::Tree
    }

    fn picture(&self, state: &Self::State, _: &mut Self::Scratch) -> Picture {
        self.plain.picture(&self.unpack(state), &mut ())
    }

    fn move_labels(&self, state: &Self::State, _: &mut Self::Scratch) -> Vec<String> {
        self.plain.move_labels(&self.unpack(state), &mut ())
    }

    fn vocabulary(&self) -> Vocabulary {
        self.plain.vocabulary()
    }
}

#[cfg(test)]
mod tests {
    use super::super::probe::generate;
    use super::super::rules::{Edges, FishOrder, FishTurn, Score};
    use super::*;
    use crate::model::random::Random;

    fn random_rules(random: &mut Random) -> Rules {
        let mut often = |chance: usize| random.below(chance) > 0;
        Rules {
            edges: if often(2) { Edges::Wall } else { Edges::Wrap },
            fish_order: if often(3) { FishOrder::Ascending } else { FishOrder::Descending },
            fish_turn: [FishTurn::Never, FishTurn::Clockwise, FishTurn::CounterClockwise]
                [usize::from(often(3)) + usize::from(often(3))],
            fish_keep_turn: often(4),
            fish_enter_empty: often(10),
            fish_swap: often(10),
            fish_avoid_shark: often(4),
            shark_reach: (!often(4)).then_some(2),
            shark_over_empty: often(5),
            shark_over_fish: often(6),
            shark_takes_direction: often(6),
            score: if often(4) { Score::Number } else { Score::Count },
            ..Rules::JUDGE
        }
    }

    /// Returns how many states were compared.
    fn compare_paths<const N: usize, const W: usize>(board: &Board, rules: &Rules) -> usize {
        let fastest = Teenage::<N, W>::new(board, rules);
        let portable = Teenage::<N, W> {
            #[cfg(target_arch = "x86_64")]
            swimmer: None,
            ..Teenage::new(board, rules)
        };
        let (mut scratch, mut compared) = (Scratch::default(), 0);
        let mut states = vec![fastest.start.0];
        for _ in 0..10 {
            let mut one_by_one = Vec::new();
            for (parent, state) in states.iter().enumerate() {
                fastest.expand(state, &mut scratch, |child, value| one_by_one.push((parent, child, value)));
            }
            for game in [&fastest, &portable] {
                let mut together = Vec::new();
                game.expand_many(states.iter(), &mut scratch, |parent, child, value| {
                    together.push((parent, child, value))
                });
                assert_eq!(together, one_by_one, "{rules:?}\n{board}");
            }
            compared += one_by_one.len();
            // Old states stay, so that one batch holds states of different depths.
            states.extend(one_by_one.iter().map(|(_, child, _)| *child));
            states.drain(..states.len().saturating_sub(75));
        }
        compared
    }

    #[test]
    fn vector_lanes_and_interleaving_give_the_same_children_as_one_state_at_a_time() {
        let (random, mut compared) = (&mut Random::new(1), 0);
        for _ in 0..300 {
            let (rows, cols) = (random.between(2, 15), random.between(2, 15));
            let (board, rules) = (generate::lively(rows, cols, random), random_rules(random));
            compared += match rows * cols {
                ..=64 => compare_paths::<64, 1>(&board, &rules),
                65..=144 => compare_paths::<144, 3>(&board, &rules),
                _ => compare_paths::<240, 4>(&board, &rules),
            };
        }
        assert!(compared > 50_000, "only {compared} states were compared");
    }
}
