//! IDA*: exact, in memory that follows the depth.
//!
//! Each pass is a depth-first search of the states whose bound is within a threshold. The next threshold is the best
//! bound that this one cut off. It repeats work in return for remembering nothing.

use crate::{Exactness, Params, Run, Stop, Strategy};
use sharklab_rules::{Bound, Game, Value};

pub(crate) struct IdaStar {
    bound: Bound,
}

impl Strategy for IdaStar {
    const NAME: &'static str = "ida-star";
    const SUMMARY: &'static str = "iterative deepening on the bound, in little memory";
    const EXACTNESS: Exactness = Exactness::Exact;

    fn configure(params: &mut Params) -> Self {
        IdaStar { bound: params.bound(Bound::Tight) }
    }

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let goal = run.goal();
        // As a cost. The first is the start's own bound.
        let mut threshold: Option<Value> = None;
        while !run.proved() {
            let (mut stack, mut next) = (vec![run.start()?], Value::MAX);
            while let Some(mut node) = stack.pop() {
                let cost = run.bound(&mut node, self.bound)?.map_or(Value::MIN, |bound| goal.cost(bound));
                if !run.can_improve(&node) {
                    run.prune(node);
                } else if cost > *threshold.get_or_insert(cost) {
                    next = next.min(cost);
                    run.prune(node);
                } else {
                    stack.push(node);
                    run.expand_top(&mut stack, 1)?;
                    if run.best().map(|best| goal.cost(best)) == threshold {
                        return Ok(());
                    }
                }
            }
            threshold = Some(next);
        }
        Ok(())
    }
}
