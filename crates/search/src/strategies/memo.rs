//! Depth-first search with a memo: exact, in memory that follows the number of distinct states.
//!
//! Each distinct state is solved once, and its best ending is remembered. Of equal plans it keeps the first, as `dfs`
//! does. It wins by orders of magnitude where plans meet again, and only costs where they do not.
//!
//! With cycles, a state's best ending depends on states that are still being solved. There it is `dfs:until=proved`.
//!
//! This is the one built-in strategy that a plugin could not copy, since the run takes its merges on trust.

use super::Dfs;
use crate::metered::Pool;
use crate::store::Table;
use crate::{Allowance, Exactness, Node, Params, Run, Stop, Strategy};
use sharklab_rules::{Game, Value};

/// The strategy `memo`.
#[non_exhaustive]
pub struct Memo;

impl Strategy for Memo {
    const NAME: &'static str = "memo";
    const SUMMARY: &'static str = "depth first, solving each distinct state once";
    const EXACTNESS: Exactness = Exactness::Exact;
    const HANDLES_CYCLES: bool = true;

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        if run.has_cycles() {
            return Dfs::until_proved().search(run);
        }
        let mut stack = vec![run.start()?];
        let mut solved = Solved { indices: Table::default(), endings: Pool::default() };
        let mut calls = Calls { stack: Vec::new(), allowance: Allowance::default(), deepest: 0 };
        while let Some(node) = stack.pop() {
            if let Some(ending) = solved.ending_of(node.state()) {
                calls.return_to_caller(run.goal().cost(node.total()), ending);
                solved.merge(run, node, ending)?;
            } else {
                calls.expand(run, node, &mut stack)?;
            }
            while let Some(call) = calls.stack.pop_if(|call| call.solved == call.children) {
                calls.return_to_caller(call.cost, call.best);
                solved.insert(run, call.state, call.best)?;
            }
        }
        Ok(())
    }

    fn configure(_: &mut Params) -> Self {
        Memo
    }
}

/// The best way on from a state.
#[derive(Clone, Copy, Default)]
struct Ending {
    /// The cost of its moves.
    cost: Value,
    /// The game's rank of its last state.
    rank: u32,
    first_move: u32,
}

impl Ending {
    /// The first move of an ending that has none, since the plan is over.
    const NO_MOVE: u32 = u32::MAX;
    /// The ending of a state from which there is no plan.
    const NONE: Ending = Ending { cost: Value::MAX, rank: 0, first_move: Ending::NO_MOVE };

    fn exists(self) -> bool {
        self.cost != Ending::NONE.cost
    }
}

/// The memo: the best ending of each state that has been solved.
struct Solved<G: Game> {
    /// Each state's index in `endings`.
    indices: Table<G>,
    endings: Pool<Ending>,
}

impl<G: Game> Solved<G> {
    fn ending_of(&mut self, state: &G::State) -> Option<Ending> {
        Some(self.endings[*self.indices.get(state)? as u32])
    }

    fn insert(&mut self, run: &mut Run<G>, state: G::State, ending: Ending) -> Result<(), Stop> {
        let budget = &mut run.accounts.budget;
        let index = self.endings.take(budget, 0)?;
        self.endings[index] = ending;
        self.indices.insert(run.game, budget, state, index.into())
    }

    /// Settles a node whose state is solved. If its ending may make the best plan so far, that plan is offered first.
    fn merge(&mut self, run: &mut Run<G>, node: Node<G>, ending: Ending) -> Result<(), Stop> {
        if ending.exists() && run.would_improve(run.goal().cost(node.total()) + ending.cost) {
            run.offer_from(&node, &mut |state| match self.ending_of(state)?.first_move {
                Ending::NO_MOVE => None,
                index => Some(index as usize),
            })?;
        }
        run.accounts.merge(node.tag, node.floor);
        Ok(())
    }
}

/// A state whose children are being solved: what a recursive version would keep in one call.
struct Call<S> {
    state: S,
    /// The cost of reaching it.
    cost: Value,
    children: u32,
    solved: u32,
    best: Ending,
}

/// The calls that a recursive version would have on its stack.
struct Calls<G: Game> {
    stack: Vec<Call<G::State>>,
    allowance: Allowance,
    /// How many calls the allowance covers.
    deepest: usize,
}

impl<G: Game> Calls<G> {
    /// Begins to solve a node, by putting its children on `nodes` with the first move on top.
    fn expand(&mut self, run: &mut Run<G>, node: Node<G>, nodes: &mut Vec<Node<G>>) -> Result<(), Stop> {
        let state = node.state().clone();
        let cost = run.goal().cost(node.total());
        let is_goal = run.is_goal(&node);
        let base = nodes.len();
        run.expand(node, nodes)?;
        nodes[base..].reverse();
        let children = (nodes.len() - base) as u32;

        if self.stack.len() == self.deepest {
            self.allowance.grow(run, size_of::<Call<G::State>>() + run.game.heap_bytes())?;
            self.deepest += 1;
        }
        let best = if is_goal.unwrap_or(children == 0) {
            Ending { cost: 0, rank: run.game.goal_rank(&state), first_move: Ending::NO_MOVE }
        } else {
            Ending::NONE
        };
        self.stack.push(Call { state, cost, children, solved: 0, best });
        Ok(())
    }

    /// Hands the latest call the ending of its next child, which was reached at `child_cost`.
    fn return_to_caller(&mut self, child_cost: Value, ending: Ending) {
        let Some(call) = self.stack.last_mut() else { return };
        if ending.exists() {
            let cost = child_cost - call.cost + ending.cost;
            if (cost, ending.rank) < (call.best.cost, call.best.rank) {
                call.best = Ending { cost, rank: ending.rank, first_move: call.solved };
            }
        }
        call.solved += 1;
    }
}
