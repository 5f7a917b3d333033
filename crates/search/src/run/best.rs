//! The best plan so far.

use super::{Node, Run, Trail};
use crate::limits::Stop;
use sharklab_rules::{Game, Goal, Value};
use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

pub(super) struct Best {
    /// `Value::MAX` until there is a plan.
    pub(super) cost: Value,
    pub(super) trail: Trail,
    /// The cost to beat, which another thread's plan may have lowered.
    pub(super) cutoff: Value,
    pub(super) history: Vec<(Duration, Value)>,
}

impl Default for Best {
    fn default() -> Self {
        Best { cost: Value::MAX, trail: Trail::EMPTY, cutoff: Value::MAX, history: Vec::new() }
    }
}

impl Best {
    pub(super) fn absorb(&mut self, other: Best, goal: Goal) {
        if other.cost < self.cost {
            (self.cost, self.cutoff, self.trail) = (other.cost, other.cost, other.trail);
        }
        self.history.extend(other.history);
        self.history.sort_unstable();
        self.history.dedup_by(|later, earlier| !goal.prefers(later.1, earlier.1));
    }
}

impl<G: Game> Run<'_, G> {
    /// The total of the best finished plan so far.
    pub fn best(&self) -> Option<Value> {
        self.known(self.best.cutoff)
    }

    /// Offers a whole plan, as move indices from the start, and gives its total.
    ///
    /// The plan is replayed, which is not counted. One that is illegal or unfinished is a fault, and gives nothing.
    pub fn offer(&mut self, plan: &[usize]) -> Result<Option<Value>, Stop> {
        let ((state, total), mut moves) = (self.game.start(), plan.iter().copied());
        self.replay(state, total, Trail::EMPTY, |_| moves.next())
    }

    /// Offers the plan that goes on from `node` by the moves that `choose` names.
    pub(crate) fn offer_from(
        &mut self,
        node: &Node<G>,
        choose: impl FnMut(&G::State) -> Option<usize>,
    ) -> Result<(), Stop> {
        self.replay(node.state.clone(), node.total, node.trail.clone(), choose).map(drop)
    }

    fn replay(
        &mut self,
        mut state: G::State,
        mut total: Value,
        mut trail: Trail,
        mut choose: impl FnMut(&G::State) -> Option<usize>,
    ) -> Result<Option<Value>, Stop> {
        loop {
            self.check()?;
            let (wanted, mut count, mut next) = (choose(&state), 0, None);
            self.game.expand(&state, &mut self.scratch, |child, value| {
                if wanted == Some(count) {
                    next = Some((child, value, count));
                }
                count += 1;
            });
            let Some((child, value, index)) = next else {
                match wanted {
                    None if count == 0 => {
                        self.record(total, trail);
                        return Ok(Some(total));
                    }
                    Some(_) if count == 0 => self.blame("it offered a plan that goes on after the game is over"),
                    None => self.blame("it offered a plan that ends before the game does"),
                    Some(index) => {
                        self.blame(&format!("it offered a plan with move {index} where there are {count} moves"))
                    }
                }
                return Ok(None);
            };
            (state, total) = (child, total + value);
            trail = trail.then(index as u32, &self.budget.meter);
        }
    }

    /// Keeps a finished plan if it is the best so far.
    #[inline(always)]
    pub(super) fn record(&mut self, total: Value, trail: Trail) {
        if self.goal().cost(total) < self.best.cutoff {
            self.improve(total, trail);
        }
    }

    #[cold]
    fn improve(&mut self, total: Value, trail: Trail) {
        let (cost, shared) = (self.goal().cost(total), self.budget.shared);
        (self.best.cost, self.best.cutoff, self.best.trail) = (cost, cost, trail);
        self.best.history.push((shared.began.elapsed(), total));
        if cost < shared.best.fetch_min(cost, Relaxed) {
            shared.control.set_best(total);
        }
        self.tell(|observer| observer.improved(total));
    }
}
