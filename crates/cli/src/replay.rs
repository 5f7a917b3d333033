//! Walking through a plan, or a whole tree, stage by stage.

use crate::failure::{Failure, Source};
use crate::render::trace::Stage;
use sharklab_rules::{Cell, Position, Puzzle, Value};
use std::ops::Range;
use std::time::{Duration, Instant};

/// The cells of `--plan`, each with its place in that text.
pub(crate) struct GivenPlan<'a> {
    source: Source<'a>,
    cells: Vec<(Cell, Range<usize>)>,
}

impl<'a> GivenPlan<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self, Failure> {
        let source = Source { name: "--plan", text };
        let fail = |message, span| {
            Failure::new(message).help("give each cell as row,column from 0, as in '1,1 2,1'").at(source, span)
        };
        let (mut numbers, mut start) = (Vec::new(), 0);
        let is_separator = |c: char| c.is_whitespace() || ",;()[]".contains(c);
        for piece in text.split_inclusive(is_separator) {
            let word = piece.trim_end_matches(is_separator);
            let span = start..start + word.len();
            start += piece.len();
            if !word.is_empty() {
                numbers.push((
                    word.parse::<usize>().map_err(|_| fail("this is not a row or a column", span.clone()))?,
                    span,
                ));
            }
        }
        let cell = |pair: &[(usize, Range<usize>)]| match pair {
            [(row, first), (col, last)] => Ok((Cell::new(*row, *col), first.start..last.end)),
            _ => Err(fail("this row has no column", pair[0].1.clone())),
        };
        Ok(GivenPlan { source, cells: numbers.chunks(2).map(cell).collect::<Result<_, _>>()? })
    }

    /// The moves as far as they are legal, and what is wrong with the next.
    pub(crate) fn resolve(&self, puzzle: &Puzzle) -> (Vec<usize>, Option<Failure>) {
        let (mut position, mut plan) = (puzzle.position(), Vec::new());
        for (number, (cell, span)) in (1..).zip(&self.cells) {
            match position.find(*cell) {
                Ok(index) => plan.extend(position.play(index).map(|_| index)),
                Err(why) => {
                    return (
                        plan,
                        Some(Failure::new(format!("move {number} is illegal: {why}")).at(self.source, span.clone())),
                    );
                }
            }
        }
        (plan, None)
    }
}

/// Tells each stage of a plan, and gives the last position.
pub(crate) fn plan(
    puzzle: &Puzzle,
    plan: &[usize],
    fish_steps: bool,
    mut tell: impl FnMut(&Stage) -> Result<(), Failure>,
) -> Result<Position, Failure> {
    let mut position = puzzle.position();
    for (depth, chosen) in plan.iter().copied().map(Some).chain([None]).enumerate() {
        tell(&Stage::new(&position, depth, chosen, fish_steps))?;
        chosen.and_then(|index| position.play(index));
    }
    Ok(position)
}

/// Tells each state in depth-first order. Gives the best total among them, and whether that was the whole tree.
pub(crate) fn tree(
    puzzle: &Puzzle,
    most_states: u64,
    most_time: Option<Duration>,
    fish_steps: bool,
    mut tell: impl FnMut(&Stage) -> Result<(), Failure>,
) -> Result<(Option<Value>, bool), Failure> {
    let (goal, began, mut best) = (puzzle.game().goal(), Instant::now(), None);
    // Positions that have moves still to show, each with its depth and the next of them.
    let mut forks: Vec<(Position, usize, usize)> = Vec::new();
    let (mut position, mut branch) = (puzzle.position(), Vec::new());
    for _ in (0..most_states).take_while(|_| most_time.is_none_or(|time| began.elapsed() < time)) {
        let moves = position.moves().len();
        tell(&Stage::new(&position, branch.len(), (moves == 1).then_some(0), fish_steps).in_tree(&branch))?;
        let mut next = 0;
        if moves == 0 {
            best = best.filter(|&best| !goal.prefers(position.total(), best)).or(Some(position.total()));
            let Some((fork, depth, index)) = forks.pop() else { return Ok((best, true)) };
            branch.truncate(depth);
            (position, next) = (fork, index);
        }
        if next + 1 < position.moves().len() {
            forks.push((position.clone(), branch.len(), next + 1));
        }
        position.play(next);
        branch.push(next + 1);
    }
    Ok((best, false))
}
