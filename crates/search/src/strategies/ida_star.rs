//! IDA*: exact by default, in memory that follows the depth.
//!
//! Each pass is a depth-first search of the states whose f = g + h is within a threshold. The next threshold is the best
//! f that this one cut off. It repeats work in return for remembering nothing.
//!
//! h is the game's bound, unless a formula is given. Then the answer is proved only if the bounds agree.

use crate::{Exactness, Heuristic, Params, Path, Reason, Run, Stop, Strategy};
use sharklab_rules::{Bound, Game, Shape, Value};

/// The strategy `ida-star`.
pub struct IdaStar {
    heuristic: Heuristic,
}

impl Strategy for IdaStar {
    const NAME: &'static str = "ida-star";
    const SUMMARY: &'static str = "iterative deepening on the bound, in little memory";
    const EXACTNESS: Exactness = Exactness::ByDefault;
    const HANDLES_CYCLES: bool = true;

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        self.deepen(run, u64::MAX)
    }

    fn configure(params: &mut Params) -> Self {
        IdaStar { heuristic: params.heuristic(Bound::Tight) }
    }
}

impl IdaStar {
    /// The search by one of the game's bounds, whatever the game guesses.
    pub fn by(bound: Bound) -> Self {
        IdaStar { heuristic: Heuristic::new(bound) }
    }

    /// Makes passes until the answer is settled, or until one ends with more than `patience` states generated in all.
    pub fn deepen<G: Game>(&self, run: &mut Run<G>, patience: u64) -> Result<(), Stop> {
        let mut threshold = None;
        loop {
            let next = self.pass(run, threshold)?;
            if !run.would_improve(next) || run.proved() || run.counts().generated > patience {
                return Ok(());
            }
            threshold = Some(next);
        }
    }

    /// Makes one pass, and gives the least f that is still to be searched. Thresholds are costs, and the first is the
    /// start's own f.
    fn pass<G: Game>(&self, run: &mut Run<G>, mut threshold: Option<Value>) -> Result<Value, Stop> {
        let mut stack = vec![run.start()?];
        let mut path = Path::new(run);
        let mut next = Value::MAX;
        let mut is_start = true;
        while let Some(mut node) = stack.pop() {
            run.bound(&mut node, self.heuristic.bound())?;
            let f = run.estimate(&node, &self.heuristic)?.rounded_up();
            let threshold = *threshold.get_or_insert(f);
            if std::mem::take(&mut is_start) {
                run.show_limit(Reason::Threshold(run.goal().cost(threshold)));
            }
            if !run.can_improve(&node) {
                run.prune(node);
            } else if f > threshold {
                next = next.min(f);
                run.prune_because(node, Reason::Threshold(run.goal().cost(threshold)));
            } else if self.has_cheap_moves(run) {
                next = next.min(run.search_within(node, self.heuristic.bound(), threshold)?);
            } else {
                path.expand(run, node, &mut stack)?;
            }
            if !run.would_improve(threshold) {
                return Ok(threshold);
            }
        }
        Ok(next)
    }

    /// In puzzles such as sliding tiles, handling nodes would be most of the work. There the run takes a whole subtree.
    fn has_cheap_moves<G: Game>(&self, run: &Run<G>) -> bool {
        run.has_cycles() && run.shape() == Shape::Tree && !self.heuristic.has_formula() && !run.is_guided()
    }
}
