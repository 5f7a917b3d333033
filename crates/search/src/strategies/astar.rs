//! A*: exact by default, in memory that follows the number of states reached.
//!
//! It expands the state with the best f = g + h, where g is the total so far and h the game's bound on the rest, until no
//! state could beat the best plan. With no bound, on a game that minimises, it is Dijkstra's algorithm. A state is
//! reopened if a better way to it turns up, so h need not be consistent.
//!
//! With a `weight`, a formula for `h` or a game's own guess, f is only an estimate. The search stops by that estimate all the
//! same, and its answer is proved only if the bounds of the states that it left agree.

use crate::{Exactness, Frontier, Heuristic, Node, Params, Priority, Reason, Run, Seen, Stop, Strategy, Stride};
use sharklab_rules::{Bound, Game};

/// The strategy `astar`.
pub struct AStar {
    heuristic: Heuristic,
    tie: Tie,
}

impl Strategy for AStar {
    const NAME: &'static str = "astar";
    const SUMMARY: &'static str = "A*: the best g + h first";
    const EXACTNESS: Exactness = Exactness::ByDefault;
    const HANDLES_CYCLES: bool = true;

    fn search<G: Game>(&self, run: &mut Run<G>) -> Result<(), Stop> {
        if run.is_numbered() && self.tie == Tie::Deepest && run.goes_by_bounds(&self.heuristic) {
            return run.search_numbered(self.heuristic.bound(), Stride::Move);
        }
        let mut children = vec![run.start()?];
        let mut open = Frontier::default();
        let mut seen = Seen::where_useful(run);
        let mut best = Vec::new();
        let mut tuning = Tuning::default();
        let mut arrivals = 0;
        let has_goals = run.has_goals();
        loop {
            seen.keep_all(run, &mut children)?;
            if !self.heuristic.has_formula() {
                run.bound_many(&mut children, self.heuristic.bound())?;
            }
            for child in children.drain(..) {
                let f = run.estimate(&child, &self.heuristic)?;
                if run.would_improve(f.rounded_down()) {
                    arrivals += 1;
                    open.push_at(run, child, self.tie.break_for(f, arrivals))?;
                } else {
                    self.prune(run, child)?;
                }
            }

            if !open.best_priority().is_some_and(|f| run.would_improve(f.rounded_down())) {
                return self.bound_what_is_left(run, open);
            }
            tuning.pop_best(run, &mut open, &mut best)?;
            seen.keep_all(run, &mut best)?;
            if run.best().is_some() && has_goals {
                best = best.into_iter().filter_map(|node| run.keep_unless_tie_is_lost(node)).collect();
            }
            run.expand_many(&mut best, &mut children)?;
        }
    }

    fn configure(params: &mut Params) -> Self {
        let heuristic = params.heuristic(Bound::Tight);
        let weight = params.factor("weight", "the W of g + W × h; a minimised answer is within W times the best");
        let takes = "deepest, shallowest, first or last";
        let tie =
            params.choice("tie", Tie::Deepest, &Tie::WORDS, takes, "which of the states with equal f comes first");
        AStar { heuristic: heuristic.weighted(weight), tie }
    }
}

impl AStar {
    /// The search by the game's tight bound, whatever the game guesses.
    pub fn exact() -> Self {
        AStar { heuristic: Heuristic::new(Bound::Tight), tie: Tie::Deepest }
    }
}

/// A search by a formula works out no bounds as it goes, so that its order owes nothing to them. It needs them only for
/// the states that it leaves, to see what it has proved.
impl AStar {
    fn prune<G: Game>(&self, run: &mut Run<G>, mut node: Node<G>) -> Result<(), Stop> {
        if self.heuristic.has_formula() {
            run.bound_many(std::slice::from_mut(&mut node), self.heuristic.bound())?;
        }
        match run.best() {
            Some(best) => run.prune_because(node, Reason::Estimate { best }),
            None => run.prune(node),
        }
        Ok(())
    }

    fn bound_what_is_left<G: Game>(&self, run: &mut Run<G>, mut open: Frontier<G>) -> Result<(), Stop> {
        if self.heuristic.has_formula() {
            while let Some(mut node) = open.pop(run) {
                run.bound_many(std::slice::from_mut(&mut node), self.heuristic.bound())?;
            }
        }
        Ok(())
    }
}

/// Which of the states with equal f is expanded first.
#[derive(Clone, Copy, PartialEq)]
enum Tie {
    /// The one with the least h, and of those the latest.
    Deepest,
    /// The one with the most h, and of those the latest.
    Shallowest,
    /// The one that has waited longest.
    First,
    /// The latest.
    Last,
}

impl Tie {
    const WORDS: [(&str, Tie); 4] =
        [("deepest", Tie::Deepest), ("shallowest", Tie::Shallowest), ("first", Tie::First), ("last", Tie::Last)];

    /// The priority of a state that has this f, and was the `arrival`th to join the frontier.
    #[inline]
    fn break_for(self, f: Priority, arrival: u64) -> Priority {
        match self {
            Tie::Deepest => f,
            Tie::Shallowest => f.with_tie(u64::MAX - f.tie()),
            Tie::First => f.with_tie(arrival),
            Tie::Last => f.with_tie(u64::MAX - arrival),
        }
    }
}

/// What a large search does beyond the textbook.
///
/// It takes equal states in batches. In a game without cycles it also plays greedily from the best state now and then.
/// Those plans prune the frontier, and are the answer if a limit strikes.
#[derive(Default)]
struct Tuning {
    /// The count of expansions at which to play the next greedy plan.
    next_dive: u64,
}

impl Tuning {
    /// With no more states than this waiting, the search is the textbook's exactly.
    const LARGE: usize = 2_048;
    const BATCH: usize = 32;
    /// Greedy plans take one expansion in this many.
    const EXPANSIONS_PER_DIVE_STEP: u64 = 32;

    /// Moves the best node of `open`, which is not empty, to `best`. In a large search some of its equals come with it.
    fn pop_best<G: Game>(
        &mut self,
        run: &mut Run<G>,
        open: &mut Frontier<G>,
        best: &mut Vec<Node<G>>,
    ) -> Result<(), Stop> {
        let is_large = open.len() > Self::LARGE;
        open.pop_equals(run, if is_large { Self::BATCH } else { 1 }, best);
        let before = run.counts().expanded;
        if is_large && before >= self.next_dive && !run.has_cycles() {
            let goal = run.goal();
            run.sample(&best[0], |value| goal.cost(value))?;
            self.next_dive = before + Self::EXPANSIONS_PER_DIVE_STEP * (run.counts().expanded - before);
        }
        Ok(())
    }
}
