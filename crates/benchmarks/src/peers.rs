//! Baby Shark for other libraries, with our moves and our bound.

use rpid::prelude::{CabsParameters, Dominance, SearchParameters};
use sharklab::rules::{Bound, Game, Value, Visitor};
use std::cell::RefCell;

#[derive(Clone, Copy)]
pub(crate) enum Peer {
    Pathfinding,
    RpidAStar,
    RpidCabs,
}

impl Peer {
    pub(crate) const ALL: [(&str, Peer); 3] =
        [("pathfinding", Peer::Pathfinding), ("rpid-astar", Peer::RpidAStar), ("rpid-cabs", Peer::RpidCabs)];

    pub(crate) fn named(name: &str) -> Option<Peer> {
        Peer::ALL.iter().find(|(own, _)| *own == name).map(|(_, peer)| *peer)
    }
}

/// Costs are 32 bits and the goal test is one comparison, as someone who tuned for these libraries would have them.
struct Model<'a, G: Game> {
    game: &'a G,
    bound: Bound,
    scratch: RefCell<G::Scratch>,
}

impl<G: Game> Model<'_, G> {
    fn estimate(&self, state: &G::State, bound: Bound) -> i32 {
        self.game.bound(state, &mut self.scratch.borrow_mut(), bound).unwrap_or(0) as i32
    }

    /// The quick bound is the number of fish still to eat.
    fn is_goal(&self, state: &G::State) -> bool {
        self.estimate(state, Bound::Quick) == 0
    }
}

impl<G: Game> rpid::DpMut for Model<'_, G> {
    type State = G::State;
    type CostType = i32;
    type Label = u8;

    fn get_target(&self) -> G::State {
        self.game.start().0
    }

    fn get_successors(&mut self, state: &G::State, successors: &mut Vec<(G::State, i32, u8)>) {
        self.game.expand(state, self.scratch.get_mut(), |child, value| {
            successors.push((child, value as i32, successors.len() as u8))
        });
    }

    fn get_base_cost(&mut self, state: &G::State) -> Option<i32> {
        self.is_goal(state).then_some(0)
    }
}

impl<G: Game> Dominance for Model<'_, G> {
    type State = G::State;
    type Key = G::State;

    fn get_key(&self, state: &G::State) -> G::State {
        state.clone()
    }
}

impl<G: Game> rpid::Bound for Model<'_, G> {
    type State = G::State;
    type CostType = i32;

    fn get_dual_bound(&self, state: &G::State) -> Option<i32> {
        Some(self.estimate(state, self.bound))
    }
}

pub(crate) struct Solve(pub(crate) Peer, pub(crate) Bound);

impl Visitor for Solve {
    type Output = Option<Value>;

    fn visit<G: Game>(self, game: &G) -> Option<Value> {
        let model = Model { game, bound: self.1, scratch: RefCell::default() };
        let quiet = SearchParameters { quiet: true, ..SearchParameters::default() };
        let solution = match self.0 {
            Peer::RpidAStar => rpid::solvers::create_astar(model, quiet).search(),
            Peer::RpidCabs => rpid::solvers::create_cabs(model, quiet, CabsParameters::default()).search(),
            Peer::Pathfinding => {
                let successors = |state: &G::State| {
                    let mut children = Vec::with_capacity(32);
                    game.expand(state, &mut model.scratch.borrow_mut(), |child, value| {
                        children.push((child, value as i32))
                    });
                    children
                };
                let estimate = |state: &G::State| model.estimate(state, model.bound);
                let found =
                    pathfinding::prelude::astar(&game.start().0, successors, estimate, |state| model.is_goal(state));
                return found.map(|(_, cost)| cost.into());
            }
        };
        solution.cost.filter(|_| solution.is_optimal).map(Value::from)
    }
}
