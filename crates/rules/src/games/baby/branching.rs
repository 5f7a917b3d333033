//! The fast game with choices: compact states, with their moves and their bounds.
//!
//! This is compiled again for every strategy, so it only passes each question on to code that is compiled once.

use super::aids::{self, Aids};
use super::bound::{self, Bounds, TreeSource};
use super::measures::{MEASURES, Quantity};
use super::moves::compact::{Compact, StateRef, Target};
use super::moves::fish_set::{Fish, FishSet};
use super::picture;
use super::plain::Range;
use crate::model::address::Address;
use crate::model::game::{Bound, Game, Goal, Value};
use crate::model::measure::{Measure, Piece};
use crate::model::picture::Picture;
use crate::model::vocabulary::Vocabulary;
use std::hash::{Hash, Hasher};
use std::marker::PhantomData;
use std::sync::OnceLock;

/// The game, with the fish that are eaten stored as an `S`.
pub(super) struct Branching<S> {
    compact: Compact,
    bounds: Bounds,
    /// They are worked out when they are first asked for, and are `None` if they decline.
    aids: OnceLock<Option<Aids>>,
    set: PhantomData<S>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct State<S> {
    eaten: S,
    /// The last fish eaten. At the start it is the number of fish.
    at: u32,
    /// How many fish are eaten.
    meals: u32,
}

#[derive(Default)]
pub(super) struct Scratch {
    bounds: bound::Scratch,
    aids: aids::Scratch,
}

impl<S: Hash> Hash for State<S> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.eaten.hash(hasher);
        hasher.write_u32(self.at);
    }
}

impl<S: FishSet> State<S> {
    #[inline]
    fn as_ref(&self) -> StateRef<'_> {
        StateRef { eaten: self.eaten.words(), at: self.at, meals: self.meals }
    }

    #[inline]
    fn after(&self, target: &Target) -> Self {
        State { eaten: self.eaten.with(target.fish as Fish), at: target.fish, meals: self.meals + 1 }
    }
}

impl<S: FishSet> Branching<S> {
    /// `S` must have room for every fish.
    pub(super) fn new(compact: Compact) -> Self {
        Branching { compact, bounds: Bounds::default(), aids: OnceLock::new(), set: PhantomData }
    }

    /// The first move is to a nearest fish, so the rest of the board need not be searched for it.
    fn target(&self, state: &State<S>, scratch: &mut Scratch, index: usize) -> Option<Target> {
        let range = if index == 0 { Range::Nearest } else { self.compact.range };
        self.compact.targets(state.as_ref(), range, &mut scratch.bounds.moves).get(index).copied()
    }

    fn label(&self, target: &Target) -> String {
        picture::move_label(self.compact.cell_of(target.fish), target.distance.into())
    }

    fn aids(&self) -> Option<&Aids> {
        self.aids.get_or_init(|| Aids::new(&self.compact)).as_ref()
    }

    #[inline(always)]
    fn time_left(&self, state: &State<S>, scratch: &mut Scratch, effort: Bound, trees: TreeSource) -> Value {
        match effort {
            Bound::None => 0,
            Bound::Quick => self.bounds.quick(&self.compact, state.as_ref(), &mut scratch.bounds),
            Bound::Tight | Bound::Patterns => {
                self.bounds.tight(&self.compact, state.as_ref(), trees, &mut scratch.bounds)
            }
        }
    }
}

impl<S: FishSet> Game for Branching<S> {
    type State = State<S>;
    type Scratch = Scratch;

    #[inline]
    fn goal(&self) -> Goal {
        Goal::Minimise
    }

    fn start(&self) -> (Self::State, Value) {
        let count = self.compact.fish_count();
        (State { eaten: S::empty(count), at: count as u32, meals: 0 }, 0)
    }

    #[inline]
    fn expand(&self, state: &Self::State, scratch: &mut Self::Scratch, mut emit: impl FnMut(Self::State, Value)) {
        for target in self.compact.targets(state.as_ref(), self.compact.range, &mut scratch.bounds.moves) {
            emit(state.after(target), target.distance.into());
        }
    }

    fn make_move(&self, state: &Self::State, scratch: &mut Scratch, index: usize) -> Option<(Self::State, Value)> {
        self.target(state, scratch, index).map(|target| (state.after(&target), target.distance.into()))
    }

