//! The best that we know for each shape of game: exact, given time, with good plans early.
//!
//! - A line is simply followed.
//! - In a graph, the game's quick plan or a greedy one and two beams find a plan to beat, and A* with the tight bound proves or betters it.
//! - In a graph whose game has aids, such as a plan improver, that first plan is followed by [`search_with_aids`].
//! - A tree gets [`search_large_tree`].
//! - A game with jumps gets jump point search.
//! - Another game with cycles gets A*, or IDA* if its states are not worth remembering. That turns to the game's pattern
//!   databases once the board has proved hard.

use crate::strategies::phases::{search_large_tree, search_with_aids};
use crate::strategies::{AStar, Beam, Greedy, IdaStar};
use crate::{Exactness, Params, Run, Stop, Strategy, Stride};
use sharklab_rules::{Bound, Game, Shape};

/// The strategy `auto`.
#[non_exhaustive]
pub struct Auto;

impl Strategy for Auto {
    const NAME: &'static str = "auto";
    const SUMMARY: &'static str = "the best that we know for this game, on every thread";
    const EXACTNESS: Exactness = Exactness::Exact;
    const HANDLES_CYCLES: bool = true;

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        match run.shape() {
            Shape::Line if !run.has_cycles() => greedy(run),
            Shape::Tree if run.has_cycles() => search_without_table(run),
            Shape::Tree => search_large_tree(run),
            _ if run.is_numbered() && run.game().can_jump().is_ok() && !run.is_guided() => {
                run.search_numbered(Bound::Tight, Stride::Jump)
            }
            _ if run.has_cycles() => AStar::exact().search(run),
            _ => search_graph(run),
        }
    }

    fn configure(_: &mut Params) -> Self {
        Auto
    }
}

/// The widths of the beams that look for a plan to beat in a graph.
const GRAPH_BEAMS: [usize; 2] = [16, 512];

fn search_graph<G: Game>(run: &mut Run<G>) -> Result<(), Stop> {
    if let Some(plan) = run.quick_plan() {
        let start = run.start()?;
        run.offer(&plan)?;
        run.prune(start);
    } else {
        greedy(run)?;
    }
    if run.has_aids() && !run.proved() {
        return search_with_aids(run);
    }
    for width in GRAPH_BEAMS {
        if !run.proved() {
            Beam::of_width(width).search(run)?;
        }
    }
    if run.proved() { Ok(()) } else { AStar::exact().search(run) }
}

/// A board that is solved in the passes up to about this many states does not wait for pattern databases.
const EASY_STATES: u64 = 100_000;

fn search_without_table<G: Game>(run: &mut Run<G>) -> Result<(), Stop> {
    let patience = if run.can_afford_patterns() { EASY_STATES } else { u64::MAX };
    IdaStar::by(Bound::Tight).deepen(run, patience)?;
    if run.proved() { Ok(()) } else { IdaStar::by(Bound::Patterns).search(run) }
}

fn greedy<G: Game>(run: &mut Run<G>) -> Result<(), Stop> {
    Greedy::configure(&mut Params::default()).search(run)
}
