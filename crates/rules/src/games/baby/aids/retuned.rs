//! Held and Karp's bound for any number of fish, with its penalties tuned again at every state.
//!
//! It is the bound of `bound/table.rs`: a first move, a spanning tree and a last fish, under a penalty on each fish. Any
//! penalties give a valid bound, and all sums are whole numbers. Tuning only decides how good the bound is.
//!
//! Both forms are kept. This one proves 100 fish, which the other cannot hold, and that one is quicker on a few dozen.

use super::distances::Table;
use super::prim::{self, Graph, HIGHEST_PENALTY, LONGEST};
use crate::games::baby::moves::compact::Target;
use crate::games::baby::moves::fish_set::{self, Fish};
use crate::model::game::Value;

/// How subgradient ascent goes about its work.
struct Schedule {
    steps: u32,
    /// The first step goes as far as would reach the aim if the bound were linear. Each later one goes this much less far.
    decay: f32,
}

/// The penalties of the start are tuned from nothing.
const FROM_SCRATCH: Schedule = Schedule { steps: 400, decay: 0.99 };
/// Those of any other state are nearly right already.
const FROM_PARENT: Schedule = Schedule { steps: 20, decay: 0.9 };
/// How much of its last direction a step keeps. A grid has many equal trees, between which plain steps zigzag.
const MOMENTUM: f32 = 0.5;

pub(super) struct RetunedBound {
    fish_count: usize,
    /// Lengths and penalties are in these parts of a second, as fine as 16 bits allow.
    scale: i64,
    graph: Graph,
}

#[derive(Default)]
pub(super) struct Scratch {
    left: Vec<Fish>,
    penalties: Vec<i16>,
    degrees: Vec<i16>,
    /// The direction in which each penalty last moved.
    direction: Vec<f32>,
    prim: prim::Scratch,
}

impl RetunedBound {
    pub(super) fn new(distances: &Table, fish_to_eat: &[u64]) -> Self {
        let fish_count = distances.fish_count();
        let distance = |from, to| {
            let matters = fish_set::contains(fish_to_eat, from) && fish_set::contains(fish_to_eat, to);
            if matters { i64::from(distances.between(from, to)) } else { 0 }
        };
        let pairs = (0..fish_count).flat_map(|from| (0..from).map(move |to| (from, to)));
        let longest = pairs.map(|(from, to)| distance(from, to)).max().unwrap_or(0);
        let scale = (i64::from(LONGEST) / longest.max(1)).max(1);
        // A length that is cut short still gives a lower bound.
        let graph = Graph::new(fish_count, |from, to| (scale * distance(from, to)).min(LONGEST.into()) as i16);
        RetunedBound { fish_count, scale, graph }
    }

    /// The least time in which the shark can eat the fish `left`, if it begins with one of `first_moves`.
    ///
    /// It starts from the penalties in `tuning`, leaves the best there, and stops once the bound is `enough`.
    pub(super) fn tune(
        &self,
        left: impl Iterator<Item = Fish>,
        first_moves: &[Target],
        tuning: &mut Vec<i16>,
        enough: Value,
        scratch: &mut Scratch,
    ) -> Value {
        if first_moves.is_empty() {
            return 0;
        }
        let schedule = if tuning.len() == self.fish_count { FROM_PARENT } else { FROM_SCRATCH };
        tuning.resize(self.fish_count, HIGHEST_PENALTY / 2);
        scratch.penalties.clear();
        scratch.penalties.extend(tuning.iter().map(|&penalty| penalty.clamp(0, HIGHEST_PENALTY)));
        scratch.left.clear();
        scratch.left.extend(left);
        scratch.direction.clear();
        scratch.direction.resize(self.fish_count, 0.0);

        let mut best = 0;
        let mut rate = 1.0;
        for _ in 0..schedule.steps {
            let cost = self.relax(first_moves, scratch);
            if cost > best {
                best = cost;
                tuning.copy_from_slice(&scratch.penalties);
            }
            let is_a_path = scratch.left.iter().all(|&fish| scratch.degrees[fish] == 2);
            if is_a_path || self.seconds(best) >= enough {
                break;
            }
            // An aim that is far out of reach would only make the steps wild.
            let aim = enough.min(3 * self.seconds(best) / 2 + 1);
            scratch.ascend(rate * (aim * self.scale - cost) as f32);
            rate *= schedule.decay;
        }
        self.seconds(best)
    }

    /// A plan takes whole seconds, so a bound is rounded up.
    fn seconds(&self, cost: i64) -> Value {
        (cost + self.scale - 1) / self.scale
    }

    /// The bound under the present penalties. It leaves the degree of each fish, which in a real path would be two.
    fn relax(&self, first_moves: &[Target], scratch: &mut Scratch) -> i64 {
        let Scratch { left, penalties, degrees, prim, .. } = scratch;
        degrees.clear();
        degrees.resize(self.fish_count, 0);
        let tree = self.graph.tree(left, penalties, degrees, prim);

        let penalty = |fish: Fish| i64::from(penalties[fish]);
        let entry_cost = |target: &Target| self.scale * i64::from(target.distance) + penalty(target.fish as Fish);
        let entry = first_moves.iter().min_by_key(|target| entry_cost(target)).expect("the game is not over");
        let exit = *left.iter().min_by_key(|&&fish| penalties[fish]).expect("the game is not over");
        degrees[entry.fish as Fish] += 1;
        degrees[exit] += 1;
        let paid_by_any_path = 2 * left.iter().map(|&fish| penalty(fish)).sum::<i64>();
        entry_cost(entry) + tree + penalty(exit) - paid_by_any_path
    }
}

impl Scratch {
    /// Raises the penalty of each fish that has more than two edges and lowers it for those with fewer, by as much as
    /// would raise the bound by `gain` if it were linear.
    fn ascend(&mut self, gain: f32) {
        let mut squares = 0.0;
        for &fish in &self.left {
            let direction = f32::from(self.degrees[fish] - 2) + MOMENTUM * self.direction[fish];
            self.direction[fish] = direction;
            squares += direction * direction;
        }
        let step = gain / squares.max(1.0);
        for &fish in &self.left {
            let penalty = f32::from(self.penalties[fish]) + step * self.direction[fish];
            self.penalties[fish] = (penalty + 0.5).clamp(0.0, HIGHEST_PENALTY.into()) as i16;
        }
    }
}
