//! Greedy search: not exact, in no memory to speak of.
//!
//! It follows one plan, always taking the move with the best value, and the first of equals.

use crate::{Params, Run, Stop, Strategy};
use sharklab_rules::Game;

pub(crate) struct Greedy;

impl Strategy for Greedy {
    const NAME: &'static str = "greedy";
    const SUMMARY: &'static str = "always the best next move, the first of equals";

    fn configure(_: &mut Params) -> Self {
        Greedy
    }

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let (goal, start) = (run.goal(), run.start()?);
        run.dive(start, |value| goal.cost(value)).map(drop)
    }
}
