//! Aids to proving long tours under `choice = "any"`: a plan improver, a dominance rule and a retuned bound.
//!
//! All three take a plan as a walk, on which the shark eats whatever is edible where it steps. A meal never closes a
//! cell or makes a fish inedible. So a walk stays legal if some fish are eaten sooner, and the best plan is simply the
//! shortest walk that eats every fish of the menu.

mod anneal;
mod change;
mod distances;
mod dominance;
mod prim;
mod retuned;

use super::bound::Menu;
use super::moves::compact::{self, Compact, StateRef};
use super::moves::fish_set::{self, Fish};
use super::plain::Range;
use super::rules::{Choice, Rules};
use crate::model::game::Value;
use anneal::Annealer;
use distances::Distances;
use retuned::RetunedBound;

/// The tables grow with the square of the fish.
const MOST_FISH: usize = 512;
/// They take a search of the board for each fish, which no limit can interrupt.
const MOST_FISH_TIMES_CELLS: usize = 1 << 20;

/// Whether the aids hold under `rules`, given that every plan eats the same fish.
///
/// For a new switch, decide whether every walk is a plan, whether eating a fish sooner can never hurt, and whether the
/// total is still the number of steps. If in doubt, decline: a move that is wrongly skipped gives a false proof.
fn accepts(rules: &Rules) -> bool {
    let Rules {
        choice,
        tie_break: _,
        start_size: _,
        max_size: _,
        growth_count: _,
        eat_equal: _,
        pass_equal: _,
        pass_larger: _,
        start_cell: _,
        neighbours: _,
    } = *rules;
    choice == Choice::Any
}

pub(super) struct Aids {
    menu: Menu,
    distances: Distances,
    bound: RetunedBound,
}

/// The working memory of the aids.
#[derive(Default)]
pub(super) struct Scratch {
    dominance: dominance::Scratch,
    bound: retuned::Scratch,
}

impl Aids {
    /// Gives nothing if they decline the rules, or if the board is too large for their tables.
    pub(super) fn new(compact: &Compact) -> Option<Self> {
        let fish = compact.fish_count();
        let cells = compact.pond.rows * compact.pond.cols;
        if !accepts(&compact.pond.rules) || fish > MOST_FISH || fish * cells > MOST_FISH_TIMES_CELLS {
            return None;
        }
        let menu = Menu::of_every_plan(compact)?;
        let distances = Distances::new(compact, menu.meals);
        let bound = RetunedBound::new(distances.last(), &menu.fish_to_eat);
        Some(Aids { menu, distances, bound })
    }

    /// The indices of the moves that pass by a meal for no gain.
    pub(super) fn dominated_moves(
        &self,
        compact: &Compact,
        state: StateRef,
        moves: &mut compact::Scratch,
        scratch: &mut Scratch,
    ) -> Vec<usize> {
        let direct = dominance::direct_targets(compact, state, &mut scratch.dominance);
        let targets = compact.targets(state, Range::Everywhere, moves);
        (0..targets.len()).filter(|&index| direct.iter().all(|kept| kept.fish != targets[index].fish)).collect()
    }

    /// The spanning-tree bound, with `penalties` tuned further until it is `enough`.
    pub(super) fn retuned_bound(
        &self,
        compact: &Compact,
        state: StateRef,
        penalties: &mut Vec<i16>,
        enough: Value,
        scratch: &mut Scratch,
    ) -> Value {
        // Some best plan begins with a direct move, so no other first move needs to be allowed for.
        let first_moves = dominance::direct_targets(compact, state, &mut scratch.dominance);
        let left = fish_set::difference(&self.menu.fish_to_eat, state.eaten);
        self.bound.tune(left, first_moves, penalties, enough, &mut scratch.bound)
    }

    /// Anneals the order in which `plan` eats. It gives nothing unless that is a whole plan.
    pub(super) fn improve_plan(
        &self,
        compact: &Compact,
        plan: &[usize],
        round: u32,
        moves: &mut compact::Scratch,
        keep_going: &mut dyn FnMut() -> bool,
    ) -> Option<Vec<usize>> {
        let mut indices = plan.iter().copied();
        let order: Vec<Fish> = play(compact, moves, |_, _| indices.next()).iter().map(|meal| meal.fish).collect();
        if order.len() != self.menu.meals as usize {
            return None;
        }
        let order = Annealer::new(&self.distances, compact.fish_count(), &order).run(round, keep_going);

        // The shortest walk to the next fish of that order may lead over others, which are then eaten first.
        let meals = play(compact, moves, |state, targets| {
            let next = *order.iter().find(|&&fish| !fish_set::contains(state.eaten, fish))?;
            let table = self.distances.after(state.meals as usize);
            (0..targets.len()).min_by_key(|&index| {
                let target = targets[index];
                target.distance.saturating_add(table.between(target.fish as Fish, next))
            })
        });
        Some(meals.iter().map(|meal| meal.index).collect())
    }
}

/// A move of a plan.
struct Move {
    index: usize,
    fish: Fish,
}

/// Plays from the start, for as long as `choose` gives the index of a legal move.
fn play(
    compact: &Compact,
    scratch: &mut compact::Scratch,
    mut choose: impl FnMut(StateRef, &[compact::Target]) -> Option<usize>,
) -> Vec<Move> {
    let mut eaten = fish_set::set_of(compact.fish_count(), []);
    let mut at = compact.fish_count() as u32;
    let mut moves = Vec::new();
    loop {
        let state = StateRef { eaten: &eaten, at, meals: moves.len() as u32 };
        let targets = compact.targets(state, Range::Everywhere, scratch);
        let Some(index) = choose(state, targets).filter(|&index| index < targets.len()) else { return moves };
        at = targets[index].fish;
        fish_set::insert(&mut eaten, at as Fish);
        moves.push(Move { index, fish: at as Fish });
    }
}
