//! Plans that a strategy hands in as moves, and that the run checks by playing them.

use super::{Node, Run};
use crate::accounts::Trail;
use crate::limits::Stop;
use sharklab_rules::{Game, Value};

/// Names the move to make in a state, or none to end the plan there.
type ChooseMove<'a, S> = dyn FnMut(&S) -> Option<usize> + 'a;

/// Whole plans, for strategies that build them apart from the nodes.
impl<G: Game> Run<'_, G> {
    /// Offers a whole plan, as move indices from the start, and gives its total.
    ///
    /// The plan is replayed, which is not counted. One that is illegal or unfinished is a fault, and gives nothing.
    pub fn offer(&mut self, plan: &[usize]) -> Result<Option<Value>, Stop> {
        let (state, total) = self.origin();
        let mut moves = plan.iter().copied();
        self.replay(state, total, Trail::EMPTY, &mut |_| moves.next())
    }

    /// Offers the plan that goes on from `node` by the moves that `choose` names.
    pub(crate) fn offer_from(&mut self, node: &Node<G>, choose: &mut ChooseMove<G::State>) -> Result<(), Stop> {
        self.replay(node.state.clone(), node.total, node.trail.clone(), choose)?;
        Ok(())
    }

    #[inline(never)]
    fn replay(
        &mut self,
        mut state: G::State,
        mut total: Value,
        mut trail: Trail,
        choose: &mut ChooseMove<G::State>,
    ) -> Result<Option<Value>, Stop> {
        loop {
            self.check()?;
            let wanted = choose(&state);
            let is_goal = self.game.is_goal(&state);
            if let Some(index) = wanted.filter(|_| is_goal != Some(true))
                && let Some((child, value)) = self.game.make_move(&state, &mut self.scratch, index)
            {
                state = child;
                total += value;
                trail = trail.then(index as u32, &self.accounts.budget.meter);
                continue;
            }

            let mut moves = 0;
            if is_goal != Some(true) {
                self.game.expand(&state, &mut self.scratch, |_, _| moves += 1);
            }
            if wanted.is_none() && is_goal.unwrap_or(moves == 0) {
                self.record(&state, total, trail);
                return Ok(Some(total));
            }
            self.check_game()?;
            self.accounts.blame(&describe_illegal_plan(wanted, moves));
            return Ok(None);
        }
    }
}

fn describe_illegal_plan(wanted: Option<usize>, moves: usize) -> String {
    match wanted {
        None if moves == 0 => "it offered a plan that ends in a dead end".into(),
        None => "it offered a plan that ends before the game does".into(),
        Some(_) if moves == 0 => "it offered a plan that goes on after the game is over".into(),
        Some(index) => format!("it offered a plan with move {index} where there are {moves} moves"),
    }
}
