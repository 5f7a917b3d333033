//! Depth-first search with a memo: exact, in memory that follows the number of distinct states.
//!
//! Each distinct state is solved once, and its best ending is remembered. Of equal plans it keeps the first, as `dfs`
//! does. It wins by orders of magnitude where plans meet again, and only costs where they do not.

use crate::store::Table;
use crate::{Allowance, Exactness, Params, Run, Stop, Strategy};
use sharklab_rules::{Game, Value};

pub(crate) struct Memo;

/// The best way on from a state.
#[derive(Clone, Copy)]
struct Ending {
    /// The sum of its moves.
    rest: Value,
    first_move: Option<u32>,
}

/// A state whose children are being solved: what a recursive version would keep in one call.
struct Call<S> {
    state: S,
    total: Value,
    children: u32,
    solved: u32,
    best: Ending,
}

impl Strategy for Memo {
    const NAME: &'static str = "memo";
    const SUMMARY: &'static str = "depth first, solving each distinct state once";
    const EXACTNESS: Exactness = Exactness::Exact;

    fn configure(_: &mut Params) -> Self {
        Memo
    }

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let (goal, mut memo) = (run.goal(), Table::<G, Ending>::default());
        let (mut stack, mut calls) = (vec![run.start()?], Vec::<Call<G::State>>::new());
        let (mut allowance, mut deepest) = (Allowance::default(), 0);
        while let Some(node) = stack.pop() {
            // The best total through the node just handled, once that is known.
            let mut result = memo.get(node.state()).map(|ending| node.total() + ending.rest);
            if let Some(total) = result {
                if run.best().is_none_or(|best| goal.prefers(total, best)) {
                    run.offer_from(&node, |state| memo.get(state)?.first_move.map(|index| index as usize))?;
                }
                run.merge(&node);
            } else {
                let (state, total, base) = (node.state().clone(), node.total(), stack.len());
                run.expand(node, &mut stack)?;
                stack[base..].reverse();
                if calls.len() == deepest {
                    allowance.grow(run, size_of::<Call<G::State>>() + run.heap_bytes())?;
                    deepest += 1;
                }
                let children = (stack.len() - base) as u32;
                calls.push(Call { state, total, children, solved: 0, best: Ending { rest: 0, first_move: None } });
            }
            while let Some(call) = calls.last_mut() {
                if let Some(total) = result {
                    if call.solved == 0 || goal.prefers(total - call.total, call.best.rest) {
                        call.best = Ending { rest: total - call.total, first_move: Some(call.solved) };
                    }
                    call.solved += 1;
                }
                let Some(call) = calls.pop_if(|call| call.solved == call.children) else { break };
                result = Some(call.total + call.best.rest);
                memo.insert(run, call.state, call.best)?;
            }
        }
        Ok(())
    }
}
