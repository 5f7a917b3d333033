//! Varied openings for `auto`, below which it tries endings.
//!
//! They come from a beam that keeps the states with the best bounds, and draws lots among those whose bounds are equal.
//! Taking the best totals instead fills a beam with close relatives, whose endings are alike.

use crate::{Node, Reason, Run, Stop};
use sharklab_rules::{Bound, Game, Random, Value};

/// Gives at most `width` nodes that are `moves` moves from the start, the most promising last.
#[inline(never)]
pub(super) fn draw_openings<G: Game>(
    run: &mut Run<G>,
    moves: usize,
    width: usize,
    random: &mut Random,
) -> Result<Vec<Node<G>>, Stop> {
    let mut layer = vec![run.start()?];
    let mut children = Vec::new();
    let mut slots = Vec::new();
    for _ in 0..moves {
        run.expand_many(&mut layer, &mut children)?;
        run.bound_many(&mut children, Bound::Tight)?;
        let goal = run.goal();
        let mut candidates = Vec::new();
        for (index, child) in children.iter().enumerate() {
            if run.can_improve(child) {
                let bound = run.last_bound(child).map(|bound| goal.cost(bound));
                candidates.push(Candidate { bound, total: goal.cost(child.total()), index });
            }
        }

        slots.extend(children.drain(..).map(Some));
        for winner in choose(candidates, width, random) {
            layer.extend(slots[winner.index].take());
        }
        for loser in slots.drain(..).flatten() {
            run.prune_because(loser, Reason::Width(width));
        }
    }
    Ok(layer)
}

/// A node that competes for a place in a layer. Its bound and total are costs, so lower is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Candidate {
    bound: Option<Value>,
    total: Value,
    index: usize,
}

/// Chooses `width` of the candidates, or all if there are fewer, and gives the best last.
fn choose(mut candidates: Vec<Candidate>, width: usize, random: &mut Random) -> Vec<Candidate> {
    if candidates.len() > width {
        let mut bounds: Vec<Option<Value>> = candidates.iter().map(|candidate| candidate.bound).collect();
        let (_, &mut borderline, _) = bounds.select_nth_unstable(width - 1);
        let mut tied: Vec<Candidate> = candidates.extract_if(.., |candidate| candidate.bound == borderline).collect();
        candidates.retain(|candidate| candidate.bound < borderline);
        while candidates.len() < width {
            // Of two that are drawn, the one with the better total wins.
            let first = random.below(tied.len());
            let second = random.below(tied.len());
            let winner = if tied[first].total <= tied[second].total { first } else { second };
            candidates.push(tied.swap_remove(winner));
        }
    }
    candidates.sort_unstable_by(|first, second| second.cmp(first));
    candidates
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn better_bounds_always_get_a_place_and_among_equal_ones_better_totals_usually_do() {
        let bound_of = |index| match index {
            0..10 => 1,
            10..1_010 => 2,
            _ => 3,
        };
        let candidate = |index| Candidate { bound: Some(bound_of(index)), total: index as Value, index };
        let chosen = choose((0..1_100).rev().map(candidate).collect(), 210, &mut Random::new(1));
        let count = |range: std::ops::Range<usize>| chosen.iter().filter(|c| range.contains(&c.index)).count();
        assert_eq!((count(0..10), count(10..1_010), count(1_010..1_100)), (10, 200, 0));
        assert!((20..80).contains(&count(510..1_010)), "{} came from the worse half", count(510..1_010));
        assert_eq!(chosen.last().map(|best| best.index), Some(0));
    }
}
