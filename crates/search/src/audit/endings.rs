//! The true remaining cost of each listed state, worked out backwards from the ends of plans.

use super::listing::{Listing, Move};
use sharklab_rules::{Goal, Value};
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// The best way from a state to the end of a plan. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ending {
    pub(super) cost: Value,
    pub(super) moves: usize,
}

/// The best ending of each state, by the listed moves. A state from which they lead to no plan has none.
pub(super) fn best_endings(listing: &mut Listing, goal: Goal, has_cycles: bool) -> Vec<Option<Ending>> {
    listing.moves.sort_unstable_by_key(|step| (step.to, step.from, step.index));
    let endings = listing.states.iter().map(|state| state.ends_plan.then_some(Ending { cost: 0, moves: 0 })).collect();
    let mut solver = Solver { moves: &listing.moves, goal, endings };
    if has_cycles {
        solver.by_dijkstra();
    } else {
        solver.children_first();
    }
    solver.endings
}

struct Solver<'a> {
    /// They are sorted by the state that they lead to.
    moves: &'a [Move],
    goal: Goal,
    endings: Vec<Option<Ending>>,
}

impl<'a> Solver<'a> {
    fn moves_into(&self, state: usize) -> impl Iterator<Item = &'a Move> + use<'a> {
        let first = self.moves.partition_point(|step| step.to < state);
        self.moves[first..].iter().take_while(move |step| step.to == state)
    }

    /// Lets the state before `step` end by it, and gives that ending if it is the state's best so far.
    fn relax(&mut self, step: &Move) -> Option<Ending> {
        let after = self.endings[step.to]?;
        let ending = Ending { cost: self.goal.cost(step.value).saturating_add(after.cost), moves: after.moves + 1 };
        if self.endings[step.from].is_some_and(|known| known <= ending) {
            return None;
        }
        self.endings[step.from] = Some(ending);
        Some(ending)
    }

    /// Without cycles, a state is solved once all its children are. Moves may have any value.
    fn children_first(&mut self) {
        let mut unsolved_children = vec![0_u32; self.endings.len()];
        for step in self.moves {
            unsolved_children[step.from] += 1;
        }
        let mut solved: Vec<usize> = (0..self.endings.len()).filter(|&state| unsolved_children[state] == 0).collect();
        while let Some(state) = solved.pop() {
            for step in self.moves_into(state) {
                self.relax(step);
                unsolved_children[step.from] -= 1;
                if unsolved_children[step.from] == 0 {
                    solved.push(step.from);
                }
            }
        }
    }

    /// With cycles, no move has a negative cost, so the state with the cheapest ending is always solved.
    fn by_dijkstra(&mut self) {
        let mut open = BinaryHeap::new();
        for (state, ending) in self.endings.iter().enumerate() {
            if let Some(ending) = ending {
                open.push(Reverse((*ending, state)));
            }
        }
        while let Some(Reverse((ending, state))) = open.pop() {
            let is_overtaken = self.endings[state] != Some(ending);
            if is_overtaken {
                continue;
            }
            for step in self.moves_into(state) {
                if let Some(better) = self.relax(step) {
                    open.push(Reverse((better, step.from)));
                }
            }
        }
    }
}
