//! Our games for other libraries, with our moves and our bounds.

use rpid::prelude::{CabsParameters, Dominance, SearchParameters};
use sharklab::rules::{Bound, Game, Value, Visitor};
use std::cell::RefCell;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Peer {
    Pathfinding,
    RpidAStar,
    RpidCabs,
}

impl Peer {
    pub(crate) const ALL: [Peer; 3] = [Peer::Pathfinding, Peer::RpidAStar, Peer::RpidCabs];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Peer::Pathfinding => "pathfinding",
            Peer::RpidAStar => "rpid-astar",
            Peer::RpidCabs => "rpid-cabs",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Peer> {
        Peer::ALL.into_iter().find(|peer| peer.name() == name)
    }
}

/// Baby Shark as other libraries take it.
///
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

impl<G: Game> Model<'_, G> {
    fn pathfinding_astar(&self) -> Option<Value> {
        let successors = |state: &G::State| {
            let mut children = Vec::with_capacity(32);
            self.game
                .expand(state, &mut self.scratch.borrow_mut(), |child, value| children.push((child, value as i32)));
            children
        };
        let estimate = |state: &G::State| self.estimate(state, self.bound);
        let (start, _) = self.game.start();
        let (_, cost) = pathfinding::prelude::astar(&start, successors, estimate, |state| self.is_goal(state))?;
        Some(cost.into())
    }
}

/// Has a peer solve Baby Shark.
pub(crate) struct Solve {
    pub(crate) peer: Peer,
    pub(crate) bound: Bound,
}

impl Visitor for Solve {
    type Output = Option<Value>;

    fn visit<G: Game>(self, game: &G) -> Option<Value> {
        let model = Model { game, bound: self.bound, scratch: RefCell::default() };
        let quiet = SearchParameters { quiet: true, ..SearchParameters::default() };
        let solution = match self.peer {
            Peer::Pathfinding => return model.pathfinding_astar(),
            Peer::RpidAStar => rpid::solvers::create_astar(model, quiet).search(),
            Peer::RpidCabs => rpid::solvers::create_cabs(model, quiet, CabsParameters::default()).search(),
        };
        if solution.is_optimal { solution.cost.map(Value::from) } else { None }
    }
}

/// Solves a game with goals and at most four moves a state, by pathfinding's `idastar`. Gives the answer and the states
/// made, without the moves back, which `idastar` drops by itself.
pub(crate) fn pathfinding_ida_star<G: Game<Scratch = (), State: Copy>>(game: &G) -> Option<(Value, u64)> {
    let mut states = 0;
    let successors = |state: &G::State| {
        // An array spares an allocation for each state.
        let mut children = [(*state, 0); 4];
        let mut count = 0;
        game.expand(state, &mut (), |child, value| {
            children[count] = (child, value as i32);
            count += 1;
        });
        states += count as u64 - 1;
        children.into_iter().take(count)
    };
    let estimate = |state: &G::State| game.bound(state, &mut (), Bound::Tight).unwrap_or(0) as i32;
    let is_goal = |state: &G::State| game.is_goal(state) == Some(true);
    let (start, _) = game.start();
    let (_, cost) = pathfinding::prelude::idastar(&start, successors, estimate, is_goal)?;
    Some((cost.into(), states))
}
