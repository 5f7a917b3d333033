//! Finding the first point at which two versions of a game differ.

use super::play::{Frame, Play, find_move};
use std::collections::VecDeque;

/// What walking two games side by side found.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Divergence {
    /// They agree in every state.
    None,
    /// They first differ here.
    At(Box<FirstDifference>),
    /// They agree as far as the walk went.
    Unknown,
}

/// The earliest point at which two games differ.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct FirstDifference {
    /// The moves that both games share before it, as indices in the first game.
    pub plan: Vec<usize>,
    /// The names of those moves.
    pub names: Vec<String>,
    /// What each game shows there.
    pub frames: [Frame; 2],
}

/// A branch that is still to walk. It is replayed when its turn comes, since a position on a big board is large.
struct Branch {
    /// The place in the list of branches of the one that it leaves, unless it is the start.
    parent: Option<usize>,
    /// The move by which it leaves that one.
    first_move: Option<usize>,
}

/// The two games after the same moves.
struct Pair {
    left: Box<dyn Play>,
    right: Box<dyn Play>,
    plan: Vec<usize>,
    names: Vec<String>,
}

impl Pair {
    /// Moves are matched by name, because the same moves in another order are the same game.
    fn make_move(&mut self, index: usize) {
        let name = self.left.move_name(index);
        let in_same_place = index < self.right.move_count() && self.right.move_name(index) == name;
        let right_index = if in_same_place { Some(index) } else { find_move(&*self.right, &name) };
        self.left.make_move(index);
        if let Some(right_index) = right_index {
            self.right.make_move(right_index);
        }
        self.plan.push(index);
        self.names.push(name);
    }
}

impl Divergence {
    /// Walks two games together, fewest choices first, through at most `budget` branches. It asks `go_on` before each
    /// move, and gives up when that says no.
    pub fn between(left: &dyn Play, right: &dyn Play, budget: usize, mut go_on: impl FnMut() -> bool) -> Divergence {
        let mut branches = vec![Branch { parent: None, first_move: None }];
        let mut waiting = VecDeque::from([0]);
        let mut complete = true;
        'branches: while let Some(branch) = waiting.pop_front() {
            let mut pair = Pair { left: left.fork(), right: right.fork(), plan: Vec::new(), names: Vec::new() };
            let mut choices = choices_to(&branches, branch);
            loop {
                if !go_on() {
                    return Divergence::Unknown;
                }
                // The states before the last choice were compared when their own branches were walked.
                if choices.is_empty()
                    && let Some(frames) = pair.left.difference(&*pair.right)
                {
                    return Divergence::At(Box::new(FirstDifference { plan: pair.plan, names: pair.names, frames }));
                }
                if pair.left.has_come_full_circle() {
                    continue 'branches;
                }
                let next = if pair.left.move_count() == 1 { Some(0) } else { choices.pop() };
                let Some(index) = next else { break };
                pair.make_move(index);
            }
            for index in 0..pair.left.move_count() {
                if branches.len() > budget {
                    complete = false;
                    break;
                }
                waiting.push_back(branches.len());
                branches.push(Branch { parent: Some(branch), first_move: Some(index) });
            }
        }
        if complete { Divergence::None } else { Divergence::Unknown }
    }
}

/// The moves made where there was a choice on the way to a branch, the last first.
fn choices_to(branches: &[Branch], branch: usize) -> Vec<usize> {
    let ancestry = std::iter::successors(Some(branch), |&branch| branches[branch].parent);
    ancestry.filter_map(|branch| branches[branch].first_move).collect()
}
