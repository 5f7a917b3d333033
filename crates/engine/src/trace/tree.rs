//! Walking a whole tree in the order in which a recursion meets its states.

use super::writer::TraceWriter;
use crate::catalog::Puzzle;
use crate::failure::Failure;
use sharklab_rules::{Play, Total};
use std::collections::VecDeque;

/// How many positions are kept to go back to. One on a big board is large, so earlier ones are replayed instead.
const POSITIONS_KEPT: usize = 64;

/// What was seen of a tree.
pub(super) struct Shown {
    /// The best total of the plans that were shown to their end.
    pub(super) best: Option<Total>,
    pub(super) whole: bool,
}

/// A place in a tree, with the way back.
struct Walk<'a> {
    start: &'a dyn Play,
    play: Box<dyn Play>,
    /// The index of the move taken at each state on the way here.
    moves: Vec<usize>,
    /// The depth of each state on the way here that has moves still to show.
    open_depths: Vec<usize>,
    /// The positions of the last few of those.
    kept: VecDeque<Box<dyn Play>>,
    most_kept: usize,
}

impl<'a> Walk<'a> {
    fn new(start: &'a dyn Play, most_kept: usize) -> Self {
        Walk { start, play: start.fork(), moves: Vec::new(), open_depths: Vec::new(), kept: VecDeque::new(), most_kept }
    }

    fn go_down(&mut self, index: usize) {
        if index + 1 < self.play.move_count() {
            self.open_depths.push(self.moves.len());
            self.kept.push_back(self.play.fork());
            if self.kept.len() > self.most_kept {
                self.kept.pop_front();
            }
        }
        self.play.make_move(index);
        self.moves.push(index);
    }

    /// Goes to the next state in depth-first order, and says whether there is one.
    fn advance(&mut self) -> bool {
        if self.play.move_count() > 0 && !self.play.has_come_full_circle() {
            self.go_down(0);
            return true;
        }
        let Some(depth) = self.open_depths.pop() else { return false };
        let next = self.moves[depth] + 1;
        self.moves.truncate(depth);
        match self.kept.pop_back() {
            Some(play) => self.play = play,
            None => self.replay(),
        }
        self.go_down(next);
        true
    }

    /// Comes to the same place again from the start, keeping the last positions on the way as the first visit did.
    fn replay(&mut self) {
        self.play = self.start.fork();
        self.open_depths.clear();
        for index in std::mem::take(&mut self.moves) {
            self.go_down(index);
        }
    }
}

/// Writes up to `most_states` states, as far as the writer goes on.
pub(super) fn show_tree(puzzle: &Puzzle, most_states: u64, writer: &mut TraceWriter) -> Result<Shown, Failure> {
    let goal = puzzle.game().goal;
    let start = puzzle.play();
    let mut walk = Walk::new(&*start, POSITIONS_KEPT);
    let mut best = None;
    for _ in 0..most_states {
        let play = &*walk.play;
        let only_move = (play.move_count() == 1).then_some(0);
        let branch: Vec<usize> = walk.moves.iter().map(|index| index + 1).collect();
        writer.write(play, branch.len(), only_move, Some(&branch))?;
        let total = Total::new(play.total(), play.decimals());
        if play.ends_plan() && best.is_none_or(|best| goal.prefers(total, best)) {
            best = Some(total);
        }
        if !walk.advance() {
            return Ok(Shown { best, whole: true });
        }
        if !writer.goes_on() {
            break;
        }
    }
    Ok(Shown { best, whole: false })
}

#[cfg(test)]
mod tests {
    use super::*;
    use sharklab_rules::{Kind, TeenageShark};

    #[test]
    fn replaying_gives_the_same_walk_as_keeping_every_position() {
        let board = TeenageShark::read(TeenageShark::SAMPLES[2].board).unwrap();
        let start = TeenageShark::play(&board, &Default::default());
        let states = |most_kept| {
            let mut walk = Walk::new(&*start, most_kept);
            let mut states = Vec::new();
            while walk.advance() {
                states.push((walk.moves.clone(), walk.play.total()));
            }
            states
        };
        assert_eq!(states(usize::MAX).len(), 17);
        assert_eq!(states(1), states(usize::MAX));
        assert_eq!(states(0), states(usize::MAX));
    }
}