    fn move_label(&self, state: &Self::State, scratch: &mut Scratch, index: usize) -> Option<String> {
        self.target(state, scratch, index).map(|target| self.label(&target))
    }

    /// The judge's plan, which always takes the first move.
    fn quick_plan(&self, scratch: &mut Scratch) -> Option<Vec<usize>> {
        let (mut state, _) = self.start();
        while let Some((next, _)) = self.make_move(&state, scratch, 0) {
            state = next;
        }
        Some(vec![0; state.meals as usize])
    }

    #[inline]
    fn bound(&self, state: &Self::State, scratch: &mut Self::Scratch, effort: Bound) -> Option<Value> {
        Some(self.time_left(state, scratch, effort, TreeSource::Cache))
    }

    #[inline]
    fn bound_many<'a>(
        &self,
        states: impl Iterator<Item = &'a Self::State>,
        scratch: &mut Self::Scratch,
        effort: Bound,
        mut emit: impl FnMut(Option<Value>),
    ) {
        // With only ties to choose from, a state has too few children to repay the work on their parent's tree.
        let trees = if self.compact.range == Range::Everywhere { TreeSource::Parent } else { TreeSource::Cache };
        for state in states {
            emit(Some(self.time_left(state, scratch, effort, trees)));
        }
    }

    fn has_aids(&self) -> bool {
        self.aids().is_some()
    }

    fn improve_plan(
        &self,
        plan: &[usize],
        round: u32,
        scratch: &mut Scratch,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Option<Vec<usize>> {
        self.aids()?.improve_plan(&self.compact, plan, round, &mut scratch.bounds.moves, keep_going)
    }

    fn dominated_moves(&self, state: &Self::State, scratch: &mut Scratch) -> Vec<usize> {
        let Some(aids) = self.aids() else { return Vec::new() };
        aids.dominated_moves(&self.compact, state.as_ref(), &mut scratch.bounds.moves, &mut scratch.aids)
    }

    fn retuned_bound(
        &self,
        state: &Self::State,
        scratch: &mut Scratch,
        tuning: &mut Vec<i16>,
        enough: Value,
    ) -> Option<Value> {
        let Some(aids) = self.aids() else { return self.bound(state, scratch, Bound::Tight) };
        Some(aids.retuned_bound(&self.compact, state.as_ref(), tuning, enough, &mut scratch.aids))
    }

    fn measures(&self) -> &'static [Measure] {
        MEASURES
    }

    fn measure(&self, state: &Self::State, scratch: &mut Self::Scratch, name: &str) -> Option<f64> {
        Some(self.bounds.measure(&self.compact, state.as_ref(), Quantity::named(name)?, &mut scratch.bounds) as f64)
    }

    fn pieces(&self, state: &Self::State, scratch: &mut Self::Scratch) -> Vec<Piece> {
        self.compact.view(state.as_ref(), &mut scratch.bounds.moves).pieces()
    }

    /// A family is the fish eaten before the last. With only ties to choose from, it would be nearly empty.
    #[inline]
    fn address(&self, state: &Self::State) -> Option<Address> {
        let &[eaten] = state.eaten.words() else { return None };
        if self.compact.range == Range::Nearest {
            return None;
        }
        let eaten_before = eaten & !1u64.wrapping_shl(state.at);
        Address::new(eaten_before, state.at as u8, self.compact.fish_count() as u8)
    }

    fn heap_bytes(&self) -> usize {
        S::heap_bytes(self.compact.fish_count())
    }

    fn picture(&self, state: &Self::State, scratch: &mut Self::Scratch) -> Picture {
        self.compact.view(state.as_ref(), &mut scratch.bounds.moves).picture()
    }

    fn move_labels(&self, state: &Self::State, scratch: &mut Self::Scratch) -> Vec<String> {
        let targets = self.compact.targets(state.as_ref(), self.compact.range, &mut scratch.bounds.moves);
        targets.iter().map(|target| self.label(target)).collect()
    }

    fn vocabulary(&self) -> Vocabulary {
        picture::vocabulary()
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_state_of_up_to_64_fish_takes_two_words() {
        assert_eq!(size_of::<super::State<u64>>(), 16);
    }
}
