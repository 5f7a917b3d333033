//! Greedy search: not exact, in no memory to speak of.
//!
//! It follows one line, always taking the move with the best value, and the first of equals. It never returns to a
//! state, so in a game with goals it may get stuck without a plan.

use crate::{Params, Run, Stop, Strategy};
use sharklab_rules::Game;

/// The strategy `greedy`.
#[non_exhaustive]
pub struct Greedy;

impl Strategy for Greedy {
    const NAME: &'static str = "greedy";
    const SUMMARY: &'static str = "the best next move, with no h and no way back, unlike best-first";
    const HANDLES_CYCLES: bool = true;

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let goal = run.goal();
        let start = run.start()?;
        run.dive(start, |value| goal.cost(value))?;
        Ok(())
    }

    fn configure(_: &mut Params) -> Self {
        Greedy
    }
}
