//! Iterative deepening: depth-first passes to a depth of 0, 1, 2 and so on.
//!
//! Like `bfs`, it finds the goal with the fewest moves, and stops there. In a game without goals it goes on until a pass
//! has the whole tree.

use crate::strategies::phases::Descent;
use crate::{Exactness, Params, Run, Stop, Strategy};
use sharklab_rules::Game;

/// The strategy `iddfs`.
#[non_exhaustive]
pub struct Iddfs;

impl Strategy for Iddfs {
    const NAME: &'static str = "iddfs";
    const SUMMARY: &'static str = "iterative deepening: depth first, one move deeper in each pass";
    const EXACTNESS: Exactness = Exactness::WithoutGoals;
    const HANDLES_CYCLES: bool = true;

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        let stops_at_first_goal = run.has_goals();
        let mut states_before = None;
        for limit in 0.. {
            let pass = Descent { limit: Some(limit), stops_at_first_goal }.search(run)?;
            if !pass.was_cut || (stops_at_first_goal && run.best().is_some()) {
                break;
            }
            // Deeper passes would only find longer ways to the same states. One without a limit settles what is left.
            if pass.states.is_some() && pass.states == states_before {
                return Descent { limit: None, stops_at_first_goal }.search(run).map(drop);
            }
            states_before = pass.states;
        }
        Ok(())
    }

    fn configure(_: &mut Params) -> Self {
        Iddfs
    }
}
