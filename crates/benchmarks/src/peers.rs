//! Our games for other libraries, with our moves and our bounds.

use pathfinding::prelude::{astar, dijkstra, idastar};
use rpid::prelude::{CabsParameters, Dominance, SearchParameters};
use rpid::solvers::{create_astar, create_blind_cabs, create_cabs, create_dijkstra};
use sharklab::rules::{Bound, Game, Value, Visitor};
use std::cell::{Cell, RefCell};
use std::time::{Duration, Instant};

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

    /// What it runs with a bound.
    pub(crate) fn informed_search(self) -> &'static str {
        match self {
            Peer::Pathfinding => "pathfinding's `astar`",
            Peer::RpidAStar => "rpid's A*",
            Peer::RpidCabs => "rpid's CABS",
        }
    }

    /// What it runs without one.
    pub(crate) fn blind_search(self) -> &'static str {
        match self {
            Peer::Pathfinding => "pathfinding's `dijkstra`",
            Peer::RpidAStar => "rpid's Dijkstra",
            Peer::RpidCabs => "rpid's blind CABS",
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
    /// pathfinding has no time limit. So once `time` is up, every state passes for a goal, and the result is dropped.
    fn solve_by_pathfinding(&self, time: Option<Duration>) -> Finding {
        let began = Instant::now();
        let is_late = Cell::new(false);
        let successors = |state: &G::State| {
            is_late.set(time.is_some_and(|time| began.elapsed() > time));
            let mut children = Vec::with_capacity(32);
            self.game
                .expand(state, &mut self.scratch.borrow_mut(), |child, value| children.push((child, value as i32)));
            children
        };
        let ends_search = |state: &G::State| self.is_goal(state) || is_late.get();
        let (start, _) = self.game.start();
        let path = match self.bound {
            Bound::None => dijkstra(&start, successors, ends_search),
            _ => astar(&start, successors, |state| self.estimate(state, self.bound), ends_search),
        };
        let answer = path.filter(|_| !is_late.get()).map(|(_, cost)| cost.into());
        Finding { answer, bound: answer }
    }
}

/// Has a peer solve Baby Shark. Without a bound, it uses its library's search that takes none.
pub(crate) struct Solve {
    pub(crate) peer: Peer,
    pub(crate) bound: Bound,
    pub(crate) time: Option<Duration>,
}

/// The best plan's total and the best bound that a peer came to.
pub(crate) struct Finding {
    pub(crate) answer: Option<Value>,
    pub(crate) bound: Option<Value>,
}

impl Visitor for Solve {
    type Output = Finding;

    fn visit<G: Game>(self, game: &G) -> Finding {
        let model = Model { game, bound: self.bound, scratch: RefCell::default() };
        let time_limit = self.time.map(|time| time.as_secs_f64());
        let parameters = SearchParameters { quiet: true, time_limit, ..SearchParameters::default() };
        let mut solver = match (self.peer, self.bound) {
            (Peer::Pathfinding, _) => return model.solve_by_pathfinding(self.time),
            (Peer::RpidAStar, Bound::None) => create_dijkstra(model, parameters),
            (Peer::RpidAStar, _) => create_astar(model, parameters),
            (Peer::RpidCabs, Bound::None) => create_blind_cabs(model, parameters, CabsParameters::default()),
            (Peer::RpidCabs, _) => create_cabs(model, parameters, CabsParameters::default()),
        };
        let solution = solver.search();
        let bound = if solution.is_optimal { solution.cost } else { solution.best_bound };
        Finding { answer: solution.cost.map(Value::from), bound: bound.map(Value::from) }
    }
}

/// Solves a game with goals and at most four moves a state, by pathfinding's `idastar`. Gives the answer and the states
/// made, without the moves back, which `idastar` drops by itself.
pub(crate) fn pathfinding_ida_star<G: Game<Scratch = (), State: Copy>>(game: &G) -> Option<(Value, u64)> {
    let mut states = 0;
    let successors = |state: &G::State| {
        let children = children_of::<G, 4>(game, state);
        states += children.len() as u64 - 1;
        children.map(|(child, value)| (child, value as i32))
    };
    let estimate = |state: &G::State| game.bound(state, &mut (), Bound::Tight).unwrap_or(0) as i32;
    let is_goal = |state: &G::State| game.is_goal(state) == Some(true);
    let (start, _) = game.start();
    let (_, cost) = idastar(&start, successors, estimate, is_goal)?;
    Some((cost.into(), states))
}

/// Solves a game with goals and at most eight moves a state, by pathfinding's `astar`.
pub(crate) fn pathfinding_astar<G: Game<Scratch = (), State: Copy>>(game: &G) -> Option<Value> {
    let estimate = |state: &G::State| game.bound(state, &mut (), Bound::Tight).unwrap_or(0);
    let is_goal = |state: &G::State| game.is_goal(state) == Some(true);
    let (_, cost) = astar(&game.start().0, |state| children_of::<G, 8>(game, state), estimate, is_goal)?;
    Some(cost)
}

/// An array spares an allocation for each state.
fn children_of<G: Game<Scratch = (), State: Copy>, const MOST: usize>(
    game: &G,
    state: &G::State,
) -> impl ExactSizeIterator<Item = (G::State, Value)> + use<G, MOST> {
    let mut children = [(*state, 0); MOST];
    let mut count = 0;
    game.expand(state, &mut (), |child, value| {
        children[count] = (child, value);
        count += 1;
    });
    children.into_iter().take(count)
}
