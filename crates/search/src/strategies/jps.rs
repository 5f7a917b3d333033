//! Jump point search, after Harabor and Grastien (2011): exact, on a grid whose cells all cost the same.
//!
//! There most cells can be reached by many equal ways, and A* tries them all. This is A* over the game's
//! [jumps](Game::jumps), which keep to one of those ways and stop only where a wall opens a new one.

use crate::{Ability, Exactness, Params, Run, Stop, Strategy, Stride};
use sharklab_rules::{Bound, Game};

/// The strategy `jps`.
#[non_exhaustive]
pub struct Jps;

impl Strategy for Jps {
    const NAME: &'static str = "jps";
    const SUMMARY: &'static str = "jump point search: A* that jumps over open floor, on a grid without costs";
    const EXACTNESS: Exactness = Exactness::Exact;
    const HANDLES_CYCLES: bool = true;
    const NEEDS: Option<Ability> = Some(Ability::Jumps);

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        run.search_numbered(Bound::Tight, Stride::Jump)
    }

    fn configure(_: &mut Params) -> Self {
        Jps
    }
}
